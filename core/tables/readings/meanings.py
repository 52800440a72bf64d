"""What the predictions are of: which class, which guess, or what happened."""

import re
from collections.abc import Sequence

import numpy as np

from coinbag.core.errors import InputError
from coinbag.core.tables import words
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, HEAD_ROWS, Column
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.readings import guesses
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.rows import ParsedRows
from coinbag.core.tables.readings.scales import EVEN, tamed


def check_padding(draft: Draft, rows: ParsedRows) -> None:
    choice = draft.choice
    for name in () if rows.labels.are_chances else rows.labels.names:
        if words.folded(name) in words.PADDING and name not in (choice.positive, *choice.classes):
            cause = InputError("“{value}” looks like padding.", value=quoted(name))
            raise choice.ask(_at(name, cause, draft, rows), ignore=[(*choice.ignore, name)])


def with_meaning(draft: Draft, rows: ParsedRows) -> Choice:
    choice = draft.choice
    if rows.values.shape[1] > 1:
        return _of_classes(draft, rows)
    if not draft.label:
        if draft.guess:
            raise InputError("A guess needs a column of labels to be checked against.")
        return choice
    if choice.classes:
        choice = choice.replace(positive=choice.positive or choice.classes[-1], classes=())
    if draft.guess:
        _check_two_classes(rows.labels.classes, rows.guesses.classes, draft.guess, draft)
        return choice.replace(positive=None)
    if choice.positive is not None:
        return with_known_positive(choice, rows)
    return _of_an_event(draft, rows, draft.label)


def with_known_positive(choice: Choice, rows: ParsedRows) -> Choice:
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
        raise choice.ask(cause, positive=labels.classes)
    return choice


def _of_classes(draft: Draft, rows: ParsedRows) -> Choice:
    """Several predictions a row: the label that each stands for."""
    choice, count, labels = draft.choice, rows.values.shape[1], rows.labels.classes
    if choice.no_labels or choice.guess:
        raise InputError("The chance of a guess, or of what happened, is one number a row.")
    if choice.classes and len(choice.classes) != count:
        cause = InputError(
            "A row has {count} predictions, but {named} classes are named.",
            count=count,
            named=len(choice.classes),
        )
        raise ChoiceError("classes", cause)
    names, is_list = choice.classes or choice.predictions, len(choice.predictions) == 1
    columns = words.ClassColumns(names)
    strays = [name for name in labels if rows.labels.place_among(columns, name) is None]
    if not strays and (choice.classes or not is_list):
        return choice
    if is_list and not choice.classes and _are_ranked(draft, rows):
        raise InputError(
            "The lists in {columns} are sorted by size, so their places stand for no class. "
            "Save the probabilities in the order of the classes.",
            columns=listed(names),
        )
    if not choice.classes and (orders := _orders(labels, names, count)):
        counted = all(re.match(r"\d+:", name) for name in labels)  # as Weka's 1:yes
        if counted or (is_list and orders[0][0] == "0"):
            return choice.replace(classes=orders[0])
        cause = InputError(
            "Which label does each number in {columns} stand for?", columns=listed(names)
        )
        raise choice.ask(cause, classes=orders)
    odd = [name for name in labels if (words.number_in(name) or 0) < 0] or strays
    first = (odd or labels)[0]
    cause = InputError(
        "the label “{value}” matches none of {columns}.", value=quoted(first), columns=listed(names)
    )
    leaving = [(*choice.ignore, *odd)] * (len(odd) == 1)
    raise choice.ask(_at(first, cause, draft, rows), ignore=leaving, classes=())


def _of_an_event(draft: Draft, rows: ParsedRows, label: Column) -> Choice:
    """A lone prediction: the chance of label 1, unless its name or a guess says otherwise."""
    choice, labels, column = draft.choice, rows.labels, draft.predictions[0]
    if named := [name for name in labels.classes if words.is_named_after(column.name, name)]:
        return choice.replace(positive=named[0])
    side = words.truth_in(words.bare(column.name))
    negated = side == 0 or words.negations_in(column.name) - words.negations_in(label.name)
    plain = (labels.are_chances or labels.truths is not None) and not negated
    events = ["1"] if plain else ["0", "1"] if labels.are_chances else labels.classes
    if not (plain and side == 1) and (settled := _by_a_guess(draft, rows, label, events)):
        return settled
    happened = _may_be_of_what_happened(draft, rows, label)
    if plain and not happened:
        yes = (name for name in labels.classes if words.truth_in(name) == 1)
        return choice.replace(positive=next(yes, "1"))
    odd = [name for name in labels.classes if words.truth_in(name) not in (0, 0.5, 1)]
    if odd and len(labels.classes) - len(odd) >= 2:
        cause = InputError("“{value}” is neither yes nor no.", value=quoted(odd[0]))
        cause = _at(odd[0], cause, draft, rows)
        if len(odd) == 1 and words.truth_in(odd[0]) in (None, -1, 255):
            raise choice.ask(cause, ignore=[(*choice.ignore, *odd)])
    else:
        cause = InputError(
            "Of which label is “{column}” the probability: {labels}?",
            column=column,
            labels=listed(["0", "1"] if labels.are_chances else labels.classes),
        )
    unlabelled = [choice.replace(label=None, no_labels=True)] * happened
    raise ChoiceError("positive", cause, unlabelled + [choice.replace(positive=e) for e in events])


