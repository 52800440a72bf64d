"""Which column says what happened. The model's own guess looks the same, and would flatter it."""

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.tables import words
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, Column, Group, names_of
from coinbag.core.tables.choice import Choice, ChoiceError, listed
from coinbag.core.tables.readings import groups, guesses
from coinbag.core.tables.readings.draft import Draft

_FIRST_YEAR = 1900
_FAR_WORSE = 5.0  # nats over all rows: the base rate explains them 150 times as well
_EVERYDAY_WORDS = {"yes", "no", "y", "n", "true", "false", "t", "f"}  # that any feature may hold


def with_label(draft: Draft) -> Choice:
    choice = draft.choice
    if choice.no_labels or draft.label:
        return choice.replace(label=draft.label and draft.label.name)
    lone = draft.predictions or tuple(groups.lone_predictions(draft.spare, choice))
    unexplained = not (draft.predictions or choice.scale or any(c.width for c in draft.spare))
    if unexplained and lone and all(map(_is_a_loss, lone)):
        raise InputError(
            "Column “{column}” is named as a loss. Save the probabilities, or their logarithms.",
            column=lone[0],
        )
    named = [column for column in draft.could_label if column.says("label")]
    named = [column for column in named if column.is_whole] or named
    if choice.labels_from and not named:  # a submission names its column as the answers do
        named = [column for column in draft.could_label if column.name in names_of(lone)]
    possible = [column for column in draft.could_label if column.looks_like_labels]
    if named:
        return _by_name(draft, named, possible, lone)
    return _by_values(draft, possible, lone)


def _by_name(draft: Draft, named: list[Column], possible: list[Column], lone: Group) -> Choice:
    """The column that is named as the labels, unless its name is also given to guesses."""
    choice = draft.choice
    alone = len(possible) == 1 and not any(column.says("score") for column in lone)
    models = [] if alone else groups.models(draft, lone)
    suspect = next((column for column in named if column.says("label or guess")), None)
    if suspect and not choice.labels_from:
        for model in models if suspect.is_whole and choice.positive is None else ():
            if truth := _truth_beside(suspect, model, named, possible, choice):
                return choice.replace(label=truth.name)
        if not named[1:] and any(guesses.is_too_lucky(suspect, model) for model in models):
            raise _doubted(suspect, [], choice)
    if named[1:]:
        raise _which(draft, named, models, or_none=False)
    return choice.replace(label=named[0].name)


def _by_values(draft: Draft, possible: list[Column], lone: Group) -> Choice:
    """The one column that fits the predictions; or none, as in a language model's file."""
    choice, likely = draft.choice, _likely(possible, draft)
    of_logs = any(column.says("log") for column in lone)
    of_text = draft.has_tokens and (of_logs or any(c.says("token proper") for c in draft.spare))
    others = {c for c in likely if not c.says("name")} if of_text else set(possible)
    given = any(c.says("chance") for c in lone) if of_text else of_logs and not lone[1:]
    if given and not (choice.labels_from or others - {draft.names}):
        return choice.replace(no_labels=True)
    candidates, models = likely or possible, groups.models(draft, lone)
    or_none = of_text or not likely
    if len(candidates) != 1 or (or_none and (draft.has_tokens or of_logs)):
        raise _which(draft, candidates, models, or_none=or_none)
    (label,) = candidates
    if not choice.labels_from:
        if any(guesses.is_too_lucky(label, model) for model in models):
            raise _doubted(label, [], choice)
        if len(lone) == 1 and _is_a_feature(label, lone[0], draft):
            cause = InputError(
                "“{column}” does not predict “{label}”. Does any column say what happened?",
                column=lone[0],
                label=label,
            )
            raise choice.ask(cause, label=[label.name])
    return choice.replace(label=label.name)


