"""Prose beneath the Predictions figure: what the numbers mean, and what they came from."""

from collections.abc import Hashable, Iterator

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_accuracy
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.tables.choice import listed, quoted
from coinbag.gui.figure import prose
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, bold, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.views.predictions.meanings import row_words
from coinbag.gui.views.predictions.wording import MODEL_NAMES, difference_words, with_unit

_WORTH_SAYING = 0.005  # the least share of the loss that a better temperature must save
_MOST_COLUMNS = 4
_SLACK = plain(" 00 00 00")  # a drag may lengthen the numbers of a sentence


class Sentence(prose.Sentence[PredictionsScene]):
    def setting(self, scene: PredictionsScene) -> Hashable:
        loaded = scene.table and (id(scene.table), id(scene.rival_table), scene.clip)
        return loaded, bool(scene.rival)

    def words(self, scene: PredictionsScene) -> Text:
        return _sentence(scene)

    def question(self, scene: PredictionsScene) -> str:
        return (
            tr("Who predicts better?") if scene.compares else tr("How good are these predictions?")
        )

    def longest(self, scene: PredictionsScene) -> Iterator[Text]:
        rows = len(scene.labels)
        rival = scene.rival and ((0.3, 0.9) * rows)[:rows]
        usual = scene.replace(predictions=(0.5,) * rows, rival=rival, temperature=1.0, pick="")
        yield _sentence(usual) + _SLACK
        if scene.table and (scene.few_rows or scene.table.form == "tokens"):
            yield row_words(usual, 0) + _SLACK


class SourceLine(prose.SourceLine[PredictionsScene]):
    """The file, the choice of columns, and whatever alters the predictions."""

    LAYER = Layer("source", translatable("File and columns"))

    def setting(self, scene: PredictionsScene) -> Hashable:
        return id(scene.table), id(scene.rival_table), scene.clip

    def applies(self, scene: PredictionsScene) -> bool:
        return self.LAYER.on(scene) if scene.table else super().applies(scene)

    def words(self, scene: PredictionsScene) -> str:
        return _source(scene)

    def longest(self, scene: PredictionsScene) -> Iterator[str]:
        yield _source(scene.swept("temperature", 0.4))


def _sentence(scene: PredictionsScene) -> Text:
    score = scene.score
    facts = {name: bold(value, "ink") for name, value in scene.facts().items()}
    facts["unit"] = plain(unit_name(scene.unit))
    if (picked := scene.picked) and picked.kind in ("token", "row"):
        return row_words(scene, picked.number - 1)
    if scene.retokenized:
        return plain(tr("Their tokens differ, so they compare per character.") + " ") + (
            difference_words(scene)
        )
    if scene.compares and scene.table:
        return difference_words(scene) + _best_temperatures(scene)
    if scene.compares:
        template = tr(
            "A is right {accuracy} of the time and B {rival_accuracy}. "
            "Typically, A gave what happened {typical} and B {rival_typical}."
        )
        return phrase(template, **facts) + plain("\n") + difference_words(scene)
    if score.infinite:
        facts["place"] = bold(str(score.costliest[0].line), "ink")
        template = (
            tr("Line {place} is certain and wrong: without a lowest chance, the loss is infinite.")
            if scene.table
            else tr("Row {place} is certain and wrong, so the loss is infinite.")
        )
    elif score.loss == 0:
        template = tr("Every prediction is certain and right, so nothing is lost.")
    elif scene.scored.form == "tokens":
        template = tr(
            "A token cost {loss} {unit} on average: as much as a choice among {perplexity} "
            "equally likely ones."
        )
    elif not scene.scored.labelled:
        template = tr("What happened was typically given {typical}.")
    elif scene.table:
        return phrase(tr("What happened was typically given {typical}."), **facts) + _confidence(
            scene
        )
    else:
        template = tr(
            "These predictions typically gave {typical} to what happened, and cost "
            "{loss} {unit} a row."
        )
    return phrase(template, **facts)


