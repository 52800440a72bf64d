"""Opens a file as a sheet, by what it holds and not by its name."""

import fnmatch
import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from coinbag.core.errors import InputError
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.columns import has_predictions
from coinbag.core.tables.sheet import (
    BATCH_ROWS,
    HEAD_ROWS,
    LINE,
    Grid,
    Sheet,
    check_size,
    find_layout,
    fitted,
)
from coinbag.core.tables.text import text_sheet
from coinbag.core.tables.words import folded

if TYPE_CHECKING:
    from fastexcel import ExcelReader

MOST_BYTES = 1 << 30
MOST_WORKBOOK_BYTES = 100 << 20  # compressed, and read whole
MOST_SHEET_CELLS = 50_000_000  # empty ones too

_OPENING_BYTES = 4096
_LAST_CELL = re.compile(r'dimension ref="\w+:(?P<column>[A-Z]+)(?P<row>\d+)"')
_PARQUET = b"PAR1"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = (b"\x89PNG", b"%PDF", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"\x93NUMPY")


def open_sheet(source: Path | bytes, choice: Choice) -> Sheet:
    """The sheet in a file, or in pasted text."""
    name, data = ("", source) if isinstance(source, bytes) else (source.name, _bytes_of(source))
    if data.startswith(_PARQUET):
        return _parquet_sheet(name, data)
    if data.startswith(_WORKBOOKS):
        _check_bytes(len(data), MOST_WORKBOOK_BYTES)
        _check_reach(data)
        return _workbook_sheet(name, data, choice.sheet)
    if data.startswith(_OTHER_FILES):
        raise InputError("The file is no table. Save it as CSV, TSV, xlsx or Parquet.")
    return text_sheet(name, data, choice.encoding)


def _bytes_of(path: Path) -> bytes:
    try:
        _check_bytes(path.stat().st_size, MOST_BYTES)
        with path.open("rb") as file:
            data = file.read(path.stat().st_size or MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(
            "{path} cannot be read: {cause}.", path=str(path), cause=error.strerror
        ) from None
    _check_bytes(len(data), MOST_BYTES)
    return data


def _check_bytes(size: int, most: int) -> None:
    if size > most:
        raise InputError("The file is larger than the limit of {most} MB.", most=most >> 20)


def _check_reach(workbook: bytes) -> None:
    """The reader makes room for every cell up to the last, and ends the process if it cannot."""
    from zipfile import BadZipFile, ZipFile

    with suppress(BadZipFile, zlib.error, RuntimeError), ZipFile(io.BytesIO(workbook)) as parts:
        for name in fnmatch.filter(parts.namelist(), "xl/worksheets/*.xml"):
            with parts.open(name) as part:
                last = _LAST_CELL.search(part.read(_OPENING_BYTES).decode(errors="ignore"))
            if last and _column_number(last["column"]) * int(last["row"]) > MOST_SHEET_CELLS:
                raise InputError(
                    "A sheet reaches to cell {cell}, past the limit of {most} cells. "
                    "Delete the cells beyond the table, or save it as CSV.",
                    cell=last["column"] + last["row"],
                    most=f"{MOST_SHEET_CELLS:,}",
                )


def _column_number(letters: str) -> int:
    return reduce(lambda number, letter: 26 * number + ord(letter) - ord("A") + 1, letters, 0)


@contextmanager
def _as_damage(*errors: type[BaseException]) -> Iterator[None]:
    try:
        yield
    except errors as error:
        raise InputError(
            "The file is damaged, or is no table: {cause}", cause=quoted(str(error))
        ) from None


_POLARS_ERRORS = (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError)


def _parquet_sheet(name: str, data: bytes) -> Sheet:
    with _as_damage(*_POLARS_ERRORS):
        frame = pl.scan_parquet(data)
        kinds = {n: k for n, k in frame.collect_schema().items() if not k.is_nested()}
        names = tuple(n for n, kind in kinds.items() if kind not in (pl.Binary, pl.Duration))
        rows = frame.select(pl.len()).collect().item()
        check_size(rows, len(names))
        cells = [
            pl.nth(frame.collect_schema().names().index(column))
            .cast(pl.Float64 if kinds[column].is_numeric() else pl.String)
            .alias(str(place))
            for place, column in enumerate(names)
        ]
        head = _grid(frame.head(HEAD_ROWS).select(cells).collect())

    def batches(places: Sequence[int]) -> Iterator[pl.DataFrame]:
        wanted = frame.select(cells[place] for place in places).with_row_index(LINE, 1)
        with _as_damage(*_POLARS_ERRORS):
            yield from wanted.collect_batches(chunk_size=BATCH_ROWS)

    return Sheet(name, names, head, rows, batches)


def _workbook_sheet(name: str, data: bytes, tab: str | None) -> Sheet:
    import fastexcel

    with _as_damage(fastexcel.FastExcelError, *_POLARS_ERRORS):
        book = fastexcel.read_excel(data)
        tabs = tuple(book.sheet_names)
        wanted = [found for found in tabs if tab is None or folded(found) == folded(tab)]
        if not wanted:
            cause = InputError(
                "There is no sheet “{name}”. The sheets are {sheets}.",
                name=quoted(tab or ""),
                sheets=listed(tabs),
            )
            raise ChoiceError("sheet", cause)
        sheets = []
        for found in wanted:
            with suppress(InputError):  # a sheet of notes is no reason to refuse the others
                sheets.append(_tab_sheet(name, book, found))
        likely = [sheet for sheet in sheets if has_predictions(sheet)]
        sheet = (likely or sheets or [_tab_sheet(name, book, wanted[0])])[0]
    return replace(sheet, tabs=tabs, likely_tabs=tuple(str(found.tab) for found in likely))


def _tab_sheet(name: str, book: "ExcelReader", tab: str) -> Sheet:
    texts = book.load_sheet(tab, header_row=None, skip_rows=0, dtypes="string").to_polars()
    numbers = book.load_sheet(tab, header_row=None, skip_rows=0, dtypes="float").to_polars()
    frame = pl.DataFrame(
        {
            str(place): _in_full(text, number)
            for place, (text, number) in enumerate(zip(texts, numbers, strict=True))
        }
    )
    grid = _grid(frame.head(HEAD_ROWS))
    layout = find_layout(grid)

    def batches(places: Sequence[int]) -> Iterator[pl.DataFrame]:
        wanted = frame.select(map(str, places)).with_row_index(LINE, 1)
        return wanted.slice(layout.start).iter_slices(BATCH_ROWS)

    head = fitted(grid[layout.start :], len(layout.columns))
    return Sheet(name, layout.columns, head, frame.height, batches, layout.has_header, tab=tab)


def _in_full(texts: pl.Series, numbers: pl.Series) -> pl.Series:
    """The cells as text, with the digits put back that a number loses on becoming text."""
    shortened = (texts.cast(pl.Float64, strict=False) != numbers).fill_null(False)
    return numbers.cast(pl.String).zip_with(shortened, texts)


def _grid(frame: pl.DataFrame) -> Grid:
    return [[cell or "" for cell in row] for row in frame.cast(pl.String).iter_rows()]
