"""The bar that leads a student through an open lesson."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from coinbag.gui.figure.caption import caption_of, heading_of
from coinbag.gui.language import tr, tr_lesson
from coinbag.gui.lessons.commands import StepCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import button, label
from coinbag.gui.widgets.layouts import row
from coinbag.gui.widgets.speech import announce


class LessonBar(QWidget):
    def __init__(
        self, store: Store, controller: LessonController, steps: StepCommands, *others: QAction
    ) -> None:
        super().__init__()
        self._store, self._controller = store, controller
        self._steps = steps
        self._title = label(ink="muted")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        left = button(steps.back), button(steps.forward), button(steps.choose, flat=True)
        right = (button(action, flat=True) for action in (steps.restart, *others))
        self.setLayout(row(*left, (self._title, 1), *right, margins=(12, 0, 12, 5), gap=8))

    def refresh(self) -> None:
        lesson, index, step = self._store.state.lesson, self._controller.index, self._store.shown
        self.setVisible(lesson is not None)
        if lesson:
            place = tr("Step {number} of {count}", number=index + 1, count=len(lesson.steps))
            onward = tr("Reveal") if self._controller.revealing else tr("Next")
            if (place, onward) != (self._steps.choose.iconText(), self._steps.forward.iconText()):
                self._steps.choose.setIconText(place)
                self._steps.forward.setIconText(onward)
                announce(self, f"{place}. {heading_of(step)} {caption_of(step)}")
            departed = self._controller.departed and not self._store.playing
            changed = tr("Changed. R brings back the step.")
            self._title.setText(changed if departed else tr_lesson(lesson.title))
