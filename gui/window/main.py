"""The main window."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from coinbag.core import InputError
from coinbag.core.cost import Unit
from coinbag.core.lessons.notation import Symbols
from coinbag.core.views import view_for_rows
from coinbag.gui.language import explain, symbols_in_use, tr, use_language, use_symbols
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.progress import Progress
from coinbag.gui.lessons.screens import leave_full_screen
from coinbag.gui.lessons.student import Student
from coinbag.gui.pages import Page, Pages
from coinbag.gui.preferences import Preferences
from coinbag.gui.store import Store
from coinbag.gui.theme import CONTRAST, Theme
from coinbag.gui.widgets.commands import key_name
from coinbag.gui.widgets.keyboards import press_as_latin
from coinbag.gui.widgets.style import apply_theme
from coinbag.gui.window.files import Files
from coinbag.gui.window.help import show_keys
from coinbag.gui.window.menus import Menus, WindowCommands
from coinbag.gui.window.notice import Notice
from coinbag.gui.window.step_notices import StepNotices
from coinbag.gui.window.workspace import LEAST_SIZE, Workspace

if TYPE_CHECKING:
    from coinbag.gui.export.dialog import ExportDialog
    from coinbag.gui.lessons.presenter import Presenter

FIRST_SIZE = (1280, 780)
_TITLE_BAR = 40


class Window(QMainWindow):
    """Joins the store, the preferences, the files and the widgets. Rare parts load on demand."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.store = Store(preferences.unit, self)
        self.controller = LessonController(self.store, preferences)
        self.notice = Notice(self)
        progress = Progress(preferences.local_folder)
        self.student = Student(self.store, self.controller, progress)
        self.files = Files(self, self.store, self.controller, preferences, progress, self.notice)
        self._step_notices = StepNotices(self.store, self.controller, self.notice)
        self.files.resumed.connect(self._step_notices.say_resumed)
        self.files.slides_inserted.connect(self._open_editor)
        self.presenter: Presenter | None = None
        self._talk_began: float | None = None  # kept if a talk is cut short, for its clock
        self.theme = preferences.theme
        apply_theme(self, self.theme)
        self.setAcceptDrops(True)
        room = self.screen().availableSize() - QSize(0, _TITLE_BAR)
        self.setMinimumSize(LEAST_SIZE[0], min(LEAST_SIZE[1], room.height()))
        if not self.restoreGeometry(preferences.geometry):
            self.resize(room.boundedTo(QSize(*FIRST_SIZE)))
        self._build()
        # Queued, since no widget can be replaced while the store is still telling it of a change.
        self.store.settled_down.connect(self._follow_symbols, Qt.ConnectionType.QueuedConnection)
        self.store.settled_down.connect(self._follow_files)
        self.controller.dropped.connect(self._report_dropped_changes)
        self._follow_files()
        self.files.table_given.connect(self._load_table)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow_preferred_theme)
        hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # a Mac skips buttons

    @property
    def pages(self) -> Pages:
        return self.workspace.pages

    def greet(self, path: Path | None) -> None:
        """Open the file that coinbag was started with, and make any offer that is due."""
        if path:
            self.files.open(path)
        if self.notice.words or self.files.offer_recovery() or path:
            return
        if not self.preferences.flag("greeted", default=False):
            self.preferences.set("greeted", True)
            words = tr(
                "Drag a slider, or a mark in the figure. Or press {key} for a 20-minute lesson.",
                key=key_name("Ctrl+T"),
            )
            self.notice.offer(words, {tr("&Start the Lesson"): self.files.open_built_in})

    def set_theme(self, choice: str) -> None:
        self.preferences.set("theme", choice)
        self._follow_preferred_theme()

    def set_language(self, choice: str) -> None:
        self.preferences.set("language", choice)
        self._rebuild()

    def set_symbols(self, symbols: Symbols) -> None:
        self.preferences.set("symbols", ",".join(symbols))
        self.controller.set_symbols(symbols)
        self._follow_symbols()

    def set_unit(self, unit: Unit) -> None:
        self.preferences.set("unit", unit)
        self.store.set_unit(tr("Unit"), unit)

    def copy(self) -> None:
        """Copy the figure in a slide's shape, whatever the shape of the window."""
        from coinbag.gui.export.renderer import SHARP_SLIDE, Look, Renderer

        try:
            with Renderer(Look(SHARP_SLIDE, self.theme)) as renderer:
                QGuiApplication.clipboard().setImage(renderer.image(self.store.shown))
        except InputError as error:
            self.notice.warn(explain(error))
        else:
            self.notice.tell(tr("The figure is on the clipboard."))

    def paste(self) -> None:
        self.files.take(QGuiApplication.clipboard().mimeData())

    def export(self) -> "ExportDialog":
        from coinbag.gui.export.dialog import ExportDialog

        self.store.stop()
        self.controller.keep_scene()
        dialog = ExportDialog(self.store, self.theme, self.preferences, self)
        dialog.exported.connect(self.notice.tell)
        dialog.open()
        return dialog

    def present(self, screen_name: str | None = None) -> None:
        """Put the slide on a screen: the one named, or last chosen, or else not this window's."""
        from coinbag.gui.lessons.presenter import Presenter

        if screen_name is not None:
            self.preferences.set("screen", screen_name)
        if self.presenter is None:
            menus = self.menus
            self._set_presenting(True)
            self._step_notices.warn_of_mistakes()
            self.presenter = Presenter(self, self.store, self.controller, menus.steps, self.theme)
            self.presenter.began = self._talk_began or self.presenter.began
            self.presenter.addActions(menus.presenter_commands())
            self.presenter.placed.connect(self._update_desk)
            self.presenter.noticed.connect(self.notice.tell)
            self.presenter.screen_chosen.connect(self.present)
            self.presenter.contrast_asked.connect(self._switch_contrast)
            self.presenter.closed.connect(self._stop_presenting)
        self.presenter.present_on(self.preferences.screen)

    def show_editor(self, shown: bool) -> None:
        self.workspace.show_editor(shown)

    def show_keys(self) -> None:
        if self.presenter:  # a dialog would take the keyboard from the clicker
            self.presenter.turn_keys()
            return
        editor = self.workspace.editor
        tabs = editor.tabs.actions() if editor and editor.isVisible() else []
        groups = {
            tr("Lesson"): (self.menus.steps.all if self.store.state.lesson else []) + tabs,
            tr("This view"): self.pages.current.controls.commands,
            tr("Examples"): self.pages.current.controls.examples,
            tr("Everywhere"): self.menus.commands(),
        }
        show_keys(self, groups)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_as_latin(self, event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.files.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.store.stop()
        if not self.files.may_discard():
            event.ignore()
            return
        if self.presenter:
            self.presenter.close()
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.pages.shut_down()
        self.files.shut_down()
        self.student.progress.shut_down()
        self.preferences.set("geometry", self.saveGeometry())
        leave_full_screen(self)

    def _build(self) -> None:
        use_language(self.preferences.language)
        use_symbols(self._symbols)
        commands = WindowCommands(
            copy=self.copy,
            paste=self.paste,
            export=self.export,
            present=self.present,
            show_editor=self.show_editor,
            show_keys=self.show_keys,
            set_unit=self.set_unit,
            set_theme=self.set_theme,
            set_language=self.set_language,
            set_symbols=self.set_symbols,
            quit=self.close,
        )
        lesson = self.store, self.controller, self.student
        self.menus = Menus(*lesson, self.preferences, self.files, commands)
        self.workspace = Workspace(*lesson, self.menus, self.notice, self.theme)
        self.installEventFilter(self.workspace.letter_keys)
        self.setMenuBar(self.menus)
        self.setCentralWidget(self.workspace)
        self.pages.built.connect(self._connect_page)
        self.workspace.refresh()
        if self.isVisible():  # Qt would show them later, and until then they take no keys
            self.menus.show()
            self.workspace.show()
        self.workspace.focus_page()
        self.files.show_title()

    def _rebuild(self) -> None:
        """Build the widgets again in another language or notation. A talk goes on."""
        self.store.stop()
        began = self.presenter.began if self.presenter else None
        if self.presenter:
            self.presenter.close()
        editing = self.menus.editor.isChecked()
        self.removeEventFilter(self.workspace.letter_keys)
        self.workspace.shut_down()
        self._build()
        self.show_editor(editing)
        if began is not None:
            self._talk_began = began
            self.present()

    def _open_editor(self) -> None:
        self.show_editor(True)

    def _set_presenting(self, presenting: bool) -> None:
        """During a talk nobody answers, and what the lecturer drags does not change the lesson."""
        self.student.presenting = presenting
        editing = self.menus.editor.isChecked() and not presenting
        if editing and self.controller.departed:
            self.controller.restart_step()
        self.controller.set_editing(editing)
        self.student.sum_up(False)

    @property
    def _symbols(self) -> Symbols:
        lesson = self.store.state.lesson
        return (lesson and lesson.symbols) or self.preferences.symbols

    def _follow_symbols(self) -> None:
        if self._symbols != symbols_in_use():
            self._rebuild()

    def _follow_files(self) -> None:
        state = self.store.state
        tables = {table for scene in state.scenes.values() for table in scene.tables}
        self.notice.follow((state.document, tables))

    def _report_dropped_changes(self, words: str) -> None:
        """Say that changes were not kept, unless a student was only trying a built-in lesson."""
        if self.menus.editor.isChecked() or self.files.path or self.files.unsaved:
            self.notice.tell(words)

    def _connect_page(self, page: Page) -> None:
        page.controls.noticed.connect(self.notice.tell)
        page.controls.failed.connect(self.notice.warn)
        page.controls.offered.connect(self.notice.offer)
        page.controls.refused.connect(self.notice.warn)
        page.controls.opened.connect(self.files.remember)
        page.controls.open_asked.connect(self.files.choose)
        page.controls.lit.connect(self._light_on_slide)
        page.figure.pointed.connect(self._light_on_slide)
        page.figure.menu_asked.connect(self.menus.of_view.layers.popup)

    def _load_table(self, source: Path | str) -> None:
        view = view_for_rows(self.store.state.view, source if isinstance(source, Path) else b"")
        self.controller.set_words_aside(view)
        controls = self.pages.page(view).controls
        if isinstance(source, Path):
            controls.open_file(source)
        else:
            controls.paste(source)

    def _light_on_slide(self, key: str, ink: str) -> None:
        """What the lecturer points at on the desk lights up on the slide."""
        if self.presenter:
            self.presenter.pages.current.figure.light_up(key, ink)

    def _update_desk(self, apart: bool) -> None:
        """Show the lecturer's desk if a talk is under way and the slide is on a screen `apart`."""
        from coinbag.gui.lessons.desk import Desk

        self.workspace.hidden_by_slide = not apart
        self.workspace.show_desk(None)
        if apart and (talk := self.presenter):
            desk = Desk(self.store, self.theme, talk)
            talk.addActions(desk.actions())
            self.workspace.show_desk(desk)

    def _stop_presenting(self) -> None:
        talk, self.presenter = self.presenter, None
        self._talk_began = talk.began if talk and talk.unplugged else None
        self.store.stop()  # a drag on the slide ends with it
        self._update_desk(apart=True)
        self._set_presenting(False)
        self._follow_preferred_theme()
        self.workspace.focus_page()

    def _switch_contrast(self) -> None:
        self._use_theme(self.preferences.theme if self.theme is CONTRAST else CONTRAST)

    def _follow_preferred_theme(self) -> None:
        self._use_theme(self.preferences.theme)

    def _use_theme(self, theme: Theme) -> None:
        if theme is not self.theme:
            self.theme = theme
            apply_theme(self, theme)
            self.workspace.set_theme(theme)
            if self.presenter:
                self.presenter.pages.set_theme(theme)
                self._update_desk(apart=self.workspace.desk is not None)
