"""The entropy, cross entropy and KL divergence of one assumption, in bits or nats."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from coinbag.core.measures import excess_terms

Unit: TypeAlias = Literal["bits", "nats"]
Distribution: TypeAlias = tuple[float, ...]

NATS_PER: dict[Unit, float] = {"bits": math.log(2), "nats": 1.0}
_CANCELS = 0.01  # below this share of the entropy, a subtraction would lose digits of the excess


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
    floor, surprisals = (_surprisals(side, unit) for side in (truth, assumed))
    terms = tuple([p * cost if p else 0.0 for p, cost in zip(truth, surprisals, strict=True)])
    entropy = math.fsum([p * cost for p, cost in zip(truth, floor, strict=True) if p])
    cross_entropy = max(math.fsum(terms), entropy)
    excess = cross_entropy - entropy
    if excess < _CANCELS * entropy:
        excess = float(excess_terms(np.array(truth), np.array(assumed)).sum()) / NATS_PER[unit]
    return Cost(entropy, cross_entropy, excess, surprisals, terms)


def _surprisals(chances: Distribution, unit: Unit) -> tuple[float, ...]:
    nats = [0.0 - math.log(chance) if chance else math.inf for chance in chances]
    # A float cannot hold 1 - 1e-20, but the other outcomes say how far from 1 it is.
    *others, likeliest = sorted(chances)
    if likeliest > 0.5:
        nats[chances.index(likeliest)] = 0.0 - math.log1p(-math.fsum(others))
    return tuple([cost / NATS_PER[unit] for cost in nats])


def convert(value: float, old: Unit, new: Unit) -> float:
    """A cost in one unit, converted to another."""
    return value if old == new else value * NATS_PER[old] / NATS_PER[new]


def chance_costing(cost: float, unit: Unit) -> float:
    """The probability whose surprisal is this cost."""
    return math.exp(-max(cost, 0.0) * NATS_PER[unit])
