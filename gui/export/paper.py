"""A worksheet's pages: its entries set one beneath another, with room to write."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from coinbag.core import InputError
from coinbag.core.lessons.lesson import LETTERS, Lesson, Step
from coinbag.core.lessons.worksheet import Entry, key_of, students_copy
from coinbag.core.sizes import Size
from coinbag.core.views import TEXT
from coinbag.gui.export.renderer import Page, Renderer
from coinbag.gui.figure.lesson_text import DISPLAY, typeset
from coinbag.gui.figure.painting import Writer
from coinbag.gui.figure.panel import Strip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, elided, overhang, plain, width_of, wrapped
from coinbag.gui.language import tr, tr_lesson
from coinbag.gui.theme import BODY, CAPTION, FORMULA, HAIRLINE, SMALL

_UNITS_PER_MM = 5.3  # so that the body text is 10 pt
_MARGIN = 14 * _UNITS_PER_MM
_FOOT = 4 * _UNITS_PER_MM  # from the last entry to the page's number
_RULED = 8 * _UNITS_PER_MM  # between two lines to write on
_FIGURE, _TALLEST_FIGURE = 56 * _UNITS_PER_MM, 76 * _UNITS_PER_MM
_FIGURE_STEP = 4 * _UNITS_PER_MM  # figures grow in such steps, so that few need laying out
_PANELS_ABREAST = 4  # more need a second row, and so the tallest figure
_LEAST_PAPER_MM = 140
_LINES, _MOST_LINES = 2, 5  # to write on
_SPACE, _BETWEEN_ENTRIES = 6.0, 28.0  # within an entry, and between two
_INDENT = 46.0  # for a question's number


class _Band(NamedTuple):
    """A stretch of the page, which paints itself with its top left corner at the origin."""

    height: float
    paint: Callable[[QPainter], None] = lambda _: None


class _Block(NamedTuple):
    """What stays on one page. The page's spare room goes to its figure and its ruled lines."""

    above: list[_Band]
    figure: Step | None = None
    below: Sequence[_Band] = ()
    ruled: bool = False
    least: float = 0.0  # the least height of the figure

    @property
    def height(self) -> float:
        words = sum(band.height for band in (*self.above, *self.below))
        return words + self.least + self.ruled * _LINES * _RULED


_PageBlocks: TypeAlias = list[_Block]  # the blocks on one page


