"""The Learn tool: the buttons of a learning run, in a row above a view's sliders."""

from functools import partial
from typing import Any

from coinbag.core.scenes.learning import RATES
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.language import tr
from coinbag.gui.shared.learning.chart import LEARNING
from coinbag.gui.shared.learning.logits import LogitTable
from coinbag.gui.shared.run_commands import RunCommands
from coinbag.gui.widgets.commands import button, menu_button
from coinbag.gui.widgets.shelf import Shelf
from coinbag.gui.widgets.tool import Tool


class LearnTool(Tool[PairScene]):
    """Run, Step, Rewind, the rate and the table of logits. Opening the tool starts a run."""

    LAYER = LEARNING

    def __init__(self, shelf: Shelf[Any]) -> None:
        tip = tr("Let gradient descent find the truth from drawn coins")
        super().__init__(shelf, tr("Learn"), tip, "L")
        with self.commands():
            self._runs = runs = RunCommands[PairScene](shelf, self.opened)
            rates = runs.add_rates(RATES, PairScene.at_rate)
            layer, tip = LogitTable.LAYER, tr("Show a table that leads from logits to gradient")
            switch = partial(runs.edit, tr("Logits"), layer.toggled)
            logits = shelf.add_command(tr("Logits"), tip, switch, checked=layer.on)
        for action in (runs.run, runs.step, runs.rewind):
            self.row.addWidget(button(action, steady=True))
        self._rate = menu_button(rates, tr("learning rate"), rates.actions()[0].statusTip())
        self.row.addWidget(self._rate)
        self.row.addWidget(button(logits))
        self.row.addStretch()

    def show_open(self, scene: PairScene) -> None:
        self._rate.setText(tr("Rate {rate}", rate=f"{scene.rate:g}"))

    def switch(self) -> None:
        if self.LAYER.on(self.shelf.scene):
            super().switch()
        else:
            self._runs.play()
