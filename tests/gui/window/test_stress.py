"""A seeded random walk through the real window, one from each view.

COINBAG_STRESS_STEPS=3000 pytest tests/gui/window/test_stress.py   walks further
"""

import math
import os
import random
import re
import subprocess
import sys

import numpy as np
import pytest
import shiboken6
from driver import LEFT, text_faults
from programs import NO_DISPLAY
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QInputDialog, QMessageBox

from coinbag.core import cross_entropy, entropy, log_loss
from coinbag.core.scenes.pair import PairScene
from coinbag.core.views import VIEWS, view_for_rows
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.menu import commands_among
from coinbag.gui.widgets.slider import Slider

STEPS = int(os.environ.get("COINBAG_STRESS_STEPS", "160"))  # for each view
SEED = os.environ.get("COINBAG_STRESS_SEED", "2026")
ROUND = 80  # steps between two checks that undo leads back to the start
TYPED = [
    "0",
    "1",
    "1/3",
    "25%",
    "0,9",
    "1e-6",
    "3",
    "",
    "-1",
    "x",
    "<b>",
    "∞",
    "1e-300",
    "0.999999",
]
KEYS = [
    "Left",
    "Right",
    "Up",
    "Home",
    "End",
    "PgUp",
    "PgDown",
    "Ctrl+Z",
    "Ctrl+Y",
    "Esc",
    "Ctrl+Left",
]
LEFT_ALONE = {
    "Ctrl+Q",
    "Ctrl+G",
    "F5",
    "Ctrl+E",
    "?",
    "Ctrl+S",
    "Ctrl+Shift+S",
}  # they open other windows
CHECKED = {  # the numbers that a walk must have compared with values worked out here
    "curves": ("entropy", "cross entropy"),
    "bag": ("entropy", "cross entropy"),
    "predictions": ("loss",),
    "train": ("training",),
    "softmax": ("softmax",),
}
SEEN = set()  # what the walk has really met


class Walk:
    """Each move is something that a user can do."""

    def __init__(self, window, home, folder, qtbot):
        self.window, self.home, self.folder, self.qtbot = window, home, folder, qtbot
        self.random = random.Random(f"{home} {SEED}")

    @property
    def page(self):
        """The slide's page, or the window's, which is the desk's during a talk."""
        main = self.window.main
        return (main if self.at_desk else self.window.top).pages.current

    def move(self):
        self.at_desk = bool(self.window.main.workspace.desk) and self.random.random() < 0.5
        moves = {
            self.drag: 20,
            self.grab: 14,
            self.type: 14,
            self.press: 12,
            self.command: 12,
            self.control: 16,
            self.click: 8,
            self.more: 4,
            self.example: 2,
            self.point: 10,
            self.view: 10,
            self.present: 2,
            self.load: 1,
            self.export: 1,
        }
        self.random.choices(list(moves), list(moves.values()))[0]()
        self.window.settle()

    def visible(self, kind):
        found = [w for w in self.page.findChildren(kind) if w.isVisible() and w.isEnabled()]
        return self.random.choice(found) if found else None

    def drag(self):
        if not (slider := self.visible(Slider)):
            return
        shares = [
            self.random.choice((0, 1, self.random.random(), self.random.random())) for _ in range(3)
        ]
        self.window._drag(slider, [slider.point_of(share) for share in shares], release=False)
        self._let_go(slider, slider.point_of(shares[-1]).toPoint())

    def grab(self):
        figure = self.window.figure
        places = [grip.box.centre for panel in figure.panels for grip in panel.live.grips]
        anywhere = (
            self.random.uniform(-50, figure.page.right + 50),
            self.random.uniform(-50, figure.page.bottom + 50),
        )
        if places:
            path = self.random.choice(places), self.random.choice([*places, anywhere, anywhere])
            self.window.drag_figure(*path, release=False)
            self._let_go(figure.viewport(), (QPointF(*path[-1]) * figure.zoom).toPoint())

    def type(self):
        if field := self.visible(Field):
            self.window.type_into(field, self.random.choice(TYPED))

    def point(self):
        figure = self.page.figure
        places = [mark.item.sceneBoundingRect() for mark in figure.shapes()]
        middle = self.random.choice([*places, figure.page.rect()]).center() * figure.zoom
        QTest.mouseMove(figure.viewport(), middle.toPoint())
        SEEN.update(["a tip"] * bool(figure.light and figure.light.tip))

    def present(self):
        main = self.window.main
        if main.presenter:
            main.presenter.close()
            main.activateWindow()
        else:
            main.present()
            main.presenter.placed.emit(self.random.random() < 0.7)  # as if on two screens

    def press(self):
        self.window.press(self.random.choice(KEYS))

    def command(self):
        self._trigger(self.window.main.menus.commands())

    def control(self):
        shelf = self.page.controls
        self._trigger(commands_among(shelf.commands))

    def view(self):
        self.window.store.open_view(self.random.choice([*VIEWS, *[self.home] * 20]))

    def example(self):
        self._trigger(self.page.controls.examples)

    def click(self):
        if (button := self.visible(QAbstractButton)) and not button.menu():
            QTest.mouseClick(button, LEFT)
            self._close_popups()

    def more(self):
        shelf = self.page.controls
        if shelf.parts.more.isVisible():
            shelf.more.aboutToShow.emit()
            self._trigger(commands_among(shelf.more.actions()))

    def load(self):
        """A file of the kind that the view reads, and in Predictions perhaps a second model's."""
        main, store = self.window.main, self.window.store
        view, rows = view_for_rows(store.state.view), self.random.randint(3, 40)
        self._read(main.files.open, view, rows)
        if view == "predictions" and self.random.random() < 0.5:
            self._read(main.pages.page(view).controls.file_commands.compare_with, view, rows)

    def _read(self, give, view, rows):
        chances = [self.random.choice((0, 1, *[self.random.random()] * 30)) for _ in range(rows)]
        lines = ["label,p", *(f"{row % 2},{p}" for row, p in enumerate(chances)), "0,0.5", "1,0.4"]
        if view == "overfit":  # which needs a second feature
            lines = ["label,p,size", *(f"{line},{self.random.random()}" for line in lines[1:])]
        path = self.folder / f"{give.__name__}.{'txt' if view == 'language' else 'csv'}"
        path.write_text("\n".join(lines))
        store = self.window.store
        store.stop()
        before = store.state.scene_of(view)
        give(path)
        self.qtbot.waitUntil(lambda: store.state.scene_of(view) != before, timeout=20000)

    def export(self):
        if not self.page.figure.panels:
            return  # every layer is hidden, which is refused
        dialog = self.window.main.export()
        dialog.sizes.setCurrentText("400x300")
        job = dialog.job(self.folder / f"out.{self.random.choice(('png', 'svg', 'pdf'))}")
        list(job.run())
        dialog.reject()
        self.window.main.activateWindow()

    def _let_go(self, widget, point):
        """Now and then something else happens while the button is still down."""
        if self.random.random() < 0.2:
            self.random.choice((self.press, self.press, self.control, self.view))()
            if not shiboken6.isValid(widget):
                return  # it went with the slide
            point = widget.rect().center()
            QTest.mouseMove(widget, point)
        QTest.mouseRelease(widget, LEFT, pos=point)

    def _trigger(self, actions):
        usable = [
            action
            for action in actions
            if action.isEnabled()
            and action.statusTip()
            and action.shortcut().toString() not in LEFT_ALONE
        ]
        if usable:
            self.random.choice(usable).trigger()
        self._close_popups()

    def _close_popups(self):
        self.window.settle()
        while other := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            other.close()


