"""The line of PyTorch that gives a row's loss."""

from functools import lru_cache

import numpy as np

from coinbag.core.cost import Distribution
from coinbag.core.logits import smoothed, surprisals
from coinbag.core.numbers import format_cost

_SINGLE_PRECISION = 2.4e-7  # twice the spacing of float32 at 1
_PLACES = (2, 3, 4, 6, 9)


@lru_cache(maxsize=16)
def pytorch_line(
    logits: tuple[float, ...], truth: Distribution, smoothing: float, temperature: float
) -> str:
    """A call of `torch.nn.functional.cross_entropy` that gives the loss in nats, as it is shown.

    Long numbers are rounded as far as that loss allows, and the logits are made doubles where
    PyTorch's usual single precision might change a digit of it.

    >>> pytorch_line((1.0, 2.0, -0.5), (1.0, 0.0, 0.0), 0.0, 1.0)
    'F.cross_entropy(torch.tensor([1.0, 2.0, -0.5]), torch.tensor(0))'
    """
    loss = _loss(logits, truth, smoothing, temperature)
    shown = format_cost(loss)
    for places in _PLACES:
        z, p = _rounded(logits, places), _rounded(truth, places + 2)
        if (z, p) == (logits, truth):
            break
        if format_cost(rough := _loss(z, p, smoothing, temperature)) == shown:
            logits, truth, loss = z, p, rough
            break
    slack = _SINGLE_PRECISION * (1 + max(map(abs, logits)) / temperature)
    single = format_cost(loss - slack) == shown == format_cost(loss + slack)
    dtype = "" if single else ", dtype=torch.float64"
    scores = f"torch.tensor({list(logits)}{dtype})" + f" / {temperature}" * (temperature != 1)
    hard = max(truth) == 1
    label = f"torch.tensor({truth.index(1)})" if hard else f"torch.tensor({list(truth)}{dtype})"
    options = f", label_smoothing={smoothing}" if smoothing else ""
    return f"F.cross_entropy({scores}, {label}{options})"


def _loss(
    logits: tuple[float, ...], truth: Distribution, smoothing: float, temperature: float
) -> float:
    return float(smoothed(np.array(truth), smoothing) @ surprisals(np.array(logits), temperature))


def _rounded(values: tuple[float, ...], places: int) -> tuple[float, ...]:
    return tuple(round(value, places) + 0.0 for value in values)
