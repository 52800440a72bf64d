"""Groups a table's rows into discs on the cost curves, and into a reliability diagram's bins.

A picture needs only these groups, however many rows there are.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coinbag.core.measures import Floats, weighted_terms
from coinbag.core.predictions.score import hits
from coinbag.core.predictions.table import CostedRows, Table

RELIABILITY_BINS = 10
DISCS = 65  # on a curve: 25 by chance, then one for each half bit up to 24, and one for ∞
_EVEN_DISCS = 25
_EDGE_SLACK = 1e-9  # 0.3 belongs to the bin that starts at 0.3, whatever rounding did to it
_Z = 1.959964  # a 95% interval reaches this many standard errors each way


class Disc(NamedTuple):
    """Rows that lie close together on a cost curve."""

    number: int  # from 1, and from the cheapest; the second curve's follow the first's
    chance: float  # the prediction that costs their mean
    cost: float  # their mean, in nats
    worst: float  # the highest loss among them
    share: float  # of all rows
    rows: int


class Bin(NamedTuple):
    """Rows whose predictions lie in one tenth of the range."""

    number: int  # from 1
    chance: float  # their mean prediction
    happened: float  # how often the predicted event came
    low: float  # Wilson's 95% interval for that
    high: float
    share: float  # of all rows
    rows: int


class Spread(NamedTuple):
    """A table's discs, curve by curve, and its reliability bins.

    With two classes each has a curve, along the probability of the positive class. With more there
    is one curve, along the probability given to what happened, and reliability asks how often the
    likeliest class was right.
    """

    curves: tuple[tuple[Disc, ...], ...]
    reliability: tuple[Bin, ...]


def spread_of(
    table: Table, temperature: float, clip: float | None, sizes: Floats | None = None
) -> Spread:
    """The table's rows in groups.

    If each row stands for many, as in a sketch, `sizes` holds their count and their summed weight².
    """
    labels = curve_labels(table)
    curves, worst = np.zeros((len(labels), 3, DISCS)), np.zeros((len(labels), DISCS))
    bins = np.zeros((5, RELIABILITY_BINS))
    for rows in table.chunks(temperature, clip):
        weights, chance = rows.weights, rows.sureness
        counts, squares = (np.sign(weights), weights**2) if sizes is None else sizes[:, rows.places]
        for curve, (truth, cost) in enumerate(on_curves(table, rows)):
            indexes, weight_here = disc_of(cost), weights * truth
            members = counts * (np.sign(truth) if sizes is None else truth)
            curves[curve] += sums_by(
                indexes, DISCS, weight_here, weighted_terms(weight_here, cost), members
            )
            np.maximum.at(worst[curve], indexes, np.where(weight_here > 0, cost, 0.0))
        happened = rows.labels if table.binary else hits(table, rows)
        values = weights, weights * chance, weights * happened, counts, squares
        bins += sums_by(bin_of(chance, RELIABILITY_BINS), RELIABILITY_BINS, *values)
    total = bins[0].sum()
    discs = (_discs(c, label, curves[c], worst[c], total) for c, label in enumerate(labels))
    filled = (_bin(index, sums, total) for index, sums in enumerate(bins.T.tolist()) if sums[0])
    return Spread(tuple(discs), tuple(filled))


def curve_labels(table: Table) -> tuple[int, ...]:
    """The label of each cost curve. Where there is one curve, every row is scored as a 1."""
    return (0, 1) if table.binary and table.labelled else (1,)


def on_curves(table: Table, rows: CostedRows) -> list[tuple[Floats, Floats]]:
    """For each curve, how much of each row lies on it, and at what cost."""
    if table.binary:
        return [(rows.labels if y else 1 - rows.labels, rows.costs[y]) for y in curve_labels(table)]
    return [(np.ones(len(rows.labels)), rows.losses)]


def bin_of(shares: Floats, bins: int) -> NDArray[np.intp]:
    """Which of some equal bins between 0 and 1 each value falls in."""
    return (shares * bins + _EDGE_SLACK).astype(np.intp).clip(0, bins - 1)


def disc_of(costs: Floats) -> NDArray[np.intp]:
    """Each row's disc on its curve, from 0. Where the curve is steep, discs go by cost."""
    even = _EVEN_DISCS - 1 - bin_of(np.exp(-costs), _EVEN_DISCS)
    half_bits = costs.clip(0, DISCS) * (2 / math.log(2))
    steep = (half_bits - int(2 * math.log2(_EVEN_DISCS))).clip(0, DISCS - _EVEN_DISCS - 1)
    return np.asarray(even + steep.astype(np.intp) + np.isinf(costs))


def sums_by(indexes: NDArray[np.intp], groups: int, *values: Floats) -> Floats:
    """Each array of values summed by group, with the shape (arrays, groups)."""
    return np.array([np.bincount(indexes, column, groups) for column in values], dtype=np.float64)


def _discs(curve: int, label: int, sums: Floats, worst: Floats, total: float) -> tuple[Disc, ...]:
    discs = []
    for index, (weight, loss_sum, rows) in enumerate(sums.T.tolist()):
        if weight:
            number, cost = curve * DISCS + index + 1, loss_sum / weight
            chance = math.exp(-cost) if label else -math.expm1(-cost)
            size = float(weight / total), max(round(rows), 1)
            discs.append(Disc(number, chance, cost, float(worst[index]), *size))
    return tuple(discs)


def _bin(index: int, sums: list[float], total: float) -> Bin:
    """A bin from its sums, with Wilson's interval."""
    weight, predicted, came, rows, squares = sums
    chance, happened = min(predicted / weight, 1.0), min(came / weight, 1.0)
    z2_per_row = _Z**2 * (squares / weight / weight if squares else 1.0)
    middle = (happened + z2_per_row / 2) / (1 + z2_per_row)
    reach = math.sqrt(z2_per_row * happened * (1 - happened) + z2_per_row**2 / 4) / (1 + z2_per_row)
    low, high = (middle - reach) * (happened > 0), 1.0 if happened == 1 else middle + reach
    return Bin(index + 1, chance, happened, low, high, float(weight / total), round(rows))
