"""Where a probability goes when it is dragged, or stepped by a key."""

import math

STEP = 0.01
FINE_STEP = 0.001
FINEST_STEP = 1e-6
_PLACES = 6


def snapped(value: float, step: float = STEP) -> float:
    """The nearest multiple of the step between 0 and 1, so that a drag lands on round numbers."""
    return round(round(min(max(value, 0.0), 1.0) / step) * step, _PLACES)


def stepped(value: float, direction: int, step: float = STEP) -> float:
    """The next multiple of the step, up (1) or down (-1).

    The last step before 0 or 1 is split into powers of ten, down to 1e-6, since that is where
    costs grow fastest.

    >>> [stepped(p, -1) for p in (0.5, 0.015, 0.01, 1e-5, 1e-6, 0.0)]
    [0.49, 0.01, 0.001, 1e-06, 0.0, 0.0]
    """
    tails = [10.0**-power for power in range(1, _PLACES + 1) if 10.0**-power < step]
    nearest = math.floor(value / step)
    stops = [step * (nearest + offset) for offset in (-1, 0, 1, 2)]
    stops = [round(stop, _PLACES) for stop in (*stops, *tails, *(1 - t for t in tails), 0.0, 1.0)]
    ahead = [stop for stop in stops if 0 <= stop <= 1 and (stop - value) * direction > 0]
    return min(ahead, key=lambda stop: abs(stop - value), default=value)
