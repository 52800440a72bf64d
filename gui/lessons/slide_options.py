"""The editor's page for what a step's slide shows: its sliders and its panels' titles."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from coinbag.core.lessons.lesson import Step
from coinbag.core.lessons.words import first_mistake
from coinbag.gui.catalogue import view_named
from coinbag.gui.figure.panel import Panel, Strip
from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.fields import WordsField
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import describe, label

_LONGEST_TITLE = 80


class SlideOptions(QWidget):
    """For the steps of one view."""

    def __init__(self, store: Store, controller: LessonController, view: str) -> None:
        super().__init__()
        self._store, self._controller = store, controller
        self._sliders: dict[str, QCheckBox] = {}
        self._titles: dict[str, WordsField] = {}
        declared = view_named(view)
        self._panels: list[Panel[Any]] = [p() for p in declared.panels if not issubclass(p, Strip)]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        if declared.scene.SLIDERS:
            column.addWidget(label(tr("Sliders on the slide"), "muted"))
        for key, title in declared.scene.SLIDERS.items():
            box = self._sliders[key] = QCheckBox(tr(title))
            name = tr("{name}, on the slide", name=tr(title))
            describe(box, name, tr("Show this slider while presenting this step"))
            box.clicked.connect(self._choose_sliders)
            column.addWidget(box)
        if self._panels:
            column.addWidget(label(tr("Your own panel titles"), "muted"))
        for key, title, _ in dict.fromkeys(panel.LAYER for panel in self._panels):
            tip = tr("A title in place of the panel's own")
            field = WordsField(tr(title), tip, partial(self._retitle, key), _LONGEST_TITLE)
            field.box.setAccessibleName(tr("{name}, title", name=tr(title)))
            column.addWidget(self._titles.setdefault(key, field))
        self._off_sheet = QCheckBox(tr("Leave off the worksheet"))
        tip = tr("Keep this step off the students' copy, since it gives an answer away")
        describe(self._off_sheet, self._off_sheet.text(), tip)
        self._off_sheet.clicked.connect(self._choose_worksheet)
        column.addWidget(self._off_sheet)
        column.addStretch(1)

    def show_step(self, step: Step) -> None:
        for key, box in self._sliders.items():
            box.setChecked(step.sliders is None or key in step.sliders)
        on_show = {panel.LAYER.key for panel in self._panels if panel.applies(step.scene)}
        for key, field in self._titles.items():
            words = step.scene.titles.get(key, "")
            field.show_words(words, first_mistake(words, ()))
            field.setVisible(key in on_show or bool(words))
        self._off_sheet.setChecked(step.worksheet is False)

    def _choose_sliders(self) -> None:
        chosen = frozenset(key for key, box in self._sliders.items() if box.isChecked())
        every = len(chosen) == len(self._sliders)
        self._controller.rewrite(tr("Sliders on the slide"), sliders=None if every else chosen)

    def _choose_worksheet(self, off: bool) -> None:
        self._controller.rewrite(self._off_sheet.text(), worksheet=False if off else None)

    def _retitle(self, key: str, words: str) -> None:
        """A title belongs to the scene, so the step and the scene on show both take it."""
        self._store.stop()
        state, step = self._store.state, self._store.written
        if not state.lesson or not step:
            return
        titles = {k: title for k, title in {**step.scene.titles, key: words}.items() if title}
        step = step._replace(scene=step.scene.replace(titles=titles))
        self._store.commit_state(
            tr("Title"),
            merge=True,
            lesson=state.lesson.replacing(self._controller.index, step),
            scenes=state.showing(state.scene_of(step.scene.view).replace(titles=titles)).scenes,
        )
