"""The Curves view's plain sentence, which says what the numbers on show mean."""

import math
from collections.abc import Iterable

from coinbag.core.curves import CurvesScene
from coinbag.core.losses import NAMES
from coinbag.gui.figure.prose import Sentence
from coinbag.gui.figure.text import Text, bold, keyed, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.wording import outcome_names
from coinbag.gui.views.curves import meanings


class CurvesSentence(Sentence[CurvesScene]):
    """Says what the assumption costs or, beside a rival loss, which p̂ each loss rewards."""

    def setting(self, scene: CurvesScene) -> tuple[object, ...]:
        return scene.names, scene.rival

    def longest(self, scene: CurvesScene) -> Iterable[Text]:
        yield self.words(scene.replace(truth=0.999998, assumed=0.000001, covered=False))

    def question(self, scene: CurvesScene) -> Text:
        return _filled(
            tr("If {outcome} has true chance {truth}, which $p̂$ does the {loss} reward?")
            if scene.rival
            else tr("If {outcome} has true chance {truth}, what does it cost to assume {assumed}?"),
            scene,
        )

    def words(self, scene: CurvesScene) -> Text:
        if scene.rival == "squared":
            template = tr(
                "If {outcome} has true chance {truth}, the log loss rewards saying just that, "
                "and so does the {loss}."
            )
        elif scene.rival:
            template = tr(
                "If {outcome} has true chance {truth}, the log loss rewards saying just that. "
                "The {loss} rewards saying {best}."
            )
        elif math.isinf(scene.cost.cross_entropy):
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
        return _filled(template, scene)


def _filled(template: str, scene: CurvesScene) -> Text:
    """A template with the scene's values, each of which lights with the marks that show it."""
    values = {
        "truth": _lit(scene.format_probability(scene.truth), "truth", "truth"),
        "assumed": _lit(scene.format_probability(scene.assumed), "assumed", "assumed"),
        "cost": _lit(scene.shown_cost(scene.cost.cross_entropy), "ink", "cross entropy"),
        "excess": _lit(scene.shown_cost(scene.cost.excess), "assumed", "excess"),
    }
    if scene.rival:
        values["loss"] = _lit(tr(NAMES[scene.rival]), "rival", "rival")
        values["best"] = keyed(meanings.rival_best(scene), "rival lowest")
    return phrase(template, outcome=outcome_names(scene)[0], unit=unit_name(scene.unit), **values)


def _lit(letters: str, ink: str, key: str) -> Text:
    return keyed(bold(letters, ink), key)
