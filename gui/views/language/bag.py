"""The bag that the picked character's context chose: what the model expected there."""

import re

from coinbag.core.alternatives import Expectation
from coinbag.core.errors import translatable
from coinbag.core.language.scene import LanguageScene
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Wording
from coinbag.gui.language import tr
from coinbag.gui.shared.tokens.alternatives import Alternatives
from coinbag.gui.shared.tokens.names import visible
from coinbag.gui.views.language.wording import character_key, ink_of

BAG = Layer("bag", translatable("The bag"))
_QUOTED = (16, 6)  # characters of a neural model's context, as there is room


class ContextBag(Alternatives[LanguageScene]):
    """Bars for the likeliest characters or tokens in the place of the picked one."""

    LAYER = BAG
    MINOR = True

    def expectation(self, scene: LanguageScene) -> Expectation | None:
        return scene.expectation if scene.text else None

    def ink(self, scene: LanguageScene) -> str:
        return ink_of(scene)

    def came_key(self, scene: LanguageScene) -> str:
        return character_key(scene.picked_span.start)

    def headings(self, scene: LanguageScene) -> tuple[list[Wording], list[Wording]]:
        span, expected = scene.context_span, tr("what the model expected next")
        before = visible(scene.text[span.start : span.stop])
        subtitles: list[Wording] = [expected, tr("expected next")]
        titles: list[Wording] = [
            tr("The bag after “{context}”", context=_end_of(before, most)) for most in _QUOTED
        ]
        if scene.model == "uniform":
            titles = [tr("One bag, with every character alike")]
        elif not (scene.neural_on_show or scene.context):
            titles = [tr("One bag, whatever came before")]
        elif not before:
            titles = [tr("The bag at the start")]
        elif not (scene.neural_on_show or scene.covered):
            subtitles.insert(0, _times_seen(scene))
        return [*titles, tr("The bag")], subtitles


def _end_of(context: str, length: int) -> str:
    """The last characters of a context. A space at either end would be missed, and becomes ␣."""
    return re.sub("^ | $", "␣", "…" * (len(context) > length) + context[-length:])


def _times_seen(scene: LanguageScene) -> str:
    times = scene.reading.times_seen(scene.picked_index, scene.context)
    if times == 0:
        return tr("never seen in training, so a shorter context stands in")
    if times == 1:
        return tr("what the model expected, from 1 case in training")
    return tr("what the model expected, from {times} cases in training", times=f"{times:,}")
