"""The export dialog: choices on the left, and a preview of the result on the right."""

from collections.abc import Generator
from pathlib import Path

from PySide6.QtCore import QLocale, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QGridLayout,
    QMessageBox,
    QProgressBar,
    QWidget,
)

from coinbag.core import InputError
from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import Lesson
from coinbag.core.lessons.worksheet import students_copy
from coinbag.core.sizes import PAPERS, parse_size
from coinbag.gui.export.job import FILMS, PICTURES, SUFFIXES, Job
from coinbag.gui.export.picture import STILLS
from coinbag.gui.export.renderer import Look, Renderer, bitmap
from coinbag.gui.language import explain, tr
from coinbag.gui.preferences import Preferences
from coinbag.gui.store import Store
from coinbag.gui.theme import LIGHT, SMALL, THEME_TITLES, THEMES, Theme
from coinbag.gui.widgets.commands import describe, label, set_ink

_PREVIEW = QSize(560, 380)
_SIZES = {
    "1920 × 1080 px": translatable("slide"),
    "3840 × 2160 px": translatable("4K slide"),
    "1024 × 768 px": translatable("4:3 slide"),
    "85 × 60 mm": translatable("one column, one panel"),
    "85 × 110 mm": translatable("one column"),
    "178 × 90 mm": translatable("both columns"),
}
_WORKSHEETS = {
    "worksheet": translatable("Worksheet"),
    "worksheet:key": translatable("Worksheet with its answers"),
}
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
_NAMED = " · "  # between a size and its name


