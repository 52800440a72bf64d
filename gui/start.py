"""Starts Qt, or says why it cannot start. Also decides what Ctrl+C does."""

import builtins
import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtCore import QtMsgType
    from PySide6.QtWidgets import QApplication

    from coinbag.core import InputError

_LIBRARIES = """On Debian or Ubuntu, install Qt's system libraries with:
  sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 \\
    libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"""
_NO_DISPLAY = """Run coinbag in a desktop session, or over `ssh -X`.
`coinbag export`, `coinbag measure` and `coinbag score` need no display."""


def application(*, display: bool) -> "QApplication":
    """The application object, with the bundled fonts. With no display, it draws off screen."""
    if not display:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        if sys.platform == "win32":  # off screen, Qt does not ask Windows for its fonts
            os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
    elif sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise _cannot_start("there is no display", _NO_DISPLAY)
    os.environ["PYQTGRAPH_QT_LIB"] = "PySide6"  # whatever other bindings are installed
    # Qt fills letters above 64 pixels as paths, which would double the cost of a frame at 4K.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "200")
    # A frame fills many small places, and handing each to another thread costs more than it saves.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    plain_import = builtins.__import__
    try:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise _cannot_start(str(error), _LIBRARIES) from None
    # PySide hooks every later import to read its source, for `__feature__`, which is not used here.
    builtins.__import__ = plain_import
    from coinbag.gui.application import Application
    from coinbag.gui.fonts import SANS, as_typed, load_fonts
    from coinbag.gui.theme import TEXT_PIXELS

    app = QApplication.instance()
    if not isinstance(app, QApplication):
        previous = qInstallMessageHandler(_exit_if_fatal)
        # macOS hands over each word of the command line as a file to open, even the script's name,
        # and Qt holds back only those that it was given too.
        words = sys.orig_argv[1:] if display else []
        app = Application(["coinbag", "-style", "fusion", *words])
        qInstallMessageHandler(previous)
    app.setApplicationName("coinbag")
    app.setOrganizationName("coinbag")
    load_fonts()
    font = as_typed(SANS)
    font.setPixelSize(TEXT_PIXELS)
    app.setFont(font)
    return app


@contextmanager
def on_interrupt(handler: Callable[..., object]) -> Iterator[None]:
    """In a `with` block, Ctrl+C calls the handler, unless this process was told to ignore it."""
    before = signal.getsignal(signal.SIGINT)
    if before in (signal.SIG_IGN, None) or threading.current_thread() != threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def uninterrupted() -> AbstractContextManager[None]:
    """Ignore Ctrl+C in a `with` block, so that a set of files is never left half written."""
    return on_interrupt(lambda *_: None)


def _exit_if_fatal(kind: "QtMsgType", _context: object, _message: str) -> None:
    """Qt's message handler while it starts: explain a fatal error, before Qt would abort on it."""
    from PySide6.QtCore import QLibraryInfo, QtMsgType

    if kind != QtMsgType.QtFatalMsg:
        return
    platform = os.environ.get("QT_QPA_PLATFORM")
    place = (
        f"QT_QPA_PLATFORM={platform}" if platform else f"DISPLAY={os.environ.get('DISPLAY', '')}"
    )
    error = _cannot_start(f"Qt cannot open the display ({place})", _NO_DISPLAY)
    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms/libqxcb.so")
    if plugin.exists():
        try:
            ctypes.CDLL(str(plugin))
        except OSError as missing:
            error = _cannot_start(str(missing), _LIBRARIES)
    print(f"coinbag: {error}", file=sys.stderr, flush=True)
    os._exit(2)


def _cannot_start(cause: str, advice: str) -> "InputError":
    from coinbag.core import InputError  # not before Ctrl+C is handled: numpy is slow to import

    return InputError("Cannot start: {cause}.\n{advice}", cause=cause, advice=advice)
