"""The editor's page for what a step's slide shows, and whether the worksheet has the step."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.lessons.markup import first_mistake
from coinbag.core.lessons.worksheet import for_students
from coinbag.gui.catalogue import view_named
from coinbag.gui.figure.panel import Panel, Strip
from coinbag.gui.language import tr
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.lessons.fields import WordsField
from coinbag.gui.widgets.commands import describe, label
from coinbag.gui.widgets.layouts import column

_LONGEST_TITLE = 80


class SlideOptions(QWidget):
    """The page for the steps of one view, whose sliders and panels it lists."""

    def __init__(self, controller: LessonController, view: str) -> None:
        super().__init__()
        self._controller = controller
        self._sliders: dict[str, QCheckBox] = {}
        self._titles: dict[str, WordsField] = {}
        declared = view_named(view)
        self._panels: list[Panel[Any]] = [p() for p in declared.panels if _is_titled(p)]
        parts: list[QWidget] = []
        self._every = QCheckBox(tr("All of the view's controls"))
        describe(
            self._every, self._every.text(), tr("Untick this to offer only those ticked below")
        )
        self._every.clicked.connect(self._choose_every)
        if declared.scene.SLIDERS:
            parts += [label(tr("Sliders and tools on show"), "muted"), self._every]
        for key, title in declared.scene.SLIDERS.items():
            box = self._sliders[key] = QCheckBox(tr(title))
            name = tr("{name}, on the slide", name=tr(title))
            describe(box, name, tr("Offer this in the step. Explore brings the rest."))
            box.clicked.connect(self._choose_sliders)
            parts.append(box)
        if self._panels:
            parts.append(label(tr("Your own panel titles"), "muted"))
        for key, title, _ in dict.fromkeys(panel.LAYER for panel in self._panels):
            tip = tr("A title in place of the panel's own")
            field = WordsField(tr(title), tip, partial(controller.title_panel, key), _LONGEST_TITLE)
            field.box.setAccessibleName(tr("{name}, title", name=tr(title)))
            parts.append(self._titles.setdefault(key, field))
        self._on_sheet = QCheckBox(tr("On the students' worksheet"))
        tip = tr("A step that could give an answer away is left off, unless you tick this")
        describe(self._on_sheet, self._on_sheet.text(), tip)
        self._on_sheet.clicked.connect(self._choose_worksheet)
        self.setLayout(column(*parts, self._on_sheet, gap=4))
        self.setFocusProxy(self._every if self._sliders else self._on_sheet)

    def show_step(self, step: Step) -> None:
        self._every.setChecked(step.sliders is None)
        for key, box in self._sliders.items():
            box.setChecked(step.sliders is None or key in step.sliders)
        on_show = {panel.LAYER.key for panel in self._panels if panel.applies(step.scene)}
        for key, field in self._titles.items():
            words = step.scene.titles.get(key, "")
            field.show_words(words, first_mistake(words, ()))
            field.setVisible(key in on_show or bool(words))
        self._on_sheet.setChecked(self._is_on_sheet())

    def _choose_every(self, every: bool) -> None:
        self._controller.rewrite(self._every.text(), sliders=None if every else frozenset())

    def _choose_sliders(self) -> None:
        chosen = frozenset(key for key, box in self._sliders.items() if box.isChecked())
        self._controller.rewrite(tr("Sliders and tools on show"), sliders=chosen)

    def _choose_worksheet(self, wanted: bool) -> None:
        """Write the `worksheet` key only if the default would not give what is wanted."""
        for choice in (None, wanted):
            if self._is_on_sheet() != wanted:
                self._controller.rewrite(self._on_sheet.text(), worksheet=choice)

    def _is_on_sheet(self) -> bool:
        entries = list(for_students(Lesson(self._controller.steps)))
        return entries[self._controller.index] is not None


def _is_titled(panel: type[Panel[Any]]) -> bool:
    return not issubclass(panel, Strip) and not panel.BLEEDS
