"""Which columns hold the predictions: one alone, or a group with a number for each class."""

from collections.abc import Iterator, Sequence

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats, surprisal_terms
from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.predictions.costs import class_costs
from coinbag.core.tables import words
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, MOSTLY, Column, Group, names_of, values_of
from coinbag.core.tables.choice import Choice, listed
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.guesses import twins_of
from coinbag.core.tables.readings.scales import as_chances, tamed


def with_predictions(draft: Draft) -> Choice:
    choice, label = draft.choice, draft.label
    if draft.predictions:
        return choice.replace(predictions=names_of(draft.predictions))
    spare = [column for column in draft.spare if not column.counts_rows]
    if not spare:
        raise InputError("The table needs a column of labels and a column of predictions.")
    numeric = [column for column in spare if column.is_numeric]
    lone = lone_predictions(spare, choice)
    groups: list[Group] = [*zip(lone or numeric or spare)]
    if label:
        groups = (
            _named_after_classes(label, numeric, choice)
            or _in_some_order(label, spare, lone, choice)
            or groups + _scores_that_may_be_meant(label, spare, lone)
        )
    if len(groups) == 1:
        return choice.replace(predictions=names_of(groups[0]))
    offered = listed(list(dict.fromkeys(column.name for group in groups for column in group)))
    cause = InputError("Which column holds the predictions: {columns}?", columns=offered)
    raise choice.ask(cause, predictions=map(names_of, groups))


def lone_predictions(columns: Sequence[Column], choice: Choice) -> list[Column]:
    """The columns that could be a prediction on their own: those that are named so, if any."""
    any_size = choice.scale not in (None, "probability")
    likely = [c for c in columns if c.could_predict(any_size=any_size) and not c.counts_rows]
    if all(column.is_whole and max(column.numbers) <= 1 for column in likely):
        # Guesses alone count as certain predictions only where nothing else could be one.
        others = [c for c in columns if c.could_predict(any_size=True) and not c.is_whole]
        return others + likely or [c for c in columns if c.cells and c.says("log", "probability")]
    likely = [column for column in likely if not column.is_whole] or likely
    return [column for column in likely if column.says("chance")] or likely


def models(draft: Draft, lone: Group) -> list[Group]:
    """What may be a model's predictions, as far as that shows before the labels are known."""
    if draft.predictions:
        return [draft.predictions]
    numeric = [column for column in draft.spare if column.is_numeric]
    groups = [*_by_pattern([c for c in numeric if c.says("logit")]).values(), *runs(numeric)]
    lists = [(column,) for column in draft.spare if column.width > 1 and column.says("chance")]
    return [lone] * (len(lone) == 1) + [group for group in groups if group[1:]] + lists


def runs(columns: Sequence[Column]) -> Iterator[Group]:
    """Neighbours that make a distribution."""
    start = 0
    columns = [column for column in columns if not column.width and not column.is_whole]
    scales = _on_each_scale(values_of(columns)) if columns else []
    while start < len(columns) - 1:
        sums = [np.median(np.nancumsum(cells[:, start:], 1), 0) for cells in scales]
        ends = {int(np.abs(total - 1).round(2)[::-1].argmin()) for total in sums}
        tried = (tuple(columns[start : len(columns) - end]) for end in sorted(ends))
        if run := next(filter(_is_distribution, tried), None):
            yield run
        start += len(run) if run else 1 + len(columns) // 50  # a wide table is tried in strides


def loss(truth: Floats, chances: Floats | float) -> float:
    """The mean loss of the chances of an event, with an even one where a cell has none."""
    chances = np.nan_to_num(chances, nan=0.5).clip(0, 1)
    return float(surprisal_terms(np.where(truth, chances, 1 - chances)).mean())


