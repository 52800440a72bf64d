"""What a loaded table scores: in all, against a rival, and by class."""

import math
from collections.abc import Hashable, Iterable

from coinbag.core.cost import Unit
from coinbag.core.errors import translatable
from coinbag.core.numbers import format_accuracy
from coinbag.core.predictions.compare import class_places
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.scenes.base import COVER
from coinbag.gui.figure.axes import Axes
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, Wording, as_text, bold, fitted, phrase, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import GAP, LINE, MARKER, SMALL, THICK
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.clicks import pick
from coinbag.gui.views.predictions.text_rows import CELL_GAP, NUMBER, BarColumn, TableResults, split
from coinbag.gui.views.predictions.wording import (
    MODEL_INKS,
    MODEL_NAMES,
    bare_wordings,
    class_ink,
    class_name,
    model_names,
    model_prefix,
    unit_wordings,
    with_unit,
)

_MOST_CLASSES = 5
_NAME, _BARE_NUMBER = 80.0, 54.0  # widths of cells
_BOTH_UNITS = 360.0  # the width of a line that holds a loss in bits and in nats
_HEADROOM = 1.4  # bars have room to grow with the temperature


class MeanLoss(TableResults):
    """Each model's mean loss beside that of the base rate, with the accuracy beneath."""

    LAYER = Layer("score", translatable("Mean loss of a file"))
    STACKS = MINOR = False

    def __init__(self) -> None:
        super().__init__()
        self._bars = BarColumn(self)

    def line_count(self, scene: PredictionsScene) -> int:
        return 2 + scene.scored.labelled + scene.compares

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.scored.form, scene.retokenized

    def draw_still(self, scene: PredictionsScene) -> None:
        if scene.retokenized:
            self.draw_title(tr("Mean loss per character"), tr("Per character"))
        elif scene.scored.form == "tokens":
            self.draw_title(tr("Mean loss per token"))
        else:
            self.draw_title(tr("Mean loss"))

    def draw(self, scene: PredictionsScene) -> None:
        lines, names = self.lines(self.line_count(scene)), model_names(scene)
        bars = [
            (names[model], loss, meanings.mean_loss(scene, model))
            for model, loss in enumerate(scene.mean_losses)
        ]
        untempered = scene.replace(temperature=1.0).mean_losses
        if scene.scored.labelled:
            bars.append((tr("base rate"), scene.score.base_rate_loss, meanings.base_rate(scene)))
            untempered.append(scene.score.base_rate_loss)
        width = _NAME if scene.scored.labelled else width_of(plain(names[0]), SMALL) + GAP
        numbers = [NUMBER] * (1 + (self.box.width > _BOTH_UNITS))
        cells = [split(line, width, 0, *numbers) for line in lines]
        self._bars.cover([line[1] for line in cells], _full_bar(untempered))
        other: Unit = "nats" if scene.unit == "bits" else "bits"
        for index, (line, (title, nats, meaning)) in enumerate(zip(cells, bars, strict=False)):
            ink, name = meaning.ink, meaning.key
            with self.live.result(meaning):
                self._bars.level_bar(index, nats, ink)
            with self.live.means(meaning):
                self.cell(title, line[0])
                self.number(unit_wordings(scene, nats), line[2], ink, name, bold=True)
                for cell in line[3:]:
                    self.number([with_unit(scene.replace(unit=other), nats)], cell, "muted", name)
        if len(lines) > len(bars):
            with self.live.means(Meaning("accuracy", "ink", lambda *_: _accuracy_tip(scene))):
                self.words(_accuracy_wordings(scene), lines[len(bars)], name="accuracy")


