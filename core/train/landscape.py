"""The loss landscape over the slope and the intercept, and each row's push on it.

A row's *margin* is its logit, signed so that above 0 is right. Its *push* is the size of its
loss's gradient with respect to that logit.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from coinbag.core.losses import row_loss, row_slope
from coinbag.core.measures import Floats
from coinbag.core.train.dataset import Groups, Rows
from coinbag.core.train.s_curve import Curve, TrainingLoss, best, margins_of

WEIGHT_LIMIT = 12.5  # of the sliders for w and b, and at least of the map
MARGIN_LIMIT = 12.0  # of the push panel's axis
LEVELS = 13
_BIN = 0.08  # in standard deviations. However many rows there are, a few hundred bins hold them
_PUSH_BIN = 1.5  # in logits
_MOST_ZOOM = 8
# Lines of the grid crowd around 0, where the squared error's cliff is.
_ACROSS, _UP = (np.sinh(np.linspace(-2, 2, count)) / np.sinh(2) for count in (61, 45))
MARGINS = MARGIN_LIMIT * np.sinh(np.linspace(-2.5, 2.5, 81)) / np.sinh(2.5)


class Landscape(NamedTuple):
    """A contour map of a mean loss."""

    levels: Floats  # evenly spaced, so that lines crowd where it is steep
    bands: list[list[Floats]]  # for each level, the closed outlines of the ground up to the next
    lines: list[list[Floats]]  # for each level, its contour lines; all as rows (w, b)


class BinnedPushes(NamedTuple):
    """The rows in bins by their margin: each bin's mean margin, share of the rows, and push."""

    margins: Floats
    shares: Floats
    pushes: Floats


@lru_cache(maxsize=8)
def weight_limit(rows: Rows) -> float:
    """How far the map goes each way: far enough for the best curve, within reason."""
    lowest = best("log", rows)
    needed = 1.15 * max(map(abs, lowest.curve)) / WEIGHT_LIMIT if lowest.exists else 1.0
    return WEIGHT_LIMIT * min(int(np.ceil(max(needed, 1.0))), _MOST_ZOOM)


def _mean_losses(loss: TrainingLoss, rows: Rows, slopes: Floats, intercept: float) -> Floats:
    """The mean loss at several slopes, from binned rows."""
    x, y, shares = _binned(rows)
    return row_loss(loss, y, slopes[:, None] * x + intercept) @ shares


def highest_log_loss(rows: Rows) -> float:
    """The highest mean log loss on the map. The loss is convex, so that lies in a corner."""
    ends = weight_limit(rows) * np.array([-1.0, 1.0])
    return max(float(_mean_losses("log", rows, ends, intercept).max()) for intercept in ends)


@lru_cache(maxsize=4)
def profile(
    loss: TrainingLoss, rows: Rows, intercept: float, limit: float
) -> tuple[Floats, Floats]:
    """The landscape cut along w at one intercept: the slopes, and the mean loss at each."""
    slopes = limit * _ACROSS
    return slopes, _mean_losses(loss, rows, slopes, intercept)


@lru_cache(maxsize=8)
def landscape(loss: TrainingLoss, rows: Rows) -> Landscape:
    from contourpy import contour_generator

    slopes, intercepts = weight_limit(rows) * _ACROSS, weight_limit(rows) * _UP
    grid = np.array([_mean_losses(loss, rows, slopes, intercept) for intercept in intercepts])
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
    return Landscape(levels, bands, lines)


def push(loss: TrainingLoss, margins: Floats) -> Floats:
    """The size of a row's gradient with respect to its logit, at these margins."""
    return np.abs(row_slope(loss, 1.0, margins))


@lru_cache(maxsize=4)
def binned_pushes(loss: TrainingLoss, rows: Rows, curve: Curve) -> BinnedPushes:
    """The rows' pushes under a curve. Rows beyond the axis gather at its ends."""
    margins = margins_of(rows, curve).clip(-MARGIN_LIMIT, MARGIN_LIMIT)
    bins = ((margins + MARGIN_LIMIT) / _PUSH_BIN).astype(int)
    middles, sizes = _bin_means(bins, margins, rows.groups.shares)
    return BinnedPushes(middles, sizes, push(loss, middles))


@lru_cache(maxsize=8)
def _binned(rows: Rows) -> Groups:
    x, y, shares = rows.groups
    bins = 2 * ((x - x.min()) / _BIN).astype(int) + y.astype(int)
    middles, sizes = _bin_means(bins, x, shares)
    return Groups(middles, np.unique(bins) % 2.0, sizes)


def _bin_means(bins: np.ndarray, values: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """The mean value and the share of each bin that is not empty."""
    sizes, sums = np.bincount(bins, shares), np.bincount(bins, shares * values)
    filled = sizes.nonzero()
    return sums[filled] / sizes[filled], sizes[filled].astype(np.float64, copy=False)
