"""What the Curves and Bag scenes share: an assumption set against a truth."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar, Literal, Self, TypeAlias

from coinbag.core.cost import Cost, Distribution, cost_of
from coinbag.core.errors import InputError, translatable
from coinbag.core.measures import Floats, as_distribution, check_outcomes_match
from coinbag.core.numbers import format_cost, format_probability, format_terms, parse_distribution
from coinbag.core.scenes.descent import Descent
from coinbag.core.scenes.learning import LAST_STEP, PAUSES, Run
from coinbag.core.scenes.run import RunScene

Side: TypeAlias = Literal["truth", "assumed"]

LONGEST_NAME = 16
_NUDGE_SECONDS = 1.0  # a nudged start holds still so long, so that the nudge can be seen


class PairScene(RunScene, frozen=True, kw_only=True, dict=True):
    """A scene with a true and an assumed distribution over the same outcomes."""

    FILMS: ClassVar[Mapping[str, str]] = {
        "assumed": translatable("Film: the assumed probability sweeps"),
        "truth": translatable("Film: the true probability sweeps"),
        "learning": translatable("Film: a learning run"),
    }
    SLIDERS: ClassVar[Mapping[str, str]] = {
        "truth": translatable("true probability"),
        "assumed": translatable("assumed probability"),
        "learning": translatable("Learn"),
    }
    FLAGS: ClassVar[Mapping[str, str]] = {
        "true": "the true probabilities, such as 0.7, or 1/2,1/4,1/4",
        "assumed": "the assumed ones, likewise",
    }
    GIVEN: ClassVar[frozenset[str]] = frozenset({"truth", "assumed"})
    PAUSES: ClassVar[tuple[int, ...]] = PAUSES
    RUN_FILM: ClassVar[str] = "learning"
    FRACTIONS: ClassVar[bool] = False  # show 1/4 and 1.75, in place of 0.25 and 1.750

    # a name for each outcome, in the order of `truth` or with y = 1 first; "" keeps its own
    names: tuple[str, ...] = ()
    learning: Run | None = None  # a run of Learn, which sets `assumed` if that is left out

    def check(self) -> None:
        if any(len(name) > LONGEST_NAME or not name.isprintable() for name in self.names):
            raise InputError("A name is one line of up to {most} characters.", most=LONGEST_NAME)
        if self.learning:
            start = as_distribution(self.learning.start, "learning.start")
            check_outcomes_match(len(self.p), len(start))

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        scene = super().from_keys(keys)
        return scene.at_step(scene.run.step) if scene.learning and "assumed" not in keys else scene

    def to_keys(self) -> dict[str, Any]:
        # Left out, the assumption would be worked out from the run.
        return super().to_keys() | {"assumed": self.assumed} if self.learning else super().to_keys()  # type: ignore[attr-defined]

    def with_flags(self, flags: Mapping[str, str]) -> Self:
        given = {flag: parse_distribution(text, f"--{flag}") for flag, text in flags.items()}
        count = len(next(iter(given.values()), self.p))
        p, q = (old if len(old) == count else (1 / count,) * count for old in (self.p, self.q))
        p, q = given.get("true", p), given.get("assumed", q)
        check_outcomes_match(len(p), len(q))
        return self.comparing(p, q) if given else self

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
        """The index of each outcome's colour in the palette."""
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

    @cached_property
    def cost(self) -> Cost:
        """The entropy, the cross entropy and their parts, in the scene's unit."""
        return cost_of(self.p, self.q, self.unit)

    def format_probability(self, value: float) -> str:
        return format_probability(value, fractions=self.FRACTIONS)

    def format_cost(self, value: float, places: int = 3) -> str:
        return format_cost(value, places, trim=self.FRACTIONS)

    def shown_terms(self) -> list[str]:
        """Each outcome's part of the cross entropy, written so that the parts add up."""
        return format_terms(self.cost.terms, fractions=self.FRACTIONS)

    def facts(self) -> dict[str, str]:
        """The live numbers of any truth and assumption.

        truth, assumed: p and p̂, of the first outcome
        entropy, cross_entropy, kl_divergence: H(p), H(p, p̂), and their difference
        """
        cost = self.cost
        return {
            "truth": self.format_probability(self.p[0]),
            "assumed": self.format_probability(self.q[0]),
            "entropy": self.format_cost(cost.entropy),
            "cross_entropy": self.format_cost(cost.cross_entropy),
            "kl_divergence": self.format_cost(cost.excess),
        }

    @property
    def run(self) -> Run:
        """The scene's run, or a new one that starts from its assumption."""
        return self.learning or Run(start=self.q)

    @property
    def step(self) -> int:
        return self.learning.step if self.learning else 0

    @property
    def rate(self) -> float:
        """The learning rate of the run."""
        return self.run.rate

    @property
    def descent(self) -> Descent:
        return self.run.descent(self.p)

    @property
    def visible(self) -> Self:
        """The whole scene: the assumption is no result, so the cover does not hold a run back."""
        return self

    def prepare(self) -> None:
        """Nothing is slow, since `at_step` writes a run's result into the scene."""

    def ready_to_run(self) -> Self:
        return self

    def learnt(self, run: Run) -> Distribution:
        """The assumed probabilities after the steps of a run."""
        return run.assumed(self.p)

    def losses(self) -> Floats:
        """The true cross entropy at the start of the run, and after each step so far."""
        return self.run.losses(self.p, self.unit)

    @property
    def nudged(self) -> bool:
        """Whether the run could not start from the assumption, which ruled an outcome out."""
        return self.learnt(self.run.replace(step=0)) != self.run.start

    def at_step(self, step: int) -> Self:
        """The scene after so many steps of its run."""
        run = self.run.replace(step=min(max(step, 0), LAST_STEP))
        return self.replace(learning=run).assuming(self.learnt(run)).replace(learning=run)

    def at_rate(self, rate: float) -> Self:
        """The scene with a run at this rate that starts where its assumption stands."""
        return self.replace(learning=self.run.replace(start=self.q, rate=rate, step=0))

    def playing(self, end: int, seconds: float) -> Self | None:
        wait = _NUDGE_SECONDS if self.at_start and self.nudged else 0.0
        return super().playing(end, max(seconds - wait, 0.0))

    def continues(self, earlier: Self) -> bool:
        return bool(earlier.learning and self.learning) and super().continues(earlier)

    def share_of(self, slider: str) -> float:
        return (self.p if slider == "truth" else self.q)[0]
