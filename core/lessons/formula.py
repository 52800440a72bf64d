"""A formula's LaTeX, checked and turned into MathML. Importing this imports ziamath."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from ziamath.styles import MathVariant, styledstr
from ziamath.tex import tex2mml
from ziamath.zmath import denamespace

from coinbag.core.errors import InputError
from coinbag.core.lessons.latex import COMMAND, TEXT_COMMAND, normalised
from coinbag.core.lessons.notation import BAR, HAT, LETTERS, SYMBOL, TILDE, Symbols

_MOST_LAYOUT_WORK = 5000  # ziamath lays out each row twice, so nesting doubles the work
_FIRST_SLOT = 0xE000  # characters that mean nothing else stand in for the slots
_SMALL_GAP, _OPERATOR_GAP = "0.12em", "0.22em"
_ACCENTS = {HAT: "hat", TILDE: "tilde", BAR: "bar"}
_COMBINING = {"ˆ": HAT, "^": HAT, "~": TILDE, "¯": BAR, "―": BAR}
_ACCENTED = re.compile(f"([{LETTERS}])([{HAT}{TILDE}{BAR}])")
_SLOT = re.compile(
    rf"\\(val|{TEXT_COMMAND})\s*\{{((?:\\.|[^\\{{}}])*)\}}|[\u3000-\u9fff\uff00-\uffef]+"
)
# Macros and free lengths can take any time, and colours are the figure's.
_FORBIDDEN = re.compile(
    r"\\(def|new.*|Declare.*|.*color.*|href|style|class|unicode|verb|tag|rule|raise|lower|move.*|"
    r"[hm]space|Space|[hm]skip|m?kern|above.*|genfrac|skew|[bx]?cancel|sout|f?box(ed)?)"
)
# MathML's names for the alphabets that ziamath knows by others.
_ALPHABETS = {
    "double-struck": "double",
    "sans-serif": "sans",
    "monospace": "mono",
    "script": "script",
    "fraktur": "fraktur",
}
_CHILD_COUNTS = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "mover", "munder"), 2)
_CHILD_COUNTS |= {"msubsup": 3, "munderover": 3}
# What TOML makes of the start of \frac, \bar, \theta, \rho and \neq within double quotes.
_TOML_ESCAPES = re.compile(r"[\f\b]|(?<![\n\t])[\t\r](?=[a-z])|\n(?=(u|eq?|abla|ot|otin)\b)")
_SPACED = frozenset("=≠≈<>≤≥+−×·→∝∈∼")
_LOWERED = str.maketrans("0123456789i", "₀₁₂₃₄₅₆₇₈₉ᵢ")
_RAISED = str.maketrans("0123456789−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Slot(NamedTuple):
    """A gap in a formula, for a live number or for words."""

    text: str
    live: bool

    def filled(self, numbers: Mapping[str, str]) -> str:
        """The text that goes in the gap, given the live numbers by name."""
        return numbers[self.text] if self.live else self.text


class Formula(NamedTuple):
    """A checked formula, with gaps for its live numbers and its words."""

    mathml: Element  # its symbols have their inks as `mathcolor`, and each <slot> has a `number`
    slots: tuple[Slot, ...]

    def readable(self, numbers: Mapping[str, str]) -> str:
        r"""The formula as one line of text, for a screen reader or a list.

        >>> parsed(r"\log_2\frac{1}{1-q} = \val{loss}", Symbols()).readable({"loss": "3"})
        'log₂ 1/(1 − q) = 3'
        """
        said = _as_text(self.mathml, [slot.filled(numbers) for slot in self.slots])
        said = re.sub(r"(^|[(\[=;,])\s*([−+])\s+", r"\1 \2", said)  # a sign, and no operator
        return re.sub(r"(?<=[(\[]) | (?=[)\],])", "", " ".join(said.split()))


@lru_cache(maxsize=512)
def parsed(latex: str, symbols: Symbols, display: bool = False) -> Formula:
    """The formula that some LaTeX describes, or an InputError that names the mistake."""
    _check_source(latex)
    slots: list[Slot] = []

    def reserved(found: re.Match[str]) -> str:
        text = re.sub(r"\\(\W)", r"\1", found[2]) if found[1] else found[0]
        slots.append(Slot(" ".join(re.split(r"\s", text)), found[1] == "val"))
        return rf"{{\text{{{chr(_FIRST_SLOT + len(slots) - 1)}}}}}"

    own = {r"\truth": symbols.truth, r"\assumed": symbols.assumed, r"\outcome": symbols.outcome}
    latex, operators = normalised(latex, display)
    latex = _SLOT.sub(reserved, latex)
    latex = COMMAND.sub(lambda c: f"{{{_as_latex(own[c[0]])}}}" if c[0] in own else c[0], latex)
    mathml = _as_mathml(latex, display)
    if _layout_work(mathml) > _MOST_LAYOUT_WORK:
        raise InputError("This formula is nested too deeply.")
    for element in mathml.iter():
        _check_element(element)
        if element.tag == "mo" and element.text in operators:
            element.text = operators[element.text]
            element.attrib.update(lspace=_SMALL_GAP, rspace=_SMALL_GAP)
        if len(text := element.text or "") == 1 and 0 <= ord(text) - _FIRST_SLOT < len(slots):
            element.tag, element.text = "slot", None
            element.set("number", str(ord(text) - _FIRST_SLOT))
    for base, *_ in mathml.iter("msub"):
        if base.text in operators.values():
            base.set("rspace", "0")  # or the gap would part the name from its subscript
    inks = {_as_text(_as_mathml(_as_latex(s)), []): ink for ink, s in symbols._asdict().items()}
    _colour_symbols(mathml, inks, [""] * len(slots))
    return Formula(mathml, tuple(slots))


def _check_source(latex: str) -> None:
    """Refuse the mistakes that show in the LaTeX itself, where their cause can be named."""
    if _TOML_ESCAPES.search(latex):
        raise InputError(
            "Put text with a formula in 'single quotes': double quotes swallow its backslashes."
        )
    for command in COMMAND.findall(latex):
        if _FORBIDDEN.fullmatch(command):
            raise InputError("A formula cannot use {command}.", command=command)
    depth = 0
    for sign in COMMAND.sub("", latex):
        depth += (sign == "{") - (sign == "}")
        if depth < 0:
            raise InputError("In a formula, a {brace} has no partner.", brace="}")
        if sign in "%#":
            raise InputError(
                "In a formula, write {sign} as {escaped}.", sign=sign, escaped="\\" + sign
            )
    if depth:
        raise InputError("In a formula, a {brace} has no partner.", brace="{")


def incomplete() -> InputError:
    """The error for a formula that fails with no cause that could be named."""
    return InputError("This formula is incomplete, or its parts are out of order.")


def _as_latex(symbol: str) -> str:
    """One of the `Symbols` as LaTeX."""
    parts = SYMBOL.fullmatch(symbol)
    assert parts
    letter, accent, mark, subscript = parts.groups()
    mark = {"*": "^*", "′": "'"}.get(mark, "")
    return letter + accent + mark + (f"_{{{subscript}}}" if subscript else "")


def _as_mathml(latex: str, display: bool = False) -> Element:
    latex = unicodedata.normalize("NFD", latex)
    latex = _ACCENTED.sub(lambda found: rf"{{\{_ACCENTS[found[2]]}{{{found[1]}}}}}", latex)
    try:
        mathml = tex2mml(unicodedata.normalize("NFC", latex), inline=not display)
        return _tidied(denamespace(fromstring(mathml)))
    except Exception:  # the converter's errors have no common base, and no message
        raise incomplete() from None


def _tidied(element: Element) -> Element:
    """The MathML, changed where ziamath would draw it badly.

    ziamath drops a subscript after braces, and misjudges the gaps at commas, hats and signs. It
    ignores alphabets such as blackboard bold and bold digits, so they become Unicode's own letters.
    """
    element[:] = [_tidied(part) for part in element]
    variant = element.get("mathvariant", "")
    if element.text and (alphabet := next((a for a in _ALPHABETS if a in variant), None)):
        style = MathVariant(_ALPHABETS[alphabet], "italic" in variant, "bold" in variant)
        element.text = styledstr(element.text, style)
        element.set("mathvariant", "normal")
    elif element.text and element.tag == "mn" and "bold" in variant:
        element.text = styledstr(element.text, MathVariant(bold=True))
    if element.tag == "mo" and len(element):  # from \mathop; ziamath would draw none of its parts
        element.tag = "mrow"
    if element.tag == "mo" and element.text == HAT:
        element.text = "ˆ"
    if element.tag == "mo" and element.text == ",":
        element.set("rspace", _SMALL_GAP)
    if element.tag == "mo" and element.text == "×":
        element.attrib.update(lspace=_OPERATOR_GAP, rspace=_OPERATOR_GAP)
    if element.tag == "mrow" and len(element) and element[0].text in ("−", "+"):
        element[0].attrib.update(lspace="0", rspace="0")
    for before, sign in pairwise(element):
        if sign.text in ("−", "+") and before.tag == "mo" and before.text in (*_SPACED, *"([,"):
            sign.attrib.update(lspace="0", rspace="0")
    lone = element.tag == "mrow" and len(element) == 1 and not element.attrib
    return element[0] if lone and element[0].tag in ("mi", "mn", "mover", "msub") else element


def _check_element(element: Element) -> None:
    if command := re.match(r"\\[A-Za-z]+", element.text or ""):
        raise InputError("There is no command {command}.", command=command[0][:60])
    if len(element) != _CHILD_COUNTS.get(element.tag, len(element)):
        raise incomplete()


def _layout_work(element: Element) -> int:
    """About how many elements ziamath will lay out for this one."""
    return (1 + sum(map(_layout_work, element))) * (
        2 if element.tag in ("mrow", "mtd", "mtable") else 1
    )


def _colour_symbols(element: Element, inks: Mapping[str, str], slots: list[str]) -> None:
    """Colour each symbol, but not the p within p̂, nor an upright one within a word."""
    if (ink := inks.get(_as_text(element, slots))) and element.tag != "mo":
        if not any(part.get("mathvariant") for part in element.iter()):
            element.set("mathcolor", ink)
    elif element.tag != "mover" or element[1].tag != "mo":
        for part in element:
            _colour_symbols(part, inks, slots)


def _as_text(element: Element, slots: list[str]) -> str:
    """The element as one line of plain text, with its slots filled."""
    parts, text = [_as_text(part, slots) for part in element], element.text or ""
    match element.tag, parts:
        case "slot", _:
            return slots[int(element.attrib["number"])]
        case "mfrac", _ if element.get("linethickness") == "0":  # a binomial coefficient
            return ", ".join(parts)
        case "mfrac", [above, below]:
            return f"{_grouped(above)}/{_grouped(below)}"
        case "msqrt", _:
            return "√" + _grouped("".join(parts))
        case "mroot", [base, degree]:
            return f"{_grouped(base)}^(1/{degree})"
        case "mover", [base, accent] if accent in _COMBINING or unicodedata.combining(
            accent[:1] or " "
        ):
            return base + _COMBINING.get(accent, accent)
        case "munder" | "mover", [base, "⏟" | "⏞"]:
            return _grouped(base)
        case "msup" | "mover", [base, above]:
            return _scripted(base, "", above)
        case "msub" | "munder" | "msubsup" | "munderover", [base, below, *above]:
            return _scripted(base, below, "".join(above))
        case "mtable" | "mtr", _:
            return ("; " if element.tag == "mtable" else " ").join(parts)
        case "mspace", _:
            return " "
        case "mi" | "mo", [] if text in _SPACED or len(text) > 1 or text in ("∑", "∏"):
            return f" {text} "
    return ", " if text == "," else text + "".join(parts)


def _scripted(base: str, below: str, above: str) -> str:
    """Plain text with a subscript and a superscript, in small characters where there are any."""
    said = base.rstrip()
    for script, sign, small in ((below, "_", _LOWERED), (above, "^", _RAISED)):
        script = script.replace(" ", "")
        fits = all(ord(letter) in small or letter in "′*" for letter in script)
        said += script.translate(small) if fits else sign + _grouped(script)
    return said + " " * base.endswith(" ")


def _grouped(said: str) -> str:
    """The text in brackets, unless it is one word or number."""
    said = " ".join(said.split())
    return said if re.fullmatch(r"[\w.?∞∂⊤\u0300-\u036f]*", said) else f"({said})"