def _by_a_guess(
    draft: Draft, rows: ParsedRows, label: Column, events: Sequence[str]
) -> Choice | None:
    """What a column of guesses beside a lone prediction settles, or puts in doubt."""
    choice, column = draft.choice, draft.predictions[0]
    twins = guesses.twins_of(label, draft.spare)
    twins = [c for c in twins if c.says("label or guess") or not c.says("label")]
    named = [twin for twin in twins if twin.says("guess", "label or guess")]
    for twin in named or [twin for twin in twins if not twin.numbers]:
        _check_two_classes(label.classes, twin.classes, twin, draft)
    even = EVEN[choice.scale or "probability"]
    if rows.values.min() >= even < rows.values.max() and len(rows.labels.classes) <= 2:
        if len(named) == 1 and (
            column.says("confidence")
            or named[0].says("label or guess")
            or not guesses.is_a_threshold_of(named[0], column)
        ):
            return choice.replace(guess=named[0].name)
        enough = len(rows.values) >= ENOUGH_ROWS
        if twins := named or [c for c in twins if enough or 1 < len(c.classes) < len(c.cells)]:
            cause = InputError(
                "Column “{column}” is never below an even chance, "
                "so it may be the confidence in “{guess}”.",
                column=column,
                guess=twins[0],
            )
            raise choice.ask(cause, guess=(twin.name for twin in twins), positive=events)
        pairs = (c for c in draft.spare if len(c.classes) == 2)
        foreign = any(c.says("guess") or (column.says("score") and not c.numbers) for c in pairs)
        if (foreign or column.says("confidence")) and enough and not label.says("happened"):
            cause = InputError(
                "Column “{column}” may be the confidence in a guess. "
                "If so, add the guesses, written as the labels are.",
                column=column,
            )
            raise choice.ask(cause, positive=() if foreign else events)
    side = guesses.followed_by(named[0], column) if named else None
    meant = [name for name in rows.labels.classes if words.side_key(name) == side]
    if meant and len(events) > 1:
        return choice.replace(positive=meant[0])
    if side in ("0", "-1"):
        cause = InputError(
            "Column “{column}” is high where “{guess}” is “{value}”, "
            "so it may be the probability of that.",
            column=column,
            guess=named[0],
            value=quoted(meant[0] if meant else side),
        )
        raise choice.ask(cause, positive=["0", *events])
    return None


def _check_two_classes(labels: list[str], guessed: list[str], guess: Column, draft: Draft) -> None:
    """Only of two classes does the confidence in a guess say what the other was given."""
    mine, theirs = (set(map(words.side_key, names)) for names in (labels, guessed))
    if len(mine | theirs) <= 2:
        return
    if not mine & theirs:
        raise InputError("The guesses in “{guess}” are not written as the labels are.", guess=guess)
    raise InputError(
        "“{column}” is the confidence in the guess “{guess}”. With more than two classes, the file "
        "doesn't say what the true class was given. Save the probability of every class.",
        column=draft.predictions[0],
        guess=guess,
    )


def _may_be_of_what_happened(draft: Draft, rows: ParsedRows, label: Column) -> bool:
    """Its name says so; or hints at it, and the rows of every label lie high, by median or mean."""
    if not draft.predictions[0].says("perhaps happened"):
        return draft.predictions[0].says("happened") and not label.says("happened")
    codes, values = rows.labels.codes[:HEAD_ROWS], tamed(rows.values[:HEAD_ROWS])
    each = (values[codes == code] for code in set(codes))
    lowest = float(min(max(np.median(held), held.mean()) for held in each))
    return len(rows.labels.classes) > 2 or lowest > EVEN[draft.choice.scale or "probability"]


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
    return orders


def _are_ranked(draft: Draft, rows: ParsedRows) -> bool:
    """Whether each list starts with its likeliest class, beside lists that say which that is."""
    naming = rf"\[[^,.]+(,[^,.]+){{{rows.values.shape[1] - 1}}}\]"
    beside = any(re.fullmatch(naming, cell) for c in draft.spare for cell in c.cells[:1])
    return beside and bool((np.diff(rows.values[:HEAD_ROWS]) <= 0).all())


def _at(label: str, cause: InputError, draft: Draft, rows: ParsedRows) -> InputError:
    """The fault, at the first line that has this label."""
    assert draft.label
    return draft.label.at(rows.lines[rows.labels.first_row(label)], cause)
