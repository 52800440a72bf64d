"""`draw` after its first call, beside a plain matplotlib figure of the same size, each to a PNG.

python tests/benchmarks/draw.py [RUNS]
"""

import statistics
import sys
import time
from io import BytesIO

import numpy as np
from matplotlib.figure import Figure

from coinbag.core.views import VIEWS
from coinbag.gui import draw

SIZES = ((1920, 1080), (640, 480))
DPI = 100


def matplotlib_png(size, truth):
    """Two curves, a marker and two bars, with a title and the axes' names."""
    figure = Figure(figsize=(size[0] / DPI, size[1] / DPI), dpi=DPI)
    curves, bars = figure.subplots(1, 2, width_ratios=(3, 1))
    q = np.linspace(0.01, 0.99, 200)
    curves.plot(q, -np.log2(q), q, -np.log2(1 - q), [truth], [-np.log2(truth)], "o")
    curves.set(title="Cross entropy", xlabel="assumed probability", ylabel="bits")
    bars.bar(["entropy", "cross entropy"], [truth, 1 + truth])
    figure.savefig(BytesIO(), format="png")


def coinbag_png(view, size, share):
    """No two calls ask for the same picture."""
    keys = {"truth": share} if view == "curves" else {"ceiling": 3 + share}
    draw(view=view, size=size, **keys)._repr_png_()


def seconds(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def main(runs=15):
    print(f"the first call: {seconds(coinbag_png, VIEWS[0], SIZES[0], 0.5):.2f} s")
    matplotlib_png(SIZES[0], 0.5)
    for size in SIZES:
        for view in VIEWS:
            coinbag_png(view, size, 0.05)  # a view's first figure imports it
            pairs = [
                (seconds(coinbag_png, view, size, share), seconds(matplotlib_png, size, share))
                for share in np.linspace(0.1, 0.9, runs)
            ]
            ours, peers = map(statistics.median, zip(*pairs, strict=True))
            print(
                f"{view} at {size[0]} × {size[1]}: {1000 * ours:.0f} ms against "
                f"{1000 * peers:.0f}, ratio {ours / peers:.2f} (target 1)"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
