"""Asks about rows that look like the padding of a batch, and would lower or raise the loss."""

from coinbag.core.errors import Message
from coinbag.core.tables import vocabulary
from coinbag.core.tables.choice import quoted
from coinbag.core.tables.readings.draft import Draft
from coinbag.core.tables.readings.gather import Padding, ParsedRows

_VOID = 255  # the label that image segmentation gives to pixels that don't count


def check_padding(draft: Draft, rows: ParsedRows) -> None:
    """Ask about a label or a token such as -100 or <pad>, and about an attention mask."""
    choice = draft.choice
    if found := rows.padding or _among_labels(draft, rows):
        column, line, text = found
        cause = column.at(line, Message("“{value}” looks like padding.", value=quoted(text)))
        raise choice.ask(cause, ignore=[(*choice.ignore, text)])
    masks = [column for column in draft.spare if column.says("mask") and 0 in column.numbers]
    if masks and not (choice.ignore or choice.weight or choice.features):
        masked = Message("The rows in which “{column}” is 0 look like padding.", column=masks[0])
        raise choice.ask(masked, weight=[masks[0].name])


def may_be_padding(label: str) -> bool:
    """Whether a label is one of the numbers that frameworks give to rows that don't count."""
    number = vocabulary.number_in(label) or 0
    return number < 0 or number == _VOID


def _among_labels(draft: Draft, rows: ParsedRows) -> Padding | None:
    """The first label that is written as padding, and that the user has not named as a class."""
    labels, named = rows.labels, (draft.choice.positive, *draft.choice.classes)
    if draft.label and not labels.are_chances:
        for name in labels.names:
            if vocabulary.folded(name) in vocabulary.PADDING and name not in named:
                return Padding(draft.label, rows.lines[labels.first_row(name)], name)
    return None
