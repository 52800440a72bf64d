"""Signs that a column is the model's own guess, from how it relates to the predictions."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from coinbag.core.measures import Floats
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, Column, Group, values_of
from coinbag.core.tables.readings.scales import EVEN, as_chances, suggested_scale, tamed

TOO_LUCKY = 14.0  # nats: by its own account, a model is right so often once in a million
FAR_WORSE = 5.0  # nats over all rows: the base rate explains them 150 times as well
LUCK = 2  # the standard deviations that luck may explain
ROWS_TO_CORRELATE = 30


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
    """How far each row of a single prediction lies above an even chance."""
    return prediction.values[:, 0] - EVEN[suggested_scale(prediction, prediction.numbers)]


def followed_by(column: Column, prediction: Column) -> str | None:
    """The class that the column holds just where the prediction is above an even chance."""
    pairs = list(zip(column.sides, leaning(prediction), strict=True))
    above = {side for side, lean in pairs if side and lean > 0}
    below = {side for side, lean in pairs if side and lean < 0}
    return above.pop() if len(above) == len(below) == 1 and above != below else None


def is_a_threshold_of(column: Column, prediction: Column) -> bool:
    """Whether some cut through the predictions parts the column's two classes."""
    pairs = zip(leaning(prediction), column.sides, strict=True)
    sides = [side for lean, side in sorted(p for p in pairs if p[1] and not np.isnan(p[0]))]
    return sum(before != after for before, after in pairwise(sides)) == 1


def is_cut_beyond_luck(column: Column, model: Group) -> bool:
    """Whether a threshold gives the column exactly, in so many rows that no shuffle would."""
    held, values = [side for side in column.sides if side], values_of(model)
    if len(set(held)) != 2 or values.shape[1] > 2:
        return False
    shuffles = math.comb(len(held), held.count(held[0]))
    return math.log(shuffles) > TOO_LUCKY and is_a_threshold_of(column, model[-1])


def is_the_likeliest(column: Column, model: Group) -> bool:
    """Whether each of a column's classes comes just where one prediction is the largest."""
    values = values_of(model)
    if values.shape[1] == 1:
        return followed_by(column, model[0]) is not None
    clear = (values == values.max(1, keepdims=True)).sum(1) == 1  # with no tie, and no gap
    rows = zip(column.sides, values.argmax(1).tolist(), clear, strict=True)
    pairs = {(side, place) for side, place, is_clear in rows if side and is_clear}
    return 1 < len(pairs) == len(dict(pairs)) == len({place for _, place in pairs})


def is_too_lucky(column: Column, model: Group) -> bool:
    """Whether a column matches the guess in more rows than the model itself could expect."""
    if not is_the_likeliest(column, model):
        return False
    values = values_of(model)
    values, lone = tamed(values[~np.isnan(values).any(1)]), values.shape[1] == 1
    if (scale := suggested_scale(model[0], values)) == "logit":
        values = np.hstack([values, 0 * values]) if lone else values
        values = np.exp(values - values.max(1, keepdims=True))
    else:
        values = as_chances(values, scale).clip(max=1)
        values = np.hstack([values, 1 - values]) if lone else values[values.any(1)]
    # The first row of each class only shows which prediction it goes with, and needs no luck.
    values = np.delete(values, np.unique(values.argmax(1), return_index=True)[1], 0)
    return bool(np.log(np.unique(values.sum(1) / values.max(1))).sum() > TOO_LUCKY)


def is_unrelated(column: Column, guess: Column) -> bool:
    """Whether a column agrees with the guess no more often than chance would have it."""
    pairs = [pair for pair in zip(column.sides, guess.sides, strict=True) if all(pair)]
    if len(pairs) < ENOUGH_ROWS or not (yes := np.array(pairs) == "1").std(0).all():
        return False
    return z_score(*yes.T) < LUCK


def has_no_bearing(prediction: Column, column: Column) -> bool:
    """Whether many rows show a single prediction to be alike for both of a column's classes."""
    values, sides = tamed(prediction.values[:, 0]), np.array(column.sides)
    known = sides.astype(bool) & ~np.isnan(values)
    if len(column.classes) != 2 or prediction.width > 1 or known.sum() < ROWS_TO_CORRELATE:
        return False
    return abs(z_score(sides[known] == sides[known][0], values[known])) < LUCK


def z_score(first: ArrayLike, second: ArrayLike) -> float:
    """The correlation of two series, in the standard deviations that it has for unrelated ones."""
    both = np.array([first, second], np.float64)
    if not (both.size and both.std(1).all()):
        return 0.0
    return float(np.corrcoef(both[0], both[1])[0, 1] * np.sqrt(both.shape[1]))
