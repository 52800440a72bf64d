"""A slider from 0 to 1 that takes its size from its font and its colour from its ink."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QSlider

from coinbag.core.stepping import FINE_STEP, FINEST_STEP, STEP, snapped, stepped
from coinbag.gui.widgets.commands import describe
from coinbag.gui.widgets.speech import Spoken, announce

_POSITIONS = round(1 / FINEST_STEP)
_PAGE_STEP = 0.1
WHEEL_NOTCH = 120
_DIRECTIONS = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_PageUp: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_PageDown: -1,
}


def step_for_key(event: QKeyEvent, value: float) -> float | None:
    """Where an arrow or page key takes a probability: Shift is finer, and Ctrl is finest."""
    direction = _DIRECTIONS.get(Qt.Key(event.key()))
    if direction is None:
        return None
    if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
        return snapped(value + direction * _PAGE_STEP, FINEST_STEP)
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return stepped(value, direction, FINEST_STEP)
    return stepped(value, direction, _step_size(event.modifiers()))


def _step_size(modifiers: Qt.KeyboardModifier) -> float:
    return FINE_STEP if modifiers & Qt.KeyboardModifier.ShiftModifier else STEP


class Slider(QSlider, Spoken):
    """A slider whose value is a share from 0 to 1. Only the user's moves emit `moved`."""

    moved = Signal(float)
    keyed = Signal(bool)  # whether the user is working it by keyboard

    def __init__(self, name: str, tip: str, ink: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.picked = False  # whether Tab or a key, and not the pointer, gave it the focus
        self.typed = ""  # its value as its box shows it, for a screen reader
        self.steps = 0  # for a whole number, how many steps lie between the ends; 0 for any value
        self._share = 0.0
        self._knob = 0.0  # where the knob was last painted, in pixels
        self._grab = 0.0  # how far from the knob's centre the pointer took hold
        self._wheel = 0  # how far the wheel has turned since its last whole notch
        self.setRange(0, _POSITIONS)
        self.setSingleStep(round(STEP * _POSITIONS))
        self.setPageStep(round(_PAGE_STEP * _POSITIONS))
        self.setProperty("ink", ink)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        describe(self, name, tip)
        self.valueChanged.connect(self._report)

    @property
    def spoken(self) -> str:
        return self.typed or f"{self._share:.6g}"

    def set_share(self, share: float) -> None:
        """Move the knob to a share from 0 to 1, and emit nothing."""
        if share != self._share:
            self._share = share
            self.blockSignals(True)
            self.setValue(round(share * _POSITIONS))
            self.blockSignals(False)

    def point_of(self, share: float) -> QPointF:
        """Where the knob's centre is for a value."""
        inset = self.height() / 2
        return QPointF(inset + share * (self.width() - 2 * inset), inset)

    def sizeHint(self) -> QSize:
        height = round(self.fontInfo().pixelSize() * 2.1)
        return QSize(round(3.5 * height), height)

    def minimumSizeHint(self) -> QSize:
        height = self.sizeHint().height()
        return QSize(2 * height, height)

    def sliderChange(self, change: QSlider.SliderChange) -> None:
        """Repaint only the stretch that the knob has crossed."""
        knob = self.point_of(self.value() / _POSITIONS).x()
        (left, right), self._knob = sorted((self._knob, knob)), knob
        reach = self.height() // 2 + 2
        self.update(int(left) - reach, 0, int(right) - int(left) + 2 * reach + 1, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._knob = self.point_of(self.value() / _POSITIONS).x()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        palette, height = self.palette(), self.height()
        rail = palette.mid().color()
        ink = palette.windowText().color() if self.isEnabled() else rail
        middle, half = height / 2, height * 0.11
        knob = self.point_of(self.value() / _POSITIONS)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, start, end in (
            (rail, knob.x(), self.width() - middle),
            (ink, middle, knob.x()),
        ):
            painter.setBrush(colour)
            track = QRectF(start - half, middle - half, end - start + 2 * half, 2 * half)
            painter.drawRoundedRect(track, half, half)
        if self.hasFocus():
            painter.setOpacity(0.25)
            painter.drawEllipse(knob, middle, middle)
            painter.setOpacity(1)
        painter.drawEllipse(knob, height * 0.375, height * 0.375)  # filled: a pen is far slower
        painter.setBrush(palette.base())
        painter.drawEllipse(knob, height * 0.265, height * 0.265)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._pick(False)
        self.setSliderDown(True)
        off_knob = event.position().x() - self.point_of(self._share).x()
        on_knob = abs(off_knob) < self.height() * 0.4
        self._grab = off_knob if on_knob else 0.0
        if not on_knob:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            left, right = self.point_of(0).x(), self.point_of(1).x()
            share = (event.position().x() - self._grab - left) / max(right - left, 1)
            self._move(snapped(share, FINEST_STEP if self.steps else _step_size(event.modifiers())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends = {Qt.Key.Key_Home: 0.0, Qt.Key.Key_End: 1.0}
        share = ends.get(Qt.Key(event.key()), step_for_key(event, self._share))
        if self.steps and share is not None and event.key() not in ends:
            paging = event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
            count = max(round(_PAGE_STEP * self.steps), 1) if paging else 1
            share = self._share + _DIRECTIONS[Qt.Key(event.key())] * count / self.steps
        if share is None:
            event.ignore()
        else:
            self._pick(True)
            self._move(share)
            announce(self, self.spoken)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        reasons = Qt.FocusReason
        self._pick(event.reason() in (reasons.TabFocusReason, reasons.BacktabFocusReason))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._pick(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y() or event.angleDelta().x()
        if abs(self._wheel) >= WHEEL_NOTCH:
            direction, self._wheel = (1 if self._wheel > 0 else -1), 0
            if self.steps:
                self._move(self._share + direction / self.steps)
            else:
                self._move(stepped(self._share, direction, _step_size(event.modifiers())))

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isSliderDown():  # the change of scene that hides it has to finish first
            QTimer.singleShot(0, self, lambda: self.setSliderDown(False))

    def _pick(self, picked: bool) -> None:
        self.picked = picked
        self.keyed.emit(picked)

    def _move(self, share: float) -> None:
        if self.steps:
            share = min(max(round(share * self.steps), 0), self.steps) / self.steps
        # Undo or another view can take away what the slider stood for, while it is still held.
        if share != self._share and self.isVisible():
            self.moved.emit(share)

    def _report(self, position: int) -> None:
        self._move(position / _POSITIONS)  # set from outside, as by a screen reader
