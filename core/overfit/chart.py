"""A run's scores as curves over a logarithmic axis of steps."""

import math
from functools import cache

import numpy as np

from coinbag.core.measures import Floats
from coinbag.core.overfit.dataset import Indices

START_PLACE = -0.25  # where step 0, which has no logarithm, lies on the axis
_POINTS_PER_DECADE = 12


def place_of(step: int) -> float:
    """Where a step lies on the axis: at its logarithm to the base 10."""
    return math.log10(step) if step else START_PLACE


def step_at(place: float, last: int) -> int:
    """The step that lies at a place on the axis, to three digits, and no later than `last`.

    >>> [step_at(place, 10_000) for place in (-1, 0, 1.732, 3.1, 5)]
    [0, 1, 54, 1260, 10000]
    """
    if place < START_PLACE / 2:
        return 0
    return min(round(float(f"{10 ** min(place, place_of(last) + 1):.3g}")), last)


def curve_of(values: Floats, step: int, top: float = math.inf) -> list[tuple[Floats, Floats]]:
    """The places and heights of a score from step 1 to a step, in the pieces under `top`."""
    if step <= 1:
        return []
    steps = _drawn_steps(len(values) - 1)
    steps = np.append(steps[steps < step], step)
    xs, ys = np.log10(steps), values[steps]
    above = ys > top
    if not above.any():
        return [(xs, ys)]
    before = np.flatnonzero(above[:-1] != above[1:])  # the point before each crossing of the top
    share = (top - ys[before]) / (ys[before + 1] - ys[before])
    xs = np.insert(xs, before + 1, xs[before] + share * (xs[before + 1] - xs[before]))
    ys = np.insert(ys, before + 1, top)
    under = np.flatnonzero(ys <= top)
    pieces = np.split(under, np.flatnonzero(np.diff(under) > 1) + 1)
    return [(xs[piece], ys[piece]) for piece in pieces if len(piece) > 1]


@cache
def _drawn_steps(last: int) -> Indices:
    """Steps from 1 that are evenly spaced along the axis."""
    places = np.arange(0, place_of(last), 1 / _POINTS_PER_DECADE)
    steps: Indices = np.unique((10**places).round().astype(np.intp))
    return steps
