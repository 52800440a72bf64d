"""Which class each prediction is of, in a table that has several predictions a row."""

import re
from functools import cached_property

import numpy as np

from coinbag.core.errors import InputError, Message
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import HEAD_ROWS
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.gather import ParsedRows
from coinbag.core.tables.readings.padding import may_be_padding
from coinbag.core.tables.readings.rules import Rule, first_answer, rule


def with_classes(draft: Draft, rows: ParsedRows) -> Choice:
    """The choice with the class of each prediction settled, or a question."""
    clues = Clues(draft, rows)
    if found := first_answer(RULES, clues):
        return _with_positive_among_classes(found)
    raise _stray_label(clues)


class Clues:
    """The labels of all rows, and how they match the names of the predictions."""

    def __init__(self, draft: Draft, rows: ParsedRows) -> None:
        self.draft, self.choice, self.rows = draft, draft.choice, rows
        self.count, self.is_list = rows.values.shape[1], len(draft.predictions) == 1
        self.names = self.choice.classes or self.choice.predictions
        if self.choice.classes and len(self.names) != self.count:
            raise ChoiceError(
                "classes",
                Message(
                    "A row has {count} predictions, but {named} classes are named.",
                    count=self.count,
                    named=len(self.names),
                ),
            )
        columns, labels = vocabulary.ClassColumns(self.names), rows.labels
        self.strays = [n for n in labels.classes if labels.place_among(columns, n) is None]

    @cached_property
    def orders(self) -> list[tuple[str, ...]]:
        """The usual ways in which labels stand for predictions that are not named after them."""
        labels, count, columns = self.rows.labels.classes, self.count, self.choice.predictions
        if self.choice.classes:
            return []
        if self.draft.label and len(self.draft.label_parts) == count:
            return [tuple(self.draft.label.classes)]
        if all(numbered := [re.fullmatch(r"(\d+):.*", name) for name in labels]):
            named = {found[1]: found[0] for found in numbered if found}
            order = tuple(named.get(str(place), str(place)) for place in range(1, count + 1))
            return [order] * (set(labels) <= set(order))
        keys = set(map(vocabulary.side_key, labels))
        orders = [tuple(str(first + place) for place in range(count)) for first in (0, 1)]
        orders = [order for order in orders if keys <= set(order)]
        if not orders and len(labels) == count:
            orders = [
                tuple(sorted(labels, key=lambda name: (vocabulary.number_in(name) or 0, name)))
            ]
        if orders and count == 2:
            orders.append(orders[0][::-1])
        elif orders and not self.is_list:  # encoders number the classes alphabetically
            orders.append(tuple(orders[0][sorted(columns).index(name)] for name in columns))
        return orders


@rule("label,sun,rain / sun,.8,.2 / rain,.3,.7")
def every_label_names_a_column(clues: Clues) -> Choice | None:
    """The columns' names, or the classes that were chosen, cover all labels."""
    named = clues.choice.classes or not clues.is_list
    return clues.choice if named and not clues.strays else None


@rule('y,top,probs / 1,"[1, 0]","[.8, .2]"')
def lists_sorted_by_size_are_refused(clues: Clues) -> None:
    """If lists start with the likeliest class, beside lists of those classes, no place is fixed."""
    naming = rf"\[[^,.]+(,[^,.]+){{{clues.count - 1}}}\]"
    beside = any(re.fullmatch(naming, cell) for c in clues.draft.spare for cell in c.cells[:1])
    falling = beside and (np.diff(clues.rows.values[:HEAD_ROWS]) <= 0).all()
    if clues.is_list and not clues.choice.classes and falling:
        raise InputError(
            "The lists in {columns} are sorted by size, so their places stand for no class. "
            "Save the probabilities in the order of the classes.",
            columns=listed(clues.names),
        )


@rule("y,probs / 2,[.1 .3 .6] / 0,[.7 .2 .1]")
def labels_count_the_places(clues: Clues) -> Choice | None:
    """Labels from 0 count the places of a list, and Weka's, such as 1:yes, count its columns."""
    if not clues.orders:
        return None
    weka = all(re.match(r"\d+:", name) for name in clues.rows.labels.classes)
    counted = weka or (clues.is_list and clues.orders[0][0] == "0")
    return clues.choice.replace(classes=clues.orders[0]) if counted else None


@rule("label,cat,dog,fox / 0,.7,.2,.1 / 2,.1,.3,.6")
def any_other_order_is_asked_about(clues: Clues) -> None:
    """Nothing shows in which order other labels stand for the predictions."""
    if clues.orders:
        columns = listed(clues.names)
        cause = Message("Which label does each number in {columns} stand for?", columns=columns)
        raise clues.choice.ask(cause, classes=clues.orders)


RULES: tuple[Rule[Clues, Choice], ...] = (
    every_label_names_a_column,
    lists_sorted_by_size_are_refused,
    labels_count_the_places,
    any_other_order_is_asked_about,
)


def _stray_label(clues: Clues) -> ChoiceError:
    """The refusal of a label with no prediction. Only one that may be padding is offered to go."""
    labels, choice = clues.rows.labels.classes, clues.choice
    odd = [name for name in labels if (vocabulary.number_in(name) or 0) < 0] or clues.strays
    first = (odd or labels)[0]
    cause = Message(
        "the label “{value}” matches none of {columns}.",
        value=quoted(first),
        columns=listed(clues.names),
    )
    leaving = [(*choice.ignore, first)] * (len(odd) == 1 and may_be_padding(first))
    return choice.ask(clues.rows.at_label(first, clues.draft, cause), ignore=leaving, classes=())


def _with_positive_among_classes(choice: Choice) -> Choice:
    classes = choice.classes or choice.predictions
    if (
        choice.positive is not None
        and vocabulary.ClassColumns(classes).place_of(choice.positive) is None
    ):
        raise InputError(
            "The positive label “{value}” matches none of {columns}.",
            value=quoted(choice.positive),
            columns=listed(classes),
        )
    return choice
