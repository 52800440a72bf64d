"""The running mean of the questions that each tree asks about drawn coins."""

import math

from coinbag.core.bag.draws import log_spaced_points
from coinbag.core.bag.scene import BagScene
from coinbag.core.scenes.pair import Side
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import Spot, beside
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import Wording, bold, phrase, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LINE, SMALL, THICK
from coinbag.gui.views.bag import meanings
from coinbag.gui.views.bag.layers import DRAWS, deepest_level, sides_shown

_LEAST_DECADES = 4
_LEAST_TOP = 3


class RunningMeans(Plot[BagScene]):
    """Each tree's sample mean, which settles on the dotted line of its expected value."""

    LAYER = DRAWS
    IS_RESULT = True
    SIZE = (400, 380)

    def setting(self, scene: BagScene) -> tuple[int, int]:
        """How many powers of ten the horizontal axis spans, and the top of the vertical one."""
        decades = math.ceil(math.log10(scene.drawn or 1))
        return max(decades, _LEAST_DECADES), max(deepest_level(scene), _LEAST_TOP)

    def draw_still(self, scene: BagScene) -> None:
        decades, top = self.setting(scene)
        self.set_frame((0, decades), (0, top))
        self.draw_title(tr("The sample's mean so far"), tr("Sample mean"))
        self.draw_y_axis(tr("questions"), {count: str(count) for count in range(top + 1)})
        widest = width_of(plain(f"{10**decades:,}"), SMALL)
        stride = 1 if self.frame.width / decades > 1.5 * widest else 2
        powers = range(decades, -1, -stride)
        self.draw_x_axis(tr("coins drawn"), {power: f"{10**power:,}" for power in powers})

    def draw_cover(self, scene: BagScene) -> None:
        self._write_count(scene)
        super().draw_cover(scene)

    def draw(self, scene: BagScene) -> None:
        frame, live, landed = self.frame, self.live, scene.landed
        self._write_count(scene)
        ends: list[tuple[Side, float, list[Spot]]] = []
        expected: dict[float, Side] = {}
        for side, width in zip(sides_shown(scene), (THICK, LINE), strict=False):
            if math.isfinite(mean := scene.questions(side)):
                expected.setdefault(mean, side)
                with live.means(meanings.mean(scene, side)):
                    self.line(live, (0, mean), (self.ranges[0][1], mean), side, dotted=True)
            if landed:
                means = scene.sample_means(side)[:landed]
                with live.means(self._sample_at_pointer(scene, side, landed)):
                    self.plot(live, *log_spaced_points(means), side, width)
                with live.means(meanings.sample(scene, side, landed)):
                    ends.append((side, means[-1], self.point(math.log10(landed), means[-1], side)))
        # The higher mean is named above its point, and the lower one below.
        for (side, mean, spots), way in zip(
            sorted(ends, key=lambda end: end[1]), "sn", strict=False
        ):
            number = bold(scene.shown_cost(mean))
            words = tr("best: {mean}") if side == "truth" else tr("yours: {mean}")
            words = words if len(ends) > 1 else tr("sample: {mean}")
            wordings: list[Wording] = [phrase(words, mean=number), number]
            spots.sort(key=lambda spot: way not in spot[2])
            with live.means(meanings.sample(scene, side, landed)):
                live.label(wordings, spots, side, SMALL, name=f"{side} sample")
        for (mean, side), way in zip(sorted(expected.items()), ("se", "ne"), strict=False):
            spots = [
                spot
                for x in (frame.left, (frame.left + frame.centre[0]) / 2, frame.centre[0])
                for spot in beside(x, self.y(mean), way, GAP / 2)
            ]
            with live.means(meanings.mean(scene, side)):
                live.label(
                    scene.shown_cost(mean), spots, side, SMALL, minor=True, name=f"{side} goal"
                )

    def _write_count(self, scene: BagScene) -> None:
        landed, frame = scene.landed, self.frame
        count = tr("1 coin") if landed == 1 else tr("{count} coins", count=f"{landed:,}")
        spot = (frame.right, frame.bottom - GAP, "nw")
        self.live.label(count, spot, "muted", SMALL, name="drawn")

    def _sample_at_pointer(self, scene: BagScene, side: Side, landed: int) -> Meaning:
        """What a running mean stands for: the sample mean at the count under the pointer."""

        def words(x: float, y: float) -> Wording:
            count = min(max(round(10 ** self.value_at(x, y)[0]), 1), landed)
            return meanings.sample(scene, side, count).words(x, y)

        return meanings.sample(scene, side, landed)._replace(words=words)
