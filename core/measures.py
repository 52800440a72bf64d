"""Surprisal, entropy, cross entropy and KL divergence, right at every edge."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coinbag.core.errors import InputError
from coinbag.core.tensors import as_array, epsilon_of, mask_of, names_along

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
    costs = _in_base(surprisal_terms(as_probabilities(q, "q")), base)
    return costs if (mask := mask_of(q)) is None else np.ma.array(costs, mask=mask)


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

    Two pandas Series are matched by their indexes, where those hold the same names.
    """
    truth, assumed = _as_pair(p, q, axis)
    cost, floor = (_mean_cost(truth, q, base, axis) for q in (assumed, truth))
    return np.maximum(cost, floor)  # rounding must not break H(p, q) ≥ H(p)


def kl_divergence(p: ArrayLike, q: ArrayLike, *, base: float = math.e, axis: int = -1) -> Result:
    """The excess that assuming q costs: KL(p ‖ q) = Σ p log(p/q) = H(p, q) - H(p).

    The wrong strategy wastes a quarter of a question per coin:

    >>> round(float(kl_divergence([1 / 2, 1 / 4, 1 / 8, 1 / 8], [1 / 4] * 4, base=2)), 12)
    0.25

    Two pandas Series are matched by their indexes, where those hold the same names.
    """
    return _in_base(excess_terms(*_as_pair(p, q, axis)).sum(axis), base)


def surprisal_terms(q: Floats) -> Floats:
    """-ln q for each probability q, unchecked. It is 0 (not -0) at q = 1, and infinite at 0."""
    with np.errstate(divide="ignore"):
        return 0.0 - np.log(q)


def weighted_terms(p: Floats, cost: Floats) -> Floats:
    """p · cost for each outcome, unchecked. Where p is 0 it is 0, even at an infinite cost."""
    return p * np.where(p > 0, cost, 0.0)


def excess_terms(p: Floats, q: Floats) -> Floats:
    """The terms p ln(p/q) - p + q of the KL divergence, unchecked.

    Each is at least 0, so their sum loses no digits by cancellation.
    """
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
    """ln(base), which divides a cost in nats to give it in that base."""
    if not 1 < base < math.inf:
        raise InputError("base is {base}, but must be above 1. Use 2 for bits.", base=base)
    return math.log(base)


def as_probabilities(values: ArrayLike, name: str) -> Floats:
    """The values as doubles, or an error that names the first one outside 0 to 1.

    A masked value counts as 0: an outcome that is not there.
    """
    try:
        given = as_array(values)
        if (mask := mask_of(values)) is not None:
            given = np.where(mask, 0, given)
        # Fractions arrive as objects and are welcome; complex numbers and text are not.
        casting: Any = "unsafe" if given.dtype == object else "same_kind"
        array = given.astype(np.float64, casting=casting, copy=False)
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
    return _checked_sums(as_probabilities(values, name), values, name, axis)


def _checked_sums(array: Floats, given: ArrayLike, name: str, axis: int) -> Floats:
    """The array, if it sums to 1 within the precision of the values that it was made from."""
    if array.ndim == 0:
        raise InputError(
            "{name} is the single number {value}. Give a probability for each outcome, "
            "such as [0.7, 0.3].",
            name=name,
            value=float(array),
        )
    totals = array.sum(axis, keepdims=True)
    misses = np.abs(totals - 1)
    if (misses <= _LEAST_SLACK).all():
        return array
    if (bad := misses > _slack(epsilon_of(given), array.shape[axis])).any():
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
    """The truth and the assumption as distributions, with their outcomes in the same order."""
    truth, assumed = as_probabilities(p, "p"), as_probabilities(q, "q")
    rank = max(truth.ndim, assumed.ndim)
    truth = _checked_sums(np.array(truth, ndmin=rank, copy=None), p, "p", axis)
    assumed = _checked_sums(np.array(assumed, ndmin=rank, copy=None), q, "q", axis)
    from_end = axis - rank if axis >= 0 else axis
    if order := _matching_order(names_along(p, from_end), names_along(q, from_end)):
        assumed = assumed.take(order, axis)
    check_outcomes_match(truth.shape[axis], assumed.shape[axis])
    return truth, assumed


def _matching_order(
    in_p: Sequence[object] | None, in_q: Sequence[object] | None
) -> list[int] | None:
    """Where q has each of the outcomes that p names; None where they go by position."""
    if in_p is None or in_q is None:
        return None
    has_default_index = range(len(in_p)) in (in_p, in_q)  # which names nothing
    in_p, in_q = (list(map(_comparable, names)) for names in (in_p, in_q))
    if in_p == in_q or set(in_p).isdisjoint(in_q):
        return None
    position = {name: index for index, name in enumerate(in_q)}
    if position.keys() == set(in_p):
        if not len(position) == len(in_p) == len(in_q):
            raise InputError("p and q cannot be matched by name, since a name occurs twice.")
        return [position[name] for name in in_p]
    if has_default_index:
        return None
    shared = position.keys() & in_p
    raise InputError(
        "Only one of p and q has the outcome “{name}”. Give both the same index, "
        "as p.align(q, fill_value=0) does.",
        name=next(name for name in in_p + in_q if name not in shared),
    )


def _comparable(name: object) -> object:
    """An index's name, with one stand-in for the missing values, which equal nothing."""
    return None if not isinstance(name, str) and str(name) in ("nan", "<NA>", "NaT") else name


def _slack(epsilon: float, outcomes: int) -> float:
    """How far from 1 rounding can take a sum of so many probabilities."""
    return min(max(epsilon * (4 + 2 * math.sqrt(outcomes)), _LEAST_SLACK), _MOST_SLACK)


def _indexed(name: str, index: tuple[object, ...]) -> str:
    return f"{name}[{', '.join(map(str, index))}]" if index else name


def _mean_cost(p: Floats, q: Floats, base: float, axis: int) -> Result:
    # Each term changes unit before the sum, so that whole questions add up exactly.
    mean: Result = weighted_terms(p, surprisal_terms(q) / log_of_base(base)).sum(axis)
    return mean


def _in_base(nats: Result, base: float) -> Result:
    return nats / log_of_base(base)
