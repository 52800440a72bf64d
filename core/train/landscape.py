"""A mean loss over every slope and intercept, and the pushes of the rows that shape it."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from coinbag.core.losses import row_loss, row_slope
from coinbag.core.measures import Floats
from coinbag.core.train.descent import Curve, Racer, best, margins_of
from coinbag.core.train.rows import Groups, Rows

REACH = 12.5  # of the sliders for w and b, and at least of the map
LOGIT_REACH = 12.0  # of the axis on which the rows ride
LEVELS = 13
_BIN = 0.08  # in standard deviations. However many rows there are, a few hundred bins hold them
_PUSH_BIN = 1.5  # in logits
_MOST_ZOOM = 8
# Lines of the grid crowd around 0, where the squared error's cliff is.
_ACROSS, _UP = (np.sinh(np.linspace(-2, 2, count)) / np.sinh(2) for count in (61, 45))
MARGINS = LOGIT_REACH * np.sinh(np.linspace(-2.5, 2.5, 81)) / np.sinh(2.5)


class Landscape(NamedTuple):
    highest: float
    levels: Floats  # evenly spaced, so that lines crowd where it is steep
    bands: list[list[Floats]]  # for each level, the closed outlines of the ground up to the next
    lines: list[list[Floats]]  # for each level, its contour lines; all as rows (w, b)


class BinnedPushes(NamedTuple):
    """The rows, gathered by their logit toward the right answer."""

    margins: Floats
    shares: Floats
    pushes: Floats


@lru_cache(maxsize=8)
def reach_of(rows: Rows) -> float:
    """How far the map goes each way: far enough for the best curve, within reason."""
    lowest = best("log", rows)
    needed = 1.15 * max(map(abs, lowest.curve)) / REACH if lowest.exists else 1.0
    return REACH * min(int(np.ceil(max(needed, 1.0))), _MOST_ZOOM)


def heights(loss: Racer, rows: Rows, slopes: Floats, intercept: float) -> Floats:
    """The mean loss at several slopes, from binned rows."""
    x, y, shares = _binned(rows)
    return row_loss(loss, y, slopes[:, None] * x + intercept) @ shares


def profile(loss: Racer, rows: Rows, intercept: float) -> tuple[Floats, Floats]:
    """The landscape from the side: the slopes, and the mean loss at each."""
    slopes = reach_of(rows) * _ACROSS
    return slopes, heights(loss, rows, slopes, intercept)


@lru_cache(maxsize=8)
def landscape(loss: Racer, rows: Rows) -> Landscape:
    from contourpy import contour_generator

    slopes, intercepts = reach_of(rows) * _ACROSS, reach_of(rows) * _UP
    grid = np.array([heights(loss, rows, slopes, intercept) for intercept in intercepts])
    levels = grid.min() + np.ptp(grid) * (np.arange(LEVELS) + 0.2) / LEVELS
    tracer = contour_generator(
        slopes, intercepts, grid, line_type="Separate", fill_type="OuterOffset"
    )
    bands = [
        [
            ring
            for points, starts in zip(*tracer.filled(low, high), strict=True)
            for ring in np.split(np.asarray(points), np.asarray(starts)[1:-1])
        ]
        for low, high in pairwise((*levels, np.inf))
    ]
    lines = [[np.asarray(line) for line in tracer.lines(level)] for level in levels]
    return Landscape(float(grid.max()), levels, bands, lines)


def push(loss: Racer, margins: Floats) -> Floats:
    """How steep a row's loss is, by its logit toward the right answer."""
    return np.abs(row_slope(loss, 1.0, margins))


@lru_cache(maxsize=4)
def binned_pushes(loss: Racer, rows: Rows, curve: Curve) -> BinnedPushes:
    """The rows in bins. Those beyond the axis gather at its ends."""
    margins = margins_of(rows, curve).clip(-LOGIT_REACH, LOGIT_REACH)
    bins = ((margins + LOGIT_REACH) / _PUSH_BIN).astype(int)
    middles, sizes = _gathered(bins, margins, rows.groups.shares)
    return BinnedPushes(middles, sizes, push(loss, middles))


@lru_cache(maxsize=8)
def _binned(rows: Rows) -> Groups:
    x, y, shares = rows.groups
    bins = 2 * ((x - x.min()) / _BIN).astype(int) + y.astype(int)
    middles, sizes = _gathered(bins, x, shares)
    return Groups(middles, np.unique(bins) % 2.0, sizes)


def _gathered(bins: np.ndarray, values: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """The mean value and the share of each bin that is not empty."""
    sizes, sums = np.bincount(bins, shares), np.bincount(bins, shares * values)
    filled = sizes.nonzero()
    return sums[filled] / sizes[filled], sizes[filled].astype(np.float64, copy=False)
