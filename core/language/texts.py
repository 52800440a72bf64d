"""Texts as the models see them: Unicode code points, after NFC, with line ends as a line feed."""

import re
import unicodedata

MOST_FILE_BYTES = 10_000_000  # of a corpus, or of a text for `coinbag tokens`
LONGEST_TEXT = 5000  # characters, in the view
_SURROGATES = re.compile("[\ud800-\udfff]")


def normalised(text: str) -> str:
    r"""The text in NFC, with line feeds for line ends, and U+FFFD for what is no character.

    >>> normalised("e\u0301\r\n") == "\u00e9\n"
    True
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else unicodedata.normalize("NFC", _SURROGATES.sub("\ufffd", text))


def of_file(text: str) -> str:
    """The normalised text of a file, less the line ends that editors put at its end."""
    return normalised(text).rstrip("\n")
