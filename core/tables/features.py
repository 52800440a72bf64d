"""Reads numeric columns and a column of labels, for a model to be trained on."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np

from coinbag.core.errors import InputError, Message
from coinbag.core.scenes.loaded import ClassRows, FeatureRows
from coinbag.core.tables import vocabulary
from coinbag.core.tables.assumptions import assumptions_of
from coinbag.core.tables.cells.sheet import Column, names_of
from coinbag.core.tables.choice import Choice, listed, quoted
from coinbag.core.tables.doubts import mistyped_classes, mistyped_positive
from coinbag.core.tables.read import Found, Reader
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.event import with_known_positive
from coinbag.core.tables.readings.gather import ParsedRows
from coinbag.core.tables.readings.padding import check_padding

_FEW_CLASSES = 12
_OF_PREDICTIONS = ("no_labels", "predictions", "scale", "guess", "classes", "weight", "rival")


def read_features(source: Path | bytes, choice: Choice | None = None) -> FeatureRows:
    """One feature and a label of two classes, from a file or from pasted text.

    >>> rows = read_features(b"length,kind\\n3.5,owl\\n,owl\\n1.5,lark\\n2,lark")
    >>> rows.x.tolist(), rows.y.tolist(), rows.classes, rows.skipped
    ([3.5, 1.5, 2.0], [1.0, 0.0, 0.0], ('lark', 'owl'), 1)
    """
    return binary_rows(Reader(source), choice or Choice()).rows


def read_class_rows(source: Path | bytes, choice: Choice | None = None) -> ClassRows:
    """Two features and a label of 2 to 8 classes, from a file or from pasted text.

    >>> rows = read_class_rows(b"wing,mass,kind\\n9,3.5,owl\\n4,1.5,lark\\n2,0.5,wren")
    >>> rows.x[0].tolist(), rows.y.tolist(), rows.classes
    ([9.0, 3.5], [1, 0, 2], ('lark', 'owl', 'wren'))
    """
    return class_rows(Reader(source), choice or Choice()).rows


def binary_rows(reader: Reader, choice: Choice) -> Found[FeatureRows]:
    """One feature, and whether each row is of the positive class."""
    draft, rows = _read(reader, choice, 1, _with_positive)
    reading = draft.choice
    classes, y = rows.labels.as_event(reading.positive or "")
    names = reading.features[0], _label_name(draft)
    x, source = rows.values[:, 0].copy(), reader.source.name
    found = FeatureRows(x, y, *names, classes, len(rows.skipped), source)
    assumptions = assumptions_of(choice, draft, rows, classes, y)
    warnings = (*draft.sheet.warnings, *mistyped_positive(classes, y, rows))
    return Found(found, reading, warnings, assumptions)


def class_rows(
    reader: Reader, choice: Choice, features: int = 2, most_classes: int = 8
) -> Found[ClassRows]:
    """Several features, and the index of each row's class."""
    if choice.positive is not None:
        raise InputError("This view learns every class, so it takes no positive label.")
    draft, rows = _read(reader, choice, features, partial(_with_few, most=most_classes))
    labels, key = rows.labels, _class_key(rows)
    first = {key(name): name for name in reversed(labels.names)}
    classes = tuple(sorted(first.values(), key=lambda name: (vocabulary.truth_in(name) or 0, name)))
    y = labels.among([classes.index(first[key(name)]) for name in labels.names], len(classes))[0]
    names = draft.choice.features, _label_name(draft)
    x, source = rows.values.copy(), reader.source.name
    found = ClassRows(x, y.astype(np.intp), *names, classes, len(rows.skipped), source)
    assumptions = assumptions_of(choice, draft, rows, classes, y)
    warnings = (*draft.sheet.warnings, *mistyped_classes(classes, found.y, rows))
    return Found(found, draft.choice, warnings, assumptions)


def _read(
    reader: Reader, choice: Choice, count: int, finish: Callable[[Draft, ParsedRows], Choice]
) -> tuple[Draft, ParsedRows]:
    """The one reading with `count` features that `finish` accepts, and its rows."""
    if choice.rival_scale or any(getattr(choice, field) for field in _OF_PREDICTIONS):
        raise InputError(
            "A model is trained on features and labels, not on predictions or weights."
        )

    def narrowed(choice: Choice) -> Choice:
        draft = reader.draft(_with_label(reader.draft(choice)))
        draft = reader.draft(_with_features(draft, count))
        rows = reader.rows(draft)
        check_padding(draft, rows)
        _check_features(draft, rows)
        _check_labels(draft, rows)
        return finish(draft, rows)

    draft = reader.draft(reader.the_reading(choice, narrowed))
    return draft, reader.rows(draft)


