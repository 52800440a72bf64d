"""On what scale the predictions are, checked against every row."""

import math

import numpy as np
from numpy.typing import ArrayLike

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, HEAD_ROWS, Column
from coinbag.core.tables.choice import Choice, Scale, listed
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.floats import Mask
from coinbag.core.tables.readings.rows import ParsedRows

EVEN: dict[Scale, float] = {"probability": 0.5, "percent": 50, "logit": 0, "log": math.log(0.5)}

_WILDEST = 200.0
_LEAST_TOP_PERCENTAGE = 10  # logits rarely get this far, and never all on one side of 0
_NEARLY_100 = 25


def with_scale(draft: Draft, rows: ParsedRows) -> Choice:
    scale, column = draft.choice.scale, draft.predictions[0]
    if scale in (None, "probability", "percent") and column.has_percent_signs:
        scale = "probability"  # such cells have been read as shares already
    elif scale in (None, "probability") and _are_percentages(column, rows.values):
        scale = "percent"
    scale = scale or _named_scale(draft, rows.values)
    _check_values(draft, rows, scale)
    return draft.choice.replace(scale=scale)


def suggested_scale(column: Column, values: ArrayLike) -> Scale:
    """The scale at first sight, while it is still open which columns are predictions."""
    low, high = np.min(values, initial=0), np.max(values, initial=0)
    if column.says("logit") or low < 0 < high:
        return "logit"
    return "log" if low < 0 else "percent" if high > 1 else "probability"


def as_chances(values: Floats, scale: str | None) -> Floats:
    """Logits stay as they are."""
    return np.exp(values) if scale == "log" else values / 100 if scale == "percent" else values


def tamed(values: Floats) -> Floats:
    """Stray numbers cut down, so that no sum or power of them overflows."""
    return values.clip(-_WILDEST, _WILDEST)


def _are_percentages(column: Column, values: Floats) -> bool:
    """Whether numbers written without a percent sign count to 100."""
    top = values.max()
    if values.min() < 0 or column.says("logit", "odds"):
        return False
    if values.shape[1] > 1:
        return bool(abs(np.median(values[:HEAD_ROWS].clip(0, 200).sum(1)) - 100) < _NEARLY_100)
    if column.says("percent"):
        return bool(top > 1)
    expected = column.says("chance") or column.name.startswith("#")
    return bool(expected and top > _LEAST_TOP_PERCENTAGE and (values > 1).mean() > 0.5)


def _named_scale(draft: Draft, values: Floats) -> Scale:
    """A name settles the scale where the values agree. Without one, only a distribution does."""
    column, low, high = draft.predictions[0], values.min(), values.max()
    lone, plain = values.shape[1] == 1, column.says("probability")
    scales: tuple[Scale, ...] = ("probability",)
    if low < 0 and column.says("other base"):
        raise InputError(
            "Column “{column}” is named for a base other than e. Write natural logarithms.",
            column=column,
        )
    if low < 0 >= high and (column.says("log") if lone else not rows_off_one(np.exp(values)).any()):
        return "log"
    if all(column.says("logit") for column in draft.predictions):
        if low < 0 or high > 1 or (len(values) < ENOUGH_ROWS and not plain):
            return "logit"
        scales = ("probability", "logit")  # logistic regression goes by that name too
    elif not (lone and low >= 0 and high <= 1 and column.says("odds", "cost", "log")):
        return "probability"
    if plain or not (lone or rows_off_one(values).any()):
        return "probability"
    cause = InputError(
        "Column “{column}” lies between 0 and 1, but is not named as a probability.", column=column
    )
    raise draft.choice.ask(cause, scale=scales)


def _check_values(draft: Draft, rows: ParsedRows, scale: Scale) -> None:
    """Refuse the first value or row that the scale does not allow, and offer those that do."""
    values, whole = rows.values, 100 if scale == "percent" else 1
    least, most = {"logit": (-np.inf, np.inf), "log": (-np.inf, 0)}.get(scale, (0, whole))
    if values.min() < least or values.max() > most:
        raise _out_of_range(draft, rows, (values < least) | (values > most))
    if values.shape[1] == 1:
        return
    if scale == "logit":
        if not (finite := np.isfinite(values.max(1))).all():
            raise InputError("Line {line}: the logits are not finite.", line=rows.lines[~finite][0])
        return
    chances = as_chances(values, scale)
    if (off := rows_off_one(chances)).any():
        raise InputError(
            "Line {line}: the columns {columns} sum to {total}, not {whole}.",
            line=rows.lines[off.argmax()],
            columns=listed(draft.choice.predictions),
            total=f"{chances[off.argmax()].sum() * whole:.6g}",
            whole=whole,
        )


def _out_of_range(draft: Draft, rows: ParsedRows, bad: Mask) -> InputError:
    values, choice = rows.values, draft.choice
    row, place = np.unravel_index(bad.argmax(), bad.shape)
    column = draft.predictions[min(int(place), len(draft.predictions) - 1)]
    low, high, common = values.min(), values.max(), bad.mean() > (0.2 if values.min() < 0 else 0.5)
    scales: tuple[Scale, ...] = ()
    if choice.scale == "log":
        hint = InputError("A log-probability is never above 0.")
    elif column.says("odds") and low >= 0:
        hint = InputError("If these are odds, a probability is odds / (1 + odds).")
    elif choice.scale or not common or high == np.inf:
        hint = InputError("It must lie between 0 and 1.")
    elif low < 0:
        hint = InputError("The column looks like logits, or like logarithms.")
        scales = ("log", "logit") if high <= 0 else ("logit",)
    elif _LEAST_TOP_PERCENTAGE < high <= 100:
        hint, scales = InputError("If these are percentages, say so."), ("percent",)
    else:
        hint = InputError("These may be odds, or logits that are all above 0.")
        scales = ("logit",)
    value = f"{values[row, place]:.15g}"
    cause = InputError("{value} is no probability. {hint}", value=value, hint=hint)
    cause = column.at(rows.lines[row], cause)
    return choice.ask(cause, scale=scales) if scales else cause
