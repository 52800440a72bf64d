"""The Train view in the window: by pointer, by keyboard and from a file."""

import numpy as np
import pytest
from driver import LEFT, clipped, tip_of
from painted import Picture
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QLineEdit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import scale

from coinbag.core.lessons.lesson import Step
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.pointer import light_at
from coinbag.gui.figure.text import spoken


@pytest.fixture
def train(window):
    window.click("Train")
    window.store.restore(window.store.state.showing(TrainScene()))
    return window


def at(window, grams, chance):
    fit = window.panel("fit")
    return fit.x(grams), fit.y(chance)


def run_to_the_end(window):
    seconds = iter(np.arange(0, 60, 0.5))
    frames = window.store._frames
    window.store._frames = lambda _: frames(next(seconds))
    while window.store.playing:
        window.store._next_frame()
        window.store.wait()
    window.settle()


def test_it_opens_sure_and_wrong_and_a_run_is_one_undo_step(train):
    assert train.shown("accuracy") == "8.4% right"
    train.click("Run")
    run_to_the_end(train)
    assert (train.shown("accuracy"), train.shown("rival accuracy")) == ("90.9% right", "9.5% right")
    assert train.find(QAbstractButton, "Run").text() == "Run to 300"
    train.press("G")
    run_to_the_end(train)
    assert (train.scene.step, train.shown("rival accuracy")) == (300, "90.9% right")
    train.press("Ctrl+Z", "Ctrl+Z")
    assert train.scene == TrainScene()


def test_the_view_opens_calm_and_the_pushes_are_a_key_away(window):
    window.click("Train")
    assert window.buttons() == ["Run", "Step", "Rewind", "S-curve", "Tree", "More"]
    assert [p.LAYER.key for p in window.figure.panels] == ["fit", "hills", "formula", "sentence"]
    window.press("Y")
    assert "How hard a row pushes" in window.texts()
    window.press("D")
    assert window.buttons() == ["Best Question", "Add", "Remove", "S-curve", "Tree", "More"]


def test_a_jump_to_the_last_step_leaves_the_last_figure_up_until_it_is_computed(train):
    train.store.commit("jump", TrainScene(intercept=0.123, step=20_000))
    assert (train.store.working, train.shown("accuracy")) == (True, "8.4% right")
    train.settle()
    assert "σ(5.20 x − 0.58)" in train.shown("formula")
    assert train.find(QAbstractButton, "Run").text() == "Run Again"
    train.press("G", "G")
    assert train.scene.step < 100


def test_a_dragged_dot_moves_without_the_page_being_laid_out_again(train, monkeypatch):
    train.store.commit("layers", TrainScene(show={"hills", "costs"}))
    train.drag_figure(train.panel("fit").dot_of(168), at(train, 6000, 1.05), release=False)
    monkeypatch.setattr(train.figure, "_lay_out", None)
    end = (QPointF(*at(train, 3500, 1.05)) * train.figure.zoom).toPoint()
    QTest.mouseMove(train.figure.viewport(), end)
    grams = [
        d.centre[0]
        for d in Picture.of(train.figure).panel("fit").shapes("rows 1", ink="outcome0", kind="disc")
    ]
    assert (len(grams), min(grams), max(grams)) == pytest.approx((123, 3500, 6050), rel=0.005)
    monkeypatch.undo()
    QTest.mouseRelease(train.figure.viewport(), LEFT, pos=end)


def test_pause_step_back_rate_and_best(train):
    train.press("G", "G")
    assert not train.store.playing
    train.press("Shift+G", "E", "E", "E", "Shift+E")
    assert train.scene.step == 2
    train.more("Learning Rate", "4")
    assert (train.scene.rate, train.scene.step) == (4, 0)
    train.press("M")
    assert "σ(5.20 x − 0.58)" in train.shown("formula")


def test_running_takes_off_the_cover(train):
    train.store.commit("cover", TrainScene(covered=True, step=30))
    train.press("E")
    assert train.scene == TrainScene(step=1)


def test_sliders_and_fields_set_a_new_start(train):
    train.press("E", "E")
    train.drag("slope", to=0.7)
    train.type("intercept", "-1/2")
    assert train.scene == TrainScene(slope=5, intercept=-0.5)


def test_dragging_the_middle_and_the_steepness(train):
    train.drag_figure(at(train, 4318, 0.5), at(train, 5152, 0.5))
    assert (train.scene.slope, train.scene.intercept) == (-6, pytest.approx(6, abs=0.1))
    train.drag_figure(at(train, 5500, 0.6), at(train, 5986, 0.88))
    assert (train.scene.slope, train.scene.intercept) == pytest.approx((2, -2), abs=0.1)


def test_a_click_on_a_map_chooses_the_start(train):
    box = train.panel("landscape").axes["squared"].frame
    train.drag_figure((box.centre[0], box.top + 0.18 * box.height))
    assert (train.scene.slope, train.scene.intercept) == pytest.approx((0, 8), abs=0.2)


def test_a_dot_can_be_pointed_at_flipped_dragged_and_added(train):
    heaviest = train.panel("fit").dot_of(168)
    tip = spoken(light_at(train.figure, *heaviest).tip)
    assert "Gentoo, 6300 g" in tip
    assert f"{6 * (6300 - 4318.0657) / 834.4063 / np.log(2):.3f} bits" in tip
    train.type("slope", "-7").clearFocus()
    assert "Gentoo, 6050 g" in spoken(light_at(train.figure, *at(train, 6050, 0.2)).tip)
    train.drag_figure(heaviest)
    assert (train.scene.rows.x[168], train.scene.rows.y[168]) == (6300, 0)
    train.press("Ctrl+Z")
    train.drag_figure(heaviest, at(train, 5000, 0.9), at(train, 3000, 1.05))
    assert (train.scene.rows.x[168], train.scene.rows.y[168]) == (pytest.approx(3000, abs=10), 1)
    train.drag_figure(at(train, 5500, -0.06))
    rows = train.scene.rows
    assert (rows.rows, rows.x[-1], rows.y[-1]) == (275, pytest.approx(5500, abs=10), 0)


