"""Pointing at a figure: the highlight on one quantity, and the tip that names it."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from coinbag.gui.figure.box import Box
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.painting import Writer
from coinbag.gui.figure.text import LINE_HEIGHT, Text, as_text, width_of, wrapped
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LINE, MARKER, Theme

_GLOW = 2 * GAP  # the width of the light along a mark's edge
_RING = 0.8 * MARKER
_WIDEST_TIP = 380.0
_FAR = 1.5  # a unit of distance weighs as much as hiding this area of text
_OFF_THE_POINTER = 3.5 * GAP


class Light(NamedTuple):
    """A highlight and its tip. It is painted on screen alone, and is in no scene or export."""

    key: str
    ink: str
    tip: Text = ()
    box: Box = Box(0, 0, 0, 0)
    spot: tuple[float, float] = (0, 0)  # what the tip speaks of

    @property
    def extent(self) -> Box:
        """The box that the tip covers, together with its line to the spot."""
        (x, y), (left, top, right, bottom) = self.spot, self.box
        return Box(min(left, x), min(top, y), max(right, x), max(bottom, y)).grown(GAP + _RING)

    def paint(self, painter: QPainter, figure: Figure, theme: Theme) -> None:
        """Paint a glow on every mark that shows the quantity, and then the tip."""
        glow = QPen(theme.colour(f"{self.ink}/35"), _GLOW)
        glow.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        for mark in figure.shapes():
            if mark.is_lit_by(self.key):
                painter.strokePath(mark.outline(), glow)
        for box in self.lit_words(figure):
            painter.fillPath(_rounded(box.inset(left=-2, right=-2)), theme.colour(f"{self.ink}/18"))
        if self.tip:
            self._paint_tip(painter, theme)

    def lit_words(self, figure: Figure) -> Iterator[Box]:
        """The boxes of all text in the figure that stands for the quantity."""
        for label in figure.labels():
            yield from label.parts(self.key)

    def _paint_tip(self, painter: QPainter, theme: Theme) -> None:
        box, spot = self.box, QPointF(*self.spot)
        leader = QLineF(QPointF(*box.centre), spot)
        leader.setLength(max(leader.length() - _RING, 0))
        painter.setPen(QPen(theme.colour("ink"), HAIRLINE))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawLine(leader)
        painter.drawEllipse(spot, _RING, _RING)
        painter.setPen(QPen(theme.colour(self.ink), LINE / 1.5))
        painter.setBrush(theme.colour("ground"))
        painter.drawPath(_rounded(box))
        writer, left, top = Writer(painter, theme), box.left + 1.5 * GAP, box.top + 0.75 * GAP
        for row, line in enumerate(wrapped(self.tip, BODY, _WIDEST_TIP)):
            writer.write(line, BODY, theme.colour("ink"), left, top + row * BODY * LINE_HEIGHT)


def light_at(figure: Figure, x: float, y: float) -> Light | None:
    """The highlight for the mark under a point of the page, or else for one close to it."""
    for reach in (0.5, GAP):
        if meaning := figure.meaning_within(Box.around(x, y, reach)):
            tip = as_text(meaning.words(x, y))
            spot = meaning.nearest(x, y) if meaning.nearest else (x, y)
            return Light(meaning.key, meaning.ink, tip, _place(tip, figure, x, y), spot)
    return None


def _place(tip: Text, figure: Figure, x: float, y: float) -> Box:
    """A box for a tip, near the pointer, where it hides the least text."""
    lines = wrapped(tip, BODY, _WIDEST_TIP)
    width = max(width_of(line, BODY) for line in lines) + 3 * GAP
    height = len(lines) * BODY * LINE_HEIGHT + 1.5 * GAP
    page, labels = figure.page.grown(-GAP), [label.box for label in figure.labels()]

    def hidden(box: Box) -> float:
        gap = abs(box.centre[1] - y)
        return _FAR * gap + sum(map(box.overlap, (*labels, Box.around(x, y, _OFF_THE_POINTER))))

    lifts = [_OFF_THE_POINTER + step * BODY for step in range(0, 10, 2)]
    boxes = (
        Box(left, top, left + width, top + height)
        for lift in lifts
        for top in (y - lift - height, y + lift)
        for across in (x - 2 * GAP, x - width / 2, x + 2 * GAP - width)
        for left in [max(min(across, page.right - width), page.left)]
        if page.top <= top <= page.bottom - height
    )
    return min(boxes, key=hidden, default=Box(page.left, page.top, width + GAP, height + GAP))


def _rounded(box: Box) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box.rect(), GAP, GAP)
    return path
