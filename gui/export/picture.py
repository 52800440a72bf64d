"""`draw`: a figure for a script or a notebook.

A process of its own does the drawing. Qt allows one application, one binding and one thread for
widgets, and any of them may be the caller's, now or later. So this module imports no Qt.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple

from coinbag.core import InputError
from coinbag.core.lessons.file import read_step
from coinbag.core.lessons.lesson import Lesson
from coinbag.core.lessons.notation import Symbols
from coinbag.core.sizes import Size, parse_size

STILLS = (".png", ".svg", ".pdf")
_NOTEBOOK_WIDTH = 960  # pixels
_PAINTER = "coinbag.gui.export.painter"


class Order(NamedTuple):
    """All that the drawing process is told."""

    lesson: Lesson
    size: Size
    theme: str
    language: str
    transparent: bool
    panel: str | None


class Picture:
    """A finished figure, which shows itself in a notebook."""

    def __init__(self, files: Mapping[str, bytes], size: Size) -> None:
        self._files, self._size = files, size

    def __repr__(self) -> str:
        return f"<coinbag picture, {self._size}>"

    def _repr_png_(self) -> bytes:
        return self._files[".png"]

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, bytes], dict[str, object]]:
        """The PNG again, with a width that suits a notebook's page."""
        width = min(self._size.pixels[0], _NOTEBOOK_WIDTH)
        return {"image/png": self._repr_png_()}, {"image/png": {"width": width}}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .png, .svg or .pdf file. If that fails, an existing file stays as it was."""
        path = Path(path)
        check_format(path, STILLS)
        target = path.resolve()
        try:
            with TemporaryDirectory(dir=target.parent) as folder:
                draft = Path(folder, target.name)
                draft.write_bytes(self._files[path.suffix.lower()])
                draft.replace(target)
        except OSError as error:
            raise InputError(
                "Cannot write {path}: {cause}.", path=path, cause=error.strerror
            ) from None


def check_format(path: Path, suffixes: Sequence[str]) -> None:
    if path.suffix.lower() not in suffixes:
        raise InputError(
            "Cannot tell the format of {name}. End its name with one of: {suffixes}.",
            name=path.name,
            suffixes=", ".join(suffixes),
        )


def draw(
    *,
    size: str | tuple[int, int] = "1920x1080",
    theme: Literal["light", "dark", "contrast"] = "light",
    language: Literal["en", "zh"] = "en",
    symbols: str | Sequence[str] | None = None,
    transparent: bool = False,
    panel: str | None = None,
    **keys: Any,
) -> Picture:
    """The figure that the keys of a lesson step describe. It needs no display.

    `size` is in pixels or millimetres, as in (1600, 900) or "85x60mm"; `symbols` are the truth's
    and the assumption's, as in ("p", "q"); `panel` names the one panel to show.

        draw(view="predictions", labels=y, predictions=p, unit="nats").save("model.pdf")
    """
    letters = symbols.split(",") if isinstance(symbols, str) else symbols
    step = read_step(keys)
    for key, mistake in step.mistakes():
        raise InputError("in “{key}”: {cause}", key=key, cause=mistake.error)
    lesson = Lesson((step,), symbols=Symbols.typed(*letters) if letters else None)
    sides = parse_size("x".join(map(str, size)) if isinstance(size, tuple | list) else str(size))
    order = Order(lesson, sides, theme, language, transparent, panel)
    # The caller's Qt settings may be meant for another Qt: OpenCV and conda both set some.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    with TemporaryDirectory() as folder:
        answer = Path(folder, "answer")
        done = subprocess.run(
            [sys.executable, "-P", "-m", _PAINTER, answer],
            input=pickle.dumps(order),
            capture_output=True,
            env=environment,
        )
        if done.returncode:
            said = done.stderr.decode(errors="replace")
            raise RuntimeError(f"coinbag could not draw (status {done.returncode}).\n{said}")
        files = pickle.loads(answer.read_bytes())
    if isinstance(files, InputError):
        raise files
    return Picture(files, sides)
