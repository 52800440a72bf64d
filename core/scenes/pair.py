"""What the Curves and Bag scenes share: an assumption set against a truth."""

from typing import Annotated, ClassVar, Self

from msgspec import Meta

from coinbag.core.cost import Cost, Distribution, cost_of
from coinbag.core.numbers import format_cost, format_probability
from coinbag.core.scenes.base import Probability, Scene, Slider, Value

LAST_STEP = 2000


class Run(Value, frozen=True):
    """A learning run. Its trace is derived from these four values and the truth."""

    start: tuple[Probability, ...]
    seed: Annotated[int, Meta(ge=0)] = 1
    rate: Annotated[float, Meta(gt=0, le=10)] = 0.2
    step: Annotated[int, Meta(ge=0, le=LAST_STEP)] = 0


class PairScene(Scene, frozen=True, kw_only=True):
    """A scene with a true and an assumed distribution over the same outcomes."""

    SLIDERS: ClassVar[tuple[Slider, ...]] = ("assumed", "truth")
    FRACTIONS: ClassVar[bool] = False  # show 1/4 and 1.75, in place of 0.25 and 1.750

    learning: Run | None = None

    @property
    def p(self) -> Distribution:
        """The true probability of each outcome."""
        raise NotImplementedError

    @property
    def q(self) -> Distribution:
        """The assumed probability of each outcome."""
        raise NotImplementedError

    @property
    def outcomes(self) -> tuple[str, ...]:
        """The name of each outcome."""
        raise NotImplementedError

    @property
    def colours(self) -> tuple[int, ...]:
        """The place of each outcome's colour in the palette."""
        return tuple(range(len(self.p)))

    @property
    def earlier(self) -> Self | None:
        """A pinned state to compare with."""
        return None

    def comparing(self, p: Distribution, q: Distribution) -> Self:
        """The scene with another truth and assumption, of any number of outcomes that it takes."""
        raise NotImplementedError

    def assuming(self, q: Distribution) -> Self:
        """The scene with another assumption, and no learning run."""
        raise NotImplementedError

    @property
    def cost(self) -> Cost:
        return cost_of(self.p, self.q, self.unit)

    def format_probability(self, value: float) -> str:
        return format_probability(value, fractions=self.FRACTIONS)

    def format_cost(self, value: float, places: int = 3) -> str:
        return format_cost(value, places, trim=self.FRACTIONS)

    def facts(self) -> dict[str, str]:
        cost = self.cost
        return {
            "truth": self.format_probability(self.p[0]),
            "assumed": self.format_probability(self.q[0]),
            "entropy": self.format_cost(cost.entropy),
            "cross_entropy": self.format_cost(cost.cross_entropy),
            "kl_divergence": self.format_cost(cost.excess),
        }
