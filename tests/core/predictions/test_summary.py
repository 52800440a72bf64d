import gc
import math
import weakref

import numpy as np
import pytest
from scipy.special import softmax
from sklearn import metrics
from sklearn.calibration import calibration_curve

from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table


def scene_of(labels, predicted, weights=None, **fields):
    predicted = np.array(predicted, float)
    classes = tuple("abcdefgh"[: 2 if predicted.ndim == 1 else predicted.shape[1]])
    lines = np.arange(2, len(labels) + 2, dtype=np.int32)
    table = Table(classes, np.array(labels, float), predicted, lines, weights)
    return PredictionsScene(table=table, **fields)


def over_confident(rows, classes):
    """Labels, and logits that are twice the true ones."""
    random = np.random.default_rng(2)
    logits = random.normal(size=(rows, classes))
    return (logits + random.gumbel(size=logits.shape)).argmax(1), 2 * logits


@pytest.mark.parametrize("temperature", [0.4, 1, 3])
@pytest.mark.parametrize(("rows", "classes"), [(300, 2), (300, 4), (50_000, 2), (20_000, 4)])
def test_any_temperature_agrees_with_scikit_learn(rows, classes, temperature):
    labels, logits = over_confident(rows, classes)
    weights = np.random.default_rng(3).random(rows)
    predicted = softmax(logits, 1)[:, 1 if classes == 2 else slice(None)]
    score = scene_of(labels, predicted, weights, temperature=temperature).score
    tempered = softmax(logits / temperature, 1)
    expected = metrics.log_loss(labels, tempered, sample_weight=weights)
    assert score.loss == pytest.approx(expected, rel=1e-12 if temperature == 1 else 2e-5)
    accuracy = metrics.accuracy_score(labels, logits.argmax(1), sample_weight=weights)
    assert score.accuracy == pytest.approx(accuracy)
    parts = -np.log(tempered[np.arange(rows), labels]) * weights
    assert [row.line - 2 for row in score.costliest] == np.argsort(-parts)[:5].tolist()
    assert score.share_of(5) == pytest.approx(np.sort(parts)[-5:].sum() / parts.sum(), 1e-4)


@pytest.mark.parametrize("classes", [2, 4])
def test_the_best_temperature_undoes_over_confidence(classes):
    labels, logits = over_confident(30_000, classes)
    calibration = scene_of(labels, softmax(logits, 1)).calibration
    assert calibration.temperature == pytest.approx(2, abs=0.06)
    honest, given = (metrics.log_loss(labels, softmax(logits / t, 1)) for t in (2, 1))
    assert calibration.saving == pytest.approx(1 - honest / given, abs=1e-3)


def test_the_reliability_diagram_agrees_with_scikit_learn():
    labels, logits = over_confident(2000, 2)
    predicted = softmax(logits, 1)[:, 1]
    happened, chances = calibration_curve(labels, predicted, n_bins=10)
    groups = scene_of(labels, predicted).summary.spread.reliability
    assert [group.chance for group in groups] == pytest.approx(chances)
    assert [group.happened for group in groups] == pytest.approx(happened)


@pytest.mark.parametrize("classes", [2, 3])
def test_no_temperature_mends_a_certain_mistake_but_a_clip_does(classes):
    labels, logits = over_confident(12_000, classes)
    predicted = softmax(logits, 1)
    labels[7], predicted[7] = 0, np.eye(classes)[1]
    scene = scene_of(labels, predicted, temperature=2)
    assert (scene.score.loss, scene.score.infinite) == (math.inf, 1)
    assert scene.score.costliest[0].line == 9
    assert scene.calibration.temperature == 1
    assert scene.replace(clip=1e-9).score.costliest[0].loss == pytest.approx(math.log(1e9))


def test_each_class_has_its_own_loss_and_one_that_never_comes_has_none():
    score = scene_of([0, 2, 2], [[0.5, 0.3, 0.2], [0.1, 0.1, 0.8], [0.4, 0.4, 0.2]]).score
    assert score.class_losses == pytest.approx((math.log(2), None, -math.log(0.4)))
    assert score.base_rate_loss == pytest.approx(math.log(3) - 2 / 3 * math.log(2))


def test_a_tie_between_classes_is_half_right():
    assert scene_of([1, 0], [0.5, 0.2]).score.accuracy == 0.75


def test_no_cache_keeps_a_table_alive():
    scene = scene_of([1, 0], [0.5, 0.2], temperature=2)
    assert scene.calibration.temperature < 1
    assert scene.facts()["rows"] == "2"
    table = weakref.ref(scene.table)
    del scene
    gc.collect()
    assert table() is None


def test_all_rows_together_are_the_whole_loss():
    assert scene_of([1, 1, 0, 0, 1], [0.8, 0.9, 0.3, 0.125, 0.55]).score.share_of(5) == 1
