"""The Bag's layers that several of its panels and controls ask about."""

from coinbag.core.bag.scene import SIDES, BagScene
from coinbag.core.errors import translatable
from coinbag.core.scenes.base import Scene
from coinbag.core.scenes.pair import Side
from coinbag.gui.figure.panel import Layer, S

TREES: dict[Side, Layer] = {
    "truth": Layer("true-tree", translatable("Best tree for the true bag")),
    "assumed": Layer("assumed-tree", translatable("Tree for the assumed bag")),
}


class _BuildLayer(Layer):
    """Building happens in the assumed bag's tree, so it brings that tree and goes with it."""

    def on(self, scene: Scene) -> bool:
        return super().on(scene) and TREES["assumed"].on(scene)

    def switched(self, scene: S, on: bool) -> S:
        if on and isinstance(scene, BagScene):
            scene = TREES["assumed"].switched(scene.showing_assumed(), True)
        return super().switched(scene, on)


BUILD = _BuildLayer("build", translatable("Building your own strategy"), at_first=False)
PLAY = Layer("play", translatable("The game"), at_first=False)
DRAWS = Layer("draws", translatable("Drawn coins"), at_first=False)


def sides_shown(scene: BagScene) -> tuple[Side, ...]:
    """The sides whose trees are on show, or both if neither is."""
    return tuple(side for side in SIDES if TREES[side].on(scene)) or SIDES


def tree_is_covered(scene: BagScene, side: Side) -> bool:
    """Whether a tree's shape is the answer. A tree for another bag is part of the question."""
    return scene.covered and (side == "truth" or (scene.p == scene.q and not scene.strategy))


def deepest_level(scene: BagScene) -> int:
    """The depth of the deepest tree on show. The trees share that scale, so they compare."""
    trees = (scene.tree(side) for side in sides_shown(scene) if not tree_is_covered(scene, side))
    return max((len(path) for tree in trees for path in tree.leaves), default=0)
