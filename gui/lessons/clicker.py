"""The keys that mean something else during a talk, in whichever window they are pressed."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.slider import Slider

_TYPING_MILLISECONDS = 4000  # after which a number that got no Enter is forgotten
_Key = Qt.Key


class Clicker(QObject):
    """Digits and Enter go to a step. ↑ and ↓ turn the page, until Tab has picked a slider."""

    noticed = Signal(str)

    def __init__(self, controller: LessonController, *windows: QWidget) -> None:
        super().__init__(windows[0])
        self._controller, self._windows = controller, windows
        self._number = ""
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        for window in windows:
            window.installEventFilter(self)

    def release(self) -> bool:
        """Take the keyboard from the sliders and their fields. True if Tab had picked one."""
        picked = any(map(_has_picked_slider, self._windows))
        for window in self._windows:
            if isinstance(window.focusWidget(), Slider | Field):
                window.setFocus()
        return picked

    def shut_down(self) -> None:
        for window in self._windows:
            window.removeEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not self._controller.steps:
            return False
        chord = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        digit = _Key.Key_0 <= event.key() <= _Key.Key_9 and not chord
        if event.type() == QEvent.Type.ShortcutOverride:  # to accept it keeps it from the commands
            upright = event.key() in (_Key.Key_Up, _Key.Key_Down)
            event.setAccepted(digit or (upright and _has_picked_slider(window)))
            return event.isAccepted()
        if event.type() != QEvent.Type.KeyPress:
            return False
        if digit:
            self._number = self._number * self._typing.isActive() + chr(event.key())
            self._typing.start()
            self.noticed.emit(tr("Enter goes to step {number}.", number=self._number))
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter) and self._typing.isActive():
            self._typing.stop()
            self._go_to(int(self._number))
        return digit

    def _go_to(self, number: int) -> None:
        if 1 <= number <= len(self._controller.steps):
            self.noticed.emit("")
            self._controller.go_to(number - 1)
        else:
            self.noticed.emit(tr("There is no step {number}.", number=number))


def _has_picked_slider(window: QObject) -> bool:
    focused = window.focusWidget() if isinstance(window, QWidget) else None
    return isinstance(focused, Slider) and focused.picked
