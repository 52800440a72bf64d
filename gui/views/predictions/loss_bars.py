"""The mean loss of the rows typed by hand, beside that of guessing the base rate."""

from collections.abc import Hashable, Iterator

from coinbag.core.errors import translatable
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.scenes.base import COVER
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT, CostPlot
from coinbag.gui.figure.text import bold, fitted, maths, plain
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LARGE, SMALL
from coinbag.gui.views.predictions.discs import CLEARANCE
from coinbag.gui.views.predictions.meanings import base_rate, mean_loss
from coinbag.gui.views.predictions.wording import model_names

_MARGIN = 0.1  # of a bar's column, on each side


class LossBars(CostPlot[PredictionsScene]):
    """The base rate is a baseline and no floor, so the bars stand side by side, unstacked."""

    LAYER = Layer("bars", translatable("Mean loss and base rate"))
    IS_RESULT = True
    BELOW = CLEARANCE
    RIGHT = 0.0

    def applies(self, scene: PredictionsScene) -> bool:
        return not scene.table and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (300 if scene.rival else 250), 380

    def setting(self, scene: PredictionsScene) -> Hashable:
        return bool(scene.rival)

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_cost_axis(scene, tr("Mean loss"))
        names, top = [*map(plain, model_names(scene)), plain(tr("base rate"))], self.foot(0)[1]
        width = self.frame.width / len(names)
        names[0] = fitted([names[0], maths("p̂", "assumed")], width)[0]
        for column, name in enumerate(names):
            left = self.frame.left + column * width
            box = Box(left, top, left + width, top + FOOT)
            self.still.paragraph(name, box, size=SMALL, side="n")

    def draw(self, scene: PredictionsScene) -> None:
        for left, right, loss, meaning in _bars(scene):
            ink, name, text = meaning.ink, meaning.key, bold(scene.shown_cost(loss))
            with self.live.means(meaning):
                bar = self.bar(left, right, 0, loss, ink)
                x, room = bar.centre[0], bar.width / (1 - 2 * _MARGIN) - 2 * GAP
                size = min(fitted([t], room, (LARGE, SMALL))[1] for t in (text, bold("0.000")))
                if self.off_scale(loss):
                    self.live.arrow(x, bar.top - GAP, ink)
                    self.live.label(text, (x, bar.top + 2, "s"), "ground", size, name=name)
                else:
                    self.live.label(text, (x, bar.top - 1, "n"), ink, size, name=name)

    def draw_cover(self, scene: PredictionsScene) -> None:
        for left, right, _, meaning in _bars(scene):
            box = Box(self.x(left), self.frame.top, self.x(right), self.frame.bottom)
            with self.live.means(meaning):
                self.live.box(box, "shelf", "edge")
                self.live.label(bold(COVER), (*box.centre, "c"), size=LARGE, name=meaning.key)


def _bars(scene: PredictionsScene) -> Iterator[tuple[float, float, float, Meaning]]:
    """Each bar's left and right edge, its height in the scene's unit, and its meaning."""
    bars = [(own.score.loss, mean_loss(scene, model)) for model, own in enumerate(scene.models)]
    bars.append((scene.score.base_rate_loss, base_rate(scene)))
    for column, (nats, meaning) in enumerate(bars):
        left, right = ((column + side) / len(bars) for side in (_MARGIN, 1 - _MARGIN))
        yield left, right, scene.in_unit(nats), meaning
