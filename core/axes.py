"""Round numbers for axes."""

import math


def ticks(top: float, most: int) -> list[float]:
    """Round values from 0 up to `top`, with at most `most` steps between them.

    >>> ticks(3, 4), ticks(2.08, 5)
    ([0.0, 1.0, 2.0, 3.0], [0.0, 0.5, 1.0, 1.5, 2.0])
    """
    least = top / (max(most, 1) + 0.999)
    decade = 10.0 ** math.floor(math.log10(least))
    step = next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= least)
    return [float(f"{step * index:.12g}") for index in range(int(top / step + 1e-9) + 1)]
