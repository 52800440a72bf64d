"""What a file holds, by its name: a lesson, a picture with a scene, or else a table."""

from pathlib import Path

from coinbag.assets import ASSETS
from coinbag.core.lessons.file import LessonFile, load_lesson
from coinbag.core.lessons.stamps import load_stamp
from coinbag.gui.catalogue import layer_keys

BUILT_IN_LESSON = ASSETS / "lessons" / "cross-entropy.toml"
LESSON_SUFFIX = ".toml"
PICTURE_SUFFIXES = (".png", ".svg")


def read_document(path: Path) -> LessonFile | None:
    """The lesson in a lesson file or an exported picture; None for any other file."""
    if path.suffix.lower() == LESSON_SUFFIX:
        return load_lesson(path, layer_keys)
    if path.suffix.lower() in PICTURE_SUFFIXES:
        return load_stamp(path, layer_keys)
    return None
