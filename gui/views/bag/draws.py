"""The running mean of the questions that each tree asks about drawn coins."""

import math

from coinbag.core.bag.draws import chart_of
from coinbag.core.bag.scene import BagScene
from coinbag.core.errors import translatable
from coinbag.core.scenes.pair import Side
from coinbag.gui.figure.canvas import Spot, beside
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import Wording, bold, phrase, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.words import result
from coinbag.gui.theme import GAP, HAIRLINE, LINE, SMALL, THICK
from coinbag.gui.views.bag import meanings
from coinbag.gui.views.bag.sides import levels_of, sides_shown

DRAWS = Layer("draws", translatable("Drawn coins"), at_first=False)

_LEAST_DECADES = 4
_LEAST_TOP = 3


class RunningMeans(Plot[BagScene]):
    """Each mean is a sample, and settles on the dotted line of its tree."""

    LAYER = DRAWS
    SIZE = (400, 380)

    def setting(self, scene: BagScene) -> tuple[int, int]:
        decades = math.ceil(math.log10(scene.drawn or 1))
        return max(decades, _LEAST_DECADES), max(levels_of(scene), _LEAST_TOP)

    def draw_still(self, scene: BagScene) -> None:
        decades, top = self.setting(scene)
        self.set_frame((0, decades), (0, top))
        self.draw_title(tr("The sample's mean so far"), tr("Sample mean"))
        self.draw_y_axis(tr("questions"), {count: str(count) for count in range(top + 1)})
        widest = width_of(plain(f"{10**decades:,}"), SMALL)
        stride = 1 if self.frame.width / decades > 1.5 * widest else 2
        powers = range(decades, -1, -stride)
        self.draw_x_axis(tr("coins drawn"), {power: f"{10**power:,}" for power in powers})

    def draw(self, scene: BagScene) -> None:
        frame, live = self.frame, self.live
        landed = scene.drawn - (scene.falling > 0 and scene.drawn > 0)
        count = tr("1 coin") if landed == 1 else tr("{count} coins", count=f"{landed:,}")
        live.label(count, (frame.right, frame.bottom - GAP, "nw"), "muted", SMALL, name="drawn")
        if scene.covered:
            live.label(bold(result(scene, 0)), (*frame.centre, "c"))
            return
        ends: list[tuple[Side, float, list[Spot]]] = []
        goals: dict[float, Side] = {}
        for side, width in zip(sides_shown(scene), (THICK, LINE), strict=False):
            if math.isfinite(mean := scene.questions(side)):
                goals.setdefault(mean, side)
                y = self.y(mean)
                with live.means(meanings.mean(scene, side)):
                    live.line(frame.left, y, frame.right, y, side, HAIRLINE, dotted=True)
            if landed:
                means = scene.sample_means(side)[:landed]
                with live.means(self._along(scene, side, landed)):
                    self.plot(live, *chart_of(means), side, width)
                with live.means(meanings.sample(scene, side, landed)):
                    ends.append((side, means[-1], self.point(math.log10(landed), means[-1], side)))
        # The higher mean is named above its point, and the lower one below.
        for (side, mean, spots), way in zip(
            sorted(ends, key=lambda end: end[1]), "sn", strict=False
        ):
            number = bold(result(scene, mean))
            words = tr("best: {mean}") if side == "truth" else tr("yours: {mean}")
            words = words if len(ends) > 1 else tr("sample: {mean}")
            wordings: list[Wording] = [phrase(words, mean=number), number]
            spots.sort(key=lambda spot: way not in spot[2])
            with live.means(meanings.sample(scene, side, landed)):
                live.label(wordings, spots, side, SMALL, name=f"{side} sample")
        for (mean, side), way in zip(sorted(goals.items()), ("se", "ne"), strict=False):
            spots = [
                spot
                for x in (frame.left, (frame.left + frame.centre[0]) / 2, frame.centre[0])
                for spot in beside(x, self.y(mean), way, GAP / 2)
            ]
            with live.means(meanings.mean(scene, side)):
                live.label(result(scene, mean), spots, side, SMALL, minor=True, name=f"{side} goal")

    def _along(self, scene: BagScene, side: Side, landed: int) -> Meaning:
        """The sample as far as the pointer stands along its curve."""

        def words(x: float, y: float) -> Wording:
            count = min(max(round(10 ** self.value_at(x, y)[0]), 1), landed)
            return meanings.sample(scene, side, count).words(x, y)

        return meanings.sample(scene, side, landed)._replace(words=words)
