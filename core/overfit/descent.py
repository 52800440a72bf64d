"""Softmax regression by gradient descent: logits = W x + b, trained from zeros.

The mean loss is convex in W and b and nothing is random, so every machine gets the same numbers.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coinbag.core.logits import smoothed
from coinbag.core.measures import Floats
from coinbag.core.overfit.dataset import Indices, Rows
from coinbag.core.scenes.descent import Descent
from coinbag.core.scenes.slow import checkpoint, slow
from coinbag.core.scenes.training_rows import LARGEST

LOSS_TOLERANCE = 1e-6  # nats: a validation loss this near the lowest counts as the lowest
_RISE = 1e-6  # nats: a smaller rise of the descended loss is rounding
_CHUNK = 100_000  # logits that are scored at once, which keeps them in the processor's cache


class Split:
    """A table's rows, parted into those that train the model and those that validate it."""

    def __init__(self, rows: Rows, training: Indices) -> None:
        self.rows = rows
        self.training = np.sort(training)
        self.validation: Indices = np.setdiff1d(np.arange(rows.rows), training)
        x = rows.x[self.training]
        self.varies: NDArray[np.bool_] = np.ptp(x, axis=0) > 1 / LARGEST  # for each feature
        self._mean = np.where(self.varies, x.mean(0), x[0])
        self._deviation = np.where(self.varies, x.std(0), np.inf)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Split) and self._content == other._content)

    def __hash__(self) -> int:
        return hash(self._content)

    @cached_property
    def _content(self) -> tuple[Rows, bytes]:
        return self.rows, self.training.tobytes()

    def inputs(self, x: Floats) -> Floats:
        """Pairs of features as columns (x₁, x₂, 1), standardised by the training rows alone."""
        return np.vstack([((x - self._mean) / self._deviation).T, np.ones(len(x))])

    @cached_property
    def all_inputs(self) -> Floats:
        return self.inputs(self.rows.x)

    @cached_property
    def missing_classes(self) -> list[int]:
        """The classes that no training row has."""
        return sorted(set(range(len(self.rows.classes))) - set(self.rows.y[self.training].tolist()))


@lru_cache(maxsize=16)
def sampled(rows: Rows, count: int, seed: int) -> Split:
    """The split that trains on the first rows of a seed's order."""
    return Split(rows, rows.order(seed)[:count])


@lru_cache(maxsize=16)
def holding_out(rows: Rows, validation: tuple[int, ...]) -> Split:
    """The split that validates on the rows with these numbers, which count from 1."""
    return Split(rows, np.setdiff1d(np.arange(rows.rows), np.array(validation) - 1))


class Recipe(NamedTuple):
    """All that a run depends on."""

    split: Split
    rate: float
    smoothing: float

    @property
    def descent(self) -> Descent:
        return Descent(_step, ((0.0, 0.0, 0.0),) * len(self.split.rows.classes), (self,))


@dataclass(frozen=True, eq=False)
class History:
    """A whole run. Each array has an entry for the start and for every step. Losses are nats."""

    recipe: Recipe
    weights: Floats  # for each class, (w₁, w₂, b)
    descended: Floats  # the training loss against the smoothed labels
    loss: Floats  # the training loss against the real labels
    accuracy: Floats
    validation_loss: Floats
    validation_accuracy: Floats

    def best_step(self, step: int) -> int:
        """The first step whose validation loss is as low as any up to this step."""
        losses = self.validation_loss[: step + 1]
        return int(np.argmax(losses <= losses.min() + LOSS_TOLERANCE))

    def diverges(self, step: int) -> bool:
        """Whether descent is overshooting: this step or the last undid what had been gained."""
        losses = self.descended[: step + 1]
        return bool((losses > np.minimum.accumulate(losses) + _RISE)[-2:].any())

    def logits(self, step: int, x: Floats | None = None) -> Floats:
        """The model's logits after a step, for each of some pairs of features or for every row."""
        split = self.recipe.split
        by_class: Floats = self.weights[step] @ (split.all_inputs if x is None else split.inputs(x))
        return by_class.T


@slow
def history_of(recipe: Recipe, steps: int) -> History:
    """Run a recipe for so many steps, and score the model after every one."""
    weights, rows = recipe.descent.path(steps), recipe.split.rows
    chunk, scores = max(_CHUNK // (len(rows.classes) * rows.rows), 1), []
    for first in range(0, steps + 1, chunk):
        checkpoint()
        scores.append(_scores(recipe, weights[first : first + chunk]))
    return History(recipe, weights, *np.concatenate(scores, axis=1))


def _step(weights: Floats, step: int, recipe: Recipe) -> Floats:
    """The weights after one more step. A row's gradient along its logits is p̂ - p."""
    inputs, targets, strides = _batch(recipe)
    # Classes run down the columns here, which is several times quicker than `softmax` along rows.
    logits = weights @ inputs
    shares = np.exp(logits - logits.max(0))
    stepped: Floats = weights - (shares / shares.sum(0) - targets) @ strides
    return stepped


@lru_cache(maxsize=4)
def _batch(recipe: Recipe) -> tuple[Floats, Floats, Floats]:
    """The training rows' inputs and smoothed labels, and how far each row moves the weights."""
    split, rate, smoothing = recipe
    inputs = np.ascontiguousarray(split.all_inputs[:, split.training])
    labels = np.eye(len(split.rows.classes))[split.rows.y[split.training]]
    targets = np.ascontiguousarray(smoothed(labels, smoothing).T)
    return inputs, targets, inputs.T * (rate / len(split.training))


def _scores(recipe: Recipe, weights: Floats) -> list[Floats]:
    """The losses and accuracies for some steps' weights, in the order of `History`'s fields."""
    split, y = recipe.split, recipe.split.rows.y
    logits = weights.transpose(1, 0, 2) @ split.all_inputs  # by class, step and row
    gaps = logits.max(0) - logits
    likeliest = gaps == 0
    # The likeliest class's term of 1 is left to log1p, so that a tiny loss keeps its digits.
    others = np.where(likeliest, 0.0, np.exp(-gaps)).sum(0) + (likeliest.sum(0) - 1)
    log_total = np.log1p(others)
    losses = log_total + gaps[y, :, np.arange(len(y))].T
    right = likeliest.argmax(0) == y
    training, validation = split.training, split.validation
    loss = losses[:, training].mean(1)
    uniform = (log_total[:, training] + gaps[:, :, training].mean(0)).mean(1)
    return [
        loss + recipe.smoothing * (uniform - loss),
        loss,
        right[:, training].mean(1),
        losses[:, validation].mean(1),
        right[:, validation].mean(1),
    ]
