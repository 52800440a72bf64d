"""The scene of the Overfit view: a model that trains on some rows, and is judged on the others."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from msgspec import Meta

from coinbag.core.errors import InputError, translatable
from coinbag.core.logits import softmax
from coinbag.core.measures import Floats
from coinbag.core.numbers import format_accuracy, format_cost
from coinbag.core.overfit.chart import START_PLACE, place_of, step_at
from coinbag.core.overfit.dataset import MOST_CLASSES, Rows, penguins
from coinbag.core.overfit.descent import History, Recipe, Split, history_of, holding_out, sampled
from coinbag.core.overfit.regions import Region, corners_of, regions_of
from coinbag.core.overfit.scores import RowScores, row_scores
from coinbag.core.overfit.trend import Trend, trend_of
from coinbag.core.scenes.base import CEILINGS, Ceiling, Probability, between
from coinbag.core.scenes.descent import Descent
from coinbag.core.scenes.flags import numeric_flag
from coinbag.core.scenes.loaded import ClassRows, LoadedTable
from coinbag.core.scenes.readers import FeatureReader, FileReader
from coinbag.core.scenes.run import RunScene
from coinbag.core.scenes.smoothing import share_of_smoothing, smoothing_at
from coinbag.core.scenes.training_rows import (
    LAST_STEP_OF_MANY,
    LONGEST_NAME,
    MANY_ROWS,
    MOST_ROWS,
    check_step,
)

RATES = (0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0)
LEAST_TRAINING_ROWS = 2
_LAST_STEP = 10_000
_LARGEST_SEED = 2**32 - 1
_ONE_IN = 11  # of a table's rows trains at first, so that there is something to overfit
_ROWS_PER_CLASS = 5  # but at least so many, where the table has them
_OWN_ROWS = ("x", "y", "features", "sampled_from")


class OverfitScene(RunScene, frozen=True, kw_only=True, dict=True, tag="overfit"):
    """Some rows, the sample of them that trains a model, and a step of that training."""

    FILMS: ClassVar[Mapping[str, str]] = {"run": translatable("Film: the training run")}
    SLIDERS: ClassVar[Mapping[str, str]] = {
        "training_rows": translatable("training rows"),
        "smoothing": translatable("label smoothing"),
        "step": translatable("the run's buttons"),
        "seed": translatable("Another Sample"),
        "row": translatable("the choice of a row"),
    }
    FLAGS: ClassVar[Mapping[str, str]] = {
        "training-rows": "how many rows train the model; the others validate it",
        "seed": "which sample of the rows that is",
        "rate": "the learning rate",
        "smoothing": "the label smoothing, from 0 to 1",
        "steps": "how many steps of gradient descent to take",
    }
    READERS: ClassVar[tuple[FileReader, ...]] = (
        FeatureReader(features=2, most_classes=MOST_CLASSES),
    )
    GIVEN: ClassVar[frozenset[str]] = frozenset(
        {"step", "rate", "smoothing", "training_rows", "validation_rows"}
    )
    PAUSES: ClassVar[tuple[int, ...]] = (_LAST_STEP,)
    HEAD_START: ClassVar[int] = 1

    # the top of the loss axis, in bits; with `x` and `y`, by default above the loss at step 0
    ceiling: Ceiling = 1.0
    table: Rows | None = None  # rows from a file, in place of the penguins
    # how many rows train the model; by default about one in 11
    training_rows: Annotated[int, Meta(ge=LEAST_TRAINING_ROWS)] | None = None
    seed: Annotated[int, Meta(ge=0, le=_LARGEST_SEED)] = 0  # which sample of the rows that is
    # in place of those two, the numbers of the rows that are kept back
    validation: Annotated[tuple[Annotated[int, Meta(ge=1)], ...], Meta(max_length=MOST_ROWS)] = ()
    rate: Annotated[float, Meta(gt=0, le=RATES[-1])] = 3.0  # the learning rate
    smoothing: Probability = 0.0  # the label smoothing
    # how many steps have been taken; at most 2,000 with more than 1,000 rows
    step: Annotated[int, Meta(ge=0, le=_LAST_STEP)] = 0
    # the number of the selected row; by default, the validation row with the highest loss
    row: Annotated[int, Meta(ge=1)] | None = None

    def check(self) -> None:
        rows = self.rows.rows
        if self.validation and (self.training_rows or self.seed):
            raise InputError("Give either “validation”, or “training_rows” and “seed”.")
        if (highest := max((*self.validation, self.row or 1))) > rows:
            raise InputError("There is no row {row}: the table has {rows}.", row=highest, rows=rows)
        count = self.training_rows or rows - max(len(set(self.validation)), 1)
        if not LEAST_TRAINING_ROWS <= count < rows:
            raise InputError(
                "Of {rows} rows, {least} to {most} can train the model. The rest validate it.",
                rows=f"{rows:,}",
                least=LEAST_TRAINING_ROWS,
                most=f"{rows - 1:,}",
            )
        check_step(self.step, self.rows)

    @classmethod
    def opening(cls) -> Self:
        return cls(step=_LAST_STEP)

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        """The scene of a step, which may hold its own rows under keys that are no fields.

        x, y: a pair of numbers and a label for each row; past 10,000 rows, they are sampled
        features, sampled_from: as in a table
        table_keys: `training_rows`, `validation` and `row`, as they are saved beside a `table`
        """
        rest = {key: value for key, value in keys.items() if key not in _OWN_ROWS}
        if own := {key: keys[key] for key in _OWN_ROWS if key in keys}:
            rest["table"] = table = Rows.from_builtins(own, loaded=False)
            rest.setdefault("ceiling", _ceiling_for(table))
        of_table = rest.pop("table_keys", {})
        return super().from_keys(rest | of_table if "table" in rest else rest)

    def to_keys(self) -> dict[str, Any]:
        keys = super().to_keys()
        if self.table and not self.table.loaded:
            keys |= keys.pop("table").to_builtins() | {"ceiling": self.ceiling}
        elif self.table:  # a picture may leave the table out, and then what counts its rows too
            counts = [key for key in ("training_rows", "validation", "row") if key in keys]
            keys |= {"table_keys": {key: keys.pop(key) for key in counts}} if counts else {}
        return keys

    def with_flags(self, flags: Mapping[str, str]) -> Self:
        keys: dict[str, object] = {}
        for flag, text in flags.items():
            keys |= numeric_flag(flag, text)
        if "training_rows" in keys or "seed" in keys:
            keys["validation"] = ()
        return self.replace(**keys)

    def with_rows(self, rows: ClassRows) -> Self:
        """The scene at the end of a run on other rows, with room for the loss at its start."""
        table = Rows.from_builtins(
            {
                "x": rows.x,
                "y": [rows.classes[index] for index in rows.y.tolist()],
                "features": [name[:LONGEST_NAME] for name in rows.features],
                "source": rows.source[:LONGEST_NAME],
                "skipped": rows.skipped,
            }
        )
        scene = self.replace(
            table=table, training_rows=None, seed=0, validation=(), row=None, step=0
        )
        return scene.replace(ceiling=_ceiling_for(table), step=scene.last_step)

    # The rows, and which of them train

    @property
    def tables(self) -> tuple[LoadedTable, ...]:
        return (self.table,) if self.table and self.table.loaded else ()

    @property
    def rows(self) -> Rows:
        """The user's rows, or else the penguins."""
        return self.table or penguins()

    @cached_property
    def split(self) -> Split:
        """Which rows train the model, and which validate it."""
        rows = self.rows
        if self.validation:
            return holding_out(rows, self.validation)
        least = min(_ROWS_PER_CLASS * len(rows.classes), (rows.rows + 1) // 2)
        return sampled(rows, self.training_rows or max(rows.rows // _ONE_IN, least), self.seed)

    def with_training_rows(self, count: float) -> Self:
        """The scene that trains on the first rows of its order. A typed count may be refused."""
        least, most = LEAST_TRAINING_ROWS, self.rows.rows - 1
        if count % 1 or not least <= count <= most:
            raise InputError("Type a whole number from {low} to {high}.", low=least, high=most)
        return self.replace(training_rows=int(count), validation=())

    def with_another_sample(self) -> Self:
        """The scene with as many training rows, taken in the next seed's order."""
        count = len(self.split.training) if self.validation else self.training_rows
        seed = (self.seed + 1) % (_LARGEST_SEED + 1)
        return self.replace(seed=seed, training_rows=count, validation=(), row=None)

    # The run. All that reads `history` is slow work.

    @property
    def last_step(self) -> int:
        return LAST_STEP_OF_MANY if self.rows.rows > MANY_ROWS else _LAST_STEP

    @property
    def recipe(self) -> Recipe:
        return Recipe(self.split, self.rate, self.smoothing)

    @property
    def descent(self) -> Descent:
        return self.recipe.descent

    @cached_property
    def history(self) -> History:
        """The whole run, whichever step is on show."""
        return history_of(self.recipe, self.last_step)

    def prepare(self) -> None:
        history_of(self.recipe, self.last_step)

    @property
    def scores(self) -> RowScores:
        """How the model of this step does on each row."""
        return row_scores(self.history, self.step)

    @property
    def trend(self) -> Trend:
        """What the validation loss and accuracy have done up to this step."""
        return trend_of(self.history, self.step)

    @property
    def best_step(self) -> int:
        """The first step so far with the lowest validation loss: where early stopping stops."""
        return self.history.best_step(self.step)

    @property
    def regions(self) -> list[Region]:
        """Where the model favours each class, within the features' axes."""
        corners = np.array(corners_of(*self.rows.axes))
        return regions_of(self.history.logits(self.step, corners), *self.rows.axes)

    def shares_at(self, across: float, up: float) -> Floats:
        """The probability that the model gives each class, for a pair of features."""
        return softmax(self.history.logits(self.step, np.array([[across, up]]))[0])

    @property
    def selected_index(self) -> int:
        """The index of the selected row: by default, the validation row with the highest loss."""
        return self.row - 1 if self.row else self.scores.costliest

    def at_typed_step(self, step: float) -> Self:
        """The scene at a step that was typed, or an error that says which steps there are."""
        if step % 1 or not 0 <= step <= self.last_step:
            raise InputError(
                "Type a whole number from {low} to {high}.", low=0, high=self.last_step
            )
        return self.replace(step=int(step))

    def stopped_early(self) -> Self:
        """The scene at the step of the whole run with the lowest validation loss."""
        return self.replace(step=self.history.best_step(self.last_step), covered=False)

    def selecting_by_loss(self, places: int) -> Self:
        """The scene with the row selected that has the next lower (1) or higher (-1) loss."""
        ranked = np.argsort(-self.scores.losses, kind="stable").tolist()
        return self.replace(
            row=ranked[(ranked.index(self.selected_index) + places) % len(ranked)] + 1
        )

    def facts(self) -> dict[str, str]:
        """The live numbers of Overfit.

        loss, accuracy: on the training rows
        validation_loss, validation_accuracy: on the validation rows
        mistakes: how many validation rows are wrong
        best_step: the first step whose validation loss is within 1e-6 nats of the lowest so far
        training_rows, validation_rows: how many there are of each
        step, rate, smoothing: the values of those keys
        """
        history, step = self.history, self.step
        return {
            "loss": format_cost(self.in_unit(history.loss[step])),
            "accuracy": format_accuracy(history.accuracy[step]),
            "validation_loss": format_cost(self.in_unit(history.validation_loss[step])),
            "validation_accuracy": format_accuracy(history.validation_accuracy[step]),
            "best_step": f"{self.best_step:,}",
            "mistakes": f"{self.scores.mistakes:,}",
            "step": f"{step:,}",
            "rate": f"{self.rate:g}",
            "smoothing": f"{self.smoothing:g}",
            "training_rows": f"{len(self.split.training):,}",
            "validation_rows": f"{len(self.split.validation):,}",
        }

    def swept(self, slider: str, share: float) -> Self:
        if slider == "training_rows":
            count = between(LEAST_TRAINING_ROWS, self.rows.rows - 1, share)
            return self.with_training_rows(round(count))
        if slider == "smoothing":
            return self.replace(smoothing=smoothing_at(share))
        return self.at_step(
            step_at(between(START_PLACE, place_of(self.last_step), share), self.last_step)
        )

    def share_of(self, slider: str) -> float:
        if slider == "training_rows":
            room = max(self.rows.rows - 1 - LEAST_TRAINING_ROWS, 1)
            return (len(self.split.training) - LEAST_TRAINING_ROWS) / room
        if slider == "smoothing":
            return share_of_smoothing(self.smoothing)
        return (place_of(self.step) - START_PLACE) / (place_of(self.last_step) - START_PLACE)


def _ceiling_for(rows: Rows) -> float:
    """The lowest vertical range that has room for the loss of a model that knows nothing."""
    return next(bits for bits in CEILINGS if bits > math.log2(len(rows.classes)))
