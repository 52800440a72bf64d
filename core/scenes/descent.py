"""Gradient descent, or any rule that is applied over and over: each step is computed once."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from coinbag.core.measures import Floats
from coinbag.core.scenes.slow import checkpoint


class Descent(NamedTuple):
    """Where some weights start, and the rule for one step.

    `rule(weights, step, *settings)` returns the weights after the next step, when `step` steps have
    been taken. Equal descents share their path, so the rule is a plain function, and no closure.

    >>> def halve(weights, step):
    ...     return weights / 2
    >>> Descent(halve, (8.0, 4.0)).path(2).tolist()
    [[8.0, 4.0], [4.0, 2.0], [2.0, 1.0]]
    """

    rule: Callable[..., Floats]
    start: tuple[Any, ...]  # numbers, or tuples of them for a matrix
    settings: tuple[Hashable, ...] = ()

    def path(self, steps: int) -> Floats:
        """The weights at the start and after each step, along the first axis."""
        progress = _progress(self)
        known = progress.path
        if steps < len(known):
            return known[: steps + 1]
        weights, further = known[-1], []
        try:
            for step in range(len(known) - 1, steps):
                checkpoint()
                weights = self.rule(weights, step, *self.settings)
                further.append(weights)
        finally:  # steps that were cut short are kept, for whichever thread asks next
            path = np.concatenate((known, further)) if further else known
            progress.path = max(path, progress.path, key=len)
        return path


class _Progress:
    """The longest path of a descent that has been computed so far."""

    def __init__(self, descent: Descent) -> None:
        self.path: Floats = np.array([descent.start], dtype=np.float64)


_progress = lru_cache(maxsize=16)(_Progress)
