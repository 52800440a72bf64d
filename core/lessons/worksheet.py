"""What a worksheet says: the students' copy of a lesson, and its key."""

from itertools import count
from typing import NamedTuple

from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.scenes.base import Scene
from coinbag.core.views import TEXT


class Entry(NamedTuple):
    """A step on paper. It holds nothing that the page may not show."""

    scene: Scene
    heading: str
    words: str
    number: int | None = None  # of a question, the same in both copies
    answer: str | None = None  # None leaves room to write


def key_of(lesson: Lesson) -> list[Entry]:
    """Every step, uncovered, with each answer beneath its question."""
    entries, numbers = [], count(1)
    for step in lesson.steps:
        scene = step.scene.replace(covered=False)
        if _asks(step):
            answer = step.caption if step.question else ""
            words = step.question or step.caption
            entries.append(Entry(scene, step.heading, words, next(numbers), answer))
        else:
            entries.append(Entry(scene, step.heading, step.caption))
    return entries


def students_copy(lesson: Lesson) -> list[Entry]:
    """The questions, covered, and those other steps that give no answer away."""
    covered = {result for step in filter(_asks, lesson.steps) for result in _results(step.scene)}
    entries, asked_in = [], set()
    for step, entry in zip(lesson.steps, key_of(lesson), strict=True):
        view, tells = step.scene.view, False
        if _asks(step):
            entry = entry._replace(scene=step.scene.replace(covered=True), answer=None)
            asked_in.add(view)
        elif view != TEXT:  # with other numbers, a figure still shows how its question comes out
            tells = view in asked_in or not covered.isdisjoint(_results(step.scene))
        if not tells if step.worksheet is None else step.worksheet:
            entries.append(entry)
    return entries


def _asks(step: Step) -> bool:
    return bool(step.question) or step.scene.covered


def _results(scene: Scene) -> set[tuple[str, str]]:
    facts = scene.replace(covered=False, unit="bits").facts()
    return {(name, fact) for name, fact in facts.items() if name not in scene.GIVEN}
