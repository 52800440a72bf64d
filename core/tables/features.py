"""Reads a numeric column and a label of two classes, for a model to be trained on."""

from functools import partial
from pathlib import Path

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.scenes.rows import FeatureRows
from coinbag.core.tables import words
from coinbag.core.tables.cells.sheet import Column, names_of
from coinbag.core.tables.choice import Choice, listed, quoted
from coinbag.core.tables.read import Reader
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.meanings import check_padding, with_known_positive

_FEW_CLASSES = 12


def read_features(source: Path | bytes, choice: Choice | None = None) -> FeatureRows:
    """
    >>> rows = read_features(b"length,kind\\n3.5,owl\\n,owl\\n1.5,lark\\n2,lark")
    >>> rows.x.tolist(), rows.y.tolist(), rows.classes, rows.skipped
    ([3.5, 1.5, 2.0], [1.0, 0.0, 0.0], ('lark', 'owl'), 1)
    """
    return features_of(Reader(source), choice or Choice())[0]


def features_of(reader: Reader, choice: Choice) -> tuple[FeatureRows, Choice]:
    """The rows, and the reading that gave them."""
    reading = reader.the_reading(choice, partial(_narrowed, reader))
    rows = reader.rows(reader.draft(reading))
    classes, y = rows.labels.as_event(reading.positive or "")
    names = reading.feature or "", reading.label or ""
    x, source = rows.values[:, 0].copy(), reader.source.name
    return FeatureRows(x, y, *names, classes, len(rows.skipped), source), reading


def _narrowed(reader: Reader, choice: Choice) -> Choice:
    draft = reader.draft(choice.replace(predictions=(), weight=None, no_labels=False))
    cause = InputError("Which column holds the labels: {columns}?")
    draft = reader.draft(_the_one(draft.choice, "label", cause, _labels(draft)))
    cause = InputError("Which column holds the feature: {columns}?")
    draft = reader.draft(_the_one(draft.choice, "feature", cause, _features(draft)))
    choice, rows, feature = draft.choice, reader.rows(draft), draft.predictions[0]
    check_padding(draft, rows)
    if rows.values.shape[1] > 1 or not np.isfinite(rows.values).all():
        raise InputError("Column “{column}” must hold one finite number a row.", column=feature)
    if rows.values.min() == rows.values.max():
        raise InputError(
            "Column “{column}” is the same in every row, so nothing can be learnt from it.",
            column=feature,
        )
    classes = rows.labels.classes
    if rows.labels.are_chances and (rows.labels.codes % 1).any():
        raise InputError("Column “{column}” must hold two classes.", column=draft.label)
    if len(set(map(words.side_key, classes))) == 1:
        raise InputError(
            "Every label in “{column}” is “{value}”. Training needs two classes.",
            column=draft.label,
            value=quoted(classes[0]),
        )
    if choice.positive is not None:
        return with_known_positive(choice, rows)
    if len(classes) > 2 and not rows.labels.truths:
        cause = InputError(
            "Column “{column}” holds {labels}. Which is to be told from the others?",
            column=draft.label,
            labels=listed(classes),
        )
        raise choice.ask(cause, positive=classes)
    return choice.replace(positive=max(classes, key=lambda n: (words.truth_in(n) or 0, n)))


def _labels(draft: Draft) -> list[Column]:
    if draft.label:
        return [draft.label]
    columns = [column for column in draft.could_label if column.cells and column.is_whole]
    few = [column for column in columns if len(column.classes) <= _FEW_CLASSES]
    worded = [column for column in few if not column.numbers or column.is_yes_or_no]
    named = [column for column in columns if column.says("label")]
    return named or worded or [column for column in few if len(column.classes) == 2] or columns


def _features(draft: Draft) -> list[Column]:
    numeric = [column for column in draft.spare if column.is_numeric]
    measured = [c for c in numeric if not c.counts_rows and not c.says("name")]
    return [*draft.predictions] or measured or numeric


def _the_one(choice: Choice, field: str, question: InputError, columns: list[Column]) -> Choice:
    if not (names := names_of(columns)):
        raise InputError("The table needs a column of numbers and a column of labels.")
    if names[1:]:
        question.values = {"columns": listed(names)}
        raise choice.ask(question, **{field: names})
    return choice.replace(**{field: names[0]})
