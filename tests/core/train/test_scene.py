import numpy as np
import pytest

from coinbag.core.errors import InputError
from coinbag.core.lessons.file import read_lesson, write_lesson
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.scenes.loaded import FeatureRows
from coinbag.core.train.examples import EXAMPLES
from coinbag.core.train.scene import TrainScene

OWN = {"x": [1, 2, 3, 4], "y": [0, 1, 0, 1]}


def loaded(count=500, ones=None):
    random = np.random.default_rng(2)
    y = random.integers(2, size=count) if ones is None else np.arange(count) < ones
    read = FeatureRows(random.normal(y), y * 1.0, "size", "kind", ("a", "b"), 3, "own.csv")
    return TrainScene().with_rows(read)


def reread(scene, **options):
    text = write_lesson(Lesson((Step(scene),)), **options)
    return read_lesson(text.encode()).lesson.steps[0].scene


def test_the_live_numbers():
    facts = TrainScene(step=30, unit="nats").facts()
    expected = {"loss": "0.227", "accuracy": "90.9%", "slope": "2.66", "intercept": "−0.31"}
    assert facts.items() >= (expected | {"rival_loss": "4.650", "rival_accuracy": "9.5%"}).items()
    facts = TrainScene.from_keys({"splits": [4325]}).facts()
    assert (facts["loss"], facts["gain"], facts["accuracy"]) == ("0.407", "0.585", "91.6%")


def test_every_scene_comes_back_from_a_lesson_file():
    own = TrainScene.from_keys(OWN | {"feature": "age", "classes": ["no", "yes"]})
    curve = TrainScene(splits=(4000,), rival="none")
    for scene in (*EXAMPLES.values(), own.flipped(0), curve, loaded().flipped(400).with_new_row()):
        assert reread(scene) == scene


def test_a_table_that_is_left_out_takes_its_edits_along():
    scene = reread(loaded().flipped(400).with_new_row(), rows=False)
    assert (scene.table, scene.edits) == (None, ())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"x": [1, 2]}, "“y” is missing"),
        ({"x": [1, 2], "y": [0]}, "x has 2 values, but y has 1"),
        ({"x": [1, 2], "y": [1, 1]}, "only one"),
        ({"x": [7, 7], "y": [0, 1]}, "is 7 in every row"),
        ({"x": [1, float("nan")], "y": [0, 1]}, "row 2 is missing"),
        ({"x": [1, 2], "y": [0, 2]}, "0 or 1"),
        ({"x": ["a", "b"], "y": [0, 1]}, "list of numbers"),
        ({"x": [], "y": []}, "list of numbers"),
        ({"edits": [{"row": 999, "y": 1}]}, "no row 999"),
        ({"splits": [1, 2, 3, 4]}, "splits"),
        ({"step": 20_001}, "step"),
        ({"x": list(range(1002)), "y": [0, 1] * 501, "step": 2001}, "up to 2,000 steps"),
        ({"edits": [{"row": n + 1, "y": 1} for n in range(201)]}, "edits.*200"),
        ({"rate": 0}, "rate"),
        ({"slope": float("inf")}, "slope"),
        ({"rival": "focal"}, "none, squared"),
    ],
)
def test_bad_keys_get_a_plain_answer(keys, cause):
    with pytest.raises(InputError, match=cause):
        TrainScene.from_keys(keys)


def test_a_large_table_gives_the_same_sample_every_time_and_keeps_a_rare_class():
    rows = loaded(50_000).rows
    assert (rows.rows, rows.names.sampled_from, rows) == (10_000, 50_000, loaded(50_000).rows)
    assert loaded(500_000, ones=1).rows.y.sum() == 1


def test_a_run_on_many_rows_ends_sooner():
    assert [loaded(count).at_step(10**6).step for count in (1000, 1001)] == [20_000, 2000]


def test_a_frame_shares_its_rows_with_the_one_before():
    scene = loaded(10_000).flipped(3)
    assert scene.at_step(1).rows is scene.at_step(2).rows


def test_a_drag_after_a_run_starts_from_the_curve_on_show():
    scene = TrainScene(step=30).moved("intercept", 1.0)
    assert (scene.slope, scene.intercept, scene.step) == (pytest.approx(2.658216), 1, 0)


def test_flipping_a_row_twice_leaves_no_edit():
    assert TrainScene().flipped(5).flipped(5).edits == ()


def test_edits_may_leave_one_class_or_one_value():
    scene = TrainScene.from_keys({"x": [1, 2], "y": [0, 1]})
    for edited in (scene.flipped(0), scene.with_row(0, x=2)):
        for shown in (edited.at_step(30), edited.at_best(), edited.replace(model="tree").at_best()):
            assert 0 <= shown.nats <= np.log(2) + 0.01 or shown.step


def test_a_glide_to_a_later_step_plays_the_race():
    target, start = TrainScene(step=30, hide={"push"}), TrainScene(covered=True)
    frames = [target.glide(start, tenth / 10) for tenth in range(61)]
    steps = [frame.step for frame in frames[:-1]]
    assert (steps, frames[-1]) == (sorted(steps), None)
    assert set(steps) >= set(range(30))


def test_other_glides_move_the_curve_or_the_thresholds():
    assert TrainScene(slope=2).glided_from(TrainScene(slope=-2), 0.75).slope == 1
    start, end = (TrainScene(model="tree", splits=(split,)) for split in (3000, 5000))
    assert end.glided_from(start, 0.5).splits == (4000,)


def test_the_film_of_the_race_runs_to_the_scenes_step():
    steps = [shot.scene.step for shot in TrainScene(step=250).film("race")]
    assert (steps[0], steps[-1], steps) == (0, 250, sorted(steps))


@pytest.mark.parametrize("first", [1_700_000_000, 1_700_000_000_000])
def test_close_thresholds_among_large_values_are_written_apart(first):
    rows = {"x": [first - 100, first + 200, first + 900], "y": [0, 1, 0]}
    scene = TrainScene.from_keys(rows | {"splits": [first, first + 500]})
    assert [scene.format_threshold(i, 4) for i in (0, 1)] == [str(first), str(first + 500)]
    assert TrainScene(splits=(4000 + 1 / 3,)).format_threshold(0) == "4000.333"


def test_the_view_opens_without_the_pushes_but_a_stored_step_keeps_them():
    assert "push" in TrainScene.opening().hide
    assert TrainScene.from_keys({}).hide == frozenset()


def test_an_example_brings_the_pushes_and_the_others_keep_the_users_layers():
    opening = TrainScene.opening()
    assert "push" not in EXAMPLES["Why Squared Error Stalls"].seen_like(opening).hide
    assert EXAMPLES["Sure and Wrong"].seen_like(opening) == opening


def test_flags():
    scene = TrainScene().with_flags({"slope": "-12", "rate": "1/2", "steps": "40"})
    assert scene == TrainScene(slope=-12, rate=0.5, step=40)
    scene = TrainScene().with_flags({"splits": "4325,4787.5"})
    assert scene == TrainScene(model="tree", splits=(4325, 4787.5))
    with pytest.raises(InputError, match="whole number"):
        TrainScene().with_flags({"steps": "1.5"})
