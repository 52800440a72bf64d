"""Two further views of a run: what each row costs, and how the race has gone."""

from collections.abc import Hashable
from functools import lru_cache, partial

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_cost
from coinbag.core.train.s_curve import Curve, accuracy
from coinbag.core.train.s_curve_scene import PAUSES
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip, beside
from coinbag.gui.figure.items import Points
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import round_numbers
from coinbag.gui.figure.text import Text, bold, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY, GAP, LINE, MARKER, SMALL
from coinbag.gui.views.train import words
from coinbag.gui.views.train.axes import FeaturePlot, TrainPlot
from coinbag.gui.views.train.marks import Line, dots, note, stems
from coinbag.gui.views.train.words import BOLD_LINE, INKS, label_ink

_MOST_POINTS = 100
_HEAD = 3.0  # of a row's pin


class RowCosts(FeaturePlot):
    LAYER = Layer("costs", translatable("What each row costs"), at_first=False)
    SIZE = (440, 430)

    def draw_still(self, scene: TrainScene) -> None:
        self.set_frame((0, 1), (0, scene.top))
        self.draw_title(tr("What each row costs"))
        self.draw_y_axis(tr("log loss, in {unit}", unit=unit_name(scene.unit)))
        self.draw_feature_axis(scene)
        self._values = [self.thinned(scene, label) for label in (0, 1)]

    def draw(self, scene: TrainScene) -> None:
        live, frame = self.live, self.frame
        if scene.covered:
            self.cover()
            return
        dearest, heads = (0.0, 0.0, "ink"), []
        for label, values in enumerate(self._values):
            costs, ink = scene.costs(values, np.array(label)), label_ink(label)
            xs, ys = self.along(scene, values), self.down(np.minimum(costs, scene.top))
            with live.means(self._rows(scene, label)):
                stems(live, xs, ys, frame.bottom, f"{ink}/45")
                dots(live, xs[costs <= scene.top], ys[costs <= scene.top], _HEAD, ink)
            if costs.size:
                heads.append(Points(xs, ys))
                dearest = max(dearest, (float(costs.max()), float(xs[costs.argmax()]), ink))
        mean = scene.in_unit(scene.nats)
        y = self.y(mean)
        text = phrase(tr("mean {cost}"), cost=bold(words.cost(scene, scene.nats)))
        with live.means(said("loss", "assumed", text)):
            if not self.off_scale(mean):  # along the top, it would read as the ceiling's value
                live.line(frame.left, y, frame.right, y, "assumed", LINE)
            level = y + BODY if self.off_scale(mean) else y - BODY
            side = max((frame.right, frame.left), key=partial(self._highest_pin, heads))
            line = Line(text, "assumed", BODY, "mean")
            note(live, [line], (side, level), frame, heads, backed=True)
        cost, x, ink = dearest
        if self.off_scale(cost):
            with live.means(self._rows(scene, int(ink == label_ink(1)))):
                live.arrow(x, frame.top, ink)
                spots = beside(x, frame.top, "e w se sw", MARKER + GAP)
                live.label(bold(format_cost(cost, 1)), spots, ink, SMALL)

    def _highest_pin(self, heads: list[Points], x: float) -> float:
        near = (pins.ys[abs(pins.xs - x) < self.frame.width / 3] for pins in heads)
        return float(np.concatenate([[self.frame.bottom], *near]).min())

    def _rows(self, scene: TrainScene, label: int) -> Meaning:
        def about(x: float, y: float) -> Text:
            apart = np.abs(self.along(scene, scene.rows.x) - x)
            return words.about_row(
                scene, int(np.where(scene.rows.y == label, apart, np.inf).argmin())
            )

        return Meaning(f"rows {label}", label_ink(label), about)


class Race(TrainPlot):
    LAYER = Layer("race", translatable("The race"), at_first=False)
    SIZE = (440, 430)
    RIGHT = 2 * MARKER
    MODELS = ("curve",)

    def setting(self, scene: TrainScene) -> Hashable:
        return _run(scene).span

    def draw_still(self, scene: TrainScene) -> None:
        span = _run(scene).span
        self.set_frame((0, span), (0, 100))
        # The early steps are where most happens. The same ones are plotted in every frame.
        self._steps = np.unique((span * np.linspace(0, 1, _MOST_POINTS) ** 1.5).astype(int))
        self._accuracy = lru_cache(maxsize=3 * _MOST_POINTS)(accuracy)
        self.draw_title(tr("The race"))
        self.draw_y_axis(tr("% of rows right"), {0: "0", 50: "50", 100: "100"})
        ticks = round_numbers(0, span, self.frame.width * 0.8)
        self.draw_x_axis(tr("steps of gradient descent"), ticks)

    def draw(self, scene: TrainScene) -> None:
        live, frame = self.live, self.frame
        if scene.covered:
            self.cover()
            return
        scene, ends, curves = _run(scene), {}, []
        for loss in reversed(scene.trained_losses):
            path = scene.path(loss)
            steps = np.append(self._steps[self._steps < len(path) - 1], len(path) - 1)
            passed = map(Curve._make, path[steps].tolist())
            shares = 100 * np.array([self._accuracy(scene.rows, curve) for curve in passed])
            curves.append(Points(self.across(steps), self.down(shares)))
            ends[loss] = self.x(steps[-1]), self.y(shares[-1])
            with live.means(words.racer(scene, loss)):
                self.plot(live, steps, shares, INKS[loss], BOLD_LINE, dashed=loss != "log")
                live.marker(*ends[loss], INKS[loss])
        markers = [Box.around(*end, MARKER) for end in ends.values()]
        for loss, (x, y) in ends.items():
            line = Line(bold(words.loss_name(loss)), INKS[loss], BODY, f"{words.KEYS[loss]} name")
            lift = MARKER + BODY if loss == "log" or y > frame.centre[1] else -MARKER - BODY
            if loss != "log" and abs(y - ends["log"][1]) < BODY:  # name it where it ran alone
                y = (y + float(curves[-1].ys[0])) / 2
            with live.means(words.racer(scene, loss)):
                note(live, [line], (x, y - lift), frame.inset(top=-GAP), curves, markers=markers)

        def scrub(x: float, y: float) -> TrainScene:
            return scene.swept("step", min(max((x - frame.left) / frame.width, 0), 1))

        live.grip(Grip(frame, tr("step"), scrub))


def _run(scene: TrainScene) -> TrainScene:
    """The run that the chart shows. Best takes no steps, so there it is a long run."""
    return scene.at_step(PAUSES[1]) if scene.best and not scene.covered else scene
