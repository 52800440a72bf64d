"""What a single prediction is the probability of: a label, the guess, or what happened."""

from functools import cached_property

import numpy as np

from coinbag.core.errors import InputError, Message
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, HEAD_ROWS, Column
from coinbag.core.tables.choice import Choice, ChoiceError, listed, quoted
from coinbag.core.tables.readings import guesses
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.gather import ParsedRows
from coinbag.core.tables.readings.padding import may_be_padding
from coinbag.core.tables.readings.rules import Rule, first_answer, rule
from coinbag.core.tables.readings.scales import EVEN, tamed


def with_event(draft: Draft, rows: ParsedRows) -> Choice:
    """The choice with its positive label or its column of guesses settled, or a question."""
    if not draft.label:
        return draft.choice
    clues = Clues(draft, rows, draft.label)
    if found := first_answer(RULES, clues):
        return found
    raise _which_label(clues)


def with_known_positive(choice: Choice, rows: ParsedRows) -> Choice:
    """The choice as it is, or a question if its positive label is none of the table's."""
    labels, positive = rows.labels, choice.positive or ""
    if vocabulary.truth_in(positive) in (0, 1) and labels.are_chances:
        return choice
    if len(labels.classes) > 1 and not labels.as_event(positive)[1].any():
        cause = Message(
            "No label is “{value}”. Column “{column}” holds {labels}.",
            value=quoted(positive),
            column=quoted(choice.label or ", ".join(choice.label_columns)),
            labels=listed(labels.classes),
        )
        raise choice.ask(cause, positive=labels.classes)
    return choice


class Clues:
    """The prediction, the labels and any guesses. Each clue is worked out when a rule asks."""

    def __init__(self, draft: Draft, rows: ParsedRows, label: Column) -> None:
        self.draft, self.choice, self.rows, self.label = draft, draft.choice, rows, label
        self.column, self.labels = draft.predictions[0], rows.labels
        self.even = EVEN[self.choice.scale or "probability"]
        # The label in the prediction's name: 1 for prob_yes, and 0 for prob_0.
        self.side = vocabulary.truth_in(vocabulary.bare(self.column.name))

    @cached_property
    def is_of_yes(self) -> bool:
        """Whether the labels are yes and no, and the prediction's name does not turn them round."""
        own, of_labels = (vocabulary.negations_in(c.name) for c in (self.column, self.label))
        yes_or_no = self.labels.are_chances or self.labels.truths is not None
        return yes_or_no and not (self.side == 0 or own - of_labels)

    @cached_property
    def events(self) -> list[str]:
        """The labels that the prediction may be of. Of many, the one whose rows lie highest."""
        if self.is_of_yes or self.labels.are_chances:
            return ["1"] if self.is_of_yes else ["0", "1"]
        if not self.labels.classes[2:]:
            return self.labels.classes
        codes, values = self.labels.codes[:HEAD_ROWS], tamed(self.rows.values[:HEAD_ROWS, 0])
        rows = dict(zip(self.labels.names, self.labels.first_rows, strict=True))
        means = {n: values[codes == codes[r]].mean() for n, r in rows.items() if r < len(codes)}
        return [max(means, key=means.__getitem__)]

    @cached_property
    def twins(self) -> list[Column]:
        """The columns with the labels' classes that could be the model's guesses."""
        twins = guesses.twins_of(self.label, self.draft.spare)
        return [c for c in twins if c.says("label or guess") or not c.says("label")]

    @cached_property
    def named_guesses(self) -> list[Column]:
        return [twin for twin in self.twins if twin.says("guess", "label or guess")]

    @cached_property
    def is_never_below_even(self) -> bool:
        """Whether the prediction behaves like the confidence in one of two classes."""
        values = self.rows.values
        return bool(values.min() >= self.even < values.max()) and len(self.labels.classes) <= 2

    @cached_property
    def may_be_of_what_happened(self) -> bool:
        """Whether the name says so; or hints at it, and the rows of every label lie high."""
        column, many = self.column, len(self.labels.classes) > 2
        if not column.says("perhaps happened"):
            named = column.says("happened") and not self.label.says("happened")
            return named or (many and column.says("log") and not self.is_of_yes)
        codes, values = self.labels.codes[:HEAD_ROWS], tamed(self.rows.values[:HEAD_ROWS])
        each = (values[codes == code] for code in set(codes))
        return many or min(max(np.median(held), held.mean()) for held in each) > self.even

    def of_yes(self) -> Choice | None:
        """The reading in which the prediction is of label 1, if nothing speaks against it."""
        if not self.is_of_yes or self.may_be_of_what_happened:
            return None
        yes = (name for name in self.labels.classes if vocabulary.truth_in(name) == 1)
        return self.choice.replace(positive=next(yes, "1"))


