"""The numbers along the axes are true of the marks beside them."""

import numpy as np
import pytest
from painted import Picture
from scipy.special import expit

from coinbag.core.bag.scene import BagScene
from coinbag.core.curves import CurvesScene
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.train.dataset import penguins
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.text import spoken

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")


def numbers_of(panel):
    """The numbers that hold still, each with the middle of its label."""
    found = []
    for label in panel.panel.still.labels:
        words = spoken(label.text).replace("−", "-").replace(",", "")
        if words.lstrip("-").replace(".", "", 1).isdigit():
            found.append((float(words), *label.box.centre))
    return np.array(found)


def under(panel, bottom):
    return {value: x for value, x, y in numbers_of(panel) if y > bottom + 4}


@pytest.mark.parametrize("drawn", [1, 100, 10_000, 100_000])
def test_a_running_mean_ends_above_its_number_of_coins(drawn):
    panel = Picture(BagScene(drawn=drawn, show={"draws"}, hide={"bars"})).panel("draws")
    counts = under(panel, panel.panel.frame.bottom)
    del counts[max(counts)]  # it slides in from the edge
    line = np.polyfit(list(counts.values()), np.log10(list(counts)), 1)
    end = panel.shape("truth sample", kind="disc").page.centre[0]
    assert np.polyval(line, end) == approx(np.log10(drawn), abs=0.02)


@pytest.mark.parametrize(
    ("scene", "key", "values"),
    [
        (CurvesScene(), "curves", (0, 1)),
        (CurvesScene(axis="logit"), "curves", (-6, 6)),
        (CurvesScene(show={"arch"}), "arch", (0, 1)),
        (PredictionsScene(), "curves", (-0.025, 1)),
        (TrainScene(), "push", None),
        (TrainScene(step=30, show={"race"}), "race", None),
        (CurvesScene(show={"learning"}).at_step(30), "learning", None),
        (BagScene(show={"blocks"}), "blocks", None),
    ],
)
def test_the_numbers_beneath_a_plot_stand_where_its_range_puts_them(scene, key, values):
    panel = Picture(scene).panel(key)
    frame, values = panel.panel.frame, values or panel.panel.ranges[0]
    numbers = under(panel, frame.bottom)
    assert len(numbers) > 1
    wanted = np.interp(list(numbers), values, (frame.left, frame.right))
    assert list(numbers.values()) == approx(wanted, abs=15)  # those at the ends may slide


@pytest.mark.parametrize(
    ("scene", "key"),
    [
        (CurvesScene(), "curves"),
        (CurvesScene(unit="nats", ceiling=12.0), "curves"),
        (BagScene(show={"draws"}), "draws"),
        (BagScene(show={"blocks"}), "blocks"),
        (PredictionsScene(), "curves"),
        *((TrainScene(show={"costs", "race"}), key) for key in ("fit", "costs", "race")),
        (TrainScene(), "push"),
        (TrainScene(model="tree"), "places"),
    ],
)
def test_each_line_of_the_grid_has_its_own_height_written_beside_it(scene, key):
    panel = Picture(scene).panel(key)
    frame, (low, high) = panel.panel.frame, panel.panel.ranges[1]
    lines = sorted(line.page.top for line in panel.shapes(kind="line", ink="grid"))
    beside = sorted((y, value) for value, x, y in numbers_of(panel) if x < frame.left - 8)
    heights = np.interp(lines, (frame.top, frame.bottom), (high, low))
    assert len(lines) > 1
    assert np.array(beside) == approx(np.c_[lines, heights], abs=0.01)


def test_the_maps_numbers_place_the_start():
    scene = TrainScene(slope=3, intercept=-4, rival="none", hide={"fit", "push"})
    maps = Picture(scene).panel("landscape")
    box, numbers = maps.panel.axes["log"].frame, numbers_of(maps)
    across, up = numbers[numbers[:, 2] > box.bottom], numbers[numbers[:, 1] < box.left]
    x, y = maps.shape("log loss", kind="disc").centre
    slope = np.polyval(np.polyfit(across[:, 1], across[:, 0], 1), x)
    intercept = np.polyval(np.polyfit(up[:, 2], up[:, 0], 1), y)
    assert (slope, intercept) == approx((3, -4), abs=0.02)


@pytest.mark.parametrize(("unit", "per_nat"), [("bits", 1 / np.log(2)), ("nats", 1)])
def test_the_hills_numbers_give_the_loss_in_the_unit(unit, per_nat):
    scene = TrainScene(unit=unit, rival="none", show={"hills"}, hide={"fit", "push", "landscape"})
    hills, rows = Picture(scene).panel("hills"), penguins("mass")
    box, numbers = hills.panel.axes["log"].frame, numbers_of(hills)
    across, up = numbers[numbers[:, 2] > box.bottom + 4], numbers[numbers[:, 1] < box.left]
    x = np.polyval(np.polyfit(across[:, 0], across[:, 1], 1), -6)
    height = hills.shape("log loss", kind="curve").y_at(x)
    chances = expit(-6 * (rows.x - rows.x.mean()) / rows.x.std())
    nats = -np.log(abs(1 - rows.y - chances)).mean()
    assert np.polyval(np.polyfit(up[:, 2], up[:, 0], 1), height) == approx(nats * per_nat, rel=0.01)
