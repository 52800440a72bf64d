"""A loss averaged over two outcomes: its value, its curve and where it is lowest."""

from functools import cache, lru_cache
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coinbag.core.cost import NATS_PER, Unit
from coinbag.core.losses import IN_NATS, Loss, logit, row_loss, row_slope, sigmoid
from coinbag.core.measures import Floats, surprisal_terms, weighted_terms
from coinbag.core.numbers import complement
from coinbag.core.scenes.base import between
from coinbag.core.stepping import snapped

Axis: TypeAlias = Literal["probability", "logit"]

LOGIT_REACH = 6.0  # of the logit axis, to either side
# Points are spaced evenly in logit, which puts them where the curves bend. Far out, a curve over
# the probability is an upright line that needs few.
_LOGITS = np.concatenate(([-1e9, -30, -12], np.linspace(-8, 8, 129), [12, 30, 1e9]))
_JUMP = np.array([-1e9, -1e-9, 1e-9, 1e9])  # all the corners of the 0–1 loss
_LABELS = np.array([[1.0], [0.0]])


def place_of(chance: float, axis: Axis) -> float:
    """Where a probability lies on an axis; at its end if it lies beyond."""
    return chance if axis == "probability" else float(logit(chance).clip(-LOGIT_REACH, LOGIT_REACH))


def chance_at(place: float, axis: Axis) -> float:
    """The probability at the round place nearest to this one, for a drag to land on."""
    if axis == "probability":
        return snapped(place)
    return float(sigmoid(round(min(max(place, -LOGIT_REACH), LOGIT_REACH), 1)))


def average_loss(loss: Loss, truth: float, z: ArrayLike, unit: Unit) -> Floats:
    """The average loss at each logit z, when y = 1 has this true chance."""
    terms = weighted_terms(_chances(truth), row_loss(loss, _LABELS, z))
    mean: Floats = terms.sum(0) / (NATS_PER[unit] if loss in IN_NATS else 1)
    return mean


@lru_cache(maxsize=32)
def average_curve(
    truth: float, unit: Unit, top: float, loss: Loss = "log", axis: Axis = "probability"
) -> tuple[Floats, Floats]:
    """The average loss against p̂ or its logit, as far as it lies under `top`.

    For a truth of 1 this is the loss if y = 1, such as -log p̂, and for 0 the loss if y = 0.
    """
    xs, if_1, if_0 = _outcome_curves(loss, unit, axis)
    return cut_at(xs, truth * if_1 + (1 - truth) * if_0, top)


@lru_cache(maxsize=8)
def points_on(
    places: tuple[float, ...], truth: float, unit: Unit, top: float, loss: Loss, axis: Axis
) -> list[tuple[float, float, bool]]:
    """Each place that an `average_curve` reaches, its height there, and whether it is rising."""
    xs, ys = average_curve(truth, unit, top, loss, axis)
    reached = [place for place in places if len(xs) and xs[0] < place < xs[-1]]
    if not reached:
        return []
    after = xs.searchsorted(reached)
    heights, rises = np.interp(reached, xs, ys).tolist(), (ys[after] > ys[after - 1]).tolist()
    return list(zip(reached, heights, rises, strict=True))


@lru_cache(maxsize=8)
def lowest_between(loss: Loss, truth: float) -> tuple[float, float]:
    """The interval of p̂ on which the average loss is lowest; its ends agree for one point.

    >>> [round(lowest_between(loss, 0.8)[0], 6) for loss in ("squared", "absolute", "focal")]
    [0.8, 1.0, 0.626615]
    >>> lowest_between("zero-one", 0.8)
    (0.5, 1.0)
    """
    if loss in ("absolute", "zero-one"):
        tie = 0.5 if loss == "zero-one" else float(truth > 0.5)
        return (0.0, 1.0) if truth == 0.5 else (tie, 1.0) if truth > 0.5 else (0.0, tie)
    if loss != "focal" or truth in (0, 0.5, 1):
        return truth, truth
    low, high = sorted((0.0, float(logit(truth))))  # it lies between 0.5 and the truth
    for _ in range(4):
        zs = np.linspace(low, high, 257)
        slopes = (_chances(truth) * row_slope(loss, _LABELS, zs)).sum(0)
        past = int(slopes[1:-1].searchsorted(0)) + 1
        low, high = zs[past - 1], zs[past]
    best = float(sigmoid(low))
    return best, best


@cache
def entropy_arch(unit: Unit) -> tuple[Floats, Floats]:
    """The points of the entropy's curve against p."""
    both = sigmoid([_LOGITS, -_LOGITS])
    return both[0], weighted_terms(both, surprisal_terms(both)).sum(0) / NATS_PER[unit]


def cut_at(xs: Floats, ys: Floats, top: float) -> tuple[Floats, Floats]:
    """The part of a curve with one dip that lies under `top`, ending exactly on it."""
    under = np.flatnonzero(ys <= top)
    if not len(under):
        return xs[:0], ys[:0]
    kept = slice(max(under[0] - 1, 0), under[-1] + 2)
    xs, ys = xs[kept].copy(), ys[kept].copy()
    for end, inner in ((0, 1), (-1, -2)):
        if ys[end] > top:
            xs[end] = between(xs[inner], xs[end], (top - ys[inner]) / (ys[end] - ys[inner]))
            ys[end] = top
    return xs, ys


@cache
def _outcome_curves(loss: Loss, unit: Unit, axis: Axis) -> tuple[Floats, Floats, Floats]:
    zs = _JUMP if loss == "zero-one" else _LOGITS
    if axis == "logit":
        zs = np.unique(zs.clip(-LOGIT_REACH, LOGIT_REACH).round(9))
    xs = zs if axis == "logit" else sigmoid(zs)
    return xs, average_loss(loss, 1, zs, unit), average_loss(loss, 0, zs, unit)


def _chances(truth: float) -> Floats:
    return np.array([[truth], [complement(truth)]])
