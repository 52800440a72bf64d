"""Where the rows lie on the cost curves."""

import math
from collections import defaultdict
from collections.abc import Hashable
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import Qt

from coinbag.core.cost import chance_costing
from coinbag.core.curves.averages import average_curve
from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.numbers import format_cost, format_probability
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.spread import Disc, curve_labels
from coinbag.core.stepping import snapped
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip, Spot, beside
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import CostPlot
from coinbag.gui.figure.text import LINE_HEIGHT, Text, Wording, bold, elided, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.words import cost_formula
from coinbag.gui.theme import GAP, HAIRLINE, LARGE, LINE, MARKER, SMALL, THICK, TITLE
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.discs import CLEARANCE, LARGEST, MARGIN, full_radius, offer
from coinbag.gui.views.predictions.words import (
    FORECASTERS,
    INKS,
    class_name,
    label_ink,
    loss,
    row_name,
    rows_in,
    with_unit,
)

_CRAMPED, _ROOMY = 320.0, 420.0  # widths of the frame
_COIN = 12.0  # the radius of a row, which holds its number
_ALL_ROWS = 0.065  # the radius of a disc that held every row, over the frame's size
_SPECK = 2.0
_MOST_ALIKE = 3  # more rows that are just alike share one coin
_LIFTS = [(2 * _COIN + GAP) * n for n in (*range(12), *range(-1, -12, -1))]  # of a hidden coin

_Value: TypeAlias = tuple[str, list[Spot], Meaning]  # a label that waits for its place


class _Coin(NamedTuple):
    place: Box
    mark: str  # on its face
    cost: str  # beside it
    meaning: Meaning
    hollow: bool


