"""Loading a table, choosing its columns, and saving its losses."""

import io
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from coinbag.core import InputError
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.summary import prepare
from coinbag.core.predictions.table import Table
from coinbag.core.tables.choice import Choice, ChoiceError, quoted
from coinbag.gui.language import explain, tr
from coinbag.gui.saving import save
from coinbag.gui.shared.picker import Picker, Preview
from coinbag.gui.shared.worker import Progress, Worker
from coinbag.gui.widgets.controls import Controls

if TYPE_CHECKING:
    from coinbag.core.tables.sheet import Sheet

_READING = 0.6  # of a load's progress; the sums take the rest
_QUICK_CELLS = 200_000


class Request(NamedTuple):
    source: Path | bytes
    choice: Choice


# How each table was read, for as long as undo can bring it back.
_REQUESTS: WeakKeyDictionary[Table, Request] = WeakKeyDictionary()


class TableFiles(QObject):
    """Only a load that succeeds touches the store."""

    def __init__(self, controls: Controls[PredictionsScene]) -> None:
        super().__init__(controls)
        self._controls = controls
        self._source: Path | bytes = b""  # what the picker shows
        self.picker: Picker | None = None
        self.worker = Worker(controls)
        self.worker.failed.connect(controls.failed)

    @property
    def _scene(self) -> PredictionsScene:
        """The view's scene, even while another view is on show."""
        return cast(PredictionsScene, self._controls.store.state.scene_of("predictions"))

    def load(self, source: Path | bytes) -> None:
        self._close_picker()
        self._start(Request(source, Choice()))

    def can_choose_columns(self, table: Table | None) -> bool:
        return table in _REQUESTS

    def choose_columns(self) -> None:
        if table := self._scene.table:
            self._start(_REQUESTS[table], only_preview=True)

    def ask_to_open(self) -> None:
        kinds = f"{tr('Tables')} (*.csv *.tsv *.txt *.xlsx *.parquet);;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._controls, tr("Open Predictions"), "", kinds)
        if name:
            self.load(Path(name))

    def ask_to_save(self) -> None:
        kinds = f"{tr('Tables')} (*.csv)"
        name, _ = QFileDialog.getSaveFileName(
            self._controls, tr("Save Losses"), "losses.csv", kinds
        )
        if name:
            self.worker.start(tr("Saving…"), partial(_write, self._scene, Path(name)), self._saved)

    def set_clip(self, clip: float | None) -> None:
        """A clip changes every sum, which for a large table is work for the other thread."""
        table = self._scene.replace(clip=clip).scored

        def commit(_: None = None) -> None:
            self._controls.store.stop()
            self._controls.store.commit(tr("clip"), self._scene.replace(clip=clip))

        if table.predicted.size <= _QUICK_CELLS:
            commit()
        else:
            self.worker.start(tr("Clipping…"), partial(prepare, table, clip), commit)

    def shut_down(self) -> None:
        self.worker.shut_down()
        self._close_picker()

    def _start(self, request: Request, *, only_preview: bool = False) -> None:
        source = request.source
        name = quoted(source.name) if isinstance(source, Path) else tr("the pasted table")
        work = partial(_read, request, only_preview, self.picker is not None)
        self.worker.start(tr("Reading {name}…", name=name), work, partial(self._arrived, request))

    def _arrived(self, request: Request, result: Table | Preview) -> None:
        if isinstance(result, Preview):
            self._ask(request.source, result)
            return
        self._close_picker()
        _REQUESTS[result] = request
        store = self._controls.store
        store.stop()
        store.commit(tr("Open Predictions"), self._scene.replace(clip=None).showing(result))
        if isinstance(request.source, Path):
            self._controls.opened.emit(request.source)
        if news := _news(result):
            self._controls.noticed.emit(news)

    def _ask(self, source: Path | bytes, preview: Preview) -> None:
        if self.picker is None:
            self.picker = Picker(self._controls.window())
            self.picker.chosen.connect(self._chosen)
            self.picker.rejected.connect(self._given_up)
        self._source = source
        self.picker.show_preview(preview, explain(preview.problem) if preview.problem else "")
        self.picker.show()

    def _chosen(self, choice: Choice, only_preview: bool) -> None:
        self._start(Request(self._source, choice), only_preview=only_preview)

    def _given_up(self) -> None:
        self.worker.cancel()
        self._close_picker()

    def _close_picker(self) -> None:
        if picker := self.picker:
            self.picker, self._source = None, b""
            picker.hide()
            picker.deleteLater()

    def _saved(self, path: Path) -> None:
        self._controls.noticed.emit(tr("Saved {name}.", name=path.name))


def _read(
    request: Request, only_preview: bool, picking: bool, progress: Progress
) -> Table | Preview:
    from coinbag.core.tables.read import table_of  # polars is slow to import
    from coinbag.core.tables.sources import open_sheet

    sheet = None
    try:
        sheet = open_sheet(*request)
        if only_preview:
            return _preview(sheet, request.choice, None)
        table = table_of(sheet, request.choice, lambda share: progress(share * _READING))
    except InputError as error:
        if picking or isinstance(error, ChoiceError):
            return _preview(sheet, request.choice, error)
        raise
    del sheet  # it holds the whole file
    prepare(table, None, lambda share: progress(_READING + share * (1 - _READING)))
    return table


def _preview(sheet: "Sheet | None", choice: Choice, problem: InputError | None) -> Preview:
    from coinbag.core.tables.columns import columns_of, with_label, with_predictions

    if sheet is None:
        return Preview(choice, problem, encoding=choice.encoding or "")
    with suppress(InputError):  # whatever is unambiguous is filled in
        choice = with_label(sheet, choice)
        choice = with_predictions(sheet, choice)
    classes = {column.name: column.classes for column in columns_of(sheet)}
    return Preview(choice, problem, classes, sheet.head, sheet.encoding, sheet.tab, sheet.tabs)


def _write(scene: PredictionsScene, path: Path, progress: Progress) -> Path:
    from coinbag.core.tables.write import write_losses

    content = io.BytesIO()
    write_losses(scene.scored, scene.temperature, scene.clip, content)
    progress(1.0)
    save(path, content.getvalue())
    return path


def _news(table: Table) -> str:
    origin, parts = table.origin, []
    if origin.skipped:
        lines = [
            *map(str, origin.first_skipped),
            *"…" * (origin.skipped > len(origin.first_skipped)),
        ]
        parts.append(
            tr(
                "Rows skipped for want of a label or a prediction: {rows} (line {lines}).",
                rows=f"{origin.skipped:,}",
                lines=", ".join(lines),
            )
        )
    if origin.unused_weight:
        template = tr("To weigh the rows by “{column}”, choose it under Columns.")
        parts.append(template.format(column=quoted(origin.unused_weight)))
    return " ".join(parts)
