"""A label for words that may be longer than their room, such as a user's own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from coinbag.gui.widgets.commands import as_tip


class ElidedLabel(QLabel):
    """Takes the width that it is given, and ends with an ellipsis where that is too little."""

    def __init__(self, ink: str | None = None) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("ink", ink)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def set_words(self, words: str) -> None:
        """Show these words. The tooltip has them in full."""
        self.setText(words)
        self.setToolTip(as_tip(words))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        QPainter(self).drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)
