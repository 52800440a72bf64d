"""A language model's tokens with their log-probabilities, in the JSON that servers reply with.

Two shapes are read, both under `choices[0].logprobs`: OpenAI's `content`, a list of `token`,
`logprob` and `top_logprobs`; and the older `tokens` beside `token_logprobs`. `coinbag tokens`
writes the first.
"""

import codecs
import json
from itertools import zip_longest
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from coinbag.core.errors import InputError

_ROUNDING = 1e-4  # a server may round a certain token's log-probability to just above 0


class Token(NamedTuple):
    """One token of a text, with the likeliest tokens that could have stood in its place."""

    utf8: bytes  # may be only part of a character
    logprob: float | None  # in nats; None where the model did not score it
    alternatives: tuple[tuple[str, float], ...] = ()  # text and log-probability, likeliest first

    @property
    def text(self) -> str:
        return spelled(self.utf8)


class Sample(msgspec.Struct, frozen=True):
    """A text that the model wrote by itself."""

    text: str
    temperature: float


class Reply(NamedTuple):
    """What a model made of one text."""

    model: str
    tokens: tuple[Token, ...]
    samples: tuple[Sample, ...] = ()
    choices: int = 1  # how many texts the reply holds, of which this is the first


class _Entry(msgspec.Struct):
    token: str
    logprob: float | None
    utf8: list[Annotated[int, Meta(ge=0, le=255)]] | None = msgspec.field(
        default=None, name="bytes"
    )
    top_logprobs: "list[_Entry] | None" = None

    def as_token(self) -> Token:
        others = [(each.as_token().text, each.logprob) for each in self.top_logprobs or ()]
        utf8 = self.token.encode(errors="replace") if self.utf8 is None else bytes(self.utf8)
        return _token(utf8, self.logprob, others)


class _Logprobs(msgspec.Struct):
    content: list[_Entry] | None = None
    tokens: list[str] = []
    token_logprobs: list[float | None] = []
    top_logprobs: list[dict[str, float | None] | None] | None = None


class _Choice(msgspec.Struct):
    logprobs: _Logprobs | None = None


class _Reply(msgspec.Struct):
    choices: list[_Choice]
    model: str | None = None
    samples: tuple[Sample, ...] = ()


def spelled(utf8: bytes) -> str:
    r"""A token's bytes as text, with escapes for those that are only part of a character.

    >>> print(spelled(b" sea"), spelled("海".encode()[:2]))
     sea \xe6\xb5
    """
    return utf8.decode(errors="backslashreplace")


def read_reply(content: bytes) -> Reply | None:
    """The reply in a file's content, None if it holds none, or an InputError for a damaged one."""
    try:
        raw = json.loads(content.removeprefix(codecs.BOM_UTF8))
    except (ValueError, RecursionError):
        return None
    choices = raw.get("choices") if isinstance(raw, dict) else None
    if not isinstance(choices, list) or any(isinstance(choice, str) for choice in choices):
        return None  # a multiple-choice question has "choices" too
    try:
        reply = msgspec.convert(raw, _Reply)
    except msgspec.ValidationError as error:
        raise InputError("This reply is damaged: {cause}.", cause=str(error)[:200]) from None
    if not (tokens := _tokens(reply.choices[0].logprobs if reply.choices else None)):
        raise InputError("This reply has no log-probabilities. Ask the server for “logprobs”.")
    return Reply(reply.model or "", tokens, reply.samples, len(reply.choices))


def write_reply(reply: Reply) -> bytes:
    """The reply as one line of JSON, which `read_reply` reads."""
    content = [
        {
            "token": token.text,
            "bytes": list(token.utf8),
            "logprob": token.logprob,
            "top_logprobs": [{"token": text, "logprob": log} for text, log in token.alternatives],
        }
        for token in reply.tokens
    ]
    whole: dict[str, Any] = {"model": reply.model, "choices": [{"logprobs": {"content": content}}]}
    if reply.samples:
        whole["samples"] = msgspec.to_builtins(reply.samples)
    return json.dumps(whole, ensure_ascii=False).encode() + b"\n"


def _tokens(logprobs: _Logprobs | None) -> tuple[Token, ...]:
    if logprobs is None:
        return ()
    if logprobs.content is not None:
        return tuple(entry.as_token() for entry in logprobs.content)
    texts, logs = logprobs.tokens, logprobs.token_logprobs
    if len(texts) != len(logs):
        raise InputError(
            "This reply has {tokens} tokens, but {logs} log-probabilities.",
            tokens=len(texts),
            logs=len(logs),
        )
    tops = (logprobs.top_logprobs or [])[: len(texts)]
    return tuple(
        _token(text.encode(errors="replace"), log, list((top or {}).items()))
        for text, log, top in zip_longest(texts, logs, tops)
    )


def _token(utf8: bytes, logprob: float | None, others: list[tuple[str, float | None]]) -> Token:
    scored = [(text, _checked(log)) for text, log in others if log is not None]
    likeliest_first = tuple(sorted(scored, key=lambda other: -other[1]))
    return Token(utf8, None if logprob is None else _checked(logprob), likeliest_first)


def _checked(logprob: float) -> float:
    if not logprob <= _ROUNDING:
        raise InputError("{value} is no log-probability: it must be 0 or less.", value=logprob)
    return min(logprob, 0.0)
