"""Says what a reading left out, merged or assumed. Of a plain file there is nothing to say."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from coinbag.core.errors import Message
from coinbag.core.measures import Floats
from coinbag.core.tables import vocabulary
from coinbag.core.tables.choice import MOST_LISTED, Assumption, Choice, listed, quoted
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.gather import Lines, ParsedRows
from coinbag.core.tables.readings.labels import Labels
from coinbag.core.tables.readings.parsing import groups_thousands
from coinbag.core.tables.readings.truth import other_truths


def assumptions_of(
    asked: Choice, draft: Draft, rows: ParsedRows, classes: Sequence[str], labels: Floats
) -> tuple[Message, ...]:
    """The sentences for a reading that began as `asked`, and gave the rows these `labels`."""
    return (
        *_left_out(draft, rows),
        *_merged(rows.labels, classes, labels),
        *_inferred_truth(asked, draft),
        *_inferred_predictions(asked, draft),
        *_inferred_scale(asked, draft),
        *_repeated_ids(draft, rows),
        *_thousands(draft),
    )


def lines_in_words(lines: Lines) -> Message:
    """The first few runs of some ascending line numbers.

    >>> print(lines_in_words(np.array([2, 3, 4, 9])))
    lines 2-4, 9
    """
    starts = np.flatnonzero(np.diff(lines, prepend=-1) != 1)
    ends = np.append(starts[1:], len(lines))[:MOST_LISTED] - 1
    runs = zip(lines[starts[:MOST_LISTED]], lines[ends], strict=True)
    shown = [f"{first}-{last}" if first < last else str(first) for first, last in runs]
    text = ", ".join(shown + ["…"] * (len(starts) > MOST_LISTED))
    return (
        Message("lines {lines}", lines=text)
        if lines[1:].size
        else Message("line {line}", line=text)
    )


def _left_out(draft: Draft, rows: ParsedRows) -> Iterator[Message]:
    """The sentences for all that is in the file but not in the result."""
    if (reply := draft.sheet.reply) and reply.choices > 1:
        yield Message("The reply has {count} choices, and the first is read.", count=reply.choices)
    if rows.skipped.size:
        yield Message(
            "Rows skipped for a missing value, or as totals: {rows} ({lines}).",
            rows=f"{len(rows.skipped):,}",
            lines=lines_in_words(rows.skipped),
        )
    if rows.ignored.size:
        yield Message(
            "Rows left out as {labels}: {rows} ({lines}).",
            labels=listed(draft.choice.ignore),
            rows=f"{len(rows.ignored):,}",
            lines=lines_in_words(rows.ignored),
        )
    elif draft.choice.ignore:
        labels = listed(draft.choice.ignore)
        yield Message("No row is labelled {labels}, so none is left out for it.", labels=labels)


def _merged(parsed: Labels, classes: Sequence[str], labels: Floats) -> Iterator[Message]:
    """A sentence for each class that several of the file's labels count as."""
    if parsed.are_chances:
        return
    names_by_label: dict[float, list[str]] = {}
    for name, label in zip(parsed.names, labels[parsed.first_rows].tolist(), strict=True):
        names_by_label.setdefault(label, []).append(name)
    for label, names in names_by_label.items():
        if len(names) == 1 or label % 1:
            continue
        name = classes[int(label)]
        if name in names:
            yield Message("These labels count as one: {labels}.", labels=listed(names))
        else:
            yield Message(
                "These labels all count as not “{positive}”: {labels}.",
                positive=quoted(classes[1]),
                labels=listed(names),
            )


def _inferred_truth(asked: Choice, draft: Draft) -> Iterator[Message]:
    """A sentence for labels that the user did not choose, if another column could be them."""
    if asked.label or asked.label_columns or asked.no_labels or asked.scale == "loss":
        return
    if not (others := [column.name for column in other_truths(draft)]):
        return
    if draft.label:
        said = Message(
            "“{label}” is taken as what happened, though {others} could be.",
            label=draft.label,
            others=listed(others),
        )
        yield Assumption(said, "label", others[0])
    else:
        said = Message(
            "The rows are read with no labels, though {others} could hold them.",
            others=listed(others),
        )
        yield Assumption(said, "label", others[0])


def _inferred_predictions(asked: Choice, draft: Draft) -> Iterator[Message]:
    """A sentence for a prediction that only its values speak for, beside possible logits."""
    column, *more = draft.predictions
    named = column.says("chance", "percent", "loss") or vocabulary.is_named_after(
        column.name, draft.choice.positive or "1"
    )
    if asked.predictions or draft.choice.features or more or named:
        return
    if others := [c.name for c in draft.spare if c.is_fractional and min(c.numbers) < 0]:
        said = Message(
            "“{column}” is taken as the predictions, though {others} could be.",
            column=column,
            others=listed(others),
        )
        yield Assumption(said, "predictions", others[0])


def _inferred_scale(asked: Choice, draft: Draft) -> Iterator[Message]:
    """A sentence for numbers whose column's name leaves open what they measure."""
    column = draft.predictions[0]
    if asked.scale or draft.choice.features:
        return
    if draft.choice.scale == "loss" and not draft.has_tokens:
        yield Message(
            "Each number in “{column}” is taken as one example's log loss, in nats. "
            "For means, sums or another loss, the result does not hold.",
            column=column,
        )
    elif draft.choice.scale == "logit" and column.says("raw prediction"):
        yield Message(
            "“{column}” is taken as logits, which it is for only some of Spark's models. "
            "Its column “probability” is right for all.",
            column=column,
        )


def _repeated_ids(draft: Draft, rows: ParsedRows) -> Iterator[Message]:
    """A sentence if the first id comes again, as where models or classes are stacked."""
    column, ids = draft.names, rows.names
    if not column or ids is None or not column.says("row id") or ids[0] is None:
        return
    if len(places := (ids == ids[0]).arg_true()) > 1:
        yield Message(
            "The id “{id}” is on {lines}. Each line counts as an example of its own.",
            id=quoted(ids[0]),
            lines=lines_in_words(rows.lines[places.to_numpy()]),
        )


def _thousands(draft: Draft) -> Iterator[Message]:
    """A sentence for each column in which 3,750 or 3.750 was read as 3750 on slight evidence."""
    for column in filter(None, () if draft.choice.decimal else (*draft.predictions, draft.weight)):
        for mark in "." if column.decimal_marks else ".,":
            unclear = (c for c in column.cells if mark in c and re.match(vocabulary.EITHER_WAY, c))
            if groups_thousands(mark, column, draft) and (cell := next(unclear, None)):
                said = Message(
                    "In “{column}”, {value} is read as {number}.",
                    column=column,
                    value=cell,
                    number=cell.replace(mark, ""),
                )
                yield Assumption(said, "decimal", mark)
