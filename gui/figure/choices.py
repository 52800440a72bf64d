"""A question's choices, lettered, beneath any view's panels."""

import math
from collections.abc import Hashable

from coinbag.core.lessons.lesson import LETTERS, Step
from coinbag.core.scenes.base import Scene
from coinbag.core.views import TEXT
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.figure.lesson_text import typeset
from coinbag.gui.figure.panel import CAPTIONS, StepStrip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, bold, overhang, width_of, wrapped
from coinbag.gui.theme import BODY, CAPTION, FORMULA, GAP, HAIRLINE, LINE, SMALL

_BETWEEN = 2 * GAP  # two choices
_LEFT_EMS, _RIGHT_EMS = 1.9, 1.7  # of a choice's box, for its letter and for a tick or a cross
_LEAST_EMS = 8  # of a box's width
_MOST_LINES = 2  # of choices that stand side by side


class Choices(StepStrip):
    """Boxes side by side where they fit. Once revealed, the right one is ticked."""

    LAYER = CAPTIONS

    def __init__(self) -> None:
        super().__init__()
        self._texts: tuple[Text, ...] = ()
        self._right: int | None = None  # None while it is covered
        self._picked: int | None = None
        self._size, self._columns, self._width = CAPTION, 1, 0.0
        self.boxes: list[Box] = []

    def tell(self, step: Step) -> None:
        scene = step.scene
        choices = step.choices if CAPTIONS.on(scene) else ()
        self._texts = tuple(typeset(choice, scene) for choice in choices)
        self._right, self._picked = None if scene.covered else step.right, step.picked

    def applies(self, scene: Scene) -> bool:
        return bool(self._texts)

    def setting(self, scene: Scene) -> Hashable:
        return self._texts

    def choice_at(self, x: float, y: float) -> int | None:
        """The number of the choice at a point of the page, from 1."""
        return next((n for n, box in enumerate(self.boxes, 1) if box.holds(x, y)), None)

    def height(self, scene: Scene, width: float) -> float:
        """Take the fewest rows, and then the largest text, at which every choice is short."""
        count = len(self._texts)
        sizes = (FORMULA, CAPTION, BODY) if scene.view == TEXT else (CAPTION, BODY)
        shapes = dict.fromkeys((count, math.ceil(count / 2), 2))
        for columns, size in (*((c, size) for c in shapes for size in sizes), (2, SMALL)):
            self._columns, self._size = columns, size
            needed = max(width_of(text, size) for text in self._texts) + size
            wanted = max(needed + (_LEFT_EMS + _RIGHT_EMS) * size, _LEAST_EMS * size)
            self._width = min(wanted, (width + _BETWEEN) / columns - _BETWEEN)
            roomy = self._width >= min(wanted - _RIGHT_EMS * size, _LEAST_EMS * size)
            if roomy and all(len(self._lines(text)) <= _MOST_LINES for text in self._texts):
                break
        above = self._size if scene.view == TEXT else 1.5 * GAP
        return above + math.ceil(count / self._columns) * (self._row_height() + GAP)

    def draw(self, scene: Scene) -> None:
        height, rows = self._row_height(), math.ceil(len(self._texts) / self._columns)
        left = self.box.centre[0] - (self._columns * (self._width + _BETWEEN) - _BETWEEN) / 2
        top = self.box.bottom - rows * (height + GAP) + GAP / 2
        self.boxes = []
        for index, text in enumerate(self._texts):
            row, column = divmod(index, self._columns)
            x, y = left + column * (self._width + _BETWEEN), top + row * (height + GAP)
            self.boxes.append(Box(x, y, x + self._width, y + height))
            self._draw_choice(index + 1, text, self.boxes[-1])

    def _draw_choice(self, number: int, text: Text, box: Box) -> None:
        size, middle = self._size, box.centre[1]
        right, picked = number == self._right, number == self._picked
        wrong = picked and self._right is not None and not right
        ink = "truth" if right else "error" if wrong else "ink" if picked else None
        fill = f"{ink}/10" if ink else None
        self.live.box(box, fill, ink or "axis", LINE if ink else HAIRLINE, radius=GAP)
        letter = (box.left + _LEFT_EMS * size / 2, middle, "c")
        self.live.label(bold(LETTERS[number - 1]), letter, ink or "ink", size, name="letter")
        lines = self._lines(text)
        y = middle - sum(map(self._line_height, lines)) / 2
        faded = self._right is not None and not ink
        for line in filter(None, lines):
            spot = (box.left + _LEFT_EMS * size, y + overhang(line, size)[0], "se")
            self.live.label(line, spot, "muted" if faded else "ink", size, name="choice")
            y += self._line_height(line)
        if right or wrong:
            draw = draw_tick if right else _draw_cross
            draw(self.live, box.right - _RIGHT_EMS * size / 2, middle, size, ink or "ink")

    def _lines(self, text: Text) -> tuple[Text, ...]:
        return wrapped(text, self._size, self._width - (_LEFT_EMS + _RIGHT_EMS) * self._size)

    def _line_height(self, line: Text) -> float:
        return self._size * LINE_HEIGHT + sum(overhang(line, self._size))

    def _row_height(self) -> float:
        return max(sum(map(self._line_height, self._lines(t))) for t in self._texts) + 2 * GAP


def draw_tick(canvas: Canvas, x: float, y: float, size: float, ink: str) -> None:
    """A tick as large as a letter, around a point. The fonts have none."""
    corners = ((-9, 0), (-7, -2.2), (-2.8, 2), (7, -8), (9, -5.8), (-2.8, 6.4))
    canvas.polygon(((x + a * size / 22, y + b * size / 22) for a, b in corners), ink)


def _draw_cross(canvas: Canvas, x: float, y: float, size: float, ink: str) -> None:
    reach = 0.28 * size
    for slope in (reach, -reach):
        canvas.line(x - reach, y - slope, x + reach, y + slope, ink, size / 7.5)
