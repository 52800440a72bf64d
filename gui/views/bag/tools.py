"""The rows of buttons for building a strategy, playing the game and drawing coins."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QSizePolicy

from coinbag.core.bag import edits
from coinbag.core.bag.draws import MOST_DRAWS
from coinbag.core.bag.game import Game
from coinbag.core.bag.scene import MOST_COLOURS, BagScene
from coinbag.core.bag.strategy import places_for, with_move
from coinbag.core.trees import NEVER
from coinbag.gui.figure.text import spoken
from coinbag.gui.language import tr
from coinbag.gui.views.bag.buttons import CoinButton
from coinbag.gui.views.bag.coins import Coins
from coinbag.gui.views.bag.layers import BUILD, DRAWS, PLAY
from coinbag.gui.widgets.commands import as_menu_text, command, describe, label
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.shelf import Shelf
from coinbag.gui.widgets.shelf_layout import tab_stops
from coinbag.gui.widgets.tool import Tool

_DRAW_SECONDS = 1.4


class BuildTool(Tool[BagScene]):
    """Every move that a drag in the tree can make, as a menu for the keyboard."""

    LAYER = BUILD

    def __init__(self, shelf: Shelf[BagScene]) -> None:
        tip = tr("Build your own strategy by moving colours about the tree")
        super().__init__(shelf, tr("Build"), tip, "Y")
        self._moves = QMenu(tr("Move a Colour"), self)
        tip = tr("Choose a colour, and where to ask about it")
        self.add_button(self._moves.title(), tip, self._offer_moves, "W")
        self.row.addWidget(label(tr("or drag a coin in the assumed bag's tree"), "muted"), 1)

    def _offer_moves(self) -> None:
        self.edit(self.switcher.text(), lambda scene: scene)
        scene = self.shelf.scene
        coins, tree = Coins(scene), scene.tree("assumed")
        for menu in self._moves.findChildren(QMenu):
            self._moves.removeAction(menu.menuAction())
            menu.deleteLater()
        for colour, name in enumerate(coins.names):
            menu = self._moves.addMenu(as_menu_text(name))
            moves = {}
            for place, others in places_for(tree, colour).items():
                names = spoken(coins.listed(others))
                moves[place] = (
                    tr("Ask when it is this or {colours}", colours=names)
                    if place
                    else tr("Ask first")
                )
            if moves and tree.answers[colour] != NEVER:
                moves[NEVER] = tr("Rule it out")
            menu.setEnabled(bool(moves))
            for place, text in moves.items():
                menu.addAction(
                    command(menu, as_menu_text(text), text, partial(self._move, colour, place))
                )
        self._moves.popup(self.mapToGlobal(QPoint(0, -self._moves.sizeHint().height())))

    def _move(self, colour: int, place: str) -> None:
        self.edit(self._moves.title(), lambda scene: with_move(scene, colour, place))


class PlayTool(Tool[BagScene]):
    """The game's buttons: tick some colours, and ask whether the coin has one of them."""

    LAYER = PLAY

    def __init__(self, shelf: Shelf[BagScene]) -> None:
        super().__init__(
            shelf, tr("Play"), tr("Find a hidden coin's colour with yes/no questions"), "P"
        )
        self._round: object = None
        self.row.addWidget(label(tr("Is it")))
        self._choices = [CoinButton() for _ in range(MOST_COLOURS)]
        for choice in self._choices:
            choice.setCheckable(True)
            choice.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
            choice.clicked.connect(self._enable_asking)
            self.row.addWidget(choice)
        tip = tr("Ask whether the coin has one of the chosen colours")
        self._ask = self.add_button(tr("Ask"), tip, self._put_question, "Q")
        go_on = partial(self.edit, tr("Next Coin"), edits.with_next_coin)
        tip = tr("Draw another coin, face down")
        self._next = self.add_button(tr("Next Coin"), tip, go_on, "N")
        # Other coins, since the player has seen these.
        anew = partial(self.edit, tr("New Game"), lambda s: edits.reseeded(s, s.seed + 1))
        self._anew = self.add_button(tr("New Game"), tr("Forget the score, and start again"), anew)
        self.row.addStretch()
        self.switcher.triggered.connect(self._take_keyboard)

    def show_open(self, scene: BagScene) -> None:
        standing, focus = scene.standing, self.window().focusWidget()
        this_round = (scene.game, scene.outcomes, scene.colours, standing.possible)
        if new_round := this_round != self._round:
            self._round = this_round
            coins = Coins(scene)
            for colour, choice in enumerate(self._choices):
                choice.setChecked(False)
                choice.setVisible(colour < len(scene.p))
                choice.setEnabled(colour in standing.possible and not standing.known)
                if colour < len(scene.p):
                    choice.set_coin(coins, colour)
                    name = coins.names[colour]
                    tip = tr("Put {colour} into your next question", colour=name)
                    describe(choice, tr("ask about {colour}", colour=name), tip)
        for choice in self._choices:  # on a slide too, where Tab passes other buttons by
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._next.setEnabled(standing.known)
        self._anew.setEnabled(scene.game != Game())
        self._enable_asking()
        if new_round and focus and self.isAncestorOf(focus):
            self._take_keyboard()

    def _take_keyboard(self) -> None:
        """Put the keyboard on the next move: a colour to ask about, or else the next coin."""
        moves = (w for w in tab_stops(self.row) if w.isVisible() and w.isEnabled())
        if move := next(moves, None):
            move.setFocus()

    @property
    def _chosen(self) -> list[int]:
        return [colour for colour, choice in enumerate(self._choices) if choice.isChecked()]

    def _enable_asking(self) -> None:
        self._ask.setEnabled(0 < len(self._chosen) < len(self.shelf.scene.standing.possible))

    def _put_question(self) -> None:
        if not PLAY.on(self.shelf.scene) and not self._chosen:
            self.switch()
            return
        self.edit(self._ask.text(), partial(edits.asking, colours=self._chosen))


