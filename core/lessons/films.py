"""The frames of a GIF: which step each shows, and for how long."""

from itertools import count
from typing import NamedTuple

from coinbag.core.errors import InputError
from coinbag.core.lessons.lesson import Lesson, Step

FRAME_SECONDS = 0.04
_PAUSE_SECONDS = 0.8
_LETTERS_PER_SECOND = 18  # how fast a caption is read
_LEAST_READING_SECONDS = 2.0


class Frame(NamedTuple):
    """One picture of a film, and how long it stays."""

    step: Step
    seconds: float = FRAME_SECONDS


def film_of_motion(step: Step, motion: str | None = None) -> list[Frame]:
    """One of the films that a step's scene offers, by default its first."""
    if not (motions := step.scene.FILMS):
        raise InputError(
            "Nothing moves in a {view} step, so it makes no film.", view=step.scene.view
        )
    if (motion := motion or next(iter(motions), "")) not in motions:
        raise InputError(
            "The {view} view cannot film “{motion}”. Choose from: {motions}.",
            view=step.scene.view,
            motion=motion,
            motions=", ".join(motions),
        )
    return [
        Frame(step._replace(scene=scene), _PAUSE_SECONDS if pause else FRAME_SECONDS)
        for scene, pause in step.scene.film(motion)
    ]


def film_of_lesson(lesson: Lesson) -> list[Frame]:
    """A whole lesson as a film: each step glides in, stays to be read, and is then revealed."""
    frames: list[Frame] = []
    for step in lesson.steps:
        start = frames[-1].step.scene if frames else step.scene
        for tick in count():
            if (scene := step.scene.glide(start, tick * FRAME_SECONDS)) is None:
                break
            frames.append(Frame(step._replace(scene=scene)))
        for shown in (step, step.revealed) if step != step.revealed else (step,):
            letters = len(shown.words_for(shown.scene)) + sum(map(len, shown.choices))
            reading = letters / _LETTERS_PER_SECOND
            frames.append(Frame(shown, _LEAST_READING_SECONDS + reading))
    return frames
