"""The reliability diagram: how often things happen, against how sure the predictions were."""

import math
from collections.abc import Hashable

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.numbers import format_probability
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene, format_share
from coinbag.core.predictions.spread import Bin
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import beside
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import Text, bold, elided, phrase, plain
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, HAIRLINE, LARGE, LINE, SMALL
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.discs import CLEARANCE, LARGEST, MARGIN, full_radius, offer
from coinbag.gui.views.predictions.words import FORECASTERS, INKS, class_name, rows_in

_ALL_ROWS = 24.0  # the radius of a disc that held every row
_SPECK = 4.0
_ROOM_FOR_COUNTS = 250.0  # of the frame's width

COUNTS = Layer("counts", translatable("Each bin's count and uncertainty"))


class Reliability(Plot[PredictionsScene]):
    LAYER = Layer("reliability", translatable("Reliability diagram"))
    PARTS = (COUNTS,)
    BELOW = CLEARANCE
    RIGHT = LARGEST
    MINOR = True

    def applies(self, scene: PredictionsScene) -> bool:
        return bool(scene.table) and scene.scored.labelled and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (480 if scene.compares else 410), 440

    def setting(self, scene: PredictionsScene) -> Hashable:
        return scene.scored.classes

    def draw_still(self, scene: PredictionsScene) -> None:
        table = scene.scored
        self.set_frame((-MARGIN, 1), (0, 1 + MARGIN))
        self.draw_title(tr("Is it as sure as it should be?"), tr("Reliability"))
        if table.binary:
            up = tr("how often {event} came", event=class_name(table, 1))
            across = phrase(tr("predicted $p̂$"))
        else:
            up = tr("how often it was right")
            across = phrase(tr("$p̂$ of the likeliest class"))
        self.draw_y_axis(elided(plain(up), SMALL, self.box.width), {0: "0", 0.5: "0.5", 1: "1"})
        self.draw_x_axis([across, phrase("$p̂$")])
        diagonal = np.array([0.0, 1.0])
        with self.still.means(_CALIBRATED):
            self.plot(self.still, diagonal, diagonal, "truth", HAIRLINE)

    def draw(self, scene: PredictionsScene) -> None:
        if scene.covered:
            self.live.label(bold(COVER), beside(*self.frame.centre, "nw"), size=LARGE)
            return
        models = list(enumerate(f.summary.spread.reliability for f in scene.forecasters))
        whole = full_radius(_ALL_ROWS, (one.share for _, bins in models for one in bins))
        for who, bins in models:
            with self.live.means(_line(scene, who)):
                chances, happened = np.array([(one.chance, one.happened) for one in bins]).T
                self.plot(self.live, chances, happened, INKS[who], LINE, dashed=bool(who))
        for who, bins in reversed(models):
            for one in bins:
                self._draw_bin(scene, who, one, _radius(one, whole))
        for who, bins in models if scene.compares else ():
            with self.live.means(_line(scene, who)):
                self._name_line(who, bins, whole)
        if COUNTS.on(scene) and self.frame.width > _ROOM_FOR_COUNTS:
            self._count(scene, models, whole)
        spots = [
            spot
            for place in (0.85, 0.15, 0.7, 0.3, 0.5)
            for spot in beside(self.x(place), self.y(place), "nw se", GAP)
        ]
        with self.live.means(_CALIBRATED):
            self.live.label(tr("calibrated"), spots, "truth", SMALL, within=self.frame, minor=True)

    def _draw_bin(self, scene: PredictionsScene, who: int, one: Bin, radius: float) -> None:
        x, y, ink = self.x(one.chance), self.y(one.happened), INKS[who]
        with self.live.means(_meaning(scene, who, one)):
            if COUNTS.on(scene):
                self.live.line(x, self.y(one.low), x, self.y(one.high), f"{ink}/45", LINE)
            if who:
                self.live.disc(x, y, radius - HAIRLINE / 2, "ring", ink)
            else:
                self.live.disc(x, y, radius, ink, "ring", HAIRLINE)
            offer(self.live, scene, _group(who, one), x, y, radius)
        self.live.reserve(Box.around(x, y, radius))

    def _name_line(self, who: int, bins: tuple[Bin, ...], whole: float) -> None:
        spots = [
            spot
            for one in reversed(bins)
            for spot in beside(
                self.x(one.chance), self.y(one.happened), "e w se nw", _radius(one, whole) + GAP
            )
        ]
        self.live.label(bold(FORECASTERS[who]), spots, INKS[who], within=self.frame)

    def _count(
        self, scene: PredictionsScene, models: list[tuple[int, tuple[Bin, ...]]], whole: float
    ) -> None:
        """A count stands at the end of its bin's bar, on the side away from the diagonal."""
        room = self.frame.inset(-GAP, 0, -LARGEST, 0)
        bins = [(who, one) for who, own in models for one in own]
        for who, one in sorted(bins, key=lambda pair: -pair[1].rows):
            x, y, radius = self.x(one.chance), self.y(one.happened), _radius(one, whole) + 1
            ends = [
                (min(self.y(one.high), y - radius), "n"),
                (max(self.y(one.low), y + radius), "s"),
            ]
            spots = [
                (x + shift, end, side)
                for shift in (0, -GAP, GAP)
                for end, side in ends[:: 1 if one.happened > one.chance else -1]
            ] + beside(x, y, "e w", radius + 2)
            count, ink = _short(one.rows), INKS[who] if scene.compares else "muted"
            with self.live.means(_meaning(scene, who, one)):
                crowded = scene.compares
                self.live.label(count, spots, ink, SMALL, within=room, minor=crowded, name="count")
        frame, words = self.frame, tr("rows, and 95% range")
        corners = [(frame.right, frame.bottom - GAP, "nw"), (frame.left, frame.top + SMALL, "se")]
        self.live.label(words, corners, "muted", SMALL, within=frame, minor=True)


_CALIBRATED = Meaning(
    "calibrated",
    "truth",
    lambda *_: tr("On this line, things happen just as often as was predicted."),
)


def _line(scene: PredictionsScene, who: int) -> Meaning:
    def words(*_: float) -> Text:
        said = tr("How often things happened, against how sure the predictions were.")
        return meanings.whose(scene, who) + plain(said)

    return Meaning(f"{'rival ' * who}reliability", INKS[who], words, ("temperature",))


def _radius(one: Bin, whole: float) -> float:
    return max(whole * math.sqrt(one.share), _SPECK)


def _group(who: int, one: Bin) -> Group:
    return Group("rival bin" if who else "bin", one.number)


def _meaning(scene: PredictionsScene, who: int, one: Bin) -> Meaning:
    def words() -> Text:
        return meanings.whose(scene, who) + phrase(
            tr("{rows}, predicted {chance} on average. It came true in {share} ({low} to {high})."),
            rows=bold(rows_in(scene, one.rows)),
            chance=bold(format_probability(one.chance), INKS[who]),
            share=bold(format_share(one.happened)),
            low=format_share(one.low),
            high=format_share(one.high),
        )

    return meanings.group(_group(who, one), INKS[who], words)


def _short(count: int) -> str:
    """A count in at most four letters."""
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if count >= size * 0.9995:
            return f"{count / size:.{int(count < size * 9.95)}f}{letter}"
    return str(count)
