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
from coinbag.core.predictions import costs
from coinbag.core.predictions.checks import (
    as_reals,
    as_weights,
    check_clip,
    check_rows_sum_to_one,
    squeezed,
)
from coinbag.core.predictions.labels import as_chances, as_places, places_by_name
from coinbag.core.predictions.shortcuts import are_chances, mean_of_classes, mean_of_products


def log_loss(
    y: ArrayLike,
    predicted: ArrayLike,
    *,
    logits: bool = False,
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

    A data frame's columns go by `labels`; else by name, where they name the labels; else by
    position. With `logits`, `predicted` holds scores for a sigmoid or a softmax.

    A certain, wrong prediction costs infinity, unless `clip` holds it between clip and 1 - clip.
    A row that misses 1 by decimal rounding, 0.005 per class, is used as written.
    """
    divisor = log_of_base(base)
    plain = weights is None and clip is None and labels is None and not logits
    if plain and (mean := mean_of_classes(y, predicted)) is not None:
        return mean / divisor
    truth, chances = _paired(y, predicted, labels, logits=logits)
    if plain and truth.ndim == chances.ndim == 1 and (mean := mean_of_products(truth, chances)):
        return mean / divisor
    losses = _losses(truth, chances, clip, logits=logits)
    if weights is None:
        return float(losses.mean()) / divisor
    heft = as_weights(weights, len(chances))
    heft = heft / heft.max()
    return float(weighted_terms(heft, losses).sum() / heft.sum()) / divisor


def row_losses(
    y: ArrayLike,
    predicted: ArrayLike,
    *,
    logits: bool = False,
    base: float = math.e,
    labels: ArrayLike | None = None,
    clip: float | None = None,
) -> Floats:
    """The cost of what happened in each row, whose mean is `log_loss`.

    >>> row_losses([1, 0], [0.5, 0.75], base=2).tolist()
    [1.0, 2.0]
    """
    divisor = log_of_base(base)
    return _losses(*_paired(y, predicted, labels, logits=logits), clip, logits=logits) / divisor


def _paired(
    y: ArrayLike, predicted: ArrayLike, labels: ArrayLike | None, *, logits: bool
) -> tuple[NDArray[Any], Floats]:
    """The labels, as distributions, places or chances of label 1; and the predictions."""
    chances = _as_predictions(predicted, logits=logits)
    classes = 2 if chances.ndim == 1 else chances.shape[1]
    truth = _as_labels(y, chances, classes)
    columns = list(getattr(predicted, "columns", ()))
    if truth.ndim == 2:
        truth = as_probabilities(truth, "y")
        check_rows_sum_to_one(truth, "y")
        named = list(getattr(y, "columns", ()))
        if labels is None and columns and len(set(named) & set(columns)) == len(named) > 0:
            truth = truth[:, [named.index(column) for column in columns]]
        return truth, chances
    if labels is None and (places := places_by_name(truth, columns)) is not None:
        return places, chances
    plain = labels is None and classes == 2
    return as_chances(truth) if plain else as_places(truth, labels, classes), chances


def _losses(truth: NDArray[Any], chances: Floats, clip: float | None, *, logits: bool) -> Floats:
    check_clip(clip)
    if truth.ndim == 1 and chances.shape[1:] > (2,) and not logits:  # one logarithm a row
        return costs.clipped(surprisal_terms(chances[np.arange(len(truth)), truth]), clip)
    each = costs.class_costs(chances, logits=logits, clip=clip)
    if truth.ndim == 2:
        return np.asarray(weighted_terms(truth.T, each).sum(0))
    return costs.row_losses(truth.astype(np.float64), each)


def _as_predictions(predicted: ArrayLike, *, logits: bool) -> Floats:
    checked = as_reals if logits or are_chances(predicted) else as_probabilities
    values = checked(predicted, "predicted")
    if values.ndim not in (1, 2) or not values.size:
        raise InputError("predicted must hold one or more rows, each a chance or a distribution.")
    values = squeezed(values)
    if not logits:
        check_rows_sum_to_one(values, "predicted")
    elif (bad := np.isnan(values) if values.ndim == 1 else ~np.isfinite(values.max(1))).any():
        raise InputError("predicted[{row}] must hold finite logits.", row=int(bad.argmax()))
    return values


def _as_labels(y: ArrayLike, chances: Floats, classes: int) -> NDArray[Any]:
    try:
        truth = squeezed(np.asarray(y))
    except ValueError:
        raise InputError("The rows of y differ in length.") from None
    if truth.shape not in ((len(chances),), (len(chances), classes)):
        raise InputError(
            "y has the shape {y}, which does not fit predicted's {predicted}.",
            y=truth.shape,
            predicted=chances.shape,
        )
    return truth
