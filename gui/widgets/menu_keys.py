"""Keeps the menus' keys working while the user types."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_EDITING_LETTERS = "ACVXYZ"


def is_for_the_menus(event: QKeyEvent) -> bool:
    """Whether a key is a menu's, such as Ctrl+E, which a box on X11 would take for editing."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and event.modifiers() == Qt.KeyboardModifier.ControlModifier
        and Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
        and chr(event.key()) not in _EDITING_LETTERS
    )


class MenuKeys(QObject):
    """A filter for boxes that report every keystroke to the store: undo is then the store's."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        keys = QKeySequence.StandardKey
        return is_for_the_menus(event) or event.matches(keys.Undo) or event.matches(keys.Redo)
