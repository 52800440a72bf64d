"""From logits to probabilities, and the smoothed labels that they are trained against.

Every function works along the last axis, and trusts its caller to have checked the values.
"""

import numpy as np

from coinbag.core.measures import Floats


def softmax(logits: Floats, temperature: float = 1.0) -> Floats:
    """The probabilities exp(z/T) / Σ exp(z/T). A logit of -∞ gets 0; the temperature is above 0.

    A low temperature favours the largest logit, and a high one evens the probabilities out:

    >>> logits = np.log([1.0, 4.0])
    >>> [softmax(logits, t).round(3).tolist() for t in (0.5, 1, 2)]
    [[0.059, 0.941], [0.2, 0.8], [0.333, 0.667]]
    """
    weights: Floats = np.exp((logits - logits.max(-1, keepdims=True)) / temperature)
    weights /= weights.sum(-1, keepdims=True)
    return weights


def surprisals(logits: Floats, temperature: float = 1.0) -> Floats:
    """-ln softmax(z/T): each class's cost in nats, exact where the softmax rounds to 0 or 1.

    >>> [f"{cost:.4g}" for cost in surprisals(np.array([50.0, 0.0, -1000.0]))]
    ['1.929e-22', '50', '1050']
    """
    gaps = (logits.max(-1, keepdims=True) - logits) / temperature
    others = np.exp(-gaps)
    np.put_along_axis(others, gaps.argmin(-1, keepdims=True), 0.0, -1)
    costs: Floats = gaps + np.log1p(others.sum(-1, keepdims=True))
    return costs


def smoothed(truth: Floats, smoothing: float) -> Floats:
    """The truth under label smoothing ε over K classes, as in PyTorch: (1 - ε) p + ε / K.

    >>> smoothed(np.array([1.0, 0.0]), 0.5).tolist()
    [0.75, 0.25]
    """
    target: Floats = (1 - smoothing) * truth + smoothing / truth.shape[-1]
    return target
