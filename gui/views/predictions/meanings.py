"""What the Predictions view's marks stand for, for the pointer's tips and for screen readers."""

from coinbag.core.numbers import format_probability
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.text import Text, bold, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.views.predictions.wording import (
    MODEL_INKS,
    class_name,
    difference_words,
    model_prefix,
    row_title,
    with_unit,
)


def row_key(index: int, model: int = 0) -> str:
    """The key that lights one model's row in every panel."""
    return f"{'rival ' * model}row {index + 1}"


def mean_loss(scene: PredictionsScene, model: int = 0) -> Meaning:
    def words(*_: float) -> Text:
        value = bold(with_unit(scene, scene.mean_losses[model]))
        said = phrase(tr("Mean loss, or log loss: {value}"), value=value)
        return model_prefix(scene, model) + said

    return Meaning("rival loss" if model else "loss", MODEL_INKS[model], words, ("temperature",))


def base_rate(scene: PredictionsScene) -> Meaning:
    def words(*_: float) -> Text:
        template = tr("The loss of always predicting how often each class happens: {value}")
        return phrase(template, value=bold(with_unit(scene, scene.score.base_rate_loss)))

    return Meaning("base rate", "muted", words)


def difference(scene: PredictionsScene) -> Meaning:
    return Meaning("difference", "ink", lambda *_: difference_words(scene))


def row(scene: PredictionsScene, index: int, ink: str, model: int = 0, *also: str) -> Meaning:
    """One row, typed or loaded. The keys in `also` light it too."""
    return Meaning(row_key(index, model), ink, lambda *_: row_words(scene, index, model), also)


def row_words(scene: PredictionsScene, index: int, model: int = 0) -> Text:
    """What a row predicted and what that cost: for one model if typed, and for both if loaded."""
    table = scene.scored
    words = bold(row_title(scene, index, whole=True)) + plain(":")
    for number, own in enumerate(scene.models):
        if not scene.table and number != model:
            continue
        (one,) = own.rows_at([index])
        if not table.labelled:
            template = tr("a chance of {chance}, which costs {cost}.")
        elif scene.scored.has_soft_label(index):
            template = tr("a soft label, and {chance} on {outcome}, which costs {cost}.")
        else:
            template = tr("{chance} on {outcome}, which happened, costs {cost}.")
        chance = format_probability(one.chance)
        if table.form == "tokens":  # there the text is what is given, and a chance is a result
            chance = scene.result(chance)
        words += plain(" ") + model_prefix(scene, number)
        words += phrase(
            template,
            chance=bold(chance, MODEL_INKS[number]),
            outcome=class_name(own.scored, one.outcome),
            cost=bold(with_unit(scene, one.loss)),
        )
    return words
