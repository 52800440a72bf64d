"""A student alone: choices, confidence, goals, Explore, the summary and resuming."""

import pytest
from driver import clipped, text_faults
from programs import need, output_of
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QFrame,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
)

from coinbag.core.lessons.file import load_lesson, write_lesson
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.sizes import Size
from coinbag.core.views import scene_type
from coinbag.gui.export.job import Job
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.choices import Choices

LESSON = """format = 3
[[step]]
heading = "First"
question = "Which costs least?"
caption = "It is {entropy}."
choices = ["0.5", "0.7", "1"]
right = 2
feedback = ["Too cautious.", "", "Too sure."]
sliders = []
[[step]]
caption = "The truth is 0.7."
goal = { number = "kl_divergence", at_most = 0.001 }
sliders = ["assumed"]
[[step]]
view = "text"
heading = "Last"
question = "Is KL a distance?"
choices = ["Yes", "No"]
right = 2
"""


def opened(window, tmp_path):
    window.main.preferences.set("motion", False)
    window.main.files.open(tmp_path / "a.toml")
    window.settle()
    return window


@pytest.fixture
def lesson(window, tmp_path):
    (tmp_path / "a.toml").write_text(LESSON)
    return opened(window, tmp_path)


@pytest.fixture
def finished(lesson):
    """Wrong at 80% among three, and right at 99% between two."""
    for name in ("C", "80%", "Next", "Next", "B", "99%", "Next"):
        lesson.click(name)
    return lesson


def words(window):
    return [label.text() for label in window.main.findChildren(QLabel) if label.isVisible()]


def sliders(window):
    return [s.objectName() for s in window.top.findChildren(QAbstractSlider) if s.isVisible()]


def choices_of(figure):
    return next(panel for panel in figure.panels if isinstance(panel, Choices))


def colour_in_choice(window, number):
    box = choices_of(window.figure).boxes[number - 1]
    point = QPointF(box.right - 50, box.top + 6) * window.figure.zoom
    return window.figure.grab().toImage().pixelColor(point.toPoint())


def test_a_wrong_answer_is_met_charged_and_marked_beside_the_right_one(lesson):
    assert not lesson.find(QAbstractButton, "80%").isEnabled()
    lesson.drag_figure(choices_of(lesson.figure).boxes[2].centre)
    assert (lesson.scene.covered, lesson.shown("feedback")) == (True, "")
    assert colour_in_choice(lesson, 2).name() == "#ffffff"
    lesson.click("80%")
    assert lesson.shown("caption") == "It is 0.881."
    assert lesson.shown("feedback") == "Not quite. Too sure."
    assert "You said C, 80% sure, which costs 3.322 bits. Guessing costs 1.585." in words(lesson)
    other, right, wrong = (colour_in_choice(lesson, number) for number in (1, 2, 3))
    assert (other.name(), right.green() > right.red(), wrong.red() > wrong.green()) == (
        "#ffffff",
        True,
        True,
    )


def test_the_keyboard_answers_and_c_does_not_reveal(lesson):
    lesson.press("C")
    assert (lesson.scene.covered, lesson.main.student.picked) == (True, 3)
    lesson.press("B", "Tab", "Return")
    assert lesson.main.student.answer.answer == (2, 0.6)
    assert lesson.shown("feedback") == "Right."


def test_the_first_answer_stands_and_nothing_locks_the_way(lesson):
    lesson.click("A")
    lesson.click("A Guess")
    lesson.press("PgDown", "PgUp", "B")
    assert lesson.main.student.answer.answer == (1, pytest.approx(1 / 3))
    lesson.press("PgDown", "PgDown", "PgDown", "PgDown", "PgDown")
    assert any("Your forecasts cost as much as blind guessing." in w for w in words(lesson))


def test_the_summary_sets_the_mean_loss_beside_blind_guessing(finished):
    # (log2 10 + log2 1/0.99) / 2, and (log2 3 + log2 2) / 2
    assert {"1.668 bits", "1.292 bits", "The answer is B (0.7)."} <= set(words(finished))
    own, guessing = finished.main.workspace.summary.findChildren(object, "bar")
    assert guessing.width() / own.width() == pytest.approx(1.292 / 1.668, abs=0.01)
    assert not finished.main.pages.isVisible()
    finished.click("Step 1")
    assert (finished.store.state.step, finished.shown("heading")) == (0, "First")


def test_the_answers_open_in_predictions_with_the_same_loss(finished):
    finished.click("Open in Predictions")
    facts = finished.scene.facts()
    assert (facts["rows"], facts["loss"], facts["accuracy"]) == ("2", "1.668", "50%")
    assert (finished.figure.isVisible(), text_faults(finished.figure)) == (True, [])
    finished.press("Ctrl+L")
    assert not finished.main.files.unsaved


