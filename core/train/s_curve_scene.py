"""The part of a scene that trains S-curves: one on the log loss, and one on its rival."""

import math
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

import numpy as np
from msgspec import Meta

from coinbag.core.losses import logit
from coinbag.core.measures import Floats
from coinbag.core.scenes.descent import Descent
from coinbag.core.scenes.training_rows import LAST_STEP_OF_MANY, MANY_ROWS, check_step
from coinbag.core.train.dataset import Rows
from coinbag.core.train.dataset_scene import DatasetScene
from coinbag.core.train.landscape import WEIGHT_LIMIT
from coinbag.core.train.s_curve import (
    LARGEST_WEIGHT,
    Curve,
    TrainingLoss,
    accuracy,
    best,
    gradient,
    gradient_step,
    mean_loss,
)

PAUSES = (30, 300, LAST_STEP_OF_MANY, 20_000)
_SURE_AND_WRONG = Curve(-6.0, 0.0)
RATES = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0)
_FAR_BEHIND = 0.2  # an accuracy that is so much below the best curve's
_FEW_EDITS = 0.02  # as a share of the rows
_FLAT = 0.04  # a gradient that is no longer than this

Weight: TypeAlias = Annotated[float, Meta(ge=-LARGEST_WEIGHT, le=LARGEST_WEIGHT)]


class Fit:
    """An S-curve, and how well it does."""

    def __init__(self, rows: Rows, curve: Curve) -> None:
        self._rows, self.curve = rows, curve
        self.accuracy = accuracy(rows, curve)

    @cached_property
    def nats(self) -> float:
        """The curve's mean log loss, whichever loss trained it."""
        return mean_loss("log", self._rows, self.curve)


_fit = lru_cache(maxsize=16)(Fit)


class SCurveScene(DatasetScene, frozen=True, kw_only=True):
    """Each curve is where `step` steps of gradient descent lead from `slope` and `intercept`."""

    PAUSES: ClassVar[tuple[int, ...]] = PAUSES
    RUN_FILM: ClassVar[str] = "race"

    slope: Weight = _SURE_AND_WRONG.slope  # w, at the start
    intercept: Weight = _SURE_AND_WRONG.intercept  # b, at the start
    rate: Annotated[float, Meta(gt=0, le=100)] = 1.0  # the learning rate
    # how many steps have been taken; at most 2,000 with more than 1,000 rows
    step: Annotated[int, Meta(ge=0, le=PAUSES[-1])] = 0
    best: bool = False  # whether each loss has its best curve, whatever the step
    rival: Literal["squared", "none"] = "squared"  # the loss that the log loss races against

    def check(self) -> None:
        super().check()
        if self.step:
            check_step(self.step, self.unedited)

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        if isinstance(keys.get("rival"), bool):
            keys = {**keys, "rival": "squared" if keys["rival"] else "none"}
        return super().from_keys(keys)

    def with_row(self, index: int, x: float | None = None, y: int | None = None) -> Self:
        """The scene with a row changed. A run starts over from the curve that it had reached."""
        start = self if self.best else self.starting(*self.visible.fit().curve)
        return super(SCurveScene, start).with_row(index, x, y)

    @property
    def trained_losses(self) -> tuple[TrainingLoss, ...]:
        """The losses that each train a curve, with the log loss last."""
        return ("log",) if self.rival == "none" else ("squared", "log")

    @property
    def last_step(self) -> int:
        return LAST_STEP_OF_MANY if self.unedited.rows > MANY_ROWS else PAUSES[-1]

    @property
    def has_default_start(self) -> bool:
        """Whether the start is the one on which the view opens."""
        return (self.slope, self.intercept) == _SURE_AND_WRONG

    @property
    def at_start(self) -> bool:
        return not (self.step or self.best)

    @property
    def descent(self) -> Descent:
        return self._descent("log")

    def _descent(self, loss: TrainingLoss) -> Descent:
        return Descent(gradient_step, (self.slope, self.intercept), (loss, self.rows, self.rate))

    def path(self, loss: TrainingLoss = "log") -> Floats:
        """A row (w, b) for the start and for each step so far."""
        return self._descent(loss).path(0 if self.best else self.step)

    def fit(self, loss: TrainingLoss = "log") -> Fit:
        """The curve that a loss has led to."""
        if loss not in self._fits:
            curve = (
                best(loss, self.rows).curve if self.best else Curve(*self.path(loss)[-1].tolist())
            )
            self._fits[loss] = _fit(self.rows, curve)
        return self._fits[loss]

    @cached_property
    def _fits(self) -> dict[TrainingLoss, Fit]:
        return {}

    def behind(self, loss: TrainingLoss) -> bool:
        """Whether a curve gets far fewer rows right than the best one."""
        # A few edits hardly move the best accuracy, and so a dragged row need not wait for it.
        rows = self.unedited if len(self.edits) < _FEW_EDITS * self.rows.rows else self.rows
        most = _fit(rows, best("log", rows).curve).accuracy
        return self.fit(loss).accuracy < most - _FAR_BEHIND

    def stuck(self, loss: TrainingLoss) -> bool:
        """Whether a curve is far behind, and yet its loss has hardly any gradient."""
        curve = self.fit(loss).curve
        return self.behind(loss) and math.hypot(*gradient(loss, self.rows, curve)) < _FLAT

    def starting(self, slope: float, intercept: float) -> Self:
        """The scene with a new start. A curve that is too steep is flattened about its middle."""
        excess = max(abs(slope) / LARGEST_WEIGHT, abs(intercept) / LARGEST_WEIGHT, 1.0)
        weights = np.array([slope, intercept]) / excess + 0.0  # the sum turns -0 into 0
        slope, intercept = weights.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT).tolist()
        return self.replace(slope=slope, intercept=intercept, step=0, best=False)

    def moved(self, slider: str, value: float) -> Self:
        """The scene with the slope or the intercept of the curve on show changed."""
        return self.starting(*self.visible.fit().curve._replace(**{slider: value}))

    def centred_on(self, value: float) -> Self:
        """The scene whose curve crosses 0.5 at this value of the feature."""
        slope = self.visible.fit().curve.slope
        return self.starting(slope, round(-slope * self.rows.standardised(value), 2))

    def turned(self, middle: float, value: float, chance: float) -> Self:
        """The scene whose curve crosses 0.5 at `middle`, and passes as near a point as it can."""
        run = (value - middle) / self.rows.deviation
        rise = float(logit(min(max(chance, 0.02), 0.98)))
        slope = round(min(max(rise / (run or 1e-9), -WEIGHT_LIMIT), WEIGHT_LIMIT), 2)
        return self.starting(slope, round(-slope * self.rows.standardised(middle), 2))

    def at_step(self, step: int) -> Self:
        return self.replace(step=min(max(step, 0), self.last_step), best=False)

    def ready_to_run(self) -> Self:
        scene = super().ready_to_run()
        return scene.at_step(0) if scene.best else scene

    def continues(self, earlier: Self) -> bool:
        return not (self.best or earlier.best) and super().continues(earlier)
