"""Keeps the menus' keys working while the user types."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_EDITING_LETTERS = "ACVXYZ"


def is_for_the_menus(event: QKeyEvent) -> bool:
    """On X11, a text box would take Ctrl+E, Ctrl+U and others for Emacs' editing commands."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and event.modifiers() == Qt.KeyboardModifier.ControlModifier
        and Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
        and chr(event.key()) not in _EDITING_LETTERS
    )


class MenuKeys(QObject):
    """An event filter for boxes whose every keystroke goes to the store, so undo is its too."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        keys = QKeySequence.StandardKey
        return is_for_the_menus(event) or event.matches(keys.Undo) or event.matches(keys.Redo)
