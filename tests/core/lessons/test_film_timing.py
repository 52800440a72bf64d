"""How long a film stays on each picture."""

import pytest

from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.films import film_of_lesson, film_of_motion
from coinbag.core.lessons.lesson import Lesson, Step

SHORT, LONG = "Why?", "Which of these two costs more, and by how much? " * 4


@pytest.mark.parametrize(("question", "caption"), [(LONG, SHORT), (SHORT, LONG)])
def test_a_question_and_then_its_answer_each_stay_as_long_as_their_own_words_need(
    question, caption
):
    frames = film_of_lesson(Lesson((Step(CurvesScene(covered=True), caption, question),)))
    assert [frame.step.scene.covered for frame in frames] == [True, False]
    seconds = dict(zip((question, caption), (frame.seconds for frame in frames), strict=True))
    assert 1 < seconds[SHORT] < 4
    assert seconds[LONG] > len(LONG.split()) / 4  # at 240 words a minute


def test_a_question_that_stays_open_is_never_uncovered():
    step = Step(CurvesScene(covered=True), SHORT, LONG, reveal=False)
    assert [frame.step for frame in film_of_lesson(Lesson((step,)))] == [step]


def test_a_step_glides_in_from_the_one_before_in_under_a_second():
    steps = (Step(CurvesScene(assumed=0.1)), Step(CurvesScene(assumed=0.9)))
    first, *glide, last = film_of_lesson(Lesson(steps))
    chances = [frame.step.scene.assumed for frame in glide]
    assert (first.step, last.step) == steps
    assert chances == sorted(set(chances))
    assert (chances[0], chances[-1]) == pytest.approx((0.1, 0.9), abs=0.02)
    assert 0.3 < sum(frame.seconds for frame in glide) < 1


def test_a_sweep_rests_at_its_start_and_at_both_ends():
    frames = film_of_motion(Step(CurvesScene(assumed=0.4)), "assumed")
    rests = [frame.step.scene.assumed for frame in frames if frame.seconds > 0.3]
    assert rests == pytest.approx([0.4, 1, 0], abs=0.02)
