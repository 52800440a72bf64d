"""Tells a sheet's header from titles and notes above it, and from the data below."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from typing import NamedTuple

from coinbag.core.errors import InputError
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.limits import check_size
from coinbag.core.tables.cells.sheet import Grid
from coinbag.core.tables.vocabulary import is_number

_HEADER_REACH = 50
_JUDGED_CELLS = 4000
_ORNAMENT = re.compile(r"[(\[].*[)\]]|[-=_*:+\s]*|%|units?|0\s*[-/–]\s*1", re.IGNORECASE)


class Header(NamedTuple):
    names: tuple[str, ...]
    head: Grid
    start: int  # the first row of data
    has_header: bool


def find_layout(grid: Grid, open_ended: Container[int] = ()) -> Header:
    """The header among a sheet's first rows. The `open_ended` rows end in a separator."""
    check_size(columns=(width := max(map(len, grid), default=0)))
    grid = _fitted(grid, width)
    names, start, has_header = _header_in(grid, open_ended)
    return Header(_named(names), _fitted(grid[start:], len(names)), start, has_header)


def _header_in(grid: Grid, open_ended: Container[int]) -> tuple[list[str], int, bool]:
    """Each column's name, where the data start, and whether the names come from a header."""
    wide = [place for place, row in enumerate(grid) if sum(map(bool, row)) >= 2]
    if not wide:
        first = next((place for place, row in enumerate(grid) if any(row)), None)
        if first is None:
            raise InputError("The table is empty.")
        names = grid[first][: _reach(grid[first])]
        has_header = not is_number(names[-1])
        return names if has_header else [""] * len(names), first + has_header, has_header
    body = [grid[place] for place in wide[len(wide) // 2 :][: _JUDGED_CELLS // len(grid[0]) + 3]]
    numeric = [any(map(is_number, cells)) for cells in zip(*body, strict=True)]
    headers = []
    for place in wide[:_HEADER_REACH]:
        if _could_be_header(grid[place], numeric, grid[place + 1 : place + _HEADER_REACH]):
            headers.append(place)
        elif _is_data(grid[place], numeric) and (headers or not _is_note(grid[place])):
            break
    if not headers:
        width = Counter(map(_reach, body)).most_common(1)[0][0]
        start = next((place for place, row in enumerate(grid) if _is_data(row, numeric)), wide[0])
        return [""] * width, start, False
    header = max(headers, key=lambda place: (_rank(grid[place]), place))
    start = next((n for n in range(header + 1, len(grid)) if not _is_ornament(grid[n])), len(grid))
    below = [place for place in wide if place >= start]
    width = _reach(grid[header])
    if header in open_ended:  # it has left its last columns unnamed, as Weka does
        width = max([width, *(_reach(grid[place]) for place in below if place not in open_ended)])
    return _over_their_columns(grid[header][:width], [grid[place] for place in below]), start, True


def _could_be_header(row: list[str], numeric: list[bool], below: Grid) -> bool:
    numbers = [number for cell in row if (number := vocabulary.number_in(cell)) is not None]
    # Classes may be numbered, as in "label,0,1,2".
    numbered = len(set(numbers)) == len(numbers) >= 2 and all(n.is_integer() for n in numbers)
    if numbers and not numbered:
        return False
    if numbered and (vocabulary.says(row[0], "label") or _is_counted(row, below)):
        return True
    if any(vocabulary.says(cell, "label") and vocabulary.truth_in(cell) is None for cell in row):
        return True  # but "y" and "true" may be labels themselves
    texts = [
        (place, cell)
        for place, cell in enumerate(row)
        if not is_number(cell) and vocabulary.folded(cell) not in vocabulary.MISSING_NUMBER
    ]
    if any(numeric[place] and vocabulary.says(cell, "chance") for place, cell in texts):
        return True
    recurs = any(cell == other[place] for place, cell in texts for other in below if other != row)
    over_numbers = any(numeric[place] for place, _ in texts) or not any(numeric)
    return over_numbers and not recurs and not _is_ornament(row)


def _is_ornament(row: list[str]) -> bool:
    """Whether a row is a ruled line, or holds units such as (%) and [0, 1], but no lists."""
    lists = any(number % 1 for cell in row for number in vocabulary.list_in(cell))
    return not lists and all(map(_ORNAMENT.fullmatch, row))


def _is_counted(row: list[str], below: Grid) -> bool:
    """Whether a row is pandas' numbering of nameless columns. A bare "0,1" may be data."""
    counted = [place for place, cell in enumerate(row) if is_number(cell)]
    if [row[place] for place in counted] != list(map(str, range(len(counted)))):
        return False
    fractions = _has_fractions(other[counted[-1]] for other in below)
    indexed = not row[0] and (fractions or len(counted) == len(row) - 1)
    return indexed or (fractions and len(counted) > 2)


def _over_their_columns(names: list[str], rows: Grid) -> list[str]:
    """The names, aligned: numpy starts a header with #, and R gives row numbers no name."""
    reaches, named = set(map(_reach, rows)), list(filter(None, names))
    if named == list(map(str, range(len(named)))):
        return [""] * len(names)  # the labels are among them, so these are no classes
    if names[0] == "#" and max(reaches, default=0) == len(names) - 1:
        return names[1:]
    if reaches == {len(names) + 1} and _has_row_numbers(names, rows):
        return ["", *names]
    return [names[0].removeprefix("# "), *names[1:]]


def _has_row_numbers(names: list[str], rows: Grid) -> bool:
    """Whether each row's extra cell is its number, not a last column or the tail of 0,8."""
    first, *others = zip(*rows, strict=True)
    fractional = [name for name, cells in zip(names, others, strict=False) if _has_fractions(cells)]
    numbered = all(map(str.isdecimal, first)) and len(set(first)) == len(first) > 1
    return (
        numbered and bool(fractional) and not any(vocabulary.says(n, "label") for n in fractional)
    )


def _rank(row: list[str]) -> tuple[bool, int, int]:
    known = sum(vocabulary.says(cell, "label", "chance") for cell in row)
    return not row[0].startswith("#"), len(set(row) - {""}), known


def _is_data(row: list[str], numeric: list[bool]) -> bool:
    cells = [cell for cell, wanted in zip(row, numeric, strict=True) if wanted and cell]
    return bool(cells) and all(map(is_number, cells))


def _is_note(row: list[str]) -> bool:
    """Whether a row is a note such as "Year,2024", which may stand above a header."""
    return sum(map(bool, row)) == 2 and not is_number(row[0]) and row[1].isdigit()


def _has_fractions(cells: Iterable[str]) -> bool:
    return any((vocabulary.number_in(cell) or 0) % 1 for cell in cells)


def _named(header: list[str]) -> tuple[str, ...]:
    """A distinct name for each column. A column without one goes by its number, as #3."""
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = " ".join(cell.split())
        names[name if name and name not in names else f"{name} #{number}".strip()] = None
    return tuple(names) if len(names) == len(header) else _named([""] * len(header))


def _fitted(grid: Grid, width: int) -> Grid:
    return [[cell.strip() for cell in row[:width]] + [""] * (width - len(row)) for row in grid]


def _reach(row: list[str]) -> int:
    """How many cells a row has, up to the last that is filled."""
    return max((place + 1 for place, cell in enumerate(row) if cell), default=0)
