"""What a student does in a lesson: picking choices, saying how sure they are, and summing up."""

from PySide6.QtCore import QObject, Signal

from coinbag.core.lessons.answers import Answer, ScoredAnswer, as_predictions, question_keys, scored
from coinbag.core.lessons.lesson import LETTERS, Step
from coinbag.gui.figure.lesson_text import as_plain
from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.progress import Progress
from coinbag.gui.store import Document, Store


class Student(QObject):
    """Answers are no part of the store, so no lesson file, export or undo step can hold them.

    The first answer to a question stands until the answers are cleared.
    """

    changed = Signal()

    def __init__(self, store: Store, controller: LessonController, progress: Progress) -> None:
        super().__init__(store)
        self._store, self._controller, self.progress = store, controller, progress
        self.answers: list[ScoredAnswer] = []
        self.summing_up = False  # whether the summary of the answers is on show
        self.presenting = False  # during a talk, nobody answers
        self._picked: int | None = None  # a choice that has no confidence yet
        self._place: tuple[object, ...] = ()
        self._source: tuple[object, ...] = ()
        store.changed.connect(self._follow)

    @property
    def question_count(self) -> int:
        """How many steps of the lesson have choices."""
        return sum(bool(step.choices) for step in self._controller.steps)

    @property
    def answer(self) -> ScoredAnswer | None:
        """The answer to the current step's question, if one has been given."""
        return next((a for a in self.answers if a.place == self._controller.index), None)

    @property
    def settled_answer(self) -> ScoredAnswer | None:
        """The answer to an earlier, open question that the step on show settles."""
        state = self._store.state
        if not state.lesson or self._is_busy or not self._store.shown.heading:
            return None
        place = state.lesson.question_settled_by(self._controller.index)
        return next((answer for answer in self.answers if answer.place == place), None)

    @property
    def asked(self) -> bool:
        """Whether a question with choices is on show, for the student to answer."""
        return bool(self._store.shown.choices) and not self._is_busy

    @property
    def _is_busy(self) -> bool:
        return self.presenting or self.summing_up or self._controller.editing

    @property
    def may_answer(self) -> bool:
        """Whether the question on show is still covered, and has had no answer."""
        return self.asked and self._store.scene.covered and not self.answer

    @property
    def picked(self) -> int | None:
        """The choice that the student has picked in this step, from 1."""
        return answer.answer.choice if (answer := self.answer) else self._picked

    def as_seen(self, step: Step) -> Step:
        """A step as the window shows it: with the student's pick, or with the author's controls."""
        sliders = None if self._controller.editing else step.offered
        picked = self.picked if self.asked and step.choices == self._store.shown.choices else None
        return step._replace(sliders=sliders, picked=picked)

    def pick(self, choice: int) -> None:
        if self.may_answer:
            self._picked = choice
            self.changed.emit()

    def commit(self, confidence: float) -> None:
        """Answer with the picked choice, at this confidence, and reveal the results."""
        lesson, document = self._store.state.lesson, self._store.state.document
        if self.may_answer and self._picked and lesson and document:
            key = question_keys(lesson)[self._controller.index]
            new = {key: Answer(self._picked, confidence)}
            self._set_answers(document, self.progress.answers(document) | new)
            if self._controller.revealing:
                self._controller.cover()

    def clear(self) -> None:
        """Forget the answers given in this lesson."""
        if document := self._store.state.document:
            self._set_answers(document, {})

    def start_over(self) -> None:
        """Forget the answers, and go to the first step."""
        self.clear()
        self.go_to(0)

    def go_to(self, index: int) -> None:
        """Leave the summary for a step."""
        self.sum_up(False)
        self._controller.go_to(index)

    def sum_up(self, shown: bool = True) -> None:
        """Show the summary of the answers in the figure's place, or put it away."""
        self._store.stop()
        self.summing_up = shown
        self.changed.emit()

    def open_in_predictions(self) -> None:
        """Show the answers as a classifier's rows, with the lesson still open."""
        steps = [answer.step for answer in self.answers]
        questions = [as_plain(step.heading, step.scene) or question_of(step) for step in steps]
        unit, name = self._store.state.unit, tr("Your Answers")
        self._controller.show_apart(name, as_predictions(self.answers, questions, name, unit))
        self.sum_up(False)

    def _set_answers(self, document: Document, answers: dict[str, Answer]) -> None:
        self.progress.set_answers(document, answers)
        self._picked, self._source = None, ()
        self._follow()
        self.changed.emit()

    def _follow(self) -> None:
        """Remember where the lesson stands, and drop what belonged to the step before."""
        state = self._store.state
        lesson, document = state.lesson, state.document
        if (place := (document, state.step, state.view, state.exploring)) != self._place:
            self._place, self._picked, self.summing_up = place, None, False
            if document:
                self.progress.set_place(document, self._controller.index)
        if (source := (lesson, document)) != self._source:
            self._source = source
            answers = self.progress.answers(document) if document else {}
            self.answers = scored(lesson, answers) if lesson and answers else []


def question_of(step: Step) -> str:
    """A step's question as one line of plain text."""
    words = step.question or step.caption
    return " ".join(as_plain(words, step.scene).split())


def choice_of(step: Step, number: int) -> str:
    """One of a step's choices as plain text with its letter, such as "B (0.8)"."""
    return f"{LETTERS[number - 1]} ({as_plain(step.choices[number - 1], step.uncovered.scene)})"
