"""The scene of the Predictions view: a few rows typed by hand, or a loaded table."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, Self, cast

import numpy as np
from msgspec import Meta

from coinbag.core.alternatives import Alternative, Expectation
from coinbag.core.cost import convert
from coinbag.core.errors import InputError, translatable
from coinbag.core.numbers import complement
from coinbag.core.predictions.arrays import HAND_KEYS, MOST_HAND_ROWS, TABLE_CEILING, with_tables
from coinbag.core.predictions.compare import Comparison, comparison_of, matched
from coinbag.core.predictions.costs import class_costs
from coinbag.core.predictions.facts import comparison_facts, model_facts, table_facts, text_facts
from coinbag.core.predictions.listing import Group, Listing, differing, listing_of
from coinbag.core.predictions.score import CostlyRow, Score, losses_of, rows_at
from coinbag.core.predictions.summary import (
    COLDEST,
    HOTTEST,
    Calibration,
    Summary,
    calibration_of,
    is_small,
    prepare,
    summary_of,
)
from coinbag.core.predictions.table import Table
from coinbag.core.predictions.texts import is_retokenized, shared_pieces_if_needed
from coinbag.core.predictions.tokens import TextCost, letters_of, text_cost
from coinbag.core.scenes.base import Probability, Scene, Shot, between
from coinbag.core.scenes.readers import FileReader, PredictionsReader, Progress
from coinbag.core.scenes.slow import checkpoint

FEWEST_FOR_BINS = 30  # rows; with fewer, most bins of a reliability diagram hold one or none
_TOKEN_CEILING = 12.0
_LIVE_CELLS = 200_000  # the most predictions that can be compared anew in every frame of a drag

_TABLE_READER = PredictionsReader(
    show=lambda scene, table: scene.with_opened(table),
    prepare=lambda scene, progress: scene.prepare_sums(progress),
    compare=lambda scene, table, rival, clip: scene.with_rows(table, rival, clip),
)
RIVAL_READER = PredictionsReader(
    show=lambda scene, table: scene.against(table) if scene.table else scene.with_rows(table),
    prepare=_TABLE_READER.prepare,
)


class PredictionsScene(Scene, frozen=True, kw_only=True, dict=True, tag="predictions"):
    """Labels and a model's predictions for them, and perhaps a rival model's.

    A loaded `table` takes the place of the rows typed by hand, which come back when it is closed.
    """

    FILMS: ClassVar[Mapping[str, str]] = {
        "temperature": translatable("Film: the temperature sweeps")
    }
    SLIDERS: ClassVar[Mapping[str, str]] = {
        "temperature": translatable("temperature"),
        "rows": translatable("rows"),
    }
    READERS: ClassVar[tuple[FileReader, ...]] = (_TABLE_READER,)
    GIVEN: ClassVar[frozenset[str]] = frozenset({"rows", "temperature"})

    # what happened; more than 12 rows become a table
    labels: tuple[Probability, ...] = (1.0, 1.0, 0.0)
    # the probability of label 1; a list for each row, with every class's, becomes a table
    predictions: tuple[Probability, ...] = (0.8, 0.9, 0.3)
    rival: tuple[Probability, ...] = ()  # a second model's predictions for the same rows
    temperature: Annotated[float, Meta(ge=COLDEST, le=HOTTEST)] = 1.0  # divides the logits
    # keeps every prediction so far from 0 and 1
    clip: Annotated[float, Meta(gt=0, lt=0.5)] | None = None
    table: Table | None = None  # rows from a file, in place of those above
    rival_table: Table | None = None  # a second model's predictions for the table's rows
    # the selected rows, counted from 1: `"class 2"`, `"bin 10"`, `"rival bin 3"`, `"token 28"`,
    # `"row 2"`, `"disc 7"` or `"from disc 30"`
    pick: Annotated[str, Meta(max_length=40)] = ""
    # how many rows of their list, or tokens, are scrolled past
    skip: Annotated[int, Meta(ge=0)] = 0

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
            if not self._pieces:
                matched(self.table, self.rival_table)
        if self.temperature != 1 and not self.scored.labelled:
            raise InputError("A temperature needs the chance of every class, not of one alone.")
        if (group := self.picked) and not (
            group.is_in(self.scored) and (self.rival_table or group.kind != "rival bin")
        ):
            raise InputError("This table has no “{name}”.", name=self.pick)

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        """The scene of a step or of a call of `draw`, which may have one key that is no field.

        classes: the labels, in the order of the predictions' columns. A lone probability is that of
            the last. Not needed for 0 and 1, yes and no, or columns that are named after the labels
        """
        return super().from_keys(with_tables(keys))

    def to_keys(self) -> dict[str, Any]:
        unseen = HAND_KEYS if self.table else ()
        return {key: value for key, value in super().to_keys().items() if key not in unseen}

    @property
    def scored(self) -> Table:
        """The rows on show as a table, whether they were loaded or typed."""
        if pieces := self._pieces:
            return pieces[0]
        return self.table or _hand_table(self.labels, self.predictions)

    @property
    def retokenized(self) -> bool:
        """Whether two language models cut one text into different tokens.

        A row is then a piece of the text that ends where both end a token, and mean losses are
        given per character.
        """
        return self._pieces is not None

    @cached_property
    def _pieces(self) -> tuple[Table, Table] | None:
        if self.table and self.rival_table and self.table.form == "tokens":
            return self.table.derived(shared_pieces_if_needed, self.rival_table, self.clip)
        return None

    @property
    def scoring(self) -> tuple[float, float | None]:
        """The temperature and clip to score with. Pieces of text were clipped token by token."""
        return self.temperature, None if self._pieces else self.clip

    @property
    def few_rows(self) -> bool:
        """Whether every row is shown by itself, as typed rows are, and not in groups."""
        table, picked = self.scored, self.picked
        small = table.rows <= MOST_HAND_ROWS and table.form != "tokens" and table.weights is None
        return small and (picked is None or picked.kind in ("row", "class"))

    @property
    def many_classes(self) -> bool:
        """Whether the rows have more than two classes."""
        return len(self.scored.classes) > 2

    @property
    def models(self) -> tuple[Self, ...]:
        """A scene for each model: this one, and one with the rival's predictions if it has any."""
        return (self, self._rival_scene) if self.compares else (self,)

    @cached_property
    def _rival_scene(self) -> Self:
        if pieces := self._pieces:
            return self.replace(table=pieces[1], rival_table=None, pick="", clip=None)
        if self.table and self.rival_table:
            rival = matched(self.table, self.rival_table)
            return self.replace(table=rival, rival_table=None, pick="")
        return self.replace(predictions=self.rival, rival=())

    @property
    def compares(self) -> bool:
        """Whether there is a rival model."""
        return bool(self.rival_table if self.table else self.rival)

    @property
    def comparison(self) -> Comparison:
        """The comparison of the model with its rival, whether they were typed or loaded."""
        mine, theirs = self.models
        if self._compares_live:
            found = mine.scored.derived(comparison_of, theirs.scored, *self.scoring)
            return found.scaled(self._rows_per_unit) if self._pieces else found
        loss, other = mine.score.loss, theirs.score.loss
        difference = None if loss == other == math.inf else loss - other
        return Comparison(loss, other, difference, None, "tempered", ())

    @property
    def mean_losses(self) -> list[float]:
        """Each model's mean loss in nats: per row, or per character if `retokenized`."""
        return [own.score.loss * self._rows_per_unit for own in self.models]

    @property
    def text_costs(self) -> list[TextCost]:
        """What each language model pays for the whole text; nothing, for other tables."""
        tables = (table for table in (self.table, self.rival_table) if table)
        return [table.derived(text_cost, self.clip) for table in tables if table.form == "tokens"]

    @property
    def _rows_per_unit(self) -> float:
        return self.scored.rows / self.text_costs[0].characters if self._pieces else 1.0

    @property
    def _compares_live(self) -> bool:
        return self.temperature == 1 or self.scored.predicted.size <= _LIVE_CELLS

    @property
    def picked(self) -> Group | None:
        """The selected group of a table's rows."""
        return Group.named(self.pick) if self.pick and self.table else None

    @property
    def shows_reliability(self) -> bool:
        """Whether a table has labels, and rows enough for its bins to say anything."""
        picked = self.picked
        enough = self.scored.rows >= FEWEST_FOR_BINS or (picked and "bin" in picked.kind)
        return bool(self.table and self.table.labelled and enough)

    @property
    def listing(self) -> Listing:
        """The picked rows; with none picked, the costliest, or those where two models differ."""
        table, scoring, group = self.scored, self.scoring, self.picked
        if group and group.kind not in ("token", "row"):
            model = self.models[group.kind == "rival bin"].scored
            return model.derived(listing_of, *scoring, group)
        if self.compares:
            rival, live = self.models[1].scored, self._compares_live
            return table.derived(differing, rival, *scoring) if live else Listing((), 0)
        if self.skip and table.form != "tokens":
            return table.derived(listing_of, *scoring, None)
        return Listing(tuple(row.row for row in self.score.costliest), table.rows)

    @property
    def current_row(self) -> int:
        """The index of the selected row, or else of the row at the top of the list.

        Under the cover that is the table's first row, since the list's order is a result.
        """
        picked, listed = self.picked, self.listing.indexes
        if picked and picked.kind in ("row", "token"):
            return picked.number - 1
        return listed[min(self.skip, len(listed) - 1)] if listed and not self.covered else 0

    def rows_at(self, indexes: Sequence[int]) -> list[CostlyRow]:
        """What happened in some rows, the probability that it was given, and the loss."""
        return rows_at(self.scored, np.array(indexes, np.intp), *self.scoring)

    def probabilities_at(self, indexes: Sequence[int]) -> list[list[float]]:
        """The probability of every class in some rows, after the temperature and the clip."""
        rows = self.scored.at(np.array(indexes, np.intp), *self.scoring)
        return cast(list[list[float]], np.exp(-rows.costs.T).tolist())

    def expectation_at(self, index: int) -> Expectation:
        """A token with its probability, beside the others that its file says were likely."""
        table, (row,) = self.scored, self.rows_at([index])
        token = table.name_of(index)
        others = [
            Alternative(letters_of(table, other), math.exp(logprob))
            for other, logprob in table.alternatives_of(index)
            if other != token
        ]
        return Expectation(Alternative(letters_of(table, token), row.chance), row.loss, others)

    @cached_property
    def summary(self) -> Summary:
        """The score, and the rows in groups, at the scene's temperature and clip."""
        return self.scored.derived(summary_of, *self.scoring)

    @property
    def score(self) -> Score:
        return self.summary.score

    @property
    def calibration(self) -> Calibration:
        """The temperature at which the loss is lowest."""
        return self.scored.derived(calibration_of, self.scoring[1])

    @property
    def chances(self) -> tuple[float, ...]:
        """Where each of a few rows lies along its cost curve, after the temperature and the clip.

        With two classes that is the probability of label 1, and with more, of what happened.
        """
        if self.table and not self.table.binary:
            return self.likelihoods
        if self.table:
            return tuple(row[1] for row in self.probabilities_at(range(self.table.rows)))
        if self.temperature == 1 and self.clip is None:
            return self.predictions
        costs = class_costs(
            np.array(self.predictions), temperature=self.temperature, clip=self.clip
        )
        return tuple(np.exp(-costs[1]).tolist())

    @property
    def likelihoods(self) -> tuple[float, ...]:
        """For each of a few rows, the probability that it gave to what happened."""
        if self.table:
            return tuple(math.exp(-convert(loss, self.unit, "nats")) for loss in self.losses)
        rows = zip(self.labels, self.chances, strict=True)
        return tuple(q**y * complement(q) ** (1 - y) for y, q in rows)

    @property
    def losses(self) -> tuple[float, ...]:
        """The loss of each of a few rows, in the scene's unit."""
        nats = self.scored.derived(losses_of, *self.scoring)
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
        """The scene with a table on show, and perhaps a rival's table of the same rows."""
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
        rival = self._pieces[1] if self._pieces else self.rival_table
        prepare(self.scored, self.scoring[1], progress, rival)
        _ = self.text_costs

    def prepare(self) -> None:
        """Ask for all that looks at every row of a large table. The rest fits in a frame."""
        if self.table and not is_small(self.table):
            self.prepare_sums(lambda _: checkpoint())
            if self.compares and self._compares_live:
                _ = self.comparison
            if self.pick or self.skip or self.compares:
                _ = self.listing

    def facts(self) -> dict[str, str]:
        """The live numbers of Predictions.

        rows, temperature: the number of rows, and the temperature
        loss, total_loss: the mean and the sum of the rows' losses
        likelihood: the probability that was given to all that happened
        typical, perplexity: its geometric mean over the rows, and the inverse of that
        accuracy, base_rate_loss: with labels, the share that is right, and the base rate's loss
        total_bits, bits_per_character, bits_per_byte: with tokens, what the text costs
        rival_loss, rival_typical, rival_perplexity, rival_accuracy: those of a second model
        rival_total_bits, rival_bits_per_character, rival_bits_per_byte: likewise, with tokens
        difference, difference_low, difference_high: the loss minus the rival's, and a 95% interval
        """
        return dict(self._facts)

    @cached_property
    def _facts(self) -> dict[str, str]:
        facts = table_facts(self.scored, self.score, self.unit)
        for model, (own, loss) in enumerate(zip(self.models, self.mean_losses, strict=True)):
            accuracy = own.score.accuracy if self.scored.labelled else None
            its = model_facts(loss, accuracy, self.unit)
            for cost in self.text_costs[model : model + 1]:
                its |= text_facts(cost)
            facts |= {"rival_" * model + name: value for name, value in its.items()}
        if self.compares:
            facts |= comparison_facts(self.comparison, self.unit)
        return facts | {"temperature": f"{self.temperature:.2f}"}

    def glided_from(self, start: Scene, share: float) -> Self:
        if share >= 1 or not isinstance(start, PredictionsScene):
            return self
        if (start.table, start.labels) != (self.table, self.labels):
            return self

        def moved(old: tuple[float, ...], new: tuple[float, ...]) -> tuple[float, ...]:
            return tuple(between(a, b, share) for a, b in zip(old or new, new, strict=False))

        glided = self
        if start.temperature != self.temperature:
            glided = self._slid_to(
                between(start.share_of("temperature"), self.share_of("temperature"), share)
            )
        return glided.replace(
            predictions=moved(start.predictions, self.predictions),
            rival=moved(start.rival, self.rival),
            ceiling=between(start.ceiling, self.ceiling, share),
        )

    def share_of(self, slider: str) -> float:
        """How far along its slider the temperature is; 1 lies in the middle."""
        return round(math.log(self.temperature / COLDEST, HOTTEST / COLDEST), 3)

    def film(self, motion: str) -> list[Shot]:
        """The temperature's sweep, which starts from 1."""
        return Scene.film(self.replace(temperature=1.0), motion)

    def swept(self, slider: str, share: float) -> Self:
        """Rows change groups with the temperature, so a sweep clears the selection."""
        if not self.scored.labelled:
            return self
        return self._slid_to(share).replace(pick="", skip=0)

    def _slid_to(self, share: float) -> Self:
        temperature = float(f"{COLDEST * (HOTTEST / COLDEST) ** share:.4g}")
        return self.replace(temperature=min(max(temperature, COLDEST), HOTTEST))


def could_compare(table: Table, other: Table) -> bool:
    """Whether two tables hold different predictions of the same rows."""
    if is_retokenized(table, other):
        return True
    if table.rows != other.rows or not (table.labelled or table.names is not None):
        return False
    try:
        matched(table, other)
    except InputError:
        return False
    return not np.array_equal(table.predicted, other.predicted)


@lru_cache(maxsize=8)
def _hand_table(labels: tuple[float, ...], predictions: tuple[float, ...]) -> Table:
    lines = np.arange(1, len(labels) + 1, dtype=np.int32)
    return Table(("0", "1"), np.array(labels, float), np.array(predictions, float), lines)
