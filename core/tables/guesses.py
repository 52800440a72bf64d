"""Tells a model's own guess from the truth. A number beside it may be the confidence in it."""

from collections.abc import Sequence

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import words
from coinbag.core.tables.choice import Choice, ChoiceError, quoted
from coinbag.core.tables.columns import Column, Group

ENOUGH_ROWS = 6  # in fewer, any column may look like a guess by luck
TOO_LUCKY = 14.0  # nats: by its own account, a model is right so often once in a million
WILDEST = 200.0  # no sum of stray numbers may overflow
_DEVIATIONS = 2  # standard ones, that luck may explain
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


def check_two_classes(labels: list[str], guessed: list[str], guess: str, column: str) -> None:
    """Only of two classes does the confidence in a guess say what the other was given."""
    mine, theirs = ({words.side_key(name) for name in names} for names in (labels, guessed))
    if len(mine | theirs) <= 2:
        return
    if not mine & theirs:
        raise InputError(
            "The guesses in “{guess}” are not written as the labels are.", guess=quoted(guess)
        )
    raise InputError(
        "“{column}” is the confidence in the guess “{guess}”. With more than two classes, the file "
        "doesn't say what the true class was given. Save the probability of every class.",
        column=quoted(column),
        guess=quoted(guess),
    )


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


def is_the_likeliest(column: Column, group: Group) -> bool:
    """Whether each of a column's classes comes just where one prediction is the largest."""
    values = np.hstack([prediction.values for prediction in group])
    if values.shape[1] == 1:
        return followed_by(column, group[0]) is not None
    clear = (values == values.max(1, keepdims=True)).sum(1) == 1  # with no tie, and no gap
    rows = zip(column.sides, values.argmax(1).tolist(), clear, strict=True)
    pairs = {(side, place) for side, place, is_clear in rows if side and is_clear}
    return 1 < len(pairs) == len(dict(pairs)) == len({place for _, place in pairs})


def is_too_lucky(column: Column, group: Group) -> bool:
    """Whether a column matches the guess in more rows than the model itself could expect."""
    if not is_the_likeliest(column, group):
        return False
    values = np.hstack([prediction.values for prediction in group])
    values = values[~np.isnan(values).any(1)].clip(-WILDEST, WILDEST)
    if group[0].says("logit") or values.min(initial=0) < 0 < values.max(initial=0):
        values = np.hstack([values, 0 * values]) if values.shape[1] == 1 else values
        values = np.exp(values - values.max(1, keepdims=True))
    elif values.min(initial=0) < 0:
        values = np.exp(values)
    elif values.max(initial=0) > 1:
        values = (values / 100).clip(max=1)
    values = np.hstack([values, 1 - values]) if values.shape[1] == 1 else values
    values = values[values.any(1)]
    # The first row of each class only shows which prediction it goes with, and needs no luck.
    values = np.delete(values, np.unique(values.argmax(1), return_index=True)[1], 0)
    return bool(np.log(np.unique(values.sum(1) / values.max(1))).sum() > TOO_LUCKY)


def is_unrelated(column: Column, guess: Column) -> bool:
    """Whether a column agrees with the guess no more often than chance would have it."""
    pairs = [pair for pair in zip(column.sides, guess.sides, strict=True) if all(pair)]
    mine, theirs = np.array([[side == "1" for side in pair] for pair in pairs]).reshape(-1, 2).T
    if len(pairs) < ENOUGH_ROWS or not mine.std() * theirs.std():
        return False
    return bool(np.corrcoef(mine, theirs)[0, 1] * np.sqrt(len(pairs)) < _DEVIATIONS)


def is_a_threshold_of(column: Column, prediction: Column) -> bool:
    """Whether some cut through the predictions parts the column's two classes."""
    pairs = zip(leaning(prediction), column.sides, strict=True)
    sides = [side for lean, side in sorted(p for p in pairs if p[1] and not np.isnan(p[0]))]
    return sum(map(str.__ne__, sides, sides[1:])) == 1  # type: ignore[arg-type]


def with_the_truth(
    named: list[Column], possible: list[Column], group: Group, choice: Choice
) -> Choice | None:
    """Where the column "label" may be the guess: the choice with the truth, or a question."""
    suspect = next((column for column in named if column.says("label or guess")), None)
    if not suspect or not suspect.is_whole or choice.labels_from or choice.positive is not None:
        return None
    first, width = group[0], sum(column.width or 1 for column in group)
    paired = first.says("score") and first.place == suspect.place + 1
    names = suspect.name, first.name.split("_")[0]
    pycaret = names == ("Label", "Score") and (paired or width > 1)
    follows, guessed = is_the_likeliest(suspect, group), set(suspect.sides)
    if width == 1:
        is_sure = len(suspect.classes) > 2 or not (leaning(first) < 0).any()
    else:
        is_sure = pycaret and (follows or len(guessed) == 1)
    if not (is_sure or follows):
        return None
    twins = [c for c in twins_of(suspect, possible) if len(c.classes) > 1 or c in named]
    if width > 1:  # the truth may have classes that are never guessed
        wider = [c for c in possible if guessed < set(c.sides) and len(c.classes) <= width]
        twins = [c for c in dict.fromkeys(twins + wider) if c.sides != suspect.sides]
    worded = not suspect.numbers and not {c.lower() for c in suspect.classes} <= _EVERYDAY_WORDS
    truths = [column for column in twins if column in named]
    if len(truths) == 1:
        return choice.replace(label=truths[0].name)
    if len(twins) == 1 and is_sure and (pycaret or (paired and worded)):
        return choice.replace(label=twins[0].name)
    telling = worded or len(suspect.cells) >= ENOUGH_ROWS
    alone = paired and is_sure and telling and len(suspect.classes) > 1
    if alone or (twins and (paired or pycaret or telling)):
        raise doubted(suspect, twins, choice)
    return None


def doubted(suspect: Column, others: list[Column], choice: Choice) -> ChoiceError:
    cause = InputError(
        "Column “{label}” may be the model's own guess. Which column says what happened?",
        label=quoted(suspect.name),
    )
    return ChoiceError("label", cause, (choice.replace(label=c.name) for c in (*others, suspect)))
