"""The Predictions view's commands for files: comparing two, and saving each row's loss."""

import io
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from coinbag.core.predictions.scene import RIVAL_READER, PredictionsScene, could_compare
from coinbag.core.scenes.readers import Progress, Request, Source
from coinbag.core.tables.choice import Choice, quoted
from coinbag.gui.language import tr
from coinbag.gui.saving import save
from coinbag.gui.shared.loader import Loader, Offer
from coinbag.gui.shared.picker import ask_for_a_table
from coinbag.gui.widgets.controls import Controls

_SHARED_WITH_RIVAL = ("no_labels", "labels_from", "id", "ignore", "weight", "decimal")


class FileCommands:
    """Runs on the view's loader, so that the newest of a load and a command wins."""

    def __init__(self, controls: Controls[PredictionsScene]) -> None:
        self._controls = controls
        self.loader = Loader(controls, "predictions", self._offer_to_compare)

    def ask_to_compare(self) -> None:
        request = self.loader.request
        beside = request.source if request else None
        if name := ask_for_a_table(self._controls, tr("Compare With"), beside):
            self.compare_with(Path(name))

    def compare_with(self, source: Source) -> None:
        """Load a rival model. It has the same rows, so they are picked and weighed alike."""
        first = self.loader.request
        shared = {name: getattr(first.choice, name) for name in _SHARED_WITH_RIVAL} if first else {}
        other_columns = first is not None and source == first.source
        request = Request(source, RIVAL_READER, Choice(**shared))
        self.loader.start(request, only_preview=other_columns)

    def ask_to_save(self) -> None:
        title, kinds = tr("Save Losses"), f"{tr('Tables')} (*.csv)"
        name, _ = QFileDialog.getSaveFileName(self._controls, title, "losses.csv", kinds)
        if name:
            work = partial(_write_losses, self.loader.scene, Path(name))
            self.loader.worker.start(tr("Saving…"), work, self._saved)

    def _offer_to_compare(self, before: PredictionsScene, after: PredictionsScene) -> Offer | None:
        """A file with the labels of the one that it replaced is probably a second model."""
        old, new = before.table, after.table
        if after.compares or not old or not new or not could_compare(new, old):
            return None
        name = quoted(old.origin.name) or tr("the pasted table")

        def compare() -> None:
            both = self.loader.scene.with_rows(new, old, self.loader.scene.clip)
            self.loader.commit(tr("Compare With"), both)

        words = tr("These rows have the same labels as {name}.", name=name)
        return words, {tr("&Compare"): compare}

    def _saved(self, path: Path) -> None:
        self._controls.noticed.emit(tr("Saved {name}.", name=path.name))


def _write_losses(scene: PredictionsScene, path: Path, progress: Progress) -> Path:
    from coinbag.core.tables.write import write_losses  # polars is slow to import

    write_losses(scene, content := io.BytesIO())
    progress(1.0)
    save(path, content.getvalue())
    return path
