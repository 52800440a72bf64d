"""All that one assumption costs against one truth, in the unit on show."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from coinbag.core.measures import excess_terms, surprisal_terms, weighted_terms

Unit: TypeAlias = Literal["bits", "nats"]
Distribution: TypeAlias = tuple[float, ...]

NATS_PER: dict[Unit, float] = {"bits": math.log(2), "nats": 1.0}


class Cost(NamedTuple):
    """The entropy, the cross entropy, their difference, and each outcome's part."""

    entropy: float
    cross_entropy: float
    excess: float
    surprisals: tuple[float, ...]  # -log p̂
    terms: tuple[float, ...]  # -p log p̂


@lru_cache(maxsize=64)
def cost_of(truth: Distribution, assumed: Distribution, unit: Unit) -> Cost:
    """The cost of two distributions that have been checked already.

    >>> round(cost_of((0.7, 0.3), (0.4, 0.6), "bits").cross_entropy, 6)
    1.146439
    """
    p, q = both = np.array([truth, assumed], dtype=np.float64)
    nats = surprisal_terms(both)
    for row, distribution in enumerate((truth, assumed)):
        # A float cannot hold 1 - 1e-20, but the other outcomes say how far from 1 it is.
        *others, likeliest = sorted(distribution)
        if likeliest > 0.5:
            nats[row, distribution.index(likeliest)] = 0.0 - math.log1p(-math.fsum(others))
    surprisals = nats / NATS_PER[unit]
    floor, terms = weighted_terms(p, surprisals).tolist()
    entropy = math.fsum(floor)
    return Cost(
        entropy=entropy,
        cross_entropy=max(math.fsum(terms), entropy),
        excess=float(excess_terms(p, q).sum()) / NATS_PER[unit],
        surprisals=tuple(surprisals[1].tolist()),
        terms=tuple(terms),
    )


def convert(value: float, old: Unit, new: Unit) -> float:
    """The same cost in another unit."""
    return value if old == new else value * NATS_PER[old] / NATS_PER[new]


def chance_costing(cost: float, unit: Unit) -> float:
    """The probability whose surprisal is this cost."""
    return math.exp(-max(cost, 0.0) * NATS_PER[unit])
