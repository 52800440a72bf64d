"""Beneath the plots: the model's formula, one plain sentence, and where the rows came from."""

import re
from collections.abc import Hashable, Iterable

from coinbag.core.errors import translatable
from coinbag.core.train.dataset_scene import MOST_EDITS
from coinbag.core.train.formats import format_value, format_weight
from coinbag.core.train.s_curve import best
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.prose import Sentence, SourceLine
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    Wording,
    bold,
    fitted,
    keyed,
    maths,
    phrase,
    plain,
    roman,
)
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.wording import source_line
from coinbag.gui.theme import BODY, GAP, LARGE, SMALL, TITLE
from coinbag.gui.views.train import meanings

_ROOMY = 900.0  # a page on which the formula takes one line
_SPACE = roman("        ")
_CURVE_FACTS = {  # the ink and the key of each fact that belongs to one loss's curve
    prefix + name: (meanings.INKS[loss], meanings.KEYS[loss])
    for loss, prefix in zip(meanings.INKS, ("", "rival_"), strict=True)
    for name in ("accuracy", "slope")
}


class Formula(Strip[TrainScene]):
    """The model with its numbers filled in, and its mean loss."""

    LAYER = Layer("formula", translatable("Formula"))

    def height(self, scene: TrainScene, width: float) -> float:
        return LARGE * LINE_HEIGHT + 2 * GAP if width > _ROOMY else 2 * BODY * LINE_HEIGHT

    def draw(self, scene: TrainScene) -> None:
        first, second = _tree(scene) if scene.model == "tree" else _curve(scene.visible)
        box = self.box
        if box.width > _ROOMY:
            sizes: tuple[int, ...]
            lines, sizes = [[text + _SPACE + second for text in first]], (LARGE, TITLE, BODY, SMALL)
        else:
            lines, sizes = [first, [second]], (BODY, SMALL)
        for line, texts in enumerate(lines):
            text, size = fitted(texts, box.width, sizes)
            y = box.top + box.height * (line + 0.5) / len(lines)
            self.live.label(text, (box.centre[0], y, "c"), size=size, name="formula")


class TrainSentence(Sentence[TrainScene]):
    """How well the model does, and a second sentence where something needs explaining."""

    def setting(self, scene: TrainScene) -> Hashable:
        return scene.unedited, scene.model, _no_best(scene)

    def words(self, scene: TrainScene) -> Wording:
        return _filled(" ".join(filter(None, (_result(scene), _explanation(scene)))), scene)

    def question(self, scene: TrainScene) -> Wording:
        if scene.model == "tree":
            return _filled(tr("Which question would tell most about these {rows} rows?"), scene)
        if len(scene.trained_losses) > 1:
            return tr("Both losses start from this curve. Which will learn faster?")
        return _filled(tr("How well does this curve fit the {rows} rows?"), scene)

    def longest(self, scene: TrainScene) -> Iterable[Wording]:
        wordy = dict.fromkeys(("step", "rows", "accuracy", "rival_accuracy", "slope"), "00,000")
        wordy |= {"rival_slope": "00.00", "gain": "0.000", "unit": unit_name(scene.unit)}
        if scene.model == "tree":
            return [_tree_result().format(**wordy)]
        return [
            f"{_race().format(**wordy)} {_no_best(scene) or _stuck()}",
            _bests().format(**wordy),
        ]


class TrainSource(SourceLine[TrainScene]):
    """Says when the rows on show are not just those of their source."""

    def setting(self, scene: TrainScene) -> Hashable:
        return self.words(scene)

    def words(self, scene: TrainScene) -> Wording:
        rows, names, notes = scene.unedited, scene.unedited.names, []
        if not scene.table and scene.penguins == "females":
            notes.append(tr("female penguins only"))
        if len(scene.edits) == MOST_EDITS:
            notes.append(tr("Up to {most} rows can be changed by hand.", most=MOST_EDITS))
        return source_line(names.source, rows.rows, names.sampled_from, names.skipped, *notes)


def _filled(template: str, scene: TrainScene) -> Text:
    """A template with the scene's facts filled in, each in the ink of its curve."""
    values = {"unit": plain(unit_name(scene.unit))}
    for name in re.findall(r"\{(?!unit)(\w+)", template):
        ink, key = _CURVE_FACTS.get(name, ("ink", name))
        values[name] = keyed(bold(scene.fact(name), ink), key)
    return phrase(template, **values)


