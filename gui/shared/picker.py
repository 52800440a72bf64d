"""A dialog for choosing how a file is read: one of the readings on offer, or column by column."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from coinbag.core import InputError
from coinbag.core.tables.choice import SCALES, SUFFIXES, Choice, ChoiceError, quoted, sentence_of
from coinbag.core.tables.vocabulary import EITHER_WAY
from coinbag.gui.language import explain, tr
from coinbag.gui.widgets.commands import describe, label, set_ink

if TYPE_CHECKING:
    from coinbag.core.tables.cells.sheet import Sheet
    from coinbag.core.tables.read import Reader

W = TypeVar("W", bound=QWidget)

_PREVIEW_ROWS = 30
_MOST_CLASSES = 50
_ENCODINGS = ("utf_8", "utf_16", "cp1252", "cp1250", "cp1251", "gb18030", "big5", "cp932", "cp949")
_SIZE = (900, 600)
_FORM_LETTERS = 16
_READINGS_IN_SIGHT = 4
_SEVERAL = "\0several"  # among the columns of labels: a column for each class


class Preview(NamedTuple):
    """The top of a file, and what has been chosen so far."""

    choice: Choice
    problem: InputError | None
    features: int = 0  # how many a model is to be trained on; 0 for a table of predictions
    classes: Mapping[str, list[str]] = MappingProxyType({})  # the values in each column
    sheet: "Sheet | None" = None
    encoding: str = ""  # of a file that gave no sheet


def preview_of(
    reader: "Reader", choice: Choice, problem: InputError | None, features: int
) -> Preview:
    """What the picker shows of a file, with the columns that could be settled without asking."""
    preview = Preview(choice, problem, features, encoding=choice.encoding or "")
    answers = problem.answers if isinstance(problem, ChoiceError) else []
    for shown in (choice, *answers[:1], choice.replace(labels_from=None)):
        with suppress(InputError):  # a question about the sheet is shown on its first answer
            sheet = reader.source.sheet(shown)
            return preview._replace(
                choice=choice if features else reader.settled(choice),
                classes={column.name: column.classes for column in sheet.columns},
                sheet=replace(sheet, batches=lambda _: iter(())),  # which lets go of the whole file
            )
    return preview


class _TickList(QListWidget):
    """Columns to tick. A click anywhere on a row ticks it, since a highlight would look chosen."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[str, ...] = ()
        self.setStyleSheet("::indicator:unchecked { border: 1px solid gray; }")

    def show_columns(self, columns: Sequence[str], ticked: tuple[str, ...]) -> None:
        self.clear()
        self._shown = ticked
        for name in columns:
            item = QListWidgetItem(quoted(name))
            item.setData(Qt.ItemDataRole.UserRole, name)
            item.setCheckState(Qt.CheckState.Checked if name in ticked else Qt.CheckState.Unchecked)
            self.addItem(item)

    def ticked(self) -> tuple[str, ...]:
        """The ticked columns, in the order that they were given in unless they have changed."""
        items = map(self.item, range(self.count()))
        checked = (item for item in items if item.checkState() == Qt.CheckState.Checked)
        names = tuple(item.data(Qt.ItemDataRole.UserRole) for item in checked)
        return self._shown if set(names) == set(self._shown) else names

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if item := self.itemAt(event.position().toPoint()):
            states = Qt.CheckState
            ticked = item.checkState() == states.Checked
            super().mouseReleaseEvent(event)
            item.setCheckState(states.Unchecked if ticked else states.Checked)
        else:
            super().mouseReleaseEvent(event)


