"""Pieces of text, and inks, that the Predictions view's panels share."""

from coinbag.core.lessons.lesson import COVER
from coinbag.core.numbers import format_cost
from coinbag.core.predictions.scene import PredictionsScene, format_share
from coinbag.core.predictions.table import Table
from coinbag.core.tables.choice import quoted
from coinbag.gui.language import tr
from coinbag.gui.theme import OUTCOME_INKS, outcome_ink

FORECASTERS = "AB"


def cost(scene: PredictionsScene, value: float, places: int = 3) -> str:
    """A result that is in the scene's unit already, unless results are covered."""
    return COVER if scene.covered else format_cost(value, places)


def loss(scene: PredictionsScene, nats: float, places: int = 3) -> str:
    return cost(scene, scene.in_unit(nats), places)


def share(scene: PredictionsScene, value: float, *, fine: bool = False) -> str:
    return COVER if scene.covered else format_share(value, fine=fine)


def label_ink(label: float) -> str:
    """y = 1 and y = 0 wear the inks that they have in the Curves view."""
    return outcome_ink(int(1 - label)) if label in (0, 1) else "ink"


def class_ink(table: Table, place: int) -> str:
    return label_ink(place) if table.binary else outcome_ink(place % OUTCOME_INKS)


def class_name(table: Table, place: int) -> str:
    name = quoted(table.classes[place])
    return f"y = {name}" if name.isdigit() else name


def row_name(row: int, column: str = "predictions") -> str:
    """The accessible name of a cell typed by hand, and of the undo step that changes it."""
    if column == "labels":
        return tr("label of row {row}", row=row + 1)
    if column == "rival":
        return tr("B's prediction of row {row}", row=row + 1)
    return tr("prediction of row {row}", row=row + 1)
