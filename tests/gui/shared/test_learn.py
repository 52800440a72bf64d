from itertools import pairwise

import pytest
from driver import shown, texts
from gallery import SIZES
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider

from coinbag.core.bag.scene import BagScene
from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.lesson import Step
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.text import spoken
from coinbag.gui.theme import SMALL


@pytest.mark.parametrize(
    ("view", "slider"),
    [(CurvesScene(), "assumed probability"), (BagScene(), "assumed probability of blue")],
)
def test_learning_moves_the_slider_and_is_one_undo_step(window, qtbot, view, slider):
    window.store.restore(window.store.state.showing(view))
    window.settle()
    before, position = window.scene, window.find(QAbstractSlider, slider).value()
    window.click("Learn")
    qtbot.waitUntil(lambda: window.scene.learning.step >= 5)
    assert window.find(QAbstractButton, "Run").text() == "Pause"
    window.click("Run")
    assert not window.store.playing
    assert window.find(QAbstractButton, "Run").text() == "Run"
    assert window.find(QAbstractSlider, slider).value() > position
    assert before.cost.entropy < float(window.shown("loss")) < before.cost.cross_entropy
    window.press("Ctrl+Z")
    assert window.scene == before


def test_a_run_rests_at_the_end_of_its_chart(window, qtbot):
    window.store.commit("late", CurvesScene().at_step(148))
    window.click("Learn")
    qtbot.waitUntil(lambda: not window.store.playing)
    assert window.scene.learning.step == 150
    assert window.scene.assumed == pytest.approx(0.7, abs=0.05)


def test_step_rate_and_rewind(window):
    window.choose("Step")
    slow = window.scene.assumed
    window.click("Rewind")
    assert window.scene.assumed == 0.4
    next(
        a for a in window.find(QAbstractButton, "learning rate").menu().actions() if a.text() == "2"
    ).trigger()
    window.click("Step")
    assert window.scene.learning.rate == 2
    assert 0.4 < slow < window.scene.assumed


def test_a_certain_start_is_nudged_where_it_can_be_seen(window):
    window.type("assumed probability", "1")
    window.click("Learn")
    assert window.scene.assumed == 0.99
    assert "nudged to 0.01" in window.shown("nudge")


def test_taking_hold_of_a_slider_ends_the_run(window):
    window.click("Learn")
    window.drag("assumed probability", to=0.9)
    assert (window.store.playing, window.scene.learning, window.scene.assumed) == ("", None, 0.9)


def test_the_chain_ends_in_the_assumption_less_the_truth(window):
    window.store.commit("open", BagScene(show=frozenset({"learning"})))
    window.settle()
    window.click("Logits")
    assert window.shown("softmax") == "0.250 0.250 0.250 0.250"
    assert window.shown("gradient") == "−0.250 0 +0.125 +0.125"


@pytest.mark.parametrize("scene", [CurvesScene(), BagScene(names=("W" * 16, "", "", ""))])
def test_the_heads_of_the_chain_stand_apart(window, scene):
    window.store.commit("open", scene.replace(show=frozenset({"learning", "chain"})))
    window.settle()
    boxes = {spoken(label.text): label.box for label in window.figure.labels()}
    squash = "sigmoid" if len(scene.p) == 2 else "softmax"
    heads = [boxes[word] for word in ("logit", squash, "loss", "gradient")]
    assert all(after.left - before.right > SMALL for before, after in pairwise(heads))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("colours", [2, 4, 8])
def test_the_chain_never_leaves_out_a_row_in_silence(app, colours, size):
    even = (1 / colours,) * colours
    scene = BagScene(truth=even, assumed=even, show=frozenset({"chain"}))
    with Renderer(Look(size)) as renderer:
        figure = renderer.draw(Step(scene))
        missing = colours - len(shown(figure, "softmax").split())
        assert not missing or f"no room for {missing} rows" in texts(figure)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_chain_of_four_colours_is_whole_at_every_size(app, size):
    with Renderer(Look(size)) as renderer:
        figure = renderer.draw(Step(BagScene(show=frozenset({"chain"}))))
        assert shown(figure, "gradient") == "−0.250 0 +0.125 +0.125"
        assert {"green", "orange", "gradient" if size.width > 85 else "p̂ − p"} <= set(texts(figure))
        assert "1.386" in shown(figure, "total")
