"""A menu of commands."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QMenuBar

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import as_menu_text, command

Entry = tuple[str, str, Callable[[], object]]  # a user's words, a tip, and what to run


class Menu(QMenu):
    """A menu with tooltips, which adds itself to the end of its parent."""

    def __init__(self, parent: QMenu | QMenuBar, title: str) -> None:
        super().__init__(title, parent)
        self.setToolTipsVisible(True)
        parent.addMenu(self)

    add = command

    def add_choices(
        self, titles: Mapping[Any, str], choose: Callable[[Any], object], chosen: object = None
    ) -> dict[Any, QAction]:
        """Add a command for each value, of which one is ticked. Returns them by value."""
        group, actions = QActionGroup(self), {}
        for key, title in titles.items():
            tip = f"{self.title()}: {title}"
            actions[key] = self.add(title, tip, partial(choose, key), checkable=True)
            actions[key].setChecked(key == chosen)
            group.addAction(actions[key])
        return actions


class ListMenu(Menu):
    """A menu that asks for its entries each time that it opens, such as recent files."""

    def __init__(self, parent: QMenu, title: str, entries: Callable[[], Iterable[Entry]]) -> None:
        super().__init__(parent, title)
        self._entries = entries
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for text, tip, run in self._entries():
            self.add(as_menu_text(text), tip, run)
        if self.isEmpty():
            self.addAction(tr("None yet")).setEnabled(False)


class TickMenu(Menu):
    """A menu that stays open while the pointer or Space sets its ticks. Enter closes it."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and action and action.isCheckable():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (action := self.activeAction()):
            action.trigger()
        else:
            super().keyPressEvent(event)


def commands_in(menu: QMenu | QMenuBar) -> list[QAction]:
    """Every command on offer, in the order of the menus."""
    return commands_among(menu.actions())


def commands_among(entries: Iterable[QAction]) -> list[QAction]:
    """The visible commands among these entries of a menu, and in their submenus."""
    found = []
    for action in entries:
        if action.isVisible():
            inner = QMenu.menuInAction(action)
            found += commands_in(inner) if inner else [action]
    return list(dict.fromkeys(found))
