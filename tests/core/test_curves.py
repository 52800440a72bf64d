import numpy as np
import pytest

from coinbag.core.curves.averages import average_curve, entropy_arch
from coinbag.core.curves.scene import CurvesScene, tangent


def test_the_average_curve_is_lowest_at_the_truth_and_ends_on_the_top():
    xs, ys = average_curve(0.7, "bits", 3)
    assert xs[ys.argmin()] == pytest.approx(0.7, abs=0.02)
    assert ys == pytest.approx(-0.7 * np.log2(xs) - 0.3 * np.log2(1 - xs), abs=0.005)
    assert ys[0] == ys[-1] == 3


def test_a_certain_truth_gives_one_outcomes_curve_down_to_zero():
    xs, ys = average_curve(1, "nats", 2)
    assert ys == pytest.approx(-np.log(xs), abs=0.002)
    assert (xs[-1], ys[-1]) == (1, 0)


def test_the_tangent_touches_the_arch_and_passes_through_the_cross_entropy():
    xs, ys = tangent(CurvesScene(truth=0.7, assumed=0.4))
    assert ys == pytest.approx([0.736966, 1.321928], abs=1e-6)
    assert np.interp(0.7, xs, ys) == pytest.approx(1.146439, abs=1e-6)
    assert np.interp(0.4, xs, ys) == pytest.approx(np.interp(0.4, *entropy_arch("bits")), abs=1e-3)


def test_an_infinite_cost_stands_the_tangent_upright():
    xs, ys = tangent(CurvesScene(assumed=1.0))
    assert (*xs, *ys) == pytest.approx((1, 1, 3, 0))
