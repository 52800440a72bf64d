"""The assumed bag's tree, which can be rebuilt by hand."""

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt

from coinbag.core.bag.scene import BagScene
from coinbag.core.bag.strategy import with_move
from coinbag.core.trees import NEVER
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.text import Text, bold, maths, phrase, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.shared.branches import ROW
from coinbag.gui.theme import GAP, HAIRLINE, SMALL, THICK
from coinbag.gui.views.bag import meanings
from coinbag.gui.views.bag.coins import Coins
from coinbag.gui.views.bag.layers import BUILD, TREES, deepest_level
from coinbag.gui.views.bag.trees import QuestionTree

_ROW_HEADS = 84.0
_LEAST_DROP = 24.0  # between levels; a tree that would get less does without its rows of p̂


class _DraggedCoin(NamedTuple):
    """A coin that is being dragged, and where the pointer is."""

    scene: BagScene
    colour: int
    x: float
    y: float


class AssumedTree(QuestionTree):
    """A tree whose coins can be dragged: onto a question to precede it, or a coin to join it."""

    LAYER = TREES["assumed"]
    PARTS = (BUILD,)
    SIDE = "assumed"

    _dragged: _DraggedCoin | None = None

    def setting(self, scene: BagScene) -> bool:
        return bool(scene.strategy)

    def draw_still(self, scene: BagScene) -> None:
        if scene.strategy:
            self.draw_title(tr("The tree that you built"), tr("Your tree"))
        else:
            short = bold(tr("Best for")) + maths(" p̂")
            self.draw_title(tr("Best tree for the assumed bag"), short)

    def draw_uncovered(self, scene: BagScene) -> None:
        rows, room = self._probability_rows(scene), self.room
        # Where the columns are narrow, a head goes above its values, and they take turns on lines.
        needed = len(scene.p) * (width_of(plain(".00"), SMALL) + GAP)
        above, turns = room.width - _ROW_HEADS < needed, math.ceil(needed / max(room.width, 1))
        pitch = (above + turns) * ROW
        if room.height - len(rows) * pitch - 2.5 * ROW <= _LEAST_DROP * deepest_level(scene):
            rows = []
        heads = _ROW_HEADS if rows and not above else 0.0
        coins = self.draw_tree(scene, room.inset(left=heads), len(rows) * pitch + bool(rows) * GAP)
        for line, (head, shares) in enumerate(rows):
            y = self.branches.bottom + GAP + line * pitch
            self.live.label(head, (self.box.left, y, "se"), "muted", SMALL)
            self._draw_row(scene, shares, y + above * ROW, turns)
        if self._dragged and self._dragged.scene == scene:
            self._draw_dragged(self._dragged, coins)
        for colour, name in enumerate(coins.names):
            self.live.grip(
                Grip(
                    Box.around(*self.branches.point_of(colour), self.branches.radius + GAP),
                    tr("Move {colour} in the tree", colour=name),
                    partial(self._carry, scene, colour),
                    partial(self._drop, scene, colour),
                    Qt.CursorShape.OpenHandCursor,
                    key=BUILD.key,
                )
            )

    def _probability_rows(self, scene: BagScene) -> list[tuple[Text, tuple[float, ...]]]:
        """The rows of p̂ under the tree: what it implies, and the sliders' if that differs."""
        implied = scene.tree("assumed").assumed
        rows = [(phrase(tr("tree's $p̂$")), implied)]
        if not all(map(math.isclose, implied, scene.q)):
            rows.append((phrase(tr("slider's $p̂$")), scene.q))
        elif not (scene.strategy or BUILD.on(scene)):
            return []
        return rows

    def _draw_row(self, scene: BagScene, shares: tuple[float, ...], top: float, turns: int) -> None:
        for place, (colour, x) in enumerate(self.branches.columns.items()):
            words, y = scene.format_probability(share := shares[colour]), top + place % turns * ROW
            if width_of(plain(words), SMALL) > turns * self.branches.column - GAP:
                words = f"{share:.2f}".lstrip("0") if 0.005 < share < 0.995 else f"≈{share:.0f}"
            with self.live.means(meanings.leaf(scene, "assumed", colour)):
                self.live.label(words, (x, y, "s"), "assumed", SMALL, name="implied")

    @property
    def _rule_out_box(self) -> Box:
        """Where a colour is dropped to rule it out."""
        width = width_of(plain(tr("rule out")), SMALL) + 3 * GAP
        return Box(self.box.right - width, self.room.top, self.box.right, self.room.top + 1.5 * ROW)

    def _target(self, x: float, y: float) -> str | None:
        """The place in the tree where a coin dropped at this point would go, if any."""
        if self._rule_out_box.holds(x, y):
            return NEVER if self.branches.tree.forks else None
        near_lost = (math.dist(self.branches.point_of(c), (x, y)) for c in self.branches.tree.lost)
        if not self.box.holds(x, y) or any(gap < 2 * self.branches.radius for gap in near_lost):
            return None
        return self.branches.nearest(x, y)

    def _draw_dragged(self, coin: _DraggedCoin, coins: Coins) -> None:
        target, radius = self._target(coin.x, coin.y), self.branches.radius
        if self.branches.tree.forks:
            self.live.box(self._rule_out_box, "shelf", "axis", HAIRLINE, radius=GAP)
            self.live.label(tr("rule out"), (*self._rule_out_box.centre, "c"), "muted", SMALL)
        if target is not None:
            box = self._rule_out_box if target == NEVER else self.branches.boxes[target]
            self.live.box(box.grown(THICK), None, "assumed", THICK, radius=2 * GAP)
        coins.draw_loose(self.live, coin.colour, coin.x, coin.y, radius)

    def _carry(self, scene: BagScene, colour: int, x: float, y: float) -> BagScene:
        self._dragged = _DraggedCoin(scene, colour, x, y)
        return scene

    def _drop(self, scene: BagScene, colour: int, x: float, y: float) -> BagScene:
        self._dragged = None
        target = self._target(x, y)
        return scene if target is None else with_move(scene, colour, target)
