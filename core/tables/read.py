"""The way from a file to its numbers."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias, cast

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.predictions.checks import as_weights
from coinbag.core.predictions.costs import from_logs
from coinbag.core.predictions.table import Origin, Table
from coinbag.core.tables import words
from coinbag.core.tables.cells.source import Source
from coinbag.core.tables.choice import MOST_LISTED, Choice, ChoiceError
from coinbag.core.tables.doubts import check_header, doubts_about
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.groups import with_predictions
from coinbag.core.tables.readings.meanings import check_padding, with_meaning
from coinbag.core.tables.readings.rows import ParsedRows, gather
from coinbag.core.tables.readings.scales import as_chances, with_scale
from coinbag.core.tables.readings.truth import with_label

Progress: TypeAlias = Callable[[float], None]  # hears the share that is done; may raise to stop

_NAMED_LINES = 5
_MOST_TRIED = 60  # choices, in the search for the readings that a question lists


class Found(NamedTuple):
    table: Table
    reading: Choice
    warnings: tuple[InputError, ...]


def read_table(source: Path | bytes, choice: Choice | None = None) -> Table:
    """The predictions in a file, or in pasted text.

    >>> table = read_table(b"label;p\\nyes;0,8\\nno;30%")
    >>> table.classes, table.labels.tolist(), table.predicted.tolist()
    (('no', 'yes'), [1.0, 0.0], [0.8, 0.3])
    """
    return Reader(source).read(choice or Choice()).table


class Reader:
    """Reads one file. A `ChoiceError` from it lists the complete readings that the cells allow."""

    def __init__(self, source: Path | bytes, progress: Progress = lambda share: None) -> None:
        self.source, self._progress = Source(source), progress
        self._gathered: tuple[object, ParsedRows] | None = None

    def read(self, choice: Choice) -> Found:
        draft = self.draft(self.the_reading(choice, self.narrowed))
        table = _table(draft, self.rows(draft))
        return Found(table, draft.choice, (*draft.sheet.notes, *doubts_about(table, draft.sheet)))

    def narrowed(self, choice: Choice) -> Choice:
        """The one reading that the flags, the names and the values leave, or a question."""
        check_header(self.source.sheet(choice), choice)
        draft = self.draft(self.with_columns(choice))
        rows = self.rows(draft)
        check_padding(draft, rows)
        return with_meaning(self.draft(with_scale(draft, rows)), rows)

    def with_columns(self, choice: Choice) -> Choice:
        return with_predictions(self.draft(with_label(self.draft(choice))))

    def the_reading(self, choice: Choice, narrowed: Callable[[Choice], Choice]) -> Choice:
        """Each answer to a question is narrowed in turn: what is offered is what will be read."""
        tried = {choice}

        def readings(question: ChoiceError) -> Iterator[Choice]:
            for answer in question.answers:
                if answer not in tried and len(tried) < _MOST_TRIED:
                    tried.add(answer)
                    try:
                        yield narrowed(answer)
                    except ChoiceError as further:
                        yield from readings(further)
                    except InputError:
                        continue  # the cells don't allow it

        try:
            return narrowed(choice)
        except ChoiceError as question:
            question.answers = list(dict.fromkeys(islice(readings(question), MOST_LISTED)))
            raise

    def draft(self, choice: Choice) -> Draft:
        return Draft(self.source.sheet(choice), choice)

    def rows(self, draft: Draft) -> ParsedRows:
        """They are gathered anew only for a choice that keeps other columns, or other rows."""
        choice = draft.choice
        spelled = map(words.folded, filter(None, (*choice.classes, choice.positive)))
        key = draft.used, choice.ignore, words.MISSING_NUMBER.intersection(spelled) - {""}
        if not self._gathered or self._gathered[0] != key:
            self._gathered = None  # which frees the memory first
            self._gathered = key, gather(draft, self._progress)
        return self._gathered[1]


def _table(draft: Draft, rows: ParsedRows) -> Table:
    """The numbers of a reading, which has been checked against every row."""
    reading, (values, logits) = draft.choice, _predicted(draft, rows)
    classes: tuple[str, ...]
    flipped = False
    if values.ndim == 2:
        classes, labels, flipped = _by_classes(reading, rows)
    elif reading.guess:
        positive = _positive_beside_guesses(rows)
        guessed = rows.guesses.as_event(positive)[1] == 1
        values = np.where(guessed, values, (not logits) - values)  # the other class gets the rest
        classes, labels = rows.labels.as_event(positive)
    else:
        classes, labels = rows.labels.as_event((draft.label and reading.positive) or "1")
    table = Table(
        classes,
        labels,
        values,
        rows.lines,
        _weights(draft, rows),
        logits,
        _origin(draft, rows, reading.predictions[:: -1 if flipped else 1]),
        cast(Sequence[str], rows.names),
        "labels" if draft.label else "tokens" if draft.has_tokens else "happened",
    )
    return table.mirrored() if flipped else table


def _predicted(draft: Draft, rows: ParsedRows) -> tuple[Floats, bool]:
    """The predictions as a table holds them, and whether they are logits."""
    values = rows.values.ravel() if rows.values.shape[1] == 1 else rows.values
    scale, (column, *more) = draft.choice.scale, draft.predictions
    bare = draft.sheet.encoding and not column.has_percent_signs  # a workbook holds 0.8 for 80%
    if scale == "probability" and bare and column.says("percent") and not more:
        raise InputError(
            "Column “{column}” is named as percentages, but no value is above 1. "
            "Write % after each value, or take it out of the name.",
            column=column,
        )
    return from_logs(values) if scale == "log" else (as_chances(values, scale), scale == "logit")


def _by_classes(reading: Choice, rows: ParsedRows) -> tuple[tuple[str, ...], Floats, bool]:
    """The classes, each row's place among them, and whether the first of two is the positive."""
    labels, columns = rows.labels, words.ClassColumns(reading.classes or reading.predictions)
    classes = list(reading.classes or columns.short_names)
    zero, one = columns.place_of("0"), columns.place_of("1")
    if len(classes) == 2 and {zero, one} == {0, 1} and labels.are_chances:
        classes, places = (["0", "1"], labels.codes) if one else (["1", "0"], 1 - labels.codes)
    else:
        found = cast(list[int], [labels.place_among(columns, name) for name in labels.names])
        if None in found:
            raise InputError("Labels between 0 and 1 need the classes 0 and 1.")
        for name, place in zip(labels.names[::-1], found[::-1], strict=True):
            classes[place] = name
        places = labels.mapped(found)
    named = words.ClassColumns(reading.predictions).short_names
    if reading.classes and len(named) == len(classes) and "".join(classes).isdigit():
        classes = named if not any(name.startswith("#") for name in named) else classes
    positive = one if reading.positive is None else columns.place_of(reading.positive)
    return tuple(classes), places, len(classes) == 2 and positive == 0


