"""Results on standard output, for people and for programs."""

import json
import math
import sys
from collections.abc import Mapping


def print_json(values: Mapping[str, object]) -> None:
    """Print one JSON object. JSON has no infinity, so it becomes the string "inf"."""
    print(json.dumps({key: "inf" if value == math.inf else value for key, value in values.items()}))


def print_table(rows: Mapping[str, str]) -> None:
    """Print names and values in two columns, whatever the terminal can encode."""
    width = max(map(len, rows))
    text = "\n".join(f"{name:<{width}}  {value}" for name, value in rows.items())
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def six_digits(value: float) -> str:
    """Six places, or six significant digits for a number that is very small or very large."""
    return f"{value:.6f}" if 0.01 <= value < 1e6 else f"{value:.6g}"
