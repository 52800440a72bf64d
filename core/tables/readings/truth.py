"""Which column says what happened. The model's own guess looks the same, and would flatter it."""

from functools import cached_property

import numpy as np

from coinbag.core.errors import InputError, Message
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import ENOUGH_ROWS, FEW_ROWS, MOSTLY, Column, Group, names_of
from coinbag.core.tables.choice import MOST_LISTED, Choice, ChoiceError, listed
from coinbag.core.tables.readings import candidates, guesses
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.models import binary_loss, possible_models, single_predictions
from coinbag.core.tables.readings.rules import Rule, first_answer, rule
from coinbag.core.tables.readings.suspect import Suspect

_ALWAYS_RIGHT = " / ".join(f"{int(n > 50)},{n / 101:.3f}" for n in range(20, 80))  # though unsure


def with_label(draft: Draft) -> Choice:
    """The choice with its labels settled, which may be that it has none; or a question."""
    choice = draft.choice
    if choice.no_labels or draft.label:
        return draft.with_label_named()
    if choice.scale == "loss":
        return choice.replace(no_labels=True)
    clues = Clues(draft)
    if found := first_answer(RULES, clues):
        return found
    raise _which(clues, _without_bystanders(clues), or_none=clues.may_have_none)


def other_truths(draft: Draft) -> list[Column]:
    """In a complete reading, the columns that could have been the labels instead."""
    label, columns = draft.label, filter(None, (draft.guess, *draft.could_label))
    possible = [column for column in columns if column.looks_like_labels]
    named = [column for column in possible if column.says("label")]
    if not label:
        return named
    if label.is_fractional:  # it may be a measurement that happens to be named y or target
        return [c for c in possible if c in named or (c.is_yes_or_no and len(c.classes) == 2)]
    twins = [c for c in guesses.twins_of(label, possible) if c.sides != label.sides]
    if draft.label_parts[1:] or (label.says("label") and not _may_be_the_guess(label, draft)):
        return [column for column in twins if column in named]
    return twins


class Clues:
    """What the first rows show about the labels. Each clue is worked out when a rule asks."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.choice = draft, draft.choice
        # The columns that could each be a prediction alone, be the labels, and are named as them.
        self.singles = draft.predictions or tuple(single_predictions(draft.spare, draft.choice))
        self.possible = [column for column in draft.could_label if column.looks_like_labels]
        named = [column for column in draft.could_label if column.says("label")]
        self.named = [column for column in named if column.is_whole] or named
        self.has_logs = any(column.says("log") for column in self.singles)
        proper = any(column.says("token proper") for column in draft.spare)
        self.is_text = draft.has_tokens and (self.has_logs or proper)

    @cached_property
    def models(self) -> list[Group]:
        """Each set of columns that may be one model's predictions."""
        return possible_models(self.draft, self.singles)

    @cached_property
    def likely(self) -> list[Column]:
        """The possible labels that fit the predictions by their words or their shape."""
        return candidates.likely_labels(self.draft, self.possible)

    @cached_property
    def candidates(self) -> list[Column]:
        """The likely labels, or failing those, any that nothing speaks against."""
        return self.likely or candidates.conceivable_labels(self.draft, self.possible)

    @cached_property
    def may_have_none(self) -> bool:
        """Whether names speak for predictions that were given to what happened."""
        named = any(column.says("happened", "perhaps happened") for column in self.singles)
        return self.is_text or (
            not self.likely and (self.draft.has_tokens or self.has_logs or named)
        )

    @cached_property
    def sole_candidate(self) -> Column | None:
        alone = len(self.candidates) == 1 and not self.may_have_none
        return self.candidates[0] if alone else None

    @cached_property
    def named_label(self) -> Column | None:
        """The column named "label", if it could be the guess and another one the truth."""
        alone = len(self.possible) == 1 and not any(c.says("score") for c in self.singles)
        found = (column for column in self.named if column.says("label or guess"))
        return None if alone or self.choice.labels_from else next(found, None)

    @cached_property
    def suspect(self) -> Suspect | None:
        """The column named "label", if it also behaves like the guess of some model."""
        label = self.named_label
        if not (label and label.is_whole) or self.choice.positive is not None:
            return None
        suspects = (Suspect(label, model, self.possible) for model in self.models)
        return next((each for each in suspects if each.behaves_like_a_guess), None)


# Tables with no labels


