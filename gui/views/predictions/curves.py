"""Where the rows lie on the cost curves."""

import math
from collections import defaultdict
from collections.abc import Hashable
from itertools import chain
from typing import TypeAlias

from PySide6.QtCore import Qt

from coinbag.core.cost import chance_costing
from coinbag.core.curves.scene import average_curve
from coinbag.core.errors import translatable
from coinbag.core.numbers import format_cost
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.stepping import snapped
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip, Spot, beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, elided, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.words import cost_formula
from coinbag.gui.theme import GAP, HAIRLINE, LINE, SMALL, THICK, TITLE
from coinbag.gui.views.predictions.discs import CLEARANCE, LARGEST, MARGIN, full_radius
from coinbag.gui.views.predictions.words import FORECASTERS, class_name, label_ink, row_name

_CRAMPED, _ROOMY = 320.0, 420.0  # widths of the frame
_COIN = 12.0  # the radius of a row, which holds its number
_ALL_ROWS = 0.065  # the radius of a disc that held every row, over the frame's size
_SPECK = 2.0

_Value: TypeAlias = tuple[str, list[Spot], str]  # a label that waits for its place, and its ink


class RowCurves(CostPlot[PredictionsScene]):
    """Rows typed by hand are points that drag; a table's rows are discs, with area for number."""

    LAYER = Layer("curves", translatable("Rows on the cost curves"))
    BELOW = CLEARANCE
    RIGHT = LARGEST

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (470, 440) if scene.table else (540, 380)

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.table and scene.table.classes

    def draw_still(self, scene: PredictionsScene) -> None:
        table = scene.scored
        self.set_frame((-MARGIN, 1), (0, scene.top))
        if scene.table:
            self.draw_title(tr("Where the rows lie"))
        else:
            self.draw_title(tr("Each row is a point on its curve"), tr("Rows on curves"))
        self.draw_y_axis(unit_name(scene.unit))
        if table.binary:
            template, event = tr("predicted probability $p̂$ of {event}"), class_name(table, 1)
            self.draw_x_axis([phrase(template, event=event), phrase(tr("predicted $p̂$"))])
        else:
            titles = tr("probability $p̂$ given to the true class"), tr("$p̂$ of the true class")
            self.draw_x_axis([phrase(title) for title in titles])
        for label, ink in _curves(scene):
            curve = average_curve(label, scene.unit, scene.top)
            self.plot(self.still, *curve, ink, LINE if scene.table else THICK)

    def draw(self, scene: PredictionsScene) -> None:
        values = self._draw_groups(scene) if scene.table else self._draw_rows(scene)
        for label, ink in _curves(scene):
            self._name_curve(scene, label, ink)
        above = self.box._replace(bottom=self.frame.bottom)
        for text, spots, ink in values:
            self.live.label(plain(text, bold=True), spots, ink, SMALL, within=above, name="row")
        if scene.table:
            spots = [
                (self.frame.centre[0], self.frame.top + drop * SMALL, "s") for drop in (3.5, 5)
            ]
            self.live.label(tr("area: how many rows"), spots, "muted", SMALL, minor=True)

    def _draw_groups(self, scene: PredictionsScene) -> list[_Value]:
        values: list[_Value] = []
        curves = scene.summary.spread.curves
        wanted = _ALL_ROWS * math.sqrt(self.frame.width * self.frame.height)
        whole = full_radius(wanted, chain(*curves))
        for (_, ink), groups in zip(_curves(scene), curves, strict=True):
            for group in groups:
                x, value = self.x(group.chance), scene.in_unit(group.cost)
                if self.off_scale(value):
                    spots = self.point(group.chance, value, ink)
                    if not scene.covered:
                        values.append((format_cost(value, 1), spots, ink))
                else:
                    radius = max(whole * math.sqrt(group.share), _SPECK)
                    self.live.disc(x, self.y(value), radius, f"{ink}/35", ink, HAIRLINE)
        return values

    def _draw_rows(self, scene: PredictionsScene) -> list[_Value]:
        for label in sorted(set(scene.labels) - {0, 1}):
            curve = average_curve(label, scene.unit, scene.top)
            self.plot(self.live, *curve, "muted", HAIRLINE, dashed=True)
        rivals = len(scene.forecasters) > 1
        values: list[_Value] = []
        marks: list[tuple[str, Box, str]] = []
        for who, forecaster in enumerate(scene.forecasters):
            alike: dict[tuple[float, float, float], list[int]] = defaultdict(list)
            points = zip(scene.labels, forecaster.chances, forecaster.losses, strict=True)
            for row, point in enumerate(points):
                alike[point].append(row)
            for (label, chance, value), rows in alike.items():
                mark = FORECASTERS[who] if rivals else str(rows[-1] + 1)
                spots = self._coin(chance, value, label_ink(label), hollow=who == 1)
                if not self.off_scale(value):
                    place = Box.around(self.x(chance), self.y(value), _COIN)
                    marks.append((mark, place, label_ink(label) if who else "ground"))
                self._grip(scene, "rival" if who else "predictions", rows[-1], chance, value)
                words = [] if scene.covered else [format_cost(value, 2)]
                words += [f"×{len(rows)}"] * (len(rows) > 1)
                values.append((" ".join(words), spots, label_ink(label)))
        for mark, place, ink in reversed(marks):  # where coins overlap, the top one keeps its mark
            self.live.label(plain(mark, bold=True), (*place.centre, "c"), ink, SMALL, within=place)
            self.live.reserve(place.grown(-1))
        return [value for value in values if value[0]]

    def _coin(self, chance: float, value: float, ink: str, *, hollow: bool) -> list[Spot]:
        if self.off_scale(value):
            return self.point(chance, value, ink)
        x, y = self.x(chance), self.y(value)
        if hollow:
            self.live.disc(x, y, _COIN - 1, "ring", ink)
        else:
            self.live.disc(x, y, _COIN, ink, "ring", HAIRLINE)
        return [
            spot
            for lift in (0, 1.4 * SMALL, 2.8 * SMALL)
            for spot in beside(x, y - lift, "n ne nw e w", _COIN + 1)
        ] + beside(x, y, "s se sw", _COIN + 1)

    def _grip(
        self, scene: PredictionsScene, column: str, row: int, chance: float, value: float
    ) -> None:
        def move(x: float, y: float) -> PredictionsScene:
            return scene.with_row(
                row, **{column: scene.untempered(snapped(self.value_at(x, y)[0]))}
            )

        place = Box.around(self.x(chance), self.y(value), _COIN + 2)
        self.live.grip(
            Grip(place, row_name(row, column), move, None, Qt.CursorShape.OpenHandCursor)
        )

    def _name_curve(self, scene: PredictionsScene, label: int, ink: str) -> None:
        """The formula goes beside the curve's steep end, and slides inward if that is taken."""
        frame = self.frame
        size = TITLE if frame.width > _ROOMY else SMALL
        inward, side = (1, "se") if label else (-1, "sw")
        spots: list[Spot] = []
        for y in (frame.top + GAP, frame.top + GAP + 2.6 * size):
            chance = chance_costing(self.value_at(0, y + 2 * size * LINE_HEIGHT)[1], scene.unit)
            x = self.x(chance if label else 1 - chance)
            spots += [(x + inward * gaps * GAP, y, side) for gaps in (2, 8)]
        formula = cost_formula(scene.unit, ink, opposite=not label)
        event = plain(class_name(scene.scored, label) if scene.scored.binary else "")
        wordings: list[Wording] = [formula] if frame.width > _CRAMPED or not event else [event]
        box = self.live.label(wordings, spots, ink, size, within=frame)
        if box and scene.scored.binary and frame.width > _CRAMPED:
            words: Wording = elided(
                plain(tr("if {outcome}", outcome=class_name(scene.scored, label))),
                SMALL,
                frame.width * 0.36,
            )
            self.live.label(words, (box.left if label else box.right, box.bottom, side), ink, SMALL)


def _curves(scene: PredictionsScene) -> list[tuple[int, str]]:
    """The label and the ink of each curve. With many classes, every row is scored as a 1."""
    return [(y, label_ink(y)) for y in (0, 1)] if scene.scored.binary else [(1, "assumed")]
