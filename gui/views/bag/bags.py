"""The two bags, drawn as coins."""

from itertools import islice
from typing import ClassVar

from coinbag.core.bag.edits import counts_shown
from coinbag.core.bag.scene import BagScene
from coinbag.core.bag.shares import is_whole
from coinbag.core.errors import translatable
from coinbag.core.scenes.pair import Side
from coinbag.gui.figure.meaning import said
from coinbag.gui.figure.panel import Layer, Panel
from coinbag.gui.figure.text import bold, phrase
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LINE, SMALL
from coinbag.gui.views.bag import meanings
from coinbag.gui.views.bag.coins import Coins
from coinbag.gui.views.bag.sack import Sack

_COIN_FILL = 0.95  # of the room that a coin has


class _Bag(Panel[BagScene]):
    """A sack with a heap of coins in it, in the proportions of one side."""

    SIDE: ClassVar[Side]
    SIZE = (420, 180)
    MINOR = True

    def draw_still(self, scene: BagScene) -> None:
        true = self.SIDE == "truth"
        words = bold(tr("The true bag") if true else tr("The assumed bag"), self.SIDE)
        title = phrase("{words}  $p$" if true else "{words}  $p̂$", words=words)
        room = self.draw_title(title).inset(LINE, GAP / 2, LINE, LINE)
        for other in self.others:  # both sacks take the size that the smaller room allows
            if isinstance(other, _Bag):
                across = max(self.box.width - other.box.width, 0) / 2
                down = max(self.box.height - other.box.height, 0) / 2
                room = room.inset(across, down, across, down)
        self._sack = sack = Sack(room)
        says = (
            tr("Coins are drawn from this bag.") if true else tr("Your tree is made for this bag.")
        )
        with self.still.means(said(self.SIDE, self.SIDE, says)):
            self.still.polygon(sack.outline, "shelf", self.SIDE, LINE)
            self.still.box(sack.tie, self.SIDE, radius=sack.tie.height / 2)

    def draw(self, scene: BagScene) -> None:
        shares, counts = scene.shares(self.SIDE), counts_shown(scene, self.SIDE)
        total, coins = sum(counts), Coins(scene)
        radius, centres = self._sack.heap(total)
        places = iter(centres)
        for colour, count in enumerate(counts):
            with self.live.means(meanings.coin(scene, self.SIDE, colour)):
                for x, y in islice(places, count):
                    coins.draw(self.live, colour, x, y, radius * _COIN_FILL)
        if not is_whole(shares, total):
            spot = (self.box.right, self.box.top + GAP, "sw")
            self.live.label([tr("to the nearest coin"), tr("rounded")], spot, "muted", SMALL)


class TrueBag(_Bag):
    LAYER = Layer("true-bag", translatable("True bag"))
    SIDE = "truth"


class AssumedBag(_Bag):
    LAYER = Layer("assumed-bag", translatable("Assumed bag"))
    SIDE = "assumed"
