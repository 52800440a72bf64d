"""The scene items behind a canvas. Each is told what to show, and only when that has changed.

`assign` may return the boxes within which the item now looks different. Where it returns None,
the screen repaints all that the item covered, and all that it covers.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainterPath, QPainterPathStroker, QPen, QPolygonF
from PySide6.QtWidgets import (
    QGraphicsEllipseItem,
    QGraphicsLineItem,
    QGraphicsPathItem,
    QGraphicsRectItem,
)

from coinbag.core.measures import Floats
from coinbag.gui.figure.box import Box, Edges, covering
from coinbag.gui.theme import Theme

_STRIDE = 17 / 3  # along a curve
_DOT_PATTERN = [1.2, 2.2]  # in line widths
_PIECE = 14  # strides that are repainted as one box

Line: TypeAlias = NDArray[np.complex128]  # x + iy, which halves the calls to numpy


@lru_cache(maxsize=256)
def _pen(theme: Theme, ink: str | None, width: float, dotted: bool = False) -> QPen:
    if ink is None:
        return QPen(Qt.PenStyle.NoPen)
    # Not cosmetic: the line scales with the page, and SVG viewers draw it as Qt does.
    pen = QPen(theme.colour(ink), width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dotted:
        pen.setDashPattern(_DOT_PATTERN)
    return pen


class _Filled:
    _look: object = None

    def wear(self: Any, theme: Theme, fill: str | None, outline: str | None, width: float) -> bool:
        """Take a look, and say whether it is a new one."""
        if self._look == (theme, fill, outline, width):
            return False
        self._look = theme, fill, outline, width
        self.setPen(_pen(theme, outline, width))
        self.setBrush(QBrush(theme.colour(fill)) if fill else QBrush())
        return True


class LineItem(QGraphicsLineItem):
    def assign(
        self, theme: Theme, ends: tuple[float, ...], ink: str, width: float, dotted: bool
    ) -> None:
        self.setPen(_pen(theme, ink, width, dotted))
        self.setLine(*ends)


class DiscItem(QGraphicsEllipseItem, _Filled):
    def assign(
        self, theme: Theme, box: Box, fill: str | None, outline: str | None, width: float
    ) -> None:
        self.wear(theme, fill, outline, width)
        self.setRect(box.rect())


class BarItem(QGraphicsRectItem, _Filled):
    """A plain block, of which only the strips that an edge has swept need painting again."""

    _box = Box(0, 0, 0, 0)

    def assign(self, theme: Theme, box: Box, ink: str) -> list[Edges] | None:
        old, self._box = self._box, box
        self.setRect(box.rect().normalized())
        if self.wear(theme, ink, None, 0):
            return None
        xs, ys = sorted(old[::2] + box[::2]), sorted(old[1::2] + box[1::2])
        return [
            (xs[0], a, xs[3], b) if edge % 2 else (a, ys[0], b, ys[3])
            for edge, (a, b) in enumerate(map(sorted, zip(old, box, strict=True)))
            if a != b
        ]


class ShapeItem(QGraphicsPathItem, _Filled):
    """A polygon, or a box with rounded corners."""

    def assign(
        self,
        theme: Theme,
        shape: Box | tuple[tuple[float, float], ...],
        radius: float,
        fill: str | None,
        outline: str | None,
        width: float,
    ) -> None:
        path = QPainterPath()
        if isinstance(shape, Box):
            path.addRoundedRect(shape.rect(), radius, radius)
        else:
            path.addPolygon(QPolygonF([QPointF(*corner) for corner in shape]))
            path.closeSubpath()
        self.wear(theme, fill, outline, width)
        self.setPath(path)


class Points:
    """A curve's points on the page, comparable so that an unchanged curve is left alone."""

    def __init__(self, xs: Floats, ys: Floats) -> None:
        self.xs, self.ys = xs, ys
        self.line: Line = xs + 1j * ys
        self._bytes = self.line.tobytes()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Points) and self._bytes == other._bytes

    def extends(self, other: "Points") -> bool:
        return self._bytes.startswith(other._bytes)

    def dashes(self) -> Line:
        """The two ends of each dash, which is two strides long; a gap is one."""
        strides = self._strides[: len(self._strides) // 3 * 3]
        return strides.reshape(-1, 3)[:, ::2].ravel()

    def pieces(self, width: float) -> list[Edges]:
        """Boxes that cover a line of this width through the points."""
        count = len(self._strides)
        places = np.arange(_PIECE + 1)[:, None] + np.arange(0, count - 1, _PIECE)
        runs, reach = self._strides.take(places, mode="clip"), 0.75 * width + _STRIDE / 2
        xs, ys = runs.real, runs.imag
        edges = xs.min(0) - reach, ys.min(0) - reach, xs.max(0) + reach, ys.max(0) + reach
        return list(zip(*(edge.tolist() for edge in edges), strict=True))

    def crosses(self, left: float, top: float, right: float, bottom: float) -> bool:
        xs, ys = self._obstacles
        for y in ys[bisect(xs, left) : bisect(xs, right)]:  # noqa: SIM110 - any() is slower
            if top < y < bottom:
                return True
        return False

    @cached_property
    def _strides(self) -> Line:
        """Points evenly spaced along the curve, and then its end, once or twice."""
        line, along = self.line, np.zeros(len(self.line))
        abs(line[1:] - line[:-1]).cumsum(out=along[1:])
        strides: Line = np.interp(np.arange(0, along[-1] + 2 * _STRIDE, _STRIDE), along, line)
        return strides

    @cached_property
    def _obstacles(self) -> tuple[list[float], list[float]]:
        """The strides from left to right. No label fits between two."""
        strides = np.sort(self._strides)
        return strides.real.tolist(), strides.imag.tolist()


class CurveItem(QGraphicsPathItem):
    _bounds = QRectF()
    _pieces: Sequence[Edges] = ()
    _last: tuple[Points, object] | None = None

    def assign(
        self, theme: Theme, points: Points, ink: str, width: float, dashed: bool, quick: bool
    ) -> list[Edges]:
        # Qt fills separate straight segments many times faster than it strokes one thick path.
        segments = quick and not dashed and "/" not in ink
        last, look = self._last, (theme, ink, width, dashed, segments)
        if not last or last[1] != look:
            pen = QPen(_pen(theme, ink, width))
            pen.setCapStyle(Qt.PenCapStyle.SquareCap if segments else Qt.PenCapStyle.FlatCap)
            self.setPen(pen)
        line = points.dashes() if dashed else points.line
        line = line.repeat(2)[1:-1] if segments else line
        connect = "pairs" if dashed or segments else "all"
        path = pg.arrayToQPath(line.real, line.imag, connect, finiteCheck=False)
        self.setPath(path)
        self._bounds = path.controlPointRect().adjusted(-width, -width, width, width)
        old, new = self._pieces, points.pieces(width)
        self._last, self._pieces = (points, look), new
        if last and last[1] == look and points.extends(last[0]):
            return new[max(len(old) - 2, 0) :]
        both = [box for pair in map(covering, old, new) for box in pair]
        return [*both, *old[len(new) :], *new[len(old) :]]

    def boundingRect(self) -> QRectF:
        return self._bounds  # Qt's own strokes the whole path to find it

    def shape(self) -> QPainterPath:
        return QPainterPathStroker(self.pen()).createStroke(self.path()).simplified()
