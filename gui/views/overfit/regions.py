"""The rows in the plane of their two features, over the regions that the model gives each class."""

import math
from collections.abc import Hashable
from functools import partial
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsView

from coinbag.core.errors import translatable
from coinbag.core.overfit.dataset import Indices
from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.softmax.formats import format_share
from coinbag.gui.figure.axes import round_numbers
from coinbag.gui.figure.box import Box, hits
from coinbag.gui.figure.canvas import Grip, NoteLine
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import FOOT, Plot
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    Wording,
    bold,
    elided,
    phrase,
    plain,
    width_of,
)
from coinbag.gui.language import tr
from coinbag.gui.shared.wording import cost_text
from coinbag.gui.store import Store
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LINE, MARKER, SMALL, outcome_ink
from coinbag.gui.views.overfit.to_softmax import DoubleClicks
from coinbag.gui.views.overfit.wording import class_names, feature_names

VALIDATION_ROWS = Layer("validation-rows", translatable("Validation rows"))
SELECTED_ROW = Layer("selected-row", translatable("Selected row"))
# pyqtgraph's symbols, one for each class, so that colour is not the only cue.
_SYMBOLS = ("o", "s", "t1", "d", "t", "p", "star", "+")
_SHADES = (6, 11, 17)  # percent opaque, from a class's widest region to its surest
_RING = 1.6 * MARKER  # the radius of the ring around the selected row
_SURE = 0.9  # the probability from which a wrong prediction is called sure
_COUNTED = 1000  # of the rows, at most, are counted when a label looks for room
_NARROW = 300.0  # a frame in which a note would hide too many rows, unless it was asked for
_FULL_SIZE_AREA = 600.0  # of the frame for each row, at which its symbols have their full size
_SMALLEST = 0.45  # of that size
_NAME_GRID = np.meshgrid(np.linspace(0, 1, 19), np.linspace(0, 1, 15))
_DIRECTIONS = np.array([1, -1, -1j, 1j, 1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j])
_NOTE_GAPS = _RING + GAP * np.array([3, 9, 16])  # between a row and its note


