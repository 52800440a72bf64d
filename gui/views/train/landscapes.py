"""The way down: each loss over the slope and the intercept, from above and from the side."""

from collections.abc import Hashable
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import COVER
from coinbag.core.measures import Floats
from coinbag.core.numbers import format_cost
from coinbag.core.train.dataset import Rows
from coinbag.core.train.formats import format_value, format_weight
from coinbag.core.train.landscape import landscape, profile, weight_limit
from coinbag.core.train.s_curve import Curve, TrainingLoss, best, mean_loss
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip, beside
from coinbag.gui.figure.items import Points
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT
from coinbag.gui.figure.text import LINE_HEIGHT, Text, Wording, bold, phrase, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LARGE, LINE, MARKER, SMALL
from coinbag.gui.views.train import words
from coinbag.gui.views.train.axes import TrainPanel
from coinbag.gui.views.train.marks import Line, Numbers, OutlinesItem, cross, curve_on, dots, note
from coinbag.gui.views.train.words import BOLD_LINE, INKS, KEYS

_NUMBERS = 42.0  # the room for those of the upright axis
_SIDE_BY_SIDE = 1.35  # the shape of a panel from which its two frames stand so
_FOOTPRINTS = 12  # the first steps each leave a dot
_MOST_CORNERS = 24  # of a path
_SQUARED_TOP = 2.0  # of its hill's frame, which leaves room for a ball and its words
_SHADE = 3.2  # percent more for each level
_BALL = 1.5 * MARKER
_NOTE_SIZES = ((LARGE, 440), (BODY, 330), (SMALL, -np.inf))  # after the width that they need


class _Frame(NamedTuple):
    """A box that shows slopes from -reach to reach across, and from low to high upward."""

    box: Box
    reach: float
    low: float
    high: float

    def x(self, slope: Any) -> Any:
        return np.interp(slope, (-self.reach, self.reach), self.box[::2])

    def y(self, value: Any) -> Any:
        return np.interp(value, (self.low, self.high), self.box[::-2])

    def values_at(self, x: float, y: float) -> tuple[float, float]:
        slope = np.interp(x, self.box[::2], (-self.reach, self.reach))
        value = np.interp(y, self.box[1::2], (self.high, self.low))
        return round(float(slope), 1), round(float(value), 1)


