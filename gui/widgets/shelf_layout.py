"""Where the parts of a shelf go: sliders on the left, buttons on the right, open rows above."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QLayout,
    QMenu,
    QToolButton,
    QWidget,
)

from coinbag.gui.language import tr
from coinbag.gui.widgets.commands import button, command
from coinbag.gui.widgets.layouts import column, row
from coinbag.gui.widgets.segments import Segments

_MARGINS = (16, 7, 16, 7)
_GAP = 6
_GROUP_GAP = 20
_TWO_SLIDERS = 4.3  # their height, in font sizes
_SLIDER_COLUMN = 2  # of the grid, after the label and the symbol


class ShelfLayout(QObject):
    """Lays out a shelf so that its buttons hold still.

    The buttons are anchored to the bottom right corner, with More and the modes last, since the
    others may change with the mode. Where the width runs short, they go beneath the sliders.
    """

    def __init__(self, shelf: QWidget, more: QMenu) -> None:
        super().__init__(shelf)
        self._shelf, self._menu = shelf, more
        self._changed = True  # whether anything was shown or hidden since `arrange`
        self._tab_order_set = False
        self._widest: dict[int, int] = {}  # the buttons' greatest width so far, at this font size
        self._shown: dict[QWidget, bool] = {}

        self.sliders = QWidget()
        self._grid = QGridLayout(self.sliders)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_GAP)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(_SLIDER_COLUMN, 1)

        tip = tr("Further commands and controls of this view")
        self.more = button(command(shelf, tr("More"), tip, self._open_more))
        self.segments = Segments()
        self._button_row = row(1, self.segments, self.more, gap=_GAP)
        self.buttons = QWidget()
        self.buttons.setLayout(self._button_row)

        self._rows = column(gap=_GAP)
        self._main = row((self.sliders, 3), (self.buttons, 0), gap=_GROUP_GAP)
        self._main.setAlignment(self.buttons, Qt.AlignmentFlag.AlignBottom)
        shelf.setLayout(column(self._rows, self._main, margins=_MARGINS, gap=_GAP))
        shelf.installEventFilter(self)

    def add_slider(self, *widgets: QWidget | None) -> None:
        """Add a line of a label, a symbol if there is one, a slider and a box."""
        line = self._grid.rowCount()
        for place, widget in enumerate(widgets):
            if widget:
                self._grid.addWidget(widget, line, place)

    def add_wide(self, widget: QWidget) -> None:
        """Add a widget that takes the sliders' whole width."""
        self._grid.addWidget(widget, self._grid.rowCount(), 0, 1, _SLIDER_COLUMN + 2)

    def add_button(self, action: QAction, short: str, *, leading: bool) -> QToolButton:
        """Add a button for a command: a leading one first, or a plain one after the others."""
        result = button(action, steady=True)
        result.setProperty("leading", leading)
        if short:
            action.setIconText(short)
        place = 1 if leading else self._button_row.indexOf(self.segments)
        self._button_row.insertWidget(place, result)
        return result

    def add_row(self, widget: QWidget) -> None:
        """Add a row that is hidden until `set_shown` opens it."""
        self._rows.addWidget(widget)
        self.set_shown(widget, False)

    def set_shown(self, widget: QWidget, shown: bool) -> None:
        """Show or hide a part. A row opens above those that are open, which so stay in place."""
        if self._shown.get(widget) != shown:
            self._shown[widget], self._changed = shown, True
            if shown and self._rows.indexOf(widget) > 0:
                self._rows.removeWidget(widget)
                self._rows.insertWidget(0, widget)
            widget.setVisible(shown)

    def arrange(self) -> None:
        """Hide the groups that have nothing on show, and the shelf itself if all are empty."""
        if not self._changed:
            return
        self._changed = False
        for group in (self.segments, self.buttons, self.sliders, self._shelf):
            group.setVisible(any(not part.isHidden() for part in _widgets_in(group.layout())))
        self._fit()
        if not self._tab_order_set:
            self._tab_order_set = True
            stops = (*tab_stops(self._main), *tab_stops(self._rows))
            for first, second in pairwise(stops):
                QWidget.setTabOrder(first, second)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return False

    def _fit(self) -> None:
        room = self._shelf.width() - _MARGINS[0] - _MARGINS[2] - _GROUP_GAP
        font_size = self._shelf.fontInfo().pixelSize()
        # Going by the widest that the buttons have been, a change of mode does not move them back.
        widest = max(self._widest.get(font_size, 0), self.buttons.sizeHint().width())
        self._widest = {font_size: widest}
        beside = self.sliders.sizeHint().width() + widest <= room
        ways = QBoxLayout.Direction
        direction = ways.LeftToRight if beside else ways.TopToBottom
        if direction != self._main.direction():
            self._main.setDirection(direction)
            self._main.setSpacing(_GROUP_GAP if beside else _GAP)
        # As high as two sliders, so that the buttons stay put when one slider takes their place.
        two_sliders = round(font_size * _TWO_SLIDERS)
        steady = beside and not self.more.isHidden()
        self.buttons.setMinimumHeight(two_sliders if steady else 0)

    def _open_more(self) -> None:
        """Open the menu above its button, where the window has room for it."""
        self._menu.aboutToShow.emit()
        size = self._menu.sizeHint()
        corner = QPoint(self.more.width() - size.width(), -size.height() - 2)
        self._menu.popup(self.more.mapToGlobal(corner))
        if self.more.hasFocus():
            usable = (a for a in self._menu.actions() if a.isEnabled() and not a.isSeparator())
            if first := next(usable, None):
                self._menu.setActiveAction(first)


def _widgets_in(layout: QLayout | None) -> Iterator[QWidget]:
    """The widgets of a layout and of the layouts within it, in their order."""
    for place in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(place)):
            widget = item.widget()
            yield from [widget] if widget else _widgets_in(item.layout())


def tab_stops(layout: QLayout | None) -> Iterator[QWidget]:
    """The widgets within a layout that Tab can reach, in their order."""
    for widget in _widgets_in(layout):
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        else:
            yield from tab_stops(widget.layout())
