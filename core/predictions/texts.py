"""Compares two language models that cut the same text into different tokens.

Their losses per token don't compare, but their totals do, and so do their bits per character.
"""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.predictions.compare import Verdict, comparison_of
from coinbag.core.predictions.costs import from_logs
from coinbag.core.predictions.score import losses_of
from coinbag.core.predictions.table import Table
from coinbag.core.predictions.tokens import TextCost, bytes_of_tokens, text_cost, text_of

_SHOWN_LETTERS = 20


class TextComparison(NamedTuple):
    """In bits per character. A difference is the first model's cost minus the rival's."""

    cost: TextCost
    rival_cost: TextCost
    difference: float | None  # None where both costs are infinite
    interval: tuple[float, float] | None  # paired over the shared pieces, at 95%
    verdict: Verdict


def is_retokenized(table: Table, rival: Table) -> bool:
    """Whether two tables hold the same text, cut into different tokens."""
    if not table.form == rival.form == "tokens" or not _unweighted(table, rival):
        return False
    mine, theirs = bytes_of_tokens(table), bytes_of_tokens(rival)
    return mine != theirs and b"".join(mine) == b"".join(theirs) != b""


def check_same_text(table: Table, rival: Table) -> None:
    """Refuse two tables of tokens whose texts differ, showing where they part."""
    mine, theirs = text_of(table), text_of(rival)
    if mine != theirs:
        pairs = enumerate(zip(mine, theirs, strict=False))
        at = next((n for n, (a, b) in pairs if a != b), min(len(mine), len(theirs)))
        one, other = (repr(text[at : at + _SHOWN_LETTERS])[1:-1] for text in (mine, theirs))
        raise InputError(
            "The scored texts differ from character {number} on: “{one}” against “{other}”.",
            number=at + 1,
            one=one,
            other=other,
        )


def on_shared_pieces(table: Table, rival: Table, clip: float | None = None) -> tuple[Table, Table]:
    """Both tables with a row for each piece of their text that ends where both end a token.

    The two then have the same rows, and each has the total loss that it had.
    """
    mine, theirs = (list(accumulate(map(len, bytes_of_tokens(t)))) for t in (table, rival))
    text = b"".join(bytes_of_tokens(table))
    whole = (end for end in {*mine} & {*theirs} if end == len(text) or text[end] & 0xC0 != 0x80)
    ends = sorted(set(whole) - {0})  # none in the middle of a character
    names = [text[start:end].decode(errors="replace") for start, end in pairwise([0, *ends])]

    def merged(model: Table, token_ends: list[int]) -> Table:
        pieces = np.searchsorted(ends, token_ends)
        losses = np.bincount(pieces, losses_of(model, clip=clip), len(ends)).astype(np.float64)
        predicted, logits = from_logs(0.0 - losses)
        lines = model.lines[np.searchsorted(pieces, np.arange(len(ends)))]
        origin = model.origin.replace(verbatim=True)
        return Table.unlabelled(
            predicted, lines, tokens=True, logits=logits, origin=origin, names=names
        )

    return merged(table, mine), merged(rival, theirs)


def shared_pieces_if_needed(
    table: Table, rival: Table, clip: float | None
) -> tuple[Table, Table] | None:
    """The tables of two tokenizers, on the same rows. None if their tokens are the same already."""
    if is_retokenized(table, rival):
        return on_shared_pieces(table, rival, clip)
    if rival.form == "tokens" and rival.rows != table.rows:
        check_same_text(table, rival)  # which says more than that their rows differ
    return None


def text_comparison(table: Table, rival: Table, clip: float | None = None) -> TextComparison:
    """Two models of the same text, however each cuts it."""
    pieces = on_shared_pieces(table, rival, clip)
    cost = text_cost(table, clip)
    found = comparison_of(*pieces).scaled(pieces[0].rows / cost.characters / math.log(2))
    rival_cost = text_cost(rival, clip)
    return TextComparison(cost, rival_cost, found.difference, found.interval, found.verdict)


def _unweighted(*tables: Table) -> bool:
    return all(table.weights is None for table in tables)
