"""Signs that a table was misread, or is not what it seems, though it could be scored."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from coinbag.core.errors import Message
from coinbag.core.measures import Floats
from coinbag.core.predictions.score import losses_of, tally_of
from coinbag.core.predictions.table import Table
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import Sheet
from coinbag.core.tables.choice import Assumption, Choice, ChoiceError, quoted
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.gather import ParsedRows
from coinbag.core.tables.readings.guesses import (
    FAR_WORSE,
    LUCK,
    ROWS_TO_CORRELATE,
    TOO_LUCKY,
    z_score,
)

MANY_ROWS = 100

_JUDGED_CELLS = 10_000
_CLIP = 1e-4  # a few certain mistakes are no sign of a misreading
_NEARLY_THE_SAME = 0.75  # difflib's ratio, which one wrong letter in four leaves
_RARE = 0.05  # of the rows that have the right spelling
_SPECIAL_TOKEN = r"^(<.+>|\[[A-Za-z]+\])$"  # such as <|endoftext|> or [SEP]
_PLACEHOLDER_LOGPROB = -9999
_ROUNDING = 0.005
_MOST_DECIMALS = 6
_SINGLE_PRECISION = 1e-4  # what a softmax in float32 may miss 1 by


def check_header(sheet: Sheet, choice: Choice) -> None:
    """Ask about a first line that may be a header or a row, unless the labels are chosen."""
    if choice.label is None and not choice.label_columns and (doubt := _header_doubt(sheet)):
        cause = Message("{doubt} If it is a row, choose the column of labels.", doubt=doubt)
        raise ChoiceError("label", cause)


def doubts_about(table: Table, draft: Draft, rows: ParsedRows) -> Iterator[Message]:
    """The warnings that go with a table's result."""
    if doubt := _header_doubt(draft.sheet):
        yield doubt
    if table.labelled:
        yield from mistyped_positive(table.classes, table.labels, rows)
        yield from _placeholder_labels(table, rows)
        yield from _misreading(table)
    else:
        yield from _odd_tokens(draft, rows)
    if table.predicted.ndim == 2 and not table.logits and table.origin.scale == "probability":
        yield from _rounding(table)


def mistyped_positive(
    classes: Sequence[str], labels: Floats, rows: ParsedRows
) -> Iterator[Message]:
    """Warn of a label that looks like the positive one, but counts among the others."""
    if not classes[0].startswith("≠") or rows.labels.are_chances:
        return
    positive, parsed = classes[1], rows.labels
    others = [name for name in parsed.classes if not labels[parsed.first_row(name)]]
    for name in get_close_matches(positive, others, 1, _NEARLY_THE_SAME):
        yield Message(
            "Line {line}: “{label}” counts as not “{positive}”. Is it mistyped?",
            line=rows.lines[parsed.first_row(name)],
            label=quoted(name),
            positive=quoted(positive),
        )


def mistyped_classes(
    classes: Sequence[str], labels: NDArray[np.intp], rows: ParsedRows
) -> Iterator[Message]:
    """Warn of each rare class whose name is nearly that of a common one."""
    counts = dict(zip(classes, np.bincount(labels, minlength=len(classes)), strict=True))
    for name, count in counts.items():
        common = [c for c in classes if counts[c] > count <= max(1, _RARE * counts[c])]
        words = [] if vocabulary.is_number(name) else common
        for meant in get_close_matches(name, words, 1, _NEARLY_THE_SAME):
            yield Message(
                "Line {line}: “{label}” counts as a class apart from “{other}”. Is it mistyped?",
                line=rows.lines[rows.labels.first_row(name)],
                label=quoted(name),
                other=quoted(meant),
            )


def fits_the_other_label(table: Table) -> bool:
    """Whether predictions of two classes would be far better with the labels turned round."""
    if not (table.binary and (some := _sample_of(table))):
        return False
    rest = some.predicted, some.lines, some.weights, some.logits
    turned = Table(some.classes, 1 - some.labels, *rest)
    loss, turned_loss = (tally_of(each, 1.0, _CLIP).score.loss for each in (some, turned))
    return loss > _far_worse(table) * turned_loss


def _far_worse(table: Table) -> float:
    """The factor between two losses that luck would not explain in a table of this size."""
    return 1.25 if table.rows >= MANY_ROWS else 1.5


