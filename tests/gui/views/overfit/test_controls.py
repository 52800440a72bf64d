"""The Overfit view, driven by pointer and keyboard."""

import pytest
from driver import LEFT
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider

from coinbag.core.lessons.file import read_lesson, write_lesson
from coinbag.core.lessons.lesson import Lesson, Step


@pytest.fixture
def view(window):
    window.store.set_unit("unit", "nats")
    window.store.open_view("overfit")
    window.settle()
    return window


def test_dragging_along_the_steps_goes_back_and_forth(view):
    panel = view.panel("losses")
    y = panel.frame.centre[1]
    view.drag_figure((panel.x(3.0), y), (panel.x(1.0), y))
    assert (view.scene.step, view.shown("validation loss")) == (10, "validation 0.216")
    view.drag_figure((panel.x(2.0), y), (panel.frame.right + 30, y))
    assert view.shown("validation loss") == "validation 0.419"


def test_the_three_cures(view):
    view.click("Stop Early")
    assert (view.scene.step, view.shown("validation loss")) == (54, "validation 0.185")
    view.press("Ctrl+Z")
    view.type("label smoothing", "0.05")
    assert view.shown("validation loss") == "validation 0.199"
    view.press("Ctrl+Z")
    view.type("training rows", "171")
    assert "The validation loss is near its lowest" in view.texts()
    assert "from 2 to 341" in view.type("training rows", "342").problem


def test_a_slider_does_not_wait_for_its_run(view):
    slider = view.find(QAbstractSlider, "label smoothing")
    slider.moved.emit(0.74)
    assert (view.scene.smoothing, view.store.working) == (0.37, True)
    assert view.shown("validation loss") == "validation 0.419"
    view.settle()
    assert view.shown("validation loss") != "validation 0.419"


def test_another_sample_has_as_many_rows_but_other_ones(view):
    before = set(view.scene.split.training)
    view.click("Another Sample")
    after = set(view.scene.split.training)
    assert (len(after), len(after & before) < 15) == (31, True)


def test_a_step_can_be_typed_or_reached_by_the_arrow_keys(view):
    view.more("Go to a Step")
    view.type("training step", "1000")
    assert view.shown("validation loss") == "validation 0.266"
    steps = [view.scene.step]
    while steps[-1]:
        view.press("Left")
        steps.append(view.scene.step)
        assert steps[-1] < steps[-2]


def test_a_clicked_penguin_opens_in_softmax_and_undo_comes_back(view):
    panel = view.panel("regions")
    view.drag_figure((panel.x(32.1), panel.y(3050.0)))
    assert view.shown("selected row").startswith("right:")
    view.drag_figure((panel.x(52.0), panel.y(4800.0)))
    view.more("Open in Softmax")
    assert (view.scene.view, view.shown("loss")) == ("softmax", "15.512 nats")
    assert (view.scene.names, view.scene.label) == (("Adelie", "Chinstrap", "Gentoo"), (0, 1, 0))
    view.press("Ctrl+Z")
    assert (view.scene.view, view.scene.row) == ("overfit", 312)
    middle = QPointF(*panel.frame.centre) * view.figure.zoom
    QTest.mouseDClick(view.figure.viewport(), LEFT, pos=middle.toPoint())
    assert view.scene.view == "softmax"


def test_the_keyboard_walks_through_the_rows_by_their_loss(view):
    losses = []
    for _ in range(3):
        losses.append(view.scene.scores.losses[view.scene.selected_index])
        view.press("K")
    assert losses[0] > losses[1] > losses[2]


def test_a_users_table_opens_and_is_saved_with_its_lesson(view, qtbot, tmp_path):
    lines = [f"{n % 7 + n % 3 * 5},{n % 5},{('oak', 'ash', 'elm')[n % 3]}" for n in range(60)]
    (tmp_path / "trees.csv").write_text("\n".join(["height,girth,species", *lines, ",1,oak"]))
    view.page.controls.open_file(tmp_path / "trees.csv")
    qtbot.waitUntil(lambda: view.scene.table is not None, timeout=20_000)
    view.settle()
    view.type("training rows", "30")
    assert {"3 classes, learnt from 30 rows", "ash", "elm", "oak"} <= set(view.texts())
    assert view.shown("source") == "trees.csv  ·  rows skipped for a missing value: 1"
    lesson = Lesson((Step(view.scene),))
    assert read_lesson(write_lesson(lesson).encode()).lesson.steps[0].scene == view.scene
