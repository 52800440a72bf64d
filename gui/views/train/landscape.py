"""The loss landscape over the slope and the intercept: as contour maps, and as hills."""

from collections.abc import Hashable
from functools import partial
from itertools import chain
from typing import ClassVar

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from coinbag.core.errors import translatable
from coinbag.core.measures import Floats
from coinbag.core.train.dataset import Rows
from coinbag.core.train.formats import format_value, format_weight
from coinbag.core.train.landscape import highest_log_loss, landscape, profile, weight_limit
from coinbag.core.train.s_curve import Curve, TrainingLoss, best, mean_loss
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.axes import Axes, Range
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip, NoteLine
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.obstacles import beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT
from coinbag.gui.figure.text import LINE_HEIGHT, Text, Wording, bold, fitted, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LARGE, LINE, MARKER, SMALL
from coinbag.gui.views.train import meanings
from coinbag.gui.views.train.bases import TrainPanel
from coinbag.gui.views.train.meanings import BOLD_LINE, INKS, KEYS

_NUMBERS = 42.0  # the room for those of the upright axis
_SIDE_BY_SIDE = 1.35  # the shape of a panel from which its two plots stand so
_GUTTER = 3 * GAP  # between the two plots
_OUTER_TICK = 0.8  # of the weights' limit
_FOOTPRINTS = 12  # the first steps each leave a dot
_MOST_CORNERS = 24  # of a path
_SQUARED_TOP = 2.0  # of its hill's axis, which leaves room for a ball and its words
_SHADE = 3.2  # percent more for each level
_BOTTOMLESS = translatable("{loss}: no lowest point")
_BALL = 1.5 * MARKER
_NOTE_SIZES = ((LARGE, 440), (BODY, 330), (SMALL, -np.inf))  # after the width that they need


class _PlotPerLoss(TrainPanel):
    """A plot for each loss, with the slope w across."""

    MODELS = ("curve",)
    HEADINGS: ClassVar[dict[TrainingLoss, str]]  # each says what shape its loss has

    def __init__(self) -> None:
        super().__init__()
        self._all_axes = {loss: Axes(self) for loss in INKS}
        self.axes: dict[TrainingLoss, Axes] = {}  # those on show

    def y_range(self, scene: TrainScene, loss: TrainingLoss) -> Range:
        raise NotImplementedError

    def heading(self, loss: TrainingLoss) -> str:
        """The translatable heading of a loss's plot."""
        return self.HEADINGS[loss]

    def place_axes(self, scene: TrainScene, room: Box, limit: float, titles: list[Wording]) -> None:
        """Share the room among the losses, and write each one's heading and horizontal axis."""
        losses = scene.trained_losses[::-1]
        inner = room.inset(right=MARKER, bottom=FOOT)
        wide = room.width > _SIDE_BY_SIDE * room.height
        columns, rows = (len(losses), 1) if wide else (1, len(losses))
        width, height = (inner.width + _GUTTER) / columns, (inner.height + _GUTTER) / rows
        self._text_size = size = next(s for s, w in _NOTE_SIZES if min(width, 1.5 * height) > w)
        self.axes = {loss: self._all_axes[loss] for loss in losses}
        for index, (loss, axes) in enumerate(self.axes.items()):
            left, top = inner.left + index * wide * width, inner.top + index * (not wide) * height
            cell = Box(left, top, left + width - _GUTTER, top + height - _GUTTER)
            frame = cell.inset(left=_NUMBERS, top=size * LINE_HEIGHT + GAP)
            axes.show_ranges(frame, (-limit, limit), self.y_range(scene, loss))
            self._write_heading(loss, cell)
            self.still.line(frame.left, frame.bottom, frame.right, frame.bottom, "axis")
            if wide or loss == losses[-1]:
                ticks = (-_OUTER_TICK * limit, 0.0, _OUTER_TICK * limit)
                title = fitted(titles, cell.width)[0]
                axes.draw_x_axis(title, {tick: format_value(tick, 6) for tick in ticks})

    def number_y_axis(self, axes: Axes, values: list[float]) -> None:
        for value in values:
            spot = axes.frame.left - GAP, axes.y(value), "w"
            self.still.label(format_value(value, 6), spot, "muted", SMALL)

    def label_ground(
        self, scene: TrainScene, loss: TrainingLoss, x: float, y: float, *, backed: bool
    ) -> None:
        """Say what the gradient is like under a curve that has far to go."""
        if not scene.behind(loss):
            return
        frame, size, wordings = self.axes[loss].frame, self._text_size, [tr("steep here")]
        if scene.stuck(loss):
            wordings = (
                [tr("nearly flat: stuck"), tr("stuck")] if scene.step else [tr("nearly flat")]
            )
        room = frame.inset(left=4, right=4)
        text = fitted(map(bold, wordings), room.width - GAP, (size,))[0]
        lift = _BALL + GAP + size * LINE_HEIGHT / 2
        level = y - lift if y - 1.5 * lift > frame.top else y + lift
        near = x // 2 * 2, level // 2 * 2  # so that it holds still over a curve that creeps
        line = NoteLine(text, INKS[loss], size, f"{KEYS[loss]} ground")
        self.live.note([line], near, room, backed=backed)

    def _write_heading(self, loss: TrainingLoss, cell: Box) -> None:
        name, spot = meanings.loss_name(loss), (cell.left, cell.top + 2, "se")
        write = partial(self.still.label, ink=INKS[loss], size=self._text_size, within=cell)
        with self.still.result():
            written = write(bold(tr(self.heading(loss), loss=name)), spot)
        if not written:
            write(bold(name), spot)


