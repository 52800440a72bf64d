"""Painting text: as shaped glyphs on pixels, as outlines in SVG, and as text in a PDF."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import (
    QColor,
    QGlyphRun,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QTextLayout,
    QTransform,
)

from coinbag.gui.figure.text import (
    BASELINE,
    DRAWN,
    LINE_HEIGHT,
    Drawing,
    Text,
    advance,
    rise,
    width_of,
)
from coinbag.gui.fonts import Face, font
from coinbag.gui.theme import Theme

_ACCENT_LEFT = 0.178  # of its letter's middle, in text sizes
_SLANT = 0.22
# How far a face sits below the baseline, in text sizes.
_DROPS: dict[Face, float] = {"sign": 0.05, "subscript": 0.22, "superscript": -0.36}
_REACH = 0.2  # of italics and subscripts beyond their advance, likewise
_RASTER, _SVG = QPaintEngine.Type.Raster, QPaintEngine.Type.SVG


class Writer:
    """Writes lines through a painter. With no theme, a line is all in one ink."""

    def __init__(self, painter: QPainter, theme: Theme | None) -> None:
        self._painter, self._theme = painter, theme
        engine = painter.paintEngine()
        kind, clip = engine.type(), engine.systemClip()
        self._raster, self._svg = kind is _RASTER, kind is _SVG
        self._touches: Callable[[QRect], bool] | None = None if clip.isEmpty() else clip.intersects
        to_screen = painter.deviceTransform()
        self._zoom, self._x, self._y = to_screen.m11(), to_screen.dx(), to_screen.dy()
        self._ink: QColor | None = None

    def shows(self, left: float, top: float, width: float, size: float) -> bool:
        """Whether a partial repaint touches text. Qt would shade it all, and only then clip."""
        zoom, reach = self._zoom, _REACH * size
        x, y = int((left - reach) * zoom + self._x), int((top - reach) * zoom + self._y)
        down = int((size * LINE_HEIGHT + 2 * reach) * zoom)
        return not self._touches or self._touches(
            QRect(x, y, int((width + 2 * reach) * zoom) + 2, down)
        )

    def write(
        self,
        text: Text,
        size: int,
        ink: QColor,
        left: float = 0,
        top: float = 0,
        whole: bool = True,
    ) -> None:
        """A line from its top left corner: all of it, or the spans that the repaint touches."""
        theme, baseline, before = self._theme, top + BASELINE * size, "p"
        for span in text:
            letters, face, own, _, drawing = span
            if drawing:
                self._draw(drawing, left, baseline, size / DRAWN, ink)
                left += width_of((span,), size)
                continue
            width = advance(letters, face, size)
            if face == "hat":  # placed by hand, since fonts drop or misplace the combining ones
                up = rise(before[-1:]) * size
                back = advance(before[-1:], "italic", size) / 2 + _ACCENT_LEFT * size
                x, y = left - back + _SLANT * up, baseline - up
            else:
                x, y = left, baseline + _DROPS.get(face, 0) * size
            if whole or self.shows(x, top, width or size, size):
                self._put(letters, face, size, theme.colour(own) if theme and own else ink, x, y)
            left, before = left + width, letters

    def _put(self, letters: str, face: Face, size: int, ink: QColor, x: float, y: float) -> None:
        painter = self._painter
        if ink is not self._ink:
            self._ink = ink
            painter.setPen(ink)
        if self._raster:
            runs, ascent = _shaped(letters, face, size)
            for run in runs:
                painter.drawGlyphRun(QPointF(x, y - ascent), run)
        elif self._svg:
            path = QPainterPath()  # outlines, since a viewer may lack the fonts
            path.addText(x, y, font(face, size), letters)
            painter.fillPath(path, ink)
        else:
            painter.setFont(font(face, size))
            painter.drawText(QPointF(x, y), letters)

    def _draw(self, drawing: Drawing, x: float, y: float, scale: float, ink: QColor) -> None:
        painter, theme = self._painter, self._theme
        before, scale = painter.transform(), scale * drawing.scale
        inside = QTransform(scale, 0, 0, scale, x, y) * before
        painter.setTransform(inside)
        for path, own in drawing.outlines:
            painter.fillPath(path, theme.colour(own) if theme and own else ink)
        for span, place, small in drawing.spans:
            painter.setTransform(QTransform(small, 0, 0, small, place.x(), place.y()) * inside)
            colour = theme.colour(span.ink) if theme and span.ink else ink
            self._put(span.letters, span.face, DRAWN, colour, 0, 0)
        painter.setTransform(before)


@lru_cache(maxsize=4096)
def _shaped(letters: str, face: Face, size: int) -> tuple[list[QGlyphRun], float]:
    """The glyphs, and their baseline. Shaping them anew would be the dearest part of a frame."""
    layout = QTextLayout(letters, font(face, size))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return layout.glyphRuns(), line.ascent()
