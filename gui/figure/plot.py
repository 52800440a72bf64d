"""Panels with axes."""

import math
from collections.abc import Mapping
from functools import cache
from typing import ClassVar

import pyqtgraph as pg

from coinbag.core.measures import Floats
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas, Spot, beside
from coinbag.gui.figure.items import BarItem
from coinbag.gui.figure.panel import Panel, S
from coinbag.gui.figure.text import LINE_HEIGHT, Wording
from coinbag.gui.language import unit_name
from coinbag.gui.theme import GAP, MARKER, SMALL, THICK

HEADROOM = 34.0  # above the frame: the unit, and values that are off the scale
FOOT = 2 * SMALL * LINE_HEIGHT + GAP + 2  # beneath the frame: two lines of text
_Y_LABELS = 40.0
_NARROW = 160.0
_ROOMY_X_AXIS = 300.0
_AROUND = [  # a marker: where a label may lie, and how much room that needs beneath
    (east * reach, south * lift, side, lift if south > 0 else -math.inf)
    for reach, lift in ((12, 4), (14, -11), (12, 18), (28, 0), (28, -11), (12, 36))
    for east, south, side in ((1, -1, "ne"), (1, 1, "se"), (-1, 1, "sw"), (-1, -1, "nw"))
]


class Plot(Panel[S]):
    """A panel whose `frame` shows a range of data.

    A pyqtgraph view box maps data to the page. Marks are drawn on the page, through `x` and `y`,
    because a pen that the view box stretched would be distorted in SVG.
    """

    RIGHT: ClassVar[float] = MARKER + 2  # room for a marker on the frame's edge
    BELOW: ClassVar[float] = 0.0  # more room under the base line, for larger markers

    def __init__(self) -> None:
        super().__init__()
        self.frame = Box(0, 0, 1, 1)
        self._x_range = self._y_range = (0.0, 1.0)
        self._x_scale = self._y_scale = 1.0
        self._x_shift = self._y_shift = 0.0

    def set_frame(
        self,
        x_range: tuple[float, float],
        y_range: tuple[float, float],
        *,
        y_labels: bool = True,
        frame: Box | None = None,
    ) -> None:
        """Place the frame, by default with room for a title and for the labels of both axes."""
        left = _Y_LABELS if y_labels else 0.0
        self.frame = frame or self.box.inset(
            left, self.title_band + HEADROOM, self.RIGHT, FOOT + self.BELOW
        )
        if self.frame.height < 1 or self.frame.width < 1:
            self.frame = Box.around(*self.box.centre, 1)
        self._x_range, self._y_range, view_box = x_range, y_range, _view_box()
        view_box.setGeometry(self.frame.rect())
        view_box.setRange(xRange=x_range, yRange=y_range, padding=0)
        to_page = view_box.childTransform() * view_box.sceneTransform()
        self._x_scale, self._y_scale = to_page.m11(), to_page.m22()
        self._x_shift, self._y_shift = to_page.dx(), to_page.dy()

    @property
    def ranges(self) -> tuple[tuple[float, float], tuple[float, float]]:
        return self._x_range, self._y_range

    def x(self, value: float) -> float:
        """Where a value lies across the page."""
        return value * self._x_scale + self._x_shift

    def y(self, value: float) -> float:
        """Where a value lies down the page; at the top of the frame if it is off the scale."""
        top = self._y_range[1]
        return (top if value > top else value) * self._y_scale + self._y_shift

    def value_at(self, x: float, y: float) -> tuple[float, float]:
        """The values under a point of the page, which may lie outside the ranges."""
        return (x - self._x_shift) / self._x_scale, (y - self._y_shift) / self._y_scale

    def off_scale(self, value: float) -> bool:
        return value > self._y_range[1] * (1 + 1e-9)

    def plot(
        self,
        canvas: Canvas,
        xs: Floats,
        ys: Floats,
        ink: str,
        width: float = THICK,
        *,
        dashed: bool = False,
    ) -> None:
        """A curve through points that lie within the ranges."""
        across, down = xs * self._x_scale + self._x_shift, ys * self._y_scale + self._y_shift
        canvas.curve(across, down, ink, width, dashed=dashed)

    def bar(self, x0: float, x1: float, y0: float, y1: float, ink: str) -> Box:
        """A live bar, cut at the top of the scale. Returns its place on the page."""
        box = Box(self.x(x0), self.y(y1), self.x(x1), self.y(y0))
        self.live.mark(BarItem, box, ink)
        return box

    def point(self, x: float, y: float, ink: str, *, hollow: bool = False) -> list[Spot]:
        """A live marker, or an arrow if it is off the scale. Returns spots for its label."""
        across, down = self.x(x), self.y(y)
        if self.off_scale(y):
            self.live.arrow(across, down, ink)
            return [
                spot
                for gap in (2, 8, 14)
                for spot in (
                    (across + gap * GAP, down - 1, "ne"),
                    (across - gap * GAP, down - 1, "nw"),
                )
            ] + beside(across, down, "se sw", 2 * GAP)
        self.live.marker(across, down, ink, hollow=hollow)
        room = self.frame.bottom - SMALL - down  # above the axis's numbers
        return [(across + dx, down + dy, side) for dx, dy, side, need in _AROUND if need < room]

    def draw_y_axis(self, title: Wording | None, labels: Mapping[float, str] | None = None) -> None:
        """The grid and the base line; with a title, also the numbers. Round ones by default."""
        frame = self.frame
        if labels is None:
            labels = round_numbers(*self._y_range, frame.height)
        for value, label in labels.items():
            y = self.y(value)
            self.still.line(frame.left, y, frame.right, y, "grid")
            if title is not None:
                self.still.label(label, (frame.left - MARKER - 2, y, "w"), "muted", SMALL)
        self.still.line(frame.left, frame.bottom, frame.right, frame.bottom, "axis")
        if title:
            self.draw_unit(title)

    def draw_unit(self, unit: Wording) -> None:
        self.still.label(unit, (self.box.left, self.frame.top - MARKER - 3, "ne"), "muted", SMALL)

    def draw_x_axis(
        self, title: Wording | list[Wording], labels: Mapping[float, str] | None = None
    ) -> None:
        """The numbers and the title beneath the frame. Probabilities by default."""
        frame = self.frame
        if labels is None:
            values = (0, 0.25, 0.5, 0.75, 1) if frame.width > _ROOMY_X_AXIS else (0, 0.5, 1)
            labels = {value: f"{value:g}" for value in values}
        for value, label in labels.items():
            self.still.label(label, self.foot(self.x(value)), "muted", SMALL)
        self.still.label(title, self.foot(frame.centre[0], line=1), "muted", SMALL)

    def foot(self, x: float, line: int = 0) -> Spot:
        """The spot for a label on the first or second line beneath the frame."""
        return x, self.frame.bottom + self.BELOW + GAP + 2 + line * SMALL * LINE_HEIGHT, "s"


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


def round_numbers(low: float, high: float, length: float) -> dict[float, str]:
    """The ticks that pyqtgraph would give an axis of this length, and their labels."""
    _, values = _axis().tickValues(low, high * (1 + 1e-9), length)[0]
    return {value: f"{value + 0.0:.10g}".replace("-", "−") for value in values}


@cache
def _view_box() -> pg.ViewBox:
    """One serves every plot: making and dropping them by the thousand can crash PySide."""
    return pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)


@cache
def _axis() -> pg.AxisItem:
    return pg.AxisItem("left")
