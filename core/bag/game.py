"""The game: a coin lies face down, and the player asks about sets of colours."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from coinbag.core.bag.draws import drawn_coins, running_mean
from coinbag.core.cost import Distribution
from coinbag.core.records import Value
from coinbag.core.trees import tree_for

_STREAM = 1  # the game has coins of its own, so that Draw gives none of them away


class Game(Value, frozen=True):
    """What the player has done so far. The coins follow from the bag and the seed."""

    # how many questions each earlier round took
    scores: tuple[Annotated[int, Meta(ge=0, le=7)], ...] = ()
    # this round's questions, each a set of colours, counted from 0
    asked: tuple[tuple[Annotated[int, Meta(ge=0, le=7)], ...], ...] = ()


class Standing(NamedTuple):
    """The state of a game: the hidden coin, what is known of it, and the scores."""

    coin: int  # the colour of the coin that lies face down
    answers: tuple[bool, ...]  # yes or no, to each question of this round
    possible: tuple[int, ...]  # the colours that the coin may still have
    scores: tuple[int, ...]  # of the finished rounds, this one included once the coin is known
    mean: float | None  # the player's questions per coin; None before the first is known
    best_mean: float | None  # what the best tree would have asked about the same coins

    @property
    def known(self) -> bool:
        """Whether the answers leave only one colour."""
        return len(self.possible) == 1


def standing_of(game: Game, truth: Distribution, seed: int) -> Standing:
    """The state of a game, for a player who can see what the true bag holds."""
    coins = drawn_coins(truth, seed, len(game.scores) + 1, _STREAM)
    coin = int(coins[-1])
    possible = tuple(
        colour
        for colour, p in enumerate(truth)
        if p > 0 and all((colour in question) == (coin in question) for question in game.asked)
    )
    scores = (*game.scores, len(game.asked)) if len(possible) == 1 else game.scores
    return Standing(
        coin=coin,
        answers=tuple(coin in question for question in game.asked),
        possible=possible,
        scores=scores,
        mean=sum(scores) / len(scores) if scores else None,
        best_mean=float(running_mean(tree_for(truth), coins)[len(scores) - 1]) if scores else None,
    )
