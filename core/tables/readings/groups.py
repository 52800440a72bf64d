"""Which columns hold the predictions: a single one, or a group with a number for each class."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from coinbag.core.errors import InputError, Message
from coinbag.core.predictions.costs import class_costs
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, Column, Group, names_of
from coinbag.core.tables.choice import Choice, listed
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.guesses import twins_of
from coinbag.core.tables.readings.models import (
    binary_loss,
    by_pattern,
    is_distribution,
    single_predictions,
    summing_runs,
)
from coinbag.core.tables.readings.rules import first_answer, rule


def with_predictions(draft: Draft) -> Choice:
    """The choice with its columns of predictions settled; or a question, or a refusal."""
    groups = [draft.predictions] if draft.predictions else first_answer(RULES, Clues(draft))
    if not groups:
        raise _no_predictions(draft.label)
    if len(groups) == 1:
        return draft.choice.replace(predictions=names_of(groups[0]))
    offered = listed(list(dict.fromkeys(column.name for group in groups for column in group)))
    cause = Message("Which column holds the predictions: {columns}?", columns=offered)
    raise draft.choice.ask(cause, predictions=map(names_of, groups))


class NamedGroup(NamedTuple):
    """Columns, some of which are named after the labels. The rest may be of absent classes."""

    whole: Group
    matched: Group

    @property
    def readings(self) -> list[Group]:
        return [group for group in self if group[1:]]


class Clues:
    """What the first rows show about the predictions. Each clue is worked out when a rule asks."""

    def __init__(self, draft: Draft) -> None:
        self.choice, self.label = draft.choice, draft.label
        self.spare = [column for column in draft.spare if not column.counts_rows]
        self.numeric = [column for column in self.spare if column.is_numeric]
        self.singles = single_predictions(self.spare, self.choice)
        self.fractional_singles = [column for column in self.singles if not column.is_whole]
        self.logits = self.choice.scale == "logit"

    @cached_property
    def has_many_classes(self) -> bool:
        label = self.label
        many = label and label.classes[2:] and not label.is_yes_or_no and label.is_whole
        return bool(many or self.choice.classes[2:])

    @cached_property
    def named_groups(self) -> list[NamedGroup]:
        if not self.label:
            return []
        in_range = [column for column in self.numeric if column.is_in_range]
        fractions = [column for column in in_range if not column.is_whole]
        patterns, runs = by_pattern(self.numeric).values(), summing_runs(self.numeric)
        found = []
        for group in map(tuple, (*patterns, self.numeric, in_range, fractions, *runs)):
            places = list(
                map(vocabulary.ClassColumns(names_of(group)).place_of, self.label.classes)
            )
            matched = tuple(column for place, column in enumerate(group) if place in places)
            if group[1:] and (matched[1:] or (matched and None not in places)):
                found.append(NamedGroup(group, matched))
        return found

    @cached_property
    def summing(self) -> list[Group]:
        """The lists, and the runs of columns, that make a distribution."""
        lists: list[Group] = [(column,) for column in self.spare if column.width]
        fractional = [column for column in self.spare if column.is_fractional]
        return [*filter(is_distribution, lists), *summing_runs(fractional)]

    @cached_property
    def scores(self) -> list[Group]:
        """The lists, and the sets of columns, that could be a logit for each class."""
        found: list[Group] = [(c,) for c in self.spare if c.width and (c,) not in self.summing]
        if not self.has_many_classes and any(c.is_in_range for c in self.fractional_singles):
            found = [group for group in found if group[0].says("chance")]
        if self.summing or not self.label:
            return found
        fractional = [column for column in self.spare if column.is_fractional]
        alike = [group for pattern, group in by_pattern(fractional).items() if pattern != "*"]
        wanted = self.has_many_classes or self.choice.classes
        return found + [
            group
            for group in alike
            or [tuple(fractional), tuple(c for c in fractional if not c.is_in_range)]
            if len(group) >= max(len(self.label.classes), 2) and (wanted or group[0].says("logit"))
        ]

    @cached_property
    def ordered(self) -> list[Group]:
        """The groups with a number for each class, in an order that their names don't give."""
        named = [column for column in self.fractional_singles if column.says("chance")]
        if not self.label or (
            len(named) == 1 and not (self.has_many_classes or self.choice.classes)
        ):
            return []
        groups = (self.scores or self.summing) if self.logits else (self.summing or self.scores)
        if self.label.is_yes_or_no and not self.choice.classes and groups == self.summing:
            # Of a pair that sums to 1, one column is the probability of yes.
            return [part for g in groups for part in (zip(g) if len(g) == 2 else [g])]
        return groups


