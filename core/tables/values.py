"""Checks the numbers that were read, and names the line of one that is wrong."""

import numpy as np
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.predictions.checks import as_weights, rows_off_one
from coinbag.core.tables import words
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.columns import columns_of
from coinbag.core.tables.sheet import Sheet

_NEARLY_100 = 25
_LEAST_TOP_PERCENTAGE = 10  # logits rarely get this far, and never all on one side of 0


def are_percentages(predicted: Floats, sheet: Sheet, choice: Choice) -> bool:
    """Whether numbers written without a percent sign count to 100."""
    name = choice.predictions[0]
    place = sheet.columns.index(name)
    if any("%" in words.folded(row[place]) for row in sheet.head):
        return False
    if predicted.shape[1] > 1:
        sums = predicted[: len(sheet.head)].clip(-1, 200).sum(1)
        return bool(predicted.min() >= 0 and abs(np.median(sums) - 100) < _NEARLY_100)
    top = predicted.max()
    if words.names_percentages(name):
        if top <= 1 and sheet.encoding:  # a workbook holds 0.8 where it shows 80%
            raise InputError(
                "Column “{column}” is named as percentages, but no value is above 1. "
                "Write % after each value, or take it out of the name.",
                column=quoted(name),
            )
        return bool(top > 1)
    expected = words.names_a_chance(name) or not sheet.has_header
    spans = top > _LEAST_TOP_PERCENTAGE and predicted.min() >= 0 and "logit" not in name.lower()
    return bool(expected and spans and (predicted > 1).mean() > 0.5)


def check_predictions(
    predicted: Floats, lines: NDArray[np.int32], choice: Choice, scale: int
) -> None:
    low, high = predicted.min(), predicted.max()
    if choice.logits and np.isfinite([low, high]).all():
        return
    if choice.logits or low < 0 or high > 1:
        bad = ~np.isfinite(predicted) if choice.logits else (predicted < 0) | (predicted > 1)
        row, column = np.unravel_index(bad.argmax(), bad.shape)
        place = {
            "line": lines[row],
            "column": quoted(choice.predictions[column]),
            "value": f"{predicted[row, column] * scale:.15g}",
        }
        if choice.logits:
            raise InputError("Line {line}, column “{column}”: {value} is not finite.", **place)
        lone = scale == predicted.shape[1] == 1
        if lone and bad.mean() > 0.5 and low >= 0 and _LEAST_TOP_PERCENTAGE < high <= 100:
            raise InputError(
                "Line {line}, column “{column}”: {value} is no probability. "
                "If these are percentages, put % in the column's name.",
                **place,
            )
        wild = bad.mean() > (0.2 if low < 0 else 0.5) and np.isfinite([low, high]).all()
        # The logarithms of all classes' probabilities are logits, but those of one alone are not.
        if scale == 1 and wild and not (lone and words.names_a_logarithm(choice.predictions[0])):
            cause = InputError(
                "Line {line}, column “{column}”: {value} is no probability. "
                "The column looks like logits.",
                **place,
            )
            raise ChoiceError("logits", cause)
        raise InputError(
            "Line {line}, column “{column}”: {value} is no probability: "
            "it must lie between 0 and 1.",
            **place,
        )
    if predicted.shape[1] > 1 and (off := rows_off_one(predicted)).any():
        raise InputError(
            "Line {line}: the columns {columns} sum to {total}, not {whole}.",
            line=lines[off.argmax()],
            columns=listed(choice.predictions),
            total=f"{predicted[off.argmax()].sum() * scale:.6g}",
            whole=scale,
        )


def refuse_a_confidence(predicted: Floats, sheet: Sheet, choice: Choice) -> None:
    """Many tools write their guess and how sure they are of it, whichever class that is."""
    settled = choice.logits or choice.positive is not None or predicted.shape[1] > 1
    if settled or predicted.min() < 0.5:
        return
    for column in columns_of(sheet):
        spare = column.name not in (choice.label, *choice.predictions)
        if spare and words.names_a_guess(column.name) and column.is_whole and column.classes[1:]:
            cause = InputError(
                "Column “{column}” is never below 0.5, so it may be the confidence in “{guess}”. "
                "If it is the probability of one label, say which.",
                column=quoted(choice.predictions[0]),
                guess=quoted(column.name),
            )
            raise ChoiceError("positive", cause)


def checked_weights(weights: Floats, lines: NDArray[np.int32], column: str) -> Floats:
    bad = ~((weights >= 0) & (weights < np.inf))
    if bad.any():
        place = {"line": lines[bad.argmax()], "column": quoted(column)}
        if np.isnan(value := weights[bad.argmax()]):
            raise InputError("Line {line}, column “{column}”: the weight is missing.", **place)
        raise InputError(
            "Line {line}, column “{column}”: {value} is no weight: it must be 0 or more.",
            value=f"{value:.15g}",
            **place,
        )
    return as_weights(weights, len(weights))
