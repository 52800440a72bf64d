"""Where panels go on a page, and how large the page is for a picture of a given size."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple, TypeAlias

from coinbag.gui.figure.box import Box
from coinbag.gui.theme import SMALL

PAGE_AREA = 900_000.0  # in page units: what the text sizes are chosen for
_SMALLEST_PAGE = (380.0, 240.0)
_LEAST_AREA = 0.95  # a page's area over its panels', before a minor panel gives way
_MOST_ROWS = 4
_TRIM = 110.0  # of a panel's height goes to its title and axis, however much it is squeezed
_ROW_PENALTY = 0.88  # another row has to fit clearly better to be worth it


class SizeHint(NamedTuple):
    """The size at which a panel looks its best, and whether it may go under the one before."""

    width: float
    height: float
    stacks: bool = False
    minor: bool = False


Row: TypeAlias = list[list[SizeHint]]  # columns of panels


def page_scale(width: float, height: float, area: float, least_text: float) -> float:
    """How large a page unit is in a picture of this size.

    The page keeps its area, so that every picture of one shape is the same picture. Where that
    makes text smaller than `least_text`, the page shrinks in place of the text, while it can.
    """
    scale = max(math.sqrt(width * height / area), least_text / SMALL)
    return min(scale, width / _SMALLEST_PAGE[0], height / _SMALLEST_PAGE[1])


def thinned(hints: Sequence[SizeHint], area: float) -> dict[int, SizeHint]:
    """The hints that fit a page of this area, by index. Minor ones are dropped, the last first."""
    kept = dict(enumerate(hints))
    for place in reversed(range(len(hints))):
        hint = kept[place]
        cramped = area < _LEAST_AREA * sum(w.width * w.height for w in kept.values())
        if hint.minor and cramped and len(kept) > 1 and not _fills_a_gap(kept, place):
            del kept[place]
            if not hint.stacks and place + 1 in kept:
                kept[place + 1] = kept[place + 1]._replace(stacks=False)  # it heads the column now
    return kept


def _fills_a_gap(hints: dict[int, SizeHint], place: int) -> bool:
    """Whether a panel ends a column that is no higher than the highest panel."""
    column = _columns([hint for index, hint in hints.items() if index <= place])[-1]
    return len(column) > 1 and _height([column]) <= max(hint.height for hint in hints.values())


def stacked(room: Box, heights: Sequence[float], gap: float) -> list[Box]:
    """Rows of these heights from the top of the room, cut short at its bottom."""
    tops = accumulate([height + gap for height in heights], initial=room.top)
    return [
        Box(room.left, top, room.right, min(top + height, room.bottom))
        for top, height in zip(tops, heights, strict=False)
    ]


def arrange(hints: Sequence[SizeHint], room: Box, gap: float) -> list[Box]:
    """A box for each panel, in the rows and columns that squeeze the worst-off panel least."""
    if not hints:
        return []
    rows = max(_arrangements(hints), key=lambda rows: _fit(rows, room, gap))
    boxes = []
    bands = _shared(room.top, room.bottom, [_height(row) for row in rows], gap / 2)
    for row, (top, bottom) in zip(rows, bands, strict=True):
        spans = _shared(room.left, room.right, [_width(column) for column in row], gap)
        for column, (left, right) in zip(row, spans, strict=True):
            cells = _shared(top, bottom, [hint.height for hint in column], gap / 2)
            boxes += [Box(left, upper, right, lower) for upper, lower in cells]
    return boxes


def _columns(hints: Sequence[SizeHint]) -> Row:
    """The panels grouped into columns: one that stacks joins the column before it."""
    stacked: Row = []
    for hint in hints:
        if hint.stacks and stacked:
            stacked[-1].append(hint)
        else:
            stacked.append([hint])
    return stacked


def _arrangements(hints: Sequence[SizeHint]) -> Iterator[list[Row]]:
    """Every way to break the columns into rows, keeping their order."""
    stacked = _columns(hints)
    for breaks in range(min(_MOST_ROWS, len(stacked))):
        for cuts in combinations(range(1, len(stacked)), breaks):
            rows = [stacked[start:end] for start, end in pairwise((0, *cuts, len(stacked)))]
            yield rows
            # Panels that stack may also stand side by side, but they never part.
            yield [[[hint] for column in row for hint in column] for row in rows]


def _fit(rows: list[Row], room: Box, gap: float) -> tuple[float, float]:
    """A score for an arrangement: the share of its best size that the worst-off panel gets."""
    trim = sum(max(sum(min(_TRIM, h.height / 3) for h in column) for column in row) for row in rows)
    down = (room.height - gap / 2 * (len(rows) - 1) - trim) / max(sum(map(_height, rows)) - trim, 1)
    across = min((room.width - gap * (len(row) - 1)) / sum(map(_width, row)) for row in rows)
    fit = min(down, across)
    return fit * _ROW_PENALTY ** len(rows) if fit > 0 else fit, max(down, across)


def _width(column: list[SizeHint]) -> float:
    return max(hint.width for hint in column)


def _height(row: Row) -> float:
    return max(sum(hint.height for hint in column) for column in row)


def _shared(start: float, end: float, shares: list[float], gap: float) -> list[tuple[float, float]]:
    """Intervals that divide a length in proportion to the shares, with gaps between them."""
    each = max(end - start - gap * (len(shares) - 1), 1.0) / sum(shares)
    spans = []
    for share in shares:
        spans.append((start, start + share * each))
        start += share * each + gap
    return spans
