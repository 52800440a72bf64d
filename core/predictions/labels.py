"""Turns an array of labels into the positive class's probability, or into class indices."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coinbag.core.errors import InputError

_NO = "false no f n negative neg 否 假 falsch nein faux non"
_YES = "true yes t y positive pos 是 真 wahr ja vrai oui"
TRUTH_OF_WORD = dict.fromkeys(_NO.split(), 0.0) | dict.fromkeys(_YES.split(), 1.0)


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
    """The index of each label's column: its position in `labels`, or else the label itself."""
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


def places_by_name(y: NDArray[Any], columns: Sequence[object]) -> NDArray[np.intp] | None:
    """Each label's index among a data frame's columns, if they are named after the labels.

    A single column named after one of two labels, as "dog" or "p_0", is that label's probability.

    >>> places_by_name(np.array([1, 0, 0]), ["p_yes", "p_no"]).tolist()
    [0, 1, 1]
    """
    if not columns:
        return None
    rows = y.tolist()
    labels, names = set(rows), list(map(str, columns))
    if len(names) == 1:
        name = re.sub(r"^(?:p|prob[a-z]*)(?:[_.(]|(?=\d))(.+?)\)?$", r"\1", names[0])
        named = [label for label in labels if name == (label if name == names[0] else str(label))]
        if not named or len(labels) > 2 or not isinstance(columns[0], str):
            return None
        return np.array([label == named[0] for label in rows], np.intp)
    short = _short_names(names)
    counted = sorted(map(_key, short)) == sorted(map(_key, range(len(short))))
    spellings: list[tuple[list[str], Callable[[object], str]]] = [(names, str), (names, _key)]
    if counted or y.dtype.kind in "OU":  # p1, p2 and p3 may be the columns of 0, 1 and 2
        spellings.append((short, _key))
    for spelled, key in spellings:
        place_of = {key(name): place for place, name in enumerate(spelled)}
        if len(place_of) == len(names) and all(key(label) in place_of for label in labels):
            found = {label: place_of[key(label)] for label in labels}
            return np.array([found[label] for label in rows], np.intp)
    return None


def order_by_name(truths: Sequence[object], columns: Sequence[object]) -> list[int] | None:
    """For each column of predictions, the index of the column of labels that names its class.

    >>> order_by_name(["true_cat", "true_dog"], ["p_dog", "p_cat"])
    [1, 0]
    """
    whole = [list(map(str, names)) for names in (truths, columns)]
    for theirs, ours in (whole, map(_short_names, whole)):
        if theirs and len(set(theirs) & set(ours)) == len(theirs):
            return [theirs.index(name) for name in ours]
    return None


def _short_names(names: list[str]) -> list[str]:
    """The names without the words that all of them start or end with."""
    start = re.findall(r"^(?:.*[\W_]|[a-zA-Z]*)", _shared_start(names))[0]
    end = re.findall(r"^(?:.*[\W_])?", _shared_start([name[::-1] for name in names]))[0][::-1]
    return [name.removeprefix(start).removesuffix(end) for name in names]


def _shared_start(names: list[str]) -> str:
    same = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(letters[0] for letters in same)


def _key(label: object) -> str:
    """A key that all spellings of a label share, such as 1, 1.0, "1", True and "yes"."""
    word = str(label).strip().casefold()
    return f"{TRUTH_OF_WORD[word]:g}" if word in TRUTH_OF_WORD else word.removesuffix(".0")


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
