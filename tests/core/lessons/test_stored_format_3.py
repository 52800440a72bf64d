"""The frozen file format-3.toml uses all that format 3 can say, and keeps its meaning."""

import inspect
import re
import tomllib
from math import exp, log, log2
from pathlib import Path

import numpy as np
import pytest
from msgspec import inspect as kinds
from scipy.special import log_softmax

from coinbag.core.language import corpus
from coinbag.core.lessons.file import _FileKeys, _StepKeys, load_lesson, read_lesson, write_lesson
from coinbag.core.lessons.goal import Goal
from coinbag.core.lessons.lesson import Lesson
from coinbag.core.overfit import dataset as overfit
from coinbag.core.predictions import table as predictions
from coinbag.core.records import fields_of
from coinbag.core.scenes.base import Scene
from coinbag.core.train import dataset as train
from coinbag.core.views import PICTURE, TEXT, VIEWS, scene_type
from coinbag.gui.catalogue import layer_keys, view_named

PATH = Path(__file__).parents[2] / "data" / "format-3.toml"
WRITTEN = tomllib.loads(PATH.read_text("utf-8"))
TABLE_RECORDS = {
    "predictions": predictions._Written,
    "train": train.Names,
    "overfit": overfit.Origin,
    "language": corpus._Saved,
}
NEW = "is new since format 3 was frozen: it needs a new format, and a stored file that uses it"


@pytest.fixture(scope="module")
def file():
    return load_lesson(PATH, layer_keys)


@pytest.fixture(scope="module")
def scenes(file):
    return {step.heading: step.scene for step in file.lesson.steps}


def declared(kind):
    """The keys within a type. One inside another is written outer.inner."""
    match kind:
        case kinds.StructType():
            inner = {f"{one.name}.{key}" for one in kind.fields for key in declared(one.type)}
            return {one.name for one in kind.fields} | inner
        case kinds.UnionType():
            return set().union(*map(declared, kind.types))
        case kinds.CollectionType():
            return declared(kind.item_type)
    return set()


def keys_of(record):
    return declared(kinds.type_info(record))


def described_keys(scene_class):
    """The keys that are no fields, which the docstrings of `from_keys` list."""
    methods = (vars(base)["from_keys"] for base in scene_class.__mro__ if "from_keys" in vars(base))
    text = "\n".join(inspect.cleandoc(method.__doc__ or "") for method in methods)
    return {key for keys in re.findall(r"(?m)^([\w, ]+): ", text) for key in keys.split(", ")}


def used(value):
    """The keys within some TOML, named as `declared` names them."""
    if isinstance(value, list):
        return set().union(*map(used, value))
    if isinstance(value, dict):
        return {*value, *(f"{name}.{key}" for name in value for key in used(value[name]))}
    return set()


def steps_in(view):
    return [step for step in WRITTEN["step"] if step.get("view", VIEWS[0]) == view]


def facts(scene, *names):
    return [scene.facts()[name] for name in names]


def test_it_uses_every_key_of_the_file_and_of_a_step():
    assert keys_of(_FileKeys) - used(WRITTEN) == set(), NEW
    assert (keys_of(_StepKeys) | keys_of(Scene)) - used(WRITTEN["step"]) == set(), NEW


@pytest.mark.parametrize("view", [*VIEWS, TEXT, PICTURE])
def test_it_uses_every_key_of_a_view_and_of_its_tables(view):
    kind, steps = scene_type(view), steps_in(view)
    own = (keys_of(kind) | described_keys(kind)) - keys_of(Scene) - {"folder"}
    assert steps
    assert own - used(steps) == set(), NEW
    if "table" in own:
        tables = [WRITTEN["table"][step["table"] - 1] for step in steps if "table" in step]
        tables += [WRITTEN["table"][s["rival_table"] - 1] for s in steps if "rival_table" in s]
        assert keys_of(TABLE_RECORDS[view]) - used(tables) == set(), NEW


@pytest.mark.parametrize("view", VIEWS)
def test_it_names_every_layer_slider_and_live_number_of_a_view(file, view):
    def listed(*keys):
        return {name for step in steps_in(view) for key in keys for name in step.get(key, ())}

    assert listed("show", "hide") == set(layer_keys(view)), NEW
    assert listed("sliders") == set(scene_type(view).SLIDERS), NEW
    steps = [step for step in file.lesson.steps if step.scene.view == view]
    named = {name for step in steps for name in re.findall(r"\{(\w+)\}", step.caption)}
    assert named == {name for step in steps for name in step.scene.facts()}, NEW


@pytest.mark.parametrize("view", VIEWS)
def test_its_layers_are_switched_as_it_says(app, scenes, view):
    scene = scenes[f"{view}: every layer and slider"]
    for layer in view_named(view).layers:
        if layer.key in scene.hide:
            assert not layer.on(scene), layer.key
        else:  # it starts off, and the step shows it
            assert (layer.on(type(scene)()), layer.on(scene.replace(hide=frozenset()))) == (
                False,
                True,
            )


def test_every_plain_value_arrives_under_its_key(file):
    for step, written in zip(file.lesson.steps, WRITTEN["step"], strict=True):
        for key in written.keys() & fields_of(type(step.scene)).keys() - {"table", "rival_table"}:
            value, arrived = written[key], getattr(step.scene, key)
            if isinstance(value, bool | int | float) or isinstance(arrived, str):
                assert arrived == value, (step.heading, key)
            elif isinstance(arrived, tuple) and key in ("logits", "names", "axis", "splits"):
                assert list(arrived) == value, (step.heading, key)


