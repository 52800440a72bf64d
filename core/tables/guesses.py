"""Tells a model's own guess from the truth. A number beside it may be the confidence in it."""

from collections.abc import Sequence

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables.choice import Choice, ChoiceError, quoted
from coinbag.core.tables.columns import Column

ENOUGH_ROWS = 6  # in fewer, any column may look like a guess by luck
_EVERYDAY_WORDS = {"yes", "no", "y", "n", "true", "false", "t", "f"}  # that any feature may hold


def twins_of(label: Column, columns: Sequence[Column]) -> list[Column]:
    """The columns that hold the same classes as the labels, with those named as a guess first."""
    mine = set(label.sides) - {None}
    twins = []
    for column in columns:
        if column is label or not column.is_whole or column.counts_rows or column.says("weight"):
            continue
        theirs = set(column.sides) - {None}
        both, shared = mine | theirs, len(mine & theirs)
        if len(both) <= 2:
            alike = bool(shared) or both == {"0", "1"}
        else:
            alike = 2 * shared >= len(theirs) and (len(mine) > 2 or column.says("guess"))
        if alike and theirs:
            twins.append(column)
    return sorted(twins, key=lambda column: not column.says("guess", "label or guess"))


def leaning(prediction: Column) -> Floats:
    """How far each row of a lone prediction lies above an even chance, on the scale it suggests."""
    values = prediction.values[:, 0]
    low, high = min(prediction.numbers, default=0), max(prediction.numbers, default=0)
    if prediction.says("logit") or low < 0 < high:
        return values
    return values - (np.log(0.5) if low < 0 else 50 if high > 1 else 0.5)


def followed_by(column: Column, prediction: Column) -> str | None:
    """The class that the column holds just where the prediction is above an even chance."""
    pairs = [(side, lean) for side, lean in zip(column.sides, leaning(prediction), strict=True)]
    above = {side for side, lean in pairs if side and lean > 0}
    below = {side for side, lean in pairs if side and lean < 0}
    return above.pop() if len(above) == len(below) == 1 and above != below else None


def is_a_threshold_of(column: Column, prediction: Column) -> bool:
    """Whether some cut through the predictions parts the column's two classes."""
    pairs = zip(leaning(prediction), column.sides, strict=True)
    sides = [side for lean, side in sorted(p for p in pairs if p[1] and not np.isnan(p[0]))]
    return sum(map(str.__ne__, sides, sides[1:])) == 1  # type: ignore[arg-type]


def with_the_truth(
    named: list[Column], possible: list[Column], prediction: Column, choice: Choice
) -> Choice | None:
    """Where the column "label" may be the guess: the choice with the truth, or a question."""
    suspect = next((column for column in named if column.says("label or guess")), None)
    if not suspect or not suspect.is_whole or choice.labels_from or choice.positive is not None:
        return None
    is_sure = len(suspect.classes) > 2 or not (leaning(prediction) < 0).any()
    if not is_sure and followed_by(suspect, prediction) is None:
        return None
    twins = [c for c in twins_of(suspect, possible) if len(c.classes) > 1 or c in named]
    worded = not suspect.numbers and not {c.lower() for c in suspect.classes} <= _EVERYDAY_WORDS
    paired = prediction.says("score") and prediction.place == suspect.place + 1
    pycaret = paired and (suspect.name, prediction.name) == ("Label", "Score")
    truths = [column for column in twins if column in named]
    if len(truths) == 1:
        return choice.replace(label=truths[0].name)
    if len(twins) == 1 and is_sure and (pycaret or (paired and worded)):
        return choice.replace(label=twins[0].name)
    telling = worded or len(suspect.cells) >= ENOUGH_ROWS
    alone = paired and is_sure and telling and len(suspect.classes) > 1
    if not (twins and (paired or telling)) and not alone:
        return None
    cause = InputError(
        "Column “{label}” may be the model's own guess. Which column says what happened?",
        label=quoted(suspect.name),
    )
    answers = [choice.replace(label=column.name) for column in twins]
    raise ChoiceError("label", cause, [*answers, choice.replace(label=suspect.name)])