class RowCurves(CostPlot[PredictionsScene]):
    """Rows typed by hand are points that drag; a table's rows are discs, with area for number."""

    LAYER = Layer("curves", translatable("Rows on the cost curves"))
    BELOW = CLEARANCE
    RIGHT = LARGEST

    def applies(self, scene: PredictionsScene) -> bool:
        other_panels = scene.rival_table or scene.scored.form == "tokens"
        return not other_panels and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (430, 440) if scene.table else (540, 380)

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.table and (scene.table.classes, scene.table.form)

    def draw_still(self, scene: PredictionsScene) -> None:
        table = scene.scored
        self.set_frame((-MARGIN, 1), (0, scene.top))
        if scene.table:
            self.draw_title(tr("Where the rows lie"))
        else:
            self.draw_title(tr("Each row is a point on its curve"), tr("Rows on curves"))
        self.draw_y_axis(unit_name(scene.unit))
        if _has_two_curves(scene):
            template, event = tr("predicted probability $p̂$ of {event}"), class_name(table, 1)
            self.draw_x_axis([phrase(template, event=event), phrase(tr("predicted $p̂$"))])
        else:
            titles = tr("probability $p̂$ given to the true class"), tr("$p̂$ of the true class")
            self.draw_x_axis([phrase(title) for title in titles])
        for label, ink in _curves(scene):
            curve = average_curve(label, scene.unit, scene.top)
            with self.still.means(self._curve(scene, label, ink)):
                self.plot(self.still, *curve, ink, LINE if scene.table else THICK)

    def draw(self, scene: PredictionsScene) -> None:
        if scene.covered:  # a row's height would give its cost away
            self.live.label(
                bold(COVER), (self.frame.centre[0], self.y(scene.top / 2), "c"), size=LARGE
            )
            values = []
        else:
            values = self._draw_discs(scene) if scene.table else self._draw_rows(scene)
        for label, ink in _curves(scene):
            with self.live.means(self._curve(scene, label, ink)):
                self._name_curve(scene, label, ink)
        above = self.box._replace(bottom=self.frame.bottom)
        for text, spots, meaning in values:
            with self.live.means(meaning):
                self.live.label(bold(text), spots, meaning.ink, SMALL, within=above, name="row")
        if scene.table and not scene.covered:
            spots = [
                (self.frame.centre[0], self.frame.top + drop * SMALL, "s") for drop in (3.5, 5)
            ]
            self.live.label(tr("area: how many rows"), spots, "muted", SMALL, minor=True)

    def _curve(self, scene: PredictionsScene, label: float, ink: str) -> Meaning:
        """It holds on to no table, since the still canvas may outlast one."""
        bare = PredictionsScene(unit=scene.unit, covered=scene.covered)
        if label in (0, 1) and _has_two_curves(scene):
            event = class_name(scene.scored, int(label))
        else:
            event = "" if scene.table else tr("y = {name}", name=format_probability(label))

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

    def _draw_discs(self, scene: PredictionsScene) -> list[_Value]:
        values: list[_Value] = []
        curves = scene.summary.spread.curves
        wanted = _ALL_ROWS * math.sqrt(self.frame.width * self.frame.height)
        whole = full_radius(wanted, (disc.share for disc in chain(*curves)))
        for (label, ink), discs in zip(_curves(scene), curves, strict=True):
            also = (f"class {label + 1}",) * _has_two_curves(scene)
            beyond = [disc for disc in discs if self.off_scale(scene.in_unit(disc.cost))]
            for disc in discs[: len(discs) - len(beyond)]:
                x, y = self.x(disc.chance), self.y(scene.in_unit(disc.cost))
                radius, group = (
                    max(whole * math.sqrt(disc.share), _SPECK),
                    Group("disc", disc.number),
                )
                words = partial(_disc_words, scene, disc)
                with self.live.means(meanings.group(group, ink, words, *also)):
                    self.live.disc(x, y, radius, f"{ink}/35", ink, HAIRLINE)
                    offer(self.live, scene, group, x, y, radius)
                self.live.reserve(Box.around(x, y, radius))
            if beyond:
                values.append(self._draw_beyond(scene, beyond, ink, also))
        return values

    def _draw_beyond(
        self, scene: PredictionsScene, discs: list[Disc], ink: str, also: tuple[str, ...]
    ) -> _Value:
        """One arrow for all of a curve's rows that are off the scale, with the costliest's cost."""
        finite = [disc for disc in discs if disc.worst < math.inf]
        parts = [loss(scene, disc.worst, 2) for disc in (*finite[-1:], *discs[len(finite) :])]
        if sum(disc.rows for disc in finite) > 1:
            parts[0] = tr("up to {cost}", cost=parts[0])
        text, group = ", ".join(parts), Group("from disc", discs[0].number)

        def words() -> Text:
            return phrase(
                tr("{rows} off the scale: {cost}"),
                rows=bold(rows_in(scene, sum(disc.rows for disc in discs))),
                cost=bold(f"{text} {unit_name(scene.unit)}"),
            )

        meaning = meanings.group(group, ink, words, *also)
        with self.live.means(meaning):
            spots = self.point(discs[-1].chance, math.inf, ink)
            x, y = self.x(discs[-1].chance), self.frame.top - MARKER / 2
            offer(self.live, scene, group, x, y, MARKER)
        return text, spots, meaning

    def _draw_rows(self, scene: PredictionsScene) -> list[_Value]:
        for label in sorted(set(scene.labels) - {0, 1}):
            with self.live.means(self._curve(scene, label, "muted")):
                self.plot(
                    self.live, *average_curve(label, scene.unit, scene.top), "muted", HAIRLINE
                )
        values: list[_Value] = []
        self._coins: list[_Coin] = []
        for who, forecaster in enumerate(scene.forecasters):
            alike: dict[tuple[float, float, float], list[int]] = defaultdict(list)
            points = zip(scene.labels, forecaster.chances, forecaster.losses, strict=True)
            for row, point in enumerate(points):
                alike[point].append(row)
            for (label, chance, value), rows in alike.items():
                ink = INKS[who] if who else label_ink(label)
                shared = scene.rival or len(rows) > _MOST_ALIKE or self.off_scale(value)
                for *others, row in [rows] if shared else [[row] for row in rows]:
                    keys = (meanings.row_key(other, who) for other in others)
                    meaning = meanings.row(scene, row, ink, who, "temperature", *keys)
                    text = format_cost(value, 2) + f" ×{len(rows)}" * bool(others)
                    with self.live.means(meaning):
                        if self.off_scale(value):
                            place = Box.around(self.x(chance), self.frame.top, _COIN)
                            values.append((text, self.point(chance, value, ink), meaning))
                        else:
                            place = self._free_place(self.x(chance), self.y(value), ink)
                            mark = FORECASTERS[who] if scene.rival else str(row + 1)
                            self._coins.append(_Coin(place, mark, text, meaning, who == 1))
                    self._grip(scene, "rival" if who else "predictions", row, place)
        values += map(self._draw_coin, self._coins)
        for coin in self._coins:
            self.live.reserve(coin.place.inset(-GAP / 2, 1, -GAP / 2, 1))
        return values

    def _free_place(self, x: float, y: float, ink: str) -> Box:
        """A coin that would hide another stands above it, on a thread from its own point."""
        taken = [coin.place.grown(-2.5) for coin in self._coins]
        levels = (y - lift for lift in _LIFTS if self.frame.top <= y - lift <= self.y(0))
        level = next((at for at in levels if not Box.around(x, at, _COIN).hits_any(taken)), y)
        if level != y:
            self.live.line(x, y, x, level, ink)
        return Box.around(x, level, _COIN)

    def _draw_coin(self, coin: _Coin) -> _Value:
        live, (x, y), ink = self.live, coin.place.centre, coin.meaning.ink
        with live.means(coin.meaning):
            if coin.hollow:
                live.disc(x, y, _COIN - 1, "ring", ink)
            else:
                live.disc(x, y, _COIN, ink, "ring", HAIRLINE)
                ink = "ground"
            live.label(bold(coin.mark), (x, y, "c"), ink, SMALL, within=coin.place)
        reach = Box(x - _COIN, y - 2 * _COIN, x + _COIN, y - _COIN - 1)
        above = [other.cost for other in self._coins if reach.overlap(other.place)]
        if above:  # the cost stands beside it, unless the coin above gives the same
            spots = [] if coin.cost in above else beside(x, y, "e w s", _COIN + GAP)
        else:
            lifted = (beside(x, y - n * 1.4 * SMALL, "n ne nw e w", _COIN + 1) for n in range(3))
            spots = [*chain(*lifted), *beside(x, y, "s se sw", _COIN + 1)]
        return coin.cost, spots, coin.meaning

    def _grip(self, scene: PredictionsScene, column: str, row: int, place: Box) -> None:
        def move(x: float, y: float) -> PredictionsScene:
            return scene.with_row(
                row, **{column: scene.untempered(snapped(self.value_at(x, y)[0]))}
            )

        hand = Qt.CursorShape.OpenHandCursor
        self.live.grip(Grip(place.grown(2), row_name(row, column), move, None, hand))

    def _name_curve(self, scene: PredictionsScene, label: int, ink: str) -> None:
        """The formula goes beside the curve's steep end, and slides inward if that is taken."""
        frame = self.frame
        size = TITLE if frame.width > _ROOMY else SMALL
        inward, side = (1, "se") if label else (-1, "sw")
        spots: list[Spot] = []
        for y in (frame.top + GAP, frame.top + GAP + 2.6 * size):
            chance = chance_costing(self.value_at(0, y + 2 * size * LINE_HEIGHT)[1], scene.unit)
            x = self.x(chance if label else 1 - chance)
            spots += [(x + inward * gaps * GAP, y, side) for gaps in (2, 8)]
        formula = cost_formula(scene.unit, ink, opposite=not label)
        event = plain(class_name(scene.scored, label) if _has_two_curves(scene) else "")
        wordings: list[Wording] = [formula] if frame.width > _CRAMPED or not event else [event]
        box = self.live.label(wordings, spots, ink, size, within=frame)
        if box and _has_two_curves(scene) and frame.width > _CRAMPED:
            words: Wording = elided(
                plain(tr("if {outcome}", outcome=class_name(scene.scored, label))),
                SMALL,
                frame.width * 0.36,
            )
            x = box.left if label else box.right
            spots = [(x + inward * gaps * GAP, box.bottom, side) for gaps in (0, 2, 4)]
            self.live.label(words, spots, ink, SMALL)


def _curves(scene: PredictionsScene) -> list[tuple[int, str]]:
    """The label and the ink of each curve. With many classes, every row is scored as a 1."""
    return [(y, label_ink(y)) for y in (0, 1)] if _has_two_curves(scene) else [(1, "assumed")]


def _has_two_curves(scene: PredictionsScene) -> bool:
    return len(curve_labels(scene.scored)) == 2


def _disc_words(scene: PredictionsScene, disc: Disc) -> Text:
    return phrase(
        tr("{rows}, predicted about {chance}. Mean cost: {cost}"),
        rows=bold(rows_in(scene, disc.rows)),
        chance=bold(format_probability(disc.chance), "assumed"),
        cost=bold(with_unit(scene, disc.cost)),
    )
