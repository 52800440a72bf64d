"""Text for figures: spans of words and mathematics, measured and wrapped.

Nothing here reads HTML, and only `maths` and `phrase` templates read any markup at all, so a
user's words always come out as typed. In that markup p, p̂ and y stand for the symbols in use.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF
from PySide6.QtGui import (
    QFontMetricsF,
    QPainterPath,
)

from coinbag.core.lessons.notation import BAR, HAT, SYMBOL, TILDE, USUAL, Symbols
from coinbag.gui.figure.box import Edges
from coinbag.gui.fonts import Face, font
from coinbag.gui.language import symbols_in_use
from coinbag.gui.theme import SMALL


class Span(NamedTuple):
    """A run of letters in one typeface. With no ink of its own, it takes the label's."""

    letters: str
    face: Face = "sans"
    ink: str | None = None
    keys: tuple[str, ...] = ()  # the quantities that light it
    drawing: "Drawing | None" = None  # shown in place of the letters, which then read it out


@dataclass(frozen=True, eq=False)
class Drawing:
    """A typeset formula, for text of the size DRAWN. Its origin lies on the baseline."""

    width: float
    ascent: float
    descent: float
    spans: tuple[tuple[Span, QPointF, float], ...]  # each with its place and its scale
    outlines: tuple[tuple[QPainterPath, str | None], ...]  # each with its ink
    scale: float = 1.0


Text: TypeAlias = tuple[Span, ...]
Wording: TypeAlias = str | Text

LINE_HEIGHT = 1.28  # in text sizes
DRAWN = 100
BASELINE = 0.98
_ACCENTS = {HAT: "ˆ", TILDE: "˜", BAR: "¯"}
_COMBINING = {spacing: combining for combining, spacing in _ACCENTS.items()}
_ACCENT_TOP = 0.8
_MATHS = re.compile(
    rf"(p{HAT}|[py](?![A-Za-z]))( = (?=\d))?|([_^])(\{{[^}}]*\}}|.)|([A-Za-z]+)|([^A-Za-z_^]+)"
)
_FIELD = re.compile(r"\$([^$]*)\$|\{(\w+)\}")
# A line may break after a space, and between Chinese characters, but not before punctuation.
_CHINESE = "\u3400-\u9fff"
_OPERATORS = frozenset("=−+")
_CLOSING = "，。、；：？！）”,.;:?!)"
_WORD = rf"[（“]?(?:[{_CHINESE}]|[^\s（“{_CHINESE}]+)[{_CLOSING}]* *|\s|."  # slow to compile


def plain(letters: str, ink: str | None = None, *, bold: bool = False) -> Text:
    """Text of these letters, exactly as given."""
    return _plain(letters, ink, "bold" if bold else "sans", symbols_in_use())


def bold(letters: str, ink: str | None = None) -> Text:
    """Bold text of these letters, exactly as given."""
    return _plain(letters, ink, "bold", symbols_in_use())


@lru_cache(maxsize=1024)
def _plain(letters: str, ink: str | None, face: Face, symbols: Symbols) -> Text:
    inks, signs = _signs(symbols)
    spans: list[Span] = []
    for index, part in enumerate(signs.split(letters)):
        if index % 2 and part in inks:
            spans += _symbol(part, ink or inks[part])
        elif part:
            spans.append(Span(part, "sign" if part == "∞" else face, ink))
    return tuple(spans)


@lru_cache(maxsize=4)
def _signs(symbols: Symbols) -> tuple[dict[str, str | None], re.Pattern[str]]:
    """The inks of the symbols that plain text has to typeset, and a pattern for them and for ∞."""
    inks = {USUAL.assumed: None} | {s: own for own, s in symbols._asdict().items() if len(s) > 1}
    signs = "|".join(map(re.escape, sorted(inks, key=len, reverse=True)))
    return inks, re.compile(f"((?<![A-Za-z])(?:{signs})|∞)")


def maths(source: str, ink: str | None = None) -> Text:
    """A formula such as "−log_2(1 − p̂)" or "2^{−d}".

    Single letters are italic. Unless an ink is given, p and p̂ wear their own.
    """
    return _maths(source, ink, symbols_in_use())


