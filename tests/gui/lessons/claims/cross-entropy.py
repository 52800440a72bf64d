"""What the first lesson's captions assert, and how its goals are reached."""

import math

from scipy.special import rel_entr
from scipy.stats import entropy

from coinbag.core.bag.game import Game

EVEN, LOPSIDED = (1 / 4,) * 4, (1 / 2, 1 / 4, 1 / 8, 1 / 8)


def cross_entropy(scene):
    return entropy(scene.p, base=2) + rel_entr(scene.p, scene.q).sum() / math.log(2)


def shows(scene, name, bits):
    fact = scene.replace(unit="bits").facts()[name]
    return math.isclose(float(fact.replace("∞", "inf")), bits, abs_tol=6e-4)


CLAIMS = {
    "Find the hidden coin's colour": lambda s: s.p == EVEN and "play" in s.show,
    "In the long run they take": lambda s: s.p == LOPSIDED and shows(s, "best_questions", 1.75),
    "Entropy is the mean cost": lambda s: shows(s, "entropy", entropy(s.p, base=2)),
    "your assumption sets its cost": lambda s: (
        s.p == LOPSIDED and shows(s, "cross_entropy", cross_entropy(s))
    ),
    "No: it is": lambda s: abs(entropy(s.p, s.q) - entropy(s.q, s.p)) > 0.05,
    "Even a perfect assumption pays the entropy": lambda s: (
        s.truth == 0.8 and s.cost.cross_entropy >= s.cost.entropy > 0
    ),
    "minimising cross entropy finds the truth": lambda s: (
        s.truth == 0.8 and abs(s.at_rate(0.2).at_step(300).assumed - 0.8) < 0.05
    ),
    "B does worse than always saying fifty-fifty": lambda s: (
        float(s.facts()["loss"]) < math.log(2) < float(s.facts()["rival_loss"])
    ),
}
GOALS = {
    "A guessing game": lambda s: s.replace(game=Game(scores=(2, 3))),
    "Try it": lambda s: s.replace(drawn=10_000),
    "Entropy: the least that a bag can cost": lambda s: s.swept("truth", 1),
    "Cross entropy: what your assumption costs": lambda s: s.assuming((0.5, 0.2, 0.15, 0.15)),
    "Waste nothing": lambda s: s.swept("assumed", 0.8),
    "Learning is rolling downhill": lambda s: s.at_step(150),
}
