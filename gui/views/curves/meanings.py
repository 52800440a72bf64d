"""The tips and highlights of the Curves view's marks, beyond those that the Bag has too."""

from collections.abc import Callable

from coinbag.core.curves import CurvesScene
from coinbag.core.losses import IN_NATS, NAMES, Loss
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.text import Text, bold, phrase
from coinbag.gui.language import tr
from coinbag.gui.shared.panels import meanings
from coinbag.gui.shared.panels.wording import outcome_names
from coinbag.gui.theme import outcome_ink

Chance = Callable[[float], float]  # the probability at a place across the page


def amount(scene: CurvesScene, loss: Loss, value: float) -> Text:
    """A loss as bold text, with its unit if it has one."""
    if loss in IN_NATS:
        return meanings.in_unit(scene, value)
    return bold(scene.shown_cost(value))


def rival_best(scene: CurvesScene) -> Text:
    """The p̂ at which the rival loss is lowest on average, as text."""
    return bold(scene.result(tr(scene.rival_best)), "rival")


def outcome_curve(scene: CurvesScene, loss: Loss, outcome: int, chance: Chance) -> Meaning:
    """The meaning of the curve of a loss when one outcome comes."""

    def words(x: float, _: float) -> Text:
        return phrase(
            tr("If {outcome} comes, the {loss} at $p̂$ = {assumed} is {value}"),
            outcome=bold(outcome_names(scene)[outcome], ink),
            **_at(scene, loss, 1 - outcome, chance(x)),
        )

    ink = outcome_ink(outcome) if loss == "log" else "rival"
    key = meanings.outcome_key(outcome) if loss == "log" else f"rival {outcome}"
    return Meaning(key, ink, words)


def average(scene: CurvesScene, loss: Loss, chance: Chance) -> Meaning:
    """The meaning of the curve of a loss's average under the truth."""

    def words(x: float, _: float) -> Text:
        template = tr("The average {loss} at $p̂$ = {assumed} is {value}")
        return phrase(template, **_at(scene, loss, scene.truth, chance(x)))

    key, ink = ("cross entropy", "ink") if loss == "log" else ("rival", "rival")
    return Meaning(key, ink, words, ("truth",))


def rival_lowest(scene: CurvesScene, loss: Loss) -> Meaning:
    """The meaning of the mark at the lowest point of a rival loss's average."""

    def words(*_: float) -> Text:
        return phrase(
            tr("The average {loss} is lowest at $p̂$ = {best}. The truth is {truth}."),
            loss=tr(NAMES[loss]),
            best=rival_best(scene),
            truth=bold(scene.format_probability(scene.truth), "truth"),
        )

    return Meaning("rival lowest", "rival", words, ("truth", "rival"))


def arch(scene: CurvesScene, chance: Chance) -> Meaning:
    """The meaning of the curve of the entropy against p."""

    def words(x: float, _: float) -> Text:
        truth = chance(x)
        return phrase(
            tr("The entropy at $p$ = {truth} is {value}"),
            truth=bold(scene.format_probability(truth), "truth"),
            value=meanings.in_unit(scene, scene.entropy_at(truth)),
        )

    return Meaning("entropy", "truth", words)


def tangent(scene: CurvesScene) -> Meaning:
    """The meaning of the tangent to the entropy's curve at p̂."""

    def words(*_: float) -> Text:
        template = tr("What assuming {assumed} costs, for every truth. It touches where $p = p̂$.")
        assumed = bold(scene.format_probability(scene.assumed), "assumed")
        return phrase(template, assumed=assumed)

    return Meaning("tangent", "assumed", words, ("assumed",))


def _at(scene: CurvesScene, loss: Loss, truth: float, assumed: float) -> dict[str, str | Text]:
    value = scene.loss_at(loss, truth, assumed)
    return {
        "loss": tr(NAMES[loss]),
        "assumed": bold(scene.format_probability(assumed), "assumed"),
        "value": amount(scene, loss, value),
    }
