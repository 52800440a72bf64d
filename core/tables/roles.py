"""Which column holds the labels, and which the predictions.

Each step gives the choice with one more thing settled, or asks, with every answer that fits.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.predictions.costs import class_costs, row_losses
from coinbag.core.tables import guesses, words
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.columns import MOSTLY, Chosen, Column, Group, names_of

_FIRST_YEAR = 1900
_FAR_WORSE = 5.0  # nats over all rows: the base rate explains them 150 times as well


def with_label(chosen: Chosen, choice: Choice) -> Choice:
    if choice.no_labels or chosen.label:
        return choice.replace(label=chosen.label and chosen.label.name)
    columns, joined = chosen.label_columns, bool(choice.labels_from)
    predicting = chosen.predictions or tuple(_lone_predictions(chosen.spare, choice))
    named = [column for column in columns if column.says("label")]
    named = [column for column in named if column.is_whole] or named
    if joined and not named:  # a submission names its column as the answers do
        named = [column for column in columns if column.name in names_of(predicting)]
    possible = [column for column in columns if column.could_label()]
    likely = _likely_labels(possible, chosen)

    if not (chosen.predictions or choice.scale or any(c.width for c in chosen.spare)):
        _refuse_losses(predicting)

    # A language model's file has no labels.
    of_logs = any(column.says("log") for column in predicting)
    of_text = chosen.tokens and (of_logs or any(c.says("token proper") for c in chosen.spare))
    others = {c for c in likely if not c.says("name")} if of_text else set(possible)
    given = any(c.says("chance") for c in predicting) if of_text else of_logs and not predicting[1:]
    if given and not (named or joined or others - {chosen.names}):
        return choice.replace(no_labels=True)

    # The model's own guess is no truth.
    alone = named and len(possible) == 1 and not any(c.says("score") for c in predicting)
    models = [] if alone else _models(chosen, predicting)
    for group in models:
        if settled := guesses.with_the_truth(named, possible, group, choice):
            return settled
    candidates = named or likely or possible
    unlabelled = [choice.replace(no_labels=True)] * (not named and (of_text or not likely))
    if len(candidates) == 1 and not (unlabelled and (chosen.tokens or of_logs)):
        (label,) = candidates
        may_be_a_guess = not joined and (not named or label.says("label or guess"))
        if may_be_a_guess and any(guesses.is_too_lucky(label, group) for group in models):
            raise guesses.doubted(label, [], choice)
        if not (named or joined):
            _check_borne_out(label, chosen, predicting, choice)
        return choice.replace(label=label.name)

    if _are_one_hot(candidates):
        cause = InputError(
            "The labels may be spread over {columns}. If so, write them in one column.",
            columns=listed(names_of(candidates)),
        )
        raise ChoiceError("label", cause)
    if not candidates and len(columns) + len(chosen.predictions) < 2:
        cause = InputError("The table needs a column of labels and a column of predictions.")
    else:
        offered = listed(names_of(candidates or columns))
        cause = InputError("Which column holds the labels: {columns}?", columns=offered)
    candidates.sort(key=lambda c: any(guesses.is_the_likeliest(c, group) for group in models))
    answers = [choice.replace(label=column.name) for column in candidates]
    raise ChoiceError("label", cause, unlabelled + answers)


def with_predictions(chosen: Chosen, choice: Choice) -> Choice:
    if chosen.predictions:
        return choice.replace(predictions=names_of(chosen.predictions))
    label, spare = chosen.label, [column for column in chosen.spare if not column.counts_rows]
    if not spare:
        raise InputError("The table needs a column of labels and a column of predictions.")
    numeric = [column for column in spare if column.is_numeric]
    lone = _lone_predictions(spare, choice)
    groups: list[Group] = [(column,) for column in lone or numeric or spare]
    if label:
        groups = (
            _named_after_classes(label, numeric, choice)
            or _in_some_order(label, spare, lone, choice)
            or groups + _scores_that_may_be_meant(label, spare, lone)
        )
    if len(groups) == 1:
        return choice.replace(predictions=names_of(groups[0]))
    offered = listed(list(dict.fromkeys(name for group in groups for name in names_of(group))))
    cause = InputError("Which column holds the predictions: {columns}?", columns=offered)
    answers = (choice.replace(predictions=names_of(group)) for group in groups)
    raise ChoiceError("predictions", cause, answers)


def _refuse_losses(predicting: Group) -> None:
    if predicting and all(
        c.says("cost") and not (c.is_in_range or c.says("chance")) for c in predicting
    ):
        raise InputError(
            "Column “{column}” is named as a loss. Save the probabilities, or their logarithms.",
            column=quoted(predicting[0].name),
        )


def _check_borne_out(label: Column, chosen: Chosen, predicting: Group, choice: Choice) -> None:
    """Beside a model's guesses, a column that the model fails to predict may be a mere feature."""
    if len(predicting) != 1 or not (label.is_yes_or_no and predicting[0].is_in_range):
        return
    truth, column = np.array([side == "1" for side in label.sides]), predicting[0]
    excess = _loss(truth, column.values[:, 0]) - _loss(truth, np.full(len(truth), truth.mean()))
    if excess * len(truth) > _FAR_WORSE and any(
        guesses.followed_by(guess, column) == "1" and guesses.is_unrelated(label, guess)
        for guess in chosen.spare
        if guess.says("guess") and guess.is_whole
    ):
        cause = InputError(
            "“{column}” does not predict “{label}”. Does any column say what happened?",
            column=quoted(column.name),
            label=quoted(label.name),
        )
        raise ChoiceError("label", cause, [choice.replace(label=label.name)])


