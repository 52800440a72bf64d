"""One step of learning as machine learning writes it: logits, softmax, loss, gradient."""

import math
from itertools import islice, pairwise, product

from coinbag.core.errors import translatable
from coinbag.core.scenes.learning import format_signed, logits_of
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.panel import Layer, Panel
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    Wording,
    bold,
    elided,
    maths,
    phrase,
    plain,
    width_of,
)
from coinbag.gui.language import tr
from coinbag.gui.shared.panels import meanings
from coinbag.gui.shared.panels.wording import outcome_names
from coinbag.gui.theme import GAP, SMALL, outcome_ink

_ROW = SMALL * LINE_HEIGHT
_TALLEST_ROW = 1.6 * _ROW
_OTHER_ROWS = 5.5  # the title, the heads and the sum
_SPARE = 1.25  # it asks for more height than it needs, since a stacked panel gets only a share
_NUMBERS = [plain(n) for n in ("−0.00", "0.000", "0.000", "−0.000")]  # as wide as each column's
_FORMULAS = ("z", "p̂", "−p ln p̂", "p̂ − p")
_COLUMNS = ("logit", "softmax", "loss term", "gradient")
_LOSS = _COLUMNS.index("loss term")
_NAMES = 0.25  # the most of the table's width that they take
_SHORT_NAME = 3.6 * SMALL  # is never cut
_LEAST_GUTTER = 3 * GAP  # between columns; names are cut short to keep it
_ARROW = 4.0
_KEPT = ((0, 1, 2, 3), (0, 1, 3), (0, 1))  # columns, as the panel narrows


