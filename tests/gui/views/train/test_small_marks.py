"""The sizes of the rows' discs, and the marks that measure a question, on a few rows."""

import numpy as np
import pytest
from painted import Picture
from scipy.stats import entropy

from coinbag.core.train.scene import TrainScene

approx = pytest.approx
pytestmark = pytest.mark.usefixtures("app")


def test_a_disc_of_the_push_has_the_area_of_its_rows():
    rows = {"x": [-1] * 10 + [1] * 10, "y": [0] * 8 + [1] * 2 + [0] * 3 + [1] * 7}
    scene = TrainScene.from_keys(rows).replace(slope=3, intercept=1)
    discs = Picture(scene).panel("push").shapes("log loss", kind="disc")
    discs.sort(key=lambda disc: disc.centre)
    assert [disc.centre[0] for disc in discs] == approx([-4, -2, 2, 4], abs=0.02)
    areas = np.array([disc.page.width**2 for disc in discs])
    assert 20 * areas / areas.sum() == approx([3, 2, 8, 7])


@pytest.mark.parametrize(("unit", "base"), [("bits", 2), ("nats", np.e)])
def test_the_gain_hangs_from_asking_nothing_and_the_cross_marks_the_best_place(unit, base):
    scene = TrainScene.from_keys({"x": [1, 2, 3, 4, 5, 6], "y": [0, 0, 0, 1, 0, 1]})
    places = Picture(scene.replace(model="tree", splits=(1.5,), unit=unit)).panel("places")
    nothing = entropy([4, 2], base=base)
    asked, best = 5 / 6 * entropy([3, 2], base=base), 3 / 6 * entropy([1, 2], base=base)
    gain = places.shape("gain")
    assert places.shape("nothing").top == approx(nothing, abs=0.005)
    assert (gain.left, gain.bottom, gain.top) == approx((1.5, asked, nothing), abs=0.01)
    assert places.shape("best place").centre == approx((3.5, best), abs=0.01)


def test_a_mean_off_the_scale_is_given_in_words_and_by_no_line():
    scene = TrainScene.from_keys({"x": [-1, -1, 1, 1], "y": [0, 0, 0, 1]})
    costs = Picture(scene.replace(slope=-8, intercept=0, ceiling=3.0, show={"costs"})).panel(
        "costs"
    )
    assert f"mean {np.log2(1 + np.exp([8, 8, -8, 8])).mean():.3f} bits" in costs.texts
    assert not costs.shapes("loss", kind="line")


def test_a_row_off_the_scale_has_an_arrow_over_its_value_and_its_cost_in_words():
    scene = TrainScene.from_keys({"x": [-1, -1, 1, 1], "y": [0, 0, 0, 1]})
    scene = scene.replace(slope=8, intercept=0, ceiling=3.0, show={"costs"})
    costs = Picture(scene).panel("costs")
    arrow = costs.shape("rows 0", kind="polygon")
    assert (arrow.centre[0], arrow.bottom) == approx((1, 3), abs=0.02)
    assert f"{np.log2(1 + np.exp(8)):.1f}" in costs.texts
