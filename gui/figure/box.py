"""A rectangle on the page."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRectF

Edges: TypeAlias = tuple[float, float, float, float]  # a bare Box, which is quicker to make


class Box(NamedTuple):
    """A rectangle in page units; y grows downward."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, radius: float) -> "Box":
        """The square that is centred on a point, and reaches `radius` to each side."""
        return cls(x - radius, y - radius, x + radius, y + radius)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        """The box with each edge moved inward by its amount."""
        return Box(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def grown(self, by: float) -> "Box":
        """The box with every edge moved outward."""
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, x: float, y: float) -> bool:
        """Whether a point lies in the box or on its edge."""
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def hits_any(self, others: Iterable[Edges]) -> bool:
        """Whether the box overlaps any of the others."""
        return hits(others, *self)

    def overlap(self, other: "Box") -> float:
        """The area that this box shares with another."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(width, 0) * max(height, 0)

    def rect(self) -> QRectF:
        left, top, right, bottom = self
        return QRectF(left, top, right - left, bottom - top)


def hits(boxes: Iterable[Edges], left: float, top: float, right: float, bottom: float) -> bool:
    """Whether any of the boxes overlaps the one with these edges."""
    for box in boxes:
        if left < box[2] and box[0] < right and top < box[3] and box[1] < bottom:
            return True
    return False


def covering(old: Edges, new: Edges) -> tuple[Edges, ...]:
    """Boxes that cover two: one around both if they overlap, or else the two themselves."""
    (left, top, right, bottom), (west, north, east, south) = old, new
    if left < east and west < right and top < south and north < bottom:
        return (
            (
                left if left < west else west,
                top if top < north else north,
                right if right > east else east,
                bottom if bottom > south else south,
            ),
        )
    return old, new