def _with_label(draft: Draft) -> Choice:
    """The column that is named as the labels; else one of a few words; else one of two values."""
    if draft.label:
        return draft.with_label_named()
    columns = [column for column in draft.could_label if column.cells and column.is_whole]
    few = [column for column in columns if len(column.classes) <= _FEW_CLASSES]
    named = [column for column in columns if column.says("label")]
    worded = [column for column in few if not column.numbers or column.is_yes_or_no]
    found = named or worded or [column for column in few if len(column.classes) == 2] or columns
    if not found:
        raise InputError("The table needs a column of numbers and a column of labels.")
    if found[1:]:
        cause = Message("Which column holds the labels: {columns}?", columns=_listed(found))
        raise draft.choice.ask(cause, label=names_of(found))
    return draft.choice.replace(label=found[0].name)


def _with_features(draft: Draft, count: int) -> Choice:
    """The chosen features, filled up from the numeric columns that are no ids."""
    chosen, wanted = names_of(draft.predictions), count - len(draft.predictions)
    if wanted < 0:
        raise InputError(
            "Features chosen: {chosen}. This view learns from {count}.",
            chosen=len(chosen),
            count=count,
        )
    numeric = [column for column in draft.spare if column.is_numeric]
    measured = [c for c in numeric if not c.counts_rows and not c.says("name")]
    columns = measured if len(measured) >= wanted else numeric
    if len(columns) < wanted and count == 1:
        raise InputError("The table needs a column of numbers and a column of labels.")
    if len(columns) < wanted:
        raise InputError(
            "The table needs {count} columns of numbers and a column of labels.", count=count
        )
    if not wanted or len(columns) == wanted:
        return draft.choice.replace(features=chosen + names_of(columns[:wanted]))
    cause = Message("Which column holds the feature: {columns}?", columns=_listed(columns))
    if wanted > 1:
        cause = Message("Which columns hold the features: {columns}?", columns=_listed(columns))
    offered = combinations(names_of(columns[:_FEW_CLASSES]), wanted)
    raise draft.choice.ask(cause, features=(chosen + names for names in offered))


def _check_features(draft: Draft, rows: ParsedRows) -> None:
    if lists := [column for column in draft.predictions if column.width > 1]:
        raise InputError("Column “{column}” must hold one finite number a row.", column=lists[0])
    for column, values in zip(draft.predictions, rows.values.T, strict=True):
        if (infinite := np.isinf(values)).any():
            cause = Message("{value} is not a finite number.", value=values[infinite][0])
            raise column.at(rows.lines[infinite][0], cause)
        if values.min() == values.max():
            raise InputError(
                "Column “{column}” is the same in every row, so nothing can be learnt from it.",
                column=column,
            )


def _check_labels(draft: Draft, rows: ParsedRows) -> None:
    if rows.labels.are_soft:
        raise InputError(
            "Column “{column}” holds soft labels, but training here needs one class a row.",
            column=draft.label,
        )
    if len(set(map(vocabulary.side_key, rows.labels.classes))) == 1:
        raise InputError(
            "Every label in “{column}” is “{value}”. Training needs two classes.",
            column=draft.label,
            value=quoted(rows.labels.classes[0]),
        )


def _with_positive(draft: Draft, rows: ParsedRows) -> Choice:
    """The reading with its positive class: 1 or yes, or else the later of two names."""
    choice, classes = draft.choice, rows.labels.classes
    if choice.positive is not None:
        return with_known_positive(choice, rows)
    if len(classes) > 2 and not rows.labels.truths:
        cause = Message(
            "Column “{column}” holds {labels}. Which is to be told from the others?",
            column=draft.label,
            labels=listed(classes),
        )
        raise choice.ask(cause, positive=classes)
    return choice.replace(positive=max(classes, key=lambda n: (vocabulary.truth_in(n) or 0, n)))


def _with_few(draft: Draft, rows: ParsedRows, most: int) -> Choice:
    if (count := len(set(map(_class_key(rows), rows.labels.classes)))) > most:
        raise InputError(
            "Column “{column}” has {count} classes, but the limit is {most}.",
            column=draft.label,
            count=count,
            most=most,
        )
    return draft.choice


def _class_key(rows: ParsedRows) -> Callable[[str], str]:
    """What the spellings of one class share. 1, yes and true are one only among their like."""
    return vocabulary.side_key if rows.labels.truths else vocabulary.class_key


def _label_name(draft: Draft) -> str:
    return ", ".join(names_of(draft.label_parts))


def _listed(columns: Sequence[Column]) -> str:
    return listed(names_of(columns))
