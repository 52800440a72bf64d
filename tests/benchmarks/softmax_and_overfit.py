"""Time frames of the Softmax and Overfit views, to the painted window, beside a drag in Curves.

python tests/benchmarks/softmax_and_overfit.py [ROUNDS]
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from frames import LEFT, SHARES, Driver, Paints, app, drag_times, milliseconds
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider

from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.softmax.examples import EXAMPLES
from coinbag.core.softmax.scene import SoftmaxScene

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
SLIDERS = ("true probability", "assumed probability")
TARGET = 2


def cases():
    """The scenes of each drag or run, in the order in which they are shown."""
    y = np.arange(10_000) % 8
    x = np.random.default_rng(1).normal(3 * np.column_stack([np.cos(y), np.sin(y)]))
    three, eight = SoftmaxScene(), EXAMPLES["Eight Classes"]
    penguins, many = OverfitScene(), OverfitScene.from_keys({"x": x, "y": y})
    shares = np.linspace(0.2, 0.8, 30)
    return {
        "Softmax, a logit": [three.swept("logits", share) for share in shares],
        "Softmax, the temperature": [three.swept("temperature", share) for share in shares],
        "Softmax, label smoothing": [three.swept("smoothing", share) for share in shares],
        "Softmax, a run": [three.at_step(step) for step in range(1, 31)],
        "Softmax, a logit of eight": [eight.swept("logits", share) for share in shares],
        "Overfit, a run": [penguins.swept("step", share + 0.2) for share in shares],
        "Overfit, a run on 10,000 rows": [many.swept("step", share + 0.2) for share in shares],
    }


def frame_times(window, scenes):
    """Seconds per frame; each ends only when the figure has been painted."""
    window.store.commit("start", scenes[0])
    window.settle()
    paints, times = Paints(), []
    window.figure.viewport().installEventFilter(paints)
    for scene in scenes[1:]:
        if scene != window.scene:
            before, began = paints.count, time.perf_counter()
            window.store.preview("drag", scene)
            while paints.count == before:
                app.processEvents()
            times.append(time.perf_counter() - began)
    window.store.stop()
    return times


def slider_times(window, name):
    """Seconds per move of a slider whose every move asks for a new run, which it must not await."""
    window.store.commit("start", OverfitScene.opening())
    window.settle()
    slider, times = window.find(QAbstractSlider, name), []
    QTest.mousePress(slider, LEFT, pos=slider.point_of(0.02).toPoint())
    for share in SHARES:
        began = time.perf_counter()
        QTest.mouseMove(slider, slider.point_of(share).toPoint())
        app.processEvents()
        times.append(time.perf_counter() - began)
    QTest.mouseRelease(slider, LEFT)
    window.settle()
    return times


def main(rounds):
    for label, size in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            window = Driver(Path(folder, "coinbag.ini"), size)
            drags, frames = {slider: [] for slider in SLIDERS}, {}
            for _ in range(rounds):
                window.store.open_view("curves")
                window.settle()
                for slider, times in drags.items():
                    times += drag_times(window, slider)
                for name, scenes in cases().items():
                    frames.setdefault(name, []).extend(frame_times(window, scenes))
                for slider in ("training rows", "label smoothing"):
                    name = f"Overfit, a move of {slider}"
                    frames.setdefault(name, []).extend(slider_times(window, slider))
            peers = {slider: milliseconds(times) for slider, times in drags.items()}
            print(label, *(f"{slider} {drag:.2f} ms" for slider, drag in peers.items()), sep=", ")
            for name, times in frames.items():
                frame = milliseconds(times)
                ratios = " and ".join(f"{frame / drag:.2f}" for drag in peers.values())
                print(f"  {name}: {frame:.2f} ms, ratios {ratios} (target {TARGET})")
            window.destroy()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
