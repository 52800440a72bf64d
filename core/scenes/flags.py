"""Reads the values of a scene's `FLAGS`, as `coinbag export` passes them on."""

from coinbag.core.numbers import parse_number

_LARGEST_EXACT = 2**53  # every float beyond it is whole


def numeric_flag(flag: str, text: str) -> dict[str, float]:
    """The scene's key that a flag sets, with its number. A whole number becomes an `int`.

    >>> numeric_flag("steps", "30"), numeric_flag("training-rows", "2.5")
    ({'step': 30}, {'training_rows': 2.5})
    """
    key, number = "step" if flag == "steps" else flag.replace("-", "_"), parse_number(text)
    return {key: int(number) if number.is_integer() and abs(number) <= _LARGEST_EXACT else number}


def flag_items(text: str) -> list[str]:
    """The items of a list, between commas; or between semicolons, which allow decimal commas.

    >>> flag_items("cat, dog"), flag_items("0,5;2")
    (['cat', 'dog'], ['0,5', '2'])
    """
    return [part.strip() for part in text.split(";" if ";" in text else ",")]