class DrawTool(Tool[BagScene]):
    """The buttons that draw coins. One coin falls down the trees; many run along the chart."""

    LAYER = DRAWS

    def __init__(self, shelf: Shelf[BagScene]) -> None:
        tip = tr("Draw coins from the true bag, and count each tree's questions")
        super().__init__(shelf, tr("Draw"), tip, "D")
        tip = tr("Each coin is put back after its questions")
        self._draws = [
            self.add_button(
                tr("Draw {count}", count=f"{count:,}"), tip, partial(self._draw, count), keys
            )
            for count, keys in ((1, "O"), (100, "Shift+O"), (10_000, ""))
        ]
        tip = tr("Forget the coins drawn; the same ones will come again")
        clear = partial(self.edit, tr("Start Over"), lambda scene: scene.replace(drawn=0))
        self._clear = self.add_button(tr("Start Over"), tip, clear)
        self._seed = Field(
            tr("seed"), tr("The same seed always draws the same coins."), self._take_seed, letters=4
        )
        tip = self._seed.accessibleDescription()
        shelf.add_command(tr("Type the Seed"), tip, self._focus_seed, menu=self.menu)
        for widget in (label(tr("seed"), "muted"), self._seed):
            self.row.addWidget(widget)
            shelf.show_when(widget)  # a lesson's step keeps its own coins
        self.row.addStretch()

    def show_open(self, scene: BagScene) -> None:
        for action in self._draws:
            action.setEnabled(scene.drawn < MOST_DRAWS)
        self._clear.setEnabled(scene.drawn > 0)
        self._seed.set_value(str(scene.seed))

    def _draw(self, count: int) -> None:
        self.shelf.store.stop()
        start = self.opened(self.shelf.scene)
        end = edits.with_more_drawn(start, count)

        def frame(seconds: float) -> BagScene | None:
            share = seconds / _DRAW_SECONDS
            if share >= 1:
                return None
            return end.replace(falling=1 - share) if count == 1 else end.glided_from(start, share)

        self.shelf.store.play(self.switcher.text(), frame, last=end)

    def _focus_seed(self) -> None:
        self.edit(self.switcher.text(), lambda scene: scene)
        self._seed.begin_typing()

    def _take_seed(self, text: str) -> None:
        self.edit(tr("seed"), lambda scene: edits.reseeded(scene, edits.typed_seed(text)))
