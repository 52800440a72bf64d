"""The labels of all of a table's rows, and the classes that they stand for."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import polars as pl

from coinbag.core.measures import Floats
from coinbag.core.tables import vocabulary
from coinbag.core.tables.readings.parsing import LabelCoder


class Labels:
    """A label for each row, as the codes that a `LabelCoder` gave."""

    def __init__(self, codes: Floats, coder: LabelCoder) -> None:
        self.codes, self._coder = codes, coder

    @cached_property
    def are_chances(self) -> bool:
        """Whether every label is 0, 1, or a soft label between them."""
        return bool(self.codes.min() >= 0 and self.codes.max() <= 1)

    @cached_property
    def are_soft(self) -> bool:
        """Whether any row is shared between classes."""
        return self.are_chances and bool((self.codes % 1).any())

    @cached_property
    def names(self) -> list[str]:
        """Each spelling once, in the order of the rows."""
        return [self._coder.words.get(code, f"{code + 0.0:.15g}") for code in self._distinct]

    @cached_property
    def classes(self) -> list[str]:
        """Each class once, in its first spelling."""
        if self.are_chances:
            return [name for name, held in (("0", self.codes < 1), ("1", self.codes)) if held.any()]
        first = {vocabulary.class_key(name): name for name in reversed(self.names)}
        return [name for name in self.names if first[vocabulary.class_key(name)] == name]

    @cached_property
    def truths(self) -> list[float] | None:
        """Each of the `names` as a number from 0 to 1, if all are such as yes, no, -1 and 0.5."""
        truths = [truth for name in self.names if (truth := vocabulary.truth_in(name)) is not None]
        if len(truths) < len(self.names):
            return None
        if set(truths) <= {-1, 1}:
            return [max(truth, 0.0) for truth in truths]
        return truths if all(0 <= truth <= 1 for truth in truths) else None

    @cached_property
    def first_rows(self) -> list[int]:
        """For each of the `names`, the index of the first row that has it."""
        rows = pl.Series(self.codes).arg_unique()
        self._coder.check_count(len(rows))
        return rows.to_list()

    def first_row(self, name: str) -> int:
        return self.first_rows[self.names.index(name) if name in self.names else 0]

    def place_among(self, columns: vocabulary.ClassColumns, name: str) -> int | None:
        """The index of a label's column. Where no label is 0, -1 may stand for it."""
        place = columns.place_of(name)
        if place is None and vocabulary.truth_in(name) == -1 and "0" not in self.classes:
            return columns.place_of("0")
        return place

    def mapped(self, meanings: Sequence[float]) -> Floats:
        """A value for each row, from one for each of the `names`."""
        order = np.argsort(self._distinct)
        places = np.searchsorted(np.array(self._distinct)[order], self.codes)
        return np.array(meanings, np.float64)[order][places]

    def among(self, places: Sequence[int], classes: int) -> tuple[Floats, Floats | None]:
        """A `Table`'s `labels` and `truth`, given the index of each name's class."""
        return self.mapped(places), None

    def as_event(self, positive: str) -> tuple[tuple[str, str], Floats]:
        """The negative and the positive class, and how far each row is the positive one."""
        side = vocabulary.truth_in(positive)
        if side in (0, 1) and self.are_chances:
            return (("0", "1"), self.codes) if side else (("1", "0"), 1 - self.codes)
        if side in (0, 1) and self.truths:
            named = dict(zip(self.truths[::-1], self.names[::-1], strict=True))
            no, yes, truths = named.get(0, "0"), named.get(1, "1"), self.mapped(self.truths)
            return ((no, yes), truths) if side else ((yes, no), 1 - truths)
        hit = [vocabulary.class_key(name) == vocabulary.class_key(positive) for name in self.names]
        if not any(hit):
            hit = [vocabulary.ClassColumns([positive]).place_of(name) == 0 for name in self.names]
        pairs = list(zip(self.names, hit, strict=True))
        others = {vocabulary.class_key(name): name for name, is_hit in pairs[::-1] if not is_hit}
        positive = next((name for name, is_hit in pairs if is_hit), positive)
        negative = next(iter(others.values())) if len(others) == 1 else f"≠ {positive}"
        return (negative, positive), self.mapped(hit)

    @cached_property
    def _distinct(self) -> list[float]:
        return list(self.codes[self.first_rows].tolist())


class SpreadLabels(Labels):
    """One-hot or soft labels: each row gives every class a share, and the shares sum to 1."""

    def __init__(self, shares: Floats, names: Sequence[str], coder: LabelCoder) -> None:
        held = shares.max(0) > 0  # a class that never occurs needs no prediction
        self._shares = shares if held.all() else shares[:, held]
        super().__init__(self._shares.argmax(1).astype(np.float64), coder)
        self.are_chances = False
        self.are_soft = bool(np.count_nonzero(shares) > len(shares))
        self.names = [name for name, occurs in zip(names, held, strict=True) if occurs]
        self.first_rows = self._shares.argmax(0).tolist()

    def mapped(self, meanings: Sequence[float]) -> Floats:
        return (self._shares @ np.array(meanings, np.float64)).clip(0, 1)

    def among(self, places: Sequence[int], classes: int) -> tuple[Floats, Floats | None]:
        if classes == 2:
            return self.mapped(places), None
        likeliest = np.array(places, np.float64)[self.codes.astype(np.intp)]
        if not self.are_soft:
            return likeliest, None
        truth = np.zeros((len(likeliest), classes))
        for place, shares in zip(places, self._shares.T, strict=True):
            truth[:, place] += shares
        return likeliest, truth
