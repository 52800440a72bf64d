"""The main plot of the Train view: the rows, and the S-curves or the tree's steps through them."""

from collections.abc import Hashable
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import Qt

from coinbag.core.errors import translatable
from coinbag.core.measures import Floats
from coinbag.core.train.dataset import Rows
from coinbag.core.train.decision_tree import MOST_SPLITS
from coinbag.core.train.formats import format_weight
from coinbag.core.train.s_curve import Curve, TrainingLoss, curve_points
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas, Grip, NoteLine
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.obstacles import beside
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
from coinbag.gui.views.train import meanings
from coinbag.gui.views.train.bases import FeaturePlot
from coinbag.gui.views.train.meanings import BOLD_LINE, INKS, label_ink
from coinbag.gui.views.train.row_gesture import RowGesture

MISSES = Layer("misses", translatable("Each row's miss, when fitting by hand"))
SELECTED_ROW = Layer("row", translatable("The selected row"), at_first=False)

_BAND = 0.125  # beyond 0 and 1, where the rows lie
_DOT, _SMALL_DOT, _MANY_ROWS = 3.8, 2.4, 1000
_GOLDEN = 0.6180339887  # spreads the rows over their band, the same way every time
_STEM = 1.6  # the width of a row's line to the model
_HANDLE_CHANCE = 0.85  # where the slope's handle sits on the curve
_HANDLE_REACH = 1.8 * MARKER
# The sizes of a loss's name and of its result, after the frame's width and height that they need.
_RESULT_SIZES = (
    (700, 300, LARGE, 46),
    (460, 230, BODY, FORMULA),
    (340, 230, SMALL, LARGE),
    (0, 0, SMALL, TITLE),
)


