import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider

from coinbag.core.curves import CurvesScene
from coinbag.gui.figure.text import spoken

TRUE, ASSUMED = "true probability", "assumed probability"


def test_it_opens_on_a_telling_example(window):
    results = [window.shown(name) for name in ("entropy", "cross entropy", "KL")]
    assert results == ["0.881", "1.146", "KL 0.265"]
    assert window.shown("formula") == "H(p, p̂) = 0.70 log2(1/0.40) + 0.30 log2(1/0.60) = 1.146 bits"


def test_everything_follows_before_the_slider_is_let_go(window):
    window.type(TRUE, "0.8")
    window.drag(ASSUMED, to=0.5, release=False)
    assert window.shown("cost if y = 1") == window.shown("cost if y = 0") == "1.00"
    assert (window.shown("entropy"), window.shown("cross entropy")) == ("0.722", "1.000")
    assert "1.000 bits" in window.shown("formula")
    assert "0.278 more" in window.shown("sentence")
    assert window.panel("areas").areas[0].width == pytest.approx(
        0.8 * window.panel("areas").frame.width
    )


def test_matching_the_truth_removes_the_excess(window):
    window.click("Match")
    assert window.shown("cross entropy") == window.shown("entropy") == "0.881"
    assert window.shown("KL") == "KL 0"


def test_swapping_shows_that_kl_is_no_distance(window):
    window.type(TRUE, "1/2")
    window.type(ASSUMED, "99%")
    assert window.shown("KL") == "KL 2.329"
    window.click("Swap")
    assert window.shown("KL") == "KL 0.919"


def test_ruling_out_what_happens_shows_infinity(window):
    window.drag(ASSUMED, to=1)
    assert window.shown("cross entropy") == window.shown("cost if y = 0") == "∞"
    assert "infinite" in window.shown("sentence")


def test_nats_change_the_numbers_but_no_shape(window):
    before = dict(window.panel("areas").areas)
    window.press("U")
    assert window.shown("entropy") == "0.611"
    assert window.panel("areas").areas[0] == pytest.approx(before[0])


def test_a_whole_drag_is_one_undo_step(window):
    window.drag(ASSUMED, through=(0.1, 0.2, 0.3), to=0.9)
    window.drag(ASSUMED, to=0.6)
    window.press("Ctrl+Z")
    assert window.scene.assumed == 0.9
    window.press("Ctrl+Z")
    assert window.scene == CurvesScene()
    window.press("Ctrl+Shift+Z")
    assert window.scene.assumed == 0.9


def test_the_click_that_starts_a_drag_belongs_to_its_undo_step(window):
    slider = window.find(QAbstractSlider, TRUE)
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=slider.point_of(0.1).toPoint())
    assert window.scene.truth == 0.1
    QTest.mouseMove(slider, slider.point_of(0.2).toPoint())
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton, pos=slider.point_of(0.2).toPoint())
    assert (window.scene.truth, window.store.history.count()) == (0.2, 1)


def test_keys_reach_a_millionth_and_exactly_0_and_1_in_one_undo_step(window):
    window.press("Home")
    assert window.scene.assumed == 0
    window.press("Right")
    assert window.scene.assumed == 1e-6
    window.press("End", "Ctrl+Left", "Ctrl+Left")
    assert window.scene.assumed == 0.999998
    window.press("Ctrl+Z")
    assert window.scene.assumed == 0.4


def test_a_field_steps_and_leaves_undo_to_the_window(window):
    field = window.type(TRUE, "0,25")
    window.press("Up")
    assert field.text() == "0.26"
    window.press("Ctrl+Z")
    assert window.scene.truth < 0.26


def test_an_impossible_entry_is_explained_and_changes_nothing(window):
    field = window.type(TRUE, "<b>7")
    assert "“<b>7” is not a number" in field.problem
    assert window.scene == CurvesScene()
    window.press("Esc")
    assert (field.text(), field.problem) == ("0.70", "")


def test_the_markers_drag_on_the_plot(window):
    plot = window.panel("curves")
    window.drag_figure((plot.x(0.4), plot.y(1.32)), (plot.x(0.3), 0), (plot.x(0.15), 0))
    window.drag_figure((plot.x(0.7), plot.y(0.88)), (plot.x(1.2), 0))
    assert (window.scene.truth, window.scene.assumed, window.store.history.count()) == (1, 0.15, 2)


def test_the_areas_drag_by_their_edges(window):
    plot = window.panel("areas")
    window.drag_figure((plot.x(0.3), plot.y(1.32)), (plot.x(0.3), plot.y(2)))
    window.drag_figure((plot.x(0.7), plot.y(0.1)), (plot.x(0.5), plot.y(0.1)))
    assert (window.scene.truth, window.scene.assumed) == (0.5, 0.25)


def test_axes_hold_still_during_a_drag(window):
    frame = window.panel("curves").frame
    window.drag(ASSUMED, through=(0, 0.5), to=1, release=False)
    assert window.panel("curves").frame == frame


def test_the_vertical_range_can_be_changed(window):
    window.choose("Higher Vertical Range")
    assert "4" in window.texts()


