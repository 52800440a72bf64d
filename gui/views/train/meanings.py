"""The names, inks and tooltips of the quantities that the Train view's panels share."""

from collections.abc import Mapping

from coinbag.core.losses import NAMES
from coinbag.core.numbers import format_probability
from coinbag.core.train.dataset import Rows
from coinbag.core.train.formats import format_value, format_weight
from coinbag.core.train.s_curve import TrainingLoss
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.text import Text, bold, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.wording import cost_text
from coinbag.gui.theme import THICK, outcome_ink

INKS: Mapping[TrainingLoss, str] = {"log": "assumed", "squared": "rival"}
KEYS: Mapping[TrainingLoss, str] = {"log": "log loss", "squared": "rival"}
BOLD_LINE = 1.3 * THICK  # of the racing curves


def label_ink(label: int) -> str:
    return outcome_ink(1 - label)


def loss_name(loss: TrainingLoss) -> str:
    return tr(NAMES[loss])


def class_name(rows: Rows, label: int) -> str:
    name = rows.names.classes[label]
    return tr(name) if rows.unit else label_name(label) if name in ("", str(label)) else name


def label_name(label: int) -> str:
    return tr("y = 1") if label else tr("y = 0")


def feature_name(rows: Rows) -> str:
    return tr(rows.names.feature) if rows.unit else rows.names.feature or tr("feature")


def feature_title(rows: Rows) -> str:
    return f"{feature_name(rows)} ({rows.unit})" if rows.unit else feature_name(rows)


def measure(rows: Rows, value: float) -> str:
    """A value of the feature, with its unit."""
    return f"{format_value(value)} {rows.unit}".strip()


def threshold_value(scene: TrainScene, index: int) -> str:
    """A threshold, with the feature's unit."""
    return f"{scene.format_threshold(index)} {scene.rows.unit}".strip()


def number(scene: TrainScene, nats: float) -> str:
    """A cost as a bare number in the scene's unit. Rounding noise shows as 0."""
    return scene.shown_cost(round(nats, 12), unit="nats")


def cost(scene: TrainScene, nats: float) -> str:
    """A cost with the name of the scene's unit."""
    return cost_text(scene, round(nats, 12))


def chance(value: float) -> str:
    return f"{value:.2f}" if 0.01 <= value <= 0.99 else format_probability(value)


def trained_curve(scene: TrainScene, loss: TrainingLoss) -> Meaning:
    """The curve that a loss has trained, wherever it shows."""

    def words(*_: float) -> Text:
        fit = scene.visible.fit(loss)
        return phrase(
            tr(
                "The curve that {name} trains: $w$ = {slope}, $b$ = {intercept}. "
                "It is {accuracy} right, with a mean log loss of {loss}."
            ),
            name=bold(loss_name(loss), INKS[loss]),
            slope=format_weight(fit.curve.slope),
            intercept=format_weight(fit.curve.intercept),
            accuracy=bold(scene.shown_accuracy(fit.accuracy)),
            loss=bold(cost(scene, fit.nats)),
        )

    also = ("slope", "intercept", "step") if loss == "log" else ("step",)
    return Meaning(KEYS[loss], INKS[loss], words, also)


def start(scene: TrainScene) -> Meaning:
    def words(*_: float) -> Text:
        return phrase(
            tr("Where training starts: $w$ = {slope}, $b$ = {intercept}"),
            slope=format_weight(scene.slope),
            intercept=format_weight(scene.intercept),
        )

    return Meaning("start", "muted", words)


def row_cost(scene: TrainScene, index: int, places: int = 3) -> str:
    paid = float(scene.visible.costs(scene.rows.x[[index]], scene.rows.y[[index]])[0])
    return f"{scene.shown_cost(paid, places)} {unit_name(scene.unit)}"


def row(scene: TrainScene, index: int) -> Meaning:
    return Meaning("row", label_ink(int(scene.rows.y[index])), lambda *_: about_row(scene, index))


def about_row(scene: TrainScene, index: int) -> Text:
    """What a row is, and what it costs."""
    rows, shown = scene.rows, scene.visible
    x, label = rows.x[index : index + 1], int(rows.y[index])
    return phrase(
        tr("Row {row}: {name}, {value}. With $p̂$ = {chance}, it costs {cost}."),
        row=str(index + 1),
        name=bold(class_name(rows, label), label_ink(label)),
        value=measure(rows, float(x[0])),
        chance=bold(chance(float(shown.probabilities(x)[0])), "assumed"),
        cost=bold(row_cost(scene, index)),
    )


def threshold(scene: TrainScene, index: int) -> Meaning:
    def words(*_: float) -> Text:
        return phrase(
            tr("Question {number}: is {feature} at most {value}?"),
            number=str(index + 1),
            feature=feature_name(scene.rows),
            value=bold(threshold_value(scene, index)),
        )

    return Meaning(
        f"threshold {index}", "ink", words, ("threshold",) * (index == scene.selected_split)
    )


def leaf(scene: TrainScene, index: int) -> Meaning:
    def words(*_: float) -> Text:
        found = scene.tree.leaves[index]
        if not found.rows:
            return plain(tr("No row reaches this leaf."))
        return phrase(
            tr(
                "{name} in {ones} of {rows} rows, so this leaf assumes $p̂$ = {chance}. "
                "Its entropy is {cost}."
            ),
            name=bold(class_name(scene.rows, 1), label_ink(1)),
            ones=f"{found.ones:,}",
            rows=f"{found.rows:,}",
            chance=bold(chance(found.assumed), "assumed"),
            cost=bold(cost(scene, found.nats)),
        )

    return Meaning(f"leaf {index}", "assumed", words)
