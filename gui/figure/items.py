"""The scene items behind a canvas. Each is told what to show, and only when that has changed."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPainterPathStroker, QPen, QPolygonF
from PySide6.QtWidgets import (
    QGraphicsEllipseItem,
    QGraphicsLineItem,
    QGraphicsPathItem,
    QGraphicsRectItem,
)

from coinbag.core.measures import Floats
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.text import Text, paint_text
from coinbag.gui.theme import Theme

DASH, DASH_GAP = 11.0, 6.0
_DOT_PATTERN = [1.2, 2.2]  # in line widths
_OVERHANG = 4.0  # italics and subscripts reach a little beyond their advance
_OBSTACLE_SPACING = 8.0


def _pen(theme: Theme, ink: str | None, width: float) -> QPen:
    if ink is None:
        return QPen(Qt.PenStyle.NoPen)
    # Not cosmetic: the line scales with the page, and SVG viewers draw it as Qt does.
    pen = QPen(theme.colour(ink), width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _brush(theme: Theme, ink: str | None) -> QBrush:
    return QBrush(theme.colour(ink)) if ink else QBrush()


class LineItem(QGraphicsLineItem):
    def assign(
        self, theme: Theme, ends: tuple[float, ...], ink: str, width: float, dotted: bool
    ) -> None:
        pen = _pen(theme, ink, width)
        if dotted:
            pen.setDashPattern(_DOT_PATTERN)
        self.setPen(pen)
        self.setLine(*ends)


class DiscItem(QGraphicsEllipseItem):
    def assign(
        self, theme: Theme, box: Box, fill: str | None, outline: str | None, width: float
    ) -> None:
        self.setPen(_pen(theme, outline, width))
        self.setBrush(_brush(theme, fill))
        self.setRect(box.rect())


class ShapeItem(QGraphicsPathItem):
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
        self.setPen(_pen(theme, outline, width))
        self.setBrush(_brush(theme, fill))
        self.setPath(path)


class LabelItem(QGraphicsRectItem):
    """One line of text. pyqtgraph's own text items read HTML, and keep their size on screen."""

    def assign(self, theme: Theme, box: Box, text: Text, size: int, ink: str, backed: bool) -> None:
        self._backing = theme.colour("ring/85") if backed else None
        self._content = (text, size, theme.colour(ink), theme)
        self.setPos(box.left, box.top)
        self.setRect(-_OVERHANG, -_OVERHANG, box.width + 2 * _OVERHANG, box.height + 2 * _OVERHANG)
        self.update()

    def paint(self, painter: QPainter, *_: Any) -> None:
        if self._backing:
            painter.fillRect(self.rect().adjusted(2, 6, -2, -6), self._backing)
        paint_text(painter, *self._content)


class Points:
    """A curve's points on the page, comparable so that an unchanged curve is left alone."""

    def __init__(self, xs: Floats, ys: Floats) -> None:
        self.xs, self.ys = xs, ys
        self._along = np.concatenate(([0.0], np.hypot(xs[1:] - xs[:-1], ys[1:] - ys[:-1]).cumsum()))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Points)
            and self.xs.tobytes() == other.xs.tobytes()
            and self.ys.tobytes() == other.ys.tobytes()
        )

    def dashes(self) -> tuple[Floats, Floats]:
        """The two ends of each dash."""
        return self._at(
            (np.arange(0, self._along[-1], DASH + DASH_GAP)[:, None] + (0, DASH)).ravel()
        )

    def evenly(self) -> tuple[Floats, Floats]:
        """Points so close together that no label fits between two."""
        return self._at(np.arange(0, self._along[-1], _OBSTACLE_SPACING))

    def _at(self, along: Floats) -> tuple[Floats, Floats]:
        return np.interp(along, self._along, self.xs), np.interp(along, self._along, self.ys)


class CurveItem(pg.PlotCurveItem):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(antialias=True, skipFiniteCheck=True)

    def assign(
        self, theme: Theme, points: Points, ink: str, width: float, dashed: bool, quick: bool
    ) -> None:
        # Qt fills separate straight segments many times faster than it strokes one thick path.
        pen = _pen(theme, ink, width)
        segments = dashed or (quick and pen.color().alpha() == 255)
        if segments and not dashed:
            pen.setCapStyle(Qt.PenCapStyle.SquareCap)
        self.setSegmentedLineMode("on" if segments else "off")
        xs, ys = points.dashes() if dashed else (points.xs, points.ys)
        self.setData(x=xs, y=ys, pen=pen, connect="pairs" if dashed else "all")

    def shape(self) -> QPainterPath:
        stroker = QPainterPathStroker()
        stroker.setWidth(self.opts["pen"].widthF())
        return stroker.createStroke(self.getPath()).simplified()


class BarItem(pg.BarGraphItem):  # type: ignore[misc]
    """One bar in a view box's own coordinates. An item of many brushes exports at a wrong size."""

    def __init__(self) -> None:
        super().__init__(x0=0, x1=0, y0=0, y1=0, pen=QPen(Qt.PenStyle.NoPen))
        self._look: tuple[Theme, str] | None = None

    def assign(self, theme: Theme, x0: float, x1: float, y0: float, y1: float, ink: str) -> None:
        look = {} if (theme, ink) == self._look else {"brush": _brush(theme, ink)}
        self._look = theme, ink
        self.setOpts(x0=x0, x1=x1, y0=y0, y1=y1, **look)

    def informViewBoundsChanged(self) -> None:
        """The view box never follows its bars."""

    def pixelPadding(self) -> float:
        return 0.0  # there is no pen to leave room for, and working that out is slow
