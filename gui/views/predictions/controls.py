"""The controls of the Predictions view."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout

from coinbag.core.numbers import parse_number
from coinbag.core.predictions.scene import MOST_HAND_ROWS, PredictionsScene
from coinbag.gui.language import tr
from coinbag.gui.shared.loader import OpensFiles
from coinbag.gui.store import Store
from coinbag.gui.views.predictions.entries import Entries
from coinbag.gui.views.predictions.files import FileCommands
from coinbag.gui.widgets.commands import button, label
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.field import Field

_Change: TypeAlias = Callable[[PredictionsScene], PredictionsScene]
_ROW_STRIDE, _TOKEN_STRIDE = 3, 25  # no more than the smallest figure shows
_ONE_LINE = 52  # the width that holds the slider and the buttons, in heights of a line of text


class PredictionsSliders(Controls[PredictionsScene]):
    """The temperature."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        name = tr("temperature")
        tip = tr("Above 1 makes every prediction less sure, and below 1 surer. Accuracy stays.")
        self._slider = self.slider(
            name, tip, "assumed", lambda s, x: s.swept("temperature", x), key="temperature"
        )
        self._temperature = self.field(
            self._slider,
            lambda scene, value: scene.replace(temperature=value),
            parse_number,
            tr("From 0.1 to 10. At 1, the predictions are as given."),
            letters=4,
        )
        self._line = QHBoxLayout()
        self._line.setSpacing(8)
        self._name = label(name, "assumed")
        self.tie(self._slider, self._name)
        self._line.addWidget(self._name)
        self._line.addWidget(self._slider, 1)
        self._line.addWidget(self._temperature)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(18, 10, 24, 10)
        self._lines = QHBoxLayout()
        self._lines.setSpacing(8)
        self._lines.addLayout(self._line, 1)
        self._column.addLayout(self._lines)
        self.setFocusProxy(self._slider)

    def show_scene(self, scene: PredictionsScene) -> None:
        self._slider.set_share(scene.temperature_share)
        self._temperature.set_value(f"{scene.temperature:.2f}")
        for widget in (self._name, self._slider, self._temperature):
            widget.setVisible(scene.scored.labelled and self.offers("temperature"))


