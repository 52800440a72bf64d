"""The rows typed by hand, each with its cost."""

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_probability
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import TITLE_BAND, Layer
from coinbag.gui.figure.text import maths, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import SMALL
from coinbag.gui.views.predictions.ledger import Ledger, split
from coinbag.gui.views.predictions.words import FORECASTERS, cost, label_ink, loss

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
            self.cell(str(row + 1), cells[0], "muted", "e")
            self.cell(plain(f"{label:.2g}", bold=True), cells[1], label_ink(label), "e")
        self.cell(tr("mean"), foot[0]._replace(right=foot[2].right))
        for who, forecaster in enumerate(scene.forecasters):
            part = slice(2 + 3 * who, 5 + 3 * who)
            name = FORECASTERS[who] if scene.rival else ""
            self._forecaster(forecaster, name, [cells[part] for cells in (head, *body, foot)])

    def _forecaster(self, scene: PredictionsScene, name: str, lines: list[list[Box]]) -> None:
        head, *body, foot = lines
        self.cell(phrase("{name} $p̂$", name=plain(name, bold=True)), head[0], side="e")
        self.cell(unit_name(scene.unit), head[1], "muted", "e")
        rows = zip(body, scene.labels, scene.chances, scene.losses, strict=False)
        for cells, label, chance, value in rows:
            self._chance(chance, cells[0])
            self._cost(scene, cells, cost(scene, value), value, label_ink(label), "row cost")
        mean = scene.score.loss
        self._cost(scene, foot, loss(scene, mean), scene.in_unit(mean), "assumed", "mean")

    def _chance(self, chance: float, box: Box) -> None:
        short = f"{chance:.0e}".replace("e-0", "e-") if chance < 0.5 else ">0.999"
        spot = (box.right, box.centre[1], "w")
        self.live.label(
            [format_probability(chance), short], spot, "assumed", SMALL, within=box.inset(left=-8)
        )

    def _cost(
        self,
        scene: PredictionsScene,
        cells: list[Box],
        text: str,
        value: float,
        ink: str,
        name: str,
    ) -> None:
        self.cell(plain(text, bold=name == "mean"), cells[1].inset(left=-6), side="e", name=name)
        if not scene.covered:
            self.level_bar(cells[2], value, scene.top, ink)
