"""The shape of a tied sack, and where a heap of coins lies in it."""

import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from coinbag.core.measures import Floats
from coinbag.gui.figure.box import Box

Point: TypeAlias = tuple[float, float]

_NARROWEST, _WIDEST = 0.92, 2.7  # times its height
_TALLEST = 440.0
_USUAL_WIDTH = 310.0  # a low sack sags to this width, to keep its coins legible
# Lengths from here on are in heights of the sack, from the middle of its top.
_NECK, _NECK_DEPTH = 0.1, 0.15
_TIE = 0.022
_PADDING = 0.025  # between the outline and a coin
_LARGEST_COIN = 0.19
_SHRINKING = 0.98
_TIDY_SHRINK = 0.88  # equal rows are easier to count, and worth coins this much smaller
_COUNTABLE = 16  # more coins than this are better as large as can be
_NESTED = math.sqrt(3) / 2  # the rise of a row that lies in the hollows of the one beneath


class Heap(NamedTuple):
    """The radius of a heap's coins, which touch, and their centres in reading order."""

    radius: float
    centres: tuple[Point, ...]


class Sack:
    """The largest sack that a room holds. It sags in a low room, but never stretches."""

    def __init__(self, room: Box) -> None:
        self._height = max(min(room.height, room.width / _NARROWEST, _TALLEST), 1)
        widest = min(_USUAL_WIDTH / self._height, _WIDEST)
        self._shape = round(max(min(room.width / self._height, widest), _NARROWEST), 2)
        self._x, self._top = room.centre[0], room.centre[1] - self._height / 2

    @property
    def outline(self) -> list[Point]:
        """The corners of the sack's outline on the page."""
        return [self._placed(u, v) for u, v in _outline(self._shape).tolist()]

    @property
    def tie(self) -> Box:
        """The box of the string around the sack's neck."""
        reach = _neck(self._shape) + 2 * _TIE
        return Box(
            *self._placed(-reach, _NECK_DEPTH - _TIE), *self._placed(reach, _NECK_DEPTH + _TIE)
        )

    def heap(self, coins: int) -> Heap:
        """A heap of so many coins, each as large as the sack allows."""
        radius, centres = _heap(self._shape, coins)
        return Heap(radius * self._height, tuple(self._placed(*centre) for centre in centres))

    def _placed(self, u: float, v: float) -> Point:
        return self._x + u * self._height, self._top + v * self._height


def _neck(shape: float) -> float:
    return _NECK * math.sqrt(shape)


@lru_cache(maxsize=16)
def _outline(shape: float) -> Floats:
    half, neck = shape / 2, _neck(shape)
    sag = min(shape - _NARROWEST, 1)  # squarer shoulders, the wider it is
    right = [
        (0, -0.02),
        (0.8 * neck, 0.05),
        (2.2 * neck, -0.03),
        (1.3 * neck, _NECK_DEPTH - 0.04),
        (0.8 * neck, _NECK_DEPTH),
        (1.4 * neck, _NECK_DEPTH + 0.035),
        ((0.78 + 0.06 * sag) * half, 0.33 - 0.12 * sag),
        (1.03 * half, 0.7),
        (0.95 * half, 1),
        (0.45 * half, 1),
        (0, 1),
    ]
    points = np.array([*right, *((-u, v) for u, v in right[-2:0:-1])])
    for _ in range(4):  # cutting every corner a few times makes a smooth curve
        after = np.roll(points, -1, axis=0)
        points = np.stack([3 * points + after, points + 3 * after], axis=1).reshape(-1, 2) / 4
    return points


@lru_cache(maxsize=64)
def _heap(shape: float, coins: int) -> Heap:
    outline = _outline(shape)
    depths = np.linspace(_NECK_DEPTH, 1, 100)
    side = outline[(outline[:, 0] > 0) & (outline[:, 1] > _NECK_DEPTH) & (outline[:, 1] < 1)]
    wall = np.stack([np.interp(depths, side[:, 1], side[:, 0]), depths])
    radius = min(_LARGEST_COIN, math.sqrt(shape / coins) / 2)
    while not (centres := _stacked(wall, coins, radius, coins)):
        radius *= _SHRINKING
    rows, smaller = len({v for _, v in centres}), radius
    while (
        rows > 1 and coins <= _COUNTABLE and coins % rows == 0 and smaller > _TIDY_SHRINK * radius
    ):
        tidy = _stacked(wall, coins, smaller, coins // rows)
        if len({v for _, v in tidy}) == rows:
            return Heap(smaller, tidy)
        smaller *= _SHRINKING
    return Heap(radius, centres)


def _stacked(wall: Floats, coins: int, radius: float, longest_row: int) -> tuple[Point, ...]:
    """Centred rows from the bottom up, or nothing if the coins don't go in."""
    centres: list[Point] = []
    v, beneath = 1 - _PADDING - radius, 0
    while left := coins - len(centres):
        count = min(left, longest_row, _places(wall, v, radius))
        # A row nests in the one beneath if one is odd and the other even, and else stands on it.
        if beneath and (count - beneath) % 2 == 0:
            v -= 2 * radius * (1 - _NESTED)
            count = min(count, _places(wall, v, radius))
        if count < 1:
            return ()
        centres[:0] = [((2 * place + 1 - count) * radius, v) for place in range(count)]
        v, beneath = v - 2 * radius * _NESTED, count
    return tuple(centres)


def _places(wall: Floats, v: float, radius: float) -> int:
    """How many coins lie side by side at a depth."""
    if v - radius < _NECK_DEPTH + _TIE + _PADDING:
        return 0
    us, vs = wall[:, abs(wall[1] - v) < radius + _PADDING]
    reach = float((us - np.sqrt((radius + _PADDING) ** 2 - (vs - v) ** 2)).min())
    return math.floor(reach / radius) + 1
