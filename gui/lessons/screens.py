"""Which window goes on which screen."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

_HANDOVER_MILLISECONDS = 250


def other_than(screen: QScreen) -> QScreen | None:
    """A screen that does not mirror this one."""
    return next((s for s in QGuiApplication.screens() if s.geometry() != screen.geometry()), None)


def screen_for_slide(name: str, window: QWidget) -> QScreen:
    """The screen of that name, or else one that the window is not on, or else the window's."""
    named = (screen for screen in QGuiApplication.screens() if screen.name() == name)
    return next(named, None) or other_than(window.screen()) or window.screen()


def fill(screen: QScreen, window: QWidget) -> None:
    if window.isVisible() and window.geometry() == screen.geometry():
        return
    leave_full_screen(window)
    window.hide()  # a window manager keeps a full-screen window where it is
    # Wayland ignores positions and X11 ignores screens, so both are set.
    window.setScreen(screen)
    window.setGeometry(screen.geometry())
    window.showFullScreen()


def bring_to(screen: QScreen, window: QWidget) -> None:
    room = screen.availableGeometry()
    window.showNormal()
    window.resize(window.size().boundedTo(room.size()))
    window.move(room.topLeft())


def hand_keyboard_to(window: QWidget) -> None:
    """Call this while the window that has the keyboard is still open, as Wayland demands."""

    def insist() -> None:  # some compositors give it only to a window that has just appeared
        if window.isVisible() and not QGuiApplication.focusWindow():
            window.hide()
            window.show()

    window.activateWindow()
    if QGuiApplication.platformName().startswith("wayland"):
        QTimer.singleShot(_HANDOVER_MILLISECONDS, window, insist)


def leave_full_screen(window: QWidget) -> None:
    """A Mac keeps a black Space for a window that is hidden while it fills the screen."""
    if sys.platform == "darwin" and window.isFullScreen():
        window.showNormal()
