"""Each row's log loss under the model, as a pin over the row's value."""

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.canvas import NoteLine
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, bold, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY, LINE, SMALL
from coinbag.gui.views.train import meanings
from coinbag.gui.views.train.bases import FeaturePlot
from coinbag.gui.views.train.meanings import label_ink

_HEAD, _STEM = 3.0, 1.6  # the radius and the width of a row's pin


class RowCosts(FeaturePlot):
    """A plot of each row's loss, with a line at the mean and an arrow for one off the scale."""

    LAYER = Layer("costs", translatable("What each row costs"), at_first=False)
    SIZE = (440, 430)
    IS_RESULT = True

    def draw_still(self, scene: TrainScene) -> None:
        self.set_feature_frame(scene, (0, scene.top))
        self.draw_title(tr("What each row costs"))
        self.draw_y_axis(tr("log loss, in {unit}", unit=unit_name(scene.unit)))
        self.draw_feature_axis(scene)

    def draw(self, scene: TrainScene) -> None:
        live, (low, high) = self.live, self.ranges[0]
        third = (high - low) / 3
        highest = [0.0, 0.0]  # of the pins in the left third of the plot, and in the right
        for label in (0, 1):
            values, ink = self.thinned(scene, label), label_ink(label)
            xs, costs = self.scaled(values), scene.costs(values, np.array(label))
            with live.means(self._rows(scene, label)):
                self.stems(live, xs, np.minimum(costs, scene.top), 0, f"{ink}/45", _STEM)
                self.scatter(live, xs[costs <= scene.top], costs[costs <= scene.top], _HEAD, ink)
            for side, near in enumerate((xs < low + third, xs > high - third)):
                highest[side] = costs[near].max(initial=highest[side])
        self._draw_mean(scene, self.frame.left if highest[0] < highest[1] else self.frame.right)
        worst = [scene.highest_loss_index]
        x, y = scene.rows.x[worst], scene.rows.y[worst]
        if self.off_scale(cost := float(scene.costs(x, y)[0])):
            with live.means(self._rows(scene, int(y[0]))):
                ink = label_ink(int(y[0]))
                spots = self.point(self.scaled(float(x[0])), cost, ink)
                live.label(bold(scene.shown_cost(cost, 1)), spots, ink, SMALL)

    def _draw_mean(self, scene: TrainScene, label_x: float) -> None:
        mean, (low, high) = scene.in_unit(scene.nats), self.ranges[0]
        text = phrase(tr("mean {cost}"), cost=bold(meanings.cost(scene, scene.nats)))
        with self.live.means(said("loss", "assumed", text)):
            if not self.off_scale(mean):  # along the top, it would read as the ceiling's value
                self.line(self.live, (low, mean), (high, mean), "assumed", LINE)
            near = label_x, self.y(mean) + (BODY if self.off_scale(mean) else -BODY)
            self.live.note([NoteLine(text, "assumed", BODY, "mean")], near, self.frame, backed=True)

    def _rows(self, scene: TrainScene, label: int) -> Meaning:
        def about(x: float, y: float) -> Text:
            apart = np.abs(self.x(self.scaled(scene.rows.x)) - x)
            nearest = np.where(scene.rows.y == label, apart, np.inf).argmin()
            return meanings.about_row(scene, int(nearest))

        return Meaning(f"rows {label}", label_ink(label), about)
