"""What a screen reader is told."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget


def announce(widget: QWidget, words: str) -> None:
    """Have a screen reader, if one is running, say some words now."""
    if words and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


class Spoken:
    """A mixin for a slider that a screen reader reads by its value, not its position."""

    @property
    def spoken(self) -> str:
        """The value as it is to be read aloud."""
        raise NotImplementedError


class _Speaker(QAccessibleWidget):
    """The accessible side of a `Spoken` slider.

    Linux reads only a numeric value, which PySide cannot give, so the description repeats it.
    """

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
