"""Opens a file as a sheet, by what it holds and not by its name."""

import gzip
import io
from pathlib import Path

from coinbag.core.errors import InputError
from coinbag.core.tables.cells.join import joined
from coinbag.core.tables.cells.limits import as_damage, check_bytes, check_room
from coinbag.core.tables.cells.sheet import Sheet
from coinbag.core.tables.cells.text import as_utf8, text_sheet
from coinbag.core.tables.cells.typed import json_sheet, parquet_sheet
from coinbag.core.tables.choice import Choice

_GZIP = b"\x1f\x8b"
_PARQUET = b"PAR1"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = (b"\x89PNG", b"%PDF", b"\xff\xd8\xff", b"GIF8", b"\x93NUMPY")
_OTHER_PACKING = (b"\xfd7zXZ", b"BZh9", b"\x28\xb5\x2f\xfd", _GZIP)
_TAR = slice(257, 262)  # where a tar archive says "ustar"
_PIECE_BYTES = 1 << 24


class Source:
    """A file, or pasted text. It is read once, since it may be a pipe."""

    def __init__(self, source: Path | bytes) -> None:
        self.name = "" if isinstance(source, bytes) else source.name
        self._data = _unpacked(source if isinstance(source, bytes) else _bytes_of(source))
        self.is_text = not self._data.startswith((_PARQUET, *_WORKBOOKS))
        self._sheets: dict[object, Sheet] = {}

    def sheet(self, choice: Choice) -> Sheet:
        """The cells, with those of the file of labels beside them if one is chosen."""
        key = choice.sheet, choice.encoding, choice.separator, choice.labels_from, choice.id
        if key not in self._sheets:
            check_room(len(self._data))
            with as_damage():
                sheet = _sheet_in(self.name, self._data, choice)
            if choice.labels_from:
                sheet = joined(sheet, Source(Path(choice.labels_from)).sheet(Choice()), choice)
            self._sheets[key] = sheet
        return self._sheets[key]


def check_options_apply(choice: Choice, *sources: Source) -> None:
    """Refuse a sheet, an encoding or a separator that none of the files has a use for."""
    sheets = [source.sheet(choice) for source in sources]
    if choice.sheet is not None and not any(sheet.tab for sheet in sheets):
        raise InputError("The file is no workbook, so it has no sheet to choose.")
    if choice.encoding and not any(source.is_text for source in sources):
        raise InputError("The file is not text, so it has no encoding to choose.")
    if choice.separator and not any(sheet.separator for sheet in sheets):
        raise InputError("The file is not CSV, so it has no separator to choose.")


def _sheet_in(name: str, data: bytes, choice: Choice) -> Sheet:
    if data.startswith(_PARQUET):
        return parquet_sheet(name, data)
    if data.startswith(_WORKBOOKS):
        from coinbag.core.tables.cells.workbook import workbook_sheet

        return workbook_sheet(name, data, choice)
    if data[_TAR] == b"ustar" and b"\0" in data[: _TAR.start]:
        raise InputError(
            "The file is a tar archive, not a table. If it holds one, unpack it and open that."
        )
    if data.startswith(_OTHER_FILES + _OTHER_PACKING):
        raise InputError("The file is no table. Save it as CSV, JSON Lines, xlsx or Parquet.")
    data, encoding = as_utf8(data, choice.encoding)
    return json_sheet(name, data) or text_sheet(name, data, encoding, choice.separator)


def _bytes_of(path: Path) -> bytes:
    try:
        check_bytes(size := path.stat().st_size)
        with path.open("rb") as file:
            return _all_of(file, size)
    except OSError as error:
        raise InputError(
            "{path} cannot be read: {cause}.", path=str(path), cause=error.strerror
        ) from None


def _unpacked(data: bytes) -> bytes:
    if not data.startswith(_GZIP):
        return data
    with as_damage(), gzip.GzipFile(fileobj=io.BytesIO(data)) as unpacked:
        return _all_of(unpacked, 0)


def _all_of(file: io.BufferedIOBase, size: int) -> bytes:
    """All of a file's bytes, up to the limit. A pipe and a packed file have a `size` of 0."""
    parts: list[bytes] = []
    while part := file.read(size or _PIECE_BYTES):
        parts.append(part)
        check_bytes(sum(map(len, parts)))
        size = 0
    return b"".join(parts)
