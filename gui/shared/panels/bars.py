"""Entropy beside cross entropy, with the excess stacked on top."""

from functools import partial

from coinbag.core.errors import translatable
from coinbag.core.scenes.base import COVER
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT, CostPlot
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, bold, maths, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.shared.panels import meanings
from coinbag.gui.theme import GAP, LARGE, LINE, MARKER, SMALL

_SPANS = (0.04, 0.44), (0.54, 0.94)  # where the bars stand, across the frame
_WIDEST = 440.0  # in a wider frame, they keep to its middle
_COLUMN = 0.5  # the share of the frame that the name of each bar may take


class CostBars(CostPlot[PairScene]):
    """Two bars. Moving p̂ changes only the KL divergence, which is stacked on the entropy."""

    LAYER = Layer("bars", translatable("Entropy and cross-entropy bars"))
    SIZE = (320, 380)
    RIGHT = 0.0
    IS_RESULT = True

    def setting(self, scene: PairScene) -> bool:
        return scene.earlier is not None

    def draw_still(self, scene: PairScene) -> None:
        self.draw_cost_axis(
            scene,
            tr("Least cost, and your cost"),
            tr("Average cost"),
            tr("Totals"),
        )
        share = min(1.0, _WIDEST / self.frame.width)
        self._left, self._right = (
            (0.5 + (start - 0.5) * share, 0.5 + (end - 0.5) * share) for start, end in _SPANS
        )
        top = self.foot(0)[1]
        names = tr("entropy"), tr("cross entropy")
        lines = names if scene.earlier else " ".join(names).split()  # a pin takes the second line
        if max(width_of(plain(line), SMALL) for line in lines) > _COLUMN * self.frame.width:
            self.still.label(maths("H(p,p̂)"), (self.frame.right, top, "sw"), size=SMALL)
            x = self.x(self._left[1]) - GAP
            spots = [(x, top, "sw"), self.foot(self.x(sum(self._left) / 2), line=1)]
            self.still.label(maths("H(p)"), spots, size=SMALL)
            return
        for (left, right), name in zip((self._left, self._right), names, strict=True):
            column = Box(self.x(left - 0.04), top, self.x(right + 0.06), top + FOOT)
            self.still.paragraph(name, column, size=SMALL, side="n")

    def draw_cover(self, scene: PairScene) -> None:
        for span, meaning in (
            (self._left, meanings.entropy(scene)),
            (self._right, meanings.cross_entropy(scene)),
        ):
            box = Box(self.x(span[0]), self.frame.top, self.x(span[1]), self.frame.bottom)
            with self.live.means(meaning):
                self.live.box(box, "shelf", "edge")
                self.live.label(bold(COVER), (*box.centre, "c"), size=LARGE, name=meaning.key)

    def draw(self, scene: PairScene) -> None:
        cost, live = scene.cost, self.live
        with live.means(meanings.entropy(scene)):
            best = self.bar(*self._left, 0, cost.entropy, "truth")
            self._total(scene, best, cost.entropy, "truth", "entropy")
        with live.means(meanings.floor(scene)):
            floor = self.bar(*self._right, 0, cost.entropy, "truth")
        with live.means(meanings.excess(scene)):
            cap = self.bar(*self._right, cost.entropy, cost.cross_entropy, "assumed")
        if cap.height > LINE:
            live.line(cap.left, cap.bottom, cap.right, cap.bottom, "ring")
        with live.means(meanings.cross_entropy(scene, "assumed", "truth")):
            total = self._total(scene, cap, cost.cross_entropy, "ink", "cross entropy")
        with live.means(meanings.excess(scene)._replace(also=("assumed",))):
            self._excess(scene, cap, floor, total or cap)
        if earlier := scene.earlier:
            with live.means(meanings.pinned(earlier)):
                self._earlier(earlier)

    def _total(self, scene: PairScene, bar: Box, value: float, ink: str, name: str) -> Box | None:
        """Write a bar's value above it, with an arrow if that is off the scale."""
        x, text = bar.centre[0], bold(scene.shown_cost(value))
        write = partial(self.live.label, name=name)
        size = LARGE if width_of(bold("0.000"), LARGE) < 1.1 * bar.width else SMALL
        size = size if width_of(text, size) < 1.25 * bar.width else SMALL
        if self.off_scale(value):
            room = width_of(text, size) + 2 * MARKER + GAP
            x = min(max(x - room / 2, self.box.left), self.box.right - room) + MARKER
            self.live.arrow(x, bar.top - GAP, "assumed" if ink == "ink" else ink)
            spots = [(x + MARKER + GAP, bar.top - 1, "ne"), (x - MARKER - GAP, bar.top - 1, "nw")]
            return write(text, spots, ink, size) or write(
                text, (bar.centre[0], bar.top + 2, "s"), "ground", SMALL, within=bar
            )
        right = self.x(self._right[0]) if name == "entropy" else self.box.right  # off the cap
        spots = [(x, bar.top - 1 - lines * SMALL * LINE_HEIGHT, "n") for lines in (0, 0.5, 1)]
        return write(text, spots[0], ink, size, within=self.box._replace(right=right)) or write(
            text, spots, ink, SMALL
        )

    def _excess(self, scene: PairScene, cap: Box, floor: Box, total: Box) -> None:
        """Write the KL divergence on its part of the bar if it fits, or else as near as can be."""
        number = scene.shown_cost(scene.cost.excess)
        line, write = bold(f"KL {number}"), partial(self.live.label, size=SMALL, name="KL")

        def stack(box: Box, ink: str, side: str) -> bool:
            fits = box.height > 2.6 * SMALL and width_of(bold(number), SMALL) < box.width
            if fits:
                self.live.paragraph(bold(f"KL\n{number}"), box, ink, SMALL, side=side, name="KL")
            return fits

        beside_cap = cap._replace(left=self.frame.left, right=cap.left - GAP / 2)
        if not (
            write(line, (*cap.centre, "c"), "ground", within=cap)
            or stack(cap, "ground", "c")
            or write(line, (cap.centre[0], total.top, "n"), "assumed")
            or stack(beside_cap, "assumed", "n")
        ):
            write(line, (floor.centre[0], floor.top + GAP, "s"), "ground", within=floor)

    def _earlier(self, earlier: PairScene) -> None:
        """Draw the pinned state's bars as slim shadows beside the live ones, with their values."""
        cost = earlier.cost
        for (left, right), value in ((self._left, cost.entropy), (self._right, cost.cross_entropy)):
            start, end = (right + reach / self.frame.width for reach in (2, 2 + GAP))
            self.bar(start, end, 0, value, "axis")
            number = earlier.shown_cost(value)
            spot = self.foot(self.x((left + right) / 2), 1)

            wordings: list[Wording] = [tr("was {value}", value=number), f"({number})", number]
            column = self.box._replace(left=self.x(left - 0.04), right=self.x(right + 0.05))
            self.live.label(wordings, spot, "muted", SMALL, within=column, name="pinned")
        words = tr("KL was {value}", value=earlier.shown_cost(cost.excess))
        left = self.frame.left + 4 * GAP * (self.frame.left > self.box.left)  # past the unit
        spots = [(left, self.frame.top - GAP, "ne"), (left, self.frame.top + GAP, "se")]
        self.live.label(words, spots, "assumed", SMALL, name="pinned KL")
