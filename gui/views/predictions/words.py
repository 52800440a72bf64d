"""Pieces of text, and inks, that the Predictions view's panels share."""

import math
import re

from coinbag.core.lessons.lesson import COVER
from coinbag.core.numbers import format_cost
from coinbag.core.predictions.compare import VERDICTS
from coinbag.core.predictions.scene import PredictionsScene, format_share
from coinbag.core.predictions.table import Origin, Table
from coinbag.core.predictions.tokens import piece_at
from coinbag.core.tables.choice import quoted
from coinbag.gui.figure.text import Text, bold, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import OUTCOME_INKS, outcome_ink

FORECASTERS = "AB"
INKS = ("assumed", "rival")  # theirs


def cost(scene: PredictionsScene, value: float, places: int = 3) -> str:
    """A result that is in the scene's unit already, unless results are covered."""
    return COVER if scene.covered else format_cost(value, places)


def loss(scene: PredictionsScene, nats: float, places: int = 3) -> str:
    return cost(scene, scene.in_unit(nats), places)


def with_unit(scene: PredictionsScene, nats: float, places: int = 3) -> str:
    return unit_first(scene, nats, places)[0]


def shortening(scene: PredictionsScene, value: float, places: int = 3) -> list[str]:
    """A result in the scene's unit, from its fullest wording to its shortest."""
    fullest = cost(scene, value, places)
    if scene.covered or value == math.inf:
        return [fullest]
    return [fullest, *(re.sub(r"e\+?(-?)0*", r"e\1", f"{value:.{n}g}") for n in (4, 3, 2, 1))]


def unit_first(scene: PredictionsScene, nats: float, places: int = 3) -> list[str]:
    """The same for a loss, which keeps its unit for as long as it can."""
    bare = shortening(scene, scene.in_unit(nats), places - (scene.in_unit(nats) >= 10))
    return [f"{words} {unit_name(scene.unit)}" for words in bare[:4]] + bare


def rows_in(scene: PredictionsScene, rows: int) -> str:
    """The size of a group."""
    count = f"{'' if scene.summary.exact else '≈'}{rows:,}"
    return tr("1 row") if count == "1" else tr("{rows} rows", rows=count)


def difference_words(scene: PredictionsScene) -> Text:
    """The difference of two losses, its interval, and the verdict."""
    if scene.covered:
        return plain(tr("Who predicts better?"))
    found, facts = scene.comparison, scene.facts()
    verdict = plain(tr(VERDICTS[found.verdict]).format(first=FORECASTERS[0], rival=FORECASTERS[1]))
    if found.interval is None or found.verdict == "same":
        return verdict
    values = {
        name: bold(facts[f"difference{end}"], "ink")
        for name, end in (("value", ""), ("low", "_low"), ("high", "_high"))
    }
    template = tr("A − B is {value} {unit}, with a 95% interval from {low} to {high}.")
    return phrase(template, unit=unit_name(scene.unit), **values) + plain(" ") + verdict


def share(scene: PredictionsScene, value: float, *, fine: bool = False) -> str:
    return COVER if scene.covered else format_share(value, fine=fine)


def label_ink(label: float) -> str:
    """y = 1 and y = 0 wear the inks that they have in the Curves view."""
    return outcome_ink(int(1 - label)) if label in (0, 1) else "ink"


def class_ink(table: Table, place: int) -> str:
    """With more classes than inks, no colour could stand for one, so names alone do."""
    if len(table.classes) > OUTCOME_INKS:
        return "ink"
    return label_ink(place) if table.binary else outcome_ink(place)


def row_title(scene: PredictionsScene, place: int, *, whole: bool = False) -> str:
    """A row by the file's own id, text or token, or else by its line; `whole`, by both."""
    table = scene.scored
    if not scene.table:
        return tr("Row {row}", row=place + 1)
    if table.form == "tokens":
        letters = piece_at(table, place).letters.replace("\n", "↵")
        return f"“{letters.strip() or letters}”"
    number = int(table.lines[place])
    from_a_file = table.origin != Origin()
    line = tr("line {line}", line=number) if from_a_file else tr("Row {row}", row=number)
    name = " ".join("".join(c if c.isprintable() else " " for c in table.name_of(place)).split())
    return f"“{name}”, {line}" if name and whole else name or line


def class_name(table: Table, place: int) -> str:
    name = quoted(table.classes[place])
    return tr("y = {name}", name=name) if name.isdigit() else name


def row_name(row: int, column: str = "predictions") -> str:
    """The accessible name of a cell typed by hand, and of the undo step that changes it."""
    if column == "labels":
        return tr("label of row {row}", row=row + 1)
    if column == "rival":
        return tr("B's prediction of row {row}", row=row + 1)
    return tr("prediction of row {row}", row=row + 1)
