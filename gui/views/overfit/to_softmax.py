"""Opens the selected row of the Overfit view in the Softmax view."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGraphicsView

from coinbag.core.errors import InputError
from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.language import tr
from coinbag.gui.store import Store
from coinbag.gui.views.overfit.wording import class_names


def open_in_softmax(store: Store) -> None:
    """Show the selected row with the model's logits for it, as one undo step that comes back."""
    store.stop()
    scene = store.scene
    assert isinstance(scene, OverfitScene)
    index, names = scene.selected_index, class_names(scene)
    logits, truth = scene.scores.logits[index].tolist(), int(scene.rows.y[index])
    store.go_to(tr("Open in Softmax"), SoftmaxScene.of_row(logits, names, truth, unit=scene.unit))


class DoubleClicks(QObject):
    """Opens a row on a double click of a canvas's grips, whose first click has selected it.

    A lesson's step that names its sliders keeps the student in its own view.
    """

    def __init__(self, figure: QGraphicsView, store: Store, canvas: Canvas) -> None:
        super().__init__(figure)
        self._figure, self._store, self._canvas = figure, store, canvas
        figure.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.MouseButtonDblClick or not isinstance(event, QMouseEvent):
            return False
        point = self._figure.mapToScene(event.position().toPoint())
        on_grip = any(grip.box.holds(point.x(), point.y()) for grip in self._canvas.grips)
        free = self._store.shown.sliders is None
        if not (on_grip and free and event.button() == Qt.MouseButton.LeftButton):
            return False
        try:
            open_in_softmax(self._store)
        except InputError:  # logits beyond Softmax's limits; the command in More explains that
            return False
        return True
