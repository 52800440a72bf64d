"""The Softmax scene against PyTorch 2.13's `cross_entropy` in double precision, and by hand."""

import math
from types import SimpleNamespace

import numpy as np
import pytest

from coinbag.core import InputError
from coinbag.core.softmax.examples import EXAMPLES
from coinbag.core.softmax.scene import SoftmaxScene

GRADIENT = (-0.746284, 0.689672, 0.056612)


def scene(**keys):
    return SoftmaxScene.from_keys({"unit": "nats"} | keys)


@pytest.mark.parametrize(
    ("keys", "loss", "gradient"),
    [
        ({}, 1.371539, GRADIENT),
        ({"logits": [1001, 1002, 999.5]}, 1.371539, GRADIENT),
        ({"smoothing": 0.1}, 1.388206, (-0.679617, 0.656339, 0.023278)),
        ({"temperature": 2}, 1.138182, (-0.339799, 0.264126, 0.075673)),
        ({"truth": [0.7, 0.25, 0.05]}, 1.196539, (-0.446284, 0.439672, 0.006612)),
        ({"logits": [3.2, 5.1, -1.7]}, 2.040355, (-0.870017, 0.869050, 0.000968)),
        ({"logits": [1, 0, 0]}, 0.551445, (-0.423883, 0.211942, 0.211942)),
    ],
)
def test_loss_and_gradient_are_pytorchs(keys, loss, gradient):
    stages = scene(**keys).stages
    assert stages.loss == pytest.approx(loss, abs=1e-6)
    assert stages.gradient == pytest.approx(gradient, abs=1e-6)


def test_live_numbers_are_in_the_scenes_unit():
    facts = scene(logits=[0, 0], truth=["1/4", "3/4"], unit="bits").facts()
    assert [facts[key] for key in ("loss", "entropy", "kl_divergence", "chance")] == [
        "1.000",
        "0.811",
        "0.189",
        "0.50",
    ]


def test_extreme_logits_keep_their_digits():
    assert scene(logits=[50, 0]).stages.loss == pytest.approx(math.exp(-50), rel=1e-12, abs=0)
    assert scene(logits=[50, 0]).stages.gradient[0] == pytest.approx(-math.exp(-50), abs=0)
    assert scene(logits=[-1e6, 1e6], temperature=0.01).stages.loss == 2e8


def test_a_matched_soft_label_has_no_excess_and_no_gradient():
    stages = scene(logits=[7, 7, 7], smoothing=1).stages
    assert (stages.kl_divergence, stages.gradient) == (0, (0, 0, 0))


@pytest.mark.parametrize(
    ("keys", "subtracted"),
    [({}, 0), ({"logits": [101, 102]}, 102), ({"logits": [-9, -8]}, -8), ({"temperature": 0.1}, 2)],
)
def test_the_largest_logit_is_subtracted_where_its_exponential_is_unreadable(keys, subtracted):
    assert scene(**keys).stages.subtracted == subtracted


def test_adding_the_same_to_every_logit_moves_no_share():
    start = scene(logits=[1.1, 2, -0.5])
    assert start.shifted(1000).stages.assumed == pytest.approx(start.stages.assumed, rel=1e-12)
    assert start.shifted(1000).shifted(-1000) == start


def test_a_step_moves_each_logit_against_its_gradient():
    assert scene(step=1).z == pytest.approx(np.subtract((1, 2, -0.5), GRADIENT), abs=1e-6)


@pytest.mark.parametrize("temperature", [0.01, 0.3, 1, 4])
def test_every_step_lowers_the_loss(temperature):
    start = scene(truth=[0.7, 0.25, 0.05], temperature=temperature)
    assert (np.diff([start.at_step(step).stages.loss for step in range(12)]) < 0).all()


def test_an_edit_during_a_run_starts_from_the_logits_on_show():
    stepped = scene(step=3)
    edited = stepped.with_logit(2, 0.0)
    assert (edited.step, edited.z) == (0, (*stepped.z[:2], 0))


