"""Numbers as people type them and read them."""

import math
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from coinbag.core.errors import InputError
from coinbag.core.measures import as_distribution

_DECIMAL = r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,3})?"
_NUMBER = re.compile(rf"({_DECIMAL})\s*(?:/\s*({_DECIMAL})|(%))?", re.IGNORECASE | re.ASCII)
_SIGNS = str.maketrans({"−": "-", "⁄": "/", "。": "."})
_LONGEST_NUMBER = 100
_LARGEST_DENOMINATOR = 128
_EVERYDAY_DENOMINATOR = 16
_SMALLEST_POSITIONAL = 1e-6


def parse_number(text: str) -> float:
    """A number typed as 0.25, 0,25, 1/4, ¼, 25% or 2.5e-1.

    >>> [parse_number(text) for text in ("0,25", "1/4", "25 %")]
    [0.25, 0.25, 0.25]
    """
    return float(_parse_exactly(text))


def adds_up(terms: Sequence[str], total: str) -> bool:
    """Whether costs, as they are written, have exactly this sum.

    >>> adds_up(["0.515", "0.515"], "1.030"), adds_up(["0.515", "0.515"], "1.029")
    (True, False)
    """
    *parts, whole = (Decimal(text.replace("∞", "inf")) for text in (*terms, total))
    return sum(parts) == whole


def parse_probability(text: str) -> float:
    """A typed number that lies between 0 and 1."""
    value = _parse_exactly(text)
    if not 0 <= value <= 1:
        raise InputError(
            "{text} is no probability: it must lie between 0 and 1.", text=text.strip()
        )
    if value and not float(value):
        raise InputError("{text} is too small to tell from 0.", text=text.strip())
    if value < 1 and float(value) == 1:
        raise InputError("{text} is too close to 1 to tell from it.", text=text.strip())
    return float(value)


def parse_distribution(text: str, name: str) -> tuple[float, ...]:
    """A list such as 1/2,1/4,1/4; a single number x means (x, 1 - x).

    >>> parse_distribution("0,7", "p"), parse_distribution("1/2, 1/4, 25%", "p")
    ((0.7, 0.3), (0.5, 0.25, 0.25))
    """
    text = unicodedata.normalize("NFKC", text).strip().strip("[]()")
    # "0,7" can only be a decimal comma, whereas "0,1" is a whole distribution.
    if re.fullmatch(r"0,\d+", text) and text != "0,1":
        text = text.replace(",", ".")
    separator = ";" if ";" in text else "," if "," in text else r"(?<![/\s])\s+(?![/%\s])"
    values = tuple(parse_probability(part) for part in re.split(separator, text.rstrip(",;")))
    if len(values) == 1:
        return values[0], complement(values[0])
    as_distribution(values, name)
    return values


@lru_cache(maxsize=256)
def complement(probability: float) -> float:
    """1 - p as a person means it: 0.3 for 0.7, where floats give 0.30000000000000004."""
    return float(1 - Decimal(repr(float(probability))))


@lru_cache(maxsize=256)
def format_probability(value: float, *, fractions: bool = False) -> str:
    """A probability in few digits, never rounded to 0 or 1.

    A simple fraction shows as one where decimals would not end, or where `fractions` asks.

    >>> [format_probability(p) for p in (0.7, 1 / 3, 0.125, 0.12345, 1e-6, 1 - 1e-6, 1)]
    ['0.70', '1/3', '0.125', '0.123', '0.000001', '0.999999', '1']
    >>> [format_probability(p, fractions=True) for p in (0.125, 0.75, 0.37)]
    ['1/8', '3/4', '0.37']
    """
    if value in (0, 1):
        return str(int(value))
    if math.isclose(value, round(value, 2), rel_tol=1e-12) and not fractions and value < 0.995:
        return f"{value:.2f}"
    if fraction := _simple_fraction(value, short_decimals_too=fractions):
        return fraction
    if value < _SMALLEST_POSITIONAL * 0.999:
        return _scientific(value)
    nearest_end = min(value, 1 - value)
    places = max(3, 1 - math.floor(math.log10(nearest_end)))
    return f"{value:.{min(places, 16)}f}".rstrip("0").ljust(4, "0")


