"""Formats the live numbers of Predictions, for its sentences and for a lesson's captions."""

import math
from typing import TYPE_CHECKING

from coinbag.core.numbers import format_accuracy, format_cost, format_probability

if TYPE_CHECKING:
    from coinbag.core.predictions.scene import PredictionsScene

_PREFIXES = ("", "rival_")  # of each model's live numbers


def facts_of(scene: "PredictionsScene") -> dict[str, str]:
    """Each live number by its name. `PredictionsScene.facts` says what they mean."""
    score, rows = scene.score, scene.scored.rows
    facts = {
        "rows": f"{rows:,}",
        "total_loss": format_cost(scene.in_unit(score.loss * rows)),
        "likelihood": _format_likelihood(math.exp(-score.loss * rows)),
        "temperature": f"{scene.temperature:.2f}",
    }
    if scene.scored.labelled:
        facts["base_rate_loss"] = format_cost(scene.in_unit(score.base_rate_loss))
    for prefix, own, loss in zip(_PREFIXES, scene.models, scene.mean_losses, strict=False):
        typical = math.exp(-loss)
        facts[f"{prefix}loss"] = format_cost(scene.in_unit(loss))
        facts[f"{prefix}typical"] = format_accuracy(typical)
        facts[f"{prefix}perplexity"] = format_cost(1 / typical if typical else math.inf, 2)
        if scene.scored.labelled:
            facts[f"{prefix}accuracy"] = format_accuracy(own.score.accuracy)
    for prefix, cost in zip(_PREFIXES, scene.text_costs, strict=False):
        facts[f"{prefix}total_bits"] = format_cost(cost.total_bits, 1)
        facts[f"{prefix}bits_per_character"] = format_cost(cost.bits_per_character)
        facts[f"{prefix}bits_per_byte"] = format_cost(cost.bits_per_byte)
    if scene.compares:
        low, high = scene.comparison.interval or (None, None)
        values = {"": scene.comparison.difference, "_low": low, "_high": high}
        facts |= {f"difference{end}": _format_difference(scene, v) for end, v in values.items()}
    return facts


def _format_difference(scene: "PredictionsScene", nats: float | None) -> str:
    """A difference of losses in the scene's unit, with its sign; a dash for None."""
    return "–" if nats is None else "−" * (nats < 0) + format_cost(abs(scene.in_unit(nats)))


def _format_likelihood(likelihood: float) -> str:
    if likelihood > 0.999:
        return format_probability(likelihood)
    return f"{likelihood:.3g}" if likelihood > 1e-4 else format_cost(likelihood, 4)
