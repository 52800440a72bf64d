"""Which columns could be a model's predictions, as far as that shows without the labels."""

from collections.abc import Iterator, Sequence

import numpy as np

from coinbag.core.measures import Floats, surprisal_terms
from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import MOSTLY, Column, Group, values_of
from coinbag.core.tables.choice import Choice
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.scales import as_chances, tamed


def single_predictions(columns: Sequence[Column], choice: Choice) -> list[Column]:
    """The columns that could each be a prediction alone: those that are named so, if any are."""
    if choice.scale == "loss" and (losses := [c for c in columns if c.says("cost")]):
        return [column for column in losses if column.says("loss")] or losses
    any_size = choice.scale not in (None, "probability")
    likely = [c for c in columns if c.could_predict(any_size=any_size) and not c.counts_rows]
    if all(column.is_whole and max(column.numbers) <= 1 for column in likely):
        # Guesses alone count as certain predictions only where nothing else could be one.
        others = [c for c in columns if c.could_predict(any_size=True) and not c.is_whole]
        return others + likely or [c for c in columns if c.cells and c.says("log", "probability")]
    likely = [column for column in likely if not column.is_whole] or likely
    return [column for column in likely if column.says("chance")] or likely


def possible_models(draft: Draft, singles: Group) -> list[Group]:
    """Each set of columns that may be all of one model's predictions."""
    if draft.predictions:
        return [draft.predictions]
    numeric = [column for column in draft.spare if column.is_numeric]
    logits = by_pattern([column for column in numeric if column.says("logit")]).values()
    groups = [group for group in (*logits, *summing_runs(numeric)) if group[1:]]
    lists = [(column,) for column in draft.spare if column.width > 1 and column.says("chance")]
    return [singles] * (len(singles) == 1) + groups + lists


def summing_runs(columns: Sequence[Column]) -> Iterator[Group]:
    """Each run of neighbouring columns that makes a distribution."""
    start = 0
    columns = [column for column in columns if not column.width and not column.is_whole]
    scales = _on_each_scale(values_of(columns)) if columns else []
    while start < len(columns) - 1:
        sums = [np.median(np.nancumsum(cells[:, start:], 1), 0) for cells in scales]
        ends = {int(np.abs(total - 1).round(2)[::-1].argmin()) for total in sums}
        tried = (tuple(columns[start : len(columns) - end]) for end in sorted(ends))
        if run := next(filter(is_distribution, tried), None):
            yield run
        start += len(run) if run else 1 + len(columns) // 50  # a wide table is tried in strides


def by_pattern(columns: Sequence[Column]) -> dict[str, Group]:
    """The columns, grouped by what their names have in common, such as prob_*."""
    groups: dict[str, Group] = {}
    for column in columns:
        pattern = vocabulary.pattern_of(column.name)
        groups[pattern] = (*groups.get(pattern, ()), column)
    return groups


def is_distribution(group: Group) -> bool:
    """Whether most rows sum to 1, as probabilities, as percentages or as logarithms."""
    cells = values_of(group)
    cells = cells[~np.isnan(cells).any(1)]
    fitting = (((c >= 0).all(1) & ~rows_off_one(c)).sum() for c in _on_each_scale(cells))
    return cells.shape[1] > 1 and bool(max(fitting) >= MOSTLY * len(cells) > 0)


def binary_loss(truth: Floats, chances: Floats | float) -> float:
    """The mean loss of the probabilities of an event. A missing one counts as 1/2."""
    chances = np.nan_to_num(chances, nan=0.5).clip(0, 1)
    return float(surprisal_terms(np.where(truth, chances, 1 - chances)).mean())


def _on_each_scale(cells: Floats) -> list[Floats]:
    return [as_chances(tamed(cells), scale) for scale in ("probability", "percent", "log")]
