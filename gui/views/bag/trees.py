"""A question tree, and what it asks of the true bag's coins."""

import math
from itertools import pairwise
from typing import ClassVar

from coinbag.core.bag.scene import BagScene
from coinbag.core.cost import cost_of
from coinbag.core.lessons.lesson import COVER
from coinbag.core.scenes.pair import Side
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Panel
from coinbag.gui.figure.text import LINE_HEIGHT, Text, Wording, maths, phrase, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.words import result
from coinbag.gui.theme import BODY, GAP, LARGE, SMALL, THICK
from coinbag.gui.views.bag.branches import Branches
from coinbag.gui.views.bag.coins import Coins
from coinbag.gui.views.bag.draws import DRAWS
from coinbag.gui.views.bag.sides import TREES, sides_shown

_ROOMY = 460.0  # a panel this wide and high writes its mean large


class QuestionTree(Panel[BagScene]):
    """The tree of one side, above its mean number of questions."""

    SIDE: ClassVar[Side]
    STACKS = True

    branches: Branches  # as last drawn

    def size(self, scene: BagScene) -> tuple[float, float]:
        return max(400, 60 * len(scene.p)), max(340, 220 + 24 * len(scene.p))

    def draw(self, scene: BagScene) -> None:
        self.draw_tree(scene, self.room)

    @property
    def room(self) -> Box:
        foot = sum(self._sizes) * LINE_HEIGHT + 1.5 * GAP
        return self.box.inset(top=self.title_band + GAP / 2, bottom=foot)

    @property
    def _sizes(self) -> tuple[int, int]:
        """Of the mean, and of the line that sets it beside the logarithms'."""
        return (LARGE, BODY) if min(self.box.width, self.box.height) > _ROOMY else (BODY, SMALL)

    def draw_tree(self, scene: BagScene, room: Box, beneath: float = 0.0) -> Coins:
        coins = Coins(scene)
        self.branches = branches = Branches(scene.tree(self.SIDE), room, levels_of(scene), beneath)
        branches.draw_lines(self.live)
        coin = scene.last_coin if DRAWS.on(scene) else None
        if coin is not None:
            for start, end in pairwise(branches.route(coin)):
                self.live.line(*start, *end, coins.inks[coin], THICK)
        branches.draw_nodes(self.live, coins, covered=scene.covered)
        lost = tr("not in the bag") if self.SIDE == "truth" else tr("never found")
        branches.draw_lost(self.live, coins, lost)
        if not branches.tree.forks:
            x, y = branches.points[""]
            spots = [(x + branches.radius + 2 * GAP, y, "e"), (x, y - branches.radius - 1, "n")]
            self.live.label(tr("nothing to ask"), spots, "muted", branches.size)
        if coin is not None:
            coins.draw_loose(
                self.live, coin, *branches.along(coin, 1 - scene.falling), branches.radius
            )
        self._draw_mean(scene)
        return coins

    def _draw_mean(self, scene: BagScene) -> None:
        """The sum that needs no logarithms, and the one that does wherever the two differ."""
        questions, true = scene.questions(self.SIDE), self.SIDE == "truth"
        number = result(scene, questions)
        mean = plain(number, self.SIDE, bold=True)
        words = tr("{mean} question") if number == "1" else tr("{mean} questions")
        large, small = self._sizes
        total = phrase(words, mean=mean)
        wordings = [(total, large), (mean, SMALL)]
        if not scene.covered and (terms := self._terms(scene)):
            in_full = terms + plain(" = ") + total
            tight = tuple(span._replace(letters=span.letters.strip()) for span in terms) + plain(
                " = "
            )
            wordings[:0] = [
                *((in_full, size) for size in (large, (large + BODY) // 2, BODY, SMALL)),
                (tight + total, SMALL),
                (tight + mean, SMALL),
            ]
        text, size = next((w for w in wordings if width_of(*w) <= self.box.width), wordings[-1])
        x, y = self.box.centre[0], self.box.bottom - small * LINE_HEIGHT
        self.live.label(
            text, (x, y, "n"), size=size, name="best questions" if true else "questions"
        )

        cost = cost_of(scene.p, scene.q, "bits")
        ideal = cost.entropy if true else cost.cross_entropy
        bits = result(scene, ideal)
        notes: list[Wording]
        if math.isclose(ideal, questions, abs_tol=1e-12):
            notes = [tr("on average, for a coin from the true bag"), tr("on average")]
        elif true:
            notes = [
                tr("whole ones, on average; the entropy is {bits} bits", bits=bits),
                tr("entropy: {bits} bits", bits=bits),
            ]
        else:
            notes = [
                tr("whole ones, on average; the cross entropy is {bits} bits", bits=bits),
                tr("cross entropy: {bits} bits", bits=bits),
            ]
        self.live.label(notes, (x, y, "s"), "muted", small, name=f"{self.SIDE} note")

    def _terms(self, scene: BagScene) -> Text:
        """How often each colour comes, times its questions; nothing unless the shares are tidy."""
        tree, terms = scene.tree(self.SIDE), []
        for colour in self.branches.columns:
            if scene.p[colour] > 0:
                share = scene.format_probability(scene.p[colour])
                if len(share) > len("0.00"):
                    return ()
                depth = scene.format_cost(tree.depths[colour])
                terms += [*plain(" + "), *plain(share, "truth"), *plain(f"×{depth}")]
        return tuple(terms[1:])


class TrueTree(QuestionTree):
    LAYER = TREES["truth"]
    SIDE = "truth"

    def draw_still(self, scene: BagScene) -> None:
        self.draw_title(
            tr("Best tree for the true bag"),
            plain(tr("Best for"), bold=True) + maths(" p"),
        )

    def draw(self, scene: BagScene) -> None:
        if not scene.covered:
            super().draw(scene)
            return
        self.live.box(self.room, "shelf", "edge", radius=GAP)  # its shape is the answer
        self.live.label(plain(COVER, bold=True), (*self.room.centre, "c"), size=LARGE)
        self._draw_mean(scene)


def levels_of(scene: BagScene) -> int:
    """The trees on show share a scale, so that deeper looks deeper."""
    depths = (len(path) for side in sides_shown(scene) for path in scene.tree(side).leaves)
    return max(1, *depths)
