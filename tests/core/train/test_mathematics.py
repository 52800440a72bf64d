"""The S-curve and the tree, against published numbers, finite differences and scikit-learn."""

import numpy as np
import pytest
from scipy.optimize import least_squares
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.tree import DecisionTreeClassifier

from coinbag.core.train.dataset import penguins
from coinbag.core.train.decision_tree import questions
from coinbag.core.train.examples import EXAMPLES
from coinbag.core.train.landscape import binned_pushes, landscape
from coinbag.core.train.s_curve import Curve, accuracy, best, gradient, mean_loss
from coinbag.core.train.scene import TrainScene

MASS = penguins("mass")


def standard(rows):
    return (rows.x - rows.x.mean()) / rows.x.std()


def by_hand(loss, rows, w, b):
    z = w * standard(rows) + b
    terms = np.logaddexp(0, z) - rows.y * z if loss == "log" else (expit(z) - rows.y) ** 2
    return terms.mean()


def random_scene(seed, count=400, **keys):
    random = np.random.default_rng(seed)
    y = random.random(count) < random.uniform(0.2, 0.8)
    x = random.normal(y * random.uniform(-3, 3)).round(2) * 10.0 ** (seed - 2) + 5
    return TrainScene.from_keys({"x": x, "y": y} | keys)


def test_the_penguins():
    assert (MASS.rows, MASS.y.sum(), penguins("bill").rows) == (274, 123, 219)
    assert (MASS.mean, MASS.deviation) == pytest.approx((4318.0657, 834.4063), abs=1e-4)


@pytest.mark.parametrize("loss", ["log", "squared"])
@pytest.mark.parametrize("at", [(0, 0), (-6, 0), (0.5, 8), (5, -1), (-12, 3)])
def test_gradients_are_finite_differences(loss, at):
    (w, b), h = at, 1e-5
    along_w = by_hand(loss, MASS, w + h, b) - by_hand(loss, MASS, w - h, b)
    along_b = by_hand(loss, MASS, w, b + h) - by_hand(loss, MASS, w, b - h)
    found = gradient(loss, MASS, Curve(w, b))
    assert found == pytest.approx((along_w / (2 * h), along_b / (2 * h)), abs=1e-8)
    assert mean_loss(loss, MASS, Curve(w, b)) == pytest.approx(by_hand(loss, MASS, w, b))


def test_the_best_curves_for_the_penguins():
    scene = TrainScene().at_best()
    assert scene.fit().curve == pytest.approx((5.197678, -0.583860), abs=1e-6)
    assert (scene.nats, scene.accuracy) == pytest.approx((0.1862549, 249 / 274), abs=1e-7)
    assert scene.fit("squared").curve == pytest.approx((4.441326, -0.493990), abs=1e-5)
    assert TrainScene(penguins="bill").at_best().nats == pytest.approx(0.1153205, abs=1e-7)


@pytest.mark.parametrize("seed", range(6))
def test_optima_are_those_of_scikit_learn_and_scipy(seed):
    rows = random_scene(seed).rows
    x = standard(rows)
    peer = LogisticRegression(C=1e12, tol=1e-12, solver="newton-cholesky").fit(x[:, None], rows.y)
    optimum = peer.coef_[0, 0], peer.intercept_[0]
    assert best("log", rows) == (pytest.approx(optimum, abs=1e-5), True)
    fitted = least_squares(lambda c: expit(c[0] * x + c[1]) - rows.y, optimum, ftol=1e-14)
    assert best("squared", rows) == (pytest.approx(fitted.x, abs=1e-3), True)


@pytest.mark.parametrize(
    ("start", "rate", "steps", "losses"),
    [
        ((0, 0), 1, (1, 1), (0.214870, 0.278542)),
        ((-6, 0), 1, (10, 215), (0.227362, 4.650173)),
        ((0, 8), 1, (16, 1604), (0.209783, 4.399564)),
        ((-12, 0), 1, (18, None), (0.248621, 9.981134)),
        ((-6, 0), 4, (3, 56), None),
    ],
)
def test_the_race(start, rate, steps, losses):
    scene = TrainScene(slope=start[0], intercept=start[1], rate=rate)
    for loss, needed in zip(("log", "squared"), steps, strict=True):
        there = accuracies(MASS, scene.at_step(needed or 20_000).path(loss)) >= 0.85
        assert (there.argmax() if there.any() else None) == needed
    if losses:
        after = scene.at_step(30)
        assert (after.fit().nats, after.fit("squared").nats) == pytest.approx(losses, abs=1e-6)


def accuracies(rows, curves):
    return np.array([accuracy(rows, Curve(*curve)) for curve in curves.tolist()])


def test_accuracy_counts_the_rows_and_a_tie_as_half():
    curves = np.array([*np.random.default_rng(1).normal(0, 4, (40, 2)), (0, 0), (0, 1), (0, -1)])
    signs = np.sign(curves[:, :1] * standard(MASS) + curves[:, 1:]) * (2 * MASS.y - 1)
    assert accuracies(MASS, curves) == pytest.approx((signs.mean(1) + 1) / 2)


