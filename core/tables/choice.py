"""What a user may decide about a file of predictions."""

from typing import Literal, TypeAlias

from coinbag.core.errors import InputError
from coinbag.core.records import Value

Question: TypeAlias = Literal[
    "label", "predictions", "positive", "weight", "logits", "encoding", "sheet"
]

_MOST_LISTED = 12
_LONGEST_QUOTE = 60


class Choice(Value, frozen=True):
    """Whatever is left out is worked out from the file, where that is unambiguous."""

    label: str | None = None
    predictions: tuple[str, ...] = ()
    positive: str | None = None
    weight: str | None = None
    logits: bool = False
    encoding: str | None = None
    sheet: str | None = None


class ChoiceError(InputError):
    """An error that answering a `question` may mend. Each interface says how to answer it."""

    def __init__(self, question: Question, cause: InputError) -> None:
        super().__init__(cause.code, **cause.values)
        self.question = question


def quoted(text: str) -> str:
    """A user's text, short and on one line, with nothing that a terminal would obey."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_LONGEST_QUOTE]).strip()
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


def listed(names: list[str] | tuple[str, ...], most: int = _MOST_LISTED) -> str:
    shown = [f"“{quoted(name)}”" for name in names[:most]]
    return ", ".join(shown + ["…"] * (len(names) > most))
