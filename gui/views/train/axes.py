"""The bases of the Train view's panels."""

from collections.abc import Hashable
from typing import ClassVar

import numpy as np

from coinbag.core.lessons.lesson import COVER
from coinbag.core.measures import Floats
from coinbag.core.train.formats import format_value
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.panel import Panel
from coinbag.gui.figure.plot import Plot, round_numbers
from coinbag.gui.figure.text import bold, elided, plain, width_of
from coinbag.gui.theme import GAP, LARGE, MARKER, SMALL
from coinbag.gui.views.train.words import feature_title

REACH = 1.8 * MARKER  # of a grip
_STEM_SPACING = 5.0


class TrainPanel(Panel[TrainScene]):
    MODELS: ClassVar[tuple[str, ...]] = ("curve", "tree")  # for which it is on show

    def applies(self, scene: TrainScene) -> bool:
        return scene.model in self.MODELS and super().applies(scene)


class TrainPlot(TrainPanel, Plot[TrainScene]):
    """It takes whole arrays to the page."""

    def cover(self) -> None:
        self.live.label(bold(COVER), (*self.frame.centre, "c"), "muted", 2 * LARGE)

    def across(self, values: Floats) -> Floats:
        return values * self._x_scale + self._x_shift

    def down(self, values: Floats) -> Floats:
        return values * self._y_scale + self._y_shift


class FeaturePlot(TrainPlot):
    """Across, its frame runs from 0 to 1 along the scene's axis, whatever the feature's size."""

    def setting(self, scene: TrainScene) -> Hashable:
        return scene.rows, scene.axis

    def along(self, scene: TrainScene, values: Floats) -> Floats:
        """Where values of the feature lie across the page."""
        low, high = scene.axis
        return self.across((values - low) / (high - low))

    def value_under(self, scene: TrainScene, x: float) -> float:
        """The round value of the feature at a point of the page."""
        return scene.on_axis((x - self.frame.left) / self.frame.width)

    def thinned(self, scene: TrainScene, label: int) -> Floats:
        """The values of one class's rows, but for those whose lines would touch."""
        values: Floats = scene.rows.x[scene.rows.y == label]
        columns = np.round(self.along(scene, values) / _STEM_SPACING)
        return values.take(np.unique(columns, return_index=True)[1])

    def draw_feature_axis(self, scene: TrainScene) -> None:
        low, high = scene.axis
        ticks = [value for value in round_numbers(low, high, self.frame.width) if value <= high]
        labels = {scene.share_on_axis(value): format_value(value, 13) for value in ticks}
        widest = max((width_of(plain(label), SMALL) for label in labels.values()), default=0.0)
        every = 1 + int(len(labels) * (widest + 2 * GAP) / self.frame.width)
        title = elided(plain(feature_title(scene.rows)), SMALL, self.box.width)
        # From the right, since the first may have to give way to the upright axis's 0.
        self.draw_x_axis(title, dict(list(labels.items())[::-every]))
