"""A few rows, typed or loaded, each with its label, its prediction and its loss."""

from collections.abc import Sequence
from typing import NamedTuple

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_probability
from coinbag.core.predictions import selection
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.tables.choice import quoted
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import TITLE_BAND, Layer
from coinbag.gui.figure.text import Text, bold, maths, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY, GAP, SMALL, TITLE
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.text_rows import CELL_GAP, BarColumn, TextRows, split
from coinbag.gui.views.predictions.wording import (
    MODEL_INKS,
    MODEL_NAMES,
    bare_wordings,
    class_ink,
    own_name,
    row_ink,
)

_NUMBER, _LABEL, _CHANCE, _COST, _BAR = 22.0, 30.0, 52.0, 54.0, 130.0  # widths of columns
_WIDEST_NAME, _WIDEST_LABEL = 330.0, 130.0
_NAME_SHARE = 0.3  # of a line, at most; twice that where rows have no labels
_MOST_CLASS_COLUMNS = 5
_TIGHT, _AIRY = 25.0, 46.0  # the pitch of lines


class _Column(NamedTuple):
    """A column of predictions."""

    head: Text
    chances: Sequence[float]
    inks: Sequence[str]


class RowTable(TextRows):
    """Each line is a row's number or name, its label, and each model's predictions and loss."""

    LAYER = Layer("rows", translatable("Each row and its loss"))

    def __init__(self) -> None:
        super().__init__()
        self._bars = BarColumn(self), BarColumn(self)  # one for each model

    def applies(self, scene: PredictionsScene) -> bool:
        return scene.few_rows and super().applies(scene)

    def gives_way(self, scene: PredictionsScene) -> bool:
        return not scene.table

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        height = max(TITLE_BAND + (scene.scored.rows + 2) * _TIGHT, 240)
        if not scene.table:
            return (440 if scene.rival else 340), height
        widths = _widths(scene, self._has_class_columns(scene), _WIDEST_NAME)
        return sum(width + CELL_GAP if width else _BAR / 2 for width in widths), height

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("What each row costs"), tr("Costs"))

    def draw(self, scene: PredictionsScene) -> None:
        table, classes = scene.scored, self._has_class_columns(scene, self.box.width)
        widths = _widths(
            scene, classes, self.box.width * _NAME_SHARE * (1 if table.labelled else 2)
        )
        self.text_size = self._largest_size(widths, table.rows + 2)
        widths = [width * self.text_size / SMALL for width in widths]
        most = sum(width + CELL_GAP if width else 2 * _BAR for width in widths)
        right = min(self.box.right, self.box.left + most)
        lines = [line._replace(right=right) for line in self.lines(table.rows + 2, _AIRY)]
        if len(lines) < 3:
            return
        head, *body, foot = (split(line, *widths) for line in lines)
        if len(body) < table.rows:
            self.cell("…", body.pop()[0], "muted", "e")
        for line in (lines[1], lines[-1]):
            self.live.line(line.left, line.top, line.right, line.top, "edge")
        self._draw_names(scene, head, body)
        first = 1 + table.labelled  # the first model's first cell
        self.cell(tr("mean"), foot[0]._replace(right=foot[first].right))
        each = (len(widths) - first) // len(scene.models)
        for model in range(len(scene.models)):
            own = slice(first + each * model, first + each * (model + 1))
            self._bars[model].cover([split(line, *widths)[own][-1] for line in lines], scene.top)
            self._draw_model(scene, model, classes, [cells[own] for cells in (head, *body, foot)])
            self._draw_bars(scene, model, len(body), len(lines) - 1)
        for row, line in enumerate(lines[1 : 1 + len(body)]):
            if selection.is_selected(scene, row):
                self.live.box(line.inset(-GAP, 1, -GAP / 2, 1), None, "ink", radius=GAP)

    def _largest_size(self, widths: list[float], lines: int) -> int:
        """The largest text size at which all lines fit, with their cells and room for bars."""
        spare = self.box.width - sum(CELL_GAP if width else _BAR / 3 for width in widths)
        height = self.box.height - self.title_band
        scale = min(spare / sum(widths), height / (lines * _TIGHT))
        return next((size for size in (TITLE, BODY) if size <= SMALL * scale), SMALL)

    def _has_class_columns(self, scene: PredictionsScene, room: float = 1e9) -> bool:
        """Whether each class has a column. Otherwise the one column is that of the true class."""
        table = scene.table
        if not table or not table.labelled or scene.compares:
            return False
        if len(table.classes) > _MOST_CLASS_COLUMNS:
            return False
        widths = _widths(scene, classes=True, widest_name=room * _NAME_SHARE)
        return sum(widths) + CELL_GAP * (len(widths) - 2) <= room

    def _draw_names(self, scene: PredictionsScene, head: list[Box], body: list[list[Box]]) -> None:
        """Draw the columns that the models share: each row's number or name, and its label."""
        table = scene.scored
        side = "e" if table.names is None else "w"
        self.cell("#", head[0], "muted", side)
        if table.labelled:
            self.cell(maths("y"), head[1], side="e")
        for row, cells in enumerate(body):
            ink = row_ink(table, row)
            with self.live.means(meanings.row(scene, row, ink)):
                self.cell(_name(scene, row), cells[0], "muted" if side == "e" else "ink", side)
                if table.labelled:
                    self.cell(_label(scene, row), cells[1].inset(left=-GAP), ink, "e")
            self.link_to_softmax(scene, row, cells[0]._replace(right=cells[-1].right))

    def _draw_model(
        self, scene: PredictionsScene, model: int, classes: bool, lines: list[list[Box]]
    ) -> None:
        """Draw one model's cells: its columns of predictions, and each row's loss."""
        (head, *body, foot), own = lines, scene.models[model]
        columns = _class_columns(own) if classes else [_one_column(scene, model)]
        for column, cell in zip(columns, head, strict=False):
            self.cell(column.head, cell.inset(left=-GAP), side="e")
        self.cell(unit_name(scene.unit), head[-2], "muted", "e")
        for row, (cells, one) in enumerate(zip(body, own.rows_at(range(len(body))), strict=True)):
            with self.live.means(meanings.row(scene, row, row_ink(scene.scored, row), model)):
                for column, cell in zip(columns, cells, strict=False):
                    self.number(_chance(column.chances[row]), cell.inset(left=-2), column.inks[row])
                self.number(bare_wordings(scene, one.loss), cells[-2], name="row cost")
            if model:
                self.link_to_softmax(scene, row, cells[0]._replace(right=cells[-1].right), model)
        with self.live.means(meanings.mean_loss(scene, model)):
            self.number(bare_wordings(scene, own.score.loss), foot[-2], name="mean", bold=True)

    def _draw_bars(self, scene: PredictionsScene, model: int, rows: int, last_line: int) -> None:
        own, bars = scene.models[model], self._bars[model]
        for row, loss in enumerate(own.losses[:rows]):
            ink = row_ink(scene.scored, row)
            with self.live.result(meanings.row(scene, row, ink, model)):
                bars.level_bar(row + 1, loss, ink)
        with self.live.result(meanings.mean_loss(scene, model)):
            bars.level_bar(last_line, scene.in_unit(own.score.loss), MODEL_INKS[model])


