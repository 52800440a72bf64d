"""Qt's items for shapes on the page, outside any plot's data: grids, trees, arrows and boxes.

A canvas calls an item's `assign` with what to show, and only when that has changed.
"""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsLineItem, QGraphicsPathItem

from coinbag.gui.figure.box import Box
from coinbag.gui.theme import Theme

DOT_PATTERN = [1.2, 2.2]  # in line widths


@lru_cache(maxsize=256)
def _pen(theme: Theme, ink: str | None, width: float, dotted: bool = False) -> QPen:
    if ink is None:
        return QPen(Qt.PenStyle.NoPen)
    # Not cosmetic: the line scales with the page, and SVG viewers draw it as Qt does.
    pen = QPen(theme.colour(ink), width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dotted:
        pen.setDashPattern(DOT_PATTERN)
    return pen


class _Filled:
    _style: object = None

    def set_style(
        self: Any, theme: Theme, fill: str | None, outline: str | None, width: float
    ) -> None:
        """Set the item's brush and pen, unless it has them already."""
        if self._style != (theme, fill, outline, width):
            self._style = theme, fill, outline, width
            self.setPen(_pen(theme, outline, width))
            self.setBrush(QBrush(theme.colour(fill)) if fill else QBrush())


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
        self.set_style(theme, fill, outline, width)
        self.setRect(box.rect())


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
        self.set_style(theme, fill, outline, width)
        self.setPath(path)