@rule("epoch,loss / 1,0.9 / 2,0.6")
def a_training_log_is_refused(clues: Clues) -> None:
    """Losses by step or epoch, with no labels or tokens, are means already, of changing models."""
    spare = clues.draft.spare
    steps = [column for column in spare if column.says("training step")]
    losses = [column for column in spare if column.says("surprisal") and column.is_fractional]
    scorable = clues.is_text or clues.named or any(c.says("chance") for c in spare)
    if steps and losses and not (scorable or clues.choice.predictions):
        cause = Message(
            "This looks like a training log, with a loss for each “{step}”. Scoring needs a line "
            "for each example. If these lines are examples, choose the scale “loss”.",
            step=steps[0],
        )
        raise ChoiceError("scale", cause)


@rule("token,loss / The,0.5 / coin,2.25")
def losses_need_no_labels(clues: Clues) -> Choice | None:
    """A column named as a loss, with no prediction beside it, is that of what happened."""
    draft, choice = clues.draft, clues.choice
    numeric = [column for column in draft.predictions or draft.spare if column.is_numeric]
    costs = [c for c in numeric if c.says("cost") and min(c.numbers, default=0) >= 0]
    costs = [column for column in costs if not column.says("mask")]
    if not costs or choice.scale or choice.positive or _has_predictions(clues, costs):
        return None
    losses = [c for c in costs if c.says("loss", "surprisal") and not c.says("other base")]
    readings = [choice.of_losses(column.name) for column in losses]
    if len(losses) == 1 and losses[0].says("loss") and (clues.is_text or not clues.likely):
        return readings[0]
    cause = Message(
        "Column “{column}” is named as a loss. It can be scored only if it is a log loss in nats.",
        column=(losses or costs)[0],
    )
    raise ChoiceError("scale", cause, readings)


@rule("token,label,logprob / The,464,-2.5 / coin,10752,-6.25")
def token_ids_are_no_labels(clues: Clues) -> Choice | None:
    """Beside tokens and log-probabilities, a label with a number for each token is its id."""
    names = clues.draft.names
    one_number = len(clues.singles) == 1 and not clues.singles[0].width
    if not (names and clues.is_text and clues.has_logs and one_number) or clues.choice.positive:
        return None
    for ids in clues.named[:1]:
        pairs = {pair for pair in zip(names.all_cells, ids.sides, strict=True) if pair[1]}
        one_each = len(pairs) == len(dict(pairs)) == len(ids.classes)
        if ids.is_whole and max(ids.numbers, default=0) > 1 and (one_each or ids.classes[2:]):
            return clues.choice.replace(no_labels=True)
    return None


# A column named "label", which may be the model's guess


@rule("y_true,label,score / 1,1,.9 / 0,1,.6 / 0,0,.8")
def the_truth_is_named_beside_the_guess(clues: Clues) -> Choice | None:
    """If "label" behaves like the guess, another column that is named as the truth is it."""
    twins = clues.suspect.twins if clues.suspect else []
    truths = [column for column in twins if column in clues.named]
    return clues.choice.replace(label=truths[0].name) if len(truths) == 1 else None


@rule("Survived,Label,Score / 0,0,.9 / 1,1,.8 / 1,0,.6")
def a_pipeline_adds_label_and_score(clues: Clues) -> Choice | None:
    """PyCaret and transformers add a guess and its score; the column like that guess is true."""
    found = clues.suspect
    if not (found and found.has_its_confidence and len(found.twins) == 1):
        return None
    written_by_one = found.is_named_by_pycaret or (found.is_beside_a_score and found.is_worded)
    return clues.choice.replace(label=found.twins[0].name) if written_by_one else None


@rule("text,label,score / a,1,.9 / b,0,.8 / c,1,.7 / d,0,.9 / e,1,.6 / f,0,.7")
def a_label_that_follows_the_model_is_doubted(clues: Clues) -> None:
    """Ask if "label" behaves like the guess, in more rows or rarer words than luck would give."""
    if not (found := clues.suspect):
        return
    telling = found.is_worded or len(found.column.cells) >= ENOUGH_ROWS
    as_a_pipeline_writes = found.is_beside_a_score and found.has_its_confidence
    alone = as_a_pipeline_writes and telling and len(found.column.classes) > 1
    hinted = found.is_beside_a_score or found.is_named_by_pycaret or telling
    if alone or (found.twins and hinted):
        raise _doubted(found.column, found.twins, clues.choice)


@rule("churn,label,probability" + " / 1,1,.9 / 0,1,.3 / 0,0,.1 / 1,0,.2" * 6)
def a_label_cut_from_the_predictions_is_doubted(clues: Clues) -> None:
    """Ask if some threshold gives "label" exactly, beyond luck, and another column is like it."""
    label = clues.named_label
    if label and clues.named == [label] and label.is_whole:
        twins = [c for c in guesses.twins_of(label, clues.possible) if c.classes[1:]]
        twins = [column for column in twins if column.sides != label.sides]
        if twins and any(guesses.is_cut_beyond_luck(label, model) for model in clues.models):
            raise _doubted(label, twins, clues.choice)


