"""Choosing a row, and flipping, moving or adding one, by keyboard."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QAction

from coinbag.core.errors import InputError
from coinbag.core.numbers import parse_number
from coinbag.core.train.formats import format_value
from coinbag.core.train.scene import TrainScene
from coinbag.gui.language import explain, tr
from coinbag.gui.views.train.fit import CHOSEN
from coinbag.gui.widgets.commands import label
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.tool import Tool


class RowsTool(Tool[TrainScene]):
    LAYER = CHOSEN

    def __init__(self, controls: Controls[Any]) -> None:
        super().__init__(controls, tr("Rows"), tr("Choose a row, to flip, move or add one"), "O")
        self._number = Field(tr("row"), tr("The number of the chosen row"), self._choose, 4)
        self.row.addWidget(label(tr("row")))
        self.row.addWidget(self._number)
        self._add(
            tr("Lower Row"), "◂", tr("Choose the row to the left"), lambda s: s.next_row(-1), "J"
        )
        self._add(
            tr("Higher Row"), "▸", tr("Choose the row to the right"), lambda s: s.next_row(1), "K"
        )
        tip = tr("Moves the chosen row along the axis.")
        self._slider = controls.slider(tr("row's value"), tip, "ink", self._slid, "row")
        hint = tr("Type a number, or step it with the arrow keys.")
        self._value = controls.field(
            self._slider,
            lambda s, value: s.with_row(s.selected_index, value),
            parse_number,
            hint,
            11,
        )
        self.row.addWidget(self._slider, 1)
        self.row.addWidget(self._value)
        self._add(
            tr("Flip Label"),
            "",
            tr("Give the chosen row the other label"),
            lambda s: s.flipped(s.selected_index),
            "F",
        )
        self._add(
            tr("Add Row"), "", tr("Add a row like the chosen one"), TrainScene.with_new_row, "N"
        )
        self._restore = self._add(
            tr("Restore"),
            "",
            tr("Take back every change to the rows"),
            lambda s: s.replace(edits=()),
            "",
        )

    def show_open(self, scene: TrainScene) -> None:
        value = float(scene.rows.x[scene.selected_index])
        self._number.set_value(str(scene.selected_index + 1))
        self._slider.set_share(scene.share_on_axis(value))
        self._value.set_value(format_value(value))
        self._restore.setEnabled(bool(scene.edits))

    def _add(
        self, text: str, short: str, tip: str, change: Callable[[TrainScene], TrainScene], keys: str
    ) -> QAction:
        def run() -> None:
            self.edit(text, lambda scene: self._tried(change, scene), merge=bool(short))

        action = self.add_button(text, tip, run, keys)
        action.setIconText(short or text)
        return action

    def _tried(self, change: Callable[[TrainScene], TrainScene], scene: TrainScene) -> TrainScene:
        try:
            return change(scene)
        except InputError as error:
            self.controls.failed.emit(explain(error))
            return scene

    def _slid(self, scene: TrainScene, share: float) -> TrainScene:
        return self._tried(lambda s: s.with_row(s.selected_index, s.on_axis(share)), scene)

    def _choose(self, text: str) -> None:
        number, count = parse_number(text), self.controls.scene.rows.rows
        if not (number.is_integer() and 1 <= number <= count):
            raise InputError("The rows are numbered from 1 to {count}.", count=count)
        self.edit(tr("row"), lambda scene: scene.replace(row=int(number)))