def _are_one_hot(columns: Sequence[Column]) -> bool:
    """Of two such columns, either is the label."""
    rows = zip(*(column.sides for column in columns), strict=True)
    return len(columns) > 2 and all(row.count("1") == 1 for row in rows)


def _models(chosen: Chosen, predicting: Group) -> list[Group]:
    """What may be a model's predictions, as far as that shows before the labels are known."""
    if chosen.predictions:
        return [chosen.predictions]
    numeric = [column for column in chosen.spare if column.is_numeric]
    groups = [*_by_pattern([c for c in numeric if c.says("logit")]).values(), *_runs(numeric)]
    lists = [(column,) for column in chosen.spare if column.width > 1 and column.says("chance")]
    return [predicting] * (len(predicting) == 1) + [g for g in groups if g[1:]] + lists


def _likely_labels(possible: list[Column], chosen: Chosen) -> list[Column]:
    """The columns that fit the predictions best: by their words, or else by their shape."""
    numeric = chosen.predictions or [c for c in chosen.spare if c.is_numeric and not c.is_whole]
    classes = words.ClassColumns(names_of(numeric))
    widths = [len(run) for run in _runs(numeric)] + [c.width for c in (*chosen.spare, *numeric)]
    width = max(widths, default=0)
    guessed = [c for c in chosen.spare if c.says("guess") and c.is_whole and not c.numbers]
    naming = [c for c in possible if all(classes.place_of(n) is not None for n in c.classes)]
    worded = [
        column
        for column in possible
        if (column in naming and not column.is_yes_or_no and len(column.classes) > 1)
        or any(words.is_named_after(c.name, name) for c in numeric[:9] for name in column.classes)
        or any(guesses.twins_of(guess, [column]) for guess in guessed)
    ]
    shaped = [
        column
        for column in possible
        if column.is_yes_or_no
        or (len(column.classes) == 2 < len(column.cells) and not _are_years(column))
        or (len(column.classes) > 1 and column.numbers and 0 <= max(column.numbers) <= width)
    ]
    # In two rows any words have two values, which counts where nothing else is borne out.
    pairs = [c for c in possible if len(c.cells) == 2 and not c.numbers and not c.says("name")]
    if pairs and shaped and "1" not in (guesses.followed_by(c, p) for c in shaped for p in numeric):
        shaped += [column for column in pairs if column not in shaped]
    if any(column.numbers for column in worded):  # numbers may name the classes by chance
        worded = [c for c in possible if c in worded or (c in shaped and c.is_yes_or_no)]
    return worded or shaped or naming


def _are_years(column: Column) -> bool:
    return min(column.numbers, default=0) >= _FIRST_YEAR


def _lone_predictions(columns: Sequence[Column], choice: Choice) -> list[Column]:
    """The columns that could be a prediction on their own: those that are named so, if any."""
    any_size = choice.scale not in (None, "probability")
    likely = [c for c in columns if c.could_predict(any_size=any_size) and not c.counts_rows]
    if all(column.is_whole and max(column.numbers) <= 1 for column in likely):
        # Guesses alone count as certain predictions only where nothing else could be one.
        others = [c for c in columns if c.could_predict(any_size=True) and not c.is_whole]
        return others + likely or [c for c in columns if c.cells and c.says("log", "probability")]
    likely = [column for column in likely if not column.is_whole] or likely
    return [column for column in likely if column.says("chance")] or likely


def _named_after_classes(label: Column, numeric: list[Column], choice: Choice) -> list[Group]:
    """Groups whose columns are named after the labels, with those of classes that never occur."""
    patterns = _by_pattern(numeric)
    fractions = [column for column in numeric if column.is_in_range]
    plain = [column for column in fractions if not column.is_whole]
    summing: list[Group] = []
    alike: list[Group] = []
    others: list[Group] = []
    for group in map(tuple, (*patterns.values(), numeric, fractions, plain, *_runs(numeric))):
        classes = words.ClassColumns(names_of(group))
        places = [classes.place_of(name) for name in label.classes]
        matched = tuple(column for place, column in enumerate(group) if place in places)
        if len(group) < 2 or not matched or (None in places and len(matched) < 2):
            continue
        both = [found for found in (group, matched) if len(found) > 1]
        if choice.scale != "logit" and (whole := next(filter(_is_distribution, both), None)):
            summing.append(whole)
        elif group in patterns.values() and group != patterns.get("*"):
            alike.append(group)
        elif choice.scale == "logit" or not all(column.is_in_range for column in matched):
            others += both  # nothing shows whether another column is a class that never occurs
        else:
            others.append(both[-1])  # reading it will name the row that is no distribution
    if summing:
        return [g for g in dict.fromkeys(summing) if not any(set(g) < set(o) for o in summing)]
    if choice.scale == "logit":
        alike = [group for group in alike if not _is_distribution(group)] or alike
    return list(dict.fromkeys(alike or others))


