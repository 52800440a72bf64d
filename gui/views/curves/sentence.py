"""One plain sentence that says what the numbers mean."""

import math

from coinbag.core.curves import CurvesScene
from coinbag.core.errors import translatable
from coinbag.core.losses import NAMES, Rival
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, bold, keyed, phrase, wrapped
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.words import outcome_names, result
from coinbag.gui.theme import BODY
from coinbag.gui.views.curves import meanings


class Sentence(Strip[CurvesScene]):
    LAYER = Layer("sentence", translatable("Plain sentence"))
    MINOR = True

    def setting(self, scene: CurvesScene) -> tuple[object, ...]:
        return scene.names, scene.rival

    def height(self, scene: CurvesScene, width: float) -> float:
        """That of the longest sentence that a drag can make."""
        wordy = scene.replace(truth=0.999998, assumed=0.000001, covered=False)
        return len(wrapped(_sentence(wordy), BODY, width)) * BODY * LINE_HEIGHT

    def draw(self, scene: CurvesScene) -> None:
        self.live.paragraph(_sentence(scene), self.box, "muted", name="sentence")


def _sentence(scene: CurvesScene) -> Text:
    truth = _number(scene.format_probability(scene.truth), "truth", "truth")
    assumed = _number(scene.format_probability(scene.assumed), "assumed", "assumed")
    if scene.rival:
        return _about_the_rival(scene, scene.rival, truth)
    cost = scene.cost
    if scene.covered:
        template = tr(
            "If {outcome} has true chance {truth}, what does it cost to assume {assumed}?"
        )
    elif math.isinf(cost.cross_entropy):
        template = tr(
            "If {outcome} has true chance {truth}, assuming {assumed} rules out something that "
            "happens: the cost is infinite."
        )
    elif scene.assumed == scene.truth:
        template = tr(
            "If {outcome} has true chance {truth}, assuming just that costs {cost} {unit} "
            "on average: the least possible."
        )
    else:
        template = tr(
            "If {outcome} has true chance {truth}, assuming {assumed} costs {cost} {unit} "
            "on average, {excess} more than the best."
        )
    return phrase(
        template,
        outcome=outcome_names(scene)[0],
        truth=truth,
        assumed=assumed,
        cost=_number(result(scene, cost.cross_entropy), "ink", "cross entropy"),
        excess=_number(result(scene, cost.excess), "assumed", "excess"),
        unit=unit_name(scene.unit),
    )


def _about_the_rival(scene: CurvesScene, loss: Rival, truth: Text) -> Text:
    if scene.covered:
        template = tr("If {outcome} has true chance {truth}, which $p̂$ does the {loss} reward?")
    elif loss == "squared":
        template = tr(
            "If {outcome} has true chance {truth}, the log loss rewards saying just that, "
            "and so does the {loss}."
        )
    else:
        template = tr(
            "If {outcome} has true chance {truth}, the log loss rewards saying just that. "
            "The {loss} rewards saying {best}."
        )
    return phrase(
        template,
        outcome=outcome_names(scene)[0],
        truth=truth,
        loss=_number(tr(NAMES[loss]), "rival", "rival"),
        best=keyed(meanings.rival_best(scene), "rival lowest"),
    )


def _number(letters: str, ink: str, key: str) -> Text:
    return keyed(bold(letters, ink), key)
