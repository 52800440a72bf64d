"""The cost curves, with a few rows on them as coins, or a table's many rows as discs."""

import math
from collections.abc import Hashable, Iterator
from functools import partial
from itertools import chain

from coinbag.core.cost import chance_costing
from coinbag.core.curves.averages import average_curve
from coinbag.core.errors import translatable
from coinbag.core.numbers import format_probability
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.spread import Disc, curve_labels
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import Spot
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import LINE_HEIGHT, Text, Wording, bold, fitted, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.wording import cost_formula
from coinbag.gui.theme import GAP, HAIRLINE, LINE, MARKER, SMALL, THICK, TITLE
from coinbag.gui.views.predictions import discs
from coinbag.gui.views.predictions.clicks import pick
from coinbag.gui.views.predictions.coins import Coins, LossLabel
from coinbag.gui.views.predictions.discs import GroupDisc
from coinbag.gui.views.predictions.wording import class_name, label_ink, row_count, with_unit

_CRAMPED, _ROOMY = 320.0, 420.0  # widths of the frame
_ALL_ROWS = 0.065  # the radius of a disc that held every row, over the frame's size
_SPECK = 2.0  # the least radius


class CostCurves(CostPlot[PredictionsScene]):
    """With two classes each label has a curve. With more, one curve is that of the true class."""

    LAYER = Layer("curves", translatable("Rows on the cost curves"))
    IS_RESULT = True  # a row's height is its loss
    BELOW = discs.CLEARANCE
    RIGHT = discs.LARGEST

    def applies(self, scene: PredictionsScene) -> bool:
        other_panels = scene.rival_table or scene.scored.form == "tokens"
        return not other_panels and super().applies(scene)

    def gives_way(self, scene: PredictionsScene) -> bool:
        return bool(scene.table) and scene.few_rows

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (430, 380 if scene.few_rows else 440) if scene.table else (540, 380)

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.table and (scene.table.classes, scene.table.form, scene.few_rows)

    def draw_still(self, scene: PredictionsScene) -> None:
        self.set_frame((-discs.MARGIN, 1), (0, scene.top))
        if scene.few_rows:
            self.draw_title(tr("Each row is a point on its curve"), tr("Rows on curves"))
        else:
            self.draw_title(tr("Where the rows lie"))
        self.draw_y_axis(unit_name(scene.unit))
        if _has_two_curves(scene):
            template, event = (
                tr("predicted probability $p̂$ of {event}"),
                class_name(scene.scored, 1),
            )
            self.draw_x_axis([phrase(template, event=event), phrase(tr("predicted $p̂$"))])
        else:
            titles = tr("probability $p̂$ given to the true class"), tr("$p̂$ of the true class")
            self.draw_x_axis([phrase(title) for title in titles])
        for label, ink in _curves(scene):
            curve = average_curve(label, scene.unit, scene.top)
            with self.still.means(self._curve_meaning(scene, label, ink)):
                self.plot(self.still, *curve, ink, THICK if scene.few_rows else LINE)

    def draw(self, scene: PredictionsScene) -> None:
        if scene.few_rows:
            self._draw_soft_curves(scene)
            labels = Coins(self, scene).draw()
        else:
            labels = list(self._draw_discs(scene))
        self._name_curves(scene)
        above = self.box._replace(bottom=self.frame.bottom)
        for text, spots, meaning in labels:
            wordings: list[Wording] = [bold(text), bold(text.partition(" ×")[0])]
            with self.live.means(meaning):
                self.live.label(wordings, spots, meaning.ink, SMALL, within=above, name="row")
        self._explain_discs(scene)

    def draw_cover(self, scene: PredictionsScene) -> None:
        """A table's discs lie on the base line: its predictions show, and their losses don't."""
        for (label, ink), curve in zip(_curves(scene), self._discs_by_curve(scene), strict=False):
            flat = [
                GroupDisc(group, disc.chance, 0.0, radius, partial(_group_words, scene, disc))
                for disc, group, radius in curve
            ]
            self._scatter(scene, flat, label, ink)
        self.live.question_mark(self.frame.inset(bottom=self.frame.height / 4))
        self._name_curves(scene)
        self._explain_discs(scene)

    def _curve_meaning(self, scene: PredictionsScene, label: float, ink: str) -> Meaning:
        """A curve's meaning. It refers to no table, since the still canvas may outlast one."""
        bare = PredictionsScene(unit=scene.unit, covered=scene.covered)
        if label in (0, 1) and _has_two_curves(scene):
            event = class_name(scene.scored, int(label))
        else:
            event = tr("y = {name}", name=format_probability(label)) if label % 1 else ""

        def words(x: float, y: float) -> Text:
            chance = round(min(max(self.value_at(x, y)[0], 0.01), 0.99), 2)
            nats = bare.replace(labels=(label,), predictions=(chance,)).score.loss
            return phrase(
                tr("If {outcome}, a prediction of {chance} costs {cost}.")
                if event
                else tr("Giving {chance} to what happened costs {cost}."),
                outcome=bold(event, ink),
                chance=bold(f"{chance:.2f}", "assumed"),
                cost=bold(with_unit(bare, nats)),
            )

        return Meaning(f"curve {label:g}", ink, words)

    def _draw_soft_curves(self, scene: PredictionsScene) -> None:
        """A soft label, such as a tie, has a curve of its own between the two."""
        labels = scene.scored.labels.tolist() if scene.scored.binary else ()
        for label in sorted(set(labels) - {0, 1}):
            curve = average_curve(label, scene.unit, scene.top)
            with self.live.means(self._curve_meaning(scene, label, "muted")):
                self.plot(self.live, *curve, "muted", HAIRLINE)

    def _discs_by_curve(self, scene: PredictionsScene) -> list[list[tuple[Disc, Group, float]]]:
        """Each curve's discs with their groups and radii; none, if rows are shown one by one."""
        if scene.few_rows:
            return []
        curves = scene.summary.spread.curves
        wanted = _ALL_ROWS * math.sqrt(self.frame.width * self.frame.height)
        whole = discs.full_radius(wanted, (disc.share for disc in chain(*curves)))
        return [
            [(d, Group("disc", d.number), max(whole * math.sqrt(d.share), _SPECK)) for d in curve]
            for curve in curves
        ]

    def _draw_discs(self, scene: PredictionsScene) -> Iterator[LossLabel]:
        for (label, ink), curve in zip(_curves(scene), self._discs_by_curve(scene), strict=True):
            within, beyond = [], []
            for disc, group, radius in curve:
                if self.off_scale(loss := scene.in_unit(disc.cost)):
                    beyond.append(disc)
                else:
                    words = partial(_group_words, scene, disc)
                    within.append(GroupDisc(group, disc.chance, loss, radius, words))
            self._scatter(scene, within, label, ink)
            with self.live.means(self._curve_meaning(scene, label, ink)):
                discs.make_pickable(self, scene, within)
            if beyond:
                yield self._draw_beyond(scene, beyond, label, ink)

    def _scatter(
        self, scene: PredictionsScene, groups: list[GroupDisc], label: int, ink: str
    ) -> None:
        if groups:
            also = _class_keys(scene, label)
            with self.live.means(discs.meaning_of(self, groups, f"discs {label}", ink, *also)):
                discs.scatter(self, groups, f"{ink}/35", ink, HAIRLINE)

    def _draw_beyond(
        self, scene: PredictionsScene, beyond: list[Disc], label: int, ink: str
    ) -> LossLabel:
        """One arrow for all of a curve's rows that are off the scale, with their highest loss."""
        finite = [disc for disc in beyond if disc.worst < math.inf]
        named = (*finite[-1:], *beyond[len(finite) :])
        parts = [scene.shown_cost(disc.worst, 2, unit="nats") for disc in named]
        if sum(disc.rows for disc in finite) > 1:
            parts[0] = tr("up to {cost}", cost=parts[0])
        text, group = ", ".join(parts), Group("from disc", beyond[0].number)

        def words(*_: float) -> Text:
            return phrase(
                tr("{rows} off the scale: {cost}"),
                rows=bold(row_count(scene, sum(disc.rows for disc in beyond))),
                cost=bold(f"{text} {unit_name(scene.unit)}"),
            )

        meaning = Meaning(str(group), ink, words, _class_keys(scene, label))
        box = Box.around(self.x(beyond[-1].chance), self.frame.top - MARKER / 2, MARKER)
        with self.live.means(meaning):
            spots = self.point(beyond[-1].chance, math.inf, ink)
            self.live.grip(pick(scene, group, box))
            if scene.picked == group:
                self.live.disc(*box.centre, MARKER + GAP - LINE, None, "ink")
                self.live.reserve(box.grown(GAP - LINE))
        return LossLabel(text, spots, meaning)

    def _explain_discs(self, scene: PredictionsScene) -> None:
        if not scene.few_rows:
            x, top = self.frame.centre[0], self.frame.top
            spots = [(x, top + lines * SMALL, "s") for lines in (3.5, 5)]
            self.live.label(tr("area: how many rows"), spots, "muted", SMALL, minor=True)

    def _name_curves(self, scene: PredictionsScene) -> None:
        for label, ink in _curves(scene):
            with self.live.means(self._curve_meaning(scene, label, ink)):
                self._name_curve(scene, label, ink)

    def _name_curve(self, scene: PredictionsScene, label: int, ink: str) -> None:
        """Name a curve beside its steep end, wherever that veils no line; else not at all."""
        frame = self.frame
        size = TITLE if frame.width > _ROOMY else SMALL
        inward, side = (1, "se") if label else (-1, "sw")
        spots: list[Spot] = []
        for y in (frame.top + GAP, frame.top + GAP + 1.3 * size, frame.top + GAP + 2.6 * size):
            lines = 2 if frame.width > _CRAMPED else 1
            cost = self.value_at(0, y + lines * size * LINE_HEIGHT)[1]
            chance = chance_costing(max(cost, 0.0), scene.unit)
            x = self.x(chance if label else 1 - chance)
            spots += [(x + inward * gaps * GAP, y, side) for gaps in (2, 1, 4, 8)]
        formula = cost_formula(scene.unit, ink, opposite=not label)
        event = class_name(scene.scored, label) if _has_two_curves(scene) else ""
        name: Wording = formula
        if event and frame.width <= _CRAMPED:
            name = fitted([event], frame.width * 0.36)[0]
        box = self.live.label(name, spots, ink, size, within=frame, minor=True)
        if box and event and frame.width > _CRAMPED:
            words = fitted([tr("if {outcome}", outcome=event)], frame.width * 0.36)[0]
            x = box.left if label else box.right
            spots = [(x + inward * gaps * GAP, box.bottom, side) for gaps in (0, 2, 4)]
            self.live.label(words, spots, ink, SMALL, minor=True)


def _curves(scene: PredictionsScene) -> list[tuple[int, str]]:
    """The label and the ink of each curve. With many classes, every row is scored as a 1."""
    return [(y, label_ink(y)) for y in (0, 1)] if _has_two_curves(scene) else [(1, "assumed")]


def _has_two_curves(scene: PredictionsScene) -> bool:
    return len(curve_labels(scene.scored)) == 2


def _class_keys(scene: PredictionsScene, label: int) -> tuple[str, ...]:
    """The key of the class whose rows lie on a curve, so that pointing at it lights them."""
    return (str(Group("class", label + 1)),) * _has_two_curves(scene)


def _group_words(scene: PredictionsScene, disc: Disc) -> Text:
    return phrase(
        tr("{rows}, predicted about {chance}. Mean cost: {cost}"),
        rows=bold(row_count(scene, disc.rows)),
        chance=bold(format_probability(disc.chance), "assumed"),
        cost=bold(with_unit(scene, disc.cost)),
    )
