"""The commands of the Lesson menu."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from coinbag.gui.catalogue import title_of
from coinbag.gui.figure.caption import summary_of
from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import as_menu_text, command, set_keys

_LISTED = 60  # characters of a step's words


class StepCommands:
    """Going through a lesson, in the window and in the presenter alike."""

    def __init__(self, owner: QWidget, store: Store, controller: LessonController) -> None:
        self._owner, self._store, self._controller = owner, store, controller
        tip = tr("Go to the step before")
        self.back = command(owner, tr("Back"), tip, controller.back, "PgUp")
        tip = tr("Reveal the results, or go to the next step")
        self.forward = command(owner, tr("Next"), tip, controller.forward, "PgDown")
        tip = tr("Pick a step from a list")
        self.choose = command(owner, tr("Go to Step…"), tip, self._open_list, "Ctrl+G")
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
        self.choose.setIconText(tr("Steps"))
        self.all = [self.forward, self.back, self.first, self.choose, self.restart, self.cover]

    def take_clicker(self, taken: bool) -> None:
        """Add the other keys that clickers send, or give them back to the sliders."""
        set_keys(self.forward, "PgDown" + " | Right | Space | Down" * taken)
        set_keys(self.back, "PgUp" + " | Left | Backspace | Up" * taken)

    def refresh(self) -> None:
        count, covered = len(self._controller.steps), self._store.scene.covered
        # At a lesson's ends they stay on, or a clicker's keys would fall through to a slider.
        for action in (self.back, self.first, self.choose, self.restart):
            action.setEnabled(count > 0)
        self.forward.setEnabled(count > 0 or covered)
        self.cover.setChecked(covered)

    def _list_steps(self, menu: QMenu) -> None:
        for index, step in enumerate(self._controller.steps):
            words = summary_of(step) or tr(title_of(step.scene.view)[0])
            words = words if len(words) <= _LISTED else words[:_LISTED].rstrip() + "…"
            run = partial(self._controller.go_to, index)
            action = command(menu, as_menu_text(f"{index + 1}. {words}"), words, run)
            menu.addAction(action)
            if index == self._controller.index:
                menu.setDefaultAction(action)

    def _open_list(self) -> None:
        """Above the slide where that hides the window, and else where only the lecturer looks."""
        window, active = self._owner.window(), QApplication.activeWindow()
        if active and active.screen() is window.screen():
            window = active
        menu = QMenu(window)
        menu.setObjectName("steps")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._list_steps(menu)
        menu.popup(window.mapToGlobal(QPoint(window.width() // 8, window.height() // 8)))
        menu.setActiveAction(menu.defaultAction())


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
        self.add_text = command(
            owner,
            tr("Add Text Step"),
            tr("A heading and large text, for a definition or a summary"),
            controller.add_text,
            "Ctrl+D",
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
        self.all = [self.add, self.add_text, self.update, self.earlier, self.later, self.delete]

    def refresh(self) -> None:
        count, index = len(self._controller.steps), self._controller.index
        self.update.setEnabled(count > 0)
        self.earlier.setEnabled(index > 0)
        self.later.setEnabled(index < count - 1)
        self.delete.setEnabled(count > 0)
