"""What the Curves and Bag scenes share: an assumption set against a truth."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self, TypeAlias

from coinbag.core.cost import Cost, Distribution, cost_of
from coinbag.core.errors import InputError, translatable
from coinbag.core.measures import Floats, as_distribution, check_outcomes_match
from coinbag.core.numbers import format_cost, format_probability, format_terms, parse_distribution
from coinbag.core.scenes.base import Scene, Shot, between
from coinbag.core.scenes.run import FILM_STEPS, LAST_STEP, Run

Side: TypeAlias = Literal["truth", "assumed"]

LONGEST_NAME = 16
_RUN_SECONDS = 3.0  # for a glide along a learning run
_RUN_FRAMES = 100


class PairScene(Scene, frozen=True, kw_only=True):
    """A scene with a true and an assumed distribution over the same outcomes."""

    FILMS: ClassVar[Mapping[str, str]] = {
        "assumed": translatable("Film: the assumed probability sweeps"),
        "truth": translatable("Film: the true probability sweeps"),
        "learning": translatable("Film: a learning run"),
    }
    SLIDERS: ClassVar[Mapping[str, str]] = {
        "truth": translatable("true probability"),
        "assumed": translatable("assumed probability"),
    }
    FLAGS: ClassVar[Mapping[str, str]] = {
        "true": "the true probabilities, such as 0.7, or 1/2,1/4,1/4",
        "assumed": "the assumed ones, likewise",
    }
    GIVEN: ClassVar[frozenset[str]] = frozenset({"truth", "assumed"})
    FRACTIONS: ClassVar[bool] = False  # show 1/4 and 1.75, in place of 0.25 and 1.750

    names: tuple[str, ...] = ()  # "" leaves an outcome its own name
    learning: Run | None = None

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

    def shown_terms(self) -> list[str]:
        """Each outcome's part of the cross entropy, written so that the parts add up."""
        return format_terms(self.cost.terms, fractions=self.FRACTIONS)

    def facts(self) -> dict[str, str]:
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

    def learnt(self, run: Run) -> Distribution:
        """Where a run has taken the assumption."""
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

    def glide(self, start: Scene, seconds: float) -> Self | None:
        old = start.learning if isinstance(start, PairScene) and start.p == self.p else None
        new = self.learning
        if not (old and new and old.step < new.step and old.replace(step=new.step) == new):
            return super().glide(start, seconds)
        share = seconds / _RUN_SECONDS
        return self.at_step(round(between(old.step, new.step, share**2))) if share < 1 else None

    def film(self, motion: str) -> list[Shot]:
        if motion != "learning":
            return super().film(motion)
        last = max(FILM_STEPS, self.run.step)
        return [
            Shot(self.at_step(round(last * frame / _RUN_FRAMES)), frame in (0, _RUN_FRAMES))
            for frame in range(_RUN_FRAMES + 1)
        ]

    def share_of(self, slider: str) -> float:
        return (self.p if slider == "truth" else self.q)[0]
