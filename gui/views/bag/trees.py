"""A bag's question tree, and its mean number of questions about the true bag's coins."""

import math
from functools import partial
from itertools import pairwise
from typing import ClassVar

from coinbag.core.bag.scene import BagScene
from coinbag.core.cost import cost_of
from coinbag.core.scenes.base import between
from coinbag.core.scenes.pair import Side
from coinbag.core.trees import NEVER
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Panel
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    Wording,
    bold,
    fitted,
    keyed,
    maths,
    phrase,
    plain,
    width_of,
)
from coinbag.gui.language import tr
from coinbag.gui.shared.branches import ROW, Branches
from coinbag.gui.shared.panels.meanings import outcome_key
from coinbag.gui.theme import BODY, GAP, LARGE, SMALL, THICK
from coinbag.gui.views.bag import meanings
from coinbag.gui.views.bag.coins import Coins
from coinbag.gui.views.bag.layers import DRAWS, TREES, deepest_level, tree_is_covered

_ROOMY = 460.0  # a panel this wide and high writes its mean large


class QuestionTree(Panel[BagScene]):
    """The tree of one side, above its mean number of questions."""

    SIDE: ClassVar[Side]
    STACKS = True

    branches: Branches  # as last drawn

    def size(self, scene: BagScene) -> tuple[float, float]:
        return max(400, 60 * len(scene.p)), max(340, 220 + 24 * len(scene.p))

    def draw(self, scene: BagScene) -> None:
        with self.live.means(meanings.mean(scene, self.SIDE)):
            self._draw_mean(scene)
            if tree_is_covered(scene, self.SIDE):
                self.live.box(self.room, "shelf", "edge", radius=GAP)
                self.live.question_mark(self.room)
                return
        self.draw_uncovered(scene)

    def draw_uncovered(self, scene: BagScene) -> None:
        """Draw the tree, which no cover hides."""
        self.draw_tree(scene, self.room)

    @property
    def room(self) -> Box:
        """The box for the tree, between the title and the mean."""
        foot = sum(self._sizes) * LINE_HEIGHT + 1.5 * GAP
        return self.box.inset(top=self.title_band + GAP / 2, bottom=foot)

    @property
    def _sizes(self) -> tuple[int, int]:
        """The text sizes of the mean, and of the note beneath it."""
        return (LARGE, BODY) if min(self.box.width, self.box.height) > _ROOMY else (BODY, SMALL)

    def draw_tree(self, scene: BagScene, room: Box, beneath: float = 0.0) -> Coins:
        """Draw the questions, branches and leaves, and keep a height `beneath` them free."""
        coins, live, tree = Coins(scene), self.live, scene.tree(self.SIDE)
        self.branches = branches = Branches(tree, room, deepest_level(scene), beneath)
        for fork in tree.forks:
            with live.means(meanings.question(scene, self.SIDE, fork)):
                branches.draw_question(live, fork, coins.questions(tree.question(fork)))
        branches.draw_lines(live, partial(meanings.branch, scene, self.SIDE))
        if DRAWS.on(scene) and scene.last_coin is not None:
            self._draw_fall(scene, coins, scene.last_coin)
        for colour, path in enumerate(tree.answers):
            with live.means(meanings.leaf(scene, self.SIDE, colour)):
                x, y = branches.point_of(colour)
                if path != NEVER:
                    count = self._count(str(len(path)))
                    branches.label_leaf(live, path, count, name=coins.names[colour])
                coins.draw(live, colour, x, y, branches.radius, faded=path == NEVER)
        branches.draw_answers(live)
        if branches.tree.lost:
            self._name_lost(tr("not in the bag") if self.SIDE == "truth" else tr("never found"))
        if not tree.forks:
            x, y = branches.points[""]
            spots = [(x + branches.radius + 2 * GAP, y, "e"), (x, y - branches.radius - 1, "n")]
            live.label(tr("nothing to ask"), spots, "muted", branches.size)
        return coins

    def _draw_fall(self, scene: BagScene, coins: Coins, coin: int) -> None:
        """The last coin drawn, on its way from the first question to its leaf."""
        branches = self.branches
        path, corners = branches.tree.answers[coin], [branches.points[""]]
        with self.live.means(meanings.leaf(scene, self.SIDE, coin)):
            for depth in range(0 if path == NEVER else len(path)):
                branches.draw_branch(self.live, path[: depth + 1], coins.inks[coin], THICK)
                x, y = branches.points[path[: depth + 1]]
                corners += [(x, corners[-1][1]), (x, y)]
            legs = list(pairwise(corners)) or [(corners[0], branches.point_of(coin))]
            gone = (1 - scene.falling) * len(legs)
            leg = min(int(gone), len(legs) - 1)
            x, y = (between(start, end, gone - leg) for start, end in zip(*legs[leg], strict=True))
            coins.draw_loose(self.live, coin, x, y, branches.radius)

    def _name_lost(self, words: str) -> None:
        """Say, beneath the colours that no question leads to, why none does."""
        branches = self.branches
        (left, y), (right, _) = (branches.point_of(branches.tree.lost[end]) for end in (0, -1))
        top, half = y + branches.radius + 1, branches.column / 2
        below = Box(left - half, top, right + half, top + 3 * ROW)
        if all(width_of(plain(word), branches.size) <= below.width for word in words.split()):
            self.live.paragraph(words, below, "muted", branches.size, side="n", name="lost")
        else:
            self.live.label(words, (below.right, branches.top, "w"), "muted", SMALL, name="lost")

    def _count(self, number: str) -> Wording:
        """A leaf's number of questions. Only the number is bold, to part it from the next."""
        several, count, branches = tr("{count} questions"), bold(number), self.branches
        widest = phrase(several, count=bold("0"))
        if branches.tree.forks and width_of(widest, branches.size) > branches.column - GAP:
            return count
        return phrase(tr("{count} question") if number == "1" else several, count=count)

    def _draw_mean(self, scene: BagScene) -> None:
        """Write the mean number of questions, and the (cross) entropy where that differs."""
        questions, true = scene.questions(self.SIDE), self.SIDE == "truth"
        number = scene.shown_cost(questions)
        cost = cost_of(scene.p, scene.q, "bits")
        ideal, key = (cost.entropy, "entropy") if true else (cost.cross_entropy, "cross entropy")
        agree = not scene.covered and math.isclose(ideal, questions, abs_tol=1e-12)
        mean = keyed(bold(number, self.SIDE), *[key] * agree)
        words = tr("{mean} question") if number == "1" else tr("{mean} questions")
        large, small = self._sizes
        total = phrase(words, mean=mean)
        sums: list[Wording] = []
        sizes: tuple[int, ...] = (large, (large + BODY) // 2, BODY, SMALL)
        if not scene.covered and (terms := self._terms(scene)):
            tight = tuple(span._replace(letters=span.letters.strip()) for span in terms)
            equals = plain(" = ")
            sums = [terms + equals + total, tight + equals + total, tight + equals + mean]
        text, size = fitted([*sums, total, mean], self.box.width, sizes)
        x, y = self.box.centre[0], self.box.bottom - small * LINE_HEIGHT
        self.live.label(text, (x, y, "n"), size=size, name="best " * true + "questions")

        bits = scene.shown_cost(ideal)
        notes: list[Wording]
        if scene.covered or agree:
            notes = [tr("on average, for a coin from the true bag"), tr("on average")]
        elif true:
            notes = [
                tr("whole ones, on average; the entropy is {bits} bits", bits=bits),
                tr("entropy: {bits} bits", bits=bits),
                maths("H(p) = ") + plain(bits),
            ]
        else:
            notes = [
                tr("whole ones, on average; the cross entropy is {bits} bits", bits=bits),
                tr("cross entropy: {bits} bits", bits=bits),
                maths("H(p, p̂) = ") + plain(bits),
            ]
        self.live.label(notes, (x, y, "s"), "muted", small, name=f"{self.SIDE} note")

    def _terms(self, scene: BagScene) -> Text:
        """How often each colour comes, times its questions; nothing unless the shares are tidy."""
        tree = scene.tree(self.SIDE)
        terms: Text = ()
        for colour in (*tree.leaves.values(), *tree.lost):
            if scene.p[colour] > 0:
                share = scene.format_probability(scene.p[colour])
                if len(share) > len("0.00"):
                    return ()
                depth = scene.format_cost(tree.depths[colour])
                term = keyed(plain(share, "truth"), meanings.share_key("truth", colour))
                terms += plain(" + ") + keyed(term + plain(f"×{depth}"), outcome_key(colour))
        return terms[1:]


class TrueTree(QuestionTree):
    """The best tree for the true bag."""

    LAYER = TREES["truth"]
    SIDE = "truth"

    def draw_still(self, scene: BagScene) -> None:
        self.draw_title(
            tr("Best tree for the true bag"),
            bold(tr("Best for")) + maths(" p"),
        )
