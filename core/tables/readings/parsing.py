"""The one parser of numbers and of labels, for predictions, features and weights alike.

It works on a batch of rows at a time, at polars' speed where the cells are plainly written.
"""

import re
from collections.abc import Callable

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError, Message
from coinbag.core.measures import Floats
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import LINE, Column
from coinbag.core.tables.choice import Choice, ChoiceError, quoted
from coinbag.core.tables.readings.draft import Draft

Mask = NDArray[np.bool_]

MOST_CLASSES = 2000

_FIRST_CODE = -(2.0**52)
_RULED_LINE = re.compile(r"[-=_*\s]{3,}")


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


def numbers_in(batch: pl.DataFrame, column: Column, draft: Draft) -> list[Floats]:
    """A column's numbers; or, of cells such as [0.9, 0.1], those at each place in the list.

    A missing number is NaN. Any other text is refused, with its line.
    """
    cells, lines, width = batch[column.key], batch[LINE], column.width
    if not width:
        return [_numbers(_ungrouped(cells, lines, column, draft), lines, column)]
    items = cells.str.extract(vocabulary.LIST).str.extract_all(vocabulary.LIST_ITEM)
    odd = (items.list.len() != width).fill_null(True) & cells.is_not_null()
    for text, line in zip(cells.filter(odd), lines.filter(odd), strict=True):
        if not _is_missing_number(text):
            cause = Message(
                "“{value}” is not a list of {count} numbers.", value=quoted(text), count=width
            )
            raise column.at(line, cause)
    places = [items.list.get(place, null_on_oob=True) for place in range(width)]
    if draft.choice.decimal:
        places = [_ungrouped(each, lines, column, draft) for each in places]
    return [_numbers(each, lines, column) for each in places]


def groups_thousands(mark: str, column: Column, draft: Draft) -> bool | None:
    """Whether the mark in a number such as 3,750 or 3.750 groups thousands; None if nothing tells.

    The user's choice tells first, then the column's other numbers, then the other columns'.
    """
    sheet = draft.sheet
    if draft.choice.decimal:
        return mark != draft.choice.decimal
    if column in draft.predictions and not (draft.choice.features or column.has_thousands):
        return False  # no probability or logit runs to thousands
    if column.decimal_marks:
        return mark not in column.decimal_marks
    shown = {found for other in sheet.columns if other.is_numeric for found in other.decimal_marks}
    if mark == ".":
        return shown == {","} and sheet.separator != ","
    if len(shown) == 1:
        return shown == {"."}
    return False if sheet.separator == ";" else None


def _ungrouped(cells: pl.Series, lines: pl.Series, column: Column, draft: Draft) -> pl.Series:
    """The cells without the commas or the points that group their thousands."""
    if cells.dtype != pl.String:
        return cells
    for mark in ".,":
        groups = groups_thousands(mark, column, draft)
        if groups is False or not _holds(cells, mark):
            continue
        cells = cells.str.strip_chars()
        grouped = cells.str.contains(vocabulary.GROUPED[mark]).fill_null(False)
        if groups:
            cells = cells.str.replace_all(mark, "", literal=True).zip_with(grouped, cells)
        elif (unclear := grouped & cells.str.contains(vocabulary.EITHER_WAY)).any():
            text = cells.filter(unclear)[0]
            cause = Message(
                "“{value}” may be {whole} or {fraction}.",
                value=text,
                whole=text.replace(",", ""),
                fraction=text.replace(",", "."),
            )
            raise draft.choice.ask(column.at(lines.filter(unclear)[0], cause), decimal=".,")
        if draft.choice.decimal and (other := cells.str.contains(rf"[{mark}]\d")).any():
            cause = Message(
                "“{value}” does not have “{mark}” as its decimal mark.",
                value=quoted(cells.filter(other)[0]),
                mark=draft.choice.decimal,
            )
            raise column.at(lines.filter(other)[0], cause)
    return cells


def _holds(cells: pl.Series, mark: str) -> bool:
    return bool(cells.str.contains(mark, literal=True).any())


def _numbers(cells: pl.Series, lines: pl.Series, column: Column) -> Floats:
    def meaning(text: str) -> float:
        _check_calculated(text, column)
        if (number := vocabulary.number_in(text.strip())) is None and not _is_missing_number(text):
            cause = Message("“{value}” is not a number.", value=quoted(text))
            raise column.at(lines.filter(cells == text)[0], cause)
        return np.nan if number is None else number

    return floats_of(cells, meaning)


class LabelCoder:
    """Turns labels into floats: a number is itself, a missing label NaN, and a word gets a code.

    NA is a missing label, unless the choice names it as a class.
    """

    def __init__(self, choice: Choice) -> None:
        self.words: dict[float, str] = {}  # by their codes
        self._column = quoted(choice.label or "")
        self._codes: dict[str, float] = {}
        self._classes = vocabulary.ClassColumns(choice.classes or choice.predictions)
        self._positive = vocabulary.folded(choice.positive or "")
        self._ignored = {vocabulary.class_key(label) for label in choice.ignore}

    def __call__(self, text: str) -> float:
        if (word := text.strip()) not in self._codes:
            self._codes[word] = self._code_of(word)
        return self._codes[word]

    def ignored(self, labels: Floats) -> Mask:
        """Which of these labels the choice leaves out."""
        codes = [
            code for code, word in self.words.items() if vocabulary.folded(word) in self._ignored
        ]
        numbers = [n for n in map(vocabulary.number_in, self._ignored) if n is not None]
        return np.isin(labels, codes + numbers)

    def placeholders(self, labels: Floats) -> Mask:
        """Where a word such as None stands among numbers or yes and no, and so names no class."""
        missing = [
            code
            for code, word in self.words.items()
            if self._is_missing(word, vocabulary.MISSING_NUMBER)
        ]
        others = [word for code, word in self.words.items() if code not in missing]
        return np.isin(labels, missing if None not in map(vocabulary.truth_in, others) else [])

    def check_count(self, labels: int) -> None:
        if labels > MOST_CLASSES:
            cause = Message(
                "Column “{column}” has more than {most} different labels.",
                column=self._column,
                most=MOST_CLASSES,
            )
            raise ChoiceError("label", cause)

    def _code_of(self, word: str) -> float:
        if (number := vocabulary.number_in(word)) is not None:
            return number
        if sorted(items := vocabulary.list_in(word)) == [0] * (len(items) - 1) + [1] or items == [
            0
        ]:
            return float(items.index(1) if items[1:] else items[0])  # one-hot, or alone in brackets
        _check_calculated(word, self._column)
        if _RULED_LINE.fullmatch(word) or self._is_missing(word, vocabulary.MISSING):
            return np.nan
        self.check_count(len(self.words) + 1)
        code = _FIRST_CODE - len(self.words)
        self.words[code] = word
        return code

    def _is_missing(self, word: str, spellings: frozenset[str]) -> bool:
        key = vocabulary.folded(word)
        named = bool(word) and (key == self._positive or self._classes.place_of(word) is not None)
        return key in spellings and not named


def _check_calculated(text: str, column: object) -> None:
    if text == vocabulary.UNCALCULATED:
        raise InputError(
            "Column “{column}” holds formulas that were never calculated. "
            "Open the workbook in a spreadsheet, and save it again.",
            column=column,
        )


def _is_missing_number(text: str) -> bool:
    return vocabulary.folded(text) in vocabulary.MISSING_NUMBER or bool(_RULED_LINE.fullmatch(text))
