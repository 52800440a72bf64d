"""What a label means: a chance of the positive class, or the place of its class."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coinbag.core.errors import InputError

_PAIRS = (
    ("false", "true"),
    ("no", "yes"),
    ("f", "t"),
    ("n", "y"),
    ("negative", "positive"),
    ("neg", "pos"),
    ("否", "是"),
    ("假", "真"),
    ("falsch", "wahr"),
    ("nein", "ja"),
    ("faux", "vrai"),
    ("non", "oui"),
)
TRUTH_OF_WORD = {word: float(truth) for pair in _PAIRS for truth, word in enumerate(pair)}


def as_chances(y: NDArray[Any]) -> NDArray[Any]:
    """Labels of two classes as numbers from 0 to 1, in a type that tells whether any is soft."""
    if y.dtype.kind == "b":
        return y
    if y.dtype.kind in "iu" and y.view(y.dtype.str.replace("i", "u")).max() <= 1:
        return y
    if y.dtype.kind not in "iuf":
        y = np.array([_as_number(label, row) for row, label in enumerate(y.tolist())])
    if y.min() >= 0 and y.max() <= 1:
        return y
    if (np.abs(y) == 1).all():
        return y > 0
    row = int((~((y >= 0) & (y <= 1))).argmax())
    raise _unknown(row, y[row])


def as_places(y: NDArray[Any], labels: ArrayLike | None, classes: int) -> NDArray[np.intp]:
    """The column that each label stands for: by its place in `labels`, or as its own number."""
    if labels is None and y.dtype.kind in "iu" and y.min() >= 0 and y.max() < classes:
        return y.astype(np.intp, copy=False)
    names = list(range(classes)) if labels is None else np.asarray(labels, object).ravel().tolist()
    place_of = {name: place for place, name in enumerate(names)}
    if not len(place_of) == len(names) == classes:
        raise InputError(
            "labels must name {classes} different classes, in the order of predicted's columns.",
            classes=classes,
        )
    places = np.array([place_of.get(label, -1) for label in y.tolist()], dtype=np.intp)
    if places.min() < 0:
        row = int(places.argmin())
        if labels is None:
            raise _unknown(row, y[row])
        raise InputError("y[{row}] is “{label}”, which is not in labels.", row=row, label=y[row])
    return places


def _as_number(label: Any, row: int) -> float:
    word = str(label).strip().casefold()
    try:
        return TRUTH_OF_WORD[word] if word in TRUTH_OF_WORD else float(label)
    except (TypeError, ValueError):
        raise _unknown(row, label) from None


def _unknown(row: int, label: object) -> InputError:
    return InputError(
        "y[{row}] is “{label}”, which names no class. "
        "Give labels=[...], in the order of predicted's columns.",
        row=row,
        label=label,
    )
