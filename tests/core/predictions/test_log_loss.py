import math

import mpmath
import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import special
from sklearn import metrics

from coinbag.core import InputError, log_loss, row_losses


def mean_cost(*chances):
    return -math.fsum(map(math.log, chances)) / len(chances)


def close(value, rel=1e-12):
    return pytest.approx(value, rel=rel, abs=0)


def test_three_coins_cost_the_logarithm_of_their_likelihood():
    assert log_loss([1, 1, 0], [0.8, 0.9, 0.3]) == close(-math.log(0.504) / 3)
    assert log_loss([1, 1, 0], [0.8, 0.9, 0.3], base=2) == close(-math.log2(0.504) / 3)


@pytest.mark.parametrize("predicted", [[1, 0], [[0, 1], [1, 0]], [[0, 1, 0], [1, 0, 0]]])
def test_perfect_predictions_cost_exactly_zero(predicted):
    assert repr(log_loss([1, 0], predicted)) == "0.0"


@pytest.mark.parametrize(
    "y", [[1, 0], [1.0, 0.0], [True, False], [1, -1], ["Yes", "no"], ["1", "0"], [[1], [0]]]
)
@pytest.mark.parametrize("predicted", [[0.6, 0.1], [[0.6], [0.1]], [[0.4, 0.6], [0.9, 0.1]]])
def test_labels_and_predictions_come_in_any_usual_form(y, predicted):
    assert log_loss(y, predicted) == close(mean_cost(0.6, 0.9))


def test_single_precision_certainty_is_not_nan():
    assert log_loss([0, 1, 0], np.float32([0, 1, 0.5])) == close(math.log(2) / 3)


def test_a_certain_mistake_is_infinite_unless_clipped():
    assert log_loss([0, 1], [1, 0.25]) == math.inf
    assert log_loss([0, 1], [1, 0.25], clip=1e-20) == close(mean_cost(1e-20, 0.25))


def test_a_row_without_weight_costs_nothing_even_when_infinite():
    assert log_loss([0, 1], [1, 0.25], weights=[0, 1e308]) == close(math.log(4))


def test_tiny_probabilities_keep_their_digits():
    assert log_loss([0], [1e-20]) == close(1e-20)
    assert log_loss([1] * 40_000, [1e-40] * 40_000) == close(40 * math.log(10))


def test_columns_follow_the_labels_and_not_the_alphabet():
    predicted = [[0.6, 0.3, 0.1], [0.2, 0.1, 0.7]]
    assert log_loss(["z", "a"], predicted, labels=["z", "m", "a"]) == close(mean_cost(0.6, 0.7))
    assert log_loss(["z", "a"], [0.1, 0.7], labels=["z", "a"]) == close(mean_cost(0.9, 0.7))


def test_soft_labels_weigh_every_class():
    assert log_loss([0.5], [0.9]) == close(mean_cost(0.9, 0.1))
    assert log_loss([[0.5, 0, 0.5]], [[0.2, 0, 0.8]]) == close(mean_cost(0.2, 0.8))


def test_a_rounded_row_is_used_as_written():
    assert log_loss([2], [[0.33, 0.33, 0.33]]) == close(-math.log(0.33))


@pytest.mark.parametrize("classes", [2, 7])
@pytest.mark.parametrize("weighted", [False, True])
def test_many_rows_agree_with_scikit_learn(classes, weighted):
    random = np.random.default_rng(1)
    predicted = random.dirichlet(np.ones(classes), 70_001)
    y = random.integers(classes, size=70_001)
    weights = random.random(70_001) if weighted else None
    predicted = predicted[:, 1] if classes == 2 else predicted
    expected = metrics.log_loss(y, predicted, sample_weight=weights)
    assert log_loss(y, predicted, weights=weights) == close(expected)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(st.booleans(), st.floats(1e-300, 1, exclude_max=True)), min_size=1))
def test_any_rows_agree_with_exact_arithmetic(rows):
    with mpmath.workdps(40):
        exact = -sum(mpmath.log(p) if y else mpmath.log1p(-p) for y, p in rows) / len(rows)
    assert log_loss(*zip(*rows, strict=True)) == close(float(exact))


