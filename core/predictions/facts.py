"""Formats the live numbers of Predictions. `PredictionsScene.facts` says what each one means."""

import math

from coinbag.core.cost import Unit, convert
from coinbag.core.numbers import format_accuracy, format_cost, format_probability
from coinbag.core.predictions.compare import Comparison
from coinbag.core.predictions.score import Score
from coinbag.core.predictions.table import Table
from coinbag.core.predictions.tokens import TextCost


def table_facts(table: Table, score: Score, unit: Unit) -> dict[str, str]:
    """The numbers of all rows together."""
    total = score.loss * table.rows
    facts = {
        "rows": f"{table.rows:,}",
        "total_loss": _loss(total, unit),
        "likelihood": _likelihood(math.exp(-total)),
    }
    if table.labelled:
        facts["base_rate_loss"] = _loss(score.base_rate_loss, unit)
    return facts


def model_facts(loss: float, accuracy: float | None, unit: Unit) -> dict[str, str]:
    """The numbers of one model, from its mean loss in nats. Without labels it has no accuracy."""
    typical = math.exp(-loss)
    facts = {
        "loss": _loss(loss, unit),
        "typical": format_accuracy(typical),
        "perplexity": format_cost(1 / typical if typical else math.inf, 2),
    }
    return facts if accuracy is None else facts | {"accuracy": format_accuracy(accuracy)}


def text_facts(cost: TextCost) -> dict[str, str]:
    """The numbers of a language model's whole text, which are always in bits."""
    return {
        "total_bits": format_cost(cost.total_bits, 1),
        "bits_per_character": format_cost(cost.bits_per_character),
        "bits_per_byte": format_cost(cost.bits_per_byte),
    }


def comparison_facts(comparison: Comparison, unit: Unit) -> dict[str, str]:
    """The difference of two losses and its interval, with their signs; a dash for each unknown."""
    low, high = comparison.interval or (None, None)
    values = {"difference": comparison.difference, "difference_low": low, "difference_high": high}
    return {
        name: "–" if nats is None else "−" * (nats < 0) + _loss(abs(nats), unit)
        for name, nats in values.items()
    }


def _loss(nats: float, unit: Unit) -> str:
    return format_cost(convert(nats, "nats", unit))


def _likelihood(likelihood: float) -> str:
    if likelihood > 0.999:
        return format_probability(likelihood)
    return f"{likelihood:.3g}" if likelihood > 1e-4 else format_cost(likelihood, 4)
