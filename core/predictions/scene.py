"""The scene of the Predictions view: a few rows typed by hand, or a loaded table."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from msgspec import Meta

from coinbag.core.cost import convert
from coinbag.core.errors import InputError, translatable
from coinbag.core.numbers import complement, format_cost, format_probability
from coinbag.core.predictions.arrays import HAND_KEYS, TABLE_CEILING, with_tables
from coinbag.core.predictions.arrays import MOST_HAND_ROWS as MOST_HAND_ROWS
from coinbag.core.predictions.compare import Comparison, check_same_rows, comparison_of, matched
from coinbag.core.predictions.costs import class_costs
from coinbag.core.predictions.listing import MOST_LISTED, Group, Listing, differing, listing_of
from coinbag.core.predictions.score import CostlyRow, Score, losses_of, rows_at
from coinbag.core.predictions.summary import (
    COLDEST,
    HOTTEST,
    Calibration,
    Summary,
    calibration_of,
    prepare,
    summary_of,
)
from coinbag.core.predictions.table import Table
from coinbag.core.scenes.base import Probability, Scene, between
from coinbag.core.scenes.readers import FileReader, PredictionsReader, Progress

CONFIDENT = 0.99
_NEW_PREDICTION = 0.5
_TOKEN_CEILING = 12.0
_LIVE_CELLS = 200_000  # that can be compared anew in every frame of a drag

_TABLE_READER = PredictionsReader(
    show=lambda scene, table: scene.with_opened(table),
    prepare=lambda scene, progress: scene.prepare_sums(progress),
)
RIVAL_READER = PredictionsReader(
    show=lambda scene, table: scene.against(table) if scene.table else scene.with_rows(table),
    prepare=_TABLE_READER.prepare,
)


class PredictionsScene(Scene, frozen=True, kw_only=True, tag="predictions"):
    """A loaded `table` takes the place of the rows typed by hand, which wait behind it."""

    FILMS: ClassVar[Mapping[str, str]] = {
        "temperature": translatable("Film: the temperature sweeps")
    }
    SLIDERS: ClassVar[Mapping[str, str]] = {"temperature": translatable("temperature")}
    ROWS: ClassVar[Literal["predictions"]] = "predictions"
    READERS: ClassVar[tuple[FileReader, ...]] = (_TABLE_READER,)
    GIVEN: ClassVar[frozenset[str]] = frozenset({"rows", "temperature"})

    labels: tuple[Probability, ...] = (1.0, 1.0, 0.0)
    predictions: tuple[Probability, ...] = (0.8, 0.9, 0.3)  # the chance of label 1
    rival: tuple[Probability, ...] = ()  # a second forecaster's predictions for the same rows
    temperature: Annotated[float, Meta(ge=COLDEST, le=HOTTEST)] = 1.0
    clip: Annotated[float, Meta(gt=0, lt=0.5)] | None = None
    table: Table | None = None
    rival_table: Table | None = None  # a second model's predictions for the table's rows
    pick: Annotated[str, Meta(max_length=40)] = ""  # the `Group` of rows that is listed
    skip: Annotated[int, Meta(ge=0)] = 0  # rows of that list, or tokens, that are scrolled past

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
        if self.rival_table:
            if not self.table:
                raise InputError("The key “{key}” is missing.", key="table")
            matched(self.table, self.rival_table)
        if self.temperature != 1 and not self.scored.labelled:
            raise InputError("A temperature needs the chance of every class, not of one alone.")
        if (group := self.picked) and not (
            group.is_in(self.scored) and (self.rival_table or group.kind != "rival bin")
        ):
            raise InputError("This table has no “{name}”.", name=self.pick)

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        return super().from_keys(with_tables(keys))

    def to_keys(self) -> dict[str, Any]:
        unseen = HAND_KEYS if self.table else ()
        return {key: value for key, value in super().to_keys().items() if key not in unseen}

    @property
    def scored(self) -> Table:
        """The rows on show."""
        return self.table or _hand_table(self.labels, self.predictions)

    @property
    def forecasters(self) -> tuple[Self, ...]:
        """This scene, and the same with the rival's predictions where there are any."""
        if self.table and self.rival_table:
            rival = matched(self.table, self.rival_table)
            return self, self.replace(table=rival, rival_table=None, pick="")
        if self.table or not self.rival:
            return (self,)
        return self, self.replace(predictions=self.rival, rival=())

    @property
    def compares(self) -> bool:
        return bool(self.rival_table if self.table else self.rival)

    @property
    def comparison(self) -> Comparison:
        """Of the two forecasters, whether they were typed or loaded."""
        mine, theirs = self.forecasters
        if self._compares_live:
            return mine.scored.derived(comparison_of, theirs.scored, self.temperature, self.clip)
        loss, other = mine.score.loss, theirs.score.loss
        difference = None if loss == other == math.inf else loss - other
        return Comparison(loss, other, difference, None, "tempered", ())

    @property
    def _compares_live(self) -> bool:
        return self.temperature == 1 or self.scored.predicted.size <= _LIVE_CELLS

    @property
    def picked(self) -> Group | None:
        return Group.named(self.pick) if self.pick and self.table else None

    @property
    def groups(self) -> list[Group]:
        """The classes, bins and discs that hold rows, in the order that the keyboard takes."""
        groups = []
        if self.scored.labelled:
            shares = self.score.class_shares
            groups += [Group("class", place) for place, share in enumerate(shares, 1) if share]
            for who, forecaster in enumerate(self.forecasters):
                bins = forecaster.summary.spread.reliability
                groups += [Group("rival bin" if who else "bin", one.number) for one in bins]
        curves = () if self.compares else self.summary.spread.curves
        return groups + [Group("disc", disc.number) for curve in curves for disc in curve]

    @property
    def listing(self) -> Listing:
        """The picked rows; with none picked, the costliest, or those where two models differ."""
        table, settings, group = self.scored, (self.temperature, self.clip), self.picked
        if group and group.kind != "token":
            model = self.forecasters[group.kind == "rival bin"].scored
            return model.derived(listing_of, *settings, group)
        if self.compares:
            rival, live = self.forecasters[1].scored, self._compares_live
            return table.derived(differing, rival, *settings) if live else Listing((), 0)
        if self.skip and table.form != "tokens":
            return table.derived(listing_of, *settings, None)
        return Listing(tuple(row.row for row in self.score.costliest), table.rows)

    def rows_at(self, places: Sequence[int]) -> list[CostlyRow]:
        return rows_at(self.scored, np.array(places, np.intp), self.temperature, self.clip)

    def picking(self, group: Group | None) -> Self:
        """The scene that lists a group. Picking it again lets it go."""
        pick = "" if group in (None, self.picked) else str(group)
        return self.replace(pick=pick, skip=self.skip if self.scored.form == "tokens" else 0)

    def picking_next(self, step: int) -> Self:
        """The scene with the next (1) or the previous (-1) group or token picked."""
        now = self.picked
        if self.scored.form == "tokens":
            number = now.number + step if now and now.kind == "token" else self.skip + 1
            return self.replace(pick=str(Group("token", min(max(number, 1), self.scored.rows))))
        ring = [None, *self.groups]
        return self.picking(ring[((ring.index(now) if now in ring else 0) + step) % len(ring)])

    def scrolled(self, rows: int) -> Self:
        """The scene with its list, or its text, so many rows further on."""
        tokens = self.scored.form == "tokens"
        last = (self.scored.rows if tokens else min(self.listing.rows, MOST_LISTED)) - 1
        skip = max(min(self.skip + rows, last), 0)
        return self.replace(skip=skip, pick="" if tokens else self.pick)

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
        costs = class_costs(
            np.array(self.predictions), temperature=self.temperature, clip=self.clip
        )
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
        ceiling = TABLE_CEILING if table else PredictionsScene().ceiling
        ceiling = _TOKEN_CEILING if table and table.form == "tokens" else ceiling
        return self.against(None).replace(table=table, temperature=1.0, ceiling=ceiling)

    def against(self, rival: Table | None) -> Self:
        """The scene with a second model for its table, or an InputError if the rows differ."""
        return self.replace(rival_table=rival, temperature=1.0, pick="", skip=0)

    def with_rows(self, rows: Table, rival: Table | None = None, clip: float | None = None) -> Self:
        return self.replace(clip=clip).showing(rows).against(rival)

    def with_opened(self, table: Table) -> Self:
        """The scene with a file's table. Other columns of the file on show keep its rival."""
        old, new = self.table and self.table.request, table.request
        same_file = old and new and old.source == new.source
        if same_file and self.rival_table and could_compare(table, self.rival_table):
            return self.with_rows(table, self.rival_table, self.clip)
        return self.with_rows(table)

    def prepare_sums(self, progress: Progress) -> None:
        """Do the table's slow sums now, so that the first frame and the slider find them ready."""
        prepare(self.scored, self.clip, progress, self.rival_table)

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
        return math.exp(-class_costs(np.array([chance]), temperature=1 / self.temperature)[1, 0])

    def with_new_row(self) -> Self:
        return self.replace(
            labels=(*self.labels, 1.0),
            predictions=(*self.predictions, _NEW_PREDICTION),
            rival=self.rival and (*self.rival, _NEW_PREDICTION),
        )

    def without_row(self, row: int) -> Self:
        columns = {name: getattr(self, name) for name in HAND_KEYS}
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
            "likelihood": _format_likelihood(likelihood),
            "base_rate_loss": format_cost(self.in_unit(score.base_rate_loss)),
            "accuracy": format_share(score.accuracy, fine=True),
            "perplexity": format_cost(score.perplexity, 2),
            "typical": format_share(score.typical),
            "temperature": f"{self.temperature:.2f}",
        }
        if not self.scored.labelled:
            del facts["accuracy"], facts["base_rate_loss"]
        for rival in self.forecasters[1:]:
            theirs = rival.facts()
            names = theirs.keys() & {"loss", "accuracy", "typical", "perplexity"}
            facts |= {f"rival_{name}": theirs[name] for name in sorted(names)}
            low, high = self.comparison.interval or (None, None)
            values = {"": self.comparison.difference, "_low": low, "_high": high}
            facts |= {f"difference{end}": self.format_difference(v) for end, v in values.items()}
        return facts

    def format_difference(self, nats: float | None) -> str:
        """In the scene's unit and with its sign; a dash where there is none."""
        return "–" if nats is None else "−" * (nats < 0) + format_cost(abs(self.in_unit(nats)))

    def glided_from(self, start: Scene, share: float) -> Self:
        if share >= 1 or not isinstance(start, PredictionsScene):
            return self
        if (start.table, start.labels) != (self.table, self.labels):
            return self

        def moved(old: tuple[float, ...], new: tuple[float, ...]) -> tuple[float, ...]:
            return tuple(between(a, b, share) for a, b in zip(old or new, new, strict=False))

        glided = self
        if start.temperature != self.temperature:
            glided = self._slid_to(between(start.temperature_share, self.temperature_share, share))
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
        """Rows change groups with the temperature, so a sweep lets go of the pick."""
        if not self.scored.labelled:
            return self
        return self._slid_to(share).replace(pick="", skip=0)

    def _slid_to(self, share: float) -> Self:
        temperature = float(f"{COLDEST * (HOTTEST / COLDEST) ** share:.4g}")
        return self.replace(temperature=min(max(temperature, COLDEST), HOTTEST))


def could_compare(table: Table, other: Table) -> bool:
    """Whether two tables hold different predictions of the same rows."""
    if table.rows != other.rows or not (table.labelled or table.names is not None):
        return False
    try:
        check_same_rows(table, other)
    except InputError:
        return False
    return not np.array_equal(table.predicted, other.predicted)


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


def _format_likelihood(likelihood: float) -> str:
    if likelihood > 0.999:
        return format_probability(likelihood)
    return f"{likelihood:.3g}" if likelihood > 1e-4 else format_cost(likelihood, 4)


@lru_cache(maxsize=8)
def _hand_table(labels: tuple[float, ...], predictions: tuple[float, ...]) -> Table:
    lines = np.arange(1, len(labels) + 1, dtype=np.int32)
    return Table(("0", "1"), np.array(labels, float), np.array(predictions, float), lines)
