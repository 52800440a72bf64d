"""How the model of one step does on each row."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from coinbag.core.logits import surprisals
from coinbag.core.measures import Floats
from coinbag.core.overfit.dataset import Indices
from coinbag.core.overfit.descent import History


class RowScores(NamedTuple):
    """Each array has an entry for every row, whether it trains or validates."""

    logits: Floats
    losses: Floats  # in nats, against the real label
    predicted: Indices  # the likeliest class; in a tie, the first
    confidences: Floats  # the probability of that class
    mistakes: int  # among the validation rows
    mistakes_share: float  # of the validation loss
    costliest: int  # the index of the validation row with the highest loss


@lru_cache(maxsize=8)
def row_scores(history: History, step: int) -> RowScores:
    """Score every row with the model that a run has made after so many steps."""
    split, logits = history.recipe.split, history.logits(step)
    y, validation = split.rows.y, split.validation
    costs, predicted = surprisals(logits), logits.argmax(1)
    losses = costs[np.arange(len(y)), y]
    held, wrong = losses[validation], (predicted != y)[validation]
    return RowScores(
        logits,
        losses,
        predicted,
        np.exp(-costs.min(1)),
        int(wrong.sum()),
        float(held[wrong].sum() / held.sum()) if wrong.any() else 0.0,
        int(validation[held.argmax()]),
    )
