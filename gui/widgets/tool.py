"""A tool: a row of controls above the sliders, which is on show while its layer is."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Generic

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from coinbag.gui.figure.panel import Layer
from coinbag.gui.widgets.commands import button
from coinbag.gui.widgets.controls import S
from coinbag.gui.widgets.drawer import close_button
from coinbag.gui.widgets.layouts import row
from coinbag.gui.widgets.shelf import Condition, Shelf


class Tool(QWidget, Generic[S]):
    """The base of tools. A subclass names its `LAYER` and fills its `row`; `switcher` opens it.

    Its commands form a submenu of Controls, and any of them opens it. A lesson's step asks for it
    by its layer's key, and then has its row but no switcher.
    """

    LAYER: ClassVar[Layer]

    def __init__(
        self, shelf: Shelf[Any], text: str, tip: str, keys: str, when: Condition[S] = None
    ) -> None:
        super().__init__(shelf)
        self.shelf: Shelf[S] = shelf
        self.excludes: list[Layer] = []  # the layers that close when this tool opens
        self._when, self._was_open = when, False
        self._actions: list[QAction] = []
        self.menu = shelf.add_menu(text, when=when)
        self.switcher = shelf.add_command(
            text, tip, self.switch, keys, when=when, checked=self.LAYER.on, menu=self.menu
        )
        shelf.list_in_more(self.menu, self.switcher)
        self.row = row(gap=6)
        self.setLayout(row((self.row, 1), close_button(shelf, self.switcher)))
        shelf.parts.add_row(self)
        shelf.show_when(self, self.LAYER.key, self._is_open)
        shelf.follow(self.show_scene)

    def show_scene(self, scene: S) -> None:
        """Follow a scene. While the tool is closed, each of its commands is there to open it."""
        if is_open := self._is_open(scene):
            self.show_open(scene)
        elif self._was_open:
            for action in self._actions:
                action.setEnabled(True)
        self._was_open = is_open

    def show_open(self, scene: S) -> None:
        """Bring the row's widgets up to date. It is called only while the tool is open."""

    def commands(self) -> AbstractContextManager[None]:
        """Commands that are added to the shelf within this `with` block are the tool's."""
        return self.shelf.group(self.LAYER.key, menu=self.menu)

    def add_button(self, text: str, tip: str, run: Callable[[], object], keys: str = "") -> QAction:
        """Add a command of the tool's, with a button at the end of the row."""
        with self.commands():
            action = self.shelf.add_command(text, tip, run, keys)
        self._actions.append(action)
        self.row.addWidget(button(action, steady=True))
        return action

    def opened(self, scene: S) -> S:
        """The scene with this tool's layer on, and those that it `excludes` off."""
        if self.LAYER.on(scene):
            return scene
        for layer in self.excludes:
            scene = layer.switched(scene, False)
        return self.LAYER.switched(scene, True)

    def edit(self, name: str, change: Callable[[S], S], *, merge: bool = False) -> None:
        """Change the scene as one undo step, with this tool open."""
        self.shelf.edit(name, lambda scene: change(self.opened(scene)), merge=merge)

    def switch(self) -> None:
        """Open the tool, or close it."""
        layer = self.LAYER
        self.shelf.edit(
            self.switcher.text(),
            lambda scene: layer.switched(scene, False) if layer.on(scene) else self.opened(scene),
        )

    def _is_open(self, scene: S) -> bool:
        wanted = self.LAYER.on(scene) or self.shelf.asks_for(self.LAYER.key)
        return wanted and (self._when is None or bool(self._when(scene)))
