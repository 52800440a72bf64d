"""The reliability diagram: how often things happen, against how sure the predictions were."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_accuracy, format_probability
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.spread import Bin
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.obstacles import beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import Text, bold, fitted, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, HAIRLINE, LINE, SMALL
from coinbag.gui.views.predictions import discs
from coinbag.gui.views.predictions.discs import GroupDisc
from coinbag.gui.views.predictions.wording import (
    MODEL_INKS,
    MODEL_NAMES,
    class_name,
    model_prefix,
    row_count,
)

_ALL_ROWS = 24.0  # the radius of a disc that held every row; with two models, two thirds of it
_SPECK = 4.0  # the least radius
_TELLING_ROWS, _TELLING_SHARE = 5, 0.02  # a bin with less of both is noise, and off the line
_ROOM_FOR_COUNTS = 250.0  # of the frame's width

COUNTS = Layer("counts", translatable("Each bin's count and uncertainty"))
BOTH_COUNTS = Layer("ranges", translatable("Counts and uncertainty of two models"), at_first=False)


class Reliability(Plot[PredictionsScene]):
    """Each bin is a disc. Two models' counts and intervals would tangle, so those start off."""

    LAYER = Layer("reliability", translatable("Reliability diagram"))
    PARTS = (COUNTS, BOTH_COUNTS)
    IS_RESULT = MINOR = True
    BELOW = discs.CLEARANCE
    RIGHT = discs.LARGEST

    def applies(self, scene: PredictionsScene) -> bool:
        asked_for = self.alone and scene.table is not None and scene.table.labelled
        return (scene.shows_reliability or asked_for) and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (480 if scene.compares else 410), 440

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.scored.classes

    def draw_still(self, scene: PredictionsScene) -> None:
        table = scene.scored
        self.set_frame((-discs.MARGIN, 1), (0, 1 + discs.MARGIN))
        self.draw_title(tr("Is it as sure as it should be?"), tr("Reliability"))
        if table.binary:
            up = tr("how often {event} came", event=class_name(table, 1))
            across = phrase(tr("predicted $p̂$"))
        else:
            up = tr("how often it was right")
            across = phrase(tr("$p̂$ of the likeliest class"))
        self.draw_y_axis(fitted([up], self.box.width)[0], {0: "0", 0.5: "0.5", 1: "1"})
        self.draw_x_axis([across, phrase("$p̂$")])
        diagonal = np.array([0.0, 1.0])
        with self.still.means(_CALIBRATED):
            self.plot(self.still, diagonal, diagonal, "truth", HAIRLINE)

    def draw(self, scene: PredictionsScene) -> None:
        models = [own.summary.spread.reliability for own in scene.models]
        wanted = _ALL_ROWS * (2 / 3 if scene.compares else 1)
        whole = discs.full_radius(wanted, (one.share for bins in models for one in bins))
        groups = [[_disc(scene, m, one, whole) for one in bins] for m, bins in enumerate(models)]
        counted = (BOTH_COUNTS if scene.compares else COUNTS).on(scene)
        for model, bins in enumerate(models):
            self._draw_line(scene, model, bins, groups[model], intervals=counted)
        for model, own in reversed(list(enumerate(groups))):
            ink = MODEL_INKS[model]
            with self.live.means(self._bins_meaning(model, own)):
                discs.scatter(
                    self, own, *(("ring", ink, LINE) if model else (ink, "ring", HAIRLINE))
                )
                discs.make_pickable(self, scene, own)
        for model, own in enumerate(groups) if scene.compares else ():
            self._name_line(scene, model, own)
        if counted and self.frame.width > _ROOM_FOR_COUNTS:
            self._write_counts(scene, models, groups)
        self._name_diagonal()

    def draw_cover(self, scene: PredictionsScene) -> None:
        frame = self.frame
        self.live.question_mark(frame.inset(right=frame.width / 3, bottom=frame.height / 3))
        self._name_diagonal()

    def _draw_line(
        self,
        scene: PredictionsScene,
        model: int,
        bins: Sequence[Bin],
        groups: list[GroupDisc],
        *,
        intervals: bool,
    ) -> None:
        """Join a model's bins, but for nearly empty ones, and stand each on its 95% interval."""
        ink = MODEL_INKS[model]
        xs, ys, low, high = np.array([(b.chance, b.happened, b.low, b.high) for b in bins]).T
        joined = [one.rows >= _TELLING_ROWS or one.share >= _TELLING_SHARE for one in bins]
        with self.live.means(_line_meaning(scene, model)):
            self.plot(self.live, xs[joined], ys[joined], ink, LINE, dashed=bool(model))
        if intervals:
            with self.live.means(self._bins_meaning(model, groups)):
                self.stems(self.live, xs, high, low, f"{ink}/45")
            for x, bottom, top in zip(*(v.tolist() for v in (xs, low, high)), strict=True):
                self.live.obstacles.add_line(self.x(x), self.y(top), self.x(x), self.y(bottom))

    def _bins_meaning(self, model: int, groups: list[GroupDisc]) -> Meaning:
        return discs.meaning_of(self, groups, f"{'rival ' * model}bins", MODEL_INKS[model])

    def _name_line(self, scene: PredictionsScene, model: int, groups: list[GroupDisc]) -> None:
        spots = [
            spot
            for disc in reversed(groups)
            for spot in beside(self.x(disc.x), self.y(disc.y), "e w se nw", disc.radius + GAP)
        ]
        with self.live.means(_line_meaning(scene, model)):
            self.live.label(bold(MODEL_NAMES[model]), spots, MODEL_INKS[model], within=self.frame)

    def _name_diagonal(self) -> None:
        spots = [
            spot
            for along in (0.85, 0.15, 0.7, 0.3, 0.5)
            for gaps in (1, 4)
            for spot in beside(self.x(along), self.y(along), "nw se", gaps * GAP)
        ]
        with self.live.means(_CALIBRATED):
            self.live.label(tr("calibrated"), spots, "truth", SMALL, within=self.frame, minor=True)

    def _write_counts(
        self, scene: PredictionsScene, models: list[tuple[Bin, ...]], groups: list[list[GroupDisc]]
    ) -> None:
        """Write each count at the end of its bin's interval, on the side away from the diagonal."""
        frame, room = self.frame, self.frame.inset(-GAP, 0, -discs.LARGEST, 0)
        bins = [
            (model, one, disc)
            for model, own in enumerate(models)
            for one, disc in zip(own, groups[model], strict=True)
        ]
        for model, one, disc in sorted(bins, key=lambda each: -each[1].rows):
            x, y, radius = self.x(one.chance), self.y(one.happened), disc.radius + 1
            ends = [
                (min(self.y(one.high), y - radius), "n"),
                (max(self.y(one.low), y + radius), "s"),
            ]
            spots = [
                (x + shift, end, side)
                for shift in (0, -GAP, GAP)
                for end, side in ends[:: 1 if one.happened > one.chance else -1]
            ] + beside(x, y, "e w", radius + 2)
            count, crowded = _short(one.rows), scene.compares
            ink = MODEL_INKS[model] if crowded else "muted"
            with self.live.means(
                discs.meaning_of(self, [disc], str(disc.group), MODEL_INKS[model])
            ):
                self.live.label(count, spots, ink, SMALL, within=room, minor=crowded, name="count")
        corners = [(frame.right, frame.bottom - GAP, "nw"), (frame.left, frame.top + SMALL, "se")]
        self.live.label(
            tr("rows, and 95% range"), corners, "muted", SMALL, within=frame, minor=True
        )


