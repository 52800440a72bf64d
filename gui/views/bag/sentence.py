"""One plain sentence that says what the trees' numbers mean."""

import math
from collections.abc import Iterable

from coinbag.core.bag.scene import BagScene
from coinbag.core.scenes.pair import Side
from coinbag.gui.figure.prose import Sentence
from coinbag.gui.figure.text import Text, Wording, bold, keyed, phrase
from coinbag.gui.language import tr
from coinbag.gui.views.bag.layers import TREES


class BagSentence(Sentence[BagScene]):
    """The Bag's sentence, which speaks of the true bag alone until the assumed tree is on show."""

    LAYER = Sentence.LAYER._replace(at_first=False)

    def words(self, scene: BagScene) -> Wording:
        best, yours = scene.questions("truth"), scene.questions("assumed")
        if not TREES["assumed"].on(scene):
            template = _about_the_true_bag() if best else _about_one_colour()
        elif math.isinf(yours):
            template = _about_a_lost_colour()
        elif math.isclose(yours, best, abs_tol=1e-12):
            template = _about_a_best_tree()
        else:
            template = _about_a_worse_tree()
        return phrase(template, best=_mean(scene, "truth"), yours=_mean(scene, "assumed"))

    def question(self, scene: BagScene) -> Wording:
        return tr("How many yes/no questions does it take, on average, to find a coin's colour?")

    def longest(self, scene: BagScene) -> Iterable[Wording]:
        templates = (
            (_about_a_lost_colour(), _about_a_best_tree(), _about_a_worse_tree())
            if TREES["assumed"].on(scene)
            else (_about_the_true_bag(), _about_one_colour())
        )
        return (phrase(words, best=bold("0.000"), yours=bold("0.000")) for words in templates)


def _mean(scene: BagScene, side: Side) -> Text:
    return keyed(bold(scene.shown_cost(scene.questions(side)), side), f"{side} questions")


def _about_the_true_bag() -> str:
    return tr(
        "Draw a coin, and find its colour by yes/no questions. "
        "No strategy asks fewer than {best} on average."
    )


def _about_one_colour() -> str:
    return tr("Every coin has the same colour, so there is nothing to ask.")


def _about_a_lost_colour() -> str:
    return tr("Your tree rules out a colour that does come, and so never finds it.")


def _about_a_best_tree() -> str:
    return tr("Your tree is as good as the best: its questions come to {yours} on average.")


def _about_a_worse_tree() -> str:
    return tr(
        "Your tree was made for another bag, so its questions come to {yours} on average, "
        "where {best} would do."
    )
