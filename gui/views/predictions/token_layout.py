"""Sets a table of tokens as lines of running text."""

from collections.abc import Iterator
from typing import NamedTuple

from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.predictions.tokens import TokenText, is_wide, pieces_of
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.text import Span, Text, elided, width_of
from coinbag.gui.theme import FORMULA, LARGE, SMALL, TITLE

LINE_PITCH = 1.62  # in text sizes
ROOMY = 500.0  # the width from which a short text is set large
_LEAD = 12  # tokens before a selected one that has to be brought into view
_LONGEST_WORD = 40  # pieces
_LARGEST = 36


class Placed(NamedTuple):
    """A piece of text in its line."""

    piece: TokenText
    text: Text
    left: float  # of its shading, which leaves out the space before a word
    right: float


def page_of(scene: PredictionsScene, room: Box) -> tuple[int, list[list[Placed]]]:
    """The text size and the lines that fill a box.

    A short text is set large. A long one is set from `skip` on, or around the selected token.
    """
    table, start = scene.scored, min(scene.skip, scene.scored.rows - 1)
    for size in (_LARGEST, FORMULA, LARGE, TITLE) if room.width > ROOMY else (TITLE, SMALL):
        lines = _lines(table, 0, size, room)
        if not lines or lines[-1][-1].piece.rows.stop == table.rows:
            return size, lines
    lines = _lines(table, start, size, room)
    if (picked := scene.picked) and not start < picked.number <= lines[-1][-1].piece.rows.stop:
        lead = min(_LEAD, len(lines) - 1)  # so that it shows even if each token has a line
        lines = _lines(table, max(picked.number - 1 - lead, 0), size, room)
    return size, lines


def _lines(table: Table, start: int, size: int, room: Box) -> list[list[Placed]]:
    """As many lines as fit. They break between words, and within one only if they must."""
    lines: list[list[Placed]] = []
    most, x, ended = int(room.height / (size * LINE_PITCH)), 0.0, True
    for word in _words(table, start):
        widths = [width_of(_text(piece.letters), size) for piece in word]
        ended = ended or x + sum(widths) > room.width >= sum(widths)
        for piece, width in zip(word, widths, strict=True):
            letters = piece.letters
            if ended or x + width > room.width:
                if len(lines) >= most:
                    return lines
                lines.append([])
                x = 0.0
                if letters[:1] == " " and letters[1:2].strip():
                    letters = letters[1:]
            text = elided(_text(letters), size, room.width - x)
            spaced = letters[:1] == " " and bool(letters.strip())
            gap = width_of(_text(" "), size) - 2 if spaced else 0.0
            lines[-1].append(Placed(piece, text, x + gap, x + width_of(text, size)))
            x, ended = lines[-1][-1].right, "\n" in letters
    return lines


def _words(table: Table, start: int) -> Iterator[list[TokenText]]:
    """The pieces from a token on, in runs that a line should not break within."""
    word: list[TokenText] = []
    parts = (
        whole._replace(letters=letters)
        for whole in pieces_of(table, start)
        for letters in whole.letters.splitlines(keepends=True) or [""]
    )
    for piece in parts:
        letters, before = piece.letters, word[-1].letters if word else ""
        starts = letters[:1] == " " or (is_wide(letters) and letters[0].isalnum())
        if word and (starts or before[-1:].isspace() or len(word) == _LONGEST_WORD):
            yield word
            word = []
        word.append(piece)
    yield word


def _text(letters: str) -> Text:
    """A piece's letters as text. One with no letters still has room to be pointed at."""
    ink = None if letters.strip() else "muted"
    return (Span(letters.replace("\n", "↵") or " ", "sans", ink),)
