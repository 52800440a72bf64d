"""A sheet from delimited text: CSV, TSV, or cells pasted from a spreadsheet."""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import accumulate

import numpy as np
import polars as pl

from coinbag.core.errors import InputError, Message
from coinbag.core.tables.cells.header import find_layout
from coinbag.core.tables.cells.limits import MOST_COLUMNS, check_size
from coinbag.core.tables.cells.sheet import BATCH_ROWS, HEAD_ROWS, LINE, Grid, Sheet, grid_of
from coinbag.core.tables.choice import ChoiceError, quoted

# Each with a handicap, added to how garbled it makes the text. A table is no prose and often looks
# garbled; few files are valid UTF-8 or GB 2312 by chance, but most are valid GB 18030.
_ENCODINGS = {"utf_8": -9, "utf_16": 0, "utf_32": 0, "gb2312": -5, "cp1252": 0, "gb18030": 0.1}
_SEPARATORS = ",;\t| "
_HEAD_BYTES = 1 << 20
_PIECE_BYTES = 1 << 16
_JUDGED_LINES = 60
_SWALLOWS = "swallows"  # in a batch: whether a quoted cell holds what should be whole rows
_JUDGED_LETTERS = 20_000


def as_utf8(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """Text in any encoding as UTF-8 with plain line ends, and the encoding that it was in."""
    encoding = encoding or ("utf_8" if data.isascii() else _detected(data))
    try:
        if encoding != "utf_8":  # which spares two copies of a large file
            data = data.decode(encoding).encode()
    except (LookupError, ValueError):
        cause = Message("The file cannot be read as {encoding}.", encoding=quoted(encoding))
        raise ChoiceError("encoding", cause) from None
    if 8 * data.count(b"\0", 0, _JUDGED_LETTERS) > min(len(data), _JUDGED_LETTERS):
        cause = Message("The file holds null bytes, as UTF-16 with no byte-order mark does.")
        raise ChoiceError("encoding", cause)
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data.removeprefix(codecs.BOM_UTF8), encoding


def _detected(data: bytes) -> str:
    from charset_normalizer import from_bytes

    found = from_bytes(
        data, 16, threshold=1, cp_isolation=[*_ENCODINGS], preemptive_behaviour=False
    )
    mess = {name: match.chaos for match in found for name in match.could_be_from_charset}
    if fitting := [name for name in _ENCODINGS if name in mess]:
        return min(fitting, key=lambda name: mess[name] + _ENCODINGS[name])
    raise ChoiceError("encoding", Message("The file is not text in a known encoding."))


def text_sheet(name: str, data: bytes, encoding: str, separator: str | None) -> Sheet:
    """The sheet in UTF-8 text. polars parses all of it, and every cell as text."""
    text = _Text(data, _checked(separator) if separator else _separator(_first_lines(data)))
    grid, lines = text.top(), text.lines
    ends = [0, *accumulate(1 + "".join(row).count("\n") for row in grid)]  # each row's last line
    last_lines = (lines[end - 1] for end in ends[1:] if end <= len(lines))
    open_ended = {n for n, line in enumerate(last_lines) if line.endswith(text.separator)}
    names, head, start, has_header = find_layout(grid, open_ended)
    rows = _line_breaks(text.data) + (not text.data.endswith(b"\n")) - ends[start]
    check_size(rows, len(names))
    batches = partial(text.batches, len(names), ends[start])
    return Sheet(name, names, head, rows, batches, has_header, encoding, text.separator)


class _Text:
    """Delimited UTF-8 text, as polars can parse it."""

    def __init__(self, data: bytes, separator: str) -> None:
        mark = separator.encode()
        if separator == " ":  # columns that are lined up with spaces
            data = re.sub(rb"(?m)^ +| +(?= |$)", b"", data)
        elif b'"' in data:
            data = data.replace(mark + b' "', mark + b'"')
        self.data, self.separator, self.lines = data, separator, _first_lines(data)
        # A quote that opens no cell, as in 5" disk, is only a character.
        self.quotes = b'"' in data and (data[:1] == b'"' or mark + b'"' in data or b'\n"' in data)

    def top(self) -> Grid:
        widest = max(line.count(self.separator) for line in self.lines) + 1
        # polars reads far ahead. Only without quotes is a line's end sure to be a row's.
        end = self.data.find(b"\n", len("\n".join(self.lines).encode()))
        start = self.data if self.quotes or end < 0 else self.data[: end + 1]
        with self._scan(start, min(widest, MOST_COLUMNS + 1), 0) as frame:
            top = frame.head(HEAD_ROWS).collect()
        reach = max((int(column.name) for column in top if column.count()), default=0) + 1
        check_size(columns=widest if reach > MOST_COLUMNS else reach)
        return grid_of(top[:, :reach])

    def batches(self, width: int, above: int, places: Sequence[int]) -> Iterator[pl.DataFrame]:
        """The rows' cells at these places. One column more is read, to catch an unquoted 0,8."""
        line, swallows = pl.col(LINE), []
        if self.quotes:
            inner = pl.sum_horizontal(pl.exclude(LINE).str.count_matches("\n", literal=True))
            line = line + inner.cum_sum() - inner
            swallows = [
                pl.any_horizontal(self._holds_rows(pl.exclude(LINE), width)).alias(_SWALLOWS)
            ]
        with self._scan(self.data, width + 1, above) as frame:
            numbered = frame.with_row_index(LINE, above + 1)
            wanted = numbered.select(*map(str, [*places, width]), line, *swallows)
            for batch in wanted.collect_batches(chunk_size=BATCH_ROWS):
                if swallows and len(lines := batch[LINE].filter(batch.drop_in_place(_SWALLOWS))):
                    raise _unclosed_quote(lines[0])
                beyond = batch.drop_in_place(str(width))
                if beyond.count() and len(spilt := batch.filter(beyond.str.strip_chars() != "")):
                    raise InputError(
                        "Line {line} has more cells than the table's {columns} columns. "
                        "Put quotes around a value that holds “{separator}”.",
                        line=spilt[LINE][0],
                        columns=width,
                        separator=self.separator,
                    )
                yield batch

    def _holds_rows(self, cells: pl.Expr, width: int) -> pl.Expr:
        """Whether a cell spans lines that each have a row's separators, and a bare number.

        Two stray quotation marks make one such cell of all the rows between them.
        """
        mark = rf"\x{ord(self.separator):02x}"
        number = r"-\d+|-?\d*\.\d+(e-?\d+)?" if self.separator in ", " else r"-?[\d.,]*\d"
        broken = pl.when(cells.str.contains("\n", literal=True)).then(cells)
        breaks, marks = (broken.str.count_matches(m, literal=True) for m in ("\n", self.separator))
        has_number = broken.str.contains(rf"({mark}|\n)({number})({mark}|\n)")
        return has_number & (marks == breaks * (width - 1))

    @contextmanager
    def _scan(self, data: bytes, width: int, skipped_lines: int) -> Iterator[pl.LazyFrame]:
        try:
            yield pl.scan_csv(
                data,
                has_header=False,
                separator=self.separator,
                quote_char='"' if self.quotes else None,
                skip_lines=skipped_lines,
                schema={str(place): pl.String for place in range(width)},
                encoding="utf8-lossy",
                missing_columns="insert",
                extra_columns="ignore",
                truncate_ragged_lines=True,
                raise_if_empty=False,
            )
        except pl.exceptions.ComputeError:
            odd = (n for n, line in enumerate(io.BytesIO(self.data), 1) if line.count(b'"') % 2)
            raise _unclosed_quote(next(odd, 1)) from None


def _line_breaks(data: bytes) -> int:
    """How many line breaks there are. On pieces that fit the cache, numpy outruns `count`."""
    pieces = np.array_split(np.frombuffer(data, np.uint8), len(data) // _PIECE_BYTES + 1)
    return sum(int(np.count_nonzero(piece == ord("\n"))) for piece in pieces)


def _first_lines(data: bytes) -> list[str]:
    return data[:_HEAD_BYTES].decode(errors="ignore").split("\n", HEAD_ROWS)[:HEAD_ROWS]


def _separator(lines: list[str]) -> str:
    if declared := re.fullmatch(r'"?sep=([ !#-~\t])"?', lines[0]):
        return declared[1]
    sample = "\n".join(filter(str.strip, lines[:_JUDGED_LINES]))[:_JUDGED_LETTERS].replace("\0", "")
    marks = [mark for mark in _SEPARATORS if mark in sample] or [","]
    if len(marks) == 1:
        return marks[0]
    from clevercsv import Detector  # takes as long to import as a million rows take to read

    dialect = Detector().detect(sample, delimiters=marks)
    return (dialect and dialect.delimiter) or marks[0]


def _checked(separator: str) -> str:
    separator = {"tab": "\t", "\\t": "\t", "space": " "}.get(separator, separator)
    if not re.fullmatch(r"[ !#-~\t]", separator):
        cause = Message("A separator is one plain character, such as ; or |, or “tab”.")
        raise ChoiceError("separator", cause)
    return separator


def _unclosed_quote(line: int) -> InputError:
    return InputError(
        "Line {line} has a quotation mark that is not closed, or not doubled.", line=line
    )