class _Grounds(TrainPanel):
    """A frame for each loss, with the slope w across."""

    rows: Rows  # whose ground is drawn
    _others: Hashable = None  # all of them but the chosen one
    MODELS = ("curve",)

    def setting(self, scene: TrainScene) -> Hashable:
        """While a row is dragged the ground holds still, as it takes longer than a frame."""
        held = self.live.on_screen and QGuiApplication.mouseButtons()
        others = scene.unedited, tuple(edit for edit in scene.edits if edit.row != scene.row)
        if not held or others != self._others:
            self.rows, self._others = scene.rows, others
        return self.rows, scene.rival

    def place_frames(
        self, scene: TrainScene, room: Box, titles: list[Wording]
    ) -> dict[TrainingLoss, Box]:
        """Write each frame's heading and the horizontal axis, and return where the frames lie."""
        losses, reach = scene.trained_losses[::-1], weight_limit(self.rows)
        inner = room.inset(right=MARKER, bottom=FOOT)
        wide = room.width > _SIDE_BY_SIDE * room.height
        columns, rows = (len(losses), 1) if wide else (1, len(losses))
        width, height = (inner.width + 3 * GAP) / columns, (inner.height + GAP) / rows
        self.size_of_notes = next(
            size for size, least in _NOTE_SIZES if min(width, 1.5 * height) > least
        )
        boxes = {}
        for place, loss in enumerate(losses):
            left, top = inner.left + place * wide * width, inner.top + place * (not wide) * height
            cell = Box(left, top, left + width - 3 * GAP, top + height - GAP)
            box = cell.inset(left=_NUMBERS, top=self.size_of_notes * LINE_HEIGHT + GAP)
            boxes[loss] = box = (
                box if min(box.width, box.height) > 1 else Box.around(*cell.centre, 1)
            )
            shape = tr("{loss}: one bowl") if loss == "log" else tr("{loss}: a plateau")
            name = words.loss_name(loss)
            names: list[Wording] = [bold(name)]
            if not scene.covered:
                names.insert(0, bold(shape.format(loss=name)))
            self.still.label(
                names, (cell.left, cell.top + 2, "se"), INKS[loss], self.size_of_notes, within=cell
            )
            self.still.line(box.left, box.bottom, box.right, box.bottom, "axis")
            if scene.covered:
                self.still.label(bold(COVER), (*box.centre, "c"), "muted", LARGE)
            if wide or loss == losses[-1]:
                frame, y = _Frame(box, reach, 0, 1), box.bottom + GAP + 2
                for value in (-0.8 * reach, 0.0, 0.8 * reach):
                    self.still.label(format_value(value), (frame.x(value), y, "s"), "muted", SMALL)
                spot = (box.centre[0], y + SMALL * LINE_HEIGHT, "s")
                self.still.label(
                    titles, spot, "muted", SMALL, within=cell._replace(bottom=room.bottom + 1)
                )
        return boxes

    def label_ground(
        self, scene: TrainScene, loss: TrainingLoss, x: float, y: float, box: Box, *curves: Points
    ) -> None:
        """What the ground is like under a curve that has far to go."""
        if scene.behind(loss):
            says = tr("steep here")
            if scene.stuck(loss):
                says = tr("nearly flat: stuck")
                if not scene.step or width_of(bold(says), self.size_of_notes) > box.width - 2 * GAP:
                    says = tr("stuck") if scene.step else tr("nearly flat")
            line = Line(bold(says), INKS[loss], self.size_of_notes, f"{KEYS[loss]} ground")
            lift = _BALL + GAP + self.size_of_notes * LINE_HEIGHT / 2
            level = y - lift if y - 1.5 * lift > box.top else y + lift
            at = (x // 2 * 2, level // 2 * 2)  # so that it holds still over a curve that creeps
            room, ball = box.inset(left=4, right=4), [Box.around(x, y, MARKER)]
            note(self.live, [line], at, room, curves, markers=ball, backed=not curves)


class Maps(_Grounds):
    """From above, with contour lines. The higher the ground, the deeper its shade."""

    LAYER = Layer("landscape", translatable("The way down"))
    SIZE = (340, 430)
    MINOR = True

    def draw_still(self, scene: TrainScene) -> None:
        titles: list[Wording] = [
            phrase(tr("slope $w$ across, intercept $b$ up")),
            phrase(tr("$w$ across, $b$ up")),
        ]
        boxes = self.place_frames(scene, self.draw_title(tr("The way down")), titles)
        reach = weight_limit(self.rows)
        self.frames = {loss: _Frame(box, reach, -reach, reach) for loss, box in boxes.items()}
        for loss, frame in self.frames.items():
            for value in (0.0, -0.8 * reach, 0.8 * reach):
                spot = (frame.box.left - GAP, frame.y(value), "w")
                self.still.label(format_value(value), spot, "muted", SMALL)
            if not scene.covered:
                self._draw_ground(scene, loss, frame)
                self._draw_best(loss, frame)

    def draw(self, scene: TrainScene) -> None:
        live, shown = self.live, scene.visible
        for loss, frame in self.frames.items():
            path, ink = shown.path(loss), INKS[loss]
            w, b = curve_on(live, shown, loss)
            x, y = float(frame.x(w)), float(frame.y(b))
            xs, ys = frame.x(path[:, 0]), frame.y(path[:, 1])
            with live.means(words.racer(scene, loss)):
                if np.hypot(xs - xs[-1], ys - ys[-1]).max() > MARKER:  # else the marker hides it
                    corners = _corners(xs, ys)
                    live.curve(xs[corners], ys[corners], ink, LINE, dashed=loss != "log")
                    dots(live, xs[:_FOOTPRINTS], ys[:_FOOTPRINTS], LINE + 0.8, ink)
                beyond = max(abs(w), abs(b)) > frame.reach
                live.marker(x, y, ink, hollow=beyond)
                if beyond:
                    place = f"{format_weight(w)}, {format_weight(b)}"
                    live.label(
                        f"({place})",
                        beside(x, y, "nw sw ne se", MARKER),
                        ink,
                        SMALL,
                        within=frame.box,
                    )
                elif not scene.covered:
                    self.label_ground(scene, loss, x, y, frame.box)
            if len(path) > 1:
                with live.means(words.start(scene)):
                    spots = beside(float(xs[0]), float(ys[0]), "s n", MARKER + 1)
                    live.label(tr("start"), spots, "ink", SMALL, within=frame.box, minor=True)
            move = partial(_start_at, scene, frame)
            live.grip(Grip(frame.box, tr("start"), move, None, Qt.CursorShape.CrossCursor))

    def _draw_ground(self, scene: TrainScene, loss: TrainingLoss, frame: _Frame) -> None:
        ground, box = landscape(loss, self.rows), frame.box
        about = partial(self._height, scene, loss)
        with self.still.means(Meaning(f"{KEYS[loss]} map", INKS[loss], about)):
            self.still.box(box, "ink/1")
        scale = np.array([box.width, -box.height]) / (2 * frame.reach)
        shades = [
            (band, f"axis/{round(_SHADE * level)}", True)
            for level, band in enumerate(ground.bands, 1)
        ]
        for outlines, ink, filled in (*shades, (list(chain(*ground.lines)), "axis/55", False)):
            lines = (at * scale + box.centre for at in outlines)
            self.still.mark(OutlinesItem, tuple(map(Numbers, lines)), ink, filled)
        uphill = best("log", self.rows).curve.slope < 0
        left, right = (
            (box.left + GAP, box.bottom - 2, "ne"),
            (box.right - GAP, box.bottom - 2, "nw"),
        )
        if not self.rows.one_class:
            self.still.label(tr("high"), right if uphill else left, "ink", SMALL, within=box)

    def _draw_best(self, loss: TrainingLoss, frame: _Frame) -> None:
        (w, b), exists = best(loss, self.rows)
        x, y = float(frame.x(w)), float(frame.y(b))

        def about(*_: float) -> Wording:
            if not exists:
                return tr("There is no lowest point: a steeper curve is always better.")
            template = tr("The lowest point: $w$ = {slope}, $b$ = {intercept}")
            return phrase(template, slope=format_weight(w), intercept=format_weight(b))

        with self.still.means(Meaning(f"{KEYS[loss]} best", "truth", about)):
            if exists and max(abs(w), abs(b)) <= frame.reach:
                cross(self.still, x, y, "truth")
                name, spots = (
                    tr("lowest"),
                    beside(x, y, "e se ne" if w > 0 else "w sw nw", MARKER + GAP),
                )
            else:
                name = ("{} →" if w >= 0 else "← {}").format(
                    tr("ever lower") if not exists else tr("lowest")
                )
                spots = [(x, frame.y(0.0) + 2.5 * MARKER, "sw" if w >= 0 else "se")]
            self.still.label(bold(name), spots, "truth", SMALL, within=frame.box, name="best")

    def _height(self, scene: TrainScene, loss: TrainingLoss, x: float, y: float) -> Text:
        curve = Curve(*self.frames[loss].values_at(x, y))
        value = mean_loss(loss, self.rows, curve)
        return phrase(
            tr("Mean {name} at $w$ = {slope}, $b$ = {intercept}: {value}. Click to start here."),
            name=words.loss_name(loss),
            slope=format_value(curve.slope),
            intercept=format_value(curve.intercept),
            value=bold(words.cost(scene, value) if loss == "log" else format_cost(value)),
        )


class Hills(_Grounds):
    """From the side, cut along the slope at each curve's own intercept."""

    LAYER = Layer("hills", translatable("The way down, from the side"), at_first=False)
    SIZE = (460, 430)

    def draw_still(self, scene: TrainScene) -> None:
        room = self.draw_title(tr("The way down, from the side"), tr("The way down"))
        boxes = self.place_frames(scene, room, [phrase(tr("slope $w$"))])
        self.frames = {}
        for loss, box in boxes.items():
            scale = scene.in_unit(1.0) if loss == "log" else 1.0
            top = landscape(loss, self.rows).highest if loss == "log" else _SQUARED_TOP
            self.frames[loss] = frame = _Frame(box, weight_limit(self.rows), 0.0, top)
            most = int(0.9 * top * scale)
            for value in () if scene.covered else {0, most // 5 * 5 or most}:
                spot = (box.left - GAP, frame.y(value / scale), "w")
                self.still.label(str(value), spot, "muted", SMALL)
                if value and loss == "log":
                    above = (spot[0], spot[1] - SMALL * LINE_HEIGHT, "w")
                    self.still.label(unit_name(scene.unit), above, "muted", SMALL)

    def draw(self, scene: TrainScene) -> None:
        live = self.live
        for loss, frame in () if scene.covered else self.frames.items():
            curve, ink, box = scene.fit(loss).curve, INKS[loss], frame.box
            slopes, heights = profile(loss, self.rows, curve.intercept)
            xs, ys = frame.x(slopes), frame.y(heights)
            x, y = _resting(xs, ys, frame.x(curve.slope))
            with live.means(words.racer(scene, loss)):
                ground = zip([box.left, *xs, box.right], [box.bottom, *ys, box.bottom], strict=True)
                live.polygon(ground, f"{ink}/12")
                live.trace(hill := Points(xs, ys), ink, BOLD_LINE, dashed=loss != "log")
            start = _resting(xs, ys, frame.x(scene.slope))
            if scene.step and abs(start[0] - x) > 2 * _BALL:
                with live.means(words.start(scene)):
                    live.disc(*start, _BALL - 1, None, "axis", HAIRLINE)
                    spots = beside(*start, "ne nw n", _BALL)
                    live.label(tr("start"), spots, "muted", SMALL, within=box, minor=True)
            with live.means(words.racer(scene, loss)):
                live.disc(x, y, _BALL, ink)
                self.label_ground(scene, loss, x, y - GAP, box, hill)
            live.grip(Grip(box, tr("slope"), partial(_slope_at, scene, frame)))


def _resting(xs: Floats, ys: Floats, x: float) -> tuple[float, float]:
    """The centre of a ball that touches the ground at x."""
    y, tilt = np.interp(x, xs, ys), np.interp(x, xs, np.gradient(ys, xs))
    lift = (_BALL + BOLD_LINE / 2) / np.hypot(1, tilt)
    return float(x + tilt * lift), float(y - lift)


def _start_at(scene: TrainScene, frame: _Frame, x: float, y: float) -> TrainScene:
    return scene.starting(*frame.values_at(x, y))


def _slope_at(scene: TrainScene, frame: _Frame, x: float, y: float) -> TrainScene:
    return scene.moved("slope", frame.values_at(x, y)[0])


def _corners(xs: Floats, ys: Floats) -> list[int]:
    """The places of a few points, evenly spread along a path, with both its ends."""
    along = np.hypot(xs[1:] - xs[:-1], ys[1:] - ys[:-1]).cumsum()
    stretches = np.arange(0, along[-1], max(along[-1] / _MOST_CORNERS, MARKER))
    return sorted({0, *(along.searchsorted(stretches[1:]) + 1).tolist(), len(along)})
