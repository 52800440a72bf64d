"""Fast paths of `log_loss` for ordinary input. Each gives None where the general path is needed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from coinbag.core.measures import surprisal_terms
from coinbag.core.predictions.checks import rounding_slack

_CHUNK = 1 << 15  # rows that fit in the processor's cache
_FACTORS = 16  # probabilities that are multiplied before one logarithm is taken
_SMALLEST_PRODUCT = 1e-290  # below this, a product may have lost digits
_SMALLEST_MEAN = 1e-3  # a product loses 1e-16 a row, which must not show beside the mean
_CHUNK_CELLS = 1 << 16  # small enough for the processor's cache
_BITS_OF_ONE = np.float64(1).view(np.uint64)


def rows_per_chunk(classes: int) -> int:
    """How many rows of so many classes fit the processor's cache."""
    return max(_CHUNK_CELLS // classes, 1)


def are_probabilities(values: object) -> bool:
    """Whether the values are an array of doubles, all from 0 to 1.

    Read as unsigned integers those doubles come first, so one pass checks both ends.
    """
    if not (isinstance(values, np.ndarray) and values.dtype == np.float64 and values.size):
        return False
    return bool(values.view(np.uint64).max() <= _BITS_OF_ONE)


def mean_of_classes(y: object, predicted: object) -> float | None:
    """The mean loss for labels that are class indices. Each chunk is checked while it is cached."""
    if type(y) is not np.ndarray or type(predicted) is not np.ndarray:
        return None
    if predicted.ndim != 2 or y.shape != predicted.shape[:1] or y.dtype.kind != "i" or not y.size:
        return None
    classes = predicted.shape[1]
    if classes < 3 or y.min() < 0 or y.max() >= classes:
        return None
    rows, slack = rows_per_chunk(classes), rounding_slack(classes)
    ones, starts, total = np.ones(classes), np.arange(rows) * classes, 0.0
    for first in range(0, len(y), rows):
        chunk = predicted[first : first + rows]
        if not are_probabilities(chunk) or np.abs(chunk @ ones - 1).max() > slack:
            return None
        given = chunk.ravel().take(starts[: len(chunk)] + y[first : first + rows])
        total += float(surprisal_terms(given).sum())
    return total / len(y)


def mean_of_products(truth: NDArray[Any], predicted: NDArray[Any]) -> float | None:
    """The mean loss for labels of 0 and 1, or None where multiplying would lose digits.

    Logarithms take most of the time, and a product of sixteen probabilities needs only one.
    """
    total, scratch = 0.0, np.empty(_CHUNK)
    for start in range(0, len(predicted), _CHUNK):
        labels = truth[start : start + _CHUNK]
        if labels.dtype.kind == "f" and ((labels != 0) & (labels != 1)).any():
            return None
        given = scratch[: len(labels)]
        given[:] = labels
        given -= 1
        given += predicted[start : start + _CHUNK]  # p̂ or p̂ - 1; the sign goes later
        scratch[len(labels) :] = 1
        products = np.abs(scratch.reshape(_FACTORS, -1).prod(0))
        if products.min() < _SMALLEST_PRODUCT:
            return None
        total -= float(np.log(products).sum())
    mean = total / len(predicted)
    return mean if mean > _SMALLEST_MEAN else None
