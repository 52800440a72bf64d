"""One plain sentence that says what the numbers mean."""

import math

from coinbag.core.curves import CurvesScene
from coinbag.core.errors import translatable
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, keyed, phrase, plain, wrapped
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY

# Its sentence is as long as a drag can make one, so the strip's height holds still.
_WORDY = CurvesScene(truth=0.999998, assumed=0.000001)
_KEYS = {"cross_entropy": "cross entropy", "kl_divergence": "excess"}


class Sentence(Strip[CurvesScene]):
    LAYER = Layer("sentence", translatable("Plain sentence"))
    MINOR = True

    def height(self, scene: CurvesScene, width: float) -> float:
        return (
            len(wrapped(_sentence(_WORDY.replace(unit=scene.unit)), BODY, width))
            * BODY
            * LINE_HEIGHT
        )

    def draw(self, scene: CurvesScene) -> None:
        self.live.paragraph(_sentence(scene), self.box, "muted", name="sentence")


def _sentence(scene: CurvesScene) -> Text:
    if scene.covered:
        template = tr("If y = 1 has true chance {truth}, what does it cost to assume {assumed}?")
    elif math.isinf(scene.cost.cross_entropy):
        template = tr(
            "If y = 1 has true chance {truth}, assuming {assumed} rules out something that "
            "happens: the cost is infinite."
        )
    elif scene.assumed == scene.truth:
        template = tr(
            "If y = 1 has true chance {truth}, assuming just that costs {cross_entropy} {unit} "
            "on average: the least possible."
        )
    else:
        template = tr(
            "If y = 1 has true chance {truth}, assuming {assumed} costs {cross_entropy} {unit} "
            "on average, {kl_divergence} more than the best."
        )
    inks = {"truth": "truth", "assumed": "assumed", "kl_divergence": "assumed"}
    facts = {
        name: keyed(plain(value, inks.get(name, "ink"), bold=True), _KEYS.get(name, name))
        for name, value in scene.facts().items()
    }
    return phrase(template, unit=unit_name(scene.unit), **facts)
