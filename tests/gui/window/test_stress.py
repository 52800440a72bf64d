"""Seeded random walks through the real window: one from each view, and one through a lesson.

COINBAG_STRESS_WALKS=10 COINBAG_STRESS_STEPS=250 pytest -rP tests/gui/window/test_stress.py
takes 20,000 steps, and counts what they reached. COINBAG_STRESS_SEED chooses other walks.
"""

import math
import os
import random
import subprocess
import sys
from collections import Counter
from itertools import count

import pytest
import shiboken6
from driver import LEFT, text_faults
from PIL import Image
from programs import NO_DISPLAY
from PySide6.QtCore import QPointF
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QInputDialog,
    QMessageBox,
    QPlainTextEdit,
)
from true_numbers import numbers_in, reads_as, true_numbers

from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.views import PICTURE, TEXT, VIEWS, view_for_rows
from coinbag.gui.language import tr
from coinbag.gui.lessons.answering import AnswerRow
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.menu import commands_among
from coinbag.gui.widgets.slider import Slider

WALKS = int(os.environ.get("COINBAG_STRESS_WALKS", "1"))  # from each home
STEPS = int(os.environ.get("COINBAG_STRESS_STEPS", "40"))  # in each walk, at least
SEED = os.environ.get("COINBAG_STRESS_SEED", "2026")
ROUND = 80  # steps between two checks that undo leads back to the start
MOST_STEPS = max(STEPS, 1000)  # a walk goes on until it has reached all that it must
TYPED = ["", "x", "<b>", "∞", "-1", "0", "1", "3", "1/3", "25%", "0,9", "0.05"]
TYPED += ["1e-6", "1e-300", "0.999999", "40", "1000"]
WRITTEN = ["the sea", " ", "\n", "Qz!", "企鹅", "e\u0301", "😀", "<b>", "{loss}", "$", "w" * 150]
KEYS = ["Left", "Right", "Up", "Home", "End", "PgUp", "PgDown", "Esc", "Backspace", "Ctrl+Left"]
KEYS += ["Ctrl+Z", "Ctrl+Y"]
OPEN_OTHER_WINDOWS = {"Ctrl+Q", "Ctrl+G", "F5", "Ctrl+E", "?", "Ctrl+S", "Ctrl+Shift+S"}
SIZES = [(900, 600), (1280, 720), (960, 900)]
SLIDES = ["red", "blue"]  # the colours of the pages of slides.pdf
LESSON = """format = 3
[[step]]
view = "picture"
file = "slides.pdf"
[[step]]
view = "softmax"
question = "What is the loss?"
caption = "It is {loss} {unit}."
choices = ["0.254", "1.372", "1.979"]
right = 3
feedback = ["That is the share.", "That is in nats.", ""]
sliders = ["logits"]
[[step]]
view = "picture"
file = "slides.pdf"
page = 2
[[step]]
view = "overfit"
caption = "Train it."
goal = { number = "validation_loss", at_most = 1 }
sliders = ["step", "training_rows"]
[[step]]
view = "language"
question = "Does context help?"
choices = ["Yes", "No"]
right = 1
goal = { number = "loss", at_least = 3.5 }
sliders = ["context", "text"]
[[step]]
view = "picture"
file = "missing.png"
[[step]]
caption = "Match the truth."
goal = { number = "cross_entropy", at_most = 1.2 }
sliders = ["assumed"]
[[step]]
view = "text"
question = "Is KL a distance?"
choices = ["Yes", "No"]
right = 2
"""
IN_EVERY_VIEW = {"a tip", "a slider moved", "a number typed", "a command of More", "a key's edit"}
MUST_REACH = {  # by the walk's home; "view: label" is a number that was found to be true
    "curves": {*IN_EVERY_VIEW, "curves: entropy", "curves: cross entropy"},
    "bag": {*IN_EVERY_VIEW, "bag: entropy", "bag: cross entropy"},
    "predictions": {*IN_EVERY_VIEW, "predictions: loss"},
    "train": {*IN_EVERY_VIEW, "train: formula"},
    "softmax": {*IN_EVERY_VIEW, "softmax: loss", "softmax: p̂ 0", "softmax: gradient 1"},
    "overfit": {*IN_EVERY_VIEW, "overfit: validation loss", "overfit: accuracy"},
    "language": {*IN_EVERY_VIEW, "language: loss", "a text typed"},
    "lesson": {
        *("an answer", "the summary", "a goal open", "a goal reached", "Explore"),
        *("a page", "a missing page", "a covered number", TEXT),
    },
}


