"""What labels must keep clear of, and the search for a place that is clear."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from coinbag.core.measures import Floats
from coinbag.gui.figure.box import Box, Edges, hits
from coinbag.gui.theme import GAP

Spot: TypeAlias = tuple[float, float, str]
"""A point, and the side of it on which a label lies: "n", "se" and so on, or "c" for on top."""

SIDES = {  # how much of a label lies to the left of its spot, and how much above
    north + west or "c": (across, down)
    for north, down in (("n", 1.0), ("", 0.5), ("s", 0.0))
    for west, across in (("w", 1.0), ("", 0.5), ("e", 0.0))
}
_SAMPLE_SPACING = 6.0  # along a curve; no label fits between two samples
_GRID = np.meshgrid(np.linspace(0, 1, 17), np.linspace(0, 1, 11))


def beside(x: float, y: float, sides: str, gap: float = GAP) -> list[Spot]:
    """Spots a gap away from a point, in order of preference: `beside(x, y, "ne se")`."""
    return [(x + gap * east, y + gap * south, side) for east, south, side in _directions(sides)]


def nearest_spots(x: float, y: float, within: Box) -> Iterator[Spot]:
    """Spots all over a box, from a point outward, for a label that may lie anywhere near it."""
    yield x, y, "c"
    xs = within.left + _GRID[0].ravel() * within.width
    ys = within.top + _GRID[1].ravel() * within.height
    order = np.hypot(xs - x, ys - y).argsort()
    for across, down in zip(xs[order].tolist(), ys[order].tolist(), strict=True):
        yield across, down, "c"


@cache
def _directions(sides: str) -> list[Spot]:
    return [(1 - 2 * SIDES[side][0], 1 - 2 * SIDES[side][1], side) for side in sides.split()]


class Polyline:
    """A curve's points on the page."""

    def __init__(self, xs: Floats, ys: Floats) -> None:
        self.xs, self.ys = xs, ys

    def crosses(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether the curve passes through the box with these edges."""
        xs, ys = self._samples
        for y in ys[bisect(xs, left) : bisect(xs, right)]:  # noqa: SIM110 - any() is slower
            if top < y < bottom:
                return True
        return False

    @cached_property
    def _samples(self) -> tuple[list[float], list[float]]:
        """Points evenly spaced along the curve, sorted from left to right."""
        line, along = self.xs + 1j * self.ys, np.zeros(len(self.xs))
        abs(line[1:] - line[:-1]).cumsum(out=along[1:])
        stops = np.arange(0, along[-1] + _SAMPLE_SPACING, _SAMPLE_SPACING)
        samples = np.sort(np.interp(stops, along, line))
        return samples.real.tolist(), samples.imag.tolist()


class Placement(NamedTuple):
    box: Box
    clear: bool  # False where the label lies across a line or a curve


class Obstacles:
    """All that has been drawn on a canvas so far, as far as labels need to know."""

    def __init__(self, beneath: "Obstacles | None" = None) -> None:
        self.boxes: list[Edges] = list(beneath.boxes) if beneath else []  # never written across
        self.lines: list[Edges] = list(beneath.lines) if beneath else []  # upright or level
        self.curves: list[Polyline] = list(beneath.curves) if beneath else []

    def add_line(self, x0: float, y0: float, x1: float, y1: float) -> None:
        """Keep labels off a straight line, if it is upright or level."""
        if x0 == x1 or y0 == y1:
            self.lines.append((x0, y0, x1, y1) if x0 + y0 < x1 + y1 else (x1, y1, x0, y0))

    def place(
        self, width: float, height: float, spots: Iterable[Spot], within: Box, *, minor: bool
    ) -> Placement | None:
        """The first spot at which a box of this size is clear, once it has slid into `within`.

        Failing that, and unless the label is `minor`, it is the first that lies across a straight
        line alone, or else across a curve.
        """
        least_x, least_y = within.left, within.top
        last_x, last_y = within.right - width, within.bottom - height
        if last_x < least_x - 1e-6 or last_y < least_y - 1e-6:
            return None
        fallback, veils_curve = None, False
        for x, y, side in spots:  # the hottest loop of a frame, and so without min and max
            across, down = SIDES[side]
            left, top = x - across * width, y - down * height
            left = last_x if left > last_x else least_x if left < least_x else left
            top = last_y if top > last_y else least_y if top < least_y else top
            right, bottom = left + width, top + height
            if hits(self.boxes, left, top, right, bottom):
                continue
            on_line = hits(self.lines, left - 2, top + 2, right + 2, bottom - 2)
            if on_line and minor:
                continue
            on_curve = False
            for curve in self.curves:
                on_curve = on_curve or curve.crosses(left - 4, top, right + 4, bottom)
            if not (on_line or on_curve):
                return Placement(Box(left, top, right, bottom), clear=True)
            if not minor and (fallback is None or veils_curve > on_curve):
                fallback, veils_curve = Placement(Box(left, top, right, bottom), False), on_curve
        return fallback
