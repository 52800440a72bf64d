"""What the second lesson's captions assert, and how its goals are reached."""

import math

import numpy as np
from scipy.special import expit


def chances(scene):
    """The S-curve's, from the formula in the caption."""
    x = scene.rows.x
    return expit(scene.slope * (x - x.mean()) / x.std() + scene.intercept)


def is_mean_cost(scene):
    q, y = chances(scene), scene.rows.y
    return math.isclose(scene.nats, -np.log(np.where(y, q, 1 - q)).mean(), rel_tol=0.02)


def rival_is(name, best):
    return lambda s: (s.truth, s.rival, s.facts()["rival_best"]) == (0.8, name, best)


def is_the_race(scene):
    return scene.model == "curve" and scene.rival == "squared" and not scene.edits


CLAIMS = {
    "is flat but for one jump": rival_is("zero-one", "any value above 0.5"),
    "it pays you to exaggerate": rival_is("absolute", "1"),
    "two honest losses": rival_is("squared", "0.80"),
    "Each dot is a real penguin": lambda s: (
        not s.edits and np.allclose(expit(s.logits(s.rows.x)), chances(s), atol=0.01)
    ),
    "is their mean": lambda s: not s.edits and is_mean_cost(s),
    "steps against it": lambda s: s.model == "curve" and s.rival == "none",
    "By now, log loss has": is_the_race,
    "so it levels off": is_the_race,
    "Squared error does get there": lambda s: (
        s.at_step(10).accuracy > 0.85
        and s.at_step(200).fit("squared").accuracy < 0.85 < s.fit("squared").accuracy
    ),
    "Each leaf assumes its own share": lambda s: s.model == "tree" and s.gain > -1e-12,
    "keeps the lowest cross entropy": lambda s: s.with_best_place().splits == s.splits,
}
GOALS = {
    "The loss: fit it by hand": lambda s: s.replace(slope=4, intercept=0),
    "Gradient descent: step downhill": lambda s: s.at_step(30),
    "A decision tree is the coin game again": lambda s: s.with_split(0, 4400),
}
