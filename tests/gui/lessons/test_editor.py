import pytest
from driver import clipped
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QMenu, QPlainTextEdit

from coinbag.core.lessons.file import read_lesson, write_lesson


@pytest.fixture
def editor(window):
    window.press("Ctrl+N")
    return window.main.workspace.editor


def write(window, name, words):
    QTest.keyClicks(window.find(QPlainTextEdit, name), words)


def test_a_step_gets_its_heading_formula_notes_sliders_and_titles(window, editor):
    window.type("Heading", "Costs")
    write(window, "Caption", r"$H = \val{entropy}$")
    window.click("Notes")
    write(window, "Notes", "Slowly, $ and all")
    window.click("Slide")
    window.find(QAbstractButton, "true probability, on the slide").click()
    window.find(QAbstractButton, "Leave off the worksheet").click()
    window.type("Cost curves, title", "Mine")
    assert {"Costs", "H = 0.881", "Mine"} <= set(window.texts())
    assert not window.main.controller.departed
    assert clipped(editor) == []
    file = read_lesson(write_lesson(window.store.state.lesson).encode())
    (step,) = file.lesson.steps
    assert (step.heading, step.notes, step.sliders) == ("Costs", "Slowly, $ and all", {"assumed"})
    assert (step.scene.titles, step.worksheet, file.mistake) == ({"curves": "Mine"}, False, None)
    window.press("Ctrl+Z")
    assert "Mine" not in window.texts()


def test_a_mistake_shows_beneath_its_field_until_it_is_mended(window, editor):
    write(window, "Caption", r"$\frac{1}{2}")
    assert [key for key, field in editor.fields.items() if field.mistake.isVisible()] == ["caption"]
    assert "a $ at each end" in editor.fields["caption"].mistake.text()
    assert editor.steps.item(0).text().startswith("1. ⚠")
    write(window, "Caption", "$")
    assert not editor.fields["caption"].mistake.isVisible()
    assert editor.steps.item(0).text() == "1. 1/2"
    window.type("Heading", "{perplexity}")
    assert "“perplexity” is no live number" in editor.fields["heading"].mistake.text()


def test_a_text_step_is_added_and_typed_straight_away(window, editor):
    window.click("Add Text Step")
    QTest.keyClicks(window.top.focusWidget(), "Summary")
    write(window, "Caption", "All done")
    assert window.texts() == ["Summary", "All done"]
    window.click("Delete Step")
    assert window.scene.view == "curves"


def test_a_number_is_inserted_as_its_place_needs(window, editor):
    def insert(start):
        menu = editor.findChild(QMenu)
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if action.text().startswith(start)).trigger()

    insert("{entropy}")
    write(window, "Caption", " $x = $")
    QTest.keyClick(editor.fields["caption"].box, Qt.Key.Key_Left)
    insert("{entropy}")
    assert window.store.written.caption == r"{entropy} $x = \val{entropy}$"
    insert("Formula")
    assert not any(window.store.written.mistakes())


def test_words_past_the_limit_are_refused_beside_the_field(window, editor):
    editor.fields["caption"].box.setPlainText("x" * 601)
    assert editor.fields["caption"].mistake.text() == "This holds up to 600 characters."
    assert window.store.written.caption == ""
