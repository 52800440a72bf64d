"""The scene of the Train view: some rows, and an S-curve or a tree that is fitted to them."""

import math
from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, TypeAlias

import numpy as np
from msgspec import Meta

from coinbag.core.cost import convert
from coinbag.core.errors import InputError, translatable
from coinbag.core.losses import logit, row_loss, sigmoid
from coinbag.core.measures import Floats
from coinbag.core.numbers import format_cost, parse_number
from coinbag.core.scenes.base import Ceiling, Scene, Shot, between
from coinbag.core.scenes.rows import FeatureRows, LoadedTable
from coinbag.core.train.descent import (
    STEEPEST,
    Curve,
    Racer,
    accuracies,
    best,
    descent,
    gradient,
    mean_loss,
)
from coinbag.core.train.landscape import REACH
from coinbag.core.train.rows import Edit, Feature, Penguins, Rows, edited, penguins
from coinbag.core.train.splits import MOST_SPLITS, Choices, Grown, choices, grown

SPANS = (30, 300, 2000, 20_000)  # a run pauses after so many steps
LAST_STEP = SPANS[-1]
RATES = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0)
RACE_SECONDS = 6.0  # from one pause to the next
MOST_EDITS = 200
_RACE_FRAMES = 100
_HEAD_START = 30  # a run gathers pace as if it had taken so many steps already
_FAR_BEHIND = 0.2  # in accuracy
_FLAT = 0.04  # the length of a gradient
_MARGIN = 0.04  # of the feature's axis, beyond the rows
_OWN_ROWS = ("x", "y", "feature", "classes", "sampled_from")

Weight: TypeAlias = Annotated[float, Meta(ge=-STEEPEST, le=STEEPEST)]


class Fit(NamedTuple):
    """An S-curve, and how well it does."""

    curve: Curve
    nats: float  # its log loss, whichever loss trained it
    accuracy: float


