"""A decision tree on one feature: thresholds, and the leaves between them."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from coinbag.core.measures import Floats, surprisal_terms, weighted_terms
from coinbag.core.train.dataset import Rows
from coinbag.core.trees import NO, YES, Tree

MOST_SPLITS = 3


class Leaf(NamedTuple):
    """The rows above `low`, up to and including `high`."""

    low: float
    high: float
    rows: int
    ones: int
    nats: float  # its entropy

    @property
    def assumed(self) -> float:
        """The share of its rows with y = 1. An empty leaf knows nothing."""
        return self.ones / self.rows if self.rows else 0.5


class FittedTree(NamedTuple):
    """The leaves that some thresholds make of the rows, and how well they predict."""

    leaves: tuple[Leaf, ...]  # from low to high
    nats: float  # the cross entropy: the mean entropy of the leaves
    accuracy: float


class Candidates(NamedTuple):
    """The cross entropy that one more threshold would give, for every place that it could take."""

    values: Floats  # the feature's distinct values
    nats: Floats  # the cross entropy with the threshold between two neighbours

    @property
    def best(self) -> float | None:
        """The threshold with the lowest cross entropy; None if the feature has only one value."""
        if not self.nats.size:
            return None
        place = int(self.nats.argmin())
        low, high = self.values[place : place + 2].tolist()
        # Halfway, in as few digits as still part the two.
        middles = (float(f"{(low + high) / 2:.{digits}g}") for digits in range(6, 18))
        return next((middle for middle in middles if low < middle < high), low)

    def steps(self, most: int) -> tuple[Floats, Floats]:
        """The corners of the staircase. It keeps at `most` so many stairs, and the lowest."""
        spread = np.linspace(0, len(self.nats) - 1, min(most, len(self.nats))).round().astype(int)
        kept = np.union1d(spread, self.nats.argmin()).astype(int)
        return self.values[kept[:, None] + (0, 1)].ravel(), self.nats[kept].repeat(2)


@lru_cache(maxsize=16)
def fitted_tree(rows: Rows, splits: tuple[float, ...]) -> FittedTree:
    values, counts, ones = _cumulative_counts(rows)
    edges = [-np.inf, *sorted(splits), np.inf]
    places = values.searchsorted(edges, "right")
    sizes, hits = np.diff(counts[places]), np.diff(ones[places])
    totals = _total_nats(sizes, hits)
    leaves = tuple(
        Leaf(low, high, int(size), int(hit), float(total / max(size, 1)))
        for (low, high), size, hit, total in zip(pairwise(edges), sizes, hits, totals, strict=True)
    )
    right = np.maximum(hits, sizes - hits).sum()
    return FittedTree(leaves, float(totals.sum() / rows.rows), float(right / rows.rows))


@lru_cache(maxsize=16)
def candidates(rows: Rows, others: tuple[float, ...]) -> Candidates:
    """The candidates for one more threshold, while the others stay where they are."""
    values, counts, ones = _cumulative_counts(rows)
    edges = values.searchsorted([-np.inf, *sorted(others), np.inf], "right")
    cuts = np.arange(1, len(values))
    leaf = edges.searchsorted(cuts, "right")
    low, high = edges[leaf - 1], edges[leaf]
    left, right, whole = (
        _total_nats(counts[end] - counts[start], ones[end] - ones[start])
        for start, end in ((low, cuts), (cuts, high), (low, high))
    )
    nats = fitted_tree(rows, others).nats + (left + right - whole) / rows.rows
    return Candidates(values, np.maximum(nats, 0.0))


def questions(splits: tuple[float, ...]) -> tuple[Tree, dict[str, int]]:
    """The tree that asks "at most this?" of the thresholds in turn, and the one at each fork.

    >>> questions((5, 2, 8))
    (Tree(answers=('yy', 'yn', 'ny', 'nn')), {'': 0, 'y': 1, 'n': 2})
    """
    forks: dict[str, int] = {}
    for index, split in enumerate(splits):
        place = ""
        while place in forks:
            place += YES if split <= splits[forks[place]] else NO
        forks[place] = index
    ends = {fork + answer for fork in forks for answer in (YES, NO)} - forks.keys()
    return Tree(tuple(sorted(ends, reverse=True)) or ("",)), forks


@lru_cache(maxsize=8)
def _cumulative_counts(rows: Rows) -> tuple[Floats, Floats, Floats]:
    """The distinct values, and how many rows and ones lie below each, and below infinity."""
    values, places = np.unique(rows.x, return_inverse=True)
    counts, ones = (np.bincount(places + 1, weights).cumsum() for weights in (None, rows.y))
    return values, counts.astype(np.float64), ones.astype(np.float64)


def _total_nats(sizes: Floats, ones: Floats) -> Floats:
    """The summed cost of the rows of each leaf."""
    both = np.array([ones, sizes - ones])
    total: Floats = weighted_terms(both, surprisal_terms(both / np.maximum(sizes, 1))).sum(0)
    return total
