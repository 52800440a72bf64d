"""Reads the files that coinbag itself writes: lessons, and pictures that carry their scene."""

from pathlib import Path
from typing import TYPE_CHECKING

from coinbag.core.errors import InputError
from coinbag.gui.catalogue import layer_keys

if TYPE_CHECKING:
    from coinbag.core.lessons.file import LessonFile


LESSON_SUFFIX = ".toml"
PICTURE_SUFFIXES = (".png", ".svg")


def read_document(path: Path, *, mending: bool = False) -> "LessonFile | None":
    """The lesson in a lesson file or an exported picture; None for any other file.

    A lesson with a mistake in its words is refused, unless `mending`: the window opens it, so
    that the mistake can be corrected in the editor.
    """
    from coinbag.core.lessons.embedded import load_embedded
    from coinbag.core.lessons.file import load_lesson

    if path.suffix.lower() == LESSON_SUFFIX:
        file = load_lesson(path, layer_keys)
        if file.mistake and not mending:
            raise InputError("{file}: {cause}", file=path.name, cause=file.mistake)
        return file
    if path.suffix.lower() in PICTURE_SUFFIXES:
        return load_embedded(path, layer_keys)
    return None
