"""A plot with room under its base line, where the rows that cost nothing lie."""

from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Spot
from coinbag.gui.figure.plot import Plot

_CLEARANCE = 7.0


class RaisedPlot(Plot[PredictionsScene]):
    def set_frame(
        self,
        x_range: tuple[float, float],
        y_range: tuple[float, float],
        *,
        y_labels: bool = True,
        frame: Box | None = None,
    ) -> None:
        super().set_frame(x_range, y_range, y_labels=y_labels, frame=frame)
        super().set_frame(x_range, y_range, frame=self.frame.inset(bottom=_CLEARANCE))

    def foot(self, x: float, line: int = 0) -> Spot:
        x, y, side = super().foot(x, line)
        return x, y + _CLEARANCE, side
