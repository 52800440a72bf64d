"""Values from a file become typed records, or an error in plain words."""

import re
from collections.abc import Callable
from typing import Any

import msgspec

from coinbag.core.errors import InputError

_LONGEST_SHOWN = 60


def converted(raw: object, kind: Any, hook: Callable[[type, Any], Any] | None = None) -> Any:
    """The values as a record of this kind; an InputError names the key and the cause."""
    try:
        return msgspec.convert(raw, kind, dec_hook=hook)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, InputError):
            raise error.__cause__ from None
        cause, _, place = str(error).partition(" - at `$.")
        if field := re.search("(unknown|missing required) field `(.*)`", cause):
            key = field[2][:_LONGEST_SHOWN]
            if field[1] == "unknown":
                raise InputError("There is no key “{key}”.", key=key) from None
            raise InputError("The key “{key}” is missing.", key=key) from None
        raise InputError(
            "in “{key}”, {cause}", key=place.rstrip("`"), cause=_plain(cause)
        ) from None


def _plain(cause: str) -> InputError | str:
    """msgspec's wording of a cause, for someone who has never met Python's types."""
    if choice := re.fullmatch("Invalid enum value '?(.*?)'?", cause):
        return InputError("“{value}” is none of the choices.", value=choice[1][:_LONGEST_SHOWN])
    if bound := re.fullmatch(r"Expected `\w+` (of length )?([<>]=?) (\S+)", cause):
        limit = bound[2].replace("<=", "≤").replace(">=", "≥") + " " + bound[3].removesuffix(".0")
        if bound[1]:
            return InputError("the length must be {limit}.", limit=limit)
        return InputError("the number must be {limit}.", limit=limit)
    wanted = {
        "float": InputError("a number is needed."),
        "int": InputError("a whole number is needed."),
        "str": InputError("text in quotes is needed."),
        "bool": InputError("true or false is needed."),
        "array": InputError("a list in square brackets is needed."),
        "object": InputError("keys in curly brackets are needed."),
    }
    expected = re.match(r"Expected `(\w+)", cause)
    return wanted.get(expected[1] if expected else "", f"{cause}.")
