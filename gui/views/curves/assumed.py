"""The base of a plot whose horizontal axis is the assumed probability p̂, or its logit."""

from typing import NamedTuple

from coinbag.core.curves import CurvesScene
from coinbag.core.curves.averages import LOGIT_REACH, average_curve, chance_at, place_of, points_on
from coinbag.core.losses import IN_NATS, Loss
from coinbag.core.measures import Floats
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import Spot, beside
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import Wording, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.wording import outcome_names
from coinbag.gui.views.curves.layers import AVERAGE, OUTCOME_CURVES

ROOMY = 420.0  # a frame this wide has room for minor labels


class CurveValue(NamedTuple):
    """A curve's height at p̂, which gets a marker and a number."""

    value: float
    ink: str
    name: str
    meaning: Meaning


class AssumedPlot(CostPlot[CurvesScene]):
    """A plot of losses against p̂ or its logit. It knows which curves are on show."""

    _scene: CurvesScene  # as the axes were last drawn

    def draw_axes(self, scene: CurvesScene, *titles: Wording) -> None:
        """Place the frame, and draw the title and both axes."""
        self._scene, outcome, unit = scene, outcome_names(scene)[0], unit_name(scene.unit)
        logits = scene.axis == "logit"
        self._ends = (-LOGIT_REACH, LOGIT_REACH) if logits else (0.0, 1.0)
        self.set_frame(self._ends, (0, scene.top))
        self.draw_title(*titles, left=self.box.left)
        unitless = scene.rival and scene.rival not in IN_NATS
        self.draw_y_axis(tr("{unit}, for log loss", unit=unit) if unitless else unit)
        if not logits:
            long = phrase(tr("assumed probability $p̂$ of {outcome}"), outcome=outcome)
            self.draw_x_axis([long, phrase(tr("assumed $p̂$"))])
            return
        self.draw_x_axis(
            [
                phrase(tr("logit of {outcome}, $z = ln(p̂ / (1 − p̂))$"), outcome=outcome),
                phrase(tr("logit $z$")),
            ],
            {z: str(z).replace("-", "−") for z in range(-4, 5, 2)},
        )

    def place(self, chance: float) -> float:
        """Where a probability lies on the horizontal axis."""
        return place_of(chance, self._scene.axis)

    def chance(self, x: float) -> float:
        """The round probability at a place across the page."""
        return chance_at(self.value_at(x, 0)[0], self._scene.axis)

    def curve_of(self, loss: Loss, truth: float) -> tuple[Floats, Floats]:
        """The points of a loss's average under a truth, as far as they lie in the frame."""
        scene = self._scene
        return average_curve(truth, scene.unit, scene.top, loss, scene.axis)

    @property
    def shows_average(self) -> bool:
        """Whether the curve of the average cost is on show."""
        return AVERAGE.on(self._scene) and not self._scene.covered

    @property
    def compares_averages(self) -> bool:
        """Whether the averages of two losses are on show. The outcomes' curves then fade."""
        return self.shows_average and self._scene.rival is not None

    def outcomes(self) -> list[int]:
        """The outcomes whose curves are on show."""
        return [outcome for outcome, layer in enumerate(OUTCOME_CURVES) if layer.on(self._scene)]

    def along(self, loss: Loss, truth: float, shares: tuple[float, ...], side: str) -> list[Spot]:
        """Spots above ("n") or below ("s") a curve, at these shares of the frame's width."""
        scene, (low, high) = self._scene, self._ends
        places = tuple([low + share * (high - low) for share in shares])
        return [
            beside(self.x(x), self.y(y), side + ("w" if rising == (side == "n") else "e"))[0]
            for x, y, rising in points_on(places, truth, scene.unit, scene.top, loss, scene.axis)
        ]
