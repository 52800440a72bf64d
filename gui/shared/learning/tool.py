"""The buttons of a learning run."""

from functools import partial
from typing import Any

from coinbag.core.scenes.learning import RATES
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.language import tr
from coinbag.gui.shared.learning.chart import LEARNING
from coinbag.gui.shared.learning.logits import LogitTable
from coinbag.gui.shared.run_commands import RunCommands
from coinbag.gui.widgets.commands import button, command
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.tool import Tool


class LearnTool(Tool[PairScene]):
    """Opening it starts a run."""

    LAYER = LEARNING

    def __init__(self, controls: Controls[Any]) -> None:
        tip = tr("Let gradient descent find the truth from drawn coins")
        super().__init__(controls, tr("Learn"), tip, "L")
        self._runner = runner = RunCommands[PairScene](controls, self.opened)
        runner.add_rates(RATES, lambda scene, rate: scene.at_rate(rate))
        for action in (runner.run, runner.step, runner.rewind):
            self.row.addWidget(button(action))
        tip = tr("Show the chain from logits to gradient")
        switch = partial(runner.edit, tr("Logits"), LogitTable.LAYER.toggled)
        self._chain = command(self, tr("Logits"), tip, switch, checkable=True)
        self.row.addWidget(button(self._chain))
        self.row.addStretch()

    def show_scene(self, scene: PairScene) -> None:
        super().show_scene(scene)
        self._runner.show_scene(scene)

    def show_open(self, scene: PairScene) -> None:
        self._runner.show_rate(scene.run.rate)
        self._chain.setChecked(LogitTable.LAYER.on(scene))

    def switch(self) -> None:
        if self.LAYER.on(self.controls.scene):
            super().switch()
        else:
            self._runner.play()
