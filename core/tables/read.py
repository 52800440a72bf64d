"""Reads the chosen columns of a sheet into a checked table."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.predictions.table import Origin, Table
from coinbag.core.tables import words
from coinbag.core.tables.cells import has_decimal_commas, numbers_of, without_thousands
from coinbag.core.tables.choice import Choice, listed, quoted
from coinbag.core.tables.classes import LabelReader
from coinbag.core.tables.columns import with_label, with_predictions
from coinbag.core.tables.sheet import LINE, Sheet
from coinbag.core.tables.sources import open_sheet
from coinbag.core.tables.values import (
    are_percentages,
    check_predictions,
    checked_weights,
    refuse_a_confidence,
)

MOST_PREDICTIONS = 100_000_000  # rows times classes

_NAMED_LINES = 5
_TOTALS = r"(?i)^\s*(grand total|totals?|sum|合计|总计)\s*:?\s*$"
_MEANS = r"(?i)^\s*(mean|average|avg|平均)\s*:?\s*$"


def read_table(source: Path | bytes, choice: Choice | None = None) -> Table:
    """The predictions in a file, or in pasted text.

    >>> table = read_table(b"label;p\\nyes;0,8\\nno;30%")
    >>> table.classes, table.labels.tolist(), table.predicted.tolist()
    (('no', 'yes'), [1.0, 0.0], [0.8, 0.3])
    """
    choice = choice or Choice()
    return table_of(open_sheet(source, choice), choice)


def table_of(
    sheet: Sheet, choice: Choice, progress: Callable[[float], None] = lambda share: None
) -> Table:
    """`progress` hears the share that is done, and may raise to stop the reading."""
    choice = with_predictions(sheet, with_label(sheet, choice))
    if sheet.rows * len(choice.predictions) > MOST_PREDICTIONS:
        raise InputError(
            "The file has more than the limit of {most} predictions.", most=f"{MOST_PREDICTIONS:,}"
        )
    reader = LabelReader(choice)
    rows = _Rows(sheet, choice, reader)
    for batch in sheet.batches(rows.places):
        rows.add(batch)
        progress(min(rows.count / max(sheet.rows, 1), 1.0))
    labels, predicted, weights, lines, skipped = rows.complete()
    if not len(labels):
        raise InputError(
            "No row has both a label in “{label}” and a prediction in {columns}.",
            label=quoted(choice.label or ""),
            columns=listed(choice.predictions),
        )
    percentages = not choice.logits and are_percentages(predicted, sheet, choice)
    if percentages:
        predicted /= 100
    check_predictions(predicted, lines, choice, 100 if percentages else 1)
    refuse_a_confidence(predicted, sheet, choice)
    classes, labels, order = reader.meaning(labels, lines)
    origin = Origin(
        name=f"{sheet.name} ({sheet.tab})" if len(sheet.tabs) > 1 else sheet.name,
        label=choice.label or "",
        predictions=tuple(choice.predictions[place] for place in order),
        weight=choice.weight or "",
        percentages=percentages,
        skipped=len(skipped),
        first_skipped=tuple(skipped[:_NAMED_LINES].tolist()),
        unused_weight=_unused_weight(sheet, choice),
    )
    if len(order) <= 2:
        predicted = predicted[:, 0] if len(order) == 1 else predicted[:, order]
    checked = None if choice.weight is None else checked_weights(weights, lines, choice.weight)
    return Table(classes, labels, predicted, lines, checked, choice.logits, origin)


class _Rows:
    """Gathers batches into arrays that are made once, so that memory holds no second copy."""

    def __init__(self, sheet: Sheet, choice: Choice, reader: LabelReader) -> None:
        self._choice, self._reader = choice, reader
        self._label = sheet.columns.index(choice.label)
        self._predictions = [sheet.columns.index(name) for name in choice.predictions]
        self._weight = [sheet.columns.index(name) for name in filter(None, [choice.weight])]
        self._decimal_comma = has_decimal_commas(sheet, self._predictions)
        self.places = sorted({0, self._label, *self._predictions, *self._weight})
        self.count = 0
        room = sheet.rows + 1
        self._labels, self._weights = np.empty(room), np.empty(room)
        self._predicted = np.empty((room, len(self._predictions)))
        self._lines = np.empty(room, np.int32)
        self._skipped = [np.empty(0, np.int32)]
        self._totals_may_be_a_class = self._label == 0 and any(
            pl.Series([row[0] for row in sheet.head[:-1]], dtype=pl.String).str.contains(_TOTALS)
        )

    def add(self, batch: pl.DataFrame) -> None:
        batch = self._without_headers(batch)
        lines = batch[LINE]
        labels = self._reader.read(batch[str(self._label)])
        whole = ~np.isnan(labels) & ~self._summaries(batch)
        columns = [
            numbers_of(batch[str(place)], lines, name, whole)
            for place, name in zip(self._predictions, self._choice.predictions, strict=True)
        ]
        for column in columns:
            whole &= ~np.isnan(column)
        kept = slice(None) if whole.all() else whole
        room = slice(self.count, self.count + int(whole.sum()))
        self._labels[room], self._lines[room] = labels[kept], lines.to_numpy()[kept]
        for place, column in enumerate(columns):
            self._predicted[room, place] = column[kept]
        for place in self._weight:
            cells = without_thousands(batch[str(place)], decimal_comma=self._decimal_comma)
            self._weights[room] = numbers_of(cells, lines, self._choice.weight or "", whole)[kept]
        self.count = room.stop
        if not whole.all():
            self._skipped.append(_lines_with_content(batch.filter(~whole)))

    def _without_headers(self, batch: pl.DataFrame) -> pl.DataFrame:
        """Files that were joined end to end repeat their header."""
        labels, predictions = batch[str(self._label)], batch[str(self._predictions[0])]
        if labels.dtype == predictions.dtype == pl.String:
            repeats = predictions.eq_missing(self._choice.predictions[0])
            if repeats.any():
                return batch.filter(~(repeats & labels.eq_missing(self._choice.label)))
        return batch

    def _summaries(self, batch: pl.DataFrame) -> NDArray[np.bool_]:
        """A spreadsheet's closing row of totals or means is no prediction."""
        found = np.zeros(batch.height, bool)
        first = batch["0"].tail(_NAMED_LINES)
        if first.dtype == pl.String and not self._totals_may_be_a_class:
            pattern = _TOTALS if self._label == 0 else f"{_TOTALS}|{_MEANS}"
            closing = first.str.contains(pattern).fill_null(False)
            if closing.any() and batch["0"].is_in(first.filter(closing).to_list()).sum() <= 2:
                found[-len(first) :] = closing.to_numpy()
        return found

    def complete(self) -> tuple[Floats, Floats, Floats, NDArray[np.int32], NDArray[np.int32]]:
        """The labels, predictions, weights and lines of whole rows, and the lines of the others."""
        used = slice(self.count)
        idle = self._reader.placeholders(self._labels[used])
        kept = np.flatnonzero(~idle) if idle.any() else used
        skipped = np.sort(np.concatenate([*self._skipped, self._lines[used][idle]]))
        weights = self._weights[kept if self._weight else slice(0)]
        return self._labels[kept], self._predicted[kept], weights, self._lines[kept], skipped


def _lines_with_content(rows: pl.DataFrame) -> NDArray[np.int32]:
    """An empty row, or a ruled one, is layout and not a skipped row."""
    cells = pl.exclude(LINE).cast(pl.String).str.contains(r"[^-=_*`\s]").fill_null(False)
    return rows.filter(pl.any_horizontal(cells))[LINE].to_numpy().astype(np.int32)


def _unused_weight(sheet: Sheet, choice: Choice) -> str:
    """Weights are used only when asked for, since "weight" may be a patient's."""
    spare = set(sheet.columns) - {choice.label, *choice.predictions}
    named = (name for name in sheet.columns if name in spare and words.names_a_weight(name))
    return "" if choice.weight else next(named, "")
