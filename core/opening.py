"""Reads a file as a view's reader declares, for the window and the command line alike."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from coinbag.core.errors import InputError, Message
from coinbag.core.scenes.readers import (
    FeatureReader,
    Progress,
    Request,
    Source,
    TextFile,
    TextReader,
)
from coinbag.core.tables.choice import Choice, quoted

if TYPE_CHECKING:
    from coinbag.core.tables.read import Found, Reader

_MEGABYTE = 1_000_000


class Opened(NamedTuple):
    """What was read from a file, and what the user must be told about it."""

    content: Any  # of the type that the request's reader names
    request: Request  # with every column that the reading settled on
    warnings: tuple[Message, ...] = ()  # signs that the file was misread
    notes: tuple[Message, ...] = ()  # what was left out, merged or assumed


class Opening:
    """One attempt at a request. After a failure, `table` still gives the cells for a preview."""

    def __init__(self, request: Request, progress: Progress = lambda share: None) -> None:
        self.request, self._progress = request, progress
        self.choice: Choice = request.choice or Choice()

    @property
    def has_columns(self) -> bool:
        return not isinstance(self.request.reader, TextReader)

    @property
    def features(self) -> int:
        """How many columns of features are to be read; 0 for predictions."""
        reader = self.request.reader
        return reader.features if isinstance(reader, FeatureReader) else 0

    @cached_property
    def table(self) -> "Reader":
        from coinbag.core.tables.read import Reader  # polars is slow to import

        return Reader(self.request.source, self._progress)

    def read(self) -> Opened:
        """The file's content. A `ChoiceError` asks which columns are meant."""
        request = self.request
        if isinstance(request.reader, TextReader):
            file = read_text(request.source, request.reader.most_bytes)
            return Opened(request.reader.parse(file), request)
        found = self._found()
        notes = found.assumptions
        if not self.features and (column := quoted(found.rows.origin.unused_weight)):
            hint = Message(
                "To weigh the rows by “{column}”, choose it under Columns.", column=column
            )
            notes += (hint,)
        return Opened(found.rows, request._replace(choice=found.reading), found.warnings, notes)

    def _found(self) -> "Found[Any]":
        from coinbag.core.tables.features import binary_rows, class_rows

        reader = self.request.reader
        if not isinstance(reader, FeatureReader):
            return self.table.read(self.choice)
        if reader.features == 1:
            return binary_rows(self.table, self.choice)
        return class_rows(self.table, self.choice, reader.features, reader.most_classes)


def read_text(source: Source, most_bytes: int) -> TextFile:
    """A UTF-8 text file, or an InputError if it is empty, too large or no such text."""
    name = source.name if isinstance(source, Path) else ""
    data = _first_bytes(source, most_bytes + 1) if isinstance(source, Path) else source
    if len(data) > most_bytes:
        limit = f"{most_bytes / _MEGABYTE:g}"
        raise InputError("The text is larger than {limit} MB. Open a part of it.", limit=limit)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError("The file is not UTF-8 text. Save it as plain text, in UTF-8.")
    if not text.strip():
        raise InputError("The file holds no text.")
    return TextFile(text, name)


def _first_bytes(path: Path, count: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise InputError(
            "{path} cannot be read: {cause}.", path=str(path), cause=error.strerror
        ) from None
