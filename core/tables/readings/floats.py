"""Turns a batch of cells into floats, at polars' speed where they are plainly written."""

import re
from collections.abc import Callable

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import words
from coinbag.core.tables.cells.sheet import LINE, Column, Group
from coinbag.core.tables.choice import Choice, ChoiceError, quoted

Mask = NDArray[np.bool_]

MOST_CLASSES = 2000

_FIRST_CODE = -(2.0**52)
_RULE = re.compile(r"[-=_*\s]{3,}")


def floats_of(cells: pl.Series, meaning: Callable[[str], float]) -> Floats:
    """The numbers in the cells, NaN in the empty ones, and the `meaning` of any other text."""
    numbers = cells.cast(pl.Float64, strict=False)
    if numbers.null_count() == cells.null_count():
        return numbers.to_numpy()
    if cells.filter(numbers.is_null()).drop_nulls().head(100).str.contains(r"\d").any():
        tidy = cells.str.strip_chars().str.strip_prefix("*").str.replace(",", ".", literal=True)
        # As an exponent, a percent sign gives the very float that the fraction would.
        numbers = tidy.str.replace(r"\s*%$", "e-2").cast(pl.Float64, strict=False)
    rest = cells.set(numbers.is_not_null(), None)
    if found := {text: meaning(text) for text in rest.drop_nulls().unique(maintain_order=True)}:
        others = rest.replace_strict(found, default=None, return_dtype=pl.Float64)
        numbers = numbers.zip_with(numbers.is_not_null(), others)
    return numbers.to_numpy()


def predictions_in(batch: pl.DataFrame, column: Column) -> list[Floats]:
    """A column's numbers; or of cells such as [0.9, 0.1], those at each place in the list."""
    cells, lines, width = batch[column.key], batch[LINE], column.width
    if not width:
        return [_numbers(cells, lines, column)]
    items = cells.str.extract(words.LIST).str.extract_all(words.LIST_ITEM)
    odd = (items.list.len() != width).fill_null(True) & cells.is_not_null()
    for text, line in zip(cells.filter(odd), lines.filter(odd), strict=True):
        if not _is_nothing(text):
            cause = InputError(
                "“{value}” is not a list of {count} numbers.", value=quoted(text), count=width
            )
            raise column.at(line, cause)
    return [_numbers(items.list.get(n, null_on_oob=True), lines, column) for n in range(width)]


def weights_in(batch: pl.DataFrame, column: Column, predictions: Group) -> Floats:
    """Weights such as 1,250 or 1 250. The predictions show which mark is the decimal one."""
    cells = batch[column.key]
    if cells.dtype == pl.String:
        commas = any("," in cell for c in predictions if not c.width for cell in c.cells)
        mark, other = (r"\.", ",") if commas else (",", r"\.")
        tight = cells.str.replace_all(r"[\s'’]", "")
        grouped = tight.str.contains(rf"^[1-9]\d{{0,2}}({mark}\d{{3}})+({other}\d*)?$")
        cells = tight.str.replace_all(mark, "").zip_with(grouped.fill_null(False), tight)
    return _numbers(cells, batch[LINE], column)


def _numbers(cells: pl.Series, lines: pl.Series, column: Column) -> Floats:
    """NaN where a number is missing. Other text is refused."""

    def meaning(text: str) -> float:
        _check_calculated(text, column)
        if (number := words.number_in(text)) is None and not _is_nothing(text):
            cause = InputError("“{value}” is not a number.", value=quoted(text))
            raise column.at(lines.filter(cells == text)[0], cause)
        return np.nan if number is None else number

    return floats_of(cells, meaning)


class Coder:
    """Reads labels: a number as itself, a missing one as NaN, a word as a code that no label is.

    NA is a missing label, unless the choice names it as a class.
    """

    def __init__(self, choice: Choice) -> None:
        self.words: dict[float, str] = {}
        self._column = quoted(choice.label or "")
        self._codes: dict[str, float] = {}
        self._classes = words.ClassColumns(choice.classes or choice.predictions)
        self._positive = words.folded(choice.positive or "")
        self._ignored = {words.class_key(label) for label in choice.ignore}

    def __call__(self, text: str) -> float:
        if text not in self._codes:
            self._codes[text] = self._code_of(text.strip())
        return self._codes[text]

    def ignored(self, labels: Floats) -> Mask:
        codes = [code for code, word in self.words.items() if words.folded(word) in self._ignored]
        numbers = [n for n in map(words.number_in, self._ignored) if n is not None]
        return np.isin(labels, codes + numbers)

    def placeholders(self, labels: Floats) -> Mask:
        """Where a word such as None stands among numbers or yes and no, and so names no class."""
        idle = [
            code
            for code, word in self.words.items()
            if self._is_missing(word, words.MISSING_NUMBER)
        ]
        others = [word for code, word in self.words.items() if code not in idle]
        return np.isin(labels, idle if None not in map(words.truth_in, others) else [])

    def check_count(self, labels: int) -> None:
        if labels > MOST_CLASSES:
            cause = InputError(
                "Column “{column}” has more than {most} different labels.",
                column=self._column,
                most=MOST_CLASSES,
            )
            raise ChoiceError("label", cause)

    def _code_of(self, word: str) -> float:
        if (number := words.number_in(word)) is not None:
            return number
        if sorted(items := words.list_in(word)) == [0] * (len(items) - 1) + [1] or items == [0]:
            return float(items.index(1) if items[1:] else items[0])  # one-hot, or alone in brackets
        _check_calculated(word, self._column)
        if _RULE.fullmatch(word) or self._is_missing(word, words.MISSING):
            return np.nan
        self.check_count(len(self.words) + 1)
        code = _FIRST_CODE - len(self.words)
        self.words[code] = word
        return code

    def _is_missing(self, word: str, spellings: frozenset[str]) -> bool:
        key = words.folded(word)
        named = bool(word) and (key == self._positive or self._classes.place_of(word) is not None)
        return key in spellings and not named


def _check_calculated(text: str, column: object) -> None:
    if text == words.UNCALCULATED:
        raise InputError(
            "Column “{column}” holds formulas that were never calculated. "
            "Open the workbook in a spreadsheet, and save it again.",
            column=column,
        )


def _is_nothing(text: str) -> bool:
    return words.folded(text) in words.MISSING_NUMBER or bool(_RULE.fullmatch(text))
