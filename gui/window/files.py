"""Opening files, saving the lesson, and keeping unsaved work safe."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cmp_to_key, partial
from pathlib import Path

from PySide6.QtCore import QCollator, QLocale, QMimeData, QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from coinbag.assets import ASSETS
from coinbag.core import InputError
from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.picture.scene import SUFFIXES as SLIDE_SUFFIXES
from coinbag.gui.documents import LESSON_SUFFIX, PICTURE_SUFFIXES, read_document
from coinbag.gui.language import explain, symbols_in_use, tr, tr_lesson
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.progress import BuiltInDocument, Progress
from coinbag.gui.lessons.recovery import Recovery
from coinbag.gui.preferences import Preferences
from coinbag.gui.saving import check_folder, save
from coinbag.gui.store import Document, Store
from coinbag.gui.window.notice import Notice

_KEEP_MILLISECONDS = 1000
_Button = QMessageBox.StandardButton


class Files(QObject):
    """The window's file commands. The lesson format is imported on first use, for a quick start."""

    table_given = Signal(object)  # its path or its text, for a view to read
    resumed = Signal()  # a lesson has opened past its first step, where it was left
    slides_inserted = Signal()

    def __init__(
        self,
        window: QWidget,
        store: Store,
        controller: LessonController,
        preferences: Preferences,
        progress: Progress,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._controller = window, store, controller
        self._preferences, self._progress, self._notice = preferences, progress, notice
        self._kept: Lesson | None = None
        folders = (preferences.local_folder, preferences.folder)
        self._recovery = Recovery(*(folder / "unsaved" for folder in folders))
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
        controller, state = self._controller, self._store.state
        if self.path and state.document and state.document.opened and len(controller.steps) == 1:
            step = controller.steps[0]
            if step.scene.view == state.view and not step.worded and controller.departed:
                return controller.updated(self._store.scene)
        return controller.edited

    def show_title(self) -> None:
        lesson, path = self._store.state.lesson, self.path
        name = lesson and (path.name if path else tr_lesson(lesson.title) or tr("New lesson"))
        self._window.setWindowTitle(f"{'• ' * self.unsaved}{name} – coinbag" if name else "coinbag")

    def choose(self) -> None:
        from coinbag.core.tables.choice import SUFFIXES

        own = (suffix for reader in self._store.scene.READERS for suffix in reader.suffixes)
        suffixes = (LESSON_SUFFIX, *PICTURE_SUFFIXES, *SUFFIXES, *own)
        names = " ".join(f"*{suffix}" for suffix in dict.fromkeys(suffixes))
        kinds = f"{tr('Lessons, pictures and tables')} ({names});;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), self._last_folder, kinds)
        if name:
            self.open(Path(name))

    def choose_slides(self) -> None:
        names = " ".join(f"*{suffix}" for suffix in SLIDE_SUFFIXES)
        kinds, title = f"{tr('PDFs and pictures')} ({names})", tr("Insert Slides")
        folder = str(self.path.parent) if self.path else self._last_folder
        if chosen := QFileDialog.getOpenFileNames(self._window, title, folder, kinds)[0]:
            self.insert_slides([Path(name) for name in chosen])

    def insert_slides(self, paths: Sequence[Path]) -> None:
        """Make a step of each page, after the current step. One bad file stops them all."""
        from coinbag.core.picture.pages import scenes_for

        order = QCollator(QLocale(QLocale.Language.English))
        order.setNumericMode(True)  # Slide2 comes before Slide10
        paths = sorted(paths, key=lambda path: cmp_to_key(order.compare)(path.name))
        try:
            self._controller.add_steps(*(Step(s) for path in paths for s in scenes_for(path)))
        except InputError as error:
            self._notice.warn(explain(error))
        else:
            self._notice.hide()
            self.slides_inserted.emit()

    @property
    def _last_folder(self) -> str:
        return next((str(path.parent) for path in self._preferences.recent), "")

    def take(self, data: QMimeData | None) -> None:
        """Open what was dropped or pasted."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        paths = [Path(name) for name in files]
        if len(paths) > 1 and all(path.suffix.lower() in SLIDE_SUFFIXES for path in paths):
            self.insert_slides(paths)
        elif paths:
            self.open(paths[0])
        elif data and data.text().strip():
            self.table_given.emit(data.text())
        else:
            self._notice.tell(tr("There is no table or file to paste."))

    def remember(self, path: Path) -> None:
        if ASSETS not in path.parents:
            self._preferences.add_recent(path)

    def open(self, path: Path) -> None:
        """Open a lesson, a picture or a table, or insert slides. A failure changes nothing."""
        from coinbag.core.lessons.attachments import first_unreadable

        if path.suffix.lower() in set(SLIDE_SUFFIXES).difference(PICTURE_SUFFIXES):
            self.insert_slides([path])
            return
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
            self._controller.set_words_aside(first.scene.view)
            self._store.commit(tr("Open Picture"), first.scene)  # an open lesson stays open
            self._notice.hide()
        elif self.may_discard():
            self._begin(reading.lesson, path if is_lesson else None)
        else:
            return
        if fault := reading.mistake or first_unreadable(reading.lesson):
            self._notice.warn(explain(fault))
        if reading.rows_left_out:
            self._notice.warn(
                tr(
                    "This picture was exported without its data. "
                    "Open the table or the text to see it."
                )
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
        """Save the lesson, and its slides beside it; with none open, the scene as one step."""
        from coinbag.core.lessons.attachments import taken_to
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
            check_folder(path)
            moved = lesson and taken_to(path.parent, lesson)
            content = write_lesson(
                moved or Lesson((self._store.shown,), symbols=symbols_in_use())
            ).encode()
            save(path, content)
        except InputError as error:
            self._notice.warn(explain(error))
            return False
        if lesson != self._store.state.lesson and not self._controller.editing:
            self._controller.update()
        if document:
            document.path, document.saved, document.content = path, moved, content
        if moved and moved != lesson:
            self._controller.keep_scene()
            self._controller.relocate(moved)
        self._keep()
        self.remember(path)
        self._notice.tell(
            tr(
                "Saved {file}, with the steps as written. Changes to a scene are kept only while "
                "the editor is open.",
                file=path,
            )
            if self._controller.departed and not self._controller.editing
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
        if self._recovery.orphan and self.may_discard():
            self._controller.begin(self._recovery.read_orphan(), Document())
            self._keep()
            self._recovery.drop_orphan()

    def _begin(self, lesson: Lesson, path: Path | None) -> None:
        """Open a lesson where it was left. One that came out of a picture has no path."""
        if name := next((name for name, known in BUILT_IN.items() if known.path == path), None):
            document: Document = BuiltInDocument(None, lesson, opened=True, name=name)
        else:
            document = Document(path, lesson, opened=True, content=_content(path) if path else None)
        place = min(self._progress.place(document), len(lesson.steps) - 1)
        self._controller.begin(lesson, document, place)
        self._notice.hide()
        if place:
            self.resumed.emit()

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
