"""The mathematics of Learn: gradient descent on the logits of p̂, from coins drawn from p."""

from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta

from coinbag.core.cost import NATS_PER, Distribution, Unit, cost_of
from coinbag.core.logits import softmax
from coinbag.core.measures import Floats, entropy
from coinbag.core.records import Value
from coinbag.core.scenes.base import Probability
from coinbag.core.scenes.descent import Descent

BATCH = 32  # coins drawn for each step
PAUSES = (150, 500, 1000, 2000)  # by the first, a run at the usual rate has settled
LAST_STEP = PAUSES[-1]
RATES = (0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0)
NUDGE = 0.01  # where a probability of 0, which has no logit, starts
_AS_GOOD_AS_ZERO = 1e-12


class Run(Value, frozen=True):
    """The `learning` key of a scene. Every step of the run follows from it and from the truth."""

    start: tuple[Probability, ...]  # the assumed probabilities at step 0
    seed: Annotated[int, Meta(ge=0)] = 1  # fixes the coins that are drawn
    rate: Annotated[float, Meta(gt=0, le=10)] = 0.2  # the learning rate
    step: Annotated[int, Meta(ge=0, le=LAST_STEP)] = 0  # how many steps have been taken

    def assumed(self, truth: Distribution) -> Distribution:
        """The assumed probabilities p̂ after the steps taken."""
        return tuple(softmax(self._logits(truth)[-1]).tolist()) if self.step else nudged(self.start)

    def losses(self, truth: Distribution, unit: Unit) -> Floats:
        """The true cross entropy at the start and after each step so far."""
        logits = self._logits(truth)
        nats = np.logaddexp.reduce(logits, axis=1) - logits @ np.array(truth)
        floored: Floats = np.maximum(nats, entropy(truth))  # rounding must not break H(p, p̂) ≥ H(p)
        return floored / NATS_PER[unit]

    def descent(self, truth: Distribution) -> Descent:
        """The logits at the start, which sum to 0, and the rule for one step."""
        logs = np.log(nudged(self.start))
        start = tuple((logs - logs.mean()).tolist())
        return Descent(_step_on_batch, start, (truth, self.seed, self.rate))

    def _logits(self, truth: Distribution) -> Floats:
        return self.descent(truth).path(self.step)


class Logits(NamedTuple):
    """One step as machine learning writes it, with a value for each outcome, in nats."""

    logits: Distribution
    softmax: Distribution
    losses: Distribution  # -p ln p̂
    gradient: Distribution  # p̂ - p


def gradient(logits: Floats, target: Floats) -> Floats:
    """The gradient of the cross entropy, in nats, with respect to the logits: p̂ - p."""
    return softmax(logits) - target


def nudged(start: Distribution) -> Distribution:
    """The start of a run, moved inside if any outcome is ruled out.

    >>> nudged((1.0, 0.0)), nudged((0.4, 0.6))
    ((0.99, 0.01), (0.4, 0.6))
    """
    room = 1 - NUDGE * sum(q < _AS_GOOD_AS_ZERO for q in start)
    return tuple(NUDGE if q < _AS_GOOD_AS_ZERO else q * room for q in start)


def logits_of(p: Distribution, q: Distribution) -> Logits:
    """The logits behind p̂, with each outcome's loss and gradient.

    Two outcomes have the textbooks' logit, ln(p̂ / (1 - p̂)). More have logits that sum to 0.

    >>> [round(z, 2) for z in logits_of((0.5, 0.5), (0.02, 0.98)).logits]
    [-3.89, 3.89]
    """
    cost = cost_of(p, q, "nats")
    logs = -np.array(cost.surprisals)
    logits = logs - (logs[::-1] if len(q) == 2 else logs[np.isfinite(logs)].mean())
    # Rounding noise would show as a gradient of 1e-17 where p̂ = p.
    z, gradients = (
        tuple(np.where(abs(c) < 1e-14, 0, c).tolist()) for c in (logits, np.subtract(q, p))
    )
    return Logits(z, q, cost.terms, gradients)


def format_signed(value: float, places: int) -> str:
    """A logit or a gradient as text, with its sign.

    >>> [format_signed(z, 2) for z in (0.405, 0, -float("inf"))]
    ['+0.41', '0', '−∞']
    """
    return f"{value:+.{places}f}".replace("-", "−").replace("inf", "∞") if value else "0"


def _step_on_batch(
    logits: Floats, step: int, truth: Distribution, seed: int, rate: float
) -> Floats:
    """One step of gradient descent. The learner sees only a batch of coins, never the truth."""
    return logits - rate * gradient(logits, _batches(truth, seed)[step])


@lru_cache(maxsize=8)
def _batches(truth: Distribution, seed: int) -> Floats:
    """For each step, every outcome's share of the coins that are drawn."""
    return np.random.default_rng(seed).multinomial(BATCH, truth, size=LAST_STEP) / BATCH
