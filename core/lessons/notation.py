"""The symbols for the truth and the assumption, which a course can choose."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple, Self

from coinbag.core.errors import InputError

HAT, TILDE, BAR = "\u0302", "\u0303", "\u0304"
LETTERS = "A-Za-zΑ-ΡΣ-Ωα-ω"
SYMBOL = re.compile(rf"([{LETTERS}])([{HAT}{TILDE}{BAR}]?)([*′]?)(?:_([{LETTERS}0-9]{{1,5}}))?")

_ACCENTS = {"hat": HAT, "tilde": TILDE, "bar": BAR}
_TYPED = str.maketrans({"^": HAT, "ˆ": HAT, "~": TILDE, "'": "′", "’": "′"})
_USUAL_SYMBOL = (  # compiled only if other symbols are chosen
    rf"\$[^$]*\$|\{{[^}}]*\}}|(?<![\\&A-Za-z_])(?:p{HAT}?|y(?P<event>(?= = [\d{{]))?)(?![A-Za-z])"
)


class Symbols(NamedTuple):
    """The two symbols in use. Each is a letter, with any accent, star or prime, and subscript."""

    truth: str = "p"
    assumed: str = "p" + HAT

    @classmethod
    def typed(cls, *symbols: str) -> Self:
        r"""The symbols as someone types them, or an InputError.

        >>> Symbols.typed("y", "y^") == Symbols.typed("y", "ŷ") == Symbols.typed("y", r"\hat{y}")
        True
        >>> Symbols.typed(r"\pi", "q_theta")
        Symbols(truth='π', assumed='q_θ')
        """
        if len(symbols) != 2:
            raise InputError("Give two symbols: the truth's, then the assumption's.")
        truth, assumed = map(_symbol, symbols)
        if truth == assumed:
            raise InputError("The truth and the assumption need different symbols.")
        return cls(truth, assumed)

    @property
    def outcome(self) -> str:
        """The letter for the outcome, as in "y = 1": y, unless one of the symbols has taken it."""
        return next(letter for letter in "yYX" if letter not in self)

    @property
    def label(self) -> str:
        """The letter for a row's label. A label is its row's truth, so the two may share one."""
        return self.outcome if self.assumed == "y" else "y"

    def written_in(self, template: str) -> str:
        """One of coinbag's own texts in these symbols. Its $formulas$ and {fields} stay.

        >>> Symbols("y", "q").written_in("p is the chance {p} that y = 1")
        'y is the chance {p} that Y = 1'
        """
        own = {"p": self.truth, "p" + HAT: self.assumed, "y": self.label}

        def renamed(found: re.Match[str]) -> str:
            return own.get(found[0], found[0]) if found["event"] is None else self.outcome

        return template if self == USUAL else re.sub(_USUAL_SYMBOL, renamed, template)


USUAL = Symbols()
COMMON = (USUAL, Symbols("p", "q"), Symbols("y", "y" + HAT))


def _symbol(typed: str) -> str:
    """One symbol in its standard form, from any of the ways to type it."""
    symbol = unicodedata.normalize("NFKD", typed[:60].translate(_TYPED)).replace(f"{HAT}*", "*")
    symbol = re.sub(r"\\(hat|tilde|bar)\W*?(\\?[^\W_]+)", lambda m: m[2] + _ACCENTS[m[1]], symbol)
    symbol = re.sub(r"\\?([A-Za-z]{2,})", _greek, symbol)
    symbol = re.sub(r"[\s{}$]", "", symbol)
    if not SYMBOL.fullmatch(symbol):
        raise InputError(
            "“{symbol}” is no symbol. Give one Latin or Greek letter, as in q, y^, theta or q_0.",
            symbol=typed[:60],
        )
    return symbol


def _greek(name: re.Match[str]) -> str:
    """The letter of a name such as theta or Theta. Any other word stays as it is."""
    if name[1][1:].islower():
        case = "SMALL" if name[1].islower() else "CAPITAL"
        with suppress(KeyError):
            return unicodedata.lookup(f"GREEK {case} LETTER {name[1].replace('ambda', 'amda')}")
    return name[0]
