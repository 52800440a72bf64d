"""The lines of text on a canvas. pyqtgraph's own read HTML, and keep their size on screen."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import Any

from msgspec import Struct
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from coinbag.gui.figure.box import Box, Edges, covering
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.painting import Writer
from coinbag.gui.figure.text import Text, Wording, advance, overhang, width_of
from coinbag.gui.theme import LIGHT, Theme

_OVERHANG = 4.0  # italics and subscripts reach a little beyond their advance
_ANYWHERE = Box.around(0, 0, 1e5)


class Label(Struct):
    """A line of text that found a place."""

    box: Box
    text: Text
    size: int
    ink: str
    name: str  # under which tests find a result
    meaning: Meaning | None
    backed: bool = False  # it veils a line
    moved: bool = True  # since the last frame, so that all of it is being repainted

    def words(self) -> Wording:
        return self.meaning.words(*self.box.centre) if self.meaning else ""

    def is_lit_by(self, key: str) -> bool:
        return self.meaning is not None and self.meaning.is_lit_by(key)

    def parts(self, key: str) -> Iterator[Box]:
        """The stretches of it that stand for a quantity."""
        whole, left = self.is_lit_by(key), self.box.left
        for lit, spans in groupby(self.text, lambda span: whole or key in span.keys):
            right = left + width_of(tuple(spans), self.size)
            if lit:
                yield self.box._replace(left=left, right=right)
            left = right

    def extent(self) -> Edges:
        (left, top, right, bottom), (above, below) = self.box, overhang(self.text, self.size)
        return left - _OVERHANG, top - above - 1, right + _OVERHANG, bottom + below + _OVERHANG


class LabelsItem(QGraphicsRectItem):
    """One item paints them all, which is quicker than an item for each."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(_ANYWHERE.rect(), parent)
        self.setZValue(_ANYWHERE.right)
        self._labels: list[Label] = []
        self._theme = LIGHT

    def assign(self, theme: Theme, labels: list[Label]) -> list[Edges]:
        """Take the labels, and return the places that now look different."""
        changed: list[Edges] = []
        for old, new in zip_longest(self._labels, labels):
            if old is None or new is None:
                changed.append((old or new).extent())
            elif (old.box, old.ink, old.backed) != (new.box, new.ink, new.backed):
                changed += covering(old.extent(), new.extent())
            else:
                new.moved = False
                if old.text != new.text:
                    changed += _differing(old, new) or covering(old.extent(), new.extent())
        self._theme, self._labels = theme, labels
        return changed

    def paint(self, painter: QPainter, *_: Any) -> None:
        writer, colour = Writer(painter, self._theme), self._theme.colour
        for label in self._labels:
            left, top, _right, _bottom = label.box
            if label.backed:
                painter.fillRect(label.box.rect().adjusted(-2, 2, 2, -2), colour("ring/85"))
            writer.write(label.text, label.size, colour(label.ink), left, top, label.moved)


def _differing(old: Label, new: Label) -> list[Edges]:
    """Where two lines in one place differ, if that is only in spans of one width, as digits are."""
    if len(old.text) != len(new.text):
        return []
    changed: list[Edges] = []
    left, top, _, bottom = new.box
    for before, span in zip(old.text, new.text, strict=True):
        width = advance(span.letters, span.face, new.size)
        if span.drawing or before.drawing:
            return []
        if before != span:
            if not width or width != advance(before.letters, before.face, new.size):
                return []
            changed.append(
                (left - _OVERHANG, top - 1, left + width + _OVERHANG, bottom + _OVERHANG)
            )
        left += width
    return changed
