"""The two question trees, and what each asks of the true bag's coins."""

import math
from functools import partial
from itertools import pairwise
from typing import ClassVar, NamedTuple

from PySide6.QtCore import Qt

from coinbag.core.bag.scene import SIDES, BagScene, Side
from coinbag.core.bag.strategy import with_move
from coinbag.core.cost import cost_of
from coinbag.core.errors import translatable
from coinbag.core.trees import NEVER
from coinbag.gui.bag.branches import ROW, Branches
from coinbag.gui.bag.coins import Coins
from coinbag.gui.bag.draws import DRAWS
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip, Wording
from coinbag.gui.figure.panel import TITLE_BAND, Layer, Panel
from coinbag.gui.figure.text import LINE_HEIGHT, Text, phrase, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.panels.words import result
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LINE, SMALL, THICK

BUILD = Layer("build", translatable("Building your own strategy"), at_first=False)

_FOOT = BODY * LINE_HEIGHT + ROW + GAP  # the mean, and a line that sets it beside the logarithms'
_ROW_HEADS = 84.0
_LEAST_LEVELS = 2
_LEAST_DROP = 24.0


class _QuestionTree(Panel[BagScene]):
    SIDE: ClassVar[Side]
    STACKS = True

    branches: Branches  # as last drawn

    def size(self, scene: BagScene) -> tuple[float, float]:
        return max(400, 60 * len(scene.p)), max(340, 220 + 24 * len(scene.p))

    def draw(self, scene: BagScene) -> None:
        self.draw_tree(scene, self.room)

    @property
    def room(self) -> Box:
        return self.box.inset(top=TITLE_BAND + GAP / 2, bottom=_FOOT)

    def draw_tree(self, scene: BagScene, room: Box) -> Coins:
        coins = Coins(scene)
        self.branches = branches = Branches(scene.tree(self.SIDE), room, _levels(scene))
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
            self.live.label(
                tr("nothing to ask"), (x + branches.radius + 2 * GAP, y, "e"), "muted", SMALL
            )
        if coin is not None:
            x, y = branches.along(coin, 1 - scene.falling)
            self.live.disc(x, y, branches.radius + LINE / 2, "ground", "ink")
            coins.draw(self.live, coin, x, y, branches.radius - LINE / 2)
        self._draw_mean(scene)
        return coins

    def _draw_mean(self, scene: BagScene) -> None:
        """The sum that needs no logarithms, and the one that does wherever the two differ."""
        questions, true = scene.questions(self.SIDE), self.SIDE == "truth"
        mean = plain(result(scene, questions), self.SIDE, bold=True)
        wordings: list[Wording] = [
            phrase(tr("{mean} questions on average"), mean=mean),
            phrase(tr("{mean} questions"), mean=mean),
            mean,
        ]
        if not scene.covered and (terms := self._terms(scene)):
            wordings.insert(0, phrase(tr("{terms} = {mean} questions"), terms=terms, mean=mean))
        x, y = self.box.centre[0], self.box.bottom - ROW
        self.live.label(wordings, (x, y, "n"), name="best questions" if true else "questions")

        cost = cost_of(scene.p, scene.q, "bits")
        ideal = cost.entropy if true else cost.cross_entropy
        bits = result(scene, ideal)
        if math.isclose(ideal, questions, abs_tol=1e-12):
            notes = [
                tr("on average, for a coin from the true bag"),
                tr("for a coin from the true bag"),
            ]
        elif true:
            notes = [
                tr("Questions are whole: the entropy is {bits} bits", bits=bits),
                tr("entropy: {bits} bits", bits=bits),
            ]
        else:
            notes = [
                tr("Questions are whole: the cross entropy is {bits} bits", bits=bits),
                tr("cross entropy: {bits} bits", bits=bits),
            ]
        self.live.label([*notes], (x, y, "s"), "muted", SMALL, name=f"{self.SIDE} note")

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


class TrueTree(_QuestionTree):
    LAYER = Layer("true-tree", translatable("Best tree for the true bag"))
    SIDE = "truth"

    def draw_still(self, scene: BagScene) -> None:
        self.draw_title(tr("The best questions for the true bag"), tr("The best questions"))


class _Held(NamedTuple):
    """A coin in the hand."""

    scene: BagScene
    colour: int
    x: float
    y: float


