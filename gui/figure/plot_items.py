"""pyqtgraph's curves, bars and scatter points, in data coordinates and in the theme's inks.

Each item paints itself as pyqtgraph wrote it. The subclasses add `assign`, by which a canvas sets
an item's data and style, and `outline`, its shape on the page, by which the pointer finds it.
"""

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPainterPathStroker, QPen, QTransform
from PySide6.QtWidgets import QGraphicsLineItem, QWidget

from coinbag.core.measures import Floats
from coinbag.gui.figure.box import Edges
from coinbag.gui.figure.items import DOT_PATTERN
from coinbag.gui.theme import Theme

_DASH, _DASH_GAP = 11.4, 5.7  # in page units
_FEW = 16
_EDGES = ("x0", "x1", "y0", "y1")
_NUMBERS = frozenset({int, float, np.float64})


Ends: TypeAlias = tuple[float, float]  # the least and the greatest value


class Screen(NamedTuple):
    """How large a page unit is on a screen."""

    zoom: float  # in logical pixels, which pyqtgraph sizes symbols in
    pixel_ratio: float  # device pixels to a logical one; Qt sizes cosmetic pens in those


class Display(NamedTuple):
    """How a view box is shown. In an export, a pixel counts as a page unit."""

    x_scale: float  # page units for one unit of data
    y_scale: float
    screen: Screen | None


class Columns:
    """Arrays of one length, comparable so that an item whose data are unchanged is left alone."""

    def __init__(self, *columns: ArrayLike) -> None:
        if _NUMBERS.issuperset(map(type, columns)):
            self.table = np.array(columns, dtype=float)[:, None]
        else:
            self.table = np.empty((len(columns), np.broadcast(*columns).size))
            for row, column in enumerate(columns):
                self.table[row] = column
        self._bytes = self.table.tobytes()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Columns) and self._bytes == other._bytes

    def __hash__(self) -> int:
        return hash(self._bytes)


class Stroke(NamedTuple):
    """The style of a line."""

    ink: str | None
    width: float  # in page units
    dashed: bool = False
    dotted: bool = False


@lru_cache(maxsize=256)
def _pen(theme: Theme, stroke: Stroke, screen: Screen | None) -> QPen:
    if stroke.ink is None:
        return QPen(Qt.PenStyle.NoPen)
    pixels = screen.zoom * screen.pixel_ratio if screen else 1
    pen = QPen(theme.colour(stroke.ink), stroke.width * pixels)
    pen.setCosmetic(True)  # or the view box would stretch it
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if stroke.dashed:
        pen.setDashPattern([_DASH / stroke.width, _DASH_GAP / stroke.width])
    elif stroke.dotted:
        pen.setDashPattern(DOT_PATTERN)
    return pen


@lru_cache(maxsize=256)
def _brush(theme: Theme, ink: str | None) -> QBrush:
    return QBrush(theme.colour(ink)) if ink else QBrush()


class _Measured:
    """Knows its own extent. pyqtgraph would measure a pixel afresh, many times in each frame."""

    _rect = QRectF()
    _assigned: object = None  # the style that the item has

    def boundingRect(self) -> QRectF:
        return self._rect

    def informViewBoundsChanged(self) -> None:
        """Do nothing, since a panel sets its view box's ranges itself."""

    def _measure(self: Any, x_ends: Ends, y_ends: Ends, reach: float, display: Display) -> None:
        """Take the extent of new data, with `reach` page units to spare on each side."""
        self.prepareGeometryChange()
        across, down = reach / abs(display.x_scale), reach / abs(display.y_scale)
        (left, right), (low, high) = x_ends, y_ends
        self._rect = QRectF(
            left - across, low - down, right - left + 2 * across, high - low + 2 * down
        )


def _ends(values: Floats) -> Ends:
    """The least and the greatest of some values, NaNs apart."""
    if len(values) > _FEW:
        return np.fmin.reduce(values), np.fmax.reduce(values)
    listed = values.tolist()  # quicker than numpy; and the first is never a NaN
    return min(listed), max(listed)


def _dashes(xs: Floats, ys: Floats, display: Display) -> tuple[Floats, Floats]:
    """The two ends of each dash along a curve."""
    along = np.zeros(len(xs))
    steps = (xs[1:] - xs[:-1]) * display.x_scale, (ys[1:] - ys[:-1]) * display.y_scale
    np.hypot(*steps).cumsum(out=along[1:])
    ends = (np.arange(0, along[-1] + 1, _DASH + _DASH_GAP)[:, None] + (0, _DASH)).ravel()
    return np.interp(ends, along, xs), np.interp(ends, along, ys)


def _stroked(path: QPainterPath, width: float) -> QPainterPath:
    return QPainterPathStroker(QPen(QBrush(), width)).createStroke(path).simplified()