class TrainScene(Scene, frozen=True, kw_only=True, dict=True, tag="train"):
    """The S-curve is where `step` steps of gradient descent lead from `slope` and `intercept`."""

    FILMS: ClassVar[Mapping[str, str]] = {
        "race": translatable("Film: the race"),
        "threshold": translatable("Film: a threshold sweeps"),
    }
    SLIDERS: ClassVar[Mapping[str, str]] = {
        "slope": translatable("slope"),
        "intercept": translatable("intercept"),
        "step": translatable("the run's buttons"),
        "threshold": translatable("threshold"),
    }
    FLAGS: ClassVar[Mapping[str, str]] = {
        "slope": "the slope w from which training starts",
        "intercept": "the intercept b, likewise",
        "rate": "the learning rate",
        "steps": "how many steps of gradient descent to take",
        "splits": "a decision tree's thresholds, such as 4325,4787.5",
    }
    ROWS: ClassVar[Literal["feature"]] = "feature"
    GIVEN: ClassVar[frozenset[str]] = frozenset({"rows", "step", "rate", "threshold"})

    ceiling: Ceiling = 6.0
    penguins: Penguins = "mass"
    table: Rows | None = None  # in their place
    edits: Annotated[tuple[Edit, ...], Meta(max_length=MOST_EDITS)] = ()
    row: Annotated[int, Meta(ge=1)] = 1  # the chosen one
    model: Literal["curve", "tree"] = "curve"
    slope: Weight = -6.0
    intercept: Weight = 0.0
    rate: Annotated[float, Meta(gt=0, le=100)] = 1.0
    step: Annotated[int, Meta(ge=0, le=LAST_STEP)] = 0
    best: bool = False  # each loss has its best curve, whatever the step
    rival: Literal["squared", "none"] = "squared"
    splits: Annotated[tuple[Feature, ...], Meta(max_length=MOST_SPLITS)] = ()  # as they are asked
    split: Annotated[int, Meta(ge=1, le=MOST_SPLITS)] = MOST_SPLITS  # the chosen one, or the last

    def check(self) -> None:
        if self.edits:
            edited(self.unedited, self.edits)

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        rest = {key: value for key, value in keys.items() if key not in _OWN_ROWS}
        if own := {key: keys[key] for key in _OWN_ROWS if key in keys}:
            rest["table"] = Rows.from_builtins(own, loaded=False)
        if (edits := rest.pop("table_edits", None)) and "table" in rest:
            rest["edits"] = edits
        if isinstance(rest.get("rival"), bool):
            rest["rival"] = "squared" if rest["rival"] else "none"
        return super().from_keys(({"model": "tree"} if "splits" in rest else {}) | rest)

    def to_keys(self) -> dict[str, Any]:
        keys: dict[str, Any] = super().to_keys()
        if self.splits:
            keys["model"] = self.model
        if self.table and not self.table.loaded:
            keys |= keys.pop("table").to_builtins()
        elif self.table and self.edits:  # a picture may leave the table out, and then these too
            keys["table_edits"] = keys.pop("edits")
        return keys

    @property
    def tables(self) -> tuple[LoadedTable, ...]:
        return (self.table,) if self.table and self.table.loaded else ()

    def with_flags(self, flags: Mapping[str, str]) -> Self:
        keys: dict[str, object] = {}
        for flag, text in flags.items():
            if flag == "splits":
                parts = text.split(";" if ";" in text else ",")
                keys |= {"model": "tree", "splits": [parse_number(p) for p in parts if p.strip()]}
            elif flag == "steps":
                steps = parse_number(text)
                keys["step"] = int(steps) if steps.is_integer() else steps
            else:
                keys[flag] = parse_number(text)
        return self.replace(**keys)

    def with_rows(self, rows: FeatureRows, rival: Any = None, clip: float | None = None) -> Self:
        """Other rows, from a fair start."""
        fresh = self.starting(0.0, 0.0).replace(edits=(), splits=(), row=1)
        return fresh.replace(table=Rows.from_table(rows))

    # The rows

    @property
    def unedited(self) -> Rows:
        return self.table or penguins(self.penguins)

    @cached_property
    def rows(self) -> Rows:
        return edited(self.unedited, self.edits) if self.edits else self.unedited

    @cached_property
    def axis(self) -> tuple[float, float]:
        """The range of the feature on show. It holds still while a row is dragged."""
        low, high = self.unedited.extent
        spare = _MARGIN * (high - low)
        return min(low - spare, self.rows.extent[0]), max(high + spare, self.rows.extent[1])

    @property
    def place(self) -> int:
        """The chosen row's, from 0."""
        return min(self.row, self.rows.rows) - 1

    def on_axis(self, share: float) -> float:
        """A round value about so far along the feature's axis."""
        low, high = self.axis
        value = round(between(low, high, share), -math.floor(math.log10((high - low) / 1000)))
        return min(max(value, low), high)

    def share_on_axis(self, value: float) -> float:
        low, high = self.axis
        return min(max((value - low) / (high - low), 0.0), 1.0)

    def with_row(self, place: int, x: float | None = None, y: int | None = None) -> Self:
        """The scene with a row moved, relabelled or added. A run starts over."""
        rows, old = self.rows, self.unedited
        x = float(rows.x[place]) if x is None else x
        y = int(rows.y[place]) if y is None else y
        edits = {edit.row: edit for edit in self.edits}
        was = (old.x[place], old.y[place]) if place < old.rows else (None, None)
        edits[place + 1] = Edit(place + 1, None if x == was[0] else x, None if y == was[1] else y)
        if (x, y) == was:
            del edits[place + 1]
        if len(edits) > MOST_EDITS:
            raise InputError("Up to {most} rows can be changed by hand.", most=MOST_EDITS)
        start = self if self.best else self.starting(*self.fit().curve)
        return start.replace(edits=tuple(edits[row] for row in sorted(edits)), row=place + 1)

    def flipped(self, place: int) -> Self:
        return self.with_row(place, y=1 - int(self.rows.y[place]))

    def with_new_row(self) -> Self:
        """The scene with one more row, like the chosen one."""
        rows = self.rows
        return self.with_row(rows.rows, float(rows.x[self.place]), int(rows.y[self.place]))

    def next_row(self, direction: int) -> Self:
        """The scene with the row chosen that has the next higher (1) or lower (-1) value."""
        order = self.rows.order
        return self.replace(row=order[(order.index(self.place) + direction) % len(order)] + 1)

    # The S-curve

    @property
    def racers(self) -> tuple[Racer, ...]:
        """The losses on show, the log loss last."""
        return ("log",) if self.rival == "none" else ("squared", "log")

    @property
    def span(self) -> int:
        """How many steps a chart shows."""
        return next(span for span in SPANS if self.step <= span)

    @property
    def public(self) -> Self:
        """As much as may be drawn: under the cover, a run stays at its start."""
        return self.at_step(0) if self.covered and (self.step or self.best) else self

    def path(self, loss: Racer = "log") -> Floats:
        """A row (w, b) for the start and for each step so far."""
        start = Curve(self.slope, self.intercept)
        return descent(loss, self.rows, start, self.rate).path(0 if self.best else self.step)

    def fit(self, loss: Racer = "log") -> Fit:
        """The curve that a loss has led to."""
        if loss not in self._fits:
            curve = (
                best(loss, self.rows).curve if self.best else Curve(*self.path(loss)[-1].tolist())
            )
            self._fits[loss] = _fit(self.rows, curve)
        return self._fits[loss]

    @cached_property
    def _fits(self) -> dict[Racer, Fit]:
        return {}

    def behind(self, loss: Racer) -> bool:
        """Whether a curve gets far fewer rows right than the best one."""
        most = _fit(self.rows, best("log", self.rows).curve).accuracy
        return self.fit(loss).accuracy < most - _FAR_BEHIND

    def stuck(self, loss: Racer) -> bool:
        """Whether a curve is far behind, and yet its loss has hardly any slope."""
        return self.behind(loss) and _steepness(loss, self.rows, self.fit(loss).curve) < _FLAT

    def starting(self, slope: float, intercept: float) -> Self:
        """The scene with a new start."""
        slope, intercept = (min(max(value, -STEEPEST), STEEPEST) for value in (slope, intercept))
        return self.replace(slope=slope + 0.0, intercept=intercept + 0.0, step=0, best=False)

    def moved(self, slider: str, value: float) -> Self:
        """The scene with the slope or the intercept of the curve on show changed."""
        return self.starting(*self.public.fit().curve._replace(**{slider: value}))

    def centred_on(self, value: float) -> Self:
        """The scene whose curve crosses 0.5 at this value of the feature."""
        slope = self.public.fit().curve.slope
        return self.starting(slope, round(-slope * self.rows.standard(value), 2))

    def turned(self, middle: float, value: float, chance: float) -> Self:
        """The scene whose curve crosses 0.5 at `middle`, and passes as near a point as it can."""
        run = (value - middle) / self.rows.deviation
        rise = float(logit(min(max(chance, 0.02), 0.98)))
        slope = round(min(max(rise / (run or 1e-9), -REACH), REACH), 2)
        return self.starting(slope, round(-slope * self.rows.standard(middle), 2))

    def at_step(self, step: int) -> Self:
        return self.replace(step=min(max(step, 0), LAST_STEP), best=False)

    def racing(self, end: int, share: float) -> Self:
        """The scene a share of the way through a run. The first steps, which say most, are slow."""
        first, last = self.step + _HEAD_START, end + _HEAD_START
        return self.at_step(round(first * (last / first) ** share) - _HEAD_START)

    # The tree

    @property
    def tree(self) -> Grown:
        return grown(self.rows, self.splits)

    @property
    def gain(self) -> float:
        """What the model saves on asking nothing, in nats."""
        return grown(self.rows, ()).nats - self.nats

    @property
    def chosen(self) -> int:
        """The place among `splits` of the chosen threshold, or of the first one to come."""
        return max(min(self.split, len(self.splits)) - 1, 0)

    @property
    def choices(self) -> Choices:
        """Every place for the chosen threshold."""
        return choices(self.rows, self.without_split().splits)

    def with_split(self, place: int, value: float) -> Self:
        """The scene with a threshold moved, or added after the last; and chosen."""
        splits = (*self.splits[:place], value, *self.splits[place + 1 :])
        return self.replace(model="tree", splits=splits, split=place + 1)

    def with_new_split(self) -> Self:
        """The scene with one more threshold, in the middle of the widest stretch."""
        edges = sorted([0.0, 1.0, *map(self.share_on_axis, self.splits)])
        widest = max(pairwise(edges), key=lambda ends: ends[1] - ends[0])
        return self.with_split(len(self.splits), self.on_axis(sum(widest) / 2))

    def next_split(self) -> Self:
        return self.replace(split=(self.chosen + 1) % max(len(self.splits), 1) + 1)

    def without_split(self) -> Self:
        splits = self.splits[: self.chosen] + self.splits[self.chosen + 1 :]
        return self.replace(splits=splits, split=MOST_SPLITS)

    def with_best_place(self) -> Self:
        value = self.choices.best
        return self if value is None else self.with_split(self.chosen, value)

    def at_best(self) -> Self:
        """The best S-curves; or the best next threshold, or with none left, the best place."""
        if self.model == "curve":
            return self.replace(best=True, step=0)
        if len(self.splits) == MOST_SPLITS:
            return self.with_best_place()
        further = choices(self.rows, self.splits)
        if further.best is None or further.nats.min() > self.tree.nats - 1e-12:
            return self
        return self.with_split(len(self.splits), further.best)

    # Either model

    @property
    def nats(self) -> float:
        return self.tree.nats if self.model == "tree" else self.fit().nats

    @property
    def accuracy(self) -> float:
        return self.tree.accuracy if self.model == "tree" else self.fit().accuracy

    def logits(self, values: Floats, loss: Racer = "log") -> Floats:
        """The model's, at some values of the feature."""
        if self.model == "curve":
            return self.fit(loss).curve.logits(self.rows.standard(values))
        assumed = logit([leaf.assumed for leaf in self.tree.leaves])
        return assumed[np.searchsorted(sorted(self.splits), values)]

    def chances(self, values: Floats, loss: Racer = "log") -> Floats:
        return sigmoid(self.logits(values, loss))

    def costs(self, values: Floats, labels: Floats) -> Floats:
        """The log loss of some rows, in the scene's unit."""
        return row_loss("log", labels, self.logits(values)) * self.in_unit(1.0)

    @property
    def dearest(self) -> int:
        """The place of the row that costs most."""
        return int((self.logits(self.rows.x) * (1 - 2 * self.rows.y)).argmax())

    def in_unit(self, nats: float) -> float:
        return convert(nats, "nats", self.unit)

    def facts(self) -> dict[str, str]:
        fit, rival = self.fit(), self.fit("squared")
        return {
            "loss": format_cost(self.in_unit(self.nats)),
            "accuracy": format_accuracy(self.accuracy),
            "slope": format_weight(fit.curve.slope),
            "intercept": format_weight(fit.curve.intercept),
            "rival_loss": format_cost(self.in_unit(rival.nats)),
            "rival_accuracy": format_accuracy(rival.accuracy),
            "rival_slope": format_weight(rival.curve.slope),
            "gain": format_cost(self.in_unit(round(self.gain, 12))).replace("-", "−"),
            "threshold": format_value(self.splits[self.chosen]) if self.splits else "–",
            "rows": f"{self.rows.rows:,}",
            "step": f"{self.step:,}",
            "rate": f"{self.rate:g}",
        }

    # Motion

    def glide(self, start: Scene, seconds: float) -> Self | None:
        if isinstance(start, TrainScene) and start._race == self._race and not self.covered:
            first = self.at_step(start.public.step)
            if first.step < self.step:
                share = seconds / min(RACE_SECONDS, 0.2 * (self.step - first.step))
                return first.racing(self.step, share) if share < 1 else None
        return super().glide(start, seconds)

    def glided_from(self, start: Scene, share: float) -> Self:
        if not isinstance(start, TrainScene) or share >= 1:
            return self
        if (start.rows, start.model) != (self.rows, self.model):
            return self
        if self.model == "tree":
            pairs = zip(start.splits, self.splits, strict=False)
            moved = [
                new if old == new else self.on_axis(self.share_on_axis(between(old, new, share)))
                for old, new in pairs
            ]
            return self.replace(splits=(*moved, *self.splits[len(moved) :]))
        old, new = start.public.fit().curve, Curve(self.slope, self.intercept)
        if self.step or self.best or old == new:
            return self
        return self.starting(
            *(round(between(a, b, share), 2) for a, b in zip(old, new, strict=True))
        )

    def film(self, motion: str) -> list[Shot]:
        if motion != "race":
            return super().film(motion)
        start, last = self.replace(model="curve").at_step(0), max(self.step, SPANS[0])
        return [
            Shot(start.racing(last, frame / _RACE_FRAMES), frame in (0, _RACE_FRAMES))
            for frame in range(_RACE_FRAMES + 1)
        ]

    def swept(self, slider: str, share: float) -> Self:
        if slider == "threshold":
            return self.with_split(self.chosen, self.on_axis(share))
        if slider == "step":
            return self.at_step(round(share * self.span))
        return self.moved(slider, round(between(-REACH, REACH, share), 6))

    def share_of(self, slider: str) -> float:
        if slider == "threshold":
            return self.share_on_axis(self.splits[self.chosen]) if self.splits else 0.0
        if slider == "step":
            return self.step / self.span
        value: float = getattr(self.public.fit().curve, slider)
        return min(max(round(0.5 + value / (2 * REACH), 9), 0.0), 1.0)

    @property
    def _race(self) -> tuple[object, ...]:
        return self.rows, self.model, self.slope, self.intercept, self.rate, self.best


@lru_cache(maxsize=16)
def _fit(rows: Rows, curve: Curve) -> Fit:
    accuracy = float(accuracies(rows, np.array([curve]))[0])
    return Fit(curve, mean_loss("log", rows.groups, curve), accuracy)


@lru_cache(maxsize=4)
def _steepness(loss: Racer, rows: Rows, curve: Curve) -> float:
    return math.hypot(*gradient(loss, rows.groups, curve))


def format_weight(value: float) -> str:
    """A slope or an intercept."""
    return f"{round(value, 2) + 0.0:.2f}".replace("-", "−")


def format_value(value: float, digits: int = 10) -> str:
    """A value of the feature."""
    return f"{float(f'{value:.{digits}g}') + 0.0:.15g}".replace("-", "−")


def format_accuracy(share: float) -> str:
    """Whole percents, where only none is 0% and only all is 100%.

    >>> [format_accuracy(share) for share in (0.9088, 0.9991, 1)]
    ['91%', '99.91%', '100%']
    """
    return f"{share:.0%}" if 0.005 < share < 0.995 or share in (0, 1) else f"{share:.2%}"
