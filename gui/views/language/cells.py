"""A text set in a grid, with a cell for each character, in lines that break between words."""

import re
from bisect import bisect
from functools import lru_cache

import numpy as np

from coinbag.gui.figure.box import Box
from coinbag.gui.figure.text import LINE_HEIGHT, advance
from coinbag.gui.shared.tokens.names import alone
from coinbag.gui.theme import GAP, SMALL

_SIZES = (34, 30, 26, 22, 19, SMALL)  # a text is set in the largest at which it fits
_LONE_SIZES, _LONE_HEIGHT = (56, 44), 260.0  # for a room so high that the text is all there is
_WIDTH, _HEIGHT, _PITCH = 0.92, 1.55, 1.9  # of a cell, and from line to line, in text sizes
_TIGHT_WIDTH = 0.72  # of a cell in the smallest size, so that more of a long text is on show
_NUMBERS_HEIGHT = SMALL * LINE_HEIGHT + GAP  # between lines in the lone sizes, for tokens' costs
_PADDING = 0.1  # beside a character that is wider than a cell, in text sizes
# Chinese may break anywhere, but not before punctuation.
_UNBROKEN = r"(?:[^\s\u2e80-\u9fff]+|[\u2e80-\u9fff][，。、；：？！）”]*|[^\S\n])"
_WORD = re.compile(_UNBROKEN + r" ?\n?|\n")  # with the space after it
_TOKEN_WORD = re.compile(" ?" + _UNBROKEN + r"\n?|\n")  # with that before it, as tokens have


class Cells:
    """Where each character lies. Lines that don't fit the room go on further pages.

    An index counts characters from 0. A place is a gap between them, where the caret can stand.
    For `tokens`, a line breaks before a space, and not after it.
    """

    def __init__(self, text: str, room: Box, size: int, tokens: bool) -> None:
        self.room, self.size = room, size
        self.height = size * _HEIGHT
        self.has_room_for_numbers = size in _LONE_SIZES  # beneath each line
        self._pitch, self._rows = _pitch_and_rows(room, size)
        width_of = {character: _cell_width(character, size) for character in set(text)}
        widths = [width_of[character] for character in text]
        self.lefts: list[float] = []
        self.line_starts = [0]
        x = 0.0
        for word in (_TOKEN_WORD if tokens else _WORD).finditer(text):
            start, stop = word.span()
            moves = x + (whole := sum(widths[start:stop])) > room.width >= whole
            for index in range(start, stop):
                if x and (moves or x + widths[index] > room.width):
                    self.line_starts.append(index)
                    x = 0.0
                self.lefts.append(room.left + x)
                x, moves = x + widths[index], False
            if text[stop - 1] == "\n":
                self.line_starts.append(stop)
                x = 0.0
        self.rights = [left + width for left, width in zip(self.lefts, widths, strict=True)]
        self.pages = -(-len(self.line_starts) // self._rows)

    def line_of(self, index: int) -> int:
        """The line that holds a character, counted from the top of the first page."""
        return bisect(self.line_starts, index) - 1

    def line(self, line: int) -> range:
        """The characters of a line."""
        return self._lines(line, line + 1)

    def page_with(self, index: int) -> range:
        """The characters of the page that holds this one."""
        first = self.line_of(max(index, 0)) // self._rows * self._rows
        return self._lines(first, first + self._rows)

    def top_of(self, line: int) -> float:
        """The top edge of a line's cells, on that line's own page."""
        return self.room.top + line % self._rows * self._pitch

    def boxes(self, span: range) -> list[Box]:
        """A box for each line that a run of characters lies on."""
        boxes, start = [], span.start
        while start < span.stop:
            line = self.line_of(start)
            stop, top = min(self.line(line).stop, span.stop), self.top_of(line)
            boxes.append(Box(self.lefts[start], top, self.rights[stop - 1], top + self.height))
            start = stop
        return boxes

    def caret(self, place: int) -> Box:
        """The upright line before the character at a place, or after the last."""
        line, count = self.line_of(place), len(self.lefts)
        ends = self.rights[-1] if self.line(line) else self.room.left
        x, top = self.lefts[place] if place < count else ends, self.top_of(line)
        return Box(x, top, x, top + self.height)

    def line_at(self, y: float, page: range) -> int:
        """The line of a page that is nearest to a height."""
        row = int(np.clip((y - self.room.top) // self._pitch, 0, self._rows - 1))
        return min(self.line_of(page.start) + row, len(self.line_starts) - 1)

    def index_at(self, x: float, line: int) -> int:
        """The character of a line that is nearest to a place across the page."""
        span = self.line(line)
        return max(bisect(self.lefts, x, span.start, span.stop) - 1, span.start)

    def place_at(self, x: float, line: int) -> int:
        """The nearest place for the caret on a line."""
        index = self.index_at(x, line)
        if index == len(self.lefts) or index + 1 in self.line_starts:
            return index
        return index + (2 * x > self.lefts[index] + self.rights[index])

    def _lines(self, first: int, stop: int) -> range:
        starts = self.line_starts
        return range(starts[first], starts[stop] if stop < len(starts) else len(self.lefts))


@lru_cache(maxsize=4)
def cells_of(text: str, room: Box, tokens: bool) -> Cells:
    """The text in the largest size that fits the room, or else in pages of the smallest."""
    for size in _LONE_SIZES * (room.height > _LONE_HEIGHT) + _SIZES[:-1]:
        least_length, rows = len(text) * size * _WIDTH, _pitch_and_rows(room, size)[1]
        if least_length <= rows * room.width and size * _HEIGHT * 1.1 < room.height:
            cells = Cells(text, room, size, tokens)
            if cells.pages == 1:
                return cells
    return Cells(text, room, _SIZES[-1], tokens)


def _pitch_and_rows(room: Box, size: int) -> tuple[float, int]:
    """The distance from one line to the next at a text size, and how many lines a page has."""
    if size in _LONE_SIZES:
        pitch = last_line = size * _HEIGHT + _NUMBERS_HEIGHT
    else:
        pitch, last_line = size * _PITCH, size * _HEIGHT * 1.1
    return pitch, max(int((room.height - last_line) / pitch) + 1, 1)


@lru_cache(maxsize=4096)
def _cell_width(character: str, size: int) -> float:
    own = advance(alone(character), "sans", size)
    usual = size * (_TIGHT_WIDTH if size == _SIZES[-1] else _WIDTH)
    return usual if own <= usual else own + size * _PADDING
