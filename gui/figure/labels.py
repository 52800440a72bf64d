"""Labels: placed lines of text. pyqtgraph's own read HTML, and don't scale with the page."""

from collections.abc import Iterator
from itertools import groupby, zip_longest

from msgspec import Struct
from PySide6.QtGui import QPainter

from coinbag.gui.figure.box import Box, Edges, covering
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.painting import Writer
from coinbag.gui.figure.text import Text, advance, overhang, width_of
from coinbag.gui.figure.text_cache import text_cache_for
from coinbag.gui.theme import Theme

_OVERHANG = 4.0  # italics and subscripts reach a little beyond their advance


class Label(Struct):
    """A line of text, with the box in which a canvas placed it."""

    box: Box
    text: Text
    size: int
    ink: str
    name: str  # under which tests find a result
    meaning: Meaning | None
    backed: bool = False  # it veils a line

    def is_lit_by(self, key: str) -> bool:
        """Whether the whole label is highlighted along with the quantity that has this key."""
        return self.meaning is not None and self.meaning.is_lit_by(key)

    def parts(self, key: str) -> Iterator[Box]:
        """The boxes of those parts of the label that stand for the quantity with this key."""
        whole, left = self.is_lit_by(key), self.box.left
        for lit, spans in groupby(self.text, lambda span: whole or key in span.keys):
            right = left + width_of(tuple(spans), self.size)
            if lit:
                yield self.box._replace(left=left, right=right)
            left = right

    def extent(self) -> Edges:
        """The box that holds all the label's ink, which may reach beyond its own box."""
        (left, top, right, bottom), (above, below) = self.box, overhang(self.text, self.size)
        return left - _OVERHANG, top - above - 1, right + _OVERHANG, bottom + below + _OVERHANG


def changes(before: list[Label], after: list[Label]) -> list[Edges]:
    """The places in which two lists of labels look different."""
    changed: list[Edges] = []
    for old, new in zip_longest(before, after):
        if old is None or new is None:
            changed.append((old or new).extent())
        elif old.box != new.box or old.ink != new.ink or old.backed != new.backed:
            changed += covering(old.extent(), new.extent())
        elif old.text != new.text:
            changed += _differing(old, new) or covering(old.extent(), new.extent())
    return changed


def paint_labels(painter: QPainter, labels: list[Label], theme: Theme, *, cached: bool) -> None:
    """Paint labels. Cached ones are quicker, but are bitmaps, and lie on whole pixels."""
    painter.save()
    for label in labels:
        if label.backed:
            painter.fillRect(label.box.rect().adjusted(-2, 2, 2, -2), theme.colour("ring/85"))
    if cached:
        to_screen = painter.deviceTransform()
        zoom, across, down = to_screen.m11(), to_screen.dx(), to_screen.dy()
        line, copy = text_cache_for(theme, zoom).line, painter.drawImage
        painter.setTransform(to_screen.inverted()[0], True)
        for label in labels:
            left, top = round(label.box[0] * zoom + across), round(label.box[1] * zoom + down)
            for x, y, image in line(label.text, label.size, label.ink):
                copy(left + x, top + y, image)
    else:
        writer = Writer(painter, theme)
        for label in labels:
            writer.write(label.text, label.size, theme.colour(label.ink), *label.box[:2])
    painter.restore()


def _differing(old: Label, new: Label) -> list[Edges]:
    """The spans in which two labels differ, if those keep their widths, as digits do; or none."""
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
