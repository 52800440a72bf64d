"""Run, Step, Step Back and Rewind, and the menu of learning rates, for any scene with a run."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from typing import Generic, TypeVar

from PySide6.QtWidgets import QMenu

from coinbag.core.scenes.run import RunScene
from coinbag.gui.language import tr
from coinbag.gui.widgets.shelf import Shelf

R = TypeVar("R", bound=RunScene)


class RunCommands(Generic[R]):
    """Adds a run's commands to a shelf, and keeps them up to date. The view gives them buttons.

    `opened` changes the scene before each command, as a tool does that shows its layer.
    """

    def __init__(self, shelf: Shelf[R], opened: Callable[[R], R] = lambda s: s) -> None:
        self._shelf, self._opened = shelf, opened
        self._name = tr("Run")  # of the animation, and of its undo step
        add = shelf.add_command
        self.run = add(self._name, tr("Run or pause gradient descent"), self.run_or_pause, "G")
        self._pauses: tuple[int, ...] = ()  # those that Run's button has room to name
        tip = tr("Take one step of gradient descent")
        self.step = add(tr("Step"), tip, partial(self._take_steps, 1), "E")
        tip = tr("Take back one step")
        self.step_back = add(tr("Step Back"), tip, partial(self._take_steps, -1), "Shift+E")
        tip = tr("Go back to where the run began")
        self.rewind = shelf.add_edit(
            tr("Rewind"), tip, lambda scene: opened(scene).at_step(0), "Shift+G"
        )
        shelf.follow(self.show_scene)

    @property
    def running(self) -> bool:
        return self._shelf.store.playing == self._name

    def add_rates(self, rates: Iterable[float], at_rate: Callable[[R, float], R]) -> QMenu:
        """Add a submenu of learning rates, for a scene that has a `rate`."""
        title = tr("Learning Rate")
        return self._shelf.add_choices(
            title,
            tr("How far each step goes: a high rate is quick, but may never settle"),
            {rate: f"{rate:g}" for rate in rates},
            lambda rate: self.edit(title, lambda scene: at_rate(self._opened(scene), rate)),
            attrgetter("rate"),
        )

    def show_scene(self, scene: R) -> None:
        """Bring the commands up to date. At a pause, Run says how far it would go on."""
        shown = scene.visible
        if self._pauses != shown.PAUSES:
            self._pauses = shown.PAUSES
            texts = [tr("Pause"), tr("Run Again"), *map(_run_to, shown.PAUSES[1:])]
            self.run.setProperty("texts", texts)
        if self.running:
            words = tr("Pause")
        elif shown.step == shown.last_step:
            words = tr("Run Again")
        elif shown.step in shown.PAUSES:
            words = _run_to(shown.next_pause)
        else:
            words = tr("Run")
        self.run.setText(words)
        self.step.setEnabled(shown.step < shown.last_step)
        for action in (self.step_back, self.rewind):
            action.setEnabled(not scene.at_start)

    def run_or_pause(self) -> None:
        if self.running:
            self._shelf.store.stop()
        else:
            self.play()

    def play(self) -> None:
        """Play the run up to its next pause, as one undo step. A finished run starts over."""
        store = self._shelf.store
        store.stop()
        scene = self._opened(self._shelf.scene).ready_to_run()
        start = scene.at_step(scene.step % scene.last_step)
        end = start.next_pause

        def frame(seconds: float) -> R | None:
            arrived = seconds > 0 and self._shelf.scene.step == end
            return None if arrived else start.playing(end, seconds) or start.at_step(end)

        store.play(self._name, frame)

    def edit(self, name: str, change: Callable[[R], R]) -> None:
        """Change the scene as one undo step. If the run was playing, it then goes on."""
        running = self.running
        self._shelf.edit(name, change)
        if running:
            self.play()

    def _take_steps(self, count: int) -> None:
        def stepped(scene: R) -> R:
            scene = self._opened(scene).ready_to_run()
            return scene.at_step(scene.step + count)

        self._shelf.edit(self.step.text(), stepped, merge=True)


def _run_to(step: int) -> str:
    return tr("Run to {step}", step=f"{step:,}")
