"""The letters that coins carry, so that colour is never the only cue."""

from functools import lru_cache


@lru_cache(maxsize=16)
def letters_for(names: tuple[str, ...]) -> tuple[str, ...]:
    """A different short mark for each name: its initial, with its last letter if that is taken.

    >>> letters_for(("blue", "green", "brown", "grey", "gold"))
    ('B', 'G', 'Bn', 'Gy', 'Gd')
    """
    letters: list[str] = []
    for name in names:
        initial = name[:1].upper()
        choices = (
            initial,
            initial + name[-1:],
            *(f"{initial}{n}" for n in range(2, len(names) + 2)),
        )
        letters.append(next(choice for choice in choices if choice not in letters))
    return tuple(letters)
