"""Coins drawn from the true bag, and the questions that a tree spends on them."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from coinbag.core.cost import Distribution
from coinbag.core.measures import Floats
from coinbag.core.trees import Tree

MOST_DRAWS = 100_000
_CHART_POINTS = 160


@lru_cache(maxsize=4)
def drawn_coins(truth: Distribution, seed: int, count: int, stream: int = 0) -> NDArray[np.intp]:
    """The colours of the first coins drawn, each put back. Drawing more keeps the earlier ones."""
    edges = np.cumsum(truth)
    chances = np.random.default_rng([seed, stream]).random(count)
    return np.searchsorted(edges / edges[-1], chances, "right")


def running_mean(tree: Tree, coins: NDArray[np.intp]) -> Floats:
    """The mean number of questions after each coin; infinite from one that is never found."""
    questions = np.array(tree.depths, dtype=np.float64)[coins]
    return np.cumsum(questions) / np.arange(1, coins.size + 1)


def log_spaced_points(means: Floats) -> tuple[Floats, Floats]:
    """Points of a running mean for a log axis: log10 of the count, and the finite mean there."""
    finite = int(np.isfinite(means).sum())
    if not finite:
        return np.empty(0), np.empty(0)
    counts = np.unique(np.geomspace(1, finite, _CHART_POINTS).round().astype(np.intp))
    return np.log10(counts), means[counts - 1]
