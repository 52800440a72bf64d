"""From likelihood to its logarithm to the mean loss, with the current numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence

from coinbag.core.errors import translatable
from coinbag.core.numbers import adds_up, format_probability
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import Layer, Strip
from coinbag.gui.figure.text import LINE_HEIGHT, Text, fitted, keyed, maths, plain, roman, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.wording import log_of
from coinbag.gui.theme import BODY, GAP, SMALL, TITLE
from coinbag.gui.views.predictions.meanings import row_key
from coinbag.gui.views.predictions.wording import MODEL_INKS, model_prefix, row_ink

_ROOMY = 900.0
_SPACING = 1.16  # exponents need more than a line's height
_IN_FULL = 4  # rows; with more, equal factors are gathered into powers


class LikelihoodSteps(Strip[PredictionsScene]):
    """Three lines for a few rows: the likelihood, its negative logarithm, and the mean loss.

    Each is as full as the room allows: formula, terms and result, or fewer of them.
    """

    LAYER = Layer("steps", translatable("From likelihood to loss"))

    def applies(self, scene: PredictionsScene) -> bool:
        return scene.few_rows and scene.scored.labelled and super().applies(scene)

    def height(self, scene: PredictionsScene, width: float) -> float:
        return 3 * _size(width) * LINE_HEIGHT * _SPACING + GAP

    def draw(self, scene: PredictionsScene) -> None:
        names = [plain(name) for name in (tr("likelihood"), tr("negative log"), tr("mean loss"))]
        indent = max(width_of(name, SMALL) for name in names) + 3 * GAP
        size, count = _size(self.box.width), len(scene.models)
        room = (self.box.width - indent) / count - 3 * GAP * (count - 1)
        columns = [
            [
                fitted(options, room, (size,))[0]
                for options in _lines(own, model, model_prefix(scene, model))
            ]
            for model, own in enumerate(scene.models)
        ]
        widths = [max(width_of(text, size) for text in column) for column in columns]
        used = indent + sum(widths) + 6 * GAP * (count - 1)
        left = self.box.left + max(self.box.width - used, 0) / 2
        rows = Box(left, self.box.top + GAP, self.box.right, self.box.bottom)
        for line, name in enumerate(names):
            x, y = left + indent, rows.top + (line + 0.5) * rows.height / len(names)
            self.live.label(name, (x - 3 * GAP, y + 1, "w"), "muted", SMALL)
            for column, width in zip(columns, widths, strict=True):
                self.live.label(column[line], (x, y, "e"), size=size, name="formula")
                x += width + 6 * GAP


def _size(width: float) -> int:
    return TITLE if width > _ROOMY else BODY if width > _ROOMY / 1.5 else SMALL


def _lines(scene: PredictionsScene, model: int, start: Text) -> Iterator[list[Text]]:
    """The wordings of each line, from the fullest to the shortest. Each begins with `start`."""
    facts = scene.shown_facts()
    log, unit, rows = log_of(scene.unit), unit_name(scene.unit), scene.scored.rows
    inks = [row_ink(scene.scored, row) for row in range(rows)]
    chances = [format_probability(chance) for chance in scene.likelihoods]
    costs = [scene.shown_cost(value) for value in scene.losses]
    if rows <= _IN_FULL:
        factors, terms = (
            [
                keyed(roman(value, inks[row]), row_key(row, model))
                for row, value in enumerate(values)
            ]
            for values in (chances, costs)
        )
    else:
        counts = Counter(zip(chances, costs, strict=True))
        factors = [_power(chance, n) for (chance, _), n in counts.items()]
        terms = [roman(f"{n} × {value}" if n > 1 else value) for (_, value), n in counts.items()]
    equals = roman(" = ")
    exact = scene.covered or adds_up(costs, facts["total_loss"])
    if scene.many_classes:
        product, total = "∏ p̂(y)", f"−Σ {log} p̂(y)"
    else:
        product, total = "∏ p̂^y (1 − p̂)^{1−y}", f"−Σ [y {log} p̂ + (1 − y) {log}(1 − p̂)]"
    # With soft labels of many classes, a row's term is no longer that of one true class.
    formulas = not start and not (
        scene.many_classes and any(map(scene.scored.has_soft_label, range(rows)))
    )
    lines = (
        ("L = ", product, _joined(factors, " × "), equals, facts["likelihood"]),
        (
            f"−{log} L = ",
            total,
            _joined(terms, " + "),
            equals if exact else roman(" ≈ "),
            f"{facts['total_loss']} {unit}",
        ),
    )
    for name, formula, middles, sign, result in lines:
        head, tail = start + maths(name), roman(result)
        full = [head + maths(formula) + equals + middles[0] + sign + tail] * formulas
        yield [*full, *(head + middle + sign + tail for middle in middles), head + tail]
    mean = roman(f"{facts['loss']} {unit}", MODEL_INKS[model])
    mean = keyed(mean, "rival loss" if model else "loss", "temperature")
    division = start + roman(f"{facts['total_loss']} / {rows} = ")
    yield [division + mean, start + mean]


def _power(base: str, exponent: int) -> Text:
    if exponent == 1:
        return roman(base)
    return roman(f"({base})" if "/" in base or "e" in base else base) + maths(f"^{{{exponent}}}")


def _joined(parts: Sequence[Text], sign: str) -> list[Text]:
    """All parts with a sign between them; and the same with the middle ones left out."""
    short = [[*parts[:kept], roman("…"), parts[-1]] for kept in (2, 1) if len(parts) > kept + 2]
    return [sum((roman(sign) + part for part in rest), first) for first, *rest in (parts, *short)]
