"""The S-curve p̂ = σ(w·x + b): its mean loss, its gradient, and its best weights."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from coinbag.core.losses import logit, row_loss, row_slope, sigmoid
from coinbag.core.measures import Floats
from coinbag.core.scenes.slow import checkpoint
from coinbag.core.train.dataset import Rows

TrainingLoss: TypeAlias = Literal["log", "squared"]

LARGEST_WEIGHT = 1e6  # of a start's slope and intercept
# Separable classes have no best curve. The one that is shown instead has at least this slope,
# and gives the rows beside the gap at least this margin.
_STAND_IN_SLOPE, _STAND_IN_MARGIN = 12.0, 4.0
_MOST_NEWTON_STEPS = 200
_SMALLEST_GAIN = 1e-16  # in nats; rounding hides less
_SAMPLED_LOGITS = np.sinh(np.linspace(-2.1, 2.1, 37)) * 2  # closest where a curve bends


class Curve(NamedTuple):
    """The weights w and b of an S-curve."""

    slope: float
    intercept: float

    def logits(self, x: Floats) -> Floats:
        """The curve's logits at these standardised values of the feature."""
        return self.slope * x + self.intercept

    def reaching(self, chance: float) -> float:
        """The standardised value at which p̂ is this chance; infinite if the curve is level."""
        rise = math.log(chance / (1 - chance)) - self.intercept
        return rise / self.slope if self.slope else math.inf

    def rough(self) -> "Curve":
        """The curve rounded by less than a screen shows, so a creeping one is seldom repainted.

        >>> Curve(-5.99, 0.02).rough()
        Curve(slope=-6.0, intercept=0.03125)
        """
        unit = 2.0 ** (math.frexp(max(abs(self.slope), 0.1))[1] - 8)
        return Curve(round(self.slope / unit) * unit, round(self.intercept / unit) * unit)


class Best(NamedTuple):
    """The curve with the lowest mean loss."""

    curve: Curve
    exists: bool  # if not, a steeper curve is always better, and this one stands in


def curve_points(rows: Rows, curve: Curve, low: float, high: float) -> tuple[Floats, Floats]:
    """Points of a curve between two values of the feature: the values, and the chances."""
    ends = rows.standardised(np.array([low, high]))
    least, most = sorted(curve.logits(ends).tolist())
    bends = (
        _SAMPLED_LOGITS[(least < _SAMPLED_LOGITS) & (most > _SAMPLED_LOGITS)] - curve.intercept
    ) / (curve.slope or 1)
    x = np.sort(np.concatenate((ends, bends)))
    return rows.in_own_units(x), sigmoid(curve.logits(x))


def margins_of(rows: Rows, curve: Curve) -> Floats:
    """Each group's margin: its logit, signed so that above 0 is right and below 0 wrong."""
    margins: Floats = np.array(curve) @ _design(rows)[0]
    return margins


def mean_loss(loss: TrainingLoss, rows: Rows, curve: Curve) -> float:
    """A curve's mean loss over the rows. The log loss is in nats."""
    return float(row_loss(loss, 1.0, margins_of(rows, curve)) @ rows.groups.shares)


def gradient(loss: TrainingLoss, rows: Rows, curve: Curve) -> tuple[float, float]:
    """The gradient of the mean loss with respect to w and b."""
    along_w, along_b = _gradient(loss, rows, np.array(curve)).tolist()
    return along_w, along_b


def _gradient(loss: TrainingLoss, rows: Rows, weights: Floats) -> Floats:
    signed, weighted = _design(rows)
    return weighted @ row_slope(loss, 1.0, weights @ signed)


@lru_cache(maxsize=8)
def _design(rows: Rows) -> tuple[Floats, Floats]:
    """The design matrix, (x, 1) for each group and negated where y = 0; and it times the shares."""
    x, y, shares = rows.groups
    signed = np.array([x, np.ones_like(x)]) * (2 * y - 1)
    return signed, signed * shares


