"""The buttons of a learning run."""

from functools import partial
from typing import Any

from coinbag.core.scenes.pair import PairScene
from coinbag.core.scenes.run import LAST_STEP, RATES, span_of
from coinbag.gui.language import tr
from coinbag.gui.shared.learning.chart import LEARNING
from coinbag.gui.shared.learning.logits import LogitTable
from coinbag.gui.shared.learning.runner import Runner
from coinbag.gui.widgets.commands import button, command
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.tool import Tool

_SECONDS = 6.0  # for a run to cross its chart
_NUDGE_SECONDS = 1.0  # a nudged start holds still, so that the nudge can be seen


class LearnTool(Tool[PairScene]):
    """Opening it starts a run."""

    LAYER = LEARNING

    def __init__(self, controls: Controls[Any]) -> None:
        tip = tr("Let gradient descent find the truth from drawn coins")
        super().__init__(controls, tr("Learn"), tip, "L")
        self._runner = runner = Runner[PairScene](controls, tr("Learn"), self._play)
        tip = tr("Run or pause the learning")
        self._run = self.add_button(tr("Run"), tip, runner.run_or_pause, "G")
        step = partial(self.edit, tr("Step"), lambda s: s.at_step(s.run.step + 1), merge=True)
        self._step = self.add_button(tr("Step"), tr("Take one step of gradient descent"), step, "E")
        rewind = partial(self.edit, tr("Rewind"), lambda scene: scene.at_step(0))
        self._back = self.add_button(tr("Rewind"), tr("Go back to where the run began"), rewind)
        tip = tr("How far each step goes: a high rate is quick, but never settles")
        runner.add_rates(RATES, tip, lambda scene, rate: self.opened(scene).at_rate(rate))
        self.row.addWidget(runner.button)
        tip = tr("Show the chain from logits to gradient")
        switch = partial(runner.edit, tr("Logits"), LogitTable.LAYER.toggled)
        self._chain = command(self, tr("Logits"), tip, switch, checkable=True)
        self.row.addWidget(button(self._chain))
        self.row.addStretch()

    def show_open(self, scene: PairScene) -> None:
        run = scene.run
        self._run.setText(tr("Pause") if self._runner.running else tr("Run"))
        for action in (self._run, self._step):
            action.setEnabled(run.step < LAST_STEP)
        self._back.setEnabled(run.step > 0)
        self._runner.show_rate(run.rate)
        self._chain.setChecked(LogitTable.LAYER.on(scene))

    def switch(self) -> None:
        if self.LAYER.on(self.controls.scene):
            super().switch()
        else:
            self._play()

    def _play(self) -> None:
        self.controls.store.stop()
        scene = self.opened(self.controls.scene)
        run = scene.run
        end = span_of(min(run.step + 1, LAST_STEP))
        wait = _NUDGE_SECONDS if not run.step and scene.nudged else 0.0
        step = -1

        def frame(seconds: float) -> PairScene | None:
            nonlocal step
            if step == end:
                return None
            step = min(run.step + int(max(seconds - wait, 0) / _SECONDS * end), end)
            return scene.at_step(step)

        self.controls.store.play(self.switcher.text(), frame)