def _confidence(scene: PredictionsScene) -> Text:
    """A sentence on how much of the loss is over- or under-confidence."""
    best = scene.calibration
    if best.saving < _WORTH_SAYING:
        template = tr("No other temperature does much better.")
    elif best.temperature > 1:
        template = tr("Over-confidence is {saving} of the loss: temperature {best} gives {loss}.")
    else:
        template = tr("Under-confidence is {saving} of the loss: temperature {best} gives {loss}.")
    values = {
        "saving": format_accuracy(best.saving),
        "best": f"{best.temperature:.2f}",
        "loss": with_unit(scene, best.loss),
    }
    return plain(" ") + phrase(template, **{k: bold(v, "ink") for k, v in values.items()})


def _best_temperatures(scene: PredictionsScene) -> Text:
    """A sentence on each model at its own best temperature, where the other may win."""
    bests = [own.calibration for own in scene.models]
    if all(best.saving < _WORTH_SAYING for best in bests):
        return ()
    first, rival = (bold(scene.shown_cost(best.loss, unit="nats"), "ink") for best in bests)
    template = tr("Each at its own best temperature, A costs {first} and B {rival}.")
    return plain(" ") + phrase(template, first=first, rival=rival)


def _source(scene: PredictionsScene) -> str:
    """The source line. What alters the result comes first, since a narrow page cuts the end."""
    parts = []
    if scene.clip is not None:
        parts.append(tr("no chance below {clip}", clip=f"{scene.clip:g}"))
    if scene.temperature != 1:
        parts.append(tr("at temperature {temperature}", temperature=f"{scene.temperature:.2f}"))
    if table := scene.table:
        origin, count = table.origin, f"{table.rows:,}"
        tokens = table.form == "tokens"
        if scene.retokenized:
            count += f" / {scene.tables[1].rows:,}"
        parts.append(tr("tokens: {rows}", rows=count) if tokens else tr("rows: {rows}", rows=count))
        if left_out := origin.skipped + origin.ignored:
            parts.append(tr("skipped: {rows}", rows=f"{left_out:,}"))
        if rival := scene.rival_table:
            parts += filter(None, map(_model, MODEL_NAMES, (table, rival), (rival, table)))
        if origin.label:
            parts.append(tr("labels: {column}", column=listed([origin.label])))
        if origin.predictions and not (rival or origin.model):  # a reply has no columns
            parts.append(_columns(table))
        if origin.guess and not rival:
            parts.append(tr("guesses: {column}", column=listed([origin.guess])))
        if table.binary and table.labelled:
            parts.append(tr("positive: {label}", label=listed(table.classes[1:])))
        if origin.weight:
            parts.append(tr("weights: {column}", column=listed([origin.weight])))
        if origin.model and not rival:
            parts.append(quoted(origin.model))
        if origin.name and (not rival or rival.origin.name == origin.name):
            parts.append(quoted(origin.name))
    return " · ".join(parts)


def _model(letter: str, table: Table, other: Table) -> str:
    """One of two models, by its file if that tells them apart, and by its columns."""
    origin = table.origin
    name = quoted(origin.name) if origin.name != other.origin.name else ""
    plain_chances = origin.scale == "probability" and not origin.percentages
    columns = listed(origin.predictions, _MOST_COLUMNS)
    source = quoted(origin.model) or (columns if plain_chances else _columns(table))
    words = ", ".join(filter(None, [name, source]))
    return words and f"{letter} = {words}"


def _columns(table: Table) -> str:
    columns = listed(table.origin.predictions, _MOST_COLUMNS)
    if table.origin.scale == "log":
        return tr("log-probabilities: {columns}", columns=columns)
    if table.origin.scale == "loss":
        return tr("losses: {columns}", columns=columns)
    if table.logits:
        return tr("logits: {columns}", columns=columns)
    if table.origin.percentages:
        return tr("percentages: {columns}", columns=columns)
    return tr("predictions: {columns}", columns=columns)
