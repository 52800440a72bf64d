"""The library on what deep learning hands over. The long numbers are PyTorch 2.13's own."""

import math

import numpy as np
import pandas as pd
import pytest

from coinbag.core import (
    InputError,
    cross_entropy,
    entropy,
    kl_divergence,
    log_loss,
    row_losses,
    surprisal,
)

LOGITS = np.array(
    [[[2, 1, 0.1], [-1, 0.5, 3], [0, 0, 0]], [[0.25, -2, 1.5], [4, 4.5, -3], [1, 2, 3]]]
)
PROBABILITIES = np.exp(LOGITS) / np.exp(LOGITS).sum(-1, keepdims=True)
LABELS = np.array([[0, 2, -100], [1, 0, -100]])
NAN = math.nan


def close(value):
    return pytest.approx(value, rel=1e-12, nan_ok=True)


class Tensor:
    """Refuses numpy as PyTorch does: with a gradient, off the processor, or in bfloat16."""

    def __init__(self, values, dtype="float32", grad=True, device="cuda"):
        self.values, self.dtype, self.grad, self.device = values, f"torch.{dtype}", grad, device

    def _but(self, **changes):
        own = {"dtype": self.dtype[6:], "grad": self.grad, "device": self.device}
        return Tensor(self.values, **own | changes)

    def detach(self):
        return self._but(grad=False)

    def cpu(self):
        return self._but(device="cpu")

    def float(self):
        return self._but(dtype="float32")

    def is_floating_point(self):
        return "float" in self.dtype

    def __array__(self, dtype=None, copy=None):
        if self.grad or self.device != "cpu" or "bfloat" in self.dtype:
            raise RuntimeError("numpy cannot take this tensor")
        return np.array(self.values, self.dtype[6:])


@pytest.mark.parametrize(("predicted", "logits"), [(LOGITS, True), (PROBABILITIES, False)])
@pytest.mark.parametrize(
    ("smoothing", "mean", "second_sequence"),
    [
        (0, 1.3155639513497275, [3.775130262247635, 0.9744211974590585, NAN]),
        (0.1, 1.4001472846830607, [3.5834635955809686, 1.1910878641257252, NAN]),
        (1, 2.1613972846830602, [1.8584635955809683, 3.141087864125725, NAN]),
    ],
)
def test_a_padded_batch_costs_what_pytorch_says(
    predicted, logits, smoothing, mean, second_sequence
):
    options = {"logits": logits, "ignore": -100, "smoothing": smoothing}
    assert log_loss(LABELS, predicted, **options) == close(mean)
    losses = row_losses(LABELS, predicted, **options)
    assert (losses.shape, losses[1].tolist()) == ((2, 3), close(second_sequence))


def test_soft_labels_lone_logits_and_an_ignored_class_agree_with_pytorch():
    soft = [[0.7, 0.2, 0.1], [0, 0.5, 0.5], [1, 0, 0]]
    assert log_loss([soft], LOGITS[:1], logits=True, smoothing=0.2) == close(1.1833277670089977)
    assert log_loss([1, 0, 2], LOGITS[1], logits=True, ignore=0) == close(2.091368113346008)
    for y, lone in (([1, 0, 1], LOGITS[0, :, 2]), ([[1, 0, 1]], LOGITS[:1, :, 2:])):
        assert log_loss(y, lone, logits=True, smoothing=0.1) == close(1.4137103974024192)


def test_smoothing_charges_for_an_impossible_class_and_only_then():
    assert log_loss([0], [[1, 0, 0]]) == 0
    assert log_loss([0], [[1, 0, 0]], smoothing=0.1) == math.inf
    assert log_loss([1], [[1, 0, 0]], smoothing=1) == math.inf


@pytest.mark.parametrize(
    ("y", "options"),
    [
        ([1, 0, -100], {"ignore": -100}),
        ([1, 0, 7], {"ignore": [7, 8]}),
        ([1, 0, NAN], {"ignore": NAN}),
        (["yes", "no", "<pad>"], {"ignore": "<pad>"}),
        (["b", "a", -100], {"ignore": -100, "labels": ["a", "b"]}),
        (np.ma.array([1, 0, 0], mask=[0, 0, 1]), {}),
    ],
)
@pytest.mark.parametrize("padding", [0.99, NAN, -5])
def test_a_row_that_is_left_out_may_hold_anything(y, options, padding):
    predicted, losses = [0.8, 0.3, padding], [-math.log(0.8), -math.log(0.7), NAN]
    assert log_loss(y, predicted, **options) == pytest.approx(0.2899092476)
    assert row_losses(y, predicted, **options).tolist() == close(losses)
    assert log_loss(y, predicted, weights=[0, 1, NAN], **options) == close(losses[1])


def test_masked_predictions_and_weights_leave_their_rows_out():
    y, lone = np.array([1, 0, 0]), np.ma.array([0.8, 0.3, 0.99], mask=[0, 0, 1])
    columns = np.ma.masked_invalid([[0.1, 0.8, 0.1], [0.7, 0.2, 0.1], [0.01, NAN, 0]])
    for predicted, weights in ((lone, None), (columns, None), (lone.data, lone * 0 + 1)):
        assert log_loss(y, predicted, weights=weights) == pytest.approx(0.2899092476)


def test_a_masked_outcome_is_absent_and_never_counted_in_silence():
    assert entropy(np.ma.masked_equal([0.5, 0, 0.5], 0), base=2) == 1
    assert surprisal(np.ma.masked_invalid([0.5, NAN]), base=2).tolist() == [1, None]
    with pytest.raises(InputError, match=r"sums to 0\.5"):
        entropy(np.ma.array([0.5, 0.5], mask=[0, 1]))


