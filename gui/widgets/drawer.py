"""A row of widgets that waits in More until it is asked for."""

from typing import Any, Generic

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import button, command
from coinbag.gui.widgets.controls import S
from coinbag.gui.widgets.layouts import row
from coinbag.gui.widgets.shelf import Condition, Shelf
from coinbag.gui.widgets.shelf_layout import tab_stops


class Drawer(QWidget, Generic[S]):
    """A row above the sliders, opened by its `switcher` or by a lesson's step that names its key.

    Put widgets into its `row`. Unlike with a `Tool`, opening it leaves the scene as it is.
    """

    def __init__(
        self,
        shelf: Shelf[S],
        text: str,
        tip: str,
        keys: str = "",
        *,
        key: str = "",
        when: Condition[S] = None,
    ) -> None:
        super().__init__(shelf)
        self._shelf = shelf
        self.switcher = shelf.add_command(text, tip, self._switch, keys, checkable=True, when=when)
        self.row = row(gap=6)
        self.setLayout(row((self.row, 1), close_button(shelf, self.switcher)))
        shelf.parts.add_row(self)

        def is_open(scene: S) -> bool:
            wanted = self.switcher.isChecked() or shelf.asks_for(key)
            return wanted and (when is None or bool(when(scene)))

        shelf.show_when(self, key, is_open)

    def open(self) -> None:
        """Open the drawer, if it is closed."""
        if not self.switcher.isChecked():
            self.switcher.trigger()

    def _switch(self) -> None:
        self._shelf.refresh(self._shelf.scene)
        if self.isVisible() and (first := next(tab_stops(self.row), None)):
            first.setFocus()


def close_button(shelf: Shelf[Any], switcher: QAction) -> QToolButton:
    """The button at the end of an open row. It is on show only while the whole shelf is."""
    name = tr("Close {tool}", tool=switcher.text())
    action = command(shelf, name, name, switcher.trigger)
    result = button(action, flat=True)
    action.setIconText("×")
    shelf.show_when(result, when=lambda _: not shelf.on_slide)
    return result
