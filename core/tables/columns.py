"""What the first rows say about each column, and the columns that a choice names."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import words
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.sheet import Sheet

MOSTLY = 0.8  # a few bad cells must be refused by name, not hide their column
_JUDGED_CELLS = 20_000
_FEW_ROWS = 3
_IDLE = words.MISSING | words.PADDING
_INFINITIES = {"-inf": -math.inf, "-infinity": -math.inf}


class Column:
    def __init__(self, name: str, place: int, cells: list[str]) -> None:
        self.name, self.place, self.key = name, place, str(place)  # its name in a batch
        self.all_cells = cells
        self.cells = [c for c in cells if words.folded(c) not in _IDLE]

    def says(self, *kinds: str) -> bool:
        return words.says(self.name, *kinds)

    @cached_property
    def classes(self) -> list[str]:
        return list({words.class_key(cell): cell for cell in self.cells}.values())

    @cached_property
    def sides(self) -> list[str | None]:
        """Each row's class, with 1, yes and true as one."""
        held = set(self.cells)
        return [words.side_key(cell) if cell in held else None for cell in self.all_cells]

    @cached_property
    def width(self) -> int:
        """How many numbers each cell lists; 0 if they are no lists."""
        widths = [len(words.list_in(cell)) for cell in self.cells[:_FEW_ROWS]]
        return sorted(widths)[len(widths) // 2] if widths else 0

    @cached_property
    def values(self) -> Floats:
        """A line for each row, and a column for each place in a list. NaN is no number."""
        if self.width:
            lists = map(words.list_in, self.all_cells)
            blank = [math.nan] * self.width
            return np.array([items if len(items) == self.width else blank for items in lists])
        numbers = [_INFINITIES.get(cell.lower(), words.number_in(cell)) for cell in self.all_cells]
        return np.array(numbers, float).reshape(-1, 1)

    @cached_property
    def numbers(self) -> list[float]:
        return [] if self.width else [n for n in self.values[:, 0].tolist() if not math.isnan(n)]

    @property
    def is_numeric(self) -> bool:
        return 2 * len(self.numbers) >= len(self.cells) > 0

    @cached_property
    def is_whole(self) -> bool:
        return not self.width and all(number.is_integer() for number in self.numbers)

    @cached_property
    def counts_rows(self) -> bool:
        steps = {after - before for before, after in pairwise(self.numbers)}
        enough = len(self.numbers) >= _FEW_ROWS or self.says("name")
        return enough and self.is_whole and steps == {1}

    @property
    def is_yes_or_no(self) -> bool:
        return _mostly([words.truth_in(cell) in (-1, 0, 1) for cell in self.cells])

    @cached_property
    def is_in_range(self) -> bool:
        return _mostly([0 <= number <= 1 for number in self.numbers])

    @property
    def has_percent_signs(self) -> bool:
        return any("%" in cell or "％" in cell for cell in self.cells)

    def could_predict(self, *, any_size: bool = False) -> bool:
        if not self.is_numeric or self.says("weight"):
            return False
        fitting = not self.is_whole and (any_size or self.is_in_range)
        return fitting or self.says("chance", "percent")

    def could_label(self) -> bool:
        """A column that is named as the model's guess looks like labels, and would flatter it."""
        plain = bool(self.cells) and self.is_whole and not self.counts_rows
        return plain and not self.says("chance", "weight")


Group = tuple[Column, ...]  # the predictions of one model


class Chosen(NamedTuple):
    """The columns that a choice names."""

    label: Column | None
    predictions: tuple[Column, ...]
    guess: Column | None
    weight: Column | None
    names: Column | None  # each row's id, text or token
    spare: tuple[Column, ...]  # the other columns of the file itself
    label_columns: tuple[Column, ...]  # where a label could be

    @property
    def all(self) -> list[Column]:
        return list(
            filter(None, (self.label, *self.predictions, self.guess, self.weight, self.names))
        )

    @property
    def tokens(self) -> bool:
        return not self.label and self.names is not None and self.names.says("token")


_COLUMNS: WeakKeyDictionary[Sheet, list[Column]] = WeakKeyDictionary()


def columns_of(sheet: Sheet) -> list[Column]:
    if sheet not in _COLUMNS:
        names = sheet.columns
        header = list(names[1:] or names)  # joined files repeat it; an index column has no name
        rows = [row for row in sheet.head if (row[1:] or row) != header]
        rows = [row for row in rows if sum(map(bool, row)) >= 2] or list(filter(any, rows))
        rows = rows[: _JUDGED_CELLS // max(len(names), 1)]
        _COLUMNS[sheet] = [
            Column(name, n, [row[n] for row in rows]) for n, name in enumerate(names)
        ]
    return _COLUMNS[sheet]


def chosen_in(sheet: Sheet, choice: Choice) -> Chosen:
    if not any(map(any, sheet.head)):
        raise InputError("The table has no rows below its header.")
    columns = columns_of(sheet)
    own, theirs = columns[: sheet.own], columns[sheet.own or 0 :]
    given = (choice.feature,) if choice.feature else choice.predictions
    if len(given) == 1 and given[0] not in sheet.columns:
        given = tuple(given[0].split(","))
    question = "feature" if choice.feature else "predictions"
    named = {column.name: column for column in own}
    predictions = tuple(named.get(name) or find(own, name, question) for name in given)
    label, guess, weight, names = (
        None if name is None else find(among, name, question)
        for among, name, question in (
            (theirs, None if choice.no_labels else choice.label, "label"),
            (own, choice.guess, "guess"),
            (columns, choice.weight, "weight"),
            (own, choice.id, "id"),
        )
    )
    taken = Counter(filter(None, (label, *predictions, guess, weight)))
    if twice := [column for column in taken if taken[column] > 1]:
        raise InputError("Column “{name}” is chosen twice.", name=quoted(twice[0].name))
    spare = tuple(
        c for c in own if c not in taken and c is not names and c.name not in choice.rival
    )
    could_label = tuple(c for c in theirs if c not in taken) if sheet.own else spare
    names = names or _names_among(spare)
    return Chosen(label, predictions, guess, weight, names, spare, could_label)


def find(columns: Sequence[Column], name: str, question: str) -> Column:
    """The column with this name, in any case, or with this number."""
    for found in (
        [column for column in columns if column.name == name],
        [column for column in columns if words.folded(column.name) == words.folded(name)],
        [column for n, column in enumerate(columns, 1) if str(n) == name.lstrip("#")],
    ):
        if found and len({column.name for column in found}) == 1:
            return found[0]
    cause = InputError(
        "There is no column “{name}”. The columns are {columns}.",
        name=quoted(name),
        columns=listed(names_of(columns)),
    )
    raise ChoiceError(question, cause)


def names_of(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)


def _names_among(columns: Sequence[Column]) -> Column | None:
    texts = (c for c in columns if not c.numbers and not c.width and len(c.cells) > _FEW_ROWS)
    for found in (
        [column for column in columns if column.says("token") and not column.width],
        [column for column in columns if column.says("name")],
        [column for column in texts if len(column.classes) >= MOSTLY * len(column.cells)],
    ):
        if found:
            return found[0]
    return None


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) >= MOSTLY * len(answers) > 0
