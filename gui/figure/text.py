"""Text for figures: spans of words and mathematics, measured, wrapped and painted.

Nothing here reads HTML, and only `maths` and `phrase` templates read any markup at all, so a
user's words always come out as typed.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QGlyphRun,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QTextLayout,
)

from coinbag.gui.fonts import Face, font
from coinbag.gui.theme import Theme


class Span(NamedTuple):
    """Letters in one face. With no ink of their own, they wear the label's."""

    letters: str
    face: Face = "sans"
    ink: str | None = None
    keys: tuple[str, ...] = ()  # the quantities that light it


Text: TypeAlias = tuple[Span, ...]
Wording: TypeAlias = str | Text

P_HAT = "p\u0302"
LINE_HEIGHT = 1.28  # in text sizes
_BASELINE = 0.98
_HAT = "ˆ"
# How far a face sits from the pen's position, in text sizes. The hat is placed by hand, since
# fonts drop or misplace the combining one.
_SHIFTS: dict[Face, tuple[float, float]] = {
    "hat": (-0.47, 0.0),
    "sign": (0.0, 0.05),
    "subscript": (0.0, 0.22),
    "superscript": (0.0, -0.36),
}
_MATHS = re.compile(rf"({P_HAT})|([_^])(\{{[^}}]*\}}|.)|([A-Za-z]+)|([^A-Za-z_^]+)")
_SIGNS = re.compile(f"({P_HAT}|∞)")
_FIELD = re.compile(r"\$([^$]*)\$|\{(\w+)\}")
# A line may break after a space, and between Chinese characters, but not before punctuation.
_CHINESE = "\u3400-\u9fff"
_OPERATORS = frozenset("=−+")
_CLOSING = "，。、；：？！）”,.;:?!)"
_WORD = re.compile(rf"[（“]?(?:[{_CHINESE}]|[^\s（“{_CHINESE}]+)[{_CLOSING}]* *|\s|.")


@lru_cache(maxsize=1024)
def plain(letters: str, ink: str | None = None, *, bold: bool = False) -> Text:
    """Words exactly as given."""
    face: Face = "bold" if bold else "sans"
    spans: list[Span] = []
    for part in _SIGNS.split(letters):
        if part == P_HAT:
            spans += maths(P_HAT, ink)
        else:
            spans.append(Span(part, "sign" if part == "∞" else face, ink))
    return tuple(span for span in spans if span.letters)


@lru_cache(maxsize=1024)
def maths(source: str, ink: str | None = None) -> Text:
    """A formula such as "−log_2(1 − p̂)" or "2^{−d}".

    Single letters are italic. Unless an ink is given, p and p̂ wear their own.
    """
    spans: list[Span] = []
    for p_hat, script, scripted, word, other in _MATHS.findall(source):
        if p_hat:
            spans += [Span("p", "italic", ink or "assumed"), Span(_HAT, "hat", ink or "assumed")]
        elif script:
            face: Face = "subscript" if script == "_" else "superscript"
            spans.append(Span(scripted.strip("{}"), face, ink))
        elif len(word) == 1:
            spans.append(Span(word, "italic", ink or ("truth" if word == "p" else None)))
        else:
            spans.append(Span(word or other, "roman", ink))
    return _joined(spans)


def roman(letters: str, ink: str | None = None) -> Text:
    """A number or a word inside a formula, upright and exactly as given."""
    return (Span(letters, "roman", ink),)


def phrase(template: str, /, **values: str | Text) -> Text:
    """A translated template, with $formulas$ typeset and each {name} filled in as given."""
    spans: list[Span] = []
    for part in _parsed(template):
        value = values[part] if isinstance(part, str) else part
        spans += plain(value) if isinstance(value, str) else value
    return _joined(spans)


def as_text(wording: Wording) -> Text:
    return plain(wording) if isinstance(wording, str) else wording


@lru_cache(maxsize=1024)
def keyed(text: Text, *keys: str) -> Text:
    """The text, to be lit together with the marks that stand for these quantities."""
    return tuple(Span(letters, face, ink, own + keys) for letters, face, ink, own in text)


def spoken(text: Text) -> str:
    """The text as a string, for screen readers and tests."""
    return "".join("\u0302" if span.face == "hat" else span.letters for span in text)


@lru_cache(maxsize=2048)
def width_of(text: Text, size: int) -> float:
    return sum(_advance(span.letters, span.face, size) for span in text)


def elided(text: Text, size: int, width: float) -> Text:
    """The text, cut short with an ellipsis if it is wider than the width."""
    if width_of(text, size) <= width:
        return text
    dots = plain("…", text[0].ink, bold=text[0].face == "bold")
    return _split(text, size, width - width_of(dots, size))[0] + dots


