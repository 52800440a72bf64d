"""The rows that a model is fitted to: one number and one label each."""

import csv
import math
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

import numpy as np
from msgspec import Meta

from coinbag.assets import ASSETS
from coinbag.core.errors import InputError, translatable
from coinbag.core.measures import Floats
from coinbag.core.records import Value, converted
from coinbag.core.scenes.loaded import FeatureRows
from coinbag.core.scenes.training_rows import (
    LARGEST,
    LONGEST_NAME,
    MOST_ROWS,
    Count,
    Name,
    TrainingRows,
    check_usable,
    given_fields,
)

_FINEST_OVERLAP = 1e-11  # in standard deviations; floats resolve that to about five digits

Penguins: TypeAlias = Literal["mass", "bill", "females"]
Feature: TypeAlias = Annotated[float, Meta(ge=-LARGEST, le=LARGEST)]
Label: TypeAlias = Annotated[int, Meta(ge=0, le=1)]

_MASS = ("body_mass_g", translatable("body mass"), "g", translatable("Gentoo"))
_BILL = ("bill_length_mm", translatable("bill length"), "mm", translatable("Chinstrap"))
_ADELIE = translatable("Adelie")


class Edit(Value, frozen=True):
    """A row with another value or label. The row after the last is a new one."""

    row: Annotated[int, Meta(ge=1)]  # the row's number, from 1; the one after the last is a new row
    x: Feature | None = None  # its new value
    y: Label | None = None  # its new label


class Names(Value, frozen=True):
    """What some rows are called, and where they came from."""

    feature: Name = ""  # the name of `x`
    # the names of y = 0 and y = 1
    classes: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=2)] = ("", "")
    source: Name = ""  # the name of the file
    sampled_from: Count = 0  # how many rows there were, if these are a sample
    skipped: Count = 0  # how many rows lacked a value


class Groups(NamedTuple):
    """The distinct rows of a dataset, each with its share of all rows."""

    x: Floats  # standardised
    y: Floats
    shares: Floats  # of all rows


class Rows(TrainingRows):
    """A dataset with one feature x, and a label y of 0 or 1."""

    y: Floats

    def __init__(self, x: Floats, y: Floats, names: Names, unit: str = "", loaded: bool = False):
        self.x, self.y, self.names = x, y, names
        self.unit = unit  # of the feature. Only the penguins have one, and their names translate
        self.loaded = loaded

    def naming(self) -> object:
        return self.names

    @cached_property
    def mean(self) -> float:
        return float(self.x.mean())

    @cached_property
    def deviation(self) -> float:
        """The standard deviation, over n; 1 where edits have left the feature constant."""
        return float(self.x.std()) if np.ptp(self.x) > 1 / LARGEST else 1.0

    def rounded(self, slope: float) -> tuple[float, float]:
        """The mean and the deviation, in the digits that a curve of this slope needs."""
        places = 2 - math.floor(math.log10(self.deviation / max(abs(slope) / 12.5, 1)))
        return round(self.mean, places), round(self.deviation, places)

    @cached_property
    def extent(self) -> tuple[float, float]:
        return float(self.x.min()), float(self.x.max())

    @cached_property
    def order(self) -> list[int]:
        """The rows' indices, from the lowest value of the feature to the highest."""
        return list(map(int, np.argsort(self.x, kind="stable")))

    @cached_property
    def groups(self) -> Groups:
        """Each distinct row once, sorted by the feature."""
        order = np.argsort(self.x)
        x = self.x[order]
        firsts = np.flatnonzero(np.concatenate(([True], x[1:] != x[:-1])))
        ones = np.add.reduceat(self.y[order], firsts)
        counts = np.column_stack((np.diff(firsts, append=len(x)) - ones, ones))
        value, label = counts.nonzero()
        shares = counts[value, label] / self.rows
        return Groups(self.standardised(x[firsts[value]]), label.astype(np.float64), shares)

    @cached_property
    def one_class(self) -> bool:
        return bool(self.y.min() == self.y.max())

    @cached_property
    def gap(self) -> tuple[float, float] | None:
        """For separable classes, their nearest values, of y = 0 and of y = 1. They may tie."""
        zeros, ones = self.x[self.y == 0], self.x[self.y == 1]
        if self.one_class:
            return None
        if zeros.max() <= ones.min():
            return float(zeros.max()), float(ones.min())
        return (float(zeros.min()), float(ones.max())) if ones.max() <= zeros.min() else None

    @cached_property
    def too_spread_out(self) -> bool:
        """Whether an outlier is so far off that standardising blurs where the classes overlap."""
        if self.one_class or self.gap:
            return False
        zeros, ones = self.x[self.y == 0], self.x[self.y == 1]
        overlap = min(zeros.max() - ones.min(), ones.max() - zeros.min())
        return bool(overlap < _FINEST_OVERLAP * self.deviation)

    def standardised(self, values: Any) -> Any:
        """The feature less its mean, over its standard deviation."""
        return (values - self.mean) / self.deviation

    def in_own_units(self, standard: Any) -> Any:
        """The values of the feature that some standardised values stand for."""
        return self.mean + standard * self.deviation

    def to_builtins(self) -> dict[str, Any]:
        return given_fields(self.names) | {"x": self.x.tolist(), "y": self.y.astype(int).tolist()}

    @classmethod
    def from_builtins(cls, data: Mapping[str, Any], *, loaded: bool = True) -> Self:
        x, y = _column(data, "x"), _column(data, "y")
        if len(x) != len(y):
            raise InputError("x has {x} values, but y has {y}.", x=len(x), y=len(y))
        if not np.isin(y, (0, 1)).all():
            raise InputError("Every y must be 0 or 1.")
        names = converted({key: data[key] for key in data if key not in ("x", "y")}, Names)
        if len(x) > MOST_ROWS:
            names = names.replace(sampled_from=len(x))
            x, y = _sample(x, y)
        if np.unique(y).size < 2:
            raise InputError("Training needs rows of both classes, but these have only one.")
        if np.ptp(x) <= 1 / LARGEST:
            raise InputError(
                "The feature is {value} in every row, so it cannot tell the classes apart.",
                value=f"{x[0]:g}",
            )
        return cls(x, y, names, loaded=loaded)

    @classmethod
    def from_table(cls, read: FeatureRows) -> Self:
        names = {
            "feature": read.feature[:LONGEST_NAME],
            "classes": [name[:LONGEST_NAME] for name in read.classes],
            "source": read.source[:LONGEST_NAME],
        }
        return cls.from_builtins(names | {"x": read.x, "y": read.y, "skipped": read.skipped})