def _likely(possible: list[Column], draft: Draft) -> list[Column]:
    """The columns that fit the predictions best: by their words, or else by their shape."""
    numeric = draft.predictions or [c for c in draft.spare if c.is_fractional]
    classes = words.ClassColumns(names_of(numeric))
    widths = [*map(len, groups.runs(numeric)), *(c.width for c in (*draft.spare, *numeric))]
    width = max(widths, default=0)
    guessed = [c for c in draft.spare if c.says("guess") and c.is_whole and not c.numbers]
    naming = [c for c in possible if None not in map(classes.place_of, c.classes)]
    worded = [
        column
        for column in possible
        if (column in naming and not column.is_yes_or_no and len(column.classes) > 1)
        or any(words.is_named_after(c.name, name) for c in numeric[:9] for name in column.classes)
        or any(guesses.twins_of(guess, [column]) for guess in guessed)
    ]
    shaped = [
        c
        for c in possible
        if c.is_yes_or_no
        or (len(c.classes) == 2 < len(c.cells) and min(c.numbers, default=0) < _FIRST_YEAR)
        or (len(c.classes) > 1 and c.numbers and 0 <= max(c.numbers) <= width)
    ]
    # In two rows any words have two values, which counts where nothing else is borne out.
    pairs = [c for c in possible if len(c.cells) == 2 and not c.numbers and not c.says("name")]
    if pairs and shaped and "1" not in (guesses.followed_by(c, p) for c in shaped for p in numeric):
        shaped += [column for column in pairs if column not in shaped]
    if any(column.numbers for column in worded):  # numbers may name the classes by chance
        worded = [c for c in possible if c in worded or c.is_yes_or_no]
    return worded or shaped or naming


def _truth_beside(
    suspect: Column, model: Group, named: list[Column], possible: list[Column], choice: Choice
) -> Column | None:
    """Where the column "label" behaves like this model's guess: the truth, or a question."""
    first, width = model[0], sum(column.width or 1 for column in model)
    paired = first.says("score") and first.place == suspect.place + 1
    names = suspect.name, first.name.split("_")[0]
    pycaret = names == ("Label", "Score") and (paired or width > 1)
    follows, guessed = guesses.is_the_likeliest(suspect, model), set(suspect.sides)
    if width == 1:
        is_sure = len(suspect.classes) > 2 or not (guesses.leaning(first) < 0).any()
    else:
        is_sure = pycaret and (follows or len(guessed) == 1)
    if not (is_sure or follows):
        return None
    twins = [c for c in guesses.twins_of(suspect, possible) if len(c.classes) > 1 or c in named]
    if width > 1:  # the truth may have classes that are never guessed
        wider = [c for c in possible if guessed < set(c.sides) and len(c.classes) <= width]
        twins = [c for c in dict.fromkeys(twins + wider) if c.sides != suspect.sides]
    worded = not suspect.numbers and not {c.lower() for c in suspect.classes} <= _EVERYDAY_WORDS
    if len(truths := [column for column in twins if column in named]) == 1:
        return truths[0]
    if len(twins) == 1 and is_sure and (pycaret or (paired and worded)):
        return twins[0]
    telling = worded or len(suspect.cells) >= ENOUGH_ROWS
    alone = paired and is_sure and telling and len(suspect.classes) > 1
    if alone or (twins and (paired or pycaret or telling)):
        raise _doubted(suspect, twins, choice)
    return None


def _is_a_loss(column: Column) -> bool:
    return column.says("cost") and not (column.is_in_range or column.says("chance"))


def _is_a_feature(label: Column, prediction: Column, draft: Draft) -> bool:
    """Whether both the model and the guesses beside it fail to predict the column."""
    if not (label.is_yes_or_no and prediction.is_in_range):
        return False
    truth = np.array(label.sides) == "1"
    excess = groups.loss(truth, prediction.values[:, 0]) - groups.loss(truth, truth.mean())
    return excess * len(truth) > _FAR_WORSE and any(
        guesses.followed_by(guess, prediction) == "1" and guesses.is_unrelated(label, guess)
        for guess in draft.spare
        if guess.says("guess") and guess.is_whole
    )


def _doubted(suspect: Column, others: list[Column], choice: Choice) -> ChoiceError:
    cause = InputError(
        "Column “{label}” may be the model's own guess. Which column says what happened?",
        label=suspect,
    )
    return choice.ask(cause, label=names_of([*others, suspect]))


def _which(draft: Draft, columns: list[Column], models: list[Group], or_none: bool) -> ChoiceError:
    """The question between several columns, with those that look like guesses last."""
    rows = zip(*(column.sides for column in columns), strict=True)
    if len(columns) > 2 and all(row.count("1") == 1 for row in rows):  # of two, either would do
        cause = InputError(
            "The labels may be spread over {columns}. If so, write them in one column.",
            columns=listed(names_of(columns)),
        )
        return ChoiceError("label", cause)
    if not columns and len(draft.could_label) + len(draft.predictions) < 2:
        cause = InputError("The table needs a column of labels and a column of predictions.")
    else:
        offered = listed(names_of(columns or draft.could_label))
        cause = InputError("Which column holds the labels: {columns}?", columns=offered)
    columns = sorted(columns, key=lambda c: any(guesses.is_the_likeliest(c, m) for m in models))
    return draft.choice.ask(cause, no_labels=[True] * or_none, label=names_of(columns))
