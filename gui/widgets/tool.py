"""A row of buttons that is on show while its layer is."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from coinbag.gui.figure.panel import Layer
from coinbag.gui.widgets.commands import button
from coinbag.gui.widgets.controls import Controls, S
from coinbag.gui.widgets.layouts import row


class Tool(QWidget, Generic[S]):
    """Its `switcher` opens and closes it, and any of its commands opens it."""

    LAYER: ClassVar[Layer]

    def __init__(self, controls: Controls[Any], text: str, tip: str, keys: str) -> None:
        super().__init__(controls)
        self.controls: Controls[S] = controls
        self.rivals: list[Layer] = []  # close when this opens
        controls.add_separator()
        self.switcher = controls.add_command(text, tip, self.switch, keys, checkable=True)
        self.row = row(gap=6)
        self.setLayout(self.row)
        self._actions: list[QAction] = []
        self.hide()

    def show_scene(self, scene: S) -> None:
        on = self.LAYER.on(scene)
        self.switcher.setChecked(on)
        if on:
            self.show_open(scene)
        elif not self.isHidden():
            for action in self._actions:
                action.setEnabled(True)
        self.setVisible(on)

    def show_open(self, scene: S) -> None:
        """Bring the buttons up to date."""
        raise NotImplementedError

    def add_button(self, text: str, tip: str, run: Callable[[], object], keys: str = "") -> QAction:
        """A button in the row, and its command in the view's menu."""
        self._actions.append(self.controls.add_command(text, tip, run, keys))
        self.row.addWidget(button(self._actions[-1]))
        return self._actions[-1]

    def opened(self, scene: S) -> S:
        """The scene with this tool's layer on, and its rivals' off."""
        if self.LAYER.on(scene):
            return scene
        for rival in self.rivals:
            scene = rival.switched(scene, False)
        return self.LAYER.switched(scene, True)

    def edit(self, name: str, change: Callable[[S], S], *, merge: bool = False) -> None:
        """Change the scene as one undo step, with this tool open."""
        self.controls.edit(name, lambda scene: change(self.opened(scene)), merge=merge)

    def switch(self) -> None:
        """Open the tool, or close it."""
        layer = self.LAYER
        self.controls.edit(
            self.switcher.text(),
            lambda scene: layer.switched(scene, False) if layer.on(scene) else self.opened(scene),
        )
