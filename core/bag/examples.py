"""The story's five pairs of bag and strategy, and a few more that tell something."""

from typing import NamedTuple

from coinbag.core.bag.scene import BagScene
from coinbag.core.cost import Distribution
from coinbag.core.errors import translatable

_EVEN = (1 / 4, 1 / 4, 1 / 4, 1 / 4)
_LOPSIDED = (1 / 2, 1 / 4, 1 / 8, 1 / 8)
_ALL_BLUE = (1.0, 0.0, 0.0, 0.0)


class Example(NamedTuple):
    """Two bags with a title."""

    title: str
    truth: Distribution
    assumed: Distribution
    button: str = ""  # a shorter title

    def shown_in(self, scene: BagScene) -> BagScene:
        """The scene with these bags, and its layers and unit as they were."""
        return scene.with_bags(truth=self.truth, assumed=self.assumed)

    def is_in(self, scene: BagScene) -> bool:
        return (scene.p, scene.q) == (self.truth, self.assumed)


STORY = (
    Example(translatable("Even bag, best strategy"), _EVEN, _EVEN, translatable("Even")),
    Example(
        translatable("Lopsided bag, best strategy"), _LOPSIDED, _LOPSIDED, translatable("Lopsided")
    ),
    Example(
        translatable("All blue, and you know it"), _ALL_BLUE, _ALL_BLUE, translatable("All Blue")
    ),
    Example(
        translatable("Lopsided bag, the even bag's strategy"),
        _LOPSIDED,
        _EVEN,
        translatable("Assume Even"),
    ),
    Example(
        translatable("Even bag, the lopsided bag's strategy"),
        _EVEN,
        _LOPSIDED,
        translatable("Assume Lopsided"),
    ),
)
FURTHER = (
    Example(translatable("A really poor tree"), _LOPSIDED, (1 / 8, 1 / 8, 1 / 4, 1 / 2)),
    Example(translatable("Two equal colours"), (1 / 2,) * 2, (1 / 2,) * 2),
    Example(translatable("Eight equal colours"), (1 / 8,) * 8, (1 / 8,) * 8),
    Example(translatable("A 90/10 coin"), (0.9, 0.1), (0.9, 0.1)),
    Example(translatable("A colour ruled out"), _LOPSIDED, (1 / 2, 1 / 4, 1 / 4, 0.0)),
)
