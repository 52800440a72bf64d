"""What a person can do to the rows typed by hand. Each edit makes a new scene."""

import math

import numpy as np

from coinbag.core.numbers import complement
from coinbag.core.predictions.arrays import HAND_KEYS
from coinbag.core.predictions.costs import class_costs
from coinbag.core.predictions.scene import PredictionsScene

_CONFIDENT = 0.99
_NEW_PREDICTION = 0.5


def with_row(scene: PredictionsScene, row: int, **values: float) -> PredictionsScene:
    """The scene with one row's value changed in `labels`, `predictions` or `rival`."""
    changes = {}
    for name, value in values.items():
        column = getattr(scene, name)
        changes[name] = (*column[:row], value, *column[row + 1 :])
    return scene.replace(**changes)


def untempered(scene: PredictionsScene, chance: float) -> float:
    """The prediction that the temperature turns into this chance."""
    if scene.temperature == 1:
        return chance
    return math.exp(-class_costs(np.array([chance]), temperature=1 / scene.temperature)[1, 0])


def with_new_row(scene: PredictionsScene) -> PredictionsScene:
    return scene.replace(
        labels=(*scene.labels, 1.0),
        predictions=(*scene.predictions, _NEW_PREDICTION),
        rival=scene.rival and (*scene.rival, _NEW_PREDICTION),
    )


def without_row(scene: PredictionsScene, row: int) -> PredictionsScene:
    columns = {name: getattr(scene, name) for name in HAND_KEYS}
    return scene.replace(**{name: v[:row] + v[row + 1 :] for name, v in columns.items()})


def perfect(scene: PredictionsScene) -> PredictionsScene:
    """The scene in which every typed prediction equals its label."""
    return scene.replace(predictions=scene.labels, temperature=1.0, clip=None)


def guessing_the_base_rate(scene: PredictionsScene) -> PredictionsScene:
    """The scene in which every typed prediction is the mean of the labels."""
    rows = len(scene.labels)
    return scene.replace(predictions=(math.fsum(scene.labels) / rows,) * rows, temperature=1.0)


def with_a_confident_mistake(scene: PredictionsScene) -> PredictionsScene:
    """The scene in which every typed prediction is confident, and only the last is wrong."""
    sure = [_CONFIDENT if label >= 0.5 else complement(_CONFIDENT) for label in scene.labels]
    return scene.replace(predictions=(*sure[:-1], complement(sure[-1])), temperature=1.0)
