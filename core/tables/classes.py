"""Reads a column of labels, and says what each means beside the chosen predictions."""

from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import words
from coinbag.core.tables.cells import is_rule, numbers_and_rest
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted

MOST_CLASSES = 2000


class Meaning(NamedTuple):
    """Classes and labels as a `Table` holds them, and the order that its columns take."""

    classes: tuple[str, ...]
    labels: Floats
    order: list[int]


class LabelReader:
    """Holds each label as a float: a number as itself, and a word as a code that no label is."""

    _FIRST_CODE = -(2.0**52)

    def __init__(self, choice: Choice) -> None:
        self._choice = choice
        self._columns = words.ClassColumns(choice.predictions)
        self._spellings: dict[str, float] = {}
        self._words: dict[float, str] = {}

    def read(self, cells: pl.Series) -> Floats:
        """The labels of a batch, NaN where one is missing."""
        numbers, rest = numbers_and_rest(cells)
        if rest.null_count() == len(rest):
            return numbers
        for text in rest.drop_nulls().unique(maintain_order=True):
            if text not in self._spellings:
                self._spellings[text] = self._code_of(text.strip())
        codes = rest.replace_strict(self._spellings, default=None, return_dtype=pl.Float64)
        return np.where(np.isnan(numbers), codes.to_numpy(), numbers)

    def placeholders(self, labels: Floats) -> NDArray[np.bool_]:
        """Where a word such as None stands among numbers or yes and no, and so names no class."""
        idle = [code for code, word in self._words.items() if self._is_idle(word)]
        others = [word for code, word in self._words.items() if code not in idle]
        if not idle or any(words.truth_in(word) is None for word in others):
            return np.zeros(len(labels), bool)
        return np.isin(labels, idle)

    def meaning(self, labels: Floats, lines: NDArray[np.int32]) -> Meaning:
        if len(self._choice.predictions) > 1:
            return self._by_columns(labels, lines)
        if self._choice.positive is None and labels.min() >= 0 and labels.max() <= 1:
            self._refuse_a_column_for_zero(["0", "1"])
            return Meaning(("0", "1"), labels, [0])
        return self._by_event(labels, lines)

    def _code_of(self, word: str) -> float:
        if (number := words.number_in(word)) is not None:
            return number
        if is_rule(word) or (words.folded(word) in words.MISSING and not self._is_class(word)):
            return np.nan
        if len(self._words) >= MOST_CLASSES:
            raise self._too_many()
        code = self._FIRST_CODE - len(self._words)
        self._words[code] = word
        return code

    def _is_class(self, word: str) -> bool:
        named = words.folded(self._choice.positive or "") == words.folded(word)
        return bool(word) and (named or self._columns.place_of(word) is not None)

    def _is_idle(self, word: str) -> bool:
        return words.folded(word) in words.MISSING_NUMBER and not self._is_class(word)

    def _distinct(self, labels: Floats) -> tuple[Floats, list[str]]:
        values = pl.Series(labels).unique(maintain_order=True).to_numpy()
        if len(values) > MOST_CLASSES:
            raise self._too_many()
        return values, [self._words.get(value, f"{value + 0.0:.15g}") for value in values.tolist()]

    def _too_many(self) -> InputError:
        cause = InputError(
            "Column “{column}” has more than {most} different labels.",
            column=quoted(self._choice.label or ""),
            most=MOST_CLASSES,
        )
        return ChoiceError("label", cause)

    def _by_columns(self, labels: Floats, lines: NDArray[np.int32]) -> Meaning:
        classes = list(self._columns.short_names)
        order = list(range(len(classes)))
        zero, one = (self._columns.place_of(label) for label in "01")
        if {zero, one} == set(order) and labels.min() >= 0 and labels.max() <= 1:
            classes, places = (["0", "1"], labels) if one == 1 else (["1", "0"], 1 - labels)
        else:
            values, names = self._distinct(labels)
            found = [
                self._column_of(name, labels, value, lines)
                for name, value in zip(names, values, strict=True)
            ]
            for name, place in reversed(list(zip(names, found, strict=True))):
                classes[place] = name
            places = _mapped(labels, values, found)
        if len(classes) == 2 and self._positive_column(one) == 0:
            return Meaning((classes[1], classes[0]), 1 - places, [1, 0])
        return Meaning(tuple(classes), places, order)

    def _positive_column(self, one: int | None) -> int | None:
        positive = self._choice.positive
        return one if positive is None else self._columns.place_of(positive)

    def _column_of(self, name: str, labels: Floats, value: float, lines: NDArray[np.int32]) -> int:
        place = self._columns.place_of(name)
        if place is None and words.truth_in(name) == -1:
            place = self._columns.place_of("0") if not (labels == 0).any() else None
        if place is None:
            cause = InputError(
                "Line {line}, column “{column}”: the label “{value}” matches none of the columns "
                "{columns}. Name each column after its class, or choose only one.",
                line=lines[(labels == value).argmax()],
                column=quoted(self._choice.label or ""),
                value=quoted(name),
                columns=listed(self._choice.predictions),
            )
            raise ChoiceError("predictions", cause)
        return place

    def _by_event(self, labels: Floats, lines: NDArray[np.int32]) -> Meaning:
        positive = self._choice.positive
        side = None if positive is None else words.truth_in(positive)
        if side in (0, 1) and labels.min() >= 0 and labels.max() <= 1:
            return (
                Meaning(("0", "1"), labels, [0]) if side else Meaning(("1", "0"), 1 - labels, [0])
            )
        values, names = self._distinct(labels)
        if positive is None:
            positive = next((name for name in names if self._names_the_column(name)), None)
        if positive is None:
            truths = self._truths(names)
            if truths is None:
                raise self._which_is_positive(labels, values, names, lines)
            self._refuse_a_column_for_zero(names)
            named = dict(zip(truths[::-1], names[::-1], strict=True))
            classes = (named.get(0.0, "0"), named.get(1.0, "1"))
            return Meaning(classes, _mapped(labels, values, truths), [0])
        event = words.ClassColumns([positive])
        hit = [words.class_key(name) == words.class_key(positive) for name in names]
        hit = hit if any(hit) else [event.place_of(name) is not None for name in names]
        others = {words.class_key(n): n for n, h in zip(names, hit, strict=True) if not h}
        if not any(hit) and len(others) > 1:
            cause = InputError(
                "No label is “{value}”. Column “{column}” holds {labels}.",
                value=quoted(positive),
                column=quoted(self._choice.label or ""),
                labels=listed(names),
            )
            raise ChoiceError("positive", cause)
        positive = names[hit.index(True)] if any(hit) else positive
        negative = next(iter(others.values())) if len(others) == 1 else f"≠ {positive}"
        return Meaning((negative, positive), _mapped(labels, values, hit), [0])

    def _names_the_column(self, label: str) -> bool:
        if words.number_in(label) is not None or len(label) == 1:
            return False  # p1 may be the first model, and p is no class
        return words.folded(label) in (
            words.folded(name := self._choice.predictions[0]),
            words.bare(name),
        )

    @staticmethod
    def _truths(names: list[str]) -> list[float] | None:
        truths = [truth for name in names if (truth := words.truth_in(name)) is not None]
        if len(truths) < len(names):
            return None
        if set(truths) <= {-1, 1}:
            return [max(truth, 0.0) for truth in truths]
        return truths if all(0 <= truth <= 1 for truth in truths) else None

    def _refuse_a_column_for_zero(self, names: list[str]) -> None:
        """A column such as prob_0 or prob_not_spam may well be the chance of the negative class."""
        column = self._choice.predictions[0]
        negated = words.negations_in(column) - words.negations_in(self._choice.label or "")
        if negated or words.truth_in(words.bare(column)) == 0:
            raise self._ask(names)

    def _which_is_positive(
        self, labels: Floats, values: Floats, names: list[str], lines: NDArray[np.int32]
    ) -> InputError:
        odd = [place for place, name in enumerate(names) if words.truth_in(name) not in (0, 0.5, 1)]
        if len(names) - len(odd) < 2:
            return self._ask(names)
        cause = InputError(
            "Line {line}, column “{column}”: “{value}” is neither yes nor no. "
            "Mend it, or say which of {labels} is positive.",
            line=lines[(labels == values[odd[0]]).argmax()],
            column=quoted(self._choice.label or ""),
            value=quoted(names[odd[0]]),
            labels=listed(names),
        )
        return ChoiceError("positive", cause)

    def _ask(self, names: list[str]) -> InputError:
        cause = InputError(
            "Of which label is “{column}” the probability: {labels}?",
            column=quoted(self._choice.predictions[0]),
            labels=listed(list({words.class_key(name): name for name in names}.values())),
        )
        return ChoiceError("positive", cause)


def _mapped(
    labels: Floats, values: Floats, meanings: list[int] | list[float] | list[bool]
) -> Floats:
    order = np.argsort(values)
    return np.array(meanings, np.float64)[order][np.searchsorted(values[order], labels)]
