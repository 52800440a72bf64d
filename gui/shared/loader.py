"""Opens files for a view in the background, as its scene's `READERS` declare.

Where a table allows several readings, the loader asks in the column picker.
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from coinbag.core import InputError
from coinbag.core.opening import Opened, Opening
from coinbag.core.scenes.base import Scene
from coinbag.core.scenes.loaded import LoadedTable
from coinbag.core.scenes.readers import (
    FileReader,
    Progress,
    Request,
    Source,
    reader_for,
)
from coinbag.core.tables.choice import Choice, ChoiceError, quoted
from coinbag.gui.language import explain, tr
from coinbag.gui.shared.picker import Picker, Preview, preview_of
from coinbag.gui.shared.worker import Worker
from coinbag.gui.widgets.controls import Controls

_READING = 0.6  # of a load's progress; the reader's `prepare` takes the rest

# A sentence for the notice bar, and what to run by the words on each of its buttons.
Offer: TypeAlias = tuple[str, Mapping[str, Callable[[], object]]]


class _Loaded(NamedTuple):
    opened: Opened
    before: Scene  # the view's scene when the load began
    after: Scene  # the same with the file's content


class Loader(QObject):
    """Only a load that succeeds touches the store, as one undo step.

    `offer(scene before, scene after)` may add a view's own suggestion to the notice after a load.
    """

    def __init__(
        self,
        controls: Controls[Any],
        view: str,
        offer: Callable[[Any, Any], Offer | None] | None = None,
    ) -> None:
        super().__init__(controls)
        self.controls, self._view, self._offer = controls, view, offer
        self._asked: Request | None = None  # what the picker shows
        self._next: Callable[[], object] | None = None
        self._said: list[str] = []  # about the first of two files, to be kept beside the second's
        self.picker: Picker | None = None
        self.worker = Worker(controls)
        self.worker.failed.connect(controls.failed)

    @property
    def scene(self) -> Any:
        """The view's scene, even while another view is on show."""
        return self.controls.store.state.scene_of(self._view)

    @property
    def request(self) -> Request | None:
        """How the scene's table was read, if it came from a file. Undo brings it back."""
        requests = (table.request for table in self.scene.tables)
        return next((r for r in requests if r and r.choice is not None), None)

    def load(self, source: Source, reader: FileReader | None = None) -> None:
        """Open a file or pasted text, by default with the first of the view's readers for it."""
        readers = self.scene.READERS
        self.start(Request(source, reader or reader_for(readers, source) or readers[0]))

    def ask_for_file(self, title: str, kinds: str, reader: FileReader) -> None:
        """Let the user choose a file for one reader. `kinds` names its files in the dialog."""
        patterns = " ".join(f"*{suffix}" for suffix in reader.suffixes) or "*"
        filters = f"{kinds} ({patterns});;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self.controls, title, "", filters)
        if name:
            self.load(Path(name), reader)

    def can_choose_columns(self) -> bool:
        return self.request is not None

    def choose_columns(self) -> None:
        """Open the picker on the file that the scene's table came from."""
        if self.request:
            self.start(self.request, only_preview=True)

    def start(self, request: Request, *, only_preview: bool = False) -> None:
        """Begin a load, and drop any that is under way."""
        self._next, self._said = None, []
        self._close_picker()
        self._run(request, only_preview)

    def then(self, run: Callable[[], object]) -> None:
        """Run something once the load under way has succeeded, and not if it fails."""
        self._next = run

    def commit(self, name: str, scene: Scene) -> None:
        """Show a scene as one undo step, ending any drag or animation first."""
        self.controls.store.stop()
        self.controls.store.commit(name, scene)

    def shut_down(self) -> None:
        self.worker.shut_down()
        self._close_picker()

    def _run(self, request: Request, only_preview: bool) -> None:
        name = _name_of(request.source)
        work = partial(_read, self.scene, request, only_preview, self.picker is not None)
        self.worker.start(tr("Reading {name}…", name=name), work, partial(self._arrived, request))

    def _arrived(self, request: Request, result: _Loaded | Preview) -> None:
        if isinstance(result, _Loaded):
            self._show(result)
            return
        problem, ask = result.problem, partial(self._ask, request, result)
        if problem and not self.picker and not isinstance(problem, ChoiceError):
            # It names its file, since the figure still shows the one before.
            said = tr("{name}: {said}", name=_name_of(request.source), said=explain(problem))
            self.controls.refused.emit(said, {tr("Check the &Columns…"): ask})
        else:
            ask()

    def _show(self, loaded: _Loaded) -> None:
        self._close_picker()
        self.controls.store.stop()
        opened, before, after = loaded.opened, self.scene, loaded.after
        if before != loaded.before:  # the user went on editing during the load
            try:
                after = _with_content(before, opened)
            except InputError as error:
                self.controls.failed.emit(explain(error))
                return
        if isinstance(opened.request.source, Path):
            self.controls.opened.emit(opened.request.source)
        self.commit(tr("Open File"), after)
        run, self._next = self._next, None
        said = _sentences(opened, named=bool(run) or len(after.tables) > 1)
        self._report(opened, self._said + said, self._offer(before, after) if self._offer else None)
        if run:
            run()
        self._said = said if run else []

    def _report(self, opened: Opened, sentences: list[str], offer: Offer | None) -> None:
        buttons: dict[str, Callable[[], object]] = {}
        if offer:
            sentences.append(offer[0])
            buttons |= offer[1]
        if opened.warnings or opened.notes:
            again = partial(self.start, opened.request, only_preview=True)
            buttons[tr("Check the &Columns…")] = again
        if sentences:
            self.controls.offered.emit(" ".join(sentences), buttons)

    def _ask(self, request: Request, preview: Preview) -> None:
        if self.picker is None:
            self.picker = Picker(self.controls.window(), request.source)
            self.picker.chosen.connect(self._chosen)
            self.picker.rejected.connect(self._given_up)
        self._asked = request
        self.picker.show_preview(preview, explain(preview.problem) if preview.problem else "")
        self.picker.show()

    def _chosen(self, choice: Choice, only_preview: bool) -> None:
        if self._asked:
            self._run(self._asked._replace(choice=choice), only_preview)

    def _given_up(self) -> None:
        self._next = None
        self.worker.cancel()
        self._close_picker()

    def _close_picker(self) -> None:
        if picker := self.picker:
            self.picker, self._asked = None, None
            picker.hide()
            picker.deleteLater()


