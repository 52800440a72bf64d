import gc
import math
import pickle
import weakref

import numpy as np
import polars as pl
import pytest
import rtoml

from coinbag.core import InputError, log_loss
from coinbag.core.lessons.file import read_lesson, write_lesson
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.predictions import edits
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.tables.read import read_table

COINS = PredictionsScene(unit="nats")


def forecasts(sure):
    """Five wet days in ten, of which four wet and four dry ones are called rightly."""
    return (sure,) * 4 + (1 - sure,) * 5 + (sure,)


def test_it_opens_on_three_coins():
    facts = COINS.facts()
    assert (facts["likelihood"], facts["loss"], facts["typical"]) == ("0.504", "0.228", "79.6%")
    assert PredictionsScene().facts()["loss"] == "0.330"


def test_two_forecasters_who_are_as_often_right_differ_in_loss():
    labels = (1,) * 5 + (0,) * 5
    facts = COINS.replace(labels=labels, predictions=forecasts(0.8), rival=forecasts(0.99)).facts()
    assert facts["accuracy"] == facts["rival_accuracy"] == "80%"
    assert (facts["loss"], facts["rival_loss"]) == ("0.500", "0.929")
    assert (facts["base_rate_loss"], facts["typical"]) == ("0.693", "60.6%")


def test_the_three_ready_made_predictions():
    assert edits.perfect(COINS.replace(clip=0.01)).score.loss == 0
    assert edits.guessing_the_base_rate(COINS).score.loss == pytest.approx(0.636514168)
    assert edits.with_a_confident_mistake(COINS).likelihoods == pytest.approx((0.99, 0.99, 0.01))


def test_a_temperature_of_two_takes_the_root_of_the_odds():
    scene = COINS.replace(temperature=2)
    assert scene.chances[:2] == pytest.approx((2 / 3, 3 / 4))
    assert scene.losses[1] == pytest.approx(-math.log(0.75))
    assert edits.untempered(scene, 0.75) == pytest.approx(0.9)


def test_the_sweep_passes_through_one_in_the_middle():
    assert [COINS.swept("temperature", s).temperature for s in (0, 0.5, 1)] == [0.1, 1, 10]


def test_scenes_glide_where_their_labels_match_and_cut_otherwise():
    assert edits.perfect(COINS).glided_from(COINS, 0.5).predictions == pytest.approx(
        (0.9, 0.95, 0.15)
    )
    assert edits.with_new_row(COINS).glided_from(COINS, 0.5) == edits.with_new_row(COINS)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"labels": (1, 0)}, "Labels: 2; predictions: 3"),
        ({"rival": (0.5,)}, "Labels: 3; predictions: 1"),
        ({"labels": (), "predictions": ()}, "holds 1 to 12"),
        ({"predictions": (0.5, 0.5, 2)}, r"“predictions”, “2” is not a number between 0 and 1"),
        ({"temperature": 0}, "between 0.1 and 10"),
        ({"clip": 0.5}, "“clip”, “0.5” is not a number between 0 and 0.5"),
    ],
)
def test_an_impossible_scene_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        PredictionsScene(**fields)


def test_a_table_survives_toml():
    table = read_table(b"label,b,a,c\nb,0.5,0.25,0.25\n\nc,0.1,0.1,0.8\n,0.1,0.1,0.8")
    again = Table.from_builtins(rtoml.loads(rtoml.dumps(table.to_builtins())))
    assert (again.classes, again.origin) == (("b", "a", "c"), table.origin)
    assert again.lines.tolist() == [2, 4]
    assert COINS.showing(again).score.loss == pytest.approx(-math.log(0.4) / 2)


@pytest.mark.parametrize(
    "change",
    [
        {"labels": [1, 0]},
        {"labels": [2]},
        {"predicted": [1.5]},
        {"predicted": [[0.2, 0.2]]},
        {"predicted": [[0.2, 0.2, 0.6]]},
        {"predicted": [math.nan], "logits": True},
        {"classes": ["a", "b", "c"], "predicted": [[0.2, 0.2, 0.6]], "labels": [0.5]},
        {"weights": [-1]},
        {"colour": "red"},
    ],
)
def test_a_broken_table_is_refused(change):
    with pytest.raises(InputError):
        Table.from_builtins({"classes": ["a", "b"], "labels": [1], "predicted": [0.5]} | change)


def from_keys(**keys):
    return PredictionsScene.from_keys(keys | {"unit": "nats"})


class Frame:
    """What a data frame offers."""

    columns = ("yes", "no")

    def __array__(self, dtype=None, copy=None):
        return np.array([[0.8, 0.2], [0.9, 0.1], [0.3, 0.7]])


@pytest.mark.parametrize("times", [1, 500])
@pytest.mark.parametrize("form", [list, np.array])
@pytest.mark.parametrize(
    ("labels", "predictions", "classes"),
    [
        ([1, 1, 0], [0.8, 0.9, 0.3], None),
        ([True, True, False], [[0.8], [0.9], [0.3]], None),
        ([1, 1, -1], [0.8, 0.9, 0.3], None),
        (["yes", "Yes", "no"], [0.8, 0.9, 0.3], None),
        (["cat", "cat", "dog"], [0.8, 0.9, 0.3], ["dog", "cat"]),
        ([0, 0, 1], [[0.8, 0.2], [0.9, 0.1], [0.3, 0.7]], None),
        ([2.0, 0.0, 1.0], [[0.1, 0.1, 0.8], [0.9, 0.1, 0], [0.3, 0.7, 0]], None),
        ([2, 0, 1], [[0.1, 0.1, 0.8], [0.9, 0.1, 0], [0.3, 0.7, 0]], ["a", "b", "c"]),
        ([3, 1, 2], [[0.1, 0.1, 0.8], [0.9, 0.1, 0], [0.3, 0.7, 0]], [1, 2, 3]),
    ],
)
def test_arrays_of_any_length_make_a_scene(labels, predictions, classes, form, times):
    y, p = form(labels * times), form(predictions * times)
    scene = from_keys(labels=y, predictions=p, rival=p, **({"classes": classes} if classes else {}))
    assert scene.comparison[:2] == pytest.approx((0.228393, 0.228393), abs=1e-6)
    assert scene.scored.rows == 3 * times


