"""The lesson editor: a list of the steps, and pages for the current step's keys."""

import re
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QActionGroup, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QListWidget, QMenu, QSizePolicy, QWidget

from coinbag.core.lessons.lesson import LONGEST, LONGEST_CAPTION, Step, live_numbers
from coinbag.core.views import TEXT
from coinbag.gui.language import symbols_in_use, tr, unit_name
from coinbag.gui.lessons.choices_page import ChoicesPage
from coinbag.gui.lessons.commands import EditCommands, summary_of
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.fields import WordsField
from coinbag.gui.lessons.goal_page import GoalPage
from coinbag.gui.lessons.slide_options import SlideOptions
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import button, command, describe, label, menu_button, say
from coinbag.gui.widgets.layouts import STRETCH, column, row, scroller

_WIDTH = 320
_SHARES = {"question": 1, "caption": 2, "notes": 1}  # of the height that is left
_IN_A_SERIES = re.compile(r"(\w+_)\d+")  # a live number such as block_3
_SAMPLE = r"H(\truth, \assumed) = \sum \truth \log \frac{1}{\assumed}"


class _StepList(QListWidget):
    """A list that keeps its current step in sight."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())


class LessonEditor(QWidget):
    """Every keystroke goes to the controller, and `refresh` shows what the store then holds."""

    escaped = Signal()  # the keyboard is wanted for the sliders again

    def __init__(self, store: Store, controller: LessonController, commands: EditCommands) -> None:
        super().__init__()
        self._store, self._controller = store, controller
        self._listed: list[Step] = []
        self._shown: object = ()  # what the fields were last told; a drag changes none of it
        self._options: dict[str, SlideOptions] = {}
        self.setFixedWidth(_WIDTH)
        self.title = WordsField(
            tr("Lesson title"), tr("The name of the lesson"), controller.retitle, LONGEST_CAPTION
        )
        self.steps = _StepList()
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        describe(self.steps, tr("Steps"), tr("Pick a step to show and edit it"))
        self.steps.currentRowChanged.connect(controller.go_to)
        asks = tr("With a question, the step opens with its results covered")
        self.fields = {
            key: WordsField(
                name, tip, partial(self._write, key, name), LONGEST[key], key in _SHARES
            )
            for key, name, tip in (
                ("heading", tr("Heading"), tr("A line above the figure")),
                ("question", tr("Question to ask first"), asks),
                ("caption", tr("Caption"), tr("The words beneath the figure. $…$ is a formula.")),
                ("notes", tr("Notes"), tr("For you alone: never on a slide or a handout")),
            )
        }
        self.choices, self.goal = ChoicesPage(controller), GoalPage(controller)
        self._worded = [*self.fields.values(), *self.choices.fields.values()]
        self._written_in = self.fields["caption"]  # the field that last had the keyboard
        for field in self._worded:
            field.box.installEventFilter(self)
        self._insertions = QMenu(self)
        self._insertions.aboutToShow.connect(self._list_insertions)
        tip = tr("A formula, a symbol, or a number that follows the sliders")
        self._insert = menu_button(self._insertions, tr("Insert"), tip, flat=True)
        self._hint = label(ink="muted", wrap=True)
        self._update = button(commands.update)

        fields = ((field, _SHARES.get(key, 0)) for key, field in self.fields.items())
        self._column = column(*fields, self.choices, self.goal, STRETCH, self._hint, gap=4)
        sheet = QWidget()
        sheet.setLayout(self._column)
        page = scroller(sheet)
        foot = row(self._insert, STRETCH, self._update)
        parts = self.title, (self.steps, 3), self._buttons(commands), self._tabs(), (page, 5), foot
        self.setLayout(column(*parts, margins=(8, 0, 8, 8), gap=4))
        for part in (self.steps, page):  # whatever they hold, no button moves from under a click
            part.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def refresh(self) -> None:
        lesson, written = self._store.state.lesson, self._store.written
        if (shown := (lesson, self._controller.index, self.tabs.checkedAction())) != self._shown:
            self._shown = shown
            self._list_steps()
            self.title.show_words(lesson.title if lesson else "")
            self._show_step(written)
        elsewhere = written is not None and written.scene.view != self._store.state.view
        self._update.setVisible(elsewhere)
        if not written:
            say(self._hint, tr("Set up a scene, then add it as the first step."))
        elif elsewhere:
            say(self._hint, tr("This is another view. Use it with Add Step or Update Step."))
        else:
            kept = tr("This step keeps the changed scene, unless Add Step takes it for a new one.")
            say(self._hint, kept if self._controller.departed and not self._store.playing else "")

    def begin_typing(self) -> None:
        """Take the keyboard for a new step's first words."""
        self.tabs.actions()[0].trigger()
        self.fields["heading" if self._store.state.view == TEXT else "caption"].setFocus()

    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._written_in = next(field for field in self._worded if field.box is box)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def _write(self, key: str, name: str, words: str) -> None:
        self._controller.rewrite(name, **{key: words})

    def _turn(self) -> None:
        """Show the chosen tab's page, and give its first control the keyboard."""
        self.refresh()
        parts = (*self.fields.values(), self.choices, self.goal, *self._options.values())
        next((part for part in parts if part.isVisible()), self).setFocus()

    def _buttons(self, commands: EditCommands) -> QBoxLayout:
        rows = column()
        for actions, move, arrow in (
            ((commands.add, commands.add_text), commands.earlier, "↑"),
            ((commands.insert_slides, commands.delete), commands.later, "↓"),
        ):
            wide = [button(action) for action in actions]
            for widget in wide:
                widget.setSizePolicy(self.title.box.sizePolicy())
            rows.addLayout(row(*wide, button(move)))
            move.setIconText(arrow)  # once its button has taken the words as its accessible name
        return rows

    def _tabs(self) -> QBoxLayout:
        self.tabs = QActionGroup(self)
        for key, name, tip, keys in (
            ("words", tr("Words"), tr("The step's heading, question and caption"), "F2"),
            ("choices", tr("Choices"), tr("The answers that the question offers"), "F7"),
            ("goal", tr("Goal"), tr("A bound for the student to reach"), "F8"),
            ("notes", tr("Notes"), tr("For you alone: never on a slide or a handout"), "F3"),
            ("slide", tr("Slide"), tr("The step's sliders and panel titles"), "F4"),
        ):
            action = self.tabs.addAction(command(self, name, tip, self._turn, keys, checkable=True))
            action.setData(key)
            action.setChecked(key == "words")
        tabs = [button(action, flat=True) for action in self.tabs.actions()]
        for tab in tabs:
            tab.setStyleSheet("QToolButton { padding: 5px 3px; }")  # so that five fit in a row
        return row(*tabs, STRETCH, gap=0)

    def _show_step(self, step: Step | None) -> None:
        tab = self.tabs.checkedAction().data()
        mistakes = dict(step.mistakes()) if step else {}
        for key, field in self.fields.items():
            field.show_words(getattr(step, key, ""), mistakes.get(key))
            field.setVisible(tab == ("notes" if key == "notes" else "words"))
        for widget in (self.title, *self.fields.values()):
            widget.setEnabled(step is not None)
        self._insert.setEnabled(
            bool(step and (tab == "words" or (tab == "choices" and step.choices)))
        )
        for name, page in (("choices", self.choices), ("goal", self.goal)):
            page.setVisible(step is not None and tab == name)
            if step and tab == name:
                page.show_step(step)
        view = step.scene.view if step and tab == "slide" else None
        if view and view not in self._options:
            self._options[view] = SlideOptions(self._controller, view)
            self._column.insertWidget(len(self.fields), self._options[view])
        for name, options in self._options.items():
            options.setVisible(name == view)
        if step and view:
            self._options[view].show_step(step)

    def _list_insertions(self) -> None:
        """Fill the Insert menu, for the field on this page that last had the keyboard."""
        fields = (self._written_in, self.fields["caption"], self.choices.fields["choices", 0])
        field, symbols = next(f for f in fields if f.isVisibleTo(self)), symbols_in_use()
        menu, step = self._insertions, self._store.written
        menu.clear()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()

        def offer(text: str, outside: str, inside: str, within: QMenu = menu) -> None:
            command(within, text, outside, partial(field.insert, outside, inside))

        offer(tr("Formula"), f"${_SAMPLE}$", _SAMPLE)
        offer(tr("Formula on Its Own Line"), f"$${_SAMPLE}$$", _SAMPLE)
        for role, symbol in symbols._asdict().items():
            offer(f"\\{role}\t{symbol}", f"$\\{role}$", f"\\{role} ")
        menu.addSeparator()
        if step:
            scene = step.scene.replace(covered=False)
            series = {"": menu}  # numbered names, such as the twelve of blocks, share a submenu
            for name, value in live_numbers(scene, unit_name(scene.unit)).items():
                stem = found[1] if (found := _IN_A_SERIES.fullmatch(name)) else ""
                if stem not in series:
                    series[stem] = menu.addMenu(f"{{{stem}…}}")
                offer(f"{{{name}}}\t{tr(value)}", f"{{{name}}}", f"\\val{{{name}}}", series[stem])

    def _list_steps(self) -> None:
        steps = self._controller.steps
        with QSignalBlocker(self.steps):
            while self.steps.count() > len(steps):
                self.steps.takeItem(len(steps))
            for index, step in enumerate(steps):
                if index == self.steps.count():
                    self.steps.addItem("")
                elif step is self._listed[index]:
                    continue
                mark = "⚠ " * any(step.mistakes())
                self.steps.item(index).setText(f"{index + 1}. {mark}{summary_of(step)}")
            self.steps.setCurrentRow(self._controller.index)
        self._listed = list(steps)
