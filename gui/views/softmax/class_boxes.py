"""Rows of boxes above the shelf, with one for each class: its logit, true share or name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from coinbag.core.softmax.scene import MOST_CLASSES, SoftmaxScene
from coinbag.gui.theme import outcome_ink
from coinbag.gui.views.softmax.meanings import class_name
from coinbag.gui.widgets.commands import describe, label, shortened
from coinbag.gui.widgets.drawer import Drawer
from coinbag.gui.widgets.field import Field
from coinbag.gui.widgets.shelf import Shelf

_LETTERS_IN_ALL = 36  # of the names before the boxes
_ARROWS: dict[int, int] = {
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_PageUp: 10,
    Qt.Key.Key_PageDown: -10,
}


class ClassBoxes(Drawer[SoftmaxScene]):
    """A box for each class. The functions get a scene and a class's index.

    `name_of` gives a box's accessible name from its class's. `take` also gets what was typed, and
    `nudge` how many steps an arrow key asks for.
    """

    def __init__(
        self,
        shelf: Shelf[SoftmaxScene],
        title: str,
        tip: str,
        shortcut: str,
        *,
        name_of: Callable[[int, str], str],
        text: Callable[[SoftmaxScene, int], str],
        take: Callable[[SoftmaxScene, int, str], SoftmaxScene],
        nudge: Callable[[SoftmaxScene, int, int], SoftmaxScene] | None = None,
        key: str = "",
    ) -> None:
        super().__init__(shelf, title, tip, shortcut, key=key)
        self._name_of, self._text, self._take, self._nudge = name_of, text, take, nudge
        self._tip = tip
        self._names: list[str] = []
        self._labels = [label("", outcome_ink(index)) for index in range(MOST_CLASSES)]
        self._fields = [
            Field(title, tip, partial(self._typed, index), 6 if nudge else 9)
            for index in range(MOST_CLASSES)
        ]
        for index, field in enumerate(self._fields):
            self.row.addWidget(self._labels[index])
            self.row.addWidget(field)
            field.step_asked.connect(self._step)
        self.row.addStretch()
        shelf.follow(self._show)

    def _show(self, scene: SoftmaxScene) -> None:
        if self.isHidden():
            return
        names = [class_name(scene, index) for index in range(scene.classes)]
        if names != self._names:
            self._names = names
            for index, (title, field) in enumerate(zip(self._labels, self._fields, strict=True)):
                field.setVisible(index < len(names))
                title.setVisible(index < len(names) and bool(self._nudge))
            for index, name in enumerate(names):
                self._labels[index].setText(shortened(name, _LETTERS_IN_ALL // len(names)))
                describe(self._fields[index], self._name_of(index, name), self._tip)
        for index in range(scene.classes):
            self._fields[index].set_value(self._text(scene.visible, index))

    def _typed(self, index: int, text: str) -> None:
        name = self._fields[index].accessibleName()
        self._shelf.edit(name, lambda scene: self._take(scene, index, text))

    def _step(self, event: QKeyEvent) -> None:
        field, nudge, steps = self.sender(), self._nudge, _ARROWS[event.key()]
        if nudge and isinstance(field, Field):
            index = self._fields.index(field)
            self._shelf.edit(field.accessibleName(), lambda s: nudge(s, index, steps), merge=True)
