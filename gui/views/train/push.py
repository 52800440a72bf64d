"""How hard a row pushes: the size of each loss's gradient, with the rows as discs along it."""

from collections.abc import Hashable

import numpy as np

from coinbag.core.errors import translatable
from coinbag.core.train.landscape import MARGIN_LIMIT, MARGINS, BinnedPushes, binned_pushes, push
from coinbag.core.train.s_curve import TrainingLoss
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import NoteLine
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    bold,
    fitted,
    maths,
    phrase,
    plain,
    width_of,
    wrapped,
)
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, HAIRLINE, LARGE, MARKER, SMALL, THICK, TITLE
from coinbag.gui.views.train import meanings
from coinbag.gui.views.train.bases import TrainPanel
from coinbag.gui.views.train.meanings import INKS, KEYS

_BAND = 0.125  # beyond 0 and 1, as in the plot of the rows beside it
_SURE_AND_WRONG = -6.0  # a logit
_LEAST_RADIUS = 2.5
_LEAST_ARROW = 1.3 * MARKER  # half the length of the arrow for no push
_SPARE = 1.16  # so that a disc at the end of the axis stays off its numbers
_ALL_ROWS = 0.08  # the radius of a disc that held them all, over the frame's shorter side
_FORMULAS = {"log": "|p̂ − y|", "squared": "2 |p̂ − y| p̂ (1 − p̂)"}
_NOTE_SIZES = ((LARGE, 700, 330), (TITLE, 380, 270), (SMALL, 0, 0))  # after the room that they need
_HIGH_ENOUGH = 240.0  # a frame that has room for arrows


class Push(TrainPanel, Plot[TrainScene]):
    """A plot of a row's gradient against its margin: its logit, signed so that wrong is below 0."""

    LAYER = Layer("push", translatable("How hard a row pushes"))
    SIZE = (360, 430)
    MINOR = True
    IS_RESULT = True
    MODELS = ("curve",)

    def setting(self, scene: TrainScene) -> Hashable:
        return scene.rival

    def draw_still(self, scene: TrainScene) -> None:
        self.set_frame((-_SPARE * MARGIN_LIMIT, _SPARE * MARGIN_LIMIT), (-_BAND, 1 + _BAND))
        frame, still = self.frame, self.still
        self.draw_title(tr("How hard a row pushes"))
        still.box(frame._replace(right=self.x(0)), "ink/4")
        titles = [tr("size of its gradient, along the logit"), tr("size of its gradient")]
        title = fitted(titles, self.box.width)[0]
        self.draw_y_axis(title, {0: "0", 0.5: "0.5", 1: "1"})
        self.draw_x_axis([], {-10: "−10", 0: "0", 10: "10"})
        foot = self.foot(0, line=1)[1]
        for pair in ((tr("sure and wrong"), tr("sure and right")), (tr("wrong"), tr("right"))):
            spare = frame.width - width_of(bold("".join(pair)), SMALL) - 3 * GAP
            if frame.left + spare >= self.box.left:
                break
        still.label(bold(pair[0]), (frame.left + min(spare, 0), foot, "se"), "ink", SMALL)
        still.label(bold(pair[1]), (frame.right, foot, "sw"), "ink", SMALL)
        self._largest = _ALL_ROWS * min(frame.width, frame.height)
        for loss in scene.trained_losses:
            pushes = push(loss, MARGINS)
            with still.result(self._gradient(loss)):
                self.plot(still, MARGINS, pushes, INKS[loss], THICK, dashed=loss != "log")
                # The words keep off wherever a disc can come, so that they may hold still.
                for x, y in zip(self.x(MARGINS), self.y(pushes), strict=True):
                    still.reserve(Box.around(x, y, self._largest + 1))
        for loss in reversed(scene.trained_losses):
            with still.result(self._gradient(loss)):
                self._draw_verdict(loss)
        room = frame._replace(left=self.x(1.5), top=self.y(1), bottom=self.y(0.5))
        key = wrapped(plain(tr("a bigger disc holds more rows")), SMALL, min(room.width, 8 * SMALL))
        with still.result():
            still.note([NoteLine(part, "muted") for part in key], (frame.right, self.y(0.85)), room)

    def draw(self, scene: TrainScene) -> None:
        for loss in reversed(scene.trained_losses):
            rows = binned_pushes(loss, scene.rows, self.curve_of(scene, loss))
            radii = np.maximum(self._largest * np.sqrt(rows.shares), _LEAST_RADIUS)
            with self.live.means(self._discs(scene, loss, rows)):
                self.scatter(self.live, rows.margins, rows.pushes, radii, f"{INKS[loss]}/45")

    def _draw_verdict(self, loss: TrainingLoss) -> None:
        """Say what a loss does to a sure and wrong row, over an arrow toward “right”."""
        frame, ink = self.frame, INKS[loss]
        size = next(size for size, w, h in _NOTE_SIZES if frame.width > w and frame.height > h)
        name = plain(meanings.loss_name(loss))
        says = bold(tr("pushes hard") if loss == "log" else tr("hardly pushes"))
        at = (self.x(-7), self.y(0.77 if loss == "log" else 0.36))
        arrow = [NoteLine("", ink, size)] * (frame.height > _HIGH_ENOUGH)  # room for it
        half = frame._replace(top=self.y(1), right=self.x(0), bottom=self.y(0))
        narrow = max(half.width - 2 * self._largest - GAP, 4.5 * size)
        # In long lines near its own curve; or else in short ones, wherever they fit.
        for width, room in (
            (max(half.width, narrow), half._replace(bottom=self.y(0.55 * (loss == "log")))),
            (narrow, half._replace(left=self.box.left)),
        ):
            parts = (*wrapped(name, size, width), *wrapped(says, size, width))
            lines = [NoteLine(part, ink, size) for part in parts] + arrow
            if box := self.still.note(lines, at, room):
                break
        if box and arrow:
            self.still.reserve(box)
            reach = _LEAST_ARROW + (box.width / 2 - _LEAST_ARROW) * float(
                push(loss, np.array(_SURE_AND_WRONG))
            )
            x, y = box.centre[0], box.bottom - size * LINE_HEIGHT / 2
            width = 1.5 * THICK if loss == "log" else HAIRLINE
            self.still.arrow_between((x - reach, y), (x + reach, y), ink, width)

    def _gradient(self, loss: TrainingLoss) -> Meaning:
        def about(x: float, y: float) -> Text:
            margin = self.value_at(x, y)[0]
            return phrase(
                tr("Under {name} a row pushes with {formula}: here, {value}."),
                name=bold(meanings.loss_name(loss), INKS[loss]),
                formula=maths(_FORMULAS[loss]),
                value=bold(f"{float(push(loss, np.array(margin))):.2g}"),
            )

        return Meaning(f"{KEYS[loss]} push", INKS[loss], about)

    def _discs(self, scene: TrainScene, loss: TrainingLoss, rows: BinnedPushes) -> Meaning:
        def about(x: float, y: float) -> Text:
            index = int(np.abs(self.x(rows.margins) - x).argmin())
            return phrase(
                tr("Rows here under {name}: {rows}. Each pushes with about {value}."),
                name=bold(meanings.loss_name(loss), INKS[loss]),
                rows=bold(f"{round(rows.shares[index] * scene.rows.rows):,}"),
                value=bold(f"{rows.pushes[index]:.2g}"),
            )

        return Meaning(KEYS[loss], INKS[loss], about)
