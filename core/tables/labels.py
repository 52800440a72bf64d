"""A column of labels as floats: a number as itself, and a word as a code that no label is."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import words
from coinbag.core.tables.cells import is_rule, numbers_and_rest, uncalculated
from coinbag.core.tables.choice import Choice, ChoiceError, quoted

MOST_CLASSES = 2000
_FIRST_CODE = -(2.0**52)


class Coder:
    """Reads labels batch by batch. NA is a missing label, unless the choice names it as a class."""

    def __init__(self, choice: Choice) -> None:
        self.column = choice.label or ""
        self.words: dict[float, str] = {}
        self._codes: dict[str, float] = {}
        self._classes = words.ClassColumns(choice.classes or choice.predictions)
        self._positive = words.folded(choice.positive or "")
        self._ignored = {words.class_key(label) for label in choice.ignore}

    def read(self, cells: pl.Series) -> Floats:
        """The labels of a batch, NaN where one is missing."""
        numbers, rest = numbers_and_rest(cells)
        if rest.null_count() == len(rest):
            return numbers
        for text in rest.drop_nulls().unique(maintain_order=True):
            if text not in self._codes:
                self._codes[text] = self._code_of(text.strip())
        codes = rest.replace_strict(self._codes, default=None, return_dtype=pl.Float64)
        return np.where(np.isnan(numbers), codes.to_numpy(), numbers)

    def ignored(self, labels: Floats) -> NDArray[np.bool_]:
        codes = [code for code, word in self.words.items() if words.folded(word) in self._ignored]
        numbers = [n for n in map(words.number_in, self._ignored) if n is not None]
        return np.isin(labels, codes + numbers)

    def placeholders(self, labels: Floats) -> NDArray[np.bool_]:
        """Where a word such as None stands among numbers or yes and no, and so names no class."""
        idle = [code for code, word in self.words.items() if self._is_among(word, idle=True)]
        others = [word for code, word in self.words.items() if code not in idle]
        return np.isin(labels, idle if None not in map(words.truth_in, others) else [])

    def too_many(self) -> InputError:
        cause = InputError(
            "Column “{column}” has more than {most} different labels.",
            column=quoted(self.column),
            most=MOST_CLASSES,
        )
        return ChoiceError("label", cause)

    def _code_of(self, word: str) -> float:
        if (number := words.number_in(word)) is not None:
            return number
        if sorted(items := words.list_in(word)) == [0] * (len(items) - 1) + [1] or items == [0]:
            return items.index(1) if items[1:] else items[0]  # one-hot, or alone in its brackets
        if word == words.UNCALCULATED:
            raise uncalculated(self.column)
        if is_rule(word) or self._is_among(word, idle=False):
            return np.nan
        if len(self.words) >= MOST_CLASSES:
            raise self.too_many()
        code = _FIRST_CODE - len(self.words)
        self.words[code] = word
        return code

    def _is_among(self, word: str, *, idle: bool) -> bool:
        key = words.folded(word)
        named = bool(word) and (key == self._positive or self._classes.place_of(word) is not None)
        return key in (words.MISSING_NUMBER if idle else words.MISSING) and not named


class Labels:
    """The labels of all rows."""

    def __init__(self, codes: Floats, coder: Coder) -> None:
        self.codes, self._coder = codes, coder

    @cached_property
    def are_chances(self) -> bool:
        """0, 1, and soft labels between them."""
        return bool(self.codes.min() >= 0 and self.codes.max() <= 1)

    @cached_property
    def names(self) -> list[str]:
        """Each spelling once, in the order of the rows."""
        return [self._coder.words.get(code, f"{code + 0.0:.15g}") for code in self._distinct]

    @cached_property
    def classes(self) -> list[str]:
        """Each class once."""
        if self.are_chances:
            return [name for name, held in (("0", self.codes < 1), ("1", self.codes)) if held.any()]
        first = {words.class_key(name): name for name in reversed(self.names)}
        return [name for name in self.names if first[words.class_key(name)] == name]

    @cached_property
    def truths(self) -> list[float] | None:
        """What each of the `names` means, if they are all such as yes, no, -1 and 0.5."""
        truths = [truth for name in self.names if (truth := words.truth_in(name)) is not None]
        if len(truths) < len(self.names):
            return None
        if set(truths) <= {-1, 1}:
            return [max(truth, 0.0) for truth in truths]
        return truths if all(0 <= truth <= 1 for truth in truths) else None

    def first_row(self, name: str) -> int:
        return int((self.codes == self._distinct[self.names.index(name)]).argmax())

    def mapped(self, meanings: Sequence[float]) -> Floats:
        """A value for each row, from one for each of the `names`."""
        order = np.argsort(self._distinct)
        places = np.searchsorted(np.array(self._distinct)[order], self.codes)
        return np.array(meanings, np.float64)[order][places]

    def as_event(self, positive: str) -> tuple[tuple[str, str], Floats]:
        """The negative and the positive class, and how far each row is the positive one."""
        side = words.truth_in(positive)
        if side in (0, 1) and self.are_chances:
            return (("0", "1"), self.codes) if side else (("1", "0"), 1 - self.codes)
        if side in (0, 1) and self.truths:
            named = dict(zip(self.truths[::-1], self.names[::-1], strict=True))
            no, yes, truths = named.get(0, "0"), named.get(1, "1"), self.mapped(self.truths)
            return ((no, yes), truths) if side else ((yes, no), 1 - truths)
        hit = [words.class_key(name) == words.class_key(positive) for name in self.names]
        if not any(hit):
            hit = [words.ClassColumns([positive]).place_of(name) == 0 for name in self.names]
        pairs = list(zip(self.names, hit, strict=True))
        others = {words.class_key(name): name for name, is_hit in pairs if not is_hit}
        positive = next((name for name, is_hit in pairs if is_hit), positive)
        negative = next(iter(others.values())) if len(others) == 1 else f"≠ {positive}"
        return (negative, positive), self.mapped(hit)

    @cached_property
    def _distinct(self) -> list[float]:
        codes = pl.Series(self.codes).unique(maintain_order=True)
        if len(codes) > MOST_CLASSES:
            raise self._coder.too_many()
        return codes.to_list()
