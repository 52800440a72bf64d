"""A pair of axes: a pyqtgraph view box on the page, and the marks that are drawn in it."""

import math
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtWidgets import QGraphicsItem

from coinbag.core.measures import Floats
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.figure.obstacles import Polyline, Spot, beside
from coinbag.gui.figure.panel import Panel
from coinbag.gui.figure.plot_items import Bars, Columns, Curve, Display, Guide, Scatter, Stroke
from coinbag.gui.figure.text import LINE_HEIGHT, Wording
from coinbag.gui.theme import GAP, HAIRLINE, LINE, MARKER, SMALL, THICK

V = TypeVar("V", float, Floats)
Range = tuple[float, float]

_ROOMY_X_AXIS = 300.0
_KEPT_CURVES = 8  # as obstacles for labels, since most do not move in a drag
_AROUND = [  # a marker: where a label may lie, and how much room that needs beneath
    (east * reach, south * lift, side, lift if south > 0 else -math.inf)
    for reach, lift in ((12, 4), (14, -11), (12, 18), (28, 0), (28, -11), (12, 36))
    for east, south, side in ((1, -1, "ne"), (1, 1, "se"), (-1, 1, "sw"), (-1, -1, "nw"))
]


class Axes:
    """A view box that shows two ranges of data in a `frame` of a panel.

    Its drawing methods take data coordinates, and a canvas of the panel, `still` or `live`, which
    keeps pyqtgraph's items in the view box from one scene to the next. Any other pyqtgraph item
    can be added to `view_box` as usual. Make the axes once, in the panel's `__init__`.
    """

    BELOW = 0.0  # more room under the base line, for larger markers

    def __init__(self, panel: Panel[Any]) -> None:
        self._panel = panel
        self.view_box = pg.ViewBox(panel.item, enableMouse=False, enableMenu=False)
        self.view_box.disableAutoRange()
        flag = QGraphicsItem.GraphicsItemFlag
        self.view_box.setFlag(flag.ItemClipsChildrenToShape, False)  # markers lie on its edges
        self.view_box.setFlag(flag.ItemHasNoContents)
        self.view_box.borderRect.hide()
        self.frame = Box(0, 0, 1, 1)
        self.ranges: tuple[Range, Range] = (0.0, 1.0), (0.0, 1.0)
        self._x_scale = self._y_scale = 1.0
        self._x_shift = self._y_shift = 0.0
        self._on_page = lru_cache(_KEPT_CURVES)(self._polyline)

    def show_ranges(self, frame: Box, x_range: Range, y_range: Range) -> None:
        """Put the view box in a frame on the page, and set the ranges that it shows."""
        self.frame = frame if min(frame.width, frame.height) >= 1 else Box.around(*frame.centre, 1)
        self.ranges = x_range, y_range
        self.view_box.setGeometry(self.frame.rect())
        self.view_box.setRange(xRange=x_range, yRange=y_range, padding=0)
        to_page = self.view_box.childTransform() * self.view_box.sceneTransform()
        self._x_scale, self._y_scale = to_page.m11(), to_page.m22()
        self._x_shift, self._y_shift = to_page.dx(), to_page.dy()
        self._on_page.cache_clear()

    def x(self, value: V) -> V:
        """Where a value, or each of an array, lies across the page."""
        return value * self._x_scale + self._x_shift

    def y(self, value: V) -> V:
        """Where a value lies down the page; at the top of the frame if it is off the scale."""
        return self._capped(value) * self._y_scale + self._y_shift

    def value_at(self, x: float, y: float) -> tuple[float, float]:
        """The values under a point of the page, which may lie outside the ranges."""
        return (x - self._x_shift) / self._x_scale, (y - self._y_shift) / self._y_scale

    def off_scale(self, value: float) -> bool:
        """Whether a value lies above the vertical range."""
        return value > self.ranges[1][1] * (1 + 1e-9)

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
        """A curve through points within the ranges. Labels keep off it, unless it is faint."""
        points, faint = Columns(xs, ys), "/" in ink and width < THICK
        shown = len(xs) > 1 and self._show_item(canvas, Curve, points, Stroke(ink, width, dashed))
        if shown and not faint:
            canvas.obstacles.curves.append(self._on_page(points))

    def line(
        self,
        canvas: Canvas,
        start: tuple[float, float],
        end: tuple[float, float],
        ink: str,
        width: float = HAIRLINE,
        *,
        dashed: bool = False,
        dotted: bool = False,
    ) -> None:
        """A straight line, cut at the top of the scale. Labels keep off upright and level ones."""
        (x0, x1), (y0, y1) = (start[0], end[0]), (self._capped(start[1]), self._capped(end[1]))
        kind, ends = (Curve, Columns((x0, x1), (y0, y1))) if dashed else (Guide, (x0, y0, x1, y1))
        if self._show_item(canvas, kind, ends, Stroke(ink, width, dashed, dotted)):
            canvas.obstacles.add_line(self.x(x0), self.y(y0), self.x(x1), self.y(y1))

    def stems(
        self, canvas: Canvas, xs: Floats, ys: Floats, base: ArrayLike, ink: str, width: float = LINE
    ) -> None:
        """Upright lines from `base` to each point, as one item. Labels may cross them."""
        half = width / 2 / self._x_scale  # Qt fills thin bars faster than it strokes lines
        self.bars(canvas, xs - half, xs + half, base, ys, ink)

    def outlines(
        self,
        canvas: Canvas,
        lines: Sequence[Floats],
        ink: str | None,
        width: float = HAIRLINE,
        *,
        fill: str | None = None,
    ) -> None:
        """Lines through rows of (x, y), such as contours or polygons, as one item.

        With a `fill`, what they enclose is filled, and one inside another makes a hole.
        """
        if lines:
            gap = np.full((1, 2), np.nan)
            points = Columns(
                *np.concatenate([part for line in lines for part in (gap, line)])[1:].T
            )
            self._show_item(canvas, Curve, points, Stroke(ink, width), "finite", fill)

    def bars(
        self, canvas: Canvas, x0: ArrayLike, x1: ArrayLike, y0: ArrayLike, y1: ArrayLike, ink: str
    ) -> None:
        """Bars of one ink, upright or level, between finite edges: numbers, or arrays of them."""
        if (edges := Columns(x0, x1, y0, y1)).table.size:
            self._show_item(canvas, Bars, edges, ink)

    def bar(self, x0: float, x1: float, y0: float, y1: float, ink: str) -> Box:
        """One live bar, cut at the top of the scale. Returns its place on the page."""
        self.bars(self._panel.live, x0, x1, self._capped(y0), self._capped(y1), ink)
        return Box(self.x(x0), self.y(y1), self.x(x1), self.y(y0))

    def scatter(
        self,
        canvas: Canvas,
        xs: ArrayLike,
        ys: ArrayLike,
        radii: ArrayLike,
        fill: str | None,
        outline: str | None = None,
        width: float = LINE,
        *,
        symbol: str = "o",
    ) -> None:
        """Points within the ranges, as one of pyqtgraph's symbols. Radii are in page units."""
        if (points := Columns(xs, ys, radii)).table.size:
            self._show_item(canvas, Scatter, points, fill, Stroke(outline, width), symbol)

    def point(self, x: float, y: float, ink: str, *, hollow: bool = False) -> list[Spot]:
        """A live marker, or an arrow if it is off the scale. Returns spots for its label."""
        live, across, down = self._panel.live, self.x(x), self.y(y)
        if self.off_scale(y):
            live.arrow(across, down, ink)
            return [
                (across + east * gap * GAP, down - 1, side)
                for gap in (2, 8, 14)
                for east, side in ((1, "ne"), (-1, "nw"))
            ] + beside(across, down, "se sw", 2 * GAP)
        if hollow:
            self.scatter(live, x, y, MARKER - LINE, "ring", ink)
        else:
            self.scatter(live, x, y, MARKER, ink, "ring")  # which parts it from lines through it
        live.reserve(Box.around(across, down, MARKER - 1))
        room = self.frame.bottom - SMALL - down  # above the axis's numbers
        return [(across + dx, down + dy, side) for dx, dy, side, need in _AROUND if need < room]

    def draw_y_axis(self, title: Wording | None, labels: Mapping[float, str] | None = None) -> None:
        """Draw the grid and the base line; with a title, also the numbers (round by default)."""
        frame, still = self.frame, self._panel.still
        if labels is None:
            labels = round_numbers(*self.ranges[1], frame.height)
        for value, label in labels.items():
            y = self.y(value)
            still.line(frame.left, y, frame.right, y, "grid")
            if title is not None:
                still.label(label, (frame.left - MARKER - 2, y, "w"), "muted", SMALL)
        still.line(frame.left, frame.bottom, frame.right, frame.bottom, "axis")
        if title:
            self.draw_unit(title)

    def draw_unit(self, unit: Wording) -> None:
        """Write the vertical axis's unit above the frame, at the panel's left edge."""
        spot = self._panel.box.left, self.frame.top - MARKER - 3, "ne"
        self._panel.still.label(unit, spot, "muted", SMALL)

    def draw_x_axis(
        self, title: Wording | list[Wording], labels: Mapping[float, str] | None = None
    ) -> None:
        """Write the numbers, probabilities by default, and the title beneath the frame."""
        frame, still = self.frame, self._panel.still
        if labels is None:
            values = (0, 0.25, 0.5, 0.75, 1) if frame.width > _ROOMY_X_AXIS else (0, 0.5, 1)
            labels = {value: f"{value:g}" for value in values}
        for value, label in labels.items():
            still.label(label, self.foot(self.x(value)), "muted", SMALL)
        still.label(title, self.foot(frame.centre[0], line=1), "muted", SMALL)

    def foot(self, x: float, line: int = 0) -> Spot:
        """The spot for a label on the first or second line beneath the frame."""
        return x, self.frame.bottom + self.BELOW + GAP + 2 + line * SMALL * LINE_HEIGHT, "s"

    def _polyline(self, points: Columns) -> Polyline:
        return Polyline(self.x(points.table[0]), self.y(points.table[1]))

    def _capped(self, value: V) -> V:
        top = self.ranges[1][1]
        if isinstance(value, np.ndarray):
            return np.minimum(value, top)
        return top if value > top else value

    def _show_item(self, canvas: Canvas, kind: type, *values: object) -> bool:
        display = Display(self._x_scale, self._y_scale, canvas.screen)
        return canvas.mark(kind, display, *values, view_box=self.view_box)


def round_numbers(low: float, high: float, length: float) -> dict[float, str]:
    """The ticks that pyqtgraph would give an axis of this length, and their labels."""
    _, values = _axis().tickValues(low, high * (1 + 1e-9), length)[0]
    return {value: f"{value + 0.0:.10g}".replace("-", "−") for value in values}


@cache
def _axis() -> pg.AxisItem:
    return pg.AxisItem("left")
