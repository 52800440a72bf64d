"""Coins, and the words for sets of them."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsPathItem

from coinbag.core.bag.letters import letters_for
from coinbag.core.bag.scene import BagScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.figure.items import DiscItem
from coinbag.gui.figure.text import Text, bold, phrase
from coinbag.gui.fonts import font
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.wording import outcome_names
from coinbag.gui.theme import LINE, Theme, outcome_ink

_TYPESET_AT = 100
_LETTER_SIZE, _WIDEST_LETTERS = 1.3, 1.5  # in radii


@lru_cache(maxsize=128)
def coin_path(letters: str, radius: float) -> QPainterPath:
    """A disc around the origin with letters cut out of it, which Qt paints in one go."""
    face = font("bold", _TYPESET_AT)
    cut = QPainterPath()
    cut.addText(0, 0, face, letters)
    bounds = cut.boundingRect()
    cut.translate(-bounds.center().x(), QFontMetricsF(face).capHeight() / 2)
    scale = radius * min(_LETTER_SIZE / _TYPESET_AT, _WIDEST_LETTERS / max(bounds.width(), 1))
    path = QPainterPath()
    path.addEllipse(QPointF(), radius, radius)
    path.addPath(QTransform.fromScale(scale, scale).map(cut))
    return path


class CoinItem(QGraphicsPathItem):
    """A coin on the page: a disc of its colour, with its letter cut out."""

    def __init__(self) -> None:
        super().__init__()
        self.setPen(QPen(Qt.PenStyle.NoPen))

    def assign(
        self, theme: Theme, x: float, y: float, radius: float, letters: str, ink: str
    ) -> None:
        self.setPath(coin_path(letters, radius))
        self.setBrush(theme.colour(ink))
        self.setPos(x, y)

    def shape(self) -> QPainterPath:
        """The whole disc, so that the pointer does not fall through a letter."""
        disc = QPainterPath()
        disc.addEllipse(self.path().boundingRect())
        return disc


class LooseCoinItem(CoinItem):
    """A coin that is falling or being dragged, ringed so that it stands out from all it passes."""

    def __init__(self) -> None:
        super().__init__()
        self._ring = DiscItem(self)
        self._ring.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        super().setZValue(math.inf)

    def assign(
        self, theme: Theme, x: float, y: float, radius: float, letters: str, ink: str
    ) -> None:
        super().assign(theme, x, y, radius - LINE, letters, ink)
        self._ring.assign(theme, Box.around(0, 0, radius), "ring", "ink", LINE)

    def setZValue(self, z: float) -> None:
        """It stays on top, where the canvas would put it beneath the text."""


class Coins:
    """How the colours of one scene look, and what they are called."""

    def __init__(self, scene: BagScene) -> None:
        self.names = outcome_names(scene)
        self.letters = letters_for(self.names)
        self.inks = tuple(map(outcome_ink, scene.colours))

    def draw(
        self, canvas: Canvas, colour: int, x: float, y: float, radius: float, *, faded: bool = False
    ) -> Box:
        """Draw a coin, and return its place."""
        ink = self.inks[colour] + ("/60" if faded else "")
        canvas.mark(CoinItem, x, y, radius, self.letters[colour], ink)
        return Box.around(x, y, radius)

    def draw_loose(self, canvas: Canvas, colour: int, x: float, y: float, radius: float) -> None:
        """Draw a coin that is falling or being dragged, on top of everything."""
        canvas.mark(LooseCoinItem, x, y, radius, self.letters[colour], self.inks[colour])

    def listed(self, colours: Sequence[int], *, short: bool = False) -> Text:
        """Colours as in “blue, red or green”, or in short “B, R or G”, each in its own ink."""
        words = self.letters if short else self.names
        *others, last = (bold(words[colour], self.inks[colour]) for colour in colours)
        if not others:
            return last
        first = others[0]
        for other in others[1:]:
            first = phrase(tr("{first}, {second}"), first=first, second=other)
        return phrase(tr("{first} or {last}"), first=first, last=last)

    def questions(self, colours: Sequence[int]) -> Iterator[Text]:
        """Ways to ask whether a coin has one of these colours, from the best to the shortest."""
        ask = partial(phrase, tr("{colours}?"))
        yield ask(colours=self.listed(colours))
        yield ask(colours=self.listed(colours, short=True))
        yield ask(colours=sum((self.listed([colour], short=True) for colour in colours), ()))