class Maps(_PlotPerLoss):
    """The landscape from above, with contour lines. The higher the loss, the deeper its shade."""

    LAYER = Layer("landscape", translatable("The loss landscape"))
    SIZE = (340, 430)
    MINOR = True
    IS_RESULT = True
    HEADINGS: ClassVar = {
        "log": translatable("{loss}: one bowl"),
        "squared": translatable("{loss}: a plateau"),
    }

    _rows: Rows  # whose landscape is drawn
    _other_rows: Hashable = None  # all of them but the selected one

    def setting(self, scene: TrainScene) -> Hashable:
        """While a row is dragged the maps hold still, as they take longer than a frame."""
        held = self.live.on_screen and QGuiApplication.mouseButtons()
        others = scene.unedited, scene.other_edits
        if not held or others != self._other_rows:
            self._rows, self._other_rows = scene.rows, others
        return self._rows, scene.rival

    def y_range(self, scene: TrainScene, loss: TrainingLoss) -> Range:
        return -self._limit, self._limit

    def draw_still(self, scene: TrainScene) -> None:
        titles: list[Wording] = [
            phrase(tr("slope $w$ across, intercept $b$ up")),
            phrase(tr("$w$ across, $b$ up")),
        ]
        self._limit = limit = weight_limit(self._rows)
        self.place_axes(scene, self.draw_title(tr("The loss landscape")), limit, titles)
        for loss, axes in self.axes.items():
            self.number_y_axis(axes, [0.0, -_OUTER_TICK * limit, _OUTER_TICK * limit])
            with self.still.result():
                self._draw_contours(scene, loss)
                self._draw_best(loss)

    def draw_cover(self, scene: TrainScene) -> None:
        for loss, axes in self.axes.items():
            self.live.question_mark(axes.frame)
            self._draw_position(scene, loss)

    def draw(self, scene: TrainScene) -> None:
        live = self.live
        for loss, axes in self.axes.items():
            path, ink = scene.path(loss).clip(-self._limit, self._limit), INKS[loss]
            xs, ys = axes.x(path[:, 0]), axes.y(path[:, 1])
            with live.means(meanings.trained_curve(scene, loss)):
                if np.hypot(xs - xs[-1], ys - ys[-1]).max() > MARKER:  # else the marker hides it
                    corners, (ws, bs) = _corners(xs, ys), path.T
                    axes.plot(live, ws[corners], bs[corners], ink, LINE, dashed=loss != "log")
                    axes.scatter(live, ws[:_FOOTPRINTS], bs[:_FOOTPRINTS], LINE + 0.8, ink)
                if point := self._draw_position(scene, loss):
                    self.label_ground(scene, loss, *point, backed=True)
            if len(path) > 1:
                with live.means(meanings.start(scene)):
                    spots = beside(float(xs[0]), float(ys[0]), "s n", MARKER + 1)
                    live.label(tr("start"), spots, "ink", SMALL, within=axes.frame, minor=True)

    def _draw_position(self, scene: TrainScene, loss: TrainingLoss) -> tuple[float, float] | None:
        """Mark a curve's weights. Returns their place on the page, unless they are off the map."""
        live, axes, ink = self.live, self.axes[loss], INKS[loss]
        move, cursor = partial(_start_at, scene, axes), Qt.CursorShape.CrossCursor
        live.grip(Grip(axes.frame, tr("start"), move, cursor=cursor, key="intercept"))
        curve = self.curve_of(scene, loss)
        w, b = (min(max(weight, -self._limit), self._limit) for weight in curve)
        with live.means(meanings.trained_curve(scene, loss)):
            axes.point(w, b, ink, hollow=(w, b) != curve)
            if (w, b) == curve:
                return axes.x(w), axes.y(b)
            weights = ", ".join(map(format_weight, scene.visible.fit(loss).curve))
            spots = beside(axes.x(w), axes.y(b), "nw sw ne se", MARKER)
            live.label(f"({weights})", spots, ink, SMALL, within=axes.frame)
        return None

    def heading(self, loss: TrainingLoss) -> str:
        """Where the classes can be parted, the log loss falls for ever, and is no bowl."""
        _, has_lowest = best("log", self._rows)
        return _BOTTOMLESS if loss == "log" and not has_lowest else super().heading(loss)

    def _draw_contours(self, scene: TrainScene, loss: TrainingLoss) -> None:
        ground, still, axes = landscape(loss, self._rows), self.still, self.axes[loss]
        frame, about = axes.frame, partial(self._about_point, scene, loss)
        with still.means(Meaning(f"{KEYS[loss]} map", INKS[loss], about)):
            still.box(frame, "ink/1")
        for level, band in enumerate(ground.bands, 1):
            axes.outlines(still, band, None, fill=f"axis/{round(_SHADE * level)}")
        axes.outlines(still, list(chain(*ground.lines)), "axis/55", 0.75 * HAIRLINE)
        if not self._rows.one_class:
            falling = best("log", self._rows).curve.slope < 0
            x, side = (frame.right - GAP, "nw") if falling else (frame.left + GAP, "ne")
            still.label(tr("high"), (x, frame.bottom - 2, side), "ink", SMALL, within=frame)

    def _draw_best(self, loss: TrainingLoss) -> None:
        axes, ((w, b), exists) = self.axes[loss], best(loss, self._rows)
        about: Wording = tr("There is no lowest point: a steeper curve is always better.")
        if exists:
            template = tr("The lowest point: $w$ = {slope}, $b$ = {intercept}")
            about = phrase(template, slope=format_weight(w), intercept=format_weight(b))
        with self.still.means(said(f"{KEYS[loss]} best", "truth", about)):
            name = tr("lowest") if exists else tr("ever lower")
            if exists and max(abs(w), abs(b)) <= self._limit:
                axes.scatter(self.still, w, b, MARKER + 1, "truth", symbol="+")
                self.still.reserve(Box.around(axes.x(w), axes.y(b), MARKER))
                sides = "e se ne s n" if w > 0 else "w sw nw s n"
                spots = beside(axes.x(w), axes.y(b), sides, MARKER + GAP)
            else:
                name = f"{name} →" if w >= 0 else f"← {name}"
                spots = [(axes.x(w), axes.y(0.0) + 2.5 * MARKER, "sw" if w >= 0 else "se")]
            self.still.label(bold(name), spots, "truth", SMALL, within=axes.frame, name="best")

    def _about_point(self, scene: TrainScene, loss: TrainingLoss, x: float, y: float) -> Text:
        curve = _weights_at(self.axes[loss], x, y)
        value = mean_loss(loss, self._rows, curve)
        return phrase(
            tr("Mean {name} at $w$ = {slope}, $b$ = {intercept}: {value}. Click to start here."),
            name=meanings.loss_name(loss),
            slope=format_value(curve.slope),
            intercept=format_value(curve.intercept),
            value=bold(meanings.cost(scene, value) if loss == "log" else scene.shown_cost(value)),
        )


