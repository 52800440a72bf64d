"""TOML laid out as a person would write it, which the libraries leave no say in."""

import textwrap
from collections.abc import Mapping
from typing import Any

import msgspec

_WIDTH = 96
_INDENT = "    "


def toml_text(head: Mapping[str, Any], **sections: list[dict[str, Any]]) -> str:
    """The keys of the head, and then each item of a section under a [[heading]] of its own.

    >>> print(toml_text({"format": 1}, step=[{"truth": [0.5, 0.5], "pin": {"at": 1.0}}]), end="")
    format = 1
    <BLANKLINE>
    [[step]]
    truth = [0.5, 0.5]
    pin = { at = 1 }
    """
    blocks = [_lines(head)]
    blocks += [f"[[{name}]]\n{_lines(item)}" for name, items in sections.items() for item in items]
    return "\n".join(blocks)


def _lines(fields: Mapping[str, Any]) -> str:
    return "".join(f"{key} = {_wrapped(value)}\n" for key, value in fields.items())


def _wrapped(value: Any) -> str:
    text = _inline(value)
    if len(text) <= _WIDTH or not text.startswith("[") or '"' in text:
        return text
    rows = (_inline(item).replace(" ", "\N{NO-BREAK SPACE}") for item in value)
    body = textwrap.wrap(", ".join(rows), _WIDTH, break_long_words=False, break_on_hyphens=False)
    lines = "".join(f"{_INDENT}{line}\n" for line in body)
    return f"[\n{lines}]".replace("\N{NO-BREAK SPACE}", " ")


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, float):
        return repr(float(value)).removesuffix(".0")
    if type(value) is int:
        return str(value)
    return msgspec.toml.encode({"_": value}).decode().removeprefix("_ = ").removesuffix("\n")