class Walk:
    """Each move is something that a user can do. A walk keeps coming back to its home."""

    def __init__(self, window, home, number, folder, qtbot):
        self.window, self.home, self.folder, self.qtbot = window, home, folder, qtbot
        self.random = random.Random(f"{home} {number} {SEED}")
        self.reached = Counter()
        self.trail = []  # what has been done, for the report of a failure
        self.at_desk = False
        first, *others = (Image.new("RGB", (160, 90), colour) for colour in SLIDES)
        first.save(folder / "slides.pdf", save_all=True, append_images=others)
        (folder / "lesson.toml").write_text(LESSON)

    @property
    def page(self):
        """The slide's page, or the window's, which is the desk's during a talk."""
        main = self.window.main
        return (main if self.at_desk else self.window.top).pages.current

    def move(self):
        window, in_lesson = self.window, self.window.store.state.lesson is not None
        self.at_desk = bool(window.main.workspace.desk) and self.random.random() < 0.5
        moves = {
            self.drag: 50 if window.store.shown.goal else 14,
            self.grab: 14,
            self.type: 14,
            self.write: 16 if self._on_offer(QPlainTextEdit, window.top) else 0,
            self.press: 10,
            self.shortcut: 10,
            self.command: 12,
            self.control: 8,
            self.click: 8,
            self.more: 10,
            self.example: 3,
            self.point: 8,
            self.view: 10,
            self.present: 3,
            self.resize: 1,
            self.load: 1,
            self.export: 1,
            self.turn: 50 if self.home == "lesson" else 5 * in_lesson,
            self.explore: 6 * in_lesson,
            self.answer: 150 * window.main.student.may_answer,
        }
        (move,) = self.random.choices(list(moves), list(moves.values()))
        self.trail.append(f"{window.scene.view} {move.__name__}")
        move()
        window.settle()

    def drag(self):
        if not (slider := self._any(Slider)):
            return
        shares = [
            self.random.choice((0, 1, self.random.random(), self.random.random())) for _ in range(3)
        ]
        before = self.window.scene
        self.window._drag(slider, [slider.point_of(share) for share in shares], release=False)
        self.reached["a slider moved"] += self.window.scene != before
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
        if field := self._any(Field):
            before, text = self.window.scene, self.random.choice(TYPED)
            self.trail[-1] += f" {text!r} as {field.accessibleName()}"
            self.window.type_into(field, text)
            self.reached["a number typed"] += self.window.scene != before

    def write(self):
        """Words, in the Language view's text or in the editor, as an input method gives them."""
        box, before = self._any(QPlainTextEdit, self.window.top), self.window.scene
        box.setFocus()
        if self.random.random() < 0.3:
            box.selectAll()
        typed = QInputMethodEvent()
        typed.setCommitString(self.random.choice(WRITTEN))
        self.trail[-1] += f" {typed.commitString()[:9]!r} in {box.accessibleName()}"
        QApplication.sendEvent(box, typed)
        self.reached["a text typed"] += before.view == "language" and self.window.scene != before

    def point(self):
        figure = self.page.figure
        places = [mark.item.sceneBoundingRect() for mark in figure.shapes()]
        middle = self.random.choice([*places, figure.page.rect()]).center() * figure.zoom
        QTest.mouseMove(figure.viewport(), middle.toPoint())
        self.reached["a tip"] += bool(figure.light and figure.light.tip)

    def present(self):
        main = self.window.main
        if main.presenter:
            main.presenter.close()
            main.activateWindow()
        elif self.random.random() < 0.5:  # so that most of a walk is in the window
            main.present()
            main.presenter.placed.emit(self.random.random() < 0.7)  # as if on two screens
            self.reached["a talk"] += 1

    def resize(self):
        self.window.main.resize(*self.random.choice(SIZES))

    def press(self):
        self._press(self.random.choice(KEYS))

    def shortcut(self):
        keys = [action.shortcut().toString() for action in self._commands_of_shelf()]
        if keys := sorted(set(keys) - {""}):
            before = self.window.scene
            self.page.controls.take_keyboard()
            self._press(self.random.choice(keys))
            self.reached["a key's edit"] += self.window.scene != before

    def command(self):
        self._trigger(self.window.main.menus.commands())

    def control(self):
        self._trigger(self._commands_of_shelf())

    def view(self):
        homes = [self.home] * 20 if self.home in VIEWS else []
        self.window.store.open_view(self.random.choice([*VIEWS, *homes]))

    def example(self):
        self._trigger(self.page.controls.examples)

    def click(self):
        anywhere = self.random.random() < 0.3  # on the lesson's bar, a notice or the editor too
        button = self._any(QAbstractButton, self.window.top if anywhere else self.page)
        action = button and next(iter(button.actions()), None)
        if button and not button.menu() and not (action and _opens_a_window(action)):
            self.trail[-1] += f" {button.text()}"
            QTest.mouseClick(button, LEFT)
            self._close_popups()

    def more(self):
        shelf = self.page.controls
        if shelf.parts.more.isVisible():
            shelf.more.aboutToShow.emit()
            self.reached["a command of More"] += self._trigger(commands_among(shelf.more.actions()))

    def turn(self):
        """Go on in the lesson, or to any of its steps. With none open, open one."""
        main = self.window.main
        if not main.controller.steps or self.random.random() < 0.15:
            built_in = [lesson.path for lesson in BUILT_IN.values()]
            main.files.open(self.random.choice([*built_in, *[self.folder / "lesson.toml"] * 8]))
        elif main.controller.editing and self.random.random() < 0.3:
            main.workspace.show_editor(False)  # or no question could be answered
        elif self.random.random() < 0.3:
            steps = range(len(main.controller.steps))
            main.student.go_to(self.random.choice([*steps, steps[-1], steps[-1]]))
        else:
            main.menus.steps.forward.trigger()

    def explore(self):
        self._trigger([self.window.main.menus.steps.explore])

    def answer(self):
        """Press a letter, or once one is picked, perhaps a confidence."""
        main = self.window.main
        QTest.mouseClick(self._any(QAbstractButton, main.workspace.findChild(AnswerRow)), LEFT)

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

    def _on_offer(self, kind, within):
        return [w for w in within.findChildren(kind) if w.isVisible() and w.isEnabled()]

    def _any(self, kind, within=None):
        found = self._on_offer(kind, within or self.page)
        return self.random.choice(found) if found else None

    def _commands_of_shelf(self):
        return commands_among(self.page.controls.commands)

    def _press(self, key):
        self.trail[-1] += f" {key}"
        self.window.press(key)
        self._close_popups()

    def _trigger(self, actions):
        """Run one of some commands. False if none can be run."""
        usable = [a for a in actions if a.isEnabled() and a.statusTip() and not _opens_a_window(a)]
        if usable:
            action = self.random.choice(usable)
            self.trail[-1] += f" {action.text()}"
            action.trigger()
        self._close_popups()
        return bool(usable)

    def _close_popups(self):
        self.window.settle()
        while other := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            other.close()


