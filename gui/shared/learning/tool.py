"""The buttons of a learning run."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from coinbag.core.scenes.pair import PairScene
from coinbag.core.scenes.run import LAST_STEP, RATES, span_of
from coinbag.gui.language import tr
from coinbag.gui.shared.learning.chart import LEARNING
from coinbag.gui.shared.learning.logits import LogitTable
from coinbag.gui.widgets.commands import button, command, menu_button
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
        self._run = self.add_button(
            tr("Run"), tr("Run or pause the learning"), self._run_or_pause, "G"
        )
        self._step = self.add_button(
            tr("Step"), tr("Take one step of gradient descent"), self._take_step, "E"
        )
        self._back = self.add_button(
            tr("Rewind"), tr("Go back to where the run began"), self._rewind
        )
        menu = QMenu(tr("Learning Rate"), self)
        tip = tr("How far each step goes: a high rate is quick, but never settles")
        self._rates = {
            rate: command(self, f"{rate:g}", tip, partial(self._set_rate, rate), checkable=True)
            for rate in RATES
        }
        menu.addActions(list(self._rates.values()))
        controls.commands.append(menu.menuAction())
        self._rate = menu_button(menu, tr("learning rate"), tip)
        self.row.addWidget(self._rate)
        tip = tr("Show the chain from logits to gradient")
        self._chain = command(self, tr("Logits"), tip, self._switch_chain, checkable=True)
        self.row.addWidget(button(self._chain))
        self.row.addStretch()

    def show_open(self, scene: PairScene) -> None:
        run = scene.run
        self._run.setText(tr("Pause") if self._running else tr("Run"))
        for action in (self._run, self._step):
            action.setEnabled(run.step < LAST_STEP)
        self._back.setEnabled(run.step > 0)
        self._rate.setText(tr("Rate {rate}", rate=f"{run.rate:g}"))
        for rate, action in self._rates.items():
            action.setChecked(rate == run.rate)
        self._chain.setChecked(LogitTable.LAYER.on(scene))

    def switch(self) -> None:
        if self.LAYER.on(self.controls.scene):
            super().switch()
        else:
            self._play()

    @property
    def _running(self) -> bool:
        return self.controls.store.playing == self.switcher.text()

    def _run_or_pause(self) -> None:
        if self._running:
            self.controls.store.stop()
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

    def _take_step(self) -> None:
        self.edit(
            self._step.text(),
            lambda s: s.at_step(s.run.step + 1),
            merge=True,
        )

    def _rewind(self) -> None:
        self.edit(self._back.text(), lambda scene: scene.at_step(0))

    def _set_rate(self, rate: float) -> None:
        running = self._running
        self.edit(tr("Learning Rate"), lambda scene: scene.at_rate(rate))
        if running:
            self._play()

    def _switch_chain(self) -> None:
        running = self._running
        self.edit(self._chain.text(), LogitTable.LAYER.toggled)
        if running:
            self._play()
