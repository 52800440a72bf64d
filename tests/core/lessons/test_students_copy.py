"""Which steps would give an answer away, and so stay off the students' copy."""

from itertools import product

import pytest

from coinbag.core.bag.scene import BagScene
from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.goal import Goal
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.lessons.worksheet import students_copy


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(("asked_in", "shown_in"), list(product(("bits", "nats"), repeat=2)))
def test_the_same_results_are_left_out_in_any_view_unit_or_order(asked_in, shown_in, first):
    question = Step(CurvesScene(truth=0.8, assumed=0.4, unit=asked_in), question="How much?")
    same = Step(BagScene(truth=(0.8, 0.2), assumed=(0.4, 0.6), unit=shown_in), "The same.")
    other = Step(BagScene(truth=(0.7, 0.3), assumed=(0.1, 0.9), unit=shown_in), "Another.")
    steps = (same, question, other) if first else (question, same, other)
    assert [entry.words for entry in students_copy(Lesson(steps))] == ["How much?", "Another."]


def test_a_kept_step_is_printed_whole_unless_its_goal_makes_it_an_exercise():
    question = Step(CurvesScene(), question="How much?")
    hint = Step(CurvesScene(), "A hint.", worksheet=True)
    exercise = hint._replace(goal=Goal("kl_divergence", 0.001))
    entries = students_copy(Lesson((question, hint, exercise)))
    assert [entry.scene.covered for entry in entries] == [True, False, True]