@rule("note,label,p / a," + _ALWAYS_RIGHT.replace("/ ", "/ a,"))
def a_label_that_is_always_right_is_doubted(clues: Clues) -> None:
    """Ask if "label", beside other columns, matches the guess more often than the model expects."""
    label = clues.named_label
    if label and clues.named == [label] and _is_too_lucky(label, clues):
        raise _doubted(label, [], clues.choice)


# Labels by their names


@rule("y_true,y_pred / 11.2,11.3 / 4.1,5.4 / 7.5,8.4 / 3.5,2.9")
def measurements_are_no_labels(clues: Clues) -> None:
    """Fractions beyond 0 to 1 that hardly repeat are a regression's targets, or a feature."""
    for column in clues.named[:1]:
        varied = len(column.classes) > max(MOSTLY * len(column.cells), FEW_ROWS)
        predicted = any(single is not column for single in clues.singles)
        if varied and predicted and column.is_fractional and not column.is_in_range:
            cause = Message(
                "Column “{column}” holds measurements, but log loss needs classes as labels.",
                column=column,
            )
            raise clues.choice.ask(cause, label=names_of(clues.likely))


@rule("home,target,p / 1,0,.2 / 0,1,.7")
def named_as_the_labels(clues: Clues) -> Choice | None:
    """A name such as label, y, truth or target says so. Between several, ask."""
    if clues.named[1:]:
        raise _which(clues, clues.named, or_none=False)
    return clues.choice.replace(label=clues.named[0].name) if clues.named else None


@rule("true_cat,true_dog,pred_cat,pred_dog / 1,0,.7,.3 / 0,1,.4,.6")
def a_column_for_each_class(clues: Clues) -> Choice | None:
    """Columns that sum to 1, and name the same classes as the predictions, are one label."""
    draft, choice = clues.draft, clues.choice
    groups = candidates.spread_labels(draft)
    fitting = [group for group in groups if candidates.names_the_classes(group, draft)]
    fitting = [group for group in fitting if not any(set(group) < set(g) for g in fitting)]
    worded = [c for c in clues.likely if not c.numbers and c.classes[1:] and not c.is_yes_or_no]
    if worded and len(fitting) == 1 and not fitting[0][0].says("truth"):
        return None  # the labels are written out too, and these may be a guess or a feature
    if len(fitting) == 1 and not worded:
        return choice.replace(label_columns=names_of(fitting[0]))
    wide = [group for group in groups if group[2:] and set(clues.likely) <= set(group)]
    if offered := fitting or wide:  # of two unnamed columns, either would do as the labels
        columns = listed(names_of(offered[0]))
        cause = Message("The labels may be spread over {columns}.", columns=columns)
        raise choice.ask(cause, label=names_of(worded), label_columns=map(names_of, offered))
    return None


@rule("id,won / 7,.8 / 3,.4", labels_from="id,home,won / 3,1,0 / 7,0,1")
def named_as_in_the_submission(clues: Clues) -> Choice | None:
    """In a file of labels, they have the name that the predictions have in their own file."""
    theirs = clues.draft.could_label if clues.choice.labels_from else []
    found = [column for column in theirs if column.name in names_of(clues.singles)]
    if found[1:]:
        raise _which(clues, found, or_none=False)
    return clues.choice.replace(label=found[0].name) if found else None


# Labels by their values


@rule("token,logprob / The,-2.5 / coin,-6.25")
def log_probabilities_need_no_labels(clues: Clues) -> Choice | None:
    """The log-probabilities of tokens, or of nothing else, were given to what happened."""
    if clues.is_text:
        given = any(column.says("chance") for column in clues.singles)
        others = {column for column in clues.likely if not column.says("name")}
    else:
        given, others = clues.has_logs and not clues.singles[1:], set(clues.possible)
    if given and not (clues.choice.labels_from or others - {clues.draft.names}):
        return clues.choice.replace(no_labels=True)
    return None


@rule("survived,p / " + _ALWAYS_RIGHT)
def a_candidate_that_is_always_right_is_doubted(clues: Clues) -> None:
    """Ask if the only candidate matches the guess more often than the model itself expects."""
    label = clues.sole_candidate
    if label and not clues.choice.labels_from and _is_too_lucky(label, clues):
        raise _doubted(label, [], clues.choice)


