"""The scene of the Train view: some rows, and an S-curve or a tree that is fitted to them."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from msgspec import Meta

from coinbag.core.errors import translatable
from coinbag.core.losses import logit, row_loss, sigmoid
from coinbag.core.measures import Floats
from coinbag.core.numbers import format_accuracy, format_cost, parse_number
from coinbag.core.scenes.base import Ceiling, Scene, Shot, between
from coinbag.core.scenes.flags import flag_items, numeric_flag
from coinbag.core.scenes.loaded import FeatureRows
from coinbag.core.scenes.readers import FeatureReader, FileReader
from coinbag.core.train.dataset import Feature, Rows
from coinbag.core.train.decision_tree import (
    MOST_SPLITS,
    Candidates,
    FittedTree,
    candidates,
    fitted_tree,
)
from coinbag.core.train.formats import format_value, format_weight
from coinbag.core.train.landscape import WEIGHT_LIMIT
from coinbag.core.train.s_curve import Curve, TrainingLoss, best
from coinbag.core.train.s_curve_scene import SCurveScene

_FACTS: "Mapping[str, Callable[[TrainScene], str]]" = {
    "loss": lambda s: format_cost(s.in_unit(s.nats)),
    "accuracy": lambda s: format_accuracy(s.accuracy),
    "slope": lambda s: format_weight(s.fit().curve.slope),
    "intercept": lambda s: format_weight(s.fit().curve.intercept),
    "rival_loss": lambda s: format_cost(s.in_unit(s.fit("squared").nats)),
    "rival_accuracy": lambda s: format_accuracy(s.fit("squared").accuracy),
    "rival_slope": lambda s: format_weight(s.fit("squared").curve.slope),
    "gain": lambda s: format_cost(s.in_unit(round(s.gain, 12))).replace("-", "−"),
    "threshold": lambda s: s.format_threshold(s.selected_split, 10) if s.splits else "–",
    "rows": lambda s: f"{s.rows.rows:,}",
    "step": lambda s: f"{s.step:,}",
    "rate": lambda s: f"{s.rate:g}",
}


class TrainScene(SCurveScene, frozen=True, kw_only=True, dict=True, tag="train"):
    """The S-curve that gradient descent trains, or in its place a tree of thresholds."""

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
    READERS: ClassVar[tuple[FileReader, ...]] = (FeatureReader(),)
    GIVEN: ClassVar[frozenset[str]] = frozenset({"rows", "step", "rate", "threshold"})

    ceiling: Ceiling = 6.0
    # an S-curve or a decision tree; with `splits`, the default is `"tree"`
    model: Literal["curve", "tree"] = "curve"
    # the tree's thresholds, in the feature's own units and in the order of asking
    splits: Annotated[tuple[Feature, ...], Meta(max_length=MOST_SPLITS)] = ()
    # the number of the selected threshold; beyond them all, the last
    split: Annotated[int, Meta(ge=1, le=MOST_SPLITS)] = MOST_SPLITS

    @classmethod
    def opening(cls) -> Self:
        """The sure and wrong start beside its two hills. Maps and pushes need the story first."""
        return cls(show=frozenset({"hills"}), hide=frozenset({"push", "landscape"}))

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        return super().from_keys({"model": "tree", **keys} if "splits" in keys else keys)

    def to_keys(self) -> dict[str, Any]:
        return super().to_keys() | ({"model": self.model} if self.splits else {})

    def seen_like(self, other: Scene) -> Self:
        """An example that sets its own layers keeps them. The others take the user's."""
        scene = super().seen_like(other)
        return scene.replace(show=self.show, hide=self.hide) if self.hide else scene

    def with_flags(self, flags: Mapping[str, str]) -> Self:
        keys: dict[str, object] = {}
        for flag, text in flags.items():
            if flag == "splits":
                keys |= {
                    "model": "tree",
                    "splits": [parse_number(p) for p in flag_items(text) if p],
                }
            else:
                keys |= numeric_flag(flag, text)
        return self.replace(**keys)

    def with_rows(self, rows: FeatureRows) -> Self:
        """The scene that trains on a table's rows, from w = b = 0."""
        fresh = self.starting(0.0, 0.0).replace(edits=(), splits=(), row=1)
        return fresh.replace(table=Rows.from_table(rows))

    # The tree

    @property
    def tree(self) -> FittedTree:
        return fitted_tree(self.rows, self.splits)

    @property
    def gain(self) -> float:
        """The information gain: how far the loss lies below the labels' entropy, in nats."""
        return fitted_tree(self.rows, ()).nats - self.nats

    @property
    def selected_split(self) -> int:
        """The index among `splits` of the selected threshold; 0 if there is none yet."""
        return max(min(self.split, len(self.splits)) - 1, 0)

    @property
    def candidates(self) -> Candidates:
        """Every place that the selected threshold could take, with its cross entropy."""
        return candidates(self.rows, self.without_split().splits)

    def format_threshold(self, index: int, least_digits: int = 7) -> str:
        """A threshold, in enough digits to part the same rows and to differ from the others."""
        exact = self.splits[index]
        for digits in range(least_digits, 18):
            rounded = [float(f"{split:.{digits}g}") for split in self.splits]
            distinct = rounded.count(rounded[index]) == self.splits.count(exact)
            if distinct and (self.rows.x > rounded[index]).sum() == (self.rows.x > exact).sum():
                break
        return format_value(exact, digits)

    def with_split(self, index: int, value: float) -> Self:
        """The scene with a threshold moved, or added after the last, and then selected."""
        splits = (*self.splits[:index], value, *self.splits[index + 1 :])
        return self.replace(model="tree", splits=splits, split=index + 1)

    def with_new_split(self) -> Self:
        """The scene with one more threshold, in the middle of the widest stretch."""
        edges = sorted([0.0, 1.0, *map(self.share_on_axis, self.splits)])
        widest = max(pairwise(edges), key=lambda ends: ends[1] - ends[0])
        return self.with_split(len(self.splits), self.on_axis(sum(widest) / 2))

    def next_split(self) -> Self:
        return self.replace(split=(self.selected_split + 1) % max(len(self.splits), 1) + 1)

    def without_split(self) -> Self:
        splits = self.splits[: self.selected_split] + self.splits[self.selected_split + 1 :]
        return self.replace(splits=splits, split=MOST_SPLITS)

    def with_best_place(self) -> Self:
        value = self.candidates.best
        return self if value is None else self.with_split(self.selected_split, value)

    def at_best(self) -> Self:
        """The scene with the best S-curves, or with the best further threshold for its tree.

        A tree that has all its thresholds has the selected one moved to its best place instead.
        """
        if self.model == "curve":
            return self.replace(best=True, step=0)
        if len(self.splits) == MOST_SPLITS:
            return self.with_best_place()
        further = candidates(self.rows, self.splits)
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

    def logits(self, values: Floats, loss: TrainingLoss = "log") -> Floats:
        """The model's logits at these values of the feature."""
        if self.model == "curve":
            return self.fit(loss).curve.logits(self.rows.standardised(values))
        assumed = logit([leaf.assumed for leaf in self.tree.leaves])
        return assumed[np.searchsorted(sorted(self.splits), values)]

    def probabilities(self, values: Floats, loss: TrainingLoss = "log") -> Floats:
        return sigmoid(self.logits(values, loss))

    def costs(self, values: Floats, labels: Floats) -> Floats:
        """The log loss of some rows, in the scene's unit."""
        return row_loss("log", labels, self.logits(values)) * self.in_unit(1.0)

    @property
    def highest_loss_index(self) -> int:
        """The index of the row with the highest loss."""
        return int((self.logits(self.rows.x) * (1 - 2 * self.rows.y)).argmax())

    def facts(self) -> dict[str, str]:
        """The live numbers of Train.

        loss, accuracy: the mean log loss and the share that is right, of the tree or the curve
        slope, intercept: the curve's, after `step` steps
        rival_loss, rival_accuracy, rival_slope: squared error's curve, also scored by log loss
        gain: what the model saves on asking nothing
        threshold: the selected threshold
        rows, step, rate: the numbers of rows and of steps, and the learning rate
        """
        return {name: self.fact(name) for name in _FACTS}

    def fact(self, name: str) -> str:
        """One of the facts, without the work that the others take."""
        return _FACTS[name](self)

    # Motion

    def prepare(self) -> None:
        if self.model == "tree":
            return
        if self.step:  # a caption's live numbers include the rival's, even where it is hidden
            self.fit("squared")
        for loss in self.trained_losses:
            self.fit(loss)
            if self.step or not self.edits:  # a row that is being dragged does not wait for this
                best(loss, self.rows)
            if "race" in self.show:
                self.charted.path(loss)

    @property
    def charted(self) -> Self:
        """The run that the chart of the race shows. Best takes no steps, so there it is 300."""
        return self.at_step(self.PAUSES[1]) if self.visible.best else self.visible

    def continues(self, earlier: Self) -> bool:
        return self.model == earlier.model and super().continues(earlier)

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
        old, new = start.visible.fit().curve, Curve(self.slope, self.intercept)
        if self.step or self.best or old == new:
            return self
        return self.starting(
            *(round(between(a, b, share), 2) for a, b in zip(old, new, strict=True))
        )

    def film(self, motion: str) -> list[Shot]:
        if motion == self.RUN_FILM and self.model != "curve":
            return self.replace(model="curve").film(motion)
        return super().film(motion)

    def swept(self, slider: str, share: float) -> Self:
        if slider == "threshold":
            return self.with_split(self.selected_split, self.on_axis(share))
        if slider == "step":
            return self.at_step(round(share * self.span))
        return self.moved(slider, round(between(-WEIGHT_LIMIT, WEIGHT_LIMIT, share), 6))

    def share_of(self, slider: str) -> float:
        if slider == "threshold":
            return self.share_on_axis(self.splits[self.selected_split]) if self.splits else 0.0
        if slider == "step":
            return self.step / self.span
        value: float = getattr(self.visible.fit().curve, slider)
        return min(max(round(0.5 + value / (2 * WEIGHT_LIMIT), 9), 0.0), 1.0)
