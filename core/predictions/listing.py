"""From a number to its cause: the rows behind a disc, a bin or a class, costliest first."""

from typing import Literal, NamedTuple, TypeAlias, cast, get_args

import numpy as np
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats, weighted_terms
from coinbag.core.predictions.compare import gaps_between, shares_of
from coinbag.core.predictions.score import largest, losses_of
from coinbag.core.predictions.spread import (
    DISCS,
    RELIABILITY_BINS,
    bin_of,
    curve_labels,
    disc_of,
    on_curves,
)
from coinbag.core.predictions.table import CostedRows, Table

MOST_LISTED = 1000
Kind: TypeAlias = Literal["class", "bin", "rival bin", "disc", "from disc", "token"]


class Group(NamedTuple):
    """Some rows, as a scene's `pick` names them. "from disc" adds the costlier ones of its curve.

    >>> Group.named("rival bin 3"), str(Group("class", 2))
    (Group(kind='rival bin', number=3), 'class 2')
    """

    kind: Kind
    number: int  # from 1

    @classmethod
    def named(cls, name: str) -> "Group":
        kind, _, number = name.lower().strip().rpartition(" ")
        if kind not in get_args(Kind) or not number.isdecimal():
            raise InputError("“{name}” picks no rows. Write it as “class 2” or “bin 3”.", name=name)
        return cls(cast(Kind, kind), int(number))

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"

    def is_in(self, table: Table) -> bool:
        if "disc" in self.kind:
            return 1 <= self.number <= DISCS * len(curve_labels(table))
        if self.kind == "token":
            return table.form == "tokens" and 1 <= self.number <= table.rows
        most = len(table.classes) if self.kind == "class" else RELIABILITY_BINS
        return table.labelled and 1 <= self.number <= most


class Listing(NamedTuple):
    places: tuple[int, ...]  # of the first rows, in order
    rows: int  # in all
    share: float | None = None  # of the loss, unless that is 0 or infinite


def listing_of(
    table: Table, temperature: float, clip: float | None, group: Group | None
) -> Listing:
    """A group's rows, or all, by what they add to the loss. Every row is looked at."""
    losses, members = [], []
    for rows in table.chunks(temperature, clip):
        losses.append(rows.losses)
        members.append((rows.weights > 0) & (_members(table, rows, group) if group else True))
    parts = weighted_terms(shares_of(table), np.concatenate(losses))
    places, total = np.flatnonzero(np.concatenate(members)), parts.sum()
    share = min(float(parts[places].sum() / total), 1.0) if 0 < total < np.inf else None
    return _listed(places, parts)._replace(share=share)


def differing(table: Table, rival: Table, temperature: float, clip: float | None) -> Listing:
    """The rows in which two models differ, by what they weigh in the difference."""
    gaps = gaps_between(*(losses_of(model, temperature, clip) for model in (table, rival)))
    parts = weighted_terms(shares_of(table), np.abs(gaps))
    return _listed(np.flatnonzero(parts), parts)


def _listed(places: NDArray[np.intp], parts: Floats) -> Listing:
    return Listing(tuple(places[largest(parts[places], MOST_LISTED)].tolist()), len(places))


def _members(table: Table, rows: CostedRows, group: Group) -> NDArray[np.bool_]:
    place = group.number - 1
    if group.kind == "class":
        return np.abs(rows.labels - place) < 1  # a soft label belongs to both classes
    if "bin" in group.kind:
        return np.asarray(bin_of(rows.sureness, RELIABILITY_BINS) == place)
    truth, cost = on_curves(table, rows)[place // DISCS]
    beyond = disc_of(cost) - place % DISCS
    return np.asarray((truth > 0) & (beyond == 0 if group.kind == "disc" else beyond >= 0))
