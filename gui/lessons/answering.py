"""How a student answers: by a row of buttons, by a letter key, or by a click on the figure."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from coinbag.core.lessons.answers import CONFIDENCES, ScoredAnswer
from coinbag.core.lessons.lesson import LETTERS
from coinbag.core.numbers import format_accuracy, format_cost
from coinbag.gui.figure.choices import Choices
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.lesson_text import as_plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.lessons.student import Student, choice_of
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import button, command, label
from coinbag.gui.widgets.layouts import STRETCH, column, row
from coinbag.gui.widgets.speech import announce


class AnswerRow(QWidget):
    """A button for each letter and each confidence; afterwards, what the answer cost."""

    def __init__(self, store: Store, student: Student) -> None:
        super().__init__()
        self._store, self._student = store, student
        self._letters = []
        for number, letter in enumerate(LETTERS, 1):
            tip, run = tr("Pick answer {letter}", letter=letter), partial(student.pick, number)
            self._letters.append(button(command(self, letter, tip, run, checkable=True)))
        tip = tr("Every choice gets the same probability")
        self._confidences = [button(command(self, tr("A Guess"), tip, self._guess))]
        for share in CONFIDENCES:
            text = format_accuracy(share)
            tip = tr("Your choice gets {share}, and the others share the rest", share=text)
            self._confidences.append(
                button(command(self, text, tip, partial(student.commit, share)))
            )
        for tool in self._confidences:
            tool.setProperty("leading", True)
            tool.setStyleSheet("QToolButton { padding-left: 8px; padding-right: 8px; }")
        self._how_sure = label(tr("How sure are you?"))
        self._how_sure.setIndent(18)
        self._asking = QWidget()
        parts = label(tr("Your answer:")), *self._letters, self._how_sure, *self._confidences
        self._asking.setLayout(row(STRETCH, *parts, STRETCH, gap=6))
        self.outcome = label(wrap=True)
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._asking, self.outcome, margins=(12, 8, 12, 0), gap=0))

    def refresh(self) -> None:
        student, count = self._student, len(self._store.shown.choices)
        settled = student.settled_answer
        self.setVisible(student.asked or settled is not None)
        if self.isHidden():
            return
        had_keyboard = self.isAncestorOf(self.window().focusWidget() or self.window())
        if had_keyboard and not student.may_answer:
            self.window().setFocus()  # or Qt would hand it to whichever button comes next
        self._asking.setVisible(student.may_answer)
        self.outcome.setVisible(not student.may_answer)
        self.outcome.setMinimumHeight(self._asking.sizeHint().height())  # the figure holds still
        for number, tool in enumerate(self._letters, 1):
            tool.setVisible(number <= count)
            tool.defaultAction().setChecked(number == student.picked)
        for tool in self._confidences:
            tool.defaultAction().setEnabled(student.picked is not None)
        self._how_sure.setEnabled(student.picked is not None)
        if settled:
            words = self._verdict_on(settled)
        else:
            words = self._cost_of(student.answer) if student.answer else ""
        if (shown := words or tr("You gave no answer here.")) != self.outcome.text():
            self.outcome.setText(shown)
            announce(self, words)

    def pick_by_key(self, number: int) -> None:
        """Pick a choice, and take the keyboard on to the confidences."""
        self._student.pick(number)
        self._confidences[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses a button, as Space does."""
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        focused = [tool for tool in (*self._letters, *self._confidences) if tool.hasFocus()]
        if entered and focused:
            focused[0].click()
        else:
            super().keyPressEvent(event)

    def _verdict_on(self, scored: ScoredAnswer) -> str:
        """How an answer from an earlier step has turned out, with the feedback on it."""
        step, (choice, confidence), unit = scored.step, scored.answer, self._store.state.unit
        said = tr(
            "In step {number} you said {choice}, {sure} sure, which costs {loss} {unit}.",
            number=scored.place + 1,
            choice=choice_of(step, choice),
            sure=format_accuracy(confidence),
            loss=format_cost(scored.loss(unit)),
            unit=unit_name(unit),
        )
        verdict = tr("Right.") if scored.is_right else tr("Not quite.")
        feedback = as_plain(step.feedback_on(choice), step.uncovered.scene)
        return f"{said}\n{verdict} {feedback}".strip()

    def _cost_of(self, scored: ScoredAnswer) -> str:
        """What the student said in this step, and what it cost once that can be told."""
        (choice, confidence), unit = scored.answer, self._store.state.unit
        letter, sure = LETTERS[choice - 1], format_accuracy(confidence)
        if self._store.scene.covered:
            said = tr("You said {letter}, {sure} sure.", letter=letter, sure=sure)
            return said if scored.step.reveal else f"{said} {tr('A later step has the answer.')}"
        return tr(
            "You said {letter}, {sure} sure, which costs {loss} {unit}. Guessing costs {guess}.",
            letter=letter,
            sure=sure,
            loss=format_cost(scored.loss(unit)),
            unit=unit_name(unit),
            guess=format_cost(scored.guessing_loss(unit)),
        )

    def _guess(self) -> None:
        self._student.commit(1 / len(self._store.shown.choices))


class LetterKeys(QObject):
    """While a question waits, the letters of its choices pick them, whatever else they mean."""

    def __init__(self, store: Store, student: Student, buttons: AnswerRow) -> None:
        super().__init__(buttons)
        self._store, self._student, self._buttons = store, student, buttons

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not self._student.may_answer:
            return False
        number = event.key() - Qt.Key.Key_A + 1
        chord = event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        typing = isinstance(QApplication.focusWidget(), QLineEdit | QPlainTextEdit)
        if chord or typing or not 1 <= number <= len(self._store.shown.choices):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._buttons.pick_by_key(number)
        event.accept()  # for a ShortcutOverride, this keeps the key from the commands
        return True


class ChoiceClicks(QObject):
    """Lets the choices that a figure draws be clicked."""

    def __init__(self, figure: Figure, student: Student) -> None:
        super().__init__(figure)
        self._figure, self._student = figure, student
        figure.viewport().installEventFilter(self)

    def eventFilter(self, viewport: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not self._student.may_answer:
            return False
        point = event.position() / self._figure.zoom
        strips = (panel for panel in self._figure.panels if isinstance(panel, Choices))
        choice = next((strip.choice_at(point.x(), point.y()) for strip in strips), None)
        pressed = event.type() == QEvent.Type.MouseButtonPress
        if choice and pressed and event.button() == Qt.MouseButton.LeftButton:
            self._student.pick(choice)
            return True
        if choice and event.type() == QEvent.Type.MouseMove and not event.buttons():
            self._figure.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
            return True
        return False
