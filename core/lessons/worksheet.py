"""What a worksheet says: the students' copy of a lesson, and its key."""

from collections.abc import Iterator
from functools import reduce
from itertools import count
from typing import NamedTuple

from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.lessons.markup import pieces
from coinbag.core.scenes.base import Scene
from coinbag.core.views import PICTURE, TEXT


class Entry(NamedTuple):
    """A step on paper. It holds nothing that the page may not show."""

    scene: Scene
    heading: str
    words: str
    number: int | None = None  # of a question, the same in both copies
    answer: str | None = None  # None leaves room to write
    later: bool = False  # whether the answer is left to a later step
    choices: tuple[str, ...] = ()
    right: int | None = None  # the number of the choice that the key marks


def key_of(lesson: Lesson) -> list[Entry]:
    """Every step, uncovered, with each answer beneath its question."""
    entries, numbers = [], count(1)
    for step in lesson.steps:
        scene = step.scene.replace(covered=False)
        if _asks(step):
            answer = step.caption if step.question else ""
            words, later = step.question or step.caption, not (answer or step.reveal or step.right)
            entry = Entry(scene, step.heading, words, next(numbers), answer, later)
            entries.append(entry._replace(choices=step.choices, right=step.right))
        else:
            entries.append(Entry(scene, step.heading, step.caption))
    return entries


def students_copy(lesson: Lesson) -> list[Entry]:
    """The questions and definitions, covered, and those other steps that give no answer away."""
    return [entry for entry in for_students(lesson) if entry]


def for_students(lesson: Lesson) -> Iterator[Entry | None]:
    """Each step as the students' copy has it, or None where it is left out.

    A step that would give an answer away is left out, unless it is a definition or its author
    keeps it. A definition is then covered, and so is a step with a goal, which is an exercise.
    """
    covered = {result for step in filter(_asks, lesson.steps) for result in _results(step.scene)}
    asked = list[Scene]()
    for step, entry in zip(lesson.steps, key_of(lesson), strict=True):
        scene, gives_away = step.scene, False
        kept_whole = step.worksheet and not step.goal
        if scene.view not in (TEXT, PICTURE) and not _asks(step) and not kept_whole:
            # After a question, even other numbers show how it comes out.
            gives_away = any(earlier.view == scene.view for earlier in asked)
            gives_away = gives_away or not covered.isdisjoint(_results(scene))
        if _asks(step) or gives_away:
            shown = reduce(type(scene).keeping_back, asked, scene.replace(covered=True))
            entry = Entry(shown, entry.heading, entry.words, entry.number, choices=entry.choices)
        if _asks(step):
            asked.append(scene)
        kept = (_defines(step) or not gives_away) if step.worksheet is None else step.worksheet
        yield entry if kept else None


def _defines(step: Step) -> bool:
    """Whether it is a heading over formulas alone, with no sentence that could hold an answer."""
    kinds = {piece.kind for piece in pieces(step.caption) if piece.text.strip()}
    return bool(step.heading) and kinds == {"display"}


def _asks(step: Step) -> bool:
    return step.asks or step.scene.covered


def _results(scene: Scene) -> set[tuple[str, str]]:
    """The name and the value of each live number that the cover would hide."""
    facts = scene.replace(covered=False, unit="bits").facts()
    return {(name, fact) for name, fact in facts.items() if name not in scene.GIVEN}
