"""A text, and the models that pay for it: the scene of the Language view."""

import math
from bisect import bisect
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, TypeAlias

import numpy as np
from msgspec import Meta

from coinbag.core.alternatives import Expectation
from coinbag.core.cost import convert
from coinbag.core.errors import InputError, translatable
from coinbag.core.language.corpus import Bundled, Corpus, bundled_corpus, corpus_of
from coinbag.core.language.counts import LONGEST_CONTEXT
from coinbag.core.language.neural import NeuralResult, bundled_results, result_in
from coinbag.core.language.reading import Reading, reading_of, writing_of
from coinbag.core.language.texts import LONGEST_TEXT, MOST_FILE_BYTES, normalised, of_file
from coinbag.core.measures import Floats
from coinbag.core.numbers import format_cost, format_probability, parse_number
from coinbag.core.scenes.base import CEILINGS, Ceiling, Scene, Shot
from coinbag.core.scenes.log_scale import TEMPERATURES, LogScale
from coinbag.core.scenes.readers import FileReader, Source, TextReader

Model: TypeAlias = Literal["uniform", "counts", "neural"]

PENGUIN = "A penguin walks to the sea, and the other penguins follow it down the ice."
WRITING = "writing"  # the layer that shows what the model writes
NO_NUMBER = "–"  # a live number that this scene lacks
_OPENING_PICK = 41  # the r of "other"
_SMOOTHINGS = LogScale(0.01, 10.0)  # but the slider's very end is 0
_LONGEST_KEY = 2000  # characters: a longer `corpus` is kept as a loaded one, once for all steps
_FILM_PICKS = 120

CORPUS_READER = TextReader(
    most_bytes=MOST_FILE_BYTES,
    suffixes=(".txt", ".md", ".text", ".rst", ".tex"),
    parse=Corpus.from_file,
    show=lambda scene, corpus: scene.learning_from(corpus),
)
TOKENS_READER = TextReader(
    most_bytes=MOST_FILE_BYTES,
    suffixes=(".json",),
    parse=lambda file: result_in(file.text.encode()),
    show=lambda scene, result: scene.with_neural(result),
)


class _PasteReader(TextReader):
    """Takes pasted text, and no file."""

    def takes(self, source: Source | None) -> bool:
        return isinstance(source, bytes)


_PASTE_READER = _PasteReader(
    most_bytes=MOST_FILE_BYTES, show=lambda scene, pasted: scene.with_text(of_file(pasted.text))
)


class Rung(NamedTuple):
    """One model of the ladder, with its mean costs a character, in nats."""

    model: Model
    context: int | None  # of a counted model
    loss: float  # on the text
    training_loss: float | None  # on the corpus


