import math

import numpy as np
import pytest
from scipy import stats

from coinbag.core import InputError
from coinbag.core.predictions.compare import check_same_rows, comparison_of, t_quantile
from coinbag.core.predictions.costs import from_logs
from coinbag.core.predictions.score import losses_of, score_of
from coinbag.core.predictions.table import Table


def lines(rows):
    return np.arange(2, rows + 2, dtype=np.int32)


def table(labels, predicted, classes=("0", "1"), weights=None, **rest):
    weights = None if weights is None else np.array(weights, float)
    columns = np.array(labels, float), np.array(predicted, float), lines(len(labels))
    return Table(classes, *columns, weights, **rest)


@pytest.mark.parametrize("freedom", [1, 1.2, 2, 3.7, 9, 222, 1e4, 1e6, 2e7])
def test_the_quantile_is_students(freedom):
    assert t_quantile(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=1e-6)


@pytest.mark.parametrize("rows", [2, 3, 40, 5000])
def test_the_interval_is_the_paired_t_interval(rows):
    random = np.random.default_rng(rows)
    y, (p, q) = random.integers(0, 2, rows), random.random((2, rows))
    mine, theirs = (-np.log(np.where(y, chance, 1 - chance)) for chance in (p, q))
    found = comparison_of(table(y, p), table(y, q))
    assert found[:3] == pytest.approx((mine.mean(), theirs.mean(), (mine - theirs).mean()))
    assert found.interval == pytest.approx(stats.ttest_rel(mine, theirs).confidence_interval())
    assert [gap.row for gap in found.widest] == list(np.argsort(-abs(mine - theirs))[:5])


def test_a_weighted_interval_holds_the_truth_95_times_in_100():
    random, held = np.random.default_rng(1), 0
    for _ in range(300):
        weights, (p, q) = random.exponential(size=60), random.uniform(0.2, 0.9, (2, 60))
        models = (table([1] * 60, chances, weights=weights) for chances in (p, q))
        low, high = comparison_of(*models).interval
        held += low < 0 < high
    assert 275 <= held <= 294


def test_a_row_without_weight_does_not_count():
    weighed = (table([1, 1, 1], p, weights=[7, 7, 0]) for p in ([0.9, 0.6, 0], [0.5, 0.5, 0.5]))
    plain = comparison_of(table([1, 1], [0.9, 0.6]), table([1, 1], [0.5, 0.5]))
    assert comparison_of(*weighed) == plain


@pytest.mark.parametrize(
    ("p", "q", "verdict", "difference"),
    [
        ([0.9, 0.8, 0.9], [0.5, 0.5, 0.5], "first", math.log(0.125 / 0.648) / 3),
        ([0.5, 0.5, 0.5], [0.9, 0.8, 0.9], "rival", math.log(0.648 / 0.125) / 3),
        ([0.9, 0.3], [0.5, 0.5], "unclear", math.log(0.25 / 0.27) / 2),
        ([0.9, 0.3], [0.9, 0.3], "same", 0),
        ([0.9], [0.3], "few", -math.log(3)),
        ([0.9, 0.3], [0, 0.3], "infinite", -math.inf),
        ([0, 0.3], [0, 0.5], "infinite", None),
    ],
)
def test_verdicts(p, q, verdict, difference):
    found = comparison_of(table([1] * len(p), p), table([1] * len(p), q))
    assert (found.verdict, found.difference) == (verdict, pytest.approx(difference))
    assert (found.interval is None) == (verdict in ("few", "infinite"))


def test_classes_may_come_in_another_order():
    check_same_rows(table([1, 0], [0.9, 0.2], ("a", "b")), table([0, 1], [0.1, 0.8], ("b", "a")))
    thirds = [[0.2, 0.3, 0.5]] * 2
    check_same_rows(table([0, 2], thirds, tuple("abc")), table([1, 0], thirds, tuple("cab")))


@pytest.mark.parametrize(
    ("rival", "message"),
    [
        (table([1, 1, 0], [0.5] * 3), "row 2: line 3 has the label “0”.*“1”"),
        (table([1, 0], [0.5] * 2), "row 3: one model has 3 rows, the rival 2"),
        (table([1, 0, 0], [0.5] * 3, names=tuple("acb")), "row 2: line 3 has the name “b”.*“c”"),
        (table([1, 0, 0], [0.5] * 3, weights=[1, 1, 2]), "row 3: line 4 has the weight “1”.*“2”"),
        (table([1, 0, 0], [0.5] * 3, ("1", "0")), "row 1"),
        (Table.unlabelled(np.full(3, 0.5), lines(3)), "have labels"),
    ],
)
def test_other_rows_are_refused_by_the_first_that_differs(rival, message):
    with pytest.raises(InputError, match=message):
        check_same_rows(table([1, 0, 0], [0.5] * 3, names=tuple("abc")), rival)


@pytest.mark.parametrize("logs", [[-2.5, -6.25, -1, -3.75], [-900, 0, -1e-9, -np.inf]])
def test_tokens_cost_their_log_probabilities_and_are_saved(logs):
    predicted, logits = from_logs(np.array(logs))
    tokens = Table.unlabelled(predicted, lines(4), logits=logits, names=list("abcd"), tokens=True)
    again = Table.from_builtins(tokens.to_builtins())
    assert losses_of(again) == pytest.approx(-np.array(logs), rel=1e-9)
    assert (again.form, again.name_of(2)) == ("tokens", "c")


def test_a_log_probability_of_minus_infinity_is_a_chance_of_0():
    predicted, logits = from_logs(np.array([[-np.inf, 0, -900]] * 2))
    model = table([0, 2], predicted, tuple("abc"), logits=logits)
    assert losses_of(model).tolist() == [math.inf, 900]
    assert score_of(model).infinite == 1
