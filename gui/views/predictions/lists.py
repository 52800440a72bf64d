"""A loaded table's own rows: the costliest, those that were picked, or where two models differ."""

from collections.abc import Hashable
from itertools import pairwise

from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.numbers import format_probability
from coinbag.core.predictions.listing import MOST_LISTED, Group, Listing
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.score import COSTLIEST, CostlyRow
from coinbag.core.predictions.spread import RELIABILITY_BINS
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, Wording, bold, elided, phrase, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import SMALL
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.ledger import CELL_GAP, Results, split
from coinbag.gui.views.predictions.words import (
    FORECASTERS,
    INKS,
    class_ink,
    class_name,
    row_title,
    share,
    shortening,
    unit_first,
)

_MOST_DIFFERING = 12
_NUMBER, _BARE_NUMBER = 76.0, 58.0
_NAME_SHARE = 0.37  # of a line, at most


class Costliest(Results):
    LAYER = Layer("costliest", translatable("Costliest rows"))

    def applies(self, scene: PredictionsScene) -> bool:
        return not scene.compares and super().applies(scene)

    def gives_way(self, scene: PredictionsScene) -> bool:
        return not _picked(scene)

    def line_count(self, scene: PredictionsScene) -> int:
        return COSTLIEST + 1

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.pick, scene.scored.classes, scene.scored.form

    def draw_still(self, scene: PredictionsScene) -> None:
        if group := _picked(scene):
            self.draw_title(_title(scene, group), tr("Picked rows"))
        elif scene.compares:
            self.draw_title(tr("Where they differ most"), tr("Differences"))
        elif scene.scored.form == "tokens":
            self.draw_title(tr("The costliest tokens"), tr("Costliest"))
        else:
            self.draw_title(tr("The costliest rows"), tr("Costliest"))

    def draw(self, scene: PredictionsScene) -> None:
        lines, tokens = self.lines(self.line_count(scene)), scene.scored.form == "tokens"
        if not lines:
            return
        if scene.covered:
            self.cell(COVER, lines[0], "muted")
            return
        listing = scene.listing
        if not listing.places:
            self.cell(self._nothing(scene), lines[0], "muted")
            return
        foot = lines.pop() if len(lines) > 1 else None
        skip = 0 if tokens else min(scene.skip, len(listing.places) - 1)
        places = listing.places[skip : skip + len(lines) - (scene.compares and len(lines) > 1)]
        titles = [plain(row_title(scene, place)) for place in places]
        most = _NAME_SHARE if scene.scored.labelled else 0.5
        width = min(max(width_of(title, SMALL) for title in titles), self.box.width * most)
        if scene.compares and len(lines) > 1:
            self._head(scene, lines.pop(0))
        rows = zip(*(forecaster.rows_at(places) for forecaster in scene.forecasters), strict=True)
        for line, title, both in zip(lines, titles, rows, strict=False):
            place = both[0].row
            with self.live.means(meanings.row(scene, place, "assumed", 0, scene.pick)):
                named = "muted" if scene.scored.names is None else "ink"
                self.cell(title, split(line, width + 1, 0)[0], named, name="costly line")
                self._row(scene, both, line.inset(left=width + 1 + CELL_GAP))
            if tokens:
                self.live.grip(meanings.pick(scene, Group("token", place + 1), line))
        if foot:
            foot = lines[len(places)] if len(places) < len(lines) else foot
            if not tokens:
                last = min(listing.rows, MOST_LISTED)
                foot = self.pager(scene, foot, len(places), skip + len(places) < last)
            self.words(_summed(scene, listing, skip, len(places)), foot, "muted", "share")

    def _nothing(self, scene: PredictionsScene) -> str:
        if _picked(scene):
            return tr("No rows lie here.")
        if scene.compares and scene.comparison.verdict == "tempered":
            return tr("Set the temperature to 1.")
        return tr("They cost the same.") if scene.compares else tr("No row costs anything.")

    def _head(self, scene: PredictionsScene, line: Box) -> None:
        rest, *cells = _pair(line)
        self.cell(unit_name(scene.unit), rest, "muted", "e")
        for name, cell, ink in zip(FORECASTERS, cells, INKS, strict=True):
            self.cell(bold(name), cell, ink, "e")

    def _row(self, scene: PredictionsScene, both: tuple[CostlyRow, ...], box: Box) -> None:
        table, row = scene.scored, both[0]
        if not scene.compares:
            given, paid = split(box, 0, _NUMBER)
            self._given(scene, row, given)
            self.number(unit_first(scene, row.loss, 2), paid, name="costly loss")
            return
        outcome, *cells = _pair(box)
        if table.labelled and outcome.width > 2 * SMALL:
            self.cell(class_name(table, row.outcome), outcome, "muted")
        for one, cell, ink in zip(both, cells, INKS, strict=True):
            wordings = shortening(scene, scene.in_unit(one.loss), 2)
            worse = one.loss > min(other.loss for other in both)
            self.number(wordings, cell.inset(left=CELL_GAP), ink, "costly loss", bold=worse)

    def _given(self, scene: PredictionsScene, row: CostlyRow, box: Box) -> None:
        """Where room is short the name is cut, and never the number."""
        table, template = scene.scored, tr("{chance} on {outcome}")
        number = plain(format_probability(row.chance), "assumed")
        usual = (phrase(template, chance=chance, outcome="") for chance in (number, "0.000"))
        room = box.width - max(width_of(text, SMALL) for text in usual) - 1
        if table.labelled and room > 2 * SMALL:
            name = plain(class_name(table, row.outcome), class_ink(table, row.outcome))
            self.cell(phrase(template, chance=number, outcome=elided(name, SMALL, room)), box)
        elif width_of(number, SMALL) <= box.width:
            self.cell(number, box)


