"""What a loaded table scores: in all, against a rival, and by class."""

import math
from collections.abc import Hashable

from coinbag.core.cost import Unit
from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.predictions.compare import class_places
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, Wording, as_text, bold, phrase, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import GAP, LINE, MARKER, SMALL, THICK
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.ledger import CELL_GAP, NUMBER, Results, split
from coinbag.gui.views.predictions.words import (
    FORECASTERS,
    INKS,
    class_ink,
    class_name,
    cost,
    share,
    shortening,
    unit_first,
    with_unit,
)

_MOST_CLASSES = 5
_NAME, _BARE_NUMBER = 80.0, 54.0
_BOTH_UNITS = 360.0  # the width that holds them
_HEADROOM = 1.4  # bars have room to grow with the temperature


class MeanLoss(Results):
    LAYER = Layer("score", translatable("Mean loss of a file"))
    STACKS = MINOR = False

    def line_count(self, scene: PredictionsScene) -> int:
        return 2 + scene.scored.labelled + scene.compares

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.scored.form

    def draw_still(self, scene: PredictionsScene) -> None:
        tokens = scene.scored.form == "tokens"
        self.draw_title(tr("Mean loss per token") if tokens else tr("Mean loss"))

    def draw(self, scene: PredictionsScene) -> None:
        lines = self.lines(self.line_count(scene))
        names = FORECASTERS if scene.compares else [tr("yours")]
        bars = [
            (names[who], forecaster.score.loss, meanings.mean_loss(scene, who))
            for who, forecaster in enumerate(scene.forecasters)
        ]
        still = [f.score.loss for f in scene.replace(temperature=1.0).forecasters]
        if scene.scored.labelled:
            bars.append((tr("base rate"), scene.score.base_rate_loss, meanings.base_rate(scene)))
            still.append(scene.score.base_rate_loss)
        width = _NAME if scene.scored.labelled else width_of(plain(names[0]), SMALL) + GAP
        other: Unit = "nats" if scene.unit == "bits" else "bits"
        for line, (title, nats, meaning) in zip(lines, bars, strict=False):
            cells = split(line, width, 0, NUMBER, *[NUMBER] * (line.width > _BOTH_UNITS))
            ink, name = meaning.ink, meaning.key
            with self.live.means(meaning):
                self.cell(title, cells[0])
                if not scene.covered:
                    self.level_bar(cells[1], nats, _full(still), ink)
                self.number(unit_first(scene, nats), cells[2], ink, name, bold=True)
                for cell in cells[3:]:
                    self.number([with_unit(scene.replace(unit=other), nats)], cell, "muted", name)
        if len(lines) > len(bars):
            with self.live.means(Meaning("accuracy", "ink", lambda *_: _explained(scene))):
                self.words(_beside_the_loss(scene), lines[-1], name="accuracy")


