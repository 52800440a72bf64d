"""The main window."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QMainWindow,
    QMessageBox,
    QScrollArea,
    QVBoxLayout,
)

from coinbag.core.cost import Unit
from coinbag.core.views import view_for_rows
from coinbag.gui.language import tr, tr_lesson, use_language
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.pages import Pages
from coinbag.gui.preferences import Preferences
from coinbag.gui.store import Store
from coinbag.gui.theme import CONTRAST, Theme
from coinbag.gui.widgets.keys import KeyList
from coinbag.gui.widgets.style import palette, style_sheet
from coinbag.gui.window.files import Files
from coinbag.gui.window.menus import Menus
from coinbag.gui.window.notice import Notice
from coinbag.gui.window.workspace import LEAST_SIZE, Workspace

if TYPE_CHECKING:
    from coinbag.gui.export.dialog import ExportDialog
    from coinbag.gui.lessons.presenter import Presenter

FIRST_SIZE = (1280, 780)
_TITLE_BAR = 40
_AROUND_KEYS = QSize(48, 28)


class Window(QMainWindow):
    """Joins the store, the preferences, the files and the widgets. Rare parts load on demand."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.store = Store(preferences.unit, self)
        self.controller = LessonController(self.store, preferences)
        self.files = Files(self)
        self.presenter: Presenter | None = None
        self.theme = preferences.theme
        self._style()
        self.setAcceptDrops(True)
        room = self.screen().availableSize() - QSize(0, _TITLE_BAR)
        self.setMinimumSize(LEAST_SIZE[0], min(LEAST_SIZE[1], room.height()))
        if not self.restoreGeometry(preferences.geometry):
            self.resize(room.boundedTo(QSize(*FIRST_SIZE)))
        self._build()
        self.store.settled_down.connect(self.show_title)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_preferred_theme)

    @property
    def pages(self) -> Pages:
        return self.workspace.pages

    @property
    def notice(self) -> Notice:
        return self.workspace.notice

    def greet(self, path: Path | None) -> None:
        """Open the file that coinbag was started with, and make any offer that is due."""
        if path:
            self.files.open(path)
        if self.notice.words or self.files.offer_recovery() or path:
            return
        if not self.preferences.flag("greeted", default=False):
            self.preferences.set("greeted", True)
            words = tr(
                "Drag a slider to begin. Or follow a 20-minute lesson, from coins to log loss."
            )
            self.notice.offer(words, {tr("&Start the Lesson"): self.files.open_built_in})

    def set_theme(self, choice: str) -> None:
        self.preferences.set("theme", choice)
        self._follow_preferred_theme()

    def set_language(self, choice: str) -> None:
        self.preferences.set("language", choice)
        self.store.stop()
        editing = self.menus.editor.isChecked()
        if self.presenter:
            self.presenter.close()
        self.workspace.shut_down()
        self._build()
        self.workspace.show_editor(editing)

    def set_unit(self, unit: Unit) -> None:
        self.preferences.set("unit", unit)
        self.store.set_unit(tr("Unit"), unit)

    def remember_file(self, path: Path) -> None:
        self.preferences.add_recent(path)

    def copy(self) -> None:
        from coinbag.gui.export.clipboard import copy_figure

        copy_figure(self.store.shown, self.theme)
        self.notice.tell(tr("The figure is on the clipboard."))

    def paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData())

    def export(self) -> "ExportDialog":
        from coinbag.gui.export.dialog import ExportDialog

        self.store.stop()
        dialog = ExportDialog(self.store, self.theme, self.preferences, self)
        dialog.exported.connect(self.notice.tell)
        dialog.open()
        return dialog

    def present(self, screen_name: str | None = None) -> None:
        """Go full screen: on the screen last chosen if it is still there, or else on this one."""
        from coinbag.gui.lessons.presenter import Presenter

        if screen_name is not None:
            self.preferences.set("screen", screen_name)
        if self.presenter:
            self.presenter.close()
        chosen = (s for s in QGuiApplication.screens() if s.name() == self.preferences.screen)
        shared = self.menus.presenter_commands()
        self.presenter = Presenter(self.store, self.controller, self.theme, shared, self)
        self.presenter.closed.connect(self._stop_presenting)
        self.presenter.contrast_asked.connect(self._switch_contrast)
        self.presenter.present_on(next(chosen, self.screen()))

    def new_lesson(self) -> None:
        self.close_lesson(editing=True)

    def close_lesson(self, *, editing: bool = False) -> None:
        if self.files.may_discard():
            self.controller.end()
            self.workspace.show_editor(editing)

    def show_editor(self) -> None:
        self.workspace.show_editor(self.menus.editor.isChecked())

    def show_keys(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle(tr("Keys"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        keys, scroller = KeyList(self.menus.commands(), dialog), QScrollArea(widgetResizable=True)
        scroller.setWidget(keys)
        scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        QVBoxLayout(dialog).addWidget(scroller)
        dialog.resize((keys.sizeHint() + _AROUND_KEYS).boundedTo(self.size()))
        dialog.show()

    def show_about(self) -> None:
        from importlib.metadata import version

        words = tr(
            "coinbag {version}\n\nCross entropy that you can see and feel.\n\n"
            "The code is under the MIT licence, and the fonts under the SIL Open Font License. "
            "The Chinese translation is model-made.",
            version=version("coinbag"),
        )
        QMessageBox.about(self, tr("About coinbag"), words)

    def show_title(self) -> None:
        lesson, path = self.store.state.lesson, self.files.path
        name = lesson and (path.name if path else tr_lesson(lesson.title) or tr("New lesson"))
        self.setWindowTitle(f"{'• ' * self.files.unsaved}{name} – coinbag" if name else "coinbag")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._take(event.mimeData())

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
        self.preferences.set("geometry", self.saveGeometry())

    def _build(self) -> None:
        use_language(self.preferences.language)
        self.menus = Menus(self)
        self.workspace = Workspace(self, self.menus)
        self.menus.edits.add.triggered.connect(self._caption_new_step)
        self.setMenuBar(self.menus)
        self.setCentralWidget(self.workspace)
        self.pages.current.setFocus()
        self.show_title()

    def _take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.files.open(Path(files[0]))
        elif data and data.text().strip():
            self.pages.page(view_for_rows(self.store.state.view)).controls.paste(data.text())
        else:
            self.notice.tell(tr("There is no table or file to paste."))

    def _caption_new_step(self) -> None:
        self.workspace.show_editor(True)
        if self.workspace.editor:
            self.workspace.editor.caption.setFocus()

    def _stop_presenting(self) -> None:
        self.presenter = None
        self._follow_preferred_theme()
        self.activateWindow()

    def _switch_contrast(self) -> None:
        self._wear(self.preferences.theme if self.theme is CONTRAST else CONTRAST)

    def _follow_preferred_theme(self) -> None:
        self._wear(self.preferences.theme)

    def _wear(self, theme: Theme) -> None:
        if theme is not self.theme:
            self.theme = theme
            self._style()
            self.pages.set_theme(theme)
            if self.presenter:
                self.presenter.pages.set_theme(theme)

    def _style(self) -> None:
        self.setStyleSheet("")  # a style sheet holds on to the palette that it first met
        QApplication.setPalette(palette(self.theme))
        self.setPalette(palette(self.theme))
        self.setStyleSheet(style_sheet(self.theme))
