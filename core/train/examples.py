"""The Train view's examples."""

from coinbag.core.errors import translatable
from coinbag.core.train.dataset import Edit
from coinbag.core.train.scene import TrainScene

_FAIR = TrainScene(slope=0.0)
_HEAVIEST = (169, 185, 229, 231, 269)  # all of them Gentoos

EXAMPLES = {
    translatable("Sure and Wrong"): TrainScene(),
    translatable("Why Squared Error Stalls"): TrainScene(step=30, hide=frozenset({"landscape"})),
    translatable("A Fair Start"): _FAIR,
    translatable("Five Wrong Labels"): _FAIR.replace(
        edits=tuple(Edit(row, y=0) for row in _HEAVIEST), best=True
    ),
    translatable("Perfectly Separable"): _FAIR.replace(penguins="females", rate=4.0),
    translatable("A Poor Question"): TrainScene(model="tree", splits=(3310.0,)),
    translatable("Another Pair of Species"): _FAIR.replace(penguins="bill"),
}
