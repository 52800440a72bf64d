"""What kind of number a prediction is: a probability, a percentage, a logit, a log or a loss."""

import math

import numpy as np
from numpy.typing import ArrayLike

from coinbag.core.errors import InputError, Message
from coinbag.core.measures import Floats
from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, HEAD_ROWS, Column
from coinbag.core.tables.choice import Choice, Scale, listed
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.gather import ParsedRows
from coinbag.core.tables.readings.parsing import Mask
from coinbag.core.tables.readings.rules import Rule, first_answer, rule

# A probability of 1/2 on each scale.
EVEN: dict[Scale, float] = {"probability": 0.5, "percent": 50, "logit": 0, "log": math.log(0.5)}

_RANGES: dict[Scale, tuple[float, float]] = {
    "probability": (0, 1),
    "percent": (0, 100),
    "logit": (-math.inf, math.inf),
    "log": (-math.inf, 0),
    "loss": (0, math.inf),
}
_WILDEST = 200.0
_LEAST_TOP_PERCENTAGE = 10  # logits rarely get this far, and never all on one side of 0
_NEARLY_100 = 25


def with_scale(draft: Draft, rows: ParsedRows) -> Choice:
    """The choice with its scale settled, and checked against every row; or a question."""
    clues = Clues(draft, rows.values)
    scale = first_answer(RULES, clues) or "probability"
    _check_values(clues, rows, scale)
    return draft.choice.replace(scale=scale)


def suggested_scale(column: Column, values: ArrayLike) -> Scale:
    """The scale at first sight, while it is still open which columns are predictions."""
    low, high = np.min(values, initial=0), np.max(values, initial=0)
    if column.says("logit") or low < 0 < high:
        return "logit"
    return "log" if low < 0 else "percent" if high > 1 else "probability"


def as_chances(values: Floats, scale: str | None) -> Floats:
    """Percentages and logarithms as probabilities. Logits stay as they are."""
    return np.exp(values) if scale == "log" else values / 100 if scale == "percent" else values


def tamed(values: Floats) -> Floats:
    """The values with stray ones cut down, so that no sum or power of them overflows."""
    return values.clip(-_WILDEST, _WILDEST)


class Clues:
    """The predictions of all rows, and the first of their columns, whose name counts."""

    def __init__(self, draft: Draft, values: Floats) -> None:
        self.draft, self.choice, self.values = draft, draft.choice, values
        self.column, self.is_single = draft.predictions[0], values.shape[1] == 1
        self.low, self.high = float(values.min()), float(values.max())
        self.in_range = self.low >= 0 and self.high <= 1
        self.all_say_logit = all(column.says("logit") for column in draft.predictions)


@rule("y,p / 1,80% / 0,30%", scale="percent")
def percent_signs(clues: Clues) -> Scale | None:
    """A cell such as 80% has been read as 0.8 already, and is not divided again."""
    column, scale = clues.column, clues.choice.scale
    if not column.has_percent_signs or scale not in (None, "probability", "percent"):
        return None
    if scale == "percent" and not all("%" in cell or "％" in cell for cell in column.cells):
        raise InputError("In “{column}”, write % after every value or after none.", column=column)
    return "probability"


@rule("y,z / 1,.8 / 0,.3", scale="logit")
def as_chosen(clues: Clues) -> Scale | None:
    """The user's choice counts."""
    return clues.choice.scale


@rule("y,probability / 1,80 / 0,30")
def counts_to_100(clues: Clues) -> Scale | None:
    """Classes that sum to 100 are percentages; so is a column named so, or far above 1."""
    column, values = clues.column, clues.values
    if clues.low < 0 or column.says("logit", "odds", "log"):
        return None
    if not clues.is_single:
        found = abs(np.median(tamed(values[:HEAD_ROWS]).sum(1)) - 100) < _NEARLY_100
    elif column.says("percent"):
        found = clues.high > 1
    else:
        expected = column.says("chance") or column.name.startswith("#")
        found = expected and clues.high > _LEAST_TOP_PERCENTAGE and (values > 1).mean() > 0.5
    return "percent" if found else None


@rule("y,p (%) / 1,.8 / 0,.3")
def named_as_percentages_but_below_1(clues: Clues) -> None:
    """Ask, unless the file is a workbook or typed, where 0.8 is how 80% is stored."""
    in_text = clues.draft.sheet.encoding and not clues.draft.predictions[1:]
    if in_text and clues.in_range and clues.column.says("percent"):
        cause = Message(
            "Column “{column}” is named as percentages, but no value is above 1.",
            column=clues.column,
        )
        raise clues.choice.ask(cause, scale=("percent", "probability"))


@rule("word,log10prob / the,-1 / coin,-3")
def another_base_is_refused(clues: Clues) -> None:
    """Logarithms and losses that are named for base 2 or 10 are not taken for natural ones."""
    if clues.column.says("other base") and (clues.low < 0 or clues.column.says("cost")):
        raise InputError(
            "Column “{column}” is named for a base other than e. Write natural logarithms.",
            column=clues.column,
        )


@rule("nll / 0.5 / 0.25", no_labels=True)
def named_as_a_loss(clues: Clues) -> Scale | None:
    """In a table with no labels, a column named loss or nll is a loss in nats."""
    return "loss" if clues.column.says("loss") and not clues.draft.label else None


