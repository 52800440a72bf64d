"""A lesson: a list of steps, each a scene with a caption."""

from collections.abc import Iterator
from typing import NamedTuple

from coinbag.core.errors import InputError
from coinbag.core.lessons.notation import Symbols
from coinbag.core.lessons.words import Mistake, first_mistake
from coinbag.core.scenes.base import COVER as COVER
from coinbag.core.scenes.base import Scene

MOST_STEPS = 200
LONGEST_CAPTION = 600
LONGEST = {"heading": 150, "question": LONGEST_CAPTION, "caption": LONGEST_CAPTION, "notes": 2000}
SHOWN = ("heading", "question", "caption")  # the texts that may hold formulas and live numbers


class Step(NamedTuple):
    scene: Scene
    caption: str = ""
    question: str = ""  # stands in for the caption while the results are covered
    reveal: bool = True  # False leaves the question open for a later step to answer
    heading: str = ""
    notes: str = ""  # for the lecturer alone
    sliders: frozenset[str] | None = None  # those of the scene's SLIDERS on the slide; None for all
    worksheet: bool | None = None  # whether the students' copy has it; None goes by its kind

    @property
    def revealed(self) -> "Step":
        """The step as the room last sees it."""
        return self._replace(scene=self.scene.replace(covered=False)) if self.reveal else self

    @property
    def worded(self) -> bool:
        return any(getattr(self, key) for key in SHOWN)

    def words_for(self, scene: Scene) -> str:
        """The question or the caption, before its numbers are filled in."""
        return (
            self.question if self.question and (scene.covered or not self.caption) else self.caption
        )

    def mistakes(self) -> Iterator[tuple[str, Mistake]]:
        """The first mistake in each of its texts, with the text's key."""
        texts = {key: getattr(self, key) for key in SHOWN}
        names = live_numbers(self.scene, "") if any("{" in text for text in texts.values()) else {}
        for key, text in (*texts.items(), *(("titles", t) for t in self.scene.titles.values())):
            if mistake := first_mistake(text, names if key in SHOWN else {}):
                yield key, mistake


class Lesson(NamedTuple):
    steps: tuple[Step, ...]
    title: str = ""
    symbols: Symbols | None = None  # None follows the reader's own setting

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


def live_numbers(scene: Scene, unit: str) -> dict[str, str]:
    """What each name stands for. A covered scene keeps its results back."""
    return scene.shown_facts() | {"unit": unit}
