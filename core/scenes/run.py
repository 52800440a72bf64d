"""A run: learning the truth from drawn coins, by gradient descent on the logits."""

from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta

from coinbag.core.cost import NATS_PER, Distribution, Unit, cost_of
from coinbag.core.measures import Floats, entropy
from coinbag.core.records import Value
from coinbag.core.scenes.base import Probability

BATCH = 32  # coins drawn for each step
FILM_STEPS = 150  # enough for a run at the usual rate to settle
LAST_STEP = 2000
RATES = (0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0)
NUDGE = 0.01  # where a probability of 0, which has no logit, starts
_AS_GOOD_AS_ZERO = 1e-12
_SPANS = (FILM_STEPS, 500, 1000, LAST_STEP)


class Run(Value, frozen=True):
    """Its trace is derived from these four values and the truth."""

    start: tuple[Probability, ...]
    seed: Annotated[int, Meta(ge=0)] = 1
    rate: Annotated[float, Meta(gt=0, le=10)] = 0.2
    step: Annotated[int, Meta(ge=0, le=LAST_STEP)] = 0

    def assumed(self, truth: Distribution) -> Distribution:
        """Where the run has taken p̂."""
        return tuple(softmax(self._logits(truth)[-1]).tolist()) if self.step else nudged(self.start)

    def losses(self, truth: Distribution, unit: Unit) -> Floats:
        """The true cross entropy at the start and after each step so far."""
        logits = self._logits(truth)
        nats = np.logaddexp.reduce(logits, axis=1) - logits @ np.array(truth)
        floored: Floats = np.maximum(nats, entropy(truth))  # rounding must not break H(p, p̂) ≥ H(p)
        return floored / NATS_PER[unit]

    def _logits(self, truth: Distribution) -> Floats:
        steps = span_of(self.step) if self.step else 0
        return _descend(truth, nudged(self.start), self.seed, self.rate, steps)[: self.step + 1]


class Logits(NamedTuple):
    """One step as machine learning writes it, with a value for each outcome, in nats."""

    logits: Distribution
    softmax: Distribution
    losses: Distribution  # -p ln p̂
    gradient: Distribution  # p̂ - p


def softmax(logits: Floats) -> Floats:
    """p̂ = exp(z) / Σ exp(z), along the last axis."""
    weights: Floats = np.exp(logits - logits.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    return weights


def gradient(logits: Floats, target: Floats) -> Floats:
    """The slope of the cross entropy, in nats, along each logit: p̂ - p."""
    return softmax(logits) - target


def nudged(start: Distribution) -> Distribution:
    """The start of a run, moved inside if any outcome is ruled out.

    >>> nudged((1.0, 0.0)), nudged((0.4, 0.6))
    ((0.99, 0.01), (0.4, 0.6))
    """
    room = 1 - NUDGE * sum(q < _AS_GOOD_AS_ZERO for q in start)
    return tuple(NUDGE if q < _AS_GOOD_AS_ZERO else q * room for q in start)


def span_of(step: int) -> int:
    """How many steps a chart shows when a run has come this far."""
    return next(span for span in _SPANS if step <= span)


def logits_of(p: Distribution, q: Distribution) -> Logits:
    """Two outcomes have the textbooks' logit, ln(p̂ / (1 - p̂)). More have logits that sum to 0.

    >>> [round(z, 2) for z in logits_of((0.5, 0.5), (0.02, 0.98)).logits]
    [-3.89, 3.89]
    """
    cost = cost_of(p, q, "nats")
    logs = -np.array(cost.surprisals)
    logits = logs - (logs[::-1] if len(q) == 2 else logs[np.isfinite(logs)].mean())
    # Rounding noise would show as a gradient of 1e-17 where p̂ = p.
    z, slopes = (
        tuple(np.where(abs(c) < 1e-14, 0, c).tolist()) for c in (logits, np.subtract(q, p))
    )
    return Logits(z, q, cost.terms, slopes)


def format_signed(value: float, places: int) -> str:
    """A logit or a slope, with its sign.

    >>> [format_signed(z, 2) for z in (0.405, 0, -float("inf"))]
    ['+0.41', '0', '−∞']
    """
    return f"{value:+.{places}f}".replace("-", "−").replace("inf", "∞") if value else "0"


@lru_cache(maxsize=8)
def _descend(
    truth: Distribution, start: Distribution, seed: int, rate: float, steps: int
) -> Floats:
    # The learner never sees the truth, only each batch's share of every colour.
    batches = np.random.default_rng(seed).multinomial(BATCH, truth, size=steps) / BATCH
    logits = [np.log(start) - np.log(start).mean()]
    for batch in batches:
        logits.append(logits[-1] - rate * gradient(logits[-1], batch))
    return np.array(logits)
