"""The controls of the Curves view."""

from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from coinbag.core.curves import CurvesScene
from coinbag.core.scenes.pair import Side
from coinbag.gui.language import tr
from coinbag.gui.shared.learning.tool import LearnTool
from coinbag.gui.store import Store
from coinbag.gui.views.curves.costs import PINNED
from coinbag.gui.views.curves.grips import slider_name
from coinbag.gui.widgets.commands import button, label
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
        self._add_row(
            "truth", "p", tr("How often y = 1 really happens. Hold Shift for finer steps.")
        )
        self._add_row(
            "assumed", "p̂", tr("The chance that you give to y = 1. Hold Shift for finer steps.")
        )
        self.setFocusProxy(self.rows["assumed"][0])
        self._add_commands()
        self.learn = LearnTool(self)
        self.grid.addWidget(self.learn, len(self.rows), 1, 1, -1)

    def show_scene(self, scene: CurvesScene) -> None:
        self.learn.show_scene(scene)
        self._edits[-1].setChecked(scene.pinned is not None)
        for which, (slider, field) in self.rows.items():
            value = getattr(scene, which)
            slider.set_share(value)
            field.set_value(scene.format_probability(value))

    def _add_commands(self) -> None:
        self.add_focus_command(tr("Type the True Probability"), self.rows["truth"][1], "T")
        self.add_focus_command(tr("Type the Assumed Probability"), self.rows["assumed"][1], "A")
        self.add_separator()
        edits = (
            (tr("Match"), tr("Assume the truth"), CurvesScene.matched, "M"),
            (tr("Swap"), tr("Exchange the truth and the assumption"), CurvesScene.swapped, "S"),
            (tr("Pin"), tr("Keep this state on show, to compare with"), PINNED.toggled, "P"),
        )
        self._edits = [self.add_edit(*edit) for edit in edits]
        self._edits[-1].setCheckable(True)

    def _add_row(self, which: Side, symbol: str, tip: str) -> None:
        def change(scene: CurvesScene, value: float) -> CurvesScene:
            return scene.moved(which, value)

        name = slider_name(which)
        slider = self.slider(name, tip, which, change)
        field = self.field(slider, change)
        for column, widget in enumerate((Symbol(symbol, which), slider, field, label(name, which))):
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
