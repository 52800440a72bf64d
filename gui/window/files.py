"""Opening files, saving the lesson, and keeping unsaved work safe."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QFileDialog, QMessageBox

from coinbag.assets import ASSETS
from coinbag.core import InputError
from coinbag.core.lessons.lesson import Lesson
from coinbag.core.views import view_for_rows
from coinbag.gui.language import explain, tr
from coinbag.gui.lessons.recovery import Recovery
from coinbag.gui.saving import save
from coinbag.gui.store import Document

if TYPE_CHECKING:
    from coinbag.gui.window.main import Window

_KEEP_MILLISECONDS = 1000
_Button = QMessageBox.StandardButton


class Files(QObject):
    """The lesson format is imported only when a file is touched, to keep start-up short."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._store = window, window.store
        self._kept: Lesson | None = None
        self._recovery = Recovery(window.preferences.folder / "unsaved")
        self._timer = QTimer(self, singleShot=True, interval=_KEEP_MILLISECONDS)
        self._timer.timeout.connect(self._keep)
        self._store.settled_down.connect(self._note_change)

    @property
    def path(self) -> Path | None:
        """The open lesson's file."""
        document = self._store.state.document
        return document.path if document else None

    @property
    def unsaved(self) -> bool:
        document = self._store.state.document
        return document is not None and self._lesson != document.saved

    @property
    def _lesson(self) -> Lesson | None:
        """What saving would write. A saved scene, one step with no words, follows the sliders."""
        controller, state = self._window.controller, self._store.state
        if self.path and state.document and state.document.opened and len(controller.steps) == 1:
            step = controller.steps[0]
            if (
                step.scene.view == state.view
                and not step.words_for(step.scene)
                and controller.departed
            ):
                return controller.updated()
        return state.lesson

    def choose(self) -> None:
        kinds = (
            tr("Lessons, pictures and tables")
            + " (*.toml *.png *.svg *.csv *.tsv *.txt *.xlsx *.parquet)"
        )
        folder = (
            str(self._window.preferences.recent[0].parent)
            if self._window.preferences.recent
            else ""
        )
        name, _ = QFileDialog.getOpenFileName(
            self._window, tr("Open"), folder, f"{kinds};;{tr('All files')} (*)"
        )
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        """Open a lesson, a picture or a table. A failure leaves the window as it was."""
        from coinbag.gui.documents import LESSON_SUFFIX, read_document

        try:
            reading = read_document(path)
        except InputError as error:
            self._window.notice.warn(explain(error))
            return
        if reading is None:
            self._window.pages.page(view_for_rows(self._store.state.view)).controls.open_file(path)
            return
        is_lesson = path.suffix.lower() == LESSON_SUFFIX
        first = reading.lesson.steps[0]
        captioned = first.words_for(first.scene) and not reading.rows_left_out
        if not is_lesson and (self._store.state.lesson or not captioned):
            self._store.commit(tr("Open Picture"), first.scene)  # an open lesson stays open
        elif self.may_discard():
            own = path if is_lesson and ASSETS not in path.parents else None
            self._window.controller.begin(
                reading.lesson, Document(own, reading.lesson, opened=True)
            )
        else:
            return
        self._window.notice.hide()
        if reading.rows_left_out:
            self._window.notice.warn(
                tr("This picture was exported without its rows. Open their table to see them.")
            )
        if ASSETS not in path.parents:
            self._window.preferences.add_recent(path)

    def open_built_in(self) -> None:
        from coinbag.gui.documents import BUILT_IN_LESSON

        self.open(BUILT_IN_LESSON)

    def save(self) -> bool:
        return self.save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        dialog = QFileDialog(self._window, tr("Save As"), filter=tr("Lessons") + " (*.toml)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("toml")
        dialog.selectFile(str(self.path or "lesson.toml"))
        chosen = dialog.selectedFiles() if dialog.exec() else []
        dialog.deleteLater()
        return bool(chosen) and self.save_to(Path(chosen[0]))

    def save_to(self, path: Path) -> bool:
        """Save the lesson; with none open, the scene as a lesson of one step."""
        from coinbag.core.lessons.file import write_lesson

        self._store.stop()
        lesson = self._lesson
        try:
            save(path, write_lesson(lesson or Lesson((self._store.shown,))).encode())
        except InputError as error:
            self._window.notice.warn(explain(error))
            return False
        if lesson != self._store.state.lesson:
            self._window.controller.update()
        if document := self._store.state.document:
            document.path, document.saved = path, lesson
        self._keep()
        self._window.preferences.add_recent(path)
        self._window.notice.tell(
            tr(
                "Saved {file}, with the steps as written. Update Step keeps the scene on show.",
                file=path,
            )
            if self._window.controller.departed
            else tr("Saved {file}", file=path)
        )
        self._window.show_title()
        return True

    def may_discard(self) -> bool:
        """Ask about unsaved work, if there is any. False if the user keeps it open."""
        if not self.unsaved:
            return True
        buttons = _Button.Save | _Button.Discard | _Button.Cancel
        question = tr("The lesson has changes that are not saved. Save them?")
        answer = QMessageBox.question(self._window, "coinbag", question, buttons, _Button.Save)
        return self.save() if answer == _Button.Save else answer == _Button.Discard

    def offer_recovery(self) -> bool:
        """Offer work that a crash left behind, if there is any."""
        if not self._recovery.claim_orphan():
            return False
        answers = {tr("&Restore"): self._restore, tr("&Discard"): self._recovery.drop_orphan}
        self._window.notice.offer(tr("coinbag closed before a lesson was saved."), answers)
        return True

    def shut_down(self) -> None:
        self._timer.stop()
        self._recovery.release()

    def _restore(self) -> None:
        from coinbag.core.lessons.file import load_lesson

        if self._recovery.orphan and self.may_discard():
            self._window.controller.begin(load_lesson(self._recovery.orphan).lesson, Document())
            self._keep()
            self._recovery.drop_orphan()

    def _note_change(self) -> None:
        if self._lesson != self._kept and not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        self._kept = lesson = self._lesson
        try:
            self._recovery.keep(lesson if self.unsaved else None)
        except InputError as error:
            self._window.notice.warn(explain(error))
