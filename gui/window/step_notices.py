"""What the window says about a lesson's current step. Each notice goes when the step does."""

from functools import partial

from PySide6.QtCore import QObject

from coinbag.gui.language import explain, tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.store import Store
from coinbag.gui.window.notice import Notice


class StepNotices(QObject):
    """Says where a lesson was resumed, that it has ended, or that a step is faulty."""

    def __init__(self, store: Store, controller: LessonController, notice: Notice) -> None:
        super().__init__(store)
        self._store, self._controller, self._notice = store, controller, notice
        self._said, self._place = "", self._current_place()
        controller.finished.connect(self._say_finished)
        store.changed.connect(self._withdraw)

    def say_resumed(self) -> None:
        """Say that the lesson opened where it was left, and offer its first step."""
        self._said = tr("You left this lesson at step {number}.", number=self._controller.index + 1)
        self._notice.offer(self._said, {tr("&First Step"): partial(self._controller.go_to, 0)})

    def warn_of_mistakes(self) -> None:
        """Name the first step with a mistake or a bad slide file, before others get to see it."""
        from coinbag.core.lessons.attachments import first_unreadable

        for number, step in enumerate(self._controller.steps, 1):
            for _, mistake in step.mistakes():
                words = tr(
                    "Step {number} shows a mistake: {cause}",
                    number=number,
                    cause=explain(mistake.error),
                )
                self._notice.warn(words)
                return
        if (lesson := self._store.state.lesson) and (error := first_unreadable(lesson)):
            self._notice.warn(explain(error))

    def _say_finished(self) -> None:
        self._said = tr("This is the last step.")
        self._notice.tell(self._said)

    def _current_place(self) -> tuple[object, ...]:
        return self._store.state.document, self._store.state.step

    def _withdraw(self) -> None:
        if (place := self._current_place()) != self._place:
            self._place = place
            if self._said and self._notice.words == self._said:
                self._notice.tell("")
            if self._said and self._notice.words == self._said:  # an offer outlasts news
                self._notice.hide()
