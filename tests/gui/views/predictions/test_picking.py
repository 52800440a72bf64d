"""From a number to its rows, by pointer and by keyboard."""

import numpy as np
import pytest
from painted import Picture

from coinbag.core.predictions.table import Table

# Eight wet days predicted 0.21 to 0.28, two dry ones predicted 0.95 and 0.22, and twenty that
# cost nothing.
NAMES = [f"wet{n}" for n in range(1, 9)] + ["dry1", "dry2"] + ["sure"] * 20
LABELS = np.array([1.0] * 8 + [0.0] * 2 + [1.0] * 20)
CHANCES = np.array([0.21, 0.22, 0.23, 0.24, 0.25, 0.26, 0.27, 0.28, 0.95, 0.22] + [1.0] * 20)


def table(chances=CHANCES):
    return Table(("dry", "wet"), LABELS, chances, np.arange(2, 32), names=NAMES)


@pytest.fixture
def view(window):
    window.press("Ctrl+3")
    window.store.commit("Open", window.scene.showing(table()))
    window.settle()
    return window


def click(view, panel, key, kind=None):
    view.drag_figure(Picture.of(view.figure).panel(panel).shapes(key, kind=kind)[0].middle)


def test_a_bin_lists_its_rows_by_name_and_pages_through_them(view):
    assert view.shown("costly line") == "dry1 wet1 wet2 wet3 wet4"
    click(view, "reliability", "bins", "disc")
    assert view.shown("costly line") == "wet1 wet2 wet3 wet4 wet5"
    assert view.shown("share") == "1–5 of 9: 79.4% of the loss"
    click(view, "costliest", "page 1")
    assert view.shown("costly line") == "wet6 wet7 wet8 dry2"
    click(view, "costliest", "page 0")
    assert view.shown("costly line").startswith("dry1")


def test_a_class_and_a_disc_list_theirs_until_they_are_clicked_again(view):
    click(view, "classes", "class 1")
    assert view.shown("costly line") == "dry1 dry2"
    plot = view.panel("curves")
    for expected in ("dry2", "dry1 wet1 wet2 wet3 wet4"):
        view.drag_figure((plot.x(0.22), plot.y(0.358)))
        assert view.shown("costly line") == expected


def test_the_keyboard_reaches_every_group_and_row(view):
    lists = []
    for _ in range(4):
        view.press("G")
        lists.append(view.shown("costly line").split()[-1])
    assert lists == ["dry2", "wet5", "wet5", "sure"]
    view.press("Shift+G", *"JJJJJJ")
    assert view.shown("costly line") == "wet7 wet8 dry2"
    view.press("K")
    assert view.shown("costly line").startswith("wet6")


def test_two_models_list_where_they_differ_until_the_comparison_stops(view):
    rival = table(np.r_[CHANCES[:7], 0.56, 0.2, CHANCES[9:]])
    view.store.commit("Compare", view.scene.against(rival))
    view.settle()
    assert view.shown("costly line") == "dry1 wet8"
    assert view.shown("costly loss") == "4.32 0.32 1.84 0.84"
    view.click("Stop Comparing")
    assert view.shown("rival loss") == ""


def test_the_keyboard_steps_through_tokens(view):
    view.choose("A Language Model (DistilGPT2)")
    view.press("G", "G")
    assert view.shown("sentence") == "“upon”: a chance of 0.03, which costs 5.041 bits."