def _in_some_order(
    label: Column, spare: Sequence[Column], lone: list[Column], choice: Choice
) -> list[Group]:
    """Lists and runs of columns that hold a number for each class, but not by the labels' names."""
    lone = [column for column in lone if not column.is_whole]
    many = bool(choice.classes[2:]) or (
        len(label.classes) > 2 and not label.is_yes_or_no and label.is_whole
    )
    named = [column for column in lone if column.says("chance")]
    if len(named) == 1 and not many and not choice.classes:
        return []
    fractional = [column for column in spare if column.is_numeric and not column.is_whole]
    groups: list[Group] = [(column,) for column in spare if column.width]
    summing = [*filter(_is_distribution, groups), *_runs(fractional)]
    scores = [group for group in groups if group not in summing]
    if not many and any(column.is_in_range for column in lone):
        scores = [group for group in scores if group[0].says("chance")]
    alike = [g for key, g in _by_pattern(fractional).items() if key != "*"]
    alike = alike or [tuple(fractional), tuple(c for c in fractional if not c.is_in_range)]
    for group in alike:
        if len(group) >= max(len(label.classes), 2) and not summing:
            scores += [group] * (many or bool(choice.classes) or group[0].says("logit"))
    groups = (scores or summing) if choice.scale == "logit" else (summing or scores)
    if label.is_yes_or_no and not choice.classes and groups == summing:  # of a pair, one is of yes
        groups = [part for g in groups for part in (zip(g) if len(g) == 2 else [g])]
    certain = [group for group in groups if all(column.says("chance") for column in group)]
    if certain and (many or certain[0][0].width):
        return certain
    grouped = {column for group in groups if group in summing for column in group}
    others = [(column,) for column in named or lone if column not in grouped and not many]
    return list(dict.fromkeys(groups and (certain or groups) + others))


def _scores_that_may_be_meant(
    label: Column, spare: Sequence[Column], lone: list[Column]
) -> list[Group]:
    """Columns that could be logits, beside nameless ones in 0 to 1 that predict no better."""
    if not lone or lone[0].says("chance", "percent") or len(label.cells) < guesses.ENOUGH_ROWS:
        return []
    of_a_guess = bool(guesses.twins_of(label, spare))  # whose logit is never below 0
    others = [c for c in spare if c not in lone and (c.width or c.could_predict(any_size=True))]
    scores = [c for c in others if not c.is_whole and (of_a_guess or (c.values < 0).any())]
    truth = np.array([side == max(filter(None, label.sides), default="") for side in label.sides])
    rivals = [np.full(len(truth), truth.mean())]
    rivals += [np.exp(-class_costs(c.values[:, -1], logits=True)[1]) for c in scores]
    if min(_loss(truth, c.values[:, 0]) for c in lone) < min(_loss(truth, p) for p in rivals):
        return []
    return [*zip(scores), *[tuple(scores)] * (len(scores) == 2)]


def _by_pattern(columns: Sequence[Column]) -> dict[str, Group]:
    groups: dict[str, Group] = {}
    for column in columns:
        pattern = words.pattern_of(column.name)
        groups[pattern] = (*groups.get(pattern, ()), column)
    return groups


def _loss(truth: Floats, chances: Floats) -> float:
    costs = class_costs(np.nan_to_num(chances, nan=0.5).clip(0, 1))
    return float(row_losses(truth.astype(float), costs).mean())


def _runs(columns: Sequence[Column]) -> Iterator[Group]:
    """Neighbours that make a distribution."""
    start = 0
    columns = [column for column in columns if not column.width and not column.is_whole]
    scales = _as_chances(np.hstack([column.values for column in columns])) if columns else ()
    while start < len(columns) - 1:
        sums = [np.median(np.nancumsum(cells[:, start:], 1), 0) for cells in scales]
        ends = {int(np.abs(total - 1).round(2)[::-1].argmin()) for total in sums}
        runs = (tuple(columns[start : len(columns) - end]) for end in sorted(ends))
        run = next((run for run in runs if len(run) > 1 and _is_distribution(run)), None)
        if run:
            yield run
        start += len(run) if run else 1 + len(columns) // 50  # a wide table is tried in strides


def _is_distribution(group: Group) -> bool:
    cells = np.hstack([column.values for column in group])
    cells = cells[~np.isnan(cells).any(1)]
    fitting = (((c >= 0).all(1) & ~rows_off_one(c)).sum() for c in _as_chances(cells))
    return cells.shape[1] > 1 and bool(max(fitting) >= MOSTLY * len(cells) > 0)


def _as_chances(cells: Floats) -> tuple[Floats, ...]:
    """Numbers taken as probabilities, as percentages and as log-probabilities."""
    cells = cells.clip(-guesses.WILDEST, guesses.WILDEST)
    return cells, cells / 100, np.exp(cells)
