"""A box to type into, which explains an impossible entry where it was typed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QSizePolicy,
    QStyle,
    QStyleOptionFrame,
    QStylePainter,
)

from coinbag.core import InputError
from coinbag.gui.language import explain
from coinbag.gui.widgets.commands import describe, label, set_ink
from coinbag.gui.widgets.menu_keys import is_for_the_menus
from coinbag.gui.widgets.slider import Slider
from coinbag.gui.widgets.speech import announce

_BUBBLE_LETTERS = 46  # how wide an explanation may be
_FRAME = 9  # pixels of a box's width that its text cannot use
_STEP_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Field(QLineEdit):
    """A box that hands what was typed to `take`, which may refuse it with an InputError."""

    step_asked = Signal(QKeyEvent)  # for the slider beside it

    def __init__(self, name: str, tip: str, take: Callable[[str], None], letters: int = 8) -> None:
        super().__init__()
        self._take = take
        self._letters = letters
        self._slider: Slider | None = None
        self._accepted = ""
        self._bubble: QLabel | None = None
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        describe(self, name, tip)
        self.editingFinished.connect(self._submit)
        self.textEdited.connect(self._clear_problem)

    @property
    def problem(self) -> str:
        """The explanation of a refused entry that is on show, or an empty string."""
        return self._bubble.text() if self._bubble else ""

    def pair_with(self, slider: Slider) -> None:
        """The arrow keys step this slider, and it takes the keyboard when typing ends."""
        self._slider = slider
        self.step_asked.connect(slider.keyPressEvent)

    def set_value(self, text: str) -> None:
        """Show the scene's value. Typing is only overwritten when that value changes."""
        if text != self._accepted:
            self._accepted = text
            if self._slider:
                self._slider.typed = text
            self._revert()

    def begin_typing(self) -> None:
        """Take the keyboard, with the old value selected so that typing replaces it."""
        self.setFocus()
        self.selectAll()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance("0" * (self._letters + 2))
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Write a long number smaller, since one that is cut off reads as another number."""
        needed, room = self.fontMetrics().horizontalAdvance(self.text()), self.width() - _FRAME
        if needed <= room or self.hasFocus() or not self._slider:
            super().paintEvent(event)
            return
        option = QStyleOptionFrame()
        self.initStyleOption(option)
        painter = QStylePainter(self)
        with painter:
            painter.drawPrimitive(QStyle.PrimitiveElement.PE_PanelLineEdit, option)
            font = self.font()
            font.setPixelSize(max(self.fontInfo().pixelSize() * room // needed, 1))
            painter.setFont(font)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())

    def event(self, event: QEvent) -> bool:
        """Leave to the window its own shortcuts, and undo and copy where they would do nothing."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if is_for_the_menus(event):
                self._submit()  # so that what is saved, exported or made a step holds it
                return False
            if event.key() == Qt.Key.Key_Escape:
                event.accept()
                return True
            keys = QKeySequence.StandardKey
            idle = not self.isModified() and (event.matches(keys.Undo) or event.matches(keys.Redo))
            if idle or (event.matches(keys.Copy) and not self.hasSelectedText()):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
            self._leave()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._submit()
            self.selectAll()
            if self._slider and not self.problem:
                self._leave()
        elif event.key() in _STEP_KEYS:
            self._submit()
            self.step_asked.emit(event)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._bubble:
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Drop the typing if the app moved the keyboard, since its scene may have gone."""
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self._revert()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._revert()
        super().hideEvent(event)

    def _submit(self) -> None:
        if self.text() == self._accepted and not self.isModified():
            return
        try:
            self._take(self.text())
        except InputError as error:
            self._show_problem(explain(error))
        else:
            self._revert()

    def _leave(self) -> None:
        """Hand the keyboard on, so that letters are commands again."""
        if self._slider:
            self._slider.setFocus()
        else:
            self.clearFocus()

    def _revert(self) -> None:
        self.setText(self._accepted)
        self._clear_problem()

    def _show_problem(self, words: str) -> None:
        self._clear_problem()
        window = self.window()
        self._bubble = bubble = label(words, wrap=True)
        bubble.setObjectName("problem")
        bubble.setParent(window)
        bubble.ensurePolished()
        metrics = bubble.fontMetrics()
        width = min(
            metrics.horizontalAdvance(words + "0000"),
            metrics.horizontalAdvance("0") * _BUBBLE_LETTERS,
        )
        bubble.resize(width, bubble.heightForWidth(width))
        above = self.mapTo(window, QPoint((self.width() - width) // 2, -bubble.height() - 4))
        bubble.move(max(0, min(above.x(), window.width() - width)), max(0, above.y()))
        bubble.show()
        announce(self, words)
        set_ink(self, "error")

    def _clear_problem(self) -> None:
        if self._bubble:
            self._bubble.hide()
            self._bubble.deleteLater()
            self._bubble = None
            set_ink(self, None)
