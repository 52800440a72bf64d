"""Time the drags and runs of every other view beside a drag in Curves, and the longest holds.

python tests/benchmarks/views.py [VIEW ...]
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from functools import cache, partial
from pathlib import Path

import numpy as np
from frames import LEFT, SHARES, Driver, Paints, app, drag_times, milliseconds
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider

from coinbag.core.bag.scene import BagScene
from coinbag.core.language.scene import PENGUIN, LanguageScene
from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.predictions.examples import synthetic_animals, synthetic_rain, synthetic_rival
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.softmax.examples import EXAMPLES as SOFTMAX_EXAMPLES
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.core.train.scene import TrainScene

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
ROUNDS = 3
FRAMES = 30  # of a run, and of a drag on the figure
MOVES = SHARES[::2]  # of a slider
ALONG = np.linspace(0.2, 0.8, FRAMES)
TYPED = " Nobody knows why they do it."


class Timer:
    """Ways to move a scene in a window. Each shows the scene, and returns seconds a frame."""

    def __init__(self, window):
        self.window = window

    def show(self, scene):
        self.window.store.commit("start", scene)
        self.window.settle()

    def painted(self, moves):
        """A move ends only when its scene has been worked out and painted."""
        paints, times = Paints(), []
        self.window.figure.viewport().installEventFilter(paints)
        for move in moves:
            scene, before, began = self.window.scene, paints.count, time.perf_counter()
            move()
            if self.window.scene != scene:
                self.window.store.wait()
                while paints.count == before and time.perf_counter() < began + 1:
                    app.processEvents()
                times.append(time.perf_counter() - began)
        return times

    def slider(self, scene, name):
        self.show(scene)
        return drag_times(self.window, name, MOVES)

    def frames(self, first, *rest):
        self.show(first)
        return self.painted(partial(self.window.store.preview, "drag", scene) for scene in rest)

    def pointer(self, start, end):
        """A drag on the figure of the scene on show, between two points of the page."""
        viewport, zoom = self.window.figure.viewport(), self.window.figure.zoom
        first, *rest = ((QPointF(*at) * zoom).toPoint() for at in np.linspace(start, end, FRAMES))
        QTest.mousePress(viewport, LEFT, pos=first)
        times = self.painted(partial(QTest.mouseMove, viewport, point) for point in rest)
        QTest.mouseRelease(viewport, LEFT, pos=rest[-1])
        return times

    def slider_alone(self, scene, name):
        """The moves of a slider that asks for a new run each time, which it must not wait for."""
        self.show(scene)
        slider, times = self.window.find(QAbstractSlider, name), []
        QTest.mousePress(slider, LEFT, pos=slider.point_of(0.02).toPoint())
        for share in MOVES:
            began = time.perf_counter()
            QTest.mouseMove(slider, slider.point_of(share).toPoint())
            app.processEvents()
            times.append(time.perf_counter() - began)
        QTest.mouseRelease(slider, LEFT)
        return times

    def hold(self, scene, target):
        """The longest turn of the event loop, while a scene is computed and then shown."""
        self.show(scene)
        turns = [time.perf_counter()]
        self.window.store.commit("jump", target)
        turns.append(time.perf_counter())
        while self.window.store.working:
            self.window.figure.viewport().update()  # a whole frame, in contest for the GIL
            app.processEvents()
            turns.append(time.perf_counter())
        return [np.diff(turns).max()]


@cache
def many_rows(view):
    random = np.random.default_rng(1)
    if view == "train":
        y = random.integers(2, size=10_000)
        many = TrainScene.from_keys({"x": random.normal(2.5 * y), "y": y})
        return many.seen_like(TrainScene.opening())
    if view == "overfit":
        y = np.arange(10_000) % 8
        x = random.normal(3 * np.column_stack([np.cos(y), np.sin(y)]))
        return OverfitScene.from_keys({"x": x, "y": y})
    chances = random.beta(2, 2, 1_000_000)
    labels, lines = (random.random(len(chances)) < chances) * 1.0, np.arange(len(chances))
    return PredictionsScene().showing(Table(("0", "1"), labels, chances, lines.astype(np.int32)))


# Each view yields its jobs' names and times. The turn varies the scenes, so that no cache has them.


def bag(timer, turn):
    eight = BagScene(truth=(0.3, 0.2, 0.15, 0.12, 0.1, 0.06, 0.04, 0.03), assumed=(1 / 8,) * 8)
    yield "8 colours", timer.slider(eight, "true probability")


def predictions(timer, turn):
    coins, rain, million = PredictionsScene(), synthetic_rain(), many_rows("predictions")
    timer.show(coins)
    plot = timer.window.panel("curves")
    y = plot.y(coins.losses[0])
    yield "a coin", timer.pointer((plot.x(coins.predictions[0]), y), (plot.x(0.2), y))
    for name, scene in {
        "1,000 rows": coins.showing(rain),
        "four classes": coins.showing(synthetic_animals()),
        "two models": coins.with_rows(rain, synthetic_rival(rain)),
        "a million rows": million,
    }.items():
        yield f"temperature, {name}", timer.slider(scene.replace(temperature=1.01), "temperature")
    yield "held by a clip", timer.hold(million, million.replace(clip=1e-3 / (turn + 1)))


def train(timer, turn):
    for name, scene in {
        "as it opens": TrainScene.opening(),
        "every panel": TrainScene(),
        "10,000 rows": many_rows("train"),
    }.items():
        start = scene.starting(-6, turn / 100)
        yield f"a run, {name}", timer.frames(*map(start.at_step, range(FRAMES + 1)))
        yield f"the slope, {name}", timer.slider(start, "slope")
        tree = start.replace(model="tree").with_new_split()
        yield f"a threshold, {name}", timer.slider(tree, "threshold")
        timer.show(start)
        fit = timer.window.panel("fit")
        x, y = fit.dot_of(int(start.rows.x.argmax()))
        yield f"a dot, {name}", timer.pointer((x, y), (fit.frame.centre[0], y))
        yield f"held by the last step, {name}", timer.hold(start, start.at_step(start.last_step))


def softmax(timer, turn):
    three, eight = SoftmaxScene(), SOFTMAX_EXAMPLES["Eight Classes"]
    for slider in ("logits", "temperature", "smoothing"):
        yield slider, timer.frames(*(three.swept(slider, share) for share in ALONG))
    yield "a run", timer.frames(*map(three.at_step, range(FRAMES + 1)))
    yield "logits, of eight", timer.frames(*(eight.swept("logits", share) for share in ALONG))


def overfit(timer, turn):
    for name, scene in {
        "the penguins": OverfitScene(),
        "10,000 rows": many_rows("overfit"),
    }.items():
        yield f"a run, {name}", timer.frames(*(scene.swept("step", s + 0.2) for s in ALONG))
    for slider in ("training rows", "label smoothing"):
        yield f"a move of {slider}", timer.slider_alone(OverfitScene.opening(), slider)


def language(timer, turn):
    scene = LanguageScene(text=" ".join([PENGUIN] * 3)[:200])
    for slider in ("context", "smoothing"):
        yield slider, timer.slider(scene, slider)
    entry, times = timer.window.page.controls.entry, []
    entry.setFocus()
    for place, key in enumerate(TYPED, 80):  # in the middle, so that all the text after it moves
        cursor = entry.textCursor()
        cursor.setPosition(place)
        entry.setTextCursor(cursor)
        timer.window.settle()
        times += timer.painted([partial(QTest.keyClick, entry, key)])
        timer.window.press("Backspace")
    timer.window.press("Escape")
    yield "a keystroke in 200 characters", times


def compare_with_curves(timer, label, view):
    drags, jobs = defaultdict(list), defaultdict(list)
    for turn in range(ROUNDS):
        timer.window.store.open_view("curves")
        timer.window.settle()
        for slider in ("true probability", "assumed probability"):
            drags[slider] += drag_times(timer.window, slider, MOVES)
        for job, times in view(timer, turn):
            jobs[job] += times
    drag = statistics.mean(map(milliseconds, drags.values()))
    print(f"{label}, {view.__name__}: a drag in Curves takes {drag:.2f} ms (target 2)")
    for job, times in jobs.items():
        print(f"  {job}: {milliseconds(times):.2f} ms, ratio {milliseconds(times) / drag:.2f}")


if __name__ == "__main__":
    views = {view.__name__: view for view in (bag, predictions, train, softmax, overfit, language)}
    for label, size in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            window = Driver(Path(folder, "coinbag.ini"), size)
            for name in sys.argv[1:] or views:
                compare_with_curves(Timer(window), label, views[name])
            window.destroy()
