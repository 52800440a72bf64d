"""Rewrites LaTeX that ziamath would misread into LaTeX that it reads rightly.

ziamath and its converter find a command's arguments by patterns that stop at the first closing
brace. The functions here count braces, and expect them to be balanced.
"""

import re
from collections.abc import Callable

COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
TEXT_COMMAND = r"text(?:rm|it|bf)?|mbox"

_TOKEN = re.compile(rf"\s*({COMMAND.pattern}|.)", re.DOTALL)
_SYNONYMS = {r"\mathbbm": r"\mathbb", r"\mathds": r"\mathbb", r"\Bbb": r"\mathbb"}
_SPACE = re.compile(r"\\[,:; ]|~")
_THIN_SPACE = "\u2009"
_STAND_IN = "operator"  # and an x for each operator before it: the converter takes only letters


def normalised(latex: str, display: bool) -> tuple[str, dict[str, str]]:
    r"""The LaTeX to convert, and the operators' names by the words that stand in for them.

    >>> print(normalised(r"\binom{n}{k_{1}}", display=False)[0])
    {\left( {n} \atop {k_{1}} \right)}
    """
    names: dict[str, str] = {}

    def operator(command: str, name: str) -> str:
        limits = r"\limits " if display and command != r"\operatorname" else ""
        words = _SPACE.sub(_THIN_SPACE, name).replace(" ", "")
        if not re.fullmatch(rf"(?:[^\W_]|[-{_THIN_SPACE}])+", words):
            return rf"\mathop{{\mathrm{{{name}}}}}{limits}"
        names[stand_in := _STAND_IN + "x" * len(names)] = words
        return rf"\operatorname{{{stand_in}}}{limits}"

    latex = COMMAND.sub(lambda found: _SYNONYMS.get(found[0], found[0]), latex)
    latex = _rewritten(latex, TEXT_COMMAND, 1, _flat_text)
    latex = _rewritten(
        latex, "binom", 2, lambda _, n, k: rf"{{\left( {{{n}}} \atop {{{k}}} \right)}}"
    )
    latex = _rewritten(latex, r"operatorname(?:withlimits|\s*\*)?", 1, operator)
    return re.sub(r"\\limits (?!\s*[_^])", " ", latex), names  # it needs a script to place


def _rewritten(latex: str, name: str, count: int, rewrite: Callable[..., str]) -> str:
    """The LaTeX with `rewrite(command, *arguments)` in place of each command of this name."""
    starts = [found.start() for found in COMMAND.finditer(latex)]
    pattern = re.compile(rf"\\(?:{name})(?:(?<=\*)|(?![A-Za-z]))")
    for start in reversed(starts):  # so that an inner command is rewritten before the outer one
        if not (command := pattern.match(latex, start)):
            continue
        end = command.end()
        arguments: list[str] = []
        while len(arguments) < count and (found := _argument(latex, end)):
            arguments.append(found[0])
            end = found[1]
        if len(arguments) == count:
            latex = latex[:start] + rewrite(command[0], *arguments) + latex[end:]
    return latex


def _argument(latex: str, start: int) -> tuple[str, int] | None:
    """The content of the group at `start`, or the one token there, and where it ends."""
    first = _TOKEN.match(latex, start)
    if not first or first[1] == "}":
        return None
    if first[1] != "{":
        return first[1], first.end()
    depth = 0
    for token in _TOKEN.finditer(latex, start):
        depth += (token[1] == "{") - (token[1] == "}")
        if not depth:
            return latex[first.end() : token.start(1)], token.end()
    return None


def _flat_text(command: str, words: str) -> str:
    r"""Words with groups inside, as in \text{if \val{loss} falls}, as runs of plain words."""
    opening = re.compile(r"(\\[A-Za-z]+\s*)?\{|\\.", re.DOTALL)
    for found in opening.finditer(words):
        if found[0].endswith("{") and found[0] != r"\{":
            inner, end = _argument(words, found.end() - 1) or ("", len(words))
            middle = words[found.start() : end] if found[1] else _flat_text(command, inner)
            before, after = words[: found.start()], words[end:]
            runs = [_flat_text(command, run) if run else "" for run in (before, after)]
            return runs[0] + middle + runs[1]
    return f"{command}{{{words}}}"
