"""The controls of the Curves view."""

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel

from coinbag.core.curves import CurvesScene
from coinbag.core.scenes.pair import Side
from coinbag.gui.language import symbols_in_use, tr
from coinbag.gui.shared.learning.tool import LearnTool
from coinbag.gui.shared.panels.words import outcome_names
from coinbag.gui.store import Store
from coinbag.gui.views.curves.grips import slider_name
from coinbag.gui.views.curves.layers import PINNED
from coinbag.gui.views.curves.rows import LogitRow, NamesRow, RivalTool
from coinbag.gui.widgets.commands import button, describe, label
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.slider import Slider
from coinbag.gui.widgets.symbol import Symbol


class CurvesSliders(Controls[CurvesScene]):
    """A slider and a field for each of p and p̂."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(18, 12, 24, 12)
        self.grid.setHorizontalSpacing(12)
        self.grid.setColumnStretch(1, 3)
        self.rows: dict[Side, tuple[Slider, Field]] = {}
        self._labels: dict[Side, QLabel] = {}
        self._setting: object = None
        self._add_row("truth", "p")
        self._add_row("assumed", "p̂")
        self.setFocusProxy(self.rows["assumed"][0])
        self._add_commands()
        self.learn, self._rival = LearnTool(self), RivalTool(self)
        self._logit = LogitRow(self, self.rows["assumed"][0])
        self.grid.addWidget(self._logit, 2, 2, 1, 2)
        self.grid.addWidget(self._rival, 3, 1, 1, -1)
        self.grid.addWidget(self.learn, 4, 1, 1, -1)

    def show_scene(self, scene: CurvesScene) -> None:
        for which, (slider, field) in self.rows.items():
            value = getattr(scene, which)
            slider.set_share(value)
            field.set_value(scene.format_probability(value))
        self.learn.show_scene(scene)
        self._logit.show_scene(scene)
        setting = scene.pinned, scene.rival, scene.names, self._offered, symbols_in_use()
        if setting != self._setting:
            self._setting = setting
            self.show_setting(scene)

    def show_setting(self, scene: CurvesScene) -> None:
        """Bring up to date what no drag changes."""
        self._rival.show_scene(scene)
        self._edits[-1].setChecked(scene.pinned is not None)
        outcome = outcome_names(scene)[0]
        tips = (
            tr("How often {outcome} really happens. Hold Shift for finer steps.", outcome=outcome),
            tr(
                "The chance that you give to {outcome}. Hold Shift for finer steps.",
                outcome=outcome,
            ),
        )
        for (which, (slider, _)), tip in zip(self.rows.items(), tips, strict=True):
            name = slider_name(which)
            describe(slider, name, tip)
            named = tr("{probability} of {outcome}", probability=name, outcome=outcome)
            self._labels[which].setText(named if scene.names else name)

    def _add_commands(self) -> None:
        self.add_focus_command(tr("Type the True Probability"), self.rows["truth"][1], "T")
        self.add_focus_command(tr("Type the Assumed Probability"), self.rows["assumed"][1], "A")
        self.add_separator()
        edits = (
            (tr("Match"), tr("Assume the truth"), CurvesScene.matched, "M"),
            (tr("Swap"), tr("Exchange the truth and the assumption"), CurvesScene.swapped, "S"),
            (
                tr("Compare"),
                tr("Keep this state on show, to compare with"),
                PINNED.toggled,
                "P",
            ),
        )
        self._edits = [self.add_edit(*edit) for edit in edits]
        self._edits[-1].setCheckable(True)

    def _add_row(self, which: Side, symbol: str) -> None:
        def change(scene: CurvesScene, value: float) -> CurvesScene:
            return scene.moved(which, value)

        name = slider_name(which)
        slider = self.slider(name, "", which, change)
        field = self.field(slider, change)
        sign, self._labels[which] = Symbol(symbol, which), label(name, which)
        self.tie(slider, sign, self._labels[which])
        for column, widget in enumerate((sign, slider, field, self._labels[which])):
            self.grid.addWidget(widget, len(self.rows), column)
        self.rows[which] = slider, field


class CurvesControls(CurvesSliders):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.addStretch()
        for action in (*self._edits, self.learn.switcher):
            self.buttons.addWidget(button(action))
        self.grid.addLayout(self.buttons, 0, 4, 2, 1)
        self.grid.setColumnStretch(4, 2)
        self._names = NamesRow(self)
        self.grid.addWidget(self._names, 5, 1, 1, -1)

    def show_setting(self, scene: CurvesScene) -> None:
        super().show_setting(scene)
        self._names.show_scene(scene)
