"""The base of the panels that are rows of text, and the column of level bars among them."""

from collections.abc import Iterable, Sequence
from typing import Any

from coinbag.core.predictions import selection
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.axes import Axes
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import said
from coinbag.gui.figure.panel import TITLE_BAND, Panel
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, fitted, plain
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LINE, MARKER, SMALL
from coinbag.gui.views.predictions.clicks import click, open_in_softmax

PITCH = 30.0  # of lines, where there is room
CELL_GAP = 2 * GAP
NUMBER = 94.0  # the width of a cost with its unit
_TIGHTEST = SMALL * LINE_HEIGHT + 0.1
_WIDTH, _LINE = 440.0, 23.0
_BUTTON = 22.0
_BAR_HEIGHT = 16.0
_SHORTEST_BAR = 36.0


class BarColumn(Axes):
    """A view box over a column of cells. Its x is a loss, and its y counts lines from the top."""

    def __init__(self, panel: Panel[Any]) -> None:
        super().__init__(panel)
        self._canvas = panel.live
        self._roomy = False

    def cover(self, cells: Sequence[Box], full: float) -> None:
        """Lie over some cells, one beneath the other. A bar of length `full` fills its cell."""
        self._roomy = bool(cells) and cells[0].width >= _SHORTEST_BAR
        if self._roomy:
            frame = cells[0]._replace(bottom=cells[-1].bottom).inset(right=MARKER)
            ranges = (0.0, full), (-float(len(cells)), 0.0)
            if (frame, ranges) != (self.frame, self.ranges):
                self.show_ranges(frame, *ranges)

    def level_bar(self, line: int, value: float, ink: str, half: int | None = None) -> None:
        """A bar that ends in an arrow if it is off the scale. Two `half` bars can share a line."""
        if not self._roomy:
            return
        full, lines_per_unit = self.ranges[0][1], -self.ranges[1][0] / self.frame.height
        middle, reach = -line - 0.5, _BAR_HEIGHT / 2 * lines_per_unit
        if half is not None:
            middle, reach = middle - (half - 0.5) * (reach + lines_per_unit), reach / 2
        self.bars(self._canvas, 0.0, min(value, full), middle - reach, middle + reach, ink)
        if value > full:
            x, y = self.frame.right + 2, self.y(middle)
            barbs = ((x, self.y(middle + way)) for way in (reach, -reach))
            self._canvas.polygon((*barbs, (x + MARKER, y)), ink)


class TextRows(Panel[PredictionsScene]):
    """A panel of lines beneath its title, each of which is split into cells."""

    text_size = SMALL

    def lines(self, wanted: int, pitch: float = PITCH) -> list[Box]:
        """As many of the wanted lines as fit beneath the title."""
        room = self.box.inset(top=self.title_band + 2)
        count = min(wanted, int(room.height / _TIGHTEST))
        pitch = min(pitch, room.height / max(count, 1))
        tops = (room.top + line * pitch for line in range(count))
        return [Box(room.left, top, room.right, top + pitch) for top in tops]

    def cell(
        self, wording: Wording, box: Box, ink: str = "ink", side: str = "w", name: str = ""
    ) -> None:
        """Write text against the "w" or "e" side of a box, cut short if it must be."""
        if box.width >= SMALL:
            text = fitted([wording], box.width, (self.text_size,))[0]
            x, lies = (box.left, "e") if side == "w" else (box.right, "w")
            self.live.label(text, (x, box.centre[1], lies), ink, self.text_size, name=name)

    def words(self, wordings: list[Wording], box: Box, ink: str = "ink", name: str = "") -> None:
        """Write the first wording that fits, against the left of a box."""
        self.live.label(wordings, (box.left, box.centre[1], "e"), ink, SMALL, within=box, name=name)

    def number(
        self,
        wordings: Iterable[str],
        box: Box,
        ink: str = "ink",
        name: str = "",
        bold: bool = False,
    ) -> None:
        """Write the first wording that fits, against the right of a box. A number is never cut."""
        spot, room = (box.right, box.centre[1], "w"), box.inset(left=-GAP)
        for text in (plain(words, bold=bold) for words in wordings):
            if self.live.label(text, spot, ink, self.text_size, within=room, name=name):
                return

    def link_to_softmax(self, scene: PredictionsScene, row: int, box: Box, model: int = 0) -> None:
        """Let a click on part of a line open its row in Softmax, if the table has many classes."""
        if scene.many_classes:
            self.live.grip(open_in_softmax(scene, row, box, model))

    def pager(self, scene: PredictionsScene, line: Box, step: int, more: bool) -> Box:
        """On screen, put buttons that turn the page at the end of a line. Returns the rest."""
        if not self.live.on_screen:
            return line
        buttons = [
            (
                0,
                tr("Clear the Selection"),
                lambda: selection.picking(scene, None),
                bool(scene.pick),
            ),
            (1, tr("Later Rows"), lambda: selection.scrolled(scene, step), more),
            (-1, tr("Earlier Rows"), lambda: selection.scrolled(scene, -step), bool(scene.skip)),
        ]
        for way, name, result, usable in buttons[not scene.pick :]:
            box, line = line._replace(left=line.right - _BUTTON), line.inset(right=_BUTTON)
            if usable:
                self.live.grip(click(box, name, result))
                with self.live.means(said(f"page {way}", "muted", name)):
                    self._button(*box.centre, way)
        return line

    def _button(self, x: float, y: float, way: int, reach: float = 5.5) -> None:
        """An arrowhead to the right (1) or the left (-1), or a cross (0)."""
        if way:
            back = x - way * reach * 0.8
            self.live.polygon(((back, y - GAP), (back, y + GAP), (x + way * reach, y)), "axis")
        else:
            for down in (reach, -reach):
                self.live.line(x - reach, y - down, x + reach, y + down, "axis", LINE)


class TableResults(TextRows):
    """A panel of a few lines about a loaded table. Several stack in one column."""

    STACKS = MINOR = True

    def applies(self, scene: PredictionsScene) -> bool:
        return bool(scene.table) and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        width = _WIDTH * (0.78 if scene.few_rows else 1)
        return width, TITLE_BAND + 2 + self.line_count(scene) * _LINE

    def line_count(self, scene: PredictionsScene) -> int:
        """How many lines the panel would like."""
        raise NotImplementedError


def split(line: Box, *widths: float) -> list[Box]:
    """A line's cells. Widths of 0 share what the others leave, and those shrink if they must."""
    fixed = [width for width in widths if width]
    gaps = CELL_GAP * (len(fixed) - 1)
    scale = min(max(line.width - gaps, 1) / sum(fixed), 1.0)
    spare = max(line.width - gaps - sum(fixed), 0) / max(widths.count(0), 1)
    cells, left = [], line.left
    for width in widths:
        step = width * scale + CELL_GAP if width else spare
        cells.append(Box(left, line.top, left + max(step - CELL_GAP, 0), line.bottom))
        left += step
    return cells
