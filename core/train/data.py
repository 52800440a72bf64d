"""The part of a scene that says which rows it shows, and how they were changed by hand."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from msgspec import Meta

from coinbag.core.errors import InputError
from coinbag.core.scenes.base import between
from coinbag.core.scenes.rows import LoadedTable
from coinbag.core.scenes.run import RunScene
from coinbag.core.train.rows import Edit, Penguins, Rows, edited, penguins

MOST_EDITS = 200
_MARGIN = 0.04  # of the feature's axis, beyond the rows
_OWN_ROWS = ("x", "y", "feature", "classes", "sampled_from")


class DataScene(RunScene, frozen=True, kw_only=True, dict=True):
    """A step's own `x` and `y` become a `table`, which every later frame shares."""

    penguins: Penguins = "mass"
    table: Rows | None = None  # in their place
    edits: Annotated[tuple[Edit, ...], Meta(max_length=MOST_EDITS)] = ()
    row: Annotated[int, Meta(ge=1)] = 1  # the chosen one

    def check(self) -> None:
        if self.edits:
            edited(self.unedited, self.edits)

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        rest = {key: value for key, value in keys.items() if key not in _OWN_ROWS}
        if own := {key: keys[key] for key in _OWN_ROWS if key in keys}:
            rest["table"] = Rows.from_builtins(own, loaded=False)
        if (edits := rest.pop("table_edits", None)) and "table" in rest:
            rest["edits"] = edits
        return super().from_keys(rest)

    def to_keys(self) -> dict[str, Any]:
        keys = super().to_keys()
        if self.table and not self.table.loaded:
            keys |= keys.pop("table").to_builtins()
        elif self.table and self.edits:  # a picture may leave the table out, and then these too
            keys["table_edits"] = keys.pop("edits")
        return keys

    @property
    def tables(self) -> tuple[LoadedTable, ...]:
        return (self.table,) if self.table and self.table.loaded else ()

    @property
    def unedited(self) -> Rows:
        return self.table or penguins(self.penguins)

    @cached_property
    def rows(self) -> Rows:
        return edited(self.unedited, self.edits) if self.edits else self.unedited

    @cached_property
    def axis(self) -> tuple[float, float]:
        """The range of the feature on show. It holds still while a row is dragged."""
        low, high = self.unedited.extent
        spare = _MARGIN * (high - low)
        return min(low - spare, self.rows.extent[0]), max(high + spare, self.rows.extent[1])

    @property
    def place(self) -> int:
        """The chosen row's, from 0."""
        return min(self.row, self.rows.rows) - 1

    def on_axis(self, share: float) -> float:
        """A round value about so far along the feature's axis."""
        low, high = self.axis
        value = round(between(low, high, share), -math.floor(math.log10((high - low) / 1000)))
        return min(max(value, low), high)

    def share_on_axis(self, value: float) -> float:
        low, high = self.axis
        return min(max((value - low) / (high - low), 0.0), 1.0)

    def with_row(self, place: int, x: float | None = None, y: int | None = None) -> Self:
        """The scene with a row moved, relabelled or added."""
        rows, old = self.rows, self.unedited
        x = float(rows.x[place]) if x is None else x
        y = int(rows.y[place]) if y is None else y
        edits = {edit.row: edit for edit in self.edits}
        was = (old.x[place], old.y[place]) if place < old.rows else (None, None)
        edits[place + 1] = Edit(place + 1, None if x == was[0] else x, None if y == was[1] else y)
        if (x, y) == was:
            del edits[place + 1]
        if len(edits) > MOST_EDITS:
            raise InputError("Up to {most} rows can be changed by hand.", most=MOST_EDITS)
        return self.replace(edits=tuple(edits[row] for row in sorted(edits)), row=place + 1)

    def flipped(self, place: int) -> Self:
        return self.with_row(place, y=1 - int(self.rows.y[place]))

    def with_new_row(self) -> Self:
        """The scene with one more row, like the chosen one."""
        rows = self.rows
        return self.with_row(rows.rows, float(rows.x[self.place]), int(rows.y[self.place]))

    def next_row(self, direction: int) -> Self:
        """The scene with the row chosen that has the next higher (1) or lower (-1) value."""
        order = self.rows.order
        return self.replace(row=order[(order.index(self.place) + direction) % len(order)] + 1)
