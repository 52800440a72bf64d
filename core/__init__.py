"""The mathematics of coinbag: numpy only, natural logarithms unless `base` is given."""

from coinbag.core.errors import InputError
from coinbag.core.measures import cross_entropy, entropy, kl_divergence, surprisal

__all__ = [
    "InputError",
    "cross_entropy",
    "entropy",
    "kl_divergence",
    "surprisal",
]
