"""A small table shows row by row, and a row of many classes opens in Softmax."""

import math

import numpy as np
import pytest
from painted import Picture

from coinbag.core.lessons.lesson import Step
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")

CLASSES = ("cat", "dog", "fox")
PHOTOS = PredictionsScene.from_keys(
    {
        "labels": ["cat", "fox"],
        "predictions": [[0.5, 0.25, 0.25], [0.75, 0.125, 0.125]],
        "classes": CLASSES,
    }
)


def lines_of(scene, key):
    """A panel's words, line by line from the top, and each line from the left."""
    lines = {}
    for label in sorted(Picture(scene).panel(key).panel.live.labels, key=lambda a: a.box.left):
        lines.setdefault(round(label.box.centre[1]), []).append(spoken(label.text))
    return [lines[y] for y in sorted(lines)]


def logit_table(rows):
    """Every row but the second is easy. The second is PyTorch's loss of 1.371539."""
    logits = np.array([[5.0, 0.0, 0.0]] * rows)
    logits[1] = 1, 2, -0.5
    return Table(CLASSES, np.zeros(rows), logits, np.arange(2, rows + 2), logits=True)


def test_each_row_has_a_line_with_every_class_and_a_coin_on_the_curve():
    assert lines_of(PHOTOS, "rows") == [
        ["#", "y", "cat", "dog", "fox", "bits"],
        ["1", "cat", "0.50", "0.25", "0.25", "1.000"],
        ["2", "fox", "0.75", "0.125", "0.125", "3.000"],
        ["mean", "2.000"],
    ]
    picture = Picture(PHOTOS)
    coins = [picture.panel("curves").shape(f"row {n}", kind="disc").centre for n in (1, 2)]
    assert np.array(coins) == approx(np.array([[0.5, 1], [0.125, 3]]), abs=0.005)
    assert picture.panel("rows").shape("row 2").width == approx(
        3 * picture.panel("rows").shape("row 1").width
    )
    assert "0.50 × 0.125 = 0.0625" in " ".join(picture.panel("steps").texts)


def test_loaded_rows_that_cost_the_same_share_one_coin_on_the_curve():
    rows = {"labels": CLASSES, "predictions": np.eye(3) / 4 + 0.25, "classes": CLASSES}
    curves = Picture(PredictionsScene.from_keys(rows)).panel("curves")
    assert curves.shape(kind="disc").centre == approx((0.5, 1), abs=0.005)
    assert "1.00 ×3" in curves.texts


def test_a_few_rows_are_set_larger_than_the_numbers_on_an_axis():
    picture = Picture(PredictionsScene())
    cell = picture.panel("rows").panel.live.labels[0]
    tick = next(a for a in picture.panel("curves").panel.still.labels if spoken(a.text) == "0.5")
    assert cell.box.height > 1.2 * tick.box.height


def test_covered_it_keeps_its_labels_and_predictions():
    _, first, second, mean = lines_of(PHOTOS.replace(covered=True), "rows")
    assert first == ["1", "cat", "0.50", "0.25", "0.25", "?"]
    assert (second[-1], mean[-1]) == ("?", "?")


@pytest.mark.parametrize(("rows", "shown"), [(3, False), (29, False), (30, True)])
def test_a_reliability_plot_needs_rows_enough_unless_it_is_asked_for(rows, shown):
    scene = PredictionsScene().showing(logit_table(rows))
    assert ("reliability" in Picture(scene).panels()) == shown
    with Renderer(Look(panel="reliability")) as renderer:
        assert Picture.of(renderer.draw(Step(scene))).panel("reliability").shapes(kind="disc")


@pytest.mark.parametrize(("rows", "panel"), [(3, "rows"), (40, "costliest")])
def test_a_click_opens_a_row_in_softmax_and_undo_comes_back(window, rows, panel):
    window.press("Ctrl+3")
    table = window.scene.replace(unit="nats").showing(logit_table(rows))
    window.store.commit("Open", table)
    window.settle()
    labels = window.panel(panel).live.labels
    window.drag_figure(next(a for a in labels if a.meaning and a.meaning.key == "row 2").box.centre)
    assert (window.scene.view, window.scene.logits) == ("softmax", (1, 2, -0.5))
    assert (window.scene.names, window.scene.facts()["loss"]) == (CLASSES, "1.372")
    window.press("Ctrl+Z")
    assert window.scene == table


def test_the_keyboard_opens_any_row_with_the_loss_that_it_has_here(window):
    window.press("Ctrl+3")
    window.store.commit("Open", PHOTOS.replace(temperature=2))
    window.press("G", "S")
    loss = -math.log2(0.5**0.5 / (0.5**0.5 + 2 * 0.25**0.5))
    assert (window.scene.view, window.scene.facts()["loss"]) == ("softmax", f"{loss:.3f}")
