"""Draws groups of rows as discs, whose areas show how many rows each holds."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import Text
from coinbag.gui.theme import GAP, LINE, MARKER
from coinbag.gui.views.predictions.clicks import pick

LARGEST = 14.0  # the radius that the room around a plot allows
CLEARANCE = 7.0  # under the base line, where the rows that cost nothing lie
MARGIN = 0.025  # of the range, between a disc at 0 or 1 and the words of the vertical axis


class GroupDisc(NamedTuple):
    """One group of rows on a plot."""

    group: Group
    x: float  # in data coordinates
    y: float
    radius: float  # in page units
    words: Callable[[], Text]  # its tip


def full_radius(wanted: float, shares: Iterable[float]) -> float:
    """The radius of a disc that held every row: as wanted, unless the largest would not fit."""
    return min(wanted, LARGEST / math.sqrt(max(shares)))


def meaning_of(
    plot: Plot[PredictionsScene], discs: Sequence[GroupDisc], key: str, ink: str, *also: str
) -> Meaning:
    """The meaning of one scatter item with many discs. It speaks of the one nearest the pointer."""

    def centre(disc: GroupDisc) -> tuple[float, float]:
        return plot.x(disc.x), plot.y(disc.y)

    def nearest(*point: float) -> GroupDisc:
        return min(discs, key=lambda disc: math.dist(centre(disc), point))

    return Meaning(
        key, ink, lambda *at: nearest(*at).words(), also, lambda *at: centre(nearest(*at))
    )


def scatter(
    plot: Plot[PredictionsScene], discs: Sequence[GroupDisc], fill: str, outline: str, width: float
) -> None:
    """Draw discs as one item, and keep labels off them."""
    _, xs, ys, radii, _ = zip(*discs, strict=True)
    plot.scatter(plot.live, xs, ys, radii, fill, outline, width)
    for disc in discs:
        plot.live.reserve(Box.around(plot.x(disc.x), plot.y(disc.y), disc.radius))


def make_pickable(
    plot: Plot[PredictionsScene], scene: PredictionsScene, discs: Iterable[GroupDisc]
) -> None:
    """Let a click on a disc list its rows, and ring the disc whose rows are listed."""
    picked = scene.picked
    for disc in discs:
        x, y, ring = plot.x(disc.x), plot.y(disc.y), disc.radius + GAP - LINE
        plot.live.grip(pick(scene, disc.group, Box.around(x, y, max(disc.radius, MARKER - 2))))
        if disc.group == picked:
            plot.scatter(plot.live, disc.x, disc.y, ring, None, "ink")
            plot.live.reserve(Box.around(x, y, ring))
