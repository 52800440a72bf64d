"""The speed of log_loss and of `coinbag score`, each beside a peer.

Run as `python tests/benchmarks/predictions.py [library] [command] [growth] [rival]`.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

MILLION = 1_000_000
SCORE = [sys.executable, "-c", "import sys, coinbag.gui.cli as c; sys.exit(c.main())", "score"]
PANDAS = (
    "import sys, pandas; from sklearn.metrics import log_loss;"
    "table = pandas.read_csv(sys.argv[1]); print(log_loss(table['label'], table['p']))"
)


def medians(*jobs, repeats):
    """Each job's median time. They take turns, so that a busy machine slows all alike."""
    times = [[] for _ in jobs]
    for _ in range(repeats + 1):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken[1:]) for taken in times]


def report(name, first, second, target):
    print(f"{name}: {first * 1e3:.1f} / {second * 1e3:.1f} ms = {first / second:.2f} ({target})")


def synthetic(rows):
    random = np.random.default_rng(rows)
    p = random.beta(2, 2, rows)
    return (random.random(rows) < p).astype(np.int64), p


def synthetic_csv(folder, rows):
    import polars as pl

    path = folder / f"{rows}.csv"
    if not path.exists():
        pl.DataFrame(dict(zip(("label", "p"), synthetic(rows), strict=True))).write_csv(path)
    return path


def process(*command):
    return lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def library(folder):
    from sklearn import metrics

    from coinbag.core import log_loss

    random = np.random.default_rng(1)
    classes = random.integers(10, size=200_000), random.dirichlet(np.ones(10), 200_000)
    for name, (y, p), target in (
        ("2,000,000 binary rows", synthetic(2 * MILLION), 20),
        ("200,000 rows of 10 classes", classes, 10),
    ):
        assert np.isclose(log_loss(y, p), metrics.log_loss(y, p), rtol=1e-10)
        jobs = (lambda f=f, y=y, p=p: f(y, p) for f in (metrics.log_loss, log_loss))
        report(f"scikit-learn / log_loss, {name}", *medians(*jobs, repeats=7), f"at least {target}")


def command(folder):
    path = synthetic_csv(folder, MILLION)
    times = medians(process(sys.executable, "-c", PANDAS, path), process(*SCORE, path), repeats=21)
    report("pandas with scikit-learn / coinbag score, a million rows", *times, "at least 3")


def growth(folder):
    import psutil

    large, small = synthetic_csv(folder, 10 * MILLION), synthetic_csv(folder, MILLION)
    times = medians(process(*SCORE, large), process(*SCORE, small), repeats=3)
    report("coinbag score, ten million rows / one million", *times, "at most 12")
    child, peak = psutil.Popen([*SCORE, large], stdout=subprocess.DEVNULL), 0
    while child.poll() is None:
        peak = max(peak, child.memory_info().rss)
        time.sleep(0.005)
    print(f"peak memory, ten million rows: {peak / 1e9:.2f} GB (under 2)")


def rival(folder):
    import polars as pl

    first, second = synthetic_csv(folder, MILLION), folder / "rival.csv"
    pl.read_csv(first).with_columns(p=0.1 + 0.8 * pl.col("p")).write_csv(second)
    times = medians(process(*SCORE, first, second), process(*SCORE, first), repeats=7)
    report("coinbag score, two models / one, a million rows", *times, "at most 2.5")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the peers were compiled when installed
    parts = {part.__name__: part for part in (library, command, growth, rival)}
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))
