"""Opens a file as a sheet, by what it holds and not by its name."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import polars as pl

from coinbag.core.errors import InputError
from coinbag.core.tables.choice import Choice
from coinbag.core.tables.join import joined
from coinbag.core.tables.memory import check_room
from coinbag.core.tables.sheet import BATCH_ROWS, HEAD_ROWS, LINE, Sheet, check_size, grid_of
from coinbag.core.tables.text import as_utf8, text_sheet

MOST_BYTES = 1 << 30  # once unpacked
MOST_WORKBOOK_BYTES = 100 << 20  # compressed, and read whole

_LINE = "\0line"  # no column of a user's is called so
_GZIP = b"\x1f\x8b"
_PARQUET = b"PAR1"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = (b"\x89PNG", b"%PDF", b"\xff\xd8\xff", b"GIF8", b"\x93NUMPY")
_OTHER_PACKING = (b"\xfd7zXZ", b"BZh9", b"\x28\xb5\x2f\xfd", _GZIP)
_JSON_LINES = re.compile(rb'(?:\s*(?:```|//).*\n){0,5}\s*\{\s*"')
_GUESS = pl.Struct({"label": pl.String, "score": pl.Float64})
_SCORED = pl.List(_GUESS), pl.List(pl.Struct({"label": pl.String, "score": pl.Float32}))
_JSON = re.compile(rb'\s*\[\s*\{\s*"')


class Source:
    """A file, or pasted text. It is read once, since it may be a pipe."""

    def __init__(self, source: Path | bytes) -> None:
        self.name = "" if isinstance(source, bytes) else source.name
        self._data = _unpacked(source if isinstance(source, bytes) else _bytes_of(source))
        self._sheets: dict[object, Sheet] = {}

    def sheet(self, choice: Choice) -> Sheet:
        """The cells, with those of the file of labels beside them if one is chosen."""
        key = choice.sheet, choice.encoding, choice.separator, choice.labels_from, choice.id
        if key not in self._sheets:
            check_room(len(self._data))
            with _as_damage():
                sheet = _sheet_in(self.name, self._data, choice)
            if choice.labels_from:
                sheet = joined(sheet, Source(Path(choice.labels_from)).sheet(Choice()), choice)
            self._sheets[key] = sheet
        return self._sheets[key]


def _bytes_of(path: Path) -> bytes:
    try:
        _check_bytes(path.stat().st_size, MOST_BYTES)
        with path.open("rb") as file:
            return _all_of(file, path.stat().st_size)
    except OSError as error:
        raise InputError(
            "{path} cannot be read: {cause}.", path=str(path), cause=error.strerror
        ) from None


def _unpacked(data: bytes) -> bytes:
    if not data.startswith(_GZIP):
        return data
    with _as_damage(), gzip.GzipFile(fileobj=io.BytesIO(data)) as unpacked:
        return _all_of(unpacked, 0)


def _all_of(file: io.BufferedIOBase, size: int) -> bytes:
    """A pipe and a packed file have no size, and are read no further than the limit."""
    parts: list[bytes] = []
    while part := file.read(size or 1 << 24):
        parts.append(part)
        _check_bytes(sum(map(len, parts)), MOST_BYTES)
        size = 0
    return b"".join(parts)


def _check_bytes(size: int, most: int) -> None:
    if size > most:
        raise InputError("The file is larger than the limit of {most} MB.", most=most >> 20)


def _sheet_in(name: str, data: bytes, choice: Choice) -> Sheet:
    if data.startswith(_PARQUET):
        return _typed_sheet(name, pl.scan_parquet(data).with_row_index(_LINE, 1))
    if data.startswith(_WORKBOOKS):
        from coinbag.core.tables.workbook import workbook_sheet

        _check_bytes(len(data), MOST_WORKBOOK_BYTES)
        return workbook_sheet(name, data, choice)
    if data.startswith(_OTHER_FILES + _OTHER_PACKING):
        raise InputError("The file is no table. Save it as CSV, JSON Lines, xlsx or Parquet.")
    data, encoding = as_utf8(data, choice.encoding)
    if _JSON.match(data):
        records = pl.read_json(data, infer_schema_length=None)
        return _typed_sheet(name, records.lazy().with_row_index(_LINE, 1))
    if _JSON_LINES.match(data):
        return _typed_sheet(name, _json_rows(data))
    return text_sheet(name, data, encoding, choice.separator)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError, EOFError, zlib.error):
        raise InputError("The file is damaged or cut short, or is no table.") from None


def _json_rows(data: bytes) -> pl.LazyFrame:
    check_size(data.count(b"\n"), 0)
    lines = pl.Series(data.decode(errors="replace").split("\n")).str.strip_chars()
    wanted = ~lines.str.contains("^(```|//|$)")
    numbers, rows = wanted.arg_true() + 1, lines.filter(wanted).str.strip_suffix(",")
    # Python's json writes these three, which are no JSON.
    rows = rows.str.replace_all(r"([:,\[] ?)(-?Infinity|NaN)\b", '$1"$2"')
    try:
        frame = pl.read_ndjson(rows.str.join("\n").item().encode(), infer_schema_length=None)
    except pl.exceptions.PolarsError:
        broken = numbers.filter(rows.str.json_path_match("$").is_null())
        if broken.is_empty():
            raise
        raise InputError("Line {line} is not a whole JSON object.", line=broken[0]) from None
    fields = {tuple(k.to_schema()) if isinstance(k, pl.Struct) else () for k in frame.dtypes}
    if frame.height == len(fields) == 1 and all(f[1:] and "".join(f).isdigit() for f in fields):
        raise InputError("The JSON holds columns, not rows. In pandas, save with orient='records'.")
    return frame.with_columns(numbers.alias(_LINE)).lazy()


def _typed_sheet(name: str, frame: pl.LazyFrame) -> Sheet:
    """The sheet in a file whose columns have types."""
    schema = frame.drop(_LINE).collect_schema()
    frame = frame.select(pl.exclude(_LINE), _LINE)
    found: dict[str, pl.Expr] = {}
    for place, (column, kind) in enumerate(schema.items()):
        its = pl.nth(place)
        found.update(_scored(column, its, frame) if kind in _SCORED else _flat(column, its, kind))
    cells = [cell.alias(str(place)) for place, cell in enumerate(found.values())]
    rows = frame.select(pl.len()).collect().item()
    check_size(rows, len(cells))
    head = grid_of(frame.head(HEAD_ROWS).select(cells).collect())

    def batches(places: Sequence[int]) -> Iterator[pl.DataFrame]:
        wanted = frame.select(*(cells[place] for place in places), pl.col(_LINE).alias(LINE))
        with _as_damage():
            yield from wanted.collect_batches(chunk_size=BATCH_ROWS)

    return Sheet(name, tuple(found), head, rows, batches)


def _scored(name: str, cells: pl.Expr, frame: pl.LazyFrame) -> Iterator[tuple[str, pl.Expr]]:
    """A transformers pipeline lists its guess, or every class with the likeliest first."""
    if frame.select((cells.list.len() <= 1).all()).collect().item():
        yield from _flat(name, cells.list.first(), _GUESS)
        return
    item = pl.element().struct
    labels = frame.select(cells.explode().struct["label"].drop_nulls().unique().sort()).collect()
    check_size(0, labels.height)
    for label in labels.to_series():
        score = cells.list.eval(item["score"].filter(item["label"] == label)).list.first()
        yield f"{name}.{label}", score.cast(pl.Float64)


def _flat(name: str, cells: pl.Expr, kind: pl.DataType) -> Iterator[tuple[str, pl.Expr]]:
    """Numbers as they are, a struct as its fields, and a list or all else as text."""
    if isinstance(kind, pl.Struct):
        for field in kind.fields:
            inner = cells.struct.field(field.name)
            yield from _flat(f"{name}.{field.name}", inner, field.dtype)  # type: ignore[arg-type]
    elif isinstance(kind, pl.List | pl.Array):
        if kind.inner.is_numeric() or kind.inner == pl.String:
            items = cells.cast(pl.List(pl.String)).list.eval(pl.element().fill_null("nan"))
            yield name, "[" + items.list.join(",") + "]"
    elif kind.is_integer():
        yield name, cells  # an id may have more digits than a float
    elif kind not in (pl.Binary, pl.Duration):
        yield name, cells.cast(pl.Float64 if kind.is_numeric() else pl.String)
