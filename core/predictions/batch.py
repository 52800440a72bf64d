"""The arguments of `log_loss` and `row_losses`, checked and flattened to one row a label."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats, as_probabilities
from coinbag.core.predictions.checks import as_reals, as_weights, check_rows_sum_to_one
from coinbag.core.predictions.fast_paths import are_probabilities
from coinbag.core.predictions.labels import as_chances, as_places, order_by_name, places_by_name
from coinbag.core.tensors import as_array, mask_of

_USUAL_PADDING = -100  # the label that PyTorch ignores unasked


class Rows(NamedTuple):
    """How the caller laid out the rows, such as (batch, time), and which of them are scored."""

    shape: tuple[int, ...]
    scored: NDArray[np.bool_] | None = None  # in that shape; None where all are

    def without(self, dropped: NDArray[np.bool_] | None) -> "Rows":
        """These rows, less each one for which `dropped` holds a True."""
        if dropped is None or not dropped.any():
            return self
        kept = ~np.asarray(dropped.reshape(*self.shape, -1).any(-1))
        return Rows(self.shape, kept if self.scored is None else kept & self.scored)

    def flattened(self, values: NDArray[Any]) -> NDArray[Any]:
        """The scored rows of an array, one after another. A single column becomes a flat array."""
        flat = values.reshape(math.prod(self.shape), -1)
        flat = flat[:, 0] if flat.shape[1] == 1 else flat
        return flat if self.scored is None else flat[self.scored.ravel()]

    def unflattened(self, losses: Floats) -> Floats:
        """A number for each scored row, in the caller's shape, with NaN for the other rows."""
        if self.scored is None:
            return losses.reshape(self.shape)
        everywhere = np.full(self.shape, np.nan)
        everywhere[self.scored] = losses
        return everywhere

    def probabilities(self, values: NDArray[Any], name: str) -> Floats:
        """The scored rows of an array, checked as probabilities or as distributions."""
        flat = self.flattened(values)
        if not are_probabilities(flat):
            if self.scored is not None:  # padding may hold anything
                values = values.copy()
                values[~self.scored] = 0
            flat = self.flattened(as_probabilities(values, name))
        check_rows_sum_to_one(flat, name)
        return flat

    def weights(self, given: ArrayLike) -> Floats:
        """The weight of each scored row. A masked weight is 0."""
        weights = as_reals(given, "weights")
        if (mask := mask_of(given)) is not None:
            weights = np.where(mask, 0.0, weights)
        if weights.shape != self.shape and len(self.shape) == 1:
            return as_weights(weights, self.shape[0])  # which refuses them
        if weights.shape != self.shape:
            raise InputError(
                "weights has the shape {weights}, but the rows have {rows}.",
                weights=weights.shape,
                rows=self.shape,
            )
        flat = self.flattened(weights)
        with self.indexed_as_given():
            return as_weights(flat, len(flat))

    @contextmanager
    def indexed_as_given(self) -> Iterator[None]:
        """Make an error about a flattened row give that row's index in the caller's array."""
        try:
            yield
        except InputError as error:
            if isinstance(row := error.values.get("row"), int):
                flat = row if self.scored is None else np.flatnonzero(self.scored)[row]
                index = np.unravel_index(flat, self.shape)
                error.values["row"] = ", ".join(map(str, index)) if index[1:] else int(flat)
            raise


class Batch(NamedTuple):
    """The rows that are scored, each with its label and its prediction."""

    truth: NDArray[Any]  # a distribution a row; or the probability of 1; or a class's index
    predicted: NDArray[np.floating[Any]]  # a column per class, or one number a row
    rows: Rows


