"""Results on standard output, for people and for programs."""

import json
import math
import sys
from collections.abc import Mapping


def print_json(values: Mapping[str, object]) -> None:
    """Print one JSON object. JSON has no infinity, so it becomes the string "inf"."""
    print(json.dumps(_finite(values)))


def _finite(value: object) -> object:
    if isinstance(value, Mapping):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_finite, value))
    return str(value) if isinstance(value, float) and math.isinf(value) else value


def print_table(rows: Mapping[str, str]) -> None:
    """Print names and values in two columns, whatever the terminal can encode."""
    width = max(map(len, rows))
    lines = (f"{name:<{width}}  {value}" for name, value in rows.items())
    text = "\n".join(line.replace("\n", "\n" + " " * (width + 2)) for line in lines)
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def six_digits(value: float) -> str:
    """Six places, or six significant digits for a number that is very small or very large."""
    return f"{value:.6f}" if 0.01 <= abs(value) < 1e6 else f"{value:.6g}"


def percentage(share: float) -> str:
    """Two places, or as many more as it takes not to show all or none.

    >>> percentage(0.7545), percentage(0.99999), percentage(1)
    ('75.45%', '99.999%', '100.00%')
    """
    texts = (f"{share:.{places}%}" for places in range(2, 16))
    return next((t for t in texts if float(t[:-1]) not in (0, 100)), f"{share:.2%}")
