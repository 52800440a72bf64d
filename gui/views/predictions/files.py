"""Loading a table and a rival for it, and saving their losses."""

import io
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QFileDialog

from coinbag.core import InputError
from coinbag.core.predictions.compare import check_same_rows
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.summary import prepare
from coinbag.core.predictions.table import Table
from coinbag.core.tables.choice import Choice, quoted
from coinbag.gui.language import explain, tr
from coinbag.gui.saving import save
from coinbag.gui.shared.loader import Loaded, Loader, Request
from coinbag.gui.shared.picker import ask_for_a_table
from coinbag.gui.shared.worker import Progress
from coinbag.gui.widgets.controls import Controls

_QUICK_CELLS = 200_000

# How each table was read, for as long as undo can bring it back.
_REQUESTS: WeakKeyDictionary[Table, Request] = WeakKeyDictionary()


class TableFiles(Loader):
    def __init__(self, controls: Controls[PredictionsScene]) -> None:
        super().__init__(controls, "predictions")

    @property
    def request(self) -> Request | None:
        return _REQUESTS.get(self.scene.table) if self.scene.table else None

    def can_choose_columns(self, table: Table | None = None) -> bool:
        return table in _REQUESTS

    def ask_to_compare(self) -> None:
        beside = self.request.source if self.request else None
        if name := ask_for_a_table(self.controls, tr("Compare With"), beside):
            self.compare_with(Path(name))

    def compare_with(self, source: Path | bytes) -> None:
        """The rival has the same rows, so what picked and weighed them counts for it too."""
        first = self.request.choice if self.request else Choice()
        shared = ("no_labels", "labels_from", "id", "ignore", "weight")
        choice = Choice(**{name: getattr(first, name) for name in shared})
        same_file = self.request is not None and source == self.request.source  # other columns
        self.start(Request(source, choice, as_rival=True), only_preview=same_file)

    def ask_to_save(self) -> None:
        kinds = f"{tr('Tables')} (*.csv)"
        name, _ = QFileDialog.getSaveFileName(self.controls, tr("Save Losses"), "losses.csv", kinds)
        if name:
            self.worker.start(tr("Saving…"), partial(_write, self.scene, Path(name)), self._saved)

    def set_clip(self, clip: float | None) -> None:
        """A clip changes every sum, which for a large table is work for the other thread."""
        scene = self.scene.replace(clip=clip)

        def commit(_: None = None) -> None:
            self.commit(tr("lowest chance"), self.scene.replace(clip=clip))

        if scene.scored.predicted.size <= _QUICK_CELLS:
            commit()
        else:
            work = partial(prepare, scene.scored, clip, rival=scene.rival_table)
            self.worker.start(tr("Clipping…"), work, commit)

    def prepare(
        self, scene: PredictionsScene, request: Request, rows: Table, progress: Progress
    ) -> None:
        if request.as_rival and scene.table:
            prepare(scene.table, scene.clip, progress, rows)
        else:
            prepare(rows, None, progress)

    def show(self, request: Request, loaded: Loaded) -> None:
        table, before, rival = loaded.rows, self.scene.table, self.scene.rival_table
        again = self.request is not None and request.source == self.request.source
        _REQUESTS[table] = request._replace(as_rival=False)
        if request.as_rival and before:
            self._compare(before, table)
        elif again and rival and _could_compare(table, rival):  # only the columns have changed
            self._start_comparing(table, rival)
            before = None
        else:
            self.commit(tr("Open Predictions"), self.scene.with_rows(table))
        words = " ".join([*map(explain, loaded.warnings), *_news(table)])
        if not request.as_rival and before and _could_compare(table, before):
            name = quoted(before.origin.name) or tr("the pasted table")
            offer = tr("These rows have the same labels as {name}.", name=name)
            answers = {tr("&Compare"): partial(self._start_comparing, table, before)}
            self.controls.offered.emit(f"{words} {offer}".strip(), answers)
        elif loaded.warnings:
            self.controls.offered.emit(words, {tr("Check the &Columns…"): self.choose_columns})
        elif words:
            self.controls.noticed.emit(words)

    def _start_comparing(self, table: Table, rival: Table) -> None:
        work = partial(prepare, table, self.scene.clip, rival=rival)
        self.worker.start(tr("Comparing…"), work, lambda _: self._compare(table, rival))

    def _compare(self, table: Table, rival: Table) -> None:
        self.commit(tr("Compare With"), self.scene.with_rows(table, rival, self.scene.clip))

    def _saved(self, path: Path) -> None:
        self.controls.noticed.emit(tr("Saved {name}.", name=path.name))


def _could_compare(table: Table, before: Table) -> bool:
    """Whether the two hold other predictions of the same rows."""
    if table.rows != before.rows or not (table.labelled or table.names is not None):
        return False
    try:
        check_same_rows(table, before)
    except InputError:
        return False
    same_shape = table.predicted.shape == before.predicted.shape
    return not (same_shape and (table.predicted == before.predicted).all())


def _write(scene: PredictionsScene, path: Path, progress: Progress) -> Path:
    from coinbag.core.tables.write import write_losses

    content = io.BytesIO()
    write_losses(scene.scored, scene.temperature, scene.clip, content, scene.rival_table)
    progress(1.0)
    save(path, content.getvalue())
    return path


def _news(table: Table) -> list[str]:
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
    return parts