def read_batch(
    y: ArrayLike, predicted: ArrayLike, labels: ArrayLike | None, ignore: object, *, logits: bool
) -> Batch:
    """The labels and predictions that `log_loss` describes, or an error that names the fault."""
    values, truth = _array_of(predicted, "predicted"), _array_of(y, "y")
    if not values.ndim or not values.size:
        raise InputError("predicted must hold one or more rows, each a chance or a distribution.")
    rows = Rows(values.shape[:-1] or values.shape)
    classes = max(values.shape[-1], 2) if values.ndim > 1 else 2
    distributions = truth.shape == (*rows.shape, classes)
    if not distributions and truth.shape not in (rows.shape, (*rows.shape, 1)):
        raise InputError(
            "y has the shape {y}, which does not fit predicted's {predicted}. "
            "The classes must be predicted's last axis.",
            y=truth.shape,
            predicted=values.shape,
        )
    if ignore is not None and distributions:
        raise InputError(
            "ignore needs one label a row, but y has the shape {y}, a distribution a row. For "
            "one prediction at each step of a sequence, give predicted a last axis of length 1.",
            y=truth.shape,
        )
    rows = rows.without(mask_of(y)).without(mask_of(predicted))
    if ignore is not None:
        rows = rows.without(_is_ignored(truth, ignore))
    if rows.scored is not None and not rows.scored.any():
        return Batch(np.empty(0), np.empty(0), rows)
    columns = list(getattr(predicted, "columns", ()))
    with rows.indexed_as_given():
        flat = _logits(rows.flattened(values)) if logits else _probabilities(values, rows)
        if not distributions:
            return Batch(_targets(rows.flattened(truth), columns, labels, classes), flat, rows)
        truth, named = rows.probabilities(truth, "y"), list(getattr(y, "columns", ()))
    if labels is None and (order := order_by_name(named, columns)):
        truth = truth[:, order]
    return Batch(truth, flat, rows)


def _array_of(values: ArrayLike, name: str) -> NDArray[Any]:
    try:
        return as_array(values)
    except ValueError:
        raise InputError("The rows of {name} differ in length.", name=name) from None


def _is_ignored(y: NDArray[Any], ignore: Any) -> NDArray[np.bool_]:
    """Whether each label is `ignore`, or is in it if it is a list. NaN matches NaN."""
    listed = list(ignore) if isinstance(ignore, list | tuple | set | frozenset) else [ignore]
    ignored = [label for item in listed for label in as_array(item).ravel().tolist()]
    if y.dtype.kind in "biuf":
        numbers = [label for label in ignored if isinstance(label, int | float)]
        if ignored and not numbers:
            raise InputError("ignore is {value}, but y holds numbers.", value=repr(ignore))
        return np.asarray(np.isin(y, numbers) | (np.isnan(y) & np.isnan(numbers).any()))
    known = {*ignored, *map(str, ignored)}  # numpy makes text of a -100 that stands among words
    found = [label in known or str(label) in known for label in y.ravel().tolist()]
    return np.reshape(found, y.shape)


def _probabilities(values: NDArray[Any], rows: Rows) -> Floats:
    """The scored rows as probabilities. Negative numbers are refused with a hint about logits."""
    try:
        return rows.probabilities(values, "predicted")
    except InputError as error:
        if values.dtype.kind != "f" or not (rows.flattened(values) < 0).any():
            raise
        raise InputError(
            "{cause} For logits, or the log-probabilities of all classes, give logits=True.",
            cause=error,
        ) from None


def _logits(flat: NDArray[Any]) -> NDArray[np.floating[Any]]:
    """The rows as logits, in their own precision. Only some of a row's classes may be -inf."""
    values = flat if flat.dtype.kind == "f" else as_reals(flat, "predicted")
    if (bad := np.isnan(values) if values.ndim == 1 else ~np.isfinite(values.max(1))).any():
        raise InputError("predicted[{row}] must hold finite logits.", row=int(bad.argmax()))
    return values


def _targets(
    y: NDArray[Any], columns: list[object], labels: ArrayLike | None, classes: int
) -> NDArray[Any]:
    """Each label as its class's index, or with two classes as the probability of the second."""
    if labels is None and (indices := places_by_name(y, columns)) is not None:
        return indices
    try:
        return as_chances(y) if labels is None and classes == 2 else as_places(y, labels, classes)
    except InputError:
        if y.dtype.kind not in "if" or _USUAL_PADDING not in y:
            raise
        raise InputError(
            "y[{row}] is “{label}”, which names no class. If it is padding, give ignore={label}.",
            row=int((y == _USUAL_PADDING).argmax()),
            label=_USUAL_PADDING,
        ) from None