def test_the_other_panels_take_the_room_of_a_hidden_one(window):
    width = window.panel("curves").box.width
    window.choose("Area picture")
    assert "The average, as area" not in window.texts()
    assert window.panel("curves").box.width > 1.2 * width
    window.choose("Cost if y = 0")
    assert (window.shown("cost if y = 0"), window.shown("cost if y = 1")) == ("", "1.32")


def test_the_arch_shows_both_costs_and_the_cross_entropy(window):
    for title in (
        "Cost curves",
        "Area picture",
        "Entropy and cross-entropy bars",
        "Entropy arch and its tangent",
    ):
        window.choose(title)
    assert {"0.74", "1.32", "H(p, p̂) = 1.146", "H(p) = 0.881"} <= set(window.texts())


def test_a_pinned_state_stays_to_compare_with(window):
    window.more("Compare")
    window.click("Match")
    assert window.shown("pinned") == "was 0.881 was 1.146"
    window.choose("Earlier state, to compare")
    assert window.shown("pinned") == ""


@pytest.mark.parametrize(
    ("title", "cost"),
    [
        ("Fair Coin", "1.000"),
        ("Confident and Wrong", "5.318"),
        ("Rare Event", "0.201"),
        ("Certain", "0"),
    ],
)
def test_examples(window, title, cost):
    window.choose(title)
    assert window.shown("cross entropy") == cost


def test_covered_results_appear_nowhere(window):
    window.press("C")
    assert not any(
        number in " ".join(window.texts()) for number in ("0.881", "1.146", "1.15", "0.265")
    )


def test_redo_brings_back_an_undone_drag(window):
    window.drag("assumed probability", to=0.8)
    window.press("Ctrl+Z")
    assert window.scene.assumed == 0.4
    window.press("Ctrl+Y")
    assert window.scene.assumed == 0.8
    window.press("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Z")
    assert window.scene.assumed == 0.4


@pytest.mark.parametrize("key", ["Return", "Esc"])
def test_letters_are_commands_again_once_typing_ends(window, key):
    window.press("T", "1", key, "M")
    assert window.scene.assumed == window.scene.truth == {"Return": 1, "Esc": 0.7}[key]


def test_news_leaves_the_figure_where_it_is(window):
    before = window.figure.geometry()
    window.main.notice.tell("Done.")
    window.settle()
    assert window.figure.geometry() == before


def test_the_titles_can_be_hidden(window):
    assert "What each outcome costs" in window.texts()
    window.choose("Panel titles")
    assert "What each outcome costs" not in window.texts()


def test_a_rival_is_off_at_first_and_one_drag_shows_what_it_rewards(window):
    assert not any("squared" in text for text in window.texts())
    window.press("O")
    window.drag(TRUE, to=0.8)
    assert window.shown("rival lowest") == "lowest at p̂ = 0.80"
    window.click("focal loss")
    assert window.shown("sentence").endswith("The focal loss rewards saying 0.627.")
    window.click("0–1 loss")
    assert window.shown("rival lowest") == "lowest, and flat"
    assert window.shown("sentence").endswith("rewards saying any value above 0.5.")
    window.click("Close Rival Loss")
    assert window.scene == CurvesScene(truth=0.8)


def test_a_logit_is_typed_and_dragged_on_its_axis(window):
    window.press("Z")
    field = window.type("logit", "-3.89")
    assert window.scene.assumed == pytest.approx(0.02, abs=1e-4)
    assert "between −20 and 20" in window.type("logit", "50").problem
    plot = window.panel("curves")
    window.drag_figure((plot.x(-3), plot.y(2.5)), (plot.x(2), 0))
    assert (window.scene.assumed, field.text()) == (pytest.approx(0.880797), "+2.00")


def test_the_outcomes_are_named_in_the_window(window):
    window.press("N")
    window.type("name of y = 1", " rain ")
    assert "different names" in window.type("name of y = 0", "Rain").problem
    assert "16 characters" in window.type("name of y = 0", "x" * 17).problem
    window.type("name of y = 0", "dry")
    assert window.shown("sentence").startswith("If rain has true chance 0.70")
    assert "rain really happens" in window.find(QAbstractSlider, TRUE).toolTip()
    window.click("Close Name the Outcomes")
    window.press("Ctrl+Z", "Ctrl+Z")
    assert window.scene == CurvesScene()


@pytest.mark.parametrize(
    ("name", "lit", "unlit"),
    [(TRUE, {"entropy", "truth"}, "assumed"), (ASSUMED, {"excess", "assumed"}, "entropy")],
)
def test_the_keyboard_on_a_slider_lights_what_it_moves(window, name, lit, unlit):
    window.find(QAbstractSlider, name).setFocus()
    window.press("Right")
    figure = window.figure
    keys = {mark.meaning.key for mark in figure.marks() if mark.is_lit_by(figure.light.key)}
    assert keys >= {*lit, "cross entropy"}
    assert unlit not in keys


def test_a_cost_has_the_same_ink_on_its_curve_and_on_its_block(window):
    for number, ink in (("1.32", "outcome0"), ("0.74", "outcome1")):
        labels = [label for label in window.figure.labels() if spoken(label.text) == number]
        assert [label.ink for label in labels] == [ink, ink]


@pytest.mark.parametrize("spelling", ["none", "None", False])
def test_no_rival_may_be_spelt_as_in_train(spelling):
    assert CurvesScene.from_keys({"rival": spelling}) == CurvesScene()
