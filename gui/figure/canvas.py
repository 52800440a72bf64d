"""What a panel draws on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsItem

from coinbag.core.measures import Floats
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.box import Box, Edges, covering, hits
from coinbag.gui.figure.items import CurveItem, DiscItem, LineItem, Points, ShapeItem
from coinbag.gui.figure.labels import Label, changes
from coinbag.gui.figure.meaning import Mark, Meaning
from coinbag.gui.figure.text import (
    LINE_HEIGHT,
    Text,
    Wording,
    as_text,
    elided,
    plain,
    width_of,
    wrapped,
)
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LIGHT, LINE, MARKER, THICK, Theme

Spot: TypeAlias = tuple[float, float, str]
"""A point, and the side of it on which a label lies: "n", "se" and so on, or "c" for on top."""

_SIDES = {  # how much of a label lies to the left of its spot, and how much above
    north + west or "c": (across, down)
    for north, down in (("n", 1.0), ("", 0.5), ("s", 0.0))
    for west, across in (("w", 1.0), ("", 0.5), ("e", 0.0))
}
_SIDE_ROOM = 3.0  # between two labels on one line


class Grip(NamedTuple):
    """A place where the figure can be dragged or clicked."""

    box: Box
    name: str  # the tooltip, and the undo step
    move: Callable[[float, float], Scene]  # the scene for a pointer at this point of the page
    drop: Callable[[float, float], Scene] | None = None  # the same on release, where it differs
    cursor: Qt.CursorShape = Qt.CursorShape.SizeHorCursor


def beside(x: float, y: float, sides: str, gap: float = GAP) -> list[Spot]:
    """Spots a gap away from a point, in order of preference: `beside(x, y, "ne se")`."""
    return [(x + gap * east, y + gap * south, side) for east, south, side in _steps(sides)]


@cache
def _steps(sides: str) -> list[Spot]:
    return [(1 - 2 * _SIDES[side][0], 1 - 2 * _SIDES[side][1], side) for side in sides.split()]


class Canvas:
    """Marks in page coordinates, listed afresh for each scene.

    The canvas keeps its items, and touches only those whose mark differs from the last time.
    Shapes stack in the order of the calls, and text lies above them all.
    """

    def __init__(self, parent: QGraphicsItem, beneath: "Canvas | None" = None) -> None:
        self._parent = parent
        self._beneath = beneath
        self._items: dict[type, list[Mark]] = defaultdict(list)
        self._shown: list[Label] = []
        self.start(Box(0, 0, 0, 0), LIGHT)

    def start(self, bounds: Box, theme: Theme, *, on_screen: bool = False) -> None:
        """Begin a new list of marks. On screen, curves are drawn in a quicker and rougher way."""
        self.bounds = bounds
        self.labels: list[Label] = []
        self.grips: list[Grip] = []
        self._theme = theme
        self.on_screen = on_screen
        self._used: dict[type, int] = defaultdict(int)
        self._depth = 0
        self._meanings: list[Meaning | None] = [None]
        beneath = self._beneath
        self._taken: list[Edges] = list(beneath._taken) if beneath else []
        self._inked: list[Edges] = list(beneath._inked) if beneath else []
        self._curves: list[Points] = list(beneath._curves) if beneath else []
        self.changed: list[Edges] = []  # where the picture differs from the last list's

    def finish(self) -> None:
        """Hide what the new list no longer holds."""
        self.changed += changes(self._shown, self.labels)
        self._shown = self.labels
        for kind, marks in self._items.items():
            for mark in marks[self._used[kind] :]:
                if mark.values is not None:
                    mark.item.hide()
                    self.changed.append(mark.extent)
                    mark.values = None

    def marks(self) -> list[Mark | Label]:
        return [*self.shapes(), *self.labels]

    def shapes(self) -> list[Mark]:
        return [mark for kind, marks in self._items.items() for mark in marks[: self._used[kind]]]

    def means(self, meaning: Meaning | None) -> Self:
        """In a `with` block: all that is drawn there stands for this."""
        self._meanings.append(meaning)
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self._meanings.pop()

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
        self.mark(LineItem, (x0, y0, x1, y1), ink, width, dotted)
        if ink != "grid" and (x0 == x1 or y0 == y1):
            self._inked.append((x0, y0, x1, y1) if x0 + y0 < x1 + y1 else (x1, y1, x0, y0))

    def curve(
        self, xs: Floats, ys: Floats, ink: str, width: float = THICK, *, dashed: bool = False
    ) -> None:
        """A line through finite points. Labels keep off it, unless it is faint and thin."""
        self.trace(Points(xs, ys), ink, width, dashed=dashed)

    def trace(self, points: Points, ink: str, width: float, *, dashed: bool = False) -> None:
        """The same, for a caller that goes on to use the points."""
        if len(points.xs) > 1:
            mark = self.mark(CurveItem, points, ink, width, dashed, self.on_screen)
            if "/" not in ink or width >= THICK:
                self._curves.append(mark.values[1])  # type: ignore[index, arg-type]

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str | None,
        outline: str | None = None,
        width: float = LINE,
    ) -> None:
        self.mark(DiscItem, Box.around(x, y, radius), fill, outline, width)

    def marker(self, x: float, y: float, ink: str, *, hollow: bool = False) -> None:
        """A point of a plot, ringed so that it stands out from the lines through it."""
        if hollow:
            self.disc(x, y, MARKER - LINE, "ring", ink)
        else:
            self.disc(x, y, MARKER, ink, "ring")
        self.reserve(Box.around(x, y, MARKER - 1))

    def arrow(self, x: float, y: float, ink: str) -> None:
        """An arrowhead standing on a point: the value lies beyond the top of the scale."""
        self.polygon(((x - MARKER, y), (x + MARKER, y), (x, y - 1.5 * MARKER)), ink)
        self.reserve(Box(x - MARKER - _SIDE_ROOM, y - 1.5 * MARKER, x + MARKER + _SIDE_ROOM, y))

    def box(
        self,
        box: Box,
        fill: str | None,
        outline: str | None = None,
        width: float = HAIRLINE,
        *,
        radius: float = 0.0,
    ) -> None:
        self.mark(ShapeItem, box, radius, fill, outline, width)

    def polygon(
        self,
        corners: Iterable[tuple[float, float]],
        fill: str | None,
        outline: str | None = None,
        width: float = HAIRLINE,
    ) -> None:
        self.mark(ShapeItem, tuple(corners), 0.0, fill, outline, width)

    def reserve(self, box: Box) -> None:
        """Keep all later labels out of a box."""
        self._taken.append(box)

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
        least_x, least_y, most_x, most_y = within or self.bounds
        places: Sequence[Spot] = [spots] if spots and isinstance(spots[-1], str) else spots  # type: ignore[list-item, assignment]
        crossing, veils_curve, meaning = None, False, self._meanings[-1]
        height = size * LINE_HEIGHT
        for option in wording if isinstance(wording, list) else (wording,):
            text = as_text(option)
            width = width_of(text, size)
            last_x, last_y = most_x - width, most_y - height
            if last_x < least_x - 1e-6 or last_y < least_y - 1e-6:
                continue
            for x, y, side in places:  # the hottest loop of a frame, and so free of calls
                across, down = _SIDES[side]
                left, top = x - across * width, y - down * height
                left = last_x if left > last_x else least_x if left < least_x else left
                top = last_y if top > last_y else least_y if top < least_y else top
                right, bottom = left + width, top + height
                if hits(self._taken, left, top, right, bottom):
                    continue
                on_line = hits(self._inked, left - 2, top + 2, right + 2, bottom - 2)
                if on_line and minor:
                    continue
                on_curve = False
                for curve in self._curves:
                    on_curve = on_curve or curve.crosses(left - 4, top, right + 4, bottom)
                label = Label(Box(left, top, right, bottom), text, size, ink, name, meaning)
                if not (on_line or on_curve):
                    return self._write(label)
                if crossing is None or crossing.text is not text or veils_curve > on_curve:
                    crossing, veils_curve = label, on_curve
        if crossing is None or minor:
            return None
        crossing.backed = ink != "ground"
        return self._write(crossing)

    def box_of(self, text: Text, spot: Spot, size: int = BODY) -> Box:
        """Where a label at this spot would lie."""
        (x, y, side), bounds = spot, self.bounds
        width, height, (across, down) = width_of(text, size), size * LINE_HEIGHT, _SIDES[side]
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
        self.grips.append(grip)

    def mark(self, kind: type, *values: object) -> Mark:
        """Show an item of a kind from `items`, or of any kind with the same `assign` method."""
        marks, index = self._items[kind], self._used[kind]
        self._used[kind] = index + 1
        if index == len(marks):
            marks.append(Mark(kind()))
            marks[index].item.setParentItem(self._parent)
        mark = marks[index]
        item, self._depth = mark.item, self._depth + 1
        mark.meaning, values = self._meanings[-1], (self._theme, *values)
        if values != mark.values:
            differing = item.assign(*values)  # type: ignore[attr-defined]
            extent: Edges = item.sceneBoundingRect().getCoords()  # type: ignore[assignment]
            if mark.values is None:
                item.show()
                self.changed.append(extent)
            else:
                self.changed += covering(mark.extent, extent) if differing is None else differing
            mark.values, mark.extent = values, extent
        if mark.depth != self._depth:
            mark.depth = self._depth
            item.setZValue(mark.depth)
            self.changed.append(mark.extent)
        return mark

    def _write(self, label: Label) -> Box:
        self.labels.append(label)
        left, top, right, bottom = label.box
        self._taken.append((left - _SIDE_ROOM, top + 0.5, right + _SIDE_ROOM, bottom - 0.5))
        return label.box
