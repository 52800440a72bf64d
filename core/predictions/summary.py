"""A table's score and spread at any temperature, quickly enough to follow a slider.

At temperature 1, and for a small table, everything comes from every row. Elsewhere a large table
is stood in for by a sketch: one weighted row for each group of nearly equal rows.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.polynomial import chebyshev

from coinbag.core.measures import Floats
from coinbag.core.predictions.compare import comparison_of, matched
from coinbag.core.predictions.listing import differing
from coinbag.core.predictions.score import Score, tally_of, with_costliest
from coinbag.core.predictions.spread import Spread, bin_of, spread_of, sums_by
from coinbag.core.predictions.table import Table

COLDEST, HOTTEST = 0.1, 10.0

_SMALL_CELLS = 10_000
_ODDS_GROUPS = 2048
_ODDS_REACH = 8.0  # in asinh(log-odds): past the log-odds of the smallest float
_CHANCE_GROUPS = 48
_KNOTS = chebyshev.chebpts1(17)  # log temperatures, between the coldest (-1) and the hottest (1)
_SEARCH_STEPS = 20
_GOLDEN = (math.sqrt(5) - 1) / 2


class Summary(NamedTuple):
    """All that the panels draw of one model at one temperature."""

    score: Score
    spread: Spread
    exact: bool  # False if it comes from a sketch


class _Sketch(NamedTuple):
    """A few weighted rows that stand in for a large table."""

    table: Table
    sizes: Floats  # of the groups, as `spread_of` takes them


class Calibration(NamedTuple):
    """The temperature at which the loss is lowest, and what that gains."""

    temperature: float
    loss: float
    saving: float  # as a share of the loss at temperature 1


def summary_of(table: Table, temperature: float, clip: float | None) -> Summary:
    """The table's score and groups: exact where that is quick, and otherwise from its sketch."""
    # Asked for at every temperature, so that a sweep doesn't push them out of the table's cache.
    tally, spread = table.derived(tally_of, 1.0, clip), table.derived(spread_of, 1.0, clip)
    exact = temperature == 1 or is_small(table)
    if not exact:
        parts, sketch = _class_parts(table, temperature, clip), table.derived(_sketch)
        tally = tally._replace(score=tally.score._replace(class_parts=parts))
        spread = spread_of(sketch.table, temperature, clip, sketch.sizes)
    elif temperature != 1:
        tally, spread = tally_of(table, temperature, clip), spread_of(table, temperature, clip)
    return Summary(with_costliest(table, tally, temperature, clip), spread, exact)


def calibration_of(table: Table, clip: float | None) -> Calibration:
    """The best temperature, by golden-section search: the loss is convex in 1 / temperature."""

    def loss_at(log_temperature: float) -> float:
        return math.fsum(_class_parts(table, HOTTEST**log_temperature, clip))

    plain = table.derived(tally_of, 1.0, clip).score.loss
    low, high = -1.0, 1.0
    for _ in range(_SEARCH_STEPS if 0 < plain < math.inf and table.labelled else 0):
        reach = (high - low) * _GOLDEN
        if loss_at(high - reach) < loss_at(low + reach):
            high = low + reach
        else:
            low = high - reach
    temperature = round(HOTTEST ** ((low + high) / 2), 2)
    loss = plain if temperature == 1 else math.fsum(_class_parts(table, temperature, clip))
    if not loss < plain * (1 - 1e-9):
        return Calibration(1.0, plain, 0.0)
    return Calibration(temperature, loss, 1 - loss / plain)


def prepare(
    table: Table, clip: float | None, progress: Callable[[float], None], rival: Table | None = None
) -> None:
    """Do the slow sums now, so that the first frame and the slider find them ready.

    `progress` hears the share that is done, and may raise to stop the work.
    """
    models = [table, matched(table, rival)] if rival else [table]
    steps = [(model, step) for model in models for step in _sums_of(model, clip)]
    for other in models[1:]:
        steps += [(table, (work, other, 1.0, clip)) for work in (comparison_of, differing)]
    for done, (model, step) in enumerate(steps):
        progress(done / len(steps))
        model.derived(*step)


