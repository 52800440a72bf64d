"""A classifier's predictions beside what happened, and where they came from."""

import weakref
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias, TypeVar, cast

import msgspec
import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats, as_probabilities, weighted_terms
from coinbag.core.predictions.checks import as_weights, check_rows_sum_to_one
from coinbag.core.predictions.costs import class_costs, row_losses
from coinbag.core.predictions.fast_paths import rows_per_chunk
from coinbag.core.records import Value, converted
from coinbag.core.scenes.loaded import LoadedTable
from coinbag.core.scenes.slow import checkpoint

T = TypeVar("T")

# Rows have labels; or give just the chance of what happened; or do so for the tokens of a text.
Form: TypeAlias = Literal["labels", "happened", "tokens"]

_REMEMBERED = 64
_LONGEST_NAME = 200
_WRITTEN_ALTERNATIVES = 5  # for each token
_WRITTEN_LETTERS = 200_000  # of all names, so that they never make a lesson too large


class Origin(Value, frozen=True):
    """The file and the columns that a table was read from."""

    name: str = ""
    label: str = ""
    predictions: tuple[str, ...] = ()
    weight: str = ""
    unused_weight: str = ""  # a column that looks like weights, but was not chosen
    percentages: bool = False
    skipped: Annotated[int, Meta(ge=0)] = 0
    first_skipped: tuple[int, ...] = ()  # their lines
    ignored: Annotated[int, Meta(ge=0)] = 0  # rows left out on request, such as padding
    names: str = ""  # the column of ids, text or tokens
    scale: Literal["probability", "logit", "log", "loss"] = "probability"  # as in the file
    guess: str = ""  # the column of guesses, where a prediction is the confidence in one
    labels_from: str = ""  # the file that holds the labels, if it is another
    verbatim: bool = False  # the tokens are plain text, as in a server's reply, with no Ġ or ##
    model: str = ""  # the language model, if the file names it


class LikelyToken(NamedTuple):
    """A token that a language model thought likely at some place in a text."""

    token: str
    logprob: float


class _WrittenAlternative(Value, frozen=True):
    token: str  # a token that the model thought likely
    logprob: Annotated[float, Meta(le=0)]  # the natural logarithm of its probability


class _Written(Value, frozen=True):
    """The keys of a lesson's [[table]]."""

    classes: Annotated[tuple[str, ...], Meta(min_length=2)]  # the names of the classes
    labels: Annotated[tuple[float, ...], Meta(min_length=1)]  # each row's class, counted from 0
    # a list for each row or, with two classes, the probability of the second
    predicted: tuple[float | tuple[float, ...], ...]
    # each row's line in its file
    lines: tuple[Annotated[int, Meta(ge=1, lt=2**31)], ...] | None = None
    weights: tuple[float, ...] | None = None  # how much each row matters
    logits: bool = False  # whether `predicted` holds logits
    # the file and the columns that the rows came from, as the app saves them
    origin: Origin = Origin()
    names: tuple[str, ...] | None = None  # each row's id, text or token
    # unless it is `"labels"`, every label is 1, and a prediction is the probability of what
    # happened
    form: Form = "labels"
    # a soft label of three or more classes, for each row
    truth: tuple[tuple[float, ...], ...] | None = None
    # the other likely tokens, for each token
    alternatives: tuple[tuple[_WrittenAlternative, ...], ...] | None = None


class CostedRows(NamedTuple):
    """Some of a table's rows, at a temperature and under a clip."""

    places: slice | NDArray[np.intp]
    labels: Floats
    weights: Floats  # at most 1, so that no sum overflows
    costs: Floats  # as `class_costs` gives them
    truth: Floats | None = None  # as `Table.truth`, but laid out as `costs` is

    @property
    def losses(self) -> Floats:
        """Each row's cross entropy, unweighted."""
        if self.truth is not None:
            return np.asarray(weighted_terms(self.truth, self.costs).sum(0))
        return row_losses(self.labels, self.costs)

    @property
    def sureness(self) -> Floats:
        """The chance of the positive class, or with more than two, of the likeliest."""
        return np.asarray(np.exp(-(self.costs[1] if len(self.costs) == 2 else self.costs.min(0))))


