"""The part of a scene that says which rows it shows, and how they were changed by hand."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from msgspec import Meta

from coinbag.core.errors import InputError
from coinbag.core.scenes.base import between
from coinbag.core.scenes.loaded import LoadedTable
from coinbag.core.scenes.run import RunScene
from coinbag.core.train.dataset import Edit, Penguins, Rows, edited, penguins

MOST_EDITS = 200
_MARGIN = 0.04  # of the feature's axis, beyond the rows
_OWN_ROWS = ("x", "y", "feature", "classes", "sampled_from")


class DatasetScene(RunScene, frozen=True, kw_only=True, dict=True):
    """A scene with rows to train on: the penguins or a table, and any edits to them.

    A lesson step's own `x` and `y` become a `table`, so that every frame shares one copy.
    """

    # Adelie and Gentoo by body `"mass"`, only their `"females"`, or Adelie and Chinstrap by
    # `"bill"` length
    penguins: Penguins = "mass"
    table: Rows | None = None  # rows from a file, in place of the penguins
    # the rows that were changed or added by hand
    edits: Annotated[tuple[Edit, ...], Meta(max_length=MOST_EDITS)] = ()
    row: Annotated[int, Meta(ge=1)] = 1  # the number of the selected row

    def check(self) -> None:
        if self.edits:
            edited(self.unedited, self.edits)

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        """The scene of a step, which may hold its own rows under keys that are no fields.

        x, y: a list of values and a list of labels, each 0 or 1; past 10,000 rows, they are sampled
        feature, classes, sampled_from: as in a table
        table_edits: `edits`, as they are saved beside a `table`
        """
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
    def selected_index(self) -> int:
        """The index of the selected row."""
        return min(self.row, self.rows.rows) - 1

    @property
    def other_edits(self) -> tuple[Edit, ...]:
        """The edits of all rows but the selected one, which stay the same while it is dragged."""
        return tuple(edit for edit in self.edits if edit.row != self.selected_index + 1)

    def on_axis(self, share: float) -> float:
        """A round value of the feature, about this share of the way along its axis."""
        low, high = self.axis
        value = round(between(low, high, share), -math.floor(math.log10((high - low) / 1000)))
        return min(max(value, low), high)

    def share_on_axis(self, value: float) -> float:
        """How far along its axis a value of the feature lies, from 0 to 1."""
        low, high = self.axis
        return min(max((value - low) / (high - low), 0.0), 1.0)

    def with_row(self, index: int, x: float | None = None, y: int | None = None) -> Self:
        """The scene with a row moved, relabelled or added."""
        rows, old = self.rows, self.unedited
        x = float(rows.x[index]) if x is None else x
        y = int(rows.y[index]) if y is None else y
        edits = {edit.row: edit for edit in self.edits}
        was = (old.x[index], old.y[index]) if index < old.rows else (None, None)
        edits[index + 1] = Edit(index + 1, None if x == was[0] else x, None if y == was[1] else y)
        if (x, y) == was:
            del edits[index + 1]
        if len(edits) > MOST_EDITS:
            raise InputError("Up to {most} rows can be changed by hand.", most=MOST_EDITS)
        return self.replace(edits=tuple(edits[row] for row in sorted(edits)), row=index + 1)

    def flipped(self, index: int) -> Self:
        """The scene with one row given the other label."""
        return self.with_row(index, y=1 - int(self.rows.y[index]))

    def with_new_row(self) -> Self:
        """The scene with one more row, a copy of the selected one."""
        rows = self.rows
        return self.with_row(
            rows.rows, float(rows.x[self.selected_index]), int(rows.y[self.selected_index])
        )

    def next_row(self, direction: int) -> Self:
        """The scene that selects the row with the next higher (1) or lower (-1) value."""
        order = self.rows.order
        return self.replace(
            row=order[(order.index(self.selected_index) + direction) % len(order)] + 1
        )
