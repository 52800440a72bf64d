"""Opening files, saving the lesson, and keeping unsaved work safe."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from coinbag.assets import ASSETS
from coinbag.core import InputError
from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.lesson import Lesson
from coinbag.gui.documents import LESSON_SUFFIX, PICTURE_SUFFIXES, read_document
from coinbag.gui.language import explain, symbols_in_use, tr, tr_lesson
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.recovery import Recovery
from coinbag.gui.preferences import Preferences
from coinbag.gui.saving import save
from coinbag.gui.store import Document, Store
from coinbag.gui.window.notice import Notice

_KEEP_MILLISECONDS = 1000
_Button = QMessageBox.StandardButton


class Files(QObject):
    """The lesson format is imported only when a file is touched, to keep start-up short."""

    table_given = Signal(object)  # its path or its text, for a view to read

    def __init__(
        self,
        window: QWidget,
        store: Store,
        controller: LessonController,
        preferences: Preferences,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._controller = window, store, controller
        self._preferences, self._notice = preferences, notice
        self._kept: Lesson | None = None
        folders = (preferences.local_folder, preferences.folder)
        self._recovery = Recovery(*(folder / "unsaved" for folder in folders))
        self._timer = QTimer(self, singleShot=True, interval=_KEEP_MILLISECONDS)
        self._timer.timeout.connect(self._keep)
        self._store.settled_down.connect(self._note_change)
        controller.finished.connect(self._note_end)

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
        controller, state = self._controller, self._store.state
        if self.path and state.document and state.document.opened and len(controller.steps) == 1:
            step = controller.steps[0]
            if step.scene.view == state.view and not step.worded and controller.departed:
                return controller.updated()
        return state.lesson

    def show_title(self) -> None:
        lesson, path = self._store.state.lesson, self.path
        name = lesson and (path.name if path else tr_lesson(lesson.title) or tr("New lesson"))
        self._window.setWindowTitle(f"{'• ' * self.unsaved}{name} – coinbag" if name else "coinbag")

    def choose(self) -> None:
        from coinbag.core.tables.choice import SUFFIXES

        names = " ".join(f"*{suffix}" for suffix in (LESSON_SUFFIX, *PICTURE_SUFFIXES, *SUFFIXES))
        kinds = f"{tr('Lessons, pictures and tables')} ({names});;{tr('All files')} (*)"
        folder = next((str(path.parent) for path in self._preferences.recent), "")
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), folder, kinds)
        if name:
            self.open(Path(name))

    def take(self, data: QMimeData | None) -> None:
        """Open what was dropped or pasted."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(Path(files[0]))
        elif data and data.text().strip():
            self.table_given.emit(data.text())
        else:
            self._notice.tell(tr("There is no table or file to paste."))

    def remember(self, path: Path) -> None:
        if ASSETS not in path.parents:
            self._preferences.add_recent(path)

    def open(self, path: Path) -> None:
        """Open a lesson, a picture or a table. A failure leaves the window as it was."""
        try:
            reading = read_document(path, mending=True)
        except InputError as error:
            self._notice.warn(explain(error))
            return
        if reading is None:
            self.table_given.emit(path)
            return
        is_lesson = path.suffix.lower() == LESSON_SUFFIX
        first = reading.lesson.steps[0]
        captioned = first.worded and not reading.rows_left_out
        if not is_lesson and (self._store.state.lesson or not captioned):
            self._store.commit(tr("Open Picture"), first.scene)  # an open lesson stays open
        elif self.may_discard():
            own = path if is_lesson and ASSETS not in path.parents else None
            self._controller.begin(
                reading.lesson, Document(own, reading.lesson, opened=True, content=_content(path))
            )
        else:
            return
        self._notice.hide()
        if reading.mistake:
            self._notice.warn(explain(reading.mistake))
        if reading.rows_left_out:
            self._notice.warn(
                tr("This picture was exported without its rows. Open their table to see them.")
            )
        self.remember(path)

    def open_built_in(self) -> None:
        self.open(BUILT_IN["lesson"].path)

    def save(self) -> bool:
        return self.save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        dialog = QFileDialog(self._window, tr("Save As"), filter=tr("Lessons") + " (*.toml)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("toml")
        dialog.selectFile(str(self.path or "lesson.toml"))
        chosen = dialog.selectedFiles() if dialog.exec() else []
        dialog.deleteLater()
        return bool(chosen) and self.save_to(Path(chosen[0]), replace=True)  # it has asked

    def save_to(self, path: Path, *, replace: bool = False) -> bool:
        """Save the lesson; with none open, the scene as a lesson of one step."""
        from coinbag.core.lessons.file import write_lesson

        self._store.stop()
        lesson, document = self._lesson, self._store.state.document
        if (
            not replace
            and document
            and path == document.path
            and _content(path) not in (document.content, None)
        ):
            words = tr(
                "Not saved: another window or program has changed {file} since you opened it.",
                file=path.name,
            )
            overwrite = partial(self._replace, document, path)
            self._notice.warn(words, {tr("Save &As…"): self.save_as, tr("&Replace It"): overwrite})
            return False
        try:
            content = write_lesson(
                lesson or Lesson((self._store.shown,), symbols=symbols_in_use())
            ).encode()
            save(path, content)
        except InputError as error:
            self._notice.warn(explain(error))
            return False
        if lesson != self._store.state.lesson:
            self._controller.update()
        if document:
            document.path, document.saved, document.content = path, lesson, content
        self._keep()
        self.remember(path)
        self._notice.tell(
            tr(
                "Saved {file}, with the steps as written. Update Step keeps the scene on show.",
                file=path,
            )
            if self._controller.departed
            else tr("Saved {file}", file=path)
        )
        self.show_title()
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
        self._notice.offer(tr("coinbag closed before a lesson was saved."), answers, lasting=True)
        return True

    def shut_down(self) -> None:
        self._timer.stop()
        self._recovery.release()

    def _replace(self, document: Document, path: Path) -> None:
        if document is self._store.state.document:  # the offer may have outlived its lesson
            self.save_to(path, replace=True)

    def _restore(self) -> None:
        from coinbag.core.lessons.file import load_lesson

        if self._recovery.orphan and self.may_discard():
            self._controller.begin(load_lesson(self._recovery.orphan).lesson, Document())
            self._keep()
            self._recovery.drop_orphan()

    def _note_end(self) -> None:
        document, words = self._store.state.document, tr("This is the last step.")
        if document and document.content == _content(BUILT_IN["lesson"].path):
            sequel = partial(self.open, BUILT_IN["lesson-2"].path)
            self._notice.offer(words, {tr("&Start the Second Lesson"): sequel})
        else:
            self._notice.tell(words)

    def _note_change(self) -> None:
        self.show_title()
        if self._lesson != self._kept and not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        self._kept = lesson = self._lesson
        try:
            self._recovery.keep(lesson if self.unsaved else None)
        except InputError as error:
            self._notice.warn(explain(error))


def _content(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes()
    return None
