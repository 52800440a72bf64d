"""The Bag's small painted widgets: a coin, a coin that can be pressed, and a padlock."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from coinbag.gui.views.bag.coins import Coins, coin_path
from coinbag.gui.widgets.commands import set_ink

_SIDE = 1.75  # in font sizes
_COIN_RADIUS = 0.8  # of half the side


class CoinIcon(QWidget):
    """A coin that only names its colour."""

    def __init__(self) -> None:
        super().__init__()
        self._letters = ""
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_coin(self, coins: Coins, colour: int) -> None:
        """Show the coin of one of the bag's colours."""
        self._letters = coins.letters[colour]
        set_ink(self, coins.inks[colour])
        self.update()

    def sizeHint(self) -> QSize:
        return _square_for(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(self.rect()).center())
        coin = coin_path(self._letters, self.height() / 2 * _COIN_RADIUS)
        painter.fillPath(coin, self.palette().windowText())


class _SquareButton(QToolButton):
    """A square button that paints a sign around its centre."""

    def sizeHint(self) -> QSize:
        return _square_for(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses it too, because on a slide Space turns the page."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(self.rect()).center())
        self.paint_sign(painter, min(self.width(), self.height()) / 2)

    def paint_sign(self, painter: QPainter, radius: float) -> None:
        """Paint the sign around the painter's origin, within a radius."""
        raise NotImplementedError


class CoinButton(_SquareButton):
    """A button that shows a coin."""

    _letters = ""

    def set_coin(self, coins: Coins, colour: int) -> None:
        """Show the coin of one of the bag's colours."""
        self._letters = coins.letters[colour]
        set_ink(self, coins.inks[colour])
        self.update()

    def paint_sign(self, painter: QPainter, radius: float) -> None:
        if self.isChecked():
            painter.setPen(QPen(self.palette().buttonText(), radius / 4))
            frame = QRectF(self.rect()).translated(-QRectF(self.rect()).center())
            painter.drawRoundedRect(frame.adjusted(1, 1, -1, -1), radius / 2, radius / 2)
        elif not self.isEnabled():
            painter.setOpacity(0.3)
        painter.fillPath(
            coin_path(self._letters, radius * _COIN_RADIUS), self.palette().buttonText()
        )


class LockButton(_SquareButton):
    """A button that shows a padlock, which is shut while the button is checked."""

    def paint_sign(self, painter: QPainter, radius: float) -> None:
        palette = self.palette()
        ink = (palette.windowText() if self.isChecked() else palette.placeholderText()).color()
        painter.scale(radius / 12, radius / 12)
        painter.setPen(QPen(ink, 1.4, c=Qt.PenCapStyle.RoundCap))
        shackle = QRectF(-3, -6.5, 6, 7).translated(0 if self.isChecked() else 4.5, 0)
        painter.drawArc(shackle, 0, 180 * 16)  # in sixteenths of a degree
        for x in (shackle.left(), shackle.right()):
            painter.drawLine(QRectF(x, -3, 0, 2).topLeft(), QRectF(x, -3, 0, 2).bottomLeft())
        painter.setBrush(ink if self.isChecked() else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(-4.5, -1, 9, 7), 1.2, 1.2)


def _square_for(widget: QWidget) -> QSize:
    side = round(widget.fontInfo().pixelSize() * _SIDE)
    return QSize(side, side)
