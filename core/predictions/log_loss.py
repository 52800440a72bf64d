"""The mean cross entropy of a classifier's predictions."""

import math
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats, log_of_base, surprisal_terms, weighted_terms
from coinbag.core.predictions import costs
from coinbag.core.predictions.batch import Batch, read_batch
from coinbag.core.predictions.checks import check_clip
from coinbag.core.predictions.fast_paths import mean_of_classes, mean_of_products, rows_per_chunk


def log_loss(
    y: ArrayLike,
    predicted: ArrayLike,
    *,
    logits: bool = False,
    base: float = math.e,
    labels: ArrayLike | None = None,
    weights: ArrayLike | None = None,
    clip: float | None = None,
    ignore: object = None,
    smoothing: float = 0.0,
) -> float:
    """The mean cost of what happened: -[y log p̂ + (1 - y) log(1 - p̂)], averaged over the rows.

    Three coins come up 1, 1, 0 and were predicted 0.8, 0.9, 0.3:

    >>> round(log_loss([1, 1, 0], [0.8, 0.9, 0.3]), 6)
    0.228393

    `predicted` is the probability of label 1, or has a column per class. `y` holds 0 and 1, -1 and
    1, booleans, soft labels such as 0.5, class indices, or a distribution per row. Other labels
    need `labels`, the order of the columns; beside one column, that is (negative, positive).

    >>> round(log_loss(["sun", "rain"], [[0.8, 0.2], [0.3, 0.7]], labels=["sun", "rain"]), 6)
    0.289909

    A data frame's columns go by `labels`; else by name, where they name the labels; else by
    position. Rows always go by position. With `logits`, `predicted` holds the scores that a sigmoid
    or a softmax takes. It may be (batch, time, classes) beside a `y` of (batch, time): the classes
    are always last. Tensors are taken as they come out of a model.

    Rows whose label is `ignore`, or one of a list, are left out, as by PyTorch's `ignore_index`.
    So are rows in which a masked array hides anything. `smoothing` spreads that share of each
    label evenly over all classes, as `label_smoothing` does.

    >>> round(log_loss([[0, -100]], [[[2, 1, 0], [0, 0, 0]]], logits=True, ignore=-100), 6)
    0.407606

    A certain, wrong prediction costs infinity, unless `clip` holds it between clip and 1 - clip.
    A row that misses 1 by decimal rounding, 0.005 per class, is used as written.
    """
    divisor = log_of_base(base)
    _check_options(clip, smoothing)
    plain = weights is None and clip is None and labels is None and not logits and not smoothing
    if plain and ignore is None and (mean := mean_of_classes(y, predicted)) is not None:
        return mean / divisor
    batch = read_batch(y, predicted, labels, ignore, logits=logits)
    if not len(batch.truth):
        raise InputError("Every row is ignored or masked, so there is nothing to average.")
    binary = batch.truth.ndim == batch.predicted.ndim == 1
    if plain and binary and (mean := mean_of_products(batch.truth, batch.predicted)):
        return mean / divisor
    losses = _losses(batch, clip, smoothing, logits=logits)
    if weights is None:
        return float(losses.mean()) / divisor
    scaled = batch.rows.weights(weights)
    scaled = scaled / scaled.max()  # so that no sum overflows
    return float(weighted_terms(scaled, losses).sum() / scaled.sum()) / divisor


def row_losses(
    y: ArrayLike,
    predicted: ArrayLike,
    *,
    logits: bool = False,
    base: float = math.e,
    labels: ArrayLike | None = None,
    clip: float | None = None,
    ignore: object = None,
    smoothing: float = 0.0,
) -> Floats:
    """The loss of each row, in the shape of the labels. It takes the arguments of `log_loss`.

    A row that is ignored or masked has NaN, and the mean of the others is `log_loss`.

    >>> row_losses([1, 0, -100], [0.5, 0.75, 0.5], base=2, ignore=-100).tolist()
    [1.0, 2.0, nan]
    """
    divisor = log_of_base(base)
    _check_options(clip, smoothing)
    batch = read_batch(y, predicted, labels, ignore, logits=logits)
    return batch.rows.unflattened(_losses(batch, clip, smoothing, logits=logits) / divisor)


def _check_options(clip: float | None, smoothing: float) -> None:
    check_clip(clip)
    if not (isinstance(smoothing, Real) and 0 <= smoothing <= 1):
        raise InputError(
            "smoothing is {value}, but must lie between 0 and 1, such as 0.1.",
            value=repr(smoothing),
        )


def _losses(batch: Batch, clip: float | None, smoothing: float, *, logits: bool) -> Floats:
    """The loss of each scored row, in nats."""
    truth, predicted = batch.truth, batch.predicted
    if truth.ndim == 1 and predicted.shape[1:] > (2,) and not logits and not smoothing:
        given = predicted[np.arange(len(truth)), truth]  # one logarithm a row is enough
        return costs.clipped(surprisal_terms(given), clip)
    # A language model's logits can fill the memory, so only a chunk becomes doubles at a time.
    losses, step = np.empty(len(truth)), rows_per_chunk(math.prod(predicted.shape[1:]))
    for start in range(0, len(truth), step):
        rows = slice(start, start + step)
        each = costs.class_costs(predicted[rows].astype(np.float64), logits=logits, clip=clip)
        losses[rows] = _smoothed_losses(truth[rows], each, float(smoothing))
    return losses


def _smoothed_losses(truth: NDArray[Any], class_costs: Floats, smoothing: float) -> Floats:
    """The loss is linear in the label, so smoothing mixes it with that of a uniform label."""
    if smoothing == 1:
        return np.asarray(class_costs.mean(0))
    if truth.ndim == 2:
        losses = np.asarray(weighted_terms(truth.T, class_costs).sum(0))
    else:
        losses = costs.row_losses(truth.astype(np.float64), class_costs)
    return (1 - smoothing) * losses + smoothing * class_costs.mean(0) if smoothing else losses
