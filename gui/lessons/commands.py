"""The commands of the Lesson menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from coinbag.core.lessons.built_in import BuiltIn, sequel_of
from coinbag.core.lessons.lesson import Step
from coinbag.core.picture.scene import PictureScene
from coinbag.gui.catalogue import title_of
from coinbag.gui.figure.caption import caption_of, heading_of
from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.progress import built_in_name
from coinbag.gui.lessons.student import Student
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import as_menu_text, command, set_keys, shortened

_LISTED = 60  # characters of a step's words


def summary_of(step: Step) -> str:
    """A step in one line, for a list."""
    words, scene = heading_of(step) or caption_of(step), step.scene
    if not words and isinstance(scene, PictureScene):
        words = tr("{file}, page {page}", file=scene.file, page=scene.page)
    words = words or tr(title_of(scene.view)[0])
    return " ".join(words.split())


class StepCommands:
    """Going through a lesson, in the window and in the presenter alike."""

    def __init__(
        self,
        owner: QWidget,
        store: Store,
        controller: LessonController,
        student: Student,
        open_lesson: Callable[[Path], object],
    ) -> None:
        self._owner, self._store, self._controller = owner, store, controller
        self._student, self._open_lesson = student, open_lesson
        add, tip = partial(command, owner), tr("Reveal the results, or go to the next step")
        self.forward = add(tr("Next"), tip, self._go_on, "PgDown")
        self.back = add(tr("Back"), tr("Go to the step before"), self._go_back, "PgUp")
        tip = tr("Go back to the start of the lesson")
        self.first = add(tr("First Step"), tip, partial(student.go_to, 0), "Ctrl+Home")
        self.choose = add(tr("Go to Step…"), tr("Pick a step from a list"), self._list, "Ctrl+G")
        tip = tr("Return to the step as it was written")
        self.restart = add(tr("Reset Step"), tip, controller.restart_step, "R")
        tip = tr("Cover the results so that the room can guess, or reveal them")
        self.cover = add(tr("Cover Results"), tip, controller.cover, "C", checkable=True)
        tip = tr("Set the step's words aside and use every control, or return to the step")
        self.explore = add(tr("Explore"), tip, controller.explore, "V", checkable=True)
        self.choose.setIconText(tr("Steps"))
        self.all = [self.forward, self.back, self.first, self.choose]
        self.all += [self.restart, self.explore, self.cover]
        tip = tr("What your answers cost, and which were wrong")
        self.sum_up = add(tr("Your Answers"), tip, student.sum_up)
        tip = tr("Forget the answers that you gave in this lesson")
        self.clear = add(tr("Clear Your Answers"), tip, student.clear)

    def take_clicker(self, taken: bool) -> None:
        """Add the other keys that clickers send, or give them back to the sliders."""
        set_keys(self.forward, "PgDown" + " | Right | Space | Down" * taken)
        set_keys(self.back, "PgUp" + " | Left | Backspace | Up" * taken)

    def refresh(self) -> None:
        count, covered = len(self._controller.steps), self._store.scene.covered
        # At a lesson's ends they stay on, or a clicker's keys would fall through to a slider.
        for action in (self.back, self.first, self.choose, self.restart):
            action.setEnabled(count > 0)
        student, exploring = self._student, self._store.state.exploring
        ended = student.summing_up and self._at_last_step and not self.sequel
        self.forward.setEnabled((count > 0 or covered) and not ended)
        self.cover.setChecked(covered)
        self.cover.setEnabled(not student.summing_up)
        free = self._controller.editing or student.summing_up
        self.explore.setEnabled(exploring or (self._controller.can_explore and not free))
        self.explore.setChecked(exploring)
        self.sum_up.setEnabled(student.question_count > 0 and not student.presenting)
        self.clear.setEnabled(bool(student.answers))

    def onward_text(self) -> str:
        """What the forward button says: what it would do now."""
        student = self._student
        if student.summing_up:
            return tr("Next Lesson") if self.sequel else tr("Next")
        if self._controller.revealing:
            return tr("Reveal")
        return tr("Finish") if self._finishes else tr("Next")

    @property
    def _at_last_step(self) -> bool:
        return self._controller.index + 1 == len(self._controller.steps)

    @property
    def _finishes(self) -> bool:
        """Whether the summary of the student's answers follows this step."""
        return self._at_last_step and self.sum_up.isEnabled()

    @property
    def sequel(self) -> BuiltIn | None:
        """The built-in lesson that is to be taken next, once the last step has been reached."""
        name = built_in_name(self._store.state.document)
        return sequel_of(name) if self._at_last_step else None

    def _go_on(self) -> None:
        if not self._student.summing_up:
            finishing = self._finishes and not self._controller.revealing
            (self._student.sum_up if finishing else self._controller.forward)()
        elif sequel := self.sequel:
            self._open_lesson(sequel.path)
        else:
            self._student.sum_up(False)

    def _go_back(self) -> None:
        if self._student.summing_up:
            self._student.sum_up(False)
        else:
            self._controller.back()

    def _list(self) -> None:
        """List the steps: at the desk if there is one, and otherwise over the slide."""
        window, active = self._owner.window(), QApplication.activeWindow()
        if active and active.screen() is window.screen():
            window = active
        menu = QMenu(window)
        menu.setObjectName("steps")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for index, step in enumerate(self._controller.steps):
            words = shortened(summary_of(step), _LISTED)
            run = partial(self._student.go_to, index)
            action = command(menu, as_menu_text(f"{index + 1}. {words}"), words, run)
            if index == self._controller.index:
                menu.setDefaultAction(action)
        menu.popup(window.mapToGlobal(QPoint(window.width() // 8, window.height() // 8)))
        menu.setActiveAction(menu.defaultAction())


class EditCommands:
    """The commands that add, update, move and delete a lesson's steps."""

    def __init__(
        self, menu: QMenu, controller: LessonController, insert_slides: Callable[[], object]
    ) -> None:
        self._controller = controller
        add, tip = partial(command, menu), tr("Add the scene on show as a new step")
        self.add = add(tr("Add Step"), tip, controller.add, "Ctrl+N")
        tip = tr("Make a step of each page of a PDF, or of each picture")
        self.insert_slides = add(tr("Insert Slides…"), tip, insert_slides, "Ctrl+I")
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
