"""A sheet of cells, whatever file it came from, and what its first rows say about each column."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

import numpy as np
import polars as pl

from coinbag.core.errors import InputError, Message
from coinbag.core.measures import Floats
from coinbag.core.replies import Reply
from coinbag.core.tables import vocabulary
from coinbag.core.tables.choice import ChoiceError, listed, quoted

HEAD_ROWS = 1000
BATCH_ROWS = 250_000
MOSTLY = 0.8  # a few bad cells must be refused by name, not hide their column
FEW_ROWS = 3
ENOUGH_ROWS = 6  # in fewer, any column may look like a guess by luck
LINE = "line"  # in a batch, beside the columns, which are named by their places

_JUDGED_CELLS = 20_000
_LONGEST_CELL = 100_000  # in the first rows, which only show what a column is like
_IDLE = vocabulary.MISSING | vocabulary.PADDING
_INFINITIES = {"-inf": -math.inf, "-infinity": -math.inf}

Grid: TypeAlias = list[list[str]]
Batches: TypeAlias = Callable[[Sequence[int]], Iterator[pl.DataFrame]]


class Column:
    """A column as its first rows show it. `cells` leaves out those that are missing or padding."""

    def __init__(self, name: str, place: int, cells: list[str]) -> None:
        self.name, self.place, self.key = name, place, str(place)  # its name in a batch
        self.all_cells = cells
        self.cells = [c for c in cells if vocabulary.folded(c) not in _IDLE]

    def __str__(self) -> str:
        return quoted(self.name)

    def at(self, line: object, cause: Message) -> InputError:
        """The error for a fault in this column's cell on a line."""
        return InputError(
            "Line {line}, column “{column}”: {cause}", line=line, column=self, cause=cause
        )

    def says(self, *kinds: str) -> bool:
        """Whether the column's name says that it holds one of these kinds of thing."""
        return vocabulary.says(self.name, *kinds)

    @cached_property
    def classes(self) -> list[str]:
        """Each distinct value once, in one of its spellings."""
        return list({vocabulary.class_key(cell): cell for cell in self.cells}.values())

    @cached_property
    def sides(self) -> list[str | None]:
        """Each row's class, with 1, yes and true as one."""
        held = set(self.cells)
        return [vocabulary.side_key(cell) if cell in held else None for cell in self.all_cells]

    @cached_property
    def width(self) -> int:
        """How many numbers each cell lists; 0 if they are no lists."""
        widths = [len(vocabulary.list_in(cell)) for cell in self.cells[:FEW_ROWS]]
        return sorted(widths)[len(widths) // 2] if widths else 0

    @cached_property
    def values(self) -> Floats:
        """A line for each row, and a column for each place in a list. NaN is no number."""
        if self.width:
            lists = map(vocabulary.list_in, self.all_cells)
            blank = [math.nan] * self.width
            return np.array([items if len(items) == self.width else blank for items in lists])
        numbers = [
            _INFINITIES.get(cell.lower(), vocabulary.number_in(cell)) for cell in self.all_cells
        ]
        return np.array(numbers, float).reshape(-1, 1)

    @cached_property
    def numbers(self) -> list[float]:
        return [] if self.width else [n for n in self.values[:, 0].tolist() if not math.isnan(n)]

    @property
    def is_numeric(self) -> bool:
        return 2 * len(self.numbers) >= len(self.cells) > 0

    @cached_property
    def is_whole(self) -> bool:
        """Whether the column holds no fractions and no lists. A column of words counts."""
        return not self.width and all(number.is_integer() for number in self.numbers)

    @property
    def is_fractional(self) -> bool:
        return self.is_numeric and not self.is_whole

    @cached_property
    def counts_rows(self) -> bool:
        """Whether the numbers rise by 1 from row to row, as an index does."""
        steps = {after - before for before, after in pairwise(self.numbers)}
        enough = len(self.numbers) >= FEW_ROWS or self.says("name")
        return enough and self.is_whole and steps == {1}

    @property
    def is_yes_or_no(self) -> bool:
        return _mostly([vocabulary.truth_in(cell) in (-1, 0, 1) for cell in self.cells])

    @cached_property
    def is_in_range(self) -> bool:
        """Whether most of the numbers lie from 0 to 1."""
        return _mostly([0 <= number <= 1 for number in self.numbers])

    @property
    def has_percent_signs(self) -> bool:
        return any("%" in cell or "％" in cell for cell in self.cells)

    @cached_property
    def decimal_marks(self) -> set[str]:
        """The decimal marks that the column's numbers show beyond doubt."""
        return set(filter(None, map(vocabulary.decimal_mark_in, self.cells)))

    @cached_property
    def has_thousands(self) -> bool:
        """Whether some number is 1,000 or more however it is read."""
        return any(1000 <= abs(number) < math.inf for number in self.numbers)

    def could_predict(self, *, any_size: bool = False) -> bool:
        """Whether the name or the values suit predictions: fractions from 0 to 1, or `any_size`."""
        if not self.is_numeric or self.says("weight"):
            return False
        fitting = not self.is_whole and (any_size or self.is_in_range)
        return fitting or self.says("chance", "percent")

    @property
    def is_a_hard_guess(self) -> bool:
        """Whether it is named as the model's guess, and holds classes and no probabilities."""
        return self.is_whole and self.says("guess") and not self.says("probability", "logit")

    @property
    def looks_like_labels(self) -> bool:
        """Whether it holds words or whole numbers, and is not named as a guess or a weight."""
        plain = bool(self.cells) and self.is_whole and not self.counts_rows
        return plain and not self.says("chance", "weight")


Group = tuple[Column, ...]  # columns that belong together, such as one model's predictions


class SpreadLabel(Column):
    """A one-hot or soft label, in a column for each class or in one column of lists.

    It stands in for a plain column of labels, whose cells name each row's likeliest class.
    """

    def __init__(self, parts: Group) -> None:
        self.parts = parts
        self.class_names = [str(place) for place in range(parts[0].width)]
        if parts[1:]:
            self.class_names = vocabulary.ClassColumns(names_of(parts)).short_names
        shares = np.nan_to_num(values_of(parts))
        cells = [self.class_names[row.argmax()] if row.any() else "" for row in shares]
        super().__init__(", ".join(names_of(parts)), parts[0].place, cells)

    @cached_property
    def classes(self) -> list[str]:
        return self.class_names


@dataclass(frozen=True, eq=False)
class Sheet:
    """A table of cells. `batches(places)` gives those columns of all its rows, and their LINE."""

    name: str
    names: tuple[str, ...]  # of the columns
    head: Grid  # the first rows below the header
    rows: int  # may count a few too many
    batches: Batches
    has_header: bool = True
    encoding: str | None = None  # of a text file
    separator: str | None = None
    tab: str | None = None  # of a workbook
    tabs: tuple[str, ...] = ()
    own: int | None = None  # the columns from this place on come from a file of labels
    id: str | None = None  # the column by which that file was joined
    warnings: tuple[Message, ...] = ()
    reply: Reply | None = None  # if the file is a server's reply, with a token for each row

    @cached_property
    def columns(self) -> list[Column]:
        # Files that were joined end to end repeat their header, where an index column has no name.
        header = list(self.names[1:] or self.names)
        rows = [row for row in self.head if (row[1:] or row) != header]
        rows = [row for row in rows if sum(map(bool, row)) >= 2] or list(filter(any, rows))
        rows = rows[: _JUDGED_CELLS // max(len(self.names), 1)]
        return [Column(name, n, [row[n] for row in rows]) for n, name in enumerate(self.names)]


def grid_of(frame: pl.DataFrame) -> Grid:
    """The first rows of a frame, as text."""
    cells = frame.head(HEAD_ROWS).select(pl.all().cast(pl.String).str.head(_LONGEST_CELL))
    return [[cell or "" for cell in row] for row in cells.iter_rows()]


def batches_of(frame: pl.DataFrame) -> Batches:
    return lambda places: frame.select(*map(str, places), LINE).iter_slices(BATCH_ROWS)


def find(columns: Sequence[Column], name: str, question: str) -> Column:
    """The column with this name, in any case, or with this number."""
    for found in (
        [column for column in columns if column.name == name],
        [column for column in columns if vocabulary.folded(column.name) == vocabulary.folded(name)],
        [column for n, column in enumerate(columns, 1) if str(n) == name.lstrip("#")],
    ):
        if found and len({column.name for column in found}) == 1:
            return found[0]
    cause = Message(
        "There is no column “{name}”. The columns are {columns}.",
        name=quoted(name),
        columns=listed(names_of(columns)),
    )
    raise ChoiceError(question, cause)


def names_of(columns: Iterable[Column]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)


def values_of(columns: Iterable[Column]) -> Floats:
    """The numbers in the first rows of these columns, side by side."""
    return np.hstack([column.values for column in columns])


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) >= MOSTLY * len(answers) > 0
