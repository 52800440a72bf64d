"""A typeset symbol among the controls."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coinbag.gui.figure.painting import Writer
from coinbag.gui.figure.text import LINE_HEIGHT, maths, overhang, width_of

_ENLARGED = 1.6


class Symbol(QWidget):
    """A formula such as p̂, in the figure's own type, so that its hat is never lost."""

    def __init__(self, source: str, ink: str) -> None:
        super().__init__()
        self._text = maths(source)
        self.setProperty("ink", ink)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_source(self, source: str) -> None:
        """Show another formula, written as for `maths`."""
        self._text = maths(source)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        size = self._size()
        return QSize(
            round(width_of(self._text, size) + size / 2), round(size * LINE_HEIGHT + self._drop())
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.translate(self._size() / 4, self._drop() - self._size() / 8)
        Writer(painter, None).write(self._text, self._size(), self.palette().windowText().color())

    def _drop(self) -> float:
        """The room that an accent on a tall letter needs."""
        above = overhang(self._text, self._size())[0]
        return above and above + self._size() / 8

    def _size(self) -> int:
        return round(self.fontInfo().pixelSize() * _ENLARGED)
