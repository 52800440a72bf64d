"""A list of a table's rows: the costliest, those of a selected group, or where models differ."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_accuracy, format_probability
from coinbag.core.predictions.listing import MOST_LISTED, Group, Listing
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.score import COSTLIEST, CostlyRow
from coinbag.core.predictions.spread import RELIABILITY_BINS
from coinbag.core.scenes.base import COVER
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, Wording, bold, fitted, maths, phrase, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import SMALL
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.clicks import pick
from coinbag.gui.views.predictions.text_rows import CELL_GAP, TableResults, split
from coinbag.gui.views.predictions.wording import (
    MODEL_INKS,
    MODEL_NAMES,
    bare_wordings,
    class_ink,
    class_name,
    model_prefix,
    row_title,
    unit_wordings,
)

_MOST_DIFFERING = 12
_NUMBER, _BARE_NUMBER = 76.0, 58.0  # the width of a loss, with its unit and without
_NAME_SHARE = 0.37  # of a line, at most


class CostliestRows(TableResults):
    """One model's rows, by what they add to the loss. Covered, it lists the table's first rows."""

    LAYER = Layer("costliest", translatable("Costliest rows"))
    IS_RESULT = True

    def applies(self, scene: PredictionsScene) -> bool:
        wanted = self.alone or not scene.few_rows
        return wanted and self._is_for(scene) and super().applies(scene)

    def gives_way(self, scene: PredictionsScene) -> bool:
        return not _picked(scene)

    def line_count(self, scene: PredictionsScene) -> int:
        return COSTLIEST + 1

    def draw(self, scene: PredictionsScene) -> None:
        self.draw_title(*_titles(scene), live=True)
        lines, listing = self.lines(self.line_count(scene)), scene.listing
        if not lines:
            return
        if not listing.indexes:
            self.cell(_why_empty(scene), lines[0], "muted")
            return
        tokens, foot = scene.scored.form == "tokens", lines.pop() if len(lines) > 1 else None
        skip = 0 if tokens else min(scene.skip, len(listing.indexes) - 1)
        if scene.compares and len(lines) > 1:
            self._draw_head(plain(unit_name(scene.unit)), lines.pop(0))
        rows = listing.indexes[skip : skip + len(lines)]
        for both, rest in self._draw_names(scene, rows, lines):
            with self.live.means(meanings.row(scene, both[0].row, "assumed", 0, scene.pick)):
                if scene.compares:
                    losses = [bare_wordings(scene, one.loss, 2) for one in both]
                    self._draw_pair(scene, both[0], losses, rest)
                else:
                    self._draw_single(scene, both[0], rest)
        if foot:
            foot = lines[len(rows)] if len(rows) < len(lines) else foot
            if not tokens:
                last = min(listing.rows, MOST_LISTED)
                foot = self.pager(scene, foot, len(rows), skip + len(rows) < last)
            self.words(_summed(scene, listing, skip, len(rows)), foot, "muted", "share")

    def draw_cover(self, scene: PredictionsScene) -> None:
        """List some predictions to reason from. In a text, the words themselves serve for that."""
        lines = self.lines(self.line_count(scene))
        if scene.scored.form == "tokens":
            self.draw_title(tr("The costliest tokens"), tr("Costliest"), live=True)
            for line in lines[:1]:
                self.cell(COVER, line, "muted")
            return
        self.draw_title(tr("The first rows"), live=True)
        if scene.compares and len(lines) > 1:
            self._draw_head(maths("p̂(y)"), lines.pop(0))
        rows = range(min(len(lines), scene.scored.rows))
        for both, rest in self._draw_names(scene, rows, lines):
            with self.live.means(meanings.row(scene, both[0].row, "assumed")):
                if scene.compares:
                    chances = [[format_probability(o.chance), f"{o.chance:.2f}"] for o in both]
                    self._draw_pair(scene, both[0], chances, rest)
                else:
                    self._draw_single(scene, both[0], rest)

    def _is_for(self, scene: PredictionsScene) -> bool:
        return not scene.compares

    def _draw_names(
        self, scene: PredictionsScene, rows: Sequence[int], lines: list[Box]
    ) -> list[tuple[tuple[CostlyRow, ...], Box]]:
        """Write each row's name. Returns every model's result for it, and the rest of its line."""
        table, titles = scene.scored, [plain(row_title(scene, row)) for row in rows]
        most = self.box.width * (_NAME_SHARE if table.labelled else 0.5)
        width = min(max((width_of(title, SMALL) for title in titles), default=0), most) + 1
        ink = "muted" if table.names is None else "ink"
        for row, title, line in zip(rows, titles, lines, strict=False):
            with self.live.means(meanings.row(scene, row, "assumed", 0, scene.pick)):
                self.cell(title, split(line, width, 0)[0], ink, name="costly line")
            if table.form == "tokens":
                self.live.grip(pick(scene, Group("token", row + 1), line))
            self.link_to_softmax(scene, row, line)
        results = zip(*(own.rows_at(rows) for own in scene.models), strict=True)
        return list(
            zip(results, (line.inset(left=width + CELL_GAP) for line in lines), strict=False)
        )

    def _draw_head(self, quantity: Text, line: Box) -> None:
        rest, *cells = _pair(line)
        self.cell(quantity, rest, "muted", "e")
        for name, cell, ink in zip(MODEL_NAMES, cells, MODEL_INKS, strict=True):
            self.cell(bold(name), cell, ink, "e")

    def _draw_pair(
        self, scene: PredictionsScene, row: CostlyRow, numbers: Iterable[Iterable[str]], box: Box
    ) -> None:
        """Write what happened in a row, and the wordings of a number for each model."""
        outcome, *cells = _pair(box)
        if scene.scored.labelled and outcome.width > 2 * SMALL:
            self.cell(class_name(scene.scored, row.outcome), outcome, "muted")
        for wordings, cell, ink in zip(numbers, cells, MODEL_INKS, strict=True):
            self.number(wordings, cell.inset(left=CELL_GAP), ink, "costly loss")
        self.link_to_softmax(scene, row.row, cells[1], model=1)

    def _draw_single(self, scene: PredictionsScene, row: CostlyRow, box: Box) -> None:
        """Write a row's prediction and loss. Where room is short the class's name is cut."""
        table, template = scene.scored, tr("{chance} on {outcome}")
        given, paid = split(box, 0, _NUMBER)
        number = plain(format_probability(row.chance), "assumed")
        usual = (phrase(template, chance=chance, outcome="") for chance in (number, "0.000"))
        room = given.width - max(width_of(text, SMALL) for text in usual) - 1
        if table.labelled and room > 2 * SMALL:
            name = plain(class_name(table, row.outcome), class_ink(table, row.outcome))
            self.cell(phrase(template, chance=number, outcome=fitted([name], room)[0]), given)
        elif width_of(number, SMALL) <= given.width:
            self.cell(number, given)
        self.number(unit_wordings(scene, row.loss, 2), paid, name="costly loss")


class DifferingRows(CostliestRows):
    """The same list for two models, which has a column of the page to itself."""

    LAYER = Layer("differences", translatable("Rows where two models differ"))
    STACKS = False

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (360 if scene.scored.labelled else 290), 440

    def line_count(self, scene: PredictionsScene) -> int:
        return _MOST_DIFFERING + 2

    def _is_for(self, scene: PredictionsScene) -> bool:
        return scene.compares


def _pair(box: Box) -> list[Box]:
    """The rest of a line, and two cells at its end for numbers, which never shrink."""
    edges = box.left, box.right - 2 * _BARE_NUMBER, box.right - _BARE_NUMBER, box.right
    return [box._replace(left=left, right=right) for left, right in pairwise(edges)]


def _picked(scene: PredictionsScene) -> Group | None:
    """The selected group, if it is one that the list shows, and no single row or token."""
    group = scene.picked
    return group if group and group.kind not in ("token", "row") else None


def _titles(scene: PredictionsScene) -> tuple[Wording, Wording]:
    if group := _picked(scene):
        return _group_title(scene, group), tr("Selected rows")
    if scene.compares:
        return tr("Where they differ most"), tr("Differences")
    if scene.scored.form == "tokens":
        return tr("The costliest tokens"), tr("Costliest")
    return tr("The costliest rows"), tr("Costliest")


def _group_title(scene: PredictionsScene, group: Group) -> Text:
    if group.kind == "class":
        return bold(tr("Rows of {outcome}", outcome=class_name(scene.scored, group.number - 1)))
    if group.kind == "disc":
        return bold(tr("Rows of the ringed disc"))
    if group.kind == "from disc":
        return bold(tr("Rows off the scale"))
    low, high = (f"{(group.number + end) / RELIABILITY_BINS:g}" for end in (-1, 0))
    words = bold(tr("Rows predicted {low} to {high}", low=low, high=high))
    return model_prefix(scene, group.kind == "rival bin") + words


def _why_empty(scene: PredictionsScene) -> str:
    if _picked(scene):
        return tr("No rows lie here.")
    if scene.compares and scene.comparison.verdict == "tempered":
        return tr("Set the temperature to 1.")
    return tr("They cost the same.") if scene.compares else tr("No row costs anything.")


def _summed(scene: PredictionsScene, listing: Listing, skip: int, shown: int) -> list[Wording]:
    """The line beneath the list: which rows these are, and their share of the loss."""
    score = scene.score
    if _picked(scene) or scene.compares or (skip and scene.scored.form != "tokens"):
        span = tr(
            "{first}–{last} of {rows}", first=skip + 1, last=skip + shown, rows=f"{listing.rows:,}"
        )
        if listing.share is None or not _picked(scene):
            return [span]
        share = bold(format_accuracy(listing.share), "ink")
        return [phrase(tr("{rows}: {share} of the loss"), rows=span, share=share), span]
    if score.infinite:
        return [tr("certain and wrong: {rows} in all", rows=f"{score.infinite:,}")]
    share = bold(format_accuracy(score.share_of(shown)), "ink")
    return [phrase(tr("together {share} of the loss"), share=share)]
