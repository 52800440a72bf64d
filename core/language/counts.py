"""How often each run of up to seven characters, or n-gram, occurs in a corpus.

The n-grams form a trie, kept as one sorted array for each length. An n-gram's key is
`context * base + last`, where `context` is the index of its first n − 1 characters among the
(n − 1)-grams, and `last` is the id of its last character. Ids count from 1.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from coinbag.core.scenes.slow import checkpoint

Integers: TypeAlias = NDArray[np.integer]

LONGEST_CONTEXT = 6
_CODE_POINTS = 0x110000
_NO_CHARACTER = 0  # the id of what follows the corpus's end, and of a character that it lacks


class Level(NamedTuple):
    """The n-grams of one length, in the order of their keys."""

    keys: Integers
    counts: Integers  # n(h, c)
    totals: Integers  # n(h), by the index of the context h among the (n − 1)-grams
    context_totals: Integers  # n(h) again, for each n-gram
    suffixes: Integers  # the index of each without its oldest character, among the (n − 1)-grams


class Counts:
    """The n-gram counts of a corpus. `levels[k]` holds those with k characters of context."""

    def __init__(self, corpus: str) -> None:
        points = code_points(corpus)
        seen = np.zeros(_CODE_POINTS, bool)
        seen[points] = True
        self.characters = np.flatnonzero(seen)  # as code points, in order
        self.base = len(self.characters) + 1
        self.length = len(corpus)
        self._id_of = {chr(point): at for at, point in enumerate(self.characters.tolist(), 1)}
        id_of = np.zeros(_CODE_POINTS, np.min_scalar_type(self.base))
        id_of[self.characters] = np.arange(1, self.base)
        self.levels = _levels(np.pad(id_of[points], (0, LONGEST_CONTEXT)), self.base)
        # The index of the corpus's own first n-gram of each length that it has.
        opening = self.indices(corpus[: LONGEST_CONTEXT + 1])[: self.length]
        self.opening = [int(found[length]) for length, found in enumerate(opening)]

    def ids(self, text: str) -> Integers:
        """The id of each character, which is 0 for one that the corpus lacks."""
        return _found(self.characters, code_points(text)) + 1

    def indices(self, text: str) -> list[Integers]:
        """For each context length, the index of the n-gram that ends at each character, or −1."""
        ids, found = self.ids(text), []
        contexts: Integers = np.zeros(len(text), np.int64)
        for level in self.levels:
            found.append(_found(level.keys, contexts * self.base + ids))
            contexts = contexts_after(found[-1])
        return found

    def followers(self, before: str) -> list[tuple[Integers, Integers]]:
        """What follows the last 0, 1, 2… characters of `before`: places in `characters`, counts.

        The list stops at the first context that nothing follows in the corpus.
        """
        context, length = 0, 0  # the longest end of `before` that the corpus has, and its length
        for character in before:
            context, length = self._extended(context, length, self._id_of.get(character, 0))
        followers = []
        for shorter in reversed(range(length + 1)):
            level, first = self.levels[shorter], context * self.base
            start, stop = level.keys.searchsorted(first), level.keys.searchsorted(first + self.base)
            if start < stop:
                followers.append((level.keys[start:stop] - (first + 1), level.counts[start:stop]))
            context = int(self.levels[shorter - 1].suffixes[context]) if shorter else 0
        return followers[::-1]

    def _extended(self, ngram: int, length: int, last: int) -> tuple[int, int]:
        """The index and length of an n-gram with one more character, cut until it is found."""
        while True:
            keys, key = self.levels[length].keys, ngram * self.base + last
            if (at := int(keys.searchsorted(key))) < len(keys) and keys[at] == key:
                return at, length + 1
            if not length:
                return 0, 0
            length -= 1
            ngram = int(self.levels[length].suffixes[ngram])


def code_points(text: str) -> Integers:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def contexts_after(ngrams: Integers) -> Integers:
    """The n-gram that ends at one character is the context of the next. The first has none."""
    return np.concatenate(([-1], ngrams[:-1]))[: len(ngrams)]


def _found(keys: Integers, wanted: Integers) -> Integers:
    """The index of each wanted key among sorted keys, or −1."""
    if not len(keys):
        return np.full(len(wanted), -1)
    at = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return np.where(keys[at] == wanted, at, -1)


def _levels(padded: Integers, base: int) -> list[Level]:
    """Sorting the longest n-grams once sorts all the shorter ones, which are their prefixes."""
    starts, repeats = _longest_ngrams(padded, base)
    levels: list[Level] = []
    contexts = np.zeros(len(starts), np.int64)
    differs = np.arange(len(starts)) == 0  # from the n-gram before it in the order
    for length in range(LONGEST_CONTEXT + 1):
        checkpoint()
        last = padded[starts + length]
        differs[1:] |= last[1:] != last[:-1]
        whole = last != _NO_CHARACTER
        firsts = np.flatnonzero(differs & whole)
        counts = np.add.reduceat(repeats * whole, firsts).astype(np.int32)
        context, last = contexts[firsts], last[firsts]
        if levels:
            shorter = levels[-1]
            totals = np.bincount(context, counts, len(shorter.keys))
            suffixes = shorter.keys.searchsorted(shorter.suffixes[context] * np.int64(base) + last)
        else:
            totals, suffixes = counts.sum(keepdims=True), np.zeros_like(firsts)
        keys, totals = context * base + last, totals.astype(np.int32)
        levels.append(Level(keys, counts, totals, totals[context], suffixes.astype(np.int32)))
        contexts = np.cumsum(differs & whole) - 1
    return levels


def _longest_ngrams(padded: Integers, base: int) -> tuple[Integers, Integers]:
    """Each distinct 7-gram, in order: one place at which it starts, and how often it occurs."""
    length = len(padded) - LONGEST_CONTEXT
    packed, span = padded[:length].astype(np.int64), base
    for offset in range(1, LONGEST_CONTEXT + 1):
        if span * base >= 2**63:  # a large alphabet: ranks keep the order in fewer bits
            distinct, packed = np.unique(packed, return_inverse=True)
            span = len(distinct)
        packed *= base
        packed += padded[offset : offset + length]
        span *= base
    order = packed.argsort()
    firsts = np.flatnonzero(np.diff(packed[order], prepend=-1))
    return order[firsts], np.diff(firsts, append=length)
