"""Turns a batch of cells into floats, at polars' speed where they are plainly written."""

import re

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import words
from coinbag.core.tables.cells.sheet import Column
from coinbag.core.tables.choice import Choice, ChoiceError, quoted

Mask = NDArray[np.bool_]

MOST_CLASSES = 2000

_FIRST_CODE = -(2.0**52)
_GROUPED = r"^[1-9]\d{{0,2}}({mark}\d{{3}})+({other}\d*)?$"


class Coder:
    """Reads labels: a number as itself, and a word as a code that no label is.

    NA is a missing label, unless the choice names it as a class.
    """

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

    def ignored(self, labels: Floats) -> Mask:
        codes = [code for code, word in self.words.items() if words.folded(word) in self._ignored]
        numbers = [n for n in map(words.number_in, self._ignored) if n is not None]
        return np.isin(labels, codes + numbers)

    def placeholders(self, labels: Floats) -> Mask:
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
            return float(items.index(1) if items[1:] else items[0])  # one-hot, or alone in brackets
        if word == words.UNCALCULATED:
            raise _uncalculated(self.column)
        if _is_rule(word) or self._is_among(word, idle=False):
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


def numbers_and_rest(cells: pl.Series) -> tuple[Floats, pl.Series]:
    """The numbers, with NaN elsewhere; and the cells that hold something else, null elsewhere."""
    numbers = cells.cast(pl.Float64, strict=False)
    if numbers.null_count() == cells.null_count():
        return numbers.to_numpy(), pl.Series(dtype=pl.String)
    rest = cells.filter(numbers.is_null()).drop_nulls()
    if rest.head(100).str.contains(r"\d").any():
        tidy = cells.str.strip_chars().str.strip_prefix("*").str.replace(",", ".", literal=True)
        # As an exponent, a percent sign gives the very float that the fraction would.
        numbers = tidy.str.replace(r"\s*%$", "e-2").cast(pl.Float64, strict=False)
    return numbers.to_numpy(), cells.set(numbers.is_not_null(), None)


def numbers_of(cells: pl.Series, lines: pl.Series, column: Column, wanted: Mask) -> Floats:
    """A column of numbers, NaN where one is missing. Other text in a wanted row is refused."""
    numbers, rest = numbers_and_rest(cells)
    if rest.null_count() == len(rest):
        return numbers
    rest = rest.set(pl.Series(~wanted), None)
    found: dict[str, float | None] = {}
    for text in rest.drop_nulls().unique(maintain_order=True):
        found[text] = words.number_in(text)
        if text == words.UNCALCULATED:
            raise _uncalculated(column.name)
        if found[text] is None and not _is_nothing(text):
            cause = InputError("“{value}” is not a number.", value=quoted(text))
            raise column.at(lines.filter(rest == text)[0], cause)
    others = rest.replace_strict(found, default=None, return_dtype=pl.Float64).to_numpy()
    return np.where(np.isnan(numbers), others, numbers)


def lists_of(cells: pl.Series, lines: pl.Series, column: Column) -> list[pl.Series]:
    """A column of cells such as [0.9, 0.1], as one column for each place in the list."""
    width, items = column.width, cells.str.extract(words.LIST).str.extract_all(words.LIST_ITEM)
    odd = (items.list.len() != width).fill_null(True) & cells.is_not_null()
    for text, line in zip(cells.filter(odd), lines.filter(odd), strict=True):
        if not _is_nothing(text):
            cause = InputError(
                "“{value}” is not a list of {count} numbers.",
                value=quoted(text),
                count=width,
            )
            raise column.at(line, cause)
    return [items.list.get(place, null_on_oob=True) for place in range(width)]


def _uncalculated(column: str) -> InputError:
    return InputError(
        "Column “{column}” holds formulas that were never calculated. "
        "Open the workbook in a spreadsheet, and save it again.",
        column=quoted(column),
    )


def _is_nothing(text: str) -> bool:
    return words.folded(text) in words.MISSING_NUMBER or _is_rule(text)


def _is_rule(text: str) -> bool:
    return bool(re.fullmatch(r"[-=_*\s]{3,}", text))


def without_thousands(cells: pl.Series, *, decimal_comma: bool) -> pl.Series:
    """Weights such as 1,250 or 1 250. The predictions have shown which mark is the decimal one."""
    if cells.dtype != pl.String:
        return cells
    mark, other = (r"\.", ",") if decimal_comma else (",", r"\.")
    tight = cells.str.replace_all(r"[\s'’]", "")
    grouped = tight.str.contains(_GROUPED.format(mark=mark, other=other)).fill_null(False)
    return tight.str.replace_all(mark, "").zip_with(grouped, tight)
