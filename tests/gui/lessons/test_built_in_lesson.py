import re

import pytest
from driver import shown, text_faults, texts

from coinbag.core.sizes import Size
from coinbag.gui.documents import BUILT_IN, read_document
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.figure.caption import caption_of
from coinbag.gui.language import use_language


@pytest.fixture
def steps(app):
    return read_document(BUILT_IN["lesson"].path).lesson.steps


def test_its_numbers_are_computed_and_right(steps):
    assert not any(re.search(r"\d\.\d", step.caption + step.question) for step in steps)
    told = " ".join(caption_of(step.revealed) for step in steps)
    for fact in (
        "2 questions in place of 1.75",
        "2.25 in place of 2",
        "2.625 = 1.75 + 0.875",
        "pairs take 0.645 each, and threes 0.533",
        "costs 1.340 bits",
        "wastes 2.329 bits",
        "No: 0.919 bits",
        "likelihood is 0.504",
        "0.228 nats",
        "0.500 nats against 0.929",
        "typically gave 61%",
        "costs 0.693",
        "the loss is 0.500. Move it, and accuracy stays at 80%",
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
            assert bool(re.search("[\u4e00-\u9fff]", caption)) == (language == "zh")
            assert text_faults(figure) == []


def test_the_opening_question_stays_open(window):
    window.press("Ctrl+T", "PgDown")
    assert window.store.state.step == 1


def test_a_covered_step_does_not_show_the_best_tree(steps):
    with Renderer(Look()) as renderer:
        assert "blue?" not in texts(renderer.draw(steps[2]))
        assert "blue?" in texts(renderer.draw(steps[2].revealed))


def test_the_arrow_keys_move_the_true_bag_where_it_is_the_only_one(window):
    window.press("Ctrl+T", "F5", "PgDown")
    window.store.stop()
    window.press("Tab", "Up")
    assert window.scene.truth[0] == pytest.approx(0.26)
