"""Gathers the chosen columns of all rows as arrays, and leaves out the rows that lack a value."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import words
from coinbag.core.tables.cells.limits import check_room
from coinbag.core.tables.cells.sheet import LINE, Column, names_of
from coinbag.core.tables.cells.text import unclosed_quote
from coinbag.core.tables.choice import listed
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.floats import Coder, Mask, floats_of, predictions_in, weights_in

MOST_PREDICTIONS = 100_000_000  # rows times classes

_CLOSING_ROWS = 5
_ROW_BYTES = 32  # that polars holds beside the arrays
_NAME_BYTES = 48
_NEARLY = 0.999
_TOTALS = r"(?i)^\s*(grand total|totals?|sum|合计|总计)\s*:?\s*$"
_MEANS = r"(?i)^\s*(mean|average|avg|平均)\s*:?\s*$"


class Labels:
    """The labels of all rows."""

    def __init__(self, codes: Floats, coder: Coder) -> None:
        self.codes, self._coder = codes, coder

    @cached_property
    def are_chances(self) -> bool:
        """0, 1, and soft labels between them."""
        return bool(self.codes.min() >= 0 and self.codes.max() <= 1)

    @cached_property
    def names(self) -> list[str]:
        """Each spelling once, in the order of the rows."""
        return [self._coder.words.get(code, f"{code + 0.0:.15g}") for code in self._distinct]

    @cached_property
    def classes(self) -> list[str]:
        """Each class once."""
        if self.are_chances:
            return [name for name, held in (("0", self.codes < 1), ("1", self.codes)) if held.any()]
        first = {words.class_key(name): name for name in reversed(self.names)}
        return [name for name in self.names if first[words.class_key(name)] == name]

    @cached_property
    def truths(self) -> list[float] | None:
        """What each of the `names` means, if they are all such as yes, no, -1 and 0.5."""
        truths = [truth for name in self.names if (truth := words.truth_in(name)) is not None]
        if len(truths) < len(self.names):
            return None
        if set(truths) <= {-1, 1}:
            return [max(truth, 0.0) for truth in truths]
        return truths if all(0 <= truth <= 1 for truth in truths) else None

    def first_row(self, name: str) -> int:
        place = self.names.index(name) if name in self.names else 0
        return int((self.codes == self._distinct[place]).argmax())

    def place_among(self, columns: words.ClassColumns, name: str) -> int | None:
        """The column of a label. Where no label is 0, -1 may stand for it."""
        place = columns.place_of(name)
        if place is None and words.truth_in(name) == -1 and "0" not in self.classes:
            return columns.place_of("0")
        return place

    def mapped(self, meanings: Sequence[float]) -> Floats:
        """A value for each row, from one for each of the `names`."""
        order = np.argsort(self._distinct)
        places = np.searchsorted(np.array(self._distinct)[order], self.codes)
        return np.array(meanings, np.float64)[order][places]

    def as_event(self, positive: str) -> tuple[tuple[str, str], Floats]:
        """The negative and the positive class, and how far each row is the positive one."""
        side = words.truth_in(positive)
        if side in (0, 1) and self.are_chances:
            return (("0", "1"), self.codes) if side else (("1", "0"), 1 - self.codes)
        if side in (0, 1) and self.truths:
            named = dict(zip(self.truths[::-1], self.names[::-1], strict=True))
            no, yes, truths = named.get(0, "0"), named.get(1, "1"), self.mapped(self.truths)
            return ((no, yes), truths) if side else ((yes, no), 1 - truths)
        hit = [words.class_key(name) == words.class_key(positive) for name in self.names]
        if not any(hit):
            hit = [words.ClassColumns([positive]).place_of(name) == 0 for name in self.names]
        pairs = list(zip(self.names, hit, strict=True))
        others = {words.class_key(name): name for name, is_hit in pairs if not is_hit}
        positive = next((name for name, is_hit in pairs if is_hit), positive)
        negative = next(iter(others.values())) if len(others) == 1 else f"≠ {positive}"
        return (negative, positive), self.mapped(hit)

    @cached_property
    def _distinct(self) -> list[float]:
        codes = pl.Series(self.codes).unique(maintain_order=True)
        self._coder.check_count(len(codes))
        return codes.to_list()


class ParsedRows(NamedTuple):
    labels: Labels  # all 1 where there are none
    guesses: Labels  # the labels again where there are none
    values: Floats  # a column for each prediction
    weights: Floats | None
    names: pl.Series | None
    lines: NDArray[np.int32]
    skipped: NDArray[np.int32]  # lines
    ignored: int


def gather(draft: Draft, progress: Callable[[float], None]) -> ParsedRows:
    """The arrays are made once and filled batch by batch, so that memory holds no second copy."""
    sheet, width = draft.sheet, sum(column.width or 1 for column in draft.predictions)
    if sheet.rows * width > MOST_PREDICTIONS:
        raise InputError(
            "The file has more than the limit of {most} predictions.", most=f"{MOST_PREDICTIONS:,}"
        )
    coder, room, count, ignored = Coder(draft.choice), sheet.rows + 1, 0, 0
    values, lines = np.empty((room, width)), np.empty(room, np.int32)
    arrays = {c: np.empty(room) for c in (draft.label, draft.guess, draft.weight) if c}
    check_room(room * (_ROW_BYTES + _NAME_BYTES * bool(draft.names)))
    names, skipped = [], [np.empty(0, np.int32)]
    for batch in sheet.batches(sorted({0, *(column.place for column in draft.used)})):
        batch = _without_headers(batch, draft)
        codes = {c: floats_of(batch[c.key], coder) for c in (draft.label, draft.guess) if c}
        if draft.label and draft.choice.ignore:
            wanted = ~coder.ignored(codes[draft.label])
            batch, codes = batch.filter(wanted), {c: found[wanted] for c, found in codes.items()}
            ignored += int((~wanted).sum())
        whole = _with_all(codes.values(), ~_summaries(batch, draft))
        labelled = _only(whole, batch)
        numbers = [n for column in draft.predictions for n in predictions_in(labelled, column)]
        whole = _with_all(numbers, whole)
        if draft.weight:
            codes[draft.weight] = weights_in(_only(whole, batch), draft.weight, draft.predictions)
        kept = slice(None) if whole.all() else whole
        part = slice(count, count := count + int(whole.sum()))
        lines[part] = batch[LINE].to_numpy()[kept]
        for column, found in codes.items():
            arrays[column][part] = found[kept]
        for place, found in enumerate(numbers):
            values[part, place] = found[kept]
        if draft.names:
            names.append(_names(batch, draft.names, draft).filter(whole))
        if not whole.all():
            skipped.append(_lines_with_content(batch.filter(~whole)))
        progress(min(count / room, 1.0))
    labels = arrays[draft.label][:count] if draft.label else np.ones(count)
    idle = coder.placeholders(labels)
    used = np.flatnonzero(~idle) if idle.any() else slice(count)
    if idle.all():
        raise InputError(
            "No row has both a label in “{label}” and a number in {columns}.",
            label=draft.label or "",
            columns=listed(names_of(draft.predictions)),
        )
    return ParsedRows(
        labels=(truth := Labels(labels[used], coder)),
        guesses=Labels(arrays[draft.guess][used], coder) if draft.guess else truth,
        values=values[used],
        weights=arrays[draft.weight][used] if draft.weight else None,
        names=pl.concat(names).filter(~idle) if names else None,
        lines=lines[used],
        skipped=np.sort(np.concatenate([*skipped, lines[:count][idle]])),
        ignored=ignored,
    )


def _with_all(columns: Iterable[Floats], rows: Mask) -> Mask:
    """Those of the rows that have a value in every column."""
    for column in columns:
        rows = rows & ~np.isnan(column)
    return rows


def _only(rows: Mask, batch: pl.DataFrame) -> pl.DataFrame:
    """The batch with its other rows emptied: what a skipped row holds is no fault."""
    return batch if rows.all() else batch.select(pl.when(pl.Series(rows)).then(pl.all()))


def _names(batch: pl.DataFrame, column: Column, draft: Draft) -> pl.Series:
    """Among tokens, two bare quotation marks make one cell of all the rows between them."""
    names, mark = batch[column.key].cast(pl.String), draft.has_tokens and draft.sheet.separator
    if mark and (swallowed := names.str.contains(rf"\x{ord(mark):02x}.*\d.*\n")).any():
        raise unclosed_quote(batch.filter(swallowed)[LINE][0])
    return names


def _without_headers(batch: pl.DataFrame, draft: Draft) -> pl.DataFrame:
    """Files that were joined end to end repeat their header."""
    column = draft.predictions[0]
    cells = batch[column.key]
    if cells.dtype != pl.String or not (repeats := cells.eq_missing(column.name)).any():
        return batch
    if draft.label:
        repeats &= batch[draft.label.key].cast(pl.String).eq_missing(draft.label.name)
    return batch.filter(~repeats)


def _summaries(batch: pl.DataFrame, draft: Draft) -> Mask:
    """A spreadsheet's closing row of totals or means is no prediction."""
    found, first = np.zeros(batch.height, bool), batch["0"].tail(_CLOSING_ROWS)
    if first.dtype != pl.String or not batch.height:
        return found
    of_labels = draft.label is not None and draft.label.place == 0
    closing = first.str.contains(_TOTALS if of_labels else f"{_TOTALS}|{_MEANS}").fill_null(False)
    names = first.filter(closing).to_list()
    a_class = of_labels and any(row[0] in names for row in draft.sheet.head[:-1])
    if names and draft.has_tokens:  # a token may be any word, so its number has to tell
        *parts, last = np.nan_to_num(floats_of(batch[draft.predictions[0].key], lambda _: 0.0))
        a_class = not parts or abs(last) < _NEARLY * abs(sum(parts))
    if names and not a_class and batch["0"].is_in(names).sum() <= 2:
        found[-len(first) :] = closing.to_numpy()
    return found


def _lines_with_content(rows: pl.DataFrame) -> NDArray[np.int32]:
    """An empty row, or a ruled one, is layout and not a skipped row."""
    cells = pl.exclude(LINE).cast(pl.String).str.contains(r"[^-=_*`\s]").fill_null(False)
    return rows.filter(pl.any_horizontal(cells))[LINE].to_numpy().astype(np.int32)
