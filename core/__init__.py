"""The mathematics of coinbag: numpy only, natural logarithms unless `base` is given."""

from coinbag.core.errors import InputError
from coinbag.core.measures import cross_entropy, entropy, kl_divergence, surprisal
from coinbag.core.predictions.log_loss import log_loss, row_losses
from coinbag.core.trees import best_tree

__all__ = [
    "InputError",
    "best_tree",
    "cross_entropy",
    "entropy",
    "kl_divergence",
    "log_loss",
    "row_losses",
    "surprisal",
]