class Difference(Results):
    """The first model's loss minus the rival's, with its interval, on a line through 0."""

    LAYER = Layer("difference", translatable("Difference between two models"))
    MINOR = False

    def applies(self, scene: PredictionsScene) -> bool:
        return scene.compares and super().applies(scene)

    def line_count(self, scene: PredictionsScene) -> int:
        return 4

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("Which is better?"))

    def draw(self, scene: PredictionsScene) -> None:
        lines, found = self.lines(self.line_count(scene)), scene.comparison
        if not lines:
            return
        if scene.covered:
            self.cell(bold(COVER), lines[0], name="verdict")
            return
        facts = scene.facts()
        numbers = [plain("A − B = ") + bold(f"{facts['difference']} {unit_name(scene.unit)}")]
        if found.difference is None:
            numbers = [plain(tr("Both losses are infinite."))]
        elif found.interval:
            reach = tr("(95%: {low} to {high})").format(
                low=facts["difference_low"], high=facts["difference_high"]
            )
            short = f"[{facts['difference_low']}, {facts['difference_high']}]"
            numbers[:0] = [numbers[0] + plain(f" {words}", "muted") for words in (reach, short)]
            numbers.insert(2, bold(facts["difference"]) + plain(f" {short}", "muted"))
        with self.live.means(meanings.difference(scene)):
            ink = {"first": INKS[0], "rival": INKS[1]}.get(found.verdict, "ink")
            self.cell(bold(_verdict(found.verdict)), lines[0], ink, name="verdict")
            for line in lines[1:2]:
                self.words([*numbers], line, name="difference")
            if found.interval and found.difference is not None and len(lines) > 2:
                self._draw_interval(lines[2:], found.difference, *found.interval)

    def _draw_interval(self, lines: list[Box], mean: float, low: float, high: float) -> None:
        line = lines[0].inset(left=MARKER, right=MARKER)
        zero, y = line.centre
        scale = line.width / 2 / (1.15 * max(-low, high) or 1.0)
        self.live.line(line.left, y, line.right, y, "edge")
        self.live.line(zero, line.top + 2, zero, line.bottom, "axis", LINE)
        self.live.line(zero + low * scale, y, zero + high * scale, y, "ink", THICK)
        self.live.disc(zero + mean * scale, y, MARKER - 1, "ink", "ring")
        for foot in lines[1:]:
            self.live.label("0", (zero, foot.top, "s"), "muted", SMALL)
            for who, (x, side) in enumerate(((foot.left, "se"), (foot.right, "sw"))):
                words = tr("{name} better", name=FORECASTERS[who])
                self.live.label(words, (x, foot.top, side), INKS[who], SMALL, minor=True)


class ClassLosses(Results):
    """With many classes, the costliest few."""

    LAYER = Layer("classes", translatable("Loss per class"))

    def applies(self, scene: PredictionsScene) -> bool:
        return super().applies(scene) and scene.scored.labelled

    def line_count(self, scene: PredictionsScene) -> int:
        return min(len(scene.scored.classes), _MOST_CLASSES)

    def setting(self, scene: PredictionsScene) -> Hashable:
        return len(scene.scored.classes), scene.pick.startswith("class")

    def draw_still(self, scene: PredictionsScene) -> None:
        shown, classes = len(self.lines(self.line_count(scene))), len(scene.scored.classes)
        if shown < classes and not (scene.covered or scene.pick.startswith("class")):
            title = tr("Loss per class: worst {shown} of {classes}", shown=shown, classes=classes)
            self.draw_title(title, tr("Worst classes"))
        else:
            self.draw_title(tr("Loss per class"))

    def draw(self, scene: PredictionsScene) -> None:
        table, lines = scene.scored, self.lines(self.line_count(scene))
        at_first = [
            [value or 0.0 for value in values]
            for values in _class_losses(scene.replace(temperature=1.0))
        ]
        places = list(range(len(table.classes)))[:: -1 if table.binary else 1]
        if len(lines) < len(places) and not scene.covered:
            places.sort(key=lambda place: -at_first[0][place])
            picked = scene.picked
            if lines and picked and picked.kind == "class":
                at = places.index(picked.number - 1)
                places.insert(min(at, len(lines) - 1), places.pop(at))
        names = [plain(class_name(table, place)) for place in places[: len(lines)]]
        widest = max([_NAME, *(width_of(name, SMALL) + 1 for name in names)])
        numbers = (_BARE_NUMBER,) * 2 if scene.compares else (NUMBER,)
        width = min(widest, max(self.box.width - sum(numbers) - CELL_GAP * len(numbers), 1))
        losses, full = _class_losses(scene), _full([v for values in at_first for v in values])
        for line, place, name in zip(lines, places, names, strict=False):
            (title, bar, *cells), group = split(line, width, 0, *numbers), Group("class", place + 1)
            ink = "ink" if scene.compares else class_ink(table, place)
            if losses[0][place] is None:
                self.cell(name, title, ink)
                self.cell(tr("never came"), line.inset(left=title.width), "muted", "e")
                continue
            with self.live.means(_class_meaning(scene, group, ink)):
                if not scene.covered:
                    self.live.grip(meanings.pick(scene, group, line))
                    if scene.picked == group:
                        self.live.box(line.inset(-GAP, 0, -GAP, 0), None, "ink", radius=GAP)
                self.cell(name, title, ink)
                for who, cell in enumerate(cells):
                    nats, own = losses[who][place] or 0.0, INKS[who] if scene.compares else ink
                    if not scene.covered:
                        fill = INKS[0] if own == "ink" else own
                        self.level_bar(bar, nats, full, fill, who if scene.compares else None)
                    if scene.compares:
                        self.number(shortening(scene, scene.in_unit(nats)), cell, own, "class loss")
                    else:
                        self.number(unit_first(scene, nats), cell, name="class loss")


