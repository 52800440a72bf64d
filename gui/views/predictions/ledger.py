"""Panels that are lines of text and level bars."""

from collections.abc import Iterable

from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import said
from coinbag.gui.figure.panel import TITLE_BAND, Panel
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, as_text, elided, plain
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, LINE, MARKER, SMALL
from coinbag.gui.views.predictions.meanings import click

PITCH = 30.0  # of lines, where there is room
_TIGHTEST = SMALL * LINE_HEIGHT + 0.1
CELL_GAP = 2 * GAP
NUMBER = 94.0  # the width of a cost with its unit
_WIDTH, _LINE = 440.0, 23.0
_BUTTON = 22.0
_BAR_HEIGHT = 16.0
_SHORTEST_BAR = 36.0


class Ledger(Panel[PredictionsScene]):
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
        """Text against the "w" or "e" side of a box, cut short if it must be."""
        if box.width < SMALL:
            return
        text = elided(as_text(wording), SMALL, box.width)
        x, lies = (box.left, "e") if side == "w" else (box.right, "w")
        self.live.label(text, (x, box.centre[1], lies), ink, SMALL, name=name)

    def words(self, wordings: list[Wording], box: Box, ink: str = "ink", name: str = "") -> None:
        """The first wording that fits, against the left of a box."""
        self.live.label(wordings, (box.left, box.centre[1], "e"), ink, SMALL, within=box, name=name)

    def number(
        self,
        wordings: Iterable[str],
        box: Box,
        ink: str = "ink",
        name: str = "",
        bold: bool = False,
    ) -> None:
        """The first wording that fits, against the right of a box. A number is never cut."""
        texts: list[Wording] = [plain(words, bold=bold) for words in wordings]
        spot, room = (box.right, box.centre[1], "w"), box.inset(left=-GAP)
        self.live.label(texts, spot, ink, SMALL, within=room, name=name)

    def level_bar(
        self, box: Box, value: float, full: float, ink: str, half: int | None = None
    ) -> None:
        """A bar that fills the box at `full`, and ends in an arrow beyond. Two may share a line."""
        if box.width < _SHORTEST_BAR:
            return
        y, end, reach = box.centre[1], box.right - MARKER, _BAR_HEIGHT / 2
        if half is not None:
            y, reach = y + (half - 0.5) * (reach + 1), reach / 2
        right = box.left + min(value / full, 1) * (end - box.left)
        self.live.box(Box(box.left, y - reach, right, y + reach), ink)
        if value > full:
            self.live.polygon(((end + 2, y - reach), (end + 2, y + reach), (box.right + 2, y)), ink)

    def pager(self, scene: PredictionsScene, line: Box, step: int, more: bool) -> Box:
        """On screen, buttons at the end of a line that turn the page. Returns the rest of it."""
        if not self.live.on_screen:
            return line
        buttons = [
            (0, tr("Let Go of the Rows"), lambda: scene.picking(None), bool(scene.pick)),
            (1, tr("Later Rows"), lambda: scene.scrolled(step), more),
            (-1, tr("Earlier Rows"), lambda: scene.scrolled(-step), bool(scene.skip)),
        ]
        for way, name, result, usable in buttons[not scene.pick :]:
            box, line = line._replace(left=line.right - _BUTTON), line.inset(right=_BUTTON)
            if usable:
                self.live.grip(click(box, name, result))
                with self.live.means(said(f"page {way}", "muted", name)):
                    self._button(*box.centre, way)
        return line

    def _button(self, x: float, y: float, way: int, reach: float = 5.5) -> None:
        if way:
            back = x - way * reach * 0.8
            self.live.polygon(((back, y - GAP), (back, y + GAP), (x + way * reach, y)), "axis")
        else:
            for down in (reach, -reach):
                self.live.line(x - reach, y - down, x + reach, y + down, "axis", LINE)


class Results(Ledger):
    """A panel of a few lines about a loaded table."""

    STACKS = MINOR = True

    def applies(self, scene: PredictionsScene) -> bool:
        return bool(scene.table) and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return _WIDTH, TITLE_BAND + 2 + self.line_count(scene) * _LINE

    def line_count(self, scene: PredictionsScene) -> int:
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
