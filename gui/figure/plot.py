"""Panels that are one plot: a title above a pair of axes."""

from typing import ClassVar

from coinbag.gui.figure.axes import Axes, Range
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Panel, S
from coinbag.gui.figure.text import LINE_HEIGHT, Wording
from coinbag.gui.language import unit_name
from coinbag.gui.theme import GAP, MARKER, SMALL

HEADROOM = 34.0  # above the frame: the unit, and values that are off the scale
FOOT = 2 * SMALL * LINE_HEIGHT + GAP + 2  # beneath the frame: two lines of text
Y_LABELS = 40.0  # to the left of the frame
_NARROW = 160.0


class Plot(Panel[S], Axes):
    """A panel that is its own `Axes`, with a pyqtgraph `view_box` that fills its `frame`."""

    RIGHT: ClassVar[float] = MARKER + 2  # room for a marker on the frame's edge

    def __init__(self) -> None:
        Panel.__init__(self)
        Axes.__init__(self, self)

    def set_frame(
        self, x_range: Range, y_range: Range, *, y_labels: bool = True, frame: Box | None = None
    ) -> None:
        """Place the frame, by default with room for a title and for the labels of both axes."""
        left, top = Y_LABELS if y_labels else 0.0, self.title_band + HEADROOM
        usual = self.box.inset(left, top, self.RIGHT, FOOT + self.BELOW)
        self.show_ranges(frame or usual, x_range, y_range)

    def draw_cover(self, scene: S) -> None:
        self.live.question_mark(self.frame)


class CostPlot(Plot[S]):
    """A plot whose height is a cost. Side by side, such plots share one set of numbers.

    A very narrow one has none, which leaves its room to the values on its marks.
    """

    def draw_cost_axis(self, scene: S, *titles: Wording) -> None:
        """Place the frame, from 0 to 1 across, and draw the title and the cost axis."""
        first = not isinstance(self.neighbour, CostPlot)
        numbered = first and self.box.width > _NARROW
        self.set_frame((0, 1), (0, scene.top), y_labels=numbered)
        self.draw_title(*titles, left=self.box.left)
        self.draw_y_axis(unit_name(scene.unit) if numbered else None)
        if first and not numbered:
            self.draw_unit(unit_name(scene.unit))
