"""What the fourth lesson's words assert, and how its goals are reached."""

import math
from itertools import pairwise

from coinbag.core.language.scene import PENGUIN


def _losses(scene):
    return [scene.in_unit(rung.loss) for rung in scene.ladder]


def _training_falls(scene):
    return all(a.training_loss > b.training_loss for a, b in pairwise(scene.ladder[1:8]))


def _bits(scene):
    return scene.ladder[-1].loss * len(scene.text) / math.log(2)


CLAIMS = {
    "Which letter comes next? Guess": lambda scene: scene.text == PENGUIN,
    "You were nearly sure": lambda scene: scene.text[scene.picked] == "i",
    "the price of knowing nothing": lambda scene: len(scene.reading.alphabet) == 63,
    "Common characters become cheap": lambda scene: (
        scene.rung_index == 1 and _losses(scene)[1] < _losses(scene)[0]
    ),
    "the 2 characters before": lambda scene: (
        scene.rung_index == 3 and _losses(scene)[3] < _losses(scene)[1]
    ),
    "can also write": lambda scene: bool(scene.writing),
    "A context of 2 pays least": lambda scene: (
        min(_losses(scene)[:8]) == _losses(scene)[3]
        and _losses(scene)[3:8] == sorted(_losses(scene)[3:8])
    ),
    "they keep falling": _training_falls,
    "had a chance of 0": lambda scene: scene.expectation.came == ("p", 0),
    "How low can you get the loss?": lambda scene: scene.model == "counts",
    "type a sentence of your own": lambda scene: scene.model == "counts",
    "DistilGPT2 cuts the text": lambda scene: scene.neural_on_show.title == "DistilGPT2",
    "That number is the perplexity": lambda scene: (
        round(scene.costs.mean(), 2) == 3.13 and round(math.exp(3.13)) == 23
    ),
    "Only 3% more": lambda scene: (
        round(_bits(scene), 2) == 88.55 and round(_bits(scene) / 85.873, 2) == 1.03
    ),
    "This model packs": lambda scene: (
        int(scene.facts()["packed_bytes"]) == math.ceil(scene.costs.sum() / math.log(256)) < 74
    ),
}

GOALS = {
    "The context picks the bag": lambda scene: scene.picking_costliest(),
    "Smoothing": lambda scene: scene.with_context(4).replace(smoothing=8),
    "Your own words": lambda scene: scene.with_text("and then there was the other"),
    "Cross entropy is the size of the file": lambda scene: scene.at_rung(8),
}
