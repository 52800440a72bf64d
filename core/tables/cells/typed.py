"""A sheet from a file whose columns have types: Parquet, a JSON list, or JSON Lines."""

import re
from collections.abc import Iterator, Sequence

import polars as pl

from coinbag.core.errors import InputError
from coinbag.core.tables.cells.limits import as_damage, check_size
from coinbag.core.tables.cells.sheet import BATCH_ROWS, HEAD_ROWS, LINE, Sheet, grid_of

_LINE = "\0line"  # no column of a user's is called so
_JSON_LIST = re.compile(rb'\s*\[\s*\{\s*"')
_JSON_LINES = re.compile(rb'(?:\s*(?:```|//).*\n){0,5}\s*\{\s*"')
_GUESS = pl.Struct({"label": pl.String, "score": pl.Float64})
_SCORED = pl.List(_GUESS), pl.List(pl.Struct({"label": pl.String, "score": pl.Float32}))


def parquet_sheet(name: str, data: bytes) -> Sheet:
    return _typed_sheet(name, pl.scan_parquet(data).with_row_index(_LINE, 1))


def json_sheet(name: str, data: bytes) -> Sheet | None:
    """The sheet in UTF-8 text, if that is JSON."""
    if _JSON_LIST.match(data):
        records = pl.read_json(data, infer_schema_length=None)
        return _typed_sheet(name, records.lazy().with_row_index(_LINE, 1))
    return _typed_sheet(name, _json_rows(data)) if _JSON_LINES.match(data) else None


def _json_rows(data: bytes) -> pl.LazyFrame:
    check_size(data.count(b"\n"))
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
        with as_damage():
            yield from wanted.collect_batches(chunk_size=BATCH_ROWS)

    return Sheet(name, tuple(found), head, rows, batches)


def _scored(name: str, cells: pl.Expr, frame: pl.LazyFrame) -> Iterator[tuple[str, pl.Expr]]:
    """A transformers pipeline lists its guess, or every class with the likeliest first."""
    if frame.select((cells.list.len() <= 1).all()).collect().item():
        yield from _flat(name, cells.list.first(), _GUESS)
        return
    item = pl.element().struct
    labels = frame.select(cells.explode().struct["label"].drop_nulls().unique().sort()).collect()
    check_size(columns=labels.height)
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
