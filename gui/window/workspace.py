"""All that lies beneath the menus: tabs, notices, the lesson's parts and the view on show."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from coinbag.gui.language import tr
from coinbag.gui.lessons.bar import LessonBar
from coinbag.gui.lessons.editor import WIDTH, LessonEditor
from coinbag.gui.pages import Page, Pages
from coinbag.gui.widgets.commands import button, menu_button
from coinbag.gui.window.menus import Menus
from coinbag.gui.window.notice import Notice

if TYPE_CHECKING:
    from coinbag.gui.window.main import Window

LEAST_SIZE = (900, 600)  # without the lesson editor


class Workspace(QWidget):
    """Built anew, with the menus, when the language changes."""

    def __init__(self, window: "Window", menus: Menus) -> None:
        super().__init__()
        self._window, self._store, self._menus = window, window.store, menus
        self.pages = Pages(window.store, window.theme)
        self.notice = Notice(self)
        self.editor: LessonEditor | None = None
        self._bar = LessonBar(
            window.store, window.controller, menus.steps, menus.editor, menus.close_lesson
        )

        tabs = QHBoxLayout()
        tabs.setContentsMargins(12, 2, 12, 6)
        tabs.setSpacing(4)
        for action in menus.views.values():
            tabs.addWidget(button(action, flat=True))
        tabs.addStretch()
        for menu, text, tip in (
            (menus.examples, tr("Examples"), tr("Telling cases to start from")),
            (menus.layers, tr("Layers"), tr("Show and hide the parts of the figure")),
            (menus.lesson, tr("Lesson"), tr("Follow, make or present a lesson")),
        ):
            tabs.addWidget(menu_button(menu, text, tip, flat=True))
        for action in (menus.unit, menus.copy, menus.export, menus.present):
            tabs.addWidget(button(action, flat=True))

        self._middle = QHBoxLayout()
        self._middle.addWidget(self.pages, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(tabs)
        column.addWidget(self._bar)
        column.addWidget(self.notice)
        column.addLayout(self._middle, 1)

        self.pages.built.connect(self._adopt)
        self.pages.turned.connect(self._show_view)
        self._store.changed.connect(self._refresh)
        self._store.settled_down.connect(self.refresh_commands)
        self._refresh()

    def show_editor(self, shown: bool) -> None:
        if shown and self.editor is None:
            self.editor = LessonEditor(self._store, self._window.controller, self._menus.edits)
            self.editor.escaped.connect(self._focus_page)
            self._middle.addWidget(self.editor)
        if self.editor:
            if not shown:
                self._focus_page()
            self.editor.setVisible(shown)
        spare = max(self._window.screen().availableSize().width() - LEAST_SIZE[0], 0)
        self._window.setMinimumWidth(LEAST_SIZE[0] + shown * min(WIDTH, spare))
        self._menus.editor.setChecked(shown)
        self.refresh_commands()

    def refresh_commands(self) -> None:
        """What a drag leaves as it is gets updated only once the drag is over."""
        self._menus.refresh()
        self._bar.refresh()
        if self.editor and not self.editor.isHidden():
            self.editor.refresh()

    def shut_down(self) -> None:
        self._store.changed.disconnect(self._refresh)
        self._store.settled_down.disconnect(self.refresh_commands)
        self.pages.shut_down()

    def _refresh(self) -> None:
        self.pages.refresh()
        if self._store.playing:
            self._menus.refresh()
            self._bar.refresh()

    def _focus_page(self) -> None:
        self.pages.current.setFocus()

    def _adopt(self, page: Page) -> None:
        page.controls.noticed.connect(self.notice.tell)
        page.controls.failed.connect(self.notice.warn)
        page.controls.opened.connect(self._window.remember_file)
        page.controls.open_asked.connect(self._window.files.choose)
        page.figure.menu_asked.connect(self._menus.layers.popup)

    def _show_view(self) -> None:
        self._menus.show_view(self.pages.current)
        self.refresh_commands()
