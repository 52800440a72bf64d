r"""A step's words: prose, with {live numbers} and $formulas$. \$, \{ and \\ are those signs."""

import re
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

_ESCAPE = re.compile(r"\\([\\${])")
_PIECE = re.compile(r"\\[\\${]|\{(\w+)\}|(\$\$?)((?:\\.|[^\\$])+)\2|(\$)", re.DOTALL)


class Piece(NamedTuple):
    kind: Literal["prose", "number", "formula", "display", "stray"]
    text: str  # the prose as it is shown, the number's name, or the formula's LaTeX
    start: int


def pieces(words: str) -> Iterator[Piece]:
    """The words in order. A display is a $$formula$$, and a stray is a $ without a partner."""
    done = 0
    for found in _PIECE.finditer(words):
        if found.lastindex is None:
            continue
        if done < found.start():
            yield Piece("prose", _ESCAPE.sub(r"\1", words[done : found.start()]), done)
        if found[3]:
            yield Piece("formula" if found[2] == "$" else "display", found[3], found.start())
        else:
            yield Piece("number" if found[1] else "stray", found[1] or "$", found.start())
        done = found.end()
    if done < len(words):
        yield Piece("prose", _ESCAPE.sub(r"\1", words[done:]), done)


def escaped(plain: str, live: Collection[str] = ()) -> str:
    r"""Words that show just this text, but for the live numbers named.

    >>> print(escaped("$5 for {loss}, {x}", {"loss"}))
    \$5 for {loss}, \{x}
    """
    signs = r"\\(?=[\\${])|\$|\{(\w+)\}"
    return re.sub(signs, lambda found: ("" if found[1] in live else "\\") + found[0], plain)


def length_of(words: str) -> int:
    """How many characters count towards a limit. An escaped sign is one."""
    return len(_ESCAPE.sub(r"\1", words))
