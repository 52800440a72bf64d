"""A language model's tokens as the text that they spell, and what that text costs."""

import codecs
import math
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from coinbag.core.predictions.score import losses_of
from coinbag.core.predictions.table import Table

_SAMPLE = 2000  # tokens that tell how all are spelt
_LONGEST_PIECE = 8  # in tokens
_PRINTED = [*range(33, 127), *range(161, 173), *range(174, 256)]
# GPT-2 writes each byte as a letter: the unprintable ones, in order, from U+0100 on. Ġ is a space.
_BYTE_OF = {chr(byte): byte for byte in _PRINTED} | {
    chr(256 + place): byte for place, byte in enumerate(sorted(set(range(256)) - set(_PRINTED)))
}
# SentencePiece writes <0xE4> for a byte that it has no token for, and servers write \xe4.
_RAW_BYTES = re.compile(r"(?:<0x[0-9A-F]{2}>)+")
_ESCAPED_BYTE = re.compile(rb"\\x([89a-f][0-9a-f])")
_SPECIAL = re.compile(r"</?s>|<\|[\w ]+\|>|<[be]os>|\[(CLS|SEP)\]")  # which spell no text
_SPACES = re.compile(r"[ ▁Ġ]")
_CLINGING = re.compile(r"##|[.,;:!?)\]}%’”]|'\w|n't")
_Decoder = codecs.getincrementaldecoder("utf-8")


class TokenText(NamedTuple):
    """A token's letters; or those of several tokens that each hold only part of a letter."""

    letters: str
    rows: range


class TextCost(NamedTuple):
    """What a model pays for the text of its scored tokens, in terms that no tokenizer changes."""

    total_bits: float
    characters: int
    bytes: int  # in UTF-8

    @property
    def bits_per_character(self) -> float:
        return self.total_bits / self.characters if self.characters else math.inf

    @property
    def bits_per_byte(self) -> float:
        return self.total_bits / self.bytes if self.bytes else math.inf


class _Spelling(NamedTuple):
    """How a table's tokens are written."""

    in_bytes: bool  # as GPT-2 writes them, with a letter for each byte
    spaced: bool  # tokens carry their own spaces
    verbatim: bool = False  # as plain text


def pieces_of(table: Table, start: int = 0) -> Iterator[TokenText]:
    """The text from a token on. Spaces and line breaks are real ones, however they were marked."""
    spelling, decoder, before = table.derived(_spelling), _Decoder("replace"), "\n"
    letters = ""
    for row in range(start, table.rows):
        letters += decoder.decode(_bytes_of(table.name_of(row), spelling), row == table.rows - 1)
        if decoder.getstate()[0] and row - start < _LONGEST_PIECE:
            continue
        if not spelling.spaced:
            letters = _with_space(letters, before)
        yield TokenText(_visible(letters), range(start, row + 1))
        start, before, letters = row + 1, letters, ""


def letters_of(table: Table, token: str) -> str:
    """The visible letters of a token that is written as the table's are, such as an alternative."""
    return _visible(_bytes_of(token, table.derived(_spelling)).decode(errors="replace"))


def bytes_of_tokens(table: Table) -> list[bytes]:
    """The UTF-8 bytes that each token adds to the text. A special token, such as <s>, adds none."""
    return table.derived(_all_bytes)


def text_of(table: Table) -> str:
    """The text that a table's tokens spell."""
    return b"".join(bytes_of_tokens(table)).decode(errors="replace")


def text_cost(table: Table, clip: float | None = None) -> TextCost:
    """The sum of the tokens' losses, whatever their weights, and the size of their text."""
    bits = float(losses_of(table, clip=clip).sum()) / math.log(2)
    return TextCost(bits, len(text_of(table)), sum(map(len, bytes_of_tokens(table))))


def has_own_spaces(table: Table) -> bool:
    """Whether the tokens carry their spaces. If not, the text gets one between words."""
    return table.derived(_spelling).spaced


def piece_at(table: Table, row: int) -> TokenText:
    """The piece that a token belongs to."""
    pieces = pieces_of(table, max(row - _LONGEST_PIECE, 0))
    return next(piece for piece in pieces if row in piece.rows)


def is_wide(letters: str) -> bool:
    """Whether the letters start in a script that is written without spaces, such as Chinese."""
    return bool(letters) and unicodedata.east_asian_width(letters[0]) in "WF"


def _all_bytes(table: Table) -> list[bytes]:
    spelling = table.derived(_spelling)
    tokens = [token or "" for token in (() if table.names is None else table.names)]
    known = {t: b"" if _SPECIAL.fullmatch(t) else _bytes_of(t, spelling) for t in set(tokens)}
    found = [known[token] for token in tokens]
    if not spelling.spaced:
        before = "\n"
        for row, letters in enumerate(each.decode(errors="replace") for each in found):
            if letters and "\ufffd" not in letters:
                found[row], before = _with_space(letters, before).encode(), letters
    first = next((row for row, each in enumerate(found) if each), 0)
    if tokens and tokens[first].startswith("▁") and not spelling.verbatim:
        found[first] = found[first][1:]  # SentencePiece puts a space before every text
    return found


def _with_space(letters: str, before: str) -> str:
    """A token that carries no space, with the one that parts it from the token before."""
    apart = not (_CLINGING.match(letters) or is_wide(letters) or is_wide(before[-1:]))
    return " " * (apart and before[-1:] not in "\n([{“") + letters.removeprefix("##")


def _spelling(table: Table) -> _Spelling:
    if table.origin.verbatim:
        return _Spelling(in_bytes=False, spaced=True, verbatim=True)
    sample = "".join(map(table.name_of, range(min(table.rows, _SAMPLE))))
    in_bytes = not set(sample).isdisjoint("ĠĊ")
    if not in_bytes and not sample.isascii() and _BYTE_OF.keys() >= set(sample):
        in_bytes = "\ufffd" not in _Decoder("replace").decode(
            bytes(map(_BYTE_OF.__getitem__, sample))
        )
    return _Spelling(in_bytes, in_bytes or bool(_SPACES.search(sample)))


def _bytes_of(token: str, spelling: _Spelling) -> bytes:
    if spelling.verbatim:
        utf8 = token.encode(errors="replace")
        if _ESCAPED_BYTE.search(utf8):
            return _ESCAPED_BYTE.sub(_unescaped, utf8.removeprefix(b"bytes:"))
        return utf8
    if _RAW_BYTES.fullmatch(token):
        return bytes.fromhex(token.replace("<0x", "").replace(">", ""))
    if spelling.in_bytes and _BYTE_OF.keys() >= set(token):
        return bytes(map(_BYTE_OF.__getitem__, token))
    return token.replace("▁", " ").encode(errors="replace")


def _unescaped(byte: re.Match[bytes]) -> bytes:
    return bytes.fromhex(byte[1].decode())


def _visible(letters: str) -> str:
    """The letters with a mark in place of each that would not show."""
    letters = letters.replace("\r", "").replace("\t", "→").replace("\ufffd", "·")
    return "".join(
        c if c.isprintable() or c == "\n" else " " if c.isspace() else "·" for c in letters
    )