@cache
def penguins(which: Penguins) -> Rows:
    """The Adelie penguins (y = 0) and one other species (y = 1)."""
    column, feature, unit, other = _BILL if which == "bill" else _MASS
    with (ASSETS / "examples" / "penguins.csv").open(encoding="utf-8") as file:
        birds = [
            (float(bird[column]), float(bird["species"] == other))
            for bird in csv.DictReader(file)
            if bird["species"] in (_ADELIE, other)
            and (which != "females" or bird["sex"] == "female")
        ]
    x, y = np.array(birds).T
    return Rows(x, y, Names(feature, (_ADELIE, other)), unit)


@lru_cache(maxsize=16)
def edited(rows: Rows, edits: tuple[Edit, ...]) -> Rows:
    """The rows with some of them moved, flipped or added."""
    if not edits:
        return rows
    x, y = rows.x.copy(), rows.y.copy()
    for edit in edits:
        if edit.row > len(x):
            if edit.row > len(x) + 1 or edit.x is None or edit.y is None:
                raise InputError(
                    "There is no row {row}. A new row has the number {next}, an x and a y.",
                    row=edit.row,
                    next=len(x) + 1,
                )
            x, y = np.append(x, 0.0), np.append(y, 0.0)
        for column, value in ((x, edit.x), (y, edit.y)):
            if value is not None:
                column[edit.row - 1] = value
    return Rows(x, y, rows.names, rows.unit)


def _column(data: Mapping[str, Any], key: str) -> Floats:
    if key not in data:
        raise InputError("The key “{key}” is missing.", key=key)
    try:
        column = np.array(data[key], dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        column = np.zeros(0)
    if column.ndim != 1 or not column.size:
        raise InputError("“{key}” must be a list of numbers, one for each row.", key=key)
    check_usable(column, key)
    return column


def _sample(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """A random sample, the same one for the same table. A very rare class keeps one row."""
    kept = np.random.default_rng(0).choice(len(x), MOST_ROWS, replace=False)
    if y[kept].min() == y[kept].max():
        kept[0] = np.argmax(y != y[kept[0]]) if np.ptp(y) else kept[0]
    kept.sort()
    return x[kept], y[kept]
