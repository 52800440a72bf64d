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
from coinbag.core.predictions.shortcuts import are_chances, mean_of_classes, mean_of_products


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
    plain = weights is None and clip is None
    if plain and labels is None and (mean := mean_of_classes(y, predicted)) is not None:
        return mean / divisor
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
        if plain and chances.ndim == 1 and (mean := mean_of_products(truth, chances)) is not None:
            return mean / divisor
        losses = row_losses(truth.astype(np.float64), class_costs(chances, clip=clip))
    if heft is None:
        return float(losses.mean()) / divisor
    heft = heft / heft.max()
    return float(weighted_terms(heft, losses).sum() / heft.sum()) / divisor


def _as_predictions(predicted: ArrayLike) -> Floats:
    chances = (
        np.asarray(predicted)
        if are_chances(predicted)
        else as_probabilities(predicted, "predicted")
    )
    if chances.ndim not in (1, 2) or not chances.size:
        raise InputError("predicted must hold one or more rows, each a chance or a distribution.")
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
