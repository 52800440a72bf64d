"""The race: each curve's accuracy over the steps of gradient descent."""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.train.s_curve import Curve, accuracy
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.axes import round_numbers
from coinbag.gui.figure.canvas import Grip, NoteLine
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import bold
from coinbag.gui.language import tr
from coinbag.gui.theme import BODY, GAP, MARKER
from coinbag.gui.views.train import meanings
from coinbag.gui.views.train.bases import TrainPanel
from coinbag.gui.views.train.meanings import BOLD_LINE, INKS, KEYS

_MOST_POINTS = 100


class Race(TrainPanel, Plot[TrainScene]):
    """A chart of each curve's accuracy. Dragging along it goes back and forth in the run."""

    LAYER = Layer("race", translatable("The race"), at_first=False)
    SIZE = (440, 430)
    RIGHT = 2 * MARKER
    MODELS = ("curve",)
    IS_RESULT = True

    def setting(self, scene: TrainScene) -> Hashable:
        return scene.charted.span

    def draw_still(self, scene: TrainScene) -> None:
        span = scene.charted.span
        self.set_frame((0, span), (0, 100))
        # The early steps are where most happens. The same ones are plotted in every frame.
        self._steps = np.unique((span * np.linspace(0, 1, _MOST_POINTS) ** 1.5).astype(int))
        self._accuracy = lru_cache(maxsize=3 * _MOST_POINTS)(accuracy)
        self.draw_title(tr("The race"))
        self.draw_y_axis(tr("accuracy, in %"), {0: "0", 50: "50", 100: "100"})
        ticks = round_numbers(0, span, self.frame.width * 0.8)
        self.draw_x_axis(tr("steps of gradient descent"), ticks)

    def draw(self, scene: TrainScene) -> None:
        live, frame, scene, ends = self.live, self.frame, scene.charted, {}
        steps = np.append(self._steps[self._steps < scene.step], scene.step)
        for loss in reversed(scene.trained_losses):
            curves = map(Curve._make, scene.path(loss)[steps].tolist())
            percents = 100 * np.array([self._accuracy(scene.rows, curve) for curve in curves])
            ends[loss] = self.y(percents[[0, -1]]).tolist()
            with live.means(meanings.trained_curve(scene, loss)):
                self.plot(live, steps, percents, INKS[loss], BOLD_LINE, dashed=loss != "log")
                self.point(scene.step, float(percents[-1]), INKS[loss])
        for loss, (first, y) in ends.items():
            line = NoteLine(bold(meanings.loss_name(loss)), INKS[loss], BODY, f"{KEYS[loss]} name")
            lift = MARKER + BODY if loss == "log" or y > frame.centre[1] else -MARKER - BODY
            if loss != "log" and abs(y - ends["log"][1]) < BODY:  # name it where it ran alone
                y = (first + y) / 2
            with live.means(meanings.trained_curve(scene, loss)):
                live.note([line], (self.x(scene.step), y - lift), frame.inset(top=-GAP))

        def scrub(x: float, y: float) -> TrainScene:
            return scene.swept("step", min(max((x - frame.left) / frame.width, 0), 1))

        live.grip(Grip(frame, tr("step"), scrub, key="step"))
