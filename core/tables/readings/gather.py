"""Gathers the chosen columns of all rows as arrays, and keeps account of every row left out."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError, Message
from coinbag.core.measures import Floats
from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.limits import check_room
from coinbag.core.tables.cells.sheet import LINE, Column, Group, SpreadLabel, names_of
from coinbag.core.tables.choice import listed
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.labels import Labels, SpreadLabels
from coinbag.core.tables.readings.parsing import LabelCoder, Mask, floats_of, numbers_in

MOST_PREDICTIONS = 100_000_000  # rows times classes

Lines = NDArray[np.int32]

_CLOSING_ROWS = 5
_ROW_BYTES = 32  # that polars holds beside the arrays
_NAME_BYTES = 48
_NEARLY = 0.999
_TOTALS = r"(?i)^\s*(grand total|totals?|sum|合计|总计)\s*:?\s*$"
_MEANS = r"(?i)^\s*(mean|average|avg|平均)\s*:?\s*$"


class Padding(NamedTuple):
    """A cell that marks its row as padding, in a table with no labels."""

    column: Column
    line: int
    text: str


class ParsedRows(NamedTuple):
    """The rows that count, and the lines of those that don't."""

    labels: Labels  # all 1 where there are none
    guesses: Labels  # the labels again where there are none
    values: Floats  # a column for each prediction or feature
    weights: Floats | None
    names: pl.Series | None
    lines: Lines
    skipped: Lines  # rows that lack a value, and a closing row of totals
    ignored: Lines  # rows that the choice leaves out
    left_out: NDArray[np.intp]  # as `Table.left_out`
    padding: Padding | None  # the first that was not ignored

    def at_label(self, label: str, draft: Draft, cause: Message) -> InputError:
        """The error for a fault at the first line that has this label."""
        assert draft.label
        return draft.label.at(self.lines[self.labels.first_row(label)], cause)


class _Dropped(NamedTuple):
    """Rows that were not kept."""

    lines: Lines
    kept_before: NDArray[np.intp]
    ignored: Mask
    blank: Mask  # in the columns that were read


def gather(draft: Draft, progress: Callable[[float], None]) -> ParsedRows:
    """Parse every row. Arrays are made once and filled by batches, so memory holds no copy."""
    rows = _Gatherer(draft)
    for batch in draft.sheet.batches(_places_read(draft)):
        rows.add(_without_headers(batch, draft))
        progress(min(rows.count / (draft.sheet.rows + 1), 1.0))
    return rows.result()


