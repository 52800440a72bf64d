"""The bar that leads a student through an open lesson."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from coinbag.gui.language import tr, tr_lesson
from coinbag.gui.lessons.commands import StepCommands
from coinbag.gui.lessons.controller import LessonController
from coinbag.gui.store import Store
from coinbag.gui.widgets.commands import button, label, menu_button


class LessonBar(QWidget):
    def __init__(
        self, store: Store, controller: LessonController, steps: StepCommands, *others: QAction
    ) -> None:
        super().__init__()
        self._store, self._controller = store, controller
        self._forward = button(steps.forward)
        self._place = menu_button(steps.list, tr("Steps"), steps.choose.statusTip(), flat=True)
        self._title = label(ink="muted")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 0, 12, 5)
        row.setSpacing(8)
        for widget in (button(steps.back), self._forward, self._place):
            row.addWidget(widget)
        row.addWidget(self._title, 1)
        for action in (steps.restart, *others):
            row.addWidget(button(action, flat=True))

    def refresh(self) -> None:
        lesson, index = self._store.state.lesson, self._store.state.step or 0
        self.setVisible(lesson is not None)
        if lesson:
            self._place.setText(
                tr("Step {number} of {count}", number=index + 1, count=len(lesson.steps))
            )
            self._title.setText(tr_lesson(lesson.title))
            self._forward.setText(tr("Reveal") if self._controller.revealing else tr("Next"))
