"""A lesson's words as text for a figure: its prose, its live numbers and its typeset formulas."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QPainterPath

from coinbag.core import InputError
from coinbag.core.lessons.lesson import live_numbers
from coinbag.core.lessons.markup import Piece, pieces, readable
from coinbag.core.lessons.notation import Symbols
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.text import DRAWN, Drawing, Span, Text, plain, roman, width_of
from coinbag.gui.fonts import font
from coinbag.gui.language import symbols_in_use, tr, tr_lesson, unit_name

if TYPE_CHECKING:
    from coinbag.core.lessons.typesetting import Layout, Outline

DISPLAY = "display"  # the key of a formula that has a line to itself
_DISPLAY_SCALE = 1.1


def typeset(words: str, scene: Scene | None = None, *, bold: bool = False) -> Text:
    """A step's words as text, with the scene's numbers. A mistake shows as typed, in red."""
    words = tr_lesson(words).strip()
    numbers = _numbers(words, scene)
    spans: list[Span] = []
    before = None
    for piece in pieces(words):
        if piece.kind == "prose":
            prose = piece.text.lstrip(" ").removeprefix("\n") if before == "display" else piece.text
            new = plain(prose, bold=bold)
        elif piece.kind == "number" and piece.text in numbers:
            new = plain(numbers[piece.text], bold=bold)
        else:
            own = tuple(pair for pair in numbers.items() if f"{{{pair[0]}}}" in piece.text)
            new = _formula(piece, own, symbols_in_use())
        ended = not spans or spans[-1].letters.rstrip(" ").endswith("\n")
        if new and "display" in (before, piece.kind) and (before == "display" or not ended):
            spans += plain("\n")
        spans += new
        before = piece.kind if new else before
    return tuple(spans)


def as_plain(words: str, scene: Scene) -> str:
    """A step's words as a string, for a list or a screen reader."""
    words = tr_lesson(words)
    return readable(words, _numbers(words, scene), symbols_in_use())


def _numbers(words: str, scene: Scene | None) -> dict[str, str]:
    if scene is None or "{" not in words:
        return {}
    numbers = live_numbers(scene, unit_name(scene.unit))
    return {name: tr(value) for name, value in numbers.items() if name in words}  # some are words


@lru_cache(maxsize=256)
def _formula(piece: Piece, live: tuple[tuple[str, str], ...], symbols: Symbols) -> Text:
    if piece.kind not in ("formula", "display"):
        return plain(piece.typed, "error")
    from coinbag.core.lessons.typesetting import laid_out

    numbers = dict(live)
    try:
        formula = piece.formula(numbers, symbols)
        slots = tuple(slot.filled(numbers) for slot in formula.slots)
        layout = laid_out(formula, tuple(width_of(roman(s), DRAWN) / _em() for s in slots))
    except InputError:
        return plain(piece.typed, "error")
    display = piece.kind == "display"
    drawing = _filled(layout, slots, _DISPLAY_SCALE if display else 1.0)
    return (Span(formula.readable(numbers) or " ", "roman", None, (DISPLAY,) * display, drawing),)


def _em() -> int:
    return font("roman", DRAWN).pixelSize()


def _filled(layout: "Layout", slots: tuple[str, ...], scale: float) -> Drawing:
    fixed = _drawn(layout)
    gaps = iter(slots[part.slot] for part in layout.parts if part.slot is not None)
    spans = ((s if s.letters else Span(next(gaps), "roman"), at, k) for s, at, k in fixed.spans)
    return replace(fixed, spans=tuple(spans), scale=scale)


@lru_cache(maxsize=256)
def _drawn(layout: "Layout") -> Drawing:
    """A formula's drawing: letters in the figure's fonts, other signs as ziamath's outlines."""
    em, spans, outlines = _em(), [], []
    for part in layout.parts:
        if part.letter:
            span = Span(part.letter, "italic" if part.italic else "roman", part.ink)
            ink = QFontMetricsF(font(span.face, DRAWN)).tightBoundingRect(part.letter)
            left = part.x * em - ink.center().x() * part.size
            spans.append((span, QPointF(left, part.y * em), part.size))
        elif part.slot is not None:
            spans.append((Span(""), QPointF(part.x, part.y) * em, part.size))
        elif part.outline:
            outlines.append((_path(part.outline, em), part.ink))
    width, ascent, descent = layout.width * em, layout.ascent * em, layout.descent * em
    return Drawing(width, ascent, descent, tuple(spans), tuple(outlines))


def _path(outline: "Outline", em: float) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for moves, places in outline:
        points = [QPointF(x * em, y * em) for x, y in places]
        if moves:
            path.moveTo(points[0])
        elif len(points) == 1:
            path.lineTo(points[0])
        else:
            path.quadTo(points[0], points[1])  # ziamath's font has no other curves
    return path
