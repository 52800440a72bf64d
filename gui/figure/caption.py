"""A lesson step's caption, beneath any view's panels."""

from coinbag.core.lessons.lesson import Step, filled_in
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.panel import CAPTIONS, StepStrip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, plain, spoken, width_of, wrapped
from coinbag.gui.language import tr_lesson, unit_name
from coinbag.gui.theme import BODY, CAPTION, GAP, SMALL

_MOST_LINES = {CAPTION: 3, BODY: 4, SMALL: 8}
_LEAST_LINES = 2  # so that the figure holds still from one short caption to the next
_RAG = 4  # how many ems a balanced line may be longer than the mean


def caption_of(step: Step) -> str:
    """A step's caption as it is shown: in the current language, with the scene's numbers."""
    words = tr_lesson(step.words_for(step.scene))
    return filled_in(words, step.scene, unit_name(step.scene.unit))


def step_strips() -> list[StepStrip]:
    return [Caption()]


class Caption(StepStrip):
    """The largest text that keeps the caption to a few lines."""

    LAYER = CAPTIONS

    def __init__(self) -> None:
        super().__init__()
        self.words = ""
        self._size = CAPTION
        self._lines = 0

    def tell(self, step: Step) -> None:
        self.words = caption_of(step) if CAPTIONS.on(step.scene) else ""

    def applies(self, scene: Scene) -> bool:
        return bool(self.words)

    def outgrown(self) -> bool:
        lines = len(wrapped(plain(self.words), self._size, self.box.width)) if self.words else 0
        return self._lines < min(lines, _MOST_LINES[SMALL])

    def height(self, scene: Scene, width: float) -> float:
        for self._size, most in _MOST_LINES.items():
            self._lines = min(
                len(wrapped(plain(self.words), self._size, width)), _MOST_LINES[SMALL]
            )
            if self._lines <= most:
                break
        self._lines = max(self._lines, _LEAST_LINES)
        return self._lines * self._size * LINE_HEIGHT + 2 * GAP

    def draw(self, scene: Scene) -> None:
        lines = [line for part in self.words.split("\n") for line in self._balanced(plain(part))]
        self.live.paragraph(
            "\n".join(map(spoken, lines)),
            self.box.inset(top=2 * GAP),
            size=self._size,
            name="caption",
        )

    def _balanced(self, text: Text) -> tuple[Text, ...]:
        """Lines of about one length, so that no word stands alone on the last."""
        size, width = self._size, self.box.width
        lines = wrapped(text, size, width)
        even = wrapped(text, size, min(width, width_of(text, size) / len(lines) + _RAG * size))
        return even if len(even) == len(lines) else lines