@rule("y,p / cat,.2 / dog,.7", positive="dog")
def as_chosen(clues: Clues) -> Choice | None:
    """The user's positive label counts, or the second of two classes, or the column of guesses."""
    choice, rows, guess = clues.choice, clues.rows, clues.draft.guess
    if classes := choice.classes:
        if classes[2:] or choice.positive not in (None, classes[-1]):
            raise InputError(
                "A single prediction takes two classes, of which the second is the positive one."
            )
        if classes[1:]:
            with_known_positive(choice.replace(positive=classes[0]), rows)
        choice = choice.replace(positive=classes[-1], classes=())
    if guess:
        _check_two_classes(rows.labels.classes, rows.guesses.classes, guess, clues)
    if choice.positive is None:
        return choice if guess else None
    if guess and not any(each.as_event(choice.positive)[1].any() for each in rows[:2]):
        raise InputError("No label or guess is “{value}”.", value=quoted(choice.positive))
    return choice if guess else with_known_positive(choice, rows)


@rule("label,prob_dog / cat,.2 / dog,.7")
def named_after_a_label(clues: Clues) -> Choice | None:
    """A column such as prob_dog is the probability of that label."""
    named = (n for n in clues.labels.classes if vocabulary.is_named_after(clues.column.name, n))
    return next((clues.choice.replace(positive=name) for name in named), None)


@rule("y,pred,prob_1 / 1,1,.8 / 0,0,.7")
def named_after_yes(clues: Clues) -> Choice | None:
    """A column such as prob_1 is the probability of label 1, whatever a guess suggests."""
    if clues.is_of_yes and clues.side == 1 and clues.may_be_of_what_happened:
        raise _which_label(clues)
    return clues.of_yes() if clues.side == 1 else None


@rule("true,guess,confidence / 0,0,.9 / 2,1,.6 / 1,1,.8")
def a_guess_among_many_classes_is_refused(clues: Clues) -> None:
    """Beside guesses of more than two classes, one number doesn't say what the true class got."""
    for twin in clues.named_guesses or [twin for twin in clues.twins if not twin.numbers]:
        _check_two_classes(clues.label.classes, twin.classes, twin, clues)


@rule("y,pred,confidence / 1,1,.9 / 0,0,.8 / 0,1,.6")
def the_confidence_in_a_guess(clues: Clues) -> Choice | None:
    """A column never below 1/2 is of the guess beside it, unless a threshold explains the guess."""
    if len(clues.named_guesses) != 1 or not clues.is_never_below_even:
        return None
    guess = clues.named_guesses[0]
    named = clues.column.says("confidence") or guess.says("label or guess")
    if named or not guesses.is_a_threshold_of(guess, clues.column):
        return clues.choice.replace(guess=guess.name)
    return None


@rule("y,guess,p / 1,1,.8 / 0,0,.7")
def perhaps_the_confidence_in_a_guess(clues: Clues) -> None:
    """Ask about any other column that is never below 1/2, beside one that could be the guess."""
    enough = len(clues.rows.values) >= ENOUGH_ROWS
    twins = [c for c in clues.twins if enough or 1 < len(c.classes) < len(c.cells)]
    if (twins := clues.named_guesses or twins) and clues.is_never_below_even:
        cause = Message(
            "Column “{column}” is never below an even chance, "
            "so it may be the confidence in “{guess}”.",
            column=clues.column,
            guess=twins[0],
        )
        raise clues.choice.ask(cause, guess=(twin.name for twin in twins), positive=clues.events)