@pytest.mark.parametrize(
    ("y", "predicted", "options", "cause"),
    [
        ([1, 0], np.array([0.5, 1.5]), {}, r"predicted\[1\] is 1.5"),
        ([1], np.array([np.nan]), {}, r"predicted\[0\] is nan"),
        ([1], np.array([-0.1]), {}, r"predicted\[0\] is -0.1"),
        ([1], [[0.4, 0.4]], {}, r"predicted\[0\] sums to 0.8"),
        ([1, 2], [0.5, 0.5], {}, r"y\[1\] is “2”"),
        ([-1, 0, 1], [0.5] * 3, {}, r"y\[0\] is “-1”"),
        ([np.nan], [0.5], {}, r"y\[0\] is “nan”"),
        ([-1], [[0.5, 0.25, 0.25]], {}, r"y\[0\] is “-1”"),
        (["a", "b"], [[0.5, 0.5]] * 2, {}, "Give labels="),
        (["c"], [[0.5, 0.5]], {"labels": ["a", "b"]}, "not in labels"),
        (["a"], [[0.5, 0.5]], {"labels": ["a", "a"]}, "2 different classes"),
        ([1, 0], [0.5], {}, "does not fit"),
        ([], [], {}, "one or more rows"),
        ([1], [0.5], {"weights": [-1]}, r"weights\[0\] is -1"),
        ([1], [0.5], {"weights": [0]}, "Every weight is 0"),
        ([1], [0.5], {"clip": 0.7}, "clip is 0.7"),
    ],
)
def test_bad_input_is_refused_with_its_cause(y, predicted, options, cause):
    with pytest.raises(ValueError, match=cause):
        log_loss(y, predicted, **options)


@pytest.mark.parametrize("order", "CF")
def test_many_rows_of_classes_are_all_counted_and_all_checked(order):
    random = np.random.default_rng(4)
    y = random.integers(5, size=30_001)
    predicted = np.asarray(random.dirichlet(np.ones(5), len(y)), order=order)
    expected = -math.fsum(math.log(row[label]) for row, label in zip(predicted, y, strict=True))
    assert log_loss(y, predicted) == pytest.approx(expected / len(y), rel=1e-13)
    predicted[-1] = 0.1
    with pytest.raises(ValueError, match=r"predicted\[30000\] sums to 0.5"):
        log_loss(y, predicted)


@pytest.mark.parametrize(
    ("y", "names", "options", "chances"),
    [
        (["yes", "no", "yes"], ["yes", "no"], {}, (0.9, 0.8, 0.7)),
        ([1, 0, 1], ["1", "0"], {}, (0.9, 0.8, 0.7)),
        ([True, False, True], ["p_yes", "p_no"], {}, (0.9, 0.8, 0.7)),
        (["b", "a", "b"], ["prob_b", "prob_a"], {}, (0.9, 0.8, 0.7)),
        (["no", "yes", "no"], ["no"], {}, (0.9, 0.8, 0.7)),
        (pl.DataFrame({"a": [0, 1, 0], "b": [1, 0, 1]}), ["b", "a"], {}, (0.9, 0.8, 0.7)),
        ([1, 0, 1], ["u", "v"], {}, (0.1, 0.2, 0.3)),
        ([1, 1, 1], ["p1", "p2"], {}, (0.1, 0.8, 0.3)),
        (["a", "b", "a"], ["a", "b"], {"labels": ["b", "a"]}, (0.1, 0.2, 0.3)),
    ],
)
def test_a_data_frame_goes_by_labels_then_names_then_position(y, names, options, chances):
    frame = pl.DataFrame(dict(zip(names, ([0.9, 0.2, 0.7], [0.1, 0.8, 0.3]), strict=False)))
    assert log_loss(y, frame, **options) == close(mean_cost(*chances))
    assert row_losses(y, frame, **options) == close(-np.log(chances))


@pytest.mark.parametrize("classes", [1, 2, 5])
def test_logits_agree_with_scipy_however_large(classes):
    random = np.random.default_rng(classes)
    scores, y = random.normal(0, 400, (50, classes)), random.integers(max(classes, 2), size=50)
    if classes == 1:
        wanted = -special.log_expit(scores[:, 0] * (2 * y - 1))
    else:
        wanted = -special.log_softmax(scores, 1)[np.arange(50), y]
    assert row_losses(y, scores, logits=True) == pytest.approx(wanted)
    assert log_loss(y, scores, logits=True, base=2) == pytest.approx(wanted.mean() / math.log(2))


@pytest.mark.parametrize("scores", [[math.nan], [[math.inf, 0]], ["high"], [], [1j]])
def test_what_is_no_logit_is_refused(scores):
    with pytest.raises(InputError, match="predicted"):
        log_loss([1], scores, logits=True)
