"""What a screen reader is told."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget


def announce(widget: QWidget, words: str) -> None:
    if words and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


class Spoken:
    """A slider that is read by its value in words, where Qt would read its position."""

    @property
    def spoken(self) -> str:
        raise NotImplementedError


class _Speaker(QAccessibleWidget):
    """PySide can give it no numeric value, and Linux reads no other, so the description has it."""

    def text(self, kind: QAccessible.Text) -> str:
        slider = self.object()
        value = slider.spoken if isinstance(slider, Spoken) else ""
        if kind == QAccessible.Text.Description:
            return f"{value}. {super().text(kind)}"
        return value if kind == QAccessible.Text.Value else super().text(kind)


def _speaker_for(_class_name: str, widget: QObject) -> _Speaker | None:
    if isinstance(widget, Spoken) and isinstance(widget, QWidget):
        return _Speaker(widget, QAccessible.Role.Slider)
    return None


QAccessible.installFactory(_speaker_for)
