"""Counting a corpus beside NLTK's `lm`, and how its time and memory grow.

python tests/benchmarks/corpus.py
"""

import random
import time
import tracemalloc

from nltk.lm import MLE
from nltk.util import everygrams

from coinbag.core.language.corpus import bundled_corpus
from coinbag.core.language.counts import LONGEST_CONTEXT, Counts

PEER_LENGTH = 500_000
LENGTHS = (1_000_000, 2_000_000, 5_000_000, 10_000_000)
ROUNDS = 3


def prose(length):
    """The bundled words in a random order, so that a longer corpus keeps bringing new n-grams."""
    words = bundled_corpus("english").text.split()
    return " ".join(random.Random(1).choices(words, k=length // 4))[:length]


def seconds(work, rounds=1):
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def compare_counting():
    corpus, order = prose(PEER_LENGTH), LONGEST_CONTEXT + 1
    theirs = seconds(lambda: MLE(order).fit([everygrams(corpus, max_len=order)], corpus))
    ours = seconds(lambda: Counts(corpus), 3)
    print(
        f"counting {PEER_LENGTH:,} characters: {ours:.3f} s, NLTK {theirs:.2f} s, "
        f"{theirs / ours:.0f} times as fast (target 50)"
    )


def show_growth():
    for length in LENGTHS:
        corpus = prose(length)
        taken = seconds(lambda corpus=corpus: Counts(corpus), ROUNDS)
        tracemalloc.start()
        Counts(corpus)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(
            f"{length:,} characters: {taken / length * 1e9:.0f} ns and {peak / length:.0f} bytes "
            "a character at the peak (target: level)"
        )


if __name__ == "__main__":
    compare_counting()
    show_growth()