class Curve(_Measured, pg.PlotCurveItem):  # type: ignore[misc]
    """A line through points, which may break at NaNs, and may be filled as a polygon."""

    def assign(
        self,
        theme: Theme,
        display: Display,
        points: Columns,
        stroke: Stroke,
        connect: str = "all",
        fill: str | None = None,
    ) -> None:
        (xs, ys), screen = points.table, display.screen
        if screen and stroke.dashed:  # Qt's own dashes shift when part of a curve is repainted
            (xs, ys), connect = _dashes(xs, ys, display), "pairs"
            stroke = stroke._replace(dashed=False)
        segmented = connect == "pairs"  # which is quicker, but would show where two segments meet
        if (style := (theme, screen, stroke, fill, segmented)) != self._assigned:
            self._assigned, self._width = style, stroke.width
            self.setPen(_pen(theme, stroke, screen))
            self.setSegmentedLineMode("on" if segmented else "off")
            self.setBrush(_brush(theme, fill))
            self.setFillLevel("enclosed" if fill else None)
        self._measure(_ends(xs), _ends(ys), stroke.width, display)
        smooth = not (fill and stroke.ink is None)  # a bare fill is large, and slow to smooth
        self.setData(xs, ys, connect=connect, antialias=smooth, skipFiniteCheck=connect != "finite")

    def outline(self) -> QPainterPath:
        path: QPainterPath = self.mapToScene(self.getPath())
        return path if self.opts["fillLevel"] else _stroked(path, self._width)


class Guide(_Measured, QGraphicsLineItem):
    """A straight line that leads the eye to a value. It is Qt's, which paints in half the time."""

    def assign(self, theme: Theme, display: Display, ends: Edges, stroke: Stroke) -> None:
        if (pen := _pen(theme, stroke, display.screen)) is not self._assigned:
            self._assigned, self._width = pen, stroke.width
            self.setPen(pen)
        x0, y0, x1, y1 = ends
        self._measure((min(x0, x1), max(x0, x1)), (min(y0, y1), max(y0, y1)), stroke.width, display)
        self.setLine(*ends)

    def outline(self) -> QPainterPath:
        path = QPainterPath(self.line().p1())
        path.lineTo(self.line().p2())
        return _stroked(self.mapToScene(path), self._width)


class Bars(_Measured, pg.BarGraphItem):  # type: ignore[misc]
    """Rectangles of one ink, each between two values of x and two of y."""

    def __init__(self) -> None:
        super().__init__(x0=[], x1=[], y0=[], y1=[], pen=QPen(Qt.PenStyle.NoPen))

    def assign(self, theme: Theme, display: Display, edges: Columns, ink: str) -> None:
        options = dict(zip(_EDGES, edges.table, strict=True))
        if (brush := _brush(theme, ink)) is not self._assigned:
            options["brush"] = self._assigned = brush
        self.setOpts(**options)
        self._measure(self.dataBounds(0), self.dataBounds(1), 0, display)

    def _prepareData(self) -> None:
        """Work out the rectangles; a single one without numpy, which is slow on one number."""
        edges = [self.opts[key] for key in _EDGES]
        if len(edges[0]) != 1:
            super()._prepareData()
            return
        x0, x1, y0, y1 = (float(edge[0]) for edge in edges)
        (left, right), (low, high) = self._dataBounds = sorted((x0, x1)), sorted((y0, y1))
        self._rectarray.resize(1)
        self._rectarray.ndarray()[0] = left, low, right - left, high - low

    def paint(self, painter: QPainter, option: object, screen: QWidget | None = None) -> None:
        if screen is not None:  # upright edges are crisper unsmoothed, and many times quicker
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        super().paint(painter, option, screen)

    def outline(self) -> QPainterPath:
        path: QPainterPath = self.mapToScene(self.shape())
        return path


class Scatter(_Measured, pg.ScatterPlotItem):  # type: ignore[misc]
    """Symbols of one shape and style, each with its own radius in page units."""

    _MOST_OUTLINED = 400  # more are pointed at and lit as one band

    def assign(
        self,
        theme: Theme,
        display: Display,
        points: Columns,
        fill: str | None,
        edge: Stroke,
        symbol: str,
    ) -> None:
        xs, ys, radii = self._points = points.table
        self._measure(_ends(xs), _ends(ys), _ends(radii)[1] + edge.width + 1, display)
        style = theme, display, fill, edge, symbol, radii.tobytes()
        if style == self._assigned:  # `setData` would look every symbol up again
            self.data["x"], self.data["y"], self.bounds = xs, ys, [None, None]
            self.invalidate()
            return
        self._assigned, sizes = style, 2 * radii
        if display.screen:  # to half a pixel, since each size takes room in pyqtgraph's atlas
            sizes = np.maximum(np.round(2 * sizes * display.screen.zoom) / 2, 1)
        pen, brush = _pen(theme, edge, display.screen), _brush(theme, fill)
        size = sizes[0] if sizes.min() == sizes.max() else sizes
        self.setData(xs, ys, size=size, symbol=symbol, pen=pen, brush=brush, antialias=True)

    def _maskAt(self, place: QPointF | QRectF) -> Any:
        """Spare pyqtgraph the search for the points that are in view: all of them are."""
        return self.data["visible"] if isinstance(place, QRectF) else super()._maskAt(place)

    def outline(self) -> QPainterPath:
        path, to_page = QPainterPath(), self.sceneTransform()
        path.setFillRule(Qt.FillRule.WindingFill)
        if len(self.data) > self._MOST_OUTLINED:
            path.addRect(self.sceneBoundingRect())
            return path
        symbol = pg.graphicsItems.ScatterPlotItem.Symbols[self.opts["symbol"]]
        for x, y, radius in self._points.T.tolist():
            path.addPath(QTransform(2 * radius, 0, 0, 2 * radius, *to_page.map(x, y)).map(symbol))
        return path