_CALIBRATED = Meaning(
    "calibrated",
    "truth",
    lambda *_: tr("On this line, things happen just as often as was predicted."),
)


def _line_meaning(scene: PredictionsScene, model: int) -> Meaning:
    def words(*_: float) -> Text:
        said = tr("How often things happened, against how sure the predictions were.")
        return model_prefix(scene, model) + plain(said)

    return Meaning(f"{'rival ' * model}reliability", MODEL_INKS[model], words, ("temperature",))


def _disc(scene: PredictionsScene, model: int, one: Bin, whole: float) -> GroupDisc:
    """A bin's disc. `whole` is the radius of one that held every row."""
    group = Group("rival bin" if model else "bin", one.number)
    radius = max(whole * math.sqrt(one.share), _SPECK)
    return GroupDisc(group, one.chance, one.happened, radius, partial(_words, scene, model, one))


def _words(scene: PredictionsScene, model: int, one: Bin) -> Text:
    return model_prefix(scene, model) + phrase(
        tr("{rows}, predicted {chance} on average. It came true in {share} ({low} to {high})."),
        rows=bold(row_count(scene, one.rows)),
        chance=bold(format_probability(one.chance), MODEL_INKS[model]),
        share=bold(format_accuracy(one.happened)),
        low=format_accuracy(one.low),
        high=format_accuracy(one.high),
    )


def _short(count: int) -> str:
    """A count in at most four characters, such as "1.2k"."""
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if count >= size * 0.9995:
            return f"{count / size:.{int(count < size * 9.95)}f}{letter}"
    return str(count)