class _Gatherer:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._coder, self.count = draft, LabelCoder(draft.choice), 0
        self._spread = draft.label if isinstance(draft.label, SpreadLabel) else None
        room, width = draft.sheet.rows + 1, _width(draft.predictions)
        if draft.sheet.rows * width > MOST_PREDICTIONS:
            most = f"{MOST_PREDICTIONS:,}"
            raise InputError("The file has more than the limit of {most} predictions.", most=most)
        self._values, self._lines = np.empty((room, width)), np.empty(room, np.int32)
        self._shares = np.empty((room, _width(draft.label_parts) if self._spread else 0))
        self._columns = {c: np.empty(room) for c in (draft.label, draft.guess, draft.weight) if c}
        check_room(room * (_ROW_BYTES + _NAME_BYTES * bool(draft.names)))
        self._names: list[pl.Series] = []
        self._dropped: list[_Dropped] = []
        self._padding: Padding | None = None

    def add(self, batch: pl.DataFrame) -> None:
        """Parse a batch. What a row holds is no fault once the row is left out."""
        draft, kept = self._draft, ~_summaries(batch, self._draft)
        shares = self._numbers(batch, kept, draft.label_parts) if self._spread else []
        codes = self._codes(batch, shares)
        ignored = self._ignored(batch, codes)
        kept = _with_all([*codes.values(), *shares], kept & ~ignored)
        numbers = self._numbers(batch, kept, draft.predictions)
        kept = _with_all(numbers, kept)
        if draft.weight:
            codes[draft.weight] = self._numbers(batch, kept, (draft.weight,))[0]
        if not kept.all():
            before, gone = self.count + np.cumsum(kept)[~kept], batch.filter(~kept)
            blank = ~_has_content(gone)
            if draft.has_tokens and draft.names:  # even a dash or a space is a token
                blank &= gone[draft.names.key].is_null().to_numpy()
            lines = gone[LINE].to_numpy().astype(np.int32)
            self._dropped.append(_Dropped(lines, before, ignored[~kept], blank))
        self._padding = self._padding or _first_padding(batch, kept, draft)
        some = slice(None) if kept.all() else kept
        part = slice(self.count, self.count + int(kept.sum()))
        self._lines[part], self.count = batch[LINE].to_numpy()[some], part.stop
        for column, found in codes.items():
            self._columns[column][part] = found[some]
        for array, columns in ((self._values, numbers), (self._shares, shares)):
            for place, found in enumerate(columns):
                array[part, place] = found[some]
        if draft.names:
            self._names.append(batch[draft.names.key].cast(pl.String).filter(kept))

    def result(self) -> ParsedRows:
        draft, count, columns = self._draft, self.count, self._columns
        codes = columns[draft.label][:count] if draft.label else np.ones(count)
        missing = self._coder.placeholders(codes)  # which shows only once all labels are known
        if missing.all():
            raise _no_rows(draft)
        used = np.flatnonzero(~missing) if missing.any() else slice(count)
        lines, labels = self._lines[used], Labels(codes[used], self._coder)
        if self._spread:
            _check_shares(self._shares[used], lines, draft)
            labels = SpreadLabels(self._shares[used], self._spread.class_names, self._coder)
        late = np.flatnonzero(missing)
        self._dropped.append(_Dropped(self._lines[late], late, *np.zeros((2, len(late)), bool)))
        gone = _Dropped(*map(np.concatenate, zip(*self._dropped, strict=True)))
        counted = gone.ignored | ~gone.blank | _filled_elsewhere(gone, draft)
        return ParsedRows(
            labels=labels,
            guesses=Labels(columns[draft.guess][used], self._coder) if draft.guess else labels,
            values=self._values[used],
            weights=columns[draft.weight][used] if draft.weight else None,
            names=pl.concat(self._names).filter(~missing) if self._names else None,
            lines=lines,
            skipped=np.sort(gone.lines[counted & ~gone.ignored]),
            ignored=np.sort(gone.lines[gone.ignored]),
            left_out=np.sort((gone.kept_before - late.searchsorted(gone.kept_before))[counted]),
            padding=self._padding,
        )

    def _numbers(self, batch: pl.DataFrame, rows: Mask, columns: Group) -> list[Floats]:
        if not rows.all():
            batch = batch.select(pl.when(pl.Series(rows)).then(pl.all()))
        return [found for column in columns for found in numbers_in(batch, column, self._draft)]

    def _codes(self, batch: pl.DataFrame, shares: list[Floats]) -> dict[Column, Floats]:
        """The labels and the guesses. A label with shares is coded as its likeliest class."""
        plain = filter(None, (None if self._spread else self._draft.label, self._draft.guess))
        codes = {column: floats_of(batch[column.key], self._coder) for column in plain}
        if self._spread:
            known = np.nan_to_num([self._coder(name) for name in self._spread.class_names])
            likeliest = known[np.argmax(shares, 0)] if self._draft.choice.ignore else 0.0
            codes[self._spread] = np.where(np.isnan(shares).any(0), np.nan, likeliest)
        return codes

    def _ignored(self, batch: pl.DataFrame, codes: dict[Column, Floats]) -> Mask:
        draft, found = self._draft, np.zeros(batch.height, bool)
        if draft.choice.ignore and draft.label:
            return self._coder.ignored(codes[draft.label])
        for column in draft.markers if draft.choice.ignore else ():
            found |= _is_among(batch[column.key], draft.choice.ignore)
        return found


def _width(columns: Group) -> int:
    return sum(column.width or 1 for column in columns)


def _places_read(draft: Draft) -> list[int]:
    """The chosen columns, and the first, in which a row of totals is named."""
    return sorted({0, *(column.place for column in draft.used)})


def _with_all(columns: Iterable[Floats], rows: Mask) -> Mask:
    """Those of the rows that have a value in every column."""
    for column in columns:
        rows = rows & ~np.isnan(column)
    return rows


