"""The lines beneath the Softmax view's panels: the formula, a sentence and a line of PyTorch."""

from collections.abc import Hashable, Iterable

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_cost
from coinbag.core.softmax.formats import format_exponentials, format_logit, format_truth
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.prose import Prose, Sentence
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    Wording,
    fitted,
    keyed,
    maths,
    phrase,
    roman,
)
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.wording import cost_text
from coinbag.gui.theme import BODY, GAP, LARGE, SMALL, TITLE, outcome_ink
from coinbag.gui.views.softmax import meanings

_FEW_DIGITS = 0.1  # a smaller exponential is rounded too far for its ratio to give the loss
_ROOMY = 900.0  # a page on which the formula is written large


class LossFormula(Strip[SoftmaxScene]):
    """The loss with the current numbers, in nats as a framework gives it, and then in bits."""

    LAYER = Layer("formula", translatable("Formula"))

    def height(self, scene: SoftmaxScene, width: float) -> float:
        return LARGE * LINE_HEIGHT + 4 * GAP if width > _ROOMY else TITLE * LINE_HEIGHT + GAP

    def draw(self, scene: SoftmaxScene) -> None:
        nats, equals = scene.stages.loss, roman(" = ")
        result = roman(f"{scene.result(format_cost(nats))} {unit_name('nats')}")
        if scene.unit != "nats":
            result += equals + roman(cost_text(scene, nats))
        workings_of = _soft_label_workings if scene.is_soft else _hard_label_workings
        workings = [] if scene.covered else workings_of(scene)
        start, end = roman(tr("loss")) + equals, keyed(result, "loss")
        middles = [*workings, maths("−Σ p ln p̂")]
        sizes = (LARGE, TITLE, BODY) if self.box.width > _ROOMY else (TITLE, BODY, SMALL)
        wordings = [*(start + middle + equals + end for middle in middles), start + end]
        text, size = fitted(wordings, self.box.width, sizes)
        self.live.label(text, (*self.box.centre, "c"), size=size, name="formula")


class GradientSentence(Sentence[SoftmaxScene]):
    """Says what the arrows are, which holds for every scene."""

    def words(self, scene: SoftmaxScene) -> Wording:
        return _gradient_sentence(tempered=scene.temperature != 1)

    def question(self, scene: SoftmaxScene) -> Wording:
        return tr("What share does softmax give each class, and what is the loss?")

    def longest(self, scene: SoftmaxScene) -> Iterable[Wording]:
        return [_gradient_sentence(tempered=True)]


class PyTorchLine(Prose[SoftmaxScene]):
    """The call that gives the loss. In bits and without the formula, a comment says its nats."""

    LAYER = Layer("pytorch", translatable("Line of PyTorch"))
    MINOR = True
    TEXT_SIZE = SMALL

    def setting(self, scene: SoftmaxScene) -> Hashable:
        return scene.classes, max(scene.label) < 1

    def words(self, scene: SoftmaxScene) -> Wording:
        if scene.unit == "nats" or LossFormula.LAYER.on(scene):
            return scene.pytorch
        return f"{scene.pytorch}  # {format_cost(scene.stages.loss)} {unit_name('nats')}"

    def question(self, scene: SoftmaxScene) -> Wording:
        return scene.visible.pytorch

    def longest(self, scene: SoftmaxScene) -> Iterable[Wording]:
        logits = [-1.234 - index for index in range(scene.classes)]
        wordy = scene.replace(logits=logits, step=0, temperature=0.55, smoothing=0.25)
        return [f"{self.words(wordy)}, dtype=torch.float64"]


def _hard_label_workings(scene: SoftmaxScene) -> list[Text]:
    """-ln(the true exponential / the sum), and the same as ln(sum) less the true exponent."""
    index, (terms, total) = scene.true_class, format_exponentials(scene.stages)
    exponent = scene.stages.exponents[index]
    ink, key = outcome_ink(index), meanings.class_key(index)
    whole = keyed(roman(total), "sum")
    ratio = roman("−ln(") + keyed(roman(terms[index], ink), key) + roman(" / ") + whole + roman(")")
    difference = roman("ln ") + whole + roman(" + " if exponent < 0 else " − ")
    difference += keyed(roman(format_logit(abs(exponent)), ink), key)
    if scene.stages.exponentials[index] < _FEW_DIGITS:
        return [difference]
    return [ratio + roman(" = ") + difference, ratio]


def _soft_label_workings(scene: SoftmaxScene) -> list[Text]:
    """Each class's weight times its cost."""
    stages, terms = scene.stages, []
    for index, (weight, cost) in enumerate(zip(stages.target, stages.surprisals, strict=True)):
        if weight:
            term = keyed(roman(format_truth(weight), "truth"), f"truth {index}", "smoothing")
            costs = keyed(roman(format_cost(cost), outcome_ink(index)), meanings.class_key(index))
            terms += [*roman(" + "), *term, *roman(" × "), *costs]
    return [tuple(terms[1:])]


def _gradient_sentence(*, tempered: bool) -> Text:
    formula = keyed(maths("(p̂ − p) / T" if tempered else "p̂ − p"), "gradient")
    template = tr("The gradient is {formula}: each logit is pushed as hard as its share is wrong.")
    return phrase(template, formula=formula)
