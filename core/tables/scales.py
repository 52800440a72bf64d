"""On what scale the predictions are, checked against every row."""

import numpy as np
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.tables import guesses
from coinbag.core.tables.choice import Choice, ChoiceError, Scale, listed, quoted
from coinbag.core.tables.columns import Chosen
from coinbag.core.tables.rows import Rows
from coinbag.core.tables.sheet import HEAD_ROWS

_LEAST_TOP_PERCENTAGE = 10  # logits rarely get this far, and never all on one side of 0
_NEARLY_100 = 25


def with_scale(rows: Rows, chosen: Chosen, choice: Choice) -> Choice:
    scale = choice.scale
    if scale in (None, "probability", "percent") and chosen.predictions[0].has_percent_signs:
        scale = "probability"  # such cells have been read as shares already
    elif scale in (None, "probability") and _are_percentages(rows.values, chosen):
        scale = "percent"
    scale = scale or _named_scale(rows.values, chosen, choice)
    _check_values(rows, chosen, choice, scale)
    return choice.replace(scale=scale)


def _are_percentages(values: Floats, chosen: Chosen) -> bool:
    """Whether numbers written without a percent sign count to 100."""
    column, top = chosen.predictions[0], values.max()
    if values.min() < 0 or column.says("logit", "odds"):
        return False
    if values.shape[1] > 1:
        return bool(abs(np.median(values[:HEAD_ROWS].clip(0, 200).sum(1)) - 100) < _NEARLY_100)
    if column.says("percent"):
        return bool(top > 1)
    expected = column.says("chance") or column.name.startswith("#")
    return bool(expected and top > _LEAST_TOP_PERCENTAGE and (values > 1).mean() > 0.5)


def _named_scale(values: Floats, chosen: Chosen, choice: Choice) -> Scale:
    """A name settles the scale where the values agree. Without one, only a distribution does."""
    column, low, high = chosen.predictions[0], values.min(), values.max()
    lone, plain = values.shape[1] == 1, column.says("probability")
    scales: tuple[Scale, ...] = ("probability",)
    if low < 0 and column.says("other base"):
        raise InputError(
            "Column “{column}” is named for a base other than e. Write natural logarithms.",
            column=quoted(column.name),
        )
    if low < 0 >= high and (column.says("log") if lone else not rows_off_one(np.exp(values)).any()):
        return "log"
    if all(column.says("logit") for column in chosen.predictions):
        if low < 0 or high > 1 or (len(values) < guesses.ENOUGH_ROWS and not plain):
            return "logit"
        scales = ("probability", "logit")  # logistic regression goes by that name too
    elif not (lone and low >= 0 and high <= 1 and column.says("odds", "cost", "log")):
        return "probability"
    if plain or not (lone or rows_off_one(values).any()):
        return "probability"
    cause = InputError(
        "Column “{column}” lies between 0 and 1, but is not named as a probability.",
        column=quoted(column.name),
    )
    raise ChoiceError("scale", cause, (choice.replace(scale=scale) for scale in scales))


def _check_values(rows: Rows, chosen: Chosen, choice: Choice, scale: Scale) -> None:
    """Refuse the first value or row that the scale does not allow, and offer those that do."""
    values, whole = rows.values, 100 if scale == "percent" else 1
    least, most = {"logit": (-np.inf, np.inf), "log": (-np.inf, 0)}.get(scale, (0, whole))
    if values.min() < least or values.max() > most:
        raise _out_of_range(rows, chosen, choice, (values < least) | (values > most))
    if values.shape[1] == 1:
        return
    if scale == "logit":
        if not (finite := np.isfinite(values.max(1))).all():
            raise InputError("Line {line}: the logits are not finite.", line=rows.lines[~finite][0])
        return
    chances = np.exp(values) if scale == "log" else values / whole if whole > 1 else values
    if (off := rows_off_one(chances)).any():
        raise InputError(
            "Line {line}: the columns {columns} sum to {total}, not {whole}.",
            line=rows.lines[off.argmax()],
            columns=listed(choice.predictions),
            total=f"{chances[off.argmax()].sum() * whole:.6g}",
            whole=whole,
        )


def _out_of_range(rows: Rows, chosen: Chosen, choice: Choice, bad: NDArray[np.bool_]) -> InputError:
    values = rows.values
    row, place = np.unravel_index(bad.argmax(), bad.shape)
    column = chosen.predictions[min(int(place), len(chosen.predictions) - 1)]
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
    cause = InputError(
        "Line {line}, column “{column}”: {value} is no probability. {hint}",
        line=rows.lines[row],
        column=quoted(column.name),
        value=f"{values[row, place]:.15g}",
        hint=hint,
    )
    answers = [choice.replace(scale=scale) for scale in scales]
    return ChoiceError("scale", cause, answers) if answers else cause
