"""Draws a few rows as numbered coins on the cost curves, so that none hides another."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import Qt

from coinbag.core.predictions import edits
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.stepping import snapped
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import Spot, beside
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import bold
from coinbag.gui.theme import GAP, HAIRLINE, SMALL
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.clicks import open_in_softmax
from coinbag.gui.views.predictions.wording import MODEL_INKS, MODEL_NAMES, cell_name, row_ink

_RADII = 12.0, 14.0  # of a coin, which holds a row's number of one digit or of two
_MOST_ALIKE = 3  # more typed rows that are just alike share one coin; loaded ones always do
_SAME_PLACE = 9  # decimals in which two rows must agree to be alike
_MOST_LABELLED = 6  # coins of a loaded table; past that, the rows beside the plot give the losses
_LIFTS = (*range(12), *range(-1, -12, -1))  # of a hidden coin, in coins


class LossLabel(NamedTuple):
    """A mark's loss, which is written only after the curves have been named."""

    text: str
    spots: list[Spot]
    meaning: Meaning


class _Coin(NamedTuple):
    box: Box
    face: str
    loss: str  # written beside it
    meaning: Meaning
    hollow: bool  # a rival's


class Coins:
    """The coins of one frame. Typed rows drag, and rows of many classes open in Softmax."""

    def __init__(self, plot: Plot[PredictionsScene], scene: PredictionsScene) -> None:
        self._plot, self._scene = plot, scene
        self._coins: list[_Coin] = []
        self._radius = _RADII[scene.scored.rows > 9 and not scene.compares]

    def draw(self) -> list[LossLabel]:
        """Draw every row, and return the labels of their losses."""
        labels = [label for model in range(len(self._scene.models)) for label in self._place(model)]
        beside_coins = [self._draw_coin(coin) for coin in self._coins]
        if not self._scene.table or len(self._coins) <= _MOST_LABELLED:
            labels += beside_coins
        else:  # a coin that stands for several rows must still say so
            labels += [label for label in beside_coins if "×" in label.text]
        for coin in self._coins:
            self._plot.live.reserve(coin.box.inset(-GAP / 2, 1, -GAP / 2, 1))
        return labels

    def _place(self, model: int) -> list[LossLabel]:
        """Find room for one model's coins. Rows off the scale get an arrow and a label at once."""
        plot, scene, own = self._plot, self._scene, self._scene.models[model]
        alike: dict[tuple[float, float, float], list[int]] = defaultdict(list)
        points = zip(scene.scored.labels.tolist(), own.chances, own.losses, strict=True)
        for row, (label, chance, loss) in enumerate(points):
            curve = 1.0 if scene.many_classes else label
            alike[curve, round(chance, _SAME_PLACE), round(loss, _SAME_PLACE)].append(row)
        labels = []
        for (_, chance, loss), rows in alike.items():
            inks = {row_ink(scene.scored, row) for row in rows}
            ink = MODEL_INKS[model] if model or len(inks) > 1 else inks.pop()
            many = len(rows) > _MOST_ALIKE  # up to that, each typed row has a coin to drag
            shared = scene.table or scene.compares or many or plot.off_scale(loss)
            for *others, row in [rows] if shared else [[row] for row in rows]:
                keys = (meanings.row_key(other, model) for other in others)
                meaning = meanings.row(scene, row, ink, model, "temperature", *keys)
                text = scene.shown_cost(loss, 2) + f" ×{len(rows)}" * bool(others)
                with plot.live.means(meaning):
                    if plot.off_scale(loss):
                        box = Box.around(plot.x(chance), plot.frame.top, self._radius)
                        labels.append(LossLabel(text, plot.point(chance, loss, ink), meaning))
                    else:
                        box = self._free_place(chance, loss, ink)
                        face = MODEL_NAMES[model] if scene.compares else str(row + 1)
                        self._coins.append(_Coin(box, face, text, meaning, model == 1))
                self._add_grip(model, row, box.grown(2))
        return labels

    def _free_place(self, chance: float, loss: float, ink: str) -> Box:
        """A coin that would hide another stands above it, on a thread from its own point."""
        plot, taken = self._plot, [coin.box.grown(-2.5) for coin in self._coins]
        x, y = plot.x(chance), plot.y(loss)
        levels = (y - lift * (2 * self._radius + GAP) for lift in _LIFTS)
        levels = (level for level in levels if plot.frame.top <= level <= plot.y(0))
        level = next(
            (at for at in levels if not Box.around(x, at, self._radius).hits_any(taken)), y
        )
        if level != y:
            plot.line(plot.live, (chance, loss), plot.value_at(x, level), ink)
        return Box.around(x, level, self._radius)

    def _draw_coin(self, coin: _Coin) -> LossLabel:
        plot, (x, y), ink = self._plot, coin.box.centre, coin.meaning.ink
        with plot.live.means(coin.meaning):
            if coin.hollow:
                plot.scatter(plot.live, *plot.value_at(x, y), self._radius - 1, "ring", ink)
            else:
                plot.scatter(plot.live, *plot.value_at(x, y), self._radius, ink, "ring", HAIRLINE)
                ink = "ground"
            plot.live.label(bold(coin.face), (x, y, "c"), ink, SMALL, within=coin.box)
        overhead = Box(
            x - self._radius, y - 2 * self._radius, x + self._radius, y - self._radius - 1
        )
        above = [other.loss for other in self._coins if overhead.overlap(other.box)]
        if above:  # the loss stands beside it, unless the coin above gives the same
            spots = [] if coin.loss in above else beside(x, y, "e w s", self._radius + GAP)
        else:
            heights = (y - lines * 1.4 * SMALL for lines in range(3))
            lifted = (beside(x, height, "n ne nw e w", self._radius + 1) for height in heights)
            spots = [*chain(*lifted), *beside(x, y, "s se sw", self._radius + 1)]
        return LossLabel(coin.loss, spots, coin.meaning)

    def _add_grip(self, model: int, row: int, box: Box) -> None:
        plot, scene, column = self._plot, self._scene, "rival" if model else "predictions"

        def move(x: float, y: float) -> PredictionsScene:
            prediction = edits.untempered(scene, snapped(plot.value_at(x, y)[0]))
            return edits.with_row(scene, row, **{column: prediction})

        if not scene.table:
            hand = Qt.CursorShape.OpenHandCursor
            plot.live.grip(Grip(box, cell_name(row, column), move, None, hand, "rows"))
        elif scene.many_classes:
            plot.live.grip(open_in_softmax(scene, row, box, model))