class Worksheet:
    """Lays a lesson out on the paper of a renderer's look."""

    def __init__(self, renderer: Renderer, lesson: Lesson, *, answers: bool) -> None:
        size = renderer.look.size
        if size.unit != "mm" or min(size[:2]) < _LEAST_PAPER_MM:
            raise InputError(
                "A worksheet needs paper: A4, Letter, or at least {least} mm a side.",
                least=_LEAST_PAPER_MM,
            )
        self._renderer, self._theme, self._answers = renderer, renderer.look.theme, answers
        self._paper = QRectF(0, 0, size.width * _UNITS_PER_MM, size.height * _UNITS_PER_MM)
        self._width = self._paper.width() - 2 * _MARGIN
        self._height = self._paper.height() - 2 * _MARGIN - _FOOT
        self._title = tr_lesson(lesson.title) or tr("Worksheet")
        self._entries = key_of(lesson) if answers else students_copy(lesson)
        if not self._entries:
            raise InputError("Every step is kept off the worksheet, so there is nothing to export.")

    def pages(self) -> list[Page]:
        """A function that paints each page. No entry is split between two pages."""
        pages: list[_PageBlocks] = [[self._top()]]
        blocks = [self._block(entry) for entry in self._entries]
        for entry, block, after in zip(self._entries, blocks, [*blocks[1:], None], strict=True):
            if block.height > self._height:
                raise InputError("A step is too long for this paper. Choose a larger size.")
            # A bare heading goes to the page of what it heads.
            bare = entry.scene.view == TEXT and not entry.words
            needed = block.height + (after.height + _BETWEEN_ENTRIES if bare and after else 0)
            if needed > self._spare(pages[-1]) - _BETWEEN_ENTRIES:
                pages.append([])
            pages[-1].append(block)
        return [
            partial(self._paint, on_page, f"{number} / {len(pages)}")
            for number, on_page in enumerate(pages, 1)
        ]

    def _spare(self, on_page: _PageBlocks) -> float:
        return (
            self._height
            + _BETWEEN_ENTRIES
            - sum(block.height + _BETWEEN_ENTRIES for block in on_page)
        )

    def _top(self) -> _Block:
        title = self._prose(plain(self._title, bold=True), FORMULA)
        if self._answers:
            return _Block([*title, *self._prose(plain(tr("Answer key"), "muted"), CAPTION)])
        return _Block([*title, _Band(3 * _SPACE), _Band(SMALL * LINE_HEIGHT, self._paint_blanks)])

    def _block(self, entry: Entry) -> _Block:
        scene, asks = entry.scene, entry.number is not None
        bands: list[_Band] = []
        if entry.heading:
            bands += [
                *self._prose(typeset(entry.heading, scene, bold=True), CAPTION),
                _Band(_SPACE),
            ]
        words = typeset(entry.words, scene)
        if asks:
            bands += self._prose(
                words or plain(tr("Find the covered results.")), mark=f"{entry.number}."
            )
        elif words:
            bands += self._prose(words)
        panels = self._renderer.figure(scene.view).panels_for(scene)
        panels = [panel for panel in panels if panel.applies(scene)]
        crowded = sum(not isinstance(panel, Strip) for panel in panels) > _PANELS_ABREAST
        figure = Step(scene) if panels else None
        least = (_TALLEST_FIGURE if crowded else _FIGURE) if panels else 0.0
        said = typeset(entry.answer or "", scene)
        said = plain(tr("A later step has the answer."), "muted") if entry.later else said
        answer = self._prose(said, mark="→") if said else []
        ruled = asks and entry.answer is None and not entry.choices
        return _Block([*bands, _Band(_SPACE)], figure, self._choices(entry) + answer, ruled, least)

    def _choices(self, entry: Entry) -> list[_Band]:
        """The lettered choices, with the right one marked in the key, or a blank for confidence."""
        bands = []
        for number, choice in enumerate(entry.choices, 1):
            text = typeset(choice, entry.scene, bold=number == entry.right)
            if number == entry.right:
                text += plain("  ← " + tr("right"), "truth", bold=True)
            bands += self._prose(text, mark=f"({LETTERS[number - 1]})", left=_INDENT)
        if entry.choices and not self._answers:
            blank = plain(tr("How sure are you?") + " ______ %", "muted")
            bands += [_Band(_SPACE), *self._prose(blank, left=_INDENT)]
        return [*bands, _Band(_SPACE)] if bands else []

    def _prose(self, text: Text, size: int = BODY, mark: str = "", left: float = 0) -> list[_Band]:
        """A band for each line of a text. A mark, such as a number, hangs before the first."""
        margin, left, bands = left, left + _INDENT * bool(mark), list[_Band]()
        for line in wrapped(text, size, self._width - left):
            above, below = overhang(line, size)
            x = left
            if any(DISPLAY in span.keys for span in line):
                x = (left + self._width - width_of(line, size)) / 2
                above, below = above + _SPACE, below + _SPACE
            parts = [(margin, plain("" if bands else mark, bold=True)), (x, line)]
            paint = partial(self._paint_line, parts, above, size)
            bands.append(_Band(above + size * LINE_HEIGHT + below, paint))
        return bands

    def _paint(self, on_page: _PageBlocks, number: str, painter: QPainter, target: QRectF) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(target, self._theme.colour("ground"))
        painter.scale(target.width() / self._paper.width(), target.height() / self._paper.height())
        painter.translate(_MARGIN, _MARGIN)
        title = elided(plain(self._title, "muted"), SMALL, 0.8 * self._width)
        page_number = plain(number, "muted")
        foot = [(0.0, title), (self._width - width_of(page_number, SMALL), page_number)]
        self._paint_line(foot, self._height + _FOOT, SMALL, painter)
        spare = self._spare(on_page)
        asking = max(sum(block.ruled for block in on_page), 1)
        more = min(int(spare / 2 / (_RULED * asking)), _MOST_LINES - _LINES)
        spare -= more * _RULED * sum(block.ruled for block in on_page)
        figures = max(sum(bool(block.figure) for block in on_page), 1)
        rule = _Band(_RULED, partial(self._paint_rule, "edge", _INDENT, self._width, _RULED))
        divider = _Band(
            _BETWEEN_ENTRIES,
            partial(self._paint_rule, "grid", 0, self._width, _BETWEEN_ENTRIES / 2),
        )
        for place, (above, step, below, ruled, least) in enumerate(on_page, 1):
            height = min(least + spare / figures // _FIGURE_STEP * _FIGURE_STEP, _TALLEST_FIGURE)
            figure = [_Band(height, partial(self._paint_figure, step, height))] if step else []
            lines = [rule] * (_LINES + more) * ruled
            gap = (
                divider if step and not ruled and place < len(on_page) else _Band(_BETWEEN_ENTRIES)
            )
            for band in (*above, *figure, *below, *lines, gap):
                painter.save()
                band.paint(painter)
                painter.restore()
                painter.translate(0, band.height)
        painter.restore()

    def _paint_line(
        self, parts: Sequence[tuple[float, Text]], top: float, size: int, painter: QPainter
    ) -> None:
        for left, text in parts:
            painter.save()
            painter.translate(left, top)
            Writer(painter, self._theme).write(text, size, self._theme.colour("ink"))
            painter.restore()

    def _paint_figure(self, step: Step, height: float, painter: QPainter) -> None:
        size = Size(self._width / _UNITS_PER_MM, height / _UNITS_PER_MM, "mm")
        target = QRectF(0, 0, self._width, height)
        self._renderer.draw(step, size).paint_on(painter, target, transparent=True)

    def _paint_rule(self, ink: str, left: float, right: float, y: float, painter: QPainter) -> None:
        painter.setPen(QPen(self._theme.colour(ink), HAIRLINE))
        painter.drawLine(QLineF(left, y, right, y))

    def _paint_blanks(self, painter: QPainter) -> None:
        for words, start, end in ((tr("Name:"), 0.0, 0.62), (tr("Date:"), 0.66, 1.0)):
            text, left = plain(words, "muted"), start * self._width
            self._paint_line([(left, text)], 0, SMALL, painter)
            left += width_of(text, SMALL) + _SPACE
            self._paint_rule("edge", left, end * self._width, SMALL, painter)
