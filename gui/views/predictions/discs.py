"""Plots whose rows are discs, which may lie on the very edge of the range."""

import math
from collections.abc import Iterable

from coinbag.core.predictions.spread import RowGroup

LARGEST = 14.0  # the radius that the room around a plot allows
CLEARANCE = 7.0  # under the base line, where the rows that cost nothing lie
MARGIN = 0.025  # of the range, between a disc at 0 or 1 and the words of the vertical axis


def full_radius(wanted: float, groups: Iterable[RowGroup]) -> float:
    """The radius of a disc that held every row: as wanted, unless the largest would not fit."""
    return min(wanted, LARGEST / math.sqrt(max(group.share for group in groups)))
