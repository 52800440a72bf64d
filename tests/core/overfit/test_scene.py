"""The Overfit scene against values that were computed apart from coinbag."""

import math

import numpy as np
import pytest

from coinbag.core import InputError
from coinbag.core.overfit.chart import curve_of
from coinbag.core.overfit.examples import EXAMPLES
from coinbag.core.overfit.regions import corners_of, regions_of
from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.scenes.loaded import ClassRows

OPENING = OverfitScene.opening().replace(unit="nats")
SQUARE = {"x": [[0, 0], [2, 0], [0, 2], [2, 2], [3, 1]], "y": ["a", "b", "a", "b", "b"]}


@pytest.mark.parametrize(
    ("smoothing", "step", "training", "validation", "right"),
    [
        (0, 0, 1.098612, 1.098612, None),
        (0, 10, 0.131196, 0.215734, 288),
        (0, 54, 0.054074, 0.185161, 288),
        (0, 1000, 0.007644, 0.265726, 289),
        (0, 10_000, 0.000908, 0.418623, 288),
        (0.05, 0, 1.098612, 1.098612, None),
        (0.05, 10, 0.160079, 0.235371, None),
        (0.05, 54, 0.104306, 0.201089, None),
        (0.05, 1000, 0.094751, 0.199035, None),
        (0.05, 10_000, 0.094751, 0.199035, None),
    ],
)
def test_the_opening_run(smoothing, step, training, validation, right):
    scene = OPENING.replace(smoothing=smoothing, step=step)
    history = scene.history
    assert history.loss[step] == pytest.approx(training, abs=1e-6)
    assert history.validation_loss[step] == pytest.approx(validation, abs=1e-6)
    assert scene.scores.losses[scene.split.validation].mean() == pytest.approx(validation, abs=1e-6)
    if right:
        assert history.validation_accuracy[step] == right / 311
        assert scene.scores.mistakes == 311 - right


def test_live_numbers():
    expected = {"loss": "0.0009", "accuracy": "100%", "validation_loss": "0.419"}
    expected |= {"validation_accuracy": "92.6%", "best_step": "54", "training_rows": "31"}
    assert OPENING.facts().items() >= expected.items()
    assert OPENING.at_step(10).facts()["best_step"] == "10"


def test_the_opening_sample_is_every_eleventh_penguin():
    assert (OPENING.split.training + 1).tolist() == list(range(11, 342, 11))
    others = [row for row in range(1, 343) if row % 11]
    assert OverfitScene(validation=others).split == OPENING.split


@pytest.mark.parametrize("seed", [0, 7])
def test_asking_for_more_rows_only_adds_penguins(seed):
    a, b, c = (set(OverfitScene(seed=seed, training_rows=n).split.training) for n in (9, 31, 171))
    assert a < b < c


def test_a_seeds_order_never_changes():
    assert OPENING.rows.order(0)[[0, 1, 2, 31, 32]].tolist() == [142, 340, 296, 279, 287]
    assert OPENING.rows.order(1)[:5].tolist() == [102, 125, 11, 248, 238]


def test_one_step_by_hand():
    # Standardised, x₁ is ±1 and parts the classes. From zeros, each of its weights moves by rate/2.
    scene = OverfitScene.from_keys(SQUARE | {"validation": [5], "rate": 1, "step": 1})
    assert scene.history.loss[1] == pytest.approx(math.log(1 + math.exp(-1)))
    assert scene.history.validation_loss[1] == pytest.approx(math.log(1 + math.exp(-2)))


def test_own_rows_come_back_from_their_keys():
    scene = OverfitScene.from_keys(SQUARE | {"features": ["u", "v"], "training_rows": 4})
    assert OverfitScene.from_keys(scene.to_keys()) == scene


