"""How hard a row pushes: the slope of each loss along the logit, with the rows riding on it."""

from collections.abc import Hashable

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.train.landscape import MARGIN_LIMIT, MARGINS, BinnedPushes, binned_pushes, push
from coinbag.core.train.s_curve import TrainingLoss
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import LINE_HEIGHT, Text, bold, maths, phrase, plain, width_of, wrapped
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, HAIRLINE, LARGE, MARKER, SMALL, THICK, TITLE
from coinbag.gui.views.train import words
from coinbag.gui.views.train.axes import TrainPlot
from coinbag.gui.views.train.marks import Line, curve_on, dots, note
from coinbag.gui.views.train.words import INKS, KEYS

_BAND = 0.125  # beyond 0 and 1, as beside it
_SURE_AND_WRONG = -6.0  # a logit
_LEAST_RADIUS = 2.5
_SPARE = 1.16  # so that a disc at the end of the axis stays off its numbers
_ALL_ROWS = 0.08  # the radius of a disc that held them all, over the frame's shorter side
_FORMULAS = {"log": "|p̂ − y|", "squared": "2 |p̂ − y| p̂ (1 − p̂)"}
_NOTE_SIZES = ((LARGE, 700, 330), (TITLE, 380, 270), (SMALL, 0, 0))  # after the room that they need
_HIGH_ENOUGH = 240.0  # a frame that has room for arrows


class Push(TrainPlot):
    LAYER = Layer("push", translatable("How hard a row pushes"))
    SIZE = (360, 430)
    MINOR = True
    MODELS = ("curve",)

    def setting(self, scene: TrainScene) -> Hashable:
        return scene.rival

    def draw_still(self, scene: TrainScene) -> None:
        self.set_frame((-_SPARE * MARGIN_LIMIT, _SPARE * MARGIN_LIMIT), (-_BAND, 1 + _BAND))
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
        if scene.covered:
            return
        self._largest = _ALL_ROWS * min(frame.width, frame.height)
        track = []  # wherever a disc can come, so that the words may hold still
        for loss in scene.trained_losses:
            xs, ys = self.across(MARGINS), self.down(push(loss, MARGINS))
            track += [Box.around(x, y, self._largest) for x, y in zip(xs, ys, strict=True)]
            with still.means(self._slope(loss)):
                still.curve(xs, ys, INKS[loss], THICK, dashed=loss != "log")
        for loss in reversed(scene.trained_losses):
            with still.means(self._slope(loss)):
                self._draw_verdict(loss, track)
        room = frame._replace(left=self.x(1.5), top=self.y(1), bottom=self.y(0.5))
        key = wrapped(plain(tr("a bigger disc holds more rows")), SMALL, min(room.width, 8 * SMALL))
        lines = [Line(part, "muted") for part in key]
        note(still, lines, (frame.right, self.y(0.85)), room, markers=track)

    def draw(self, scene: TrainScene) -> None:
        if scene.covered:
            self.cover()
            return
        for loss in reversed(scene.trained_losses):
            rows = binned_pushes(loss, scene.rows, curve_on(self.live, scene, loss))
            radii = np.maximum(self._largest * np.sqrt(rows.shares), _LEAST_RADIUS)
            xs, ys = self.across(rows.margins), self.down(rows.pushes)
            with self.live.means(self._discs(scene, loss, rows)):
                dots(self.live, xs, ys, radii, f"{INKS[loss]}/45")

    def _draw_verdict(self, loss: TrainingLoss, track: list[Box]) -> None:
        """What a loss does to a row that is sure and wrong, over a long or a short arrow."""
        frame, ink = self.frame, INKS[loss]
        size = next(size for size, w, h in _NOTE_SIZES if frame.width > w and frame.height > h)
        name = plain(words.loss_name(loss))
        says = bold(tr("pushes hard") if loss == "log" else tr("hardly pushes"))
        at = (self.x(-7), self.y(0.77 if loss == "log" else 0.36))
        arrow = [Line("", ink, size)] * (frame.height > _HIGH_ENOUGH)  # room for it
        half = frame._replace(top=self.y(1), right=self.x(0), bottom=self.y(0))
        narrow = max(half.width - 2 * self._largest - GAP, 4.5 * size)
        # In long lines near its own curve; or else in short ones, wherever they fit.
        for width, room in (
            (max(half.width, narrow), half._replace(bottom=self.y(0.55 * (loss == "log")))),
            (narrow, half._replace(left=self.box.left)),
        ):
            parts = (*wrapped(name, size, width), *wrapped(says, size, width))
            lines = [Line(part, ink, size) for part in parts] + arrow
            if box := note(self.still, lines, at, room, markers=track):
                break
        if box and arrow:
            self.still.reserve(box)
            reach = MARKER + (box.width / 2 - MARKER) * float(push(loss, np.array(_SURE_AND_WRONG)))
            x, y = box.centre[0], box.bottom - size * LINE_HEIGHT / 2
            head, width = (MARKER, 1.5 * THICK) if loss == "log" else (MARKER / 2, HAIRLINE)
            neck = x + reach - 1.6 * head
            self.still.line(x - reach, y, neck, y, ink, width)
            self.still.polygon(((x + reach, y), (neck, y - head), (neck, y + head)), ink)

    def _slope(self, loss: TrainingLoss) -> Meaning:
        def about(x: float, y: float) -> Text:
            margin = self.value_at(x, y)[0]
            return phrase(
                tr("Under {name} a row pushes with {formula}: here, {value}."),
                name=bold(words.loss_name(loss), INKS[loss]),
                formula=maths(_FORMULAS[loss]),
                value=bold(f"{float(push(loss, np.array(margin))):.2g}"),
            )

        return Meaning(f"{KEYS[loss]} push", INKS[loss], about)

    def _discs(self, scene: TrainScene, loss: TrainingLoss, rows: BinnedPushes) -> Meaning:
        def about(x: float, y: float) -> Text:
            place = int(np.abs(self.across(rows.margins) - x).argmin())
            return phrase(
                tr("Rows here under {name}: {rows}. Each pushes with about {value}."),
                name=bold(words.loss_name(loss), INKS[loss]),
                rows=bold(f"{round(rows.shares[place] * scene.rows.rows):,}"),
                value=bold(f"{rows.pushes[place]:.2g}"),
            )

        return Meaning(KEYS[loss], INKS[loss], about)
