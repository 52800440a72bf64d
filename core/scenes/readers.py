"""What a view declares about the files that it opens.

A scene type lists its readers in `READERS`. Each says what is to be read from a file and how that
enters a scene. The window's loader and the command line do the rest, and know no view.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

Progress: TypeAlias = Callable[[float], None]  # is told the share that is done; may raise to stop
Source: TypeAlias = Path | bytes  # a file, or pasted text as UTF-8


def _with_rows(scene: Any, rows: Any) -> Any:
    return scene.with_rows(rows)


@dataclass(frozen=True, kw_only=True)
class FileReader:
    """One kind of file that a view opens. Declare one of the subclasses."""

    # `show(scene, content)` returns the scene with the file's content, or raises an InputError.
    show: Callable[[Any, Any], Any] = _with_rows
    # `prepare(new scene, progress)` fills slow caches in the background, before the first frame.
    prepare: Callable[[Any, Progress], object] | None = None
    # A dropped file goes to this reader only if its name ends so. Empty: any file, and pasted text.
    suffixes: tuple[str, ...] = ()

    def takes(self, source: Source | None) -> bool:
        """Whether a file that was dropped, pasted or named on the command line is for it."""
        return not self.suffixes or (
            isinstance(source, Path) and source.suffix.lower() in self.suffixes
        )


@dataclass(frozen=True, kw_only=True)
class PredictionsReader(FileReader):
    """Reads a classifier's predictions, or a token file. The content is a `Table`."""

    # `compare(scene, table, rival's table or None, clip)`, for a view that can show two models.
    compare: Callable[[Any, Any, Any, float | None], Any] | None = None


@dataclass(frozen=True, kw_only=True)
class FeatureReader(FileReader):
    """Reads numeric columns and a label, for a model to be trained on.

    The content is `FeatureRows` for one feature, and `ClassRows` for more.
    """

    features: int = 1
    most_classes: int = 2


@dataclass(frozen=True, kw_only=True)
class TextReader(FileReader):
    """Reads a UTF-8 text file whole. The content is a `TextFile`, or what `parse` makes of it."""

    most_bytes: int
    parse: Callable[["TextFile"], Any] = lambda file: file  # runs once, in the background


class TextFile(NamedTuple):
    """A text as it stands in its file, less any byte order mark."""

    text: str
    name: str  # the file's; empty for pasted text


class Request(NamedTuple):
    """A file, and how it is to be read. What is loaded remembers its request, for Columns."""

    source: Source
    reader: FileReader
    choice: Any = None  # the columns, as a `coinbag.core.tables.choice.Choice`


def reader_for(readers: Sequence[FileReader], source: Source | None) -> FileReader | None:
    """The first of a view's readers that takes a file, if any does."""
    return next((reader for reader in readers if reader.takes(source)), None)
