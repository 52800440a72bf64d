"""What a user may decide about a table, and the questions that are put to them."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from coinbag.core.errors import InputError, translatable
from coinbag.core.records import Value

Scale: TypeAlias = Literal["probability", "percent", "logit", "log"]

SUFFIXES = (".csv", ".tsv", ".txt", ".gz", ".jsonl", ".ndjson", ".xlsx", ".parquet")
SCALES: dict[Scale, InputError] = {
    "probability": InputError("probability"),
    "percent": InputError("percentage"),
    "logit": InputError("logit"),
    "log": InputError("log-probability"),
}
MOST_LISTED = 12
_LONGEST_QUOTE = 60


class Choice(Value, frozen=True):
    """Flags and the picker fill in some of it. One that leaves nothing open is a *reading*."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    labels_from: str | None = None  # a second file, whose rows are found by `id`
    id: str | None = None
    label: str | None = None
    no_labels: bool = False  # a prediction is the chance that was given to what happened
    predictions: tuple[str, ...] = ()
    scale: Scale | None = None
    positive: str | None = None  # a lone prediction is the chance of this label,
    guess: str | None = None  # or of the label in this column
    classes: tuple[str, ...] = ()  # of several predictions, unless their names say
    ignore: tuple[str, ...] = ()
    weight: str | None = None
    feature: str | None = None  # in place of predictions, for a model to be trained on
    rival: tuple[str, ...] = ()
    rival_scale: Scale | None = None

    def ask(self, cause: InputError, **values: Iterable[object]) -> "ChoiceError":
        """A question about the last of these fields. Each value of each field is an answer."""
        answers = (self.replace(**{field: value}) for field in values for value in values[field])
        return ChoiceError(list(values)[-1], cause, answers)


class ChoiceError(InputError):
    """A question about one field of a `Choice`. Each interface says how to answer it.

    Its `answers` are narrower choices; by the time that a user sees them, they are readings.
    """

    def __init__(self, question: str, cause: InputError, answers: Iterable[Choice] = ()) -> None:
        super().__init__(cause.code, **cause.values)
        self.question = question
        self.answers = list(answers)


def sentence_of(reading: Choice) -> InputError:
    """A reading in words, as a message that can be translated.

    >>> print(sentence_of(Choice(label="y", predictions=("p",), scale="logit", positive="dog")))
    “y” is what happened, and “p” is the logit of “dog”.
    """
    said = _gist(reading)
    if reading.ignore:
        left_out = listed(reading.ignore)
        said = InputError("{said} Rows labelled {labels} are left out.", said=said, labels=left_out)
    if reading.rival or reading.rival_scale:
        said = InputError(
            "{said} The rival's {scale} is in {columns}.",
            said=said,
            scale=SCALES[reading.rival_scale or reading.scale or "probability"],
            columns=listed(reading.rival or reading.predictions),
        )
    if reading.sheet:
        said = InputError("In the sheet “{sheet}”: {said}", sheet=quoted(reading.sheet), said=said)
    return said


def _gist(reading: Choice) -> InputError:
    if reading.feature is not None:
        form = translatable("Learn from “{feature}” whether “{label}” is “{positive}”.")
    elif reading.no_labels:
        form = translatable("{columns} is the {scale} that was given to what happened.")
    elif reading.guess:
        form = translatable(
            "“{label}” is what happened, and {columns} is the {scale} of the guess in “{guess}”."
        )
    elif len(reading.classes) == len(reading.predictions):
        form = translatable(
            "“{label}” is what happened, and each column is the {scale} of a label: {pairs}."
        )
    elif reading.classes:
        form = translatable(
            "“{label}” is what happened, and {columns} lists the {scale} of {classes}."
        )
    elif reading.predictions[1:]:
        form = translatable(
            "“{label}” is what happened, and {columns} each hold the {scale} of their class."
        )
    else:
        form = translatable(
            "“{label}” is what happened, and {columns} is the {scale} of “{positive}”."
        )
    pairs = map("{} = {}".format, _each(reading.predictions), _each(reading.classes))
    return InputError(
        form,
        **{f: quoted(getattr(reading, f) or "") for f in ("label", "feature", "positive", "guess")},
        columns=listed(reading.predictions),
        classes=listed(reading.classes),
        pairs=", ".join([*pairs, *["…"] * (len(reading.classes) > MOST_LISTED)]),
        scale=SCALES[reading.scale or "probability"],
    )


def quoted(text: str) -> str:
    """A user's text, short and on one line, with nothing that a terminal would obey."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_LONGEST_QUOTE]).strip()
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


def listed(names: Sequence[str], most: int = MOST_LISTED) -> str:
    return ", ".join(_each(names, most) + ["…"] * (len(names) > most))


def _each(names: Sequence[str], most: int = MOST_LISTED) -> list[str]:
    return [f"“{quoted(name)}”" for name in names[:most]]