def test_answers_stay_out_of_files_and_exports(lesson, tmp_path):
    before = write_lesson(lesson.store.state.lesson)
    lesson.click("C")
    lesson.click("80%")
    assert lesson.store.shown.picked is None
    lesson.press("Ctrl+S")
    assert (tmp_path / "a.toml").read_text("utf-8") == before


def test_a_lesson_resumes_with_its_answers_until_they_are_cleared(finished, open_window, tmp_path):
    finished.destroy()
    again = opened(open_window(), tmp_path)
    assert again.main.notice.words == "You left this lesson at step 3."
    assert [scored.answer for scored in again.main.student.answers] == [(3, 0.8), (2, 0.99)]
    again.choose("Your Answers")
    again.click("Clear and Start Over")
    assert (again.store.state.step, again.main.notice.words) == (0, "")
    again.destroy()
    assert opened(open_window(), tmp_path).main.student.answers == []


def test_an_answer_goes_when_its_question_is_rewritten(finished, open_window, tmp_path):
    finished.destroy()
    (tmp_path / "a.toml").write_text(LESSON.replace("least", "most"))
    assert [scored.place for scored in opened(open_window(), tmp_path).main.student.answers] == [2]


def test_a_goal_is_on_show_and_is_noticed_in_mid_drag(lesson):
    lesson.press("PgDown", "PgDown")
    assert lesson.shown("goal") == "Goal: KL divergence at most 0.001 bits (now 0.265)"
    lesson.drag("assumed probability", to=0.7, release=False)
    assert lesson.shown("goal") == "Goal reached: KL divergence at most 0.001 bits (now 0)"


def test_only_the_steps_controls_work_until_explore_sets_its_words_aside(lesson):
    lesson.press("PgDown", "PgDown", "S", "M")
    assert (sliders(lesson), lesson.main.controller.departed) == (["assumed"], False)
    lesson.click("Explore")
    lesson.press("S")
    assert (sliders(lesson), lesson.scene.truth) == (["truth", "assumed"], 0.4)
    assert lesson.shown("caption") == lesson.shown("goal") == ""
    lesson.click("Explore")
    assert (lesson.shown("caption"), lesson.scene.truth) == ("The truth is 0.7.", 0.7)


def test_an_example_sets_the_words_aside_too(lesson):
    lesson.press("PgDown", "PgDown")
    lesson.main.menus.of_view.examples.actions()[1].trigger()
    assert (lesson.store.state.exploring, lesson.shown("caption")) == (True, "")


def test_on_a_projector_the_choices_are_lettered_and_a_clicker_just_reveals(lesson):
    lesson.click("C")
    lesson.press("F5")
    assert (lesson.shown("letter"), lesson.shown("choice")) == ("A B C", "0.5 0.7 1")
    lesson.press("Right")
    assert (lesson.scene.covered, lesson.shown("feedback")) == (False, "")
    assert colour_in_choice(lesson, 2).name() != colour_in_choice(lesson, 3).name() == "#ffffff"
    lesson.press(*["Right"] * 4)
    assert (lesson.main.notice.words, lesson.main.student.answers) == ("This is the last step.", [])
    lesson.press("Left")
    assert lesson.main.notice.words == ""


def test_a_talk_goes_on_in_another_language(lesson):
    lesson.press("F5")
    began = lesson.main.presenter.began
    lesson.main.set_language("zh")
    lesson.settle()
    assert (lesson.main.presenter.began, lesson.main.presenter.isVisible()) == (began, True)


def test_presenting_warns_of_a_broken_formula(window, tmp_path):
    (tmp_path / "a.toml").write_text("format = 2\n[[step]]\n[[step]]\ncaption = '$x'")
    opened(window, tmp_path).click("Dismiss")
    window.press("F5")
    assert window.main.notice.words.startswith("Step 2 shows a mistake: A formula needs")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_six_choices_can_be_answered_in_the_smallest_window(window, tmp_path, language):
    (tmp_path / "a.toml").write_text(f"format = 3\n[[step]]\nchoices = {list('uvwxyz')}\nright = 1")
    window.main.set_language(language)
    window.main.resize(900, 600)
    opened(window, tmp_path)
    assert (clipped(window.main), text_faults(window.figure)) == ([], [])


@pytest.mark.parametrize("count", [2, 5, 6])
@pytest.mark.parametrize("view", ["text", "curves"])
def test_the_longest_choices_are_shown_whole_within_their_boxes(app, view, count):
    step = Step(scene_type(view)(), "Why?", choices=("some words " * 13,) * count, right=1)
    with Renderer(Look(Size(1024, 768))) as renderer:
        figure = renderer.draw(step)
        lines = [label for label in figure.labels() if label.name == "choice"]
        assert sum(len(line.text[0].letters.split()) for line in lines) == 26 * count
        for line in lines:
            box = choices_of(figure).boxes[choices_of(figure).choice_at(*line.box.centre) - 1]
            assert box.overlap(line.box) == pytest.approx(line.box.overlap(line.box))
        assert text_faults(figure) == []


