"""A bag's shares: moving one while the rest make room, and rounding them to whole coins."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache

from coinbag.core.cost import Distribution

SHOWN_COINS = 40  # the most that a drawn bag holds; eighths and tenths come out whole
MOST_COINS = 1_000_000
_FEWEST_COINS = 8
_ROUNDING = 1e-12
_DIGITS = 15  # all that a float is sure of


def room_for(shares: Distribution, colour: int, locked: Collection[int]) -> float:
    """The largest share that a colour can take without moving a locked one."""
    taken = math.fsum(shares[other] for other in locked if other != colour)
    return max(0.0, round(1 - taken, _DIGITS))


def rescaled(
    shares: Distribution,
    colour: int,
    share: float,
    *,
    locked: Collection[int] = (),
    before: Distribution = (),
) -> Distribution:
    """The bag with one colour as near to `share` as the locks allow, the rest in proportion.

    Where the rest are all at 0, they come back as they were `before`, or else equally.

    >>> rescaled((1 / 2, 1 / 4, 1 / 8, 1 / 8), 0, 0.2)
    (0.2, 0.4, 0.2, 0.2)
    """
    free = [other for other in range(len(shares)) if other != colour and other not in locked]
    if not free or colour in locked:
        return shares
    room = room_for(shares, colour, locked)
    rest = room - share
    if rest < (_ROUNDING if locked else 0):
        share, rest = room, 0.0
    weights = next(
        weights
        for weights in (shares, before, (1.0,) * len(shares))
        if len(weights) == len(shares) and any(weights[other] for other in free)
    )
    total = math.fsum(weights[other] for other in free)
    moved = {other: _tidy(weights[other] / total * rest) for other in free} | {colour: share}
    return tuple(moved.get(other, old) for other, old in enumerate(shares))


def refilled(shares: Distribution, wanted: Distribution, locked: Collection[int]) -> Distribution:
    """The bag whose unlocked colours divide their room in the proportions that are wanted.

    >>> refilled((1 / 4,) * 4, (1 / 2, 1 / 4, 1 / 8, 1 / 8), {0})
    (0.25, 0.375, 0.1875, 0.1875)
    """
    if all(shares[colour] == wanted[colour] for colour in locked):
        return wanted
    free = [colour for colour in range(len(shares)) if colour not in locked]
    weights = [wanted[colour] for colour in free]
    if not any(weights):
        return shares
    room = math.fsum(shares[colour] for colour in free)
    moved = dict(zip(free, in_proportion(weights), strict=True))
    return tuple(_tidy(moved[c] * room) if c in moved else old for c, old in enumerate(shares))


def in_proportion(weights: Sequence[float]) -> Distribution:
    """Shares in the proportions of the weights; equal ones if there is no weight at all."""
    total = math.fsum(weights)
    return tuple(weight / total if total else 1 / len(weights) for weight in weights)


@lru_cache(maxsize=16)
def counts_of(shares: Distribution, coins: int = 0) -> tuple[int, ...]:
    """So many coins, or else a few that give the shares exactly, divided among the colours.

    A colour that can come at all gets a coin, however rare it is.

    >>> counts_of((1 / 2, 1 / 4, 1 / 8, 1 / 8)), counts_of((0.999, 0.001))
    ((4, 2, 1, 1), (39, 1))
    """
    if coins < sum(share > 0 for share in shares):
        coins = common_size((shares,), _FEWEST_COINS)
    counts = [max(round(share * coins), int(share > 0)) for share in shares]
    while gap := coins - sum(counts):
        step = 1 if gap > 0 else -1
        movable = [c for c, count in enumerate(counts) if count and count + step]
        counts[max(movable, key=lambda c: step * (shares[c] * coins - counts[c]))] += step
    return tuple(counts)


@lru_cache(maxsize=16)
def common_size(bags: tuple[Distribution, ...], fewest: int) -> int:
    """The least number of coins, from `fewest` up to 40, that gives all these bags exactly; or 40.

    >>> common_size(((1 / 2, 1 / 4, 1 / 4), (1 / 3, 1 / 3, 1 / 3)), 9)
    12
    """
    totals = range(fewest, SHOWN_COINS)
    return next((n for n in totals if all(is_whole(bag, n) for bag in bags)), SHOWN_COINS)


def is_whole(shares: Distribution, coins: int) -> bool:
    """Whether so many coins can give these shares exactly."""
    return all(math.isclose(share * coins, round(share * coins)) for share in shares)


def _tidy(share: float) -> float:
    """The share without the noise of rounding in its last digits."""
    return float(f"{share:.{_DIGITS}g}")
