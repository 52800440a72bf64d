"""What the predictions are of: which class, which guess, or what happened. All rows have a say.

Each step gives the choice with one more thing settled, or asks, with every answer that fits.
"""

import re

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.measures import Floats
from coinbag.core.tables import guesses, words
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.columns import Chosen, Column
from coinbag.core.tables.rows import Rows
from coinbag.core.tables.sheet import HEAD_ROWS

_EVEN = {"probability": 0.5, "percent": 50.0, "logit": 0.0, "log": float(np.log(0.5))}


def check_padding(rows: Rows, choice: Choice) -> None:
    for name in () if rows.labels.are_chances else rows.labels.names:
        if words.folded(name) in words.PADDING and name not in (choice.positive, *choice.classes):
            cause = InputError(
                "Line {line}, column “{column}”: “{value}” looks like padding.",
                **_place_of(name, rows, choice),
            )
            raise ChoiceError("ignore", cause, [choice.replace(ignore=(*choice.ignore, name))])


def with_classes(rows: Rows, chosen: Chosen, choice: Choice) -> Choice:
    """Of several predictions a row: the label that each stands for."""
    count, labels = rows.values.shape[1], rows.labels
    if choice.no_labels or choice.guess:
        raise InputError("The chance of a guess, or of what happened, is one number a row.")
    if choice.classes and len(choice.classes) != count:
        cause = InputError(
            "A row has {count} predictions, but {named} classes are named.",
            count=count,
            named=len(choice.classes),
        )
        raise ChoiceError("classes", cause)
    columns = words.ClassColumns(choice.classes or choice.predictions)
    strays = [name for name in labels.classes if place_among(columns, name, labels.classes) is None]
    is_list = len(choice.predictions) == 1
    if not strays and (choice.classes or not is_list):
        return choice
    if is_list and not choice.classes and _are_ranked(rows.values, chosen):
        raise InputError(
            "The lists in {columns} are sorted by size, so their places stand for no class. "
            "Save the probabilities in the order of the classes.",
            columns=listed(choice.predictions),
        )
    orders = [] if choice.classes else _orders(labels.classes, choice.predictions, count)
    counted = all(re.match(r"\d+:", name) for name in labels.classes)  # as Weka's 1:yes
    if orders and (counted or (is_list and orders[0][0] == "0")):
        return choice.replace(classes=orders[0])
    answers = [choice.replace(classes=order) for order in orders]
    if orders:
        cause = InputError(
            "Which label does each number in {columns} stand for?",
            columns=listed(choice.predictions),
        )
        raise ChoiceError("classes", cause, answers)
    odd = [name for name in labels.classes if (words.number_in(name) or 0) < 0] or strays
    cause = InputError(
        "Line {line}, column “{column}”: the label “{value}” matches none of {columns}.",
        columns=listed(choice.classes or choice.predictions),
        **_place_of((odd or labels.classes)[0], rows, choice),
    )
    leaving = [choice.replace(ignore=(*choice.ignore, *odd))] * (len(odd) == 1)
    raise ChoiceError("classes", cause, leaving)


def with_event(rows: Rows, chosen: Chosen, choice: Choice) -> Choice:
    """Of a lone prediction: the chance of label 1, unless its name or a guess says otherwise."""
    assert chosen.label
    if choice.classes:
        choice = choice.replace(positive=choice.positive or choice.classes[-1], classes=())
    labels, column = rows.labels, chosen.predictions[0]
    if choice.guess:
        guesses.check_two_classes(labels.classes, rows.guesses.classes, choice.guess, column.name)
        return choice.replace(positive=None)
    if choice.positive is not None:
        return with_known_positive(rows, choice)
    if named := [name for name in labels.classes if words.is_named_after(column.name, name)]:
        return choice.replace(positive=named[0])
    side = words.truth_in(words.bare(column.name))
    doubted = side == 0 or words.negations_in(column.name) - words.negations_in(chosen.label.name)
    plain = (labels.are_chances or labels.truths is not None) and not doubted
    answers = [choice.replace(positive=name) for name in labels.classes]
    if plain or labels.are_chances:
        answers = [choice.replace(positive=name) for name in ("01" if doubted else "1")]
    if not (plain and side == 1) and (settled := _by_a_guess(rows, chosen, choice, answers)):
        return settled
    if _may_be_of_what_happened(rows, chosen.label, column, choice):
        answers.insert(0, choice.replace(label=None, no_labels=True))
    elif plain:
        yes = (name for name in labels.classes if words.truth_in(name) == 1)
        return choice.replace(positive=next(yes, "1"))
    odd = [name for name in labels.classes if words.truth_in(name) not in (0, 0.5, 1)]
    if odd and len(labels.classes) - len(odd) >= 2:
        cause = InputError(
            "Line {line}, column “{column}”: “{value}” is neither yes nor no.",
            **_place_of(odd[0], rows, choice),
        )
        if len(odd) == 1 and words.truth_in(odd[0]) in (None, -1, 255):
            raise ChoiceError("ignore", cause, [choice.replace(ignore=(*choice.ignore, *odd))])
        raise ChoiceError("positive", cause, answers)
    cause = InputError(
        "Of which label is “{column}” the probability: {labels}?",
        column=quoted(column.name),
        labels=listed(["0", "1"] if labels.are_chances else labels.classes),
    )
    raise ChoiceError("positive", cause, answers)


def place_among(columns: words.ClassColumns, label: str, labels: list[str]) -> int | None:
    """The column of a label. Where no label is 0, -1 may stand for it."""
    place = columns.place_of(label)
    if place is None and words.truth_in(label) == -1 and "0" not in labels:
        return columns.place_of("0")
    return place


