"""The names, inks and formatted numbers that the Predictions view's panels share."""

import math
import re
from collections.abc import Iterator
from itertools import islice

from coinbag.core.predictions.compare import VERDICTS
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Origin, Table
from coinbag.core.predictions.tokens import piece_at
from coinbag.core.tables.choice import quoted
from coinbag.gui.figure.text import Text, bold, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import OUTCOME_INKS, outcome_ink

MODEL_NAMES = "AB"  # of a model and its rival
MODEL_INKS = ("assumed", "rival")
_EXPONENT = re.compile(r"e\+?(-?)0*")


def model_names(scene: PredictionsScene) -> list[str]:
    """What each model's bar is called."""
    if scene.compares:
        return list(MODEL_NAMES)
    return [tr("model") if scene.table and scene.table.form != "happened" else tr("predictions")]


def model_prefix(scene: PredictionsScene, model: int) -> Text:
    """The letter that goes before a result, such as "A: ", if there are two models."""
    return bold(f"{MODEL_NAMES[model]}: ", MODEL_INKS[model]) if scene.compares else ()


def bare_wordings(scene: PredictionsScene, nats: float, places: int = 3) -> Iterator[str]:
    """A loss in the scene's unit, from its fullest wording to its shortest."""
    value = scene.in_unit(nats)
    yield scene.shown_cost(value, places)
    for digits in () if value == math.inf else (4, 3, 2, 1):
        yield scene.result(_EXPONENT.sub(r"e\1", f"{value:.{digits}g}"))


def unit_wordings(scene: PredictionsScene, nats: float, places: int = 3) -> Iterator[str]:
    """Like `bare_wordings`, but the longer ones name the unit."""
    places -= scene.in_unit(nats) >= 10
    for number in islice(bare_wordings(scene, nats, places), 4):
        yield f"{number} {unit_name(scene.unit)}"
    yield from bare_wordings(scene, nats, places)


def with_unit(scene: PredictionsScene, nats: float, places: int = 3) -> str:
    """A loss in the scene's unit, such as "0.330 bits"."""
    return next(unit_wordings(scene, nats, places))


def row_count(scene: PredictionsScene, rows: int) -> str:
    """The size of a group, marked as approximate if it comes from a sketch of the table."""
    count = f"{'' if scene.summary.exact else '≈'}{rows:,}"
    return tr("1 row") if count == "1" else tr("{rows} rows", rows=count)


def difference_words(scene: PredictionsScene) -> Text:
    """The difference of two models' losses, its interval, and the verdict."""
    found, facts = scene.comparison, scene.facts()
    verdict = plain(tr(VERDICTS[found.verdict]).format(first=MODEL_NAMES[0], rival=MODEL_NAMES[1]))
    if found.interval is None or found.verdict == "same":
        return verdict
    values = {
        name: bold(facts[f"difference{end}"], "ink")
        for name, end in (("value", ""), ("low", "_low"), ("high", "_high"))
    }
    template = tr("A − B is {value} {unit}, with a 95% interval from {low} to {high}.")
    return phrase(template, unit=unit_name(scene.unit), **values) + plain(" ") + verdict


def label_ink(label: float) -> str:
    """The ink of a label of two classes: y = 1 and y = 0 are coloured as in the Curves view."""
    return outcome_ink(int(1 - label)) if label in (0, 1) else "ink"


def class_ink(table: Table, index: int) -> str:
    """The ink of a class. With more classes than inks, none has a colour."""
    if len(table.classes) > OUTCOME_INKS:
        return "ink"
    return label_ink(index) if table.binary else outcome_ink(index)


def row_ink(table: Table, row: int) -> str:
    """The ink of a row, which is that of its label."""
    if not table.labelled:
        return "assumed"
    label = float(table.labels[row])
    return label_ink(label) if table.binary else class_ink(table, int(label))


def own_name(table: Table, row: int) -> str:
    """A row's id or text in its file, on one line; empty if it has none."""
    return " ".join("".join(c if c.isprintable() else " " for c in table.name_of(row)).split())


def row_title(scene: PredictionsScene, row: int, *, whole: bool = False) -> str:
    """What a row is called: its token, id or text, or else its line. `whole` gives both."""
    table = scene.scored
    if not scene.table:
        return tr("Row {row}", row=row + 1)
    if table.form == "tokens":
        letters = piece_at(table, row).letters.replace("\n", "↵")
        return f"“{letters.strip() or letters}”"
    number, name = int(table.lines[row]), own_name(table, row)
    from_a_file = table.origin != Origin()
    line = tr("line {line}", line=number) if from_a_file else tr("Row {row}", row=number)
    return f"“{name}”, {line}" if name and whole else name or line


def class_name(table: Table, index: int) -> str:
    """A class's name for a sentence, where a bare number would be unclear: "y = 1"."""
    name = quoted(table.classes[index])
    return tr("y = {name}", name=name) if name.isdigit() else name


def cell_name(row: int, column: str = "predictions") -> str:
    """The accessible name of a cell typed by hand, and of the undo step that changes it."""
    if column == "labels":
        return tr("label of row {row}", row=row + 1)
    if column == "rival":
        return tr("B's prediction of row {row}", row=row + 1)
    return tr("prediction of row {row}", row=row + 1)
