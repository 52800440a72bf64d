"""Cross entropy that you can see and feel. With no command, this opens the window.

commands (each has its own --help):
  coinbag measure   print the entropy, cross entropy and KL divergence
  coinbag export    save a figure, a lesson or a film, with no display
  coinbag score     print the log loss of a table of predictions
  coinbag tokens    save a language model's tokens of a text, with their log-probabilities
"""

import argparse
import signal
import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any

from coinbag.assets import ASSETS
from coinbag.core import InputError
from coinbag.gui.cli.garbage import gc_paused
from coinbag.gui.start import application

if TYPE_CHECKING:
    from coinbag.gui.window.main import Window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a lesson, a picture exported by coinbag, or a table of predictions",
    )
    parser.add_argument(
        "rival_file",
        nargs="?",
        type=Path,
        metavar="RIVAL_FILE",
        help="a second model's table of the same rows, to compare with the first",
    )


def run(args: argparse.Namespace) -> None:
    if args.version:
        from importlib.metadata import version

        print("coinbag", version("coinbag"))
        return
    if args.file:
        _check_files(args.file, args.rival_file)
    with gc_paused():
        app = application(display=True)
        import shiboken6
        from PySide6.QtGui import QIcon

        from coinbag.gui.application import on_file_opened
        from coinbag.gui.preferences import Preferences
        from coinbag.gui.window.main import Window

        app.setWindowIcon(QIcon(str(ASSETS / "icons" / "coinbag.svg")))
        window = Window(Preferences())
        sys.excepthook = partial(_report, window)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # an idle Qt would never let Python see Ctrl+C
        open_files(window, args.file, args.rival_file)
        on_file_opened(window.files.open)
        window.show()
    app.exec()
    sys.excepthook = sys.__excepthook__
    shiboken6.delete(window)  # before the interpreter picks an order of its own


def open_files(window: "Window", file: Path | None, rival_file: Path | None) -> None:
    """Open what the command names. A second table is compared with the first, once that loads."""
    window.greet(file)
    if rival_file:
        controls: Any = window.pages.page("predictions").controls
        controls.files.then(partial(controls.file_commands.compare_with, rival_file))


def _check_files(file: Path, rival_file: Path | None) -> None:
    from coinbag.gui.documents import LESSON_SUFFIX, PICTURE_SUFFIXES

    for path in filter(None, (file, rival_file)):
        if not path.is_file():
            raise InputError("There is no file {path}. See coinbag --help.", path=path)
        if rival_file and path.suffix.lower() in (LESSON_SUFFIX, *PICTURE_SUFFIXES):
            raise InputError("Two files open as two models, but {path} is no table.", path=path)


def _report(
    window: "Window", kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Qt only prints what a slot raises, so the window has to say it."""
    from coinbag.gui.language import explain, tr

    if isinstance(error, InputError):
        window.notice.warn(explain(error))
    else:
        traceback.print_exception(kind, error, trace)
        window.notice.warn(tr("coinbag ran into a fault of its own: {fault}", fault=repr(error)))