def _positive_beside_guesses(rows: ParsedRows) -> str:
    sides = {words.side_key(name): name for name in (*rows.guesses.classes, *rows.labels.classes)}
    return "1" if sides.keys() <= {"-1", "0", "1"} else sides[max(sides)]


def _weights(draft: Draft, rows: ParsedRows) -> Floats | None:
    if not draft.weight or (weights := rows.weights) is None:
        return None
    if (bad := ~((weights >= 0) & (weights < np.inf))).any():
        value = weights[bad.argmax()]
        cause = InputError("{value} is no weight: it must be 0 or more.", value=f"{value:.15g}")
        cause = InputError("the weight is missing.") if np.isnan(value) else cause
        raise draft.weight.at(rows.lines[bad.argmax()], cause)
    return as_weights(weights, len(weights))


def _origin(draft: Draft, rows: ParsedRows, predictions: tuple[str, ...]) -> Origin:
    sheet, reading = draft.sheet, draft.choice
    spare_weights = (column.name for column in draft.spare if column.says("weight"))
    return Origin(
        name=f"{sheet.name} ({sheet.tab})" if len(sheet.tabs) > 1 else sheet.name,
        label=reading.label or "",
        predictions=predictions,
        weight=draft.weight.name if draft.weight else "",
        unused_weight="" if draft.weight else next(spare_weights, ""),  # it may be a patient's
        percentages=reading.scale == "percent",
        skipped=len(rows.skipped),
        first_skipped=tuple(rows.skipped[:_NAMED_LINES].tolist()),
        ignored=rows.ignored,
        names=draft.names.name if draft.names else "",
        scale=reading.scale if reading.scale in ("logit", "log") else "probability",
        guess=draft.guess.name if draft.guess else "",
        labels_from=Path(reading.labels_from or "").name,
    )
