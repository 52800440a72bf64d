"""Turns the arrays and data frames that `draw` is given into the keys of a Predictions scene."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats, as_probabilities
from coinbag.core.predictions.checks import check_rows_sum_to_one, squeezed
from coinbag.core.predictions.labels import TRUTH_OF_WORD, as_chances, places_by_name
from coinbag.core.predictions.table import Origin, Table
from coinbag.core.tensors import as_array, mask_of

MOST_HAND_ROWS = 12
TABLE_CEILING = 6.0
HAND_KEYS = ("labels", "predictions", "rival")

_Kept: TypeAlias = NDArray[np.bool_] | None  # which rows are not masked; None for all


def with_tables(given: Mapping[str, Any]) -> dict[str, Any]:
    """A scene's keys, with a `Table` in place of any rows that cannot be edited by hand.

    Rows in which a masked array hides anything are left out.
    """
    keys = dict(given)
    if "classes" not in keys and all(_is_by_hand(keys.get(name, ()), name) for name in HAND_KEYS):
        return keys
    if missing := [name for name in HAND_KEYS[:2] if name not in keys]:
        raise InputError("The key “{key}” is missing.", key=missing[0])
    named = keys.pop("classes", None)
    kept = _unmasked_rows([keys[name] for name in HAND_KEYS if name in keys])
    labels = _as_column(keys.pop("labels"), kept)
    classes = None if named is None else [_name(name) for name in _array(named).ravel().tolist()]
    tables = {
        key: _table(labels, keys.pop(name), name, classes, kept)
        for key, name in (("table", "predictions"), ("rival_table", "rival"))
        if name in keys
    }
    if named is not None or any(
        t.rows > MOST_HAND_ROWS or t.predicted.ndim > 1 for t in tables.values()
    ):
        return {"ceiling": TABLE_CEILING} | keys | tables
    columns = tables["table"].labels, *(table.predicted for table in tables.values())
    return keys | dict(zip(HAND_KEYS, columns, strict=False))


def _is_by_hand(values: object, name: str) -> bool:
    """Whether the scene can take the values as they are, or say what is wrong with them."""
    if not isinstance(values, list | tuple):
        return not hasattr(values, "__array__")
    return len(values) <= MOST_HAND_ROWS and not any(
        isinstance(value, list | tuple | np.ndarray | bool | np.bool_)
        or (name == "labels" and (str(value).strip()[:1].isalpha() or value == -1))
        for value in values
    )


def _unmasked_rows(columns: Sequence[Any]) -> _Kept:
    """Whether each row is free of masked values in all the columns; None if nothing is masked."""
    masks = [np.atleast_1d(mask) for mask in map(mask_of, columns) if mask is not None]
    if not masks or len({_array(column).shape[:1] for column in columns}) > 1:
        return None  # columns of unequal length are refused later
    kept: NDArray[np.bool_] = ~np.any([mask.reshape(len(mask), -1).any(1) for mask in masks], 0)
    if not kept.any():
        raise InputError("Every row is ignored or masked, so there is nothing to average.")
    return kept


def _table(y: NDArray[Any], values: Any, key: str, classes: list[str] | None, kept: _Kept) -> Table:
    predicted = squeezed(as_probabilities(_array(values, kept), key))
    if predicted.ndim not in (1, 2) or not predicted.size or y.shape != predicted.shape[:1]:
        raise InputError(
            "Every label needs a prediction. Labels: {rows}; predictions: {count}.",
            rows=" × ".join(map(str, y.shape or (1,))),
            count=len(np.atleast_1d(predicted)),
        )
    check_rows_sum_to_one(predicted, key)
    lines = (np.arange(len(y)) if kept is None else np.flatnonzero(kept)).astype(np.int32) + 1
    origin = Origin(ignored=0 if kept is None else len(kept) - len(y))
    columns = list(getattr(values, "columns", ()))
    return Table(*_with_classes(y, predicted, columns, classes), lines, origin=origin)


def _with_classes(
    y: NDArray[Any], predicted: Floats, columns: list[Any], classes: list[str] | None
) -> tuple[tuple[str, ...], Floats, Floats]:
    """The classes' names, each label as a `Table` holds it, and the predictions in that order."""
    count = 2 if predicted.ndim == 1 else predicted.shape[1]
    if (places := places_by_name(y, columns)) is not None:
        held = dict(zip(places.tolist(), map(_name, y.tolist()), strict=True))
        unseen = columns if columns[1:] else [f"≠ {columns[0]}", *columns]
        classes = [held.get(place, _name(name)) for place, name in enumerate(unseen)]
        if predicted.ndim == 2 and list(map(_truth_of, classes)) == [1, 0]:  # "yes" is positive
            return tuple(classes[::-1]), (1 - places).astype(np.float64), predicted[:, ::-1].copy()
        return tuple(classes), places.astype(np.float64), predicted
    if classes is None and count == 2 and _are_truths(y):
        return ("0", "1"), as_chances(y).astype(np.float64), predicted
    classes = [str(place) for place in range(count)] if classes is None else classes
    if not len(set(classes)) == len(classes) == count:
        raise InputError("“classes” must name {count} different classes.", count=count)
    return tuple(classes), _places(y, classes), predicted


def _truth_of(name: str) -> float | None:
    """1 for a class that is called "yes", "True", "1" or "p_yes"; 0 for its opposite."""
    last_word = re.split(r"[_.( ]", name.casefold().removesuffix(")"))[-1]
    return (TRUTH_OF_WORD | {"-1": 0.0, "0": 0.0, "1": 1.0}).get(last_word)


def _as_column(labels: Any, kept: _Kept) -> NDArray[Any]:
    """The labels as one value a row, also where they are given one-hot."""
    y = squeezed(_array(labels, kept))
    if y.ndim == 2 and np.isin(y, (0, 1)).all() and (y.sum(1) == 1).all():
        y = np.take(list(getattr(labels, "columns", range(y.shape[1]))), y.argmax(1))
    return y


def _are_truths(y: NDArray[Any]) -> bool:
    """Whether the labels say true or false, as 0 and 1, as -1 and 1, or in words."""
    if y.dtype.kind in "biuf":
        return bool(((y >= 0) & (y <= 1)).all() or np.isin(y, (-1, 1)).all())
    words = {_name(label).strip().casefold() for label in y.tolist()}
    return words <= {"0", "1", *TRUTH_OF_WORD}


def _places(y: NDArray[Any], classes: Sequence[str]) -> Floats:
    """The index of each label among the classes."""
    place_of = {name: place for place, name in enumerate(classes)}
    names = [_name(label) for label in y.tolist()]
    if y.dtype.kind in "iuf" and not any(name.lstrip("-").isdigit() for name in classes):
        place_of |= {str(place): place for place in place_of.values()}  # numbers count the classes
    try:
        return np.array([place_of[name] for name in names], np.float64)
    except KeyError as error:
        raise InputError(
            "The label “{label}” names no class. Give classes = [...] in the order of the "
            "predictions' columns; beside a lone chance, the class that it is for comes last.",
            label=error.args[0][:60],
        ) from None


def _name(label: object) -> str:
    return str(int(label) if isinstance(label, float) and label.is_integer() else label)


def _array(values: Any, kept: _Kept = None) -> NDArray[Any]:
    """A copy of the rows that are kept, since the caller may go on to change its own."""
    try:
        return as_array(values).copy() if kept is None else as_array(values)[kept]
    except ValueError:
        raise InputError("The table needs a label and a whole prediction in every row.") from None
