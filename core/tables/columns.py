"""Chooses the columns of a sheet where that is unambiguous, and otherwise asks."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.tables import words
from coinbag.core.tables.choice import Choice, ChoiceError, Question, listed, quoted
from coinbag.core.tables.sheet import Sheet

_MOSTLY = 0.8  # a few bad cells must be refused by name, not hide their column
_JUDGED_CELLS = 20_000
_FEW_ROWS = 3
_FIRST_YEAR = 1900


class Column:
    """What the first rows say about a column."""

    def __init__(self, name: str, cells: list[str]) -> None:
        self.name = name
        self.all_cells = cells
        self.cells = [cell for cell in cells if words.folded(cell) not in words.MISSING]

    @cached_property
    def classes(self) -> list[str]:
        return list({words.class_key(cell): cell for cell in self.cells}.values())

    @cached_property
    def numbers(self) -> list[float]:
        return [number for cell in self.cells if (number := words.number_in(cell)) is not None]

    @property
    def is_numeric(self) -> bool:
        return 2 * len(self.numbers) >= len(self.cells) > 0

    @property
    def is_whole(self) -> bool:
        return all(number.is_integer() for number in self.numbers)

    @property
    def counts_rows(self) -> bool:
        steps = {after - before for before, after in pairwise(self.numbers)}
        return len(self.numbers) >= _FEW_ROWS and self.is_whole and steps == {1}

    @property
    def is_yes_or_no(self) -> bool:
        return self._mostly([words.truth_in(cell) in (-1, 0, 1) for cell in self.cells])

    @property
    def is_years(self) -> bool:
        return bool(self.numbers) and min(self.numbers) >= _FIRST_YEAR

    def could_predict(self, *, logits: bool) -> bool:
        if not self.is_numeric or words.names_a_weight(self.name):
            return False
        if words.names_a_chance(self.name) or words.names_percentages(self.name):
            return True
        return not self.is_whole and (logits or self.is_in_range)

    @property
    def is_in_range(self) -> bool:
        return self._mostly([0 <= number <= 1 for number in self.numbers])

    def _mostly(self, answers: list[bool]) -> bool:
        return sum(answers) >= _MOSTLY * len(answers) > 0


def columns_of(sheet: Sheet) -> list[Column]:
    header = list(sheet.columns[1:])  # joined files repeat it; an index column has no name
    rows = [row for row in sheet.head if sum(map(bool, row)) >= 2 and row[1:] != header]
    rows = rows[: _JUDGED_CELLS // max(len(sheet.columns), 1)]
    return [Column(name, [row[place] for row in rows]) for place, name in enumerate(sheet.columns)]


def has_predictions(sheet: Sheet) -> bool:
    return any(column.could_predict(logits=False) for column in columns_of(sheet))


def with_label(sheet: Sheet, choice: Choice) -> Choice:
    """The choice with its columns spelled as in the file, and with a label column."""
    if len(sheet.likely_tabs) > 1:
        cause = InputError("Which sheet is meant: {sheets}?", sheets=listed(sheet.likely_tabs))
        raise ChoiceError("sheet", cause)
    if not any(any(row) for row in sheet.head):
        raise InputError("The table has no rows below its header.")
    given = choice.predictions
    if len(given) == 1 and given[0] not in sheet.columns:
        given = tuple(given[0].split(","))
    predictions = tuple(_find(sheet, name, "predictions") for name in given)
    weight = choice.weight and _find(sheet, choice.weight, "weight")
    taken = [*predictions, *filter(None, [weight])]
    if choice.label is None:
        label = _label_among([c for c in columns_of(sheet) if c.name not in taken], predictions)
    else:
        label = _find(sheet, choice.label, "label")
    if twice := [name for name in taken if [label, *taken].count(name) > 1]:
        raise InputError("Column “{name}” is chosen twice.", name=quoted(twice[0]))
    return choice.replace(label=label, predictions=predictions, weight=weight)


def with_predictions(sheet: Sheet, choice: Choice) -> Choice:
    """The choice, which has a label column, with columns of predictions too."""
    if choice.predictions:
        return choice
    columns = columns_of(sheet)
    label = next(column for column in columns if column.name == choice.label)
    others = [c for c in columns if c is not label and c.name != choice.weight]
    if not others:
        raise InputError("The table needs a column of labels and a column of predictions.")
    place = columns.index(label)
    if not any(row[place] for row in sheet.head) and sheet.rows <= len(sheet.head) + 1:
        raise InputError("Column “{column}” holds no labels.", column=quoted(label.name))
    numeric = [column for column in others if column.is_numeric and not column.counts_rows]
    likely = [column for column in numeric if column.could_predict(logits=choice.logits)]
    likely = [column for column in likely if not column.is_whole] or likely
    named = [column for column in likely if words.names_a_chance(column.name)]
    chosen = _class_columns(label, numeric, logits=choice.logits)
    for candidates in (named, likely, numeric, others):
        if not chosen and len(candidates) == 1:
            chosen = candidates
    if not chosen:
        offered = numeric if choice.logits else likely or numeric
        names = listed([column.name for column in offered or others])
        cause = InputError("Which column holds the predictions: {columns}?", columns=names)
        raise ChoiceError("predictions", cause)
    return choice.replace(predictions=tuple(column.name for column in chosen))


def _find(sheet: Sheet, name: str, question: Question) -> str:
    if name in sheet.columns:
        return name
    alike = [column for column in sheet.columns if words.folded(column) == words.folded(name)]
    if len(alike) == 1:
        return alike[0]
    numbers = [str(number + 1) for number in range(len(sheet.columns))]
    if name.lstrip("#") in numbers:
        return sheet.columns[numbers.index(name.lstrip("#"))]
    cause = InputError(
        "There is no column “{name}”. The columns are {columns}.",
        name=quoted(name),
        columns=listed(sheet.columns),
    )
    raise ChoiceError(question, cause)


def _label_among(columns: list[Column], predictions: tuple[str, ...]) -> str:
    named = [column for column in columns if words.names_a_label(column.name)]
    named = [column for column in named if column.is_whole] or named
    # A model's own guess looks just like a label, and would flatter it.
    possible = [
        column
        for column in columns
        if column.cells
        and column.is_whole
        and not column.counts_rows
        and not words.names_a_chance(column.name)
        and not words.names_a_weight(column.name)
    ]
    classes = words.ClassColumns(predictions or [c.name for c in columns if c.is_numeric])
    likely = [
        column
        for column in possible
        if column.is_yes_or_no
        or (len(column.classes) == 2 < len(column.cells) and not column.is_years)
        or all(classes.place_of(label) is not None for label in column.classes)
    ]
    varied = [column for column in likely if len(column.classes) > 1 or column.is_yes_or_no]
    candidates = named or varied or likely or possible
    if len(candidates) == 1:
        return candidates[0].name
    if not candidates and len(columns) + len(predictions) < 2:
        raise InputError("The table needs a column of labels and a column of predictions.")
    names = listed([column.name for column in candidates or columns])
    raise ChoiceError(
        "label", InputError("Which column holds the labels: {columns}?", columns=names)
    )


def _class_columns(label: Column, numeric: list[Column], *, logits: bool) -> list[Column]:
    """The columns that are named after classes, with those of classes that never occur."""
    patterns: dict[str, list[Column]] = {}
    for column in numeric:
        patterns.setdefault(words.pattern_of(column.name), []).append(column)
    fractions = [column for column in numeric if column.is_in_range]
    plain = [column for column in fractions if not column.is_whole]
    found: dict[frozenset[str], list[Column]] = {}
    doubtful = []
    for group in (*patterns.values(), numeric, *([] if logits else [fractions, plain])):
        classes = words.ClassColumns([column.name for column in group])
        places = [classes.place_of(name) for name in label.classes]
        matched = [column for place, column in enumerate(group) if place in places]
        if len(group) < 2 or not matched or (None in places and len(matched) < 2):
            continue
        if logits:
            alike = len({words.pattern_of(column.name) for column in group}) == 1
            sound = matched == group or (alike and words.pattern_of(group[0].name) != "*")
            whole = group if sound else None
        else:
            whole = next((g for g in (group, matched) if len(g) > 1 and _sum_to_one(g)), None)
            doubtful.append(matched if len(matched) > 1 else group)
        if whole:
            found[frozenset(column.name for column in whole)] = whole
    widest = [group for names, group in found.items() if not any(names < other for other in found)]
    if widest:
        return widest[0] if len(widest) == 1 else []
    return doubtful[0] if doubtful else []  # reading them names the row that is no distribution


def _sum_to_one(group: list[Column]) -> bool:
    cells = np.array([[words.number_in(cell) for cell in c.all_cells] for c in group], float).T
    cells = cells[~np.isnan(cells).any(1)]
    cells = cells.clip(-1, 200)  # no sum of wild numbers may overflow
    fitting = max((~rows_off_one(cells / scale)).sum() for scale in (1, 100))
    return bool(fitting >= _MOSTLY * len(cells) > 0)