def test_the_maps_wait_for_a_dragged_row_to_be_let_go(train):
    def lowest():
        marks = [m for m in train.figure.marks() if m.meaning and m.meaning.key == "log loss best"]
        return tip_of(marks[0])

    heaviest = train.panel("fit").dot_of(168)
    train.drag_figure(heaviest, at(train, 3000, 1.05), release=False)
    assert "5.20" in lowest()
    end = QPointF(*at(train, 3000, 1.05)) * train.figure.zoom
    QTest.mouseRelease(train.figure.viewport(), LEFT, pos=end.toPoint())
    rows = train.scene.rows
    fitted = LogisticRegression(C=np.inf, tol=1e-8).fit(scale(rows.x)[:, None], rows.y)
    assert f"w = {fitted.coef_[0, 0]:.2f}," in lowest()


def test_rows_by_keyboard(train):
    train.press("O")
    assert "1 to 274" in train.type("row", "300").problem
    train.type("row", "169").clearFocus()
    train.press("J", "F", "N")
    train.type("row's value", "3333")
    rows = train.scene.rows
    assert (rows.x[184], rows.y[184], rows.x[274], rows.y[274]) == (6050, 0, 3333, 0)
    train.click("Restore")
    assert train.scene.edits == ()


def test_past_200_changed_rows_the_window_says_why_nothing_changes(train):
    full = TrainScene.from_keys({"edits": [{"row": n, "y": 1} for n in range(1, 201)]})
    train.store.commit("edits", full)
    train.drag_figure(at(train, 6200, -0.06))
    assert (train.scene, train.shown("source")) == (full, "Up to 200 rows can be changed by hand.")
    refusals = []
    train.page.controls.failed.connect(refusals.append)
    train.press("O", "N")
    assert refusals == ["Up to 200 rows can be changed by hand."]


def test_thresholds_by_pointer(train):
    train.click("Tree")
    train.drag_figure(at(train, 3500, 0.8), at(train, 4000, 0.8))
    train.drag_figure(at(train, 5000, 0.8))
    train.drag_figure(at(train, 4000, 0.5), at(train, 4325, 0.5))
    assert train.scene.splits == pytest.approx((4325, 5000), abs=10)


def test_thresholds_by_keyboard(train):
    train.press("D", "A", "Right")
    assert 4575 < train.scene.splits[0] < 4630
    train.type("threshold", "3310")
    assert "0.883 bits" in train.shown("formula")
    train.press("Right")
    assert 3310 < train.scene.splits[0] < 3360
    train.press("Shift+M", "M", "M")
    assert train.scene.splits == (4325, 4787.5, 3925)
    train.press("X", "Shift+A")
    assert train.scene.splits == (4787.5, 3925)


def test_nothing_is_clipped_in_the_smallest_window(train):
    train.main.resize(900, 600)
    for keys in (["O"], ["D", "M"]):
        train.press(*keys)
        assert (clipped(train.main), train.main.width()) == ([], 900)


def opened(window, qtbot, path, text):
    path.write_text(text)
    controls = window.page.controls
    controls.open_file(path)
    qtbot.waitUntil(lambda: not controls.files.worker.busy, timeout=20_000)
    window.settle()


def test_a_large_table_is_sampled_and_the_figure_says_so(train, qtbot, tmp_path):
    rows = "".join(f"{n % 97 + n % 2 * 30}.5,{('cat', 'dog')[n % 2]}\n" for n in range(12_000))
    opened(train, qtbot, tmp_path / "pets.csv", "weight,animal\n,dog\n" + rows)
    source = train.shown("source")
    assert all(part in source for part in ("pets.csv", "10,000 of its 12,000", "missing value: 1"))
    assert {"weight", "chance p̂ of dog"} <= set(train.texts())
    train.store.undo()
    assert train.scene == TrainScene()


@pytest.mark.parametrize(("way", "intercept"), [("dragged", 0.31), ("typed", 0.32)])
def test_an_edit_during_a_jump_starts_from_the_curve_on_screen(train, way, intercept):
    train.store.commit("start", TrainScene(intercept=intercept))
    train.settle()
    slider = train.find(QAbstractSlider, "slope")
    field = train.find(QLineEdit, "slope, typed")
    field.setFocus()
    train.store.commit("jump", train.scene.at_step(20_000))
    assert train.store.working
    if way == "dragged":
        QTest.mouseClick(slider, LEFT, pos=slider.point_of(0.9).toPoint())
    else:
        field.selectAll()
        QTest.keyClicks(field, "10\r")
    assert (train.scene.step, train.scene.intercept) == (0, intercept)
    assert train.scene.slope == pytest.approx(10, abs=0.3)


@pytest.mark.parametrize("sliders", [set(), {"slope"}, {"intercept", "step"}])
def test_a_step_has_handles_only_for_the_sliders_that_it_offers(train, sliders):
    train.figure.draw(Step(TrainScene(), sliders=frozenset(sliders)))
    handles = {shape.key for shape in Picture.of(train.figure).panel("fit").shapes(kind="disc")}
    assert handles & {"slope", "intercept"} == sliders - {"step"}
