"""A corpus: the text that the counted models are trained on."""

from functools import cache, lru_cache, partial
from typing import Any, Literal, Self, TypeAlias

from coinbag.assets import ASSETS
from coinbag.core.errors import InputError
from coinbag.core.language.counts import Counts
from coinbag.core.language.ngrams import training_losses
from coinbag.core.language.texts import normalised, of_file
from coinbag.core.records import Value, converted
from coinbag.core.scenes.loaded import LoadedTable
from coinbag.core.scenes.readers import TextFile
from coinbag.core.scenes.slow import slow

Bundled: TypeAlias = Literal["english", "chinese"]

MOST_SAVED_BYTES = 1_000_000  # of a corpus in a lesson or a picture
_QUICK_LENGTH = 30_000  # characters: a longer corpus is never worked on during a frame
_KEPT_LOSSES = 512  # enough for every place of the smoothing slider


class _Saved(Value, frozen=True):
    """A corpus as a lesson's [[table]]."""

    text: str  # the training text
    name: str = ""  # the name of its file


class Corpus(LoadedTable):
    """A normalised text, which is counted when that is first needed."""

    def __init__(self, text: str, name: str = "") -> None:
        if not text:
            raise InputError("The training text is empty.")
        self.text, self.name = text, name
        self._counts: Counts | None = None
        self._losses: dict[tuple[int, float], tuple[float, ...]] = {}

    @classmethod
    def from_file(cls, file: TextFile) -> Self:
        """The corpus in a file, already counted."""
        corpus = cls(of_file(file.text), file.name)
        corpus._counts = Counts(corpus.text)
        return corpus

    @classmethod
    def from_builtins(cls, data: dict[str, Any]) -> Self:
        saved = converted(data, _Saved)
        return cls(normalised(saved.text), saved.name)

    def to_builtins(self) -> dict[str, Any]:
        if (size := len(self.text.encode())) > MOST_SAVED_BYTES:
            raise InputError(
                "A lesson or a picture carries a training text of up to {most} KB, but this one "
                "has {size} KB.",
                most=f"{MOST_SAVED_BYTES // 1000:,}",
                size=f"{-(-size // 1000):,}",
            )
        return {"name": self.name, "text": self.text}

    @property
    def rows(self) -> int:
        return 0  # its limit is in bytes

    @property
    def counts(self) -> Counts:
        if self._counts is None:
            self._counts = self._worked_out(partial(Counts, self.text))
        return self._counts

    def training_losses(self, alphabet_size: int, smoothing: float) -> tuple[float, ...]:
        """The corpus's own mean cost in nats, under each context length."""
        if (losses := self._losses.get(key := (alphabet_size, smoothing))) is None:
            losses = self._worked_out(partial(training_losses, self.counts, *key))
            if len(self._losses) >= _KEPT_LOSSES:
                self._losses = {}
            self._losses[key] = losses
        return losses

    def _worked_out(self, work: "partial[Any]") -> Any:
        """Do the work: at once, or for a long corpus off the interface's thread."""
        return (slow(work) if len(self.text) > _QUICK_LENGTH else work)()


@cache
def bundled_corpus(language: Bundled) -> Corpus:
    """Everyday prose that a language model wrote for coinbag."""
    return Corpus(of_file((ASSETS / "examples" / f"corpus-{language}.txt").read_text("utf-8")))


@lru_cache(maxsize=8)
def corpus_of(text: str) -> Corpus:
    """The corpus that a step's `corpus` key spells out. Steps with the same text share it."""
    return Corpus(normalised(text))
