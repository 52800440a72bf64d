"""What the Predictions view's marks stand for, as every panel that shows one names it."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from coinbag.core.lessons.lesson import COVER
from coinbag.core.numbers import format_probability
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.text import Text, bold, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.views.predictions.words import (
    FORECASTERS,
    INKS,
    class_name,
    difference_words,
    row_title,
    with_unit,
)


def row_key(row: int, who: int = 0) -> str:
    return f"{'rival ' * who}row {row + 1}"


def mean_loss(scene: PredictionsScene, who: int = 0) -> Meaning:
    def words(*_: float) -> Text:
        value = bold(with_unit(scene, scene.forecasters[who].score.loss))
        return whose(scene, who) + phrase(tr("Mean loss, or log loss: {value}"), value=value)

    return Meaning("rival loss" if who else "loss", INKS[who], words, ("temperature",))


def base_rate(scene: PredictionsScene) -> Meaning:
    def words(*_: float) -> Text:
        template = tr("The loss of always predicting how often each class happens: {value}")
        return phrase(template, value=bold(with_unit(scene, scene.score.base_rate_loss)))

    return Meaning("base rate", "muted", words)


def difference(scene: PredictionsScene) -> Meaning:
    return Meaning("difference", "ink", lambda *_: difference_words(scene))


def row(scene: PredictionsScene, place: int, ink: str, who: int = 0, *also: str) -> Meaning:
    """One row, typed or loaded. A loaded one speaks for both models."""
    return Meaning(row_key(place, who), ink, lambda *_: row_words(scene, place, who), also)


def row_words(scene: PredictionsScene, place: int, who: int = 0) -> Text:
    table = scene.scored
    words = bold(row_title(scene, place, whole=True)) + plain(":")
    for model, forecaster in enumerate(scene.forecasters):
        if not scene.table and model != who:
            continue
        (one,) = forecaster.rows_at([place])
        if not table.labelled:
            template = tr("a chance of {chance}, which costs {cost}.")
        elif table.labels[place] % 1:
            template = tr("a soft label, and {chance} on {outcome}, which costs {cost}.")
        else:
            template = tr("{chance} on {outcome}, which happened, costs {cost}.")
        chance = COVER if scene.covered and scene.table else format_probability(one.chance)
        words += plain(" ") + whose(scene, model)
        words += phrase(
            template,
            chance=bold(chance, INKS[model]),
            outcome=class_name(forecaster.scored, one.outcome),
            cost=bold(with_unit(scene, one.loss)),
        )
    return words


def group(which: Group, ink: str, words: Callable[[], Text], *also: str) -> Meaning:
    """Rows that a click lists."""
    return Meaning(str(which), ink, lambda *_: words(), also)


def whose(scene: PredictionsScene, who: int) -> Text:
    return bold(f"{FORECASTERS[who]}: ", INKS[who]) if scene.compares else ()


def click(box: Box, name: str, result: Callable[[], PredictionsScene]) -> Grip:
    return Grip(box, name, lambda *_: result(), None, Qt.CursorShape.PointingHandCursor)


def pick(scene: PredictionsScene, which: Group, box: Box) -> Grip:
    return click(box, tr("List These Rows"), lambda: scene.picking(which))
