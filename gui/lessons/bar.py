"""The bar beneath the figure that leads a student through an open lesson."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from coinbag.gui.figure.caption import caption_of, heading_of
from coinbag.gui.language import tr, tr_lesson
from coinbag.gui.lessons.answering import AnswerRow
from coinbag.gui.lessons.commands import StepCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.student import Student
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import button, label
from coinbag.gui.widgets.layouts import column, row
from coinbag.gui.widgets.speech import announce

_NEXT_WIDTH = 110  # enough for any of its words, so that it stays under the pointer


class LessonBar(QWidget):
    """Next is always in the same corner. Above it is the row for answering a question."""

    def __init__(
        self,
        store: Store,
        controller: LessonController,
        student: Student,
        steps: StepCommands,
        close: QAction,
    ) -> None:
        super().__init__()
        self._store, self._controller, self._student, self._steps = (
            store,
            controller,
            student,
            steps,
        )
        self.answers = AnswerRow(store, student)
        self._title = label(ink="muted")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._restart, self._explore = button(steps.restart, flat=True), button(steps.explore)
        self._next = button(steps.forward)
        self._next.setMinimumWidth(_NEXT_WIDTH)
        left = button(close, flat=True), button(steps.choose, flat=True)
        right = self._restart, self._explore, button(steps.back), self._next
        moves = row(*left, (self._title, 1), *right, margins=(12, 6, 12, 8), gap=8)
        self.setLayout(column(self.answers, moves, gap=0))
        self._goal_reached = False

    def refresh(self) -> None:
        state, student, step = self._store.state, self._student, self._store.shown
        self.setVisible(state.lesson is not None)
        if not state.lesson:
            return
        self.answers.refresh()
        index, count = self._controller.index, len(state.lesson.steps)
        place = tr("Step {number} of {count}", number=index + 1, count=count)
        onward = self._steps.onward_text()
        if (place, onward) != (self._steps.choose.iconText(), self._steps.forward.iconText()):
            self._steps.choose.setIconText(place)
            self._steps.forward.setIconText(onward)
            announce(self, f"{place}. {heading_of(step)} {caption_of(step)}")
        aside = tr("Exploring: the step's words are set aside.")
        self._title.setText(aside if state.exploring else tr_lesson(state.lesson.title))
        departed = self._controller.departed and not self._store.playing
        self._restart.setVisible(departed and not student.summing_up)
        self._explore.setVisible(self._steps.explore.isEnabled())
        leading = not student.may_answer
        if self._next.property("leading") != leading:
            self._next.setProperty("leading", leading)
            self._next.style().unpolish(self._next)
            self._next.style().polish(self._next)
        self._announce_goal()

    def _announce_goal(self) -> None:
        """The figure shows that a goal is reached; a screen reader has to be told."""
        step = self._store.shown
        if not self._store.working:
            reached = bool(
                step.goal and not step.scene.covered and step.goal.is_reached(step.scene)
            )
            announce(self, tr("Goal reached:") if reached and not self._goal_reached else "")
            self._goal_reached = reached
