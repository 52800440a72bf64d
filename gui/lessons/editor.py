"""The lesson editor: its steps in a list, and the words of the current one."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QGridLayout,
    QLineEdit,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from coinbag.core.lessons.lesson import LONGEST_CAPTION, Step, unknown_fields
from coinbag.gui.catalogue import title_of
from coinbag.gui.figure.caption import caption_of
from coinbag.gui.language import tr, tr_lesson, unit_name
from coinbag.gui.lessons.commands import EditCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import button, command, describe, label, menu_button, set_ink
from coinbag.gui.widgets.menu_keys import MenuKeys

WIDTH = 260
_CAPTION_LINES = 5


class LessonEditor(QWidget):
    escaped = Signal()  # the keyboard is wanted for the sliders again

    def __init__(self, store: Store, controller: LessonController, commands: EditCommands) -> None:
        super().__init__()
        self._store, self._controller = store, controller
        self._listed: list[Step] = []
        self.setFixedWidth(WIDTH)
        self.title = _line(tr("Lesson title"), tr("The name of the lesson"))
        self.steps = QListWidget()
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        describe(self.steps, tr("Steps"), tr("Pick a step to show and edit it"))
        self.question = _line(
            tr("Question to ask first"),
            tr("With a question, the step opens with its results covered"),
        )
        self.caption = QPlainTextEdit(placeholderText=tr("Caption"), tabChangesFocus=True)
        self.caption.setFixedHeight(self.fontMetrics().lineSpacing() * (_CAPTION_LINES + 1))
        describe(self.caption, tr("Caption"), tr("The words beneath the figure"))
        self._hint = label(ink="muted", wrap=True)
        self._hint.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self._numbers = QMenu(self)
        self._numbers.aboutToShow.connect(self._list_numbers)
        self._insert = menu_button(
            self._numbers,
            tr("Insert Number"),
            tr("A number in the caption that follows the sliders"),
        )

        buttons = QGridLayout()
        buttons.setSpacing(4)
        for place, widget in enumerate((*map(button, commands.all), self._insert)):
            widget.setSizePolicy(self.title.sizePolicy())
            buttons.addWidget(widget, *divmod(place, 2))
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 0, 8, 8)
        column.addWidget(self.title)
        column.addWidget(self.steps, 1)
        column.addLayout(buttons)
        for part in (self.question, self.caption, self._hint):
            column.addWidget(part)

        menu_keys = MenuKeys(self)
        for box in (self.title, self.question, self.caption):
            box.installEventFilter(menu_keys)
        self.title.textEdited.connect(controller.retitle)
        self.question.textEdited.connect(controller.ask)
        self.steps.currentRowChanged.connect(controller.go_to)
        self.caption.textChanged.connect(self._recaption)

    def refresh(self) -> None:
        lesson, written = self._store.state.lesson, self._store.written
        with QSignalBlocker(self.steps), QSignalBlocker(self.caption):
            self._list_steps()
            self.steps.setCurrentRow(self._controller.index)
            caption = tr_lesson(written.caption) if written else ""
            if caption != self.caption.toPlainText():
                self.caption.setPlainText(caption)
                self.caption.moveCursor(QTextCursor.MoveOperation.End)
        _show(self.title, tr_lesson(lesson.title) if lesson else "")
        _show(self.question, tr_lesson(written.question) if written else "")
        for widget in (self.title, self.question, self.caption, self._insert):
            widget.setEnabled(written is not None)
        set_ink(self._hint, "muted")
        if not written:
            self._hint.setText(tr("Set up a scene, then add it as the first step."))
        elif unknown := unknown_fields(f"{written.question} {written.caption}", written.scene):
            self._hint.setText(
                tr("{name} is no live number here. See Insert Number.", name=unknown[0])
            )
        elif self._controller.departed:
            self._hint.setText(tr("The scene has changed. Keep it with Update Step or Add Step."))
        else:
            self._hint.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def _list_numbers(self) -> None:
        self._numbers.clear()
        if written := self._store.written:
            facts = written.scene.facts() | {"unit": unit_name(written.scene.unit)}
            for name, value in facts.items():
                insert = partial(self._insert_field, f"{{{name}}}")
                self._numbers.addAction(
                    command(self._numbers, f"{{{name}}}\t{value}", value, insert)
                )

    def _insert_field(self, field: str) -> None:
        self.caption.insertPlainText(field)
        self.caption.setFocus()

    def _list_steps(self) -> None:
        steps = self._controller.steps
        while self.steps.count() > len(steps):
            self.steps.takeItem(len(steps))
        for row, step in enumerate(steps):
            if row == self.steps.count():
                self.steps.addItem("")
            elif step is self._listed[row]:
                continue
            words = " ".join(caption_of(step).split()) or tr(title_of(step.scene.view)[0])
            self.steps.item(row).setText(f"{row + 1}. {words}")
        self._listed = list(steps)

    def _recaption(self) -> None:
        words = self.caption.toPlainText()
        if len(words) <= LONGEST_CAPTION:
            self._controller.rewrite(tr("Caption"), caption=words)
        else:
            self._hint.setText(tr("A caption holds up to {most} characters.", most=LONGEST_CAPTION))
            set_ink(self._hint, "error")


def _line(name: str, tip: str) -> QLineEdit:
    line = QLineEdit(placeholderText=name, maxLength=LONGEST_CAPTION)
    describe(line, name, tip)
    return line


def _show(line: QLineEdit, words: str) -> None:
    if line.text() != words:
        line.setText(words)
        line.setCursorPosition(0)
