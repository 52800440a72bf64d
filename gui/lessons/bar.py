"""The bar beneath the figure that leads a student through an open lesson."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.lesson import Lesson
from coinbag.gui.figure.caption import caption_of, heading_of
from coinbag.gui.language import tr, tr_lesson
from coinbag.gui.lessons.answering import AnswerRow
from coinbag.gui.lessons.commands import StepCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.progress import built_in_name
from coinbag.gui.lessons.student import Student
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import button
from coinbag.gui.widgets.elided_label import ElidedLabel
from coinbag.gui.widgets.layouts import column, row
from coinbag.gui.widgets.speech import announce

_NEXT_WIDTH = 110  # enough for any of its words, so that it stays under the pointer


class LessonBar(QWidget):
    """Next is always in the same corner, beneath the row for answering a question.

    Next always works, but it is the leading button only once no question or goal is waiting.
    """

    def __init__(
        self,
        store: Store,
        controller: LessonController,
        student: Student,
        steps: StepCommands,
        close: QAction,
    ) -> None:
        super().__init__()
        self._store, self._controller = store, controller
        self._student, self._steps = student, steps
        self.answers = AnswerRow(store, student)
        self._title = ElidedLabel(ink="muted")
        self._restart, self._explore = button(steps.restart, flat=True), button(steps.explore)
        self._next = button(steps.forward)
        self._next.setMinimumWidth(_NEXT_WIDTH)
        left = button(close, flat=True), button(steps.choose, flat=True)
        right = self._restart, self._explore, button(steps.back), self._next
        moves = row(*left, (self._title, 1), *right, margins=(12, 6, 12, 8), gap=8)
        self.setLayout(column(self.answers, moves, gap=0))
        self._goal_reached: bool | None = None  # None while no goal is on show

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
        self._title.set_words(self._whereabouts(state.lesson))
        departed = self._controller.departed and not self._store.playing
        self._restart.setVisible(departed and not student.summing_up)
        self._explore.setVisible(self._steps.explore.isEnabled())
        self._follow_goal()
        leading = student.summing_up or not (student.may_answer or self._goal_reached is False)
        if self._next.property("leading") != leading:
            self._next.setProperty("leading", leading)
            self._next.style().unpolish(self._next)
            self._next.style().polish(self._next)

    def _whereabouts(self, lesson: Lesson) -> str:
        """The lesson's title and its place among the built-in ones; at its end, what follows."""
        state, title = self._store.state, tr_lesson(lesson.title)
        if self._student.summing_up and (sequel := self._steps.sequel):
            return tr("Next lesson: {title}", title=tr(sequel.title))
        if state.exploring:
            return tr("Exploring: the step's words are set aside.")
        if name := built_in_name(state.document):
            number, count = list(BUILT_IN).index(name) + 1, len(BUILT_IN)
            return tr(
                "Lesson {number} of {count}: {title}", number=number, count=count, title=title
            )
        return title

    def _follow_goal(self) -> None:
        """Note whether the goal on show is reached, and tell a screen reader when it first is."""
        step = self._store.shown
        if not self._store.working:
            goal = None if step.scene.covered else step.goal
            reached = goal.is_reached(step.scene) if goal else None
            announce(self, tr("Goal reached:") if reached and not self._goal_reached else "")
            self._goal_reached = reached
