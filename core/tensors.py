"""Tensors, masked arrays and data frames as numpy arrays, without importing their libraries."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_BFLOAT16_EPSILON = 2.0**-7


def is_tensor(values: object) -> bool:
    """Whether the values are a PyTorch tensor, or nested lists of tensors."""
    return hasattr(type(_first_item(values)), "detach")


def as_array(values: Any) -> NDArray[Any]:
    """The values as a plain numpy array, which may share their memory. Any mask is dropped.

    A tensor may require a gradient, lie on any device, or have a type that numpy lacks.
    """
    if is_tensor(values):
        if isinstance(values, list | tuple):
            return np.array([as_array(item) for item in values])
        tensor = values.detach().cpu()
        narrow = tensor.is_floating_point() and _type_name(tensor) not in ("float16", "float64")
        return np.asarray(tensor.float() if narrow else tensor)
    array = np.asarray(values)
    return array.astype(np.float32) if _type_name(array) == "bfloat16" else array  # from JAX


def mask_of(values: Any) -> NDArray[np.bool_] | None:
    """Which values of a masked array are masked; None if none is, as in any other array."""
    if not hasattr(type(_first_item(values)), "filled"):
        return None
    mask = np.ma.getmaskarray(np.ma.asarray(values))
    return mask if mask.any() else None


def epsilon_of(values: Any) -> float:
    """The machine epsilon of the precision that the values were worked out in.

    Doubles that all fit single precision count as single, as those from `tensor.tolist()` do.
    """
    if _type_name(_first_item(values)) == "bfloat16":
        return _BFLOAT16_EPSILON
    array = as_array(values)
    if array.dtype.kind != "f":
        return 0.0
    single = array.itemsize > 4 and (array.astype(np.float32) == array).all()
    return float(np.finfo("float32" if single else array.dtype.name).eps)


def names_along(values: Any, axis: int) -> Sequence[object] | None:
    """The index of a Series, or a data frame's names along an axis; None for a plain array.

    An index that pandas made by counting comes as a range.
    """
    if hasattr(type(values), "axes"):  # pandas
        if not -values.ndim <= axis < values.ndim:
            return None
        index = values.axes[axis]
        return range(index.start, index.stop, index.step) if hasattr(index, "step") else list(index)
    return list(values.columns) if hasattr(values, "columns") and axis in (1, -1) else None


def _first_item(values: Any) -> Any:
    while isinstance(values, list | tuple) and values:
        values = values[0]
    return values


def _type_name(values: Any) -> str:
    return str(getattr(values, "dtype", "")).removeprefix("torch.")
