"""The scene items behind a canvas. Each is told what to show, and only when that has changed.

`assign` may return the boxes within which the item now looks different. Where it returns None,
the screen repaints all that the item covered, and all that it covers.
"""

from bisect import bisect
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pyqtgraph as pg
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

DASH, DASH_GAP = 11.0, 6.0
_DOT_PATTERN = [1.2, 2.2]  # in line widths
_OBSTACLE_SPACING = 8.0
_PIECE = 12  # points of a curve that are repainted as one box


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

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Points)
            and self.xs.tobytes() == other.xs.tobytes()
            and self.ys.tobytes() == other.ys.tobytes()
        )

    def extends(self, other: "Points") -> bool:
        count = len(other.xs)
        return len(self.xs) > count and Points(self.xs[:count], self.ys[:count]) == other

    def dashes(self) -> tuple[Floats, Floats]:
        """The two ends of each dash."""
        return self._at(
            (np.arange(0, self._along[-1], DASH + DASH_GAP)[:, None] + (0, DASH)).ravel()
        )

    def pieces(self, width: float) -> list[Edges]:
        """Boxes that cover a line of this width through the points."""
        both = np.array((self.xs, self.ys))
        starts = np.arange(0, len(self.xs) - 1, _PIECE)
        least, most = (
            pick.reduceat(pick(both[:, 1:], both[:, :-1]), starts, axis=1)
            for pick in (np.minimum, np.maximum)
        )
        return list(zip(*(least - width).tolist(), *(most + width).tolist(), strict=True))

    def crosses(self, left: float, top: float, right: float, bottom: float) -> bool:
        xs, ys = self._evenly
        for y in ys[bisect(xs, left) : bisect(xs, right)]:  # noqa: SIM110 - any() is slower
            if top < y < bottom:
                return True
        return False

    @cached_property
    def _along(self) -> Floats:
        xs, ys = self.xs, self.ys
        return np.concatenate(([0.0], np.hypot(xs[1:] - xs[:-1], ys[1:] - ys[:-1]).cumsum()))

    @cached_property
    def _evenly(self) -> tuple[list[float], list[float]]:
        """Points so close together that no label fits between two, from left to right."""
        xs, ys = self._at(np.arange(0, self._along[-1], _OBSTACLE_SPACING))
        order = xs.argsort()
        return xs[order].tolist(), ys[order].tolist()

    def _at(self, along: Floats) -> tuple[Floats, Floats]:
        return np.interp(along, self._along, self.xs), np.interp(along, self._along, self.ys)


class CurveItem(pg.PlotCurveItem):  # type: ignore[misc]
    def __init__(self) -> None:
        self._bounds = QRectF()
        self._pieces: list[Edges] = []
        self._last: tuple[Points, QPen, bool] | None = None
        super().__init__(antialias=True, skipFiniteCheck=True)

    def assign(
        self, theme: Theme, points: Points, ink: str, width: float, dashed: bool, quick: bool
    ) -> list[Edges]:
        # Qt fills separate straight segments many times faster than it strokes one thick path.
        pen = QPen(_pen(theme, ink, width))
        segments = dashed or (quick and pen.color().alpha() == 255)
        if segments and not dashed:
            pen.setCapStyle(Qt.PenCapStyle.SquareCap)
        self.setSegmentedLineMode("on" if segments else "off")
        old, self._pieces = self._pieces, points.pieces(width)
        lefts, tops, rights, bottoms = zip(*self._pieces, strict=True)
        self._bounds = Box(min(lefts), min(tops), max(rights), max(bottoms)).rect()
        xs, ys = points.dashes() if dashed else (points.xs, points.ys)
        self.setData(x=xs, y=ys, pen=pen, connect="pairs" if dashed else "all")
        last, self._last = self._last, (points, pen, dashed)
        if last and points.extends(last[0]) and last[1:] == (pen, dashed):
            return self._pieces[len(old) - 1 :]
        if len(old) != len(self._pieces):
            return old + self._pieces
        return [box for pair in map(covering, old, self._pieces) for box in pair]

    def boundingRect(self) -> QRectF:
        return self._bounds  # pyqtgraph's own works out a cosmetic pen's reach, slowly

    def shape(self) -> QPainterPath:
        stroker = QPainterPathStroker()
        stroker.setWidth(self.opts["pen"].widthF())
        return stroker.createStroke(self.getPath()).simplified()