class OpensFiles:
    """For the controls of a view with `READERS`: hands dropped and pasted files to its loader."""

    files: Loader

    def open_file(self, path: Path) -> None:
        self.files.load(path)

    def paste(self, text: str) -> None:
        self.files.load(text.encode(errors="replace"))

    def shut_down(self) -> None:
        self.files.shut_down()


def _sentences(opened: Opened, *, named: bool) -> list[str]:
    """A file's warnings and notes. Beside a second model's file, they are `named` after theirs."""
    said = " ".join(map(explain, (*opened.warnings, *opened.notes)))
    if said and named:
        said = tr("{name}: {said}", name=_name_of(opened.request.source), said=said)
    return [said] if said else []


def _name_of(source: Source) -> str:
    return quoted(source.name) if isinstance(source, Path) else tr("the pasted table")


def _read(
    scene: Scene, request: Request, only_preview: bool, picking: bool, progress: Progress
) -> _Loaded | Preview:
    """The work of the background thread. A table's problem comes back with a preview of it."""
    opening = Opening(request, lambda share: progress(share * _READING))
    table = opening.table if opening.has_columns else None
    try:
        opened = opening.read()
        if only_preview and table:
            return preview_of(table, opened.request.choice, None, opening.features)
        after = _with_content(scene, opened)
        if prepare := request.reader.prepare:
            prepare(after, lambda share: progress(_READING + share * (1 - _READING)))
    except InputError as error:
        if table:
            preview = preview_of(table, opening.choice, error, opening.features)
            if preview.sheet or picking or isinstance(error, ChoiceError):
                return preview
        raise
    return _Loaded(opened, scene, after)


def _with_content(scene: Scene, opened: Opened) -> Scene:
    """The scene that shows a file. Its new table remembers how the file was read."""
    if isinstance(opened.content, LoadedTable):
        opened.content.request = opened.request  # now, so that the reader's `show` can ask
    after: Scene = opened.request.reader.show(scene, opened.content)
    for table in after.tables:
        if not any(table is old for old in scene.tables):
            table.request = opened.request
    return after
