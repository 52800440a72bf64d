import pytest
from PySide6.QtWidgets import QLineEdit


@pytest.fixture
def view(window):
    window.press("Ctrl+3")
    for title in ("Temperature", "Clip the Predictions", "Edit Rows"):
        window.more(title)
    return window


def test_three_coins_come_with_two_buttons_and_nothing_to_type_into(window):
    window.press("Ctrl+3")
    assert window.buttons() == ["Open Predictions", "More"]
    assert not [field for field in window.page.findChildren(QLineEdit) if field.isVisible()]


def test_the_temperature_is_on_show_while_it_has_an_effect(window):
    window.press("Ctrl+3")
    window.store.commit("warm", window.scene.replace(temperature=2))
    window.drag("temperature", through=[0.5], to=0)
    assert window.scene.temperature == 0.1
    window.more("Temperature")
    assert window.scene.temperature == 1
    assert not [field for field in window.page.findChildren(QLineEdit) if field.isVisible()]


def test_it_opens_on_three_coins_with_every_step_typeset(view):
    steps = view.shown("formula")
    assert "0.80 × 0.90 × 0.70 = 0.504" in steps
    assert "0.322 + 0.152 + 0.515 = 0.989 bits" in steps
    assert (view.shown("loss"), view.shown("base rate")) == ("0.330", "0.918")


def test_a_row_drags_along_its_curve_in_one_undo_step(view):
    plot = view.panel("curves")
    view.drag_figure(*((plot.x(p), plot.y(0.322)) for p in (0.8, 0.6, 0.25)))
    assert view.scene.predictions == (0.25, 0.9, 0.3)
    assert view.shown("row cost") == "2.000 0.152 0.515"
    assert view.find(QLineEdit, "prediction of row 1").text() == "0.25"
    view.press("Ctrl+Z")
    assert view.scene.predictions == (0.8, 0.9, 0.3)


def test_cells_are_typed_and_stepped(view):
    view.type("label of row 3", "yes")
    view.press("Down")
    view.type("prediction of row 2", "1/2")
    view.press("Up")
    assert (view.scene.labels, view.scene.predictions) == ((1, 1, 0), (0.8, 0.51, 0.3))


def test_an_impossible_entry_is_explained_and_changes_nothing(view):
    assert "between 0 and 1" in view.type("prediction of row 1", "1.2").problem
    assert "between 0.1 and 10" in view.type("temperature", "0").problem
    assert "between 0 and 0.5" in view.type("lowest chance", "0.9").problem
    assert view.shown("loss") == "0.330"


def test_one_command_is_perfect_the_base_rate_or_a_confident_mistake(view):
    view.more("Match the Labels")
    assert view.shown("loss") == "0"
    view.more("Predict the Base Rate")
    assert view.shown("loss") == view.shown("base rate") == "0.918"
    view.choose("One Confident Mistake")
    assert view.shown("row cost") == "0.014 0.014 6.644"


def test_a_certain_mistake_is_infinite_and_named_until_it_is_clipped(view):
    view.type("prediction of row 3", "1")
    assert view.shown("loss") == "∞"
    assert "Row 3 is certain and wrong" in view.shown("sentence")
    view.type("lowest chance", "1/16")
    assert view.shown("row cost") == "0.322 0.152 4.000"
    assert view.shown("source") == "no chance below 0.0625"


def test_the_arrow_keys_step_the_temperature_there_and_back(view):
    view.type("temperature", "1")
    view.press(*["Up"] * 3)
    assert view.find(QLineEdit, "temperature, typed").text() == "1.15"
    view.press(*["Down"] * 3)
    assert view.scene.temperature == 1


def test_rows_come_and_go_within_their_limits(view):
    view.type("prediction of row 1", "0.8")
    view.click("Remove Row")
    assert view.scene.predictions == (0.9, 0.3)
    for _ in range(12):
        view.click("Add Row")
    assert len(view.scene.labels) == 12


def test_the_two_forecasters_wait_behind_question_marks(view):
    view.choose("Two Forecasters")
    view.main.set_unit("nats")
    names = ("loss", "rival loss", "base rate")
    assert [view.shown(name) for name in names] == ["0.500", "0.929", "0.693"]
    view.store.commit("Cover", view.scene.replace(covered=True))
    assert [view.shown(name) for name in names] == ["?"] * 3
    assert not [text for text in view.texts() if any(n in text for n in ("0.500", "0.22", "4.6"))]


@pytest.mark.parametrize(
    ("chance", "said"),
    [(0.7, "0.515 + 0.515 + 0.515 ≈ 1.544"), (0.5, "1.000 + 1.000 + 1.000 = 3.000"), (0, "= ∞")],
)
def test_rounded_terms_that_miss_their_sum_say_so(view, chance, said):
    view.store.commit("rows", view.scene.replace(labels=(1, 1, 1), predictions=(chance,) * 3))
    assert said in view.shown("formula")
