"""A lesson: a list of steps, each a scene with a caption."""

import re
from typing import NamedTuple

from coinbag.core.errors import InputError
from coinbag.core.scenes.base import Scene, between
from coinbag.core.scenes.learning import at_step
from coinbag.core.scenes.pair import PairScene

MOST_STEPS = 200
LONGEST_CAPTION = 400
GLIDE_SECONDS = 0.7
RUN_SECONDS = 3.0  # for a glide along a learning run
COVER = "?"

_FIELD = re.compile(r"\{(\w+)\}")
_GIVEN = {"truth", "assumed", "rows", "drawn", "temperature", "unit"}  # facts that are no results


class Step(NamedTuple):
    scene: Scene
    caption: str = ""
    question: str = ""  # stands in for the caption while the results are covered
    reveal: bool = True  # False leaves the question open for a later step to answer

    @property
    def revealed(self) -> "Step":
        """The step as the room last sees it."""
        return self._replace(scene=self.scene.replace(covered=False)) if self.reveal else self

    def words_for(self, scene: Scene) -> str:
        """The question or the caption, before its numbers are filled in."""
        return (
            self.question if self.question and (scene.covered or not self.caption) else self.caption
        )


class Lesson(NamedTuple):
    steps: tuple[Step, ...]
    title: str = ""

    def inserting(self, index: int, step: Step) -> "Lesson":
        if len(self.steps) >= MOST_STEPS:
            raise InputError("A lesson holds up to {most} steps.", most=MOST_STEPS)
        return self._replace(steps=(*self.steps[:index], step, *self.steps[index:]))

    def without(self, index: int) -> "Lesson":
        return self._replace(steps=self.steps[:index] + self.steps[index + 1 :])

    def replacing(self, index: int, step: Step) -> "Lesson":
        return self.without(index).inserting(index, step)

    def moving(self, old: int, new: int) -> "Lesson":
        return self.without(old).inserting(new, self.steps[old])


def filled_in(words: str, scene: Scene, unit: str) -> str:
    """A caption with each {name} of a fact replaced by its value. All else stays as typed.

    >>> from coinbag.core.curves import CurvesScene
    >>> filled_in("{entropy} {unit} for {x}", CurvesScene(truth=0.5), "bits")
    '1.000 bits for {x}'
    """
    if "{" not in words:
        return words
    facts = scene.facts() | {"unit": unit}

    def value(field: re.Match[str]) -> str:
        hidden = scene.covered and field[1] in facts and field[1] not in _GIVEN
        return COVER if hidden else facts.get(field[1], field[0])

    return _FIELD.sub(value, words)


def unknown_fields(words: str, scene: Scene) -> list[str]:
    """Each {name} that is no fact of the scene, and so would stay as typed."""
    return [field[0] for field in _FIELD.finditer(filled_in(words, scene, ""))]


def glide(start: Scene, end: Scene, seconds: float) -> Scene | None:
    """The scene so long into a glide; None once it is over, and all along for a cut."""
    if (steps := _steps_of_one_run(start, end)) and isinstance(end, PairScene):
        share = seconds / RUN_SECONDS
        return at_step(end, round(between(*steps, share**2))) if share < 1 else None
    if seconds >= GLIDE_SECONDS or end.glided_from(start, 0.0) == end:
        return None
    share = seconds / GLIDE_SECONDS
    return end.glided_from(start, share * share * (3 - 2 * share))  # eases in and out


def _steps_of_one_run(start: Scene, end: Scene) -> tuple[int, int] | None:
    """Where both scenes stand, if the second is further along the first one's learning run."""
    if not (isinstance(start, PairScene) and isinstance(end, PairScene) and start.p == end.p):
        return None
    old, new = start.learning, end.learning
    same = old and new and old.step < new.step and old.replace(step=new.step) == new
    return (old.step, new.step) if old and new and same else None