@rule("sport,news,sport_prob,news_prob / 1,1,.9,.7 / 0,0,.1,.2 / 1,0,.8,.3", label="sport")
def each_label_has_its_own_column(clues: Clues) -> list[Group]:
    """Of several labels a row, each has the prediction that is named after it, not the others'."""
    if not clues.label or clues.choice.classes:
        return []
    labels = [c for c in clues.spare if c.looks_like_labels and c.is_yes_or_no]
    theirs = [c for c in clues.singles if any(_is_of(c, label) for label in labels)]
    has_own = any(_is_of(column, clues.label) for column in clues.singles)
    return [(c,) for c in clues.singles if c not in theirs] if theirs and has_own else []


# A column for each class, named after it


@rule("label,age,a,b,c / a,.5,.5,.3,.2 / c,.1,.1,.3,.6")
def named_classes_that_sum_to_one(clues: Clues) -> list[Group]:
    """Columns named after the labels make a distribution, with any of classes that never occur."""
    groups = [] if clues.logits else clues.named_groups
    found = [g for group in groups if (g := next(filter(is_distribution, group.readings), None))]
    return list(dict.fromkeys(g for g in found if not any(set(g) < set(other) for other in found)))


@rule("label,logit_a,logit_b,logit_c,size / a,2.5,-1,0,1.5 / b,0,1.5,-2,2.5")
def named_classes_with_one_pattern(clues: Clues) -> list[Group]:
    """Columns named alike, some after the labels, belong together."""
    patterns = [group for name, group in by_pattern(clues.numeric).items() if name != "*"]
    alike = list(dict.fromkeys(g.whole for g in clues.named_groups if g.whole in patterns))
    return [group for group in alike if not (clues.logits and is_distribution(group))] or alike


@rule("label,a,b / b,.3,.3")
def named_classes_that_do_not_sum_to_one(clues: Clues) -> list[Group]:
    """Columns named after the labels are logits, or else have a fault that reading will name."""
    found: list[Group] = []
    for group in clues.named_groups:
        logits = clues.logits or not all(column.is_in_range for column in group.matched)
        # Among logits, nothing shows whether another column is a class that never occurs.
        found += group.readings if logits else group.readings[-1:]
    return list(dict.fromkeys(found))


# A number for each class, in some order


@rule("y,share,probs / 2,.4,[.1 .3 .6] / 0,.2,[.7 .2 .1] / 0,.3,[.5 .2 .3]")
def a_group_named_as_predictions(clues: Clues) -> list[Group]:
    """A list, or for many classes a group, that is named as predictions rules out other columns."""
    named = _named_as_predictions(clues.ordered)
    return named if named and (clues.has_many_classes or named[0][0].width) else []


@rule("kind,u,v,z / a,.7,.2,.1 / c,.1,.3,.6 / b,.2,.5,.3")
def any_group_with_a_number_for_each_class(clues: Clues) -> list[Group]:
    """Other such groups may be the predictions; for two classes, so may a single column."""
    if not (groups := clues.ordered):
        return []
    grouped = {column for group in groups if group in clues.summing for column in group}
    singles = [c for c in clues.fractional_singles if c.says("chance")] or clues.fractional_singles
    others = [(c,) for c in singles if c not in grouped and not clues.has_many_classes]
    return list(dict.fromkeys((_named_as_predictions(groups) or groups) + others))


# A single column


@rule("y,a,z / 1,.1,2.5 / 0,.9,-1.5 / 1,.2,1.5 / 0,.8,-2 / 1,.3,3 / 0,.7,-1")
def a_poor_predictor_beside_logits(clues: Clues) -> list[Group]:
    """Nameless columns from 0 to 1 don't rule out columns that predict better as logits."""
    label, singles = clues.label, clues.singles
    if not (label and singles) or singles[0].says("chance", "percent"):
        return []
    if len(label.cells) < ENOUGH_ROWS:
        return []
    of_a_guess = bool(twins_of(label, clues.spare))  # whose logit is never below 0
    others = [c for c in clues.spare if c.width or c.could_predict(any_size=True)]
    others = [column for column in others if column not in singles and not column.is_whole]
    scores = [column for column in others if of_a_guess or (column.values < 0).any()]
    truth = _is_the_last_class(label)
    rivals = [np.exp(-class_costs(c.values[:, -1], logits=True)[1]) for c in scores]
    best = min(binary_loss(truth, chances) for chances in (truth.mean(), *rivals))
    if not scores or any(binary_loss(truth, column.values[:, 0]) < best for column in singles):
        return []
    return [*zip(singles), *zip(scores), *[tuple(scores)] * (len(scores) == 2)]


