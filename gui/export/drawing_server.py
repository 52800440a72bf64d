"""The process in which `draw` runs Qt. It answers each pickled request with a file's bytes.

`drawing_process.py` starts it, and talks to it over standard input and output.
"""

import os
import pickle
import sys
import threading
import time
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from coinbag.core import InputError
from coinbag.core.lessons.file import check_layers
from coinbag.gui.export.drawing_process import GREETING
from coinbag.gui.export.picture import Order
from coinbag.gui.start import application

if TYPE_CHECKING:
    from coinbag.gui.export.renderer import Renderer

_WATCH_SECONDS = 0.25
_KEPT_RENDERERS = 4


class _Painter:
    """Draws orders. It keeps its last few figures, since building one takes as long as drawing."""

    def __init__(self) -> None:
        application(display=False)
        self._renderers: dict[object, Renderer] = {}  # the most recently used comes last

    def file_for(self, order: Order, suffix: str) -> bytes:
        from coinbag.gui.catalogue import layer_keys
        from coinbag.gui.export.job import Job
        from coinbag.gui.export.renderer import Look, Renderer
        from coinbag.gui.language import LANGUAGES, use_language
        from coinbag.gui.theme import THEMES

        _check_choice("theme", order.theme, THEMES)
        _check_choice("language", order.language, LANGUAGES)
        scene = order.lesson.steps[0].scene
        check_layers(scene.show | scene.hide | set(scene.titles), layer_keys(scene.view))
        use_language(order.language)
        look = Look(order.size, THEMES[order.theme], order.transparent, order.panel)
        key = order._replace(lesson=order.lesson._replace(steps=()))
        renderer = self._renderers.pop(key) if key in self._renderers else Renderer(look)
        self._renderers[key] = renderer  # the most recently used comes last
        if len(self._renderers) > _KEPT_RENDERERS:
            self._renderers.pop(next(iter(self._renderers))).close()
        return Job(Path(f"picture{suffix}"), order.lesson, look).content(renderer)


def _check_choice(key: str, value: object, choices: Collection[str]) -> None:
    if value not in tuple(choices):
        need = InputError("one of: {choices}", choices=", ".join(choices))
        raise InputError("in “{key}”, “{value}” is not {need}.", key=key, value=value, need=need)


def _exit_when_orphaned(parent: int) -> NoReturn:
    """A killed caller closes the pipes, but a long drawing would not notice that."""
    while os.getppid() == parent:
        time.sleep(_WATCH_SECONDS)
    os._exit(0)


def _serve() -> NoReturn:
    if sys.platform != "win32":  # there a parent's id outlasts it, and the closed pipes must do
        threading.Thread(target=_exit_when_orphaned, args=(os.getppid(),), daemon=True).start()
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is no answer
    answers.write(GREETING)
    answers.flush()
    painter = None
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        order, suffix = pickle.load(sys.stdin.buffer)
        try:
            painter = painter or _Painter()
            pickle.dump(painter.file_for(pickle.loads(order), suffix), answers)
        except InputError as error:
            pickle.dump(error, answers)
        answers.flush()
    os._exit(0)  # taking Qt's objects apart in the interpreter's order can crash


if __name__ == "__main__":
    _serve()
