"""A lesson: a list of steps, each a scene with its words."""

from collections.abc import Iterator
from typing import NamedTuple

from coinbag.core.errors import InputError
from coinbag.core.lessons.goal import Goal
from coinbag.core.lessons.markup import Mistake, first_mistake
from coinbag.core.lessons.notation import Symbols
from coinbag.core.scenes.base import Scene

MOST_STEPS = 200
LONGEST_CAPTION = 600
LONGEST = {"heading": 150, "question": LONGEST_CAPTION, "caption": LONGEST_CAPTION, "notes": 2000}
LONGEST_ITEM = {"choices": 150, "feedback": 300}  # characters, in each text of these lists
SHOWN = ("heading", "question", "caption")  # the texts that may hold formulas and live numbers
LETTERS = "ABCDEF"  # of a question's choices
FEWEST_CHOICES, MOST_CHOICES = 2, len(LETTERS)


class Step(NamedTuple):
    """A scene and its words. All but `picked` are keys of a lesson file."""

    scene: Scene
    caption: str = ""
    question: str = ""  # stands in for the caption while the results are covered
    reveal: bool = True  # False leaves the question open for a later step to answer
    heading: str = ""
    notes: str = ""  # for the lecturer alone
    sliders: frozenset[str] | None = None  # those of the scene's SLIDERS on show; None for all
    worksheet: bool | None = None  # whether the students' copy has it; None goes by its kind
    choices: tuple[str, ...] = ()  # the answers that the question offers
    right: int | None = None  # the number of the right choice, from 1
    feedback: tuple[str, ...] = ()  # what to say to a student who picks each choice
    goal: Goal | None = None
    picked: int | None = None  # the student's choice, from 1; only the window ever sets it

    @property
    def asks(self) -> bool:
        """Whether the step has a question, and so opens with its results covered."""
        return bool(self.question or self.choices)

    @property
    def offered(self) -> frozenset[str] | None:
        """The keys of the sliders and tools on show, or None for all.

        A tool whose layer the step switches on comes with any slider, and need not be named.
        """
        return self.sliders and self.sliders | self.scene.show.intersection(self.scene.SLIDERS)

    @property
    def uncovered(self) -> "Step":
        """The step with its results on show."""
        return self._replace(scene=self.scene.replace(covered=False))

    @property
    def revealed(self) -> "Step":
        """The step as the audience last sees it."""
        return self.uncovered if self.reveal else self

    @property
    def worded(self) -> bool:
        """Whether the step puts any words of its own on the figure."""
        return any(getattr(self, key) for key in (*SHOWN, "choices", "goal"))

    def words_for(self, scene: Scene) -> str:
        """The question or the caption, before its numbers are filled in."""
        return (
            self.question if self.question and (scene.covered or not self.caption) else self.caption
        )

    def feedback_on(self, choice: int) -> str:
        """What to say to a student who picked this choice, counted from 1."""
        return self.feedback[choice - 1] if self.feedback else ""

    def mistakes(self) -> Iterator[tuple[str, Mistake]]:
        """The mistakes in the step's texts, choices and goal, each with its key."""
        texts = [(key, getattr(self, key)) for key in SHOWN]
        texts += [(key, text) for key in LONGEST_ITEM for text in getattr(self, key)]
        names = live_numbers(self.scene, "") if any("{" in text for _, text in texts) else {}
        for key, text in (*texts, *(("titles", title) for title in self.scene.titles.values())):
            if mistake := first_mistake(text, {} if key == "titles" else names):
                yield key, mistake
        for letter, choice in zip(LETTERS, self.choices, strict=False):
            if not choice.strip():
                empty = InputError("Choice {letter} has no words.", letter=letter)
                yield "choices", Mistake(0, empty, hint=True)
        if self.goal:
            try:
                self.goal.check(self.scene.facts())
            except InputError as error:
                yield "goal", Mistake(0, error)


class Lesson(NamedTuple):
    """Steps in order. Each editing method returns a new lesson."""

    steps: tuple[Step, ...]
    title: str = ""
    symbols: Symbols | None = None  # None follows the reader's own setting

    def question_settled_by(self, index: int) -> int | None:
        """The index of the open question that a step answers, if it answers one.

        A question with `reveal = false` is answered by the next step that has its heading.
        """
        step = self.steps[index]
        if not step.heading or step.asks:
            return None
        alike = (i for i in reversed(range(index)) if self.steps[i].heading == step.heading)
        if (last := next(alike, None)) is None:
            return None
        return last if self.steps[last].asks and not self.steps[last].reveal else None

    def inserting(self, index: int, *steps: Step) -> "Lesson":
        if len(self.steps) + len(steps) > MOST_STEPS:
            raise InputError("A lesson holds up to {most} steps.", most=MOST_STEPS)
        return self._replace(steps=(*self.steps[:index], *steps, *self.steps[index:]))

    def without(self, index: int) -> "Lesson":
        return self._replace(steps=self.steps[:index] + self.steps[index + 1 :])

    def replacing(self, index: int, step: Step) -> "Lesson":
        return self.without(index).inserting(index, step)

    def moving(self, old: int, new: int) -> "Lesson":
        return self.without(old).inserting(new, self.steps[old])


def live_numbers(scene: Scene, unit: str) -> dict[str, str]:
    """The text of each live number, by its name. Under the cover, a result is "?"."""
    return scene.shown_facts() | {"unit": unit}
