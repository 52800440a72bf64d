"""Messages that say where in a lesson file's text an error lies, and what to type instead."""

import re
from collections.abc import Iterator, Sequence

from coinbag.core.errors import InputError
from coinbag.core.lessons.lesson import SHOWN, Step
from coinbag.core.lessons.markup import Mistake

_BARE_FRACTION = re.compile(r"^\w+ *= *[\[\d., ]{0,200}\d(/\d| ?%)", re.MULTILINE)
_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
_LOOKALIKES = frozenset("“”‘’\u00a0\u3000＝，−")  # from word processors and input methods
_STEP_HEADER = re.compile(r"^[ \t]*\[\[[ \t]*step[ \t]*\]\]", re.MULTILINE | re.IGNORECASE)


def not_toml(text: str, cause: str) -> InputError:
    """Why the text is no TOML, in plain words where the slip is a common one."""
    if fraction := _BARE_FRACTION.search(text):
        return InputError(
            'Line {line}: write a fraction or a percentage in quotes, as in "1/4".',
            line=text.count("\n", 0, fraction.end()) + 1,
        )
    if place := _PLACE.search(cause):
        line, column = map(int, place.groups())
        if cause.startswith(("Unescaped '\\'", "Invalid hex")):
            return InputError(
                "Line {line}: put text that has a backslash in 'single quotes'.", line=line
            )
        if text.split("\n")[line - 1][column - 1 : column] in _LOOKALIKES:
            return InputError(
                "Line {line} has a curly quote or a special space or sign. Type a plain one.",
                line=line,
            )
    return InputError("This is not valid TOML: {cause}.", cause=cause[:200])


def in_step(error: InputError, text: str, number: int, count: int) -> InputError:
    """An error in one of a file's `count` steps, with the line at which that step starts."""
    starts = _step_starts(text)
    if len(starts) != count:  # the steps are written inline, and not each under [[step]]
        return InputError("Step {number}: {cause}", number=number, cause=error)
    line = text.count("\n", 0, starts[number - 1]) + 1
    return InputError(
        "Step {number}, from line {line}: {cause}", number=number, line=line, cause=error
    )


def mistakes_in(steps: Sequence[Step], text: str) -> Iterator[InputError]:
    """Each mistake in the steps' words, with its place in the file's text."""
    starts = _step_starts(text)
    for number, step in enumerate(steps, 1):
        for key, mistake in step.mistakes():
            cause = InputError("in “{key}”: {cause}", key=key, cause=mistake.error)
            if len(starts) != len(steps):
                yield InputError("Step {number}: {cause}", number=number, cause=cause)
                continue
            words = getattr(step, key) if key in SHOWN else ""
            line = _line_of(mistake, words, key, text, starts[number - 1])
            yield InputError(
                "Step {number}, line {line}, {cause}", number=number, line=line, cause=cause
            )


def _line_of(mistake: Mistake, words: str, key: str, text: str, start: int) -> int:
    """The line of a mistake: that of its key, or a later one if the words take several lines."""
    pattern = rf"^[ \t]*(?:\[step\.)?{key}\b(?:[ \t]*=[ \t]*('{{3}}|\"{{3}})\n?)?"
    found = re.compile(pattern, re.MULTILINE | re.IGNORECASE).search(text, start)
    further = words.count("\n", 0, mistake.start) if found and found[1] else 0
    return text.count("\n", 0, found.end() if found else start) + 1 + further


def _step_starts(text: str) -> list[int]:
    """The index in the text of each [[step]]."""
    return [header.start() for header in _STEP_HEADER.finditer(text)]
