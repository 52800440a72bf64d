"""One step of learning as machine learning writes it: logits, softmax, loss, gradient."""

import math

from coinbag.core import learning
from coinbag.core.errors import translatable
from coinbag.core.guess import GuessScene
from coinbag.core.lesson import COVER
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Wording
from coinbag.gui.figure.panel import Layer, Panel
from coinbag.gui.figure.text import LINE_HEIGHT, elided, maths, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.panels.words import outcome_names, result
from coinbag.gui.theme import GAP, SMALL, outcome_ink

_ROW = SMALL * LINE_HEIGHT
_TALLEST_ROW = 1.6 * _ROW
_OTHER_ROWS = 5.5  # the title, the heads and the sum
_NAMES = 0.17  # of the table's width
_COLUMN_ENDS = (_NAMES, 0.31, 0.53, 0.77, 1.0)


class Chain(Panel[GuessScene]):
    """A row for each outcome. The loss is in nats, where its gradient is exactly p̂ - p."""

    LAYER = Layer("chain", translatable("Logits, softmax, loss and gradient"), at_first=False)
    STACKS = True

    def size(self, scene: GuessScene) -> tuple[float, float]:
        return 500, (len(scene.p) + _OTHER_ROWS) * _ROW * 1.15

    def setting(self, scene: GuessScene) -> tuple[object, ...]:
        return scene.outcomes, scene.colours

    def draw_still(self, scene: GuessScene) -> None:
        room = self.draw_title(tr("As machine learning writes it"), tr("The chain"))
        top = room.top + 2 * _ROW + GAP
        self._row = min((room.bottom - top - GAP) / (len(scene.p) + 1), _TALLEST_ROW)
        self._table = Box(
            room.left, top + GAP / 2, room.right, top + self._row * len(scene.p) + GAP
        )
        heads = (
            (tr("logit"), "z"),
            (tr("softmax"), "p̂"),
            (tr("loss"), "−p ln p̂"),
            (tr("gradient"), "p̂ − p"),
        )
        for column, (word, formula) in enumerate(heads, 1):
            self.still.label(word, (self._x(column), room.top, "sw"), "muted", SMALL)
            self.still.label(maths(formula), (self._x(column), room.top + _ROW, "sw"), size=SMALL)
        for y in (top, self._table.bottom):
            self.still.line(room.left, y, room.right, y, "edge")
        for row, name in enumerate(outcome_names(scene)):
            text = elided(plain(name, bold=True), SMALL, room.width * _NAMES)
            ink = outcome_ink(scene.colours[row])
            self.still.label(text, (room.left, self._y(row), "e"), ink, SMALL)

    def draw(self, scene: GuessScene) -> None:
        chain = learning.chain_of(scene)
        for row, (logit, q, loss, slope) in enumerate(zip(*chain, strict=True)):
            cells = (
                (_signed(logit, 2), "ink", "logit"),
                (
                    f"{q:.3f}" if 0.001 < q < 0.999 else scene.format_probability(q),
                    "assumed",
                    "softmax",
                ),
                (result(scene, loss), "ink", "loss term"),
                (COVER if scene.covered else _signed(slope, 3), "ink", "gradient"),
            )
            for column, (number, ink, name) in enumerate(cells, 1):
                self.live.label(number, (self._x(column), self._y(row), "w"), ink, SMALL, name=name)
        total = plain(result(scene, math.fsum(chain.losses)), bold=True)
        wordings: list[Wording] = [phrase(tr("in all, in nats: {total}"), total=total), total]
        if not all(scene.q):
            wordings.insert(0, phrase(tr("nudged off 0, in nats: {total}"), total=total))
        self.live.label(wordings, (self._x(3), self._table.bottom + GAP / 2, "sw"), size=SMALL)

    def _x(self, column: int) -> float:
        """The right edge of a column."""
        return self._table.left + self._table.width * _COLUMN_ENDS[column]

    def _y(self, row: int) -> float:
        return self._table.top + (row + 0.5) * self._row


def _signed(value: float, places: int) -> str:
    return f"{value:+.{places}f}".replace("-", "−") if value else "0"
