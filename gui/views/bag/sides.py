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


def is_covered(scene: BagScene, side: Side) -> bool:
    """Whether a tree's shape is the answer. A tree for another bag is part of the question."""
    return scene.covered and (side == "truth" or (scene.p == scene.q and not scene.strategy))


def levels_of(scene: BagScene) -> int:
    """The trees on show share a scale, so that deeper looks deeper."""
    trees = (scene.tree(side) for side in sides_shown(scene) if not is_covered(scene, side))
    return max((len(path) for tree in trees for path in tree.leaves), default=0)
