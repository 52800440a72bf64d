"""The shelf of the Overfit view."""

from functools import partial

from coinbag.core.errors import InputError
from coinbag.core.numbers import parse_number
from coinbag.core.overfit.scene import LEAST_TRAINING_ROWS, RATES, OverfitScene
from coinbag.gui.language import explain, tr
from coinbag.gui.shared.loader import Loader, OpensFiles
from coinbag.gui.shared.run_commands import RunCommands
from coinbag.gui.shared.smoothing_slider import add_smoothing_slider
from coinbag.gui.shared.table_commands import add_own_data_commands
from coinbag.gui.store import Store
from coinbag.gui.views.overfit.to_softmax import open_in_softmax
from coinbag.gui.widgets.drawer import Drawer
from coinbag.gui.widgets.shelf import Shelf, is_uncovered


class OverfitShelf(OpensFiles, Shelf[OverfitScene]):
    """The run's buttons, and the three cures: more rows, label smoothing and stopping early."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.files = Loader(self, OverfitScene().view)
        self._add_sliders()
        with self.group(key="step"):
            runs = RunCommands(self)
            tip = tr("Go to the step at which the validation loss is lowest")
            stop = self.add_edit(tr("Stop Early"), tip, OverfitScene.stopped_early, "L")
        self.lead(runs.run)
        self.add_button(runs.rewind)
        self.add_button(stop)
        tip = tr("Train on as many rows, chosen afresh at random")
        another = OverfitScene.with_another_sample
        self.add_button(self.add_edit(tr("Another Sample"), tip, another, "N", key="seed"))
        self._add_step_slider()
        runs.add_rates(RATES, lambda scene, rate: scene.replace(rate=rate))
        self._add_row_commands()
        tip = tr("Train on a table of your own, with two numeric columns and 2 to 8 classes")
        add_own_data_commands(self, self.files, tip)

    def show_scene(self, scene: OverfitScene) -> None:
        self._rows.slider.steps = max(scene.rows.rows - 1 - LEAST_TRAINING_ROWS, 1)

    def _add_sliders(self) -> None:
        self._rows = self.add_slider(
            "training_rows",
            tr("training rows"),
            tr("How many rows the model learns from. The others are kept back for validation."),
            "assumed",
            text=lambda scene: str(len(scene.split.training)),
            take=OverfitScene.with_training_rows,
            parse=parse_number,
            hint=tr("Type a number, or step it with the arrow keys."),
            shortcut="T",
        )
        add_smoothing_slider(self, lambda scene, value: scene.replace(smoothing=value))

    def _add_step_slider(self) -> None:
        tip = tr("Go back and forth along the run")
        drawer = Drawer(self, tr("Go to a Step"), tip, "A")
        self.add_slider(
            "step",
            tr("training step"),
            tip,
            "ink",
            text=lambda scene: str(scene.step),
            take=OverfitScene.at_typed_step,
            parse=parse_number,
            hint=tr("Type a number, or step it with the arrow keys."),
            steps=12,
            row=drawer.row,
        )

    def _add_row_commands(self) -> None:
        choices = (
            (tr("Costlier Row"), tr("Select the row with the next higher loss"), -1, "J"),
            (tr("Cheaper Row"), tr("Select the row with the next lower loss"), 1, "K"),
        )
        for text, tip, places, keys in choices:
            change = partial(OverfitScene.selecting_by_loss, places=places)
            select = partial(self.edit, tr("Select a row"), change, merge=True)
            self.add_command(text, tip, select, keys, key="row", enabled=is_uncovered)
        tip = tr("Follow the selected row from its logits to its loss, as a double click does")
        self.add_command(tr("Open in Softmax"), tip, self._open_row, "O", enabled=is_uncovered)

    def _open_row(self) -> None:
        try:
            open_in_softmax(self.store)
        except InputError as error:
            self.failed.emit(explain(error))
