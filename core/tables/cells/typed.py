"""A sheet from a file whose columns have types: Parquet, JSON, JSON Lines, or a server's reply."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import polars as pl

from coinbag.core.errors import InputError
from coinbag.core.replies import Reply, read_reply
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.limits import as_damage, check_size
from coinbag.core.tables.cells.sheet import BATCH_ROWS, HEAD_ROWS, LINE, Sheet, grid_of
from coinbag.core.tables.choice import quoted

_LINE = "\0line"  # no column of a user's is called so
_JSON_LIST = re.compile(rb'\s*\[\s*\{\s*"')
_JSON_LINES = re.compile(rb'(?:\s*(?:```|//).*\n){0,5}\s*\{\s*"')
_REPLY_KEYS = re.compile(rb'"(?:logprobs|finish_reason|message)"')
_INDENTED = re.compile(rb"\s*\{\s*\n")
# Python's json writes NaN and Infinity, which are no JSON. This finds the next outside a string.
_UP_TO_A_CONSTANT = re.compile(
    rb'((?:[^"NI-]++|"(?:[^"\\\n]++|\\.)*+"?|(?!NaN|-?Infinity).)*+)(NaN|-?Infinity)?'
)
_GUESS = pl.Struct({"label": pl.String, "score": pl.Float64})
_SCORED = pl.List(_GUESS), pl.List(pl.Struct({"label": pl.String, "score": pl.Float32}))


def parquet_sheet(name: str, data: bytes) -> Sheet:
    return _typed_sheet(name, pl.scan_parquet(data).with_row_index(_LINE, 1))


def json_sheet(name: str, data: bytes) -> Sheet | None:
    """The sheet in UTF-8 text, if that is JSON."""
    is_list = _JSON_LIST.match(data)
    if not is_list and not _JSON_LINES.match(data):
        return None
    if not is_list and (reply := _reply_in(data)):
        return _reply_sheet(name, reply)
    if b"NaN" in data or b"Infinity" in data:
        data = _UP_TO_A_CONSTANT.sub(_as_json, data)
    if is_list:
        records = pl.read_json(data, infer_schema_length=None)
        return _typed_sheet(name, records.lazy().with_row_index(_LINE, 1))
    return _typed_sheet(
        name, _json_rows(_on_one_line_each(data) if _INDENTED.match(data) else data)
    )


def _reply_in(data: bytes) -> Reply | None:
    """The server's reply that JSON text holds, perhaps in a code fence or below a comment."""
    if b'"choices"' not in data or not _REPLY_KEYS.search(data):
        return None
    bare = re.sub(rb"(?m)^\s*(?:```|//).*", b"", data).strip()
    if reply := read_reply(bare):
        return reply
    first, _, rest = bare.partition(b"\n")
    if b'"logprobs"' in first and b'"choices"' in rest and read_reply(first):
        raise InputError("The file holds several replies. Save each in a file of its own.")
    return None


def _reply_sheet(name: str, reply: Reply) -> Sheet:
    tokens = pl.Series("token", [token.text for token in reply.tokens], pl.String)
    logs = pl.Series("logprob", [token.logprob for token in reply.tokens], pl.Float64)
    frame = pl.LazyFrame([tokens, logs]).with_row_index(_LINE, 1)
    return replace(_typed_sheet(name, frame), reply=reply)


def _as_json(found: re.Match[bytes]) -> bytes:
    constant = found[2] or b""
    return found[1] + (b"null" if constant == b"NaN" else constant and b'"%s"' % constant)


def _on_one_line_each(data: bytes) -> bytes:
    """Indented JSON objects as JSON Lines, each on the line where it started."""
    text, decoder, start, lines = data.decode(errors="replace"), json.JSONDecoder(), 0, []
    while opening := re.compile(r"[^\s,]").search(text, start):
        try:
            end = decoder.raw_decode(text, opening.start())[1]
        except (json.JSONDecodeError, RecursionError) as error:
            line = getattr(error, "lineno", 1)
            raise InputError("The JSON is damaged at line {line}.", line=line) from None
        whole = text[opening.start() : end]
        lines += [text[start : opening.start()], whole.replace("\n", ""), "\n" * whole.count("\n")]
        start = end
    return "".join(lines).encode()


def _json_rows(data: bytes) -> pl.LazyFrame:
    check_size(data.count(b"\n"))
    lines = pl.Series(data.decode(errors="replace").split("\n")).str.strip_chars()
    wanted = ~lines.str.contains("^(```|//|,?$)")
    numbers, rows = wanted.arg_true() + 1, lines.filter(wanted).str.strip_suffix(",")
    try:
        frame = pl.read_ndjson(rows.str.join("\n").item().encode(), infer_schema_length=None)
    except pl.exceptions.PolarsError:
        broken = numbers.filter(rows.str.json_path_match("$").is_null())
        if broken.is_empty():
            raise
        raise InputError("Line {line} is not a whole JSON object.", line=broken[0]) from None
    if frame.height == 1:
        _check_is_a_row(frame)
    return frame.with_columns(numbers.alias(_LINE)).lazy()


def _check_is_a_row(frame: pl.DataFrame) -> None:
    """Refuse a lone JSON object that holds a whole table, by columns or under one of its keys."""
    fields = {tuple(k.to_schema()) if isinstance(k, pl.Struct) else () for k in frame.dtypes}
    numbered = len(fields) == 1 and all(f[1:] and "".join(f).isdigit() for f in fields)
    if numbered or all(isinstance(k, pl.List) and not k.inner.is_nested() for k in frame.dtypes):
        raise InputError("The JSON holds columns, not rows. In pandas, save with orient='records'.")
    lists = [n for n, k in frame.schema.items() if k not in _SCORED and _lists_objects(k)]
    if lists and not any(
        vocabulary.says(name, "label", "chance") for name in {*frame.columns} - {*lists}
    ):
        raise InputError(
            "The JSON is one object, not a list of rows. Save the list in “{key}” on its own.",
            key=quoted(lists[0]),
        )


def _lists_objects(kind: pl.DataType) -> bool:
    return isinstance(kind, pl.List) and isinstance(kind.inner, pl.Struct)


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
    if not cells:
        raise InputError("The table has no column of numbers or of text.")
    head = grid_of(frame.head(HEAD_ROWS).select(cells).collect())

    def batches(places: Sequence[int]) -> Iterator[pl.DataFrame]:
        wanted = frame.select(*(cells[place] for place in places), pl.col(_LINE).alias(LINE))
        with as_damage():
            yield from wanted.collect_batches(chunk_size=BATCH_ROWS)

    return Sheet(name, tuple(found), head, rows, batches)


def _scored(name: str, cells: pl.Expr, frame: pl.LazyFrame) -> Iterator[tuple[str, pl.Expr]]:
    """The columns for a transformers pipeline's list: its one guess, or a score for each class."""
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
    """The columns for a typed one: numbers as they are, a struct's fields, all else as text."""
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
