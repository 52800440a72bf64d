"""Where the Curves view's plots can be dragged."""

from coinbag.core.curves import CurvesScene
from coinbag.core.curves.averages import Axis, chance_at
from coinbag.core.scenes.pair import Side
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.plot import Plot
from coinbag.gui.language import tr
from coinbag.gui.theme import MARKER

REACH = 1.8 * MARKER


def slider_name(slider: Side) -> str:
    """The translated name of a slider, which also names a grip that moves it."""
    return tr("true probability") if slider == "truth" else tr("assumed probability")


def grip_across(
    plot: Plot[CurvesScene], scene: CurvesScene, slider: Side, box: Box, axis: Axis = "probability"
) -> None:
    """Let a place on a plot drag one of the two probabilities along the horizontal axis."""

    def move(x: float, y: float) -> CurvesScene:
        return scene.moved(slider, chance_at(plot.value_at(x, y)[0], axis))

    plot.live.grip(Grip(box, slider_name(slider), move, key=slider))


def stem(x: float, top: float, bottom: float) -> Box:
    """The box within which an upright line, and a marker at its top, can be dragged."""
    return Box(x - REACH, top - REACH, x + REACH, bottom)
