"""`draw`: a figure for a script or a notebook.

A process of its own does the drawing. Qt allows one application, one binding and one thread for
widgets, and any of them may be the caller's, now or later. So this module imports no Qt.
"""

import os
import pickle
import shutil
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from coinbag.core import InputError
from coinbag.core.lessons.file import read_step
from coinbag.core.lessons.lesson import Lesson
from coinbag.core.lessons.notation import Symbols
from coinbag.core.sizes import Size, parse_size
from coinbag.core.tensors import as_array, is_tensor
from coinbag.gui.export import drawing_process

STILLS = (".png", ".svg", ".pdf")
_NOTEBOOK_WIDTH = 960  # pixels


class Order(NamedTuple):
    """What the drawing process is asked to draw, and how it should look."""

    lesson: Lesson
    size: Size
    theme: str
    language: str
    transparent: bool
    panel: str | None


class Picture:
    """A finished figure, which shows itself in a notebook.

    Its PNG is drawn at once, so that `draw` itself raises any error. Its SVG and PDF are drawn when
    they are first saved, from a snapshot of the order.
    """

    def __init__(self, order: Order) -> None:
        self._order, self._size = pickle.dumps(order), order.size
        self._files: dict[str, bytes] = {}
        self._file(".png")

    def __repr__(self) -> str:
        return f"<coinbag picture, {self._size}>"

    def _repr_png_(self) -> bytes:
        return self._file(".png")

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, bytes], dict[str, object]]:
        """The PNG again, with a width that suits a notebook's page."""
        width = min(self._size.pixels[0], _NOTEBOOK_WIDTH)
        return {"image/png": self._repr_png_()}, {"image/png": {"width": width}}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .png, .svg or .pdf file. If that fails, an existing file stays as it was."""
        path = Path(path)
        check_format(path, STILLS)
        content = self._file(path.suffix.lower())
        try:
            _replace(path.resolve(), content)
        except OSError as error:
            raise InputError(
                "Cannot write {path}: {cause}.", path=path, cause=error.strerror
            ) from None

    def _file(self, suffix: str) -> bytes:
        if suffix not in self._files:
            self._files[suffix] = drawing_process.ask((self._order, suffix))
        return self._files[suffix]


def _replace(target: Path, content: bytes) -> None:
    """Write a draft beside the target, and rename it.

    The draft is an ordinary file: one from `tempfile` would be readable by its owner alone.
    """
    draft = target.with_name(f".coinbag-{os.urandom(8).hex()}")
    try:
        draft.write_bytes(content)
        with suppress(OSError):  # there may be no file to replace
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def check_format(path: Path, suffixes: Sequence[str]) -> None:
    """Refuse a path that ends in none of these suffixes."""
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
    step = read_step({key: _without_tensors(value, key) for key, value in keys.items()})
    for key, mistake in step.mistakes():
        error = InputError("in “{key}”: {cause}", key=key, cause=mistake.error)
        if not mistake.hint:
            raise error
        warnings.warn(str(error), stacklevel=2)
    lesson = Lesson((step,), symbols=Symbols.typed(*letters) if letters else None)
    sides = parse_size("x".join(map(str, size)) if isinstance(size, tuple | list) else str(size))
    alone = None if panel is None else str(panel)
    return Picture(Order(lesson, sides, theme, language, bool(transparent), alone))


def _without_tensors(value: Any, key: str) -> Any:
    try:
        return as_array(value) if is_tensor(value) else value
    except ValueError:
        raise InputError("The rows of {name} differ in length.", name=key) from None
