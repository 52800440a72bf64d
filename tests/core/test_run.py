"""A scene that declares a step number and a descent gets playing, glides and films."""

from typing import ClassVar

from coinbag.core.scenes.descent import Descent
from coinbag.core.scenes.run import RunScene
from coinbag.core.scenes.slow import done_within

taken = []


def add(weights, step, rate):
    taken.append(step)
    return weights + rate


class Counting(RunScene, frozen=True, kw_only=True, tag="counting"):
    PAUSES: ClassVar = (99, 9999)
    HEAD_START: ClassVar = 1

    rate: float = 1.0
    step: int = 0

    @property
    def descent(self):
        return Descent(add, (0.0,), (self.rate,))


def test_each_step_is_taken_once_even_when_the_work_is_cut_short():
    taken.clear()
    scene = Counting(rate=2.0, step=9999)
    assert not done_within(0.001, scene.prepare)
    assert scene.descent.path(9999)[[0, 7, -1], 0].tolist() == [0, 14, 19998]
    assert done_within(0, scene.at_step(500).prepare)
    assert taken == list(range(9999))


def test_a_glide_plays_only_along_the_same_run():
    assert Counting(step=9999).glide(Counting(), 3.0).step == 99  # halfway, on a logarithmic axis
    assert Counting(step=9999).glide(Counting(), 6.0) is None
    assert Counting(step=9999).glide(Counting(rate=2.0), 3.0) is None
    assert Counting(step=9999, covered=True).glide(Counting(), 3.0) is None


def test_a_film_runs_to_the_first_pause_or_to_a_later_step():
    assert [Counting(step=n).film("run")[-1].scene.step for n in (0, 500)] == [99, 500]


def test_pauses():
    scenes = [Counting().at_step(step) for step in (-1, 99, 100, 10**6)]
    found = [(scene.step, scene.span, scene.next_pause) for scene in scenes]
    assert found == [(0, 99, 99), (99, 99, 9999), (100, 9999, 9999), (9999, 9999, 9999)]
