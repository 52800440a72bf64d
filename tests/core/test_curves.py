import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from coinbag.core import InputError
from coinbag.core.curves.averages import average_curve, entropy_arch, lowest_between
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


@pytest.mark.parametrize("truth", [1e-6, 0.02, 0.3, 0.55, 0.8, 0.999])
def test_the_focal_loss_is_lowest_where_a_search_finds_it(truth):
    def average(q):
        return -truth * (1 - q) ** 2 * np.log(q) - (1 - truth) * q**2 * np.log(1 - q)

    found = minimize_scalar(average, bounds=(0, 1), options={"xatol": 1e-10}).x
    assert lowest_between("focal", truth) == pytest.approx((found, found), abs=1e-7)


@pytest.mark.parametrize(
    ("rival", "truth", "best"),
    [
        ("squared", 0.8, "0.80"),
        ("absolute", 0.8, "1"),
        ("absolute", 0.2, "0"),
        ("absolute", 0.5, "any value"),
        ("zero-one", 0.8, "any value above 0.5"),
        ("zero-one", 0, "any value below 0.5"),
        ("zero-one", 0.5, "any value"),
        ("focal", 0.8, "0.627"),
        ("focal", 0.5, "0.50"),
        ("focal", 1, "1"),
    ],
)
def test_where_a_rival_is_lowest_is_a_live_number(rival, truth, best):
    assert CurvesScene(truth=truth, rival=rival).facts()["rival_best"] == best


def test_a_rivals_average_counts_no_outcome_that_never_comes():
    facts = [CurvesScene(truth=p, assumed=1, rival="focal").facts() for p in (1, 0.9)]
    assert [fact["rival_average"] for fact in facts] == ["0", "∞"]


@pytest.mark.parametrize(
    "keys", [{"names": ["rain"]}, {"names": ["a\nb", ""]}, {"rival": "hinge"}, {"show": ["rival"]}]
)
def test_impossible_keys_are_refused(keys):
    with pytest.raises(InputError):
        CurvesScene.from_keys(keys)
