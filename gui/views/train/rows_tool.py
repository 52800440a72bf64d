"""The Edit Rows tool: selecting a row, and flipping, moving or adding one, by keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction

from coinbag.core.errors import InputError
from coinbag.core.numbers import parse_number
from coinbag.core.train.formats import format_value
from coinbag.core.train.scene import TrainScene
from coinbag.gui.language import explain, tr
from coinbag.gui.views.train.fit import SELECTED_ROW
from coinbag.gui.views.train.unfinished_run import as_drawn, stop_run_on_press
from coinbag.gui.widgets.commands import label
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.shelf import Shelf
from coinbag.gui.widgets.tool import Tool

Change = Callable[[TrainScene], TrainScene]


class RowsTool(Tool[TrainScene]):
    """The controls of the selected row, which the figure marks while this tool is open."""

    LAYER = SELECTED_ROW

    def __init__(self, shelf: Shelf[TrainScene]) -> None:
        super().__init__(shelf, tr("Edit Rows"), tr("Select a row, to flip, move or add one"), "O")
        self._number = Field(tr("row"), tr("The number of the selected row"), self._select, 4)
        self.row.addWidget(label(tr("row")))
        self.row.addWidget(self._number)
        tip = tr("Select the row to the left")
        self._add(tr("Lower Row"), tip, lambda scene: scene.next_row(-1), "J", arrow="◂")
        tip = tr("Select the row to the right")
        self._add(tr("Higher Row"), tip, lambda scene: scene.next_row(1), "K", arrow="▸")
        drawn = partial(as_drawn, shelf.store)

        def with_value(scene: TrainScene, value: float) -> TrainScene:
            return drawn(scene).with_row(scene.selected_index, value)

        row = shelf.add_slider(
            self.LAYER.key,
            tr("row's value"),
            tr("Moves the selected row along the axis."),
            "ink",
            text=lambda scene: format_value(_value(scene)),
            take=with_value,
            share=lambda scene: scene.share_on_axis(_value(scene)),
            move=lambda s, share: self._tried(partial(with_value, value=s.on_axis(share)), s),
            parse=parse_number,
            hint=tr("Type a number, or step it with the arrow keys."),
            letters=8,
            when=self.LAYER.on,
            row=self.row,
        )
        stop_run_on_press(shelf.store, row.slider)
        tip = tr("Give the selected row the other label")
        self._add(tr("Flip Label"), tip, lambda s: drawn(s).flipped(s.selected_index), "F")
        tip = tr("Add a copy of the selected row")
        self._add(tr("Add Row"), tip, lambda scene: drawn(scene).with_new_row(), "N")
        tip = tr("Take back every change to the rows")
        self._restore = self._add(tr("Restore"), tip, lambda scene: scene.replace(edits=()))

    def show_open(self, scene: TrainScene) -> None:
        self._number.set_value(str(scene.selected_index + 1))
        self._restore.setEnabled(bool(scene.edits))

    def _add(self, text: str, tip: str, change: Change, keys: str = "", arrow: str = "") -> QAction:
        """Add a button. Presses of one that shows an arrow merge into one undo step."""
        run = partial(self.edit, text, partial(self._tried, change), merge=bool(arrow))
        action = self.add_button(text, tip, run, keys)
        action.setIconText(arrow or text)
        return action

    def _tried(self, change: Change, scene: TrainScene) -> TrainScene:
        """The changed scene; or, if the change is refused, the same scene and a notice."""
        try:
            return change(scene)
        except InputError as error:
            self.shelf.failed.emit(explain(error))
            return scene

    def _select(self, text: str) -> None:
        number, count = parse_number(text), self.shelf.scene.rows.rows
        if not (number.is_integer() and 1 <= number <= count):
            raise InputError("The rows are numbered from 1 to {count}.", count=count)
        self.edit(tr("row"), lambda scene: scene.replace(row=int(number)))


def _value(scene: TrainScene) -> float:
    return float(scene.rows.x[scene.selected_index])