class AssumedTree(_QuestionTree):
    """Its coins can be dragged: onto a question to come before it, or onto a coin to join it."""

    LAYER = Layer("assumed-tree", translatable("Tree for the assumed bag"))
    PARTS = (BUILD,)
    SIDE = "assumed"

    _held: _Held | None = None

    def setting(self, scene: BagScene) -> bool:
        return bool(scene.strategy)

    def draw_still(self, scene: BagScene) -> None:
        if scene.strategy:
            self.draw_title(tr("The questions that you built"), tr("Your questions"))
        else:
            self.draw_title(tr("The best questions for the assumed bag"), tr("Your questions"))

    def draw(self, scene: BagScene) -> None:
        rows = self._rows(scene)
        heads = _ROW_HEADS if rows else 0.0
        coins = self.draw_tree(
            scene, self.room.inset(left=heads, bottom=len(rows) * ROW + bool(rows) * GAP)
        )
        for line, (head, shares) in enumerate(rows):
            self._draw_row(
                scene, head, shares, self.room.bottom - GAP / 2 - (len(rows) - line) * ROW
            )
        if self._held and self._held.scene == scene:
            self._draw_held(self._held, coins)
        for colour, name in enumerate(coins.names):
            self.live.grip(
                Grip(
                    Box.around(*self.branches.point_of(colour), self.branches.radius + GAP),
                    tr("Move {colour} in the tree", colour=name),
                    partial(self._carry, scene, colour),
                    partial(self._drop, scene, colour),
                    Qt.CursorShape.OpenHandCursor,
                )
            )

    def _rows(self, scene: BagScene) -> list[tuple[Text, tuple[float, ...]]]:
        """The assumption that the tree implies, over the sliders' if that is another."""
        implied = scene.tree("assumed").assumed
        rows = [(phrase(tr("tree's $p̂$")), implied)]
        if not all(map(math.isclose, implied, scene.q)):
            rows.append((phrase(tr("slider's $p̂$")), scene.q))
        elif not (scene.strategy or BUILD.on(scene)):
            return []
        return (
            rows
            if self.room.height - (len(rows) + 2.5) * ROW > _LEAST_DROP * _levels(scene)
            else []
        )

    def _draw_row(self, scene: BagScene, head: Text, shares: tuple[float, ...], y: float) -> None:
        self.live.label(head, (self.box.left, y, "se"), "muted", SMALL)
        for colour, x in self.branches.columns.items():
            words = scene.format_probability(shares[colour])
            if width_of(plain(words), SMALL) > self.branches.column - GAP:
                words = (
                    f"{shares[colour]:.2f}".lstrip("0")
                    if 0.005 < shares[colour] < 0.995
                    else f"≈{shares[colour]:.0f}"
                )
            self.live.label(words, (x, y, "s"), "assumed", SMALL, name="implied")

    @property
    def _bin(self) -> Box:
        """Where a colour is dropped to rule it out."""
        width = width_of(plain(tr("rule out")), SMALL) + 3 * GAP
        return Box(self.box.right - width, self.room.top, self.box.right, self.room.top + 1.5 * ROW)

    def _target(self, x: float, y: float) -> str | None:
        if self._bin.holds(x, y):
            return NEVER if self.branches.tree.forks else None
        near_lost = (math.dist(self.branches.point_of(c), (x, y)) for c in self.branches.lost)
        if not self.box.holds(x, y) or any(gap < 2 * self.branches.radius for gap in near_lost):
            return None
        return self.branches.nearest(x, y)

    def _draw_held(self, held: _Held, coins: Coins) -> None:
        target, radius = self._target(held.x, held.y), self.branches.radius
        if self.branches.tree.forks:
            self.live.box(self._bin, "shelf", "axis", HAIRLINE, radius=GAP)
            self.live.label(tr("rule out"), (*self._bin.centre, "c"), "muted", SMALL)
        if target is not None:
            box = self._bin if target == NEVER else self.branches.boxes[target]
            self.live.box(box.grown(THICK), None, "assumed", THICK, radius=2 * GAP)
        self.live.disc(held.x, held.y, radius, "ground")
        coins.draw(self.live, held.colour, held.x, held.y, radius)

    def _carry(self, scene: BagScene, colour: int, x: float, y: float) -> BagScene:
        self._held = _Held(scene, colour, x, y)
        return scene

    def _drop(self, scene: BagScene, colour: int, x: float, y: float) -> BagScene:
        self._held = None
        target = self._target(x, y)
        return scene if target is None else with_move(scene, colour, target)


def _levels(scene: BagScene) -> int:
    """Both trees share a scale, so that deeper looks deeper."""
    return max(_LEAST_LEVELS, *(len(path) for side in SIDES for path in scene.tree(side).leaves))
