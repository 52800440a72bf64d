"""A student's answers, scored as forecasts: each is charged its log loss."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from coinbag.core.cost import Unit, convert
from coinbag.core.lessons.lesson import LETTERS, Lesson, Step
from coinbag.core.scenes.base import Scene

CONFIDENCES = (0.6, 0.8, 0.99)  # on offer beside a blind guess; certainty could cost infinity


class Answer(NamedTuple):
    choice: int  # from 1
    confidence: float  # the probability that the student gives to that choice


class ScoredAnswer(NamedTuple):
    """An answer beside the step that asked for it."""

    place: int  # the index of the step in its lesson
    step: Step
    answer: Answer

    @property
    def is_right(self) -> bool:
        return self.answer.choice == self.step.right

    @property
    def probabilities(self) -> list[float]:
        """The forecast: the stated confidence for the choice, and equal shares of the rest."""
        (choice, confidence), count = self.answer, len(self.step.choices)
        rest = (1 - confidence) / (count - 1)
        return [confidence if number == choice else rest for number in range(1, count + 1)]

    def loss(self, unit: Unit) -> float:
        """The log loss: −log of the probability that the forecast gave to the right choice."""
        assert self.step.right
        return convert(-math.log(self.probabilities[self.step.right - 1]), "nats", unit)

    def guessing_loss(self, unit: Unit) -> float:
        """The log loss of a blind guess, which gives every choice the same probability."""
        return convert(math.log(len(self.step.choices)), "nats", unit)


def question_keys(lesson: Lesson) -> dict[int, str]:
    """A key for each step with choices, by its index.

    It follows a question that is moved, and changes with the question's words or right answer.
    """
    keys, seen = {}, Counter[object]()
    for place, step in enumerate(lesson.steps):
        if step.choices:
            seen[asked := (step.question, step.choices, step.right)] += 1
            keys[place] = digest((asked, seen[asked]))
    return keys


def scored(lesson: Lesson, answers: Mapping[str, Answer]) -> list[ScoredAnswer]:
    """The answers to a lesson's questions, in its order."""
    return [
        ScoredAnswer(place, lesson.steps[place], answers[key])
        for place, key in question_keys(lesson).items()
        if key in answers and answers[key].choice <= len(lesson.steps[place].choices)
    ]


def mean_losses(answers: Sequence[ScoredAnswer], unit: Unit) -> tuple[float, float]:
    """The student's mean log loss, and that of guessing blindly at the same questions."""
    own = math.fsum(answer.loss(unit) for answer in answers)
    guessing = math.fsum(answer.guessing_loss(unit) for answer in answers)
    return own / len(answers), guessing / len(answers)


def as_predictions(
    answers: Sequence[ScoredAnswer], questions: Sequence[str], name: str, unit: Unit
) -> Scene:
    """A Predictions scene with a row for each answer, and a class for each letter."""
    import numpy as np

    from coinbag.core.predictions.scene import PredictionsScene
    from coinbag.core.predictions.table import Origin, Table

    classes = max(len(answer.step.choices) for answer in answers)
    predicted = np.zeros((len(answers), classes))
    for row, answer in zip(predicted, answers, strict=True):
        row[: len(answer.step.choices)] = answer.probabilities
    labels = np.array([answer.step.right for answer in answers], float) - 1
    steps = np.array([answer.place + 1 for answer in answers], np.int32)
    origin = Origin(name=name)
    table = Table(
        tuple(LETTERS[:classes]), labels, predicted, steps, origin=origin, names=questions
    )
    hidden = frozenset({"classes", "counts", "steps"})  # a letter is no real class
    return PredictionsScene(unit=unit).with_rows(table).replace(hide=hidden)


def digest(value: object) -> str:
    """A short key for some words, which is the same in every run and does not give them away."""
    import hashlib  # slow to import, and not needed until a lesson is opened

    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
