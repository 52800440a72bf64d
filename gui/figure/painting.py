"""Paints a figure's text: as outlines in SVG, and as letters anywhere else."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPainterPath, QTransform

from coinbag.gui.figure.text import BASELINE, DRAWN, Drawing, Span, Text, advance, rise, span_width
from coinbag.gui.fonts import Face, font
from coinbag.gui.theme import Theme

_ACCENT_LEFT = 0.178  # of its letter's middle, in text sizes
_SLANT = 0.22
# How far a face sits below the baseline, in text sizes.
_DROPS: dict[Face, float] = {"sign": 0.05, "subscript": 0.22, "superscript": -0.36}


def placed(text: Text, size: int) -> Iterator[tuple[Span, float, float]]:
    """Each span of a line with the start of its baseline, from the line's top left corner."""
    left, baseline, before = 0.0, BASELINE * size, "p"
    for span in text:
        if span.face == "hat":  # placed by hand, since fonts drop or misplace the combining ones
            up = rise(before) * size
            back = advance(before, "italic", size) / 2 + _ACCENT_LEFT * size
            yield span, left - back + _SLANT * up, baseline - up
        else:
            yield span, left, baseline + _DROPS.get(span.face, 0) * size
        left, before = left + span_width(span, size), span.letters[-1:]


class Writer:
    """Writes lines through a painter. With no theme, a line is all in one ink."""

    def __init__(self, painter: QPainter, theme: Theme | None) -> None:
        self._painter, self._theme = painter, theme
        self._svg = painter.paintEngine().type() is QPaintEngine.Type.SVG

    def write(self, text: Text, size: int, ink: QColor, left: float = 0, top: float = 0) -> None:
        """Paint a line of text, from its top left corner."""
        for span, x, y in placed(text, size):
            self.put(span, size, ink, left + x, top + y)

    def put(self, span: Span, size: int, ink: QColor, x: float, y: float) -> None:
        """Paint one span, from the start of its baseline."""
        painter = self._painter
        if span.drawing:
            self._draw(span.drawing, x, y, size / DRAWN, ink)
        elif self._svg:
            path = QPainterPath()  # outlines, since a viewer may lack the fonts
            path.addText(x, y, font(span.face, size), span.letters)
            painter.fillPath(path, self._colour(span.ink, ink))
        else:
            painter.setPen(self._colour(span.ink, ink))
            painter.setFont(font(span.face, size))
            painter.drawText(QPointF(x, y), span.letters)

    def _draw(self, drawing: Drawing, x: float, y: float, scale: float, ink: QColor) -> None:
        painter = self._painter
        before, scale = painter.transform(), scale * drawing.scale
        inside = QTransform(scale, 0, 0, scale, x, y) * before
        painter.setTransform(inside)
        for path, own in drawing.outlines:
            painter.fillPath(path, self._colour(own, ink))
        for span, place, small in drawing.spans:
            painter.setTransform(QTransform(small, 0, 0, small, place.x(), place.y()) * inside)
            self.put(span, DRAWN, ink, 0, 0)
        painter.setTransform(before)

    def _colour(self, own: str | None, ink: QColor) -> QColor:
        return self._theme.colour(own) if self._theme and own else ink
