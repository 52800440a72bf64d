"""How hard a row pushes: the slope of each loss along the logit, with the rows riding on it."""

import math
from collections.abc import Hashable

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.train.descent import Racer
from coinbag.core.train.landscape import LOGIT_REACH, MARGINS, crowd, push
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.items import Points
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import LINE_HEIGHT, Text, maths, phrase, plain, width_of, wrapped
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, HAIRLINE, LARGE, MARKER, SMALL, THICK, TITLE
from coinbag.gui.views.train import words
from coinbag.gui.views.train.axes import TrainPlot
from coinbag.gui.views.train.marks import Line, dots, note
from coinbag.gui.views.train.words import INKS, KEYS, bold

_BAND = 0.125  # beyond 0 and 1, as beside it
_SURE_AND_WRONG = -6.0  # a logit
_LEAST_RADIUS = 2.5
_SPARE = 1.08  # so that a disc at the end of the axis stays on the page
_ALL_ROWS = 0.085  # the radius of a disc that held them all, as a share of the frame's size
_FORMULAS = {"log": "|p̂ − y|", "squared": "2 |p̂ − y| p̂ (1 − p̂)"}
_NOTE_SIZES = ((LARGE, 700, 330), (TITLE, 380, 270), (SMALL, 0, 0))  # after the room that they need
_HIGH_ENOUGH = 240.0  # a frame that has room for arrows


class Push(TrainPlot):
    LAYER = Layer("push", translatable("How hard a row pushes"))
    SIZE = (360, 430)
    MINOR = True

    def applies(self, scene: TrainScene) -> bool:
        return scene.model == "curve" and super().applies(scene)

    def setting(self, scene: TrainScene) -> Hashable:
        return scene.rival

    def draw_still(self, scene: TrainScene) -> None:
        self.set_frame((-_SPARE * LOGIT_REACH, _SPARE * LOGIT_REACH), (-_BAND, 1 + _BAND))
        frame, still = self.frame, self.still
        self.draw_title(tr("How hard a row pushes"))
        still.box(frame._replace(right=self.x(0)), "ink/4")
        titles = [tr("slope of its loss, along the logit"), tr("slope of its loss")]
        title = next((t for t in titles if width_of(plain(t), SMALL) < self.box.width), titles[-1])
        self.draw_y_axis(title, {0: "0", 0.5: "0.5", 1: "1"})
        self.draw_x_axis([], {-10: "−10", 0: "0", 10: "10"})
        foot = self.foot(0, line=1)[1]
        for pair in ((tr("sure and wrong"), tr("sure and right")), (tr("wrong"), tr("right"))):
            spare = frame.width - width_of(bold("".join(pair)), SMALL) - 3 * GAP
            if frame.left + spare >= self.box.left:
                break
        still.label(bold(pair[0]), (frame.left + min(spare, 0), foot, "se"), "ink", SMALL)
        still.label(bold(pair[1]), (frame.right, foot, "sw"), "ink", SMALL)
        curves = [self.points(MARGINS, push(loss, MARGINS)) for loss in scene.racers]
        if scene.covered:
            still.label(bold("?"), (*frame.centre, "c"), "muted", 2 * LARGE)
            return
        for loss, curve in zip(scene.racers, curves, strict=True):
            with still.means(self._slope(loss)):
                still.curve(curve.xs, curve.ys, INKS[loss], THICK, dashed=loss != "log")
        for loss in reversed(scene.racers):
            with still.means(self._slope(loss)):
                self._draw_verdict(loss, curves)
        room = frame._replace(left=self.x(1.5), top=self.y(1), bottom=self.y(0.5))
        key = wrapped(plain(tr("a bigger disc holds more rows")), SMALL, min(room.width, 8 * SMALL))
        note(still, [Line(part, "muted") for part in key], (frame.right, self.y(0.85)), room)

    def draw(self, scene: TrainScene) -> None:
        whole = _ALL_ROWS * math.sqrt(self.frame.height * self.frame.width)
        for loss in () if scene.covered else reversed(scene.racers):
            rows = crowd(loss, scene.rows, scene.fit(loss).curve)
            with self.live.means(self._crowd(scene, loss)):
                radii = np.maximum(whole * np.sqrt(rows.shares), _LEAST_RADIUS)
                xs, ys = self.across(rows.margins), self.down(rows.pushes)
                dots(self.live, xs, ys, radii, f"{INKS[loss]}/45")

    def _draw_verdict(self, loss: Racer, curves: list[Points]) -> None:
        """What a loss does to a row that is sure and wrong, over a long or a short arrow."""
        frame, ink = self.frame, INKS[loss]
        size = next(size for size, w, h in _NOTE_SIZES if frame.width > w and frame.height > h)
        room = Box(frame.left, self.y(0.93), self.x(-1.5 if loss == "log" else 0), self.y(0.1))
        says = bold(tr("pushes hard") if loss == "log" else tr("hardly pushes"))
        parts = (
            *wrapped(plain(words.loss_name(loss)), size, room.width),
            *wrapped(says, size, room.width),
        )
        lines = [Line(part, ink, size) for part in parts]
        lines += [Line("", ink, size)] * (frame.height > _HIGH_ENOUGH)  # room for the arrow
        at = (self.x(-7), self.y(0.77 if loss == "log" else 0.36))
        if (box := note(self.still, lines, at, room, curves)) and len(lines) > len(parts):
            self.still.reserve(box)
            half = MARKER + room.width / 4 * float(push(loss, np.array(_SURE_AND_WRONG)))
            x, y = box.centre[0], box.bottom - size * LINE_HEIGHT / 2
            head, width = (MARKER, 1.5 * THICK) if loss == "log" else (MARKER / 2, HAIRLINE)
            neck = x + half - 1.6 * head
            self.still.line(x - half, y, neck, y, ink, width)
            self.still.polygon(((x + half, y), (neck, y - head), (neck, y + head)), ink)

    def _slope(self, loss: Racer) -> Meaning:
        def about(x: float, y: float) -> Text:
            margin = self.value_at(x, y)[0]
            return phrase(
                tr("Under {name} a row pushes with {formula}: here, {value}."),
                name=bold(words.loss_name(loss), INKS[loss]),
                formula=maths(_FORMULAS[loss]),
                value=bold(f"{float(push(loss, np.array(margin))):.2g}"),
            )

        return Meaning(f"{KEYS[loss]} push", INKS[loss], about)

    def _crowd(self, scene: TrainScene, loss: Racer) -> Meaning:
        def about(x: float, y: float) -> Text:
            rows = crowd(loss, scene.rows, scene.fit(loss).curve)
            place = int(np.abs(self.across(rows.margins) - x).argmin())
            return phrase(
                tr("Rows here under {name}: {rows}. Each pushes with about {value}."),
                name=bold(words.loss_name(loss), INKS[loss]),
                rows=bold(f"{round(rows.shares[place] * scene.rows.rows):,}"),
                value=bold(f"{rows.pushes[place]:.2g}"),
            )

        return Meaning(KEYS[loss], INKS[loss], about)
