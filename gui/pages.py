"""The views on screen, each a figure above its shelf."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtWidgets import QWidget

from coinbag.core.lessons.lesson import Step
from coinbag.gui.catalogue import view_named
from coinbag.gui.shared.view import View
from coinbag.gui.store import Store
from coinbag.gui.theme import Theme
from coinbag.gui.widgets.layouts import column
from coinbag.gui.widgets.live_figure import LEAST_SCREEN_TEXT, LiveFigure


class Page(QWidget):
    """One view on screen: its figure above its shelf."""

    def __init__(self, view: View, store: Store, theme: Theme, *, presenting: bool) -> None:
        super().__init__()
        self.figure = LiveFigure(view.panels, theme, store)
        self.drawn: Step | None = None  # what the figure was last given
        self.controls = view.controls(store)
        self.controls.on_slide = presenting
        self.controls.add_examples(view.examples)
        self.controls.lit.connect(self.figure.light_up)
        self.setLayout(column((self.figure, 1), self.controls, gap=0))


class Pages(QWidget):
    """Shows the store's view. A page is built when it is first needed, and then kept."""

    built = Signal(Page)
    turned = Signal()  # another view has come on show

    def __init__(self, store: Store, theme: Theme, *, presenting: bool = False) -> None:
        super().__init__()
        self._store, self._theme, self._presenting = store, theme, presenting
        self._least_text = LEAST_SCREEN_TEXT
        self._pages: dict[str, Page] = {}
        self.view = ""  # as last drawn
        # Lets a lesson mark the student's answer in a step, or offer every control.
        self.as_seen: Callable[[Step], Step] = lambda step: step
        self._column = column()
        self.setLayout(self._column)

    @property
    def current(self) -> Page:
        """The page of the store's view."""
        return self.page(self._store.state.view)

    def page(self, view: str) -> Page:
        """The page of a view, which is built now if it is new."""
        if view not in self._pages:
            page = Page(view_named(view), self._store, self._theme, presenting=self._presenting)
            page.figure.set_picture(QSizeF(self.size()), self._least_text)
            page.hide()
            self._pages[view] = page
            self._column.addWidget(page)
            self.built.emit(page)
        return self._pages[view]

    def refresh(self) -> None:
        """Show the store's scene: on the shelf at once, and in the figure once it is computed."""
        page, step = self.current, self.as_seen(self._store.shown)
        page.controls.offer(step.sliders)
        page.controls.refresh(step.scene)
        if finished := self._store.finished:  # it lags while slow work is under way
            seen = self.as_seen(finished)
            if not (self._store.working and seen == page.drawn):  # a slider must not wait for this
                page.drawn = seen
                page.figure.draw(seen)
        busy = self._store.working and not self._store.playing
        if busy:
            self.setCursor(Qt.CursorShape.BusyCursor)
        elif self.testAttribute(Qt.WidgetAttribute.WA_SetCursor):
            self.unsetCursor()
        if step.scene.view != self.view:
            had_focus = self.isAncestorOf(self.window().focusWidget() or page)
            if self.view:
                self._pages[self.view].hide()
            self.view = step.scene.view
            page.show()
            if had_focus:
                page.controls.take_keyboard()
            self.turned.emit()

    def set_theme(self, theme: Theme) -> None:
        """Draw every figure in another theme."""
        self._theme = theme
        for page in self._pages.values():
            page.figure.set_theme(theme)

    def set_least_text(self, pixels: float) -> None:
        """Set the size below which no figure's text may shrink."""
        self._least_text = pixels
        for page in self._pages.values():
            page.figure.set_picture(QSizeF(page.figure.size()), pixels)

    def shut_down(self) -> None:
        """End every shelf's work in the background."""
        for page in self._pages.values():
            page.controls.shut_down()
