"""Strips of prose beneath a view's panels: its plain sentence, and the source of its data."""

from collections.abc import Iterable
from typing import ClassVar

from coinbag.core.errors import translatable
from coinbag.gui.figure.panel import Layer, S, Strip
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, as_text, wrapped
from coinbag.gui.theme import BODY, SMALL


class Prose(Strip[S]):
    """A paragraph that says something about the scene, and is as high as it can get in a drag."""

    TEXT_SIZE: ClassVar[int] = BODY
    MOST_LINES: ClassVar[int] = 4

    def words(self, scene: S) -> Wording:
        """What the strip says about a scene."""
        raise NotImplementedError

    def question(self, scene: S) -> Wording:
        """What the strip says in place of its `words` while results are covered."""
        return self.words(scene)

    def longest(self, scene: S) -> Iterable[Wording]:
        """Other words that a drag can lead to, which the strip must have room for."""
        return ()

    def height(self, scene: S, width: float) -> float:
        wordings = (self._said(scene), *self.longest(scene))
        lines = max(len(wrapped(as_text(words), self.TEXT_SIZE, width)) for words in wordings)
        return min(lines, self.MOST_LINES) * self.TEXT_SIZE * LINE_HEIGHT

    def draw(self, scene: S) -> None:
        words = self._said(scene)
        self.live.paragraph(words, self.box, "muted", self.TEXT_SIZE, name=self.LAYER.key)

    def _said(self, scene: S) -> Wording:
        return self.question(scene) if scene.covered else self.words(scene)


class Sentence(Prose[S]):
    """One plain sentence that says what the numbers on show mean."""

    LAYER = Layer("sentence", translatable("Plain sentence"))
    MINOR = True


class SourceLine(Prose[S]):
    """Small print that says where the data came from. With no words, it takes no room."""

    LAYER = Layer("source", translatable("Source of the data"))
    TEXT_SIZE = SMALL
    MOST_LINES = 3

    def applies(self, scene: S) -> bool:
        return super().applies(scene) and bool(self.words(scene))