class _ReadingList(QListWidget):
    """The readings on offer. The focus alone highlights none, since that would look chosen."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        QAbstractScrollArea.focusInEvent(self, event)


class Picker(QDialog):
    """Stays open until the choice loads, so that a refusal is explained beside the preview."""

    chosen = Signal(object, bool)  # the choice, and whether only a new preview is wanted

    def __init__(self, parent: QWidget, source: Path | bytes) -> None:
        super().__init__(parent)
        self._source = source
        name = f" – {quoted(source.name)}" if isinstance(source, Path) else ""
        self.setWindowTitle(tr("Choose Columns") + name)
        self.resize(*_SIZE)
        self._preview = Preview(Choice(), None)
        self._readings: list[Choice] = []
        self._shown = Choice()  # what the form was filled from
        self._form, self._opening_form = QFormLayout(), QFormLayout()
        self.message = label(wrap=True)
        self.readings = _ReadingList()
        self.readings.setWordWrap(True)
        self.readings.setSpacing(3)
        self.readings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        describe(self.readings, tr("readings"), tr("The ways in which the file can be read"))
        self.readings.itemSelectionChanged.connect(self._take_reading)
        self.readings.itemDoubleClicked.connect(self.submit)
        self.cells = QTableWidget()
        self.cells.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.cells.setTabKeyNavigation(False)
        self.cells.verticalHeader().hide()
        describe(self.cells, tr("preview"), tr("The first rows of the file"))
        self._add_fields()
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.submit)
        buttons.rejected.connect(self.reject)
        joining = buttons.addButton(tr("Labels from a File…"), buttons.ButtonRole.ResetRole)
        describe(joining, joining.text(), tr("Take the labels from a second file, by a shared id"))
        joining.setAutoDefault(False)
        joining.clicked.connect(self._ask_for_labels)
        middle = QHBoxLayout()
        left = QVBoxLayout()
        left.addWidget(self.cells, 1)
        left.addLayout(self._opening_form)
        middle.addLayout(left, 5)
        middle.addLayout(self._form, 3)
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addWidget(self.message)
        column.addWidget(self.readings)
        column.addLayout(middle, 1)
        column.addWidget(buttons)

    def _add_fields(self) -> None:
        opening = partial(self._combo, form=self._opening_form)
        self.sheet = opening(tr("Sheet"), tr("The sheet of the workbook"))
        self.encoding = opening(tr("Encoding"), tr("Try another if the letters look wrong"))
        self.separator = opening(tr("Separator"), tr("Try another if the columns look wrong"))
        self.decimal = opening(tr("Decimal mark"), tr("Says whether 3,750 is 3750 or 3.75"))
        self.id = opening(tr("Id"), tr("The column that joins the two files"))
        self.labels = self._combo(tr("Labels"), tr("The column that says what happened"))
        self.label_columns = self._row(
            _TickList(), tr("Label columns"), tr("Tick the one-hot or soft label of each class")
        )
        self.feature = self._combo(tr("Feature"), tr("The numeric column to learn from"))
        self.second_feature = self._combo(tr("Second feature"), tr("Another column to learn from"))
        self.predictions = self._row(
            _TickList(), tr("Predictions"), tr("Tick one column, or one for each class")
        )
        self.scale = self._combo(tr("Scale"), tr("What kind of number a prediction is"))
        self.positive = self._combo(
            tr("Positive label"), tr("The label that a single column is the probability of")
        )
        self.positive.setEditable(True)
        self.guess = self._combo(
            tr("Confidence in"), tr("The model's guess, if the prediction is how sure it was")
        )
        self.classes = self._row(
            QLineEdit(), tr("Classes"), tr("The label of each prediction, in order, with commas")
        )
        self.classes.setPlaceholderText(tr("as the columns are named"))
        self.ignore = self._row(
            QLineEdit(), tr("Leave out"), tr("Labels whose rows don't count, such as padding")
        )
        self.weights = self._combo(tr("Weights"), tr("How much each row counts"))
        self.labels.currentIndexChanged.connect(self._relabelled)
        for combo in (self.sheet, self.encoding, self.separator, self.id):
            combo.activated.connect(self._reread)
        # An edit by hand makes a reading of its own, and drops what it would contradict.
        features = self.feature, self.second_feature
        for combo in (self.labels, *features, self.scale, self.positive, self.guess, self.decimal):
            combo.activated.connect(self.readings.clearSelection)
        self.label_columns.itemChanged.connect(self.readings.clearSelection)
        self.scale.activated.connect(self._rescaled)
        self.predictions.itemChanged.connect(self._reticked)
        self.positive.activated.connect(self._drop_guess)

    def show_preview(self, preview: Preview, problem: str) -> None:
        self._preview, sheet = preview, preview.sheet
        asked = preview.problem if isinstance(preview.problem, ChoiceError) else None
        self.message.setText(problem or tr("Choose the columns, and what they hold."))
        set_ink(self.message, None if asked or not problem else "error")
        self._show_cells(sheet.names if sheet else (), sheet.head[:_PREVIEW_ROWS] if sheet else ())
        encoding = sheet.encoding if sheet else preview.encoding
        names = filter(None, (*_ENCODINGS, encoding))
        _fill(self.encoding, {name: name.upper().replace("_", "-") for name in names}, encoding)
        separator = sheet.separator if sheet else preview.choice.separator
        marks = {mark: f"1{mark} 2{mark} 3" for mark in ",;|:"} | {
            "\t": tr("tab"),
            " ": tr("space"),
        }
        _fill(self.separator, marks, separator)
        for widget, wanted in (
            (self.sheet, sheet and len(sheet.tabs) > 1),
            (self.encoding, encoding is not None),
            (self.separator, separator),
            (self.id, preview.choice.labels_from),
            (self.decimal, preview.choice.decimal or _has_unclear_numbers(sheet, asked)),
            (self.feature, preview.features),
            (self.second_feature, preview.features > 1),
            (self.positive, preview.features < 2),
            *(
                (widget, not preview.features)
                for widget in (self.predictions, self.scale, self.guess, self.classes, self.weights)
            ),
        ):
            form = self._form if self._form.labelForField(widget) else self._opening_form
            form.setRowVisible(widget, bool(wanted))
        self._show_readings(asked.answers if asked else [])
        self._show_choice(preview.choice)
        if self._readings:
            self.readings.setFocus()
        elif asked:
            named = {"features": self.feature, "weight": self.weights}
            (named.get(asked.question) or getattr(self, asked.question, self.labels)).setFocus()

    def submit(self) -> None:
        self.chosen.emit(self._choice(), False)

    def _show_readings(self, readings: list[Choice]) -> None:
        self.readings.clear()
        self.readings.addItems([explain(sentence_of(reading)) for reading in readings])
        self._readings = readings
        self.readings.setVisible(bool(readings))
        line = self.fontMetrics().height() + 4 * self.readings.spacing()
        self.readings.setFixedHeight(line * (min(len(readings), _READINGS_IN_SIGHT) + 1))

    def _take_reading(self) -> None:
        for index in self.readings.selectedIndexes():
            self._show_choice(self._readings[index.row()])

    def _show_choice(self, choice: Choice) -> None:
        self._shown, sheet, none = choice, self._preview.sheet, tr("none")
        named = choice.label, choice.guess, *choice.label_columns, *choice.features
        chosen = filter(None, (*named, *choice.predictions))
        columns = list(dict.fromkeys([*self._preview.classes, *chosen]))  # of another sheet too
        _fill(self.sheet, sheet.tabs if sheet else (), choice.sheet or (sheet and sheet.tab))
        _fill(self.id, columns, choice.id)
        labels, features = {name: quoted(name) for name in columns}, self._preview.features
        labels[_SEVERAL] = tr("a column for each class")
        label = _SEVERAL if choice.label_columns else choice.label
        _fill(self.labels, labels, label, "" if features else none)
        if not label and not choice.no_labels:
            self.labels.setCurrentIndex(-1)
        self.label_columns.show_columns(columns, choice.label_columns)
        first, second, *_ = *choice.features, None, None
        _fill(self.feature, columns, first)
        _fill(self.second_feature, columns, second)
        marks = {".": "1,234.5", ",": "1.234,5"}
        _fill(self.decimal, marks, choice.decimal, tr("as the file suggests"))
        scales = {str(scale): explain(name) for scale, name in SCALES.items()}
        _fill(self.scale, scales, choice.scale, tr("as the file suggests"))
        _fill(self.guess, columns, choice.guess, none)
        _fill(self.weights, columns, choice.weight, none)
        self._relabelled()
        self.positive.setEditText(choice.positive or "")
        self.classes.setText(", ".join(choice.classes))
        self.ignore.setText(", ".join(choice.ignore))
        self.predictions.show_columns(columns, choice.predictions)

    def _choice(self) -> Choice:
        shown, label, features = self._shown, self.labels.currentData(), self._preview.features
        boxes = (self.feature, self.second_feature)[:features]
        return self._opening().replace(
            label=None if label == _SEVERAL else label,
            label_columns=self.label_columns.ticked() if label == _SEVERAL else (),
            no_labels=self.labels.currentIndex() == 0 and not features,
            features=[name for box in boxes if (name := box.currentData()) is not None],
            predictions=self.predictions.ticked(),
            decimal=self.decimal.currentData(),
            scale=self.scale.currentData(),
            positive=self.positive.currentText().strip() or None,
            guess=self.guess.currentData(),
            classes=_typed(self.classes, shown.classes),
            ignore=_typed(self.ignore, shown.ignore),
            weight=self.weights.currentData(),
        )

    def _opening(self) -> Choice:
        """The part of the choice that decides what the cells are."""
        return Choice(
            sheet=self.sheet.currentData(),
            encoding=self.encoding.currentData(),
            separator=self.separator.currentData(),
            labels_from=self._shown.labels_from,
            id=self.id.currentData(),
        )

    def _reread(self) -> None:
        self.chosen.emit(self._opening(), True)

    def _ask_for_labels(self) -> None:
        name = ask_for_a_table(self, tr("Labels from a File"), self._source)
        if name:
            self.chosen.emit(self._opening().replace(labels_from=name), True)

    def _reticked(self) -> None:
        """Forget the scale and the classes, which may differ for other columns."""
        self.readings.clearSelection()
        self.scale.setCurrentIndex(0)
        self.positive.setCurrentIndex(-1)
        self.classes.clear()
        self._drop_guess()

    def _drop_guess(self) -> None:
        self.guess.setCurrentIndex(0)

    def _rescaled(self) -> None:
        if self.scale.currentData() == "loss":  # which takes no labels
            self.labels.setCurrentIndex(0)

    def _relabelled(self) -> None:
        """Offer the chosen labels' classes. With no labels, forget all that needs them."""
        self._form.setRowVisible(self.label_columns, self.labels.currentData() == _SEVERAL)
        if self.labels.currentIndex() == 0 and not self._preview.features:
            self.classes.clear()
            self._drop_guess()
        self.positive.clear()
        self.positive.addItems(
            self._preview.classes.get(self.labels.currentData(), [])[:_MOST_CLASSES]
        )
        self.positive.setCurrentIndex(-1)

    def _show_cells(self, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        self.cells.setRowCount(len(rows))
        self.cells.setColumnCount(len(columns))
        self.cells.setHorizontalHeaderLabels([quoted(name) for name in columns])
        for line, row in enumerate(rows):
            for place, cell in enumerate(row):
                self.cells.setItem(line, place, QTableWidgetItem(quoted(cell)))
        self.cells.resizeColumnsToContents()

    def _combo(self, name: str, tip: str, form: QFormLayout | None = None) -> QComboBox:
        combo = QComboBox()
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        combo.setMinimumContentsLength(_FORM_LETTERS)
        return self._row(combo, name, tip, form)

    def _row(self, widget: W, name: str, tip: str, form: QFormLayout | None = None) -> W:
        describe(widget, name, tip)
        (self._form if form is None else form).addRow(label(name), widget)
        return widget


def ask_for_a_table(parent: QWidget, title: str, beside: Path | bytes | None) -> str:
    """The path that the user picks, from the folder of another table; empty for none."""
    folder = str(beside.parent) if isinstance(beside, Path) else ""
    patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
    kinds = f"{tr('Tables')} ({patterns});;{tr('All files')} (*)"
    return QFileDialog.getOpenFileName(parent, title, folder, kinds)[0]


def _has_unclear_numbers(sheet: "Sheet | None", asked: ChoiceError | None) -> bool:
    """Whether the decimal mark is worth a box: the file has a number such as 3,750."""
    cells = [cell for row in sheet.head[:_PREVIEW_ROWS] for cell in row] if sheet else []
    commas = any(map(re.compile(r"-?\d+,\d+").fullmatch, cells))
    unclear = commas and any(map(re.compile(EITHER_WAY).match, cells))
    return unclear or (asked is not None and asked.question == "decimal")


def _typed(field: QLineEdit, shown: tuple[str, ...]) -> tuple[str, ...]:
    """The labels in a field, which parts them with commas."""
    if field.text() == ", ".join(shown):
        return shown  # whose labels may hold commas
    return tuple(filter(None, map(str.strip, field.text().replace("，", ",").split(","))))


def _fill(
    combo: QComboBox,
    names: Sequence[str] | Mapping[str, str],
    current: object,
    nothing: str = "",
) -> None:
    combo.clear()
    if nothing:
        combo.addItem(nothing)
    for name in names:
        combo.addItem(names[name] if isinstance(names, Mapping) else quoted(name), name)
    place = next((place for place, name in enumerate(names) if name == current), -1)
    combo.setCurrentIndex(place + bool(nothing))
