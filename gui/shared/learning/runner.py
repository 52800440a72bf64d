"""Running and pausing gradient descent, and choosing its rate."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QMenu

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import command, menu_button
from coinbag.gui.widgets.controls import Controls, S


class Runner(Generic[S]):
    """`play` starts the animation of this `name`, from the scene on show."""

    def __init__(self, controls: Controls[S], name: str, play: Callable[[], None]) -> None:
        self._controls, self._name, self._play = controls, name, play

    @property
    def running(self) -> bool:
        return self._controls.store.playing == self._name

    def run_or_pause(self) -> None:
        running = self.running
        self._controls.store.stop()
        if not running:
            self._play()

    def edit(self, name: str, change: Callable[[S], S]) -> None:
        """An edit after which a run goes on."""
        running = self.running
        self._controls.edit(name, change)
        if running:
            self._play()

    def add_rates(self, rates: Iterable[float], tip: str, at_rate: Callable[[S, float], S]) -> None:
        """A menu among the view's commands, and a `button` that opens it."""

        def choose(rate: float) -> None:
            self.edit(self.menu.title(), lambda scene: at_rate(scene, rate))
            self.show_rate(rate)  # a click on the rate in use would untick it

        self.menu = menu = QMenu(tr("Learning Rate"), self._controls)
        self._rates = {
            rate: command(menu, f"{rate:g}", tip, partial(choose, rate), checkable=True)
            for rate in rates
        }
        menu.addActions(list(self._rates.values()))
        self._controls.commands.append(menu.menuAction())
        self.button = menu_button(menu, tr("learning rate"), tip)

    def show_rate(self, rate: float) -> None:
        self.button.setText(tr("Rate {rate}", rate=f"{rate:g}"))
        for own, action in self._rates.items():
            action.setChecked(own == rate)
