"""What each class would cost in each row, at a temperature and under a clip."""

import math

import numpy as np

from coinbag.core.measures import Floats, surprisal_terms, weighted_terms

_SUREST_LOGIT = 1e300  # differences and temperatures must not overflow
_LOWEST_LOG = -700.0  # of a probability that a float holds in full


def class_costs(
    predicted: Floats, *, logits: bool = False, temperature: float = 1, clip: float | None = None
) -> Floats:
    """-ln p̂ with a line per class and a column per row. A lone prediction makes two lines.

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
    behind = (scores.max(0) - scores) / temperature
    return clipped(behind + np.log(np.exp(-behind).sum(0)), clip)


def from_logs(logs: Floats) -> tuple[Floats, bool]:
    """Log-probabilities as a table's `predicted` and `logits`, with no tiny chance lost."""
    if not ((logs < _LOWEST_LOG) & (logs > -np.inf)).any():
        return np.exp(logs), False
    with np.errstate(divide="ignore"):
        return (logs if logs.ndim == 2 else logs - np.log(0.0 - np.expm1(logs))), True


def _bounded(logits: Floats) -> Floats:
    return np.where(np.isinf(logits), logits, logits.clip(-_SUREST_LOGIT, _SUREST_LOGIT))


def clipped(costs: Floats, clip: float | None) -> Floats:
    """The costs of predictions that are held between clip and 1 - clip."""
    return costs if clip is None else costs.clip(-math.log1p(-clip), -math.log(clip))


def row_losses(labels: Floats, costs: Floats) -> Floats:
    """The cross entropy of each row, for labels as a `Table` holds them."""
    if len(costs) == 2:
        return weighted_terms(1 - labels, costs[0]) + weighted_terms(labels, costs[1])
    return costs[labels.astype(np.intp), np.arange(len(labels))]
