"""The two bags, drawn as coins."""

import math
from typing import ClassVar

import numpy as np

from coinbag.core.bag.edits import counts_in
from coinbag.core.bag.scene import BagScene, Side
from coinbag.core.bag.shares import SHOWN_COINS, counts_of, is_whole
from coinbag.core.errors import translatable
from coinbag.gui.bag.coins import Coins
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Layer, Panel
from coinbag.gui.figure.text import phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LINE, SMALL

_WIDEST_SACK = 2.7  # times its height
_LARGEST_COIN = 32.0
_COIN_FILL = 0.93  # of the room that a coin has
# The right half of a sack that lies in the square from -1 to 1, from the lip to the base.
_SACK = [
    (0, -0.84),
    (0.3, -1.04),
    (0.62, -0.84),
    (0.98, -1.1),
    (0.86, -0.72),
    (1.02, -0.2),
    (1.04, 1),
    (0.6, 1),
    (0, 1),
]
_INSIDE = Box(-0.87, -0.72, 0.87, 0.88)


class _Bag(Panel[BagScene]):
    SIDE: ClassVar[Side]
    SIZE = (420, 165)
    MINOR = True

    def draw_still(self, scene: BagScene) -> None:
        true = self.SIDE == "truth"
        words = plain(tr("The true bag") if true else tr("The assumed bag"), self.SIDE, bold=True)
        title = phrase("{words}  $p$" if true else "{words}  $p̂$", words=words)
        room = self.draw_title(title).inset(top=1.5 * GAP, bottom=LINE)
        x, y = room.centre
        across = max(min(room.width, _WIDEST_SACK * room.height) / 2 - GAP, 1)
        down = max(min(room.height / 2, across), 1)
        outline = [(x + u * across, y + v * down) for u, v in _sack_outline()]
        self.still.polygon(outline, "shelf", self.SIDE, LINE)
        left, top, right, bottom = _INSIDE
        self._inside = Box(x + left * across, y + top * down, x + right * across, y + bottom * down)

    def draw(self, scene: BagScene) -> None:
        shares, counts = scene.shares(self.SIDE), counts_in(scene, self.SIDE)
        if sum(counts) > SHOWN_COINS:
            counts = counts_of(shares, SHOWN_COINS)
        total, coins, inside = sum(counts), Coins(scene), self._inside
        rows = max(range(1, total + 1), key=lambda rows: _pitch(inside, total, rows))
        pitch, columns = _pitch(inside, total, rows), math.ceil(total / rows)
        rows = math.ceil(total / columns)
        left = inside.centre[0] - pitch * (columns - 1) / 2
        bottom = inside.centre[1] + pitch * (rows - 1) / 2
        colours = (colour for colour, count in enumerate(counts) for _ in range(count))
        # Column by column, so that each colour is about as wide as its share.
        for place, colour in enumerate(colours):
            x, y = left + place // rows * pitch, bottom - place % rows * pitch
            coins.draw(self.live, colour, x, y, pitch / 2 * _COIN_FILL)
        if not is_whole(shares, total):
            spot = (self.box.right, self.box.top + GAP, "sw")
            self.live.label([tr("to the nearest coin"), tr("roughly")], spot, "muted", SMALL)


class TrueBag(_Bag):
    LAYER = Layer("true-bag", translatable("True bag"))
    SIDE = "truth"


class AssumedBag(_Bag):
    LAYER = Layer("assumed-bag", translatable("Assumed bag"))
    SIDE = "assumed"


def _pitch(room: Box, coins: int, rows: int) -> float:
    return min(room.height / rows, room.width / math.ceil(coins / rows), 2 * _LARGEST_COIN)


def _sack_outline() -> list[list[float]]:
    points = np.array([*_SACK, *((-u, v) for u, v in _SACK[-2:0:-1])])
    for _ in range(3):  # cutting every corner a few times makes a smooth curve
        after = np.roll(points, -1, axis=0)
        points = np.stack([3 * points + after, points + 3 * after], axis=1).reshape(-1, 2) / 4
    return list(points.tolist())
