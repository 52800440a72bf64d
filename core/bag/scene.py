"""The scene of the Bag view."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self, TypeAlias, get_args

import numpy as np
from msgspec import Meta

from coinbag.core.bag.blocks import block_costs
from coinbag.core.bag.draws import MOST_DRAWS, drawn_coins, running_mean
from coinbag.core.bag.game import Game, Standing, standing_of
from coinbag.core.bag.shares import MOST_COINS, SHOWN_COINS, in_proportion, refilled, rescaled
from coinbag.core.cost import NATS_PER, Distribution, cost_of
from coinbag.core.errors import InputError, translatable
from coinbag.core.measures import Floats, as_distribution, check_outcomes_match
from coinbag.core.numbers import format_probability
from coinbag.core.records import Value
from coinbag.core.scenes.base import Ceiling, Probability, Scene, between
from coinbag.core.scenes.learning import Run
from coinbag.core.scenes.pair import PairScene, Side
from coinbag.core.trees import Tree, checked_tree, tree_for

Colour: TypeAlias = Literal["blue", "red", "green", "orange", "purple", "brown", "grey", "gold"]

SIDES: tuple[Side, ...] = get_args(Side)
PALETTE = (
    translatable("blue"),
    translatable("red"),
    translatable("green"),
    translatable("orange"),
    translatable("purple"),
    translatable("brown"),
    translatable("grey"),
    translatable("gold"),
)
FEWEST_COLOURS = 2
MOST_COLOURS = len(PALETTE)
_ASSUMED_LAYERS = frozenset({"assumed-bag", "assumed-tree", "bars"})  # on unless hidden
_TRUTH_LAYERS = frozenset({"draws", "blocks", "play", "build", "sentence"})  # off unless shown


class Filling(Value, frozen=True):
    """What the controls need to know about a bag besides its probabilities.

    Counts and the drawn bag need its number of coins. A slider that has squeezed the other colours
    to 0 needs their earlier shares, to give them back in proportion.
    """

    coins: Annotated[int, Meta(ge=0, le=MOST_COINS)] = 0  # in all; 0 for the fewest that will do
    before: tuple[Probability, ...] = ()  # the shares before one colour squeezed the rest to 0


class BagScene(PairScene, frozen=True, kw_only=True, tag="bag"):
    """A true bag, an assumed one, and what has been drawn, played and built."""

    SLIDERS: ClassVar[Mapping[str, str]] = {
        **PairScene.SLIDERS,
        "play": translatable("the game's buttons"),
        "draws": translatable("the buttons that draw coins"),
        "build": translatable("building a tree"),
    }
    FRACTIONS: ClassVar[bool] = True
    GIVEN: ClassVar[frozenset[str]] = PairScene.GIVEN | {"drawn", "rounds"}

    ceiling: Ceiling = 4.0
    # p, a share for each of 2 to 8 colours
    truth: tuple[Probability, ...] = (1 / 2, 1 / 4, 1 / 8, 1 / 8)
    assumed: tuple[Probability, ...] = (1 / 4, 1 / 4, 1 / 4, 1 / 4)  # p̂, likewise
    # a tree built by hand, as the answers that lead to each colour, such as `["y", "ny", "nn",
    # "never"]`; it overrules `assumed`
    strategy: tuple[str, ...] = ()
    # each outcome's colour; by default blue, red, green, orange, purple, brown, grey and gold
    palette: tuple[Colour, ...] = ()
    # the colours, counted from 0, whose shares a padlock holds
    locked: frozenset[Annotated[int, Meta(ge=0, lt=MOST_COLOURS)]] = frozenset()
    true_bag: Filling = Filling()  # the true bag's number of coins
    assumed_bag: Filling = Filling()  # the assumed bag's number of coins
    counts: bool = False  # whether the boxes beside the sliders hold numbers of coins
    seed: Annotated[int, Meta(ge=0)] = 1  # fixes the coins of Draw and Play
    drawn: Annotated[int, Meta(ge=0, le=MOST_DRAWS)] = 0  # how many coins have been drawn
    falling: Probability = 0.0  # how much of its way down the trees the last coin has yet to go
    game: Game = Game()  # the state of Play

    @classmethod
    def opening(cls) -> Self:
        """The true bag and its best tree alone. The assumed bag comes when it is asked for."""
        return cls(hide=_ASSUMED_LAYERS, show=frozenset({"sentence"}))

    def check(self) -> None:
        count = len(self.truth)
        if not FEWEST_COLOURS <= count <= MOST_COLOURS:
            raise InputError("A bag holds 2 to 8 colours, not {count}.", count=count)
        for key in ("strategy", "names", "palette"):
            if (given := len(getattr(self, key))) not in (0, count):
                raise InputError(
                    "The bag has {count} colours, but “{key}” lists {given}.",
                    count=count,
                    key=key,
                    given=given,
                )
        if self.strategy:
            checked_tree(self.strategy)
        as_distribution(self.truth, "truth")
        as_distribution(self.q, "assumed")
        check_outcomes_match(count, len(self.q))
        super().check()
        self._check_colours()

    def _check_colours(self) -> None:
        for labels in (self.palette, [name.casefold() for name in self.outcomes]):
            if twice := next((label for label in labels if labels.count(label) > 1), None):
                raise InputError("Two colours cannot both be called “{name}”.", name=twice)
        last = max(self.locked.union(*self.game.asked), default=0)
        if last >= len(self.truth):
            raise InputError(
                "The bag has no colour number {number}; they count from 0.", number=last
            )

    @property
    def p(self) -> Distribution:
        return self.truth

    @property
    def q(self) -> Distribution:
        return Tree(self.strategy).assumed if self.strategy else self.assumed

    @property
    def colours(self) -> tuple[int, ...]:
        return tuple(map(PALETTE.index, self.palette) if self.palette else range(len(self.truth)))

    @property
    def outcomes(self) -> tuple[str, ...]:
        names = self.names or ("",) * len(self.truth)
        return tuple(name or PALETTE[c] for name, c in zip(names, self.colours, strict=True))

    @property
    def standing(self) -> Standing:
        """The state of the guessing game."""
        return standing_of(self.game, self.truth, self.seed)

    @property
    def last_coin(self) -> int | None:
        """The colour of the coin that was drawn last."""
        return int(drawn_coins(self.truth, self.seed, self.drawn)[-1]) if self.drawn else None

    @property
    def shows_assumed(self) -> bool:
        """Whether any layer on show depends on the assumed bag."""
        return not (self.hide >= _ASSUMED_LAYERS and self.show <= _TRUTH_LAYERS)

    def showing_assumed(self) -> Self:
        """The scene with the assumed bag, its tree and the bars, if all three were hidden."""
        hidden = self.hide >= _ASSUMED_LAYERS
        return self.replace(hide=self.hide - _ASSUMED_LAYERS) if hidden else self

    def seen_like(self, other: Scene) -> Self:
        """An example of two different bags shows both, even where only the true one was on show."""
        scene = super().seen_like(other)
        return scene if self.p == self.q else scene.showing_assumed()

    @property
    def landed(self) -> int:
        """How many of the coins drawn have reached their leaves, and so count in the means."""
        return self.drawn - (self.falling > 0 and self.drawn > 0)

    def shares(self, side: Side) -> Distribution:
        """The probability of each colour in the true bag, or in the assumed one."""
        return self.p if side == "truth" else self.q

    def chance_of(self, colours: tuple[int, ...]) -> float:
        """How often a coin from the true bag has one of these colours."""
        chances = [self.p[colour] for colour in colours]
        return 1.0 if sum(map(bool, chances)) == sum(map(bool, self.p)) else min(sum(chances), 1.0)

    def filling(self, side: Side) -> Filling:
        """The number of coins and the remembered shares of one of the bags."""
        return self.true_bag if side == "truth" else self.assumed_bag

    def tree(self, side: Side) -> Tree:
        """The best tree for one of the bags, or the hand-built one in place of the assumed's."""
        if side == "assumed" and self.strategy:
            return Tree(self.strategy)
        return tree_for(self.shares(side))

    def questions(self, side: Side) -> float:
        """How many questions that side's tree asks about a coin from the true bag, on average."""
        return sum(p * d for p, d in zip(self.p, self.tree(side).depths, strict=True) if p > 0)

    def sample_means(self, side: Side) -> Floats:
        """That side's mean number of questions after each of the coins drawn."""
        return running_mean(self.tree(side), drawn_coins(self.truth, self.seed, self.drawn))

    def assuming(self, q: Distribution) -> Self:
        return self.filled("assumed", q, Filling(coins=SHOWN_COINS if self.learning else 0))

    def learnt(self, run: Run) -> Distribution:
        """The assumption after a run. Only unlocked colours learn, in the room left to them."""
        if not self.locked:
            return super().learnt(run)
        if not (free := self._unlocked(run)):
            return run.start
        within, truth = self._among(run, free)
        shares = dict(zip(free, within.assumed(truth), strict=True))
        if not run.step and all(run.start[colour] for colour in free):
            return run.start
        return refilled(
            run.start, tuple(shares.get(c, 0.0) for c in range(len(self.p))), self.locked
        )

    def losses(self) -> Floats:
        run = self.run
        if not self.locked:
            return super().losses()
        terms = cost_of(self.p, run.start, self.unit).terms
        if not (free := self._unlocked(run)):
            return np.full(run.step + 1, sum(terms))
        within, truth = self._among(run, free)
        # An unlocked coin pays for being one of them, and then for which one it is.
        room = float(np.log(sum(run.start[colour] for colour in free))) / NATS_PER[self.unit]
        paid = within.losses(truth, self.unit) - room
        return sum(terms[colour] for colour in self.locked) + self.chance_of(free) * paid

    def _unlocked(self, run: Run) -> tuple[int, ...]:
        """The unlocked colours, unless they have no room or never come."""
        free = tuple(colour for colour in range(len(self.p)) if colour not in self.locked)
        return free if all(any(bag[c] for c in free) for bag in (self.p, run.start)) else ()

    def _among(self, run: Run, free: tuple[int, ...]) -> tuple[Run, Distribution]:
        """The run and the truth, as if the bags held only these colours."""
        start, truth = (in_proportion([bag[c] for c in free]) for bag in (run.start, self.p))
        return run.replace(start=start), truth

    def comparing(self, p: Distribution, q: Distribution) -> Self:
        if len(p) != len(self.p):
            return self.with_bags(truth=p, assumed=q)
        scene = self if p == self.p else self.filled("truth", p, Filling())
        return scene if q == self.q else scene.filled("assumed", q, Filling())

    def filled(self, side: Side, shares: Distribution, filling: Filling) -> Self:
        """The scene with new shares in one bag. Draws, games and runs of the old ones go."""
        if side == "assumed":
            return self.replace(assumed=shares, assumed_bag=filling, strategy=(), learning=None)
        if shares == self.truth:
            return self.replace(true_bag=filling)
        scene = self.replace(
            truth=shares, true_bag=filling, learning=None, drawn=0, falling=0.0, game=Game()
        )
        return scene.filled("assumed", shares, filling) if self._pictures_entropy else scene

    @property
    def _pictures_entropy(self) -> bool:
        """Whether the assumed bag equals the true one, and shows only in the area picture.

        That picture is then of the entropy, and stays so only if the assumed bag follows the truth.
        """
        only_areas = self.hide >= _ASSUMED_LAYERS and self.show - _TRUTH_LAYERS == {"areas"}
        return only_areas and self.p == self.q and not self.strategy

    def with_bags(self, **fields: object) -> Self:
        """A scene with these fields, and with this one's unit, layers, counts and seed."""
        kept = {name: getattr(self, name) for name in (*Scene.__struct_fields__, "counts", "seed")}
        return type(self)().replace(**(kept | fields))

    def format_probability(self, value: float) -> str:
        """Tenths among decimals show as decimals, so that a drag doesn't pass 0.29, 3/10, 0.31."""
        words = format_probability(value, fractions=True)
        if words.endswith(("/5", "/10")):
            beside = (share for bag in (self.p, self.q) if value in bag for share in bag)
            if any("." in format_probability(share, fractions=True) for share in beside):
                return format_probability(value)
        return words

    def keeping_back(self, earlier: Scene) -> Self:
        """Show the assumed bag in place of its tree, if that tree answers an earlier question."""
        answered = isinstance(earlier, BagScene) and earlier.p == self.q
        if answered and "assumed-tree" not in self.hide:
            return self.replace(hide=(self.hide | {"assumed-tree"}) - {"assumed-bag"})
        return self

    def facts(self) -> dict[str, str]:
        """The live numbers of the Bag.

        best_questions, questions: the mean questions of the best tree, and of the assumed bag's
        best_sample_mean, sample_mean: the same two means, over the coins that were drawn
        block_N: the questions per coin, when N coins are asked about at once; N is 1, 2 and so on
        drawn: how many coins have been drawn
        rounds: how many coins have been found in the game
        """
        costs = {
            "best_questions": self.questions("truth"),
            "questions": self.questions("assumed"),
            **{f"block_{n}": cost for n, cost in enumerate(block_costs(self.truth), 1)},
        }
        facts = super().facts() | {name: self.format_cost(cost) for name, cost in costs.items()}
        for name, side in zip(("best_sample_mean", "sample_mean"), SIDES, strict=True):
            facts[name] = self.format_cost(self.sample_means(side)[-1]) if self.drawn else "–"
        return facts | {"drawn": f"{self.drawn:,}", "rounds": str(len(self.standing.scores))}

    def glided_from(self, start: Scene, share: float) -> Self:
        if share >= 1 or not isinstance(start, BagScene) or start.colours != self.colours:
            return self
        scene = self.replace(ceiling=between(start.ceiling, self.ceiling, share))
        for side in SIDES:
            old, new = start.shares(side), self.shares(side)
            if old != new:
                shares = tuple(between(a, b, share) for a, b in zip(old, new, strict=True))
                scene = scene.filled(side, shares, Filling(coins=SHOWN_COINS))
        if scene.drawn > start.drawn:
            # Evenly along the chart's logarithmic axis.
            first = max(start.drawn, 1)
            scene = scene.replace(drawn=round(first * (self.drawn / first) ** share))
        return scene

    def swept(self, slider: str, share: float) -> Self:
        side: Side = "truth" if slider == "truth" else "assumed"
        shares = rescaled(self.shares(side), 0, share, before=self.filling(side).before)
        return self.filled(side, shares, Filling(coins=SHOWN_COINS))
