"""A cache of text for the screen: copying a span's bitmap is far quicker than drawing it."""

import math
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from coinbag.gui.figure.painting import Writer, placed
from coinbag.gui.figure.text import Span, Text, inked
from coinbag.gui.theme import Theme

_PHASES = 4  # a span starts on a quarter of a pixel, as Qt's own letters do
_MOST_AREA = 2_000_000  # in page units: the numbers of one whole drag
_MOST_LINES = 4000
_EDGE = 2  # pixels, for the smoothing

Bitmap = tuple[int, int, QImage]  # its top left corner in pixels, and its picture


class TextCache:
    """The bitmaps of text in one theme at one zoom. When they grow too many, all are dropped."""

    def __init__(self, theme: Theme, zoom: float) -> None:
        self._theme, self._zoom = theme, zoom
        self._lines: dict[tuple[Text, int, str], list[Bitmap]] = {}
        self._spans: dict[tuple[Span, int, int], Bitmap] = {}
        self._pixels = 0

    def line(self, text: Text, size: int, ink: str) -> list[Bitmap]:
        """The bitmaps of a line of text whose top left corner is at the origin."""
        line = self._lines.get((text, size, ink))
        if line is None:
            if self._pixels > _MOST_AREA * self._zoom**2 or len(self._lines) > _MOST_LINES:
                self._lines, self._spans, self._pixels = {}, {}, 0
            line = self._lines[text, size, ink] = []
            for span, x, y in placed(text, size):
                across, phase = divmod(round(x * self._zoom * _PHASES), _PHASES)
                key = Span(span.letters, span.face, span.ink or ink, (), span.drawing), size, phase
                left, top, image = self._spans[key] = self._spans.get(key) or self._rendered(*key)
                line.append((across + left, round(y * self._zoom) + top, image))
        return line

    def _rendered(self, span: Span, size: int, phase: int) -> Bitmap:
        left, top, right, bottom = (math.floor(edge * self._zoom) for edge in inked(span, size))
        width, height = right - left + 2 * _EDGE + 1, bottom - top + 2 * _EDGE
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        self._pixels += width * height
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_EDGE - left + phase / _PHASES, _EDGE - top)
            painter.scale(self._zoom, self._zoom)
            Writer(painter, self._theme).put(span, size, self._theme.colour(span.ink or ""), 0, 0)
        return left - _EDGE, top - _EDGE, image


text_cache_for = lru_cache(maxsize=2)(TextCache)  # a slide, and the window behind it