def _sums_of(table: Table, clip: float | None) -> Iterator[tuple[Any, ...]]:
    """The arguments of each slow call of `table.derived`."""
    yield from ((tally_of, 1.0, clip), (spread_of, 1.0, clip))
    if table.labelled and not is_small(table):
        yield (_sketch,)
        if not table.binary:
            yield from ((_parts_at, float(knot), clip) for knot in _KNOTS)
    yield calibration_of, clip


def is_small(table: Table) -> bool:
    """Whether every row can be scored anew in each frame of a drag."""
    return table.predicted.size <= _SMALL_CELLS


def _class_parts(table: Table, temperature: float, clip: float | None) -> tuple[float, ...]:
    """What each class adds to the mean loss at a temperature."""
    if is_small(table):
        return tally_of(table, temperature, clip).score.class_parts
    if table.binary:
        return tally_of(table.derived(_sketch).table, temperature, clip).score.class_parts
    series, infinite = table.derived(_loss_series, clip)
    parts = chebyshev.chebval(math.log(temperature, HOTTEST), series).clip(0)
    return tuple((parts + infinite).tolist())


def _loss_series(table: Table, clip: float | None) -> tuple[Floats, Floats]:
    """Each class's part of the loss as a Chebyshev series in the log temperature, and any ∞.

    With many classes no sketch gives the loss well, but the loss is smooth in the temperature.
    """
    parts = np.array([table.derived(_parts_at, float(knot), clip) for knot in _KNOTS])
    finite = np.isfinite(parts).all(0)
    series = chebyshev.chebfit(_KNOTS, np.where(finite, parts, 0.0), len(_KNOTS) - 1)
    return series.astype(np.float64), np.where(finite, 0.0, np.inf)


def _parts_at(table: Table, log_temperature: float, clip: float | None) -> tuple[float, ...]:
    return tally_of(table, HOTTEST**log_temperature, clip).score.class_parts


def _sketch(table: Table) -> _Sketch:
    return _grouped_by_odds(table) if table.binary else _grouped_by_chances(table)


def _grouped_by_odds(table: Table) -> _Sketch:
    """Sketch two classes. The loss is linear in the label, so a group has a soft label."""
    groups = _ODDS_GROUPS + 2  # certainty has a group of its own at each end
    sums = np.zeros((5, groups))
    for rows in table.chunks():
        labels, weights, costs = rows.labels, rows.weights, rows.costs
        odds = costs[0] - costs[1]
        certain = np.isinf(odds)
        finite = np.where(certain, 0.0, odds)
        indexes = 1 + bin_of(0.5 + np.arcsinh(finite) / (2 * _ODDS_REACH), _ODDS_GROUPS)
        indexes[certain] = np.where(odds[certain] > 0, groups - 1, 0)
        values = weights, weights * labels, weights * finite, np.sign(weights), weights**2
        sums += sums_by(indexes, groups, *values)
    sums[2, [0, -1]] = -np.inf, np.inf
    weights, positives, odds, counts, squares = sums[:, sums[0] > 0]
    lines = np.zeros(len(weights), np.int32)
    labels = (positives / weights).clip(0, 1)
    sketch = Table(table.classes, labels, odds / weights, lines, weights, logits=True)
    return _Sketch(sketch, np.array([counts, squares / weights.max() ** 2]))


def _grouped_by_chances(table: Table) -> _Sketch:
    """Sketch many classes, by the probabilities of the true class and of the likeliest one."""
    groups = _CHANCE_GROUPS**2
    sums, members, numbers = np.zeros((3, groups)), np.zeros(groups, np.intp), np.arange(table.rows)
    for rows in table.chunks():
        given, favourite = (
            bin_of(0.5 + np.log(cost.clip(1e-9, 1e9)) / (2 * _ODDS_REACH), _CHANCE_GROUPS)
            for cost in (rows.losses, rows.costs.min(0))
        )
        indexes = given * _CHANCE_GROUPS + favourite
        sums += sums_by(indexes, groups, rows.weights, np.sign(rows.weights), rows.weights**2)
        members[indexes] = numbers[rows.places]
    weights, counts, squares = sums[:, sums[0] > 0]
    sketch = table.taking(members[sums[0] > 0], weights)
    return _Sketch(sketch, np.array([counts, squares / weights.max() ** 2]))