@rule("sex,pred,prob" + " / 0,1,.9 / 1,1,.9 / 0,0,.1 / 1,0,.1" * 5)
def a_candidate_that_nothing_predicts_is_doubted(clues: Clues) -> None:
    """Ask if predictions and guesses both miss the only candidate, which may be a feature."""
    label, draft = clues.sole_candidate, clues.draft
    if not (label and label.is_yes_or_no and len(clues.singles) == 1) or draft.choice.labels_from:
        return
    prediction, truth = clues.singles[0], np.array(label.sides) == "1"
    excess = binary_loss(truth, prediction.values[:, 0]) - binary_loss(truth, truth.mean())
    if (
        prediction.is_in_range
        and excess * len(truth) > guesses.FAR_WORSE
        and any(
            guesses.followed_by(guess, prediction) == "1" and guesses.is_unrelated(label, guess)
            for guess in draft.spare
            if guess.says("guess") and guess.is_whole
        )
    ):
        cause = Message(
            "“{column}” does not predict “{label}”. Does any column say what happened?",
            column=prediction,
            label=label,
        )
        raise clues.choice.ask(cause, label=[label.name])


@rule("year,won,p / 2014,1,.8 / 2013,0,.3")
def the_only_candidate(clues: Clues) -> Choice | None:
    """The one column that fits the predictions holds the labels."""
    label = clues.sole_candidate
    return clues.choice.replace(label=label.name) if label else None


RULES: tuple[Rule[Clues, Choice], ...] = (
    a_training_log_is_refused,
    losses_need_no_labels,
    token_ids_are_no_labels,
    the_truth_is_named_beside_the_guess,
    a_pipeline_adds_label_and_score,
    a_label_that_follows_the_model_is_doubted,
    a_label_cut_from_the_predictions_is_doubted,
    a_label_that_is_always_right_is_doubted,
    measurements_are_no_labels,
    named_as_the_labels,
    a_column_for_each_class,
    named_as_in_the_submission,
    log_probabilities_need_no_labels,
    a_candidate_that_is_always_right_is_doubted,
    a_candidate_that_nothing_predicts_is_doubted,
    the_only_candidate,
)


def _has_predictions(clues: Clues, costs: list[Column]) -> bool:
    """Whether anything speaks for predictions in a table that has columns named as losses."""
    columns = clues.draft.predictions or clues.draft.spare
    classes = [name for column in clues.possible for name in column.classes[:MOST_LISTED]]
    if any(
        c.width or any(vocabulary.is_named_after(c.name, name) for name in classes) for c in columns
    ):
        return True
    others = [c for c in columns if c not in costs and (c.is_fractional or c in clues.singles)]
    others = [column for column in others if not column.is_a_hard_guess]
    named = any(column.says("chance") for column in (*others, *costs))
    return named or bool(others and (clues.likely or not clues.is_text))


def _without_bystanders(clues: Clues) -> list[Column]:
    """The candidates, less those that no prediction bears on, if that still leaves a choice."""
    kept = [
        column
        for column in clues.candidates
        if not all(guesses.has_no_bearing(prediction, column) for prediction in clues.singles)
    ]
    true = [c for c in kept if not any(guesses.is_a_threshold_of(c, p) for p in clues.singles)]
    return kept if true[1:] else clues.candidates


def _is_too_lucky(label: Column, clues: Clues) -> bool:
    return any(guesses.is_too_lucky(label, model) for model in clues.models)


def _may_be_the_guess(label: Column, draft: Draft) -> bool:
    """Whether a column is named "label", and the predictions could have given it."""
    model = draft.predictions
    if not label.says("label or guess") or draft.choice.labels_from:
        return False
    if model[1:] or model[0].width > 1:
        return guesses.is_the_likeliest(label, model)
    return guesses.is_a_threshold_of(label, model[0]) or not (guesses.leaning(model[0]) < 0).any()


def _doubted(suspect: Column, others: list[Column], choice: Choice) -> ChoiceError:
    cause = Message(
        "Column “{label}” may be the model's own guess. Which column says what happened?",
        label=suspect,
    )
    return choice.ask(cause, label=names_of([*others, suspect]))


def _which(clues: Clues, columns: list[Column], or_none: bool) -> InputError:
    """The question between some columns, with those that look like guesses last."""
    if not columns and not clues.singles and not clues.models:
        return InputError("The table needs a column of labels and a column of predictions.")
    if not columns:
        cause = Message("The table has no column of labels, to say what happened.")
        return clues.choice.ask(cause, no_labels=[True] * or_none)
    cause = Message("Which column holds the labels: {columns}?", columns=listed(names_of(columns)))
    like_guesses = {c for c in columns for m in clues.models if guesses.is_the_likeliest(c, m)}
    ordered = sorted(columns, key=like_guesses.__contains__)
    return clues.choice.ask(cause, no_labels=[True] * or_none, label=names_of(ordered))
