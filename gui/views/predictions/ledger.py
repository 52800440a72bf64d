"""Panels that are lines of text and level bars."""

from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Panel
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, elided, plain
from coinbag.gui.theme import GAP, MARKER, SMALL

PITCH = 30.0  # of lines, where there is room
_TIGHTEST = SMALL * LINE_HEIGHT + 0.1
CELL_GAP = 2 * GAP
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
        text = elided(plain(wording) if isinstance(wording, str) else wording, SMALL, box.width)
        x, lies = (box.left, "e") if side == "w" else (box.right, "w")
        self.live.label(text, (x, box.centre[1], lies), ink, SMALL, name=name)

    def level_bar(self, box: Box, value: float, full: float, ink: str) -> None:
        """A bar that fills the box at `full`, and ends in an arrow beyond that."""
        if box.width < _SHORTEST_BAR:
            return
        y, end = box.centre[1], box.right - MARKER
        right = box.left + min(value / full, 1) * (end - box.left)
        self.live.box(Box(box.left, y - _BAR_HEIGHT / 2, right, y + _BAR_HEIGHT / 2), ink)
        if value > full:
            tip = ((end + 2, y - MARKER), (end + 2, y + MARKER), (box.right + 2, y))
            self.live.polygon(tip, ink)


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
