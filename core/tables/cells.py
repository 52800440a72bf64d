"""Turns a batch of cells into numbers, at polars' speed where they are plainly written."""

import re

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import words
from coinbag.core.tables.choice import quoted

_GROUPED = r"^[1-9]\d{{0,2}}({mark}\d{{3}})+({other}\d*)?$"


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


def numbers_of(
    cells: pl.Series, lines: pl.Series, column: str, wanted: NDArray[np.bool_]
) -> Floats:
    """A column of numbers, NaN where one is missing. Other text in a wanted row is refused."""
    numbers, rest = numbers_and_rest(cells)
    if rest.null_count() == len(rest):
        return numbers
    rest = rest.set(pl.Series(~wanted), None)
    found: dict[str, float | None] = {}
    for text in rest.drop_nulls().unique(maintain_order=True):
        found[text] = words.number_in(text)
        if text == words.UNCALCULATED:
            raise uncalculated(column)
        if found[text] is None and not is_nothing(text):
            raise InputError(
                "Line {line}, column “{column}”: “{value}” is not a number.",
                line=lines.filter(rest == text)[0],
                column=quoted(column),
                value=quoted(text),
            )
    others = rest.replace_strict(found, default=None, return_dtype=pl.Float64).to_numpy()
    return np.where(np.isnan(numbers), others, numbers)


def lists_of(cells: pl.Series, lines: pl.Series, column: str, width: int) -> list[pl.Series]:
    """A column of cells such as [0.9, 0.1], as one column for each place in the list."""
    items = cells.str.extract(words.LIST).str.extract_all(words.LIST_ITEM)
    odd = (items.list.len() != width).fill_null(True) & cells.is_not_null()
    for text, line in zip(cells.filter(odd), lines.filter(odd), strict=True):
        if not is_nothing(text):
            raise InputError(
                "Line {line}, column “{column}”: “{value}” is not a list of {count} numbers.",
                line=line,
                column=quoted(column),
                value=quoted(text),
                count=width,
            )
    return [items.list.get(place, null_on_oob=True) for place in range(width)]


def uncalculated(column: str) -> InputError:
    return InputError(
        "Column “{column}” holds formulas that were never calculated. "
        "Open the workbook in a spreadsheet, and save it again.",
        column=quoted(column),
    )


def is_nothing(text: str) -> bool:
    return words.folded(text) in words.MISSING_NUMBER or is_rule(text)


def is_rule(text: str) -> bool:
    return bool(re.fullmatch(r"[-=_*\s]{3,}", text))


def without_thousands(cells: pl.Series, *, decimal_comma: bool) -> pl.Series:
    """Weights such as 1,250 or 1 250. The predictions have shown which mark is the decimal one."""
    if cells.dtype != pl.String:
        return cells
    mark, other = (r"\.", ",") if decimal_comma else (",", r"\.")
    tight = cells.str.replace_all(r"[\s'’]", "")
    grouped = tight.str.contains(_GROUPED.format(mark=mark, other=other)).fill_null(False)
    return tight.str.replace_all(mark, "").zip_with(grouped, tight)
