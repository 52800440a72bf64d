"""A language model's tokens as the text that they spell."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from coinbag.core.predictions.table import Table

_SAMPLE = 2000  # tokens that tell how all are spelt
_LONGEST_PIECE = 8  # in tokens
_PRINTED = [*range(33, 127), *range(161, 173), *range(174, 256)]
# GPT-2 writes each byte as a letter: the unprintable ones, in order, from U+0100 on. Ġ is a space.
_BYTE_OF = {chr(byte): byte for byte in _PRINTED} | {
    chr(256 + place): byte for place, byte in enumerate(sorted(set(range(256)) - set(_PRINTED)))
}
_ONE_BYTE = re.compile(r"<0x([0-9A-F]{2})>")  # SentencePiece's, for what it has no token for
_SPACES = re.compile(r"[ ▁Ġ]")
_CLINGING = re.compile(r"##|[.,;:!?)\]}%’”]|'\w|n't")
_Decoder = codecs.getincrementaldecoder("utf-8")


class TokenText(NamedTuple):
    """A token's letters; or those of several tokens that each hold only part of a letter."""

    letters: str
    rows: range


class _Spelling(NamedTuple):
    in_bytes: bool
    spaced: bool  # tokens carry their own spaces


def pieces_of(table: Table, start: int = 0) -> Iterator[TokenText]:
    """The text from a token on. Spaces and line breaks are real ones, however they were marked."""
    spelling, decoder, before = table.derived(_spelling), _Decoder("replace"), "\n"
    letters = ""
    for row in range(start, table.rows):
        letters += decoder.decode(_bytes_of(table.name_of(row), spelling), row == table.rows - 1)
        if decoder.getstate()[0] and row - start < _LONGEST_PIECE:
            continue
        if not spelling.spaced:
            apart = not (_CLINGING.match(letters) or is_wide(letters) or is_wide(before[-1:]))
            letters = " " * (apart and before[-1:] not in "\n([{“") + letters.removeprefix("##")
        yield TokenText(_visible(letters), range(start, row + 1))
        start, before, letters = row + 1, letters, ""


def piece_at(table: Table, row: int) -> TokenText:
    """The piece that a token belongs to."""
    pieces = pieces_of(table, max(row - _LONGEST_PIECE, 0))
    return next(piece for piece in pieces if row in piece.rows)


def is_wide(letters: str) -> bool:
    """Whether the letters start in a script that is written without spaces, such as Chinese."""
    return bool(letters) and unicodedata.east_asian_width(letters[0]) in "WF"


def _spelling(table: Table) -> _Spelling:
    sample = "".join(map(table.name_of, range(min(table.rows, _SAMPLE))))
    in_bytes = not set(sample).isdisjoint("ĠĊ")
    if not in_bytes and not sample.isascii() and _BYTE_OF.keys() >= set(sample):
        in_bytes = "\ufffd" not in _Decoder("replace").decode(
            bytes(map(_BYTE_OF.__getitem__, sample))
        )
    return _Spelling(in_bytes, in_bytes or bool(_SPACES.search(sample)))


def _bytes_of(token: str, spelling: _Spelling) -> bytes:
    if byte := _ONE_BYTE.fullmatch(token):
        return bytes.fromhex(byte[1])
    if spelling.in_bytes and _BYTE_OF.keys() >= set(token):
        return bytes(map(_BYTE_OF.__getitem__, token))
    return token.replace("▁", " ").encode(errors="replace")


def _visible(letters: str) -> str:
    letters = letters.replace("\r", "").replace("\t", "→").replace("\ufffd", "·")
    return "".join(
        c if c.isprintable() or c == "\n" else " " if c.isspace() else "·" for c in letters
    )
