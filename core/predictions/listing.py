"""Lists the rows behind a disc, a reliability bin or a class, from the highest loss down."""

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
Kind: TypeAlias = Literal["class", "bin", "rival bin", "disc", "from disc", "token", "row"]


class Group(NamedTuple):
    """Some of a table's rows, as a scene's `pick` names them.

    "from disc" is a disc together with those of higher loss on the same curve.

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
        """Whether the table can have such a group. It may still be empty."""
        if self.kind == "row":
            return table.form != "tokens" and 1 <= self.number <= table.rows
        if "disc" in self.kind:
            return 1 <= self.number <= DISCS * len(curve_labels(table))
        if self.kind == "token":
            return table.form == "tokens" and 1 <= self.number <= table.rows
        most = len(table.classes) if self.kind == "class" else RELIABILITY_BINS
        return table.labelled and 1 <= self.number <= most


class Listing(NamedTuple):
    """The top of a list of rows."""

    indexes: tuple[int, ...]  # of the first `MOST_LISTED` rows, in the list's order
    rows: int  # how many the whole list has
    share: float | None = None  # their part of the total loss, unless that is 0 or infinite


def listing_of(
    table: Table, temperature: float, clip: float | None, group: Group | None
) -> Listing:
    """A group's rows, or with None all rows, ordered by what they add to the loss."""
    losses, members = [], []
    for rows in table.chunks(temperature, clip):
        losses.append(rows.losses)
        members.append((rows.weights > 0) & (_members(table, rows, group) if group else True))
    parts = weighted_terms(shares_of(table), np.concatenate(losses))
    indexes, total = np.flatnonzero(np.concatenate(members)), parts.sum()
    share = min(float(parts[indexes].sum() / total), 1.0) if 0 < total < np.inf else None
    return _listed(indexes, parts)._replace(share=share)


def differing(table: Table, rival: Table, temperature: float, clip: float | None) -> Listing:
    """The rows in which two models differ, ordered by their part in the difference."""
    gaps = gaps_between(*(losses_of(model, temperature, clip) for model in (table, rival)))
    parts = weighted_terms(shares_of(table), np.abs(gaps))
    return _listed(np.flatnonzero(parts), parts)


def _listed(indexes: NDArray[np.intp], parts: Floats) -> Listing:
    return Listing(tuple(indexes[largest(parts[indexes], MOST_LISTED)].tolist()), len(indexes))


def _members(table: Table, rows: CostedRows, group: Group) -> NDArray[np.bool_]:
    index = group.number - 1
    if group.kind == "class":
        return np.abs(rows.labels - index) < 1  # a soft label belongs to both classes
    if "bin" in group.kind:
        return np.asarray(bin_of(rows.sureness, RELIABILITY_BINS) == index)
    truth, cost = on_curves(table, rows)[index // DISCS]
    beyond = disc_of(cost) - index % DISCS
    return np.asarray((truth > 0) & (beyond == 0 if group.kind == "disc" else beyond >= 0))
