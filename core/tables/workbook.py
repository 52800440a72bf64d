"""The sheets of a workbook."""

import fnmatch
import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from zipfile import BadZipFile, ZipFile

import fastexcel
import polars as pl

from coinbag.core.errors import InputError
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.columns import columns_of
from coinbag.core.tables.sheet import BATCH_ROWS, LINE, Sheet, find_layout, fitted, grid_of
from coinbag.core.tables.words import UNCALCULATED, folded

MOST_SHEET_CELLS = 50_000_000  # empty ones too
MOST_UNPACKED_BYTES = 1 << 30

_LAST_CELL = re.compile(rb'dimension ref="\w+:(?P<column>[A-Z]+)(?P<row>\d+)"')
_NEWER_ERROR = re.compile(
    rb' t="e"(?=[^>]*>(?:<f[^>]*/>|<f[^>]*>[^<]*</f>)?<v>#(?!DIV|N/A|NAME|NULL|NUM|REF|VALUE))'
)
_FORMULA = rb'<c (r="\w+")[^>]*>(?:<f[^>]*/>|<f[^>]*>[^<]*</f>)(?:%s<v></v>|<v ?/>)?</c>'


def workbook_sheet(name: str, data: bytes, choice: Choice) -> Sheet:
    """The sheet that is chosen, or else the only one on show that could hold predictions."""
    try:
        book = fastexcel.read_excel(_mended(data))
        tabs = [tab for tab in book.sheet_names if folded(tab) == folded(choice.sheet or "")]
        shown = [t for t in book.sheet_names if book.load_sheet(t, n_rows=0).visible == "visible"]
        if choice.sheet is not None and not tabs:
            cause = InputError(
                "There is no sheet “{name}”. The sheets are {sheets}.",
                name=quoted(choice.sheet),
                sheets=listed(shown),
            )
            raise ChoiceError("sheet", cause)
        sheets, refusals = [], []
        for tab in tabs or shown:
            try:
                sheets.append(replace(_tab_sheet(name, book, tab), tabs=tuple(shown)))
            except InputError as error:  # a sheet of notes is no reason to refuse the others
                refusals.append(error)
    except fastexcel.FastExcelError as error:
        raise OSError from error
    if not sheets:
        raise refusals[0] if refusals else InputError("The table is empty.")
    likely = [s for s in sheets if any(c.could_predict() or c.width for c in columns_of(s))]
    if len(likely) > 1:
        names = [str(sheet.tab) for sheet in likely]
        cause = InputError("Which sheet is meant: {sheets}?", sheets=listed(names))
        raise ChoiceError("sheet", cause, (choice.replace(sheet=tab) for tab in names))
    return (likely or [max(sheets, key=lambda sheet: len(sheet.columns) > 1)])[0]


def _mended(data: bytes) -> bytes:
    """The workbook with text in the cells that its reader would refuse, or misread.

    It knows no error newer than #VALUE!, and takes a formula's placeholder for its result.
    """
    with suppress(BadZipFile, zlib.error, RuntimeError, KeyError), ZipFile(io.BytesIO(data)) as old:
        if sum(part.file_size for part in old.infolist()) > MOST_UNPACKED_BYTES:
            most = MOST_UNPACKED_BYTES >> 20
            raise InputError("The file is larger than the limit of {most} MB.", most=most)
        pending = re.search(rb'fullCalcOnLoad="(1|true)"', old.read("xl/workbook.xml"))
        formula = re.compile(_FORMULA % (b"<v>0</v>|" if pending else b""))
        marked = rb'<c \1 t="str"><v>%s</v></c>' % UNCALCULATED.encode()
        changed = {}
        for name in fnmatch.filter(old.namelist(), "xl/worksheets/*.xml"):
            _check_reach(xml := old.read(name))
            if b"<f" in xml or b' t="e"' in xml:
                changed[name] = formula.sub(marked, _NEWER_ERROR.sub(b' t="str"', xml))
        if changed:
            with ZipFile(file := io.BytesIO(), "w") as new:
                for name in dict.fromkeys(old.namelist()):
                    new.writestr(name, changed.get(name) or old.read(name))
            return file.getvalue()
    return data


def _check_reach(xml: bytes) -> None:
    """The reader makes room for every cell up to the last, and ends the process if it cannot."""
    if last := _LAST_CELL.search(xml):
        columns = reduce(lambda number, letter: 26 * number + letter - 64, last["column"], 0)
        if columns * int(last["row"]) > MOST_SHEET_CELLS:
            raise InputError(
                "A sheet reaches to cell {cell}, past the limit of {most} cells. "
                "Delete the cells beyond the table, or save it as CSV.",
                cell=(last["column"] + last["row"]).decode(),
                most=f"{MOST_SHEET_CELLS:,}",
            )


def _tab_sheet(name: str, book: fastexcel.ExcelReader, tab: str) -> Sheet:
    texts = book.load_sheet(tab, header_row=None, skip_rows=0, dtypes="string").to_polars()
    numbers = book.load_sheet(tab, header_row=None, skip_rows=0, dtypes="float").to_polars()
    columns = map(_in_full, texts, numbers)
    frame = pl.DataFrame({str(place): column for place, column in enumerate(columns)})
    grid = grid_of(frame)
    layout = find_layout(grid)

    def batches(places: Sequence[int]) -> Iterator[pl.DataFrame]:
        wanted = frame.select(map(str, places)).with_row_index(LINE, 1)
        return wanted.slice(layout.start).iter_slices(BATCH_ROWS)

    head = fitted(grid[layout.start :], len(layout.columns))
    rows = frame.height - layout.start
    return Sheet(name, layout.columns, head, rows, batches, layout.has_header, tab=tab)


def _in_full(texts: pl.Series, numbers: pl.Series) -> pl.Series:
    """The cells as text, with the digits put back that a number loses on becoming text."""
    shortened = (texts.cast(pl.Float64, strict=False) != numbers).fill_null(False)
    return numbers.cast(pl.String).zip_with(shortened, texts)