@lru_cache(maxsize=1024)
def _maths(source: str, ink: str | None, symbols: Symbols) -> Text:
    spans: list[Span] = []
    for own, equals, script, scripted, word, other in _MATHS.findall(source):
        if own == "y":
            spans.append(Span(symbols.outcome if equals else symbols.label, "italic", ink))
        elif own:
            role = "truth" if own == "p" else "assumed"
            spans += _symbol(getattr(symbols, role), ink or role)
        elif script:
            face: Face = "subscript" if script == "_" else "superscript"
            spans.append(Span(symbols.written_in(scripted.strip("{}")), face, ink))
        else:
            spans.append(Span(word or other, "italic" if len(word) == 1 else "roman", ink))
        spans += roman(equals, ink) if equals else ()
    return _joined(spans)


def _symbol(symbol: str, ink: str | None) -> Text:
    parts = SYMBOL.fullmatch(symbol)
    assert parts
    letter, accent, mark, subscript = parts.groups("")
    faces: tuple[Face, ...] = ("italic", "hat", "roman", "subscript")
    spans = zip((letter, _ACCENTS.get(accent, ""), mark, subscript), faces, strict=True)
    return tuple(Span(letters, face, ink) for letters, face in spans if letters)


def roman(letters: str, ink: str | None = None) -> Text:
    """A number or a word inside a formula, upright and exactly as given."""
    return (Span(letters, "roman", ink),)


def phrase(template: str, /, **values: str | Text) -> Text:
    """A translated template, with $formulas$ typeset and each {name} filled in as given."""
    spans: list[Span] = []
    for part in _parsed(template, symbols_in_use()):
        value = values[part] if isinstance(part, str) else part
        spans += plain(value) if isinstance(value, str) else value
    return _joined(spans)


def as_text(wording: Wording) -> Text:
    """A wording as text: a string becomes plain text."""
    return plain(wording) if isinstance(wording, str) else wording


@lru_cache(maxsize=1024)
def keyed(text: Text, *keys: str) -> Text:
    """The text, to be lit together with the marks that stand for these quantities."""
    return tuple(span._replace(keys=span.keys + keys) for span in text)


def spoken(text: Text) -> str:
    """The text as a string, for screen readers and tests."""
    return "".join(_COMBINING[s.letters] if s.face == "hat" else s.letters for s in text)


@lru_cache(maxsize=2048)
def width_of(text: Text, size: int) -> float:
    """The width of a line of text at a size, in page units."""
    return sum([span_width(span, size) for span in text])


@lru_cache(maxsize=256)
def overhang(line: Text, size: int) -> tuple[float, float]:
    """How far a line's formulas and accents reach above and below the height of a line."""
    above, below, letter = 0.0, 0.0, ""
    for span in line:
        if drawing := span.drawing:
            above = max(above, drawing.ascent * drawing.scale / DRAWN - BASELINE)
            below = max(below, drawing.descent * drawing.scale / DRAWN - LINE_HEIGHT + BASELINE)
        elif span.face == "hat":
            above = max(above, rise(letter) + _ACCENT_TOP - BASELINE)
        letter = span.letters[-1:]
    return above * size, below * size


def elided(text: Text, size: int, width: float) -> Text:
    """The text, cut short with an ellipsis if it is wider than the width."""
    if width_of(text, size) <= width:
        return text
    dots = plain("…", text[0].ink, bold=text[0].face == "bold")
    return _split(text, size, width - width_of(dots, size))[0] + dots


def fitted(
    wordings: Iterable[Wording], width: float, sizes: Sequence[int] = (SMALL,)
) -> tuple[Text, int]:
    """The first wording that fits a width, at the first of the sizes at which it does.

    If none fits, the last is cut short with an ellipsis, at the last size.
    """
    text: Text = ()
    for text in map(as_text, wordings):
        for size in sizes:
            if width_of(text, size) <= width:
                return text, size
    return elided(text, sizes[-1], width) if text else text, sizes[-1]


@lru_cache(maxsize=64)
def wrapped(text: Text, size: int, width: float) -> tuple[Text, ...]:
    """The text broken into lines no wider than the width."""
    if width_of(text, size) <= width and not any("\n" in span.letters for span in text):
        return (text,)
    lines: list[list[Span]] = [[]]
    used = 0.0
    for word in _words(tuple(_shrunk(span, size, width) for span in text)):
        if word[0].letters == "\n":
            lines.append([])
            used = 0.0
            continue
        if lines[-1] and used + width_of(_stripped(word), size) > width:
            lines.append([])
            used = 0.0
        while width_of(_stripped(word), size) > width and len(_atoms(word)) > 1:
            head, word = _split(word, size, width)
            lines[-1:] = [list(head), []]
        lines[-1] += word
        used += width_of(word, size)
    return tuple(_stripped(_joined(line)) for line in lines)