class Differences(Costliest):
    """With a rival the list has a column to itself."""

    LAYER = Layer("differences", translatable("Rows where two models differ"))
    STACKS = False

    def applies(self, scene: PredictionsScene) -> bool:
        return scene.compares and Results.applies(self, scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (360 if scene.scored.labelled else 290), 440

    def line_count(self, scene: PredictionsScene) -> int:
        return _MOST_DIFFERING + 2


def _pair(box: Box) -> list[Box]:
    """The rest of a line, and two cells at its end for numbers, which never shrink."""
    edges = box.left, box.right - 2 * _BARE_NUMBER, box.right - _BARE_NUMBER, box.right
    return [box._replace(left=left, right=right) for left, right in pairwise(edges)]


def _picked(scene: PredictionsScene) -> Group | None:
    return None if scene.scored.form == "tokens" else scene.picked


def _title(scene: PredictionsScene, group: Group) -> Text:
    if group.kind == "class":
        return bold(tr("Rows of {outcome}", outcome=class_name(scene.scored, group.number - 1)))
    if group.kind == "disc":
        return bold(tr("Rows of the ringed disc"))
    if group.kind == "from disc":
        return bold(tr("Rows off the scale"))
    low, high = (f"{(group.number + end) / RELIABILITY_BINS:g}" for end in (-1, 0))
    words = bold(tr("Rows predicted {low} to {high}", low=low, high=high))
    return meanings.whose(scene, group.kind == "rival bin") + words


def _summed(scene: PredictionsScene, listing: Listing, skip: int, shown: int) -> list[Wording]:
    score = scene.score
    if _picked(scene) or scene.compares or (skip and scene.scored.form != "tokens"):
        span = tr(
            "{first}–{last} of {rows}", first=skip + 1, last=skip + shown, rows=f"{listing.rows:,}"
        )
        if listing.share is None or not _picked(scene):
            return [span]
        part = bold(share(scene, listing.share), "ink")
        return [phrase(tr("{rows}: {share} of the loss"), rows=span, share=part), span]
    if score.infinite:
        return [tr("certain and wrong: {rows} in all", rows=f"{score.infinite:,}")]
    part = bold(share(scene, score.share_of(shown)), "ink")
    return [phrase(tr("together {share} of the loss"), share=part)]