class TextTotals(TableResults):
    """What a language model pays for its whole text, in terms that no tokenizer changes."""

    LAYER = Layer("totals", translatable("Cost of the whole text"))

    def applies(self, scene: PredictionsScene) -> bool:
        return scene.scored.form == "tokens" and super().applies(scene)

    def line_count(self, scene: PredictionsScene) -> int:
        return 3

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("The whole text"))

    def draw(self, scene: PredictionsScene) -> None:
        facts, cost = scene.shown_facts(), scene.text_costs[0]
        titles = {
            "bits_per_character": (tr("bits a character"), tr("bits/char")),
            "bits_per_byte": (tr("bits a byte"), tr("bits/byte")),
            "total_bits": (tr("bits in all"), tr("bits")),
        }
        tip = tr(
            "The text has {characters} characters, and {bytes} bytes in UTF-8. "
            "These numbers compare between models with different tokenizers.",
            characters=f"{cost.characters:,}",
            bytes=f"{cost.bytes:,}",
        )
        prefixes = ("", "rival_")[: len(scene.models)]
        width = max(width_of(bold(facts[p + fact]), SMALL) for p in prefixes for fact in titles)
        for line, (fact, wordings) in zip(self.lines(len(titles)), titles.items(), strict=False):
            name, *cells = split(line, 0, *[width + 1] * len(prefixes))
            with self.live.means(said(fact, "assumed", f"{wordings[0]}: {facts[fact]}\n{tip}")):
                self.cell(fitted(wordings, name.width)[0], name)
                for prefix, cell, ink in zip(prefixes, cells, MODEL_INKS, strict=False):
                    self.number([facts[prefix + fact]], cell, ink, prefix + fact, bold=True)


class Difference(TableResults):
    """The first model's loss minus the rival's, with its interval, on a line through 0."""

    LAYER = Layer("difference", translatable("Difference between two models"))
    IS_RESULT = True
    MINOR = False

    def __init__(self) -> None:
        super().__init__()
        self._axes = Axes(self)

    def applies(self, scene: PredictionsScene) -> bool:
        return scene.compares and super().applies(scene)

    def line_count(self, scene: PredictionsScene) -> int:
        return 4

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("Which is better?"))
        for line in self.lines(self.line_count(scene))[2:3]:
            self._axes.show_ranges(line.inset(left=MARKER, right=MARKER), (-1, 1), (-1, 1))

    def draw(self, scene: PredictionsScene) -> None:
        lines, found = self.lines(self.line_count(scene)), scene.comparison
        ink = {"first": MODEL_INKS[0], "rival": MODEL_INKS[1]}.get(found.verdict, "ink")
        with self.live.means(meanings.difference(scene)):
            for line in lines[:1]:
                self.cell(bold(_verdict(found.verdict)), line, ink, name="verdict")
            for line in lines[1:2]:
                self.words(_difference_wordings(scene), line, name="difference")
            if found.interval and found.difference is not None and len(lines) > 2:
                self._draw_interval(found.difference, *found.interval)
                for line in lines[3:]:
                    self._name_sides(line)

    def draw_cover(self, scene: PredictionsScene) -> None:
        for line in self.lines(1):
            self.cell(bold(COVER), line, name="verdict")

    def _draw_interval(self, mean: float, low: float, high: float) -> None:
        """The axis has no numbers but 0, and is scaled so that the interval fills one half."""
        axes, live, reach = self._axes, self.live, 1.15 * max(-low, high) or 1.0
        axes.line(live, (-1, 0), (1, 0), "edge")
        axes.line(live, (0, -1), (0, 0.85), "axis", LINE)
        axes.line(live, (low / reach, 0), (high / reach, 0), "ink", THICK)
        axes.scatter(live, mean / reach, 0.0, MARKER - 1, "ink", "ring")

    def _name_sides(self, line: Box) -> None:
        self.live.label("0", (line.centre[0], line.top, "s"), "muted", SMALL)
        for model, (x, side) in enumerate(((line.left, "se"), (line.right, "sw"))):
            words = tr("{name} better", name=MODEL_NAMES[model])
            self.live.label(words, (x, line.top, side), MODEL_INKS[model], SMALL, minor=True)


