"""The loss that each row would have under each class, given a temperature and a clip."""

import math

import numpy as np

from coinbag.core.measures import Floats, surprisal_terms, weighted_terms

_LARGEST_LOGIT = 1e300  # differences and temperatures must not overflow
_LOWEST_LOG = -700.0  # below this, exp() loses digits and then gives 0


def class_costs(
    predicted: Floats, *, logits: bool = False, temperature: float = 1, clip: float | None = None
) -> Floats:
    """-ln p̂, in the shape (classes, rows). One prediction a row stands for two classes.

    The temperature divides the logits: above 1 it softens, below 1 it sharpens.

    >>> np.exp(-class_costs(np.array([0.9]), temperature=2)).round(2).tolist()
    [[0.25], [0.75]]
    """
    if not logits and temperature == 1:
        if predicted.ndim == 1:
            with np.errstate(divide="ignore"):
                costs = np.stack([0.0 - np.log1p(-predicted), surprisal_terms(predicted)])
        else:
            costs = surprisal_terms(np.ascontiguousarray(predicted.T))
        return clipped(costs, clip)
    if predicted.ndim == 1 or predicted.shape[1] == 2:
        scores = _bounded(predicted) if logits else -class_costs(predicted).T
        odds = (scores if scores.ndim == 1 else scores[:, 1] - scores[:, 0]) / temperature
        shared = np.log1p(np.exp(-np.abs(odds)))
        return clipped(np.maximum([odds, -odds], 0.0) + shared, clip)
    scores = np.ascontiguousarray(predicted.T)
    scores = _bounded(scores) if logits else -surprisal_terms(scores)
    below_top = (scores.max(0) - scores) / temperature
    return clipped(below_top + np.log(np.exp(-below_top).sum(0)), clip)


def from_logs(logs: Floats) -> tuple[Floats, bool]:
    """A table's `predicted` and its `logits` flag, from log-probabilities.

    They become probabilities, unless one would underflow; then they are kept as logits.
    """
    if not ((logs < _LOWEST_LOG) & (logs > -np.inf)).any():
        return np.exp(logs), False
    with np.errstate(divide="ignore"):
        return (logs if logs.ndim == 2 else logs - np.log(0.0 - np.expm1(logs))), True


def _bounded(logits: Floats) -> Floats:
    return np.where(np.isinf(logits), logits, logits.clip(-_LARGEST_LOGIT, _LARGEST_LOGIT))


def clipped(costs: Floats, clip: float | None) -> Floats:
    """The costs of predictions that are held between clip and 1 - clip."""
    return costs if clip is None else costs.clip(-math.log1p(-clip), -math.log(clip))


def row_losses(labels: Floats, costs: Floats) -> Floats:
    """The cross entropy of each row, from its `class_costs`.

    With two classes a label is the true probability of the second; with more, a class's index.
    """
    if len(costs) == 2:
        return weighted_terms(1 - labels, costs[0]) + weighted_terms(labels, costs[1])
    return costs[labels.astype(np.intp), np.arange(len(labels))]
