"""The scene of the Softmax view: one row's logits, its true class, and the loss between them."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Self, TypeAlias

import numpy as np
from msgspec import Meta

from coinbag.core.cost import Distribution, Unit, convert
from coinbag.core.errors import InputError, translatable
from coinbag.core.measures import as_distribution
from coinbag.core.numbers import (
    format_cost,
    format_probability,
    parse_distribution,
    parse_number,
)
from coinbag.core.scenes.base import CEILINGS, Ceiling, Probability, Scene, between
from coinbag.core.scenes.descent import Descent
from coinbag.core.scenes.flags import flag_items, numeric_flag
from coinbag.core.scenes.log_scale import TEMPERATURES
from coinbag.core.scenes.run import RunScene
from coinbag.core.scenes.smoothing import share_of_smoothing, smoothing_at
from coinbag.core.softmax.pytorch import pytorch_line
from coinbag.core.softmax.stages import Stages, stages_of, step_downhill
from coinbag.core.stepping import snapped

MOST_CLASSES = 8
LONGEST_NAME = 16
LARGEST_LOGIT = 1e6
DEFAULT_NAMES = (
    translatable("cat"),
    translatable("dog"),
    translatable("fox"),
    translatable("owl"),
    translatable("bee"),
    translatable("elk"),
    translatable("hen"),
    translatable("yak"),
)
OTHERS = translatable("others")  # the name of the classes that did not fit, taken together
_LAST_STEP = 300
_RULED_OUT = 40.0  # how far below the rest a logit of -∞ is put: its share then rounds away
_ZERO_IN_REACH = 6.0  # the axis takes in 0 if a logit is this near it
# The logarithm of the exponentials' scale over the largest of them: as a rule, and at most.
_HEADROOM, _MOST_HEADROOM = 0.2, 2.5
_TIDY_PLACES = 9  # so that 1.1 + 1000 - 1000 is 1.1 again

Logit: TypeAlias = Annotated[float, Meta(ge=-LARGEST_LOGIT, le=LARGEST_LOGIT)]
_AxisEnd: TypeAlias = Annotated[float, Meta(ge=-2 * LARGEST_LOGIT, le=2 * LARGEST_LOGIT)]


class SoftmaxScene(RunScene, frozen=True, kw_only=True, dict=True, tag="softmax"):
    """One row's logits and truth.

    `logits` are where gradient descent starts, and `z` is where it stands after `step` steps.
    """

    FILMS: ClassVar[Mapping[str, str]] = {
        "run": translatable("Film: stepping downhill"),
        "logits": translatable("Film: the true class's logit sweeps"),
        "temperature": translatable("Film: the temperature sweeps"),
    }
    SLIDERS: ClassVar[Mapping[str, str]] = {
        "logits": translatable("logits"),
        "truth": translatable("true probability"),
        "temperature": translatable("temperature"),
        "smoothing": translatable("label smoothing"),
        "step": translatable("the run's buttons"),
    }
    FLAGS: ClassVar[Mapping[str, str]] = {
        "scores": "a logit for each of 2 to 8 classes, such as 1,2,-0.5",
        "names": "the classes' names, such as cat,dog,fox",
        "true": "the true probabilities, such as 0.7, or 1/2,1/4,1/4",
        "temperature": "what the logits are divided by",
        "smoothing": "the label smoothing, from 0 to 1",
        "steps": "how many steps of gradient descent to take",
    }
    GIVEN: ClassVar[frozenset[str]] = frozenset({"temperature", "smoothing", "step"})
    PAUSES: ClassVar[tuple[int, ...]] = (30, _LAST_STEP)
    HEAD_START: ClassVar[int] = 3

    ceiling: Ceiling = 4.0
    # one for each class, at the start of the run
    logits: Annotated[tuple[Logit, ...], Meta(min_length=2, max_length=MOST_CLASSES)] = (
        1.0,
        2.0,
        -0.5,
    )
    names: tuple[str, ...] = ()  # one for each class; "" keeps its default name
    # a share for each class; by default the first class is true
    truth: tuple[Probability, ...] = ()
    smoothing: Probability = 0.0  # the label smoothing
    temperature: Annotated[float, Meta(ge=0.01, le=100)] = 1.0  # divides the logits
    # how many steps of gradient descent have been taken
    step: Annotated[int, Meta(ge=0, le=_LAST_STEP)] = 0
    # the lowest and the highest logit on show; by default it fits them
    axis: tuple[_AxisEnd, ...] = ()

    def check(self) -> None:
        for key, values in (("truth", self.truth), ("names", self.names)):
            if len(values) not in (0, self.classes):
                raise InputError(
                    "There are {logits} logits, so “{key}” needs {logits} values, not {count}.",
                    logits=self.classes,
                    key=key,
                    count=len(values),
                )
        if self.truth:
            as_distribution(self.truth, "truth")
        if any(len(name) > LONGEST_NAME or not name.isprintable() for name in self.names):
            raise InputError("A name is one line of up to {most} characters.", most=LONGEST_NAME)
        if self.axis and not (len(self.axis) == 2 and self.axis[0] + 1 <= self.axis[1]):
            raise InputError("“axis” is a low and a high logit, at least 1 apart.")

    @classmethod
    def of_row(
        cls,
        logits: Sequence[float],
        names: Sequence[str],
        truth: int | Sequence[float],
        *,
        unit: Unit = "bits",
    ) -> Self:
        """The scene for a row of a table, with the same loss. `truth` may be a class's index.

        Beyond eight classes, the least likely of those that are not true become one, "others".
        """
        z, shown = np.array(logits, dtype=np.float64), [_shortened(name) for name in names]
        p = np.eye(1, len(z), truth)[0] if np.ndim(truth) == 0 else np.array(truth)  # type: ignore[arg-type]
        if not np.isfinite(z[p > 0]).all() or not (z < np.inf).all():
            raise InputError("This row's loss is infinite, which no finite logits can give.")
        ruled_out = (z < z.max() - LARGEST_LOGIT) & (p == 0)  # -∞, or a mask such as -1e9
        z[ruled_out] = math.floor(z[~ruled_out].min() - _RULED_OUT)
        if np.abs(z).max() > LARGEST_LOGIT:
            raise InputError("A logit lies between −1,000,000 and 1,000,000.")
        if len(z) > MOST_CLASSES:
            kept, pooled = np.split(np.lexsort((-z, p == 0)), [MOST_CLASSES - 1])
            if p[pooled].any():
                raise InputError(
                    "This row's label is spread over more than {most} classes.",
                    most=MOST_CLASSES - 1,
                )
            kept.sort()
            z, p = np.append(z[kept], np.logaddexp.reduce(z[pooled])), np.append(p[kept], 0)
            shown = [*(shown[index] for index in kept), OTHERS]
        scene = cls(logits=tuple(z), names=tuple(shown), truth=tuple(p / p.sum()), unit=unit)
        bits = convert(scene.stages.loss, "nats", "bits")
        roomy = (ceiling for ceiling in CEILINGS if ceiling >= max(1.1 * bits, scene.ceiling))
        return scene.replace(ceiling=next(roomy, CEILINGS[-1]))

    def with_flags(self, flags: Mapping[str, str]) -> Self:
        keys: dict[str, object] = {}
        for flag, text in flags.items():
            parts = flag_items(text)
            if flag == "scores":
                keys |= {"logits": [parse_number(part) for part in parts], "axis": ()}
                if len(parts) != self.classes:
                    keys = {"names": (), "truth": ()} | keys
            elif flag == "names":
                keys["names"] = parts
            elif flag == "true":
                keys["truth"] = parse_distribution(text, "--true")
            else:
                keys |= numeric_flag(flag, text)
        return self.replace(**keys)

    # What follows from the fields

    @property
    def classes(self) -> int:
        """How many classes there are."""
        return len(self.logits)

    @property
    def label(self) -> Distribution:
        """The truth before label smoothing."""
        return self.truth or _one_hot(0, self.classes)

    @property
    def true_class(self) -> int:
        """The index of the truth's likeliest class."""
        return self.label.index(max(self.label))

    @property
    def is_soft(self) -> bool:
        """Whether, after label smoothing, more than one class has a share of the truth."""
        return max(self.stages.target) < 1

    @property
    def descent(self) -> Descent:
        return Descent(step_downhill, self.logits, (self.label, self.smoothing, self.temperature))

    @cached_property
    def z(self) -> tuple[float, ...]:
        """The logits after the steps that have been taken."""
        return tuple(self.descent.path(self.step)[-1].tolist()) if self.step else self.logits

    @cached_property
    def stages(self) -> Stages:
        """Every number between the logits on show and their loss."""
        return stages_of(self.z, self.label, self.smoothing, self.temperature)

    @property
    def pytorch(self) -> str:
        """The line of PyTorch that gives the loss, in nats."""
        return pytorch_line(self.z, self.label, self.smoothing, self.temperature)

    @cached_property
    def logit_range(self) -> tuple[float, float]:
        """The ends of the logits' axis. It has room for the run as far as its next pause."""
        if self.axis and not self.step:
            return self.axis[0], self.axis[1]
        path = self.descent.path(self.span if self.step else 0)
        low, high = float(path.min()), float(path.max())
        spare = max(round((high - low) / 12), 1)
        low, high = math.floor(low + 0.25) - spare, math.ceil(high - 0.25) + spare
        if high > -_ZERO_IN_REACH and low < _ZERO_IN_REACH:
            low, high = min(low, -1), max(high, 1)
        return float(low), float(high)

    @property
    def longest_exponential(self) -> float:
        """The exponential that fills its panel. It holds still while one logit is dragged."""
        stages = self.stages
        if stages.subtracted:
            return 1.0
        # The axis ends about 1 above the largest logit that it was fitted to.
        expected, largest = (self.logit_range[1] - 1) / self.temperature, max(stages.exponents)
        return math.exp(min(max(expected + _HEADROOM, largest), largest + _MOST_HEADROOM))

    def logit_near(self, value: float) -> float:
        """The round logit that a drag to this value lands on."""
        low, high = self.logit_range
        return round(value, min(-math.floor(math.log10((high - low) / 40)), 1)) + 0.0

    def facts(self) -> dict[str, str]:
        """The live numbers of Softmax.

        loss: the cross entropy against the truth, after label smoothing
        entropy, kl_divergence: its two parts
        chance: the probability given to the truth's likeliest class
        temperature, smoothing, step: the values of those keys
        """
        stages = self.stages
        return {
            "loss": format_cost(self.in_unit(stages.loss)),
            "entropy": format_cost(self.in_unit(stages.entropy)),
            "kl_divergence": format_cost(self.in_unit(stages.kl_divergence)),
            "chance": format_probability(stages.assumed[self.true_class]),
            "temperature": f"{self.temperature:g}",
            "smoothing": f"{self.smoothing:g}",
            "step": f"{self.step:,}",
        }

    # Edits. Each starts a new run from the logits on show.

    def changed(self, **changes: object) -> Self:
        """The scene with some fields changed, and the logits on show as its start."""
        if self.step:
            start = tuple(_clamped(z) for z in self.visible.z)
            changes = {"logits": start, "axis": self.visible.logit_range, "step": 0} | changes
        return self.replace(**changes)

    def dragging_logit(self, index: int, value: float) -> Self:
        """The scene with one logit moved, and the axis held still even if it lies beyond."""
        logits = [*self.visible.z]
        logits[index] = value
        return self.changed(logits=[*map(_clamped, logits)], axis=self.visible.logit_range)

    def with_logit(self, index: int, value: float) -> Self:
        """The scene with one logit set. The axis moves only if it must, to show them all."""
        if abs(value) > LARGEST_LOGIT:
            raise InputError("A logit lies between −1,000,000 and 1,000,000.")
        scene = self.dragging_logit(index, value)
        (low, high), fitted = scene.logit_range, scene.replace(axis=())
        fits = low < min(scene.logits) and max(scene.logits) < high
        far_too_wide = high - low > 3 * (fitted.logit_range[1] - fitted.logit_range[0])
        return fitted if not fits or far_too_wide or fitted.logit_range == (low, high) else scene

    def with_logit_nudged(self, index: int, tenths: int) -> Self:
        """The scene with one logit moved by so many tenths, as an arrow key does."""
        return self.with_logit(index, _clamped(round(self.visible.z[index] + tenths / 10, 1)))

    def can_shift(self, amount: float) -> bool:
        """Whether every logit would stay within its limits."""
        return all(abs(z + amount) <= LARGEST_LOGIT for z in self.visible.z)

    def shifted(self, amount: float) -> Self:
        """The scene with the same amount added to every logit, which changes no share."""
        logits = [round(z + amount, _TIDY_PLACES) + 0.0 for z in self.visible.z]
        return self.changed(logits=logits, axis=())

    def with_true_class(self, index: int) -> Self:
        """The scene with a hard label for one class."""
        return self.changed(truth=_one_hot(index, self.classes) if index else ())

    def with_true_share(self, index: int, share: float) -> Self:
        """The scene with one class's share of the truth set. The others keep their proportions."""
        others = [0.0 if at == index else p for at, p in enumerate(self.label)]
        if not any(others):
            others = [float(at != index) for at in range(self.classes)]
        truth = [round(p * (1 - share) / math.fsum(others), 14) for p in others]
        truth[index] = share
        return self.changed(truth=truth)

    def with_true_share_nudged(self, index: int, hundredths: int) -> Self:
        """The scene with one share of the truth moved by so many hundredths."""
        return self.with_true_share(index, snapped(self.label[index] + hundredths / 100))

    def with_name(self, index: int, name: str) -> Self:
        """The scene with one class renamed. An empty name brings back its default."""
        names = [*(self.names or ("",) * self.classes)]
        names[index] = name.strip()
        return self.replace(names=names if any(names) else ())

    def with_new_class(self) -> Self:
        """The scene with one more class, which is not true and has the logits' mean."""
        z = self.visible.z
        return self.changed(
            logits=(*z, float(round(math.fsum(z) / len(z)))),
            names=self.names and (*self.names, ""),
            truth=self.truth and (*self.truth, 0.0),
        )

    def without_last_class(self) -> Self:
        """The scene with one class less. The rest share out what it had of the truth."""
        left = math.fsum(self.truth[:-1])
        return self.changed(
            logits=self.visible.z[:-1],
            names=self.names[:-1],
            truth=[p / left for p in self.truth[:-1]] if left else (),
        )

    # Motion

    def glided_from(self, start: Scene, share: float) -> Self:
        if not isinstance(start, SoftmaxScene) or start.classes != self.classes or share >= 1:
            return self
        old, new = start.visible, self.visible
        if (old.z, old.smoothing, old.temperature) == (new.z, new.smoothing, new.temperature):
            return self
        logits = [round(between(a, b, share), 2) for a, b in zip(old.z, new.z, strict=True)]
        ends = zip(old.logit_range, new.logit_range, strict=True)
        return self.replace(
            logits=[*map(_clamped, logits)],
            step=0,
            axis=[between(a, b, share) for a, b in ends],
            smoothing=round(between(old.smoothing, new.smoothing, share), 3),
            temperature=round(between(old.temperature, new.temperature, share), 2),
        )

    def swept(self, slider: str, share: float) -> Self:
        if slider == "temperature":
            return self.changed(temperature=TEMPERATURES.value_at(share))
        if slider == "smoothing":
            return self.changed(smoothing=smoothing_at(share))
        if slider == "step":
            return self.at_step(round(share * self.span))
        if slider == "truth":
            return self.with_true_share(0, share)
        value = round(between(*self.visible.logit_range, share), 2)
        return self.dragging_logit(self.true_class, value)

    def share_of(self, slider: str) -> float:
        if slider == "temperature":
            share = TEMPERATURES.share_of(self.temperature)
        elif slider == "smoothing":
            share = share_of_smoothing(self.smoothing)
        elif slider == "step":
            share = self.step / self.span
        elif slider == "truth":
            share = self.label[0]
        else:
            low, high = self.visible.logit_range
            share = (self.visible.z[self.true_class] - low) / (high - low)
        return min(max(share, 0.0), 1.0)


def _one_hot(index: int, classes: int) -> Distribution:
    return tuple(float(at == index) for at in range(classes))


def _clamped(logit: float) -> float:
    return min(max(logit, -LARGEST_LOGIT), LARGEST_LOGIT) + 0.0


def _shortened(name: str) -> str:
    line = "".join(letter if letter.isprintable() else " " for letter in name)
    return line if len(line) <= LONGEST_NAME else line[: LONGEST_NAME - 1] + "…"
