"""Films: which scene is on show, and for how long."""

from itertools import count
from typing import Literal, NamedTuple, TypeAlias

from coinbag.core.errors import InputError
from coinbag.core.lessons.lesson import Lesson, Step, glide
from coinbag.core.scenes.base import Scene, Slider
from coinbag.core.scenes.learning import FILM_STEPS, at_step
from coinbag.core.scenes.pair import PairScene

Motion: TypeAlias = Slider | Literal["learning"]

FRAME_SECONDS = 0.04
_SWEEP_FRAMES = 50  # each way
_LEARNING_FRAMES = 100
_PAUSE_SECONDS = 0.8
_LETTERS_PER_SECOND = 18  # how fast a caption is read
_LEAST_READING_SECONDS = 2.0


class Frame(NamedTuple):
    step: Step
    seconds: float = FRAME_SECONDS


def motions_of(scene: Scene) -> tuple[Motion, ...]:
    """What can move in a film of this scene."""
    return (*scene.SLIDERS, "learning") if isinstance(scene, PairScene) else scene.SLIDERS


def film_of_motion(step: Step, motion: Motion) -> list[Frame]:
    """A slider's sweep to both ends and back, or a learning run."""
    scene = step.scene
    if motion not in motions_of(scene):
        raise InputError(
            "The {view} view cannot film “{motion}”. Choose from: {motions}.",
            view=scene.view,
            motion=motion,
            motions=", ".join(motions_of(scene)),
        )
    if motion == "learning":
        assert isinstance(scene, PairScene)
        last = max(FILM_STEPS, scene.learning.step if scene.learning else 0)
        counts = (round(last * frame / _LEARNING_FRAMES) for frame in range(_LEARNING_FRAMES + 1))
        scenes: list[Scene] = [at_step(scene, done) for done in counts]
        pauses = {0, _LEARNING_FRAMES}
    else:
        scenes = [scene.swept(motion, frame / _SWEEP_FRAMES) for frame in range(_SWEEP_FRAMES + 1)]
        scenes += scenes[-2:0:-1]
        first = round(_resting_share(scene, motion) * _SWEEP_FRAMES)  # for viewers that don't play
        scenes = scenes[first:] + scenes[:first]
        pauses = {0, _SWEEP_FRAMES - first, len(scenes) - first}
    return [
        Frame(step._replace(scene=scene), _PAUSE_SECONDS if index in pauses else FRAME_SECONDS)
        for index, scene in enumerate(scenes)
    ]


def film_of_lesson(lesson: Lesson) -> list[Frame]:
    """Each step glides in, stays long enough to be read, and is revealed if it was covered."""
    frames: list[Frame] = []
    for step in lesson.steps:
        start = frames[-1].step.scene if frames else step.scene
        for tick in count():
            if (scene := glide(start, step.scene, tick * FRAME_SECONDS)) is None:
                break
            frames.append(Frame(step._replace(scene=scene)))
        for shown in (step, step.revealed) if step != step.revealed else (step,):
            reading = len(shown.words_for(shown.scene)) / _LETTERS_PER_SECOND
            frames.append(Frame(shown, _LEAST_READING_SECONDS + reading))
    return frames


def _resting_share(scene: Scene, slider: Slider) -> float:
    if isinstance(scene, PairScene):
        return (scene.p if slider == "truth" else scene.q)[0]
    return 0.5
