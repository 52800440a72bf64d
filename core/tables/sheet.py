"""A grid of cells from any kind of file, with its header found."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import polars as pl

from coinbag.core.errors import InputError
from coinbag.core.tables import words

HEAD_ROWS = 1000
BATCH_ROWS = 250_000
MOST_ROWS = 20_000_000
MOST_COLUMNS = 2000
LINE = "line"  # in a batch, beside the columns, which are named by their places

_HEADER_REACH = 50
_JUDGED_CELLS = 4000
_LONGEST_CELL = 100_000  # in the first rows, which only show what a column is like
_ORNAMENT = re.compile(r"[(\[].*[)\]]|[-=_*:+\s]*|%|units?|0\s*[-/–]\s*1", re.IGNORECASE)

Grid: TypeAlias = list[list[str]]


@dataclass(frozen=True, eq=False)
class Sheet:
    """`batches(places)` gives those columns of all rows below the header, and their LINE."""

    name: str
    columns: tuple[str, ...]
    head: Grid  # the first rows below the header
    rows: int  # may count a few too many
    batches: Callable[[Sequence[int]], Iterator[pl.DataFrame]]
    has_header: bool = True
    encoding: str | None = None  # of a text file
    separator: str | None = None
    tab: str | None = None  # of a workbook
    tabs: tuple[str, ...] = ()
    own: int | None = None  # the columns from this place on come from a file of labels
    notes: tuple[InputError, ...] = ()


class Layout(NamedTuple):
    columns: tuple[str, ...]
    start: int  # the first row of data
    has_header: bool


def check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise InputError(
            "The file has {rows} rows, but the limit is {most}.",
            rows=f"{rows:,}",
            most=f"{MOST_ROWS:,}",
        )
    if columns > MOST_COLUMNS:
        raise InputError(
            "The file has {columns} columns, but the limit is {most}.",
            columns=f"{columns:,}",
            most=f"{MOST_COLUMNS:,}",
        )


def grid_of(frame: pl.DataFrame) -> Grid:
    cells = frame.head(HEAD_ROWS).select(pl.all().cast(pl.String).str.head(_LONGEST_CELL))
    return [[cell or "" for cell in row] for row in cells.iter_rows()]


def fitted(grid: Grid, width: int) -> Grid:
    return [[cell.strip() for cell in row[:width]] + [""] * (width - len(row)) for row in grid]


def find_layout(grid: Grid, open_ended: Container[int] = ()) -> Layout:
    """Tell the header from titles and notes above it, and from the data below.

    The `open_ended` rows were written with a separator at their end.
    """
    check_size(0, max(map(len, grid), default=0))
    grid = fitted(grid, max(map(len, grid), default=0))
    wide = [place for place, row in enumerate(grid) if _filled(row) >= 2]
    if not wide:
        return _one_column(grid)
    body = [grid[place] for place in wide[len(wide) // 2 :][: _JUDGED_CELLS // len(grid[0]) + 3]]
    numeric = [any(words.number_in(cell) is not None for cell in c) for c in _columns(body)]
    headers = []
    for place in wide[:_HEADER_REACH]:
        if _could_be_header(grid[place], numeric, grid[place + 1 : place + _HEADER_REACH]):
            headers.append(place)
        elif _is_data(grid[place], numeric) and (headers or not _is_note(grid[place])):
            break
    if not headers:
        width = Counter(map(_reach, body)).most_common(1)[0][0]
        start = next((place for place, row in enumerate(grid) if _is_data(row, numeric)), wide[0])
        return Layout(_named([""] * width), start, has_header=False)
    header = max(headers, key=lambda place: _rank(grid[place], place))
    start = next((n for n in range(header + 1, len(grid)) if not _is_ornament(grid[n])), len(grid))
    below = [place for place in wide if place >= start]
    width = _reach(grid[header])
    if header in open_ended:  # it has left its last columns unnamed, as Weka does
        width = max([width, *(_reach(grid[place]) for place in below if place not in open_ended)])
    names = _over_their_columns(grid[header][:width], [grid[place] for place in below])
    return Layout(_named(names), start, has_header=True)


def _one_column(grid: Grid) -> Layout:
    first = next((place for place, row in enumerate(grid) if _filled(row)), None)
    if first is None:
        raise InputError("The table is empty.")
    names = grid[first][: _reach(grid[first])]
    has_header = words.number_in(names[-1]) is None
    return Layout(
        _named(names if has_header else [""] * len(names)), first + has_header, has_header
    )


def _could_be_header(row: list[str], numeric: list[bool], below: Grid) -> bool:
    numbers = [number for cell in row if (number := words.number_in(cell)) is not None]
    # Classes may be numbered, as in "label,0,1,2".
    numbered = len(set(numbers)) == len(numbers) >= 2 and all(n.is_integer() for n in numbers)
    if numbers and not numbered:
        return False
    if numbered and (words.says(row[0], "label") or _is_counted(row, below)):
        return True
    if any(words.says(cell, "label") and len(cell) > 1 for cell in row if not _is_truth(cell)):
        return True
    texts = [
        (place, cell)
        for place, cell in enumerate(row)
        if words.number_in(cell) is None and words.folded(cell) not in words.MISSING_NUMBER
    ]
    if any(numeric[place] and words.says(cell, "chance") for place, cell in texts):
        return True
    recurs = any(cell == other[place] for place, cell in texts for other in below if other != row)
    over_numbers = any(numeric[place] for place, _ in texts) or not any(numeric)
    return over_numbers and not recurs and not _is_ornament(row)


def _is_ornament(row: list[str]) -> bool:
    """A rule, or a row of units such as (%) and [0, 1], but not one of lists."""
    lists = any(number % 1 for cell in row for number in words.list_in(cell))
    return not lists and all(map(_ORNAMENT.fullmatch, row))


def _is_counted(row: list[str], below: Grid) -> bool:
    """pandas numbers the columns that have no names. A bare "0,1" could as well be a row."""
    counted = [place for place, cell in enumerate(row) if words.number_in(cell) is not None]
    if [row[place] for place in counted] != list(map(str, range(len(counted)))):
        return False
    fractions = any((words.number_in(other[counted[-1]]) or 0) % 1 for other in below)
    indexed = not row[0] and (fractions or len(counted) == len(row) - 1)
    return indexed or (fractions and len(counted) > 2)


def _over_their_columns(names: list[str], rows: Grid) -> list[str]:
    """numpy writes a header as a comment, and R and pandas give row numbers no place in it."""
    reaches, named = set(map(_reach, rows)), list(filter(None, names))
    if named == list(map(str, range(len(named)))):
        return [""] * len(names)  # the labels are among them, so these are no classes
    if names[0] == "#" and max(reaches, default=0) == len(names) - 1:
        return names[1:]
    if reaches == {len(names) + 1} and _has_row_numbers(names, rows):
        return ["", *names]
    return [names[0].removeprefix("# "), *names[1:]]


def _has_row_numbers(names: list[str], rows: Grid) -> bool:
    """A cell too many may also be an unnamed last column, or the tail of an unquoted 0,8."""
    first, *others = _columns(rows)
    fractional = [
        name
        for name, cells in zip(names, others, strict=False)
        if any((words.number_in(cell) or 0) % 1 for cell in cells)
    ]
    numbered = all(map(str.isdecimal, first)) and len(set(first)) == len(first) > 1
    return numbered and bool(fractional) and not any(words.says(n, "label") for n in fractional)


def _rank(row: list[str], place: int) -> tuple[bool, int, int, int]:
    known = sum(words.says(cell, "label", "chance") for cell in row)
    return not row[0].startswith("#"), len(set(row) - {""}), known, place


def _is_data(row: list[str], numeric: list[bool]) -> bool:
    cells = [cell for cell, wanted in zip(row, numeric, strict=True) if wanted and cell]
    return bool(cells) and all(words.number_in(cell) is not None for cell in cells)


def _is_note(row: list[str]) -> bool:
    """A line such as "Year,2024", which may stand above a header."""
    return _filled(row) == 2 and words.number_in(row[0]) is None and row[1].isdigit()


def _is_truth(cell: str) -> bool:
    return words.truth_in(cell) is not None


def _named(header: list[str]) -> tuple[str, ...]:
    """Names that differ. A column without one goes by its number, as #3."""
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = " ".join(cell.split())
        names[name if name and name not in names else f"{name} #{number}".strip()] = None
    return tuple(names) if len(names) == len(header) else _named([""] * len(header))


def _columns(grid: Grid) -> Iterator[tuple[str, ...]]:
    return zip(*grid, strict=True)


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _reach(row: list[str]) -> int:
    return max((place + 1 for place, cell in enumerate(row) if cell), default=0)
