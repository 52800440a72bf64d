"""The rows that softmax regression learns from: two features and a class each."""

import csv
from collections.abc import Mapping
from functools import cache, cached_property
from typing import Annotated, Any, Self, TypeAlias

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from coinbag.assets import ASSETS
from coinbag.core.errors import InputError, translatable
from coinbag.core.measures import Floats
from coinbag.core.records import Value, converted
from coinbag.core.scenes.training_rows import (
    LARGEST,
    MOST_ROWS,
    Count,
    Name,
    TrainingRows,
    check_usable,
    given_fields,
)

MOST_CLASSES = 8
LEAST_ROWS = 3  # two to train on, and one to validate with
_MARGIN = 0.04  # of a feature's axis, beyond the rows
_OPENING_STRIDE = 11  # odd, since the file alternates males and females
_OPENING_SHUFFLE = 3  # chosen so that, with half the rows, it overfits like a median sample

Indices: TypeAlias = NDArray[np.intp]
Range: TypeAlias = tuple[float, float]

_SPECIES = (translatable("Adelie"), translatable("Chinstrap"), translatable("Gentoo"))
_MEASUREMENTS = {
    "bill_length_mm": translatable("bill length (mm)"),
    "body_mass_g": translatable("body mass (g)"),
}


class Origin(Value, frozen=True):
    """What the features of some rows are called, and where the rows came from."""

    # the names of the two features
    features: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=2)] = ("x₁", "x₂")
    source: Name = ""  # the name of the file
    sampled_from: Count = 0  # how many rows there were, if these are a sample
    skipped: Count = 0  # how many rows lacked a value


class Rows(TrainingRows):
    """A dataset with two features and two to eight classes."""

    y: Indices

    def __init__(
        self, x: Floats, y: Indices, classes: tuple[str, ...], origin: Origin, loaded: bool = False
    ) -> None:
        self.x = x  # a pair of features for each row
        self.y = y  # each row's index in `classes`
        self.classes = classes
        self.origin = origin
        self.loaded = loaded

    def naming(self) -> object:
        return self.classes, self.origin

    @cached_property
    def axes(self) -> tuple[Range, Range]:
        """The range of each feature on show: that of the rows, and a margin."""
        low, high = self.x.min(0), self.x.max(0)
        spare = np.where(high - low > 1 / LARGEST, _MARGIN * (high - low), 1 + _MARGIN * abs(low))
        across, up = zip((low - spare).tolist(), (high + spare).tolist(), strict=True)
        return across, up

    def order(self, seed: int) -> Indices:
        """The rows' indices, shuffled. A sample is the first of them, so a larger one only adds.

        NumPy promises never to change what `RandomState` draws, so a lesson keeps its sample. The
        penguins' order for seed 0 starts with every eleventh row.
        """
        opening = seed == 0 and self is penguins()
        shuffler = np.random.RandomState(_OPENING_SHUFFLE if opening else seed)
        order: Indices = shuffler.permutation(self.rows).astype(np.intp)
        if opening:
            return order[np.argsort((order + 1) % _OPENING_STRIDE != 0, kind="stable")]
        return order

    def to_builtins(self) -> dict[str, Any]:
        return given_fields(self.origin) | {
            "x": self.x.tolist(),
            "y": [self.classes[index] for index in self.y],
        }

    @classmethod
    def from_builtins(cls, data: Mapping[str, Any], *, loaded: bool = True) -> Self:
        if missing := [key for key in ("x", "y") if key not in data]:
            raise InputError("The key “{key}” is missing.", key=missing[0])
        x, (classes, y) = _pairs(data["x"]), _coded(data["y"])
        if len(x) != len(y):
            raise InputError("x has {x} values, but y has {y}.", x=len(x), y=len(y))
        if len(y) < LEAST_ROWS:
            raise InputError(
                "Training and validation need at least {least} rows.", least=LEAST_ROWS
            )
        origin = converted({key: data[key] for key in data if key not in ("x", "y")}, Origin)
        if len(y) > MOST_ROWS:
            origin, kept = origin.replace(sampled_from=len(y)), _thinned(y)
            x, y = x[kept], y[kept]
        return cls(x, y, classes, origin, loaded)


@cache
def penguins() -> Rows:
    """All 342 penguins of three species, by bill length and body mass."""
    with (ASSETS / "examples" / "penguins.csv").open(encoding="utf-8") as file:
        birds = list(csv.DictReader(file))
    x = np.array([[float(bird[column]) for column in _MEASUREMENTS] for bird in birds])
    y = np.array([_SPECIES.index(bird["species"]) for bird in birds], dtype=np.intp)
    return Rows(x, y, _SPECIES, Origin(tuple(_MEASUREMENTS.values())))


def _pairs(values: Any) -> Floats:
    try:
        pairs = np.array(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        pairs = np.zeros(0)
    if pairs.shape[1:] != (2,):
        raise InputError(
            "“x” must be a list of pairs of numbers, such as [[39, 3750], [46, 5200]]."
        )
    check_usable(pairs, "x")
    return pairs


def _coded(values: Any) -> tuple[tuple[str, ...], Indices]:
    """The classes among some labels, in the order of their names, and each label's index there."""
    labels = np.asarray(values, dtype=object)
    if labels.ndim != 1:
        raise InputError("“y” must be a list of labels, one for each row.")
    names = [_class_name(label, row) for row, label in enumerate(labels.tolist(), 1)]
    classes = sorted(set(names), key=lambda name: (len(name) * name.isdecimal(), name))
    if not 2 <= len(classes) <= MOST_CLASSES:
        raise InputError(
            "The labels must have 2 to {most} classes, but they have {count}.",
            most=MOST_CLASSES,
            count=len(classes),
        )
    index_of = {name: index for index, name in enumerate(classes)}
    return tuple(classes), np.array([index_of[name] for name in names], dtype=np.intp)


def _class_name(label: object, row: int) -> str:
    if isinstance(label, float) and label.is_integer():
        label = int(label)
    if not isinstance(label, str | int | np.integer) or label == "":
        raise InputError("In “y”, row {row} is neither a name nor a whole number.", row=row)
    return str(label)


def _thinned(y: Indices) -> Indices:
    """Which rows of a long table are kept: always the same, and at least one of each class."""
    order = np.random.RandomState(0).permutation(len(y))
    firsts = order[np.unique(y[order], return_index=True)[1]]
    others = order[~np.isin(order, firsts)][: MOST_ROWS - len(firsts)]
    kept: Indices = np.sort(np.concatenate([firsts, others]))
    return kept
