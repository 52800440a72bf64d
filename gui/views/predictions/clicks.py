"""What a click on the Predictions figure does: list a group's rows, or open a row in Softmax."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from coinbag.core.predictions import selection
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.language import tr

_HAND = Qt.CursorShape.PointingHandCursor


def click(box: Box, name: str, result: Callable[[], Scene]) -> Grip:
    """A place that leads to another scene of this view."""
    return Grip(box, name, lambda *_: result(), None, _HAND, "rows")


def pick(scene: PredictionsScene, group: Group, box: Box) -> Grip:
    """A grip whose click selects a group, so that its rows are listed."""
    return click(box, tr("List These Rows"), lambda: selection.picking(scene, group))


def open_in_softmax(scene: PredictionsScene, index: int, box: Box, model: int = 0) -> Grip:
    """A place that opens a row in the Softmax view, once the button is released."""

    def opened(*_: float) -> Scene:
        return softmax_of(scene.models[model], index)

    return Grip(box, tr("Open in Softmax"), lambda *_: scene, opened, _HAND, "rows")


def softmax_of(scene: PredictionsScene, index: int) -> Scene:
    """The Softmax view's scene for one row of a many-class table, with the row's own logits."""
    from coinbag.core.softmax.scene import SoftmaxScene

    logits, truth = scene.scored.logits_at(index), scene.scored.truth_at(index)
    row = SoftmaxScene.of_row(logits, scene.scored.classes, truth, unit=scene.unit)
    return row.replace(temperature=scene.temperature, covered=scene.covered)
