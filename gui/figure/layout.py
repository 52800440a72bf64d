"""Where panels go on a page, and how large the page is for a picture of a given size."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from coinbag.gui.figure.box import Box
from coinbag.gui.theme import SMALL

PAGE_AREA = 900_000.0  # in page units: what the text sizes are chosen for
_SMALLEST_PAGE = (380.0, 240.0)
_LEAST_AREA = 0.95  # a page's area over its panels', before a minor panel gives way
_MOST_ROWS = 4
_TRIM = 110.0  # of a panel's height goes to its title and axis, however much it is squeezed
_ROW_PENALTY = 0.88  # another row has to fit clearly better to be worth it


class Wish(NamedTuple):
    """The size at which a panel looks its best, and whether it may go under the one before."""

    width: float
    height: float
    stacks: bool = False
    minor: bool = False


Row: TypeAlias = list[list[Wish]]  # columns of panels


def page_scale(width: float, height: float, area: float, least_text: float) -> float:
    """How large a page unit is in a picture of this size.

    The page keeps its area, so that every picture of one shape is the same picture. Where that
    makes text smaller than `least_text`, the page shrinks in place of the text, while it can.
    """
    scale = max(math.sqrt(width * height / area), least_text / SMALL)
    return min(scale, width / _SMALLEST_PAGE[0], height / _SMALLEST_PAGE[1])


def thinned(wishes: Sequence[Wish], area: float) -> dict[int, Wish]:
    """The wishes that a page of this area keeps, by place. Minor ones go, the last one first."""
    kept = dict(enumerate(wishes))
    for place in reversed(range(len(wishes))):
        wish = kept[place]
        cramped = area < _LEAST_AREA * sum(w.width * w.height for w in kept.values())
        if wish.minor and cramped and len(kept) > 1 and not _fills_a_gap(kept, place):
            del kept[place]
            if not wish.stacks and place + 1 in kept:
                kept[place + 1] = kept[place + 1]._replace(stacks=False)  # it heads the column now
    return kept


def _fills_a_gap(wishes: dict[int, Wish], place: int) -> bool:
    """Whether a panel ends a column that is no higher than the highest panel."""
    column = _columns([wish for index, wish in wishes.items() if index <= place])[-1]
    return len(column) > 1 and _height([column]) <= max(wish.height for wish in wishes.values())


def arrange(wishes: Sequence[Wish], room: Box, gap: float) -> list[Box]:
    """A box for each panel, in the rows and columns that squeeze the worst-off panel least."""
    if not wishes:
        return []
    rows = max(_arrangements(wishes), key=lambda rows: _fit(rows, room, gap))
    boxes = []
    bands = _shared(room.top, room.bottom, [_height(row) for row in rows], gap / 2)
    for row, (top, bottom) in zip(rows, bands, strict=True):
        spans = _shared(room.left, room.right, [_width(column) for column in row], gap)
        for column, (left, right) in zip(row, spans, strict=True):
            cells = _shared(top, bottom, [wish.height for wish in column], gap / 2)
            boxes += [Box(left, upper, right, lower) for upper, lower in cells]
    return boxes


def _columns(wishes: Sequence[Wish]) -> Row:
    stacked: Row = []
    for wish in wishes:
        if wish.stacks and stacked:
            stacked[-1].append(wish)
        else:
            stacked.append([wish])
    return stacked


def _arrangements(wishes: Sequence[Wish]) -> Iterator[list[Row]]:
    stacked = _columns(wishes)
    for breaks in range(min(_MOST_ROWS, len(stacked))):
        for cuts in combinations(range(1, len(stacked)), breaks):
            rows = [stacked[start:end] for start, end in pairwise((0, *cuts, len(stacked)))]
            yield rows
            # Panels that stack may also stand side by side, but they never part.
            yield [[[wish] for column in row for wish in column] for row in rows]


def _fit(rows: list[Row], room: Box, gap: float) -> tuple[float, float]:
    trim = _TRIM * sum(max(map(len, row)) for row in rows)
    down = (room.height - gap / 2 * (len(rows) - 1) - trim) / max(sum(map(_height, rows)) - trim, 1)
    across = min((room.width - gap * (len(row) - 1)) / sum(map(_width, row)) for row in rows)
    fit = min(down, across)
    return fit * _ROW_PENALTY ** len(rows) if fit > 0 else fit, max(down, across)


def _width(column: list[Wish]) -> float:
    return max(wish.width for wish in column)


def _height(row: Row) -> float:
    return max(sum(wish.height for wish in column) for column in row)


def _shared(start: float, end: float, shares: list[float], gap: float) -> list[tuple[float, float]]:
    each = max(end - start - gap * (len(shares) - 1), 1.0) / sum(shares)
    spans = []
    for share in shares:
        spans.append((start, start + share * each))
        start += share * each + gap
    return spans