class ClassLosses(TableResults):
    """The mean loss of each class's rows; with many classes, of the worst few."""

    LAYER = Layer("classes", translatable("Loss per class"))
    IS_RESULT = True

    def __init__(self) -> None:
        super().__init__()
        self._bars = BarColumn(self)

    def applies(self, scene: PredictionsScene) -> bool:
        return super().applies(scene) and scene.scored.labelled

    def line_count(self, scene: PredictionsScene) -> int:
        return min(len(scene.scored.classes), _MOST_CLASSES)

    def draw(self, scene: PredictionsScene) -> None:
        table, untempered = scene.scored, _class_losses(scene.replace(temperature=1.0))
        classes, losses = self._ranked(scene, untempered[0]), _class_losses(scene)
        if len(classes) < len(table.classes) and not scene.pick.startswith("class"):
            counts = {"shown": len(classes), "classes": len(table.classes)}
            worst = tr("Loss per class: worst {shown} of {classes}").format(**counts)
            self.draw_title(worst, tr("Worst classes"), live=True)
        else:
            self.draw_title(tr("Loss per class"), live=True)
        cells = self._cells(scene, classes)
        full = _full_bar(loss or 0.0 for own in untempered for loss in own)
        self._bars.cover([line[1] for line in cells], full)
        for number, (index, (title, _, *numbers)) in enumerate(zip(classes, cells, strict=True)):
            line, group = title._replace(right=self.box.right), Group("class", index + 1)
            ink = "ink" if scene.compares else class_ink(table, index)
            if losses[0][index] is None:
                self.cell(class_name(table, index), title, ink)
                self.cell(tr("never came"), line.inset(left=title.width), "muted", "e")
                continue
            with self.live.means(_class_meaning(scene, group, ink)):
                self.live.grip(pick(scene, group, line))
                if scene.picked == group:
                    self.live.box(line.inset(-GAP, 0, -GAP, 0), None, "ink", radius=GAP)
                self.cell(class_name(table, index), title, ink)
                for model, cell in enumerate(numbers):
                    nats = losses[model][index] or 0.0
                    if scene.compares:
                        self._bars.level_bar(number, nats, MODEL_INKS[model], half=model)
                        wordings = bare_wordings(scene, nats)
                        self.number(wordings, cell, MODEL_INKS[model], "class loss")
                    else:
                        self._bars.level_bar(number, nats, MODEL_INKS[0] if ink == "ink" else ink)
                        self.number(unit_wordings(scene, nats), cell, name="class loss")

    def draw_cover(self, scene: PredictionsScene) -> None:
        """Give how often each class happened, in the table's own order, in place of its loss."""
        self.draw_title(tr("Loss per class"), live=True)
        classes = self._in_order(scene)[: len(self.lines(self.line_count(scene)))]
        for index, (title, gap, *numbers) in zip(classes, self._cells(scene, classes), strict=True):
            ink = "ink" if scene.compares else class_ink(scene.scored, index)
            share = format_accuracy(scene.score.class_shares[index])
            with self.live.means(_class_meaning(scene, Group("class", index + 1), ink)):
                self.cell(class_name(scene.scored, index), title, ink)
                self.words([tr("{share} of the rows", share=share), share], gap, "muted", "share")
                for cell in numbers:
                    self.number([COVER], cell, name="class loss")

    def _in_order(self, scene: PredictionsScene) -> list[int]:
        """The classes' indexes. Of two classes, the positive one comes first."""
        return list(range(len(scene.scored.classes)))[:: -1 if scene.scored.binary else 1]

    def _ranked(self, scene: PredictionsScene, losses: list[float | None]) -> list[int]:
        """The classes that have a line: all, or the worst together with a selected one."""
        classes, room = self._in_order(scene), len(self.lines(self.line_count(scene)))
        if room < len(classes):
            classes.sort(key=lambda index: -(losses[index] or 0.0))
            if room and (picked := scene.picked) and picked.kind == "class":
                rank = classes.index(picked.number - 1)
                classes.insert(min(rank, room - 1), classes.pop(rank))
        return classes[:room]

    def _cells(self, scene: PredictionsScene, classes: list[int]) -> list[list[Box]]:
        """For each class, the cells of its name, its bar, and each model's loss."""
        names = (plain(class_name(scene.scored, index)) for index in classes)
        widest = max([_NAME, *(width_of(name, SMALL) + 1 for name in names)])
        numbers = (_BARE_NUMBER,) * 2 if scene.compares else (NUMBER,)
        width = min(widest, max(self.box.width - sum(numbers) - CELL_GAP * len(numbers), 1))
        return [split(line, width, 0, *numbers) for line in self.lines(self.line_count(scene))]