class ExportDialog(QDialog):
    """Exports the figure or the lesson. It opens on the choices and folder of the last export."""

    exported = Signal(str)

    def __init__(
        self, store: Store, theme: Theme, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shown, self._lesson = store.shown, store.state.lesson
        self._file = document.path if (document := store.state.document) else None
        self._preferences = preferences
        self._work: Generator[float, None, None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._paths: list[Path] = []

        self._choices = QWidget()
        self._form = QFormLayout(self._choices)
        self._form.setContentsMargins(0, 0, 12, 0)
        self._form.setVerticalSpacing(10)
        self.what = self._choice(tr("What"), tr("The figure, one panel, a film or the lesson"))
        self.format = self._choice(tr("Format"), tr("SVG and PDF stay sharp at any size"))
        self.sizes = self._choice(tr("Size"), tr("Pick one, or type any: 1600x900, 120x70mm"))
        self.paper = self._choice(tr("Paper"), tr("The size of the worksheet's pages"))
        self.theme = self._choice(tr("Theme"), tr("The colours of the exported figure"))
        self.transparent = self._switch(tr("Transparent ground"), tr("Let the slide show through"))
        self.rows = self._switch(
            tr("Include my data in the picture"),
            tr("Anyone who gets the picture can then read the rows or the text that you loaded"),
        )
        self._list_subjects()
        self.sizes.setEditable(True)
        self.sizes.addItems([f"{size}{_NAMED}{tr(name)}" for size, name in _SIZES.items()])
        self.sizes.setCurrentText(preferences.text("export/size") or self.sizes.itemText(0))
        self.paper.addItems(list(PAPERS))
        american = QLocale.system().territory() in _LETTER_COUNTRIES
        self.paper.setCurrentText(
            preferences.text("export/paper") or ("Letter" if american else "A4")
        )
        self.transparent.setChecked(preferences.flag("export/transparent", default=False))
        self.format.addItem(preferences.text("export/format"))
        for name, title in THEME_TITLES.items():
            self.theme.addItem(tr(title), name)
        self._own_theme = theme.name
        last = THEMES.get(preferences.text("export/theme"), theme)
        self.theme.setCurrentIndex(self.theme.findData(last.name))

        self.preview = label()
        self.preview.setFixedSize(_PREVIEW)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setAccessibleName(tr("preview"))
        self.status = label(wrap=True)
        self.progress = QProgressBar()
        self.progress.hide()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._go = buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._go.setDefault(True)
        grid = QGridLayout(self)
        grid.addWidget(self._choices, 0, 0)
        grid.addWidget(self.preview, 0, 1)
        for row, widget in enumerate((self.status, self.progress, buttons), 1):
            grid.addWidget(widget, row, 0, 1, 2)

        self.what.currentIndexChanged.connect(self._list_formats)
        self.sizes.activated.connect(self._suit_paper)
        for box in (self.format, self.sizes, self.paper, self.theme):
            box.currentTextChanged.connect(self._show_preview)
        self.transparent.toggled.connect(self._show_preview)
        buttons.accepted.connect(self._ask_for_path)
        buttons.rejected.connect(self.reject)
        self._timer.timeout.connect(self._advance)
        self._list_formats()

    def job(self, path: Path) -> Job:
        """The export that the choices describe."""
        kind, _, key = self.what.currentData().partition(":")
        if kind == "worksheet" and self._lesson:
            look = Look(PAPERS[self.paper.currentText()])
            return Job(path, self._lesson, look, worksheet=True, answers=bool(key))
        look = Look(
            parse_size(self.sizes.currentText().partition(_NAMED)[0]),
            THEMES[self.theme.currentData()],
            self.transparent.isEnabled() and self.transparent.isChecked(),
            key if kind == "panel" else None,
        )
        lesson = self._lesson if kind == "lesson" and self._lesson else Lesson((self._shown,))
        motion = key if kind == "film" else None
        return Job(path, lesson, look, motion, self.rows.isChecked(), kind == "lesson")

    def export_to(self, path: Path) -> None:
        """Start the export. It runs between the window's events, and Cancel ends it."""
        job = self.job(path)
        self._paths, self._work = job.paths, job.run()
        self._set_busy(True)
        self._timer.start()

    def done(self, result: int) -> None:
        self._timer.stop()
        if self._work:
            self._work.close()  # with nothing written
        super().done(result)

    def _choice(self, name: str, tip: str) -> QComboBox:
        box = QComboBox()
        describe(box, name, tip)
        self._form.addRow(name, box)
        return box

    def _switch(self, name: str, tip: str) -> QCheckBox:
        box = QCheckBox(name)
        describe(box, name, tip)
        self._form.addRow("", box)
        return box

    def _list_subjects(self) -> None:
        scene = self._shown.scene
        self.what.addItem(tr("The whole figure"), "figure")
        with Renderer(Look()) as renderer:
            figure = renderer.figure(scene.view)
            layers = [panel.LAYER for panel in figure.panels_for(scene)]
        for layer in layers:
            self.what.addItem(tr("Panel: {title}", title=tr(layer.title)), f"panel:{layer.key}")
        for motion, title in scene.FILMS.items():
            self.what.addItem(tr(title), f"film:{motion}")
        if self._lesson:
            self.what.addItem(tr("The whole lesson"), "lesson")
            for kind, title in _WORKSHEETS.items():
                self.what.addItem(tr(title), kind)
        self.what.setMaxVisibleItems(self.what.count())

    def _list_formats(self) -> None:
        kind, before = self.what.currentData().partition(":")[0], self.format.currentText()
        suffixes = {"film": FILMS, "lesson": SUFFIXES, "worksheet": (".pdf",)}.get(kind, STILLS)
        for widget in (self.sizes, self.paper, self.theme, self.transparent):
            self._form.setRowVisible(widget, (widget is self.paper) == (kind == "worksheet"))
        with QSignalBlocker(self.format):
            self.format.clear()
            self.format.addItems([suffix[1:].upper() for suffix in suffixes])
            self.format.setCurrentText("PDF" if kind == "lesson" else before)
        self._show_preview()

    def _suit_paper(self, index: int) -> None:
        """The named sizes in millimetres are a paper's columns, and paper is white."""
        size, _, name = self.sizes.itemText(index).partition(_NAMED)
        if name and size.endswith("mm") and THEMES[self.theme.currentData()].dark:
            self.theme.setCurrentIndex(self.theme.findData(LIGHT.name))

    def _suggested_path(self) -> Path:
        """Where to save. A whole lesson's export goes beside its file, and takes its name."""
        kind, suffix = self.what.currentData(), self.format.currentText().lower()
        whole = kind in ("lesson", *_WORKSHEETS)
        name = kind.replace(":", "-") if whole else self._shown.scene.view
        if whole and self._file:
            return self._file.with_name(f"{self._file.stem}-{name}.{suffix}")
        return Path(self._preferences.text("export/folder"), f"coinbag-{name}.{suffix}")

    def _show_preview(self) -> None:
        self.transparent.setEnabled(self.format.currentText() != "GIF")
        try:
            job = self.job(self._suggested_path())
            ratio = self.devicePixelRatioF()
            size = QSize(*job.look.size.pixels).scaled(
                _PREVIEW * ratio, Qt.AspectRatioMode.KeepAspectRatio
            )
            with Renderer(job.look) as renderer:
                pages = job.pages(renderer)
                image = bitmap(pages[0], (max(size.width(), 1), max(size.height(), 1)))
                notes = self._notes_on(job, len(pages), renderer)
        except InputError as error:
            self._go.setEnabled(False)
            self._say(explain(error), "error")
            return
        image.setDevicePixelRatio(ratio)
        self.preview.setPixmap(QPixmap.fromImage(image))
        # A transparent figure is tried on a ground that suits its inks, and paper shows its edges.
        backed = job.look.transparent or job.worksheet
        ground = job.look.theme.inks["grid"] if backed else "transparent"
        self.preview.setStyleSheet(f"QLabel {{ background: {ground}; }}")
        loaded = any(step.scene.with_data_as_tables().tables for step in job.lesson.steps)
        self._form.setRowVisible(self.rows, loaded and job.suffix in PICTURES)
        self._go.setEnabled(True)
        if warning := _first_mistake(job):
            self._say(warning, "error")
        else:
            self._say(" ".join(notes), "muted")

    @staticmethod
    def _notes_on(job: Job, pages: int, renderer: Renderer) -> list[str]:
        """What to know about an export before making it, in sentences."""
        if job.worksheet:
            notes = [tr("Pages: {count}.", count=pages)]
            if not job.answers and len(students_copy(job.lesson)) < len(job.lesson.steps):
                notes.append(tr("Steps that would give an answer away are left out."))
            return notes
        size, smallest = job.look.size, SMALL * renderer.draw(job.slides()[0]).zoom
        text = f"{size.in_points(smallest):.1f} pt" if size.unit == "mm" else f"{smallest:.0f} px"
        notes = [tr("The smallest text is {size} high.", size=text)]
        if job.look.transparent and job.look.theme.dark:
            notes.append(tr("It is pale, and needs a dark page behind it."))
        return notes

    def _ask_for_path(self) -> None:
        suggested, kind = self._suggested_path(), self.format.currentText()
        pattern = f"{kind} (*{suggested.suffix})"
        name, _ = QFileDialog.getSaveFileName(self, tr("Export"), str(suggested), pattern)
        if not name:
            return
        path = Path(name if Path(name).suffix.lower() in SUFFIXES else name + suggested.suffix)
        # The file dialog has asked only about the name that was typed.
        unasked = [p for p in self.job(path).paths if p != Path(name) and p.exists()]
        if not unasked or self._may_replace(unasked[0]):
            self.export_to(path)

    def _may_replace(self, path: Path) -> bool:
        question = tr("{name} exists already, and more may. Replace them?", name=path.name)
        buttons = QMessageBox.StandardButton
        box = QMessageBox(
            QMessageBox.Icon.Question, tr("Export"), question, buttons.Yes | buttons.No, self
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        return box.exec() == buttons.Yes

    def _set_busy(self, busy: bool) -> None:
        self._choices.setEnabled(not busy)
        self._go.setEnabled(not busy)
        self.progress.setValue(0)
        self.progress.setVisible(busy)

    def _say(self, words: str, ink: str) -> None:
        self.status.setText(words)
        set_ink(self.status, ink)

    def _advance(self) -> None:
        """Do one piece of the export. Figures are widgets, and cannot leave the window's thread."""
        assert self._work is not None
        try:
            share = next(self._work, None)
        except InputError as error:
            self._set_busy(False)
            self._go.setFocus()
            self._say(explain(error), "error")
            return
        if share is None:
            self._finish()
        else:
            self._timer.start()
            self.progress.setValue(round(100 * share))

    def _finish(self) -> None:
        theme = self.theme.currentData()
        self._preferences.set("export/theme", "" if theme == self._own_theme else theme)
        self._preferences.set("export/transparent", self.transparent.isChecked())
        self._preferences.set("export/size", self.sizes.currentText())
        self._preferences.set("export/paper", self.paper.currentText())
        self._preferences.set("export/format", self.format.currentText())
        self._preferences.set("export/folder", str(self._paths[0].absolute().parent))
        names = dict.fromkeys((str(self._paths[0]), str(self._paths[-1])))
        self.exported.emit(tr("Exported {files}", files=" … ".join(names)))
        self.accept()


def _first_mistake(job: Job) -> str:
    """A warning about the export's first broken slide, formula or live number; or else empty."""
    if unreadable := job.unreadable_slide():
        return explain(unreadable)
    steps = job.lesson.steps
    for number, step in enumerate(() if job.look.panel else steps, 1):
        for _, mistake in step.mistakes():
            cause = explain(mistake.error)
            if len(steps) == 1:
                return tr("This step has a mistake: {cause}", cause=cause)
            return tr("Step {number} has a mistake: {cause}", number=number, cause=cause)
    return ""
