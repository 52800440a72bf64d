"""Asking about several coins at once, which brings the questions per coin toward the entropy."""

from functools import lru_cache

import numpy as np

from coinbag.core.cost import Distribution
from coinbag.core.measures import Floats

MOST_COMBINATIONS = 4096
LARGEST_BLOCK = 12  # what two colours reach


@lru_cache(maxsize=16)
def block_costs(truth: Distribution) -> tuple[float, ...]:
    """The best tree's questions per coin for blocks of 1, 2, 3… coins.

    >>> [round(cost, 3) for cost in block_costs((0.9, 0.1))[:3]]
    [1.0, 0.645, 0.533]
    """
    coin = np.array([p for p in truth if p > 0])
    block: Floats = np.ones(1)
    costs: list[float] = []
    while block.size * coin.size <= MOST_COMBINATIONS and len(costs) < LARGEST_BLOCK:
        block = np.outer(block, coin).ravel()
        costs.append(_fewest_questions(block) / (len(costs) + 1))
    return tuple(costs)


def _fewest_questions(weights: Floats) -> float:
    """A Huffman tree's mean depth, found as the summed weights of its forks."""
    total = 0.0
    while weights.size > 1:
        weights = np.sort(weights)
        # All that weigh no more than the first pair join before that pair does, so join at once.
        light = int(weights.searchsorted(weights[0] + weights[1], "right")) // 2 * 2
        forks = weights[0:light:2] + weights[1:light:2]
        total += float(forks.sum())
        weights = np.concatenate([forks, weights[light:]])
    return total
