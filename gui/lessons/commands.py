"""The commands of the Lesson menu."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from coinbag.core.lessons.lesson import Step
from coinbag.gui.catalogue import title_of
from coinbag.gui.figure.caption import caption_of, heading_of
from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import as_menu_text, command, set_keys, shortened

_LISTED = 60  # characters of a step's words


def summary_of(step: Step) -> str:
    """A step in one line, for a list."""
    words = heading_of(step) or caption_of(step) or tr(title_of(step.scene.view)[0])
    return " ".join(words.split())


class StepCommands:
    """Going through a lesson, in the window and in the presenter alike."""

    def __init__(self, owner: QWidget, store: Store, controller: LessonController) -> None:
        self._owner, self._store, self._controller = owner, store, controller
        add, tip = partial(command, owner), tr("Reveal the results, or go to the next step")
        self.forward = add(tr("Next"), tip, controller.forward, "PgDown")
        self.back = add(tr("Back"), tr("Go to the step before"), controller.back, "PgUp")
        tip = tr("Go back to the start of the lesson")
        self.first = add(tr("First Step"), tip, partial(controller.go_to, 0), "Ctrl+Home")
        self.choose = add(tr("Go to Step…"), tr("Pick a step from a list"), self._list, "Ctrl+G")
        tip = tr("Return to the step as it was written")
        self.restart = add(tr("Reset Step"), tip, controller.restart_step, "R")
        tip = tr("Cover the results so that the room can guess, or reveal them")
        self.cover = add(tr("Cover Results"), tip, controller.cover, "C", checkable=True)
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

    def _list(self) -> None:
        """Above the slide where that hides the window, and else where only the lecturer looks."""
        window, active = self._owner.window(), QApplication.activeWindow()
        if active and active.screen() is window.screen():
            window = active
        menu = QMenu(window)
        menu.setObjectName("steps")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for index, step in enumerate(self._controller.steps):
            words = shortened(summary_of(step), _LISTED)
            run = partial(self._controller.go_to, index)
            action = command(menu, as_menu_text(f"{index + 1}. {words}"), words, run)
            if index == self._controller.index:
                menu.setDefaultAction(action)
        menu.popup(window.mapToGlobal(QPoint(window.width() // 8, window.height() // 8)))
        menu.setActiveAction(menu.defaultAction())


class EditCommands:
    """Making a lesson."""

    def __init__(self, menu: QMenu, controller: LessonController) -> None:
        self._controller = controller
        add, tip = partial(command, menu), tr("Add the scene on show as a new step")
        self.add = add(tr("Add Step"), tip, controller.add, "Ctrl+N")
        tip = tr("A heading and large text, for a definition or a summary")
        self.add_text = add(tr("Add Text Step"), tip, controller.add_text, "Ctrl+D")
        tip = tr("Make the scene on show this step's scene")
        self.update = add(tr("Update Step"), tip, controller.update, "Ctrl+U")
        up, down = partial(controller.move, -1), partial(controller.move, 1)
        self.earlier = add(tr("Move Up"), tr("Move this step earlier"), up, "Alt+Up")
        self.later = add(tr("Move Down"), tr("Move this step later"), down, "Alt+Down")
        tip = tr("Take this step out of the lesson")
        self.delete = add(tr("Delete Step"), tip, controller.delete)

    def refresh(self) -> None:
        count, index = len(self._controller.steps), self._controller.index
        self.update.setEnabled(count > 0)
        self.earlier.setEnabled(index > 0)
        self.later.setEnabled(index < count - 1)
        self.delete.setEnabled(count > 0)