def _accuracy_wordings(scene: PredictionsScene) -> list[Wording]:
    """Each model's accuracy and perplexity, as far as they apply and have room."""

    def each(values: list[str]) -> Text:
        inks = MODEL_INKS if scene.compares else (None,)
        first, *rest = (bold(value, ink) for value, ink in zip(values, inks, strict=True))
        return sum((plain(" · ") + other for other in rest), first)

    accuracy = each([scene.shown_accuracy(own.score.accuracy) for own in scene.models])
    short = phrase(tr("accuracy {accuracy}"), accuracy=accuracy)
    if scene.compares and scene.scored.labelled:
        return [short]
    facts, prefixes = scene.shown_facts(), ("", "rival_")[: len(scene.models)]
    perplexity = each([facts[f"{prefix}perplexity"] for prefix in prefixes])
    if not scene.scored.labelled:
        return [phrase(tr("perplexity {perplexity}"), perplexity=perplexity)]
    template = tr("accuracy {accuracy}, perplexity {perplexity}")
    return [phrase(template, accuracy=accuracy, perplexity=perplexity), short]


def _accuracy_tip(scene: PredictionsScene) -> Text:
    accuracy = tr("Accuracy is how often the likeliest class happened.")
    perplexity = tr("Perplexity is how many equally likely choices would cost as much.")
    terms = [accuracy] * scene.scored.labelled + [perplexity]
    return as_text(_accuracy_wordings(scene)[0]) + plain("\n" + " ".join(terms))


def _difference_wordings(scene: PredictionsScene) -> list[Wording]:
    found, facts = scene.comparison, scene.facts()
    if found.difference is None:
        return [tr("Both losses are infinite.")]
    full = plain("A − B = ") + bold(f"{facts['difference']} {unit_name(scene.unit)}")
    if not found.interval:
        return [full]
    low, high = facts["difference_low"], facts["difference_high"]
    worded = plain(" " + tr("(95%: {low} to {high})", low=low, high=high), "muted")
    bracketed = plain(f" [{low}, {high}]", "muted")
    return [full + worded, full + bracketed, bold(facts["difference"]) + bracketed, full]


def _verdict(verdict: str) -> str:
    if verdict in ("first", "rival"):
        return tr("{name} is better.", name=MODEL_NAMES[verdict == "rival"])
    return {
        "unclear": tr("These rows can't tell."),
        "same": tr("They cost the same."),
        "infinite": tr("∞ has no interval."),
        "few": tr("Too few rows to tell."),
        "tempered": tr("Set the temperature to 1."),
    }[verdict]


def _class_losses(scene: PredictionsScene) -> list[list[float | None]]:
    """Each model's loss for each class, in the order of the first model's classes."""
    losses = [list(scene.score.class_losses)]
    for rival in scene.models[1:]:
        indexes = class_places(scene.scored, rival.scored)
        theirs = dict(zip(indexes, rival.score.class_losses, strict=True))
        losses.append([theirs.get(index) for index in range(len(losses[0]))])
    return losses


def _class_meaning(scene: PredictionsScene, group: Group, ink: str) -> Meaning:
    def words(*_: float) -> Text:
        index, value = group.number - 1, plain("")
        for model, losses in enumerate(_class_losses(scene)):
            value += plain(", " * model) + model_prefix(scene, model)
            value += bold(with_unit(scene, losses[index] or 0.0))
        return phrase(
            tr("{outcome} happened in {share} of the rows. Their mean loss: {value}"),
            outcome=bold(class_name(scene.scored, index), ink),
            share=format_accuracy(scene.score.class_shares[index]),
            value=value,
        )

    return Meaning(str(group), ink, words)


def _full_bar(losses: Iterable[float]) -> float:
    """The loss that fills a bar. Give the losses at temperature 1, so that it holds still."""
    return _HEADROOM * max((loss for loss in losses if 0 < loss < math.inf), default=1.0)
