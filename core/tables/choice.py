"""What a user may decide about a table, and the questions that are put to them."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from coinbag.core.errors import InputError, Message, translatable
from coinbag.core.records import Value

Scale: TypeAlias = Literal["probability", "percent", "logit", "log", "loss"]

SUFFIXES = (".csv", ".tsv", ".txt", ".gz", ".jsonl", ".ndjson", ".xlsx", ".parquet")
SCALES: dict[Scale, Message] = {
    "probability": Message("probability"),
    "percent": Message("percentage"),
    "logit": Message("logit"),
    "log": Message("log-probability"),
    "loss": Message("loss in nats"),
}
MOST_LISTED = 12
_LONGEST_QUOTE = 60


class Choice(Value, frozen=True):
    """How to read a table, as far as flags or the picker have said.

    A choice that leaves nothing open is called a *reading*.
    """

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    decimal: Literal[".", ","] | None = None  # the other mark then groups thousands
    labels_from: str | None = None  # a second file, whose rows are found by `id`
    id: str | None = None
    label: str | None = None
    label_columns: tuple[str, ...] = ()  # in place of `label`: a column for each class
    no_labels: bool = False  # a prediction is the probability that was given to what happened
    predictions: tuple[str, ...] = ()
    scale: Scale | None = None
    positive: str | None = None  # a single prediction is the probability of this label,
    guess: str | None = None  # or of the label in this column
    classes: tuple[str, ...] = ()  # the label of each prediction, where their names don't say
    ignore: tuple[str, ...] = ()
    weight: str | None = None
    features: tuple[str, ...] = ()  # in place of predictions, for a model to be trained on
    rival: tuple[str, ...] = ()
    rival_scale: Scale | None = None

    def of_losses(self, column: str) -> "Choice":
        """The choice in which a column holds each row's loss, so that no labels are needed."""
        unlabelled = self.replace(label=None, label_columns=(), no_labels=True)
        return unlabelled.replace(predictions=(column,), scale="loss")

    def ask(self, cause: Message, **values: Iterable[object]) -> "ChoiceError":
        """A question about the last of these fields. Each value of each field is an answer."""
        answers = (self.replace(**{field: value}) for field in values for value in values[field])
        return ChoiceError(list(values)[-1], cause, answers)


class ChoiceError(InputError):
    """A question about one field of a `Choice`. Each interface says how to answer it.

    Its `answers` are narrower choices; by the time that a user sees them, they are readings.
    """

    def __init__(self, question: str, cause: Message, answers: Iterable[Choice] = ()) -> None:
        super().__init__(cause.code, **cause.values)
        self.question = question
        self.answers = list(answers)


class Assumption(Message):
    """A sentence about a reading that the user can overrule. Each interface says how."""

    def __init__(self, said: Message, field: str, value: str) -> None:
        super().__init__(said.code, **said.values)
        self.field, self.value = field, value  # the part of a `Choice` that would overrule it


def sentence_of(reading: Choice) -> Message:
    """A reading in words, as a message that can be translated.

    >>> print(sentence_of(Choice(label="y", predictions=("p",), scale="logit", positive="dog")))
    “y” is what happened, and “p” is the logit of “dog”.
    """
    said = _main_sentence(reading)
    if reading.decimal:
        number = "1234" if reading.decimal == "." else "1.234"
        said = Message("{said} 1,234 is read as {number}.", said=said, number=number)
    if reading.ignore:
        left_out = listed(reading.ignore)
        said = Message("{said} Rows labelled {labels} are left out.", said=said, labels=left_out)
    if reading.weight:
        weight = quoted(reading.weight)
        said = Message("{said} Rows are weighted by “{column}”.", said=said, column=weight)
    if reading.rival or reading.rival_scale:
        said = Message(
            "{said} The rival's {scale} is in {columns}.",
            said=said,
            scale=SCALES[reading.rival_scale or reading.scale or "probability"],
            columns=listed(reading.rival or reading.predictions),
        )
    if reading.sheet:
        said = Message("In the sheet “{sheet}”: {said}", sheet=quoted(reading.sheet), said=said)
    return said


def _main_sentence(reading: Choice) -> Message:
    """What the labels are, and what the predictions or the features are."""
    if reading.features[1:]:
        form = translatable("Learn “{label}” from {features}.")
    elif reading.features:
        form = translatable("Learn from {features} whether “{label}” is “{positive}”.")
    elif reading.scale == "loss":
        form = translatable("{columns} is each row's loss, in nats.")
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
    return Message(
        form,
        label=quoted(reading.label or ", ".join(reading.label_columns)),
        positive=quoted(reading.positive or ""),
        guess=quoted(reading.guess or ""),
        features=listed(reading.features),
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
    """The first few names in quotation marks, with an ellipsis if there are more."""
    return ", ".join(_each(names, most) + ["…"] * (len(names) > most))


def _each(names: Sequence[str], most: int = MOST_LISTED) -> list[str]:
    return [f"“{quoted(name)}”" for name in names[:most]]
