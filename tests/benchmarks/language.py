"""Counting a corpus beside NLTK's `lm`, and the Language view's frames beside a drag in Curves.

python tests/benchmarks/language.py [--quick]
"""

import random
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from frames import Driver, Paints, app, drag_times, milliseconds
from nltk.lm import MLE
from nltk.util import everygrams
from PySide6.QtTest import QTest

from coinbag.core.language.corpus import bundled_corpus
from coinbag.core.language.counts import LONGEST_CONTEXT, Counts
from coinbag.core.language.scene import PENGUIN, LanguageScene

QUICK = "--quick" in sys.argv
PEER_LENGTH = 20_000 if QUICK else 500_000
LENGTHS = (100_000, 200_000) if QUICK else (1_000_000, 2_000_000, 5_000_000, 10_000_000)
ROUNDS = 1 if QUICK else 5
TEXT = " ".join([PENGUIN] * 3)[:200]
TYPED = " Nobody knows why they do it, or who goes first."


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


def keystroke_times(window):
    """Each key is typed in the middle, so that all the text after it moves, and is then deleted."""
    entry, paints, times = window.page.controls.entry, Paints(), []
    window.figure.viewport().installEventFilter(paints)
    entry.setFocus()
    for place, key in enumerate(TYPED, 80):
        cursor = entry.textCursor()
        cursor.setPosition(place)
        entry.setTextCursor(cursor)
        window.settle()
        before, start = paints.count, time.perf_counter()
        QTest.keyClick(entry, key)
        while paints.count == before:
            app.processEvents()
        times.append(time.perf_counter() - start)
        window.press("Backspace")
    window.press("Escape")
    return times


def compare_frames(window):
    jobs = {
        "a keystroke in 200 characters": keystroke_times,
        "a frame of context": lambda window: drag_times(window, "context"),
        "a frame of smoothing": lambda window: drag_times(window, "smoothing"),
    }
    curves, times = [], {job: [] for job in jobs}
    for _ in range(ROUNDS):
        window.store.open_view("curves")
        window.settle()
        curves += drag_times(window, "assumed probability")
        window.store.commit("start", LanguageScene(text=TEXT))
        window.settle()
        for job, timed in jobs.items():
            times[job] += timed(window)
    for job, own in times.items():
        ours, theirs = milliseconds(own), milliseconds(curves)
        print(f"{job}: {ours:.2f} ms, Curves {theirs:.2f} ms, ratio {ours / theirs:.2f} (target 2)")


if __name__ == "__main__":
    compare_counting()
    show_growth()
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder, "coinbag.ini"), (1920, 1080))
        compare_frames(driver)
        driver.destroy()
