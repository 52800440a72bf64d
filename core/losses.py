"""The log loss and its rivals, for one row with a label y of 0 or 1 and a logit z."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coinbag.core.errors import translatable
from coinbag.core.measures import Floats, surprisal_terms, weighted_terms

Rival: TypeAlias = Literal["squared", "absolute", "zero-one", "focal"]
Loss: TypeAlias = Literal["log"] | Rival

NAMES: Mapping[Loss, str] = {
    "log": translatable("log loss"),
    "squared": translatable("squared error"),
    "absolute": translatable("absolute error"),
    "zero-one": translatable("0–1 loss"),
    "focal": translatable("focal loss"),
}
RIVALS: tuple[Rival, ...] = ("squared", "absolute", "zero-one", "focal")
IN_NATS: frozenset[Loss] = frozenset({"log", "focal"})  # the others have no unit


def sigmoid(z: ArrayLike) -> Floats:
    """The probability that a logit stands for: 1 / (1 + exp(-z))."""
    with np.errstate(over="ignore"):
        chance: Floats = 1 / (1 + np.exp(-np.asarray(z, dtype=np.float64)))
    return chance


def logit(q: ArrayLike) -> Floats:
    """The logit of a probability, ln(q / (1 - q)). It is infinite at 0 and 1.

    >>> logit([0, 0.02, 0.5]).round(2).tolist()
    [-inf, -3.89, 0.0]
    """
    chance = np.asarray(q, dtype=np.float64)
    return surprisal_terms(1 - chance) - surprisal_terms(chance)


def row_loss(loss: Loss, y: ArrayLike, z: ArrayLike) -> Floats:
    """Each row's loss. The focal loss has γ = 2, and the 0–1 loss counts a tie as half a mistake.

    >>> [round(float(row_loss(loss, 1, 0.0)), 3) for loss in NAMES]
    [0.693, 0.25, 0.5, 0.5, 0.173]
    """
    margin = _sign(y) * np.asarray(z, dtype=np.float64)
    match loss:
        case "log":
            return _softplus(-margin)
        case "squared":
            return sigmoid(-margin) ** 2
        case "absolute":
            return sigmoid(-margin)
        case "zero-one":
            return np.where(margin == 0, 0.5, margin < 0)
        case "focal":
            return sigmoid(-margin) ** 2 * _softplus(-margin)


def row_slope(loss: Loss, y: ArrayLike, z: ArrayLike) -> Floats:
    """The gradient of each row's loss with respect to its logit: p̂ - y for the log loss.

    >>> [round(float(row_slope(loss, 1, -6.0)), 3) for loss in ("log", "squared")]
    [-0.998, -0.005]
    """
    sign = _sign(y)
    margin = sign * np.asarray(z, dtype=np.float64)
    miss = sigmoid(-margin)  # the chance given to what did not happen
    match loss:
        case "log":
            push = miss
        case "squared":
            push = 2 * sigmoid(margin) * miss**2
        case "absolute":
            push = sigmoid(margin) * miss
        case "zero-one":
            push = np.zeros_like(miss)
        case "focal":
            push = miss**2 * (miss + 2 * weighted_terms(sigmoid(margin), _softplus(-margin)))
    return 0.0 - sign * push


def _sign(y: ArrayLike) -> Floats:
    """+1 where y = 1, and -1 where y = 0."""
    return 2 * np.asarray(y, dtype=np.float64) - 1


def _softplus(z: Floats) -> Floats:
    """ln(1 + exp(z)), which overflows nowhere. It is several times as quick as np.logaddexp."""
    return np.maximum(z, 0.0) + np.log1p(np.exp(-np.abs(z)))
