"""What a loaded table scores: in all, by class, and in its costliest rows."""

import math

from coinbag.core.cost import Unit
from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.numbers import format_probability
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.score import COSTLIEST
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.panel import TITLE_BAND, Layer
from coinbag.gui.figure.text import Text, elided, phrase, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import SMALL
from coinbag.gui.views.predictions.ledger import CELL_GAP, Ledger, split
from coinbag.gui.views.predictions.words import class_ink, class_name, cost, loss, share

_WIDTH = 440.0
_LINE = 23.0
_MOST_CLASSES = 5
_NAME, _NUMBER = 80.0, 94.0
_BOTH_UNITS = 310.0  # the width that holds them
_HEADROOM = 1.4  # bars have room to grow with the temperature


class Results(Ledger):
    """A panel of a few lines about a loaded table."""

    STACKS = MINOR = True

    def applies(self, scene: PredictionsScene) -> bool:
        return bool(scene.table) and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return _WIDTH, TITLE_BAND + 2 + self.line_count(scene) * _LINE

    def line_count(self, scene: PredictionsScene) -> int:
        raise NotImplementedError


class MeanLoss(Results):
    LAYER = Layer("score", translatable("Mean loss of a file"))
    STACKS = MINOR = False

    def line_count(self, scene: PredictionsScene) -> int:
        return 3

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("Mean loss"))

    def draw(self, scene: PredictionsScene) -> None:
        score, lines = scene.score, self.lines(3)
        full = _full([scene.replace(temperature=1.0).score.loss, score.base_rate_loss])
        other: Unit = "nats" if scene.unit == "bits" else "bits"
        bars = (
            (tr("yours"), score.loss, "assumed", "loss"),
            (tr("base rate"), score.base_rate_loss, "muted", "base rate"),
        )
        for line, (title, nats, ink, name) in zip(lines, bars, strict=False):
            cells = split(line, _NAME, 0, _NUMBER, *[_NUMBER] * (line.width > _BOTH_UNITS))
            self.cell(title, cells[0])
            if not scene.covered:
                self.level_bar(cells[1], nats, full, ink)
            self.cell(plain(_with_unit(scene, nats), bold=True), cells[2], ink, "e", name)
            for cell in cells[3:]:
                self.cell(_with_unit(scene.replace(unit=other), nats), cell, "muted", "e", name)
        if len(lines) > len(bars):
            text = phrase(
                tr("accuracy {accuracy}, perplexity {perplexity}"),
                accuracy=plain(share(scene, score.accuracy, fine=True), bold=True),
                perplexity=plain(cost(scene, score.perplexity, 2), bold=True),
            )
            self.cell(text, lines[-1], name="accuracy")


class ClassLosses(Results):
    """With many classes, the costliest few."""

    LAYER = Layer("classes", translatable("Loss per class"))

    def line_count(self, scene: PredictionsScene) -> int:
        return min(len(scene.scored.classes), _MOST_CLASSES)

    def setting(self, scene: PredictionsScene) -> int:
        return len(scene.scored.classes)

    def draw_still(self, scene: PredictionsScene) -> None:
        shown, classes = len(self.lines(self.line_count(scene))), len(scene.scored.classes)
        if shown < classes:
            title = tr("Loss per class: worst {shown} of {classes}", shown=shown, classes=classes)
            self.draw_title(title, tr("Worst classes"))
        else:
            self.draw_title(tr("Loss per class"))

    def draw(self, scene: PredictionsScene) -> None:
        table, lines = scene.scored, self.lines(self.line_count(scene))
        at_first = [value or 0.0 for value in scene.replace(temperature=1.0).score.class_losses]
        places = list(range(len(at_first)))[:: -1 if table.binary else 1]
        if len(lines) < len(places):
            places.sort(key=lambda place: -at_first[place])
        names = [plain(class_name(table, place)) for place in places[: len(lines)]]
        widest = max([_NAME, *(width_of(name, SMALL) + 1 for name in names)])
        width = min(widest, max(self.box.width - _NUMBER - CELL_GAP, 1))  # the bar gives way first
        losses = scene.score.class_losses
        for line, place, name in zip(lines, places, names, strict=False):
            cells, ink = split(line, width, 0, _NUMBER), class_ink(table, place)
            self.cell(name, cells[0], ink)
            if (nats := losses[place]) is None:
                self.cell(tr("never came"), cells[2], "muted", "e")
                continue
            if not scene.covered:
                self.level_bar(cells[1], nats, _full(at_first), ink)
            self.cell(_with_unit(scene, nats), cells[2], side="e", name="class loss")


class Costliest(Results):
    LAYER = Layer("costliest", translatable("Costliest rows"))

    def line_count(self, scene: PredictionsScene) -> int:
        return COSTLIEST + 1

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("The costliest rows"), tr("Costliest"))

    def draw(self, scene: PredictionsScene) -> None:
        score, lines = scene.score, self.lines(self.line_count(scene))
        if not lines:
            return
        if scene.covered or not score.costliest:
            self.cell(COVER if scene.covered else tr("No row costs anything."), lines[0], "muted")
            return
        rows = score.costliest[: max(len(lines) - 1, 1)]
        places = [plain(tr("line {line}", line=row.line)) for row in rows]
        width = max(width_of(place, SMALL) for place in places)
        for line, row, place in zip(lines, rows, places, strict=False):
            cells = split(line, width, 0, _NUMBER)
            self.cell(place, cells[0], "muted", name="costly line")
            self._given(scene, row.chance, row.outcome, cells[1])
            self.cell(_with_unit(scene, row.loss, 2), cells[2], side="e", name="costly loss")
        if len(lines) > len(rows):
            self.cell(self._summed(scene, len(rows)), lines[len(rows)], "muted", name="share")

    def _given(self, scene: PredictionsScene, chance: float, outcome: int, box: Box) -> None:
        """Where room is short the name is cut, and never the number."""
        table, box, template = scene.scored, box.inset(right=-CELL_GAP), tr("{chance} on {outcome}")
        number = plain(format_probability(chance), "assumed")
        room = box.width - width_of(phrase(template, chance=number, outcome=""), SMALL) - 1
        name = elided(plain(class_name(table, outcome), class_ink(table, outcome)), SMALL, room)
        self.cell(
            phrase(template, chance=number, outcome=name) if room > 2 * SMALL else number, box
        )

    def _summed(self, scene: PredictionsScene, rows: int) -> Text:
        score = scene.score
        if score.infinite:
            return plain(tr("certain and wrong: {rows} in all", rows=f"{score.infinite:,}"))
        part = plain(share(scene, score.share_of(rows)), "ink", bold=True)
        return phrase(tr("together {share} of the loss"), share=part)


def _with_unit(scene: PredictionsScene, nats: float, places: int = 3) -> str:
    places -= scene.in_unit(nats) >= 10
    return f"{loss(scene, nats, places)} {unit_name(scene.unit)}"


def _full(values: list[float]) -> float:
    """The value that fills a bar. It comes from temperature 1, so that it holds still."""
    return _HEADROOM * max((value for value in values if 0 < value < math.inf), default=1.0)
