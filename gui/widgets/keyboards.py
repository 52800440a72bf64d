"""Makes shortcuts work on keyboards that lack Latin letters, or that need Shift for digits."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

# What a US keyboard has in each place: by scan code on a PC, and by virtual key on a Mac.
_PC = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM"
_MAC = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
_X11_OFFSET = 8  # Wayland has it too
_LAST_LATIN = 0x24F


def press_as_latin(window: QWidget, event: QKeyEvent) -> None:
    """Send an unhandled key again, as the letter or digit that a US keyboard has there."""
    if sys.platform == "darwin":
        keys, place = _MAC, event.nativeVirtualKey()
    else:
        keys, place = _PC, event.nativeScanCode() - _X11_OFFSET * (sys.platform != "win32")
    if not 0 <= place < len(keys):
        return
    key, shifted = keys[place], event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    letter = key.isalpha() and _LAST_LATIN < event.key() < Qt.Key.Key_Escape
    digit = key.isdigit() and not shifted and event.key() != ord(key)
    if letter or digit:
        again = QKeyEvent(event.type(), ord(key), event.modifiers())
        QApplication.sendEvent(window, again)