def _curve(scene: TrainScene) -> tuple[list[Text], Text]:
    rows, (slope, intercept) = scene.rows, scene.fit().curve
    sign = " − " if round(intercept, 2) < 0 else " + "
    model = maths("p̂ = σ(") + keyed(roman(format_weight(slope), "assumed"), "slope")
    model += maths(f" x{sign}") + keyed(
        roman(format_weight(abs(intercept)), "assumed"), "intercept"
    )
    whole = keyed(model + roman(")"), meanings.KEYS["log"])
    mean, deviation = rows.rounded(slope)
    less = f" {'+' if mean < 0 else '−'} {format_value(abs(mean))}) / {format_value(deviation)}"
    names = (meanings.feature_name(rows), tr("value"))
    wordings = [whole + roman(",   ") + maths("x = (") + roman(name + less) for name in names]
    # The number is a span of its own, so that only it is painted again.
    loss = roman(tr("mean log loss") + " = ") + roman(meanings.number(scene, scene.nats))
    loss += roman(f" {unit_name(scene.unit)}")
    return [*wordings, whole], keyed(loss, "loss", meanings.KEYS["log"])


def _tree(scene: TrainScene) -> tuple[list[Text], Text]:
    name, total = roman(tr("cross entropy") + " = "), roman(meanings.cost(scene, scene.nats))
    terms: Text = ()
    for place, leaf in enumerate(scene.tree.leaves):
        if leaf.rows:
            term = f"{leaf.rows}/{scene.rows.rows} × {meanings.number(scene, leaf.nats)}"
            terms += roman(" + ") * bool(terms) + keyed(roman(term), f"leaf {place}")
    gain = keyed(roman(tr("information gain") + f" = {meanings.cost(scene, scene.gain)}"), "gain")
    return [name + terms + roman(" = ") + total] * bool(scene.splits) + [name + total], gain


def _result(scene: TrainScene) -> str:
    """A template that says how well the model does."""
    racing = len(scene.trained_losses) > 1
    if scene.model == "tree":
        if not scene.splits:
            return tr(
                "With no question asked, all {rows} rows get the same chance, "
                "at a mean cost of {loss} {unit}."
            )
        return _tree_result()
    if scene.best and scene.rows.too_spread_out:
        return tr("This curve gets {accuracy} of {rows} rows right.")
    if scene.best and not _no_best(scene):
        if racing and not best("squared", scene.rows).exists:
            return tr(
                "At its best, log loss has the slope {slope} and {accuracy} of {rows} rows right. "
                "For squared error, steeper is always better."
            )
        if racing:
            return _bests()
        return tr("No curve has a lower log loss. It gets {accuracy} of {rows} rows right.")
    if scene.step and not scene.best:
        return (
            _race()
            if racing
            else tr("At step {step}, the curve gets {accuracy} of {rows} rows right.")
        )
    if racing and not scene.best:
        return tr("Both losses start from this curve, which gets {accuracy} of {rows} rows right.")
    return tr("This curve gets {accuracy} of {rows} rows right.")


def _explanation(scene: TrainScene) -> str:
    """A second sentence, where something needs explaining."""
    if scene.model == "tree":
        return ""
    stuck = len(scene.trained_losses) > 1 and scene.step and scene.stuck("squared")
    return _stuck() if stuck else _no_best(scene)


def _tree_result() -> str:
    return tr(
        "The tree gets {accuracy} of {rows} rows right, "
        "and saves {gain} {unit} a row on asking nothing."
    )


def _bests() -> str:
    return tr(
        "At its best, log loss has the slope {slope} and {accuracy} of {rows} rows right; "
        "squared error has {rival_slope} and {rival_accuracy}."
    )


def _race() -> str:
    return tr(
        "At step {step}, log loss has {accuracy} of {rows} rows right, "
        "and squared error {rival_accuracy}."
    )


def _stuck() -> str:
    return tr("It is stuck: its gradient is nearly 0.")


def _no_best(scene: TrainScene) -> str:
    """Why these rows have no best curve, if that is so."""
    if scene.rows.too_spread_out:
        return tr("An outlier lies so far off that the best curve cannot be computed.")
    if scene.rows.one_class:
        return tr("All rows have one label, so there is nothing to tell apart.")
    if not (gap := scene.rows.gap):
        return ""
    if gap[0] == gap[1]:
        return tr(
            "The classes meet at just one value, "
            "so there is no best slope: steeper is always better."
        )
    return tr(
        "A threshold parts the classes, "
        "so there is no best slope: the loss falls toward 0 for ever."
    )
