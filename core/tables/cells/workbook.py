"""The sheets of a workbook."""

import fnmatch
import io
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from zipfile import BadZipFile, ZipFile

import fastexcel
import polars as pl

from coinbag.core.errors import InputError, Message
from coinbag.core.tables.cells.header import find_layout
from coinbag.core.tables.cells.limits import check_bytes
from coinbag.core.tables.cells.sheet import LINE, Sheet, batches_of, grid_of
from coinbag.core.tables.choice import Choice, listed, quoted
from coinbag.core.tables.vocabulary import UNCALCULATED, folded

MOST_WORKBOOK_BYTES = 100 << 20  # compressed, and read whole
MOST_SHEET_CELLS = 50_000_000  # empty ones too

_PARTS = "[content_types].xml", "xl/", "content.xml"  # of xlsx, and of ods
_BROKEN_ZIP = BadZipFile, zlib.error, RuntimeError, KeyError, UnicodeError
_LAST_CELL = re.compile(rb'dimension ref="\w+:(?P<column>[A-Z]+)(?P<row>\d+)"')
_NEWER_ERROR = re.compile(
    rb' t="e"(?=[^>]*>(?:<f[^>]*/>|<f[^>]*>[^<]*</f>)?<v>#(?!DIV|N/A|NAME|NULL|NUM|REF|VALUE))'
)
_FORMULA = rb'<c (r="\w+")[^>]*>(?:<f[^>]*/>|<f[^>]*>[^<]*</f>)(?:%s<v></v>|<v ?/>)?</c>'


def workbook_sheet(name: str, data: bytes, choice: Choice) -> Sheet:
    """The sheet that is chosen, or else the only one on show that could hold predictions."""
    _refuse_archive(data)
    check_bytes(len(data), MOST_WORKBOOK_BYTES)
    try:
        book = fastexcel.read_excel(_mended(data))
        tabs = [tab for tab in book.sheet_names if folded(tab) == folded(choice.sheet or "")]
        shown = [t for t in book.sheet_names if book.load_sheet(t, n_rows=0).visible == "visible"]
        if choice.sheet is not None and not tabs:
            cause = Message(
                "There is no sheet “{name}”. The sheets are {sheets}.",
                name=quoted(choice.sheet),
                sheets=listed(shown),
            )
            raise choice.ask(cause, sheet=())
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
    likely = [s for s in sheets if any(c.could_predict() or c.width for c in s.columns)]
    if len(likely) > 1:
        names = [str(sheet.tab) for sheet in likely]
        cause = Message("Which sheet is meant: {sheets}?", sheets=listed(names))
        raise choice.ask(cause, sheet=names)
    return (likely or [max(sheets, key=lambda sheet: len(sheet.names) > 1)])[0]


def _refuse_archive(data: bytes) -> None:
    """Refuse a zip that starts as a workbook does, but lacks a workbook's parts."""
    with suppress(*_BROKEN_ZIP), ZipFile(io.BytesIO(data)) as archive:
        if not any(name.lower().startswith(_PARTS) for name in archive.namelist()):
            raise InputError(
                "The file is a zip archive, not a table. If it holds one, unpack it and open that."
            )


def _mended(data: bytes) -> bytes:
    """The workbook with text in the cells that its reader would refuse, or misread.

    It knows no error newer than #VALUE!, and takes a formula's placeholder for its result.
    """
    with suppress(*_BROKEN_ZIP), ZipFile(io.BytesIO(data)) as old:
        check_bytes(sum(part.file_size for part in old.infolist()))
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
    """Refuse a vast sheet, for which fastexcel would make room and so end the process."""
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
    names, head, start, has_header = find_layout(grid_of(frame))
    rows = frame.with_row_index(LINE, 1).slice(start)
    return Sheet(name, names, head, rows.height, batches_of(rows), has_header, tab=tab)


def _in_full(texts: pl.Series, numbers: pl.Series) -> pl.Series:
    """The cells as text, with the digits put back that a number loses on becoming text."""
    shortened = (texts.cast(pl.Float64, strict=False) != numbers).fill_null(False)
    return numbers.cast(pl.String).zip_with(shortened, texts)