class LanguageScene(Scene, frozen=True, kw_only=True, tag="language"):
    """A text, the corpus that counted models learn from, and the model that is on show."""

    FILMS: ClassVar[Mapping[str, str]] = {
        "context": translatable("Film: the context grows"),
        "smoothing": translatable("Film: the smoothing sweeps"),
        "picked": translatable("Film: the model reads the text"),
    }
    SLIDERS: ClassVar[Mapping[str, str]] = {
        "context": translatable("context"),
        "smoothing": translatable("smoothing"),
        "text": translatable("typing the text"),
        "picked": translatable("picking a character"),
        "model": translatable("choosing the model"),
        WRITING: translatable("letting it write"),
    }
    FLAGS: ClassVar[Mapping[str, str]] = {
        "text": "the text that the language models pay for",
        "context": "how many characters a counted model looks back, from 0 to 6",
        "smoothing": "of a counted language model, from 0 to 10",
    }
    READERS: ClassVar[tuple[FileReader, ...]] = (CORPUS_READER, TOKENS_READER, _PASTE_READER)
    GIVEN: ClassVar[frozenset[str]] = frozenset(
        {"context", "smoothing", "temperature", "alphabet", "characters", "bytes", "tokens"}
    )

    ceiling: Ceiling = 8.0
    # the text that the models pay for
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = PENGUIN
    bundled: Bundled = "english"  # the corpus, where neither of the next two keys gives one
    # the training text itself; past 2,000 characters, it is saved as a table
    corpus: Annotated[str, Meta(min_length=1)] | None = None
    table: Corpus | None = None  # a corpus from a file
    model: Model = "counts"  # the model on show; `"neural"` needs a result for the text
    # how many characters a counted model looks back
    context: Annotated[int, Meta(ge=0, le=LONGEST_CONTEXT)] = 2
    # α, the weight of the next shorter context
    smoothing: Annotated[float, Meta(ge=0, le=10)] = 1.0
    picked: Annotated[int, Meta(ge=0)] = 0  # a character, from 1; 0 is the last
    # a neural model's result, shown only while it is that of the text
    neural: NeuralResult | None = None
    seed: Annotated[int, Meta(ge=0, le=10**9)] = 1  # fixes what the model writes
    temperature: Annotated[float, Meta(ge=0.01, le=100)] = 1.0  # at which the model writes

    def check(self) -> None:
        if self.corpus and self.table:
            raise InputError("Give “corpus” or “table”, not both.")
        if self.picked > len(self.text):
            raise InputError(
                "in “picked”, the text has only {count} characters.", count=len(self.text)
            )

    @classmethod
    def opening(cls) -> Self:
        return cls(picked=_OPENING_PICK)

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        keys = dict(keys)
        if isinstance(text := keys.get("text"), str):
            keys["text"] = normalised(text)
        if isinstance(corpus := keys.get("corpus"), str) and "table" not in keys:
            keys["corpus"] = normalised(corpus)
            if len(corpus) > _LONGEST_KEY:
                keys["table"] = corpus_of(keys.pop("corpus"))
        return super().from_keys(keys)

    def with_flags(self, flags: Mapping[str, str]) -> Self:
        scene = self.with_text(flags["text"]) if "text" in flags else self
        if "smoothing" in flags:
            scene = scene.replace(smoothing=parse_number(flags["smoothing"]))
        return scene.with_context(parse_number(flags["context"])) if "context" in flags else scene

    def with_data_as_tables(self) -> Self:
        return self.replace(corpus=None, table=corpus_of(self.corpus)) if self.corpus else self

    # What the models make of the text. Costs are in nats.

    @property
    def training_text(self) -> Corpus:
        if self.table or self.corpus:
            return self.table or corpus_of(self.corpus)
        return bundled_corpus(self.bundled)

    @property
    def reading(self) -> Reading:
        return reading_of(self.training_text, self.text)

    @property
    def neural_result(self) -> NeuralResult | None:
        """A neural model's result for this very text, if there is one."""
        if self.neural and self.neural.text == self.text:
            return self.neural
        return bundled_results().get(self.text)

    @property
    def neural_on_show(self) -> NeuralResult | None:
        """The neural result, if that is the chosen model. Without one, the counted model shows."""
        return self.neural_result if self.model == "neural" else None

    @property
    def counted_context(self) -> int | None:
        """The context of the counted model on show; None for the one that knows nothing."""
        return None if self.model == "uniform" else self.context

    @property
    def ladder(self) -> list[Rung]:
        """Every model: the one that knows nothing, the counted ones, and any neural one."""
        reading, count = self.reading, max(len(self.text), 1)
        losses = (reading.costs(self.smoothing).sum(1) / count).tolist()
        training = self.training_text.training_losses(len(reading.alphabet), self.smoothing)
        rungs = [Rung("uniform", None, reading.uniform_cost, reading.uniform_cost)]
        rungs += [Rung("counts", k, losses[k], training[k]) for k in range(len(losses))]
        if result := self.neural_result:
            rungs.append(Rung("neural", None, result.total / count, None))
        return rungs

    @property
    def rung_index(self) -> int:
        """The place in the `ladder` of the model on show."""
        if self.neural_on_show:
            return LONGEST_CONTEXT + 2
        return 0 if self.model == "uniform" else self.context + 1

    @property
    def starts(self) -> list[int]:
        """Where each piece that the model pays for starts: each character, or each token."""
        if result := self.neural_on_show:
            return [piece.start for piece in result.pieces]
        return list(range(len(self.text)))

    @property
    def costs(self) -> Floats:
        """What the model on show pays for each of its pieces."""
        if result := self.neural_on_show:
            return np.array([piece.cost for piece in result.pieces])
        if self.model == "uniform":
            return np.full(len(self.text), self.reading.uniform_cost)
        costs: Floats = self.reading.costs(self.smoothing)[self.context]
        return costs

    @property
    def picked_index(self) -> int:
        """The index of the picked character; −1 in an empty text."""
        return (self.picked or len(self.text)) - 1

    @property
    def picked_span(self) -> range:
        """The characters of the picked piece."""
        return self.span_of(self.piece_at(self.picked_index)) if self.text else range(0)

    @property
    def context_span(self) -> range:
        """The characters that the model looks back at, from the picked piece."""
        start = self.picked_span.start
        reach = start if self.neural_on_show else self.counted_context or 0
        return range(max(start - reach, 0), start)

    @property
    def expectation(self) -> Expectation:
        """What the model expected in the place of the picked piece, in a text that has one."""
        if result := self.neural_on_show:
            return result.expectation(result.pieces[self.piece_at(self.picked_index)])
        return self.reading.expectation(self.picked_index, self.counted_context, self.smoothing)

    @property
    def writing(self) -> str:
        """What the model on show writes. A neural model has only its stored samples, if any."""
        if result := self.neural_on_show:
            samples = result.samples or ("",)
            return samples[(self.seed - 1) % len(samples)]
        model = self.training_text, self.reading.alphabet, self.counted_context, self.smoothing
        return writing_of(*model, self.temperature, self.seed)

    def piece_at(self, index: int) -> int:
        """The index of the piece that holds a character."""
        return bisect(self.starts, index) - 1 if self.neural_on_show else index

    def span_of(self, piece: int) -> range:
        """The characters of the piece at this index."""
        result = self.neural_on_show
        return range(*result.pieces[piece][:2]) if result else range(piece, piece + 1)

    def prepare(self) -> None:
        self.training_text.training_losses(len(self.reading.alphabet), self.smoothing)

    def facts(self) -> dict[str, str]:
        """The live numbers of Language.

        loss, perplexity: of the model on show, as a mean over the text's characters
        training_loss: that model's loss on the corpus
        uniform_loss, neural_loss: of the model that knows nothing, and of the neural one
        chance, picked_loss: the probability and the cost of the picked character or token
        total_bits, packed_bytes: the cost of the whole text, and that in whole bytes
        characters, bytes: the length of the text, and its size in UTF-8
        alphabet: how many different characters the text and the corpus have
        tokens, token_loss, token_perplexity: the neural model's tokens, and its means over them
        context, smoothing, temperature: the values of those keys
        """

        def cost(nats: float | None) -> str:
            return NO_NUMBER if nats is None else self.format_cost(self.in_unit(nats))

        ladder, count, result = self.ladder, len(self.text), self.neural_result
        rung, expected = ladder[self.rung_index], self.expectation if count else None
        bits = convert(rung.loss * count, "nats", "bits")
        a_token = result.loss if result else None
        return {
            "loss": cost(rung.loss if count else None),
            "training_loss": cost(rung.training_loss),
            "uniform_loss": cost(ladder[0].loss),
            "perplexity": format_perplexity(rung.loss) if count else NO_NUMBER,
            "chance": format_probability(expected.came.chance) if expected else NO_NUMBER,
            "picked_loss": cost(expected.cost if expected else None),
            "total_bits": format_cost(bits, 1),
            "packed_bytes": format_packed(rung.loss * count),
            "neural_loss": cost(ladder[-1].loss if result else None),
            "token_loss": cost(a_token),
            "token_perplexity": NO_NUMBER if a_token is None else format_perplexity(a_token),
            "tokens": f"{len(result.tokens):,}" if result else NO_NUMBER,
            "characters": f"{count:,}",
            "bytes": f"{len(self.text.encode()):,}",
            "alphabet": f"{len(self.reading.alphabet):,}",
            "context": str(self.context),
            "smoothing": f"{self.smoothing:g}",
            "temperature": f"{self.temperature:g}",
        }

    # Edits.

    def with_text(self, text: str, picked: int = 0) -> Self:
        """The scene with another text. A neural result goes with the text that it was for."""
        if len(text := normalised(text)) > LONGEST_TEXT:
            raise InputError(
                "The text may have up to {most} characters, but this would have {count}.",
                most=f"{LONGEST_TEXT:,}",
                count=f"{len(text):,}",
            )
        scene = self.replace(text=text, picked=min(picked, len(text)))
        if text == self.text:
            return scene
        lost = self.model == "neural" and text not in bundled_results()
        return scene.replace(neural=None, model="counts" if lost else self.model)

    def with_context(self, context: float) -> Self:
        """The scene that shows the counted model with this context."""
        return self.replace(model="counts", context=int(context) if context % 1 == 0 else context)

    def at_rung(self, index: int) -> Self:
        """The scene that shows one model of the `ladder`, or the nearest that there is."""
        if index > LONGEST_CONTEXT + 1 and self.neural_result:
            return self.replace(model="neural")
        if index <= 0:
            return self.replace(model="uniform")
        return self.with_context(min(index - 1, LONGEST_CONTEXT))

    def picking(self, index: int) -> Self:
        """The scene with the character at this index picked, or the nearest that there is."""
        return self.replace(picked=min(max(index + 1, 1), len(self.text)))

    def picking_next(self, steps: int) -> Self:
        """The scene with the next (1) or the previous (−1) piece picked."""
        return self.picking(self.picked_span.stop if steps > 0 else self.picked_span.start - 1)

    def picking_costliest(self) -> Self:
        return self.picking(self.starts[int(self.costs.argmax())]) if self.text else self

    def learning_from(self, corpus: Corpus | Bundled) -> Self:
        """The scene with another corpus, and a vertical range that holds its alphabet."""
        if isinstance(corpus, str):
            scene = self.replace(bundled=corpus, corpus=None, table=None)
        else:
            scene = self.replace(corpus=None, table=corpus)
        bits = math.log2(len(scene.reading.alphabet))
        ceiling = next((ceiling for ceiling in CEILINGS if ceiling > bits + 1), CEILINGS[-1])
        model = "counts" if self.model == "neural" else self.model
        return scene.replace(ceiling=ceiling, model=model)

    def with_neural(self, result: NeuralResult) -> Self:
        """The scene that shows a neural model's result, and so its text."""
        picked = self.picked if result.text == self.text else 0
        return self.replace(text=result.text, neural=result, model="neural", picked=picked)

    def writing_again(self) -> Self:
        """The scene that shows what the model writes; from the next seed, if it did already."""
        if WRITING not in self.show:
            return self.replace(show=self.show | {WRITING})
        return self.replace(seed=self.seed % 10**9 + 1)

    # Sliders and films.

    def swept(self, slider: str, share: float) -> Self:
        if slider == "context":
            return self.with_context(round(share * LONGEST_CONTEXT))
        if slider == "temperature":
            return self.replace(temperature=TEMPERATURES.value_at(share))
        return self.replace(smoothing=_SMOOTHINGS.value_at(share) if share else 0.0)

    def share_of(self, slider: str) -> float:
        if slider == "context":
            return self.context / LONGEST_CONTEXT
        if slider == "temperature":
            return TEMPERATURES.share_of(self.temperature)
        return _SMOOTHINGS.share_of(self.smoothing)

    def film(self, motion: str) -> list[Shot]:
        if motion == "context":
            return [Shot(self.at_rung(index), pause=True) for index in range(len(self.ladder))]
        if motion == "picked":
            picks = [self.picking(start) for start in self.starts[:_FILM_PICKS]] or [self]
            return [Shot(scene) for scene in picks for _ in range(4)] + [Shot(picks[-1], True)]
        return super().film(motion)


def format_perplexity(nats: float) -> str:
    """The number of equally likely choices that would cost as much: e to the mean cost.

    >>> [format_perplexity(nats) for nats in (math.log(8), 3.13275, 7.0, math.inf)]
    ['8.00', '22.94', '1,097', '∞']
    """
    if nats > 700:  # past the largest float
        return "∞" if math.isinf(nats) else f"1e{nats / math.log(10):.0f}"
    choices = math.exp(nats)
    return f"{choices:,.0f}" if 100 <= choices < 1e6 else format_cost(choices, 2)


def format_packed(nats: float) -> str:
    """The whole bytes that a text of this total cost can be packed into."""
    bits = convert(nats, "nats", "bits")
    return "∞" if math.isinf(bits) else f"{math.ceil(round(bits / 8, 9)):,}"
