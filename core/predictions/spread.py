"""Where a table's rows lie, in bins: all that a picture needs, however many rows there are."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coinbag.core.measures import Floats
from coinbag.core.predictions.costs import class_costs, row_losses
from coinbag.core.predictions.score import costs_of, hits
from coinbag.core.predictions.table import Table

CURVE_BINS = 25
RELIABILITY_BINS = 10
_EDGE_SLACK = 1e-9  # 0.3 belongs to the bin that starts at 0.3, whatever rounding did to it


class RowGroup(NamedTuple):
    """Rows whose predictions are nearly the same."""

    chance: float  # their mean prediction
    share: float  # of all rows
    happened: float  # how often the predicted event came
    cost: float  # in nats, at their mean prediction


class Spread(NamedTuple):
    """With two classes, a curve for each, along the chance of the positive class.

    With more there is one curve, along the chance given to what happened, and reliability asks how
    often the likeliest class was right.
    """

    curves: tuple[tuple[RowGroup, ...], ...]
    reliability: tuple[RowGroup, ...]


def spread_of(table: Table, temperature: float, clip: float | None) -> Spread:
    curves = np.zeros((2 if table.binary else 1, 3, CURVE_BINS))
    reliability = np.zeros((3, RELIABILITY_BINS))
    for rows in table.chunks():
        labels, predicted, weights = rows
        costs = costs_of(table, predicted, temperature, clip)
        if table.binary:
            chance, happened = np.exp(-costs[1]), labels
            curves[0] += _binned(chance, weights * (1 - labels), labels, CURVE_BINS)
            curves[1] += _binned(chance, weights * labels, labels, CURVE_BINS)
        else:
            chance, happened = np.exp(-costs.min(0)), hits(rows, logits=table.logits)
            given = np.exp(-row_losses(labels, costs))
            curves[0] += _binned(given, weights, happened, CURVE_BINS)
        reliability += _binned(chance, weights, happened, RELIABILITY_BINS)
    total = reliability[0].sum()
    on_curves = (
        _groups(sums, total, label) for sums, label in zip(curves[::-1], (1, 0), strict=False)
    )
    return Spread(tuple(on_curves)[::-1], _groups(reliability, total, 1))


def bin_of(shares: Floats, bins: int) -> NDArray[np.intp]:
    """Which of some equal bins between 0 and 1 each value falls in."""
    return (shares * bins + _EDGE_SLACK).astype(np.intp).clip(0, bins - 1)


def _binned(chance: Floats, weights: Floats, happened: Floats, bins: int) -> Floats:
    places = bin_of(chance, bins)
    sums = (weights, weights * chance, weights * happened)
    return np.array([np.bincount(places, values, bins) for values in sums], dtype=np.float64)


def _groups(sums: Floats, total: float, label: int) -> tuple[RowGroup, ...]:
    weights, *totals = sums[:, sums[0] > 0]
    chances, happened = np.minimum(totals / weights, 1.0)
    columns = (chances, weights / total, happened, class_costs(chances)[label])
    return tuple(RowGroup(*group) for group in np.transpose(columns).tolist())
