"""The presenter: only the figure, its caption and large sliders, on a whole screen."""

import math
import time
from contextlib import ExitStack
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QProgressBar, QWidget
from wakepy import keep

from coinbag.gui.language import tr
from coinbag.gui.lessons import screens
from coinbag.gui.lessons.clicker import Clicker
from coinbag.gui.lessons.commands import StepCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.pages import Pages
from coinbag.gui.store import Store
from coinbag.gui.theme import Theme
from coinbag.gui.widgets.commands import command, key_name
from coinbag.gui.widgets.keyboards import press_as_latin
from coinbag.gui.widgets.keys import KeyList, rows_of, slider_rows
from coinbag.gui.widgets.layouts import column
from coinbag.gui.widgets.style import set_text_size

LEAST_TEXT = 1 / 45  # of the screen's height


class Presenter(QWidget):
    """The full-screen slide. While it is open, its keys work in the main window as well."""

    placed = Signal(bool)  # whether the window has a screen of its own
    noticed = Signal(str)  # for the lecturer, and not for the room
    screen_chosen = Signal(str)
    contrast_asked = Signal()
    closed = Signal()

    def __init__(
        self,
        window: QWidget,
        store: Store,
        controller: LessonController,
        steps: StepCommands,
        theme: Theme,
    ) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self.setWindowTitle("coinbag")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.began = time.monotonic()
        self.unplugged = False  # whether it closed because its screen went
        self._window, self._store, self._controller, self._steps = window, store, controller, steps
        self._place: tuple[object, ...] = ()
        self._wanted, self._screen = "", window.screen()
        self.pages = Pages(store, theme, presenting=True)
        self.pages.as_seen = lambda step: step._replace(sliders=step.offered)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setObjectName("lesson")
        self._progress.setAccessibleName(tr("Steps"))
        self.setLayout(column(self._progress, (self.pages, 1), gap=0))
        self.keys: KeyList | None = None
        self._all_keys = self._apart = False
        self.blank = QWidget(self, visible=False)
        self.blank.setCursor(Qt.CursorShape.BlankCursor)
        self.blank.setStyleSheet("background: black;")
        self._add_commands()
        self._clicker = Clicker(controller, self, window)
        self._clicker.noticed.connect(self.noticed)
        self._of_view: list[QAction] = []
        self.pages.turned.connect(self._take_view_keys)

        self._open = ExitStack()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        for signal, slot in (
            (store.changed, self._refresh),
            (app.screenAdded, self._screen_added),
            (app.screenRemoved, self._screen_removed),
        ):
            signal.connect(slot)
            self._open.callback(signal.disconnect, slot)
        self._open.enter_context(keep.presenting(on_fail="pass"))
        self._refresh()

    def present_on(self, name: str) -> None:
        """Fill the screen of that name, or else one that the window is not on."""
        self._wanted, self._screen = name, screens.screen_for_slide(name, self._window)
        spare = screens.other_than(self._screen)
        if spare and self._window.screen() is self._screen:
            screens.bring_to(spare, self._window)
        screens.fill(self._screen, self)
        self._apart = spare is not None
        self._hide_keys()
        self.placed.emit(self._apart)
        self.activateWindow()
        self.pages.current.controls.take_keyboard()
        if self._controller.steps:
            self._clicker.release()

    def turn_keys(self) -> None:
        """List the main keys, then all keys, then none. On two screens the desk has the list."""
        shown = self.keys is not None
        self._hide_keys()
        if shown and self._all_keys:
            return
        self._all_keys = shown
        steps, lesson = self._steps, bool(self._controller.steps)
        if shown:
            usable = [
                a for a in self.actions() if not (lesson and key_name(a.shortcut()).isdigit())
            ]
            rows = rows_of({"": usable})[""] + slider_rows()
        else:
            few = [steps.forward, steps.back, steps.choose, steps.explore] if lesson else []
            rows = rows_of({"": [*few, steps.cover, self.blanking, self._stop]})[""]
            if lesson:
                rows.insert(2, (f"12  {key_name('Enter')}", tr("Go to step 12")))
            rows += [(key_name("Tab"), tr("Pick a slider for ↑ and ↓")), ("?", tr("All the keys"))]
        self.keys = KeyList({"": rows}, self._window if self._apart else self)
        self.keys.show()
        self._place_keys()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_as_latin(self, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = self.height() * LEAST_TEXT
        self.pages.set_least_text(least * 1.002)
        set_text_size(self, math.ceil(least))
        self._progress.setFixedHeight(math.ceil(least / 4))
        self.blank.setGeometry(self.rect())
        self._place_keys()

    def closeEvent(self, event: QCloseEvent) -> None:
        screens.hand_keyboard_to(self._window)
        self._hide_keys()
        self._open.close()
        self._steps.take_clicker(False)
        for action in self.buttons:
            self._window.removeAction(action)
        self._clicker.shut_down()
        self.pages.shut_down()
        screens.leave_full_screen(self)
        self.closed.emit()

    def _add_commands(self) -> None:
        add = partial(command, self)
        tip = tr("Turn the slide black, or bring it back")
        self.blanking = add(tr("Blank the Screen"), tip, self._show_blank, "B | .", checkable=True)
        tip = tr("For a washed-out projector")
        contrast = add(tr("High Contrast"), tip, self.contrast_asked.emit, "H")
        swap = add(tr("Swap Screens"), tr("Put the slide on the other screen"), self._swap, "F6")
        self._stop = add(tr("Stop Presenting"), tr("Close the slide"), self._escape, "Esc")
        self.buttons = [self.blanking, contrast, swap, self._stop]  # for the desk
        self._window.addActions(self.buttons)
        self._steps.take_clicker(True)
        keys = add(tr("Keys"), tr("List the keys"), self.turn_keys, "? | F1")
        self.addActions([*self._steps.all, *self.buttons, keys])

    def _refresh(self) -> None:
        state = self._store.state
        count, covered = len(self._controller.steps), self._store.scene.covered
        place = (state.step, state.view, state.exploring, count, covered)
        if place != self._place:
            if place[:3] != self._place[:3] and state.lesson:
                self._clicker.release()
            self._place = place
            self.blanking.setChecked(False)  # a click of the clicker brings the picture back
            self._show_blank()
            self._hide_keys()
            self._progress.setVisible(count > 1)
            self._progress.setRange(0, max(count, 1))
            self._progress.setValue(self._controller.index + 1)
        self.pages.refresh()

    def _show_blank(self) -> None:
        self.blank.setVisible(self.blanking.isChecked())
        self.blank.raise_()

    def _take_view_keys(self) -> None:
        for action in self._of_view:
            self.removeAction(action)
        self._of_view = self.pages.current.controls.commands
        self.addActions(self._of_view)
        for widget in self.pages.current.findChildren(QLineEdit):
            widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Tab must not strand a clicker in one
        for button in self.pages.current.findChildren(QAbstractButton):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _hide_keys(self) -> None:
        if self.keys:
            self.keys.hide()
            self.keys.deleteLater()
            self.keys = None

    def _place_keys(self) -> None:
        if self.keys:
            self.keys.adjustSize()
            self.keys.move(self.keys.window().rect().center() - self.keys.rect().center())

    def _escape(self) -> None:
        if self.keys:
            self._hide_keys()
        elif not (self._controller.steps and self._clicker.release()):
            self.close()

    def _swap(self) -> None:
        if other := screens.other_than(self._screen):
            self.screen_chosen.emit(other.name())

    def _screen_added(self) -> None:
        QTimer.singleShot(0, self, self._place_again)  # once Qt has taken in all the screens

    def _screen_removed(self, screen: QScreen) -> None:
        if screen is self._screen:
            self.unplugged = True
            self.close()
            words = tr("The slide's screen is gone. {key} presents from this step.", key="F5")
            self.noticed.emit(words)
        else:
            self._screen_added()

    def _place_again(self) -> None:
        if self.isVisible():
            self.present_on(self._wanted)
