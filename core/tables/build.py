"""Makes a `Table` from a complete reading and its parsed rows."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from coinbag.core.errors import InputError, Message
from coinbag.core.measures import Floats
from coinbag.core.predictions.checks import as_weights
from coinbag.core.predictions.costs import from_logs
from coinbag.core.predictions.table import Origin, Table
from coinbag.core.replies import Reply
from coinbag.core.tables import vocabulary
from coinbag.core.tables.choice import Choice
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.gather import ParsedRows
from coinbag.core.tables.readings.scales import as_chances

_NAMED_LINES = 5


class _Truth(NamedTuple):
    """A table's `classes`, `labels` and `truth`."""

    classes: tuple[str, ...]
    labels: Floats
    shares: Floats | None = None
    first_is_positive: bool = False  # of two columns, which a table holds the other way round


def table_of(draft: Draft, rows: ParsedRows) -> Table:
    """The numbers of a reading, which has been checked against every row."""
    reading, reply = draft.choice, draft.sheet.reply
    values, logits = _predicted(draft, rows)
    if values.ndim == 2:
        truth = _by_classes(reading, rows)
    elif reading.guess:
        positive = reading.positive or _positive_beside_guesses(rows)
        guessed = rows.guesses.as_event(positive)[1] == 1
        values = np.where(guessed, values, (not logits) - values)  # the other class gets the rest
        truth = _Truth(*rows.labels.as_event(positive))
    else:
        truth = _Truth(*rows.labels.as_event((draft.label and reading.positive) or "1"))
    alternatives = [reply.tokens[line - 1].alternatives for line in rows.lines] if reply else []
    table = Table(
        truth.classes,
        truth.labels,
        values,
        rows.lines,
        _weights(draft, rows),
        logits,
        _origin(draft, rows, reading.predictions[:: -1 if truth.first_is_positive else 1]),
        cast(Sequence[str], rows.names),
        "labels" if draft.label else "tokens" if draft.has_tokens else "happened",
        truth=truth.shares,
        alternatives=alternatives if any(alternatives) else None,
        left_out=rows.left_out,
    )
    return table.mirrored() if truth.first_is_positive else table


def _predicted(draft: Draft, rows: ParsedRows) -> tuple[Floats, bool]:
    """The predictions as a table holds them, and whether they are logits."""
    values = rows.values.ravel() if rows.values.shape[1] == 1 else rows.values
    scale = draft.choice.scale
    if scale in ("log", "loss"):
        return from_logs(values if scale == "log" else 0.0 - values)
    return as_chances(values, scale), scale == "logit"


def _by_classes(reading: Choice, rows: ParsedRows) -> _Truth:
    """The truth beside a prediction for each class, with the classes in the predictions' order."""
    labels, columns = rows.labels, vocabulary.ClassColumns(reading.classes or reading.predictions)
    classes, shares = list(reading.classes or columns.short_names), None
    zero, one = columns.place_of("0"), columns.place_of("1")
    if len(classes) == 2 and {zero, one} == {0, 1} and labels.are_chances:
        classes, places = (["0", "1"], labels.codes) if one else (["1", "0"], 1 - labels.codes)
    else:
        found = cast(list[int], [labels.place_among(columns, name) for name in labels.names])
        if None in found:
            raise InputError("Labels between 0 and 1 need the classes 0 and 1.")
        for name, place in zip(labels.names[::-1], found[::-1], strict=True):
            classes[place] = name
        places, shares = labels.among(found, len(classes))
    named = vocabulary.ClassColumns(reading.predictions).short_names
    if reading.classes and len(named) == len(classes) and "".join(classes).isdigit():
        classes = named if not any(name.startswith("#") for name in named) else classes
    positive = one if reading.positive is None else columns.place_of(reading.positive)
    return _Truth(tuple(classes), places, shares, len(classes) == 2 and positive == 0)


def _positive_beside_guesses(rows: ParsedRows) -> str:
    sides = {
        vocabulary.side_key(name): name for name in (*rows.guesses.classes, *rows.labels.classes)
    }
    return "1" if sides.keys() <= {"-1", "0", "1"} else sides[max(sides)]


def _weights(draft: Draft, rows: ParsedRows) -> Floats | None:
    if not draft.weight or (weights := rows.weights) is None:
        return None
    if (bad := ~((weights >= 0) & (weights < np.inf))).any():
        value = weights[bad.argmax()]
        cause = Message("{value} is no weight: it must be 0 or more.", value=f"{value:.15g}")
        cause = Message("the weight is missing.") if np.isnan(value) else cause
        raise draft.weight.at(rows.lines[bad.argmax()], cause)
    return as_weights(weights, len(weights))


def _is_verbatim(reply: Reply) -> bool:
    """Whether a reply's tokens are plain text. Some servers send a tokenizer's Ġ or ▁ instead."""
    text = b"".join(token.utf8 for token in reply.tokens).decode(errors="replace")
    return " " in text or set(text).isdisjoint("Ġ▁")


def _origin(draft: Draft, rows: ParsedRows, predictions: tuple[str, ...]) -> Origin:
    sheet, reading = draft.sheet, draft.choice
    spare_weights = (column.name for column in draft.spare if column.says("weight"))
    return Origin(
        name=f"{sheet.name} ({sheet.tab})" if len(sheet.tabs) > 1 else sheet.name,
        label=draft.label.name if draft.label else "",
        predictions=predictions,
        weight=draft.weight.name if draft.weight else "",
        unused_weight="" if draft.weight else next(spare_weights, ""),  # it may be a patient's
        percentages=reading.scale == "percent",
        skipped=len(rows.skipped),
        first_skipped=tuple(rows.skipped[:_NAMED_LINES].tolist()),
        ignored=len(rows.ignored),
        names=draft.names.name if draft.names else "",
        scale=reading.scale if reading.scale in ("logit", "log", "loss") else "probability",
        guess=draft.guess.name if draft.guess else "",
        labels_from=Path(reading.labels_from or "").name,
        verbatim=sheet.reply is not None and _is_verbatim(sheet.reply),
        model=sheet.reply.model if sheet.reply else "",
    )