class Hills(_PlotPerLoss):
    """The landscape from the side, cut along the slope at each curve's own intercept."""

    LAYER = Layer("hills", translatable("The loss as a hill"), at_first=False)
    SIZE = (460, 430)
    IS_RESULT = True
    HEADINGS: ClassVar = {
        "log": translatable("{loss}: no plateau"),
        "squared": translatable("{loss}: a plateau"),
    }

    def setting(self, scene: TrainScene) -> Hashable:
        """The axes are those of the unedited rows, so that they hold still under a dragged one."""
        return scene.unedited, scene.rival

    def y_range(self, scene: TrainScene, loss: TrainingLoss) -> Range:
        top = scene.in_unit(highest_log_loss(scene.unedited)) if loss == "log" else _SQUARED_TOP
        return 0.0, top

    def draw_still(self, scene: TrainScene) -> None:
        room = self.draw_title(tr("Gradient descent goes downhill"), tr("Downhill"))
        self.place_axes(scene, room, weight_limit(scene.unedited), [phrase(tr("slope $w$"))])
        for loss, axes in self.axes.items():
            most = int(0.9 * axes.ranges[1][1])
            tick = most // 5 * 5 or most
            with self.still.result():
                self.number_y_axis(axes, [0, tick] if tick else [0])
                if tick and loss == "log":
                    spot = axes.frame.left - GAP, axes.y(tick) + SMALL * LINE_HEIGHT, "w"
                    self.still.label(unit_name(scene.unit), spot, "muted", SMALL)

    def draw_cover(self, scene: TrainScene) -> None:
        for axes in self.axes.values():
            self.live.question_mark(axes.frame)

    def draw(self, scene: TrainScene) -> None:
        live = self.live
        for loss, axes in self.axes.items():
            curve, ink = self.curve_of(scene, loss), INKS[loss]
            (_, limit), (_, top) = axes.ranges
            slopes, losses = profile(loss, scene.rows, curve.intercept, limit)
            heights = np.minimum(losses * (scene.in_unit(1.0) if loss == "log" else 1.0), top)
            x, y = _ball_centre(axes, slopes, heights, curve.slope)
            with live.means(meanings.trained_curve(scene, loss)):
                base = [(limit, 0), (-limit, 0), (-limit, heights[0])]
                ground = np.concatenate((np.column_stack((slopes, heights)), base))
                axes.outlines(live, [ground], None, fill=f"{ink}/12")
                axes.plot(live, slopes, heights, ink, BOLD_LINE, dashed=loss != "log")
            start = _ball_centre(axes, slopes, heights, scene.slope) if scene.step else (x, y)
            if abs(start[0] - x) > 2 * _BALL:
                with live.means(meanings.start(scene)):
                    axes.scatter(live, *axes.value_at(*start), _BALL - 1, None, "axis", HAIRLINE)
                    spots = beside(*start, "ne nw n", _BALL)
                    live.label(tr("start"), spots, "muted", SMALL, within=axes.frame, minor=True)
            with live.means(meanings.trained_curve(scene, loss)):
                axes.scatter(live, *axes.value_at(x, y), _BALL, ink)
                live.reserve(Box.around(x, y, _BALL))
                self.label_ground(scene, loss, x, y - GAP, backed=False)
            self._mark_lowest(loss, slopes, heights)
            live.grip(Grip(axes.frame, tr("slope"), partial(_slope_at, scene, axes), key="slope"))

    def _mark_lowest(self, loss: TrainingLoss, slopes: Floats, heights: Floats) -> None:
        """The far side of the valley rises so gently that its bottom must be pointed out."""
        axes, index = self.axes[loss], int(heights.argmin())
        if 0 < index < len(slopes) - 1 and heights[index] < min(heights[0], heights[-1]) - 1e-3:
            w, height = float(slopes[index]), float(heights[index])
            about = tr("The lowest point of this hill. Beyond it, the loss rises again.")
            with self.live.means(said(f"{KEYS[loss]} best", "truth", about)):
                axes.scatter(self.live, w, height, MARKER + 1, "truth", symbol="+")
                spots = beside(axes.x(w), axes.y(height), "n ne nw", MARKER + GAP)
                spots += beside(axes.x(w), axes.y(height), "n", 2 * _BALL + GAP)
                self.live.label(tr("lowest"), spots, "truth", SMALL, within=axes.frame, minor=True)


