"""What a mark stands for, so that the pointer, the keyboard and the tests read one picture."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from coinbag.gui.figure.box import Box
from coinbag.gui.figure.text import Wording


class Meaning(NamedTuple):
    """The quantity that a mark shows. Pointing at it lights all marks and text with its key."""

    key: str  # the quantity, the same in every panel and language: "entropy", "outcome 0"
    ink: str  # of the light
    words: Callable[[float, float], Wording]  # what it is and its value, at a point of the page
    also: tuple[str, ...] = ()  # what else lights it: a whole that it is part of, or a slider
    nearest: Callable[[float, float], tuple[float, float]] | None = None  # of many dots in one mark

    def is_lit_by(self, key: str) -> bool:
        """Whether pointing at the quantity with this key highlights this one too."""
        return key == self.key or key in self.also

    def varies_over(self, box: Box) -> bool:
        """Whether the tip's words depend on where in a box the pointer is, as a curve's do."""
        return self.words(box.left, box.top) != self.words(box.right, box.bottom)


def said(key: str, ink: str, words: Wording, *also: str) -> Meaning:
    """A meaning whose tip has the same words wherever the pointer is."""
    return Meaning(key, ink, lambda *_: words, also)


class Mark:
    """A scene item on a canvas, with the values that it shows and their meaning."""

    __slots__ = ("age", "depth", "item", "meaning", "values")

    def __init__(self, item: QGraphicsItem) -> None:
        self.item = item
        self.values: tuple[object, ...] | None = None  # None while it is hidden
        self.depth = 0.0
        self.age = 0  # the frames since it last changed
        self.meaning: Meaning | None = None

    def outline(self) -> QPainterPath:
        """The item's shape on the page."""
        own: Callable[[], QPainterPath] | None = getattr(self.item, "outline", None)
        return own() if own else self.item.mapToScene(self.item.shape())

    def touches(self, box: Box) -> bool:
        """Whether any of the item lies within a box of the page."""
        rect = box.rect()
        return self.item.sceneBoundingRect().intersects(rect) and self.outline().intersects(rect)

    def is_lit_by(self, key: str) -> bool:
        """Whether the item is highlighted along with the quantity that has this key."""
        return self.meaning is not None and self.meaning.is_lit_by(key)
