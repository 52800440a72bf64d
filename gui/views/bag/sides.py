"""Which of the two strategies a figure speaks of."""

from coinbag.core.bag.scene import SIDES, BagScene
from coinbag.core.errors import translatable
from coinbag.core.scenes.pair import Side
from coinbag.gui.figure.panel import Layer

TREES: dict[Side, Layer] = {
    "truth": Layer("true-tree", translatable("Best tree for the true bag")),
    "assumed": Layer("assumed-tree", translatable("Tree for the assumed bag")),
}


def sides_shown(scene: BagScene) -> tuple[Side, ...]:
    """The sides whose trees are on show, or both if neither is."""
    return tuple(side for side in SIDES if TREES[side].on(scene)) or SIDES