def test_five_wrong_labels_pull_the_log_loss_alone():
    scene = EXAMPLES["Five Wrong Labels"]
    assert sorted(MASS.x[scene.rows.y != MASS.y]) == sorted(MASS.x)[-5:]
    slopes = scene.fit().curve.slope, scene.fit("squared").curve.slope
    assert slopes == pytest.approx((2.908, 4.434), abs=1e-3)


@pytest.mark.parametrize("y", [[0, 0, 1, 1], [1, 1, 0, 0]])
@pytest.mark.parametrize("x", [[1, 2, 3, 4], [1, 2, 2, 4]])
def test_parted_classes_have_no_best_slope(x, y):
    scene = TrainScene.from_keys({"x": x, "y": y, "best": True})
    assert not best("log", scene.rows).exists
    assert scene.accuracy == (1 if x[2] == 3 else 0.75)
    assert not best("log", EXAMPLES["Perfectly Separable"].rows).exists


@pytest.mark.parametrize("outlier", [1e3, 1e7, 1e11])
@pytest.mark.parametrize("side", [1, -1])
def test_an_outlier_does_not_hide_the_best_curve(outlier, side):
    x, y = side * np.array([*range(1, 9), outlier]), [0, 0, 0, 1, 0, 1, 1, 1, 1]
    scene = TrainScene.from_keys({"x": x, "y": y, "best": True})
    assert scene.nats == pytest.approx(0.278117, abs=1e-6 if outlier < 1e11 else 1e-5)
    assert not scene.rows.too_spread_out
    assert TrainScene.from_keys({"x": [*x[:-1], side * 1e15], "y": y}).rows.too_spread_out


def test_only_a_curve_on_the_plateau_is_stuck():
    assert [TrainScene(step=5).stuck(loss) for loss in ("log", "squared")] == [False, True]
    assert not any(s.stuck("squared") for s in (TrainScene(slope=0), TrainScene(step=300)))


@pytest.mark.parametrize("loss", ["log", "squared"])
@pytest.mark.parametrize("count", [274, 10_000])
def test_contours_lie_at_their_levels(loss, count):
    rows = MASS if count == 274 else random_scene(3, count).rows
    ground = landscape(loss, rows)
    spacing = ground.levels[1] - ground.levels[0]
    for level, lines in zip(ground.levels, ground.lines, strict=True):
        heights = [by_hand(loss, rows, *point) for point in np.concatenate(lines)[::9]]
        assert heights == pytest.approx([level] * len(heights), abs=0.1 * spacing)


def test_every_row_rides_on_the_push():
    rows = binned_pushes("squared", MASS, Curve(-3, 1))
    margins = (2 * MASS.y - 1) * (1 - 3 * standard(MASS))
    assert (rows.shares.sum(), rows.margins @ rows.shares) == pytest.approx((1, margins.mean()))
    right = expit(rows.margins)
    assert rows.pushes == pytest.approx(2 * (1 - right) ** 2 * right)


@pytest.mark.parametrize(
    ("splits", "nats"),
    [
        ((), 0.687917),
        ((3310,), 0.612075),
        ((4325,), 0.282438),
        ((4325, 4787.5), 0.220179),
        ((3925, 4325, 4787.5), 0.178794),
        ((4325, 4325, 99_000), 0.282438),
    ],
)
def test_a_trees_cross_entropy(splits, nats):
    scene = TrainScene(model="tree", splits=splits)
    assert (scene.nats, scene.gain) == pytest.approx((nats, 0.687917 - nats), abs=1e-6)
    assert scene.accuracy == pytest.approx(251 / 274) or nats > 0.3
    assert len(questions(splits)[0].leaves) == len(scene.tree.leaves)


def test_the_best_questions_for_the_penguins():
    assert TrainScene(model="tree").at_best().at_best().at_best().splits == (4325, 4787.5, 3925)
    assert EXAMPLES["A Poor Question"].with_best_place().splits == (4325,)
    bills = TrainScene(model="tree", penguins="bill").at_best()
    assert (bills.splits, bills.nats) == ((44.65,), pytest.approx(0.171277, abs=1e-6))


@pytest.mark.parametrize("seed", range(1, 6))
def test_best_grows_the_tree_that_scikit_learn_does(seed):
    scene = random_scene(seed, model="tree")
    x, y = scene.rows.x[:, None], scene.rows.y
    for leaves in (2, 3, 4):
        scene = scene.at_best()
        peer = DecisionTreeClassifier(criterion="entropy", max_leaf_nodes=leaves).fit(x, y)
        thresholds = peer.tree_.threshold[peer.tree_.feature == 0]
        assert sorted(scene.splits) == pytest.approx(sorted(thresholds), rel=1e-5)
        assert scene.nats == pytest.approx(log_loss(y, peer.predict_proba(x)))
        assert scene.accuracy == pytest.approx(peer.score(x, y))


def test_best_asks_nothing_more_of_pure_leaves():
    assert len(TrainScene(model="tree", penguins="females").at_best().at_best().splits) == 1


def test_a_rough_curve_is_within_the_stated_share_of_its_slope():
    for slope, intercept in np.random.default_rng(2).normal(0, 5, (200, 2)).tolist():
        rough = Curve(slope, intercept).rough()
        assert rough == pytest.approx((slope, intercept), abs=0.004 * max(abs(slope), 0.1))
    assert Curve(-5.999, 0.001).rough() == Curve(-6, 0)
