"""A lesson step's heading, caption and feedback, above and beneath any view's panels."""

import re
from collections.abc import Hashable, Iterator
from typing import ClassVar

from coinbag.core.lessons.lesson import Step
from coinbag.core.scenes.base import Scene
from coinbag.core.views import TEXT
from coinbag.gui.figure.choices import Choices
from coinbag.gui.figure.goal import GoalLine
from coinbag.gui.figure.lesson_text import DISPLAY, as_plain, typeset
from coinbag.gui.figure.panel import CAPTIONS, StepStrip
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    bold,
    elided,
    overhang,
    plain,
    width_of,
    wrapped,
)
from coinbag.gui.language import tr
from coinbag.gui.theme import BODY, CAPTION, FORMULA, GAP, LARGE, SMALL

_RAG = 4  # how many ems a balanced line may be longer than the mean
_DISPLAY_GAP = 0.35  # in ems, above and below a formula on a line of its own
_BLANK_LINE = 0.6  # in ems
_SENTENCE_END = re.compile(r"[.?!] |[。？！]")


def caption_of(step: Step) -> str:
    """A step's question or caption as plain text: in the current language, with its numbers."""
    return as_plain(step.words_for(step.scene), step.scene)


def heading_of(step: Step) -> str:
    """A step's heading as plain text."""
    return as_plain(step.heading, step.scene)


def step_strips() -> list[StepStrip]:
    """The strips that every figure has for a step, from the top of the page down."""
    return [Heading(), TextHeading(), Caption(), TextBody(), Choices(), Feedback(), GoalLine()]


class _Words(StepStrip):
    """One of a step's texts, in the largest size at which it takes only a few lines."""

    LAYER = CAPTIONS
    NAME: ClassVar[str]
    ALONE: ClassVar[bool] = False  # whether it is for a step without a figure
    MOST_LINES: ClassVar[dict[int, float]]  # by text size, from the largest
    LEAST_LINES: ClassVar[int] = 1
    LEAST_EMS: ClassVar[int]  # in a line, so that a narrow page gets smaller text
    GAPS: ClassVar[tuple[float, float]]  # above and below
    LEADING: ClassVar[float] = LINE_HEIGHT

    def __init__(self) -> None:
        super().__init__()
        self._text: Text = ()
        self._size = CAPTION
        self._height = 0.0

    def tell(self, step: Step) -> None:
        scene = step.scene
        shown = CAPTIONS.on(scene) and (scene.view == TEXT) == self.ALONE
        words = step.heading if self.ON_TOP else step.words_for(scene)
        self._text = typeset(words, scene, bold=self.ON_TOP) if shown and words else ()

    def applies(self, scene: Scene) -> bool:
        return bool(self._text)

    def outgrown(self) -> bool:
        return bool(self._text) and self._height < self._needed(self.box.width) - 1e-3

    def height(self, scene: Scene, width: float) -> float:
        for size, most in self.MOST_LINES.items():
            self._size = size
            roomy = width >= max(self.LEAST_EMS * size, self._widest_formula() + size)
            if roomy and self._height_of(wrapped(self._text, size, width)) <= self._lines(most):
                break
        self._height = max(self._needed(width), self._lines(self.LEAST_LINES))
        return self._height + sum(self.GAPS)

    def draw_still(self, scene: Scene) -> None:
        """Shrink the text if a small page has given it less room than it asked for."""
        for size in [size for size in self.MOST_LINES if size <= self._size]:
            self._size = size
            if self._needed(self.box.width) <= self.box.height - sum(self.GAPS) + 1e-3:
                break

    def draw(self, scene: Scene) -> None:
        box, size = self.box.inset(top=self.GAPS[0], bottom=self.GAPS[1]), self._size
        lines = list(self._balanced())
        while len(lines) > 1 and self._height_of(tuple(lines)) > box.height + 1e-3:
            lines[-2:] = [elided(lines[-2] + plain(" …"), size, box.width)]
        y = box.top + max(box.height - self._height_of(tuple(lines)), 0) / 2
        widest = max(width_of(line, size) for line in lines)
        for line in lines:
            above, height = self._room(line)
            flush = self.ALONE and not self.ON_TOP and not _is_display(line)
            x = box.centre[0] - (widest if flush else width_of(line, size)) / 2
            if line:
                self.live.label(line, (x, y + above, "se"), size=size, name=self.NAME)
            y += height

    def _balanced(self) -> tuple[Text, ...]:
        """Lines of whole sentences, or of about one length, so that no word stands alone."""
        size, width = self._size, self.box.width
        lines = wrapped(self._text, size, width)
        if any("\n" in span.letters for span in self._text):
            return lines
        if len(lines) == 2:
            halves = {max(width_of(half, size) for half in two): two for two in _halves(self._text)}
            if halves and min(halves) <= width and self._is_as_low(halves[min(halves)], lines):
                return halves[min(halves)]
        mean = max(width_of(self._text, size) / len(lines), self._widest_formula())
        even = wrapped(self._text, size, min(width, mean + _RAG * size))
        return even if len(even) == len(lines) and self._is_as_low(even, lines) else lines

    def _widest_formula(self) -> float:
        return max(width_of((span,), self._size) if span.drawing else 0 for span in self._text)

    def _is_as_low(self, lines: tuple[Text, ...], others: tuple[Text, ...]) -> bool:
        return self._height_of(lines) <= self._height_of(others)

    def _needed(self, width: float) -> float:
        """The height of the words. Only in the smallest size are they ever cut short."""
        height = self._height_of(wrapped(self._text, self._size, width))
        least = min(self.MOST_LINES)
        return min(height, self._lines(self.MOST_LINES[least])) if self._size == least else height

    def _lines(self, count: float) -> float:
        return count * self._size * self.LEADING + 1e-6

    def _height_of(self, lines: tuple[Text, ...]) -> float:
        return sum(self._room(line)[1] for line in lines)

    def _room(self, line: Text) -> tuple[float, float]:
        """The space above a line, and all the height that it takes."""
        above, below = overhang(line, self._size)
        gap = _DISPLAY_GAP * self._size * _is_display(line)
        own = self._size * (self.LEADING if line else _BLANK_LINE)
        return above + gap, above + own + below + 2 * gap