def accuracy(rows: Rows, curve: Curve) -> float:
    """The share of rows that a curve gets right. A tie is half right."""
    x, (lead, ones) = rows.groups.x, _cumulative_leads(rows)
    right = ones if curve.intercept else 0.5
    if curve.slope:  # by where it crosses 0.5, so that a long path costs no pass over the rows
        middle = -curve.intercept / curve.slope
        below, above = x.searchsorted(middle), x.searchsorted(middle, "right")
        right = ones + float(lead[below] + lead[above]) / 2
    right = 1 - right if (curve.slope or curve.intercept) < 0 else right
    return round(min(max(right, 0.0), 1.0), 12)


@lru_cache(maxsize=8)
def _cumulative_leads(rows: Rows) -> tuple[Floats, float]:
    """How far y = 0 leads y = 1 among the rows below each group, and the share of y = 1."""
    _, y, shares = rows.groups
    return np.concatenate(([0.0], np.cumsum(shares * (1 - 2 * y)))), float(shares @ y)


def gradient_step(
    weights: Floats, step: int, loss: TrainingLoss, rows: Rows, rate: float
) -> Floats:
    """The weights (w, b) after one step of plain gradient descent on the mean loss of all rows."""
    return weights - rate * _gradient(loss, rows, weights)


@lru_cache(maxsize=16)
def best(loss: TrainingLoss, rows: Rows) -> Best:
    """The best curve. Squared error may have several local minima: this is the lowest found."""
    groups = rows.groups
    if rows.one_class:
        return Best(Curve(0.0, _STAND_IN_SLOPE / 2 * (2 * float(rows.y[0]) - 1)), False)
    if rows.gap:
        zero, one = (float(rows.standardised(value)) for value in rows.gap)
        steep = min(
            max(_STAND_IN_SLOPE, 2 * _STAND_IN_MARGIN / abs(one - zero or 1)), LARGEST_WEIGHT
        )
        slope = steep if groups.shares @ (groups.x * groups.y) > 0 else -steep
        return Best(Curve(slope, -slope * (zero + one) / 2), False)
    if loss == "log":
        return Best(_minimised(loss, rows, Curve(0.0, float(logit(rows.y.mean())))), True)
    w, b = best("log", rows).curve
    minima = (_minimised(loss, rows, Curve(w * times, b * times)) for times in (1, 4))
    curve = min(minima, key=lambda curve: mean_loss(loss, rows, curve))
    steeper = mean_loss(loss, rows, Curve(2 * curve.slope, 2 * curve.intercept))
    return Best(curve, steeper > mean_loss(loss, rows, curve) + 1e-12 or abs(curve.slope) < 1)


def _minimised(loss: TrainingLoss, rows: Rows, curve: Curve) -> Curve:
    """The minimum that Newton's method reaches from a curve, with steps halved until they help."""
    height = mean_loss(loss, rows, curve)
    for _ in range(_MOST_NEWTON_STEPS):
        step, gain = _newton_step(loss, rows, curve)
        while gain > _SMALLEST_GAIN:
            checkpoint()
            moved = Curve(*(np.array(curve) - step).tolist())
            if (lower := mean_loss(loss, rows, moved)) < height:
                curve, height = moved, lower
                break
            step, gain = step / 2, gain / 2
        else:
            break
    return curve


def _newton_step(loss: TrainingLoss, rows: Rows, curve: Curve) -> tuple[Floats, float]:
    """The step (Gauss–Newton's, for squared error), and how much it should lower the loss.

    The feature is centred on the rows that the curve is unsure of. That makes the Hessian
    diagonal, and keeps its precision when an outlier has squeezed those rows together.
    """
    x, y, shares = rows.groups
    logits = curve.logits(x)
    variance = sigmoid(logits) * sigmoid(-logits)
    curvatures = shares * (variance if loss == "log" else 2 * variance**2)
    centre = curvatures @ x / (curvatures.sum() or 1.0)
    design = np.array([x - centre, np.ones_like(x)])
    slopes, hessian = design @ (shares * row_slope(loss, y, logits)), design**2 @ curvatures
    step = np.divide(slopes, hessian, out=np.zeros(2), where=hessian > _SMALLEST_GAIN**4)
    return np.array([step[0], step[1] - step[0] * centre]), float(step @ slopes)
