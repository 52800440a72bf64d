"""A sheet from delimited text: CSV, TSV, or cells pasted from a spreadsheet."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import polars as pl
from charset_normalizer import from_bytes

from coinbag.core.errors import InputError
from coinbag.core.tables.choice import ChoiceError, quoted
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
from coinbag.core.tables.words import number_in

# GB 2312 and not all of GBK, in which a word such as "négatif" in cp1252 is valid too.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb2312", "cp1252"]
_SEPARATORS = "\t;|, "  # a comma may be a decimal mark, so the others come first
_HEAD_BYTES = 1 << 20
_JUDGED_LINES = 40
_CLOSE_ENOUGH = 0.6


def text_sheet(name: str, data: bytes, encoding: str | None) -> Sheet:
    data, encoding = _as_utf8(data, encoding)
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    rows = int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n")))  # outruns count()
    check_size(rows, 0)
    lines = io.StringIO(data[:_HEAD_BYTES].decode(errors="ignore")).readlines()
    lines = lines[: -1 if len(data) > _HEAD_BYTES else None][:HEAD_ROWS]
    separator = _separator(lines)
    opening = separator.encode() + b'"'
    has_quotes = b'"' in data
    if has_quotes and separator != " ":
        data = data.replace(separator.encode() + b' "', opening)
    if separator == " ":  # columns that are lined up with spaces
        data = re.sub(rb"(?m)^ +| +(?= )", b"", data)
        lines = [re.sub(r"^ +| +(?= )", "", line) for line in lines]
    # A quote that opens no cell, as in 5" disk, is only a character.
    has_quotes = has_quotes and (data.startswith(b'"') or opening in data or b'\n"' in data)
    grid, ends = _parsed(lines, separator)
    if has_quotes and grid and "\n" in "".join(grid[-1]) and data.count(b'"') % 2:
        raise _unclosed_quote(data)  # it has swallowed the rows that the columns are judged by
    layout = find_layout(grid)
    skipped_lines = ends[layout.start - 1] if layout.start else 0
    width = len(layout.columns)

    def batches(places: Sequence[int]) -> Iterator[pl.DataFrame]:
        line = pl.col(LINE)
        if has_quotes:
            breaks = pl.sum_horizontal(pl.exclude(LINE).str.count_matches("\n", literal=True))
            line = line + breaks.cum_sum() - breaks
        frame = pl.scan_csv(
            data,
            has_header=False,
            separator=separator,
            quote_char='"' if has_quotes else None,
            skip_lines=skipped_lines,
            schema={str(place): pl.String for place in range(width + 1)},
            encoding="utf8-lossy",
            missing_columns="insert",
            extra_columns="ignore",
            truncate_ragged_lines=True,
            raise_if_empty=False,
        ).with_row_index(LINE, skipped_lines + 1)
        wanted = frame.select(*map(str, sorted({*places, width})), line)
        try:
            for batch in wanted.collect_batches(chunk_size=BATCH_ROWS):
                _refuse_spilled_cells(batch, width, separator)
                yield batch
        except pl.exceptions.ComputeError:
            raise _unclosed_quote(data) from None

    head = fitted(grid[layout.start :], width)
    return Sheet(name, layout.columns, head, rows, batches, layout.has_header, encoding)


def _as_utf8(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    if encoding is None:
        # A sample of one character, so that validity decides. A table is no prose: judged as
        # prose, UTF-8 with −1 in it is taken for cp1252.
        match = from_bytes(
            data,
            steps=1,
            chunk_size=1,
            threshold=1,
            cp_isolation=_ENCODINGS,
            preemptive_behaviour=False,
        ).best()
        if match is None:
            raise ChoiceError("encoding", InputError("The file is not text in a known encoding."))
        if b"\0" in data and not match.bom:
            cause = InputError("The file holds null bytes, as UTF-16 with no byte-order mark does.")
            raise ChoiceError("encoding", cause)
        encoding = match.encoding
        if encoding == "utf_8":  # spares two copies of a large file
            return data.removeprefix(codecs.BOM_UTF8), encoding
    try:
        return data.decode(encoding).removeprefix("\ufeff").encode(), encoding
    except (LookupError, ValueError):
        cause = InputError("The file cannot be read as {encoding}.", encoding=quoted(encoding))
        raise ChoiceError("encoding", cause) from None


def _separator(lines: list[str]) -> str:
    """The mark that sets a number apart from other cells in most lines."""
    if lines and (declared := re.fullmatch(r'"?sep=([ -~\t])"?\n', lines[0])):
        return declared[1] if declared[1] != '"' else ","
    judged = [line for line in lines if line.strip()][-_JUDGED_LINES:]
    fits = {
        mark: sum(
            len(row) > 1 and any(number_in(cell.strip()) is not None for cell in row)
            for row in _parsed(judged, mark)[0]
        )
        for mark in _SEPARATORS
    }
    if not any(fits.values()):
        fits = {mark: sum(mark in line for line in judged) for mark in _SEPARATORS}
    return next(mark for mark in fits if fits[mark] >= _CLOSE_ENOUGH * max(fits.values()))


def _parsed(lines: list[str], separator: str) -> tuple[Grid, list[int]]:
    """The rows, and the line on which each ends."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    try:
        rows = [(row, reader.line_num) for row in islice(reader, HEAD_ROWS)]
    except csv.Error:
        raise InputError("Line {line} is too long for a table.", line=reader.line_num) from None
    return [row for row, _ in rows], [end for _, end in rows]


def _refuse_spilled_cells(batch: pl.DataFrame, width: int, separator: str) -> None:
    """An unquoted 0,8 in a comma-separated file must not be read as 0."""
    beyond = batch[str(width)]
    if beyond.null_count() < len(beyond):
        spilled = batch.filter(beyond.str.strip_chars() != "")
        if spilled.height:
            raise InputError(
                "Line {line} has more cells than the table's {columns} columns. "
                "Put quotes around a value that holds “{separator}”.",
                line=spilled[LINE][0],
                columns=width,
                separator=separator,
            )


def _unclosed_quote(data: bytes) -> InputError:
    lines = enumerate(io.BytesIO(data), 1)
    return InputError(
        "Line {line} has a quotation mark that is not closed, or not doubled.",
        line=next((number for number, line in lines if line.count(b'"') % 2), 1),
    )
