"""Sets the columns of a file of labels beside the predictions, row by row, as their ids say."""

from dataclasses import replace

import polars as pl

from coinbag.core.errors import InputError, Message
from coinbag.core.tables import vocabulary
from coinbag.core.tables.cells.sheet import LINE, Sheet, batches_of, find, grid_of
from coinbag.core.tables.choice import MOST_LISTED, Choice, listed, quoted

_ID = "id"


def joined(sheet: Sheet, labels: Sheet, choice: Choice) -> Sheet:
    """Every prediction needs a label. Labels that nothing predicts are named in a warning.

    The rows take the labels' order, so that two models compare however each was sorted.
    """
    name = choice.id or _shared_id(sheet, labels, choice)
    mine, theirs = _keyed(sheet, name, 0), _keyed(labels, name, len(sheet.names))
    if missing := _ids_beyond(mine, theirs, labels.name, Message("label")):
        raise InputError(missing.code, **missing.values)
    spare = _ids_beyond(theirs, mine, sheet.name, Message("prediction"))
    frame = mine.join(theirs.drop(LINE), on=_ID, maintain_order="right").drop(_ID)
    return replace(
        sheet,
        names=sheet.names + labels.names,
        head=[[cell.strip() for cell in row] for row in grid_of(frame.drop(LINE))],
        rows=frame.height,
        batches=batches_of(frame),
        own=len(sheet.names),
        id=name,
        warnings=(*sheet.warnings, *filter(None, [spare])),
    )


def _shared_id(sheet: Sheet, labels: Sheet, choice: Choice) -> str:
    shared = [name for name in sheet.names if name in labels.names]
    if len(named := [name for name in shared if vocabulary.says(name, "name")]) == 1:
        return named[0]
    cause = Message("Which column holds the ids that both files share?")
    raise choice.ask(cause, id=named or shared)


def _keyed(sheet: Sheet, name: str, first_place: int) -> pl.DataFrame:
    """The sheet's rows with their ids, which must not repeat. 7 and 7.0 are one id."""
    if not sheet.head:
        raise InputError("The table has no rows below its header.")
    column = find(sheet.columns, name, "id")
    places = range(len(sheet.names))
    key = pl.col(column.key).cast(pl.String).str.strip_chars().fill_null("")
    frame = (
        pl.concat(sheet.batches(places))
        .filter(pl.any_horizontal(pl.exclude(LINE).cast(pl.String).str.contains(r"\w")))
        .select(
            *(pl.col(str(place)).alias(str(first_place + place)) for place in places),
            key.str.replace(r"^(\d+)\.0$", "$1").alias(_ID),
            LINE,
        )
        .filter(pl.col(_ID) != column.name)
    )
    repeated = frame.filter(pl.col(_ID).is_duplicated())
    if repeated.height:
        raise InputError(
            "{file} repeats ids, first on line {line}: {ids}.",
            file=quoted(sheet.name),
            line=repeated[LINE][0],
            ids=listed(repeated[_ID].unique(maintain_order=True).head(MOST_LISTED + 1).to_list()),
        )
    return frame


def _ids_beyond(
    rows: pl.DataFrame, others: pl.DataFrame, file: str, what: Message
) -> Message | None:
    """The sentence that names the ids of `rows` which `others` lacks, if there are any."""
    ids = rows.join(others, on=_ID, how="anti", maintain_order="left")[_ID]
    if ids.is_empty():
        return None
    return Message(
        "{file} has no {what} for {count} of the ids: {ids}.",
        file=quoted(file),
        what=what,
        count=f"{len(ids):,}",
        ids=listed(ids.head(MOST_LISTED + 1).to_list()),
    )