def test_with_every_row_ignored_there_are_losses_but_no_mean():
    assert row_losses([[-1]], [[[0.5, 0.5]]], ignore=-1).tolist() == [close([NAN])]
    with pytest.raises(InputError, match="nothing to average"):
        log_loss([-1], [0.5], ignore=-1)


@pytest.mark.parametrize(
    ("y", "predicted", "options", "cause"),
    [
        (LABELS, PROBABILITIES, {}, r"y\[0, 2\] is “-100”.*ignore=-100"),
        ([[-100, 0], [0, 9]], PROBABILITIES[:, :2], {"ignore": -100}, r"y\[1, 1\] is “9”"),
        ([-100, 1], [7, 1.5], {"ignore": -100}, r"predicted\[1\] is 1.5"),
        ([[-1, 1]], [[[0, 0], [0.3, 0.3]]], {"ignore": -1}, r"predicted\[0, 1\] sums to 0.6"),
        ([-1, 1], [NAN, NAN], {"ignore": -1, "logits": True}, r"predicted\[1\] must"),
        ([-1, 1], [0.5, 0.5], {"ignore": -1, "weights": [1, -2]}, r"weights\[1\] is -2"),
        (LABELS, PROBABILITIES, {"ignore": -100, "weights": [1, 2]}, r"the rows have \(2, 3\)"),
        (np.zeros((2, 5), int), np.zeros((2, 3, 5)), {"logits": True}, "last axis"),
        ([[1, 0]], [[0.5, 0.5]], {"ignore": 0}, "one label a row"),
        *[([1], [0.5], {"smoothing": bad}, "smoothing is") for bad in (-0.1, 2, NAN, "0.1", None)],
    ],
)
def test_a_fault_is_named_by_its_place_in_the_callers_array(y, predicted, options, cause):
    with pytest.raises(InputError, match=cause):
        log_loss(y, predicted, **options)


def test_tensors_are_taken_as_they_come_out_of_a_model():
    y, rows = Tensor([1, 0], "int64", grad=False), [[0.25, -2, 1.5], [4, 4.5, -3]]
    wanted = (3.775130262247635 + 0.9744211974590585) / 2
    for logits in (Tensor(rows), Tensor(rows, "bfloat16"), [Tensor(row) for row in rows]):
        assert log_loss(y, logits, logits=True, weights=Tensor([2, 2])) == close(wanted)


def test_a_softmax_may_miss_one_by_its_own_precision():
    single = [0.6590011715888977, 0.24243298172950745, 0.09856589138507843]
    brain = [0.66015625, 0.2421875, 0.0986328125]
    for given, plain in ((single, single), (Tensor(brain, "bfloat16"), brain)):
        wanted = -sum(p * math.log(p) for p in plain)
        assert (entropy(given), cross_entropy(given, [given])[0]) == close((wanted, wanted))
    for no_softmax in (brain, [0.5, 0.5000001]):
        with pytest.raises(InputError, match="sums to"):
            entropy(no_softmax)


def shares(letters):
    return pd.Series(list(letters)).value_counts(normalize=True, dropna=False)


def test_series_and_frames_are_matched_by_the_names_of_their_outcomes():
    p, q, excess = shares("aaab"), shares("abbb"), math.log(3) / 2
    assert kl_divergence(p, q) == close(excess)
    assert cross_entropy(p, q) == close(-0.75 * math.log(0.25) - 0.25 * math.log(0.75))
    assert kl_divergence(p, pd.DataFrame([q])).tolist() == close([excess])
    assert kl_divergence(p.to_frame(), q.to_frame(), axis=0).tolist() == close([excess])
    assert kl_divergence(shares([1, 1, 1, NAN]), shares([1, NAN, NAN, NAN])) == close(excess)


def test_indexes_that_share_no_name_go_by_position_and_a_partial_match_is_refused():
    assert kl_divergence(shares("aaab"), shares("xxxy")) == 0
    assert kl_divergence(shares([1, 1, 1, 2]), pd.Series([0.75, 0.25])) == 0
    with pytest.raises(InputError, match="has the outcome “b”"):
        kl_divergence(shares("aaab"), shares("aaac"))


def test_the_rows_of_the_losses_stay_positional():
    y, p = pd.Series([1, 0], index=[1, 0]), pd.Series([0.8, 0.3])
    assert log_loss(y, p) == pytest.approx(0.2899092476)


def test_logits_given_as_probabilities_are_told_of_the_keyword():
    with pytest.raises(InputError, match=r"predicted\[0, 1\] is -1.5.* give logits=True"):
        log_loss([0], [[0.5, -1.5, 2.0]])


def test_one_hot_columns_are_matched_by_the_classes_in_their_names():
    y = pd.DataFrame({"true_cat": [1, 0], "true_dog": [0, 1]})
    predicted = pd.DataFrame({"p_dog": [0.2, 0.7], "p_cat": [0.8, 0.3]})
    assert log_loss(y, predicted) == pytest.approx(0.2899092476)


def test_text_to_ignore_is_refused_beside_labels_that_are_numbers():
    with pytest.raises(InputError, match="ignore is '0', but y holds numbers"):
        log_loss([0, 1], [0.2, 0.7], ignore="0")


def test_counts_of_different_numbered_classes_are_not_matched_by_position():
    p, q = (pd.Series(y).value_counts(normalize=True) for y in ([0, 0, 0, 1], [1, 1, 1, 2]))
    with pytest.raises(InputError, match="Only one of p and q has the outcome “0”"):
        kl_divergence(p, q)