def _widths(scene: PredictionsScene, classes: bool, widest_name: float) -> list[float]:
    """The widths of a line's cells, as `split` takes them."""
    table, rows = scene.scored, range(scene.scored.rows)
    name, label = _NUMBER, _LABEL
    if scene.table:
        name = max(name, *(width_of(_name(scene, row), SMALL) + 1 for row in rows))
        label = max(label, *(width_of(_label(scene, row), SMALL) for row in rows))
    shared = [min(name, widest_name), *[min(label, _WIDEST_LABEL)] * table.labelled]
    chance = _CHANCE + CELL_GAP * bool(scene.rival_table)
    own = [*[chance] * (len(table.classes) if classes else 1), _COST, 0]
    return shared + own * len(scene.models)


def _name(scene: PredictionsScene, row: int) -> Text:
    """A row's number, which is also on its coin, and any name that its file gives it."""
    name = own_name(scene.scored, row)
    return plain(str(row + 1), "muted") + (plain(f"  {name}") if name else ())


def _label(scene: PredictionsScene, row: int) -> Text:
    table, label = scene.scored, float(scene.scored.labels[row])
    if scene.table and not label % 1:
        return bold("≈" * scene.scored.has_soft_label(row) + quoted(table.classes[int(label)]))
    return bold(f"{label:.2g}" if label in (0, 1) or 0.01 <= label < 0.995 else f"≈{label:.0f}")


def _class_columns(scene: PredictionsScene) -> list[_Column]:
    """A column for each class. In each row, the probability of the true class stands out."""
    table, rows = scene.scored, range(scene.scored.rows)
    chances, truths = scene.probabilities_at(rows), [scene.scored.truth_at(row) for row in rows]
    return [
        _Column(
            plain(quoted(name), class_ink(table, index)),
            [row[index] for row in chances],
            ["assumed" if truth[index] else "muted" for truth in truths],
        )
        for index, name in enumerate(table.classes)
    ]


def _one_column(scene: PredictionsScene, model: int) -> _Column:
    """A typed row's prediction of label 1, or a loaded row's of what happened."""
    own, ink, rows = scene.models[model], MODEL_INKS[model], scene.scored.rows
    name = bold(f"{MODEL_NAMES[model]} ", ink) if scene.compares else ()
    if not scene.table:
        return _Column(name + maths("p̂", ink), own.chances, [ink] * rows)
    head = name + maths("p̂(y)" if scene.table.labelled else "p̂", ink)
    return _Column(head, [row.chance for row in own.rows_at(range(rows))], [ink] * rows)


def _chance(chance: float) -> list[str]:
    """A probability, and a shorter wording for a narrow cell."""
    short = ">0.99" if chance > 0.99 else f"{chance:.2f}"
    if chance < 0.01:
        short = f"{chance:.0e}".replace("e-0", "e-")
    return [format_probability(chance), short]