def _ball_centre(axes: Axes, slopes: Floats, heights: Floats, slope: float) -> tuple[float, float]:
    """Where on the page a ball lies that touches the hill at a slope, kept inside the frame."""
    xs, ys, frame = axes.x(slopes), axes.y(heights), axes.frame
    x = min(max(axes.x(slope), frame.left), frame.right)
    before, y, after = np.interp((x - 1, x, x + 1), xs, ys).tolist()
    tilt = (after - before) / 2
    lift = (_BALL + BOLD_LINE / 2) / float(np.hypot(1, tilt))
    return min(max(x + tilt * lift, frame.left), frame.right), max(y - lift, frame.top)


def _weights_at(axes: Axes, x: float, y: float) -> Curve:
    """The round weights under a point of the page, or at the nearest edge of the plot."""
    limit = axes.ranges[0][1]
    return Curve(*(round(min(max(value, -limit), limit), 1) for value in axes.value_at(x, y)))


def _start_at(scene: TrainScene, axes: Axes, x: float, y: float) -> TrainScene:
    return scene.starting(*_weights_at(axes, x, y))


def _slope_at(scene: TrainScene, axes: Axes, x: float, y: float) -> TrainScene:
    return scene.moved("slope", _weights_at(axes, x, y).slope)


def _corners(xs: Floats, ys: Floats) -> list[int]:
    """The indices of a few points, evenly spread along a path, with both its ends."""
    along = np.hypot(xs[1:] - xs[:-1], ys[1:] - ys[:-1]).cumsum()
    stretches = np.arange(0, along[-1], max(along[-1] / _MOST_CORNERS, MARKER))
    return sorted({0, *(along.searchsorted(stretches[1:]) + 1).tolist(), len(along)})