def _named_after_classes(label: Column, numeric: list[Column], choice: Choice) -> list[Group]:
    """Groups whose columns are named after the labels, with those of classes that never occur."""
    patterns, logits = _by_pattern(numeric), choice.scale == "logit"
    fractions = [column for column in numeric if column.is_in_range]
    plain = [column for column in fractions if not column.is_whole]
    summing: list[Group] = []
    alike: list[Group] = []
    others: list[Group] = []
    for group in map(tuple, (*patterns.values(), numeric, fractions, plain, *runs(numeric))):
        places = list(map(words.ClassColumns(names_of(group)).place_of, label.classes))
        matched = tuple(column for place, column in enumerate(group) if place in places)
        if len(group) < 2 or not matched or (None in places and len(matched) < 2):
            continue
        both = [found for found in (group, matched) if len(found) > 1]
        if not logits and (whole := next(filter(_is_distribution, both), None)):
            summing.append(whole)
        elif group in patterns.values() and group != patterns.get("*"):
            alike.append(group)
        elif logits or not all(column.is_in_range for column in matched):
            others += both  # nothing shows whether another column is a class that never occurs
        else:
            others.append(both[-1])  # reading it will name the row that is no distribution
    if logits:
        alike = [group for group in alike if not _is_distribution(group)] or alike
    widest = [group for group in summing if not any(set(group) < set(g) for g in summing)]
    return list(dict.fromkeys(widest or alike or others))


def _in_some_order(
    label: Column, spare: list[Column], lone: list[Column], choice: Choice
) -> list[Group]:
    """Lists and runs of columns that hold a number for each class, but not by the labels' names."""
    lone = [column for column in lone if not column.is_whole]
    named = [column for column in lone if column.says("chance")]
    many = bool(choice.classes[2:]) or (
        len(label.classes) > 2 and not label.is_yes_or_no and label.is_whole
    )
    if len(named) == 1 and not many and not choice.classes:
        return []
    fractional = [column for column in spare if column.is_fractional]
    lists: list[Group] = [(column,) for column in spare if column.width]
    summing = [*filter(_is_distribution, lists), *runs(fractional)]
    scores = [group for group in lists if group not in summing]
    if not many and any(column.is_in_range for column in lone):
        scores = [group for group in scores if group[0].says("chance")]
    alike = [group for pattern, group in _by_pattern(fractional).items() if pattern != "*"]
    for group in alike or [tuple(fractional), tuple(c for c in fractional if not c.is_in_range)]:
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
    label: Column, spare: list[Column], lone: list[Column]
) -> list[Group]:
    """Columns that could be logits, beside nameless ones in 0 to 1 that predict no better."""
    if not lone or lone[0].says("chance", "percent") or len(label.cells) < ENOUGH_ROWS:
        return []
    of_a_guess = bool(twins_of(label, spare))  # whose logit is never below 0
    others = [c for c in spare if c not in lone and (c.width or c.could_predict(any_size=True))]
    scores = [c for c in others if not c.is_whole and (of_a_guess or (c.values < 0).any())]
    truth = np.array(label.sides) == max(filter(None, label.sides))
    rivals = [np.exp(-class_costs(c.values[:, -1], logits=True)[1]) for c in scores]
    best = min(loss(truth, chances) for chances in (truth.mean(), *rivals))
    if any(loss(truth, column.values[:, 0]) < best for column in lone):
        return []
    return [*zip(scores), *[tuple(scores)] * (len(scores) == 2)]


def _by_pattern(columns: Sequence[Column]) -> dict[str, Group]:
    groups: dict[str, Group] = {}
    for column in columns:
        pattern = words.pattern_of(column.name)
        groups[pattern] = (*groups.get(pattern, ()), column)
    return groups


def _is_distribution(group: Group) -> bool:
    cells = values_of(group)
    cells = cells[~np.isnan(cells).any(1)]
    fitting = (((c >= 0).all(1) & ~rows_off_one(c)).sum() for c in _on_each_scale(cells))
    return cells.shape[1] > 1 and bool(max(fitting) >= MOSTLY * len(cells) > 0)


def _on_each_scale(cells: Floats) -> list[Floats]:
    return [as_chances(tamed(cells), scale) for scale in ("probability", "percent", "log")]
