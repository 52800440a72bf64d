"""The presenter: only the figure, its caption and large sliders, on a whole screen."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication, QResizeEvent, QScreen
from PySide6.QtWidgets import QLineEdit, QProgressBar, QToolButton, QVBoxLayout, QWidget

from coinbag.gui.language import tr
from coinbag.gui.lessons.commands import StepCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.pages import Pages
from coinbag.gui.store import Store
from coinbag.gui.theme import Theme
from coinbag.gui.widgets.commands import command
from coinbag.gui.widgets.keys import KeyList

LEAST_TEXT = 1 / 45  # of the screen's height


class Presenter(QWidget):
    closed = Signal()
    contrast_asked = Signal()

    def __init__(
        self,
        store: Store,
        controller: LessonController,
        theme: Theme,
        shared: list[QAction],
        parent: QWidget,
    ) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("coinbag")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._store, self._controller = store, controller
        self._place: object = None
        self.pages = Pages(store, theme, presenting=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setObjectName("lesson")
        self._progress.setAccessibleName(tr("Steps"))
        column.addWidget(self._progress)
        column.addWidget(self.pages, 1)

        self._steps = StepCommands(self, store, controller, clicker=True)
        self.addActions(self._steps.all)
        self._add(tr("Blank the Screen"), self._toggle_blank, "B | .")
        self._add(tr("High Contrast"), self.contrast_asked.emit, "H")
        self._add(tr("Keys"), self._toggle_keys, "? | F1")
        self._add(tr("Stop Presenting"), self._escape, "Esc")
        self.addActions(shared)
        self._of_view: list[QAction] = []
        self.keys: KeyList | None = None
        self.blank = QWidget(self, visible=False)
        self.blank.setCursor(Qt.CursorShape.BlankCursor)
        self.blank.setStyleSheet("background: black;")

        self.pages.turned.connect(self._take_view_keys)
        store.changed.connect(self._refresh)
        QGuiApplication.instance().screenRemoved.connect(self._screen_removed)  # type: ignore[union-attr]
        self._refresh()

    def present_on(self, screen: QScreen) -> None:
        # Wayland ignores positions and X11 ignores screens, so both are set.
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self._presenting_on = screen
        self.showFullScreen()
        self.activateWindow()
        self.pages.current.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = self.height() * LEAST_TEXT
        self.pages.set_least_text(least * 1.002)
        self.setStyleSheet(f"* {{ font-size: {math.ceil(least)}px; }}")
        self._progress.setFixedHeight(math.ceil(least / 4))
        self.blank.setGeometry(self.rect())
        self._place_keys()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._store.changed.disconnect(self._refresh)
        self.pages.shut_down()
        self.closed.emit()

    def _add(self, text: str, run: Callable[[], object], keys: str) -> None:
        self.addAction(command(self, text, text, run, keys))

    def _refresh(self) -> None:
        place = (self._store.state.step, self._store.scene.covered, self._store.state.view)
        if place != self._place:  # a click of the clicker brings the picture back
            self._place = place
            self.blank.hide()
            if self.keys:
                self._toggle_keys()
        steps = len(self._controller.steps)
        self._progress.setVisible(steps > 1)
        self._progress.setRange(0, max(steps, 1))
        self._progress.setValue(self._controller.index + 1)
        self._steps.refresh()
        self.pages.refresh()

    def _toggle_blank(self) -> None:
        self.blank.setVisible(self.blank.isHidden())
        self.blank.raise_()

    def _take_view_keys(self) -> None:
        for action in self._of_view:
            self.removeAction(action)
        self._of_view = self.pages.current.controls.commands
        self.addActions(self._of_view)
        for widget in self.pages.current.findChildren(QLineEdit):
            widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Tab must not strand a clicker in one
        for button in self.pages.current.findChildren(QToolButton):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _toggle_keys(self) -> None:
        if self.keys:
            self.keys.deleteLater()
            self.keys = None
        else:
            self.keys = KeyList(self.actions(), self)
            self.keys.show()
            self._place_keys()

    def _place_keys(self) -> None:
        if self.keys:
            self.keys.adjustSize()
            self.keys.move(self.rect().center() - self.keys.rect().center())

    def _escape(self) -> None:
        if self.keys:
            self._toggle_keys()
        else:
            self.close()

    def _screen_removed(self, screen: QScreen) -> None:
        if screen is self._presenting_on:
            self.close()
