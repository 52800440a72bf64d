"""What the words of the third lesson assert, and how each of its goals can be reached."""

import math

import numpy as np
import pytest

approx = pytest.approx


def shares(logits):
    weights = np.exp(np.subtract(logits, max(logits)))
    return weights / weights.sum()


def is_plain(scene):
    """The cat is true, with no smoothing and no temperature."""
    return (scene.label, scene.smoothing, scene.temperature) == ((1, 0, 0), 0, 1)


def has_two_parts(scene):
    return is_plain(scene) and scene.stages.loss == approx(
        np.logaddexp.reduce(scene.z) - scene.z[0]
    )


def has_the_dogs_slope(scene):
    nudged = np.add(scene.z, (0, 1e-6, 0))
    slope = (np.logaddexp.reduce(nudged) - np.logaddexp.reduce(scene.z)) / 1e-6
    numbers = math.exp(scene.z[1]), np.exp(scene.z).sum(), slope, scene.stages.assumed[1]
    return np.round(numbers, 3).tolist() == [7.389, 10.714, 0.69, 0.69]


def steps_by_its_arrows(scene):
    before = scene.at_step(min(scene.step, scene.last_step - 1))
    moved = np.subtract(before.at_step(before.step + 1).z, before.z)
    return is_plain(scene) and moved == approx((1, 0, 0) - shares(before.z), abs=1e-9)


def overfits(scene):
    history = scene.history
    turns = history.validation_loss.argmin() == 54 and history.validation_loss[-1] > 0.4
    return turns and history.loss[-1] < 0.001


def keeps_its_mistakes(scene):
    early = scene.at_step(54)
    doubled = scene.history.validation_loss[scene.step] > 2 * scene.history.validation_loss[54]
    unmoved = (early.scores.predicted == scene.scores.predicted).mean() > 0.95
    return doubled and unmoved and early.scores.mistakes == scene.scores.mistakes == 23


def is_wrong_at_every_step(scene):
    history, index = scene.history, scene.selected_index
    logits = history.weights @ scene.split.all_inputs[:, index]
    return index in scene.split.validation and (logits.argmax(1) != scene.rows.y[index]).all()


def stops_at_the_lowest(scene):
    return scene.stopped_early().step == scene.history.validation_loss.argmin()


def stops_drifting_if_smoothed(scene):
    halfway, last = scene.history.weights[[5000, -1]]
    return np.allclose(halfway, last, atol=0.01) == (scene.smoothing > 0)


def has_hard_cases_in_a_larger_sample(scene):
    return scene.with_training_rows(300).history.accuracy[-1] < 1


CLAIMS = {
    "The fox would get": lambda scene: scene.z[2] / sum(scene.z) == -0.2,
    "Exponentials are positive": lambda scene: scene.stages.assumed == approx(shares(scene.z)),
    "only the cat's share is paid for": lambda scene: (
        is_plain(scene) and math.exp(-scene.stages.loss) == approx(scene.stages.assumed[0])
    ),
    "It has risen, to": lambda scene: scene.stages.assumed[0] < 0.254,
    "Each exponential grows": lambda scene: round(scene.stages.assumed[0], 3) == 0.254,
    "The logarithm of a ratio": has_two_parts,
    "0.690 for the dog": has_the_dogs_slope,
    "The second takes off": lambda scene: round(scene.stages.gradient[0] + 1, 3) == 0.254,
    "by the length of its arrow": steps_by_its_arrows,
    "an exponential is never 0": lambda scene: scene.stages.loss > 0,
    "Softmax is applied twice": lambda scene: scene.z == (1, 0, 0),
    "This is overfitting": overfits,
    "the borders have hardly moved": keeps_its_mistakes,
    "is wrong at every step": is_wrong_at_every_step,
    "Every training row is right": lambda scene: scene.history.accuracy[scene.step] == 1,
    "Early stopping keeps": stops_at_the_lowest,
    "Label smoothing gives": stops_drifting_if_smoothed,
    "has hard cases of its own": has_hard_cases_in_a_larger_sample,
}

GOALS = {
    "Step downhill": lambda scene: scene.at_step(10),
    "First cure: stop early": lambda scene: scene.stopped_early(),
    "Second cure: smooth the labels": lambda scene: scene.swept("smoothing", 0.1),
    "Third cure: more rows": lambda scene: scene.with_training_rows(171),
}
