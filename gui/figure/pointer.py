"""Pointing at a figure: the light on one quantity, and the tip that names it."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from coinbag.gui.figure.box import Box
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.items import LabelItem
from coinbag.gui.figure.text import LINE_HEIGHT, Text, as_text, paint_text, width_of, wrapped
from coinbag.gui.theme import BODY, GAP, LINE, Theme

_GLOW = 2 * GAP  # the width of the light along a mark's edge
_WIDEST_TIP = 460.0
_OFF_THE_POINTER = 3.5 * GAP


class Light(NamedTuple):
    """Painted over a figure on screen, and so no part of a scene or an export."""

    key: str
    ink: str
    tip: Text = ()
    at: tuple[float, float] = (0.0, 0.0)

    def paint(self, painter: QPainter, figure: Figure, theme: Theme) -> None:
        glow = QPen(theme.colour(f"{self.ink}/35"), _GLOW)
        glow.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        for mark in figure.marks():
            if mark.is_lit_by(self.key) and not isinstance(mark.item, LabelItem):
                painter.strokePath(mark.item.mapToScene(mark.item.shape()), glow)
        for box in self.lit_words(figure):
            painter.fillPath(_rounded(box.inset(left=-2, right=-2)), theme.colour(f"{self.ink}/18"))
        if self.tip:
            self._paint_tip(painter, figure.page, theme)

    def lit_words(self, figure: Figure) -> Iterator[Box]:
        for label in figure.labels():
            yield from label.parts(self.key)

    def tip_box(self, page: Box) -> tuple[Box, tuple[Text, ...]]:
        """The tip lies above the pointer, which then hides neither it nor the mark."""
        lines = wrapped(self.tip, BODY, min(_WIDEST_TIP, page.width - 6 * GAP))
        width = max(width_of(line, BODY) for line in lines) + 3 * GAP
        height = len(lines) * BODY * LINE_HEIGHT + 1.5 * GAP
        x, y = self.at
        left = max(min(x + _OFF_THE_POINTER, page.right - width - GAP), GAP)
        top = y - _OFF_THE_POINTER - height
        top = top if top > GAP else y + 1.5 * _OFF_THE_POINTER
        return Box(left, top, left + width, top + height), lines

    def _paint_tip(self, painter: QPainter, page: Box, theme: Theme) -> None:
        box, lines = self.tip_box(page)
        painter.setPen(QPen(theme.colour(self.ink), LINE / 1.5))
        painter.setBrush(theme.colour("ground"))
        painter.drawPath(_rounded(box))
        painter.translate(box.left + 1.5 * GAP, box.top + 0.75 * GAP)
        for line in lines:
            paint_text(painter, line, BODY, theme.colour("ink"), theme)
            painter.translate(0, BODY * LINE_HEIGHT)


def light_at(figure: Figure, x: float, y: float) -> Light | None:
    """The light for the mark under a point of the page, or else for one within reach of it."""
    for reach in (0.5, GAP):
        if meaning := figure.meaning_within(Box.around(x, y, reach)):
            return Light(meaning.key, meaning.ink, as_text(meaning.words(x, y)), (x, y))
    return None


def _rounded(box: Box) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box.rect(), GAP, GAP)
    return path
