"""Texts as the models see them: Unicode code points, after NFC, with line ends as a line feed."""

import re
import unicodedata
from pathlib import Path

from coinbag.core.errors import InputError

MOST_FILE_BYTES = 10_000_000
_SURROGATES = re.compile("[\ud800-\udfff]")
_BINARY = re.compile(rb"[\x00-\x06]")  # control codes that no text has
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def normalised(text: str) -> str:
    r"""The text in NFC, with line feeds for line ends, and U+FFFD for what is no character.

    >>> normalised("e\u0301\r\n") == "\u00e9\n"
    True
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else unicodedata.normalize("NFC", _SURROGATES.sub("\ufffd", text))


def read_content(path: Path) -> bytes:
    """A file's bytes, or an InputError if it cannot be read or is past the limit."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        raise InputError("Cannot read {path}: {cause}.", path=path, cause=error.strerror) from None
    if len(content) > MOST_FILE_BYTES:
        raise InputError(
            "{file} is too large: a text file may have up to {most} MB.",
            file=path.name,
            most=MOST_FILE_BYTES // 10**6,
        )
    return content


def decoded(content: bytes, file: str) -> str:
    """The normalised text of a UTF-8 file, less the line ends that editors put at its end."""
    if _BINARY.search(content) and not content.startswith(_UTF_16_MARKS):
        raise InputError("{file} is not plain text. Save it as a UTF-8 text file.", file=file)
    try:
        text = normalised(content.decode("utf-8-sig")).rstrip("\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        cause = InputError("Line {line} is not UTF-8. Save the file as UTF-8.", line=line)
        raise InputError("{file}: {cause}", file=file, cause=cause) from None
    if not text.strip():
        raise InputError("{file} has no text in it.", file=file)
    return text


def read_text(path: Path) -> str:
    """The normalised text in a file, or an InputError that names the file and the cause."""
    return decoded(read_content(path), path.name)
