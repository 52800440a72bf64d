"""The controls of one colour: its name, its lock, its menu, and a slider for each bag."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from coinbag.core import InputError
from coinbag.core.bag import edits
from coinbag.core.bag.scene import FEWEST_COLOURS, SIDES, BagScene
from coinbag.core.scenes.pair import Side
from coinbag.gui.language import explain, tr
from coinbag.gui.views.bag.coins import Coins, coin_path
from coinbag.gui.views.bag.lanes import Lane
from coinbag.gui.views.bag.meanings import share_key
from coinbag.gui.widgets.commands import as_menu_text, command, describe, set_ink
from coinbag.gui.widgets.controls import Controls
from coinbag.gui.widgets.field import Field

_COMPACT = "QToolButton { padding: 0; } QLineEdit { padding: 1px 0; }"
# A name reads as a heading until the pointer or the keyboard comes to it.
_NAME_STYLE = "QLineEdit:!focus:!hover { background: transparent; border-color: transparent; }"


class _Square(QToolButton):
    """A button as wide as it is high, that paints a sign around its centre."""

    def sizeHint(self) -> QSize:
        side = round(self.fontInfo().pixelSize() * 1.75)
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses it too, because on a slide Space turns the page."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(self.rect()).center())
        self.paint_sign(painter, min(self.width(), self.height()) / 2)

    def paint_sign(self, painter: QPainter, radius: float) -> None:
        raise NotImplementedError


class CoinButton(_Square):
    """A button that shows a coin."""

    _letters = ""

    def set_coin(self, coins: Coins, colour: int) -> None:
        self._letters = coins.letters[colour]
        set_ink(self, coins.inks[colour])
        self.update()

    def paint_sign(self, painter: QPainter, radius: float) -> None:
        if self.isChecked():
            painter.setPen(QPen(self.palette().buttonText(), radius / 4))
            frame = QRectF(self.rect()).translated(-QRectF(self.rect()).center())
            painter.drawRoundedRect(frame.adjusted(1, 1, -1, -1), radius / 2, radius / 2)
        elif not self.isEnabled():
            painter.setOpacity(0.3)
        painter.fillPath(coin_path(self._letters, radius * 0.8), self.palette().buttonText())


class _LockButton(_Square):
    def paint_sign(self, painter: QPainter, radius: float) -> None:
        palette = self.palette()
        ink = (palette.windowText() if self.isChecked() else palette.placeholderText()).color()
        painter.scale(radius / 12, radius / 12)
        painter.setPen(QPen(ink, 1.4, c=Qt.PenCapStyle.RoundCap))
        shackle = QRectF(-3, -6.5, 6, 7).translated(0 if self.isChecked() else 4.5, 0)
        painter.drawArc(shackle, 0, 180 * 16)  # in sixteenths of a degree
        for x in (shackle.left(), shackle.right()):
            painter.drawLine(QRectF(x, -3, 0, 2).topLeft(), QRectF(x, -3, 0, 2).bottomLeft())
        painter.setBrush(ink if self.isChecked() else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(-4.5, -1, 9, 7), 1.2, 1.2)


class ColourControls(Lane):
    """One lane beneath the figure. It is hidden while the bag has no colour for it."""

    def __init__(self, controls: Controls[BagScene], colour: int, typing: edits.Typing) -> None:
        super().__init__(controls)
        self._controls, self._colour, self._typing = controls, colour, typing
        self._look: object = None
        self.setStyleSheet(_COMPACT)
        self.sliders = {
            side: controls.slider("", "", side, partial(self._drag, side)) for side in SIDES
        }
        self.fields = {
            side: Field("", "", partial(self._take_share, side), letters=4) for side in SIDES
        }
        self._name = Field("", "", partial(self._edit, tr("Rename"), edits.renamed), letters=1)
        self._name.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._name.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._name.setStyleSheet(_NAME_STYLE)
        self._coin, self._lock_button = CoinButton(), _LockButton()
        self._build_menu()
        self._lay_out()

    def show_name(self, shown: bool) -> None:
        for widget in (self._name, self._lock_button):
            widget.setVisible(shown)

    def show_scene(self, scene: BagScene) -> None:
        colour = self._colour
        look = (scene.outcomes, scene.colours, scene.locked, scene.counts)
        if look != self._look:
            self._look = look
            self._show_look(scene)
        for side in SIDES:
            share = scene.shares(side)[colour]
            self.sliders[side].set_share(share)
            count = scene.counts and str(edits.counts_in(scene, side)[colour])
            self.fields[side].set_value(count or scene.format_probability(share))

    def _show_look(self, scene: BagScene) -> None:
        coins, locked = Coins(scene), self._colour in scene.locked
        name = coins.names[self._colour]
        self._coin.set_coin(coins, self._colour)
        self._name.set_value(name)
        self._name.setCursorPosition(0)
        self.menu.setTitle(as_menu_text(name))
        self._remove.setEnabled(len(scene.p) > FEWEST_COLOURS)
        self._lock.setChecked(locked)
        self._lock_button.setChecked(locked)
        describe(
            self._coin,
            tr("menu of {colour}", colour=name),
            tr("Lock, empty, rename or remove this colour"),
        )
        describe(
            self._name, tr("name of {colour}", colour=name), tr("Type another name for this colour")
        )
        describe(self._lock_button, tr("lock {colour}", colour=name), self._lock.statusTip())
        typed = (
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
            describe(self.fields[side], tr("{name}, typed", name=title), typed)
            self.sliders[side].setEnabled(not locked)
            self._zero[side].setEnabled(not locked)

    def _build_menu(self) -> None:
        self.menu = QMenu(self)
        tip = tr("Keep this colour's share of both bags while the others move")
        lock = partial(self._edit, tr("Lock"), edits.lock_toggled)
        self._lock = command(self, tr("Lock"), tip, lock, checkable=True)
        tip = tr("Take every coin of this colour out of that bag")
        texts = tr("Set to 0 in the True Bag"), tr("Set to 0 in the Assumed Bag")
        self._zero = {
            side: command(self, text, tip, partial(self._empty, side))
            for side, text in zip(SIDES, texts, strict=True)
        }
        rename = command(self, tr("Rename"), tr("Type another name for this colour"), self._rename)
        remove = partial(self._edit, tr("Remove"), edits.with_colour_removed)
        self._remove = command(self, tr("Remove"), tr("Do without this colour"), remove)
        self.menu.addActions([self._lock, *self._zero.values(), rename, self._remove])
        self._coin.setMenu(self.menu)
        self._coin.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._lock_button.setCheckable(True)
        self._lock_button.clicked.connect(self._lock.trigger)

    def _lay_out(self) -> None:
        for widget in (self._coin, self._name, self._lock_button):
            self.head.addWidget(widget)
        for square in (self._coin, self._lock_button):
            square.setProperty("flat", square is self._lock_button)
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
        self._controls.lit.emit(share_key(side, self._colour) * on, side)

    def _take_share(self, side: Side, text: str) -> None:
        typed = edits.typed_count if self._controls.scene.counts else self._typing.typed
        name = self.sliders[side].accessibleName()
        self._controls.edit(name, partial(typed, side=side, colour=self._colour, text=text))

    def _edit(self, title: str, change: Callable[..., BagScene], *values: str) -> None:
        self._controls.edit(title, lambda scene: change(scene, self._colour, *values))

    def _rename(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def _empty(self, side: Side) -> None:
        emptied = partial(edits.typed_share, side=side, colour=self._colour, text="0")
        try:
            self._controls.edit(self._zero[side].text(), emptied)
        except InputError as error:
            self._controls.failed.emit(explain(error))
