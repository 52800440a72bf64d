"""A run: a start, a rule for one step, and a step number. Playing, glides and films follow."""

from typing import ClassVar, Self

from coinbag.core.scenes.base import Scene, Shot
from coinbag.core.scenes.descent import Descent

RUN_SECONDS = 6.0  # from one pause to the next
_SECONDS_PER_STEP = 0.2  # at most, so that a run of a few steps is soon over
_FILM_FRAMES = 100


class RunScene(Scene, frozen=True, kw_only=True):
    """A scene with a model in training. A subclass declares a field `step`, and its `descent`."""

    PAUSES: ClassVar[tuple[int, ...]]  # the steps at which Run pauses; the run ends at the last
    RUN_FILM: ClassVar[str] = "run"  # the run's key among the scene's `FILMS`
    # Playing gathers pace as if so many steps had been taken already, since the first steps change
    # most. With 1, it moves evenly along a logarithmic axis.
    HEAD_START: ClassVar[int] = 30

    @property
    def step(self) -> int:
        """How many steps have been taken."""
        raise NotImplementedError

    @property
    def descent(self) -> Descent:
        """The start, and the rule for one step."""
        raise NotImplementedError

    def prepare(self) -> None:
        self.descent.path(self.step)

    @property
    def last_step(self) -> int:
        return self.PAUSES[-1]

    @property
    def span(self) -> int:
        """How many steps a chart shows: up to the pause that the run has reached, or is nearing."""
        return next(pause for pause in self.PAUSES if self.step <= pause)

    @property
    def next_pause(self) -> int:
        """The step at which Run will pause, or the last step if it has been reached."""
        return next((p for p in self.PAUSES if self.step < p <= self.last_step), self.last_step)

    @property
    def at_start(self) -> bool:
        """Whether Rewind has nothing to take back."""
        return not self.step

    @property
    def visible(self) -> Self:
        """As much of the scene as may be drawn: under the cover, a run stays at its start."""
        return self.at_step(0) if self.covered and not self.at_start else self

    def at_step(self, step: int) -> Self:
        """The scene after so many steps, within the run's limits."""
        return self.replace(step=min(max(step, 0), self.last_step))

    def ready_to_run(self) -> Self:
        """The scene from which Run and Step go on: the one on show, with its results uncovered."""
        return self.visible.replace(covered=False)

    def toward(self, end: int, share: float) -> Self:
        """The scene after a `share` of the time that playing from its step to `end` takes."""
        first, last = self.step + self.HEAD_START, end + self.HEAD_START
        return self.at_step(round(first * (last / first) ** share) - self.HEAD_START)

    def playing(self, end: int, seconds: float) -> Self | None:
        """The scene so long into playing from its step to `end`, or None once it is there."""
        duration = min(RUN_SECONDS, _SECONDS_PER_STEP * (end - self.step))
        return self.toward(end, seconds / duration) if seconds < duration else None

    def continues(self, earlier: Self) -> bool:
        """Whether a glide from an earlier scene plays the run, because only the step is later."""
        return earlier.descent == self.descent and earlier.visible.step < self.visible.step

    def glide(self, start: Scene, seconds: float) -> Self | None:
        if isinstance(start, type(self)) and self.continues(start):
            return self.at_step(start.visible.step).playing(self.step, seconds)
        return super().glide(start, seconds)

    def film(self, motion: str) -> list[Shot]:
        if motion != self.RUN_FILM:
            return super().film(motion)
        start, end = self.at_step(0), max(self.step, self.PAUSES[0])
        return [
            Shot(start.toward(end, frame / _FILM_FRAMES), pause=frame in (0, _FILM_FRAMES))
            for frame in range(_FILM_FRAMES + 1)
        ]
