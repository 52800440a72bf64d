"""The base classes of the Train view's panels."""

from collections.abc import Hashable
from typing import ClassVar

import numpy as np

from coinbag.core.measures import Floats
from coinbag.core.train.formats import format_value
from coinbag.core.train.s_curve import Curve, TrainingLoss
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.axes import Range, V, round_numbers
from coinbag.gui.figure.panel import Panel
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import elided, plain, width_of
from coinbag.gui.theme import GAP, SMALL
from coinbag.gui.views.train.meanings import feature_title

_STEM_SPACING = 5.0
_PLAIN_SCALES = (1e-6, 1e9)  # Qt cannot invert the transform of an axis far outside these


class TrainPanel(Panel[TrainScene]):
    """A panel that is on show for one of the two models, or for both."""

    MODELS: ClassVar[tuple[str, ...]] = ("curve", "tree")

    def applies(self, scene: TrainScene) -> bool:
        return scene.model in self.MODELS and super().applies(scene)

    def curve_of(self, scene: TrainScene, loss: TrainingLoss) -> Curve:
        """The curve that a loss has trained: rounded on screen, and exact in an export."""
        curve = scene.visible.fit(loss).curve
        return curve.rough() if self.live.on_screen else curve


class FeaturePlot(TrainPanel, Plot[TrainScene]):
    """A plot with the feature across, in its own units unless they are astronomical."""

    _origin, _unit = 0.0, 1.0

    def setting(self, scene: TrainScene) -> Hashable:
        return scene.unedited, scene.axis

    def set_feature_frame(self, scene: TrainScene, y_range: Range) -> None:
        """Place the frame, with the scene's range of the feature across."""
        low, high = scene.axis
        usual = high - low > _PLAIN_SCALES[0] and max(-low, high) < _PLAIN_SCALES[1]
        self._origin, self._unit = (0.0, 1.0) if usual else (low, high - low)
        self.set_frame((self.scaled(low), self.scaled(high)), y_range)

    def scaled(self, values: V) -> V:
        """Values of the feature as the view box takes them, which is usually as they are."""
        return (values - self._origin) / self._unit

    def value_under(self, scene: TrainScene, x: float) -> float:
        """The round value of the feature at a point of the page."""
        return scene.on_axis((x - self.frame.left) / self.frame.width)

    def thinned(self, scene: TrainScene, label: int) -> Floats:
        """The values of one class's rows, but for those whose stems would touch."""
        values: Floats = scene.rows.x[scene.rows.y == label]
        columns = ((self.x(self.scaled(values)) - self.frame.left) / _STEM_SPACING).astype(int)
        kept = np.full(columns.max(initial=0) + 1, np.nan)
        kept[columns] = values
        return kept[np.isfinite(kept)]

    def draw_feature_axis(self, scene: TrainScene) -> None:
        low, high = scene.axis
        ticks = [value for value in round_numbers(low, high, self.frame.width) if value <= high]
        labels = {self.scaled(value): format_value(value, 13) for value in ticks}
        widest = max((width_of(plain(label), SMALL) for label in labels.values()), default=0.0)
        every = 1 + int(len(labels) * (widest + 2 * GAP) / self.frame.width)
        title = elided(plain(feature_title(scene.rows)), SMALL, self.box.width)
        # From the right, since the first may have to give way to the upright axis's 0.
        self.draw_x_axis(title, dict(list(labels.items())[::-every]))
