"""The lesson editor: its steps in a list, and the current one's words, notes and slide."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QActionGroup, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListWidget,
    QMenu,
    QVBoxLayout,
    QWidget,
)

from coinbag.core.lessons.lesson import LONGEST, LONGEST_CAPTION, Step, live_numbers
from coinbag.core.views import TEXT
from coinbag.gui.catalogue import title_of
from coinbag.gui.figure.caption import summary_of
from coinbag.gui.language import symbols_in_use, tr, unit_name
from coinbag.gui.lessons.commands import EditCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.fields import WordsField
from coinbag.gui.lessons.slide_options import SlideOptions
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import button, command, describe, label, menu_button

WIDTH = 296
_SAMPLE = r"H(\truth, \assumed) = \sum \truth \log \frac{1}{\assumed}"


class _StepList(QListWidget):
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())


class LessonEditor(QWidget):
    escaped = Signal()  # the keyboard is wanted for the sliders again

    def __init__(self, store: Store, controller: LessonController, commands: EditCommands) -> None:
        super().__init__()
        self._store, self._controller = store, controller
        self._listed: list[Step] = []
        self._shown: object = ()  # what the fields were last told; a drag changes none of it
        self._options: dict[str, SlideOptions] = {}
        self.setFixedWidth(WIDTH)
        self.title = WordsField(
            tr("Lesson title"), tr("The name of the lesson"), controller.retitle, LONGEST_CAPTION
        )
        self.steps = _StepList()
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        describe(self.steps, tr("Steps"), tr("Pick a step to show and edit it"))
        self.steps.currentRowChanged.connect(controller.go_to)
        self.fields = {
            "heading": self._field("heading", tr("Heading"), tr("A line above the figure"), 1),
            "question": WordsField(
                tr("Question to ask first"),
                tr("With a question, the step opens with its results covered"),
                controller.ask,
                LONGEST["question"],
                2,
            ),
            "caption": self._field(
                "caption", tr("Caption"), tr("The words beneath the figure. $…$ is a formula."), 4
            ),
            "notes": self._field(
                "notes", tr("Notes"), tr("For you alone: never on a slide or a handout"), 9
            ),
        }
        self._insertions = QMenu(self)
        self._insertions.aboutToShow.connect(self._list_insertions)
        tip = tr("A formula, a symbol, or a number that follows the sliders")
        self._insert = menu_button(self._insertions, tr("Insert"), tip, flat=True)
        self._hint = label(ink="muted", wrap=True)

        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(8, 0, 8, 8)
        self._column.setSpacing(4)
        self._column.addWidget(self.title)
        self._column.addWidget(self.steps, 1)
        self._column.addLayout(self._buttons(commands))
        self._column.addLayout(self._tabs())
        for part in (*self.fields.values(), self._hint):
            self._column.addWidget(part)

    def refresh(self) -> None:
        lesson, written = self._store.state.lesson, self._store.written
        if (shown := (lesson, self._controller.index, self._tab.checkedAction())) != self._shown:
            self._shown = shown
            self._list_steps()
            self.title.show_words(lesson.title if lesson else "")
            self._show_step(written)
        if not written:
            self._hint.setText(tr("Set up a scene, then add it as the first step."))
        elif self._controller.departed:
            self._hint.setText(tr("The scene has changed. Keep it with Update Step or Add Step."))
        else:
            self._hint.clear()
        self._hint.setVisible(bool(self._hint.text()))

    def begin_typing(self) -> None:
        """Take the keyboard for a new step's first words."""
        self._tab.actions()[0].trigger()
        self.fields["heading" if self._store.state.view == TEXT else "caption"].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def _field(self, key: str, name: str, tip: str, lines: int) -> WordsField:
        def take(words: str) -> None:
            self._controller.rewrite(name, **{key: words})

        return WordsField(name, tip, take, LONGEST[key], lines)

    def _buttons(self, commands: EditCommands) -> QVBoxLayout:
        rows = QVBoxLayout()
        for actions, move, arrow in (
            ((commands.add, commands.add_text), commands.earlier, "↑"),
            ((commands.update, commands.delete), commands.later, "↓"),
        ):
            rows.addLayout(row := QHBoxLayout())
            for widget in map(button, actions):
                widget.setSizePolicy(self.title.box.sizePolicy())
                row.addWidget(widget)
            row.addWidget(button(move))  # which keeps the action's words as its accessible name
            move.setIconText(arrow)
        return rows

    def _tabs(self) -> QHBoxLayout:
        self._tab, row = QActionGroup(self), QHBoxLayout()
        row.setSpacing(0)
        for key, name, tip in (
            ("words", tr("Words"), tr("The step's heading, question and caption")),
            ("notes", tr("Notes"), tr("For you alone: never on a slide or a handout")),
            ("slide", tr("Slide"), tr("The step's sliders and panel titles")),
        ):
            action = self._tab.addAction(command(self, name, tip, self.refresh, checkable=True))
            action.setData(key)
            action.setChecked(key == "words")
            row.addWidget(button(action, flat=True))
        row.addStretch(1)
        row.addWidget(self._insert)
        return row

    def _show_step(self, step: Step | None) -> None:
        tab = self._tab.checkedAction().data()
        mistakes = dict(step.mistakes()) if step else {}
        for key, field in self.fields.items():
            field.show_words(getattr(step, key, ""), mistakes.get(key))
            field.setVisible(tab == ("notes" if key == "notes" else "words"))
        for widget in (self.title, self._insert, *self.fields.values()):
            widget.setEnabled(step is not None)
        self._insert.setVisible(tab == "words")
        view = step.scene.view if step and tab == "slide" else None
        if view and view not in self._options:
            self._options[view] = SlideOptions(self._store, self._controller, view)
            self._column.insertWidget(self._column.count() - 1, self._options[view])
        for name, options in self._options.items():
            options.setVisible(name == view)
        if step and view:
            self._options[view].show_step(step)

    def _list_insertions(self) -> None:
        """They go into the field that has the keyboard, or else the caption."""
        focused = (field for field in self.fields.values() if field.box is self.focusWidget())
        field, symbols = next(focused, self.fields["caption"]), symbols_in_use()
        menu, step = self._insertions, self._store.written
        menu.clear()

        def offer(text: str, outside: str, inside: str) -> None:
            menu.addAction(command(menu, text, outside, partial(field.insert, outside, inside)))

        offer(tr("Formula"), f"${_SAMPLE}$", _SAMPLE)
        offer(tr("Formula on Its Own Line"), f"$${_SAMPLE}$$", _SAMPLE)
        for role, symbol in symbols._asdict().items():
            offer(f"\\{role}\t{symbol}", f"$\\{role}$", f"\\{role} ")
        menu.addSeparator()
        if step:
            scene = step.scene.replace(covered=False)
            for name, value in live_numbers(scene, unit_name(scene.unit)).items():
                offer(f"{{{name}}}\t{tr(value)}", f"{{{name}}}", f"\\val{{{name}}}")

    def _list_steps(self) -> None:
        steps = self._controller.steps
        with QSignalBlocker(self.steps):
            while self.steps.count() > len(steps):
                self.steps.takeItem(len(steps))
            for row, step in enumerate(steps):
                if row == self.steps.count():
                    self.steps.addItem("")
                elif step is self._listed[row]:
                    continue
                words = summary_of(step) or tr(title_of(step.scene.view)[0])
                self.steps.item(row).setText(f"{row + 1}. {'⚠ ' * any(step.mistakes())}{words}")
            self.steps.setCurrentRow(self._controller.index)
        self._listed = list(steps)
