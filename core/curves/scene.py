"""Two outcomes: the scene of the Curves view, and the points of its curves."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np

from coinbag.core.cost import NATS_PER, Distribution, Unit
from coinbag.core.errors import InputError
from coinbag.core.measures import (
    Floats,
    surprisal_terms,
    weighted_terms,
)
from coinbag.core.numbers import complement
from coinbag.core.records import Value
from coinbag.core.scenes.base import Probability, Scene, between
from coinbag.core.scenes.pair import PairScene

# Points are spaced evenly in logit, which puts them where the curves bend. Far out, a curve is
# an upright line that needs few.
_LOGITS = np.concatenate(([-1e9, -30, -12], np.linspace(-8, 8, 129), [12, 30, 1e9]))
_COST_IF_1, _COST_IF_0 = np.logaddexp(0, -_LOGITS), np.logaddexp(0, _LOGITS)
_GRID = np.exp(-_COST_IF_1)
_GLIDE_PLACES = 3


class Pin(Value, frozen=True):
    """An earlier state, kept on show to compare with."""

    truth: Probability
    assumed: Probability


class CurvesScene(PairScene, frozen=True, kw_only=True, tag="curves"):
    """The true and the assumed chance that y = 1."""

    truth: Probability = 0.7
    assumed: Probability = 0.4
    pinned: Pin | None = None

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        if isinstance(keys.get("truth", keys.get("assumed")), list):
            raise InputError('A list of probabilities needs the line: view = "bag"')
        return super().from_keys(keys)

    @property
    def p(self) -> Distribution:
        return self.truth, complement(self.truth)

    @property
    def q(self) -> Distribution:
        return self.assumed, complement(self.assumed)

    @property
    def outcomes(self) -> tuple[str, ...]:
        return "y = 1", "y = 0"

    @property
    def earlier(self) -> Self | None:
        pin = self.pinned
        return self.replace(truth=pin.truth, assumed=pin.assumed, pinned=None) if pin else None

    def comparing(self, p: Distribution, q: Distribution) -> Self:
        if len(p) != 2:
            raise InputError(
                "Curves shows 2 outcomes, not {count}. The Bag view takes up to 8.", count=len(p)
            )
        return self.moved("truth", p[0]).assuming(q)

    def assuming(self, q: Distribution) -> Self:
        return self.moved("assumed", q[0])

    def moved(self, slider: str, value: float) -> Self:
        """The scene with one slider moved, which ends any learning run."""
        return self.replace(**{slider: value}, learning=None)

    def matched(self) -> Self:
        return self.moved("assumed", self.truth)

    def swapped(self) -> Self:
        return self.moved("assumed", self.truth).moved("truth", self.assumed)

    def pinning(self) -> Self:
        return self.replace(pinned=Pin(self.truth, self.assumed))

    def swept(self, slider: str, share: float) -> Self:
        return self.moved(slider, round(share, 2))

    def glided_from(self, start: Scene, share: float) -> Self:
        if not isinstance(start, CurvesScene) or share >= 1:
            return self
        return self.replace(
            truth=round(between(start.truth, self.truth, share), _GLIDE_PLACES),
            assumed=round(between(start.assumed, self.assumed, share), _GLIDE_PLACES),
            learning=None,
        )


def average_curve(truth: float, unit: Unit, top: float) -> tuple[Floats, Floats]:
    """The cross entropy against p̂, as far as it lies under `top`.

    For a truth of 1 this is the curve -log p̂, and for 0 it is -log(1 - p̂).
    """
    costs = (truth * _COST_IF_1 + (1 - truth) * _COST_IF_0) / NATS_PER[unit]
    return cut_at(_GRID, costs, top)


def entropy_arch(unit: Unit) -> tuple[Floats, Floats]:
    """The entropy against p."""
    both = np.array([_GRID, _GRID[::-1]])
    return _GRID, weighted_terms(both, surprisal_terms(both)).sum(0) / NATS_PER[unit]


def tangent(scene: CurvesScene) -> tuple[Floats, Floats]:
    """The arch's tangent at p̂, as far as it lies under the top. Its ends are the two costs."""
    if_1, if_0 = scene.cost.surprisals
    ends = np.minimum([if_0, if_1], 1e12)  # an infinite cost stands the line upright
    return cut_at(np.array([0.0, 1.0]), ends, scene.top)


def cut_at(xs: Floats, ys: Floats, top: float) -> tuple[Floats, Floats]:
    """The part of a convex curve that lies under `top`, ending exactly on it."""
    under = np.flatnonzero(ys <= top)
    if not len(under):
        return xs[:0], ys[:0]
    kept = slice(max(under[0] - 1, 0), under[-1] + 2)
    xs, ys = xs[kept].copy(), ys[kept].copy()
    for end, inner in ((0, 1), (-1, -2)):
        if ys[end] > top:
            xs[end] = between(xs[inner], xs[end], (top - ys[inner]) / (ys[end] - ys[inner]))
            ys[end] = top
    return xs, ys
