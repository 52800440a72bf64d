"""The built-in lessons: their numbers, their looks, and a student's way through the first."""

import math
import re
from pathlib import Path

import pytest
from driver import shown, text_faults, texts
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSlider, QLabel

from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.sizes import Size
from coinbag.gui.documents import read_document
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.caption import caption_of, heading_of
from coinbag.gui.figure.lesson_text import as_plain
from coinbag.gui.language import tr_lesson, use_language

CHINESE = re.compile("[\u4e00-\u9fff]")


def steps_of(name):
    return read_document(BUILT_IN[name].path).lesson.steps


def words_in(window):
    return [label.text() for label in window.main.findChildren(QLabel) if label.isVisible()]


@pytest.fixture
def steps(app):
    return steps_of("lesson")


def test_its_numbers_are_computed_and_right(steps):
    assert not any(re.search(r"\d\.\d", step.heading + step.caption) for step in steps)
    told = " ".join(caption_of(step.revealed) for step in steps)
    for fact in (
        "2 questions in place of 1.75",
        "= 1.75 bits",
        "= 2.625 bits",
        "H(p, p̂) − H(p) = 0.625 bits",
        "No: it is 0.5 bits.",
        "each coin takes 0.645; about threes, 0.533",
        "the cost is ∞",
        "likelihood, 0.504",
        "0.228 nats",
        "0.500 nats against 0.929",
        "costs 0.693",
    ):
        assert fact in told


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_wrong_choice_is_met_with_feedback(app, name):
    asking = [step for step in steps_of(name) if step.choices]
    assert len({step.right for step in asking}) > 1
    for step in asking:
        wrong = set(range(1, len(step.choices) + 1)) - {step.right}
        assert all(map(step.feedback_on, wrong)), step.heading


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_open_question_with_choices_is_settled_by_a_later_step(app, name):
    lesson = read_document(BUILT_IN[name].path).lesson
    settled = {lesson.question_settled_by(index) for index in range(len(lesson.steps))}
    assert {i for i, step in enumerate(lesson.steps) if step.choices and not step.reveal} <= settled


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", BUILT_IN)
def test_every_text_is_shown_whole_on_a_small_projector(app, name, language):
    def squeezed(*words):
        return "".join("".join(words).split())

    use_language(language)
    with Renderer(Look(Size(1024, 640))) as renderer:
        for written in steps_of(name):
            longest = max(written.feedback, key=len, default="")
            picked = written.feedback.index(longest) + 1 if longest else None
            for step in {written, written.revealed._replace(picked=picked)}:
                figure, caption = renderer.draw(step), caption_of(step)
                assert squeezed(shown(figure, "caption")) == squeezed(caption)
                choices = (as_plain(choice, step.scene) for choice in step.choices)
                assert squeezed(shown(figure, "choice")) == squeezed(*choices)
                assert "…" not in shown(figure, "feedback") + shown(figure, "goal")
                assert bool(CHINESE.search(caption + heading_of(step))) == (language == "zh")
                assert shown(figure, "heading") == heading_of(step) != ""
                assert text_faults(figure) == [], step.heading


def test_it_opens_on_one_question_in_large_type(steps):
    with Renderer(Look()) as renderer:
        figure = renderer.draw(steps[0])
        assert texts(figure)[0] == "Who is the better forecaster?"
        assert min(label.size for label in figure.labels()) * figure.zoom > 1080 / 26


@pytest.mark.parametrize("name", ["0.1", "format-2-first", "format-2-second"])
def test_a_saved_copy_of_a_released_lesson_still_speaks_chinese(app, name):
    use_language("zh")
    for step in read_document(Path(__file__).parents[2] / f"data/lesson-{name}.toml").lesson.steps:
        prose = (step.heading, step.question, step.notes, step.caption * (step.caption[:2] != "$$"))
        assert all(CHINESE.search(tr_lesson(words)) for words in prose if words)


def test_a_covered_step_does_not_show_the_best_tree(steps):
    with Renderer(Look()) as renderer:
        assert "blue?" not in texts(renderer.draw(steps[3]))
        assert "blue?" in texts(renderer.draw(steps[3].revealed))


def test_the_game_is_played_to_its_goal(window):
    window.choose("Motion")
    window.press("Ctrl+T")
    window.click("Next")
    assert not any(s.isVisible() for s in window.main.findChildren(QAbstractSlider))
    for found in range(2):
        assert window.shown("goal") == f"Goal: at least 2 coins found (now {found})"
        while not (standing := window.scene.standing).known:
            window.click(f"ask about {window.scene.outcomes[standing.possible[0]]}")
            window.click("Ask")
        window.click("Next Coin")
    assert window.shown("goal").startswith("Goal reached:")


def test_a_student_who_always_says_a_learns_what_was_wrong_and_goes_on(window, steps):
    window.choose("Motion")
    window.press("Ctrl+T")
    for step in steps:
        if step.choices:
            window.click("A")
            window.click("80%")
        window.click("Next")
    said = [label.text() for label in window.main.workspace.summary.findChildren(QLabel)]
    asked = [step for step in steps if step.choices]
    chances = [0.8 if step.right == 1 else 0.2 / (len(step.choices) - 1) for step in asked]
    assert f"{-sum(map(math.log2, chances)) / len(asked):.3f} bits" in said
    wrong = said[said.index("What you got wrong") : said.index("What you got right")]
    assert [s.heading for s in asked if s.heading in wrong] == [
        s.heading for s in asked if s.right != 1
    ]
    assert "Next lesson: Why Machines Train with It" in words_in(window)
    window.click("Next")
    assert "Lesson 2 of 4: Why machines train with cross entropy" in words_in(window)
    assert window.main.workspace.summary is None


def test_a_title_too_long_for_the_bar_is_not_cut_through_a_letter(window):
    window.press("Ctrl+Shift+T")
    words = "Lesson 2 of 4: Why machines train with cross entropy"
    (title,) = (label for label in window.main.findChildren(QLabel) if label.text() == words)
    title.setFixedWidth(150)
    cut = title.grab().toImage()
    title.setText(title.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, 150))
    assert title.text().endswith("…")
    assert title.grab().toImage() == cut
    assert words in title.toolTip()
