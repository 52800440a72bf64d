import re
from pathlib import Path

import pytest
from driver import shown, text_faults, texts
from PySide6.QtWidgets import QLabel
from scipy.stats import entropy

from coinbag.core.sizes import Size
from coinbag.gui.documents import BUILT_IN, read_document
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.caption import caption_of, heading_of
from coinbag.gui.language import tr_lesson, use_language
from coinbag.gui.lessons.bar import LessonBar


@pytest.fixture
def steps(app):
    return read_document(BUILT_IN["lesson"].path).lesson.steps


def test_its_numbers_are_computed_and_right(steps):
    assert not any(
        re.search(r"\d\.\d", step.heading + step.caption + step.question) for step in steps
    )
    told = " ".join(caption_of(step.revealed) for step in steps)
    for fact in (
        "2 questions in place of 1.75",
        "H(p) = ∑ p log 1/p = 1.75 bits",
        "H(p, p̂) = ∑ p log 1/p̂ = 2 bits",
        "2.375 − 1.75 = 0.625",
        "No: it is 0.5.",
        "pairs take 0.645 each, and threes 0.533",
        "costs 1.340 bits",
        "wastes 2.329 bits",
        "Far less: 0.919 bits",
        "likelihood is 0.504",
        "0.228 nats",
        "0.500 nats against 0.929",
        "costs 0.693",
        "the loss is 0.500 while accuracy stays at 80%",
    ):
        assert fact in told


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_caption_is_shown_whole_on_a_small_projector(steps, language):
    use_language(language)
    with Renderer(Look(Size(1024, 640))) as renderer:
        for step in (shown_as for written in steps for shown_as in (written, written.revealed)):
            figure, caption = renderer.draw(step), caption_of(step)
            assert "".join(shown(figure, "caption").split()) == "".join(caption.split())
            assert "{" not in caption
            words = heading_of(step) + tr_lesson(step.notes) if step.caption[:1] == "$" else caption
            assert bool(re.search("[\u4e00-\u9fff]", words)) == (language == "zh")
            assert shown(figure, "heading") == heading_of(step) != ""
            assert text_faults(figure) == []


def test_it_opens_on_one_question_in_large_type(steps):
    with Renderer(Look()) as renderer:
        figure = renderer.draw(steps[0])
        assert texts(figure)[0] == "Who is the better forecaster?"
        assert min(label.size for label in figure.labels()) * figure.zoom > 1080 / 22


def test_no_pair_of_bags_whose_waste_is_shown_wastes_the_same_when_swapped(steps):
    pairs = [s.scene for s in steps if s.scene.view == "bag" and "bars" not in s.scene.hide]
    assert len(pairs) >= 2
    for scene in pairs:
        there, back = entropy(scene.truth, scene.assumed), entropy(scene.assumed, scene.truth)
        assert abs(there - back) > 0.05


def test_a_saved_copy_of_the_released_lesson_still_speaks_chinese(app):
    use_language("zh")
    for step in read_document(Path(__file__).parents[2] / "data" / "lesson-0.1.toml").lesson.steps:
        assert re.search("[\u4e00-\u9fff]", caption_of(step.revealed))


def test_the_opening_question_stays_open(window):
    window.press("Ctrl+T", "PgDown")
    assert window.store.state.step == 1


def test_a_covered_step_does_not_show_the_best_tree(steps):
    with Renderer(Look()) as renderer:
        assert "blue?" not in texts(renderer.draw(steps[2]))
        assert "blue?" in texts(renderer.draw(steps[2].revealed))


def test_the_arrow_keys_move_the_true_bag_where_it_is_the_only_one(window):
    window.press("Ctrl+T", "F5", "PgDown", "V")
    window.store.stop()
    window.press("Tab", "Up")
    assert window.scene.truth[0] == pytest.approx(0.26)


def test_the_keyboard_starts_on_a_slider_that_moves_something(window):
    window.press("Ctrl+T", "PgDown")
    window.store.stop()
    window.press("Up")
    assert window.scene.truth[0] == pytest.approx(0.26)


def test_a_student_is_told_that_a_step_is_changed_and_not_that_changes_are_lost(window):
    def bar():
        return [w.text() for w in window.main.findChild(LessonBar).findChildren(QLabel)]

    window.choose("Motion")
    window.press("Ctrl+T", "PgDown", "Up")
    assert bar() == ["Changed. R brings back the step."]
    window.press("PgDown", "PgDown")
    assert bar() == ["Cross entropy, from coins to log loss"]
    assert (window.store.state.step, window.main.notice.words) == (2, "")


def test_its_end_offers_the_second_lesson_whose_end_says_so(window, steps):
    window.choose("Motion")
    window.press("Ctrl+T")
    window.main.controller.go_to(len(steps) - 1)
    window.press("PgDown")
    window.click("Start the Second Lesson")
    assert window.store.state.lesson.title == "Why machines train with cross entropy"
    window.main.controller.go_to(len(window.main.controller.steps) - 1)
    window.press("PgDown")
    assert window.main.notice.words == "This is the last step."
    assert window.main.notice.isHidden()