def _may_be_of_what_happened(rows: Rows, label: Column, column: Column, choice: Choice) -> bool:
    """Its name says so; or hints at it, and the rows of every label lie high, by median or mean."""
    if not column.says("perhaps happened"):
        return column.says("happened") and not label.says("happened")
    codes, values = rows.labels.codes[:HEAD_ROWS], rows.values[:HEAD_ROWS]
    each = (values[codes == code].clip(-guesses.WILDEST, guesses.WILDEST) for code in set(codes))
    lowest = min(max(np.median(held), held.mean()) for held in each)
    return len(rows.labels.classes) > 2 or lowest > _EVEN[choice.scale or "probability"]


def _by_a_guess(rows: Rows, chosen: Chosen, choice: Choice, events: list[Choice]) -> Choice | None:
    """What a column of guesses beside a lone prediction settles, or puts in doubt."""
    assert chosen.label
    label, column = chosen.label, chosen.predictions[0]
    twins = guesses.twins_of(label, chosen.spare)
    twins = [c for c in twins if c.says("label or guess") or not c.says("label")]
    named = [twin for twin in twins if twin.says("guess", "label or guess")]
    for twin in named or [twin for twin in twins if not twin.numbers]:
        guesses.check_two_classes(label.classes, twin.classes, twin.name, column.name)
    even = _EVEN[choice.scale or "probability"]
    if rows.values.min() >= even < rows.values.max() and len(rows.labels.classes) <= 2:
        if len(named) == 1 and (
            column.says("confidence")
            or named[0].says("label or guess")
            or not guesses.is_a_threshold_of(named[0], column)
        ):
            return choice.replace(guess=named[0].name)
        enough = len(rows.values) >= guesses.ENOUGH_ROWS
        if twins := named or [
            twin for twin in twins if enough or 1 < len(twin.classes) < len(twin.cells)
        ]:
            cause = InputError(
                "Column “{column}” is never below an even chance, "
                "so it may be the confidence in “{guess}”.",
                column=quoted(column.name),
                guess=quoted(twins[0].name),
            )
            answers = [choice.replace(guess=twin.name) for twin in twins]
            raise ChoiceError("positive", cause, answers + events)
        foreign = any(
            c.says("guess") or (column.says("score") and not c.numbers)
            for c in chosen.spare
            if len(c.classes) == 2
        )
        if (foreign or column.says("confidence")) and enough and not label.says("happened"):
            cause = InputError(
                "Column “{column}” may be the confidence in a guess. "
                "If so, add the guesses, written as the labels are.",
                column=quoted(column.name),
            )
            raise ChoiceError("positive", cause, [] if foreign else events)
    for twin in named[:1]:
        side = guesses.followed_by(twin, column)
        meant = [name for name in rows.labels.classes if words.side_key(name) == side]
        if meant and len(events) > 1:
            return choice.replace(positive=meant[0])
        if side in ("0", "-1"):
            cause = InputError(
                "Column “{column}” is high where “{guess}” is “{value}”, "
                "so it may be the probability of that.",
                column=quoted(column.name),
                guess=quoted(twin.name),
                value=quoted(meant[0] if meant else side),
            )
            raise ChoiceError("positive", cause, [choice.replace(positive="0"), *events])
    return None


def with_known_positive(rows: Rows, choice: Choice) -> Choice:
    labels, positive = rows.labels, choice.positive or ""
    if words.truth_in(positive) in (0, 1) and labels.are_chances:
        return choice
    if len(labels.classes) > 1 and not labels.as_event(positive)[1].any():
        cause = InputError(
            "No label is “{value}”. Column “{column}” holds {labels}.",
            value=quoted(positive),
            column=quoted(choice.label or ""),
            labels=listed(labels.classes),
        )
        raise ChoiceError("positive", cause, (choice.replace(positive=n) for n in labels.classes))
    return choice


def _orders(labels: list[str], columns: tuple[str, ...], count: int) -> list[tuple[str, ...]]:
    """The usual ways in which labels stand for columns that are not named after them."""
    if all(numbered := [re.fullmatch(r"(\d+):.*", name) for name in labels]):
        named = {found[1]: found[0] for found in numbered if found}
        order = tuple(named.get(str(place), str(place)) for place in range(1, count + 1))
        return [order] * (set(labels) <= set(order))
    keys = set(map(words.side_key, labels))
    orders = [tuple(str(first + place) for place in range(count)) for first in (0, 1)]
    orders = [order for order in orders if keys <= set(order)]
    if not orders and len(labels) == count:
        orders = [tuple(sorted(labels, key=lambda name: (words.number_in(name) or 0, name)))]
    if orders and count == 2:
        orders.append(orders[0][::-1])
    elif orders and len(columns) == count:  # encoders number the classes alphabetically
        orders.append(tuple(orders[0][sorted(columns).index(name)] for name in columns))
    return list(dict.fromkeys(orders))


def _are_ranked(values: Floats, chosen: Chosen) -> bool:
    """Whether each list starts with its likeliest class, beside lists that say which that is."""
    naming = rf"\[[^,.]+(,[^,.]+){{{values.shape[1] - 1}}}\]"
    beside = any(re.fullmatch(naming, cell) for c in chosen.spare for cell in c.cells[:1])
    return beside and bool((np.diff(values[:HEAD_ROWS]) <= 0).all())


def _place_of(label: str, rows: Rows, choice: Choice) -> dict[str, object]:
    row = rows.labels.first_row(label) if label in rows.labels.names else 0
    return {"line": rows.lines[row], "column": quoted(choice.label or ""), "value": quoted(label)}