class LogitTable(Panel[PairScene]):
    """A row for each outcome. The loss is in nats, where its gradient is exactly p̂ - p."""

    LAYER = Layer("chain", translatable("Logits, softmax, loss and gradient"), at_first=False)
    STACKS = True

    _shown: int  # how many rows there is room for
    _summed: bool  # whether the total has a line beneath the rows
    _ends: dict[int, float]  # of the columns on show

    def size(self, scene: PairScene) -> tuple[float, float]:
        return 560, (len(scene.p) + _OTHER_ROWS) * _ROW * _SPARE

    def setting(self, scene: PairScene) -> tuple[object, ...]:
        return scene.outcomes, scene.colours

    def draw_still(self, scene: PairScene) -> None:
        room = self.box.inset(top=self.title_band + GAP / 2)
        squash = tr("sigmoid") if len(scene.p) == 2 else tr("softmax")
        words = [plain(word, "muted") for word in (tr("logit"), squash, tr("loss"), tr("gradient"))]
        formulas = [maths(formula) for formula in _FORMULAS]
        # Where two lines of headings would cost a row, there is one: the words, if they fit.
        tall = room.height >= (len(scene.p) + 2) * _ROW + 2 * GAP
        options = [[words, formulas]] * tall + [[words], [formulas]]
        names = [bold(name) for name in outcome_names(scene)]
        longest = max(width_of(name, SMALL) for name in names) + 1
        for kept, headings in product(_KEPT, options):
            widths = {
                column: max(width_of(line[column], SMALL) for line in (*headings, _NUMBERS))
                for column in kept
            }
            spare = room.width - sum(widths.values())
            most = min(longest, room.width * _NAMES, spare - len(kept) * _LEAST_GUTTER)
            named = max(most, min(longest, _SHORT_NAME))
            if (gutter := (spare - named) / len(kept)) >= GAP:
                break
        top = room.top + len(headings) * _ROW + GAP
        self._place_rows(len(names), room._replace(top=top))
        self._summed &= _LOSS in kept  # or else the total stands beside a short title
        self.draw_title(*[tr("As machine learning writes it")] * self._summed, tr("Logits"))
        if gutter < 0 or not self._shown:
            self._shown, self._summed = 0, False
            self._say_missing(len(names), room.top + _ROW / 2)
            return
        self._draw_headings(headings, widths, room.inset(left=named), gutter)
        for y in (top, self._table.bottom):
            self.still.line(room.left, y, room.right, y, "edge")
        if missing := len(names) - self._shown:
            self._say_missing(missing, self._y(self._shown))
        for row, name in enumerate(names[: self._shown]):
            text = elided(name, SMALL, named)
            ink = outcome_ink(scene.colours[row])
            self.still.label(text, (room.left, self._y(row), "e"), ink, SMALL)

    def _draw_headings(
        self, headings: list[list[Text]], widths: dict[int, float], room: Box, gutter: float
    ) -> None:
        """Place the columns and write their headings, with arrows from each to the next."""
        self._ends, edge, boxes = {}, room.left, []
        for column, width in widths.items():
            edge += gutter + width
            x = edge - width / 2
            self._ends[column] = x + width_of(_NUMBERS[column], SMALL) / 2
            boxes.append(self.still.label(headings[0][column], (x, room.top, "s"), size=SMALL))
            for line in headings[1:]:
                self.still.label(line[column], (x, room.top + _ROW, "s"), size=SMALL)
        for before, after in pairwise(filter(None, boxes)):
            if after.left - before.right > 4 * _ARROW:
                x, y = (before.right + after.left) / 2 - _ARROW / 2, before.centre[1] + 1
                corners = (x, y - _ARROW), (x + 1.4 * _ARROW, y), (x, y + _ARROW)
                self.still.polygon(corners, "axis")

    def draw(self, scene: PairScene) -> None:
        chain = logits_of(scene.p, scene.q)
        rows = islice(zip(*chain, strict=True), self._shown)
        for row, (logit, q, loss, gradient) in enumerate(rows):
            z, push = format_signed(logit, 2), scene.result(format_signed(gradient, 3))
            chance = f"{q:.3f}" if 0.001 < q < 0.999 else scene.format_probability(q)
            numbers = z, chance, scene.shown_cost(loss), push
            meant = _meanings(scene, row, z, push)
            for column, x in self._ends.items():
                name, spot = _COLUMNS[column], (x, self._y(row), "w")
                ink = "assumed" if name == "softmax" else "ink"
                with self.live.means(meant[column]):
                    self.live.label(numbers[column], spot, ink, SMALL, name=name)
        if self._shown:
            with self.live.means(meanings.cross_entropy(scene.replace(unit="nats"))):
                self._draw_total(scene, math.fsum(chain.losses))

    def _place_rows(self, count: int, room: Box) -> None:
        """Short of room the total moves up, and then a line says how many rows are missing."""
        fitting = max(int((room.height - GAP) / _ROW), 1)
        self._summed = fitting > count
        self._shown = count if fitting >= count else fitting - 1
        rows = min(count, fitting)
        self._row = min((room.height - GAP) / (rows + self._summed), _TALLEST_ROW)
        self._table = room._replace(
            top=room.top + GAP / 2, bottom=room.top + self._row * rows + GAP
        )

    def _say_missing(self, count: int, y: float) -> None:
        words = tr("no room for {count} rows", count=count)
        self.still.label(words, (self.box.left, y, "e"), "muted", SMALL)

    def _draw_total(self, scene: PairScene, nats: float) -> None:
        total = bold(scene.shown_cost(nats))
        wordings: list[Wording] = [phrase(tr("in all, in nats: {total}"), total=total), total]
        if self._summed:
            spot = self._ends[_LOSS], self._table.bottom + GAP / 2, "sw"
        else:  # beside the title
            spot = self.box.right, self.box.top + self.title_band - 3, "nw"
            wordings[1] = phrase(tr("{total} nats"), total=total)
        self.live.label(wordings, spot, size=SMALL, name="total")

    def _y(self, row: int) -> float:
        return self._table.top + (row + 0.5) * self._row


def _meanings(scene: PairScene, row: int, logit: str, gradient: str) -> tuple[Meaning, ...]:
    """What each cell of a row stands for."""

    name = outcome_names(scene)[row]
    score = tr("The logit of {outcome}, the raw score behind $p̂$: {value}")
    push = tr("The loss's gradient along the logit of {outcome}: {value}")
    pushed = phrase(push, outcome=name, value=bold(gradient))
    return (
        said(f"logit {row}", "ink", phrase(score, outcome=name, value=bold(logit)), "assumed"),
        meanings.probability(scene, "assumed", row),
        meanings.outcome(scene.replace(unit="nats"), row),
        said(f"gradient {row}", "ink", pushed, "assumed", "truth"),
    )