@rule("y,confidence" + " / 1,.9 / 0,.8" * 3)
def a_confidence_with_no_guess(clues: Clues) -> None:
    """Ask about a confidence whose guesses are missing, or written in other words."""
    column, pairs = clues.column, (c for c in clues.draft.spare if len(c.classes) == 2)
    if len(clues.rows.values) < ENOUGH_ROWS or clues.label.says("happened"):
        return
    foreign = any(c.says("guess") or (column.says("score") and not c.numbers) for c in pairs)
    if (foreign or column.says("confidence")) and clues.is_never_below_even:
        cause = Message(
            "Column “{column}” may be the confidence in a guess. "
            "If so, add the guesses, written as the labels are.",
            column=column,
        )
        raise clues.choice.ask(cause, positive=() if foreign else clues.events)


@rule("pet,pred,p / cat,cat,.2 / dog,dog,.7")
def a_guess_shows_the_label(clues: Clues) -> Choice | None:
    """The prediction is of the class that is guessed where it is high. If that is "no", ask."""
    if not clues.named_guesses:
        return None
    guess = clues.named_guesses[0]
    side = guesses.followed_by(guess, clues.column)
    meant = [name for name in clues.labels.classes if vocabulary.side_key(name) == side]
    if meant and clues.events[1:]:
        return clues.choice.replace(positive=meant[0])
    if side not in ("0", "-1"):
        return None
    cause = Message(
        "Column “{column}” is high where “{guess}” is “{value}”, "
        "so it may be the probability of that.",
        column=clues.column,
        guess=guess,
        value=quoted(meant[0] if meant else side),
    )
    raise clues.choice.ask(cause, positive=["0", *clues.events])


@rule("y,p / 1,.8 / 0,.3")
def of_label_1(clues: Clues) -> Choice | None:
    """Beside labels such as 0 and 1, or no and yes, a prediction is the probability of 1."""
    return clues.of_yes()


RULES: tuple[Rule[Clues, Choice], ...] = (
    as_chosen,
    named_after_a_label,
    named_after_yes,
    a_guess_among_many_classes_is_refused,
    the_confidence_in_a_guess,
    perhaps_the_confidence_in_a_guess,
    a_confidence_with_no_guess,
    a_guess_shows_the_label,
    of_label_1,
)


def _which_label(clues: Clues) -> ChoiceError:
    """The question for a single prediction that no rule explains."""
    choice, labels = clues.choice, clues.labels
    odd = [name for name in labels.classes if vocabulary.truth_in(name) not in (0, 0.5, 1)]
    if odd and len(labels.classes) - len(odd) >= 2:
        cause = Message("“{value}” is neither yes nor no.", value=quoted(odd[0]))
        cause = clues.rows.at_label(odd[0], clues.draft, cause)
        if len(odd) == 1 and (vocabulary.truth_in(odd[0]) is None or may_be_padding(odd[0])):
            return choice.ask(cause, ignore=[(*choice.ignore, *odd)])
    else:
        cause = Message(
            "Of which label is “{column}” the probability: {labels}?",
            column=clues.column,
            labels=listed(["0", "1"] if labels.are_chances else labels.classes),
        )
    answers = [choice.replace(positive=event) for event in clues.events]
    if clues.may_be_of_what_happened:
        unlabelled = choice.replace(label=None, label_columns=(), no_labels=True)
        answers = [unlabelled] + ([] if labels.classes[2:] else answers)
    return ChoiceError("positive", cause, answers)


def _check_two_classes(labels: list[str], guessed: list[str], guess: Column, clues: Clues) -> None:
    """Refuse the confidence in a guess, unless two classes let it say what the other was given."""
    mine, theirs = (set(map(vocabulary.side_key, names)) for names in (labels, guessed))
    if len(mine | theirs) <= 2:
        return
    if not mine & theirs:
        raise InputError("The guesses in “{guess}” are not written as the labels are.", guess=guess)
    refusal = InputError(
        "“{column}” is the confidence in the guess “{guess}”. With more than two classes, the file "
        "doesn't say what the true class was given. Save the probability of every class.",
        column=clues.column,
        guess=guess,
    )
    losses = [clues.choice.of_losses(c.name) for c in clues.draft.spare if c.says("loss")]
    raise ChoiceError("scale", refusal, losses) if losses and not clues.choice.guess else refusal
