"""Learning the truth from drawn coins, by gradient descent on the logits."""

from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from coinbag.core.cost import NATS_PER, Distribution
from coinbag.core.measures import Floats, entropy
from coinbag.core.scenes.pair import LAST_STEP, PairScene, Run

S = TypeVar("S", bound=PairScene)

BATCH = 32  # coins drawn for each step
FILM_STEPS = 150  # enough for a run at the usual rate to settle
RATES = (0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0)
NUDGE = 0.01  # where a probability of 0, which has no logit, starts
_AS_GOOD_AS_ZERO = 1e-12
_SPANS = (FILM_STEPS, 500, 1000, LAST_STEP)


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


def run_of(scene: PairScene) -> Run:
    """The scene's run, or a new one that starts from its assumption."""
    return scene.learning or Run(start=scene.q)


def at_step(scene: S, step: int) -> S:
    """The scene after so many steps of its run, which starts from its assumption if it has none."""
    run = run_of(scene).replace(step=min(max(step, 0), LAST_STEP))
    q = tuple(softmax(_logits(scene.p, run)[run.step]).tolist()) if run.step else nudged(run.start)
    return scene.replace(learning=run).assuming(q).replace(learning=run)


def at_rate(scene: S, rate: float) -> S:
    """The scene with a run at this rate that starts where its assumption stands."""
    return scene.replace(learning=run_of(scene).replace(start=scene.q, rate=rate, step=0))


def span_of(step: int) -> int:
    """How many steps a chart shows when a run has come this far."""
    return next(span for span in _SPANS if step <= span)


def losses(scene: PairScene) -> Floats:
    """The true cross entropy at the start and after each step so far, in the scene's unit."""
    run = run_of(scene)
    logits = _logits(scene.p, run)[: run.step + 1]
    nats = np.logaddexp.reduce(logits, axis=1) - logits @ np.array(scene.p)
    floored: Floats = np.maximum(nats, entropy(scene.p))  # rounding must not break H(p, p̂) ≥ H(p)
    return floored / NATS_PER[scene.unit]


def logits_of(scene: PairScene) -> Logits:
    """The way from logits to gradient at the scene's assumption, nudged if it has no logits."""
    p, logits = np.array(scene.p), _centred_logits(scene.q if all(scene.q) else nudged(scene.q))
    columns = (
        logits,
        softmax(logits),
        p * (np.logaddexp.reduce(logits) - logits),
        gradient(logits, p),
    )
    # Rounding noise would show as a gradient of 1e-17 where p̂ = p.
    return Logits(*(tuple(np.where(abs(c) < 1e-14, 0.0, c).tolist()) for c in columns))


def _centred_logits(q: Distribution) -> Floats:
    logits: Floats = np.log(q)
    return logits - float(logits.mean())


def _logits(truth: Distribution, run: Run) -> Floats:
    steps = span_of(run.step) if run.step else 0
    return _descend(truth, nudged(run.start), run.seed, run.rate, steps)


@lru_cache(maxsize=8)
def _descend(
    truth: Distribution, start: Distribution, seed: int, rate: float, steps: int
) -> Floats:
    # The learner never sees the truth, only each batch's share of every colour.
    batches = np.random.default_rng(seed).multinomial(BATCH, truth, size=steps) / BATCH
    logits = [_centred_logits(start)]
    for batch in batches:
        logits.append(logits[-1] - rate * gradient(logits[-1], batch))
    return np.array(logits)
