"""The stages from one row's logits to its loss and gradient, with every number on the way."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from coinbag.core.cost import NATS_PER, Distribution, Unit
from coinbag.core.logits import smoothed, softmax, surprisals
from coinbag.core.measures import Floats, entropy, excess_terms

# The largest z/T whose exponential is still easy to read: from 0.05 to about 1,100.
_READABLE = (-3.0, 7.0)
_CANCELS = 0.01  # below this share of the entropy, a subtraction would lose digits of the KL
_CURVE_POINTS = 60
_ROUNDING = 1e-15  # a gap that is this small a part of its probability is none


class Stages(NamedTuple):
    """Each tuple has a value for each class. Costs are in nats."""

    subtracted: float  # from every logit before exponentiating: the largest, or else 0
    exponents: tuple[float, ...]  # (z - subtracted) / T
    exponentials: tuple[float, ...]
    total: float  # of the exponentials
    assumed: Distribution  # p̂, the softmax
    target: Distribution  # p, the truth after label smoothing
    surprisals: tuple[float, ...]  # -ln p̂
    gradient: tuple[float, ...]  # of the loss along each logit: (p̂ - p) / T
    loss: float
    entropy: float  # of the target, and so the lowest possible loss
    kl_divergence: float


@lru_cache(maxsize=64)
def stages_of(
    logits: tuple[float, ...], truth: Distribution, smoothing: float, temperature: float
) -> Stages:
    """What a framework's cross-entropy loss does with these logits, which have been checked.

    >>> stages = stages_of((1.0, 2.0, -0.5), (1.0, 0.0, 0.0), 0.0, 1.0)
    >>> round(stages.total, 2), round(stages.loss, 3)
    (10.71, 1.372)
    """
    z, target = np.array(logits), smoothed(np.array(truth), smoothing)
    subtracted = 0.0 if _READABLE[0] <= max(logits) / temperature <= _READABLE[1] else max(logits)
    exponents = (z - subtracted) / temperature
    exponentials, assumed = np.exp(exponents), softmax(z, temperature)
    costs, floor = surprisals(z, temperature), float(entropy(target))
    loss = max(float(target @ costs), floor)
    excess = loss - floor
    gaps = np.where(target == 1, np.expm1(-costs), assumed - target)  # p̂ may round to 1
    gaps[(np.abs(gaps) < _ROUNDING * target) & (target < 1)] = 0.0
    if excess < _CANCELS * floor and assumed.all():
        excess = float(excess_terms(target, assumed).sum()) if gaps.any() else 0.0
    return Stages(
        subtracted,
        tuple(exponents.tolist()),
        tuple(exponentials.tolist()),
        math.fsum(exponentials),
        tuple(assumed.tolist()),
        tuple(target.tolist()),
        tuple(costs.tolist()),
        tuple((gaps / temperature + 0.0).tolist()),
        loss,
        floor,
        excess,
    )


def step_downhill(
    logits: Floats, step: int, truth: Distribution, smoothing: float, temperature: float
) -> Floats:
    """The logits after one more step of gradient descent.

    The learning rate is 1, or T² at a temperature below 1, where a rate of 1 would overshoot. So
    every step lowers the loss.

    >>> step_downhill(np.array([1, 2, -0.5]), 0, (1.0, 0.0, 0.0), 0.0, 1.0).round(2).tolist()
    [1.75, 1.31, -0.56]
    """
    gradient = (softmax(logits, temperature) - smoothed(np.array(truth), smoothing)) / temperature
    return logits - min(1.0, temperature**2) * gradient


def cost_curve(unit: Unit, top: float) -> tuple[Floats, Floats]:
    """Points of the curve -log p̂ against p̂, from the cost `top` down to 0."""
    costs = top * np.linspace(1, 0, _CURVE_POINTS) ** 2
    return np.exp(-costs * NATS_PER[unit]), costs