def _opens_a_window(action):
    return action.shortcut().toString() in OPEN_OTHER_WINDOWS


def check_numbers(window):
    """Each named number is true of the scene, or under the cover, is not there."""
    scene = window.scene
    for name, value in true_numbers(scene).items():
        text = window.shown(name).rpartition(" = ")[2]
        if scene.covered:
            assert numbers_in(text) == [], (name, text)
            yield "a covered number"
        elif text:
            assert reads_as(text, value), (name, text, value)
            yield f"{scene.view}: {name}"


def check_goal(window):
    """A goal is said to be reached just when its number is within the bound."""
    goal, scene, said = window.store.shown.goal, window.scene, window.shown("goal")
    if not said:
        return
    assert (goal is not None, scene.covered) == (True, False)
    value = true_numbers(scene.replace(unit=goal.unit)).get(goal.number.replace("_", " "))
    if value is not None and not said.endswith("…"):
        assert reads_as(said, value), (said, value)
        reached = said.startswith(tr("Goal reached:"))
        on_the_bound = reads_as(said, goal.bound)
        assert on_the_bound or reached == ((value < goal.bound) == goal.at_most), said
        yield "a goal reached" if reached else "a goal open"


def check_answer(window):
    """An answer is charged −log of what it gave the right choice, once that is uncovered."""
    student, step = window.main.student, window.store.shown
    if student.asked and student.answer and not step.scene.covered:
        choice, confidence = student.answer.answer
        given = confidence if choice == step.right else (1 - confidence) / (len(step.choices) - 1)
        base = 2 if window.store.state.unit == "bits" else math.e
        said = window.main.workspace.findChild(AnswerRow).outcome.text()
        assert -math.log(given, base) in numbers_in(said), said
        yield "an answer"


