import math

import mpmath
import numpy as np
import pytest

from coinbag.core.losses import logit, row_loss, row_slope, sigmoid

SMOOTH = {
    "log": lambda t: -mpmath.log(t),
    "squared": lambda t: (1 - t) ** 2,
    "absolute": lambda t: 1 - t,
    "focal": lambda t: -((1 - t) ** 2) * mpmath.log(t),
}


@pytest.mark.parametrize("loss", SMOOTH)
@pytest.mark.parametrize("y", [0, 1])
def test_losses_and_slopes_agree_with_exact_arithmetic(loss, y):
    def exact(z):
        return SMOOTH[loss](1 / (1 + mpmath.exp(-z if y else z)))

    logits = [-200, -40, -3.5, -0.2, 0, 1, 6, 40, 200]
    with mpmath.workdps(400):
        values = [float(exact(mpmath.mpf(z))) for z in logits]
        slopes = [float(mpmath.diff(exact, z)) for z in logits]
    assert row_loss(loss, y, np.array(logits)) == pytest.approx(values, rel=1e-12, abs=0)
    assert row_slope(loss, y, np.array(logits)) == pytest.approx(slopes, rel=1e-12, abs=0)


def test_counting_mistakes_gives_no_slope():
    y, z = [1, 1, 0, 0, 1], np.array([2.0, -2.0, 2.0, -2.0, 0.0])
    assert row_loss("zero-one", y, z).tolist() == [0, 1, 1, 0, 0.5]
    assert not row_slope("zero-one", y, z).any()


@pytest.mark.parametrize(
    ("loss", "worst", "push"),
    [("log", math.inf, -1), ("focal", math.inf, -1), ("squared", 1, 0), ("absolute", 1, 0)],
)
def test_certainty_has_its_limits(loss, worst, push):
    ends = np.array([-math.inf, math.inf])
    assert row_loss(loss, 1, ends).tolist() == [worst, 0]
    assert row_slope(loss, 1, ends).tolist() == [push, 0]


def test_a_logit_and_its_probability_undo_each_other():
    chances = [0, 1e-300, 0.02, 0.5, 0.999, 1]
    assert sigmoid(logit(chances)) == pytest.approx(chances, rel=1e-12, abs=0)
