"""Lays out a formula with ziamath. Lengths are in ems, and y grows downward."""

import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from ziafont.fonttypes import BBox
from ziamath import Math
from ziamath.drawable import Glyph, HLine
from ziamath.mathtable import AssembledGlyph
from ziamath.nodes import Mnode, Mover

from coinbag.core.errors import InputError
from coinbag.core.lessons.formula import Formula, incomplete
from coinbag.core.lessons.notation import LETTERS

_EM = 100.0
_TALLEST = 8.0
_SLOT_ASCENT = 0.68  # the height of a digit
_ORDINARY = re.compile(f"[!-z{LETTERS}ˆ×·−≈≤≥≠]")

# Each run of points is one step of a pen: it moves to one, draws a line, or bends through several.
Outline: TypeAlias = tuple[tuple[bool, tuple[tuple[float, float], ...]], ...]


class Part(NamedTuple):
    """A letter, a slot or a rule."""

    x: float  # the middle of a letter's ink, or a slot's left end
    y: float  # the baseline
    size: float
    ink: str | None
    outline: Outline = ()  # with True where the pen moves without drawing
    letter: str = ""  # set for an ordinary letter, which the figure draws in its own font
    italic: bool = False
    slot: int | None = None


@dataclass(frozen=True, eq=False)
class Layout:
    """A formula's parts in their places, and its extent around the baseline."""

    width: float
    ascent: float
    descent: float
    parts: tuple[Part, ...]


class _SlotNode(Mnode, tag="slot"):  # type: ignore[misc, call-arg]
    """Teaches ziamath the element <slot>: an empty box of a given width."""

    def __init__(self, element: Element, parent: Mnode, **kwargs: Any) -> None:
        super().__init__(element, parent, **kwargs)
        width = float(element.attrib["ems"]) * self.glyphsize
        self.bbox = BBox(0, width, 0, _SLOT_ASCENT * self.glyphsize)


class _AccentNode(Mover, tag="accent"):  # type: ignore[misc, call-arg]
    """Teaches ziamath the element <accent>: one letter under a hat, tilde or bar."""

    def __init__(self, element: Element, parent: Mnode, **kwargs: Any) -> None:
        super().__init__(element, parent, **kwargs)
        self.mtag = "mn"  # so that its subscript sits as high as a bare letter's


@lru_cache(maxsize=512)
def laid_out(formula: Formula, widths: tuple[float, ...]) -> Layout:
    """The formula's layout around slots of these widths, or an InputError.

    Digits are equally wide, so the cache serves most frames of a drag.
    """
    mathml = copy.deepcopy(formula.mathml)
    for slot in mathml.iter("slot"):
        slot.set("ems", str(widths[int(slot.attrib["number"])]))
    for over in list(mathml.iter("mover")):
        over.tag = "accent" if over[0].tag == "mi" else over.tag
    try:
        node = Math(mathml, _EM).node
        left, right, bottom, top = (edge / _EM for edge in node.bbox)
        parts = tuple(_parts(node, -min(left, 0), 0.0))
    except InputError:
        raise
    except Exception:  # ziamath trips over whatever it does not expect
        raise incomplete() from None
    if max(top, 0) - min(bottom, 0) > _TALLEST:
        raise InputError("This formula is too tall for a slide.")
    if not parts or any(abs(part.y) > _TALLEST for part in parts):  # an accent over nothing
        raise incomplete()
    return Layout(max(right, 0) - min(left, 0), top, -bottom, parts)


def _parts(node: Any, x: float, y: float) -> Iterator[Part]:
    """The letters, slots and rules in one of ziamath's nodes, whose origin is at (x, y)."""
    ink = node.style.mathcolor if node.style.mathcolor in ("truth", "assumed") else None
    if getattr(node, "phantom", False):
        return
    if isinstance(node, _SlotNode):
        yield Part(x, y, node.glyphsize / _EM, ink, slot=int(node.element.attrib["number"]))
    elif isinstance(node, HLine):
        right, bottom = x + node.length / _EM, y + node.lw / _EM
        corners = ((x, y), (right, y), (right, bottom), (x, bottom))
        yield Part(x, y, 1.0, ink, tuple((at == 0, (xy,)) for at, xy in enumerate(corners)))
    elif isinstance(node, Glyph):
        yield _glyph(node, x, y, ink)
    else:
        for (right, down), part in zip(getattr(node, "nodexy", ()), node.nodes, strict=False):
            yield from _parts(part, x + right / _EM, y + down / _EM)


def _glyph(node: Any, x: float, y: float, ink: str | None) -> Part:
    glyph, letter, variant = node.glyph, node.char, node.style.mathvariant
    if glyph.index == 0:
        raise InputError("A formula has no “{letter}”. Put it inside \\text.", letter=letter)
    unit = node.funit_to_points(1) / _EM
    assembled = isinstance(glyph, AssembledGlyph)
    pieces = zip(glyph.glyphs, glyph.offsets, strict=True) if assembled else [(glyph, 0)]
    outline = []
    for piece, offset in pieces:  # a tall bracket is made of several
        right, up = (0, offset) if getattr(glyph, "vert", True) else (offset, 0)
        for stroke in piece.operators:
            points = ((x + (p.x + right) * unit, y - (p.y + up) * unit) for p in stroke.points()[0])
            outline.append((type(stroke).__name__ == "Moveto", tuple(points)))
    styled = variant.bold or variant.style != "serif"
    stretched = not letter.isalnum() and glyph.index != glyph.font.glyphindex(letter)
    ordinary = bool(_ORDINARY.match(letter)) and not styled and not stretched
    middle = x + (node.bbox.xmin + node.bbox.xmax) / 2 / _EM
    italic = bool(variant.italic) and letter.isalpha()
    return Part(middle, y, node.size / _EM, ink, tuple(outline), letter * ordinary, italic)
