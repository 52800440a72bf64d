"""The game: a coin face down, the player's questions, and their mean beside the best."""

from PySide6.QtCore import Qt

from coinbag.core.bag import edits
from coinbag.core.bag.scene import BagScene
from coinbag.core.cost import cost_of
from coinbag.core.scenes.base import COVER
from coinbag.gui.figure.axes import Axes
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.meaning import said
from coinbag.gui.figure.panel import Panel
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, bold, phrase, plain, wrapped
from coinbag.gui.language import tr
from coinbag.gui.shared.branches import ROW
from coinbag.gui.shared.panels.bars import CostBars
from coinbag.gui.theme import GAP, SMALL
from coinbag.gui.views.bag import meanings
from coinbag.gui.views.bag.coins import CoinItem, Coins
from coinbag.gui.views.bag.layers import PLAY

_HIDDEN_COIN, _SMALL_COIN = 56.0, 22.0  # radii, where there is room
_SCORES_SHARE = 0.38  # of the panel's height
_SCORES = 4  # lines, each a label above a level bar
_BAR = 10.0


class GameTable(Panel[BagScene]):
    """The game's panel. A click on a small coin asks about it; one on a known coin goes on."""

    LAYER = PLAY
    SIZE = (400, 460)

    def __init__(self) -> None:
        super().__init__()
        self._score_axes = Axes(self)

    def setting(self, scene: BagScene) -> int:
        """The most questions that a round can take: one colour at a time."""
        return len(scene.p) - 1

    def draw_still(self, scene: BagScene) -> None:
        room = self.draw_title(tr("Play: what colour is this coin?"), tr("Play")).inset(top=GAP)
        self._scores = room.inset(top=room.height * (1 - _SCORES_SHARE))
        self._table = room._replace(bottom=self._scores.top - 3 * GAP)
        self._score_axes.show_ranges(self._scores, (0, self.setting(scene)), (0, _SCORES))

    def draw(self, scene: BagScene) -> None:
        coins, table, standing = Coins(scene), self._table, scene.standing
        small = max(min(_SMALL_COIN, table.width / len(scene.p) * 0.4, table.height / 8), 1)
        choices = table._replace(top=table.bottom - 2 * small - ROW - 2 * GAP)
        radius = max(min(_HIDDEN_COIN, (choices.top - table.top) / 2 - 1, table.width / 7), 1)
        x, y = table.left + radius, table.top + radius
        if standing.known:
            with self.live.means(meanings.coin(scene, "truth", standing.coin)):
                box = coins.draw(self.live, standing.coin, x, y, radius)
            self._on_click(box, tr("Next Coin"), scene, edits.with_next_coin(scene))
        else:
            with self.live.means(said("hidden coin", "muted", tr("The coin to find"))):
                self.live.mark(CoinItem, x, y, radius, COVER, "muted")
        self._draw_answers(
            scene, coins, Box(x + radius + 3 * GAP, table.top, table.right, choices.top)
        )
        self._draw_choices(scene, coins, choices, small)
        self._draw_scores(scene)

    def _draw_answers(self, scene: BagScene, coins: Coins, room: Box) -> None:
        asked = list(enumerate(zip(scene.game.asked, scene.standing.answers, strict=True), 1))
        if not asked and not scene.standing.known:
            words = tr(
                "It was drawn from the true bag. Find out with as few yes/no questions as you can."
            )
            if len(wrapped(plain(words), SMALL, room.width)) * SMALL * LINE_HEIGHT > room.height:
                words = tr("Ask yes or no.")
            self.live.paragraph(words, room, "muted", SMALL, side="nw")
        for line, (number, (colours, yes)) in enumerate(asked[-max(int(room.height / ROW), 1) :]):
            answer = bold(tr("yes") if yes else tr("no"))
            wordings: list[Wording] = [
                plain(f"{number}.  ", "muted") + question + plain("  ") + answer
                for question in coins.questions(colours)
            ]
            spot = (room.left, room.top + line * ROW, "se")
            self.live.label(wordings, spot, size=SMALL, within=room, name="asked")

    def _draw_choices(self, scene: BagScene, coins: Coins, room: Box, radius: float) -> None:
        standing = scene.standing
        hints = tr("Click one to ask. It may still be:"), tr("It may still be:")
        words: list[Wording] = [plain(hint, "muted") for hint in hints]
        if standing.known:
            found = coins.listed([standing.coin])
            count = str(len(scene.game.asked))
            words = [phrase(tr("It is {colour}. Questions: {count}."), colour=found, count=count)]
        self.live.label(words, (room.left, room.top, "se"), size=SMALL, name="verdict")
        for colour, name in enumerate(coins.names):
            x, y = room.left + radius * (1 + 2.5 * colour), room.top + ROW + GAP + radius
            possible = colour in standing.possible
            with self.live.means(meanings.coin(scene, "truth", colour)):
                box = coins.draw(self.live, colour, x, y, radius, faded=not possible)
                if not possible:
                    self.live.line(box.left, box.bottom, box.right, box.top, "muted")
            if possible and not standing.known:
                self._on_click(
                    box, tr("Is it {colour}?", colour=name), scene, edits.asking(scene, [colour])
                )

    def _draw_scores(self, scene: BagScene) -> None:
        standing, room = scene.standing, self._scores
        rounds = len(standing.scores)
        entropy = cost_of(scene.p, scene.p, "bits").entropy
        yours = [tr("your mean so far (coins: {count})", count=rounds), tr("your mean")]
        same = [tr("best tree, on the same coins"), tr("best, so far")]
        best = [tr("best tree, in the long run"), tr("best tree")]
        scores = (  # each with the key of its meaning, and the name of its number
            (yours, standing.mean, "assumed", "your mean", "your mean"),
            (same, standing.best_mean, "axis", "same coins", "same coins"),
            (best, scene.questions("truth"), "truth", "truth questions", "long run"),
            ([tr("entropy, in bits"), tr("entropy")], entropy, "truth", "entropy", "game entropy"),
        )
        axes, line = self._score_axes, room.height / _SCORES
        # The entropy waits for the bars that introduce it.
        shown = scores if CostBars.LAYER.on(scene) else scores[:-1]
        for place, (words, value, ink, key, name) in enumerate(shown):
            top, own = room.top + place * line, place == 0  # the player's mean is no result
            write = scene.format_cost if own else scene.shown_cost
            text = bold("–" if value is None else write(value))
            meaning = said(key, ink, plain(f"{words[0]}: ") + text)
            edges = top + ROW + 1, min(top + ROW + 1 + _BAR, top + line)
            high, low = (axes.value_at(0, y)[1] for y in edges)
            with self.live.means(meaning):
                self.live.label(text, (room.right, top, "sw"), size=SMALL, name=name)
                self.live.label([*words], (room.left, top, "se"), size=SMALL)
                if high > low:
                    axes.bars(self.live, 0, self.setting(scene), low, high, "grid")
            with self.live.means(meaning) if own else self.live.result(meaning):
                if value and high > low:
                    axes.bars(self.live, 0, value, low, high, ink)

    def _on_click(self, box: Box, name: str, before: BagScene, after: BagScene) -> None:
        def release(x: float, y: float) -> BagScene:
            return after if box.holds(x, y) else before

        hand = Qt.CursorShape.PointingHandCursor
        self.live.grip(Grip(box, name, lambda *_: before, release, hand, PLAY.key))
