"""The true cross entropy over the steps of a learning run."""

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.measures import Floats
from coinbag.core.scenes.learning import BATCH, NUDGE
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import Text, Wording, bold, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels import meanings
from coinbag.gui.theme import GAP, LINE, MARKER, SMALL

LEARNING = Layer("learning", translatable("Learning curve"), at_first=False)

_MOST_POINTS = 200


class LearningCurve(CostPlot[PairScene]):
    """The loss falls toward the entropy, and never below it. The band between them is the KL."""

    LAYER = LEARNING
    SIZE = (400, 280)
    IS_RESULT = True

    def setting(self, scene: PairScene) -> int:
        return scene.span

    def draw_still(self, scene: PairScene) -> None:
        span, numbered = self.setting(scene), not isinstance(self.neighbour, CostPlot)
        self.set_frame((0, span), (0, scene.top), y_labels=numbered)
        self.draw_title(tr("Learning: the true cross entropy"), tr("Learning"))
        self.draw_y_axis(unit_name(scene.unit) if numbered else None)
        wordings: list[Wording] = [
            tr("steps, each on {count} drawn coins", count=BATCH),
            tr("steps"),
        ]
        self.draw_x_axis(wordings, {step: f"{step:,}" for step in (0, span // 2, span)})

    def draw(self, scene: PairScene) -> None:
        self._draw_run(scene, scene.losses())
        self._explain_nudge(scene)

    def draw_cover(self, scene: PairScene) -> None:
        super().draw_cover(scene)
        self._explain_nudge(scene)

    def _draw_run(self, scene: PairScene, losses: Floats) -> None:
        step, cost, live, frame = scene.run.step, scene.cost, self.live, self.frame
        floor, trace = min(cost.entropy, scene.top), self._trace(scene, losses)
        steps = np.unique(np.linspace(0, step, _MOST_POINTS).round().astype(int))
        heights = losses[steps].clip(max=scene.top)
        if step:
            corners = [(step, floor), (0, floor), (0, heights[0])]
            band = np.concatenate((np.column_stack((steps, heights)), corners))
            with live.means(trace):
                self.outlines(live, [band], None, fill="assumed/20")
                seen = slice(max(int(np.argmax(heights < scene.top)) - 1, 0), None)
                if heights.min() < scene.top:
                    self.plot(live, steps[seen].astype(float), heights[seen], "assumed", LINE)
        with live.means(meanings.entropy(scene)):
            self.line(live, (0, floor), (scene.span, floor), "truth", LINE, dotted=True)
        with live.means(meanings.cross_entropy(scene, "assumed")):
            spots = self.point(step, cost.cross_entropy, "assumed")
            now = bold(scene.format_cost(cost.cross_entropy))
            live.label(now, [spot for spot in spots if "n" in spot[2]] + spots, name="loss")
        with live.means(meanings.entropy(scene)):
            value, unit = scene.format_cost(cost.entropy), unit_name(scene.unit)
            words = tr("entropy {value} {unit}", value=value, unit=unit)
            y = self.y(floor)
            spots = [(frame.left + GAP, y + GAP / 2, "se"), (frame.right, y - GAP, "nw")]
            spots.append((frame.left + GAP, y + MARKER, "se"))
            live.label([words, tr("entropy")], spots, "truth", SMALL, within=frame)
        if step:
            with live.means(trace):
                start = tr("from {value}", value=scene.format_cost(losses[0]))
                spots = beside(frame.left, self.y(losses[0]), "ne e", 2 * GAP)
                if self.off_scale(losses[0]):
                    live.arrow(frame.left + GAP, frame.top, "assumed")
                    spots = beside(frame.left + GAP, frame.top + GAP, "ne se", 2 * GAP)
                live.label(start, spots, "muted", SMALL, minor=not self.off_scale(losses[0]))

    def _trace(self, scene: PairScene, losses: Floats) -> Meaning:
        def words(x: float, y: float) -> Text:
            step = min(max(round(self.value_at(x, y)[0]), 0), len(losses) - 1)
            template = tr("The cross entropy at step {step}: {value}")
            return phrase(template, step=f"{step:,}", value=meanings.in_unit(scene, losses[step]))

        return Meaning("run", "assumed", words)

    def _explain_nudge(self, scene: PairScene) -> None:
        if not (scene.learning and scene.nudged):
            return
        nudge = str(NUDGE)
        wordings: list[Wording] = [
            phrase(tr("0 has no logit, so $p̂$ was nudged to {nudge}"), nudge=nudge),
            phrase(tr("0 nudged to {nudge}"), nudge=nudge),
        ]
        frame = self.frame
        spots = [(frame.right, frame.top - GAP, "nw"), (frame.right, frame.bottom - GAP, "nw")]
        self.live.label(wordings, spots, "assumed", SMALL, name="nudge")
