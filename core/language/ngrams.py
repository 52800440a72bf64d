"""Counted language models, or n-gram models: each character's chance, given those before it.

With n(h, c) the times that c follows the context h in the corpus, n(h) their sum, h′ the context
without its oldest character, and α the smoothing:

    P(c | h) = (n(h, c) + α P(c | h′)) / (n(h) + α)

Below the empty context stands 1 / V, where V is the size of the alphabet. Where n(h) = 0,
P(c | h) = P(c | h′). Costs here are in nats.
"""

import math
import random

import numpy as np

from coinbag.core.language.counts import (
    LONGEST_CONTEXT,
    Counts,
    Integers,
    code_points,
    contexts_after,
)
from coinbag.core.logits import softmax
from coinbag.core.measures import Floats
from coinbag.core.scenes.slow import checkpoint

_MANY = 100_000  # n-grams: fewer are done sooner than they could be handed to another thread


def alphabet_of(counts: Counts, text: str) -> str:
    """The characters of the corpus, and then those that only the text has."""
    unseen = code_points(text)[counts.ids(text) == 0]
    return "".join(map(chr, [*counts.characters.tolist(), *sorted(set(unseen.tolist()))]))


def text_counts(counts: Counts, text: str) -> tuple[Floats, Floats]:
    """n(h, c) and n(h), with a row for each context length and a column for each character."""
    together, totals = np.zeros((2, LONGEST_CONTEXT + 1, len(text)))
    contexts: Integers = np.zeros(len(text), np.int64)
    for row, (level, ngrams) in enumerate(zip(counts.levels, counts.indices(text), strict=True)):
        together[row, ngrams >= 0] = level.counts[ngrams[ngrams >= 0]]
        totals[row, contexts >= 0] = level.totals[contexts[contexts >= 0]]
        contexts = contexts_after(ngrams)
    return together, totals


def text_costs(together: Floats, totals: Floats, alphabet_size: int, smoothing: float) -> Floats:
    """What each character costs under each context length, given its `text_counts`."""
    # In logarithms, since seven factors of a tiny α would round to 0, and so pass for ∞.
    with np.errstate(divide="ignore", invalid="ignore"):
        log_smoothing, log_together = np.log(smoothing), np.log(together)
        log_totals = np.log(totals + smoothing)
        logs = np.empty_like(together)
        shorter = np.full(together.shape[1], -math.log(alphabet_size))
        for row in range(len(logs)):
            smoothed = np.logaddexp(log_together[row], log_smoothing + shorter) - log_totals[row]
            shorter = logs[row] = np.where(totals[row] > 0, smoothed, shorter)
    return np.maximum(0.0 - logs, 0.0)


def training_losses(counts: Counts, alphabet_size: int, smoothing: float) -> tuple[float, ...]:
    """The mean cost of the corpus itself, under each context length."""
    losses, chances = [], np.array([1 / alphabet_size])
    opening = 0.0  # the cost of the first characters, which have less context than the model takes
    for length, level in enumerate(counts.levels):
        if len(level.keys) > _MANY:
            checkpoint()
        chances = chances.take(level.suffixes)
        chances *= smoothing
        chances += level.counts
        chances /= level.context_totals + smoothing
        logs = np.log(chances)
        losses.append((opening - float(logs @ level.counts)) / counts.length)
        opening -= float(logs[counts.opening[length]]) if length < counts.length else 0.0
    return tuple(losses)


def next_chances(counts: Counts, before: str, alphabet_size: int, smoothing: float) -> Floats:
    """The chance of each character of `alphabet_of` after a context: the bag that it picks."""
    chances = np.full(alphabet_size, 1 / alphabet_size)
    for places, times in counts.followers(before):
        chances *= smoothing
        chances[places] += times
        chances /= chances.sum()
    return chances


def written(
    counts: Counts,
    alphabet: str,
    context: int | None,
    smoothing: float,
    *,
    temperature: float,
    seed: int,
    length: int,
) -> str:
    """A text drawn from the model, one character at a time. With no context, it knows nothing."""
    draws, text = random.Random(seed), ""  # whose `random` is the same in every release of Python
    for _ in range(length):
        if context is None:
            text += alphabet[int(draws.random() * len(alphabet))]
            continue
        chances = next_chances(counts, text[-context:] if context else "", len(alphabet), smoothing)
        if temperature != 1:
            with np.errstate(divide="ignore"):
                chances = softmax(np.log(chances), temperature)
        edges = chances.cumsum()
        text += alphabet[edges.searchsorted(draws.random() * edges[-1], "right")]
    return text
