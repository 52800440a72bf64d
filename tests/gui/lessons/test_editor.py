import re

import pytest
from driver import clipped
from programs import coinbag, need, output_of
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
    window.find(QAbstractButton, "All of the view's controls").click()
    window.find(QAbstractButton, "assumed probability, on the slide").click()
    window.find(QAbstractButton, "On the students' worksheet").click()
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


def test_keys_lead_to_each_page_and_no_button_moves(window, editor):
    def places():
        return [window.find(QAbstractButton, name).pos() for name in ("Delete Step", "Notes")]

    window.settle()
    before = places()
    for key, typed in (("F3", "Slowly"), ("F4", " "), ("F2", "$x")):
        window.press("Esc", "Right", key)  # the changed scene and the mistake each add a line
        QTest.keyClicks(window.top.focusWidget(), typed)
        window.settle()
        assert places() == before
    step = window.store.written
    assert (step.notes, step.sliders, step.heading) == ("Slowly", set(), "$x")


def test_the_figure_shows_the_words_being_typed_and_a_new_step_takes_no_cover(window, editor):
    write(window, "Question to ask first", "How much?")
    assert window.shown("caption") == "How much?"
    write(window, "Caption", "{entropy}")
    assert (window.shown("caption"), window.store.written.scene.covered) == ("0.881", True)
    window.press("Esc", "R", "Ctrl+N")
    assert (window.scene.covered, window.store.written.scene.covered) == (False, False)


def test_the_editor_shows_that_the_worksheet_leaves_a_step_off_and_can_put_it_on(window, editor):
    write(window, "Question to ask first", "How much?")
    window.press("Ctrl+N", "F4")
    box, said = window.find(QAbstractButton, "On the students' worksheet"), []
    for _ in range(3):
        said.append((box.isChecked(), window.store.written.worksheet))
        box.click()
    assert said == [(False, None), (True, True), (False, None)]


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
    editor.fields["heading"].setFocus()
    window.press("Shift+Tab")
    insert("{unit}")
    assert window.store.written.heading == "{unit}"
    insert("Formula")
    assert not any(window.store.written.mistakes())


def test_words_past_the_limit_are_refused_beside_the_field(window, editor):
    editor.fields["caption"].box.setPlainText("x" * 601)
    assert editor.fields["caption"].mistake.text() == "This holds up to 600 characters."
    assert window.store.written.caption == ""


def test_a_ten_step_lesson_in_p_and_q_is_made_in_the_window_and_gives_a_worksheet(window, tmp_path):
    need("pdftotext")
    window.choose("p and q")
    window.press("Ctrl+N")
    window.click("Add Text Step")
    window.type("Heading", "Definition")
    write(window, "Caption", r"$$H(p, q) = \sum p \log \frac{1}{q}$$")
    for tenths in range(1, 9):
        window.click("Curves")
        window.type("assumed probability", f"0.{tenths}")
        window.press("Ctrl+N")
        write(window, "Caption", r"$H = \val{cross_entropy}$")
        write(window, "Question to ask first", r"And $q = \val{assumed}$?")
    window.click("Notes")
    write(window, "Notes", "Private")
    (tmp_path / "mine.toml").write_text(write_lesson(window.store.state.lesson), "utf-8")
    assert len(window.store.state.lesson.steps) == 10
    for flags, answered in (([], False), (["--answers"], True)):
        done = coinbag(
            "export", "sheet.pdf", "--from", "mine.toml", "--worksheet", *flags, cwd=tmp_path
        )
        assert done.stderr == ""
        text = "".join(output_of("pdftotext", "-raw", tmp_path / "sheet.pdf", "-").split())
        assert "q=0.50?" in text
        assert ("H=1.000" in text) == answered
        assert not re.search("Private|ˆ", text)


def test_a_number_typed_without_enter_is_in_the_new_step(window):
    window.press("A")
    QTest.keyClicks(window.top.focusWidget(), "0.25")
    window.press("Ctrl+N")
    assert window.store.written.scene.assumed == 0.25


def test_in_a_low_window_a_mistake_stays_clear_of_its_box(window, editor):
    window.main.resize(1280, 600)
    window.press("Esc", "Right")
    write(window, "Caption", "$x")
    window.settle()
    field = editor.fields["caption"]
    assert field.box.geometry().bottom() < field.mistake.y()
    assert not field.mistake.visibleRegion().isEmpty()