class Heading(_Words):
    ON_TOP, NAME, GAPS = True, "heading", (0.0, GAP)
    MOST_LINES: ClassVar = {FORMULA: 1.5, LARGE: 2, CAPTION: 2, BODY: 3}
    LEAST_EMS = 22


class Caption(_Words):
    NAME, GAPS = "caption", (2 * GAP, 0.0)
    MOST_LINES: ClassVar = {LARGE: 2.9, CAPTION: 4.9, BODY: 5, SMALL: 9}
    LEAST_EMS = 30
    LEAST_LINES = 2  # so that the figure holds still from one short caption to the next


class Feedback(_Words):
    """Whether the student's choice was right, and what the lesson says to that choice."""

    NAME, GAPS = "feedback", (GAP / 2, 0.0)
    MOST_LINES: ClassVar = {CAPTION: 1.6, BODY: 3.2, SMALL: 5}
    LEAST_EMS = 30

    def tell(self, step: Step) -> None:
        self._text = ()
        if step.picked and not step.scene.covered and CAPTIONS.on(step.scene):
            right = step.picked == step.right
            verdict = bold(tr("Right."), "truth") if right else bold(tr("Not quite."), "error")
            words = typeset(step.feedback_on(step.picked), step.scene)
            self._text = verdict + (words and plain(" ") + words)

    def setting(self, scene: Scene) -> Hashable:
        return self._text


class TextHeading(_Words):
    ON_TOP, ALONE, NAME, GAPS = True, True, "heading", (0.0, 4 * GAP)
    MOST_LINES: ClassVar = {48: 1, 38: 1.5, FORMULA: 2, CAPTION: 3}
    LEAST_EMS = 16


class TextBody(_Words):
    ALONE, NAME, GAPS = True, "caption", (0.0, 0.0)
    LEADING, LEAST_EMS = 1.5, 24
    MOST_LINES: ClassVar = {36: 9, FORMULA: 11, LARGE: 13, CAPTION: 15, BODY: 18, SMALL: 30}


def _halves(text: Text) -> Iterator[tuple[Text, Text]]:
    """Each way to part the text between two sentences."""
    for at, span in enumerate(text):
        for end in () if span.drawing else _SENTENCE_END.finditer(span.letters):
            head, tail = span.letters[: end.end()].rstrip(), span.letters[end.end() :]
            rest = (span._replace(letters=tail),) * bool(tail) + text[at + 1 :]
            yield (*text[:at], span._replace(letters=head)), rest


def _is_display(line: Text) -> bool:
    return any(DISPLAY in span.keys for span in line)
