"""Which columns could be the labels, where none is named as them."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from coinbag.core.predictions.checks import rows_off_one
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import MOSTLY, Column, Group, names_of, values_of
from coinbag.core.tables.readings import guesses
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.models import is_distribution, summing_runs
from coinbag.core.tables.readings.rules import first_answer, rule

_FIRST_YEAR = 1900
_FEW_CLASSES = 12
_NAMES_TRIED = 9  # of the predictions, against every word of a column


class Clues:
    """The columns of words or whole numbers, and the predictions that they would have to fit."""

    def __init__(self, draft: Draft, possible: list[Column]) -> None:
        self.draft, self.possible = draft, possible
        self.numeric = draft.predictions or [c for c in draft.spare if c.is_fractional]

    @cached_property
    def width(self) -> int:
        """The most classes that any list, or any run of columns, has a prediction for."""
        lists = (column.width for column in (*self.draft.spare, *self.numeric))
        return max([*map(len, summing_runs(self.numeric)), *lists], default=0)

    @cached_property
    def naming(self) -> list[Column]:
        """The columns whose every value is the name of a column of predictions."""
        columns = vocabulary.ClassColumns(names_of(self.numeric))
        return [c for c in self.possible if None not in map(columns.place_of, c.classes)]


@rule("sex,pet,prob_dog / 1,cat,.2 / 0,dog,.7 / 0,dog,.6")
def shares_words_with_the_model(clues: Clues) -> list[Column]:
    """Its values are the names of the predictions, or the words in a column of guesses."""
    spare, numeric = clues.draft.spare, clues.numeric[:_NAMES_TRIED]
    guessed = [c for c in spare if c.says("guess") and c.is_whole and not c.numbers]
    found = [
        column
        for column in clues.possible
        if (column in clues.naming and not column.is_yes_or_no and len(column.classes) > 1)
        or any(vocabulary.is_named_after(c.name, name) for c in numeric for name in column.classes)
        or any(guesses.twins_of(guess, [column]) for guess in guessed)
    ]
    if any(column.numbers for column in found):  # numbers may name the classes by chance
        return [column for column in clues.possible if column in found or column.is_yes_or_no]
    return found


@rule("round,won,p / 2,1,.8 / 5,0,.3 / 2,1,.6 / 7,0,.4")
def has_a_value_for_each_class(clues: Clues) -> list[Column]:
    """It has two values that are no years, or it counts the predictions from 0 or 1."""
    found = [
        c
        for c in clues.possible
        if c.is_yes_or_no
        or (len(c.classes) == 2 < len(c.cells) and min(c.numbers, default=0) < _FIRST_YEAR)
        or (len(c.classes) > 1 and c.numbers and 0 <= max(c.numbers) <= clues.width)
    ]
    # In two rows any words have two values, which counts where nothing else is borne out.
    pairs = [c for c in clues.possible if len(c.cells) == 2 and not (c.numbers or c.says("name"))]
    if pairs and found:
        followed = (guesses.followed_by(c, p) for c in found for p in clues.numeric)
        found += [] if "1" in followed else [column for column in pairs if column not in found]
    return found


@rule("site,kind,a,b / x,a,.8,.2 / x,a,.6,.4")
def names_one_class_throughout(clues: Clues) -> list[Column]:
    """Its only value is the name of a column of predictions."""
    return clues.naming


@rule("kind,u,v,z / a,1.5,.2,-1 / c,.1,.3,2.5 / b,-2,.5,.3")
def has_few_values(clues: Clues) -> list[Column]:
    """It is no id, and its values repeat, or are chosen, or are no more than the predictions."""
    choice, most = clues.draft.choice, max(clues.width, len(clues.numeric), 2)
    chosen = set(map(vocabulary.class_key, filter(None, (choice.positive, *choice.classes))))
    return [
        c
        for c in clues.possible
        if chosen.intersection(map(vocabulary.class_key, c.classes))
        or (
            not c.says("name", "token")
            and max(c.numbers, default=0) < _FIRST_YEAR
            and (len(c.classes) <= most or _repeats(c))
        )
    ]


RULES = (shares_words_with_the_model, has_a_value_for_each_class, names_one_class_throughout)
LAST_RESORT = (has_few_values,)  # a table with only such columns may as well have no labels


def likely_labels(draft: Draft, possible: list[Column]) -> list[Column]:
    """Those of the possible columns that fit the predictions by their words or their shape."""
    return first_answer(RULES, Clues(draft, possible)) or []


def conceivable_labels(draft: Draft, possible: list[Column]) -> list[Column]:
    """Those of the possible columns that nothing speaks against."""
    return first_answer(LAST_RESORT, Clues(draft, possible)) or []


def spread_labels(draft: Draft) -> list[Group]:
    """The sets of columns that could be a one-hot or a soft label for the table's predictions."""
    return [group for group in dict.fromkeys(_alike(draft)) if group[1:] and _sum_to_one(group)]


def names_the_classes(group: Group, draft: Draft) -> bool:
    """Whether other columns, named after the same classes, can be a prediction over them."""
    others = draft.predictions or [c for c in draft.spare if c.is_fractional and c not in group]
    classes = vocabulary.ClassColumns(names_of(group)).short_names
    for alike in map(tuple, (others, *_by_affix(others))):
        places = list(map(vocabulary.ClassColumns(names_of(alike)).place_of, classes))
        if None not in places and len(set(places)) == len(places):
            return is_distribution(alike) or not all(column.is_in_range for column in alike)
    return False


def _alike(draft: Draft) -> Iterator[Group]:
    """Columns that belong together: all of 0 and 1, or with a shared word that suits labels."""
    shares = [c for c in draft.could_label if c.is_numeric and c.is_in_range]
    if draft.sheet.own:  # a file of labels may name them as the predictions are named
        yield tuple(column for column in shares if not column.says("name", "weight"))
    shares = [column for column in shares if not column.says("chance", "weight")]
    yield tuple(column for column in shares if column.is_whole)
    for group in _by_affix(shares):
        if all(column.is_whole for column in group) or all(c.says("truth") for c in group):
            yield group


def _by_affix(columns: Group | list[Column]) -> list[Group]:
    groups: dict[str, Group] = {}
    for column in columns:
        for affix in vocabulary.affixes_of(column.name):
            groups[affix] = (*groups.get(affix, ()), column)
    return list(groups.values())


def _sum_to_one(group: Group) -> bool:
    shares = values_of(group)
    shares = shares[~np.isnan(shares).any(1)]
    # One-hot columns must do so in every row, or they are several labels a row.
    needed = 1 if all(column.is_whole for column in group) else MOSTLY
    return bool((~rows_off_one(shares)).sum() >= needed * len(shares) > 0)


def _repeats(column: Column) -> bool:
    few = not column.numbers or len(column.classes) <= _FEW_CLASSES
    return few and len(column.classes) < MOSTLY * len(column.cells)