def test_a_data_frames_columns_go_by_name():
    assert from_keys(labels=["yes", "yes", "no"], predictions=Frame()).facts()["loss"] == "0.228"


SURE, REST = [0.9, 0.2, 0.7], [0.1, 0.8, 0.3]


@pytest.mark.parametrize(
    ("labels", "predictions"),
    [
        (["dog", "cat", "dog"], {"dog_prob": SURE, "cat_prob": REST}),
        (["yes", "no", "yes"], {"yes_prob": SURE, "no_prob": REST}),
        ([1, 0, 1], {"P(1)": SURE, "P(0)": REST}),
        ([True, False, True], {"yes": SURE, "no": REST}),
        (["dog", "cat", "dog"], {"dog": SURE}),
        (["yes", "no", "yes"], {"p_no": REST}),
        ([1, 0, 1], {"prob_0": REST}),
        ([1, 0, 1], {"0": SURE}),
        (["yes", "no", "yes"], {"left": REST, "right": SURE}),
        (pl.DataFrame({"cat": [0, 1, 0], "dog": [1, 0, 1]}), {"dog": SURE, "cat": REST}),
    ],
)
def test_a_figure_pairs_a_data_frame_with_its_labels_as_log_loss_does(labels, predictions):
    frame = pl.DataFrame(predictions)
    assert log_loss(labels, frame) == pytest.approx(0.228393, abs=1e-6)
    assert from_keys(labels=labels, predictions=frame).facts()["loss"] == "0.228"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"labels": ["cat", "dog"], "predictions": [0.2, 0.7]}, "Give classes"),
        ({"labels": [1] * 20, "predictions": [0.5] * 19}, "Labels: 20; predictions: 19"),
        ({"labels": [1] * 20, "predictions": [1.5] * 20}, r"predictions\[0\]"),
        ({"labels": [1] * 20}, "“predictions” is missing"),
        ({"labels": [1], "predictions": [[0.2, 0.2]]}, "sums to 0.4"),
        ({"labels": [1, 0], "predictions": [[0.5, 0.5], [1]]}, "whole prediction"),
        ({"labels": [1] * 20, "predictions": [0.5] * 20, "pick": "bin 11"}, "no “bin 11”"),
        ({"labels": [1] * 20, "predictions": [0.5] * 20, "pick": "top"}, "picks no rows"),
    ],
)
def test_arrays_that_allow_no_single_reading_are_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        from_keys(**keys)


def test_a_lesson_keeps_both_tables_and_the_pick_but_not_the_rows_behind_them():
    given = from_keys(labels=[1, 0] * 10, predictions=[0.8] * 20, rival=[0.5] * 20, pick="class 1")
    text = write_lesson(Lesson((Step(given.replace(predictions=(0.123, 0.5, 0.5))),)))
    again = read_lesson(text.encode()).lesson.steps[0].scene
    assert "0.123" not in text
    assert (again.comparison, again.listing) == (given.comparison, given.listing)
    assert again.facts()["difference"] == "0.223"


def test_long_names_never_make_a_lesson_too_large():
    rows = np.arange(1, 10_001)
    table = Table(("a", "b"), rows % 2.0, 1 / rows, rows, names=["很长" * 500] * 10_000)
    assert "很长很长" in write_lesson(Lesson((Step(COINS.showing(table)),)))


def test_nearly_certain_never_reads_as_certain():
    facts = COINS.replace(labels=(1,), predictions=(0.99999,)).facts()
    assert (facts["likelihood"], facts["typical"]) == ("0.99999", ">99.9%")


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("temperature", [1, 0.5])
def test_every_group_lists_just_the_rows_that_it_counts(classes, temperature):
    random = np.random.default_rng(3)
    y, p = random.integers(0, classes, 300), random.dirichlet([0.3] * classes, 300)
    scene = from_keys(labels=y, predictions=p, temperature=temperature)
    losses = -np.log(p[np.arange(300), y] ** (1 / temperature) / (p ** (1 / temperature)).sum(1))
    spread = scene.summary.spread
    for kind, groups in (("bin", spread.reliability), ("disc", sum(spread.curves, ()))):
        lists = [scene.replace(pick=f"{kind} {group.number}").listing for group in groups]
        assert [len(one.indexes) for one in lists] == [group.rows for group in groups]
        assert sorted(place for one in lists for place in one.indexes) == list(range(300))
        assert all((np.diff(losses[list(one.indexes)]) <= 1e-9).all() for one in lists)


def test_a_comparison_keeps_no_rival_alive():
    scene = from_keys(labels=[1, 0] * 10, predictions=[0.8] * 20, rival=[0.5] * 20)
    assert scene.comparison.verdict == "unclear"
    rival, scene = weakref.ref(scene.rival_table), scene.against(None)
    gc.collect()
    assert rival() is None


def test_a_comparison_can_go_to_the_process_that_draws_it():
    scene = from_keys(labels=[1, 0] * 10, predictions=[0.8] * 20, rival=[0.5] * 20)
    assert pickle.loads(pickle.dumps(scene)).facts()["difference"] == "0.223"
