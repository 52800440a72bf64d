"""Reads a numeric column and a label of two classes, for a model to be trained on."""

from functools import partial
from pathlib import Path

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.scenes.rows import FeatureRows
from coinbag.core.tables import meanings, words
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.columns import Chosen, Column, chosen_in, names_of
from coinbag.core.tables.read import Reader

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
    rows = reader.rows(reading)
    classes, y = rows.labels.as_event(reading.positive or "")
    names = reading.feature or "", reading.label or ""
    x, source = rows.values[:, 0].copy(), reader.source.name
    return FeatureRows(x, y, *names, classes, len(rows.skipped), source), reading


def _narrowed(reader: Reader, choice: Choice) -> Choice:
    sheet = reader.source.sheet(choice)
    choice = choice.replace(predictions=(), weight=None, no_labels=False)
    chosen = chosen_in(sheet, choice)
    cause = InputError("Which column holds the labels: {columns}?")
    choice = _the_one(choice, "label", cause, [chosen.label] if chosen.label else _labels(chosen))
    chosen = chosen_in(sheet, choice)
    cause = InputError("Which column holds the feature: {columns}?")
    choice = _the_one(choice, "feature", cause, list(chosen.predictions) or _features(chosen))
    rows, feature, label = reader.rows(choice), quoted(choice.feature or ""), choice.label or ""
    meanings.check_padding(rows, choice)
    if rows.values.shape[1] > 1 or not np.isfinite(rows.values).all():
        raise InputError("Column “{column}” must hold one finite number a row.", column=feature)
    if rows.values.min() == rows.values.max():
        raise InputError(
            "Column “{column}” is the same in every row, so nothing can be learnt from it.",
            column=feature,
        )
    classes = rows.labels.classes
    if rows.labels.are_chances and (rows.labels.codes % 1).any():
        raise InputError("Column “{column}” must hold two classes.", column=quoted(label))
    if len(set(map(words.side_key, classes))) == 1:
        raise InputError(
            "Every label in “{column}” is “{value}”. Training needs two classes.",
            column=quoted(label),
            value=quoted(classes[0]),
        )
    if choice.positive is not None:
        return meanings.with_known_positive(rows, choice)
    if len(classes) > 2 and not rows.labels.truths:
        cause = InputError(
            "Column “{column}” holds {labels}. Which is to be told from the others?",
            column=quoted(label),
            labels=listed(classes),
        )
        raise ChoiceError("positive", cause, (choice.replace(positive=name) for name in classes))
    return choice.replace(positive=max(classes, key=lambda n: (words.truth_in(n) or 0, n)))


def _labels(chosen: Chosen) -> list[Column]:
    columns = [column for column in chosen.label_columns if column.cells and column.is_whole]
    few = [column for column in columns if len(column.classes) <= _FEW_CLASSES]
    worded = [column for column in few if not column.numbers or column.is_yes_or_no]
    named = [column for column in columns if column.says("label")]
    return named or worded or [column for column in few if len(column.classes) == 2] or columns


def _features(chosen: Chosen) -> list[Column]:
    numeric = [column for column in chosen.spare if column.is_numeric]
    return [c for c in numeric if not c.counts_rows and not c.says("name")] or numeric


def _the_one(choice: Choice, field: str, question: InputError, columns: list[Column]) -> Choice:
    answers = [choice.replace(**{field: column.name}) for column in columns]
    if len(answers) == 1:
        return answers[0]
    if not answers:
        raise InputError("The table needs a column of numbers and a column of labels.")
    question.values = {"columns": listed(names_of(columns))}
    raise ChoiceError(field, question, answers)
