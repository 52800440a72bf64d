"""Refuses a choice in which some part could have no effect on the reading."""

from coinbag.core.errors import InputError
from coinbag.core.tables.readings.draft import Draft


def check_flags(draft: Draft) -> None:
    """Check a draft whose labels and predictions are settled."""
    choice, width = draft.choice, sum(column.width or 1 for column in draft.predictions)
    if not draft.label:
        _check_unlabelled(draft)
    elif choice.scale == "loss":
        raise InputError("A loss is that of what happened already, so it takes no labels.")
    if width > 1 and (choice.guess or not draft.label):
        raise InputError("The probability of a guess, or of what happened, is one number a row.")
    if width > 2 and choice.positive is not None:
        raise InputError(
            "A row has a prediction for each of {count} classes, so none is the positive one.",
            count=width,
        )


def _check_unlabelled(draft: Draft) -> None:
    choice = draft.choice
    if draft.guess:
        raise InputError("A guess needs a column of labels to be checked against.")
    if choice.positive is not None or choice.classes or choice.labels_from:
        raise InputError(
            "These rows are read with no labels, "
            "so they take no positive label, no classes and no file of labels."
        )
    if choice.ignore and not draft.markers:
        raise InputError("The table has no column of labels or tokens to leave rows out by.")
