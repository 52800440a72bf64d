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
from coinbag.core.tables import meanings, roles, scales, words
from coinbag.core.tables.choice import MOST_LISTED, Choice, ChoiceError, quoted
from coinbag.core.tables.columns import Chosen, chosen_in
from coinbag.core.tables.doubts import check_header, doubts_about
from coinbag.core.tables.rows import Rows, gather
from coinbag.core.tables.sheet import Sheet
from coinbag.core.tables.sources import Source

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
        self._gathered: tuple[object, Rows] | None = None

    def read(self, choice: Choice) -> Found:
        reading = self.the_reading(choice, self.narrowed)
        sheet = self.source.sheet(reading)
        chosen = chosen_in(sheet, reading)
        table = _table(self.rows(reading), sheet, chosen, reading)
        return Found(table, reading, (*sheet.notes, *doubts_about(table, sheet)))

    def narrowed(self, choice: Choice) -> Choice:
        """The one reading that the flags, the names and the values leave, or a question."""
        sheet = self.source.sheet(choice)
        check_header(sheet, choice)
        choice = roles.with_label(chosen_in(sheet, choice), choice)
        choice = roles.with_predictions(chosen_in(sheet, choice), choice)
        rows, chosen = self.rows(choice), chosen_in(sheet, choice)
        meanings.check_padding(rows, choice)
        choice = scales.with_scale(rows, chosen, choice)
        if rows.values.shape[1] > 1:
            return meanings.with_classes(rows, chosen, choice)
        return meanings.with_event(rows, chosen, choice) if chosen.label else choice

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

    def rows(self, choice: Choice) -> Rows:
        sheet = self.source.sheet(choice)
        chosen = chosen_in(sheet, choice)
        spelled = [*choice.classes, choice.positive or ""]
        named = {name for name in map(words.folded, spelled) if name in words.MISSING_NUMBER}
        key = sheet, chosen.all, choice.ignore, named - {""}  # all that decides which rows are kept
        if not self._gathered or self._gathered[0] != key:
            self._gathered = None
            self._gathered = key, gather(sheet, chosen, choice, self._progress)
        return self._gathered[1]


def _table(rows: Rows, sheet: Sheet, chosen: Chosen, reading: Choice) -> Table:
    """The numbers of a reading, which has been checked against every row."""
    values, logits = rows.values, reading.scale == "logit"
    if reading.scale == "log":
        values, logits = from_logs(values[:, 0] if values.shape[1] == 1 else values)
    elif reading.scale == "percent":
        values = values / 100
    elif reading.scale == "probability" and sheet.encoding:  # a workbook holds 0.8 for 80%
        _refuse_doubtful_percentages(chosen)
    columns = reading.predictions
    if rows.values.shape[1] > 1:
        classes, labels, mirrored = _by_classes(rows, reading)
        if mirrored:
            classes, columns = classes[::-1], columns[::-1]
            labels, values = 1 - labels, values[:, ::-1]
    elif reading.guess:
        classes, labels, values = _by_guesses(rows, reading, values.ravel(), logits=logits)
    else:
        (classes, labels), values = rows.labels.as_event(reading.positive or "1"), values.ravel()
    spare_weights = (column.name for column in chosen.spare if column.says("weight"))
    origin = Origin(
        name=f"{sheet.name} ({sheet.tab})" if len(sheet.tabs) > 1 else sheet.name,
        label=reading.label or "",
        predictions=columns,
        weight=chosen.weight.name if chosen.weight else "",
        unused_weight="" if chosen.weight else next(spare_weights, ""),  # it may be a patient's
        percentages=reading.scale == "percent",
        skipped=len(rows.skipped),
        first_skipped=tuple(rows.skipped[:_NAMED_LINES].tolist()),
        ignored=rows.ignored,
        names=chosen.names.name if chosen.names else "",
        scale=reading.scale if reading.scale in ("logit", "log") else "probability",
        guess=chosen.guess.name if chosen.guess else "",
        labels_from=Path(reading.labels_from or "").name,
    )
    rest = rows.lines, _weights(rows, origin), logits, origin, cast(Sequence[str], rows.names)
    if reading.no_labels:
        return Table.unlabelled(values, *rest, tokens=chosen.tokens)
    return Table(classes, labels, values, *rest)


def _by_classes(rows: Rows, reading: Choice) -> tuple[tuple[str, ...], Floats, bool]:
    """The classes, each row's place among them, and whether the first of two is the positive."""
    labels, columns = rows.labels, words.ClassColumns(reading.classes or reading.predictions)
    classes = list(reading.classes or columns.short_names)
    zero, one = columns.place_of("0"), columns.place_of("1")
    if len(classes) == 2 and {zero, one} == {0, 1} and labels.are_chances:
        classes, places = (["0", "1"], labels.codes) if one else (["1", "0"], 1 - labels.codes)
    else:
        found = [meanings.place_among(columns, name, labels.classes) for name in labels.names]
        if None in found:
            raise InputError("Labels between 0 and 1 need the classes 0 and 1.")
        for name, place in reversed(list(zip(labels.names, cast(list[int], found), strict=True))):
            classes[place] = name
        places = labels.mapped(cast(list[int], found))
    named = words.ClassColumns(reading.predictions).short_names
    if reading.classes and len(named) == len(classes) and "".join(classes).isdigit():
        classes = named if not any(name.startswith("#") for name in named) else classes
    positive = one if reading.positive is None else columns.place_of(reading.positive)
    return tuple(classes), places, len(classes) == 2 and positive == 0


def _by_guesses(
    rows: Rows, reading: Choice, sureness: Floats, *, logits: bool
) -> tuple[tuple[str, ...], Floats, Floats]:
    """Of two classes, the one that was not guessed gets the rest."""
    sides = {words.side_key(name): name for name in (*rows.guesses.classes, *rows.labels.classes)}
    positive = "1" if sides.keys() <= {"-1", "0", "1"} else sides[max(sides)]
    guessed = rows.guesses.as_event(positive)[1] == 1
    return *rows.labels.as_event(positive), np.where(guessed, sureness, (not logits) - sureness)


def _refuse_doubtful_percentages(chosen: Chosen) -> None:
    column = chosen.predictions[0]
    if len(chosen.predictions) == 1 and column.says("percent") and not column.has_percent_signs:
        raise InputError(
            "Column “{column}” is named as percentages, but no value is above 1. "
            "Write % after each value, or take it out of the name.",
            column=quoted(column.name),
        )


def _weights(rows: Rows, origin: Origin) -> Floats | None:
    weights = rows.weights
    if weights is None:
        return None
    if (bad := ~((weights >= 0) & (weights < np.inf))).any():
        place = {"line": rows.lines[bad.argmax()], "column": quoted(origin.weight)}
        if np.isnan(value := weights[bad.argmax()]):
            raise InputError("Line {line}, column “{column}”: the weight is missing.", **place)
        raise InputError(
            "Line {line}, column “{column}”: {value} is no weight: it must be 0 or more.",
            value=f"{value:.15g}",
            **place,
        )
    return as_weights(weights, len(weights))
