"""Time a frame of the Train view's race, to the painted window, beside a drag in Curves.

python tests/benchmarks/race.py
"""

import tempfile
import time
from pathlib import Path

import numpy as np
from frames import Driver, Paints, app, drag_times, milliseconds

from coinbag.core.train.scene import TrainScene

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
SLIDERS = ("true probability", "assumed probability")
ROUNDS = 7
TARGET = 2
STEPS = 30  # the first run, in which every curve moves most


def scenes():
    random = np.random.default_rng(1)
    y = random.integers(2, size=10_000)
    many = TrainScene.from_keys({"x": random.normal(2.5 * y), "y": y})
    return {"penguins": TrainScene(), "10,000 rows": many}


def frame_times(window, start):
    """Seconds per frame; each takes a step, and ends only when the figure has been painted."""
    window.store.commit("start", start)
    window.settle()
    paints, times = Paints(), []
    window.figure.viewport().installEventFilter(paints)

    def frame(seconds):
        return start.at_step(len(times) + 1)

    window.store.play("Run", lambda _: start)
    window.store._frames = frame
    window.store._timer.stop()  # frames follow each other at once
    while len(times) < STEPS:
        before, began = paints.count, time.perf_counter()
        window.store._next_frame()
        while paints.count == before:
            app.processEvents()
        times.append(time.perf_counter() - began)
    window.store.stop()
    return times


def main():
    for label, size in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            window = Driver(Path(folder, "coinbag.ini"), size)
            for name, scene in scenes().items():
                drags, frames = {slider: [] for slider in SLIDERS}, []
                for turn in range(ROUNDS):
                    window.store.open_view("curves")
                    window.settle()
                    for slider, times in drags.items():
                        times += drag_times(window, slider)
                    # Another start each time, so that no step is remembered.
                    frames += frame_times(window, scene.starting(-6, turn / 100))
                for slider, times in drags.items():
                    drag, frame = milliseconds(times), milliseconds(frames)
                    print(
                        f"{label}, {name}: {frame:.2f} ms, {slider} {drag:.2f} ms, "
                        f"ratio {frame / drag:.2f} (target {TARGET})"
                    )
            window.destroy()


if __name__ == "__main__":
    main()