@lru_cache(maxsize=256)
def _parsed(template: str, _: Symbols) -> list[Text | str]:
    """The fixed pieces of a template in those symbols, with its fields' names between them."""
    parts: list[Text | str] = []
    for index, piece in enumerate(_FIELD.split(template)):
        if piece:
            parts.append((plain, maths, str)[index % 3](piece))
    return parts


@cache
def rise(letter: str) -> float:
    """How much higher an accent sits on this letter than on p, in text sizes."""
    low, own = (_metrics("italic", DRAWN).tightBoundingRect(each).top() for each in ("p", letter))
    return max(low - own, 0.0) / DRAWN


def span_width(span: Span, size: int) -> float:
    """The width of one span at a size, in page units."""
    if span.drawing:
        return span.drawing.width * span.drawing.scale * size / DRAWN
    return advance(span.letters, span.face, size)


def inked(span: Span, size: int) -> Edges:
    """The box in which a span leaves ink, from the start of its baseline."""
    if drawing := span.drawing:
        scale, reach = drawing.scale * size / DRAWN, size / 2
        right, bottom = drawing.width * scale + reach, drawing.descent * scale + reach
        return -reach, -drawing.ascent * scale - reach, right, bottom
    box = _metrics(span.face, size).tightBoundingRect(span.letters)
    right = max(box.right(), span_width(span, size))  # Qt's box is short for right-to-left text
    return box.left(), box.top(), right, box.bottom()


def _shrunk(span: Span, size: int, width: float) -> Span:
    """The span, made smaller if it is a formula wider than a line, since none is broken."""
    if not span.drawing or (share := max(width - size, 1) / max(span_width(span, size), 1)) >= 1:
        return span
    return span._replace(drawing=replace(span.drawing, scale=span.drawing.scale * share))


@lru_cache(maxsize=4096)
def advance(letters: str, face: Face, size: int) -> float:
    """The width of some letters in a typeface and size. An accent has none."""
    return 0.0 if face == "hat" else _metrics(face, size).horizontalAdvance(letters)


@cache
def _metrics(face: Face, size: int) -> QFontMetricsF:
    return QFontMetricsF(font(face, size))


def _joined(spans: list[Span]) -> Text:
    """The spans as text, with neighbours of one style merged."""
    joined: list[Span] = []
    for span in spans:
        if joined and joined[-1][1:] == span[1:] and not span.drawing:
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
        for letters in re.findall(_WORD, span.letters) if prose else [span.letters]:
            piece = (Span(letters, *span[1:]),)
            before = spoken(words[-1]).rstrip()[-1:] if words else ""
            chinese = letters[0] >= "\u3000"
            signs = (before, "" if span.drawing else letters[0])
            tied = not _OPERATORS.isdisjoint(signs) or (chinese and before.isdigit())
            starts = (chinese or may_break) and not tied
            if (
                not words
                or letters == "\n"
                or (starts and (span.drawing or letters[0] not in _CLOSING + " "))
                or words[-1][0].letters == "\n"
            ):
                words.append(piece)
            else:
                words[-1] += piece
            may_break = prose and (letters[-1].isspace() or letters[-1] >= "\u3000")
    return words


def _stripped(text: Text) -> Text:
    """The text without the spaces at its end."""
    if not text or not text[-1].letters.endswith(" "):
        return text
    return (*text[:-1], text[-1]._replace(letters=text[-1].letters.rstrip()))


def _atoms(text: Text) -> list[Span]:
    """The text as one span for each letter and each formula."""
    return [
        span._replace(letters=letters)
        for span in text
        for letters in ([span.letters] if span.drawing else span.letters)
    ]


def _split(text: Text, size: int, width: float) -> tuple[Text, Text]:
    """The most letters that fit the width (at least one), and the rest."""
    letters = _atoms(text)
    count = 0
    for span in letters:
        width -= span_width(span, size)
        if width < 0 and count:
            break
        count += 1
    return _joined(letters[:count]), _joined(letters[count:])