def _sample_of(table: Table) -> Table | None:
    """Enough evenly spaced rows to judge a reading by; None if they have no weight."""
    places = np.arange(0, table.rows, table.predicted.size // _JUDGED_CELLS + 1)
    weights = np.ones(len(places)) if table.weights is None else table.weights[places]
    return table.taking(places, weights) if weights.any() else None


def _header_doubt(sheet: Sheet) -> Message | None:
    """The doubt about a first line of 0,1: pandas' header of two nameless columns, or a row."""
    if sheet.has_header or sheet.head[:1] != [["0", "1"]]:
        return None
    if all(column.is_whole for column in sheet.columns):
        return None
    return Message("The table starts with 0, 1. If that is the header, give the columns names.")


def _placeholder_labels(table: Table, rows: ParsedRows) -> Iterator[Message]:
    """Warn of labels that are numbers, but hardly say what happened."""
    codes = rows.labels.codes
    if codes[0] == -1 and (codes == -1).all() and rows.labels.names == ["-1"]:
        yield Message("Every label is -1, which data sets also write for a label that is withheld.")
    alone_soft = len(codes) > 2 and 0 < codes[-1] < 1 and not (codes[:-1] % 1).any()
    if alone_soft and abs(codes[:-1].mean() - codes[-1]) <= _ROUNDING:
        yield Message(
            "The label on line {line} is the mean of the others. Is that a row of means?",
            line=table.lines[-1],
        )


def _odd_tokens(draft: Draft, rows: ParsedRows) -> Iterator[Message]:
    """Warn of numbers that are scored, but may not be what a model gave to a token of the text."""
    if (unknown := rows.values[:, 0] == _PLACEHOLDER_LOGPROB).any():
        yield Message(
            "Line {line} has the log-probability -9999, which servers write for “very unlikely”. "
            "It is scored as written.",
            line=rows.lines[unknown][0],
        )
    if (column := draft.predictions[0]).says("running total"):
        yield Message(
            "“{column}” is named as a running total, but is scored as each row's own number.",
            column=column,
        )
    if draft.has_tokens and (tokens := rows.names) is not None:
        again = (tokens == tokens.shift()).arg_true()
        for row in again.filter(tokens.gather(again).str.contains(_SPECIAL_TOKEN)).head(1):
            said = Message(
                "Line {line} repeats “{token}”, as padding does, and is scored.",
                line=rows.lines[row],
                token=quoted(tokens[row]),
            )
            yield Assumption(said, "ignore", tokens[row])


def _misreading(table: Table) -> Iterator[Message]:
    """Warn of predictions that are too bad, or too good, to be those of these labels."""
    if not (some := _sample_of(table)):
        return
    if not some.logits and np.isin(some.predicted, (0, 1)).all():
        yield Message("Every prediction is 0 or 1, as a guess is. Log loss needs probabilities.")
        return
    score = tally_of(some, 1.0, _CLIP).score
    if fits_the_other_label(table):
        yield Message(
            "The columns may be misread: the predictions would be far better "
            "as those of the other label."
        )
    elif score.loss > _far_worse(table) * (score.base_rate_loss or np.log(len(table.classes))):
        yield Message(
            "The columns may be misread: the predictions are far worse than the base rate."
        )
    elif _is_noise(some, score.loss - (score.base_rate_loss or np.inf)):
        yield Message(
            "The columns may be misread: the predictions are unrelated to the labels, "
            "and worse than the base rate."
        )
    elif score.accuracy == 1 and np.unique(losses_of(some, 1.0, None)).sum() > TOO_LUCKY:
        yield Message("The labels may be the model's own guesses: it is right in every row.")
    elif _is_a_threshold_beyond_luck(some):
        yield Message(
            "The labels may be the model's own guesses: "
            "one threshold on the predictions gives every one of them."
        )


def _is_noise(table: Table, excess: float) -> bool:
    """Whether predictions that lose `excess` a row to the base rate don't rise with the label."""
    if not table.binary or excess * table.rows < FAR_WORSE or table.rows < ROWS_TO_CORRELATE:
        return False
    chances = np.exp(-table.at(slice(None), 1.0, None).costs[1])
    return z_score(table.labels, chances) < LUCK


def _is_a_threshold_beyond_luck(table: Table) -> bool:
    """Whether a cut parts the two classes exactly, though the model itself is far from sure."""
    if not table.binary or set(table.labels.tolist()) != {0, 1}:
        return False
    costs, positive = table.at(slice(None), 1.0, None).costs, table.labels == 1
    if costs[1][positive].max() > costs[1][~positive].min():
        return False
    return bool(np.unique(costs.min(0)).sum() > TOO_LUCKY + np.log(table.rows))  # for any cut


def _rounding(table: Table) -> Iterator[Message]:
    """Warn of a row that misses a sum of 1 by more than its own decimals explain."""
    sums = np.einsum("ij->i", table.predicted)
    worst = int(np.abs(sums - 1).argmax())
    row = table.predicted[worst]
    exact = (n for n in range(_MOST_DECIMALS) if np.allclose(row.round(n), row, 0, 1e-12))
    decimals = next(exact, _MOST_DECIMALS)
    if abs(sums[worst] - 1) > len(row) * 0.5 * 10.0**-decimals + _SINGLE_PRECISION:
        yield Message(
            "Line {line} sums to {total}, which rounding to {decimals} decimals can't explain. "
            "It is scored as written.",
            line=table.lines[worst],
            total=f"{sums[worst]:.6g}",
            decimals=decimals,
        )
