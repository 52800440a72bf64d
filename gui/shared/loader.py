"""Opens a table for a view in the background, and asks in the picker where it has to."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject

from coinbag.core import InputError
from coinbag.core.scenes.base import Scene
from coinbag.core.tables.choice import Choice, ChoiceError, quoted
from coinbag.gui.language import explain, tr
from coinbag.gui.shared.picker import Picker, Preview
from coinbag.gui.shared.worker import Progress, Worker
from coinbag.gui.widgets.controls import Controls

if TYPE_CHECKING:
    from coinbag.core.tables.read import Reader

_READING = 0.6  # of a load's progress; the view's own work takes the rest


class Request(NamedTuple):
    source: Path | bytes
    choice: Choice = Choice()
    as_rival: bool = False


class Loaded(NamedTuple):
    rows: Any  # what the scene's `ROWS` asks for
    reading: Choice
    warnings: tuple[InputError, ...] = ()


class Loader(QObject):
    """Only a load that succeeds touches the store."""

    def __init__(self, controls: Controls[Any], view: str) -> None:
        super().__init__(controls)
        self.controls, self._view = controls, view
        self._asked: Request | None = None  # what the picker shows
        self._last: Request | None = None
        self.picker: Picker | None = None
        self.worker = Worker(controls)
        self.worker.failed.connect(controls.failed)

    @property
    def scene(self) -> Any:
        """The view's scene, even while another view is on show."""
        return self.controls.store.state.scene_of(self._view)

    @property
    def request(self) -> Request | None:
        """How the rows on show were read."""
        return self._last

    def load(self, source: Path | bytes) -> None:
        self.start(Request(source))

    def can_choose_columns(self) -> bool:
        return self.request is not None

    def choose_columns(self) -> None:
        if self.request:
            self.start(self.request, only_preview=True)

    def shut_down(self) -> None:
        self.worker.shut_down()
        self._close_picker()

    def start(self, request: Request, *, only_preview: bool = False) -> None:
        self._close_picker()
        self._run(request, only_preview)

    def prepare(self, scene: Any, request: Request, rows: Any, progress: Progress) -> None:
        """Check the rows and do their slow sums, off the window's thread."""
        scene.with_rows(rows)

    def show(self, request: Request, loaded: Loaded) -> None:
        self._last = request
        self.commit(tr("Open Table"), self.scene.with_rows(loaded.rows))
        if skipped := loaded.rows.skipped:
            template = tr("Rows skipped for want of a value: {rows}.")
            self.controls.noticed.emit(template.format(rows=f"{skipped:,}"))

    def commit(self, name: str, scene: Scene) -> None:
        self.controls.store.stop()
        self.controls.store.commit(name, scene)

    def _run(self, request: Request, only_preview: bool) -> None:
        source = request.source
        name = quoted(source.name) if isinstance(source, Path) else tr("the pasted table")
        work = partial(self._read, self.scene, request, only_preview, self.picker is not None)
        self.worker.start(tr("Reading {name}…", name=name), work, partial(self._arrived, request))

    def _read(
        self, scene: Scene, request: Request, only_preview: bool, picking: bool, progress: Progress
    ) -> Loaded | Preview:
        from coinbag.core.tables.features import features_of  # polars is slow to import
        from coinbag.core.tables.read import Reader

        reader = Reader(request.source, lambda share: progress(share * _READING))
        of_features = scene.ROWS == "feature"
        read = partial(features_of, reader) if of_features else reader.read
        try:
            loaded = Loaded(*read(request.choice))
            if only_preview:
                return _preview(reader, loaded.reading, None, of_features)
            rest = 1 - _READING
            self.prepare(scene, request, loaded.rows, lambda done: progress(_READING + done * rest))
        except InputError as error:
            preview = _preview(reader, request.choice, error, of_features)
            if preview.sheet or picking or isinstance(error, ChoiceError):
                return preview
            raise
        return loaded

    def _arrived(self, request: Request, result: Loaded | Preview) -> None:
        if isinstance(result, Preview):
            problem, ask = result.problem, partial(self._ask, request, result)
            if problem and not self.picker and not isinstance(problem, ChoiceError):
                self.controls.refused.emit(explain(problem), {tr("Check the &Columns…"): ask})
            else:
                ask()
            return
        self._close_picker()
        if isinstance(request.source, Path):
            self.controls.opened.emit(request.source)
        self.show(request._replace(choice=result.reading), result)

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
        self.worker.cancel()
        self._close_picker()

    def _close_picker(self) -> None:
        if picker := self.picker:
            self.picker, self._asked = None, None
            picker.hide()
            picker.deleteLater()


class OpensTables:
    """For the controls of a view that reads tables: hands what they are given to their loader."""

    files: Loader

    def open_file(self, path: Path) -> None:
        self.files.load(path)

    def paste(self, text: str) -> None:
        self.files.load(text.encode(errors="replace"))

    def shut_down(self) -> None:
        self.files.shut_down()


def _preview(
    reader: "Reader", choice: Choice, problem: InputError | None, of_features: bool
) -> Preview:
    from coinbag.core.tables.readings import draft, groups, truth

    preview = Preview(choice, problem, of_features, encoding=choice.encoding or "")
    answers = problem.answers if isinstance(problem, ChoiceError) else []
    for shown in (choice, *answers[:1], choice.replace(labels_from=None)):
        with suppress(InputError):  # a question about the sheet is shown on its first answer
            sheet = reader.source.sheet(shown)
            classes = {column.name: column.classes for column in sheet.columns}
            top = replace(sheet, batches=lambda _: iter(()))  # which lets go of the whole file
            preview = preview._replace(classes=classes, sheet=top)
            for step in () if of_features else (truth.with_label, groups.with_predictions):
                preview = preview._replace(choice=step(draft.Draft(sheet, preview.choice)))
        if preview.sheet:
            break
    return preview
