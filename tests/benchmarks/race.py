"""Time Train's runs and drags beside a drag in Curves, and the longest that the window is held.

python tests/benchmarks/race.py [ROUNDS]
"""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from frames import Driver, Paints, app, drag_times, milliseconds
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from coinbag.core.train.scene import TrainScene

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 7
TARGET = 2
FRAMES = 30  # of a drag; and the steps of the first run, in which every curve moves most
LEFT = Qt.MouseButton.LeftButton


def scenes():
    random = np.random.default_rng(1)
    y = random.integers(2, size=10_000)
    many = TrainScene.from_keys({"x": random.normal(2.5 * y), "y": y})
    return {
        "as it opens": TrainScene.opening(),
        "pushes and maps": TrainScene(),
        "10,000 rows": many.seen_like(TrainScene.opening()),
    }


def show(window, scene):
    window.store.commit("start", scene)
    window.settle()


def painted(window, moves):
    """Seconds for each move, which ends only when its scene has been worked out and painted."""
    paints, times = Paints(), []
    window.figure.viewport().installEventFilter(paints)
    for move in moves:
        before, began = paints.count, time.perf_counter()
        move()
        window.store.wait()
        while paints.count == before and time.perf_counter() < began + 1:
            app.processEvents()
        times.append(time.perf_counter() - began)
    return times


def run_times(window, scene):
    show(window, scene)
    steps = (scene.at_step(step + 1) for step in range(FRAMES))
    return painted(window, (partial(window.store.preview, "Run", s) for s in steps))


def slider_times(window, scene, slider):
    show(window, scene)
    return drag_times(window, slider)


def dot_times(window, scene):
    show(window, scene)
    fit, viewport = window.panel("fit"), window.figure.viewport()
    x, y = fit.dot_of(int(scene.rows.x.argmax()))
    xs = np.linspace(x, fit.frame.centre[0], FRAMES + 1)
    first, *rest = ((QPointF(x, y) * window.figure.zoom).toPoint() for x in xs)
    QTest.mousePress(viewport, LEFT, pos=first)
    times = painted(window, (partial(QTest.mouseMove, viewport, point) for point in rest))
    QTest.mouseRelease(viewport, LEFT, pos=rest[-1])
    return times


def longest_hold(window, scene, target):
    """The longest turn of the event loop, in seconds, while a scene is computed and then shown."""
    show(window, scene)
    turns = [time.perf_counter()]
    window.store.commit("jump", target)
    while True:
        turns.append(time.perf_counter())
        if not window.store.working:
            break
        window.figure.viewport().update()  # a whole frame each turn, in contest for the GIL
        app.processEvents()
    return np.diff(turns).max()


def measure(window, scene):
    curves, times, holds = [], {}, {}
    for turn in range(ROUNDS):
        window.store.open_view("curves")
        window.settle()
        curves += drag_times(window, "true probability") + drag_times(window, "assumed probability")
        start = scene.starting(-6, turn / 100)  # another each time, so that no step is remembered
        tree = start.replace(model="tree").with_new_split()
        for name, found in (
            ("a run", run_times(window, start)),
            ("the slope", slider_times(window, start, "slope")),
            ("the intercept", slider_times(window, start, "intercept")),
            ("a dot", dot_times(window, start)),
            ("a threshold", slider_times(window, tree, "threshold")),
        ):
            times.setdefault(name, []).extend(found)
        for name, target in (
            ("the last step", start.at_step(start.last_step)),
            ("Best", start.flipped(turn).at_best()),
        ):
            holds.setdefault(name, []).append(longest_hold(window, start, target))
    return milliseconds(curves), times, holds


def main():
    for label, size in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            window = Driver(Path(folder, "coinbag.ini"), size)
            for name, scene in scenes().items():
                drag, times, holds = measure(window, scene)
                print(f"{label}, {name}: a drag in Curves takes {drag:.2f} ms")
                for what, found in times.items():
                    frame = milliseconds(found)
                    print(f"  {what}: {frame:.2f} ms, ratio {frame / drag:.2f} (target {TARGET})")
                for what, found in holds.items():
                    hold = milliseconds(found)
                    print(
                        f"  a jump to {what}: held {hold:.0f} ms, or {hold / drag:.1f} such frames"
                    )
            window.destroy()


if __name__ == "__main__":
    main()
