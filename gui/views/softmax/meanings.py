"""The quantities of the Softmax view, as the pointer and a screen reader name them."""

from coinbag.core.softmax.formats import (
    format_exponentials,
    format_gradient,
    format_logit,
    format_share,
    format_truth,
)
from coinbag.core.softmax.scene import DEFAULT_NAMES, OTHERS, SoftmaxScene
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.text import Text, bold, phrase
from coinbag.gui.language import tr
from coinbag.gui.shared.wording import cost_text
from coinbag.gui.theme import outcome_ink


def class_name(scene: SoftmaxScene, index: int) -> str:
    """A class's name: the user's own as it was given, or else in the current language."""
    own = scene.names[index] if scene.names else ""
    return tr(OTHERS) if own == OTHERS else own or tr(DEFAULT_NAMES[index])


def class_key(index: int) -> str:
    """The key that lights a class's logit, exponential, share and cost together."""
    return f"class {index}"


def logit(scene: SoftmaxScene, index: int) -> Meaning:
    def words(*_: float) -> Text:
        template = tr("The logit of {name}, the model's raw score: {value}")
        return _about_class(template, scene, index, format_logit(scene.z[index]))

    return Meaning(class_key(index), outcome_ink(index), words, ("logits",))


def exponential(scene: SoftmaxScene, index: int) -> Meaning:
    def words(*_: float) -> Text:
        template = tr("The exponential of {name}'s logit: {value}")
        return _about_class(template, scene, index, format_exponentials(scene.stages)[0][index])

    return Meaning(class_key(index), outcome_ink(index), words, ("sum", "temperature"))


def total(scene: SoftmaxScene) -> Meaning:
    def words(*_: float) -> Text:
        template = tr("The sum of the exponentials, which each is divided by: {value}")
        return phrase(template, value=bold(format_exponentials(scene.stages)[1]))

    return Meaning("sum", "ink", words)


def share(scene: SoftmaxScene, index: int) -> Meaning:
    def words(*_: float) -> Text:
        template = tr("The probability $p̂$ that softmax gives to {name}: {value}")
        return _about_class(template, scene, index, format_share(scene.stages.assumed[index]))

    return Meaning(class_key(index), outcome_ink(index), words, ("temperature",))


def truth(scene: SoftmaxScene, index: int) -> Meaning:
    def words(*_: float) -> Text:
        template = (
            tr("The true probability $p$ of {name}, after label smoothing: {value}")
            if scene.smoothing
            else tr("The true probability $p$ of {name}: {value}")
        )
        return _about_class(template, scene, index, format_truth(scene.stages.target[index]))

    return Meaning(f"truth {index}", "truth", words, ("truth", "smoothing"))


def gradient(scene: SoftmaxScene, index: int) -> Meaning:
    def words(*_: float) -> Text:
        template = tr("The gradient along {name}'s logit: {value} nats. A step goes against it.")
        return _about_class(template, scene, index, format_gradient(scene.stages.gradient[index]))

    return Meaning(f"gradient {index}", "ink", words, ("gradient",))


def class_cost(scene: SoftmaxScene, index: int) -> Meaning:
    def words(*_: float) -> Text:
        return phrase(
            tr("{name} costs {cost}, and counts with the weight {weight}."),
            name=bold(class_name(scene, index), outcome_ink(index)),
            cost=bold(cost_text(scene, scene.stages.surprisals[index])),
            weight=bold(format_truth(scene.stages.target[index]), "truth"),
        )

    return Meaning(class_key(index), outcome_ink(index), words, ("loss",))


def loss(scene: SoftmaxScene) -> Meaning:
    def words(*_: float) -> Text:
        value = bold(cost_text(scene, scene.stages.loss))
        return phrase(tr("The cross-entropy loss of this row: {value}"), value=value)

    return Meaning("loss", "ink", words)


def entropy(scene: SoftmaxScene) -> Meaning:
    def words(*_: float) -> Text:
        value = bold(cost_text(scene, scene.stages.entropy))
        return phrase(tr("Entropy $H(p)$, the least possible cost: {value}"), value=value)

    return Meaning("entropy", "truth", words, ("truth", "smoothing"))


def _about_class(template: str, scene: SoftmaxScene, index: int, value: str) -> Text:
    name = bold(class_name(scene, index), outcome_ink(index))
    return phrase(template, name=name, value=bold(value))
