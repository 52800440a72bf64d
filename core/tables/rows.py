"""Gathers the chosen columns of all rows as arrays, and leaves out the rows that lack a value."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables.cells import lists_of, numbers_and_rest, numbers_of, without_thousands
from coinbag.core.tables.choice import Choice, listed, quoted
from coinbag.core.tables.columns import Chosen, Column
from coinbag.core.tables.labels import Coder, Labels
from coinbag.core.tables.memory import check_room
from coinbag.core.tables.sheet import LINE, Sheet
from coinbag.core.tables.text import unclosed_quote

MOST_PREDICTIONS = 100_000_000  # rows times classes

_CLOSING_ROWS = 5
_ROW_BYTES = 32  # that polars holds beside the arrays
_NAME_BYTES = 48
_NEARLY = 0.999
_TOTALS = r"(?i)^\s*(grand total|totals?|sum|合计|总计)\s*:?\s*$"
_MEANS = r"(?i)^\s*(mean|average|avg|平均)\s*:?\s*$"


class Rows(NamedTuple):
    labels: Labels  # all 1 where there are none
    guesses: Labels  # the labels again where there are none
    values: Floats  # a column for each prediction
    weights: Floats | None
    names: pl.Series | None
    lines: NDArray[np.int32]
    skipped: NDArray[np.int32]  # lines
    ignored: int


def gather(sheet: Sheet, chosen: Chosen, choice: Choice, progress: Callable[[float], None]) -> Rows:
    """The arrays are made once and filled batch by batch, so that memory holds no second copy."""
    width = sum(column.width or 1 for column in chosen.predictions)
    if sheet.rows * width > MOST_PREDICTIONS:
        raise InputError(
            "The file has more than the limit of {most} predictions.", most=f"{MOST_PREDICTIONS:,}"
        )
    coder, room, count, ignored = Coder(choice), sheet.rows + 1, 0, 0
    coded = {column: np.empty(room) for column in (chosen.label, chosen.guess) if column}
    values, lines = np.empty((room, width)), np.empty(room, np.int32)
    weights = np.empty(room) if chosen.weight else None
    check_room(room * (_ROW_BYTES + _NAME_BYTES * bool(chosen.names)))
    names, skipped = [], [np.empty(0, np.int32)]
    for batch in sheet.batches(sorted({0, *(column.place for column in chosen.all)})):
        batch = _without_headers(batch, chosen)
        codes = {column: coder.read(batch[column.key]) for column in coded}
        if chosen.label and choice.ignore:
            wanted = ~coder.ignored(codes[chosen.label])
            batch, codes = batch.filter(wanted), {c: found[wanted] for c, found in codes.items()}
            ignored += int((~wanted).sum())
        whole = ~_summaries(batch, sheet, chosen)
        for found in codes.values():
            whole &= ~np.isnan(found)
        numbers = [n for column in chosen.predictions for n in _numbers(batch, column, whole)]
        for found in numbers:
            whole &= ~np.isnan(found)
        kept = slice(None) if whole.all() else whole
        part = slice(count, count := count + int(whole.sum()))
        lines[part] = batch[LINE].to_numpy()[kept]
        for column, found in codes.items():
            coded[column][part] = found[kept]
        for place, found in enumerate(numbers):
            values[part, place] = found[kept]
        if chosen.weight and weights is not None:
            commas = any("," in cell for c in chosen.predictions if not c.width for cell in c.cells)
            cells = without_thousands(batch[chosen.weight.key], decimal_comma=commas)
            weights[part] = numbers_of(cells, batch[LINE], chosen.weight.name, whole)[kept]
        if chosen.names:
            if chosen.tokens and sheet.separator:
                _refuse_swallowed_rows(batch, batch[chosen.names.key], sheet.separator)
            names.append(batch[chosen.names.key].filter(whole).cast(pl.String))
        if not whole.all():
            skipped.append(_lines_with_content(batch.filter(~whole)))
        progress(min(count / room, 1.0))
    labels = coded[chosen.label][:count] if chosen.label else np.ones(count)
    idle = coder.placeholders(labels)
    used = np.flatnonzero(~idle) if idle.any() else slice(count)
    if idle.all():
        raise InputError(
            "No row has both a label in “{label}” and a number in {columns}.",
            label=quoted(choice.label or ""),
            columns=listed([column.name for column in chosen.predictions]),
        )
    return Rows(
        labels=(truth := Labels(labels[used], coder)),
        guesses=Labels(coded[chosen.guess][used], coder) if chosen.guess else truth,
        values=values[used],
        weights=None if weights is None else weights[used],
        names=pl.concat(names).filter(~idle) if names else None,
        lines=lines[used],
        skipped=np.sort(np.concatenate([*skipped, lines[:count][idle]])),
        ignored=ignored,
    )


def _numbers(batch: pl.DataFrame, column: Column, wanted: NDArray[np.bool_]) -> list[Floats]:
    cells, lines = batch[column.key], batch[LINE]
    if not column.width:
        return [numbers_of(cells, lines, column.name, wanted)]
    items = lists_of(cells.set(pl.Series(~wanted), None), lines, column.name, column.width)
    return [numbers_of(cells, lines, column.name, wanted) for cells in items]


def _refuse_swallowed_rows(batch: pl.DataFrame, tokens: pl.Series, separator: str) -> None:
    """Two bare quotation marks make one cell of all the rows between them."""
    swallowed = tokens.str.contains(rf"\x{ord(separator):02x}.*\d.*\n")
    if swallowed.any():
        raise unclosed_quote(batch.filter(swallowed)[LINE][0])


def _without_headers(batch: pl.DataFrame, chosen: Chosen) -> pl.DataFrame:
    """Files that were joined end to end repeat their header."""
    column = chosen.predictions[0]
    cells = batch[column.key]
    if cells.dtype != pl.String or not (repeats := cells.eq_missing(column.name)).any():
        return batch
    if chosen.label:
        repeats &= batch[chosen.label.key].cast(pl.String).eq_missing(chosen.label.name)
    return batch.filter(~repeats)


def _summaries(batch: pl.DataFrame, sheet: Sheet, chosen: Chosen) -> NDArray[np.bool_]:
    """A spreadsheet's closing row of totals or means is no prediction."""
    found, first = np.zeros(batch.height, bool), batch["0"].tail(_CLOSING_ROWS)
    if first.dtype != pl.String or not batch.height:
        return found
    of_labels = chosen.label is not None and chosen.label.place == 0
    closing = first.str.contains(_TOTALS if of_labels else f"{_TOTALS}|{_MEANS}").fill_null(False)
    names = first.filter(closing).to_list()
    a_class = of_labels and any(row[0] in names for row in sheet.head[:-1])
    if names and chosen.tokens:  # a token may be any word, so its number has to tell
        *parts, last = np.nan_to_num(numbers_and_rest(batch[chosen.predictions[0].key])[0])
        a_class = not parts or abs(last) < _NEARLY * abs(sum(parts))
    if names and not a_class and batch["0"].is_in(names).sum() <= 2:
        found[-len(first) :] = closing.to_numpy()
    return found


def _lines_with_content(rows: pl.DataFrame) -> NDArray[np.int32]:
    """An empty row, or a ruled one, is layout and not a skipped row."""
    cells = pl.exclude(LINE).cast(pl.String).str.contains(r"[^-=_*`\s]").fill_null(False)
    return rows.filter(pl.any_horizontal(cells))[LINE].to_numpy().astype(np.int32)
