"""A label for a user's own words, which may be longer than its room."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coinbag.gui.widgets.commands import as_tip


class ElidedLabel(QWidget):
    """Takes the width that it is given, and ends with an ellipsis where that is too little."""

    def __init__(self) -> None:
        super().__init__()
        self.words = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def set_words(self, words: str) -> None:
        """Show these words. The tooltip has them in full."""
        self.words = words
        self.setToolTip(as_tip(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.words, Qt.TextElideMode.ElideRight, self.width())
        QPainter(self).drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)
