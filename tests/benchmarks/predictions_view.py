"""Time the Predictions view's drags beside a drag in Curves, and the longest hold of the window.

python tests/benchmarks/predictions_view.py [ROUNDS] [ROWS]
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from frames import Driver, drag_times, milliseconds
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from race import LEFT, ROUNDS, SIZES, TARGET, longest_hold, painted, show

from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.gui.views.predictions.view import VIEW

ROWS = int(sys.argv[2]) if len(sys.argv) > 2 else 1_000_000
FRAMES = 30


def large_scene():
    random = np.random.default_rng(1)
    chances = random.beta(2, 2, ROWS)
    labels = (random.random(ROWS) < chances).astype(float)
    table = Table(("0", "1"), labels, chances, np.arange(ROWS, dtype=np.int32))
    return PredictionsScene().showing(table)


def temperature_times(window, scene):
    show(window, scene.replace(temperature=1.01))  # which brings the slider out of More
    return drag_times(window, "temperature")


def coin_times(window):
    show(window, scene := PredictionsScene())
    plot, viewport = window.panel("curves"), window.figure.viewport()
    xs, y = plot.x(np.linspace(scene.predictions[0], 0.2, FRAMES + 1)), plot.y(scene.losses[0])
    first, *rest = ((QPointF(x, y) * window.figure.zoom).toPoint() for x in xs)
    QTest.mousePress(viewport, LEFT, pos=first)
    times = painted(window, (partial(QTest.mouseMove, viewport, point) for point in rest))
    QTest.mouseRelease(viewport, LEFT, pos=rest[-1])
    return times


def measure(window, large):
    scenes = {name: scene for name, scene in VIEW.examples.items() if scene.scored.labelled}
    scenes[f"{ROWS:,} rows"] = large
    curves, times, holds = [], {}, {}
    for turn in range(ROUNDS):
        window.store.open_view("curves")
        window.settle()
        curves += drag_times(window, "true probability") + drag_times(window, "assumed probability")
        times.setdefault("a coin", []).extend(coin_times(window))
        for name, scene in scenes.items():
            times.setdefault(f"temperature, {name}", []).extend(temperature_times(window, scene))
        for name, target in (  # others each time, so that no result is remembered
            ("a clip", large.replace(clip=1e-3 / (turn + 1))),
            ("a bin's rows", large.replace(pick="bin 3", temperature=2 + turn / 10)),
        ):
            holds.setdefault(name, []).append(longest_hold(window, large, target))
    return milliseconds(curves), times, holds


def main():
    for label, size in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            window = Driver(Path(folder, "coinbag.ini"), size)
            drag, times, holds = measure(window, large_scene())
            print(f"{label}: a drag in Curves takes {drag:.2f} ms")
            for what, found in times.items():
                frame = milliseconds(found)
                print(f"  {what}: {frame:.2f} ms, ratio {frame / drag:.2f} (target {TARGET})")
            for what, found in holds.items():
                hold = milliseconds(found)
                print(f"  {what}: held {hold:.0f} ms, or {hold / drag:.1f} such frames")
            window.destroy()


if __name__ == "__main__":
    main()
