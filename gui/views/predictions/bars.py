"""The mean loss of the rows typed by hand, beside that of guessing the base rate."""

from collections.abc import Hashable

from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT, CostPlot
from coinbag.gui.figure.text import bold, width_of
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LARGE, SMALL
from coinbag.gui.views.predictions.discs import CLEARANCE
from coinbag.gui.views.predictions.meanings import base_rate, mean_loss
from coinbag.gui.views.predictions.words import FORECASTERS, loss

_MARGIN = 0.1  # of a bar's column, on each side


class LossBars(CostPlot[PredictionsScene]):
    """The base rate is a baseline and no floor, so the bars stand side by side, unstacked."""

    LAYER = Layer("bars", translatable("Mean loss and base rate"))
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
        names = [*(FORECASTERS if scene.rival else [tr("yours")]), tr("base rate")]
        top = self.foot(0)[1]
        for place, name in enumerate(names):
            left, right = (self.x((place + side) / len(names)) for side in (0, 1))
            self.still.paragraph(name, Box(left, top, right, top + FOOT), size=SMALL, side="n")

    def draw(self, scene: PredictionsScene) -> None:
        bars = [(f.score.loss, mean_loss(scene, who)) for who, f in enumerate(scene.forecasters)]
        bars.append((scene.score.base_rate_loss, base_rate(scene)))
        for place, (nats, meaning) in enumerate(bars):
            left, right = ((place + side) / len(bars) for side in (_MARGIN, 1 - _MARGIN))
            with self.live.means(meaning):
                self._draw_bar(scene, left, right, nats, meaning)

    def _draw_bar(
        self, scene: PredictionsScene, left: float, right: float, nats: float, meaning: Meaning
    ) -> None:
        ink, name = meaning.ink, meaning.key
        if scene.covered:
            box = Box(self.x(left), self.frame.top, self.x(right), self.frame.bottom)
            self.live.box(box, "shelf", "edge")
            self.live.label(bold(COVER), (*box.centre, "c"), size=LARGE, name=name)
            return
        bar = self.bar(left, right, 0, scene.in_unit(nats), ink)
        text, x = bold(loss(scene, nats)), bar.centre[0]
        widest = max(width_of(text, LARGE), width_of(bold("0.000"), LARGE))
        size = LARGE if widest < bar.width / (1 - 2 * _MARGIN) - 2 * GAP else SMALL
        if self.off_scale(scene.in_unit(nats)):
            self.live.arrow(x, bar.top - GAP, ink)
            self.live.label(text, (x, bar.top + 2, "s"), "ground", size, name=name)
        else:
            self.live.label(text, (x, bar.top - 1, "n"), ink, size, name=name)
