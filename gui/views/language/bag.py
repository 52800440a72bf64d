"""The bag that the picked character's context chose: what the model expected there."""

from coinbag.core.alternatives import Expectation
from coinbag.core.errors import translatable
from coinbag.core.language.scene import LanguageScene
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Wording
from coinbag.gui.language import tr
from coinbag.gui.shared.tokens.alternatives import Alternatives
from coinbag.gui.shared.tokens.names import visible
from coinbag.gui.views.language.wording import character_key, ink_of

_QUOTED = 16  # characters of a neural model's context


class ContextBag(Alternatives[LanguageScene]):
    LAYER = Layer("bag", translatable("The bag"))

    def expectation(self, scene: LanguageScene) -> Expectation | None:
        return scene.expectation if scene.text else None

    def ink(self, scene: LanguageScene) -> str:
        return ink_of(scene)

    def came_key(self, scene: LanguageScene) -> str:
        return character_key(scene.picked_span.start)

    def headings(self, scene: LanguageScene) -> tuple[list[Wording], list[Wording]]:
        span, expected = scene.context_span, tr("what the model expected next")
        before = visible(scene.text[span.start : span.stop])
        subtitles: list[Wording] = [expected]
        if scene.model == "uniform":
            title = tr("One bag, with every character alike")
        elif scene.neural_on_show or scene.context:
            quoted = "…" * (len(before) > _QUOTED) + before[-_QUOTED:]
            title = tr("The bag after “{context}”", context=quoted)
            title = title if before else tr("The bag at the start")
        else:
            title = tr("One bag, whatever came before")
        if before and not scene.neural_on_show and not scene.covered:
            subtitles.insert(0, _times_seen(scene))
        return [title, tr("The bag")], subtitles


def _times_seen(scene: LanguageScene) -> str:
    times = scene.reading.times_seen(scene.picked_index, scene.context)
    if times == 0:
        return tr("never seen in training, so a shorter context stands in")
    if times == 1:
        return tr("what the model expected, from 1 case in training")
    return tr("what the model expected, from {times} cases in training", times=f"{times:,}")
