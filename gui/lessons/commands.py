"""The commands of the Lesson menu."""

from PySide6.QtCore import QObject

from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import command


class StepCommands:
    """Going through a lesson, in the window and in the presenter alike."""

    def __init__(
        self, owner: QObject, store: Store, controller: LessonController, *, clicker: bool
    ) -> None:
        self._store, self._controller = store, controller
        back = "PgUp | Left | Backspace" if clicker else "PgUp"
        forward = "PgDown | Right | Space" if clicker else "PgDown"
        self.back = command(owner, tr("Back"), tr("Go to the step before"), controller.back, back)
        self.forward = command(
            owner,
            tr("Next"),
            tr("Reveal the results, or go to the next step"),
            controller.forward,
            forward,
        )
        self.first = command(
            owner,
            tr("First Step"),
            tr("Go back to the start of the lesson"),
            lambda: controller.go_to(0),
            "Ctrl+Home",
        )
        self.restart = command(
            owner,
            tr("Reset Step"),
            tr("Return to the step as it was written"),
            controller.restart_step,
            "R",
        )
        self.cover = command(
            owner,
            tr("Cover Results"),
            tr("Cover the results so that the room can guess, or reveal them"),
            controller.cover,
            "C",
            checkable=True,
        )
        self.all = [self.forward, self.back, self.first, self.restart, self.cover]

    def refresh(self) -> None:
        count, covered = len(self._controller.steps), self._store.scene.covered
        # At a lesson's ends they stay on, or a clicker's keys would fall through to a slider.
        for action in (self.back, self.first, self.restart):
            action.setEnabled(count > 0)
        self.forward.setEnabled(count > 0 or covered)
        self.cover.setChecked(covered)


class EditCommands:
    """Making a lesson."""

    def __init__(self, owner: QObject, controller: LessonController) -> None:
        self._controller = controller
        self.add = command(
            owner,
            tr("Add Step"),
            tr("Add the scene on show as a new step"),
            controller.add,
            "Ctrl+N",
        )
        self.update = command(
            owner,
            tr("Update Step"),
            tr("Make the scene on show this step's scene"),
            controller.update,
            "Ctrl+U",
        )
        self.earlier = command(
            owner,
            tr("Move Up"),
            tr("Move this step earlier"),
            lambda: controller.move(-1),
            "Alt+Up",
        )
        self.later = command(
            owner,
            tr("Move Down"),
            tr("Move this step later"),
            lambda: controller.move(1),
            "Alt+Down",
        )
        self.delete = command(
            owner, tr("Delete Step"), tr("Take this step out of the lesson"), controller.delete
        )
        self.all = [self.add, self.update, self.earlier, self.later, self.delete]

    def refresh(self) -> None:
        count, index = len(self._controller.steps), self._controller.index
        self.update.setEnabled(count > 0)
        self.earlier.setEnabled(index > 0)
        self.later.setEnabled(index < count - 1)
        self.delete.setEnabled(count > 0)
