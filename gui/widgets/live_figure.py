"""A figure on screen, whose marks can be dragged, clicked and pointed at."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QToolTip, QWidget

from coinbag.core.lessons.lesson import Step
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.figure import Figure
from coinbag.gui.figure.panel import Panel
from coinbag.gui.figure.pointer import Light, light_at
from coinbag.gui.language import tr
from coinbag.gui.store import Store
from coinbag.gui.theme import Theme
from coinbag.gui.widgets.commands import as_tip
from coinbag.gui.widgets.slider import WHEEL_NOTCH

LEAST_SCREEN_TEXT = 11.5  # pixels
_TYPING_PAUSE = 400  # milliseconds


class LiveFigure(Figure):
    """Turns drags of the panels' grips into edits of the store, and lights what is pointed at."""

    ON_SCREEN = True

    menu_asked = Signal(object)  # at this point of the screen
    drawn = Signal()  # the panels have drawn a scene, and may have moved
    pointed = Signal(str, str)  # the key and the ink of what the pointer is on, or neither

    def __init__(self, panels: Sequence[type[Panel[Any]]], theme: Theme, store: Store) -> None:
        self.light: Light | None = None
        self._pointer: QPointF | None = None
        self._named = ("", "")
        self._focused: Light | None = None
        super().__init__(panels, theme, least_text=LEAST_SCREEN_TEXT)
        self._store = store
        self._held: Grip | None = None
        self._wheel = 0
        self.setAccessibleName(tr("figure"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._describe)
        store.settled_down.connect(self._settle)
        for panel in self._own:
            panel.attach(self, store)

    def draw(self, step: Step) -> None:
        if not self.isVisible():  # until then it has no size to be laid out for
            self._shown = step
            return
        for panel in self._all:
            panel.offered = step.sliders
        super().draw(step)
        if self.light:
            self.viewport().update()  # the light has to follow its marks
        self._relight()
        self.drawn.emit()

    def light_up(self, key: str, ink: str) -> None:
        """Highlight the quantity that a slider moves; an empty key clears the highlight."""
        self._focused, self._pointer = Light(key, ink) if key else None, None
        self._relight()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.redraw()
        self._describe()

    def hideEvent(self, event: QHideEvent) -> None:
        self.light_up("", "")  # or it would still be lit when its view comes back

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawForeground(painter, rect)
        if self.light:
            painter.save()
            self.light.paint(painter, self, self.theme)
            painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            if isinstance(typing := self.window().focusWidget(), QLineEdit | QPlainTextEdit):
                typing.clearFocus()
            self._store.stop()
            self._held = self._grip_at(event.position())
            self.light_up("", "")
            self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            scene = self._held.move(*self._on_page(event.position()))
            if scene == self._store.scene:
                self.redraw()  # a panel may show where the pointer is
            else:
                self._store.preview(self._held.name, scene)
        else:
            grip = self._grip_at(event.position())
            self.viewport().setCursor(grip.cursor if grip else Qt.CursorShape.ArrowCursor)
            self._pointer = event.position()
            self._relight()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (grip := self._held):
            self._held = None
            scene = (grip.drop or grip.move)(*self._on_page(event.position()))
            stays = scene.view == self._store.state.view  # a click may open another view
            (self._store.commit if stays else self._store.go_to)(grip.name, scene)
            self.redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._wheel += event.angleDelta().y()
            if abs(self._wheel) >= WHEEL_NOTCH:
                scene = self._store.scene.zoomed(-self._wheel)
                self._wheel = 0
                self._store.commit(tr("Vertical range"), scene, merge=True)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_asked.emit(event.globalPos())

    def leaveEvent(self, event: QEvent) -> None:
        QWidget.leaveEvent(self, event)  # pyqtgraph's would look for items to un-hover
        self._pointer = None
        self._relight()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.redraw()
        if isinstance(event, QHelpEvent):
            grip = None if self.light else self._grip_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), as_tip(_tip(grip)) if grip else "", self)
            return True
        return bool(super().viewportEvent(event))

    def _relight(self) -> None:
        """Bring the highlight up to date with the pointer and the keyboard's slider."""
        pointed = self._pointer is not None and light_at(self, *self._on_page(self._pointer))
        if (named := pointed[:2] if pointed else ("", "")) != self._named:
            self._named = named
            self.pointed.emit(*named)
        old, new = self.light, pointed or self._focused
        if (old and old[:3]) == (new and new[:3]):
            return  # a tip holds still while it says the same
        self.light = new
        if old and new and old[:2] == new[:2]:
            self.repaint_places(light.extent for light in (old, new))
        else:
            self.viewport().update()

    def _settle(self) -> None:
        self._held = None  # an undo or another edit has cut the drag short
        if (editor := self.focusWidget()) and editor is not self and editor.hasFocus():
            self._pause.start()  # describing takes too long to be done for every key that is typed
        else:
            self._describe()

    def _describe(self) -> None:
        if self.isVisible():  # or else `showEvent` describes it
            self.setAccessibleDescription(self.description())

    def _on_page(self, position: QPointF) -> tuple[float, float]:
        return position.x() / self.zoom, position.y() / self.zoom

    def _grip_at(self, position: QPointF) -> Grip | None:
        point = self._on_page(position)
        grips = [g for panel in self.panels for g in panel.live.grips if panel.offers(g.key)]
        return next((grip for grip in reversed(grips) if grip.box.holds(*point)), None)


def _tip(grip: Grip) -> str:
    clicked = grip.cursor == Qt.CursorShape.PointingHandCursor
    return grip.name if clicked else tr("Drag: {name}", name=grip.name)
