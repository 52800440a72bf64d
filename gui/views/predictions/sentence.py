"""Plain words: what the numbers mean, and what they were computed from."""

from collections.abc import Hashable

from coinbag.core.errors import translatable
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.tables.choice import listed, quoted
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, phrase, plain, wrapped
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY, GAP, SMALL
from coinbag.gui.views.predictions.words import loss, share

_WORTH_SAYING = 0.005  # of the loss
_SLACK = 0.94  # a drag may lengthen the sentence
_MOST_SOURCE_LINES = 3
_MOST_COLUMNS = 4


class Sentence(Strip[PredictionsScene]):
    LAYER = Layer("sentence", translatable("Plain sentence"))
    MINOR = True

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.table and (id(scene.table), scene.clip), bool(scene.rival)

    def height(self, scene: PredictionsScene, width: float) -> float:
        usual = scene.replace(predictions=(0.5,) * len(scene.labels), temperature=1.0)
        return len(wrapped(_sentence(usual), BODY, width * _SLACK)) * BODY * LINE_HEIGHT + GAP

    def draw(self, scene: PredictionsScene) -> None:
        self.live.paragraph(_sentence(scene), self.box, "muted", side="s", name="sentence")


class Source(Strip[PredictionsScene]):
    """The file, the choice of columns, and whatever alters the predictions."""

    LAYER = Layer("source", translatable("File and columns"))

    def applies(self, scene: PredictionsScene) -> bool:
        altered = scene.clip is not None or scene.temperature != 1
        return (bool(scene.table) or altered) and super().applies(scene)

    def setting(self, scene: PredictionsScene) -> Hashable:
        return id(scene.table), scene.clip

    def height(self, scene: PredictionsScene, width: float) -> float:
        lines = len(wrapped(plain(_source(scene.replace(temperature=0.88))), SMALL, width))
        return min(lines, _MOST_SOURCE_LINES) * SMALL * LINE_HEIGHT

    def draw(self, scene: PredictionsScene) -> None:
        self.live.paragraph(_source(scene), self.box, "muted", SMALL, side="n", name="source")


def _sentence(scene: PredictionsScene) -> Text:
    score = scene.score
    facts = {name: plain(value, "ink", bold=True) for name, value in scene.facts().items()}
    facts["unit"] = plain(unit_name(scene.unit))
    if scene.covered:
        rivals = len(scene.forecasters) > 1
        return plain(
            tr("Who predicts better?") if rivals else tr("How good are these predictions?")
        )
    if len(scene.forecasters) > 1:
        template = tr(
            "A is right {accuracy} of the time and B {rival_accuracy}. "
            "Typically, A gave what happened {typical} and B {rival_typical}."
        )
    elif score.infinite:
        facts["place"] = plain(str(score.costliest[0].line), "ink", bold=True)
        template = (
            tr("Line {place} is certain and wrong, so the loss is infinite unless you clip.")
            if scene.table
            else tr("Row {place} is certain and wrong, so the loss is infinite.")
        )
    elif score.loss == 0:
        template = tr("Every prediction is certain and right, so nothing is lost.")
    elif scene.table:
        return phrase(tr("What happened was typically given {typical}."), **facts) + _fit(scene)
    else:
        template = tr(
            "These predictions typically gave {typical} to what happened, and cost "
            "{loss} {unit} a row."
        )
    return phrase(template, **facts)


def _fit(scene: PredictionsScene) -> Text:
    """How much of the loss is over-confidence."""
    best = scene.calibration
    if best.saving < _WORTH_SAYING:
        template = tr("No other temperature does much better.")
    elif best.temperature > 1:
        template = tr("Over-confidence is {saving} of the loss: temperature {best} gives {loss}.")
    else:
        template = tr("Under-confidence is {saving} of the loss: temperature {best} gives {loss}.")
    values = {
        "saving": share(scene, best.saving),
        "best": f"{best.temperature:.2f}",
        "loss": f"{loss(scene, best.loss)} {unit_name(scene.unit)}",
    }
    return plain(" ") + phrase(
        template, **{k: plain(v, "ink", bold=True) for k, v in values.items()}
    )


def _source(scene: PredictionsScene) -> str:
    """What alters the result comes first, since a narrow page cuts the end."""
    parts = []
    if scene.clip is not None:
        parts.append(tr("clipped at {clip}", clip=f"{scene.clip:g}"))
    if scene.temperature != 1:
        parts.append(tr("at temperature {temperature}", temperature=f"{scene.temperature:.2f}"))
    if table := scene.table:
        origin = table.origin
        parts.append(tr("rows: {rows}", rows=f"{table.rows:,}"))
        if origin.skipped:
            parts.append(tr("skipped: {rows}", rows=f"{origin.skipped:,}"))
        if origin.label:
            parts.append(tr("labels: {column}", column=listed([origin.label])))
            columns = listed(origin.predictions, _MOST_COLUMNS)
            if table.logits:
                parts.append(tr("logits: {columns}", columns=columns))
            elif origin.percentages:
                parts.append(tr("percentages: {columns}", columns=columns))
            else:
                parts.append(tr("predictions: {columns}", columns=columns))
        if table.binary:
            parts.append(tr("positive: {label}", label=listed(table.classes[1:])))
        if origin.weight:
            parts.append(tr("weights: {column}", column=listed([origin.weight])))
        parts += [quoted(origin.name)] * bool(origin.name)
    return " · ".join(parts)
