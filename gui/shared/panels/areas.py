"""The cross entropy as an area: each outcome is as wide as p, and as high as -log p̂."""

from itertools import accumulate

from coinbag.core.errors import translatable
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, bold, fitted, phrase, width_of, wrapped
from coinbag.gui.language import tr
from coinbag.gui.shared.panels import meanings
from coinbag.gui.shared.panels.wording import cost_formula, outcome_names, terms
from coinbag.gui.theme import GAP, LINE, MARKER, SMALL, outcome_ink


class AreaPicture(CostPlot[PairScene]):
    """A block for each outcome. Together, their areas are the cross entropy."""

    LAYER = Layer("areas", translatable("Area picture"))
    SIZE = (310, 380)
    RIGHT = 0.0

    areas: dict[int, Box]  # of the outcomes that ever come, as last drawn

    def draw_still(self, scene: PairScene) -> None:
        self.draw_cost_axis(scene, tr("The average, as area"), tr("As area"))
        self.still.label(self.widths(), self.foot(self.frame.centre[0], 1), "truth", SMALL)

    def draw(self, scene: PairScene) -> None:
        edges, live = [0.0, *accumulate(scene.p)], self.live
        self.areas, blocks = {}, {}
        for index, colour in enumerate(scene.colours):
            if scene.p[index] > 0:
                blocks[index] = meanings.outcome(
                    scene, index, "cross entropy", f"truth {index}", f"assumed {index}"
                )
                ink, height = outcome_ink(colour), scene.cost.surprisals[index]
                if scene.covered:
                    ink, height = f"{ink}/15", scene.top
                with live.means(blocks[index]):
                    self.areas[index] = self.bar(edges[index], edges[index + 1], 0, height, ink)
        for area in list(self.areas.values())[1:]:
            live.line(area.left, area.top, area.left, area.bottom, "ring", LINE / 2)
        widest_first = sorted(self.areas, key=lambda index: -scene.p[index])
        for index in widest_first:
            width = bold(scene.format_probability(scene.p[index]))
            with live.means(meanings.probability(scene, "truth", index)):
                live.label(width, self.foot(self.areas[index].centre[0]), "truth", SMALL)
            with live.result(blocks[index]._replace(also=("assumed", f"assumed {index}"))):
                self._measure(scene, index)
        parts = terms(scene)
        for index in widest_first:
            with live.means(blocks[index]._replace(also=())):
                self._name(scene, index, parts[index])
        self._explain_height(scene)

    def widths(self) -> list[Wording]:
        """What the width may be called, from the best to the shortest."""
        return [phrase(tr("width: how often, $p$")), phrase(tr("width: $p$"))]

    def names(self, scene: PairScene, index: int) -> list[str]:
        """What an outcome's block may be called, from the best to the shortest."""
        return [outcome_names(scene)[index]]

    def heights(self, scene: PairScene) -> list[Wording]:
        """What the height may be called, from the best to the shortest."""
        formula = cost_formula(scene.unit)
        return [
            phrase(tr("height: your cost, {formula}"), formula=formula),
            phrase(tr("height: {formula}"), formula=formula),
            formula,
        ]

    def _measure(self, scene: PairScene, index: int) -> None:
        """Write a block's height above it, with an arrow if that is off the scale."""
        area, height = self.areas[index], scene.cost.surprisals[index]
        x, ink = area.centre[0], outcome_ink(scene.colours[index])
        text = bold(scene.format_cost(height, 2))
        spots = [(x, area.top - 2, "n")]
        if self.off_scale(height):
            x = min(max(x, self.box.left + MARKER), self.box.right - MARKER)
            self.live.arrow(x, area.top - 2, ink)
            spots = [
                (x + side * (MARKER + 3), area.top - 2, lies)
                for side, lies in ((1, "ne"), (-1, "nw"))
            ]
        elif area.width < width_of(text, SMALL):
            # A narrow area's number must not be written on a taller neighbour.
            taller = [other for other in self.areas.values() if other.top < area.top - 1]
            spots = [
                (x, area.top - 2, "n"),
                (area.left + 2, area.top - 2, "ne"),
                (area.right - 2, area.top - 2, "nw"),
            ]
            spots = [s for s in spots if not self.live.box_of(text, s, SMALL).hits_any(taller)]
        if spots:
            self.live.label(text, spots, ink, SMALL)

    def _name(self, scene: PairScene, index: int, term: str) -> None:
        """Write the outcome's name in its block, and its area where there is room to call it so."""
        block = self.areas[index].inset(left=2, right=2)
        ink = outcome_ink(scene.colours[index]) if scene.covered else "ground"
        names = map(bold, self.names(scene, index))
        name = fitted(names, max(block.width, 3 * SMALL))[0]
        area = phrase(tr("area {value}"), value=bold(term))
        lines = [name, *wrapped(area, SMALL, block.width)]
        fits = len(lines) <= 3 and width_of(bold(term), SMALL) < block.width
        if not fits or len(lines) * SMALL * LINE_HEIGHT > block.height:
            lines = [name]
        x, middle = block.centre
        for row, line in enumerate(lines):
            top = middle + (row - len(lines) / 2) * SMALL * LINE_HEIGHT
            self.live.label(line, (x, top, "s"), ink, SMALL, within=block)

    def _explain_height(self, scene: PairScene) -> None:
        y = self.frame.top - GAP
        left = self.frame.left + (
            2 * GAP if self.frame.left > self.box.left else 0
        )  # past the unit
        spots = [(left, y, "ne"), (self.frame.right, y, "nw")]
        self.live.label(self.heights(scene), spots, "muted", SMALL)