@lru_cache(maxsize=64)
def wrapped(text: Text, size: int, width: float) -> tuple[Text, ...]:
    """The text broken into lines no wider than the width."""
    if width_of(text, size) <= width and not any("\n" in span.letters for span in text):
        return (text,)
    lines: list[list[Span]] = [[]]
    used = 0.0
    for word in _words(text):
        if word[0].letters == "\n":
            lines.append([])
            used = 0.0
            continue
        if lines[-1] and used + width_of(_stripped(word), size) > width:
            lines.append([])
            used = 0.0
        while width_of(_stripped(word), size) > width and len(spoken(word)) > 1:
            head, word = _split(word, size, width)
            lines[-1:] = [list(head), []]
        lines[-1] += word
        used += width_of(word, size)
    return tuple(_stripped(_joined(line)) for line in lines)


def paint_text(painter: QPainter, text: Text, size: int, ink: QColor, theme: Theme | None) -> None:
    """Paint one line with its top left corner at the origin; with no theme, all in one ink."""
    engine = painter.paintEngine().type()
    for span, position in _placed(text, size):
        colour = theme.colour(span.ink) if theme and span.ink else ink
        if engine == QPaintEngine.Type.Raster:
            painter.setPen(colour)
            glyphs, ascent = _shaped(span.letters, span.face, size)
            for glyph_run in glyphs:
                painter.drawGlyphRun(position - ascent, glyph_run)
        elif engine == QPaintEngine.Type.SVG:
            path = QPainterPath()  # outlines, since a viewer may lack the fonts
            path.addText(position, font(span.face, size), span.letters)
            painter.fillPath(path, colour)
        else:
            painter.setPen(colour)
            painter.setFont(font(span.face, size))
            painter.drawText(position, span.letters)


@lru_cache(maxsize=4096)
def _shaped(letters: str, face: Face, size: int) -> tuple[list[QGlyphRun], QPointF]:
    """The glyphs, and their baseline. Shaping them anew would be the dearest part of a frame."""
    layout = QTextLayout(letters, font(face, size))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return layout.glyphRuns(), QPointF(0, line.ascent())


@lru_cache(maxsize=512)
def _placed(text: Text, size: int) -> list[tuple[Span, QPointF]]:
    placed, x = [], 0.0
    for span in text:
        right, down = _SHIFTS.get(span.face, (0.0, 0.0))
        placed.append((span, QPointF(x + right * size, (_BASELINE + down) * size)))
        x += _advance(span.letters, span.face, size)
    return placed


@lru_cache(maxsize=256)
def _parsed(template: str) -> list[Text | str]:
    """The fixed pieces of a template, with the names of its fields between them."""
    parts: list[Text | str] = []
    for index, piece in enumerate(_FIELD.split(template)):
        if piece:
            parts.append((plain, maths, str)[index % 3](piece))
    return parts


@lru_cache(maxsize=4096)
def _advance(letters: str, face: Face, size: int) -> float:
    return 0.0 if face == "hat" else _metrics(face, size).horizontalAdvance(letters)


@cache
def _metrics(face: Face, size: int) -> QFontMetricsF:
    return QFontMetricsF(font(face, size))


def _joined(spans: list[Span]) -> Text:
    joined: list[Span] = []
    for span in spans:
        if joined and joined[-1][1:] == span[1:]:
            joined[-1] = Span(joined[-1].letters + span.letters, *span[1:])
        else:
            joined.append(span)
    return tuple(joined)


def _words(text: Text) -> list[Text]:
    """The pieces between which a line may break. Formulas, "y = 1" and "2 次" stay whole."""
    words: list[Text] = []
    may_break = True
    for span in text:
        prose = span.face in ("sans", "bold")
        for letters in _WORD.findall(span.letters) if prose else [span.letters]:
            piece = (Span(letters, *span[1:]),)
            before = spoken(words[-1]).rstrip()[-1:] if words else ""
            chinese = letters[0] >= "\u3000"
            tied = not _OPERATORS.isdisjoint((before, letters[0])) or (chinese and before.isdigit())
            starts = (chinese or may_break) and not tied
            if (
                not words
                or letters == "\n"
                or (starts and letters[0] not in _CLOSING + " ")
                or words[-1][0].letters == "\n"
            ):
                words.append(piece)
            else:
                words[-1] += piece
            may_break = prose and (letters[-1].isspace() or letters[-1] >= "\u3000")
    return words


def _stripped(text: Text) -> Text:
    if not text or not text[-1].letters.endswith(" "):
        return text
    return (*text[:-1], text[-1]._replace(letters=text[-1].letters.rstrip()))


def _split(text: Text, size: int, width: float) -> tuple[Text, Text]:
    """The most letters that fit the width (at least one), and the rest."""
    letters = [Span(letter, *span[1:]) for span in text for letter in span.letters]
    count = 0
    for span in letters:
        width -= _advance(span.letters, span.face, size)
        if width < 0 and count:
            break
        count += 1
    return _joined(letters[:count]), _joined(letters[count:])
