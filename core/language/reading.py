"""One text as the counted models of one corpus read it."""

import math
from functools import lru_cache

import numpy as np

from coinbag.core.alternatives import Alternative, Expectation
from coinbag.core.language import ngrams
from coinbag.core.language.corpus import Corpus
from coinbag.core.measures import Floats

_ALTERNATIVES = 8
_WRITTEN_LENGTH = 72  # characters


class Reading:
    """A text's n-gram counts in a corpus, looked up once, and the costs that follow from them.

    A context of None stands for the model that knows nothing.
    """

    def __init__(self, corpus: Corpus, text: str) -> None:
        self._counts, self._text = corpus.counts, text
        self.alphabet = ngrams.alphabet_of(self._counts, text)
        self._together, self._totals = ngrams.text_counts(self._counts, text)
        self.unseen = int(np.count_nonzero(self._together[0] == 0))  # characters, in the text
        self.uniform_cost = math.log(len(self.alphabet))
        self._last: tuple[float, Floats] | None = None

    def costs(self, smoothing: float) -> Floats:
        """Each character's cost in nats, with a row for each context length."""
        if (last := self._last) is None or last[0] != smoothing:
            costs = ngrams.text_costs(self._together, self._totals, len(self.alphabet), smoothing)
            last = self._last = smoothing, costs
        return last[1]

    def times_seen(self, index: int, context: int) -> int:
        """How often the context of the character at this index came in the corpus: n(h)."""
        return int(self._totals[min(context, index), index])

    def expectation(self, index: int, context: int | None, smoothing: float) -> Expectation:
        """The bag from which the model expected one of the text's characters to be drawn."""
        size, came = len(self.alphabet), self._text[index]
        if context is None:
            chances, cost = np.full(size, 1 / size), self.uniform_cost
            order = ngrams.next_chances(self._counts, "", size, 0)  # familiar ones break the tie
        else:
            before = self._text[max(index - context, 0) : index]
            chances = order = ngrams.next_chances(self._counts, before, size, smoothing)
            cost = float(self.costs(smoothing)[context, index])
        likeliest = (-order).argsort(kind="stable")[:_ALTERNATIVES].tolist()
        others = [Alternative(self.alphabet[at], float(chances[at])) for at in likeliest]
        own = Alternative(came, float(chances[self.alphabet.index(came)]))
        return Expectation(own, cost, [other for other in others if other.text != came])


reading_of = lru_cache(maxsize=4)(Reading)


@lru_cache(maxsize=2)
def writing_of(
    corpus: Corpus,
    alphabet: str,
    context: int | None,
    smoothing: float,
    temperature: float,
    seed: int,
) -> str:
    """What a counted model writes."""
    model = corpus.counts, alphabet, context, smoothing
    return ngrams.written(*model, temperature=temperature, seed=seed, length=_WRITTEN_LENGTH)
