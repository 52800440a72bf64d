"""Signs that a table was misread, or is not what it seems, though it could be scored."""

from collections.abc import Iterator

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.predictions.score import losses_of, tally_of
from coinbag.core.predictions.table import Table
from coinbag.core.tables.cells.sheet import Sheet
from coinbag.core.tables.choice import Choice, ChoiceError
from coinbag.core.tables.readings.guesses import TOO_LUCKY

_JUDGED_CELLS = 10_000
_CLIP = 1e-4  # a few certain mistakes are no sign of a misreading
_MANY_ROWS = 100
_MOST_DECIMALS = 6
_SINGLE_PRECISION = 1e-4  # what a softmax in float32 may miss 1 by


def check_header(sheet: Sheet, choice: Choice) -> None:
    if choice.label is None and (doubt := _header_doubt(sheet)):
        cause = InputError("{doubt} If it is a row, choose the column of labels.", doubt=doubt)
        raise ChoiceError("label", cause)


def doubts_about(table: Table, sheet: Sheet) -> Iterator[InputError]:
    if doubt := _header_doubt(sheet):
        yield doubt
    if table.labelled:
        yield from _misreading(table)
    if table.predicted.ndim == 2 and not table.logits and table.origin.scale == "probability":
        yield from _rounding(table)


def _header_doubt(sheet: Sheet) -> InputError | None:
    """pandas writes 0,1 over two nameless columns. As a row, it is certain and wrong."""
    if sheet.has_header or sheet.head[:1] != [["0", "1"]]:
        return None
    if all(column.is_whole for column in sheet.columns):
        return None
    return InputError("The table starts with 0, 1. If that is the header, give the columns names.")


def _misreading(table: Table) -> Iterator[InputError]:
    places = np.arange(0, table.rows, table.predicted.size // _JUDGED_CELLS + 1)
    weights = np.ones(len(places)) if table.weights is None else table.weights[places]
    if not weights.any():
        return
    some = table.taking(places, weights)
    if not some.logits and np.isin(some.predicted, (0, 1)).all():
        yield InputError("Every prediction is 0 or 1, as a guess is. Log loss needs probabilities.")
        return
    score = tally_of(some, 1.0, _CLIP).score
    mirror = Table(some.classes, 1 - some.labels, some.predicted, some.lines, weights, some.logits)
    far = 1.25 if table.rows >= _MANY_ROWS else 1.5  # times worse
    if table.binary and score.loss > far * tally_of(mirror, 1.0, _CLIP).score.loss:
        yield InputError(
            "The columns may be misread: the predictions would be far better "
            "as those of the other label."
        )
    elif score.loss > far * (score.base_rate_loss or np.log(len(table.classes))):
        yield InputError(
            "The columns may be misread: the predictions are far worse than the base rate."
        )
    elif score.accuracy == 1 and np.unique(losses_of(some, 1.0, None)).sum() > TOO_LUCKY:
        yield InputError("The labels may be the model's own guesses: it is right in every row.")


def _rounding(table: Table) -> Iterator[InputError]:
    """Rows may miss 1 by what two decimals lose, but those with more decimals shouldn't."""
    sums = np.einsum("ij->i", table.predicted)
    worst = int(np.abs(sums - 1).argmax())
    row = table.predicted[worst]
    exact = (n for n in range(_MOST_DECIMALS) if np.allclose(row.round(n), row, 0, 1e-12))
    decimals = next(exact, _MOST_DECIMALS)
    if abs(sums[worst] - 1) > len(row) * 0.5 * 10.0**-decimals + _SINGLE_PRECISION:
        yield InputError(
            "Line {line} sums to {total}, which rounding to {decimals} decimals can't explain. "
            "It is scored as written.",
            line=table.lines[worst],
            total=f"{sums[worst]:.6g}",
            decimals=decimals,
        )