def check_training(window, base):
    scene = window.scene
    (slope, intercept), x, y = scene.fit().curve, scene.rows.x, scene.rows.y
    logits = slope * (x - x.mean()) / x.std() + intercept
    loss = np.logaddexp(0, (1 - 2 * y) * logits).mean() / math.log(base)
    if said := re.search(r"= ([\d.]+) \S+$", window.shown("formula")):
        SEEN.add("training")
        assert float(said[1]) == pytest.approx(loss, abs=5.1e-4), scene


def check_softmax(window, base):
    scene = window.scene.visible
    logits, label = np.array(scene.z) / scene.temperature, np.array(scene.label)
    truth = (1 - scene.smoothing) * label + scene.smoothing / label.size
    loss = truth @ (np.logaddexp.reduce(logits) - logits) / math.log(base)
    if said := re.search(r"\d[\d,]*\.\d{3}\b", window.shown("loss")):
        SEEN.add("softmax")
        assert float(said[0].replace(",", "")) == pytest.approx(loss, abs=5.1e-4), scene


def check_numbers(window):
    scene = window.scene
    base = 2 if scene.unit == "bits" else math.e
    if isinstance(scene, PairScene):
        expected = {
            "entropy": entropy(scene.p, base=base),
            "cross entropy": cross_entropy(scene.p, scene.q, base=base),
        }
    elif scene.view == "predictions" and not scene.table and scene.temperature == 1:
        expected = {"loss": log_loss(scene.labels, scene.predictions, base=base, clip=scene.clip)}
    else:
        expected = {}
    if scene.view == "train" and scene.model == "curve" and not scene.covered:
        check_training(window, base)
    if scene.view == "softmax" and not scene.covered:
        check_softmax(window, base)
    for name, value in expected.items():
        if (text := window.shown(name)) and not scene.covered:
            SEEN.add(name)
            assert float(text.replace("∞", "inf")) == pytest.approx(value, abs=5.1e-4), (
                name,
                scene,
            )


@pytest.mark.parametrize("view", VIEWS)
def test_a_random_walk_raises_nothing_shows_true_numbers_and_can_be_undone(
    window, view, tmp_path, qtbot, monkeypatch
):
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Discard)
    monkeypatch.setattr(QMessageBox, "about", lambda *_: None)
    for name in ("getOpenFileName", "getOpenFileNames", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "exec", lambda *_: 0)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("", False))
    monkeypatch.setattr("coinbag.gui.store.KEPT_TABLES", 1000)  # or undo would forget the start
    walk, store = Walk(window, view, tmp_path, qtbot), window.store
    store.open_view(view)
    SEEN.clear()
    start = store.state
    for step in range(1, STEPS + 1):
        walk.move()
        check_numbers(window)
        assert text_faults(window.figure) == [], window.scene
        if step % ROUND == 0:
            store.stop()
            while store.history.canUndo():
                store.undo()
            assert store.state.same_as(start)
    assert {"a tip", *CHECKED.get(view, ())} <= SEEN


def test_closing_during_an_export_exits_cleanly_and_writes_nothing(tmp_path):
    program = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from coinbag.gui.cli import main
from coinbag.gui.window.main import Window

def export_then_close(window, _path):
    dialog = window.export()
    dialog.what.setCurrentIndex(dialog.what.findData("film:truth"))
    dialog.export_to(Path("a.gif"))
    dialog.progress.valueChanged.connect(lambda: QTimer.singleShot(0, window.close))

Window.greet = export_then_close
sys.exit(main([]))
"""
    env = NO_DISPLAY | {
        "QT_QPA_PLATFORM": "offscreen",
        "XDG_CONFIG_HOME": str(tmp_path / "settings"),
    }
    done = subprocess.run(
        [sys.executable, "-c", program], env=env, cwd=tmp_path, capture_output=True, timeout=60
    )
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)
    assert not list(tmp_path.glob("a.*"))