def test_choices_and_a_goal_are_written_in_the_editor(window, tmp_path):
    window.press("Ctrl+N", "F7")
    window.click("Add Choice")
    window.click("Add Choice")
    for letter, choice in zip("ABC", ("one", "two", "three"), strict=True):
        window.type(f"Choice {letter}", choice)
    QTest.keyClicks(window.find(QPlainTextEdit, "Feedback on B"), "Count again.")
    window.find(QAbstractButton, "C is right").click()
    window.click("Remove Choice A")
    assert window.shown("choice") == "two three"
    window.click("Goal")
    page = window.main.workspace.editor.goal
    page.number.setCurrentText("KL divergence")
    page.number.activated.emit(page.number.currentIndex())
    window.settle()
    window.type_into(window.find(QLineEdit, "Bound"), "1/100")
    assert window.shown("goal") == "Goal: KL divergence at most 0.01 bits (now 0.265)"
    window.main.files.save_to(tmp_path / "a.toml")
    (step,) = load_lesson(tmp_path / "a.toml").lesson.steps
    assert (step.choices, step.right, step.feedback) == (("two", "three"), 2, ("Count again.", ""))
    assert (step.goal[:3], step.scene.covered) == (("kl_divergence", 0.01, True), True)


def test_the_editor_keeps_a_changed_scene_as_it_keeps_words(lesson, tmp_path):
    lesson.press("PgDown", "PgDown", "Ctrl+L")
    lesson.type("true probability", "0.2")
    assert lesson.main.files.unsaved
    lesson.press("Ctrl+S")
    assert load_lesson(tmp_path / "a.toml").lesson.steps[1].scene.truth == 0.2
    lesson.press("PgDown", "PgUp")
    assert (lesson.scene.truth, lesson.main.files.unsaved) == (0.2, False)
    lesson.press("F5")
    lesson.type("assumed probability", "0.9")
    lesson.press("Esc", "Esc")
    assert (lesson.main.presenter, lesson.main.files.unsaved) == (None, False)


def test_a_worksheet_prints_the_choices_and_its_key_marks_the_right_one(app, tmp_path):
    need("pdftotext")
    (tmp_path / "a.toml").write_text(LESSON)
    steps, said = load_lesson(tmp_path / "a.toml").lesson.steps, {}
    for answers in (False, True):
        paper = Look(Size(210, 297, "mm"))
        list(Job(tmp_path / "a.pdf", Lesson(steps), paper, worksheet=True, answers=answers).run())
        said[answers] = "".join(output_of("pdftotext", "-raw", tmp_path / "a.pdf", "-").split())
    assert "(A)0.5(B)0.7(C)1Howsureareyou?" in said[False]
    assert "(A)0.5(B)0.7←right(C)1" in said[True]


def test_an_open_question_is_settled_by_the_next_step_with_its_heading(window, tmp_path):
    asking = "question = 'Which?'\nchoices = ['x', 'y']\nright = 1\nfeedback = ['', 'Too late.']"
    steps = (f"heading = 'Q'\nreveal = false\n{asking}", "", "heading = 'Q'", "heading = 'Q'")
    (tmp_path / "a.toml").write_text("format = 3\n" + "".join(f"[[step]]\n{s}\n" for s in steps))
    opened(window, tmp_path)
    window.click("B")
    window.click("80%")
    told = []
    for _ in steps:
        told.append([text for text in words(window) if "Too late." in text])
        window.click("Next")
    verdict = "In step 1 you said B (y), 80% sure, which costs 2.322 bits.\nNot quite. Too late."
    assert told == [[], [], [verdict], []]


def test_next_leads_only_once_the_goal_is_reached(lesson):
    lesson.main.controller.go_to(1)
    onward = lesson.find(QAbstractButton, "Next")
    assert (onward.isEnabled(), onward.property("leading")) == (True, False)
    lesson.type("assumed probability", "0.7")
    assert onward.property("leading")


@pytest.mark.parametrize("key", ["Ctrl+L", "F5"])
def test_a_question_that_the_editor_uncovered_is_covered_again_for_its_audience(lesson, key):
    lesson.press("Ctrl+L")
    lesson.main.controller.rewrite("Choices", right=3)
    assert not lesson.scene.covered
    lesson.press(key)
    assert lesson.scene.covered


def test_the_students_bar_in_the_summary_wears_the_assumptions_colour(finished):
    own, _ = finished.main.workspace.summary.findChildren(QFrame, "bar")
    colour = own.grab().toImage().pixelColor(own.rect().center())
    assert colour == finished.main.theme.colour("assumed")


def test_closing_the_editor_covers_the_question_and_not_another_view(lesson):
    lesson.press("Ctrl+L")
    lesson.main.controller.rewrite("Choices", right=3)
    lesson.store.open_view("bag")
    lesson.press("Ctrl+L")
    assert (lesson.scene.covered, lesson.store.state.scene_of("curves").covered) == (False, True)