class Table(LoadedTable):
    """Rows that have been checked already. Tables are large, so they compare by identity.

    With two classes, the second is the positive one and a label is its true chance, from 0 to 1.
    With more, a label is the index of its class; if such labels are soft, `truth` has a column for
    each class, and the label is the likeliest. `predicted` has a column for each class, or is the
    probability of the positive class alone. Logits may be -inf, and a single one +inf as well.
    """

    def __init__(
        self,
        classes: tuple[str, ...],
        labels: Floats,
        predicted: Floats,
        lines: NDArray[np.int32],
        weights: Floats | None = None,
        logits: bool = False,
        origin: Origin | None = None,
        names: Sequence[str] | None = None,
        form: Form = "labels",
        *,
        truth: Floats | None = None,
        alternatives: Sequence[Sequence[tuple[str, float]]] | None = None,
        left_out: NDArray[np.intp] | None = None,
    ) -> None:
        self.classes = classes
        self.labels = labels
        self.predicted = predicted
        self.lines = lines  # where each row stands in its file
        self.weights = weights
        self.logits = logits
        self.origin = origin or Origin()
        self.names = names  # the file's own id or text for each row; may be lazy
        self.form = form
        self.truth = truth
        self.alternatives = alternatives  # for each token, others with their log-probabilities
        # For each row of the file that was left out, how many of the table's rows come before it.
        # None where that is not known, as in a lesson.
        self.left_out = left_out
        self._derived: dict[Hashable, tuple[object]] = {}

    @classmethod
    def unlabelled(
        cls, predicted: Floats, lines: NDArray[np.int32], *, tokens: bool = False, **rest: Any
    ) -> Self:
        """A table of the probabilities given to what happened; with `tokens`, to a text's."""
        form: Form = "tokens" if tokens else "happened"
        return cls(("0", "1"), np.ones(len(predicted)), predicted, lines, form=form, **rest)

    def __getstate__(self) -> dict[str, Any]:
        """Cached results stay behind when the table is sent to another process."""
        return self.__dict__ | {"_derived": {}}

    @property
    def labelled(self) -> bool:
        """Whether rows have labels, which accuracy, base rate and temperature all need."""
        return self.form == "labels"

    def name_of(self, row: int) -> str:
        """The start of a row's id or text, if it has one."""
        return "" if self.names is None else (self.names[int(row)] or "")[:_LONGEST_NAME]

    def alternatives_of(self, row: int) -> tuple[LikelyToken, ...]:
        """The tokens that the model thought likeliest at this row, from the top, if known."""
        found = () if self.alternatives is None else self.alternatives[int(row)]
        return tuple(sorted((LikelyToken(*one) for one in found), key=lambda one: -one.logprob))

    def truth_at(self, index: int) -> list[float]:
        """A row's label as a share for each class."""
        label = float(self.labels[index])
        if self.truth is not None:
            return cast(list[float], self.truth[index].tolist())
        if self.binary:
            return [1 - label, label]
        return [float(label == each) for each in range(len(self.classes))]

    def has_soft_label(self, index: int) -> bool:
        """Whether a row's label is shared among classes."""
        return max(self.truth_at(index)) < 1

    def logits_at(self, index: int) -> list[float]:
        """A many-class row's logits: the file's own, or the logarithms of its probabilities."""
        predicted = self.predicted[index]
        with np.errstate(divide="ignore"):
            logits = predicted if self.logits else np.log(predicted)
        return cast(list[float], logits.tolist())

    @property
    def rows(self) -> int:
        return len(self.labels)

    @property
    def binary(self) -> bool:
        return len(self.classes) == 2

    @cached_property
    def _heaviest(self) -> float:
        return 1.0 if self.weights is None else float(self.weights.max())

    def at(
        self, places: slice | NDArray[np.intp], temperature: float, clip: float | None
    ) -> CostedRows:
        """The rows at these indices, with what each class would cost in them."""
        labels, predicted = self.labels[places], self.predicted[places]
        weights = np.ones(len(labels)) if self.weights is None else self.weights[places]
        costs = class_costs(predicted, logits=self.logits, temperature=temperature, clip=clip)
        truth = None if self.truth is None else self.truth[places].T
        return CostedRows(places, labels, weights / self._heaviest, costs, truth)

    def chunks(self, temperature: float = 1, clip: float | None = None) -> Iterator[CostedRows]:
        """All rows, as many at a time as the processor's cache holds."""
        step = rows_per_chunk(len(self.classes))
        for start in range(0, self.rows, step):
            checkpoint()
            yield self.at(slice(start, start + step), temperature, clip)

    def taking(self, places: NDArray[np.intp], weights: Floats) -> "Table":
        """A table of some of the rows, with weights of its own."""
        columns = self.labels[places], self.predicted[places], self.lines[places]
        truth = None if self.truth is None else self.truth[places]
        return Table(self.classes, *columns, weights, self.logits, truth=truth)

    def mirrored(self) -> "Table":
        """The same predictions of two classes, with the other one positive."""
        given = self.predicted
        if given.ndim == 2:
            predicted = given[:, ::-1]
        else:
            predicted = -given if self.logits else np.stack([given, 1 - given], 1)
        rest = self.lines, self.weights, self.logits, self.origin, self.names
        return Table(self.classes[::-1], 1 - self.labels, predicted, *rest, left_out=self.left_out)

    def derived(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """`compute(table, *arguments)`, remembered here so that no cache keeps a table alive."""
        key = compute, *(weakref.ref(a) if isinstance(a, Table) else a for a in arguments)
        # Each step stands alone, since a worker may be preparing the table that is on show.
        known = self._derived.pop(key, None) or (compute(self, *arguments),)
        self._derived[key] = known
        for stale in list(self._derived)[:-_REMEMBERED]:
            self._derived.pop(stale, None)
        return cast(T, known[0])

    def to_builtins(self) -> dict[str, Any]:
        longest = _WRITTEN_LETTERS // self.rows
        names = (
            name[: longest - 1] + "…" if len(name) > longest else name
            for name in map(self.name_of, range(self.rows))
        )
        written = _Written(
            classes=self.classes,
            labels=self.labels.tolist(),
            predicted=self.predicted.tolist(),
            lines=self.lines.tolist(),
            weights=None if self.weights is None else self.weights.tolist(),
            logits=self.logits,
            origin=self.origin,
            names=None if self.names is None else tuple(names),
            form=self.form,
            truth=None if self.truth is None else self.truth.tolist(),
            alternatives=tuple(map(self._written_at, range(self.rows)))
            if self.alternatives
            else None,
        )
        return cast(dict[str, Any], msgspec.to_builtins(written))

    def _written_at(self, row: int) -> tuple[_WrittenAlternative, ...]:
        likeliest = self.alternatives_of(row)[:_WRITTEN_ALTERNATIVES]
        return tuple(_WrittenAlternative(t[:_LONGEST_NAME], min(p, 0)) for t, p in likeliest)

    @classmethod
    def from_builtins(cls, data: dict[str, Any]) -> Self:
        written = converted(data, _Written)
        rows, classes = len(written.labels), len(written.classes)
        lines = range(1, rows + 1) if written.lines is None else written.lines
        shapes = {np.shape(row) for row in written.predicted}
        fitting = shapes == {(classes,)} or (shapes == {()} and classes == 2)
        if not fitting or not rows == len(written.predicted) == len(lines):
            raise InputError("The table needs a label and a whole prediction in every row.")
        named = written.names is not None or written.form == "tokens"
        if named and rows != len(written.names or ()):
            raise InputError("The table needs a name for every row, or for none.")
        labels, predicted = np.array(written.labels), np.array(written.predicted)
        if written.form != "labels" and (predicted.ndim != 1 or (labels != 1).any()):
            raise InputError("A table of what happened has one prediction a row, and labels of 1.")
        soft = classes == 2 and ((labels >= 0) & (labels <= 1)).all()
        if not soft and not np.isin(labels, np.arange(classes)).all():
            raise InputError("The table's labels must count its classes from 0.")
        if not written.logits:
            check_rows_sum_to_one(as_probabilities(predicted, "predicted"), "predicted")
        elif predicted.ndim == 2 and not np.isfinite(predicted.max(1)).all():
            raise InputError("The table's logits must be finite numbers.")
        weights = None if written.weights is None else as_weights(written.weights, rows)
        numbered = np.array(lines, dtype=np.int32)
        rest = written.logits, written.origin, written.names, written.form
        extras: dict[str, Any] = {"truth": _truth(written), "alternatives": _alternatives(written)}
        return cls(written.classes, labels, predicted, numbered, weights, *rest, **extras)


def _truth(written: _Written) -> Floats | None:
    if written.truth is None:
        return None
    shape = len(written.truth), *{len(row) for row in written.truth}
    if shape != (len(written.labels), len(written.classes)) or shape[1] == 2:
        raise InputError("“truth” needs a share for each of three or more classes in every row.")
    truth = as_probabilities(np.array(written.truth), "truth")
    check_rows_sum_to_one(truth, "truth")
    return truth


def _alternatives(written: _Written) -> list[list[tuple[str, float]]] | None:
    if written.alternatives is None:
        return None
    if len(written.alternatives) != len(written.labels):
        raise InputError("“alternatives” needs a list for every row.")
    return [[(one.token, one.logprob) for one in row] for row in written.alternatives]
