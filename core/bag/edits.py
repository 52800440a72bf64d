"""What a person can do to the two bags. Each edit makes a new scene."""

import math
from collections.abc import Sequence
from typing import TypeVar

from coinbag.core.bag.draws import MOST_DRAWS
from coinbag.core.bag.game import Game
from coinbag.core.bag.scene import MOST_COLOURS, PALETTE, SIDES, BagScene, Filling
from coinbag.core.bag.shares import (
    MOST_COINS,
    SHOWN_COINS,
    common_size,
    counts_of,
    in_proportion,
    refilled,
    rescaled,
    room_for,
)
from coinbag.core.cost import Distribution
from coinbag.core.errors import InputError
from coinbag.core.numbers import parse_number, parse_probability
from coinbag.core.scenes.pair import Side

T = TypeVar("T")

_SEED_DIGITS = 9


def dragged(scene: BagScene, side: Side, colour: int, share: float) -> BagScene:
    """One colour as near to `share` as the locks allow. The bag keeps its size as it changes."""
    old, before = scene.shares(side), scene.filling(side).before
    new = rescaled(old, colour, share, locked=scene.locked, before=before)
    if new == old:
        return scene
    squeezed = not any(new[c] for c in range(len(new)) if c != colour and c not in scene.locked)
    return scene.filled(side, new, Filling(coins=SHOWN_COINS, before=old if squeezed else ()))


def typed_share(
    scene: BagScene, side: Side, colour: int, text: str, earlier: Sequence[int] = ()
) -> BagScene:
    """One colour at a typed probability, or an error if it cannot be there.

    The colours that were typed `earlier` stay. Where they leave no room, the first gives way first.
    """
    number = parse_number(text)
    if number > 1 and number.is_integer():
        raise InputError(
            "{text} is no probability. To type numbers of coins, switch on Counts.",
            text=text.strip(),
        )
    share = parse_probability(text)
    _check_unlocked(scene, colour)
    old = scene.shares(side)
    for first in range(len(earlier) + 1):
        new = rescaled(old, colour, share, locked=scene.locked.union(earlier[first:]) - {colour})
        if math.isclose(new[colour], share, abs_tol=1e-14):
            new = (*new[:colour], share, *new[colour + 1 :])
            return scene if new == old else scene.filled(side, new, Filling())
    if len(scene.locked) == len(scene.p) - 1:
        raise InputError("Every other colour is locked, so none can make room. Unlock one first.")
    room = room_for(scene.shares(side), colour, scene.locked)
    raise InputError("The locked colours leave only {room}.", room=scene.format_probability(room))


class TypedShares:
    """Remembers which colours' shares were typed into each bag since anything else changed it."""

    def __init__(self) -> None:
        self._last: dict[Side, tuple[Distribution, list[int]]] = {}

    def typed(self, scene: BagScene, side: Side, colour: int, text: str) -> BagScene:
        """`typed_share`, so that a whole bag can be typed box by box."""
        shares, colours = self._last.get(side, ((), []))
        earlier = [other for other in colours if other != colour and shares == scene.shares(side)]
        scene = typed_share(scene, side, colour, text, earlier)
        self._last[side] = scene.shares(side), [*earlier, colour]
        return scene


def typed_count(scene: BagScene, side: Side, colour: int, text: str) -> BagScene:
    """One colour at a typed number of coins. The others keep their counts, locked or not."""
    count = parse_number(text)
    # "1,000" would read as 1 with a decimal comma.
    if count < 0 or not count.is_integer() or {*text} & {*",.，"}:
        raise InputError(
            "{text} is no number of coins. Type a whole number in digits alone, such as 12.",
            text=text.strip(),
        )
    _check_unlocked(scene, colour)
    counts = list(counts_in(scene, side))
    counts[colour] = int(count)
    if not 1 <= sum(counts) <= MOST_COINS:
        raise InputError("A bag holds from 1 to {most} coins.", most=f"{MOST_COINS:,}")
    return scene.filled(side, in_proportion(counts), Filling(coins=sum(counts)))


def counts_in(scene: BagScene, side: Side) -> tuple[int, ...]:
    """How many coins of each colour a bag holds."""
    return counts_of(scene.shares(side), scene.filling(side).coins)


def counts_shown(scene: BagScene, side: Side) -> tuple[int, ...]:
    """How many coins of each colour the picture of a bag holds, up to 40 in all.

    Two bags on show hold equally many, so that they compare at a glance, unless the user is typing
    their counts.
    """
    total = sum(counts_in(scene, side))
    if not scene.counts and not scene.hide & {"true-bag", "assumed-bag"}:
        total = common_size((scene.p, scene.q), max(sum(counts_in(scene, s)) for s in SIDES))
    return counts_of(scene.shares(side), min(total, SHOWN_COINS))


