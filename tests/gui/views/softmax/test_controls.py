"""The Softmax view, driven by pointer and keyboard."""

import pytest
from painted import Picture
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSlider

from coinbag.core.lessons.lesson import Step


@pytest.fixture
def view(window):
    window.store.set_unit("unit", "nats")
    window.store.open_view("softmax")
    window.settle()
    return window


def test_dragging_a_logit_holds_the_axis_still_and_is_one_undo_step(view):
    panel = view.panel("logits")
    ranges, y = panel.ranges, panel.y(-1.0)
    view.drag_figure((panel.x(2.0), y), (panel.x(0.0), y), (panel.x(-0.5), y))
    assert (view.scene.logits, panel.ranges) == ((1, -0.5, -0.5), ranges)
    view.press("Ctrl+Z")
    assert view.shown("loss") == "1.372 nats"


def test_clicking_a_name_makes_its_class_true(view):
    panel = view.panel("logits")
    view.drag_figure((panel.box.left + 50, panel.y(-1.0)))
    assert view.shown("loss") == "0.372 nats"
    view.press("Y")
    assert view.shown("loss") == "2.872 nats"


def test_typed_logits_give_the_courses_example(view):
    view.press("Z")
    for name, logit in (("cat", "3.2"), ("dog", "5,1"), ("fox", "−1.7")):
        view.type(f"logit of {name}", logit)
    assert view.shown("loss") == "2.040 nats"
    view.press("Up")
    assert view.scene.logits == (3.2, 5.1, -1.6)
    assert "1,000,000" in view.type("logit of cat", "1e9").problem


def test_the_sliders_give_pytorchs_losses(view):
    view.type("temperature", "2")
    assert view.shown("loss") == "1.138 nats"
    view.drag("temperature", to=0.5)
    view.drag("label smoothing", to=0.2)
    assert view.shown("loss") == "1.388 nats"
    assert view.type("temperature", "0").problem


def test_a_teachers_label_can_be_typed(view):
    view.more("Soft Label")
    view.type("true probability of dog", "1/4")
    assert view.scene.label == (0.75, 0.25, 0)
    assert view.shown("entropy").endswith("0.562")


def test_adding_a_thousand_moves_no_share_and_no_loss(view):
    view.more("Add to Every Logit", "+1,000")
    on_show = [view.shown(name) for name in ("logit 0", "p̂ 0", "loss")]
    assert on_show == ["1001.0", "0.254", "1.372 nats"]
    assert "exp(z − 1002)" in view.texts()


def test_stepping_downhill_and_rewinding(view):
    view.click("Step Downhill")
    assert [view.shown(f"logit {index}") for index in range(3)] == ["1.746", "1.31", "−0.557"]
    view.click("Rewind")
    assert view.shown("logit 0") == "1.0"


def test_there_are_two_to_eight_classes_with_any_names(view):
    view.press(*["K"] * 7)
    assert view.scene.classes == 8
    view.press(*["Shift+K"] * 7, "N")
    view.type("name of class 2", "wolf")
    assert [view.shown(f"name {index}") for index in range(3)] == ["cat", "wolf", ""]


def test_the_line_of_pytorch_is_copied(view):
    view.type("label smoothing", "10%")
    view.more("Copy as PyTorch")
    assert QGuiApplication.clipboard().text() == (
        "F.cross_entropy(torch.tensor([1.0, 2.0, -0.5]), torch.tensor(0), label_smoothing=0.1)"
    )


def test_a_screen_reader_hears_the_shares_the_gradient_and_the_loss(view):
    heard = view.figure.accessibleDescription()
    assert all(number in heard for number in ("0.254", "−0.746", "1.372 nats"))


@pytest.mark.parametrize(("slider", "end"), [("temperature", 10), ("label smoothing", 0.5)])
def test_every_press_of_an_arrow_key_moves_a_slider(view, slider, end):
    view.find(QAbstractSlider, slider).setFocus()
    view.press("Home")
    values = [getattr(view.scene, slider.split()[-1])]
    while values[-1] < end:
        view.press("Right")
        values.append(getattr(view.scene, slider.split()[-1]))
        assert values[-1] > values[-2]


@pytest.mark.parametrize(("slider", "knobs"), [("logits", 3), ("temperature", 0)])
def test_the_logits_have_knobs_only_on_a_step_that_lets_them_be_dragged(view, slider, knobs):
    view.figure.draw(Step(view.scene, sliders=frozenset({slider})))
    discs = Picture.of(view.figure).panel("logits").shapes(kind="disc")
    assert sum(disc.key.startswith("class") for disc in discs) == knobs
