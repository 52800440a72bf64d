"""The mean cross entropy of a classifier's predictions."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import (
    Floats,
    as_probabilities,
    log_of_base,
    surprisal_terms,
    weighted_terms,
)
from coinbag.core.predictions.checks import as_weights, check_clip, check_rows_sum_to_one
from coinbag.core.predictions.costs import class_costs, clipped, row_losses
from coinbag.core.predictions.labels import as_chances, as_places

_CHUNK = 1 << 15  # rows that fit in the processor's cache
_FACTORS = 16  # chances that are multiplied before one logarithm is taken
_SMALLEST_PRODUCT = 1e-290  # below this, a product may have lost digits
_SMALLEST_MEAN = 1e-3  # a product loses 1e-16 a row, which must not show beside the mean
_BITS_OF_ONE = np.float64(1).view(np.uint64)


def log_loss(
    y: ArrayLike,
    predicted: ArrayLike,
    *,
    base: float = math.e,
    labels: ArrayLike | None = None,
    weights: ArrayLike | None = None,
    clip: float | None = None,
) -> float:
    """The mean cost of what happened: -[y log p̂ + (1 - y) log(1 - p̂)], averaged over the rows.

    Three coins come up 1, 1, 0 and were predicted 0.8, 0.9, 0.3:

    >>> round(log_loss([1, 1, 0], [0.8, 0.9, 0.3]), 6)
    0.228393

    `predicted` is the chance of label 1, or has a column per class. `y` holds 0 and 1, -1 and 1,
    booleans, soft labels such as 0.5, column numbers, or a distribution per row. Other labels need
    `labels`, the order of the columns; beside a lone chance, that is (negative, positive).

    >>> round(log_loss(["sun", "rain"], [[0.8, 0.2], [0.3, 0.7]], labels=["sun", "rain"]), 6)
    0.289909

    A certain, wrong prediction costs infinity, unless `clip` holds it between clip and 1 - clip.
    A row that misses 1 by decimal rounding, 0.005 per class, is used as written.
    """
    divisor = log_of_base(base)
    check_clip(clip)
    chances = _as_predictions(predicted)
    truth = _as_labels(y, chances)
    heft = None if weights is None else as_weights(weights, len(chances))
    if truth.ndim == 2:
        wanted = as_probabilities(truth, "y")
        check_rows_sum_to_one(wanted, "y")
        costs = class_costs(chances, clip=clip)
        losses = weighted_terms(wanted.T, costs).sum(0)
    elif chances.ndim == 2 and (chances.shape[1] > 2 or labels is not None):
        places = as_places(truth, labels, chances.shape[1])
        losses = clipped(surprisal_terms(chances[np.arange(len(places)), places]), clip)
    else:
        truth = as_chances(truth) if labels is None else as_places(truth, labels, 2)
        plain = chances.ndim == 1 and heft is None and clip is None
        if plain and (mean := _mean_of_products(truth, chances)) is not None:
            return mean / divisor
        losses = row_losses(truth.astype(np.float64), class_costs(chances, clip=clip))
    if heft is None:
        return float(losses.mean()) / divisor
    heft = heft / heft.max()
    return float(weighted_terms(heft, losses).sum() / heft.sum()) / divisor


def _as_predictions(predicted: ArrayLike) -> Floats:
    chances = predicted if isinstance(predicted, np.ndarray) else np.empty(0)
    # Read as integers, the doubles from 0 to 1 come before all others: one pass checks both ends.
    doubles = chances.dtype == np.float64 and chances.size > 0
    if not doubles or chances.view(np.uint64).max() > _BITS_OF_ONE:
        chances = as_probabilities(predicted, "predicted")
    if chances.ndim not in (1, 2) or not chances.size:
        raise InputError("predicted must hold one or more rows, each a chance or a distribution.")
    chances = np.asarray(chances)
    if chances.ndim == 2 and chances.shape[1] == 1:
        return chances[:, 0]
    check_rows_sum_to_one(chances, "predicted")
    return chances


def _as_labels(y: ArrayLike, chances: Floats) -> NDArray[Any]:
    try:
        truth = np.asarray(y)
    except ValueError:
        raise InputError("The rows of y differ in length.") from None
    if truth.ndim == 2 and truth.shape[1] == 1:
        truth = truth[:, 0]
    classes = 2 if chances.ndim == 1 else chances.shape[1]
    if truth.shape not in ((len(chances),), (len(chances), classes)):
        raise InputError(
            "y has the shape {y}, which does not fit predicted's {predicted}.",
            y=truth.shape,
            predicted=chances.shape,
        )
    return truth


def _mean_of_products(truth: NDArray[Any], chances: Floats) -> float | None:
    """The mean loss as the logarithm of a likelihood, or None where that would lose digits.

    Logarithms are the dear part, and a product of sixteen chances needs only one.
    """
    total, scratch = 0.0, np.empty(_CHUNK)
    for start in range(0, len(chances), _CHUNK):
        labels = truth[start : start + _CHUNK]
        if labels.dtype.kind == "f" and ((labels != 0) & (labels != 1)).any():
            return None
        given = scratch[: len(labels)]
        given[:] = labels
        given -= 1
        given += chances[start : start + _CHUNK]  # p̂ or p̂ - 1; the sign goes later
        scratch[len(labels) :] = 1
        products = np.abs(scratch.reshape(_FACTORS, -1).prod(0))
        if products.min() < _SMALLEST_PRODUCT:
            return None
        total -= float(np.log(products).sum())
    mean = total / len(chances)
    return mean if mean > _SMALLEST_MEAN else None