def check_picture(window):
    scene = window.scene
    if scene.view != PICTURE or not window.figure.panels:
        return
    if scene.file == "slides.pdf":
        image = window.figure.grab().toImage()
        colour = image.pixelColor(image.rect().center())
        assert ("red" if colour.red() > colour.blue() else "blue") == SLIDES[scene.page - 1]
        assert colour.saturationF() > 0.9
        yield "a page"
    else:
        assert "missing.png" in window.shown("problem")
        yield "a missing page"


def check_window(window):
    """Check all that is on show, and yield the name of each thing that was there to check."""
    if window.main.student.summing_up:
        assert window.main.workspace.summary.isVisible()
        yield "the summary"
    elif not window.store.working:  # or else the figure may lag
        yield window.scene.view
        assert text_faults(window.figure) == []
        for check in (check_numbers, check_goal, check_answer, check_picture):
            yield from check(window)
        if window.store.state.exploring:
            assert window.shown("caption") + window.shown("choice") + window.shown("goal") == ""
            yield "Explore"


@pytest.fixture
def no_dialogs(monkeypatch):
    """Every dialog that would wait for an answer is dismissed."""
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Discard)
    monkeypatch.setattr(QMessageBox, "about", lambda *_: None)
    for name in ("getOpenFileName", "getOpenFileNames", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "exec", lambda *_: 0)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("", False))


@pytest.mark.usefixtures("no_dialogs")
@pytest.mark.parametrize("home", [*VIEWS, "lesson"])
@pytest.mark.parametrize("number", range(WALKS))
def test_a_random_walk_raises_nothing_shows_true_numbers_and_can_be_undone(
    window, home, number, tmp_path, qtbot, monkeypatch
):
    monkeypatch.setattr("coinbag.gui.store.KEPT_TABLES", 1000)  # or undo would forget the start
    walk, store = Walk(window, home, number, tmp_path, qtbot), window.store
    store.open_view(home if home in VIEWS else VIEWS[0])
    start = store.state
    for step in count(1):
        try:
            walk.move()
            walk.reached.update(check_window(window))
        except Exception as error:
            error.add_note(f"At step {step}, after {walk.trail[-12:]}, in {window.scene}")
            raise
        missing = MUST_REACH[home] - set(+walk.reached)
        assert step < MOST_STEPS or not missing
        done = step >= STEPS and not missing
        if done or step % ROUND == 0:
            store.stop()
            while store.history.canUndo():
                store.undo()
            assert store.state.same_as(start)
        if done:
            break
    print(f"{step} steps reached", dict(sorted(walk.reached.items())))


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
