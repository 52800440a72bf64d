"""How good a table's predictions are: exact sums over all of its rows, in nats."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coinbag.core.measures import Floats, surprisal_terms, weighted_terms
from coinbag.core.predictions.table import CostedRows, Table

COSTLIEST = 5
_CONTENDERS = 200  # rows that may be the costliest at another temperature
_LARGEST_EXPONENT = 709


class CostlyRow(NamedTuple):
    """One row, with what happened in it and its loss."""

    line: int
    outcome: int  # the index of the class that happened, or that a soft label pays most for
    chance: float  # the probability that was given to that class
    loss: float
    share: float  # of the total loss; where that is infinite, 1 for an infinite row
    row: int  # its index in the table


class Score(NamedTuple):
    """The mean loss of some predictions, and what puts it in perspective."""

    accuracy: float
    class_shares: tuple[float, ...]  # how often each class happened
    class_parts: tuple[float, ...]  # what each class adds to the mean loss
    infinite: int  # rows that are certain and wrong
    costliest: tuple[CostlyRow, ...] = ()

    @property
    def loss(self) -> float:
        return math.fsum(self.class_parts)

    @property
    def base_rate_loss(self) -> float:
        """The loss of always predicting how often each class happens: the labels' entropy."""
        shares = np.array(self.class_shares)
        return float(weighted_terms(shares, surprisal_terms(shares)).sum())

    @property
    def perplexity(self) -> float:
        return math.exp(self.loss) if self.loss < _LARGEST_EXPONENT else math.inf

    @property
    def typical(self) -> float:
        """The geometric mean of the chance given to what happened."""
        return math.exp(-self.loss)

    @property
    def class_losses(self) -> tuple[float | None, ...]:
        """The mean loss of each class's rows; None for a class that never happens."""
        pairs = zip(self.class_parts, self.class_shares, strict=True)
        return tuple(part / share if share else None for part, share in pairs)

    def share_of(self, rows: int) -> float:
        """How much of the loss this many of the costliest rows make up."""
        share = math.fsum(row.share for row in self.costliest[:rows])
        return 1.0 if share > 1 or math.isclose(share, 1, rel_tol=1e-14) else share


class Tally(NamedTuple):
    """A score without its costliest rows, and what it takes to find them."""

    score: Score
    contenders: NDArray[np.intp]  # the indices of the rows with the highest losses
    weight: float  # of all rows


def score_of(table: Table, temperature: float = 1, clip: float | None = None) -> Score:
    """The exact score, from every row."""
    return with_costliest(table, tally_of(table, temperature, clip), temperature, clip)


def losses_of(table: Table, temperature: float = 1, clip: float | None = None) -> Floats:
    """Each row's loss, unweighted."""
    return np.concatenate([rows.losses for rows in table.chunks(temperature, clip)])


def tally_of(table: Table, temperature: float, clip: float | None) -> Tally:
    """The sums over all rows, in one pass."""
    classes = len(table.classes)
    weights, parts = np.zeros(classes), np.zeros(classes)
    right, infinite, start = 0.0, 0, 0
    places, paid = np.empty(0, np.intp), np.empty(0)  # the contenders so far
    for rows in table.chunks(temperature, clip):
        if (truth := _shares(table, rows)) is not None:
            truth = truth * rows.weights
            terms = weighted_terms(truth, rows.costs)
            weights += truth.sum(1)
            parts += terms.sum(1)
            losses = terms.sum(0)
        else:
            losses, outcomes = (
                weighted_terms(rows.weights, rows.losses),
                rows.labels.astype(np.intp),
            )
            weights += np.bincount(outcomes, rows.weights, classes)
            parts += np.bincount(outcomes, losses, classes)
        right += float((hits(table, rows) * rows.weights).sum())
        infinite += int(np.isinf(losses).sum())
        new = np.flatnonzero(losses > (paid[-1] if len(paid) == _CONTENDERS else 0))
        places, paid = np.append(places, start + new), np.append(paid, losses[new])
        kept = largest(paid, _CONTENDERS)
        places, paid, start = places[kept], paid[kept], start + len(losses)
    total = float(weights.sum())
    shares, means = (tuple((sums / total).tolist()) for sums in (weights, parts))
    return Tally(Score(min(right / total, 1.0), shares, means, infinite), places, total)


def with_costliest(table: Table, tally: Tally, temperature: float, clip: float | None) -> Score:
    """The tally's score, with the rows that add most to its loss at this temperature."""
    rows, mean = table.at(tally.contenders, temperature, clip), tally.score.loss
    parts = rows.losses * np.maximum(rows.weights / tally.weight, math.ulp(0))
    top = [place for place in largest(parts, COSTLIEST) if parts[place] > 0 and mean > 0]
    listed = rows_at(table, tally.contenders[top], temperature, clip)
    costliest = tuple(
        row._replace(share=1.0 if math.isinf(part) else min(part / mean, 1.0))
        for row, part in zip(listed, parts[top].tolist(), strict=True)
    )
    return tally.score._replace(costliest=costliest)


def rows_at(
    table: Table, places: NDArray[np.intp], temperature: float, clip: float | None
) -> list[CostlyRow]:
    """What happened in some rows and what it cost, without their shares of the loss."""
    rows = table.at(places, temperature, clip)
    outcomes, costs = rows.labels.astype(np.intp), rows.costs
    if (truth := _shares(table, rows)) is not None:
        outcomes = np.where(truth.max(0) < 1, weighted_terms(truth, costs).argmax(0), outcomes)
    chances = np.exp(-costs[outcomes, np.arange(len(places))])
    columns = table.lines[places], outcomes, chances, rows.losses, np.zeros(len(places)), places
    return list(map(CostlyRow, *(column.tolist() for column in columns)))


def _shares(table: Table, rows: CostedRows) -> Floats | None:
    """Each class's true share of each row, if the table's labels can be soft."""
    return np.stack([1 - rows.labels, rows.labels]) if table.binary else rows.truth


def hits(table: Table, rows: CostedRows) -> Floats:
    """1 where the likeliest class happened, 0 where not. Tied classes share the credit."""
    labels, predicted = rows.labels, table.predicted[rows.places]
    if predicted.ndim == 1:
        return 0.5 + np.sign(predicted - (0.0 if table.logits else 0.5)) * (labels - 0.5)
    likeliest = predicted == predicted.max(1, keepdims=True)
    if predicted.shape[1] == 2:
        credit = likeliest[:, 1] * labels + likeliest[:, 0] * (1 - labels)
    elif rows.truth is not None:
        credit = (likeliest * rows.truth.T).sum(1)
    else:
        credit = likeliest[np.arange(len(labels)), labels.astype(np.intp)]
    return np.asarray(credit / likeliest.sum(1))


def largest(values: Floats, count: int) -> NDArray[np.intp]:
    """The indices of the largest few values, from the top; of equal ones, the earliest."""
    least = np.partition(values, -count)[-count] if len(values) > count else -np.inf
    places = np.append(np.flatnonzero(values > least), np.flatnonzero(values == least)[:count])
    return places[np.argsort(-values[places], kind="stable")[:count]]
