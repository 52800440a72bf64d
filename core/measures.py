"""Surprisal, entropy, cross entropy and KL divergence, right at every edge."""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coinbag.core.errors import InputError

Floats: TypeAlias = NDArray[np.float64]
Result: TypeAlias = np.float64 | Floats

_LEAST_SLACK = 1e-12  # what a chain of double-precision operations, such as a softmax, may lose
_MOST_SLACK = 0.01
# Within this relative gap between p and q, a KL term cancels badly and its series takes over.
_SERIES_GAP = 0.05
_SERIES = np.array([(-1) ** k / (k * (k - 1)) for k in range(2, 14)])
_SERIES_POWERS = np.arange(2, 14)


def surprisal(q: ArrayLike, *, base: float = math.e) -> Result:
    """What an outcome costs when its assumed probability was q: -log q, elementwise.

    A coin of a colour that fills an eighth of the bag deserves three questions:

    >>> surprisal([1, 1 / 8, 0], base=2).tolist()
    [0.0, 3.0, inf]
    """
    return _result(surprisal_terms(as_probabilities(q, "q")), base)


def entropy(p: ArrayLike, *, base: float = math.e, axis: int = -1) -> Result:
    """The mean cost when the truth is known: H(p) = -Σ p log p.

    The best strategy finds a coin from this bag in 1.75 questions on average:

    >>> float(entropy([1 / 2, 1 / 4, 1 / 8, 1 / 8], base=2))
    1.75
    """
    truth = as_distribution(p, "p", axis)
    return _mean_cost(truth, truth, base, axis)


def cross_entropy(p: ArrayLike, q: ArrayLike, *, base: float = math.e, axis: int = -1) -> Result:
    """The mean cost of assuming q when the truth is p: H(p, q) = -Σ p log q.

    A strategy made for four equally common colours takes 2 questions on a lopsided bag:

    >>> float(cross_entropy([1 / 2, 1 / 4, 1 / 8, 1 / 8], [1 / 4] * 4, base=2))
    2.0
    """
    truth, assumed = _as_pair(p, q, axis)
    cost, floor = (_mean_cost(truth, q, base, axis) for q in (assumed, truth))
    return np.maximum(cost, floor)  # rounding must not break H(p, q) ≥ H(p)


def kl_divergence(p: ArrayLike, q: ArrayLike, *, base: float = math.e, axis: int = -1) -> Result:
    """The excess that assuming q costs: KL(p ‖ q) = Σ p log(p/q) = H(p, q) - H(p).

    The wrong strategy wastes a quarter of a question per coin:

    >>> round(float(kl_divergence([1 / 2, 1 / 4, 1 / 8, 1 / 8], [1 / 4] * 4, base=2)), 12)
    0.25
    """
    return _result(excess_terms(*_as_pair(p, q, axis)).sum(axis), base)


def surprisal_terms(q: Floats) -> Floats:
    """-ln q, unchecked; 0 (not -0) at 1, and infinite at 0."""
    with np.errstate(divide="ignore"):
        return 0.0 - np.log(q)


def weighted_terms(p: Floats, cost: Floats) -> Floats:
    """p · cost, unchecked; an outcome that never comes adds 0, even at infinite cost."""
    return p * np.where(p > 0, cost, 0.0)


def excess_terms(p: Floats, q: Floats) -> Floats:
    """p ln(p/q) - p + q, unchecked. Each term is at least 0, so their sum cannot cancel."""
    with np.errstate(all="ignore"):
        ratio = p / q
        log_ratio = np.where(np.isfinite(ratio), np.log(ratio), np.log(p) - np.log(q))
        terms = weighted_terms(p, log_ratio) - p + q
        gap = (p - q) / q
        near = np.abs(gap) < _SERIES_GAP
        if near.any():
            series = gap[near, None] ** _SERIES_POWERS @ _SERIES
            terms[near] = np.broadcast_to(q, gap.shape)[near] * series
    return np.maximum(terms, 0.0)


def log_of_base(base: float) -> float:
    """ln(base): what a cost in nats is divided by."""
    if not 1 < base < math.inf:
        raise InputError("base is {base}, but must be above 1. Use 2 for bits.", base=base)
    return math.log(base)


def as_probabilities(values: ArrayLike, name: str) -> Floats:
    """The values as doubles, or an error that names the first one outside 0 to 1."""
    try:
        array = np.asarray(values).astype(np.float64, casting=_casting(values), copy=False)
    except (TypeError, ValueError, OverflowError):
        raise InputError("{name} must be an array of real numbers.", name=name) from None
    bad = ~((array >= 0) & (array <= 1))
    if bad.any():
        index = tuple(np.argwhere(bad)[0])
        raise InputError(
            "{name} is {value}, but a probability lies between 0 and 1.",
            name=_indexed(name, index),
            value=float(array[index]),
        )
    return array


def as_distribution(values: ArrayLike, name: str, axis: int = -1) -> Floats:
    """The values as doubles that sum to 1 along the axis, or an error that says why they don't."""
    array = as_probabilities(values, name)
    if array.ndim == 0:
        raise InputError(
            "{name} is the single number {value}. Give a probability for each outcome, "
            "such as [0.7, 0.3].",
            name=name,
            value=float(array),
        )
    totals = array.sum(axis, keepdims=True)
    bad = np.abs(totals - 1) > _slack(np.asarray(values).dtype, array.shape[axis])
    if bad.any():
        index = np.argwhere(bad)[0]
        place: list[object] = list(index)
        place[axis] = ":"
        raise InputError(
            "{name} sums to {total}, not 1. If these are weights, divide them by their sum.",
            name=_indexed(name, tuple(place)) if array.ndim > 1 else name,
            total=f"{totals[tuple(index)]:.15g}",
        )
    return array


def check_outcomes_match(truth: int, assumed: int) -> None:
    """Refuse a truth and an assumption with different numbers of outcomes."""
    if truth != assumed:
        raise InputError(
            "The truth has {truth} outcomes, but the assumption has {assumed}.",
            truth=truth,
            assumed=assumed,
        )


def _as_pair(p: ArrayLike, q: ArrayLike, axis: int) -> tuple[Floats, Floats]:
    rank = max(as_probabilities(p, "p").ndim, as_probabilities(q, "q").ndim)
    truth = as_distribution(np.array(p, ndmin=rank, copy=None), "p", axis)
    assumed = as_distribution(np.array(q, ndmin=rank, copy=None), "q", axis)
    check_outcomes_match(truth.shape[axis], assumed.shape[axis])
    return truth, assumed


def _casting(values: ArrayLike) -> "np._CastingKind":
    # Fractions arrive as objects and are welcome; complex numbers and text are not.
    return "unsafe" if np.asarray(values).dtype == object else "same_kind"


def _slack(dtype: np.dtype[np.generic], outcomes: int) -> float:
    epsilon = float(np.finfo(dtype.name).eps) if dtype.kind == "f" else 0.0
    return min(max(epsilon * (4 + 2 * math.sqrt(outcomes)), _LEAST_SLACK), _MOST_SLACK)


def _indexed(name: str, index: tuple[object, ...]) -> str:
    return f"{name}[{', '.join(map(str, index))}]" if index else name


def _mean_cost(p: Floats, q: Floats, base: float, axis: int) -> Result:
    # Each term changes unit before the sum, so that whole questions add up exactly.
    mean: Result = weighted_terms(p, surprisal_terms(q) / log_of_base(base)).sum(axis)
    return mean


def _result(nats: Result, base: float) -> Result:
    return nats / log_of_base(base)
