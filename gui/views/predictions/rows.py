"""The rows typed by hand, each with its cost."""

import math

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_probability
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.score import COSTLIEST
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import TITLE_BAND, Layer
from coinbag.gui.figure.text import bold, maths, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import GAP, SMALL
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.ledger import Ledger, split
from coinbag.gui.views.predictions.words import (
    FORECASTERS,
    INKS,
    label_ink,
    shortening,
)

_NUMBER, _LABEL, _CHANCE, _COST = 22.0, 30.0, 52.0, 54.0
_WIDEST = 620.0
_TIGHT, _AIRY = 25.0, 46.0  # the pitch of lines


class HandRows(Ledger):
    LAYER = Layer("rows", translatable("Rows typed by hand"))
    MINOR = True

    def applies(self, scene: PredictionsScene) -> bool:
        return not scene.table and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        height = TITLE_BAND + (len(scene.labels) + 2) * _TIGHT
        return (440 if scene.rival else 340), max(height, 240)

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("What each row costs"), tr("Costs"))

    def draw(self, scene: PredictionsScene) -> None:
        right = min(self.box.right, self.box.left + _WIDEST)
        lines = [line._replace(right=right) for line in self.lines(len(scene.labels) + 2, _AIRY)]
        if len(lines) < 3:
            return
        widths = (_NUMBER, _LABEL, *(_CHANCE, _COST, 0) * len(scene.forecasters))
        head, *body, foot = (split(line, *widths) for line in lines)
        if len(body) < len(scene.labels):
            self.cell("…", body.pop()[0], "muted", "e")
        for line in (lines[1], lines[-1]):
            self.live.line(line.left, line.top, line.right, line.top, "edge")
        self.cell("#", head[0], "muted", "e")
        self.cell(maths("y"), head[1], side="e")
        for row, cells in enumerate(body):
            label = scene.labels[row]
            short = f"{label:.2g}" if label in (0, 1) or 0.01 <= label < 0.995 else f"≈{label:.0f}"
            with self.live.means(meanings.row(scene, row, label_ink(label))):
                self.cell(str(row + 1), cells[0], "muted", "e")
                self.cell(bold(short), cells[1].inset(left=-GAP), label_ink(label), "e")
        self.cell(tr("mean"), foot[0]._replace(right=foot[2].right))
        for who in range(len(scene.forecasters)):
            part = slice(2 + 3 * who, 5 + 3 * who)
            self._forecaster(scene, who, [cells[part] for cells in (head, *body, foot)])

    def _forecaster(self, both: PredictionsScene, who: int, lines: list[list[Box]]) -> None:
        (head, *body, foot), scene, ink = lines, both.forecasters[who], INKS[who]
        name = bold(FORECASTERS[who] if both.rival else "", ink)
        self.cell(name + plain(" ") + maths("p̂", ink), head[0], side="e")
        self.cell(unit_name(scene.unit), head[1], "muted", "e")
        widest = _widest(both)
        rows = zip(body, scene.labels, scene.chances, scene.losses, strict=False)
        for row, (cells, label, chance, value) in enumerate(rows):
            with self.live.means(meanings.row(both, row, label_ink(label), who)):
                self._chance(chance, cells[0], ink)
                self._cost(scene, cells, value, label_ink(label), "row cost", row in widest)
        mean = scene.score.loss
        with self.live.means(meanings.mean_loss(both, who)):
            self._cost(scene, foot, scene.in_unit(mean), ink, "mean", True)

    def _chance(self, chance: float, box: Box, ink: str) -> None:
        short = f"{chance:.0e}".replace("e-0", "e-") if chance < 0.5 else ">0.999"
        spot = (box.right, box.centre[1], "w")
        self.live.label(
            [format_probability(chance), short], spot, ink, SMALL, within=box.inset(left=-8)
        )

    def _cost(
        self,
        scene: PredictionsScene,
        cells: list[Box],
        value: float,
        ink: str,
        name: str,
        strong: bool,
    ) -> None:
        self.number(shortening(scene, value), cells[1], name=name, bold=strong)
        if not scene.covered:
            self.level_bar(cells[2], value, scene.top, ink)


def _widest(scene: PredictionsScene) -> list[int]:
    """The rows in which two forecasters differ most, unless that is all of them."""
    if scene.covered or not scene.rival:
        return []
    sizes = {gap.row: abs(gap.loss - gap.rival_loss) for gap in scene.comparison.widest}
    rows = [row for row, size in sizes.items() if math.isclose(size, max(sizes.values()))]
    return rows if len(rows) < min(len(scene.labels), COSTLIEST) else []