def _is_among(cells: pl.Series, values: Sequence[str]) -> Mask:
    """Which cells hold one of the values, as text or as the same number."""
    texts = cells.cast(pl.String)
    numbers = [number for number in map(vocabulary.number_in, values) if number is not None]
    found = texts.is_in(values) | texts.str.strip_chars().is_in(values)
    if numbers:
        found |= texts.str.strip_chars().cast(pl.Float64, strict=False).is_in(numbers)
    return found.fill_null(False).to_numpy()


def _first_padding(batch: pl.DataFrame, kept: Mask, draft: Draft) -> Padding | None:
    for column in draft.markers:
        marks = [*vocabulary.PADDING, *map(str.upper, vocabulary.PADDING)]
        if column is draft.names:  # where -100 would be a word or an id like any other
            marks = [mark for mark in marks if not vocabulary.is_number(mark)]
        if (found := kept & _is_among(batch[column.key], marks)).any():
            row = int(found.argmax())
            return Padding(column, batch[LINE][row], str(batch[column.key][row]).strip())
    return None


def _check_shares(shares: Floats, lines: Lines, draft: Draft) -> None:
    if (bad := (shares < 0).any(1) | rows_off_one(shares)).any():
        raise InputError(
            "Line {line}: the labels in {columns} must be shares that sum to 1, but are {shares}.",
            line=lines[bad.argmax()],
            columns=listed(names_of(draft.label_parts)),
            shares=listed([f"{share:.6g}" for share in shares[bad.argmax()]]),
        )


def _no_rows(draft: Draft) -> InputError:
    columns = listed(names_of(draft.predictions))
    cause = Message("No row has a number in {columns}.", columns=columns)
    if draft.label:
        cause = Message(
            "No row has both a label in “{label}” and a number in {columns}.",
            label=draft.label,
            columns=columns,
        )
    if draft.choice.ignore:
        labels = listed(draft.choice.ignore)
        cause = Message("{said} Rows labelled {labels} are left out.", said=cause, labels=labels)
    return InputError(cause.code, **cause.values)


def _without_headers(batch: pl.DataFrame, draft: Draft) -> pl.DataFrame:
    """The batch without the repeated headers of files that were joined end to end."""
    column = draft.predictions[0]
    cells = batch[column.key]
    if cells.dtype != pl.String or not (repeats := cells.eq_missing(column.name)).any():
        return batch
    for label in draft.label_parts[:1]:
        repeats &= batch[label.key].cast(pl.String).eq_missing(label.name)
    return batch.filter(~repeats)


def _summaries(batch: pl.DataFrame, draft: Draft) -> Mask:
    """Which rows are a spreadsheet's closing totals or means, and so no predictions."""
    found, first = np.zeros(batch.height, bool), batch["0"].tail(_CLOSING_ROWS)
    if first.dtype != pl.String or not batch.height or draft.sheet.reply:
        return found
    of_labels = draft.label is not None and draft.label.place == 0
    closing = first.str.contains(_TOTALS if of_labels else f"{_TOTALS}|{_MEANS}").fill_null(False)
    names = first.filter(closing).to_list()
    is_data = of_labels and any(row[0] in names for row in draft.sheet.head[:-1])
    if names and draft.has_tokens:  # a token may be any word, so its number has to tell
        *parts, last = np.nan_to_num(floats_of(batch[draft.predictions[0].key], lambda _: 0.0))
        is_data = not parts or abs(last) < _NEARLY * abs(sum(parts))
    if names and not is_data and batch["0"].is_in(names).sum() <= 2:
        found[-len(first) :] = closing.to_numpy()
    return found


def _has_content(rows: pl.DataFrame) -> Mask:
    """Which rows are neither empty nor ruled lines. Those two kinds are layout, not data."""
    cells = pl.exclude(LINE).cast(pl.String).str.contains(r"[^-=_*`\s]").fill_null(False)
    return rows.select(pl.any_horizontal(cells)).to_series().to_numpy()


def _filled_elsewhere(gone: _Dropped, draft: Draft) -> Mask:
    """Which of the rows that looked blank have content in a column that was not read."""
    others = sorted(set(range(len(draft.sheet.names))) - set(_places_read(draft)))
    if not (others and gone.blank.any()):
        return np.zeros(len(gone.lines), bool)
    wanted = pl.col(LINE).is_in(gone.lines[gone.blank].tolist())
    rows = pl.concat(batch.filter(wanted) for batch in draft.sheet.batches(others))
    return np.isin(gone.lines, rows[LINE].to_numpy()[_has_content(rows)])
