"""What the Bag's marks stand for: their tips, and the keys by which they light up together."""

from collections.abc import Callable
from functools import cache

from coinbag.core.bag.scene import BagScene
from coinbag.core.scenes.pair import Side
from coinbag.core.trees import NEVER, YES
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.text import Text, Wording, bold, phrase
from coinbag.gui.language import tr
from coinbag.gui.shared.panels.meanings import entropy, outcome_key, probability
from coinbag.gui.theme import outcome_ink
from coinbag.gui.views.bag.coins import Coins


def share_key(side: Side, colour: int) -> str:
    """The key of what one slider moves: a colour's coins in a bag, and its path in the tree."""
    return f"{side} {colour}"


def coin(scene: BagScene, side: Side, colour: int) -> Meaning:
    """A colour's share of a bag."""
    return _colour(scene, side, colour, probability(scene, side, colour).words)


def _colour(scene: BagScene, side: Side, colour: int, words: Callable[..., Wording]) -> Meaning:
    key, *also = _keys(side, (colour,))
    return Meaning(key, outcome_ink(scene.colours[colour]), words, tuple(also))


def leaf(scene: BagScene, side: Side, colour: int) -> Meaning:
    """The questions that a tree spends on a colour."""

    def words(*_: float) -> Text:
        tree = scene.tree(side)
        return phrase(
            tr("No question of this tree leads to {colour}. Its true chance is {chance}.")
            if tree.answers[colour] == NEVER
            else tr("Questions to find {colour}: {count}. Its true chance is {chance}."),
            colour=Coins(scene).listed([colour]),
            count=bold(scene.format_cost(tree.depths[colour])),
            chance=_chance(scene, (colour,)),
        )

    return _colour(scene, side, colour, words)


def branch(scene: BagScene, side: Side, place: str) -> Meaning:
    """The answer that leads to a place. Every colour that goes this way lights it."""
    colours = scene.tree(side).under(place)

    def words(*_: float) -> Text:
        return phrase(
            tr("The answer “{answer}” leaves {colours}. Its true chance is {chance}."),
            answer=tr("yes") if place.endswith(YES) else tr("no"),
            colours=Coins(scene).listed(colours),
            chance=_chance(scene, colours),
        )

    if len(colours) == 1:
        return _colour(scene, side, colours[0], words)
    return Meaning(f"{side} branch {place}", side, words, _keys(side, colours))


@cache
def _keys(side: Side, colours: tuple[int, ...]) -> tuple[str, ...]:
    return (*map(outcome_key, colours), *(share_key(side, colour) for colour in colours))


def question(scene: BagScene, side: Side, fork: str) -> Meaning:
    """The question at a fork of a tree, and how often it is asked."""

    def words(*_: float) -> Text:
        tree = scene.tree(side)
        return phrase(
            tr("Question {number}: is it {colours}? The share of coins that get it: {chance}"),
            number=str(len(fork) + 1),
            colours=Coins(scene).listed(tree.question(fork)),
            chance=_chance(scene, tree.under(fork)),
        )

    return Meaning(f"{side} question {fork}", side, words)


def mean(scene: BagScene, side: Side) -> Meaning:
    """A tree's expected number of questions about a coin from the true bag."""

    def words(*_: float) -> Text:
        return phrase(
            tr("The best tree's mean number of questions: {value}")
            if side == "truth"
            else tr("Your tree's mean number of questions: {value}"),
            value=bold(scene.shown_cost(scene.questions(side)), side),
        )

    return Meaning(f"{side} questions", side, words)


def sample(scene: BagScene, side: Side, count: int) -> Meaning:
    """A tree's mean over the first so many coins drawn."""

    def words(*_: float) -> Text:
        value = bold(scene.shown_cost(scene.sample_means(side)[count - 1]), side)
        template = tr("The mean number of questions after coin {count}: {value}")
        return phrase(template, count=f"{count:,}", value=value)

    return Meaning(f"{side} sample", side, words)


def entropy_in_bits(scene: BagScene) -> Meaning:
    """The entropy, in bits whatever the scene's unit, since a bit is one question."""
    return entropy(scene if scene.unit == "bits" else scene.replace(unit="bits"))


def block(scene: BagScene, size: int, cost: float) -> Meaning:
    """The questions per coin when so many coins are asked about at once."""

    def words(*_: float) -> Text:
        template = tr("Questions per coin, asking about {count} at once: {value}")
        return phrase(template, count=str(size), value=bold(scene.shown_cost(cost)))

    return Meaning(f"block {size}", "truth", words)


def _chance(scene: BagScene, colours: tuple[int, ...]) -> Text:
    return bold(scene.format_probability(scene.chance_of(colours)), "truth")
