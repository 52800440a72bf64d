"""The strips of prose: what the loss means, what the model writes, and what it learnt from."""

import math
from collections.abc import Hashable, Iterable

from coinbag.core.errors import translatable
from coinbag.core.language.scene import WRITING, LanguageScene, format_packed, format_perplexity
from coinbag.gui.figure import prose
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import LINE_HEIGHT, Span, Wording, bold, elided, keyed, phrase
from coinbag.gui.language import tr
from coinbag.gui.shared.tokens.names import visible
from coinbag.gui.theme import BODY, GAP
from coinbag.gui.views.language.text import TEXT
from coinbag.gui.views.language.wording import cost_words, ink_of, neural_name

WRITING_LAYER = Layer(WRITING, translatable("What the model writes"), at_first=False)
_LONE_SIZE, _LONE_LINES = 44, 3  # of the writing, where the text is hidden


class Sentence(prose.Sentence[LanguageScene]):
    """What the loss means, as a perplexity and as the size of a compressed file."""

    def words(self, scene: LanguageScene) -> Wording:
        if not scene.text:
            return tr("An empty text costs nothing.")
        if math.isinf(scene.ladder[scene.rung_index].loss) and not scene.neural_on_show:
            return tr(
                "With no smoothing, what the model never saw in training has a chance of 0. "
                "One such character is enough to make the loss ∞."
            )
        return self._meaning(scene, neural=scene.neural_on_show is not None)

    def question(self, scene: LanguageScene) -> Wording:
        if scene.picked_span.stop < len(scene.text):
            return tr("What comes next? And how sure are you?")
        return tr("Which character will cost the most? And which model will pay the least?")

    def longest(self, scene: LanguageScene) -> Iterable[Wording]:
        if not scene.text or scene.covered:
            return ()
        return [self._meaning(scene, neural) for neural in {False, bool(scene.neural_result)}]

    def _meaning(self, scene: LanguageScene, neural: bool) -> Wording:
        loss = scene.ladder[scene.rung_index].loss
        values: dict[str, Wording] = {
            "loss": keyed(bold(cost_words(scene, loss), ink_of(scene)), "loss"),
            "packed": format_packed(loss * len(scene.text)),
            "bytes": f"{len(scene.text.encode()):,}",
        }
        if neural and (result := scene.neural_result):
            words = tr(
                "{model} pays {token_loss} a token: as much as guessing among {perplexity} equally "
                "likely tokens. That is its perplexity.\nOver the characters it comes to {loss} "
                "each, so this {bytes}-byte text could be packed into {packed}."
            )
            return phrase(
                words,
                model=neural_name(scene),
                token_loss=cost_words(scene, result.loss),
                perplexity=format_perplexity(result.loss),
                **values,
            )
        words = tr(
            "This model pays {loss} a character: as much as guessing among {perplexity} equally "
            "likely characters. That is its perplexity.\nWith it, this {bytes}-byte text could be "
            "packed into {packed}."
        )
        return phrase(words, perplexity=format_perplexity(loss), **values)


class Writing(prose.Prose[LanguageScene]):
    """What the model writes, in a strip of fixed height, so that nothing moves as it changes.

    It is one line beneath the text. Where the text is hidden, it takes its place in large letters.
    """

    LAYER = WRITING_LAYER

    def height(self, scene: LanguageScene, width: float) -> float:
        return (BODY if TEXT.on(scene) else _LONE_LINES * _LONE_SIZE) * LINE_HEIGHT + GAP

    def draw(self, scene: LanguageScene) -> None:
        result, written = scene.neural_on_show, visible(scene.writing).strip(" ")
        template = tr("It writes: “{text}…”")
        if result and result.temperature != scene.temperature:
            template = tr("It wrote, at a temperature of {temperature}: “{text}…”")
        if result and not written:
            template = tr("This result holds no writing. Run Neural Model adds some.")
        temperature = f"{result.temperature:g}" if result else ""
        own = (Span(scene.result(written), "sans", "ink"),)
        words = phrase(template, text=own, temperature=temperature)
        if TEXT.on(scene):
            words = elided(words, BODY, self.box.width)
        size = BODY if TEXT.on(scene) else _LONE_SIZE
        self.live.paragraph(words, self.box, "muted", size, name=WRITING)


class Source(prose.SourceLine[LanguageScene]):
    """What the counted models learnt from, and how much of the text's script it lacks."""

    MINOR = True

    def setting(self, scene: LanguageScene) -> Hashable:
        return scene.training_text.name, len(scene.training_text.text), self._unseen(scene) > 0

    def words(self, scene: LanguageScene) -> Wording:
        corpus = scene.training_text
        values = {"count": f"{len(corpus.text):,}", "name": visible(corpus.name)}
        if corpus.name:
            words = tr("Training text: {name}, {count} characters.", **values)
        elif (scene.table or scene.corpus) and not self.live.on_screen:
            # A picture carries its corpus only if asked, so it must not quote it either.
            words = tr("Training text: {count} characters.", **values)
        elif scene.table or scene.corpus:
            start = visible(corpus.text[:40]) + "…" * (len(corpus.text) > 40)
            words = tr("Training text: “{text}”, {count} characters.", text=start, **values)
        elif scene.bundled == "english":
            words = tr("Training text: {count} characters of model-written English.", **values)
        else:
            words = tr("Training text: {count} characters of model-written Chinese.", **values)
        if unseen := self._unseen(scene):
            words += " " + tr("Your text has {count} that it lacks.", count=f"{unseen:,}")
        if 2 * unseen > len(scene.text) and self.live.on_screen:
            words += " " + tr("For another language, see Learn From… and More.")
        return words

    def _unseen(self, scene: LanguageScene) -> int:
        return 0 if scene.covered else scene.reading.unseen
