"""The editor's page for a question's choices: their words, the right one, and the feedback."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from coinbag.core.lessons.lesson import (
    FEWEST_CHOICES,
    LETTERS,
    LONGEST_ITEM,
    MOST_CHOICES,
    Step,
    live_numbers,
)
from coinbag.core.lessons.markup import first_mistake
from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.fields import WordsField
from coinbag.gui.widgets.commands import button, command, describe, label
from coinbag.gui.widgets.layouts import STRETCH, column, row


class ChoicesPage(QWidget):
    """Every edit leaves a step that can be saved: none, or two to six choices with a right one."""

    def __init__(self, controller: LessonController) -> None:
        super().__init__()
        self._controller = controller
        self.fields: dict[tuple[str, int], WordsField] = {}  # by a step's key, and a place in it
        self._rights = QButtonGroup(self)
        self._rights.idClicked.connect(self._choose_right)
        self._rows = [self._row(place) for place in range(MOST_CHOICES)]
        tip = tr("Offer another answer to the question")
        self._add = button(command(self, tr("Add Choice"), tip, self._add_choice))
        words = tr("Tick the right choice. Make the others the mistakes that people really make.")
        hint = label(words, "muted", wrap=True)
        self.setLayout(column(hint, *self._rows, row(self._add, STRETCH), gap=8))

    def show_step(self, step: Step) -> None:
        names = live_numbers(step.scene, "") if step.choices else {}
        for place, choice in enumerate(step.choices):
            for key, words in (("choices", choice), ("feedback", step.feedback_on(place + 1))):
                self.fields[key, place].show_words(words, first_mistake(words, names))
        for place, widget in enumerate(self._rows):
            widget.setVisible(place < len(step.choices))
        if step.right:
            self._rights.button(step.right).setChecked(True)
        self._add.defaultAction().setEnabled(len(step.choices) < MOST_CHOICES)
        self.setFocusProxy(self.fields["choices", 0] if step.choices else self._add)

    @property
    def _step(self) -> Step:
        return self._controller.steps[self._controller.index]

    def _row(self, place: int) -> QWidget:
        letter = LETTERS[place]
        right, name = QRadioButton(letter), tr("{letter} is right", letter=letter)
        describe(right, name, name)
        self._rights.addButton(right, place + 1)
        for key, name, tip in (
            ("choices", tr("Choice {letter}", letter=letter), tr("An answer to offer")),
            (
                "feedback",
                tr("Feedback on {letter}", letter=letter),
                tr("What a student who picks this choice is told"),
            ),
        ):
            write = partial(self._write, key, place, name)
            self.fields[key, place] = WordsField(
                name, tip, write, LONGEST_ITEM[key], key == "feedback"
            )
        name = tr("Remove Choice {letter}", letter=letter)
        remove = button(command(self, name, name, partial(self._remove, place)), flat=True)
        remove.defaultAction().setIconText("×")  # once the button has its accessible name
        texts = column(self.fields["choices", place], self.fields["feedback", place], gap=2)
        widget = QWidget()
        widget.setLayout(row(column(right, STRETCH), (texts, 1), column(remove, STRETCH), gap=4))
        return widget

    def _write(self, key: str, place: int, name: str, words: str) -> None:
        texts = list(getattr(self._step, key) or ("",) * len(self._step.choices))
        texts[place] = words
        self._controller.rewrite(name, **{key: tuple(texts) * (key == "choices" or any(texts))})

    def _choose_right(self, number: int) -> None:
        self._controller.rewrite(tr("Choices"), right=number)

    def _add_choice(self) -> None:
        step = self._step
        blank = ("",) * (1 if step.choices else FEWEST_CHOICES)
        changes = {
            "choices": step.choices + blank,
            "feedback": step.feedback and step.feedback + blank,
        }
        self._controller.rewrite(self._add.text(), **changes, right=step.right or 1)
        self.fields["choices", len(step.choices)].setFocus()

    def _remove(self, place: int) -> None:
        """Take out a choice. One cannot stand alone, so the last two go together."""
        step, name = self._step, tr("Remove Choice {letter}", letter=LETTERS[place])
        if len(step.choices) == FEWEST_CHOICES or not step.right:
            self._controller.rewrite(name, choices=(), feedback=(), right=None)
            return
        choices, feedback = (
            old[:place] + old[place + 1 :] for old in (step.choices, step.feedback)
        )
        right = 1 if step.right == place + 1 else step.right - (step.right > place)
        self._controller.rewrite(name, choices=choices, feedback=feedback, right=right)