@rule("y,log_prob / 1,-.2 / 0,-2.3")
def logarithms(clues: Clues) -> Scale | None:
    """Negative numbers are logs if a single column is named so, or their exponentials sum to 1."""
    if not clues.low < 0 >= clues.high:
        return None
    if clues.is_single:
        return "log" if clues.column.says("log") else None
    return None if rows_off_one(np.exp(clues.values)).any() else "log"


@rule("token,logit / The,12.5 / coin,9.25")
def a_tokens_own_logit_is_refused(clues: Clues) -> None:
    """A softmax needs the logits of the whole vocabulary, so one of them gives no probability."""
    if clues.draft.has_tokens and clues.is_single and clues.all_say_logit:
        raise InputError(
            "A token's logit in “{column}” gives no probability without the other tokens' logits. "
            "Save its log-probability.",
            column=clues.column,
        )


@rule("y,logit / 1,2.5 / 0,-1.2")
def named_as_logits(clues: Clues) -> Scale | None:
    """Columns named as logits are, if they leave 0 to 1, or have too few rows to tell."""
    short = len(clues.values) < ENOUGH_ROWS and not clues.column.says("probability")
    return "logit" if clues.all_say_logit and (short or not clues.in_range) else None


@rule("y,odds / 1,.8 / 0,.3")
def in_range_but_named_otherwise(clues: Clues) -> None:
    """Ask about numbers from 0 to 1 that are named as logits, odds, losses or logarithms."""
    column = clues.column
    if not clues.in_range or column.says("probability"):
        return
    scales: tuple[Scale, ...]
    if clues.all_say_logit and (clues.is_single or rows_off_one(clues.values).any()):
        scales = ("probability", "logit")  # logistic regression goes by that name too
    elif clues.is_single and column.says("odds", "cost", "log"):
        scales = (
            ("probability",) if column.says("odds", "chance") and not column.says("log") else ()
        )
    else:
        return
    cause = Message(
        "Column “{column}” lies between 0 and 1, but is not named as a probability.", column=column
    )
    raise clues.choice.ask(cause, scale=scales)


RULES: tuple[Rule[Clues, Scale], ...] = (
    percent_signs,
    as_chosen,
    counts_to_100,
    named_as_percentages_but_below_1,
    another_base_is_refused,
    named_as_a_loss,
    logarithms,
    a_tokens_own_logit_is_refused,
    named_as_logits,
    in_range_but_named_otherwise,
)  # and all else is a probability


def _check_values(clues: Clues, rows: ParsedRows, scale: Scale) -> None:
    """Refuse the first value or row that the scale does not allow."""
    values, (least, most) = rows.values, _RANGES[scale]
    if clues.low < least or clues.high > most:
        raise _out_of_range(clues, rows, (values < least) | (values > most), scale)
    if clues.is_single:
        return
    if scale == "logit":
        if not (finite := np.isfinite(values.max(1))).all():
            raise InputError("Line {line}: the logits are not finite.", line=rows.lines[~finite][0])
        return
    chances, whole = as_chances(values, scale), 100 if scale == "percent" else 1
    if (off := rows_off_one(chances)).any():
        raise InputError(
            "Line {line}: the columns {columns} sum to {total}, not {whole}.",
            line=rows.lines[off.argmax()],
            columns=listed(clues.choice.predictions),
            total=f"{chances[off.argmax()].sum() * whole:.6g}",
            whole=whole,
        )


def _out_of_range(clues: Clues, rows: ParsedRows, bad: Mask, scale: Scale) -> InputError:
    """The refusal of the first bad value, with the scales that names and values speak for."""
    row, place = np.unravel_index(bad.argmax(), bad.shape)
    column = clues.draft.predictions[min(int(place), len(clues.draft.predictions) - 1)]
    value = f"{rows.values[row, place]:.15g}"
    if scale == "loss":
        cause = Message("{value} is no loss: it must be 0 or more.", value=value)
        return column.at(rows.lines[row], cause)
    hint, scales = _other_scales(clues, column, float(bad.mean()))
    cause = Message("{value} is no probability. {hint}", value=value, hint=hint)
    error = column.at(rows.lines[row], cause)
    return clues.choice.ask(error, scale=scales) if scales else error


def _other_scales(clues: Clues, column: Column, bad: float) -> tuple[Message, tuple[Scale, ...]]:
    """A hint for predictions of which the share `bad` is out of range, and the scales to offer."""
    low, high, chosen = clues.low, clues.high, clues.choice.scale
    if chosen == "log" or (clues.is_single and column.says("log") and not chosen):
        negated = low >= 0 and not (chosen or clues.draft.label)
        return Message("A log-probability is never above 0."), ("loss",) if negated else ()
    if column.says("odds") and low >= 0:
        return Message("If these are odds, a probability is odds / (1 + odds)."), ()
    if chosen or bad <= (0.2 if low < 0 else 0.5) or high == np.inf or column.says("cost"):
        return Message("It must lie between 0 and 1."), ()
    if low < 0 < high:
        return Message("The column looks like logits."), ("logit",)
    if low < 0:
        return Message("The column looks like logits, or like logarithms."), ("log", "logit")
    if _LEAST_TOP_PERCENTAGE < high <= 100:
        return Message("If these are percentages, say so."), ("percent",)
    return Message("These may be odds, or logits that are all above 0."), ("logit",)