def test_its_choices_goals_and_picture_mean_what_they_say(file, scenes):
    lesson, (_, asking, *_) = file.lesson, file.lesson.steps
    assert (lesson.title, lesson.symbols) == ("Format 3", ("p", "q_θ"))
    assert (file.rows_left_out, file.mistake) == (True, None)
    assert (asking.choices[0], asking.right, asking.feedback_on(1)) == ("0.5", 2, "Too cautious.")
    assert (asking.revealed.scene.covered, lesson.question_settled_by(2)) == (True, 1)
    assert [
        (step.goal, step.goal.is_reached(step.scene)) for step in lesson.steps if step.goal
    ] == [
        (Goal("kl_divergence", 0.001, unit="nats"), False),
        (Goal("rounds", 2, at_most=False), True),
        (Goal("accuracy", 0.9, at_most=False), True),
    ]
    picture = scenes["picture"]
    assert (picture.folder, picture.file) == (str(PATH.parent), "slides/week 1.pdf")


def test_its_bags_and_predictions_have_their_numbers(scenes):
    assert facts(scenes["bag: a tree built by hand"], "questions", "drawn") == ["1.75", "100"]
    assert facts(scenes["bag: squeezed"], "entropy", "cross_entropy") == ["0", "∞"]
    # A temperature of 2 turns odds of 9 into odds of 3, and the clip leaves 1/8 for the other row.
    assert facts(scenes["predictions: typed rows"], "loss") == [f"{(log2(4 / 3) + 3) / 2:.3f}"]
    assert facts(scenes["predictions: named classes"], "loss") == ["1.500"]
    weighted = f"{-(2 * log2(0.8) + 2 * log2(0.5)) / 4:.3f}"
    assert facts(scenes["predictions: two tables"], "loss", "rival_loss") == [weighted, "1.000"]
    assert facts(scenes["predictions: a soft label"], "loss") == ["1.250"]
    tokens = scenes["predictions: tokens"]  # 4 bits for 8 characters, in 9 bytes
    assert facts(tokens, "loss", "bits_per_character", "bits_per_byte", "rival_loss") == [
        "2.000",
        "0.500",
        "0.444",
        "1.000",
    ]
    assert tokens.table.alternatives_of(1) == ((" end", -0.5),)


def test_its_trees_have_their_numbers(scenes):
    assert facts(scenes["train: a tree"], "gain", "threshold") == ["1.000", "2.5"]
    # The edit makes the labels 0, 1, 1, which one question parts: it gains all of H(1/3).
    assert facts(scenes["train: an edited table"], "gain") == ["0.918"]


def test_its_softmax_steps_have_their_numbers(scenes):
    assert facts(scenes["softmax: defaults"], "loss") == ["1.372"]  # by PyTorch
    smoothed = 0.9 * np.array([0.7, 0.25, 0.05]) + 0.1 / 3
    loss = -smoothed @ log_softmax([1, 2, -0.5])
    assert facts(scenes["softmax: a teacher"], "loss") == [f"{loss:.3f}"]
    # At the rate 1, a step from equal logits puts them 1 apart.
    assert facts(scenes["softmax: a step"], "loss") == [f"{log(1 + exp(-1)):.3f}"]


def test_its_overfit_steps_have_their_numbers(scenes):
    names = "loss", "validation_loss", "mistakes", "training_rows"
    assert facts(scenes["overfit: defaults"], *names) == ["0.054", "0.185", "23", "31"]
    # Smoothed, each label is 3/4. One step at the rate 2 then puts the logits 2 apart.
    right, wrong = (f"{log(1 + exp(gap)):.3f}" for gap in (-2, 2))
    assert facts(scenes["overfit: its own rows"], *names) == [right, wrong, "1", "2"]
    table = scenes["overfit: a table"]
    assert (table.validation, table.row, table.table.origin.features[1]) == ((1, 4), 4, "mass")
    sample = scenes["overfit: another sample"].replace(step=0)
    assert facts(sample, "training_rows", "validation_rows") == ["20", "322"]


def test_its_language_steps_have_their_numbers(scenes):
    names = "characters", "context", "smoothing"
    assert facts(scenes["language: defaults"], *names) == ["74", "2", "1"]
    # In "abracadabra", c has the chance 1/11; after an a, d has 1/4 and b has 1/2.
    own = scenes["language: its own corpus"]
    assert facts(own, "loss", "picked_loss") == [f"{(log2(11) + 2 + 1) / 7:.3f}", "2.000"]
    assert facts(scenes["language: a corpus from a file"], "loss", "alphabet") == ["0.778", "5"]
    assert facts(scenes["language: a neural model"], "loss", "token_loss") == ["1.000", "1.500"]


def test_saving_it_loses_nothing(file):
    saved = write_lesson(file.lesson)
    again = read_lesson(saved.encode()).lesson
    assert write_lesson(again) == saved
    for before, after in zip(file.lesson.steps, again.steps, strict=True):
        assert after.scene.facts() == before.scene.facts()
        assert before.scene.tables or before.scene.view == PICTURE or after == before
    assert all(table in tomllib.loads(saved)["table"] for table in WRITTEN["table"][5:])


@pytest.mark.parametrize(
    "heading",
    [
        "picture",
        "predictions: a soft label",
        "predictions: tokens",
        "train: a curve",
        "softmax: defaults",
        "overfit: defaults",
        "language: defaults",
    ],
)
def test_a_new_view_key_or_table_is_saved_as_format_3(file, heading):
    [step] = (step._replace(caption="") for step in file.lesson.steps if step.heading == heading)
    assert tomllib.loads(write_lesson(Lesson((step,))))["format"] == 3
