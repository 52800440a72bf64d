"""Checks of predictions, weights and a clip, shared by the library and the table reader."""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tensors import as_array

_ROUNDING_PER_CLASS = 0.005  # what writing two decimals can lose
_MOST_ROUNDING = 0.5  # with hundreds of classes, a row of zeros must still be refused
_FLOAT_SLACK = 1e-9


def rounding_slack(classes: int) -> float:
    """How far from 1 decimal rounding can take the sum of a row."""
    return min(_ROUNDING_PER_CLASS * classes, _MOST_ROUNDING) + _FLOAT_SLACK


def rows_off_one(predicted: Floats) -> NDArray[np.bool_]:
    """Whether each row's sum is further from 1 than decimal rounding explains."""
    misses: Floats = np.abs(np.einsum("ij->i", predicted) - 1)
    return misses > rounding_slack(predicted.shape[1])


def check_rows_sum_to_one(predicted: Floats, name: str) -> None:
    """Refuse a row of class probabilities that is no distribution."""
    if predicted.ndim == 2 and (off := rows_off_one(predicted)).any():
        row = int(off.argmax())
        total = f"{predicted[row].sum():.6g}"
        raise InputError("{name}[{row}] sums to {total}, not 1.", name=name, row=row, total=total)


def as_reals(values: ArrayLike, name: str) -> Floats:
    """The values as doubles, or an error that names the argument."""
    with suppress(TypeError, ValueError, OverflowError):
        if not np.iscomplexobj(array := as_array(values)):
            return np.asarray(array, np.float64)
    raise InputError("{name} must be an array of real numbers.", name=name)


def squeezed(values: NDArray[Any]) -> NDArray[Any]:
    """An array of one column as a flat array; any other as it is."""
    return values[:, 0] if values.shape[1:] == (1,) else values


def as_weights(values: ArrayLike, rows: int) -> Floats:
    """The values as a weight for each row, if they are finite, not negative, and not all 0."""
    weights = as_reals(values, "weights")
    if weights.shape != (rows,):
        raise InputError(
            "There are {rows} rows, but {count} weights.", rows=rows, count=weights.size
        )
    if (bad := ~((weights >= 0) & (weights < np.inf))).any():
        row = int(bad.argmax())
        raise InputError(
            "weights[{row}] is {value}, but a weight is a finite number of 0 or more.",
            row=row,
            value=float(weights[row]),
        )
    if not weights.any():
        raise InputError("Every weight is 0, so there is nothing to average.")
    return weights


def check_clip(clip: float | None) -> None:
    """Refuse a clip that leaves no room between clip and 1 - clip."""
    if clip is not None and not 0 < clip < 0.5:
        raise InputError(
            "The clip is {clip}, but must lie between 0 and 0.5, such as 1e-15.", clip=clip
        )
