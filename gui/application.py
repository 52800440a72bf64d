"""The application object, which hears of the files that macOS hands over."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    """On macOS, Open With and a drop on the Dock send an event, not a command-line argument."""

    file_opened = Signal(object)  # a Path

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def on_file_opened(handler: Callable[[Path], object]) -> None:
    """Call the handler with each file that the desktop asks coinbag to open."""
    if isinstance(app := QApplication.instance(), Application):
        app.file_opened.connect(handler)