@lru_cache(maxsize=256)
def format_cost(value: float, places: int = 3, *, trim: bool = False) -> str:
    """A cost in bits, nats or questions. Only 0 shows as 0, and only infinity as ∞.

    With `trim`, a value that needs fewer places loses its trailing zeros.

    >>> [format_cost(cost) for cost in (0.88129, 0, 2.38e-18, math.inf)]
    ['0.881', '0', '2.4e-18', '∞']
    >>> format_cost(1.75, trim=True), format_cost(2.0001, trim=True)
    ('1.75', '2.000')
    """
    if math.isinf(value):
        return "∞"
    if value == 0:
        return "0"
    if not 0.95 * 10.0**-places <= abs(value) < 1e6:
        return f"{value:.1g}" if 1e-4 <= abs(value) < 1 else _scientific(value)
    text = f"{value:.{places}f}"
    exact = math.isclose(value, float(text), rel_tol=1e-12)
    return text.rstrip("0").rstrip(".") if trim and exact and places else text


def format_accuracy(share: float) -> str:
    """A share of rows as a percentage, to one place. Only none shows as 0%, and only all as 100%.

    >>> [format_accuracy(share) for share in (10 / 11, 0.5, 0.99999, 1, 0.00001, 0)]
    ['90.9%', '50%', '>99.9%', '100%', '<0.1%', '0%']
    """
    text = f"{100 * share:.1f}".removesuffix(".0") + "%"
    return text if share in (0, 1) else {"0%": "<0.1%", "100%": ">99.9%"}.get(text, text)


def format_terms(terms: Sequence[float], places: int = 3, *, fractions: bool = False) -> list[str]:
    """Costs that add up, as they are shown, to their sum rounded to so many places.

    Where rounding each would miss the sum, the terms nearest to a tie go the other way.

    >>> format_terms([0.5, 0.5, 0.375, 0.375], fractions=True)
    ['1/2', '1/2', '3/8', '3/8']
    >>> format_terms([0.5284, 0.5283, 0.5283])
    ['0.529', '0.528', '0.528']
    """
    if not all(map(math.isfinite, terms)):
        return [format_cost(term, places, trim=fractions) for term in terms]
    if fractions and all(term > 1e-3 for term in terms if term):
        exact = [
            _simple_fraction(t, short_decimals_too=True) if round(t, 12) % 1 else f"{t:.0f}"
            for t in terms
        ]
        if all(exact):
            return [*filter(None, exact)]
    scale = 10**places
    units = [math.floor(term * scale) for term in terms]
    short = round(round(math.fsum(terms), places) * scale) - sum(units)
    for at in sorted(range(len(terms)), key=lambda at: units[at] - terms[at] * scale)[:short]:
        units[at] += 1
    return [
        f"{unit / scale:.{places}f}" if unit else format_cost(term, places)
        for unit, term in zip(units, terms, strict=True)
    ]


def _parse_exactly(text: str) -> Fraction:
    shown = text.strip()[:_LONGEST_NUMBER]
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", shown).translate(_SIGNS))
    if not match or len(text.strip()) > _LONGEST_NUMBER:
        raise InputError("“{text}” is not a number. Write it as 0.25, 1/4 or 25%.", text=shown)
    top, bottom, percent = match.groups()
    divisor = Fraction((bottom or ("100" if percent else "1")).replace(",", "."))
    if not divisor:
        raise InputError("{text} divides by zero.", text=shown)
    value = Fraction(top.replace(",", ".")) / divisor
    if abs(value) > 1e300:
        raise InputError("{text} is too large.", text=shown)
    return value


def _simple_fraction(value: float, *, short_decimals_too: bool) -> str | None:
    fraction = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
    bottom = fraction.denominator
    if bottom == 1 or not math.isclose(fraction, value, rel_tol=1e-12):
        return None
    if 1000 % bottom == 0:
        simple = short_decimals_too and bottom <= _EVERYDAY_DENOMINATOR
    else:
        simple = bottom <= _EVERYDAY_DENOMINATOR or (short_decimals_too and 10000 % bottom != 0)
        simple = simple or bottom.bit_count() == 1
    return str(fraction) if simple else None


def _scientific(value: float) -> str:
    digits, exponent = f"{value:.1e}".split("e")
    return f"{digits.removesuffix('.0')}e{int(exponent)}"