class FitPlot(FeaturePlot):
    """The model's p̂ against the feature. Rows with y = 1 lie above 1, and the others below 0."""

    LAYER = Layer("fit", translatable("The rows and the model"))
    PARTS = (MISSES, SELECTED_ROW)
    SIZE = (550, 430)

    _measured: Rows | None = None

    def setting(self, scene: TrainScene) -> Hashable:
        """The row that was last edited is drawn live, so that dragging it leaves the rest alone."""
        return super().setting(scene), scene.other_edits, _moving_row(scene)

    def draw_still(self, scene: TrainScene) -> None:
        rows = scene.rows
        self.set_feature_frame(scene, (-_BAND, 1 + _BAND))
        self.draw_title(tr("Which penguin is it?") if rows.unit else tr("Which class is it?"))
        title = phrase(tr("chance $p̂$ of {name}"), name=meanings.class_name(rows, 1))
        self.draw_y_axis(elided(title, SMALL, self.box.width), {0: "0", 0.5: "0.5", 1: "1"})
        self.draw_feature_axis(scene)
        self._spread = _BAND * (0.3 + 0.5 * (np.arange(rows.rows) * _GOLDEN % 1))
        self._measure_rows(scene)
        self._draw_rows(self.still, scene, np.arange(rows.rows) != _moving_row(scene))

    def draw(self, scene: TrainScene) -> None:
        self._scene = scene  # for the rows' tips, which outlast a scene
        if scene.rows is not self._measured:
            self._measure_rows(scene)
        live, tree, selected = self.live, scene.model == "tree", SELECTED_ROW.on(scene)
        misses = MISSES.on(scene) and (tree or scene.at_start)
        # At the sure and wrong start, all the misses would fill the plot, so only one shows.
        self._striped = misses and (tree or not scene.has_default_start)
        for label in (0, 1) if self._striped else ():
            with live.result(self._row_meaning(label)):
                values, ink = self.thinned(scene, label), f"{label_ink(label)}/16"
                ends = scene.visible.probabilities(values)
                self.stems(live, self.scaled(values), ends, label, ink, _STEM)
        if (moving := _moving_row(scene)) is not None:
            self._draw_rows(live, scene, np.arange(scene.rows.rows) == moving)
        self._names = [self._name_band(scene, label) for label in (0, 1)]

        # The selected row is the user's choice, but which row costs most is a result.
        singled_out, block = None, live.means if selected else live.result
        if selected or (misses and not tree):
            index = scene.selected_index if selected else scene.visible.highest_loss_index
            with block(meanings.row(scene, index)):
                singled_out = index, self._single_out(scene, index)
        if tree:
            self._draw_steps(scene)
        else:
            self._draw_curves(scene.visible)
        if singled_out:
            with block(meanings.row(scene, singled_out[0])):
                self._label_cost(scene, *singled_out)
        for label in (0, 1):
            gesture = RowGesture(self, scene, partial(self._nearest, label))
            name, hand = tr("Flip, move or add a row"), Qt.CursorShape.PointingHandCursor
            live.grip(Grip(self._band(label), name, gesture.move, gesture.drop, hand))

    # The rows

    def dot_of(self, index: int) -> tuple[float, float]:
        """Where a row's dot lies on the page."""
        return self.x(float(self._xs[index])), self.y(float(self._ys[index]))

    def _measure_rows(self, scene: TrainScene) -> None:
        """Find the dots, and the widest stretch of each band that is free of them."""
        rows = self._measured = scene.rows
        self._xs, self._ys = self.scaled(rows.x), rows.y + (2 * rows.y - 1) * self._spread
        self._points = lru_cache(maxsize=4)(partial(self._traced, scene))
        self._gaps = []
        for label in (0, 1):
            band, xs = self._band(label), np.sort(self.x(self._xs[rows.y == label]))
            edges = np.concatenate(([band.left - 2 * GAP], xs, [band.right + 2 * GAP]))
            left, right = edges[np.diff(edges).argmax() :][:2].tolist()
            level = band.centre[1]
            self._gaps.append(Box(left + 2 * GAP, level - SMALL, right - 2 * GAP, level + SMALL))

    def _draw_rows(self, canvas: Canvas, scene: TrainScene, wanted: np.ndarray) -> None:
        """Draw the dots of some rows, with a ring around those that were edited."""
        rows = scene.rows
        many = rows.rows >= _MANY_ROWS
        radius = min(_SMALL_DOT if many else _DOT, max(self._band(0).height / 5, 2))
        for label in (0, 1):
            ours = wanted & (rows.y == label)
            xs, ys = self._xs[ours], self._ys[ours]
            if many:  # dots that others hide are left out
                cells = np.round((self.x(xs) + 1j * self.y(ys)) / radius)
                kept = np.unique(cells, return_index=True)[1]
                xs, ys = xs[kept], ys[kept]
            edited = [edit.row - 1 for edit in scene.edits if ours[edit.row - 1]]
            with canvas.means(self._row_meaning(label)):
                self.scatter(canvas, xs, ys, radius, f"{label_ink(label)}/60")
                xs, ys = self._xs[edited], self._ys[edited]
                self.scatter(canvas, xs, ys, radius + 2.5, None, "ink", HAIRLINE)

    def _name_band(self, scene: TrainScene, label: int) -> Box | None:
        """Write a class's name in the widest gap between its rows, if that holds it."""
        name, equation = meanings.class_name(scene.rows, label), meanings.label_name(label)
        names = [f"{name}, {equation}"] * (name != equation) + [name]
        gap = self._gaps[label]
        x, level = gap.centre
        spot = (
            (gap.left + 2, level, "e") if x < self.frame.centre[0] else (gap.right - 2, level, "w")
        )
        with self.live.means(self._row_meaning(label)):
            return self.live.label([*map(bold, names)], spot, label_ink(label), SMALL, within=gap)

    def _name_full_bands(self, scene: TrainScene) -> None:
        """A name that has no room among its rows goes beside them, where the model leaves some."""
        body = self._body
        for label in (0, 1):
            if not self._names[label]:
                name = elided(bold(meanings.class_name(scene.rows, label)), SMALL, body.width / 2)
                y = self.y(label) + (2 * label - 1) * GAP
                spots = [(body.left + body.width * n / 10, y, "ns"[label]) for n in range(11)]
                with self.live.means(self._row_meaning(label)):
                    self.live.label(name, spots, label_ink(label), SMALL, within=body)

    def _nearest(self, label: int, x: float, y: float) -> tuple[int, float]:
        """The index of a class's row that is nearest to a point of the page, and its distance."""
        band = self._band(label)
        apart = np.hypot(self.x(self._xs) - x, (self.y(self._ys) - y) * band.holds(band.left, y))
        apart[self._scene.rows.y != label] = np.inf
        return int(apart.argmin()), float(apart.min())

    def _band(self, label: int) -> Box:
        frame = self.frame
        return frame._replace(bottom=self.y(1) - 2) if label else frame._replace(top=self.y(0) + 2)

    @property
    def _body(self) -> Box:
        """The frame between the two bands."""
        return self.frame._replace(top=self.y(1), bottom=self.y(0))

    def _row_meaning(self, label: int) -> Meaning:
        def about(x: float, y: float) -> Text:
            return meanings.about_row(self._scene, self._nearest(label, x, y)[0])

        def dot(x: float, y: float) -> tuple[float, float]:
            return self.dot_of(self._nearest(label, x, y)[0])

        return Meaning(f"rows {label}", label_ink(label), about, nearest=dot)

    def _single_out(self, scene: TrainScene, index: int) -> Box:
        """Draw a line from one row to the model, and return its place on the page."""
        x, y = float(self._xs[index]), float(self._ys[index])
        end = float(scene.visible.probabilities(scene.rows.x[[index]])[0])
        ink, selected = label_ink(int(scene.rows.y[index])), SELECTED_ROW.on(scene)
        self.line(self.live, (x, y), (x, end), ink, LINE if selected else HAIRLINE)
        if selected:
            self.point(x, y, ink)
        return Box(self.x(x), self.y(max(y, end)), self.x(x), self.y(min(y, end)))

    def _label_cost(self, scene: TrainScene, index: int, stem: Box) -> None:
        """Write a row's cost on one line, on two, or as the bare number: the first that fits."""
        label, cost = int(scene.rows.y[index]), bold(meanings.row_cost(scene, index, 2))
        text, body = phrase(tr("this row costs {cost}"), cost=cost), self._body
        folded = wrapped(text, SMALL, width_of(text, SMALL) - width_of(cost, SMALL))
        y = self.y(0.92 if label else 0.08)
        top, *_, bottom = sorted((stem.top, stem.bottom, self.y(0.5)))
        near = body._replace(top=max(top, body.top), bottom=min(bottom, body.bottom))
        for parts, minor in (((text,), True), (folded, True), ((cost,), False)):
            reach = max(width_of(part, SMALL) for part in parts) / 2 + 2 * GAP
            x = stem.left + (reach if stem.left + 2 * (reach - GAP) < body.right else -reach)
            lines = [NoteLine(part, label_ink(label), SMALL, "row cost") for part in parts]
            room = near if minor else body
            if self.live.note(lines, (x, y), room, backed=self._striped, minor=minor):
                return

    # The S-curves

    def _traced(self, scene: TrainScene, curve: Curve) -> tuple[Floats, Floats]:
        values, chances = curve_points(scene.rows, curve, *scene.axis)
        return self.scaled(values), chances

    def _draw_curves(self, scene: TrainScene) -> None:
        live, body = self.live, self._body
        losses: tuple[TrainingLoss, ...] = (
            ("log",) if scene.at_start else scene.trained_losses[::-1]
        )
        start = self._points(Curve(scene.slope, scene.intercept)) if scene.path().size > 2 else None
        if start:
            with live.means(meanings.start(scene)):
                self.plot(live, *start, "axis", HAIRLINE)
        for loss in losses:  # the dashes on top, so that both show where they meet
            with live.means(meanings.trained_curve(scene, loss)):
                points = self._points(self.curve_of(scene, loss))
                self.plot(live, *points, INKS[loss], BOLD_LINE, dashed=loss != "log")
        self._draw_handles(scene)
        self._name_full_bands(scene)
        rising = [scene.fit(loss).curve.slope > 0 for loss in losses]
        # The results hold still, one above the other, each on the side where its curve ends.
        levels = (0.28, 0.72) if rising == [False, True] else (0.72, 0.28)
        for loss, level in zip(losses, levels, strict=False):
            with live.means(meanings.trained_curve(scene, loss)):
                near = body.left + 0.8 * body.width, self.y(level)
                lines = self._result(scene, loss)
                if not live.note(lines, near, body, backed=self._striped, minor=True):
                    live.note(lines[-1:], near, body, backed=self._striped)  # the accuracy alone
        if start:
            with live.means(meanings.start(scene)):
                xs, ys = start
                nearest = np.abs(ys[:, None] - (0.9, 0.1, 0.5)).argmin(0)
                sides = "ne sw nw se"
                spots = [s for at in nearest for s in beside(self.x(xs[at]), self.y(ys[at]), sides)]
                live.label(tr("start"), spots, "muted", SMALL, within=body, minor=True)

    def _result(self, scene: TrainScene, loss: TrainingLoss) -> list[NoteLine]:
        """How well a curve does. Two best curves differ in their slopes, so there those lead."""
        width, height, fit = self.frame.width, self.frame.height, scene.fit(loss)
        small, large = next(s[2:] for s in _RESULT_SIZES if width > s[0] and height > s[1])
        share = tr("{share} right", share=scene.shown_accuracy(fit.accuracy))
        ink, name = INKS[loss], "accuracy" if loss == "log" else "rival accuracy"
        heading = NoteLine(tr("by {loss}", loss=meanings.loss_name(loss)), ink, small)
        if scene.best and len(scene.trained_losses) > 1:
            slope = tr("slope {slope}", slope=format_weight(fit.curve.slope))
            return [heading, NoteLine(bold(slope), ink, large), NoteLine(share, ink, small, name)]
        return [heading] * (not scene.at_start) + [NoteLine(bold(share), ink, large, name)]

    def _draw_handles(self, scene: TrainScene) -> None:
        curve, rows, (low, high) = scene.fit().curve, scene.rows, scene.axis
        middle, shoulder = (rows.in_own_units(curve.reaching(p)) for p in (0.5, _HANDLE_CHANCE))
        pivot = middle if low <= middle <= high else rows.mean

        def turn(x: float, y: float) -> TrainScene:
            return scene.turned(pivot, self.value_under(scene, x), self.value_at(x, y)[1])

        def shift(x: float, y: float) -> TrainScene:
            return scene.centred_on(self.value_under(scene, x))

        # Turning the curve about its middle changes the intercept too, but the slope leads.
        cursor = Qt.CursorShape.SizeAllCursor
        self.live.grip(Grip(self._body, tr("steepness"), turn, cursor=cursor, key="slope"))
        for value, chance, key, tip in (
            (shoulder, _HANDLE_CHANCE, "slope", tr("Drag to make the curve steeper or flatter.")),
            (middle, 0.5, "intercept", tr("The middle, where p̂ = 0.5. Drag it sideways.")),
        ):
            if low <= value <= high and self.offers(key):
                with self.live.means(said(key, "assumed", tip)):
                    self.point(self.scaled(value), chance, "assumed", hollow=key == "slope")
                if key == "intercept":
                    box = Box.around(self.x(self.scaled(value)), self.y(chance), _HANDLE_REACH)
                    self.live.grip(Grip(box, tr("middle"), shift, key=key))

    # The tree

    def _draw_steps(self, scene: TrainScene) -> None:
        live, body = self.live, self._body
        xs = self.scaled(np.clip(scene.splits, *scene.axis)).tolist()
        self._grip_threshold(
            scene, len(xs) if len(xs) < MOST_SPLITS else scene.selected_split, body
        )
        for index, x in enumerate(xs):
            across = self.x(x)
            # It crosses the rows' bands, but not their names.
            named = [box and box.left - GAP < across < box.right + GAP for box in self._names]
            bottom, top = 0 if named[0] else -_BAND, 1 if named[1] else 1 + _BAND
            with live.means(meanings.threshold(scene, index)):
                self.line(live, (x, bottom), (x, top), "ink")
            reach = body._replace(left=across - MARKER, right=across + MARKER)
            self._grip_threshold(scene, index, reach)
        steps = {}
        for index, leaf in enumerate(scene.tree.leaves):
            if leaf.rows:
                left, right = self.scaled(np.clip((leaf.low, leaf.high), *scene.axis)).tolist()
                steps[index] = body._replace(left=self.x(left), right=self.x(right))
                with live.means(meanings.leaf(scene, index)):
                    ends = (left, leaf.assumed), (right, leaf.assumed)
                    self.line(live, *ends, "assumed", BOLD_LINE)
        for index, x in enumerate(xs):
            self._draw_tag(scene, index, self.x(x))
        for index, room in steps.items():
            assumed = scene.tree.leaves[index].assumed
            with live.means(meanings.leaf(scene, index)):
                share = bold(meanings.chance(assumed))
                spots = beside(room.centre[0], self.y(assumed), "s n" if assumed > 0.5 else "n s")
                live.label(
                    [phrase("$p̂$ = ") + share, share], spots, "assumed", within=room, name="step"
                )
        self._name_full_bands(scene)

    def _draw_tag(self, scene: TrainScene, index: int, x: float) -> None:
        """Draw a threshold's value as a tag that can be dragged, at a height of its own."""
        live, selected = self.live, index == scene.selected_split
        text = plain(meanings.threshold_value(scene, index))
        y = self.y(0.5) + (0, 1, -1)[index] * (SMALL * LINE_HEIGHT + GAP)
        x = max(x, self.frame.left + width_of(text, SMALL) / 2)  # off the axis's numbers
        tag = live.box_of(text, (x, y, "c"), SMALL).inset(-GAP, -1, -GAP, -1)
        with live.means(meanings.threshold(scene, index)):
            live.box(tag, "ink" if selected else "ground", "ink", radius=GAP)
            live.label(text, (x, y, "c"), "ground" if selected else "ink", SMALL, name="threshold")
            live.reserve(tag)
        self._grip_threshold(scene, index, tag)

    def _grip_threshold(self, scene: TrainScene, index: int, box: Box) -> None:
        def move(x: float, y: float) -> TrainScene:
            return scene.with_split(index, self.value_under(scene, x))

        self.live.grip(Grip(box, tr("threshold"), move, key="threshold"))


def _moving_row(scene: TrainScene) -> int | None:
    """The index of the selected row, if it has been edited."""
    return scene.selected_index if len(scene.other_edits) < len(scene.edits) else None
