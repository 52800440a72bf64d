"""The Bag's examples: the story's five pairs of bag and strategy, and then a few more."""

from coinbag.core.bag.scene import BagScene
from coinbag.core.errors import translatable

_EVEN = (1 / 4, 1 / 4, 1 / 4, 1 / 4)
_LOPSIDED = (1 / 2, 1 / 4, 1 / 8, 1 / 8)
_ALL_BLUE = (1.0, 0.0, 0.0, 0.0)

_TRUE_AND_ASSUMED = {
    translatable("Even bag, best strategy"): (_EVEN, _EVEN),
    translatable("Lopsided bag, best strategy"): (_LOPSIDED, _LOPSIDED),
    translatable("All blue, and you know it"): (_ALL_BLUE, _ALL_BLUE),
    translatable("Lopsided bag, the even bag's strategy"): (_LOPSIDED, _EVEN),
    translatable("Even bag, the lopsided bag's strategy"): (_EVEN, _LOPSIDED),
    translatable("A really poor tree"): (_LOPSIDED, (1 / 8, 1 / 8, 1 / 4, 1 / 2)),
    translatable("Two equal colours"): ((1 / 2,) * 2, (1 / 2,) * 2),
    translatable("Eight equal colours"): ((1 / 8,) * 8, (1 / 8,) * 8),
    translatable("A 90/10 coin"): ((0.9, 0.1), (0.9, 0.1)),
    translatable("A colour ruled out"): (_LOPSIDED, (1 / 2, 1 / 4, 1 / 4, 0.0)),
}
EXAMPLES = {
    title: BagScene(truth=truth, assumed=assumed)
    for title, (truth, assumed) in _TRUE_AND_ASSUMED.items()
}
