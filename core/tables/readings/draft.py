"""A choice laid over a sheet."""

from collections import Counter
from collections.abc import Sequence

from coinbag.core.errors import InputError
from coinbag.core.tables.cells.sheet import FEW_ROWS, MOSTLY, Column, Sheet, find
from coinbag.core.tables.choice import Choice


class Draft:
    """A reading as far as it is settled: the columns that the choice names, and those left over."""

    def __init__(self, sheet: Sheet, choice: Choice) -> None:
        if not any(map(any, sheet.head)):
            raise InputError("The table has no rows below its header.")
        self.sheet, self.choice = sheet, choice
        own, theirs = sheet.columns[: sheet.own], sheet.columns[sheet.own or 0 :]
        question, given = "predictions", choice.predictions
        if choice.feature is not None:
            question, given = "feature", (choice.feature,)
        if len(given) == 1 and given[0] not in sheet.names:
            given = tuple(given[0].split(","))
        named = {column.name: column for column in own}
        self.predictions = tuple(named.get(name) or find(own, name, question) for name in given)
        self.label = None if choice.no_labels else self._named("label", theirs)
        self.guess = self._named("guess", own)
        self.weight = self._named("weight", sheet.columns)
        ids = self._named("id", own)
        taken = Counter(filter(None, (self.label, *self.predictions, self.guess, self.weight)))
        if twice := [column for column in taken if taken[column] > 1]:
            raise InputError("Column “{name}” is chosen twice.", name=twice[0])
        self.spare = [c for c in own if c not in taken and c != ids and c.name not in choice.rival]
        self.could_label = [c for c in theirs if c not in taken] if sheet.own else self.spare
        self.names = ids or _names_among(self.spare)  # each row's id, text or token
        self.used = list(filter(None, (*taken, self.names)))
        self.has_tokens = not self.label and bool(self.names and self.names.says("token"))

    def _named(self, field: str, among: Sequence[Column]) -> Column | None:
        name = getattr(self.choice, field)
        return None if name is None else find(among, name, field)


def _names_among(columns: Sequence[Column]) -> Column | None:
    texts = (c for c in columns if not c.numbers and not c.width and len(c.cells) > FEW_ROWS)
    found = (
        [column for column in columns if column.says("token") and not column.width]
        or [column for column in columns if column.says("name")]
        or [column for column in texts if len(column.classes) >= MOSTLY * len(column.cells)]
    )
    return found[0] if found else None
