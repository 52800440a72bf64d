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
