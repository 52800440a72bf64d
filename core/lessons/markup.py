r"""The markup of a step's texts: prose, with {live numbers} and $formulas$ in it.

\$, \{ and \\ write a dollar sign, a brace and a backslash.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NamedTuple

from coinbag.core.errors import InputError
from coinbag.core.lessons.notation import USUAL, Symbols

if TYPE_CHECKING:
    from coinbag.core.lessons.formula import Formula

_ESCAPE = re.compile(r"\\([\\${])")
_PIECE = re.compile(r"\\[\\${]|\{(\w+)\}|(\$\$?)((?:\\.|[^\\$])+)\2|(\$)", re.DOTALL)
# After any escape: LaTeX's own brackets for a formula, or a command with its arguments.
_LOOSE_LATEX = re.compile(
    r"\\[\\${]|(\\\(.*?\\\)|\\\[.*?\\\])|(\\[A-Za-z]+)(?:\{[^{}]*\}?)+", re.DOTALL
)


class Piece(NamedTuple):
    """One run of a text. A display is a $$formula$$, and a stray is a $ without a partner."""

    kind: Literal["prose", "number", "formula", "display", "stray"]
    text: str  # the prose as it is shown, the number's name, or the formula's LaTeX
    start: int

    @property
    def typed(self) -> str:
        """The piece as it was typed, which is what shows when it holds a mistake."""
        around = {"number": "{%s}", "formula": "$%s$", "display": "$$%s$$"}
        return around.get(self.kind, "%s") % self.text

    def formula(self, names: Collection[str], symbols: Symbols) -> "Formula":
        """The piece as a formula that can be typeset with these live numbers, or an InputError."""
        from coinbag.core.lessons.formula import parsed
        from coinbag.core.lessons.typesetting import laid_out

        formula = parsed(self.text, symbols, self.kind == "display")
        for slot in formula.slots:
            if slot.live and slot.text not in names:
                raise _unknown_number(slot.text, names)
        laid_out(formula, (1.0,) * len(formula.slots))
        return formula


class Mistake(NamedTuple):
    """A fault in a text, and the index at which it starts."""

    start: int
    error: InputError
    hint: bool = False  # the text can be shown as typed, but that is unlikely to be what was meant


def pieces(words: str) -> Iterator[Piece]:
    """A text split into its prose, live numbers and formulas, in order."""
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
    r"""Markup that shows this plain text as it is, except for the live numbers named in `live`.

    >>> print(escaped("$5 for {loss}, {x}", {"loss"}))
    \$5 for {loss}, \{x}
    """
    signs = r"\\(?=[\\${(\[]|[A-Za-z]+\{)|\$|\{(\w+)\}"
    return re.sub(signs, lambda found: ("" if found[1] in live else "\\") + found[0], plain)


def length_of(words: str) -> int:
    """How many characters count towards a limit. An escaped sign is one."""
    return len(_ESCAPE.sub(r"\1", words))


def readable(words: str, numbers: Mapping[str, str], symbols: Symbols) -> str:
    """The words as plain text. A mistake stays as typed."""
    said = []
    for piece in pieces(words):
        text = numbers.get(piece.text, piece.typed) if piece.kind == "number" else piece.typed
        if piece.kind in ("formula", "display"):
            with suppress(InputError):
                text = piece.formula(numbers, symbols).readable(numbers)
        said.append(text)
    return "".join(said)


def first_mistake(words: str, names: Collection[str]) -> Mistake | None:
    """The first mistake in a text, or failing that a hint, given the live numbers' names."""
    loose = _loose_latex(words)
    for piece in pieces(words):
        after = words[piece.start + len(piece.typed) :]
        prices = piece.kind == "formula" and piece.text[0].isdigit() and after[:1].isdigit()
        try:
            if piece.kind == "stray" or prices:
                raise InputError("A formula needs a $ at each end. For a dollar sign, write \\$.")
            if piece.kind == "number" and piece.text not in names:
                if around := next(
                    (at for at in loose if at.start() < piece.start < at.end()), None
                ):
                    return Mistake(around.start(), _outside_formula(around))
                raise _unknown_number(piece.text, names)
            if piece.kind in ("formula", "display"):
                piece.formula(names, USUAL)
        except InputError as error:
            return Mistake(piece.start, error)
    return Mistake(loose[0].start(), _outside_formula(loose[0]), hint=True) if loose else None


def _loose_latex(words: str) -> list[re.Match[str]]:
    """The places where a text has LaTeX outside its formulas."""
    for piece in list(pieces(words)):
        if piece.kind in ("formula", "display"):
            end = piece.start + len(piece.typed)
            words = words[: piece.start].ljust(end) + words[end:]
    return [found for found in _LOOSE_LATEX.finditer(words) if found.lastindex]


def _outside_formula(found: re.Match[str]) -> InputError:
    if found[2]:
        return InputError(
            "{command} works only inside a formula, between $ signs.", command=found[2][:60]
        )
    typed, wanted = (r"\(…\)", "$…$") if found[1].startswith(r"\(") else (r"\[…\]", "$$…$$")
    return InputError("Write a formula as {wanted}, not as {typed}.", wanted=wanted, typed=typed)


def _unknown_number(name: str, names: Collection[str]) -> InputError:
    from difflib import get_close_matches

    if not (nearest := get_close_matches(name, list(names), n=1)):
        return InputError("“{name}” is no live number here.", name=name[:60])
    return InputError(
        "“{name}” is no live number here. Did you mean “{other}”?", name=name[:60], other=nearest[0]
    )
