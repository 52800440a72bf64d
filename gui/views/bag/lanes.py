"""How the colours' controls are set out: side by side, or as a table where that is too narrow."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import label
from coinbag.gui.widgets.symbol import Symbol

_GAP = 14
_ALWAYS_COLUMNS = 4  # for so few, a table would have shorter sliders
# In font sizes:
_NARROWEST_COLUMN = 12.5
_HEAD, _COIN = 8.5, 2.0


class Lane(QWidget):
    """A head and a cell for each bag, down a column or along a row of the table."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._head = QWidget()
        self.head = QHBoxLayout(self._head)
        self.cells = (QHBoxLayout(), QHBoxLayout())
        self._parts = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._parts.addWidget(self._head)
        for cell in self.cells:
            self._parts.addLayout(cell)
        for layout in (self.head, *self.cells, self._parts):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(2)

    def turn(self, head_width: int | None) -> None:
        """Lie along a row with a head of this width, or with None stand as a column."""
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.LeftToRight if head_width else ways.TopToBottom)
        self._parts.setSpacing(2 if head_width else 0)
        for part in range(self._parts.count()):  # the head takes spare height, the cells width
            self._parts.setStretch(part, int(bool(part) == bool(head_width)))
        self._head.setMinimumWidth(head_width or 0)
        self._head.setMaximumWidth(head_width or self.maximumWidth())

    def show_name(self, shown: bool) -> None:
        """Show or hide all of the head but its coin."""

    def show_cells(self, shown: tuple[bool, bool]) -> None:
        for part, (cell, on) in enumerate(zip(self.cells, shown, strict=True), 1):
            for place in range(cell.count()):
                if (item := cell.itemAt(place)) and (widget := item.widget()):
                    widget.setVisible(on)
            self._parts.setStretch(part, self._parts.stretch(part) * on)


class LaneHeading(Lane):
    """Says which slider is which."""

    def __init__(self) -> None:
        super().__init__()
        self._words = (label(tr("true"), "truth"), label(tr("assumed"), "assumed"))
        symbols = (Symbol("p", "truth"), Symbol("p̂", "assumed"))
        for cell, words, symbol in zip(self.cells, self._words, symbols, strict=True):
            cell.addWidget(words)
            cell.addWidget(symbol)
        self.head.setAlignment(Qt.AlignmentFlag.AlignLeft)

    def turn(self, head_width: int | None) -> None:
        super().turn(head_width)
        for cell, words in zip(self.cells, self._words, strict=True):
            words.setIndent(_GAP - 4 if head_width else 0)
            cell.setAlignment(Qt.AlignmentFlag.AlignLeft if head_width else Qt.AlignmentFlag(0))


class Lanes(QWidget):
    """The first few of some lanes, each with room for a slider that can be aimed."""

    def __init__(self, lanes: Sequence[Lane], *, names: bool) -> None:
        super().__init__()
        self._lanes, self._headings = lanes, (LaneHeading(), LaneHeading())
        self._count, self._cells, self._names = 0, (True, True), names
        self._state: tuple[object, ...] = ()
        self.corner = self._headings[0].head
        # It rearranges itself, and so never widens the window.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_GAP)
        self._grid.setVerticalSpacing(0)
        for lane in (*self._headings, *lanes):
            lane.setParent(self)

    def set_count(self, count: int, cells: tuple[bool, bool]) -> None:
        """Show so many lanes, each with its true slider, its assumed one, or both."""
        if (count, cells) != (self._count, self._cells):
            self._count, self._cells = count, cells
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        em, count = self.fontInfo().pixelSize(), self._count
        table = count > _ALWAYS_COLUMNS and self.width() < (count + 0.5) * _NARROWEST_COLUMN * em
        if self._state == (count, table, em, self._cells):
            return
        self._state = (count, table, em, self._cells)
        names = self._names or not (table and all(self._cells))
        places: dict[Lane, tuple[int, int]]
        if table:
            rows = math.ceil(count / 2)
            places = {heading: (0, half) for half, heading in enumerate(self._headings)}
            places |= {self._lanes[c]: (1 + c % rows, c // rows) for c in range(count)}
        else:
            lanes = (self._headings[0], *self._lanes[:count])
            places = {lane: (0, column) for column, lane in enumerate(lanes)}
        for lane in (*self._headings, *self._lanes):
            self._grid.removeWidget(lane)
            lane.turn(round((_HEAD if names else _COIN) * em) if table else None)
            lane.show_name(names)
            lane.show_cells(self._cells)
            if lane in places:
                self._grid.addWidget(lane, *places[lane])
            lane.setVisible(lane in places)
        stretched = range(2) if table else range(1, count + 1)
        for column in range(self._grid.columnCount()):
            self._grid.setColumnStretch(column, int(column in stretched))
