"""Beneath the plots: the model's formula, one plain sentence, and where the rows came from."""

import re
from collections.abc import Hashable

from coinbag.core.errors import translatable
from coinbag.core.train.dataset_scene import MOST_EDITS
from coinbag.core.train.formats import format_value, format_weight
from coinbag.core.train.s_curve import best
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    bold,
    elided,
    keyed,
    maths,
    phrase,
    plain,
    roman,
    width_of,
    wrapped,
)
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY, GAP, LARGE, SMALL, TITLE
from coinbag.gui.views.train import words

_ROOMY = 900.0  # a page on which the formula takes one line
_SPACE = roman("        ")
_RACERS = {  # the ink and the key of each fact that is one racer's
    prefix + name: (words.INKS[loss], words.KEYS[loss])
    for loss, prefix in zip(words.INKS, ("", "rival_"), strict=True)
    for name in ("accuracy", "slope")
}


class Formula(Strip[TrainScene]):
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
            options = ((text, size) for text in texts for size in sizes)
            fitting = (pair for pair in options if width_of(*pair) <= box.width)
            text, size = next(fitting, (elided(texts[-1], SMALL, box.width), SMALL))
            y = box.top + box.height * (line + 0.5) / len(lines)
            self.live.label(text, (box.centre[0], y, "c"), size=size, name="formula")


class Sentence(Strip[TrainScene]):
    LAYER = Layer("sentence", translatable("Plain sentence"))
    MINOR = True

    def setting(self, scene: TrainScene) -> Hashable:
        return scene.rows

    def height(self, scene: TrainScene, width: float) -> float:
        # As long as a run can make it, so that the strip holds still.
        wordy = {"step": "20,000", "rows": "10,000", "accuracy": "100%", "rival_accuracy": "100%"}
        parts = [_race().format(**wordy), _no_best(scene) or _stuck()]
        if width_of(plain(" ".join(parts)), BODY) <= width:
            return BODY * LINE_HEIGHT
        return sum(len(wrapped(plain(part), BODY, width)) for part in parts) * BODY * LINE_HEIGHT

    def draw(self, scene: TrainScene) -> None:
        template, more = _sentence(scene), _more(scene)
        values = {"unit": plain(unit_name(scene.unit))}
        for name in re.findall(r"\{(?!unit)(\w+)", template):
            ink, key = _RACERS.get(name, ("ink", name))
            values[name] = keyed(bold(scene.fact(name), ink), key)
        said = phrase(template, **values)
        text = said + plain(f" {more}") if more else said
        if more and width_of(said, BODY) <= self.box.width < width_of(text, BODY):
            text = said + plain(f"\n{more}")
        self.live.paragraph(text, self.box, "muted", name="sentence")


class SourceLine(Strip[TrainScene]):
    """Says when the rows on show are not just those of their source."""

    LAYER = Layer("source", translatable("Source of the rows"))

    def applies(self, scene: TrainScene) -> bool:
        return bool(_source(scene)) and super().applies(scene)

    def height(self, scene: TrainScene, width: float) -> float:
        return len(wrapped(plain(_source(scene)), SMALL, width)) * SMALL * LINE_HEIGHT

    def draw(self, scene: TrainScene) -> None:
        self.live.paragraph(_source(scene), self.box, "muted", SMALL, name="source")


def _curve(scene: TrainScene) -> tuple[list[Text], Text]:
    rows, (slope, intercept) = scene.rows, scene.fit().curve
    sign = " − " if round(intercept, 2) < 0 else " + "
    model = maths("p̂ = σ(") + keyed(roman(format_weight(slope), "assumed"), "slope")
    model += maths(f" x{sign}") + keyed(
        roman(format_weight(abs(intercept)), "assumed"), "intercept"
    )
    whole = keyed(model + roman(")"), words.KEYS["log"])
    mean, deviation = rows.rounded(slope)
    less = f" {'+' if mean < 0 else '−'} {format_value(abs(mean))}) / {format_value(deviation)}"
    names = (words.feature_name(rows), tr("value"))
    wordings = [whole + roman(",   ") + maths("x = (") + roman(name + less) for name in names]
    # The number is a span of its own, so that only it is painted again.
    loss = roman(tr("mean log loss") + " = ") + roman(words.number(scene, scene.nats))
    loss += roman(f" {unit_name(scene.unit)}")
    return [*wordings, whole], keyed(loss, "loss", words.KEYS["log"])


def _tree(scene: TrainScene) -> tuple[list[Text], Text]:
    name, total = roman(tr("cross entropy") + " = "), roman(words.cost(scene, scene.nats))
    terms: Text = ()
    for place, leaf in enumerate(scene.tree.leaves):
        if leaf.rows:
            term = f"{leaf.rows}/{scene.rows.rows} × {words.number(scene, leaf.nats)}"
            terms += roman(" + ") * bool(terms) + keyed(roman(term), f"leaf {place}")
    gain = keyed(roman(tr("gain") + f" = {words.cost(scene, scene.gain)}"), "gain")
    return [name + terms + roman(" = ") + total] * bool(scene.splits) + [name + total], gain


def _sentence(scene: TrainScene) -> str:
    """A template for the scene's facts."""
    racing = len(scene.trained_losses) > 1
    if scene.model == "tree":
        if scene.covered:
            return tr("Which question would tell most about these {rows} rows?")
        if not scene.splits:
            return tr(
                "With no question asked, all {rows} rows get the same chance, "
                "at a mean cost of {loss} {unit}."
            )
        return tr(
            "The tree gets {accuracy} of {rows} rows right, "
            "and saves {gain} {unit} a row on asking nothing."
        )
    if scene.covered:
        if racing:
            return tr("Both losses start from this curve. Which will learn faster?")
        return tr("How well does this curve fit the {rows} rows?")
    if scene.best and not _no_best(scene):
        if racing and not best("squared", scene.rows).exists:
            return tr(
                "At its best, log loss has the slope {slope} and {accuracy} of {rows} rows right. "
                "For squared error, steeper is always better."
            )
        if racing:
            return tr(
                "At its best, log loss has the slope {slope} and {accuracy} of {rows} rows right; "
                "squared error has {rival_slope} and {rival_accuracy}."
            )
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


def _more(scene: TrainScene) -> str:
    """A second sentence, where something needs explaining."""
    if scene.covered or scene.model == "tree":
        return ""
    stuck = len(scene.trained_losses) > 1 and scene.step and scene.stuck("squared")
    return _stuck() if stuck else _no_best(scene)


def _race() -> str:
    return tr(
        "At step {step}, log loss has {accuracy} of {rows} rows right, "
        "and squared error {rival_accuracy}."
    )


def _stuck() -> str:
    return tr("It is stuck: sure and wrong rows hardly push it.")


def _no_best(scene: TrainScene) -> str:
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


def _source(scene: TrainScene) -> str:
    rows, names = scene.unedited, scene.unedited.names
    parts = [names.source]
    if names.sampled_from:
        sample = tr("a random sample of {rows} of its {all} rows")
        parts.append(sample.format(rows=f"{rows.rows:,}", all=f"{names.sampled_from:,}"))
    if names.skipped:
        parts.append(tr("rows skipped for a missing value: {rows}", rows=f"{names.skipped:,}"))
    if not scene.table and scene.penguins == "females":
        parts.append(tr("female penguins only"))
    if len(scene.edits) == MOST_EDITS:
        parts.append(tr("Up to {most} rows can be changed by hand.", most=MOST_EDITS))
    return "  ·  ".join(filter(None, parts))
