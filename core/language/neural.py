"""What a neural model made of a text, as a scene keeps it."""

import codecs
import math
from functools import cache, cached_property
from typing import Annotated, NamedTuple, Self, TypeAlias

from msgspec import Meta

from coinbag.assets import ASSETS
from coinbag.core.alternatives import Alternative, Expectation
from coinbag.core.errors import InputError
from coinbag.core.language.texts import LONGEST_TEXT, normalised
from coinbag.core.records import Value
from coinbag.core.replies import Reply, read_reply

_Logprob: TypeAlias = Annotated[float, Meta(le=0)]
_Words: TypeAlias = Annotated[str, Meta(max_length=1000)]

_KEPT_ALTERNATIVES = 5
_TITLES = {"distilgpt2": "DistilGPT2", "gpt2": "GPT-2"}


class Piece(NamedTuple):
    """A token's characters; or those of several tokens that each hold only part of one."""

    start: int  # in characters, from 0
    stop: int
    tokens: range
    cost: float  # in nats


class NeuralResult(Value, frozen=True, dict=True):
    """A text's tokens with their log-probabilities, and some texts that the model wrote.

    A token that ends in the middle of a character is "", and the next whole one has its letters.
    """

    model: _Words  # the model's name
    tokens: Annotated[tuple[str, ...], Meta(min_length=1)]  # the text, in the model's tokens
    logprobs: tuple[_Logprob, ...]  # the natural logarithm of each token's probability
    alternatives: tuple[tuple[_Words, ...], ...] = ()  # for each token, the likeliest others
    alternative_logprobs: tuple[tuple[_Logprob, ...], ...] = ()  # their log-probabilities
    samples: tuple[_Words, ...] = ()  # texts that the model wrote
    temperature: Annotated[float, Meta(gt=0)] = 1.0  # of the samples

    def check(self) -> None:
        lengths = [[*map(len, lists)] for lists in (self.alternatives, self.alternative_logprobs)]
        count = len(self.tokens)
        paired = lengths[0] == lengths[1] and len(self.alternatives) in (0, count)
        if not (paired and len(self.logprobs) == count and self.tokens[-1]):
            raise InputError("In “neural”, each token and alternative needs one log-probability.")

    @classmethod
    def from_reply(cls, reply: Reply) -> Self:
        """The result in a file from `coinbag tokens`, or in a server's reply."""
        letters, logprobs, others = _letters(reply), [], []
        for token in reply.tokens:
            if token.logprob is None:
                raise InputError(
                    "A token has no log-probability, so this text's whole cost is unknown. "
                    "Open the file in Predictions."
                )
            logprobs.append(token.logprob)
            rest = [other for other in token.alternatives if other[0] != token.text]
            others.append(rest[:_KEPT_ALTERNATIVES])
        text = "".join(letters)
        if len(text) > LONGEST_TEXT:
            raise InputError(
                "Language shows up to {most} characters, but this text has {count}. "
                "Open the file in Predictions.",
                most=f"{LONGEST_TEXT:,}",
                count=f"{len(text):,}",
            )
        if text != normalised(text) or not letters[-1]:
            raise InputError(
                "These tokens don't spell a text as Language keeps it: whole characters, in NFC, "
                "with line feeds for line ends. Open the file in Predictions."
            )
        return cls(
            reply.model,
            tuple(letters),
            tuple(logprobs),
            tuple(tuple(text for text, _ in row) for row in others),
            tuple(tuple(round(log, 6) for _, log in row) for row in others),
            tuple(sample.text for sample in reply.samples),
            reply.samples[0].temperature if reply.samples else 1.0,
        )

    @property
    def title(self) -> str:
        """The model's name without its publisher's."""
        name = self.model.rpartition("/")[2]
        return _TITLES.get(name, name)

    @cached_property
    def text(self) -> str:
        return "".join(self.tokens)

    @cached_property
    def total(self) -> float:
        """The cost of the whole text, in nats."""
        return 0.0 - math.fsum(self.logprobs)

    @property
    def loss(self) -> float:
        """The mean cost of a token, in nats."""
        return self.total / len(self.tokens)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        pieces, start, first = [], 0, 0
        for stop, letters in enumerate(self.tokens, 1):
            if letters:
                cost = 0.0 - math.fsum(self.logprobs[first:stop])
                pieces.append(Piece(start, start + len(letters), range(first, stop), cost))
                start, first = start + len(letters), stop
        return tuple(pieces)

    def expectation(self, piece: Piece) -> Expectation:
        """What the model expected where a piece starts."""
        first = piece.tokens.start
        names = self.alternatives[first] if self.alternatives else ()
        logs = self.alternative_logprobs[first] if self.alternatives else ()
        others = [Alternative(name, math.exp(log)) for name, log in zip(names, logs, strict=True)]
        came = Alternative(self.text[piece.start : piece.stop], math.exp(-piece.cost))
        return Expectation(came, piece.cost, others)


def result_in(content: bytes) -> NeuralResult:
    """The result in a file's content, or an InputError."""
    if (reply := read_reply(content)) is None:
        raise InputError("This is no file from “coinbag tokens”, nor a server's reply.")
    if reply.choices > 1:
        raise InputError(
            "This reply holds {count} texts, and Language shows one. Open the file in Predictions.",
            count=reply.choices,
        )
    return NeuralResult.from_reply(reply)


@cache
def bundled_results() -> dict[str, NeuralResult]:
    """DistilGPT2's results for the texts of the examples, by text. They share its samples."""
    lines = (ASSETS / "examples" / "distilgpt2-replies.jsonl").read_bytes().splitlines()
    results = list(map(result_in, lines))
    return {result.text: result.replace(samples=results[0].samples) for result in results}


def _letters(reply: Reply) -> list[str]:
    """Each token's characters, or "" for a token whose bytes end in the middle of one."""
    letters, waiting, decoder = [], "", codecs.getincrementaldecoder("utf-8")("replace")
    for token in reply.tokens:
        waiting += decoder.decode(token.utf8)
        whole = not decoder.getstate()[0]
        letters.append(waiting if whole else "")
        waiting = "" if whole else waiting
    return letters
