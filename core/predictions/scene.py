"""The scene of the Predictions view: a few rows typed by hand, or a loaded table."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from msgspec import Meta

from coinbag.core.cost import convert
from coinbag.core.errors import InputError, translatable
from coinbag.core.numbers import complement, format_cost
from coinbag.core.predictions.score import Score, costs_of, losses_of
from coinbag.core.predictions.summary import (
    COLDEST,
    HOTTEST,
    Calibration,
    Summary,
    calibration_of,
    summary_of,
)
from coinbag.core.predictions.table import Table
from coinbag.core.scenes.base import Probability, Scene, between

MOST_HAND_ROWS = 12
CONFIDENT = 0.99
_NEW_PREDICTION = 0.5
_TABLE_CEILING = 6.0


class PredictionsScene(Scene, frozen=True, kw_only=True, tag="predictions"):
    """A loaded `table` takes the place of the rows typed by hand, which wait behind it."""

    FILMS: ClassVar[Mapping[str, str]] = {
        "temperature": translatable("Film: the temperature sweeps")
    }
    ROWS: ClassVar[Literal["predictions"]] = "predictions"
    GIVEN: ClassVar[frozenset[str]] = frozenset({"rows", "temperature"})

    labels: tuple[Probability, ...] = (1.0, 1.0, 0.0)
    predictions: tuple[Probability, ...] = (0.8, 0.9, 0.3)  # the chance of label 1
    rival: tuple[Probability, ...] = ()  # a second forecaster's predictions for the same rows
    temperature: Annotated[float, Meta(ge=COLDEST, le=HOTTEST)] = 1.0
    clip: Annotated[float, Meta(gt=0, lt=0.5)] | None = None
    table: Table | None = None

    def check(self) -> None:
        rows = len(self.labels)
        if not 1 <= rows <= MOST_HAND_ROWS:
            raise InputError(
                "There are {rows} labels, but a scene holds 1 to {most}.",
                rows=rows,
                most=MOST_HAND_ROWS,
            )
        for predictions in (self.predictions, self.rival or self.predictions):
            if len(predictions) != rows:
                raise InputError(
                    "Every label needs a prediction. Labels: {rows}; predictions: {count}.",
                    rows=rows,
                    count=len(predictions),
                )

    @property
    def scored(self) -> Table:
        """The rows on show."""
        return self.table or _hand_table(self.labels, self.predictions)

    @property
    def forecasters(self) -> tuple[Self, ...]:
        """This scene, and the same with the rival's predictions where there are any."""
        if self.table or not self.rival:
            return (self,)
        return self, self.replace(predictions=self.rival, rival=())

    @property
    def summary(self) -> Summary:
        return self.scored.derived(summary_of, self.temperature, self.clip)

    @property
    def score(self) -> Score:
        return self.summary.score

    @property
    def calibration(self) -> Calibration:
        return self.scored.derived(calibration_of, self.clip)

    @property
    def chances(self) -> tuple[float, ...]:
        """The predictions typed by hand, after the temperature and the clip."""
        if self.temperature == 1 and self.clip is None:
            return self.predictions
        table = _hand_table(self.labels, self.predictions)
        costs = costs_of(table, table.predicted, self.temperature, self.clip)
        return tuple(np.exp(-costs[1]).tolist())

    @property
    def likelihoods(self) -> tuple[float, ...]:
        """p̂^y (1 - p̂)^(1 - y) for each row typed by hand: the chance given to what happened."""
        rows = zip(self.labels, self.chances, strict=True)
        return tuple(q**y * complement(q) ** (1 - y) for y, q in rows)

    @property
    def losses(self) -> tuple[float, ...]:
        """The loss of each row typed by hand, in the scene's unit."""
        nats = losses_of(_hand_table(self.labels, self.predictions), self.temperature, self.clip)
        return tuple(map(self.in_unit, nats.tolist()))

    def showing(self, table: Table | None) -> Self:
        """The scene with other rows on show, and room for the costs that real files reach."""
        ceiling = _TABLE_CEILING if table else PredictionsScene().ceiling
        return self.replace(table=table, temperature=1.0, ceiling=ceiling)

    def with_rows(self, rows: Table, rival: Table | None = None, clip: float | None = None) -> Self:
        return self.replace(clip=clip).showing(rows)

    def in_unit(self, nats: float) -> float:
        return convert(nats, "nats", self.unit)

    def with_row(self, row: int, **values: float) -> Self:
        """The scene with one row's value changed in `labels`, `predictions` or `rival`."""
        changes = {}
        for name, value in values.items():
            column = getattr(self, name)
            changes[name] = (*column[:row], value, *column[row + 1 :])
        return self.replace(**changes)

    def untempered(self, chance: float) -> float:
        """The prediction that the temperature turns into this chance."""
        if self.temperature == 1:
            return chance
        cost = costs_of(self.scored, np.array([chance]), 1 / self.temperature, None)[1, 0]
        return math.exp(-cost)

    def with_new_row(self) -> Self:
        return self.replace(
            labels=(*self.labels, 1.0),
            predictions=(*self.predictions, _NEW_PREDICTION),
            rival=self.rival and (*self.rival, _NEW_PREDICTION),
        )

    def without_row(self, row: int) -> Self:
        columns = {name: getattr(self, name) for name in ("labels", "predictions", "rival")}
        return self.replace(**{name: v[:row] + v[row + 1 :] for name, v in columns.items()})

    def perfect(self) -> Self:
        return self.replace(predictions=self.labels, temperature=1.0, clip=None)

    def guessing_the_base_rate(self) -> Self:
        rows = len(self.labels)
        return self.replace(predictions=(math.fsum(self.labels) / rows,) * rows, temperature=1.0)

    def with_a_confident_mistake(self) -> Self:
        """Every row is confident, and the last alone is wrong."""
        sure = [CONFIDENT if label >= 0.5 else complement(CONFIDENT) for label in self.labels]
        return self.replace(predictions=(*sure[:-1], complement(sure[-1])), temperature=1.0)

    def facts(self) -> dict[str, str]:
        score, rows = self.score, self.scored.rows
        likelihood = math.exp(-score.loss * rows)
        facts = {
            "rows": f"{rows:,}",
            "loss": format_cost(self.in_unit(score.loss)),
            "total_loss": format_cost(self.in_unit(score.loss * rows)),
            "likelihood": f"{likelihood:.3g}" if likelihood > 1e-4 else format_cost(likelihood, 4),
            "base_rate_loss": format_cost(self.in_unit(score.base_rate_loss)),
            "accuracy": format_share(score.accuracy, fine=True),
            "perplexity": format_cost(score.perplexity, 2),
            "typical": format_share(score.typical),
            "temperature": f"{self.temperature:.2f}",
        }
        for rival in self.forecasters[1:]:
            theirs = rival.facts()
            facts |= {f"rival_{name}": theirs[name] for name in ("loss", "accuracy", "typical")}
        return facts

    def glided_from(self, start: Scene, share: float) -> Self:
        if share >= 1 or not isinstance(start, PredictionsScene):
            return self
        if (start.table, start.labels) != (self.table, self.labels):
            return self

        def moved(old: tuple[float, ...], new: tuple[float, ...]) -> tuple[float, ...]:
            return tuple(between(a, b, share) for a, b in zip(old or new, new, strict=False))

        temperature_share = between(start.temperature_share, self.temperature_share, share)
        glided = (
            self
            if start.temperature == self.temperature
            else self._at_temperature_share(temperature_share)
        )
        return glided.replace(
            predictions=moved(start.predictions, self.predictions),
            rival=moved(start.rival, self.rival),
            ceiling=between(start.ceiling, self.ceiling, share),
        )

    @property
    def temperature_share(self) -> float:
        """How far along its slider the temperature is; 1 lies in the middle."""
        return round(math.log(self.temperature / COLDEST, HOTTEST / COLDEST), 3)

    def swept(self, slider: str, share: float) -> Self:
        return self._at_temperature_share(share)

    def _at_temperature_share(self, share: float) -> Self:
        temperature = float(f"{COLDEST * (HOTTEST / COLDEST) ** share:.4g}")
        return self.replace(temperature=min(max(temperature, COLDEST), HOTTEST))


def format_share(share: float, *, fine: bool = False) -> str:
    """A percentage, never rounded to none or all. Only a `fine` one has tenths from 10% to 90%.

    >>> [format_share(share) for share in (0.8, 0.6065, 0.042, 0.9991, 1e-9, 1)]
    ['80%', '61%', '4.2%', '99.9%', '<0.1%', '100%']
    """
    percent = 100 * share
    if 0 < percent < 0.05:
        return "<0.1%"
    if 99.95 <= percent < 100:
        return ">99.9%"
    places = 0 if 10 <= percent <= 90 and not fine else 1
    return f"{percent:.{places}f}".removesuffix(".0") + "%"


@lru_cache(maxsize=8)
def _hand_table(labels: tuple[float, ...], predictions: tuple[float, ...]) -> Table:
    lines = np.arange(1, len(labels) + 1, dtype=np.int32)
    return Table(("0", "1"), np.array(labels, float), np.array(predictions, float), lines)