class Regions(Plot[OverfitScene]):
    """A scatter plot of the rows, with each class's regions as translucent polygons over it.

    The rows hold still during a run, and are cached. A point of the page is a complex number here.
    """

    LAYER = Layer("regions", translatable("Rows and regions"))
    PARTS = (VALIDATION_ROWS, SELECTED_ROW)
    SIZE = (640, 480)
    SUBTITLED = True

    def attach(self, figure: QGraphicsView, store: Store) -> None:
        DoubleClicks(figure, store, self.live)

    def setting(self, scene: OverfitScene) -> Hashable:
        return scene.split

    def draw_still(self, scene: OverfitScene) -> None:
        self._scene, split = scene, scene.split
        self._draw_axes(scene)
        self._places = self.x(scene.rows.x[:, 0]) + 1j * self.y(scene.rows.x[:, 1])
        self._shown = np.arange(scene.rows.rows) if VALIDATION_ROWS.on(scene) else split.training
        size = self._symbol_scale(len(self._shown))
        # Training rows are drawn twice as large, so they shrink sooner as they grow many.
        training_size = self._symbol_scale(max(3 * len(split.training), len(self._shown) // 2))
        with self.still.result(Meaning("plane", "muted", self._plane_words)):
            self.still.box(self.frame, "ring")
        if VALIDATION_ROWS.on(scene):
            self._draw_rows(scene, split.validation, 0.45 * MARKER * size, filled=False)
        self._draw_rows(scene, split.training, 0.95 * MARKER * training_size, filled=True)
        self._name_classes(scene)

    def draw(self, scene: OverfitScene) -> None:
        self._scene = scene = scene.visible
        self._draw_regions(scene)
        selected = scene.row or (
            scene.step and VALIDATION_ROWS.on(scene) and self.frame.width > _NARROW
        )
        if selected and SELECTED_ROW.on(scene):
            self._draw_selected(scene, scene.selected_index)
        hand, click = Qt.CursorShape.PointingHandCursor, partial(self._selecting, scene)
        with self.live.result():
            self.live.grip(Grip(self.frame, tr("Select a row"), click, cursor=hand, key="row"))

    def _symbol_scale(self, count: int) -> float:
        """The share of their full size at which so many symbols have room in the frame."""
        area = self.frame.width * self.frame.height / count
        return min(max(math.sqrt(area / _FULL_SIZE_AREA), _SMALLEST), 1.0)

    def _draw_regions(self, scene: OverfitScene) -> None:
        """Fill each region but for the next surer one, so that no place is painted twice."""
        for index, own in groupby(scene.regions, lambda region: region.class_index):
            outlines = [np.array([*region.corners, region.corners[0]]) for region in own]
            for depth, shade in enumerate(_SHADES[: len(outlines)]):
                fill = f"{outcome_ink(index)}/{shade}"
                self.outlines(self.live, outlines[depth : depth + 2], None, fill=fill)

    def _draw_axes(self, scene: OverfitScene) -> None:
        (across, up), still, (x_name, y_name) = scene.rows.axes, self.still, feature_names(scene)
        top = self.title_band + 2 * GAP if self.titled else SMALL * LINE_HEIGHT + 2 * GAP
        heights = round_numbers(*up, self.box.height - top - FOOT)
        left = max((width_of(plain(words), SMALL) for words in heights.values()), default=0) + 10
        self.set_frame(across, up, frame=self.box.inset(left, top, GAP, FOOT))
        counts = {"classes": len(scene.rows.classes), "rows": f"{len(scene.split.training):,}"}
        titles = (
            (tr("{classes} classes, learnt from {rows} rows", **counts), tr("The rows"))
            if scene.table
            else (tr("Three species, learnt from {rows} penguins", **counts), tr("The penguins"))
        )
        shading = tr("{feature}; the deeper the shade, the surer the model", feature=y_name)
        self.draw_title(*titles, subtitles=[shading, y_name])
        if not self.titled:
            self.draw_unit(elided(plain(y_name), SMALL, self.box.width))
        frame = self.frame
        for value, words in heights.items():
            still.label(words, (frame.left - GAP, self.y(value), "w"), "muted", SMALL)
        still.line(frame.left, frame.bottom, frame.right, frame.bottom, "axis")
        wordings: list[Wording] = [elided(plain(x_name), SMALL, self.box.width)]
        if VALIDATION_ROWS.on(scene):
            wordings[:0] = [
                tr("{feature}; filled: training, hollow: validation", feature=x_name),
                tr("{feature}; filled: training", feature=x_name),
            ]
        self.draw_x_axis(wordings, round_numbers(*across, frame.width))

    def _draw_rows(
        self, scene: OverfitScene, rows: Indices, radius: float, *, filled: bool
    ) -> None:
        for index in range(len(scene.rows.classes)):
            own, ink = rows[scene.rows.y[rows] == index], outcome_ink(index)
            words = partial(self._nearest_words, own)
            nearest = partial(self._nearest_place, own)
            also = ("training_rows",) * filled
            fill, outline = (ink, "ring") if filled else (None, ink)
            with self.still.means(Meaning(f"rows {index} {filled}", ink, words, also, nearest)):
                xs, ys = scene.rows.x[own].T
                symbol = _SYMBOLS[index]
                self.scatter(self.still, xs, ys, radius, fill, outline, HAIRLINE, symbol=symbol)

    def _name_classes(self, scene: OverfitScene) -> None:
        """Write each class's name near its rows, on their side of the others', and clear of all."""
        y, frame = scene.rows.y, self.frame.grown(-GAP)
        size = BODY if frame.width > 20 * BODY else SMALL
        middles = np.array([self._places[y == index].mean() for index in np.unique(y)])
        for index, name in enumerate(class_names(scene)):
            text = elided(bold(name), size, frame.width / 2)
            half = complex(width_of(text, size), size * LINE_HEIGHT) / 2
            xs = frame.left + half.real + _NAME_GRID[0].ravel() * (frame.width - 2 * half.real)
            ys = frame.top + half.imag + _NAME_GRID[1].ravel() * (frame.height - 2 * half.imag)
            distances = abs((xs + 1j * ys)[:, None] - middles)
            own, other = distances[:, index], np.delete(distances, index, 1).min(1)
            hidden = self._rows_under(xs + 1j * ys, half + GAP * (1 + 1j))
            order = np.argsort(
                own - other / 2 + frame.width * (np.log1p(hidden) + (own > other) / 2)
            )
            spots = [(float(xs[at]), float(ys[at]), "c") for at in order]
            self.still.label(text, spots, outcome_ink(index), size, name=f"class {index}")

    def _draw_selected(self, scene: OverfitScene, index: int) -> None:
        """Ring a row, and say beside it whether the model has it right and what it costs."""
        live, place, scores = self.live, complex(self._places[index]), scene.scores
        if scores.predicted[index] == scene.rows.y[index]:
            verdict = tr("right:")
        else:
            verdict = tr("sure and wrong:") if scores.confidences[index] > _SURE else tr("wrong:")
        loss = scores.losses[index]
        cost = tr("costs {cost}", cost=cost_text(scene, loss, 1 if loss > 1 else 3))
        width = max(width_of(plain(words), SMALL) for words in (verdict, cost))
        half = complex((width + GAP) / 2, SMALL * LINE_HEIGHT)
        with live.result(Meaning("selected row", "ink", lambda *_: self._row_words(index))):
            across, up = scene.rows.x[index]
            self.scatter(live, across, up, _RING, None, "ink", LINE)
            live.reserve(Box.around(place.real, place.imag, _RING))
            near, hides_rows = self._room_near(place, half)
            lines = [NoteLine(words, name="selected row") for words in (verdict, cost)]
            if box := live.note(lines, (near.real, near.imag), self.frame, backed=hides_rows):
                toward = _nearest_point(box, place) - place
                if abs(toward) > _RING:
                    start, end = place + toward / abs(toward) * _RING, place + toward
                    live.line(start.real, start.imag, end.real, end.imag, "ink")

    def _room_near(self, place: complex, half: complex) -> tuple[complex, bool]:
        """The nearest centre for a box of this size that hides fewest rows, and if it hides any."""
        gaps = _NOTE_GAPS[:, None]
        across, down = _DIRECTIONS.real * (half.real + gaps), _DIRECTIONS.imag * (half.imag + gaps)
        inside = self.frame.inset(half.real, half.imag, half.real, half.imag)
        xs = (place.real + across).clip(inside.left, inside.right).ravel()
        ys = (place.imag + down).clip(inside.top, inside.bottom).ravel()
        centres = xs + 1j * ys
        hidden, names = self._rows_under(centres, half), self.still.obstacles.boxes

        def is_clear(centre: complex) -> bool:
            """Whether the box, and the line that leads to it, keep off the classes' names."""
            low, high = centre - half, centre + half
            if hits(self.live.obstacles.boxes, low.real, low.imag, high.real, high.imag):
                return False
            end = _nearest_point(Box(low.real, low.imag, high.real, high.imag), place)
            along = (place + (end - place) * share for share in (0.3, 0.5, 0.7, 0.9))
            return not any(hits(names, at.real, at.imag, at.real, at.imag) for at in along)

        ranked = hidden.argsort(kind="stable").tolist()
        best = next((at for at in ranked if is_clear(complex(centres[at]))), ranked[0])
        return complex(centres[best]), bool(hidden[best])

    def _rows_under(self, centres: NDArray[np.complex128], half: complex) -> Indices:
        """How many rows a box would hide at each of some centres."""
        apart = centres[:, None] - self._places[self._shown[:: len(self._shown) // _COUNTED + 1]]
        counts: Indices = ((abs(apart.real) < half.real) & (abs(apart.imag) < half.imag)).sum(1)
        return counts

    def _nearest(self, among: Indices, x: float, y: float) -> int:
        return int(among[abs(self._places[among] - complex(x, y)).argmin()])

    def _nearest_place(self, among: Indices, x: float, y: float) -> tuple[float, float]:
        place = self._places[self._nearest(among, x, y)]
        return place.real, place.imag

    def _nearest_words(self, among: Indices, x: float, y: float) -> Text:
        return self._row_words(self._nearest(among, x, y))

    def _selecting(self, scene: OverfitScene, x: float, y: float) -> OverfitScene:
        return SELECTED_ROW.switched(scene.replace(row=self._nearest(self._shown, x, y) + 1), True)

    def _row_words(self, index: int) -> Text:
        scene = self._scene
        own = int(scene.rows.y[index])
        template = (
            tr("Row {row}, {name}, is a training row. It costs {cost}.")
            if index in scene.split.training
            else tr("Row {row}, {name}, is a validation row. It costs {cost}.")
        )
        return phrase(
            template,
            row=f"{index + 1:,}",
            name=bold(class_names(scene)[own], outcome_ink(own)),
            cost=bold(cost_text(scene, scene.scores.losses[index])),
        )

    def _plane_words(self, x: float, y: float) -> Text:
        scene = self._scene
        shares = scene.shares_at(*self.value_at(x, y))
        likeliest = int(shares.argmax())
        return phrase(
            tr("Here the model gives {name} the probability {share}."),
            name=bold(class_names(scene)[likeliest], outcome_ink(likeliest)),
            share=bold(format_share(float(shares[likeliest])), "assumed"),
        )


def _nearest_point(box: Box, point: complex) -> complex:
    """The point of a box that is nearest to another point."""
    x, y = min(max(point.real, box.left), box.right), min(max(point.imag, box.top), box.bottom)
    return complex(x, y)
