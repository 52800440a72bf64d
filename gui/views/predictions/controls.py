"""The shelf of the Predictions view."""

from collections.abc import Callable
from functools import partial

from coinbag.core.numbers import parse_number
from coinbag.core.predictions import edits, selection
from coinbag.core.predictions.arrays import MOST_HAND_ROWS
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.language import tr
from coinbag.gui.shared.loader import OpensFiles
from coinbag.gui.shared.table_commands import add_columns_command
from coinbag.gui.store import Store
from coinbag.gui.views.predictions.clicks import softmax_of
from coinbag.gui.views.predictions.file_commands import FileCommands
from coinbag.gui.views.predictions.row_editor import RowEditor
from coinbag.gui.widgets.commands import button, label
from coinbag.gui.widgets.drawer import Drawer
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.shelf import Shelf, is_uncovered

_TOKEN_STRIDE = 25  # no more than the smallest figure shows


class PredictionsShelf(OpensFiles, Shelf[PredictionsScene]):
    """Typed rows have only Open and More. A file brings the temperature and its own commands."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.file_commands = FileCommands(self)
        self.files = self.file_commands.loader
        self._add_file_commands()
        self._add_temperature()
        with self.group(when=_is_typed):
            self._add_row_commands()
        self._add_clip()
        self._add_list_commands()

    def _add_file_commands(self) -> None:
        files, commands = self.files, self.file_commands
        tip = tr("Score a CSV, JSON Lines, xlsx or Parquet file. You can also drop or paste one.")
        self.lead(self.add_command(tr("Open Predictions…"), tip, self.open_asked.emit))
        with self.group(when=lambda scene: scene.table):
            comparing = self.add_command(
                tr("Compare With…"),
                tr("Score a second model's file on the same rows"),
                commands.ask_to_compare,
                when=lambda scene: scene.table and not scene.compares,
            )
            self.add_button(comparing, tr("Compare…"))
            stopping = self.add_edit(
                tr("Stop Comparing"),
                tr("Close the second model's file"),
                lambda scene: scene.against(None),
                when=lambda scene: scene.rival_table,
            )
            self.add_button(stopping)
            opening = self.add_command(
                tr("Open in Softmax"),
                tr("See the logits of the selected row, or of the costliest. Or click any row."),
                self._open_in_softmax,
                "S",
                when=lambda scene: scene.many_classes,
            )
            self.add_button(opening)
            add_columns_command(self, files)
            tip = tr("Save each row's loss as a table")
            self.add_command(tr("Save Losses…"), tip, commands.ask_to_save)
            tip = tr("Go back to the rows typed by hand")
            self.add_edit(tr("Close File"), tip, lambda scene: scene.showing(None))

    def _add_temperature(self) -> None:
        tip = tr("Above 1 makes every prediction less sure, and below 1 surer. Accuracy stays.")
        title = tr("Temperature")
        self._tempering = self.add_command(
            title, tip, self._switch_temperature, checkable=True, when=_is_typed
        )
        self._slider = self.add_slider(
            "temperature",
            tr("temperature"),
            tip,
            "assumed",
            text=lambda scene: f"{scene.temperature:.2f}",
            take=lambda scene, value: scene.replace(temperature=value),
            parse=parse_number,
            hint=tr("From 0.1 to 10. At 1, the predictions are as given."),
            letters=4,
            shortcut="T",
            when=self._shows_temperature,
        ).slider
        best = self.add_edit(
            tr("Best Temperature"),
            tr("Go to the temperature at which the loss is lowest"),
            lambda scene: scene.replace(temperature=scene.calibration.temperature),
            # One model's best temperature would be unfair to the other.
            when=lambda scene: scene.table and scene.table.labelled and not scene.compares,
            enabled=is_uncovered,
        )
        self.add_button(best)

    def _shows_temperature(self, scene: PredictionsScene) -> bool:
        """Beside typed rows the slider waits in More, until it is asked for or has an effect."""
        if scene.table:
            return scene.table.labelled
        if scene.temperature != 1:
            self._tempering.setChecked(True)  # so that it stays while a drag passes through 1
        return self._tempering.isChecked() or self.asks_for("temperature") or self.on_slide

    def _switch_temperature(self) -> None:
        """Show the slider, or put it away together with its effect."""
        if not self._tempering.isChecked():
            self.edit(tr("temperature"), lambda scene: scene.replace(temperature=1.0))
            self._tempering.setChecked(False)
        self.refresh(self.scene)
        if self._slider.isVisible():
            self._slider.setFocus()

    def _add_row_commands(self) -> None:
        title, tip = tr("Edit Rows"), tr("Type the labels and the predictions, or add a row")
        drawer = Drawer(self, title, tip, "A", key="rows", when=_is_typed)
        editor = RowEditor(self)
        self.follow(lambda scene: editor.show_scene(scene) if not drawer.isHidden() else None)

        def remove_row() -> None:
            row = len(self.scene.labels) - 1 if editor.current_row is None else editor.current_row
            self.edit(tr("Remove Row"), lambda scene: edits.without_row(scene, row))

        adding = self.add_edit(
            tr("Add Row"),
            tr("Add a row at the end"),
            edits.with_new_row,
            "N",
            key="rows",
            enabled=lambda scene: len(scene.labels) < MOST_HAND_ROWS,
        )
        removing = self.add_command(
            tr("Remove Row"),
            tr("Remove the row being typed in, or the last"),
            remove_row,
            key="rows",
            enabled=lambda scene: len(scene.labels) > 1,
        )
        drawer.row.addWidget(editor)
        for action, sign in ((adding, "+"), (removing, "−")):
            drawer.row.addWidget(button(action))
            action.setIconText(sign)
        drawer.row.addStretch()
        self.add_edit(
            tr("Second Forecaster"),
            tr("Compare two sets of predictions for the same labels"),
            lambda scene: scene.replace(rival=() if scene.rival else scene.predictions),
            checked=lambda scene: scene.rival,
        )
        tip = tr("Predict just what happened")
        self.add_edit(tr("Match the Labels"), tip, edits.perfect, "M")
        tip = tr("Give every row the share of labels that are 1")
        self.add_edit(tr("Predict the Base Rate"), tip, edits.guessing_the_base_rate)

    def _add_clip(self) -> None:
        name = tr("lowest chance")
        tip = tr("Clip the predictions: give no outcome less than this, such as 1e-15, to avoid ∞.")

        def take(text: str) -> None:
            clip = (parse_number(text) or None) if text.strip() else None
            self.edit(name, lambda scene: scene.replace(clip=clip))

        drawer, field = Drawer(self, tr("Clip the Predictions"), tip), Field(name, tip, take, 6)
        field.setPlaceholderText(tr("none"))
        drawer.row.addWidget(label(name))
        drawer.row.addWidget(field)
        drawer.row.addStretch()
        self.follow(lambda s: field.set_value("" if s.clip is None else f"{s.clip:g}"))

    def _add_list_commands(self) -> None:
        menu = self.add_menu(tr("Go Through the Rows"), key="rows", when=lambda scene: scene.table)

        def add(
            name: str, tip: str, change: Callable[[PredictionsScene], PredictionsScene], keys: str
        ) -> None:
            run = partial(self.edit, name, change, merge=True)
            self.add_command(
                name, tip, run, keys, menu=menu, enabled=lambda s: s.table and is_uncovered(s)
            )

        tip = tr("Select each class, bin and disc in turn, or each of a few rows, or each token")
        add(tr("Select the Next"), tip, lambda scene: selection.picking_next(scene, 1), "G")
        add(
            tr("Select the Previous"),
            tip,
            lambda scene: selection.picking_next(scene, -1),
            "Shift+G",
        )
        tip = tr("Scroll the list of rows, or the text")
        add(tr("Later Rows"), tip, lambda scene: selection.scrolled(scene, _stride(scene)), "J")
        add(tr("Earlier Rows"), tip, lambda scene: selection.scrolled(scene, -_stride(scene)), "K")
        add(
            tr("Clear the Selection"),
            tr("List all rows again"),
            lambda s: selection.picking(s, None),
            "",
        )

    def _open_in_softmax(self) -> None:
        self.store.wait()
        self.store.go_to(tr("Open in Softmax"), softmax_of(self.scene, self.scene.current_row))


def _is_typed(scene: PredictionsScene) -> bool:
    return scene.table is None


def _stride(scene: PredictionsScene) -> int:
    """How far a key scrolls. A list moves by one row, so that any row can come first."""
    return _TOKEN_STRIDE if scene.scored.form == "tokens" else 1
