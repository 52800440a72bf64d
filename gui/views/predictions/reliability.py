"""The reliability diagram: how often things happen, against how sure the predictions were."""

import math
from collections.abc import Hashable

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import elided, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, HAIRLINE, LARGE, LINE, SMALL
from coinbag.gui.views.predictions.discs import CLEARANCE, LARGEST, MARGIN, full_radius
from coinbag.gui.views.predictions.words import class_name

_ALL_ROWS = 28.0  # the radius of a disc that held every row
_SPECK = 4.0


class Reliability(Plot[PredictionsScene]):
    LAYER = Layer("reliability", translatable("Reliability diagram"))
    BELOW = CLEARANCE
    RIGHT = LARGEST
    SIZE = (370, 440)
    MINOR = True

    def applies(self, scene: PredictionsScene) -> bool:
        return bool(scene.table) and super().applies(scene)

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.scored.classes

    def draw_still(self, scene: PredictionsScene) -> None:
        table = scene.scored
        self.set_frame((-MARGIN, 1), (0, 1 + MARGIN))
        self.draw_title(tr("Is it as sure as it should be?"), tr("Reliability"))
        if table.binary:
            up = tr("how often {event} came", event=class_name(table, 1))
            across = phrase(tr("predicted $p̂$"))
        else:
            up = tr("how often it was right")
            across = phrase(tr("$p̂$ of the likeliest class"))
        self.draw_y_axis(elided(plain(up), SMALL, self.box.width), {0: "0", 0.5: "0.5", 1: "1"})
        self.draw_x_axis([across, phrase("$p̂$")])
        diagonal = np.array([0.0, 1.0])
        self.plot(self.still, diagonal, diagonal, "truth", HAIRLINE, dashed=True)

    def draw(self, scene: PredictionsScene) -> None:
        if scene.covered:
            self.live.label(plain(COVER, bold=True), beside(*self.frame.centre, "nw"), size=LARGE)
            return
        groups = scene.summary.spread.reliability
        chances, happened = np.array([(group.chance, group.happened) for group in groups]).T
        self.plot(self.live, chances, happened, "assumed", LINE)
        whole = full_radius(_ALL_ROWS, groups)
        for group in groups:
            x, y = self.x(group.chance), self.y(group.happened)
            radius = max(whole * math.sqrt(group.share), _SPECK)
            self.live.disc(x, y, radius, "assumed", "ring", HAIRLINE)
            self.live.reserve(Box.around(x, y, radius))
        spots = [
            spot
            for place in (0.85, 0.15, 0.7, 0.3, 0.5)
            for spot in beside(self.x(place), self.y(place), "nw se", GAP)
        ]
        self.live.label(tr("calibrated"), spots, "truth", SMALL, within=self.frame, minor=True)
