"""What a language model expected at one place in a text, beside what came."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Alternative(NamedTuple):
    """A character or a token that could have come, and the chance that the model gave it."""

    text: str
    chance: float


class Expectation(NamedTuple):
    """The likeliest few alternatives, and the one that came, however unlikely it was."""

    came: Alternative
    cost: float  # of what came, in nats
    others: Sequence[Alternative]  # likeliest first, without the one that came

    def listed(self, rows: int) -> tuple[list[Alternative], float]:
        """Up to so many alternatives by chance, with the one that came; and the rest's chance.

        >>> others = [Alternative("a", 0.5), Alternative("b", 0.25)]
        >>> Expectation(Alternative("z", 0.125), math.log(8), others).listed(2)
        ([Alternative(text='a', chance=0.5), Alternative(text='z', chance=0.125)], 0.375)
        """
        possible = [other for other in self.others[: max(rows - 1, 0)] if other.chance]
        listed = sorted([self.came, *possible], key=lambda each: -each.chance)
        rest = 1 - math.fsum(each.chance for each in listed)
        return listed, rest if rest > 1e-12 else 0.0  # less is rounding
