"""The mean loss of the rows typed by hand, beside that of guessing the base rate."""

from collections.abc import Hashable

from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT, CostPlot
from coinbag.gui.figure.text import plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LARGE, SMALL
from coinbag.gui.views.predictions.discs import CLEARANCE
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
        names = ("loss", "rival loss")
        bars = [
            (f.score.loss, "assumed", n) for f, n in zip(scene.forecasters, names, strict=False)
        ]
        bars.append((scene.score.base_rate_loss, "muted", "base rate"))
        column = self.frame.width / len(bars)
        for place, (nats, ink, name) in enumerate(bars):
            left, right = ((place + side) / len(bars) for side in (_MARGIN, 1 - _MARGIN))
            if scene.covered:
                box = Box(self.x(left), self.frame.top, self.x(right), self.frame.bottom)
                self.live.box(box, "shelf", "edge")
                self.live.label(plain(COVER, bold=True), (*box.centre, "c"), size=LARGE, name=name)
                continue
            bar = self.bar(left, right, 0, scene.in_unit(nats), ink)
            text, x = plain(loss(scene, nats), bold=True), bar.centre[0]
            widest = max(width_of(text, LARGE), width_of(plain("0.000", bold=True), LARGE))
            size = LARGE if widest < column - 2 * GAP else SMALL
            if self.off_scale(scene.in_unit(nats)):
                self.live.arrow(x, bar.top - GAP, ink)
                self.live.label(text, (x, bar.top + 2, "s"), "ground", size, name=name)
            else:
                self.live.label(text, (x, bar.top - 1, "n"), ink, size, name=name)
