"""The way from a file to its numbers: settle a reading, parse its rows, say what was assumed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from coinbag.core.errors import InputError, Message
from coinbag.core.predictions.table import Table
from coinbag.core.tables import vocabulary
from coinbag.core.tables.assumptions import assumptions_of
from coinbag.core.tables.build import table_of
from coinbag.core.tables.cells.source import Source
from coinbag.core.tables.choice import MOST_LISTED, Choice, ChoiceError
from coinbag.core.tables.doubts import MANY_ROWS, check_header, doubts_about, fits_the_other_label
from coinbag.core.tables.readings.classes import with_classes
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.event import with_event
from coinbag.core.tables.readings.flags import check_flags
from coinbag.core.tables.readings.gather import Lines, ParsedRows, gather
from coinbag.core.tables.readings.groups import with_predictions
from coinbag.core.tables.readings.padding import check_padding
from coinbag.core.tables.readings.scales import with_scale
from coinbag.core.tables.readings.truth import with_label

R = TypeVar("R")
Progress: TypeAlias = Callable[[float], None]  # is told the share that is done; may raise to stop
Step: TypeAlias = Callable[[Choice], Choice]

_MOST_TRIED = 60  # choices, in the search for the readings that a question lists


class Found(NamedTuple, Generic[R]):
    """What was read from a file, and what the user must be told about it."""

    rows: R
    reading: Choice
    warnings: tuple[Message, ...]  # signs that the file was misread
    assumptions: tuple[Message, ...]  # what was left out, merged or assumed
    skipped: Lines | tuple[()] = ()  # the lines of all rows that lacked a value,
    ignored: Lines | tuple[()] = ()  # and of all that the choice left out


def read_table(source: Path | bytes, choice: Choice | None = None) -> Table:
    """The predictions in a file, or in pasted text.

    >>> table = read_table(b"label;p\\nyes;0,8\\nno;30%")
    >>> table.classes, table.labels.tolist(), table.predicted.tolist()
    (('no', 'yes'), [1.0, 0.0], [0.8, 0.3])
    """
    return Reader(source).read(choice or Choice()).rows


class Reader:
    """Reads one file. A `ChoiceError` from it lists the complete readings that the cells allow."""

    def __init__(self, source: Path | bytes, progress: Progress = lambda share: None) -> None:
        self.source, self._progress = Source(source), progress
        self._gathered: tuple[object, ParsedRows] | None = None

    def read(self, choice: Choice) -> Found[Table]:
        """The file's predictions, in the one reading that the choice leaves."""
        draft = self.draft(self.the_reading(choice, self.narrowed, self._with_fitting_label))
        rows = self.rows(draft)
        table = table_of(draft, rows)
        warnings = (*draft.sheet.warnings, *doubts_about(table, draft, rows))
        assumptions = assumptions_of(choice, draft, rows, table.classes, table.labels)
        return Found(table, draft.choice, warnings, assumptions, rows.skipped, rows.ignored)

    def narrowed(self, choice: Choice) -> Choice:
        """The one reading that the flags, the names and the values leave, or a question."""
        check_header(self.source.sheet(choice), choice)
        draft = self.draft(self.with_columns(choice))
        check_flags(draft)
        rows = self.rows(draft)
        check_padding(draft, rows)
        draft = self.draft(with_scale(draft, rows))
        return with_classes(draft, rows) if rows.values.shape[1] > 1 else with_event(draft, rows)

    def with_columns(self, choice: Choice) -> Choice:
        """The choice with its labels and its predictions settled, or a question."""
        return with_predictions(self.draft(with_label(self.draft(choice))))

    def settled(self, choice: Choice) -> Choice:
        """The choice with as many of its columns as can be settled without a question."""
        with suppress(InputError):
            choice = with_label(self.draft(choice))
            choice = with_predictions(self.draft(choice))
        return choice

    def the_reading(self, choice: Choice, narrowed: Step, offered: Step = lambda c: c) -> Choice:
        """`narrowed(choice)`. If that asks, each answer is narrowed in turn to a whole reading.

        `offered` may then change a reading's positive label, unless that is chosen or asked about.
        """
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
            found = readings(question)
            if choice.positive is None and not choice.classes and question.question != "positive":
                found = map(offered, found)
            question.answers = list(dict.fromkeys(islice(found, MOST_LISTED)))
            raise

    def draft(self, choice: Choice) -> Draft:
        return Draft(self.source.sheet(choice), choice)

    def rows(self, draft: Draft) -> ParsedRows:
        """The parsed rows, which are gathered anew only if the choice would give others."""
        choice = draft.choice
        spelled = map(vocabulary.folded, filter(None, (*choice.classes, choice.positive)))
        not_missing = vocabulary.MISSING_NUMBER.intersection(spelled) - {""}
        key = draft.used, draft.predictions, choice.ignore, choice.decimal, not_missing
        if not self._gathered or self._gathered[0] != key:
            self._gathered = None  # which frees the memory first
            self._gathered = key, gather(draft, self._progress)
        return self._gathered[1]

    def _with_fitting_label(self, reading: Choice) -> Choice:
        """The reading with the other label as positive, if many rows speak for that and no name."""
        draft = self.draft(reading)
        rows, name = self.rows(draft), reading.predictions[0]
        if not reading.positive or len(rows.lines) < MANY_ROWS or len(rows.labels.classes) != 2:
            return reading
        if vocabulary.side_key(vocabulary.bare(name)) == vocabulary.side_key(reading.positive):
            return reading
        with suppress(InputError):  # a fault that the reading's own command will name
            if fits_the_other_label(table := table_of(draft, rows)):
                return reading.replace(positive=table.classes[0])
        return reading