def test_the_axis_holds_still_during_a_drag_and_then_takes_in_the_logit():
    start = scene()
    assert {start.dragging_logit(1, z).logit_range for z in (-9, 0, 9)} == {start.logit_range}
    assert start.with_logit(1, 9).logit_range[1] > 9


def test_one_share_of_the_truth_leaves_the_others_in_proportion():
    assert scene().with_true_share(0, 0.8).truth == (0.8, 0.1, 0.1)
    assert scene(truth=[0.5, 0.4, 0.1]).with_true_share(0, 0).truth == (0, 0.8, 0.2)


def test_classes_come_and_go():
    more = scene(truth=[0, 0, 1], names=["a", "b", "c"]).with_new_class()
    assert (more.truth, more.names) == ((0, 0, 1, 0), ("a", "b", "c", ""))
    assert more.without_last_class().without_last_class().label == (1, 0)


def test_a_row_of_many_classes_keeps_its_loss_and_its_true_class():
    chances = np.arange(1, 21) / 210
    row = SoftmaxScene.of_row(np.log(chances), [f"c{n}" for n in range(20)], 2)
    assert row.names == ("c2", "c14", "c15", "c16", "c17", "c18", "c19", "others")
    assert row.stages.loss == pytest.approx(math.log(70))
    assert row.top > math.log2(70)


def test_a_class_that_a_row_rules_out_gets_a_finite_logit_unless_it_is_true():
    logits = [math.log(0.25), math.log(0.75), -math.inf]
    assert SoftmaxScene.of_row(logits, "abc", 0).stages.loss == pytest.approx(math.log(4))
    with pytest.raises(InputError, match="infinite"):
        SoftmaxScene.of_row(logits, "abc", 2)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"logits": [1]}, "logits"),
        ({"logits": [0] * 9}, "logits"),
        ({"logits": [0, math.nan]}, "logits"),
        ({"logits": [0, math.inf]}, "logits"),
        ({"truth": [0.5, 0.5]}, "needs 3 values, not 2"),
        ({"truth": [0.5, 0.4, 0]}, "sums to 0.9"),
        ({"names": ["a", "b\nc", "d"]}, "one line"),
        ({"temperature": 0}, "temperature"),
        ({"axis": [3, 3]}, "axis"),
    ],
)
def test_bad_keys_are_refused_by_name(keys, cause):
    with pytest.raises(InputError, match=cause):
        scene(**keys)


def test_flags_set_the_scene():
    flags = {"true": "0,1", "scores": "3, -1", "names": "yes,no", "temperature": "2"}
    expected = scene(logits=[3, -1], truth=[0, 1], names=["yes", "no"], temperature=2)
    assert scene().with_flags(flags) == expected


def evaluated(line):
    """A line of PyTorch, by its documented formula and in the precision that the line asks for."""

    def tensor(values, dtype=np.float32):
        return values if isinstance(values, int) else np.array(values, dtype)

    def cross_entropy(z, target, label_smoothing=0.0):
        p = np.eye(len(z))[target] if isinstance(target, int) else target
        logs = z - z.max() - np.log(np.exp(z - z.max()).sum())
        return -float(((1 - label_smoothing) * p + label_smoothing / len(z)) @ logs)

    torch = SimpleNamespace(tensor=tensor, float64=np.float64)
    return eval(line, {"torch": torch, "F": SimpleNamespace(cross_entropy=cross_entropy)})


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
@pytest.mark.parametrize("changes", [{}, {"step": 7, "temperature": 0.7, "smoothing": 0.05}])
def test_the_line_of_pytorch_gives_the_loss_on_show(example, changes):
    shown = example.replace(unit="nats", **changes)
    assert f"{evaluated(shown.pytorch):.3f}" == shown.facts()["loss"]


def test_films_move_one_thing_within_an_axis_that_holds_still():
    run, sweep = ([shot.scene for shot in scene().film(name)] for name in ("run", "logits"))
    assert (run[0].step, run[-1].step) == (0, 30)
    assert len({shot.logit_range for shot in run if shot.step}) == 1
    assert {(shot.logit_range, shot.z[1:]) for shot in sweep} == {((-2, 3), (2, -0.5))}