def matched(scene: BagScene) -> BagScene:
    """The scene that assumes the truth, as nearly as the locks allow."""
    return _refilled(scene, "assumed", scene.p, scene.true_bag)


def swapped(scene: BagScene) -> BagScene:
    """The scene with the two bags changed over, but for their locked colours."""
    return _refilled(matched(scene), "truth", scene.q, scene.assumed_bag)


def lock_toggled(scene: BagScene, colour: int) -> BagScene:
    """The scene with a colour locked in both bags, or free again. A run starts anew from here."""
    return scene.replace(locked=scene.locked ^ {colour}, learning=None)


def renamed(scene: BagScene, colour: int, name: str) -> BagScene:
    """The scene with another name for a colour; an empty one gives it back its own."""
    names = list(scene.names or ("",) * len(scene.p))
    name = " ".join(name.split())
    names[colour] = "" if name == PALETTE[scene.colours[colour]] else name
    return scene.replace(names=tuple(names) if any(names) else ())


def with_colour_added(scene: BagScene) -> BagScene:
    """The scene with one more colour, which takes an average share of each bag."""
    count = len(scene.p)
    if count == MOST_COLOURS:
        raise InputError("A bag holds 2 to 8 colours, not {count}.", count=count + 1)
    place = min(set(range(MOST_COLOURS)) - set(scene.colours))
    # The user may have given the new colour's name to another.
    labels = [PALETTE[place], *(f"{PALETTE[place]} {n}" for n in range(2, MOST_COLOURS + 1))]
    label = next(new for new in labels if new not in map(str.casefold, scene.outcomes))
    names = (*(scene.names or ("",) * count), "" if label == labels[0] else label)
    truth, assumed = (
        rescaled((*scene.shares(side), 0.0), count, 1 / (count + 1), locked=scene.locked)
        for side in SIDES
    )
    return _with_colours(scene, truth, assumed, (*scene.colours, place), names, scene.locked)


def with_colour_removed(scene: BagScene, colour: int) -> BagScene:
    """The scene without a colour, whose share goes to the unlocked ones."""
    staying = scene.locked - {colour}
    locks = staying if len(staying) < len(scene.p) - 1 else frozenset()
    truth, assumed = (
        _without(rescaled(scene.shares(side), colour, 0.0, locked=locks), colour) for side in SIDES
    )
    locked = frozenset(other - (other > colour) for other in staying)
    places, names = _without(scene.colours, colour), _without(scene.names, colour)
    return _with_colours(scene, truth, assumed, places, names, locked)


def with_more_drawn(scene: BagScene, count: int) -> BagScene:
    """The scene after so many more coins, as far as the limit allows."""
    return scene.replace(drawn=min(scene.drawn + count, MOST_DRAWS), falling=0.0)


def typed_seed(text: str) -> int:
    """A seed as a person types it."""
    if not (text.strip().isdecimal() and len(text.strip()) <= _SEED_DIGITS):
        raise InputError("A seed is a whole number of up to {digits} digits.", digits=_SEED_DIGITS)
    return int(text)


def reseeded(scene: BagScene, seed: int) -> BagScene:
    """The scene with other coins, and so with no game under way."""
    return scene if seed == scene.seed else scene.replace(seed=seed, game=Game())


def asking(scene: BagScene, colours: Sequence[int]) -> BagScene:
    """The scene after the player asks whether the coin has one of these colours."""
    possible = set(scene.standing.possible)
    question = possible.intersection(colours)
    if not question or question == possible:
        raise InputError("You know that answer already. Ask about some of the colours, not all.")
    return scene.replace(
        game=scene.game.replace(asked=(*scene.game.asked, tuple(sorted(question))))
    )


def with_next_coin(scene: BagScene) -> BagScene:
    """The scene with a new coin face down, once the last is known."""
    standing = scene.standing
    return scene.replace(game=Game(scores=standing.scores)) if standing.known else scene


def _refilled(scene: BagScene, side: Side, wanted: Distribution, filling: Filling) -> BagScene:
    shares = refilled(scene.shares(side), wanted, scene.locked)
    return scene.filled(side, shares, filling if shares == wanted else Filling())


def _check_unlocked(scene: BagScene, colour: int) -> None:
    if colour in scene.locked:
        raise InputError("This colour is locked. Unlock it first.")


def _with_colours(
    scene: BagScene,
    truth: Distribution,
    assumed: Distribution,
    places: tuple[int, ...],
    names: tuple[str, ...],
    locked: frozenset[int],
) -> BagScene:
    return scene.with_bags(
        truth=truth,
        assumed=assumed,
        palette=() if places == tuple(range(len(places))) else tuple(PALETTE[p] for p in places),
        names=names if any(names) else (),
        locked=locked,
    )


def _without(values: tuple[T, ...], index: int) -> tuple[T, ...]:
    return values[:index] + values[index + 1 :]
