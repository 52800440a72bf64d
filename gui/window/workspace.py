"""All that lies beneath the menus: tabs, notices, the lesson's parts and the view on show."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from coinbag.gui.lessons.answering import ChoiceClicks, LetterKeys
from coinbag.gui.lessons.bar import LessonBar
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.student import Student
from coinbag.gui.pages import Page, Pages
from coinbag.gui.store import Store
from coinbag.gui.theme import TEXT_PIXELS, Theme
from coinbag.gui.widgets.layouts import column, row
from coinbag.gui.widgets.style import set_text_size
from coinbag.gui.window.menus import Menus
from coinbag.gui.window.notice import Notice
from coinbag.gui.window.toolbar import Toolbar

if TYPE_CHECKING:
    from coinbag.gui.lessons.editor import LessonEditor

LEAST_SIZE = (900, 600)  # with nothing beside the view
_GROWS_FROM = (1440, 780)  # past this size, the controls grow with the figure


class Workspace(QWidget):
    """The window's central widget. It is built anew, with the menus, when the language changes."""

    def __init__(
        self,
        store: Store,
        controller: LessonController,
        student: Student,
        menus: Menus,
        notice: Notice,
        theme: Theme,
    ) -> None:
        super().__init__()
        self._store, self._controller, self._menus = store, controller, menus
        self._student = student
        self.pages = Pages(store, theme)
        notice.stage = self.pages
        self.pages.as_seen = student.as_seen
        self.pages.built.connect(self._let_choices_be_clicked)
        self.summary: QWidget | None = None
        self._summed_up: object = None  # all that the summary on show was built from
        self._text_pixels = TEXT_PIXELS
        self.editor: LessonEditor | None = None
        self.desk: QWidget | None = None
        self.hidden_by_slide = False
        self._toolbar = Toolbar(menus, theme)
        self._bar = LessonBar(store, controller, student, menus.steps, menus.close_lesson)
        # An event filter, for the window to install.
        self.letter_keys = LetterKeys(store, student, self._bar.answers)
        self._scaled_parts = (menus, self._toolbar, self._bar, notice, self.pages)
        self._playing = ""  # the animation that the commands were last brought up to date for
        self._stale = False  # whether the page has missed a frame
        self._desk_replaced_editor = False

        self._stage = column((self.pages, 1), self._bar, gap=0)
        self._middle = row((self._stage, 1))
        self.setLayout(column(self._toolbar, notice, (self._middle, 1), gap=0))

        self.pages.turned.connect(self._show_view)
        menus.edits.add.triggered.connect(self._type_into_new_step)
        menus.edits.add_text.triggered.connect(self._type_into_new_step)
        student.changed.connect(self._redraw)
        store.changed.connect(self.refresh)
        store.settled_down.connect(self._settle)

    def refresh(self) -> None:
        """Redraw the view, in every frame. Menus and the editor wait until a drag is over."""
        unseen = self.hidden_by_slide and not self.isActiveWindow()
        self._stale = unseen and self.pages.view == self._store.state.view
        if not self._stale:
            self.pages.refresh()
        if self._store.playing != self._playing:
            self._refresh_commands()

    def set_theme(self, theme: Theme) -> None:
        self.pages.set_theme(theme)
        self._toolbar.set_theme(theme)

    def show_editor(self, shown: bool) -> None:
        if shown and self.editor is None:
            from coinbag.gui.lessons.editor import LessonEditor

            self.editor = LessonEditor(self._store, self._controller, self._menus.edits)
            self.editor.escaped.connect(self.focus_page)
            self._middle.addWidget(self.editor)
        if self.editor:
            if not shown and self.editor.isVisible():
                self.focus_page()
            self.editor.setVisible(shown)
        if self.desk:  # the two share one place, since both would crush the view on a laptop
            self.desk.setVisible(not shown)
        self._menus.editor.setChecked(shown)
        self._controller.set_editing(shown and not self._student.presenting)
        self._make_room()
        self._redraw()

    def show_desk(self, desk: QWidget | None) -> None:
        """Put a desk beside the view, in the editor's place, or take it away."""
        if self.desk:
            self.desk.hide()
            self.desk.deleteLater()
            self.desk = None
            self.show_editor(self._desk_replaced_editor or self._menus.editor.isChecked())
        if desk:
            self.desk, self._desk_replaced_editor = desk, self._menus.editor.isChecked()
            self._middle.addWidget(desk)
            self.show_editor(False)

    def focus_page(self) -> None:
        self.pages.current.controls.take_keyboard()

    def shut_down(self) -> None:
        self._student.changed.disconnect(self._redraw)
        self._store.changed.disconnect(self.refresh)
        self._store.settled_down.disconnect(self._settle)
        self.pages.shut_down()

    def resizeEvent(self, event: QResizeEvent) -> None:
        growth = min(self.width() / _GROWS_FROM[0], self.height() / _GROWS_FROM[1])
        self._text_pixels = round(TEXT_PIXELS * max(growth, 1))
        for part in self._scaled_parts:
            set_text_size(part, self._text_pixels)
        self._show_summary()

    def _make_room(self) -> None:
        side = self.editor if self._menus.editor.isChecked() else self.desk
        beside = side.width() if side else 0
        spare = max(self.screen().availableSize().width() - LEAST_SIZE[0], 0)
        self.window().setMinimumWidth(LEAST_SIZE[0] + min(beside, spare))

    def _let_choices_be_clicked(self, page: Page) -> None:
        ChoiceClicks(page.figure, self._student)

    def _redraw(self) -> None:
        self.pages.refresh()
        self._refresh_commands()

    def _show_summary(self) -> None:
        """Put the summary of the student's answers in the view's place, or the view back."""
        student, unit, pixels = self._student, self._store.state.unit, self._text_pixels + 2
        wanted = (student.answers, unit, pixels) if student.summing_up else None
        if wanted == self._summed_up:
            return
        self._summed_up = wanted
        if self.summary:
            self.summary.hide()
            self.summary.deleteLater()
            self.summary = None
        self.pages.setVisible(not wanted)
        if not wanted:
            self.focus_page()
            return
        from coinbag.gui.lessons.summary import Summary

        self.summary = Summary(student, unit, pixels)
        set_text_size(self.summary, pixels)
        self._stage.insertWidget(0, self.summary, 1)
        self.summary.show()
        self.summary.setFocus()

    def _settle(self) -> None:
        if self._stale:
            self.pages.refresh()
        self._refresh_commands()

    def _refresh_commands(self) -> None:
        self._playing = self._store.playing
        self._menus.refresh()
        self._bar.refresh()
        self._show_summary()
        if self.editor and not self.editor.isHidden():
            self.editor.refresh()

    def _type_into_new_step(self) -> None:
        self.show_editor(True)
        if self.editor:
            self.editor.begin_typing()

    def _show_view(self) -> None:
        self._menus.of_view.fill(self.pages.current)
        self._refresh_commands()
