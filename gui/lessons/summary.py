"""The end of a lesson: what the student's answers cost, and which of them were wrong."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QToolButton, QWidget

from coinbag.core.cost import Unit
from coinbag.core.lessons.answers import ScoredAnswer, mean_losses
from coinbag.core.numbers import format_accuracy, format_cost
from coinbag.gui.figure.lesson_text import as_plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.lessons.student import Student, choice_of, question_of
from coinbag.gui.widgets.commands import button, command, label, set_ink
from coinbag.gui.widgets.layouts import STRETCH, column, row, scroller
from coinbag.gui.widgets.speech import announce

_WIDTH_IN_EMS = 60
_BAR_PARTS = 1000  # of the longer bar


class _Bar(QFrame):
    """A rectangle that is filled with its ink."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().windowText())


class Summary(QWidget):
    """The page that sums up a student's answers. It is no figure, so no export can hold it."""

    def __init__(self, student: Student, unit: Unit, text_pixels: int) -> None:
        super().__init__()
        self._student, self._unit, self._em = student, unit, text_pixels
        self.setAccessibleName(tr("Your Answers"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        sheet = QFrame()
        sheet.setObjectName("paper")
        sheet.setMaximumWidth(_WIDTH_IN_EMS * self._em)
        lines = column(self._large(tr("You were a forecaster too"), 1.8), gap=self._em)
        lines.setContentsMargins(*(self._em * 3 // 2,) * 4)
        sheet.setLayout(lines)
        parts = self._scores() if student.answers else [self._invitation()]
        for part in parts:
            lines.addWidget(part)
        lines.addStretch()
        holder = QWidget()
        holder.setLayout(row(STRETCH, (sheet, 1), STRETCH, margins=(12, 0, 12, 0)))
        area = scroller(holder)
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the arrow keys scroll it
        self.setFocusProxy(area)
        self.setLayout(column(area))

    def _invitation(self) -> QWidget:
        """What a student who has answered no question sees."""
        words = tr(
            "You have answered none of this lesson's questions. Pick a choice, and say how sure "
            "you are: each answer is then charged its log loss, as a forecast is."
        )
        again = self._button(tr("First Step"), words, partial(self._student.go_to, 0))
        return _words_over_buttons(label(words, wrap=True), again)

    def _scores(self) -> list[QWidget]:
        student, answers = self._student, self._student.answers
        own, guessing = mean_losses(answers, self._unit)
        count = tr(
            "You answered {answered} of {count} questions, and got {right} right.",
            answered=len(answers),
            count=student.question_count,
            right=sum(answer.is_right for answer in answers),
        )
        if format_cost(own) == format_cost(guessing):
            verdict = tr("Your forecasts cost as much as blind guessing.")
        elif own < guessing:
            verdict = tr("Your forecasts cost less than blind guessing.")
        else:
            verdict = tr(
                "Your forecasts cost more than blind guessing: be less sure when in doubt."
            )
        announce(self, f"{count} {verdict}")
        rule = tr(
            "Each answer costs its log loss: −log of the probability that you gave to the right "
            "choice. Your own choice got your confidence, and the others shared the rest."
        )
        tip = tr("Score your answers as a classifier's are scored")
        opening = self._button(tr("Open in Predictions"), tip, student.open_in_predictions)
        tip = tr("Forget your answers, and go to the first step")
        clearing = self._button(tr("Clear and Start Over"), tip, student.start_over)
        parts: list[QWidget] = [label(f"{count}\n{verdict}", wrap=True), self._bars(own, guessing)]
        parts.append(_words_over_buttons(label(rule, "muted", wrap=True), opening, clearing))
        for right, title in ((False, tr("What you got wrong")), (True, tr("What you got right"))):
            if group := [answer for answer in answers if answer.is_right == right]:
                parts += [self._large(title, 1.25), *map(self._entry, group)]
        return parts

    def _bars(self, own: float, guessing: float) -> QWidget:
        """The two mean losses, on one scale."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(self._em)
        rows = (tr("your mean log loss"), own, "assumed"), (tr("blind guessing"), guessing, "muted")
        for place, (name, loss, ink) in enumerate(rows):
            bar, share = _Bar(), round(_BAR_PARTS * loss / max(own, guessing))
            bar.setObjectName("bar")
            set_ink(bar, ink)
            bar.setMinimumSize(2, self._em * 3 // 2)
            grid.addWidget(label(name), place, 0)
            grid.addLayout(row((bar, share), _BAR_PARTS - share, gap=0), place, 1)
            grid.addWidget(self._large(self._cost(loss), 1.25), place, 2)
        holder = QWidget()
        holder.setLayout(grid)
        return holder

    def _entry(self, scored: ScoredAnswer) -> QWidget:
        step, (choice, confidence) = scored.step, scored.answer
        said = tr(
            "You said {choice}, {sure} sure, which cost {cost}.",
            choice=choice_of(step, choice),
            sure=format_accuracy(confidence),
            cost=self._cost(scored.loss(self._unit)),
        )
        lines = [self._large(as_plain(step.heading, step.scene), 1, wrap=True)] * bool(step.heading)
        lines += [label(question_of(step), "muted", wrap=True)]
        feedback = as_plain(step.feedback_on(choice), step.uncovered.scene)
        lines.append(label(f"{said} {feedback}".strip(), wrap=True))
        if step.right and not scored.is_right:
            right = tr("The answer is {choice}.", choice=choice_of(step, step.right))
            lines.append(label(right, "truth", wrap=True))
        text, tip = tr("Step {number}", number=scored.place + 1), tr("Look at this step again")
        again = self._button(text, tip, partial(self._student.go_to, scored.place))
        entry = QWidget()
        entry.setLayout(row((column(*lines, gap=2), 1), column(again, STRETCH), gap=self._em))
        return entry

    def _cost(self, loss: float) -> str:
        return f"{format_cost(loss)} {unit_name(self._unit)}"

    def _large(self, words: str, ems: float, *, wrap: bool = False) -> QLabel:
        large = label(words, wrap=wrap)
        large.setStyleSheet(f"font-size: {round(ems * self._em)}px; font-weight: 600;")
        return large

    def _button(self, text: str, tip: str, run: Callable[[], object]) -> QToolButton:
        return button(command(self, text, tip, run))


def _words_over_buttons(words: QLabel, *buttons: QToolButton) -> QWidget:
    holder = QWidget()
    holder.setLayout(column(words, row(*buttons, STRETCH, gap=8), gap=10))
    return holder
