"""Plots whose rows are discs, which may lie on the very edge of the range."""

import math
from collections.abc import Iterable

from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.theme import GAP, LINE, MARKER
from coinbag.gui.views.predictions.meanings import pick

LARGEST = 14.0  # the radius that the room around a plot allows
CLEARANCE = 7.0  # under the base line, where the rows that cost nothing lie
MARGIN = 0.025  # of the range, between a disc at 0 or 1 and the words of the vertical axis


def full_radius(wanted: float, shares: Iterable[float]) -> float:
    """The radius of a disc that held every row: as wanted, unless the largest would not fit."""
    return min(wanted, LARGEST / math.sqrt(max(shares)))


def offer(
    canvas: Canvas, scene: PredictionsScene, group: Group, x: float, y: float, radius: float
) -> None:
    """Let a click on a disc list its rows, and ring it while they are listed."""
    canvas.grip(pick(scene, group, Box.around(x, y, max(radius, MARKER - 2))))
    if scene.pick and scene.picked == group:
        canvas.disc(x, y, radius + GAP - LINE, None, "ink")
        canvas.reserve(Box.around(x, y, radius + GAP - LINE))