class PredictionsControls(OpensFiles, PredictionsSliders):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.file_commands = FileCommands(self)
        self.files = self.file_commands.loader
        self._entries = Entries(self)
        self._buttons: dict[QAction, QToolButton] = {}
        self._top = QHBoxLayout()
        self._top.setSpacing(8)
        self._column.insertLayout(0, self._top)
        self._top.addWidget(self._entries)
        self._end = QHBoxLayout()  # of the slider's line, or beneath it
        self._end.addStretch(0)
        self._lines.addLayout(self._end)
        self._add_row_commands()
        self.add_separator()
        self._add_setting_commands()
        self.add_separator()
        self._add_list_commands()
        self.add_separator()
        self._add_file_commands()
        self._mode: tuple[object, ...] = ()

    def show_scene(self, scene: PredictionsScene) -> None:
        # Without a slider the keyboard must not fall into a field, which would swallow letters.
        losing = self._slider.hasFocus() or self._temperature.hasFocus()
        self.setFocusProxy(self._slider if scene.scored.labelled else self._open)
        if losing and not scene.scored.labelled:
            self._open.setFocus()
        super().show_scene(scene)
        self._clip.set_value("" if scene.clip is None else f"{scene.clip:g}")
        by_hand, rows = scene.table is None, len(scene.labels)
        if by_hand:
            self._entries.show_scene(scene)
        choosable, labelled = self.files.can_choose_columns(), scene.scored.labelled
        mode = (by_hand, rows, scene.compares, choosable, labelled, scene.covered)
        if mode == self._mode:
            return
        self._mode = mode
        self._entries.setVisible(by_hand)
        loaded, alone = not by_hand, not scene.compares
        tunable = loaded and labelled and alone  # one model's best would be unfair to the other
        table = (  # commands; whether their buttons are on show; whether they work
            (self._for_hand, by_hand, by_hand),
            ([self._add], by_hand, by_hand and rows < MOST_HAND_ROWS),
            ([self._remove], by_hand, by_hand and rows > 1),
            ([self._closing], loaded, loaded),
            ([self._columns], loaded, choosable),
            ([self._saving], loaded, True),
            ([self._comparing], loaded and alone, loaded),
            ([self._alone], loaded and not alone, loaded and not alone),
            ([self._best], tunable, tunable and not scene.covered),
            (self._for_lists, False, loaded and not scene.covered),
        )
        for actions, shown, enabled in table:
            for action in actions:
                action.setEnabled(enabled)
                if action in self._buttons:
                    self._buttons[action].setVisible(shown)
        self._rival.setChecked(bool(scene.rival))
        self._line.setStretch(self._gap, not labelled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QHBoxLayout.Direction
        narrow = self.width() < _ONE_LINE * self.fontMetrics().height()
        self._lines.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)

    def _add_row_commands(self) -> None:
        first = self._entries.fields["predictions", 0]
        focus = self.add_focus_command(tr("Type the Predictions"), first, "A")
        self._add = self.add_edit(
            tr("Add Row"), tr("Add a row at the end"), PredictionsScene.with_new_row, "N"
        )
        self._remove = self.add_command(
            tr("Remove Row"), tr("Remove the row being typed in, or the last"), self._remove_row
        )
        self._rival = self.add_edit(
            tr("Second Forecaster"),
            tr("Compare two sets of predictions for the same labels"),
            lambda scene: scene.replace(rival=() if scene.rival else scene.predictions),
        )
        self._rival.setCheckable(True)
        self._show(self._top, self._add, "+")
        self._show(self._top, self._remove, "−")
        self._top.addStretch(1)
        self.add_separator()
        edits = (
            (tr("Perfect"), tr("Predict just what happened"), PredictionsScene.perfect, "M"),
            (
                tr("Base Rate"),
                tr("Give every row the share of labels that are 1"),
                PredictionsScene.guessing_the_base_rate,
                "",
            ),
            (
                tr("Confident Mistake"),
                tr("Be 99% sure of every row, and wrong about the last"),
                PredictionsScene.with_a_confident_mistake,
                "",
            ),
        )
        self._ready_made = [self.add_edit(*edit) for edit in edits]
        self._ready_made[-1].setIconText(tr("Mistake"))
        self._for_hand = [focus, self._rival, *self._ready_made]

    def _add_setting_commands(self) -> None:
        self.add_focus_command(tr("Type the Temperature"), self._temperature, "T")
        self._best = self.add_edit(
            tr("Best Temperature"),
            tr("Go to the temperature at which the loss is lowest"),
            lambda scene: scene.replace(temperature=scene.calibration.temperature),
        )
        self._show(self._line, self._best, tr("Best"))
        name = tr("lowest chance")
        tip = tr("Clip the predictions: give no outcome less than this, such as 1e-15, to avoid ∞.")
        self._clip = Field(name, tip, self._take_clip, letters=5)
        self._clip.setPlaceholderText(tr("none"))
        self.add_focus_command(tr("Type the Lowest Chance"), self._clip)
        self._line.addSpacing(12)
        self._line.addWidget(label(name))
        self._line.addWidget(self._clip)
        self._line.addSpacing(12)
        self._gap = self._line.count()  # takes the room of a slider that is hidden
        self._line.addStretch(0)

    def _add_list_commands(self) -> None:
        def step(name: str, tip: str, change: _Change, keys: str) -> QAction:
            return self.add_command(name, tip, partial(self.edit, name, change, merge=True), keys)

        picking = tr("List the rows of each class, bin and disc in turn, or step through tokens")
        scrolling = tr("Scroll the list of rows, or the text")
        self._for_lists = [
            step(tr("Next Group of Rows"), picking, lambda s: s.picking_next(1), "G"),
            step(tr("Previous Group of Rows"), picking, lambda s: s.picking_next(-1), "Shift+G"),
            step(tr("Later Rows"), scrolling, lambda s: s.scrolled(_stride(s)), "J"),
            step(tr("Earlier Rows"), scrolling, lambda s: s.scrolled(-_stride(s)), "K"),
            step(
                tr("Let Go of the Rows"), tr("List all rows again"), lambda s: s.picking(None), ""
            ),
        ]

    def _add_file_commands(self) -> None:
        files = self.files
        opening = self.add_command(
            tr("Open Predictions…"),
            tr("Score a CSV, JSON Lines, xlsx or Parquet file. You can also drop or paste one."),
            self.open_asked.emit,
        )
        self._columns = self.add_command(
            tr("Columns…"), tr("Choose the columns from a preview"), files.choose_columns
        )
        self._comparing = self.add_command(
            tr("Compare With…"),
            tr("Score a second model's file on the same rows"),
            self.file_commands.ask_to_compare,
        )
        self._comparing.setIconText(tr("Compare…"))
        self._alone = self.add_edit(
            tr("Stop Comparing"), tr("Close the second model's file"), lambda s: s.against(None)
        )
        self._saving = self.add_command(
            tr("Save Losses…"),
            tr("Save each row's loss as a table"),
            self.file_commands.ask_to_save,
        )
        self._closing = self.add_edit(
            tr("Close File"), tr("Go back to the rows typed by hand"), lambda s: s.showing(None)
        )
        for action in (self._columns, self._comparing, self._alone, self._saving, self._closing):
            self._show(self._top, action)
        for action in self._ready_made:
            self._show(self._end, action)
        self._show(self._end, opening, tr("Open…"))
        self._open = self._buttons[opening]

    def _show(self, line: QHBoxLayout, action: QAction, short: str = "") -> None:
        """A button, which keeps the command's full name for screen readers."""
        self._buttons[action] = button(action)
        line.addWidget(self._buttons[action])
        if short:
            action.setIconText(short)

    def _remove_row(self) -> None:
        row = self._entries.current_row
        place = len(self.scene.labels) - 1 if row is None else row
        self.edit(tr("Remove Row"), lambda scene: scene.without_row(place))

    def _take_clip(self, text: str) -> None:
        self.file_commands.set_clip((parse_number(text) or None) if text.strip() else None)


def _stride(scene: PredictionsScene) -> int:
    return _TOKEN_STRIDE if scene.scored.form == "tokens" else _ROW_STRIDE