def _beside_the_loss(scene: PredictionsScene) -> list[Wording]:
    scores = [forecaster.score for forecaster in scene.forecasters]

    def each(values: list[str]) -> Text:
        inks = INKS if scene.compares else (None,)
        first, *rest = (bold(v, ink) for v, ink in zip(values, inks, strict=True))
        return sum((plain(" · ") + other for other in rest), first)

    accuracy = each([share(scene, score.accuracy, fine=True) for score in scores])
    perplexity = each([cost(scene, score.perplexity, 2) for score in scores])
    if not scene.scored.labelled:
        return [phrase(tr("perplexity {perplexity}"), perplexity=perplexity)]
    short = phrase(tr("accuracy {accuracy}"), accuracy=accuracy)
    template = tr("accuracy {accuracy}, perplexity {perplexity}")
    full = phrase(template, accuracy=accuracy, perplexity=perplexity)
    return [short] if scene.compares else [full, short]


def _explained(scene: PredictionsScene) -> Text:
    accuracy = tr("Accuracy is how often the likeliest class happened.")
    perplexity = tr("Perplexity is how many equally likely choices would cost as much.")
    said = [accuracy] * scene.scored.labelled + [perplexity]
    return as_text(_beside_the_loss(scene)[0]) + plain("\n" + " ".join(said))


def _verdict(verdict: str) -> str:
    if verdict in ("first", "rival"):
        return tr("{name} is better.", name=FORECASTERS[verdict == "rival"])
    return {
        "unclear": tr("These rows can't tell."),
        "same": tr("They cost the same."),
        "infinite": tr("∞ has no interval."),
        "few": tr("Too few rows to tell."),
        "tempered": tr("Set the temperature to 1."),
    }[verdict]


def _class_losses(scene: PredictionsScene) -> list[list[float | None]]:
    """Each model's, in the order of the first one's classes."""
    losses = [list(scene.score.class_losses)]
    for rival in scene.forecasters[1:]:
        places = class_places(scene.scored, rival.scored)
        theirs = dict(zip(places, rival.score.class_losses, strict=True))
        losses.append([theirs.get(place) for place in range(len(losses[0]))])
    return losses


def _class_meaning(scene: PredictionsScene, group: Group, ink: str) -> Meaning:
    def words() -> Text:
        place, value = group.number - 1, plain("")
        for who, losses in enumerate(_class_losses(scene)):
            value += plain(", " * who) + meanings.whose(scene, who)
            value += bold(with_unit(scene, losses[place] or 0.0))
        return phrase(
            tr("{outcome} happened in {share} of the rows. Their mean loss: {value}"),
            outcome=bold(class_name(scene.scored, place), ink),
            share=share(scene, scene.score.class_shares[place]),
            value=value,
        )

    return meanings.group(group, ink, words)


def _full(values: list[float]) -> float:
    """The value that fills a bar. It comes from temperature 1, so that it holds still."""
    return _HEADROOM * max((value for value in values if 0 < value < math.inf), default=1.0)