@rule("y,age,p / 1,31,.8 / 0,54,.3")
def a_single_prediction(clues: Clues) -> list[Group]:
    """A column that is named as a prediction, or holds fractions that could be one, may be it."""
    return [(column,) for column in clues.singles if _is_spoken_for(column, clues)]


@rule("won,model / 1,80 / 0,30")
def whole_numbers_that_could_predict(clues: Clues) -> list[Group]:
    """Whole numbers may be it, if they are no ids, and are signed or predict as percentages."""
    columns = (column for column in clues.numeric if not column.says("name", "weight"))
    return [(column,) for column in columns if _is_spoken_for(column, clues)]


@rule("y,score / 1,high / 0,low")
def named_as_predictions_but_no_numbers(clues: Clues) -> list[Group]:
    """A column that is named as a probability is read even so, to name the line of its fault."""
    named = (column for column in clues.spare if column.says("chance", "percent"))
    return [(c,) for c in named if not (c.is_numeric or _holds_guesses(c, clues.label))]


RULES = (
    each_label_has_its_own_column,
    named_classes_that_sum_to_one,
    named_classes_with_one_pattern,
    named_classes_that_do_not_sum_to_one,
    a_group_named_as_predictions,
    any_group_with_a_number_for_each_class,
    a_poor_predictor_beside_logits,
    a_single_prediction,
    whole_numbers_that_could_predict,
    named_as_predictions_but_no_numbers,
)


def _named_as_predictions(groups: list[Group]) -> list[Group]:
    return [group for group in groups if all(column.says("chance") for column in group)]


def _is_of(prediction: Column, label: Column) -> bool:
    return vocabulary.subject_of(prediction.name) == vocabulary.subject_of(label.name) != ""


def _is_the_last_class(label: Column) -> np.ndarray:
    return np.asarray(np.array(label.sides) == max(filter(None, label.sides), default=""))


def _holds_guesses(column: Column, label: Column | None) -> bool:
    """Whether a column is named as a guess, and holds classes where probabilities should be."""
    return bool(label and column.is_a_hard_guess and twins_of(label, [column]))


def _is_spoken_for(column: Column, clues: Clues) -> bool:
    """Whether a flag, the column's name or its values say that it may hold predictions."""
    numbers, label = np.array(column.numbers), clues.label
    certain = numbers.size and np.isin(numbers, (0, 1)).all()
    if certain and clues.fractional_singles:
        return False  # 0 and 1 are certain predictions only where nothing else could be any
    if _holds_guesses(column, label) and not (certain and clues.choice.scale):
        return False
    if column.says("chance", "percent", "odds") or clues.choice.scale:
        return True
    if not numbers.size or numbers.min() < 0:
        return not column.is_yes_or_no
    if not column.is_whole and 2 * (numbers <= 1).sum() >= numbers.size:
        return True
    if not label or not 1 < numbers.max() <= 100:
        return False
    if column.name.startswith("#"):
        return True  # in a table with no header, which has no name to speak for it
    truth, shares = _is_the_last_class(label), column.values[:, 0] / 100
    return min(binary_loss(truth, shares), binary_loss(~truth, shares)) < binary_loss(
        truth, truth.mean()
    )


def _no_predictions(label: Column | None) -> InputError:
    if not label:
        return InputError("The table has no column of probabilities, logits or losses.")
    if label.is_fractional:
        return InputError(
            "The table has no predictions beside “{label}”. If that column holds the predictions, "
            "choose it as them, and take the labels from a second file.",
            label=label,
        )
    return InputError(
        "The table has no predictions beside the labels in “{label}”. "
        "Log loss needs the model's probabilities or logits; its guesses are not enough.",
        label=label,
    )
