"""A seeded random walk through the real window.

COINBAG_STRESS_STEPS=20000 pytest tests/gui/window/test_stress.py   walks further
"""

import math
import os
import random
import subprocess
import sys

import pytest
from driver import LEFT, text_faults
from programs import NO_DISPLAY
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from coinbag.core import cross_entropy, entropy, log_loss
from coinbag.core.scenes.pair import PairScene
from coinbag.core.views import VIEWS
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.slider import Slider

STEPS = int(os.environ.get("COINBAG_STRESS_STEPS", "500"))
ROUND = 250  # steps between two checks that undo leads back to the start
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
CHECKED = set()  # the numbers that the walk has really seen on show


class Walk:
    """Each move is something that a user can do."""

    def __init__(self, window, folder, qtbot):
        self.window, self.folder, self.qtbot = window, folder, qtbot
        self.random = random.Random(2026)

    def move(self):
        moves = {
            self.drag: 20,
            self.grab: 14,
            self.type: 14,
            self.press: 12,
            self.command: 22,
            self.control: 12,
            self.view: 5,
            self.load: 1,
            self.export: 1,
        }
        self.random.choices(list(moves), list(moves.values()))[0]()
        self.window.settle()

    def visible(self, kind):
        found = [w for w in self.window.page.findChildren(kind) if w.isVisible() and w.isEnabled()]
        return self.random.choice(found)

    def drag(self):
        slider = self.visible(Slider)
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
        self.window.type_into(self.visible(Field), self.random.choice(TYPED))

    def press(self):
        self.window.press(self.random.choice(KEYS))

    def command(self):
        self._trigger(self.window.main.menus.commands())

    def control(self):
        self._trigger(self.window.page.controls.commands)

    def view(self):
        self.window.store.open_view(self.random.choice(list(VIEWS)))

    def load(self):
        path, rows = self.folder / "rows.csv", self.random.randint(2, 40)
        lines = (
            f"{row % 2},{self.random.choice((0, 1, *[self.random.random()] * 30))}"
            for row in range(rows)
        )
        path.write_text("label,p\n" + "\n".join(lines) + "\n0,0.5")
        before = self.window.store.state.scene_of("predictions").table
        self.window.main.files.open(path)
        self.qtbot.waitUntil(
            lambda: self.window.store.state.scene_of("predictions").table is not before,
            timeout=20000,
        )

    def export(self):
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
        self.random.choice(usable).trigger()


def check_numbers(window):
    scene = window.scene
    base = 2 if scene.unit == "bits" else math.e
    if isinstance(scene, PairScene):
        expected = {
            "entropy": entropy(scene.p, base=base),
            "cross entropy": cross_entropy(scene.p, scene.q, base=base),
        }
    elif not scene.table and scene.temperature == 1:
        expected = {"loss": log_loss(scene.labels, scene.predictions, base=base, clip=scene.clip)}
    else:
        expected = {}
    for name, value in expected.items():
        if (text := window.shown(name)) and not scene.covered:
            CHECKED.add(name)
            assert float(text.replace("∞", "inf")) == pytest.approx(value, abs=5.1e-4), (
                name,
                scene,
            )


def test_a_random_walk_raises_nothing_shows_true_numbers_and_can_be_undone(
    window, tmp_path, qtbot, monkeypatch
):
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Discard)
    monkeypatch.setattr(QMessageBox, "about", lambda *_: None)
    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: ("", ""))
    monkeypatch.setattr("coinbag.gui.store.KEPT_TABLES", 1000)  # or undo would forget the start
    walk, store = Walk(window, tmp_path, qtbot), window.store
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
    assert {"entropy", "cross entropy", "loss"} == CHECKED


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
