"""A step's goal: a bound that the student is asked to bring one live number within."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, Self, TypeAlias

from msgspec import Meta

from coinbag.core.cost import Unit, convert
from coinbag.core.errors import InputError
from coinbag.core.numbers import parse_number
from coinbag.core.records import Value
from coinbag.core.scenes.base import Scene

LARGEST_BOUND = 1e9

_Bound: TypeAlias = Annotated[float, Meta(ge=-LARGEST_BOUND, le=LARGEST_BOUND)]
# The names of the live numbers that are measured in bits or nats.
_COST = re.compile(r"\w*(loss|entropy|kl_divergence|gain)|difference\w*")


class GoalKeys(Value, frozen=True):
    """A goal as a lesson file writes it, in the unit of its step."""

    number: Annotated[str, Meta(max_length=60)]  # the name of a live number
    at_most: _Bound | None = None  # an upper bound, in the step's unit; an accuracy is from 0 to 1
    at_least: _Bound | None = None  # a lower bound, in its place

    def check(self) -> None:
        if (self.at_most is None) == (self.at_least is None):
            raise InputError("A goal has one bound: either “at_most” or “at_least”.")


class Goal(NamedTuple):
    """A goal keeps the unit of its bound, so that switching bits and nats cannot reach it."""

    number: str  # the name of a live number
    bound: float
    at_most: bool = True  # False for a lower bound
    unit: Unit = "bits"

    @classmethod
    def from_keys(cls, keys: GoalKeys, unit: Unit) -> Self:
        bound = keys.at_least if keys.at_most is None else keys.at_most
        assert bound is not None
        return cls(keys.number.lower(), bound, keys.at_most is not None, unit)

    def to_keys(self, unit: Unit) -> GoalKeys:
        """The goal for a step that is written in this unit."""
        bound = self.in_unit(unit).bound
        return GoalKeys(self.number, *((bound, None) if self.at_most else (None, bound)))

    @property
    def is_cost(self) -> bool:
        """Whether the number is measured in bits or nats."""
        return bool(_COST.fullmatch(self.number))

    def in_unit(self, unit: Unit) -> Self:
        """The same goal, with its bound in another unit."""
        bound = convert(self.bound, self.unit, unit) if self.is_cost else self.bound
        return self._replace(bound=bound, unit=unit)

    def shown_in(self, scene: Scene) -> str:
        """The live number as the scene shows it in the goal's unit, or "–" if it has none."""
        return scene.replace(unit=self.unit).facts().get(self.number, "–")

    def is_reached(self, scene: Scene) -> bool:
        """Whether the number, as it is shown, is within the bound. The screen cannot disagree."""
        value = value_of(self.shown_in(scene))
        return value <= self.bound if self.at_most else value >= self.bound

    def check(self, facts: Mapping[str, Any]) -> None:
        """Refuse a goal that a scene with these live numbers cannot show."""
        if self.number not in facts:
            raise InputError(
                "“{name}” is no live number here. Choose from: {names}.",
                name=self.number,
                names=", ".join(facts) or "–",
            )
        if facts[self.number].endswith("%") and not 0 <= self.bound <= 1:
            raise InputError("Write a share from 0 to 1, such as 0.9 for 90%.")


def value_of(fact: str) -> float:
    """The value of a live number as it is shown; NaN if it is words or a dash.

    >>> [value_of(fact) for fact in ("0.881", "1/4", "90%", "1,000", "−∞", "<0.1%", "–")]
    [0.881, 0.25, 0.9, 1000.0, -inf, 0.001, nan]
    """
    text = fact.replace(",", "").lstrip("<>")
    if text.endswith("∞"):
        return -math.inf if text.startswith("−") else math.inf
    with suppress(InputError):
        return parse_number(text)
    return math.nan
