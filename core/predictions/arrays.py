"""Labels and predictions as a script holds them, made into the keys of a scene."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats, as_probabilities
from coinbag.core.predictions.checks import check_rows_sum_to_one, squeezed
from coinbag.core.predictions.labels import TRUTH_OF_WORD, as_chances, places_by_name
from coinbag.core.predictions.table import Table

MOST_HAND_ROWS = 12
TABLE_CEILING = 6.0
HAND_KEYS = ("labels", "predictions", "rival")


def with_tables(given: Mapping[str, Any]) -> dict[str, Any]:
    """The keys, with tables in the place of whatever could not be typed by hand."""
    keys = dict(given)
    if "classes" not in keys and all(_is_by_hand(keys.get(name, ()), name) for name in HAND_KEYS):
        return keys
    if missing := [name for name in HAND_KEYS[:2] if name not in keys]:
        raise InputError("The key “{key}” is missing.", key=missing[0])
    named = keys.pop("classes", None)
    labels = _as_column(keys.pop("labels"))
    classes = None if named is None else [_name(name) for name in _array(named).ravel().tolist()]
    tables = {
        key: _table(labels, keys.pop(name), name, classes)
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


def _table(y: NDArray[Any], values: Any, key: str, classes: list[str] | None) -> Table:
    predicted = squeezed(as_probabilities(_array(values), key))
    if predicted.ndim not in (1, 2) or not predicted.size or y.shape != predicted.shape[:1]:
        raise InputError(
            "Every label needs a prediction. Labels: {rows}; predictions: {count}.",
            rows=" × ".join(map(str, y.shape or (1,))),
            count=len(np.atleast_1d(predicted)),
        )
    check_rows_sum_to_one(predicted, key)
    count = 2 if predicted.ndim == 1 else predicted.shape[1]
    lines = np.arange(1, len(y) + 1, dtype=np.int32)
    columns = list(getattr(values, "columns", ()))
    if (places := places_by_name(y, columns)) is not None:
        held = dict(zip(places.tolist(), map(_name, y.tolist()), strict=True))
        unseen = columns if columns[1:] else [f"≠ {columns[0]}", *columns]
        classes = [held.get(place, _name(name)) for place, name in enumerate(unseen)]
        return Table(tuple(classes), places.astype(np.float64), predicted, lines)
    if classes is None and count == 2 and _are_truths(y):
        return Table(("0", "1"), as_chances(y).astype(np.float64), predicted, lines)
    classes = [str(place) for place in range(count)] if classes is None else classes
    if not len(set(classes)) == len(classes) == count:
        raise InputError("“classes” must name {count} different classes.", count=count)
    return Table(tuple(classes), _places(y, classes), predicted, lines)


def _as_column(labels: Any) -> NDArray[Any]:
    """One label a row, also where each is marked by a 1 among zeros."""
    y = squeezed(_array(labels))
    if y.ndim == 2 and np.isin(y, (0, 1)).all() and (y.sum(1) == 1).all():
        y = np.take(list(getattr(labels, "columns", range(y.shape[1]))), y.argmax(1))
    return y


def _are_truths(y: NDArray[Any]) -> bool:
    if y.dtype.kind in "biuf":
        return bool(((y >= 0) & (y <= 1)).all() or np.isin(y, (-1, 1)).all())
    words = {_name(label).strip().casefold() for label in y.tolist()}
    return words <= {"0", "1", *TRUTH_OF_WORD}


def _places(y: NDArray[Any], classes: Sequence[str]) -> Floats:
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


def _array(values: Any) -> NDArray[Any]:
    try:
        return np.array(values)  # a copy, since the caller's may change
    except ValueError:
        raise InputError("The table needs a label and a whole prediction in every row.") from None
