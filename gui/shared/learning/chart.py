"""The true cross entropy over the steps of a learning run."""

import math

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.scenes.pair import PairScene
from coinbag.core.scenes.run import BATCH, NUDGE, nudged, span_of
from coinbag.gui.figure.canvas import beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import Wording, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.words import result
from coinbag.gui.theme import GAP, HAIRLINE, LINE, SMALL

LEARNING = Layer("learning", translatable("Learning curve"), at_first=False)

# The heights, in the frame, of the entropy and of the run's start. The fall between them fills
# the chart however small it is, so both are labelled and there is no other scale.
_FLOOR, _START = 0.2, 0.9
_LEAST_FALL = 0.05
_MOST_POINTS = 200


class LearningCurve(Plot[PairScene]):
    """The loss falls toward the entropy, and never below it."""

    LAYER = LEARNING
    SIZE = (400, 280)

    def setting(self, scene: PairScene) -> int:
        return span_of(scene.run.step)

    def draw_still(self, scene: PairScene) -> None:
        span = self.setting(scene)
        self.set_frame((0, span), (0, 1), y_labels=False)
        self.draw_title(tr("Learning: the true cross entropy"), tr("Learning"))
        self.draw_y_axis(None, {})
        wordings: list[Wording] = [
            tr("steps, each on {count} drawn coins", count=BATCH),
            tr("steps"),
        ]
        self.draw_x_axis(wordings, {step: f"{step:,}" for step in (0, span // 2, span)})
        y = self.y(_FLOOR)
        self.still.line(self.frame.left, y, self.frame.right, y, "truth", LINE, dotted=True)
        self._draw_broken_axis()

    def _draw_broken_axis(self) -> None:
        """A zigzag says that the base line is not 0, as it is in the plots beside this one."""
        x, y = self.frame.left, self.y(_FLOOR / 4)
        size = min(GAP, self.frame.height * _FLOOR / 6)
        xs = x + size * np.array([0, 0, 1, -1, 0, 0])
        ys = np.array([self.frame.top, y - size, y - size / 2, y + size / 2, y + size, self.y(0)])
        self.still.curve(xs, ys, "axis", HAIRLINE)

    def draw(self, scene: PairScene) -> None:
        run, cost, live = scene.run, scene.cost, self.live
        losses = run.losses(scene.p, scene.unit)
        fall = max(losses[0] - cost.entropy, _LEAST_FALL)
        heights = _FLOOR + (losses - cost.entropy) * ((_START - _FLOOR) / fall)
        steps = np.unique(np.linspace(0, run.step, _MOST_POINTS).round().astype(int))
        self.plot(live, steps.astype(float), heights[steps].clip(max=1), "assumed", LINE)

        unit = unit_name(scene.unit)
        floor = tr("entropy {value} {unit}", value=result(scene, cost.entropy), unit=unit)
        beneath = (self.frame.left + 2 * GAP, self.y(_FLOOR) + GAP / 2, "se")
        above = (self.frame.right, self.y(_FLOOR) - GAP / 2, "nw")
        live.label(floor, [beneath, above], "truth", SMALL)
        spots = self.point(
            run.step, math.inf if math.isinf(cost.excess) else heights[-1], "assumed"
        )
        now = plain(result(scene, cost.cross_entropy), bold=True)
        live.label(now, [spot for spot in spots if "n" in spot[2]] + spots, name="loss")
        if run.step:
            start = tr("from {value}", value=result(scene, losses[0]))
            spots = beside(self.x(0), self.y(heights[0]), "ne e", 2 * GAP)
            live.label(start, spots, "muted", SMALL, minor=True)
        if scene.learning and nudged(run.start) != run.start:
            self._explain_nudge()

    def _explain_nudge(self) -> None:
        nudge = str(NUDGE)
        wordings: list[Wording] = [
            phrase(tr("0 has no logit, so $p̂$ was nudged to {nudge}"), nudge=nudge),
            phrase(tr("0 nudged to {nudge}"), nudge=nudge),
        ]
        spot = (self.frame.right, self.frame.top - GAP, "nw")
        self.live.label(wordings, spot, "assumed", SMALL, name="nudge")
