"""What a file holds, by its name: a lesson, a picture with a scene, or else a table."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from coinbag.assets import ASSETS
from coinbag.core.errors import InputError, translatable
from coinbag.gui.catalogue import layer_keys

if TYPE_CHECKING:
    from coinbag.core.lessons.file import LessonFile


class BuiltIn(NamedTuple):
    title: str  # translatable
    path: Path


_LESSONS = ASSETS / "lessons"
BUILT_IN = {  # by their names on the command line
    "lesson": BuiltIn(translatable("What Cross Entropy Is"), _LESSONS / "cross-entropy.toml"),
    "lesson-2": BuiltIn(translatable("Why Machines Train with It"), _LESSONS / "training.toml"),
}
LESSON_SUFFIX = ".toml"
PICTURE_SUFFIXES = (".png", ".svg")


def read_document(path: Path, *, mending: bool = False) -> "LessonFile | None":
    """The lesson in a lesson file or an exported picture; None for any other file.

    A lesson with a mistake in its words is refused, unless it is opened for mending.
    """
    from coinbag.core.lessons.file import load_lesson
    from coinbag.core.lessons.stamps import load_stamp

    if path.suffix.lower() == LESSON_SUFFIX:
        file = load_lesson(path, layer_keys)
        if file.mistake and not mending:
            raise InputError("{file}: {cause}", file=path.name, cause=file.mistake)
        return file
    if path.suffix.lower() in PICTURE_SUFFIXES:
        return load_stamp(path, layer_keys)
    return None
