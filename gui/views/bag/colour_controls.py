"""The controls of one colour: a slider for each bag, and on request its name, lock and menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from coinbag.core import InputError
from coinbag.core.bag import edits
from coinbag.core.bag.scene import FEWEST_COLOURS, SIDES, BagScene
from coinbag.core.scenes.pair import Side
from coinbag.gui.language import explain, tr
from coinbag.gui.views.bag.buttons import CoinButton, CoinIcon, LockButton
from coinbag.gui.views.bag.coins import Coins
from coinbag.gui.views.bag.colour_grid import Lane
from coinbag.gui.views.bag.meanings import share_key
from coinbag.gui.widgets.commands import as_menu_text, command, describe
from coinbag.gui.widgets.elided_label import ElidedLabel
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.shelf import Shelf

_COMPACT = "QToolButton { padding: 0; } QLineEdit { padding: 1px 0; }"


class ColourControls(Lane):
    """One lane of the shelf. It is hidden while the bag has no colour for it."""

    def __init__(
        self,
        shelf: Shelf[BagScene],
        colour: int,
        typed: edits.TypedShares,
        colours_menu: QMenu,
        editing: QAction,
    ) -> None:
        """`editing` is the shelf's tick that shows every colour's name box, padlock and menu."""
        super().__init__(shelf)
        self._shelf, self._colour, self._typed, self._editing = shelf, colour, typed, editing
        self._described: object = None  # what the head and the tips were last made for
        self.setStyleSheet(_COMPACT)
        self.sliders = {
            side: shelf.slider("", "", side, partial(self._drag, side)) for side in SIDES
        }
        self.fields = {
            side: Field("", "", partial(self._take_share, side), letters=6) for side in SIDES
        }
        self._icon, self._title = CoinIcon(), ElidedLabel()
        self._name = Field("", "", partial(self._edit, tr("Rename"), edits.renamed), letters=1)
        self._name.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._name.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._coin, self._padlock = CoinButton(), LockButton()
        self._build_menu(colours_menu)
        self._lay_out()

    def show_scene(self, scene: BagScene, *, editing: bool) -> None:
        """Bring the widgets up to date. Unless `editing`, the head is a plain heading."""
        colour, whole = self._colour, self._shelf.is_whole
        described = (scene.outcomes, scene.colours, scene.locked, scene.counts, editing, whole)
        if described != self._described:
            self._described = described
            self._show_head(scene, editing)
            self._describe_sliders(scene)
        for side in SIDES:
            share = scene.shares(side)[colour]
            self.sliders[side].set_share(share)
            count = scene.counts and str(edits.counts_in(scene, side)[colour])
            self.fields[side].set_value(count or scene.format_probability(share))

    def _show_head(self, scene: BagScene, editing: bool) -> None:
        coins, locked = Coins(scene), self._colour in scene.locked
        name = coins.names[self._colour]
        for coin in (self._icon, self._coin):
            coin.set_coin(coins, self._colour)
        self._title.set_words(name)
        self._name.set_value(name)
        self._name.setCursorPosition(0)
        self.menu.setTitle(as_menu_text(name))
        for widget in (self._icon, self._title):
            widget.setVisible(not editing)
        for editor in (self._coin, self._name):
            editor.setVisible(editing)
        self._padlock.setVisible(editing or locked)  # it explains why the sliders are greyed
        self._padlock.setEnabled(self._shelf.is_whole)
        self._padlock.setChecked(locked)
        self._lock.setChecked(locked)
        self._remove.setEnabled(len(scene.p) > FEWEST_COLOURS)
        for action in self._empty.values():
            action.setEnabled(not locked)
        tip = tr("Lock, empty, rename or remove this colour")
        describe(self._coin, tr("menu of {colour}", colour=name), tip)
        tip = tr("Type another name for this colour")
        describe(self._name, tr("name of {colour}", colour=name), tip)
        describe(self._padlock, tr("lock {colour}", colour=name), self._lock.statusTip())

    def _describe_sliders(self, scene: BagScene) -> None:
        name = Coins(scene).names[self._colour]
        hint = (
            tr("Type a number of coins.")
            if scene.counts
            else tr("Type it as 0.25, 1/4 or 25%, or step it with the arrow keys.")
        )
        titles = (
            tr("true probability of {colour}", colour=name),
            tr("assumed probability of {colour}", colour=name),
        )
        tips = (
            tr("How often {colour} really comes. The other colours make room.", colour=name),
            tr(
                "How often you assume that {colour} comes. The other colours make room.",
                colour=name,
            ),
        )
        for side, title, tip in zip(SIDES, titles, tips, strict=True):
            describe(self.sliders[side], title, tip)
            describe(self.fields[side], tr("{name}, typed", name=title), hint)
            self.sliders[side].setEnabled(self._colour not in scene.locked)

    def _build_menu(self, colours_menu: QMenu) -> None:
        self.menu = menu = self._shelf.add_menu(
            "", when=lambda scene: self._colour < len(scene.p), menu=colours_menu
        )
        tip = tr("Keep this colour's share of both bags while the others move")
        lock = partial(self._edit, tr("Lock"), edits.lock_toggled)
        self._lock = command(menu, tr("Lock"), tip, lock, checkable=True)
        tip = tr("Take every coin of this colour out of that bag")
        texts = tr("Set to 0 in the True Bag"), tr("Set to 0 in the Assumed Bag")
        self._empty = {
            side: command(menu, text, tip, partial(self._set_to_zero, side))
            for side, text in zip(SIDES, texts, strict=True)
        }
        command(menu, tr("Rename"), tr("Type another name for this colour"), self._rename)
        remove = partial(self._edit, tr("Remove"), edits.with_colour_removed)
        self._remove = command(menu, tr("Remove"), tr("Do without this colour"), remove)
        self._coin.setMenu(menu)
        self._coin.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._padlock.setCheckable(True)
        self._padlock.clicked.connect(self._lock.trigger)

    def _lay_out(self) -> None:
        for widget in (self._icon, self._title, self._coin, self._name, self._padlock):
            self.head.addWidget(widget)
        for square in (self._coin, self._padlock):
            square.setProperty("flat", square is self._padlock)
            square.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for cell, side in zip(self.cells, SIDES, strict=True):
            slider, field = self.sliders[side], self.fields[side]
            slider.setMinimumWidth(slider.sizeHint().height())
            slider.keyed.connect(partial(self._light, side))
            field.pair_with(slider)
            cell.addWidget(slider)
            cell.addWidget(field)

    def _drag(self, side: Side, scene: BagScene, share: float) -> BagScene:
        return edits.dragged(scene, side, self._colour, share)

    def _light(self, side: Side, on: bool) -> None:
        self._shelf.lit.emit(share_key(side, self._colour) if on else "", side)

    def _take_share(self, side: Side, text: str) -> None:
        typed = edits.typed_count if self._shelf.scene.counts else self._typed.typed
        name = self.sliders[side].accessibleName()
        self._shelf.edit(name, partial(typed, side=side, colour=self._colour, text=text))

    def _edit(self, title: str, change: Callable[..., BagScene], *values: str) -> None:
        self._shelf.edit(title, lambda scene: change(scene, self._colour, *values))

    def _rename(self) -> None:
        if not self._editing.isChecked():
            self._editing.trigger()
        self._name.begin_typing()

    def _set_to_zero(self, side: Side) -> None:
        def emptied(scene: BagScene) -> BagScene:
            scene = scene.showing_assumed() if side == "assumed" else scene
            return edits.typed_share(scene, side, self._colour, "0")

        try:
            self._shelf.edit(self._empty[side].text(), emptied)
        except InputError as error:
            self._shelf.failed.emit(explain(error))
