"""A row of buttons that is on show while its layer is."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Generic, cast

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from coinbag.gui.figure.panel import Layer
from coinbag.gui.widgets.commands import button
from coinbag.gui.widgets.controls import Controls, S
from coinbag.gui.widgets.drawer import close_button
from coinbag.gui.widgets.layouts import row
from coinbag.gui.widgets.shelf import Condition, Shelf


class Tool(QWidget, Generic[S]):
    """Its `switcher` opens and closes it, and any of its commands opens it."""

    LAYER: ClassVar[Layer]

    def __init__(
        self, controls: Controls[Any], text: str, tip: str, keys: str, when: Condition[S] = None
    ) -> None:
        super().__init__(controls)
        self.controls: Controls[S] = controls
        self.shelf = cast(Shelf[S], controls)
        self.excludes: list[Layer] = []  # the layers that close when this tool opens
        self.row = row(gap=6)
        self._was_open = False
        self._actions: list[QAction] = []
        if isinstance(controls, Shelf):
            key, is_on = self.LAYER.key, self.LAYER.on
            self.menu = controls.add_menu(text, when=when)
            self.switcher = controls.add_command(
                text, tip, self.switch, keys, when=when, checked=is_on, menu=self.menu
            )
            controls.list_in_more(self.menu, self.switcher)
            self.setLayout(row((self.row, 1), close_button(controls, self.switcher)))
            controls.parts.add_row(self)
            controls.show_when(
                self, key, lambda s: (is_on(s) or controls.asks_for(key)) and (not when or when(s))
            )
            controls.follow(self.show_scene)
            return
        controls.add_separator()
        self.switcher = controls.add_command(text, tip, self.switch, keys, checkable=True)
        self.setLayout(self.row)
        self.hide()

    def show_scene(self, scene: S) -> None:
        on = self.LAYER.on(scene)
        self.switcher.setChecked(on)
        on = on or (isinstance(self.controls, Shelf) and self.controls.asks_for(self.LAYER.key))
        if on:
            self.show_open(scene)
        elif self._was_open:
            for action in self._actions:
                action.setEnabled(True)
        self._was_open = on
        if not isinstance(self.controls, Shelf):
            self.setVisible(on)

    def show_open(self, scene: S) -> None:
        """Bring the row's widgets up to date. It is called only while the tool is open."""

    def add_button(self, text: str, tip: str, run: Callable[[], object], keys: str = "") -> QAction:
        """A button in the row, and its command in the view's menu."""
        if isinstance(self.controls, Shelf):
            with self.commands():
                self._actions.append(self.controls.add_command(text, tip, run, keys))
        else:
            self._actions.append(self.controls.add_command(text, tip, run, keys))
        self.row.addWidget(button(self._actions[-1], steady=True))
        return self._actions[-1]

    def commands(self) -> AbstractContextManager[None]:
        """Commands that the shelf is given within this block are the tool's."""
        assert isinstance(self.controls, Shelf)
        return self.controls.group(self.LAYER.key, menu=self.menu)

    def opened(self, scene: S) -> S:
        """The scene with this tool's layer on, and its rivals' off."""
        if self.LAYER.on(scene):
            return scene
        for layer in self.excludes:
            scene = layer.switched(scene, False)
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
