"""Flipping, moving and adding a row with the pointer."""

import math
from collections.abc import Callable
from contextlib import suppress

from coinbag.core.errors import InputError
from coinbag.core.train.scene import TrainScene
from coinbag.gui.theme import MARKER
from coinbag.gui.views.train.bases import FeaturePlot

_CLICK = 4.0  # a press that moves less is a click


class RowGesture:
    """A click on a row flips it, and a drag moves it. Beside the rows, either adds one.

    `nearest` gives the index of the row that is nearest to a point of the page, and its distance.
    """

    def __init__(
        self,
        plot: FeaturePlot,
        scene: TrainScene,
        nearest: Callable[[float, float], tuple[int, float]],
    ) -> None:
        self._plot, self._scene, self._nearest = plot, scene, nearest
        self._pressed: tuple[float, float] | None = None
        self._index, self._dragged = 0, False

    def move(self, x: float, y: float) -> TrainScene:
        plot, scene = self._plot, self._scene
        if self._pressed is None:
            self._pressed = x, y
            index, distance = self._nearest(x, y)
            self._dragged = distance > MARKER
            self._index = scene.rows.rows if self._dragged else index
        self._dragged |= math.dist(self._pressed, (x, y)) > _CLICK
        if self._dragged:
            with suppress(InputError):  # no more rows can change, as the figure says
                return scene.with_row(self._index, plot.value_under(scene, x), int(y < plot.y(0.5)))
        return scene

    def drop(self, x: float, y: float) -> TrainScene:
        moved = self.move(x, y)
        with suppress(InputError):
            return moved if self._dragged else moved.flipped(self._index)
        return moved
