"""The editable table of rows typed by hand. Each row is a column of fields."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from coinbag.core.numbers import format_probability, parse_probability
from coinbag.core.predictions import edits
from coinbag.core.predictions.arrays import MOST_HAND_ROWS
from coinbag.core.predictions.labels import TRUTH_OF_WORD
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.language import tr
from coinbag.gui.views.predictions.wording import MODEL_NAMES, cell_name
from coinbag.gui.widgets.commands import label
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.slider import step_for_key
from coinbag.gui.widgets.symbol import Symbol

_COLUMNS = ("labels", "predictions", "rival")
_LETTERS = 6
_NARROWEST = 38


class RowEditor(QWidget):
    """A line of fields for the labels, one for the predictions, and one for a rival's."""

    def __init__(self, controls: Controls[PredictionsScene]) -> None:
        super().__init__()
        self._controls = controls
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        self._rival_heads = [Symbol("p̂", "rival"), label(MODEL_NAMES[1], "rival")]
        self._name = label(ink="assumed")
        heads = (
            [Symbol("y", "ink"), label(tr("label"))],
            [Symbol("p̂", "assumed"), self._name],
            self._rival_heads,
        )
        for line, widgets in enumerate(heads):
            for place, widget in enumerate(widgets):
                grid.addWidget(widget, line, place)
        self._name.setContentsMargins(0, 0, 8, 0)
        self.fields: dict[tuple[str, int], Field] = {}
        for row in range(MOST_HAND_ROWS):
            for line, column in enumerate(_COLUMNS):
                self.fields[column, row] = self._field(column, row)
                grid.addWidget(self.fields[column, row], line, 2 + row)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    @property
    def current_row(self) -> int | None:
        """The index of the row that has the keyboard, if any has."""
        focused = self.window().focusWidget()
        return next((row for (_, row), field in self.fields.items() if field is focused), None)

    def show_scene(self, scene: PredictionsScene) -> None:
        self._name.setText(MODEL_NAMES[0] if scene.rival else tr("prediction"))
        for widget in self._rival_heads:
            widget.setVisible(bool(scene.rival))
        for (column, row), field in self.fields.items():
            values = getattr(scene, column)
            field.setVisible(row < len(values))
            if row < len(values):
                field.set_value(format_probability(values[row]))

    def _field(self, column: str, row: int) -> Field:
        if column == "labels":
            tip = tr("What happened: 1, 0, or 0.5 for a tie. The arrow keys switch it.")
        else:
            tip = tr("The chance given to label 1. Type it, or step it with the arrow keys.")
        field = Field(cell_name(row, column), tip, partial(self._take, column, row), _LETTERS)
        field.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        field.setMinimumWidth(_NARROWEST)
        field.step_asked.connect(self._step)
        return field

    def _take(self, column: str, row: int, text: str) -> None:
        word = TRUTH_OF_WORD.get(text.strip().casefold()) if column == "labels" else None
        self._set(column, row, parse_probability(text) if word is None else word)

    def _step(self, event: QKeyEvent) -> None:
        column, row = next(place for place, f in self.fields.items() if f is self.sender())
        old = getattr(self._controls.scene, column)[row]
        new = step_for_key(event, old)
        if new is not None and new != old:
            self._set(column, row, float(new > old) if column == "labels" else new, merge=True)

    def _set(self, column: str, row: int, value: float, *, merge: bool = False) -> None:
        def change(scene: PredictionsScene) -> PredictionsScene:
            exists = row < len(getattr(scene, column))
            return edits.with_row(scene, row, **{column: value}) if exists else scene

        self._controls.edit(cell_name(row, column), change, merge=merge)
