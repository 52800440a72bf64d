"""A choice applied to a sheet: the columns that it names, and those that are left over."""

from collections import Counter
from collections.abc import Sequence

from coinbag.core.errors import InputError
from coinbag.core.tables.cells.sheet import (
    FEW_ROWS,
    MOSTLY,
    Column,
    Group,
    Sheet,
    SpreadLabel,
    find,
    names_of,
)
from coinbag.core.tables.choice import Choice


class Draft:
    """A reading as far as it is settled."""

    def __init__(self, sheet: Sheet, choice: Choice) -> None:
        if not any(map(any, sheet.head)):
            raise InputError("The table has no rows below its header.")
        self.sheet, self.choice = sheet, choice
        own, of_labels = sheet.columns[: sheet.own], sheet.columns[sheet.own or 0 :]
        # The columns of numbers to gather, which for a model to be trained are its features.
        self.predictions = self._all("features" if choice.features else "predictions", own)
        parts = self._all("label_columns", of_labels) or self._one("label", of_labels)
        self.label_parts = () if choice.no_labels else parts
        self.label = _as_label(self.label_parts)
        guess, weight = self._one("guess", own), self._one("weight", sheet.columns)
        self.guess, self.weight = next(iter(guess), None), next(iter(weight), None)
        taken = Counter((*self.label_parts, *self.predictions, *guess, *weight))
        if twice := [column for column in taken if taken[column] > 1]:
            raise InputError("Column “{name}” is chosen twice.", name=twice[0])
        ids = self._one("id", own)
        self.spare = [c for c in own if not (c in taken or c in ids or c.name in choice.rival)]
        self.could_label = [c for c in of_labels if c not in taken] if sheet.own else self.spare
        # The column with each row's id, text or token.
        self.names = find(own, sheet.id, "id") if sheet.id else _names_among(ids, self.spare)
        self.has_tokens = not self.label and bool(self.names and self.names.says("token"))
        # In a table with no labels, the columns that can mark a row as padding.
        markers = (self.names, *(c for c in self.spare if c.says("label", "token id")))
        self.markers = [] if self.label else list(filter(None, markers))
        self.used = list(filter(None, (*taken, self.names, *self.markers)))

    def with_label_named(self) -> Choice:
        """The choice, with its labels given by their columns' own names and not by numbers."""
        names = names_of(self.label_parts)
        label, spread = (None, names) if names[1:] else (next(iter(names), None), ())
        return self.choice.replace(label=label, label_columns=spread)

    def _one(self, field: str, among: Sequence[Column]) -> Group:
        name = getattr(self.choice, field)
        return () if name is None else (find(among, name, field),)

    def _all(self, field: str, among: Sequence[Column]) -> Group:
        given = getattr(self.choice, field)
        if len(given) == 1 and given[0] not in self.sheet.names:
            given = given[0].split(",")
        named = {column.name: column for column in among}
        return tuple(named.get(name) or find(among, name, field) for name in given)


def _as_label(parts: Group) -> Column | None:
    if parts[1:] and any(column.width for column in parts):
        raise InputError("Labels in several columns need one number in each cell.")
    if parts[1:] or (parts and parts[0].width > 1):
        return SpreadLabel(parts)
    return next(iter(parts), None)


def _names_among(ids: Group, columns: Sequence[Column]) -> Column | None:
    texts = (c for c in columns if not c.numbers and not c.width and len(c.cells) > FEW_ROWS)
    found = (
        ids
        or [column for column in columns if column.says("token") and not column.width]
        or [column for column in columns if column.says("name")]
        or [column for column in texts if len(column.classes) >= MOSTLY * len(column.cells)]
    )
    return found[0] if found else None
