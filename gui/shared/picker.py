"""A dialog for choosing a file's columns from a preview."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from coinbag.core import InputError
from coinbag.core.tables.choice import Choice, ChoiceError, quoted
from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import describe, label, set_ink

W = TypeVar("W", bound=QWidget)

_PREVIEW_ROWS = 30
_MOST_CLASSES = 50
_ENCODINGS = ("utf_8", "utf_16", "cp1252", "cp1250", "cp1251", "gb18030", "big5", "cp932", "cp949")
_SIZE = (860, 460)
_FORM_LETTERS = 16


class Preview(NamedTuple):
    """The top of a file, and what has been chosen so far."""

    choice: Choice
    problem: InputError | None
    classes: Mapping[str, list[str]] = MappingProxyType({})  # the values in each column
    rows: Sequence[Sequence[str]] = ()
    encoding: str | None = None
    tab: str | None = None
    tabs: tuple[str, ...] = ()


class _TickList(QListWidget):
    """A click anywhere on a row ticks it: a row that was only highlighted would look chosen."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if item := self.itemAt(event.position().toPoint()):
            states = Qt.CheckState
            ticked = item.checkState() == states.Checked
            super().mouseReleaseEvent(event)
            item.setCheckState(states.Unchecked if ticked else states.Checked)
        else:
            super().mouseReleaseEvent(event)


class Picker(QDialog):
    """Stays open until the choice loads, so that a refusal is explained beside the preview."""

    chosen = Signal(object, bool)  # the choice, and whether only a new preview is wanted

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Choose Columns"))
        self.resize(*_SIZE)
        self._preview = Preview(Choice(), None)
        self._form = QFormLayout()
        self.message = label(wrap=True)
        self.cells = QTableWidget()
        self.cells.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.cells.setTabKeyNavigation(False)
        self.cells.verticalHeader().hide()
        describe(self.cells, tr("preview"), tr("The first rows of the file"))
        self.sheet = self._combo(tr("Sheet"), tr("The sheet of the workbook"))
        self.encoding = self._combo(tr("Encoding"), tr("Try another if the letters look wrong"))
        self.labels = self._combo(tr("Labels"), tr("The column that says what happened"))
        self.predictions = self._row(
            _TickList(), tr("Predictions"), tr("Tick one column, or one for each class")
        )
        self.positive = self._combo(
            tr("Positive label"), tr("The label that a single column is the probability of")
        )
        self.positive.setEditable(True)
        self.weights = self._combo(tr("Weights"), tr("How much each row counts"))
        self.logits = self._row(QCheckBox(), tr("Logits"), tr("The predictions are logits"))
        self.labels.currentIndexChanged.connect(self._offer_classes)
        self.sheet.activated.connect(self._reread)
        self.encoding.activated.connect(self._reread)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.submit)
        buttons.rejected.connect(self.reject)
        middle = QHBoxLayout()
        middle.addWidget(self.cells, 5)
        middle.addLayout(self._form, 3)
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addWidget(self.message)
        column.addLayout(middle, 1)
        column.addWidget(buttons)

    def show_preview(self, preview: Preview, problem: str) -> None:
        self._preview, choice, columns = preview, preview.choice, list(preview.classes)
        self.message.setText(problem or tr("Choose what happened, and what was predicted."))
        asking = not problem or isinstance(preview.problem, ChoiceError)
        set_ink(self.message, None if asking else "error")
        self._show_cells(columns, preview.rows[:_PREVIEW_ROWS])
        _fill(self.sheet, preview.tabs, preview.tab)
        encodings = dict.fromkeys(filter(None, (*_ENCODINGS, preview.encoding)))
        _fill(self.encoding, list(encodings), preview.encoding)
        self._form.setRowVisible(self.sheet, len(preview.tabs) > 1)
        self._form.setRowVisible(self.encoding, preview.encoding is not None)
        _fill(self.labels, columns, choice.label)
        _fill(self.weights, columns, choice.weight, nothing=tr("none"))
        self._offer_classes()
        self.positive.setEditText(choice.positive or "")
        self.logits.setChecked(choice.logits)
        self.predictions.clear()
        for name in columns:
            item = QListWidgetItem(quoted(name), self.predictions)
            ticked = name in choice.predictions
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        if isinstance(preview.problem, ChoiceError):
            asked = {"label": self.labels, "weight": self.weights}
            question = preview.problem.question
            (asked.get(question) or getattr(self, question)).setFocus()

    def submit(self) -> None:
        ticked = tuple(
            name
            for place, name in enumerate(self._preview.classes)
            if self.predictions.item(place).checkState() == Qt.CheckState.Checked
        )
        choice = self._reading().replace(
            label=self.labels.currentData(),
            predictions=ticked,
            positive=self.positive.currentText().strip() or None,
            weight=self.weights.currentData(),
            logits=self.logits.isChecked(),
        )
        self.chosen.emit(choice, False)

    def _reading(self) -> Choice:
        return Choice(encoding=self.encoding.currentData(), sheet=self.sheet.currentData())

    def _reread(self) -> None:
        self.chosen.emit(self._reading(), True)

    def _offer_classes(self) -> None:
        self.positive.clear()
        self.positive.addItems(
            self._preview.classes.get(self.labels.currentData(), [])[:_MOST_CLASSES]
        )
        self.positive.setCurrentIndex(-1)

    def _show_cells(self, columns: list[str], rows: Sequence[Sequence[str]]) -> None:
        self.cells.setRowCount(len(rows))
        self.cells.setColumnCount(len(columns))
        self.cells.setHorizontalHeaderLabels([quoted(name) for name in columns])
        for line, row in enumerate(rows):
            for place, cell in enumerate(row):
                self.cells.setItem(line, place, QTableWidgetItem(quoted(cell)))
        self.cells.resizeColumnsToContents()

    def _combo(self, name: str, tip: str) -> QComboBox:
        combo = QComboBox()
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        combo.setMinimumContentsLength(_FORM_LETTERS)
        return self._row(combo, name, tip)

    def _row(self, widget: W, name: str, tip: str) -> W:
        describe(widget, name, tip)
        self._form.addRow(label(name), widget)
        return widget


def _fill(combo: QComboBox, names: Sequence[str], current: str | None, nothing: str = "") -> None:
    combo.clear()
    if nothing:
        combo.addItem(nothing)
    for name in names:
        combo.addItem(quoted(name), name)
    combo.setCurrentIndex((names.index(current) if current in names else -1) + bool(nothing))
