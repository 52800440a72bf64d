"""Reads a second model of the same rows, from other columns or from a second file."""

from functools import partial

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.predictions.compare import check_same_rows
from coinbag.core.tables import roles, words
from coinbag.core.tables.choice import Choice, ChoiceError
from coinbag.core.tables.columns import chosen_in
from coinbag.core.tables.read import Found, Reader


def read_both(reader: Reader, other: Reader, choice: Choice) -> tuple[Found, Found]:
    """The flags count for both models, but for what the rival's flags and either's names say."""
    own = choice if other is reader else choice.replace(rival=())
    first = reader.read(own)
    if choice.positive and _names_a_class(first.reading, first):
        first = reader.read(own.replace(positive=None))
    other.the_reading(choice, partial(_as_rival_flags, other, first))
    rival = other.read(_own_reading(other, first, choice))
    check_same_rows(first.table, rival.table)
    return first, rival


def _names_a_class(choice: Choice, first: Found) -> bool:
    name, *more = choice.predictions
    return not more and any(words.is_named_after(name, label) for label in first.table.classes)


def _as_rival_flags(reader: Reader, first: Found, choice: Choice) -> Choice:
    """An answer about the rival must leave the first model as it was read."""
    try:
        own = _own_reading(reader, first, choice)
    except InputError as error:
        cause = InputError("The rival: {cause}", cause=error)
        if not isinstance(error, ChoiceError):
            raise cause from None
        question = {"predictions": "rival", "scale": "rival_scale"}.get(error.question)
        answers = (choice.replace(rival=a.predictions, rival_scale=a.scale) for a in error.answers)
        raise ChoiceError(question or error.question, cause, answers) from None
    first_columns = first.reading.predictions
    return choice.replace(predictions=first_columns, rival=own.predictions, rival_scale=own.scale)


def _own_reading(reader: Reader, first: Found, choice: Choice) -> Choice:
    sheet, theirs = reader.source.sheet(choice), first.reading
    held = set(sheet.columns)
    own = choice.replace(
        label=theirs.label if theirs.label in held else None,
        no_labels=theirs.no_labels,
        predictions=choice.rival or theirs.predictions * held.issuperset(theirs.predictions),
        rival=(),
    )
    for role in (roles.with_label, roles.with_predictions):
        own = role(chosen_in(sheet, own), own)
    name, renamed = own.predictions[0], own.predictions != theirs.predictions
    if choice.guess and renamed and held.issuperset(theirs.predictions):
        raise InputError("A rival with guesses of its own needs a file of its own.")
    if _names_a_class(own, first):
        own = own.replace(positive=None)
    named = words.ClassColumns(own.predictions)
    if renamed and None not in map(named.place_of, first.table.classes):
        own = own.replace(classes=())
    if choice.rival_scale or (renamed and words.says(name, "logit", "log", "probability")):
        own = own.replace(scale=choice.rival_scale)
    elif own.scale == "probability" and reader.rows(own).values.min() < 0:
        own = own.replace(scale=None)
    elif own.scale == "logit" and _only_the_rival_fits(reader.rows(own).values, first):
        cause = InputError("Its values all lie between 0 and 1. Are they logits too?")
        answers = (own.replace(scale=scale) for scale in ("probability", "logit"))
        raise ChoiceError("scale", cause, answers)
    return reader.narrowed(own)


def _only_the_rival_fits(values: Floats, first: Found) -> bool:
    """Whether its values could be probabilities, where the first model's could not."""
    fits = [bool(v.min() >= 0 and v.max() <= 1) for v in (first.table.predicted, values)]
    return fits == [False, True]
