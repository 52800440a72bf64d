"""Where in the plane of the two features a model favours each class, as polygons."""

import math
from typing import NamedTuple, TypeAlias

from coinbag.core.measures import Floats
from coinbag.core.overfit.dataset import Range

# Each deeper shade begins where a class is so many times as likely as the next likeliest.
ODDS = (1.5, 5.0, 20.0)

Point: TypeAlias = tuple[float, float]


class Region(NamedTuple):
    """Where one class is at least `odds` times as likely as any other. It is always convex."""

    class_index: int
    odds: float
    corners: list[Point]


def regions_of(corner_logits: Floats, across: Range, up: Range) -> list[Region]:
    """Every region that lies within a frame, each class's from the widest to the surest.

    Logits are linear in the features, so those at the frame's corners, in the order of
    `corners_of`, say all. A region is what is left of the frame after a straight cut for each
    other class.
    """
    frame = [
        (*corner, *logits)
        for corner, logits in zip(corners_of(across, up), corner_logits.tolist(), strict=True)
    ]
    classes, regions = range(corner_logits.shape[1]), []
    for own in classes:
        polygon = frame
        for odds in ODDS:
            for other in classes:
                if other != own:
                    polygon = _cut(polygon, 2 + own, 2 + other, math.log(odds))
            if polygon:
                regions.append(Region(own, odds, [(corner[0], corner[1]) for corner in polygon]))
    return regions


def corners_of(across: Range, up: Range) -> list[Point]:
    """A frame's corners, anticlockwise from the lower left."""
    (left, right), (bottom, top) = across, up
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def _cut(
    polygon: list[tuple[float, ...]], own: int, other: int, lead: float
) -> list[tuple[float, ...]]:
    """The part of a convex polygon where one coordinate leads another by at least so much."""
    margins = [corner[own] - corner[other] - lead for corner in polygon]
    if min(margins, default=0) >= 0:
        return polygon
    kept = []
    for index, (corner, margin) in enumerate(zip(polygon, margins, strict=True)):
        before, earlier = polygon[index - 1], margins[index - 1]
        if (earlier < 0) != (margin < 0):
            share = earlier / (earlier - margin)
            kept.append(tuple([a + (b - a) * share for a, b in zip(before, corner, strict=True)]))
        if margin >= 0:
            kept.append(corner)
    return kept
