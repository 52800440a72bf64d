"""The canvas on which a panel lists its shapes, labels and grips for each scene."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Self

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsItem

from coinbag.core.scenes.base import COVER, Scene
from coinbag.gui.figure.box import Box, Edges
from coinbag.gui.figure.items import DiscItem, LineItem, ShapeItem
from coinbag.gui.figure.labels import Label, changes
from coinbag.gui.figure.meaning import Mark, Meaning
from coinbag.gui.figure.obstacles import SIDES, Obstacles, Spot, nearest_spots
from coinbag.gui.figure.plot_items import Curve, Scatter, Screen
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    Wording,
    as_text,
    bold,
    elided,
    plain,
    width_of,
    wrapped,
)
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LARGE, LIGHT, LINE, MARKER, SMALL, Theme

_SIDE_ROOM = 3.0  # between two labels on one line
_SETTLED = 4  # frames for which a live curve or scatter has not changed


class Grip(NamedTuple):
    """A place where the figure can be dragged or clicked."""

    box: Box
    name: str  # the tooltip, and the undo step
    move: Callable[[float, float], Scene]  # the scene for a pointer at this point of the page
    drop: Callable[[float, float], Scene] | None = None  # the same on release, where it differs
    cursor: Qt.CursorShape = Qt.CursorShape.SizeHorCursor
    key: str = ""  # of the scene's SLIDERS: a step that names its sliders has only their grips


class NoteLine(NamedTuple):
    """One line of a label that has several."""

    words: Wording
    ink: str = "ink"
    size: int = SMALL
    name: str = ""


class Conditions(NamedTuple):
    """What every canvas of a figure is drawn under."""

    theme: Theme = LIGHT
    covered: bool = False
    screen: Screen | None = None  # None for an export


class Canvas:
    """A panel's marks, listed afresh for each scene. Its own methods take page coordinates.

    The canvas keeps its items, and touches only those whose mark differs from the last time.
    Shapes stack in the order of the calls, but those on the live page lie above a view box's, and
    those on the still page beneath. Live text lies above all.
    """

    def __init__(self, parent: QGraphicsItem, beneath: "Canvas | None" = None) -> None:
        self._parent = parent
        self._beneath = beneath
        self._pools: dict[tuple[type, object], list[Mark]] = defaultdict(list)
        self._shown: list[Label] = []
        self.start(Box(0, 0, 0, 0), Conditions())

    def start(self, bounds: Box, conditions: Conditions) -> None:
        """Begin a new list of marks."""
        self.bounds = bounds
        self._theme, self._covered, self.screen = conditions
        self.on_screen = self.screen is not None  # where speed counts for more than exactness
        self.labels: list[Label] = []
        self.grips: list[Grip] = []
        self.obstacles: Obstacles = Obstacles(self._beneath.obstacles if self._beneath else None)
        self._shapes: list[Mark] = []
        self._vacated: list[Edges] = []
        self._used: dict[tuple[type, object], int] = defaultdict(int)
        self._blocks: list[tuple[Meaning | None, bool]] = []  # the `with` blocks around this one
        self._meaning: Meaning | None = None
        self._withheld = False

    def finish(self) -> list[Edges]:
        """Hide what the new list no longer holds, and return the places that Qt must repaint."""
        for pool, marks in self._pools.items():
            for mark in marks[self._used[pool] :]:
                if mark.values is not None:
                    self._vacate(mark)
                    mark.item.hide()
                    mark.values = None
        before, self._shown = self._shown, self.labels
        return self._vacated + changes(before, self.labels)

    def marks(self) -> list[Mark | Label]:
        """Every shape and label of the list."""
        return [*self._shapes, *self.labels]

    def shapes(self) -> list[Mark]:
        """Every shape of the list, in the order of the calls."""
        return self._shapes

    def means(self, meaning: Meaning | None) -> Self:
        """In a `with` block: all that is drawn there stands for this quantity."""
        self._blocks.append((self._meaning, self._withheld))
        self._meaning = meaning
        return self

    def result(self, meaning: Meaning | None = None) -> Self:
        """Like `means`, for a result: under the cover, nothing in the block is drawn."""
        self.means(meaning)
        self._withheld = self._covered
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self._meaning, self._withheld = self._blocks.pop()

    def line(
        self,
        x0: float,
        y0: float,
        x1: float,
        y1: float,
        ink: str,
        width: float = HAIRLINE,
        *,
        dotted: bool = False,
    ) -> None:
        """A straight line. Labels keep off upright and level ones, apart from the grid."""
        if self.mark(LineItem, (x0, y0, x1, y1), ink, width, dotted) and ink != "grid":
            self.obstacles.add_line(x0, y0, x1, y1)

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str | None,
        outline: str | None = None,
        width: float = LINE,
    ) -> None:
        """A circle, filled or outlined or both."""
        self.mark(DiscItem, Box.around(x, y, radius), fill, outline, width)

    def arrow(self, x: float, y: float, ink: str) -> None:
        """An arrowhead standing on a point: the value lies beyond the top of the scale."""
        self.polygon(((x - MARKER, y), (x + MARKER, y), (x, y - 1.5 * MARKER)), ink)
        self.reserve(Box(x - MARKER - _SIDE_ROOM, y - 1.5 * MARKER, x + MARKER + _SIDE_ROOM, y))

    def arrow_between(
        self, start: tuple[float, float], end: tuple[float, float], ink: str, width: float = LINE
    ) -> None:
        """An arrow whose tip is at `end`. A short one has a smaller head."""
        tail, tip = complex(*start), complex(*end)
        if length := abs(tip - tail):
            head = (tip - tail) / length * min(1.5 * MARKER, length)
            neck, barb = tip - head, 0.5j * head
            self.line(*start, neck.real, neck.imag, ink, width)
            self.polygon(((z.real, z.imag) for z in (tip, neck + barb, neck - barb)), ink)

    def box(
        self,
        box: Box,
        fill: str | None,
        outline: str | None = None,
        width: float = HAIRLINE,
        *,
        radius: float = 0.0,
    ) -> None:
        """A rectangle, whose corners may be rounded."""
        self.mark(ShapeItem, box, radius, fill, outline, width)

    def polygon(
        self,
        corners: Iterable[tuple[float, float]],
        fill: str | None,
        outline: str | None = None,
        width: float = HAIRLINE,
    ) -> None:
        """A closed shape with these corners."""
        self.mark(ShapeItem, tuple(corners), 0.0, fill, outline, width)

    def question_mark(self, box: Box) -> None:
        """The large question mark that stands in the middle of a box for what is covered."""
        self.label(bold(COVER), (*box.centre, "c"), "muted", 2 * LARGE)

    def reserve(self, box: Box) -> None:
        """Keep all later labels out of a box."""
        if not self._withheld:
            self.obstacles.boxes.append(box)

    def label(
        self,
        wording: Wording | list[Wording],
        spots: Spot | Sequence[Spot],
        ink: str = "ink",
        size: int = BODY,
        *,
        within: Box | None = None,
        minor: bool = False,
        name: str = "",
    ) -> Box | None:
        """Put text at the first spot where it is clear of other text, lines and curves.

        A list of wordings runs from the best to the shortest. A label slides to stay within its
        bounds. Where no spot is clear the shortest veils a line, a straight one if it can, unless
        it is minor. It never lies across text: it is left out, and the result is None.
        """
        if self._withheld:
            return None
        places: Sequence[Spot] = [spots] if spots and isinstance(spots[-1], str) else spots  # type: ignore[list-item, assignment]
        bounds, height, label = within or self.bounds, size * LINE_HEIGHT, None
        for option in wording if isinstance(wording, list) else (wording,):
            text = as_text(option)
            width = width_of(text, size)
            if found := self.obstacles.place(width, height, places, bounds, minor=minor):
                backed = not found.clear and ink != "ground"
                label = Label(found.box, text, size, ink, name, self._meaning, backed)
                if found.clear:
                    break
        return self._write(label) if label else None

    def note(
        self,
        lines: Sequence[NoteLine],
        near: tuple[float, float],
        within: Box,
        *,
        backed: bool = False,
        minor: bool = False,
    ) -> Box | None:
        """Put centred lines of text as near a point as they are clear, by the rules of `label`.

        A `backed` note veils whatever lies under it, such as a shaded map.
        """
        texts = [as_text(line.words) for line in lines]
        widths = [width_of(text, line.size) for text, line in zip(texts, lines, strict=True)]
        height = LINE_HEIGHT * sum(line.size for line in lines)
        spots = nearest_spots(*near, within)
        found = self.obstacles.place(max(widths) + GAP, height, spots, within, minor=minor)
        if self._withheld or not found:
            return None
        x, top, backed = found.box.centre[0], found.box.top, backed or not found.clear
        for text, width, (_, ink, size, name) in zip(texts, widths, lines, strict=True):
            box = Box(x - width / 2, top, x + width / 2, top + size * LINE_HEIGHT)
            top = self._write(Label(box, text, size, ink, name, self._meaning, backed)).bottom
        return found.box

    def box_of(self, text: Text, spot: Spot, size: int = BODY) -> Box:
        """Where a label at this spot would lie."""
        (x, y, side), bounds = spot, self.bounds
        width, height, (across, down) = width_of(text, size), size * LINE_HEIGHT, SIDES[side]
        left = min(max(x - across * width, bounds.left), bounds.right - width)
        top = min(max(y - down * height, bounds.top), bounds.bottom - height)
        return Box(left, top, left + width, top + height)

    def paragraph(
        self,
        wording: Wording,
        box: Box,
        ink: str = "ink",
        size: int = BODY,
        *,
        side: str = "c",
        name: str = "",
    ) -> None:
        """Wrap text into a box, and cut it short with an ellipsis if it does not fit.

        It lies against a side of the box: "n", "nw", "w" and so on, or "c" for the middle.
        """
        height = size * LINE_HEIGHT
        lines = wrapped(as_text(wording), size, box.width)
        room = int(box.height / height + 1e-6)
        if len(lines) > room > 0:
            rest = lines[room - 1] + plain(" ") + lines[room] + plain("…")
            lines = (*lines[: room - 1], elided(rest, size, box.width))
        lines = lines[:room]
        spare = box.height - len(lines) * height
        top = box.top + (0 if "n" in side else spare if "s" in side else spare / 2)
        x, lies = (box.left, "se") if "w" in side else (box.centre[0], "s")
        for row, line in enumerate(lines):
            self.label(line, (x, top + row * height, lies), ink, size, within=box, name=name)

    def grip(self, grip: Grip) -> None:
        """Make a place draggable. Where grips overlap, the last one wins."""
        if not self._withheld:
            self.grips.append(grip)

    def mark(self, kind: type, *values: object, view_box: pg.ViewBox | None = None) -> bool:
        """Show an item of any kind that has an `assign` method, on the page or in a view box.

        `assign` gets the theme and the values. The result is False if the cover withholds the mark.
        """
        if self._withheld:
            return False
        pool = kind, view_box
        marks, index = self._pools[pool], self._used[pool]
        self._used[pool] = index + 1
        if index == len(marks):
            marks.append(Mark(self._new_item(kind, view_box)))
        mark, values = marks[index], (self._theme, *values)
        mark.meaning = self._meaning
        if values != mark.values:
            if mark.values is None:
                mark.item.show()
            else:
                self._vacate(mark)
            if mark.age >= _SETTLED:
                mark.item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
            mark.item.assign(*values)  # type: ignore[attr-defined]
            mark.values, mark.age = values, 0
        elif kind in (Curve, Scatter) and self.screen and self._beneath:
            mark.age += 1
            if mark.age == _SETTLED:  # copying it under moving marks beats painting it again
                mark.item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._shapes.append(mark)
        if mark.depth != (depth := len(self._shapes)):
            mark.depth = depth
            mark.item.setZValue(depth)
        return True

    def _vacate(self, mark: Mark) -> None:
        """Note where an item was: Qt forgets that if a paint comes before its own bookkeeping."""
        self._vacated.append(mark.item.sceneBoundingRect().getCoords())  # type: ignore[arg-type]

    def _new_item(self, kind: type, view_box: pg.ViewBox | None) -> QGraphicsItem:
        item: Any = kind()
        if view_box is None:
            item.setParentItem(self._parent)
        else:
            view_box.addItem(item, ignoreBounds=True)
            # The figure has a still item paint itself into the cached background, not each frame.
            item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, not self._beneath)
        return item  # type: ignore[no-any-return]

    def _write(self, label: Label) -> Box:
        self.labels.append(label)
        left, top, right, bottom = label.box
        self.obstacles.boxes.append(
            (left - _SIDE_ROOM, top + 0.5, right + _SIDE_ROOM, bottom - 0.5)
        )
        return label.box
