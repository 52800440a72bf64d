"""Reads a second model of the same rows, from other columns or from a second file."""

from contextlib import suppress

from coinbag.core.errors import InputError, Message
from coinbag.core.measures import Floats
from coinbag.core.predictions.compare import check_same_rows
from coinbag.core.predictions.table import Table
from coinbag.core.predictions.texts import check_same_text, is_retokenized
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, Column
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.read import Found, Reader


def read_both(reader: Reader, other: Reader, choice: Choice) -> tuple[Found[Table], Found[Table]]:
    """Two models of the same rows, or of the same text in different tokens.

    The flags count for both, except where the rival's flags or a column's name say otherwise.
    """
    found: list[Found[Table]] = []

    def narrowed(flags: Choice) -> Choice:
        """The reading of both models, so that a question offers only what reads both."""
        first = _first(reader, flags if other is reader else flags.replace(rival=()), flags)
        label = reader.draft(first.reading).label
        try:
            rival = other.read(_rival_reading(other, first, label, flags))
        except InputError as error:
            raise _about_the_rival(error, flags) from None
        _check_comparable(first.rows, rival.rows)
        found[:] = _with_positive_explained((first, rival), flags.positive)
        return first.reading.replace(
            positive=flags.positive or first.reading.positive,
            rival=rival.reading.predictions,
            rival_scale=rival.reading.scale,
        )

    reader.the_reading(choice, narrowed)
    return found[0], found[1]


def _check_comparable(table: Table, rival: Table) -> None:
    try:
        check_same_rows(table, rival)
    except InputError:
        if table.form == rival.form == "tokens":
            check_same_text(table, rival)
        if not is_retokenized(table, rival):
            raise


def _with_positive_explained(
    models: tuple[Found[Table], ...], positive: str | None
) -> list[Found[Table]]:
    """The models, each with a sentence if its column's name overruled the chosen positive label."""
    explained = list(models)
    for place, model in enumerate(models if positive else ()):
        named, columns = model.reading.positive, listed(model.reading.predictions)
        if named and vocabulary.side_key(named) != vocabulary.side_key(positive or ""):
            said = Message(
                "{columns} is read as the probability of “{named}”, as its name says.",
                columns=columns,
                named=quoted(named),
            )
            explained[place] = model._replace(assumptions=(*model.assumptions, said))
    if all(new is not old for new, old in zip(explained, models, strict=True)):
        raise InputError(
            "Both models' columns are named after another label than “{positive}”.",
            positive=quoted(positive or ""),
        )
    return explained


def _first(reader: Reader, own: Choice, flags: Choice) -> Found[Table]:
    """The first model. The answers to a question about it keep the rival's columns."""
    try:
        first = reader.read(own)
    except ChoiceError as question:
        question.answers = [answer.replace(rival=flags.rival) for answer in question.answers]
        raise
    if own.positive and _names_a_class(first.reading, first):
        return reader.read(own.replace(positive=None))
    return first


def _about_the_rival(error: InputError, flags: Choice) -> InputError:
    """The error as one about the rival, whose answers leave the first model as it was read."""
    cause = InputError("The rival: {cause}", cause=error)
    if not isinstance(error, ChoiceError):
        return cause
    question = {"predictions": "rival", "scale": "rival_scale"}.get(error.question, error.question)
    answers = [flags.replace(rival=answer.predictions) for answer in error.answers]
    if question == "rival_scale":
        answers = [flags.replace(rival_scale=answer.scale) for answer in error.answers]
    elif question in ("decimal", "ignore"):  # which count for both
        answers = [flags.replace(**{question: getattr(a, question)}) for a in error.answers]
    return ChoiceError(question, cause, answers)


def _rival_reading(
    reader: Reader, first: Found[Table], label: Column | None, flags: Choice
) -> Choice:
    """The choice for the rival: as the first model was read, where its own columns allow."""
    sheet, theirs = reader.source.sheet(flags), first.reading
    held = set(sheet.names)
    own = flags.replace(
        label=_same_labels(label, sheet.columns) if label and theirs.label else None,
        label_columns=theirs.label_columns * held.issuperset(theirs.label_columns),
        no_labels=theirs.no_labels,
        predictions=flags.rival or theirs.predictions * held.issuperset(theirs.predictions),
        guess=flags.guess if flags.guess in held else None,
        rival=(),
    )
    own = reader.with_columns(own.replace(scale=flags.rival_scale or own.scale))
    name, renamed = own.predictions[0], own.predictions != theirs.predictions
    if own.guess and renamed and held.issuperset(theirs.predictions):
        raise InputError("A rival with guesses of its own needs a file of its own.")
    named = vocabulary.ClassColumns(own.predictions)
    if renamed and None not in map(named.place_of, first.rows.classes):
        own = own.replace(classes=())
    if flags.rival_scale or (
        renamed and vocabulary.says(name, "logit", "log", "probability", "loss")
    ):
        own = own.replace(scale=flags.rival_scale)
    elif own.scale in ("probability", "logit"):
        values = reader.rows(reader.draft(own)).values
        if own.scale == "probability" and not _in_range(values):
            own = own.replace(scale=None)
        elif own.scale == "logit" and _in_range(values) and not _in_range(first.rows.predicted):
            cause = Message("Its values all lie between 0 and 1. Are they logits too?")
            raise own.ask(cause, scale=("probability", "logit"))
    if _names_a_class(own, first):
        return own.replace(positive=None)
    if renamed and (own.positive or own.classes):
        with suppress(InputError):
            if (alone := reader.narrowed(own.replace(positive=None, classes=()))).guess:
                return alone
    return own


def _same_labels(label: Column, columns: list[Column]) -> str | None:
    """The rival's column of labels: by its name, or by holding what the first model's holds."""
    named = [column for column in columns if column.name == label.name]
    alike = [c for c in columns if c.sides == label.sides and len(c.cells) >= ENOUGH_ROWS]
    if label.says("label or guess") and not set(named) & set(alike):
        named = alike or named
    return next((column.name for column in named or alike), None)


def _names_a_class(choice: Choice, first: Found[Table]) -> bool:
    """Whether the choice has a single prediction, which is named after one of the classes."""
    name, *more = choice.predictions
    return not more and any(vocabulary.is_named_after(name, label) for label in first.rows.classes)


def _in_range(values: Floats) -> bool:
    return bool(values.min() >= 0 and values.max() <= 1)
