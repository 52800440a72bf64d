"""The S-curve p̂ = σ(w·x + b): its mean loss, the way down, and where that ends."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from coinbag.core.losses import logit, row_loss, row_slope, sigmoid
from coinbag.core.measures import Floats
from coinbag.core.scenes.slow import checkpoint
from coinbag.core.train.rows import Rows

Racer: TypeAlias = Literal["log", "squared"]

STEEPEST = 1e6  # that a slope or an intercept may be
_STAND_IN = 12.0  # how steep a curve is that stands in for a best one that does not exist
_SURE = 4.0  # the logit that it gives to the rows beside the gap, at least
_MOST_ROUNDS = 200
_BENDS = np.sinh(np.linspace(-2.1, 2.1, 37)) * 2  # logits, closer together where a curve bends


class Curve(NamedTuple):
    slope: float
    intercept: float

    def logits(self, x: Floats) -> Floats:
        """At standardised values of the feature."""
        return self.slope * x + self.intercept

    def reaching(self, chance: float) -> float:
        """The standardised value at which it gives a chance; infinity if it is level."""
        rise = math.log(chance / (1 - chance)) - self.intercept
        return rise / self.slope if self.slope else math.inf

    def rough(self) -> "Curve":
        """Rounded by less than a screen shows, so that a curve that creeps mostly holds still.

        >>> Curve(-5.99, 0.02).rough()
        Curve(slope=-6.0, intercept=0.03125)
        """
        unit = 2.0 ** (math.frexp(max(abs(self.slope), 0.1))[1] - 8)
        return Curve(round(self.slope / unit) * unit, round(self.intercept / unit) * unit)


class Best(NamedTuple):
    curve: Curve
    exists: bool  # if not, a steeper curve is always better, and this one stands in


def s_curve(rows: Rows, curve: Curve, low: float, high: float) -> tuple[Floats, Floats]:
    """Points of a curve between two values of the feature: the values, and the chances."""
    ends = rows.standard(np.array([low, high]))
    least, most = sorted(curve.logits(ends).tolist())
    bends = (_BENDS[(least < _BENDS) & (most > _BENDS)] - curve.intercept) / (curve.slope or 1)
    x = np.sort(np.concatenate((ends, bends)))
    return rows.in_own_units(x), sigmoid(curve.logits(x))


def margins_of(rows: Rows, curve: Curve) -> Floats:
    """Each group's logit toward its right answer."""
    margins: Floats = np.array(curve) @ _design(rows)[0]
    return margins


def mean_loss(loss: Racer, rows: Rows, curve: Curve) -> float:
    """In nats, for the log loss."""
    return float(row_loss(loss, 1.0, margins_of(rows, curve)) @ rows.groups.shares)


def gradient(loss: Racer, rows: Rows, curve: Curve) -> tuple[float, float]:
    """The gradient of the mean loss with respect to w and b."""
    along_w, along_b = _gradient(loss, rows, np.array(curve)).tolist()
    return along_w, along_b


def _gradient(loss: Racer, rows: Rows, weights: Floats) -> Floats:
    signed, weighted = _design(rows)
    return weighted @ row_slope(loss, 1.0, weights @ signed)


@lru_cache(maxsize=8)
def _design(rows: Rows) -> tuple[Floats, Floats]:
    """(x, 1) for each group, turned so that it counts as y = 1; and that times its share."""
    x, y, shares = rows.groups
    signed = np.array([x, np.ones_like(x)]) * (2 * y - 1)
    return signed, signed * shares


def accuracy(rows: Rows, curve: Curve) -> float:
    """The share of rows that a curve gets right. A tie is half right."""
    x, (lead, ones) = rows.groups.x, _leads(rows)
    right = ones if curve.intercept else 0.5
    if curve.slope:  # by where it crosses 0.5, so that a long path costs no pass over the rows
        middle = -curve.intercept / curve.slope
        below, above = x.searchsorted(middle), x.searchsorted(middle, "right")
        right = ones + float(lead[below] + lead[above]) / 2
    right = 1 - right if (curve.slope or curve.intercept) < 0 else right
    return round(min(max(right, 0.0), 1.0), 12)


@lru_cache(maxsize=8)
def _leads(rows: Rows) -> tuple[Floats, float]:
    """How far y = 0 leads y = 1 among the rows below each group, and the share of y = 1."""
    _, y, shares = rows.groups
    return np.concatenate(([0.0], np.cumsum(shares * (1 - 2 * y)))), float(shares @ y)


def gradient_step(weights: Floats, step: int, loss: Racer, rows: Rows, rate: float) -> Floats:
    """The weights (w, b) after one step of plain gradient descent on the mean loss of all rows."""
    return weights - rate * _gradient(loss, rows, weights)


@lru_cache(maxsize=16)
def best(loss: Racer, rows: Rows) -> Best:
    """The lowest point. Squared error may have several dips: this is the lowest that is found."""
    groups = rows.groups
    if rows.one_class:
        return Best(Curve(0.0, _STAND_IN / 2 * (2 * float(rows.y[0]) - 1)), False)
    if rows.gap:
        zero, one = (float(rows.standard(value)) for value in rows.gap)
        steep = min(max(_STAND_IN, 2 * _SURE / abs(one - zero or 1)), 1e3)
        slope = steep if groups.shares @ (groups.x * groups.y) > 0 else -steep
        return Best(Curve(slope, -slope * (zero + one) / 2), False)
    if loss == "log":
        return Best(_settled(loss, rows, Curve(0.0, float(logit(rows.y.mean())))), True)
    w, b = best("log", rows).curve
    dips = (_settled(loss, rows, Curve(w * times, b * times)) for times in (1, 4))
    curve = min(dips, key=lambda curve: mean_loss(loss, rows, curve))
    steeper = mean_loss(loss, rows, Curve(2 * curve.slope, 2 * curve.intercept))
    return Best(curve, steeper > mean_loss(loss, rows, curve) + 1e-12 or abs(curve.slope) < 1)


def _settled(loss: Racer, rows: Rows, curve: Curve) -> Curve:
    """Newton's method (Gauss's form of it for squared error), with steps halved until they help."""
    groups, (signed, weighted) = rows.groups, _design(rows)
    height = mean_loss(loss, rows, curve)
    for _ in range(_MOST_ROUNDS):
        logits = curve.logits(groups.x)
        spread = sigmoid(logits) * sigmoid(-logits)
        bend = (weighted * (spread if loss == "log" else 2 * spread**2)) @ signed.T
        stride = np.linalg.lstsq(bend, gradient(loss, rows, curve))[0]
        while np.abs(stride).max() > 1e-8 * (1 + abs(curve.slope)):
            checkpoint()
            moved = Curve(*np.clip(np.array(curve) - stride, -STEEPEST, STEEPEST).tolist())
            if (lower := mean_loss(loss, rows, moved)) < height:
                curve, height = moved, lower
                break
            stride /= 2
        else:
            break
    return curve
