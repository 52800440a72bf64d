"""How the colours' controls are set out: side by side, or as a table where that is too narrow."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import label
from coinbag.gui.widgets.symbol import Symbol

_GAP = 14
_ALWAYS_COLUMNS = 4  # for so few colours, a table would have shorter sliders
# Widths, in font sizes:
_NARROWEST_COLUMN = 13.0
_COIN_HEAD, _NAMED_HEAD, _EDITED_HEAD = 2.0, 6.0, 8.5  # of a row of the table
_NARROWEST_NAMED_TABLE = 76.0  # a narrower one has coins without names, and longer sliders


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

    def orient(self, head_width: int | None) -> None:
        """Lie along a row with a head of this width, or with None stand as a column."""
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.LeftToRight if head_width else ways.TopToBottom)
        self._parts.setSpacing(2 if head_width else 0)
        for part in range(self._parts.count()):  # the head takes spare height, the cells width
            self._parts.setStretch(part, int(bool(part) == bool(head_width)))
        self._head.setMinimumWidth(head_width or 0)
        self._head.setMaximumWidth(head_width or self.maximumWidth())

    def show_cells(self, shown: tuple[bool, bool]) -> None:
        """Show or hide the cell of the true bag, and that of the assumed one."""
        for part, (cell, on) in enumerate(zip(self.cells, shown, strict=True), 1):
            for place in range(cell.count()):
                if (item := cell.itemAt(place)) and (widget := item.widget()):
                    widget.setVisible(on)
            self._parts.setStretch(part, self._parts.stretch(part) * on)


class _Headings(Lane):
    """The lane that says which slider belongs to which bag."""

    def __init__(self) -> None:
        super().__init__()
        self._words = (label(tr("true"), "truth"), label(tr("assumed"), "assumed"))
        symbols = (Symbol("p", "truth"), Symbol("p̂", "assumed"))
        for cell, words, symbol in zip(self.cells, self._words, symbols, strict=True):
            cell.addWidget(words)
            cell.addWidget(symbol)
        self.head.setAlignment(Qt.AlignmentFlag.AlignLeft)

    def orient(self, head_width: int | None) -> None:
        super().orient(head_width)
        for cell, words in zip(self.cells, self._words, strict=True):
            words.setIndent(_GAP - 4 if head_width else 0)
            cell.setAlignment(Qt.AlignmentFlag.AlignLeft if head_width else Qt.AlignmentFlag(0))


class ColourGrid(QWidget):
    """The lanes of the bag's colours, each with room for a slider that is long enough to aim."""

    def __init__(self, lanes: Sequence[Lane], corner: QWidget) -> None:
        super().__init__()
        self._lanes, self._headings = lanes, (_Headings(), _Headings())
        self._count, self._cells, self._editing = 0, (True, True), False
        self._arranged: tuple[object, ...] = ()
        self._arranging = False
        corner.setStyleSheet("padding: 0 3px;")
        self._headings[0].head.addWidget(corner)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_GAP)
        self._grid.setVerticalSpacing(0)
        for lane in (*self._headings, *lanes):
            lane.setParent(self)

    def show_colours(self, count: int, cells: tuple[bool, bool], *, editing: bool) -> None:
        """Show so many lanes, each with its true slider, its assumed one, or both."""
        if (count, cells, editing) != (self._count, self._cells, self._editing):
            self._count, self._cells, self._editing = count, cells, editing
            self._arrange()
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        """Wide enough for the colours to stand side by side."""
        return QSize(self._width_of_columns(), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        """It rearranges itself, and so never widens the window."""
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _width_of_columns(self) -> int:
        return round((self._count + 0.5) * _NARROWEST_COLUMN * self.fontInfo().pixelSize())

    def _arrange(self) -> None:
        font_size, count = self.fontInfo().pixelSize(), self._count
        table = count > _ALWAYS_COLUMNS and self.width() < self._width_of_columns()
        named = not all(self._cells) or self.width() >= _NARROWEST_NAMED_TABLE * font_size
        ems = _EDITED_HEAD if self._editing else _NAMED_HEAD if named else _COIN_HEAD
        head = round(ems * font_size) if table else None
        if self._arranging or self._arranged == (count, head, self._cells):
            return
        self._arranged, self._arranging = (count, head, self._cells), True
        self._place_lanes(count, head)
        self._arranging = False
        self._arrange()  # showing the lanes may have changed the width

    def _place_lanes(self, count: int, head: int | None) -> None:
        """Place so many lanes: in a table with heads of this width, or with None side by side."""
        table = head is not None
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
            lane.orient(head)
            lane.show_cells(self._cells)
            if lane in places:
                self._grid.addWidget(lane, *places[lane])
            lane.setVisible(lane in places)
        stretched = range(2) if table else range(1, count + 1)
        for column in range(self._grid.columnCount()):
            self._grid.setColumnStretch(column, int(column in stretched))
