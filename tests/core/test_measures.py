import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st

from coinbag.core import cross_entropy, entropy, kl_divergence, surprisal
from coinbag.core.cost import cost_of
from coinbag.core.curves import CurvesScene


@st.composite
def pairs(draw):
    """Two distributions over the same outcomes, with zeros and tiny shares among them."""
    count = draw(st.integers(1, 8))
    weight = st.one_of(st.just(0.0), st.floats(1e-3, 1), st.floats(1e-200, 1e-3))
    weights = st.lists(weight, min_size=count, max_size=count).filter(any)
    return [np.array(w) / math.fsum(w) for w in (draw(weights), draw(weights))]


def exact(term, p, q):
    with mpmath.workdps(260):
        return float(
            mpmath.fsum(term(mpmath.mpf(a), mpmath.mpf(b)) for a, b in zip(p, q, strict=True))
        )


def cost_term(p, q):
    return -p * mpmath.log(q) if p else 0


def excess_term(p, q):
    return cost_term(p, q) - cost_term(p, p) - p + q


@given(pairs())
def test_the_measures_agree_with_mpmath(pair):
    p, q = pair
    assert entropy(p) == pytest.approx(exact(cost_term, p, p), rel=1e-12, abs=0)
    assert cross_entropy(p, q) == pytest.approx(exact(cost_term, p, q), rel=1e-12, abs=1e-15)
    assert kl_divergence(p, q) == pytest.approx(exact(excess_term, p, q), rel=1e-11, abs=1e-240)


@given(pairs())
def test_cross_entropy_is_the_entropy_plus_an_excess_that_only_the_truth_avoids(pair):
    p, q = pair
    assert cross_entropy(p, q) >= entropy(p) == cross_entropy(p, p)
    assert cross_entropy(p, q) == pytest.approx(entropy(p) + kl_divergence(p, q), abs=1e-12)
    assert (kl_divergence(p, q) == 0) == np.array_equal(p, q)
    assert entropy(p) <= math.log(len(p)) + 1e-12


@given(pairs())
def test_a_scene_costs_what_the_library_says(pair):
    p, q = pair
    cost = cost_of(tuple(p), tuple(q), "bits")
    library = entropy(p, base=2), cross_entropy(p, q, base=2), kl_divergence(p, q, base=2)
    assert cost[:3] == pytest.approx(library, abs=1e-12)


@pytest.mark.parametrize("gap", [1e-15, 1e-9, 1e-4, 0.0149, 0.0151, 0.1])
def test_kl_of_nearly_equal_distributions_keeps_its_digits(gap):
    p, q = (0.3, 0.7), (0.3 + gap, 0.7 - gap)
    assert kl_divergence(p, q) == pytest.approx(exact(excess_term, p, q), rel=1e-12, abs=0)


def test_known_values():
    p, q = (0.7, 0.3), (0.4, 0.6)
    found = entropy(p, base=2), cross_entropy(p, q, base=2), kl_divergence(p, q, base=2)
    assert found == pytest.approx((0.881291, 1.146439, 0.265148), abs=5e-7)
    assert kl_divergence((0.5, 0.5), (1e-310, 1)) == pytest.approx(356.2075422)
    assert kl_divergence((0, 0.25, 0.75), (0, 0.5, 0.5), base=2) == pytest.approx(0.1887218755)


def test_what_is_ruled_out_but_happens_costs_infinitely_much():
    assert cross_entropy((0.5, 0.5), (1, 0)) == kl_divergence((0.5, 0.5), (1, 0)) == math.inf


def test_a_zero_is_never_negative():
    zeros = surprisal(1), entropy((1, 0)), cross_entropy((0, 1), (0, 1)), kl_divergence((1,), (1,))
    assert [str(zero) for zero in (*zeros, *cost_of((1, 0), (1, 0), "bits")[:3])] == ["0.0"] * 7


def test_a_tiny_assumed_chance_of_what_never_happens_has_a_tiny_cost():
    assert CurvesScene(truth=0.0, assumed=1e-20, unit="nats").cost.cross_entropy == 1e-20


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_other_axes_broadcast_as_in_scipy(axis):
    rng = np.random.default_rng(0)
    p, q = rng.random((3, 4, 5)), rng.random((3, 4, 5))
    p, q = p / p.sum(axis, keepdims=True), q / q.sum(axis, keepdims=True)
    assert entropy(p, axis=axis) == pytest.approx(scipy.stats.entropy(p, axis=axis))
    assert kl_divergence(p, q, axis=axis) == pytest.approx(scipy.stats.entropy(p, q, axis=axis))


def test_one_truth_meets_many_assumptions():
    found = cross_entropy([0.5, 0.5], [[0.5, 0.5], [0.25, 0.75]], base=2)
    assert found == pytest.approx([1, 2 - math.log2(3) / 2])
    assert kl_divergence([[0.5, 0.5], [0.51, 0.49]], [0.5, 0.5]) == pytest.approx(
        [0, 2.00013e-4], rel=1e-4
    )


def test_single_precision_and_fractions_are_distributions_too():
    assert entropy(np.full(10, 0.1, np.float32)) == pytest.approx(math.log(10))
    assert entropy([Fraction(1, 3)] * 3, base=3) == pytest.approx(1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: entropy([0.2, 0.6]), "p sums to 0.8"),
        (lambda: entropy([0.5, 0.5 + 1e-9]), "sums to 1.000000001"),
        (lambda: entropy([[0.5, 0.5], [0.5, 0.4]]), r"p\[1, :\] sums to 0.9"),
        (lambda: entropy([1.0, -0.1, 0.1]), r"p\[1\] is -0.1"),
        (lambda: cross_entropy([1, 0], [math.nan, 1]), r"q\[0\] is nan"),
        (lambda: entropy([]), "sums to 0"),
        (lambda: entropy(0.7), "single number 0.7"),
        (lambda: entropy(["a", "b"]), "real numbers"),
        (lambda: entropy([[1], [0.5, 0.5]]), "real numbers"),
        (lambda: surprisal(1.5), "q is 1.5"),
        (lambda: kl_divergence([1], [0.5, 0.5]), "has 1 outcomes, but the assumption has 2"),
        (lambda: entropy([1], base=1), "base is 1"),
    ],
)
def test_what_is_no_distribution_is_refused_with_the_value_and_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_whole_questions_add_up_exactly():
    even, lopsided = [1 / 4] * 4, [1 / 2, 1 / 4, 1 / 8, 1 / 8]
    assert cross_entropy([even, lopsided], [lopsided, even], base=2).tolist() == [2.25, 2]