def test_whole_numbers_are_labels_too():
    scene = OverfitScene.from_keys({"x": np.eye(4, 2), "y": np.array([10, 2, 2, 10])})
    assert (scene.rows.classes, scene.rows.y.tolist()) == (("2", "10"), [1, 0, 0, 1])


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"training_rows": 342}, "2 to 341"),
        ({"validation": [343]}, "no row 343"),
        ({"validation": list(range(1, 343))}, "2 to 341"),
        ({"validation": [1], "seed": 2}, "either"),
        ({"x": SQUARE["x"]}, "“y” is missing"),
        (SQUARE | {"x": [1, 2, 3, 4, 5]}, "pairs"),
        (SQUARE | {"x": [[0, math.nan]] * 5}, "row 1"),
        (SQUARE | {"y": ["a"] * 5}, "they have 1"),
        (SQUARE | {"y": [0, 1, 0.5, 1, 0]}, "row 3"),
        (SQUARE | {"y": ["a", "b"]}, "y has 2"),
    ],
)
def test_bad_keys_are_refused_by_name(keys, cause):
    with pytest.raises(InputError, match=cause):
        OverfitScene.from_keys(keys)


def test_a_long_table_is_thinned_and_keeps_its_rarest_class():
    y = np.arange(50_000) % 2
    y[123] = 2
    read = ClassRows(np.random.default_rng(0).random((50_000, 2)), y, ("u", "v"), "k", (*"abc",))
    scene = OPENING.with_rows(read)
    assert (scene.rows.rows, scene.rows.origin.sampled_from, scene.step) == (10_000, 50_000, 2000)
    assert 2 in scene.rows.y


def test_a_feature_that_never_varies_in_training_is_ignored():
    x = [[0, 0.1], [2, 0.1], [0, 0.1], [2, 0.1], [3, 1e9]]
    scene = OverfitScene.from_keys(SQUARE | {"x": x, "validation": [5], "rate": 1, "step": 1})
    assert scene.split.varies.tolist() == [True, False]
    assert scene.history.validation_loss[1] == pytest.approx(math.log(1 + math.exp(-2)))


@pytest.mark.parametrize(
    ("example", "trend"),
    [
        ("Trained Too Long", "turned"),
        ("Before Training", "untrained"),
        ("Early Stopping", "lowest"),
        ("Smoothed Labels", "level"),
        ("More Rows", "level"),
        ("Too High a Learning Rate", "diverging"),
    ],
)
def test_each_example_shows_what_it_is_named_for(example, trend):
    assert EXAMPLES[example].trend.loss == trend


def test_a_loss_that_falls_by_less_than_the_tolerance_a_step_is_still_falling():
    scene = OPENING.with_training_rows(340)
    losses = scene.history.validation_loss
    assert 0 < losses[-2] - losses[-1] < 1e-6 < 0.01 * losses[-1] < losses[5000] - losses[-1]
    assert scene.trend.loss == "falling"


def test_own_rows_get_room_for_the_loss_of_their_classes_unless_a_ceiling_is_given():
    keys = {"x": np.eye(16, 2), "y": np.arange(16) % 8}
    assert OverfitScene.from_keys(keys).ceiling > math.log2(8)
    low = OverfitScene.from_keys(keys | {"ceiling": 1})
    assert OverfitScene.from_keys(low.to_keys()).ceiling == 1


def test_a_region_begins_where_its_class_has_those_odds():
    frame = (-4.0, 4.0), (0.0, 1.0)
    logits = np.array([[0.0, x] for x, _ in corners_of(*frame)])
    regions = regions_of(logits, *frame)
    assert len(regions) == 6
    for region in regions:
        xs = sorted(x if region.class_index else -x for x, _ in region.corners)
        assert xs == pytest.approx([math.log(region.odds)] * 2 + [4, 4])


def test_the_film_moves_evenly_along_the_logarithmic_axis():
    steps = [shot.scene.step for shot in OPENING.film("run")]
    assert (steps[0], steps[len(steps) // 2], steps[-1]) == (0, 99, 10_000)


def test_a_curve_is_cut_where_it_leaves_the_scale():
    first, second = curve_of(np.array([0.0, 0.5, 1.5, 0.5]), 3, top=1.0)
    assert (first[0][-1], first[1][-1]) == pytest.approx((math.log10(2) / 2, 1))
    assert (second[0][0], second[1][0]) == pytest.approx((math.log10(6) / 2, 1))
