"""A lesson step's caption, beneath any view's panels."""

from coinbag.core.errors import translatable
from coinbag.core.scene import Scene
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.text import LINE_HEIGHT, plain, wrapped
from coinbag.gui.theme import BODY, GAP, LARGE, SMALL, TITLE

_MOST_LINES = {LARGE: 2, TITLE: 3, BODY: 3, SMALL: 7}


class Caption(Strip[Scene]):
    """The largest text that keeps the caption to a few lines."""

    LAYER = Layer("caption", translatable("Caption"))

    def __init__(self) -> None:
        super().__init__()
        self.words = ""
        self._size = LARGE
        self._lines = 0

    def applies(self, scene: Scene) -> bool:
        return bool(self.words)

    def outgrown(self) -> bool:
        """Whether live numbers have made the words too long for the room that they were given."""
        lines = len(wrapped(plain(self.words), self._size, self.box.width)) if self.words else 0
        return self._lines < min(lines, _MOST_LINES[SMALL])

    def height(self, scene: Scene, width: float) -> float:
        for self._size, most in _MOST_LINES.items():
            self._lines = min(
                len(wrapped(plain(self.words), self._size, width)), _MOST_LINES[SMALL]
            )
            if self._lines <= most:
                break
        return self._lines * self._size * LINE_HEIGHT + GAP

    def draw(self, scene: Scene) -> None:
        self.live.paragraph(self.words, self.box, size=self._size, side="s", name="caption")
