"""The rows, and the model through them."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import Qt

from coinbag.core.errors import InputError, translatable
from coinbag.core.measures import Floats
from coinbag.core.train.decision_tree import MOST_SPLITS
from coinbag.core.train.s_curve import Curve, TrainingLoss, curve_points
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip, beside
from coinbag.gui.figure.items import Points
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    bold,
    elided,
    phrase,
    plain,
    width_of,
    wrapped,
)
from coinbag.gui.language import tr
from coinbag.gui.theme import BODY, FORMULA, GAP, HAIRLINE, LARGE, LINE, MARKER, SMALL, TITLE
from coinbag.gui.views.train import words
from coinbag.gui.views.train.axes import REACH, FeaturePlot
from coinbag.gui.views.train.marks import Line, curve_on, dots, note, stems
from coinbag.gui.views.train.words import BOLD_LINE, INKS, label_ink

MISSES = Layer("misses", translatable("Each row's miss, when fitting by hand"))
CHOSEN = Layer("row", translatable("The chosen row"), at_first=False)

_BAND = 0.125  # beyond 0 and 1, where the rows lie
_DOT, _SMALL_DOT, _MANY_ROWS = 3.8, 2.4, 1000
_GOLDEN = 0.6180339887  # spreads the rows over their band, the same way every time
_HANDLE_CHANCE = 0.85
_CLICK = 4.0  # a press that moves less is a click
# The sizes of a loss's name and of its result, after the frame's width and height that they need.
_RESULT_SIZES = (
    (700, 300, LARGE, 46),
    (400, 230, BODY, FORMULA),
    (300, 230, SMALL, FORMULA),
    (0, 0, SMALL, TITLE),
)


class FitPlot(FeaturePlot):
    LAYER = Layer("fit", translatable("The rows and the model"))
    PARTS = (MISSES, CHOSEN)
    SIZE = (550, 430)

    def draw_still(self, scene: TrainScene) -> None:
        rows = scene.rows
        self.set_frame((0, 1), (-_BAND, 1 + _BAND))
        self.draw_title(tr("Which penguin is it?") if rows.unit else tr("Which class is it?"))
        title = phrase(tr("chance $p̂$ of {name}"), name=words.class_name(rows, 1))
        self.draw_y_axis(elided(title, SMALL, self.box.width), {0: "0", 0.5: "0.5", 1: "1"})
        self.draw_feature_axis(scene)
        spread = _BAND * (0.3 + 0.5 * (np.arange(rows.rows) * _GOLDEN % 1))
        self._dots = self.along(scene, rows.x), self.down(rows.y + (2 * rows.y - 1) * spread)
        self._stems = [self.thinned(scene, label) for label in (0, 1)]
        self._points = lru_cache(maxsize=4)(partial(self._traced, scene))
        self._names = []
        for label in (0, 1):
            with self.still.means(self._row_meaning(label)):
                self._names.append(self._draw_rows(scene, label))

    def draw(self, scene: TrainScene) -> None:
        self._scene = scene  # for the rows' tips, which outlast a scene
        self._curves: list[Points] = []
        tree = scene.model == "tree"
        misses = MISSES.on(scene) and not scene.covered and (tree or not (scene.step or scene.best))
        # The view opens on one row's miss. All of them would fill the plot.
        self._striped = misses and (tree or not scene.has_default_start)
        for label, values in enumerate(self._stems if self._striped else ()):
            with self.live.means(self._row_meaning(label)):
                ends, ink = self.down(scene.probabilities(values)), f"{label_ink(label)}/16"
                stems(self.live, self.along(scene, values), ends, self.y(label), ink)
        place = (
            scene.selected_index
            if CHOSEN.on(scene)
            else scene.highest_loss_index
            if misses and not tree
            else None
        )
        self._handles: list[Box] = []
        stem = None if place is None else self._single_out(scene, place)
        if stem:
            self._curves.append(Points(np.array(stem[::2]), np.array(stem[1::2])))
        if tree:
            self._draw_steps(scene)
        else:
            self._draw_race(scene.visible)
        if place is not None and stem:
            self._label_cost(scene, place, stem)
        for label in (0, 1):
            gesture = _RowGesture(self, scene, label)
            name, hand = tr("Flip, move or add a row"), Qt.CursorShape.PointingHandCursor
            self.live.grip(Grip(self._band(label), name, gesture.move, gesture.drop, hand))

    def nearest(self, scene: TrainScene, label: int, x: float, y: float) -> tuple[int, float]:
        """The row of a class that is nearest to a point, and how far it is."""
        xs, ys = self._dots
        band = self._band(label)
        apart = np.hypot(xs - x, (ys - y) * band.holds(band.left, y))
        apart[scene.rows.y != label] = np.inf
        return int(apart.argmin()), float(apart.min())

    def _band(self, label: int) -> Box:
        frame = self.frame
        return frame._replace(bottom=self.y(1) - 2) if label else frame._replace(top=self.y(0) + 2)

    @property
    def _body(self) -> Box:
        return self.frame._replace(top=self.y(1), bottom=self.y(0))

    def _row_meaning(self, label: int) -> Meaning:
        def about(x: float, y: float) -> Text:
            return words.about_row(self._scene, self.nearest(self._scene, label, x, y)[0])

        def dot(x: float, y: float) -> tuple[float, float]:
            (xs, ys), (place, _) = self._dots, self.nearest(self._scene, label, x, y)
            return float(xs[place]), float(ys[place])

        return Meaning(f"rows {label}", label_ink(label), about, nearest=dot)

    def _draw_rows(self, scene: TrainScene, label: int) -> Box | None:
        """Returns where their name lies, if the widest gap between them holds it."""
        rows, band, ink = scene.rows, self._band(label), label_ink(label)
        xs, ys = (values[rows.y == label] for values in self._dots)
        radius = min(_DOT if rows.rows < _MANY_ROWS else _SMALL_DOT, max(band.height / 5, 2))
        if rows.rows >= _MANY_ROWS:  # those that others hide are left out
            kept = np.unique(np.round((xs + 1j * ys) / radius), return_index=True)[1]
            xs, ys = xs[kept], ys[kept]
        dots(self.still, xs, ys, radius, f"{ink}/60")
        for edit in scene.edits:
            if rows.y[edit.row - 1] == label:
                x, y = (float(values[edit.row - 1]) for values in self._dots)
                self.still.disc(x, y, radius + 2.5, None, "ink", HAIRLINE)
        name = words.class_name(rows, label)
        equation = words.label_name(label)
        names = [f"{name}, {equation}"] * (name != equation) + [name]
        edges = np.concatenate(([band.left - 2 * GAP], np.sort(xs), [band.right + 2 * GAP]))
        place = int(np.diff(edges).argmax())
        level, left, right = band.centre[1], edges[place] + 2 * GAP, edges[place + 1] - 2 * GAP
        x, side = (left + 2, "e") if left + right < band.left + band.right else (right - 2, "w")
        free = Box(left, level - SMALL, right, level + SMALL)
        return self.still.label([*map(bold, names)], (x, level, side), ink, SMALL, within=free)

    def _name_full_bands(self, scene: TrainScene) -> None:
        """A name that has no room among its rows goes beside them, where the model leaves some."""
        body = self._body
        for label in (0, 1):
            if not self._names[label]:
                name = elided(bold(words.class_name(scene.rows, label)), SMALL, body.width / 2)
                y = self.y(label) + (2 * label - 1) * GAP
                spots = [(self.x(share / 10), y, "ns"[label]) for share in range(11)]
                with self.live.means(self._row_meaning(label)):
                    self.live.label(name, spots, label_ink(label), SMALL, within=body)

    def _single_out(self, scene: TrainScene, place: int) -> Box:
        """A line from one row to the model. Returns its place."""
        x, y = (float(values[place]) for values in self._dots)
        end = self.y(float(scene.visible.probabilities(scene.rows.x[[place]])[0]))
        meaning, chosen = words.row(scene, place), CHOSEN.on(scene)
        with self.live.means(meaning):
            self.live.line(x, y, x, end, meaning.ink, LINE if chosen else HAIRLINE)
            if chosen:
                self.live.marker(x, y, meaning.ink)
        return Box(x, min(y, end), x, max(y, end))

    def _label_cost(self, scene: TrainScene, place: int, stem: Box) -> None:
        """On one line, on two, or as the number alone: the first for which a place is clear."""
        meaning, cost = words.row(scene, place), bold(words.row_cost(scene, place, 2))
        text, body = phrase(tr("this row costs {cost}"), cost=cost), self._body
        folded = wrapped(text, SMALL, width_of(text, SMALL) - width_of(cost, SMALL))
        y = self.y(0.92 if scene.rows.y[place] else 0.08)
        top, *_, bottom = sorted((stem.top, stem.bottom, self.y(0.5)))
        near = body._replace(top=max(top, body.top), bottom=min(bottom, body.bottom))
        for parts, minor in (((text,), True), (folded, True), ((cost,), False)):
            reach = max(width_of(part, SMALL) for part in parts) / 2 + 2 * GAP
            x = stem.left + (reach if stem.left + 2 * (reach - GAP) < body.right else -reach)
            lines = [Line(part, meaning.ink, SMALL, "row cost") for part in parts]
            with self.live.means(meaning):
                if self._note(lines, (x, y), near if minor else body, stem, minor=minor):
                    return

    def _note(
        self, lines: list[Line], at: tuple[float, float], room: Box, *off: Box, minor: bool = False
    ) -> Box | None:
        clear, backed = [*off, *self._handles], self._striped
        return note(self.live, lines, at, room, self._curves, clear, backed=backed, minor=minor)

    # The S-curves

    def _traced(self, scene: TrainScene, curve: Curve) -> Points:
        values, chances = curve_points(scene.rows, curve, *scene.axis)
        return Points(self.along(scene, values), self.down(chances))

    def _draw_race(self, scene: TrainScene) -> None:
        live, body = self.live, self._body
        together = not (scene.step or scene.best)
        losses: tuple[TrainingLoss, ...] = ("log",) if together else scene.trained_losses[::-1]
        shown = {loss: self._points(curve_on(live, scene, loss)) for loss in losses}
        curves = self._curves
        curves += shown.values()
        if ran := scene.step and not scene.best:
            curves.append(start := self._points(Curve(scene.slope, scene.intercept)))
            with live.means(words.start(scene)):
                live.trace(start, "axis", HAIRLINE)
        for loss in losses:  # the dashes on top, so that both show where they meet
            with live.means(words.racer(scene, loss)):
                live.trace(shown[loss], INKS[loss], BOLD_LINE, dashed=loss != "log")
        self._draw_handles(scene)
        self._name_full_bands(scene)
        rising = [scene.fit(loss).curve.slope > 0 for loss in losses]
        # The results hold still, one above the other, each on the side where its curve ends.
        for loss, level in zip(
            losses, (0.28, 0.72) if rising == [False, True] else (0.72, 0.28), strict=False
        ):
            with live.means(words.racer(scene, loss)):
                self._note(self._result(scene, loss, together), (self.x(0.8), self.y(level)), body)
        if ran:
            with live.means(words.start(scene)):
                places = np.abs(start.ys[:, None] - self.down(np.array([0.9, 0.1, 0.5]))).argmin(0)
                spots = [
                    s for at in places for s in beside(start.xs[at], start.ys[at], "ne sw nw se")
                ]
                live.label(tr("start"), spots, "muted", SMALL, within=body, minor=True)

    def _result(self, scene: TrainScene, loss: TrainingLoss, together: bool) -> list[Line]:
        width, height = self.frame.width, self.frame.height
        small, large = next(s[2:] for s in _RESULT_SIZES if width > s[0] and height > s[1])
        share = tr("{share} right", share=words.percent(scene, scene.fit(loss).accuracy))
        ink, name = INKS[loss], "accuracy" if loss == "log" else "rival accuracy"
        heading = [Line(tr("by {loss}", loss=words.loss_name(loss)), ink, small)]
        if together:
            heading = [Line(tr("both start here"), "muted", small)] * (
                len(scene.trained_losses) > 1
            )
        return [*heading, Line(bold(share), ink, large, name)]

    def _draw_handles(self, scene: TrainScene) -> None:
        curve, rows, (low, high) = scene.fit().curve, scene.rows, scene.axis
        middle, shoulder = (rows.in_own_units(curve.reaching(p)) for p in (0.5, _HANDLE_CHANCE))
        pivot = middle if low <= middle <= high else rows.mean

        def turn(x: float, y: float) -> TrainScene:
            return scene.turned(pivot, self.value_under(scene, x), self.value_at(x, y)[1])

        def shift(x: float, y: float) -> TrainScene:
            return scene.centred_on(self.value_under(scene, x))

        self.live.grip(Grip(self._body, tr("steepness"), turn, None, Qt.CursorShape.SizeAllCursor))
        for value, chance, key, tip in (
            (shoulder, _HANDLE_CHANCE, "slope", tr("Drag to make the curve steeper or flatter.")),
            (middle, 0.5, "intercept", tr("The middle, where p̂ = 0.5. Drag it sideways.")),
        ):
            if low <= value <= high:
                x, y = self.x(scene.share_on_axis(value)), self.y(chance)
                with self.live.means(said(key, "assumed", tip)):
                    self.live.marker(x, y, "assumed", hollow=key == "slope")
                self._handles.append(Box.around(x, y, MARKER))
                if key == "intercept":
                    self.live.grip(Grip(Box.around(x, y, REACH), tr("middle"), shift))

    # The tree

    def _draw_steps(self, scene: TrainScene) -> None:
        live, body, name = self.live, self._body, tr("threshold")
        xs = [self.x(scene.share_on_axis(value)) for value in scene.splits]
        spare = len(xs) if len(xs) < MOST_SPLITS else scene.selected_split
        live.grip(Grip(body, name, self._mover(scene, spare)))
        for place, x in enumerate(xs):
            # It crosses the rows' bands, but not their names.
            named = [box and box.left - GAP < x < box.right + GAP for box in self._names]
            bottom, top = self.y(0 if named[0] else -_BAND), self.y(1 if named[1] else 1 + _BAND)
            with live.means(words.threshold(scene, place)):
                live.line(x, top, x, bottom, "ink", HAIRLINE)
            reach = Box(x - MARKER, body.top, x + MARKER, body.bottom)
            live.grip(Grip(reach, name, self._mover(scene, place)))
        steps = {}
        for place, leaf in enumerate(scene.tree.leaves):
            if leaf.rows:
                left, right = (self.x(scene.share_on_axis(end)) for end in (leaf.low, leaf.high))
                steps[place] = body._replace(left=left, right=right), self.y(leaf.assumed)
                with live.means(words.leaf(scene, place)):
                    live.line(left, steps[place][1], right, steps[place][1], "assumed", BOLD_LINE)
        for place, x in enumerate(xs):
            self._draw_tab(scene, place, x)
        for place, (room, y) in steps.items():
            with live.means(words.leaf(scene, place)):
                share = bold(words.chance(scene.tree.leaves[place].assumed))
                spots = beside(room.centre[0], y, "s n" if y < room.centre[1] else "n s")
                live.label(
                    [phrase("$p̂$ = ") + share, share], spots, "assumed", within=room, name="step"
                )
        self._name_full_bands(scene)

    def _draw_tab(self, scene: TrainScene, place: int, x: float) -> None:
        """A threshold's value, to take hold of. Each has a height of its own."""
        live, chosen = self.live, place == scene.selected_split
        text = plain(words.measure(scene.rows, scene.splits[place], 7))
        y = self.y(0.5) + (0, 1, -1)[place] * (SMALL * LINE_HEIGHT + GAP)
        x = max(x, self.frame.left + width_of(text, SMALL) / 2)  # off the axis's numbers
        box = live.box_of(text, (x, y, "c"), SMALL)
        tab = box.inset(-GAP, -1, -GAP, -1)
        with live.means(words.threshold(scene, place)):
            live.box(tab, "ink" if chosen else "ground", "ink", radius=GAP)
            live.label(text, (x, y, "c"), "ground" if chosen else "ink", SMALL, name="threshold")
            live.reserve(tab)
        live.grip(Grip(tab, tr("threshold"), self._mover(scene, place)))

    def _mover(self, scene: TrainScene, place: int) -> Callable[[float, float], TrainScene]:
        return lambda x, _: scene.with_split(place, self.value_under(scene, x))


class _RowGesture:
    """A click on a row flips it, and a drag moves it. Beside the rows, either adds one."""

    def __init__(self, plot: FitPlot, scene: TrainScene, label: int) -> None:
        self._plot, self._scene, self._label = plot, scene, label
        self._pressed: Floats | None = None
        self._place, self._dragged = 0, False

    def move(self, x: float, y: float) -> TrainScene:
        plot, scene = self._plot, self._scene
        if self._pressed is None:
            self._pressed = np.array([x, y])
            place, apart = plot.nearest(scene, self._label, x, y)
            self._dragged = apart > MARKER
            self._place = scene.rows.rows if self._dragged else place
        self._dragged |= bool(np.abs(self._pressed - (x, y)).max() > _CLICK)
        if self._dragged:
            with suppress(InputError):  # no more rows can change, as the figure says
                return scene.with_row(self._place, plot.value_under(scene, x), int(y < plot.y(0.5)))
        return scene

    def drop(self, x: float, y: float) -> TrainScene:
        moved = self.move(x, y)
        with suppress(InputError):
            return moved if self._dragged else moved.flipped(self._place)
        return moved
