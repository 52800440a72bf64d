"""The shade behind a text's characters or tokens: the stronger, the more each one cost."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsRectItem

from coinbag.core.measures import Floats
from coinbag.gui.figure.axes import Axes
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.figure.meaning import Mark, Meaning
from coinbag.gui.figure.text import Wording
from coinbag.gui.theme import GAP, SMALL, THICK

STRONGEST = 58  # per cent of the ink, at which letters still keep their contrast
_FAINTEST = 3
_STEPS = 12  # of the shade, above the faintest
_SWATCHES, _SWATCH = 5, 20.0
SCALE_WIDTH = _SWATCHES * _SWATCH + 2 * GAP  # of `draw_scale`, without its labels


class Shading(Axes):
    """Shaded boxes, as one of pyqtgraph's bar items for each strength, however many there are.

    Make it in a panel's `__init__`, and call `fit` in `draw_still`. Its data are page coordinates.
    """

    def fit(self) -> None:
        box = self._panel.box
        self.view_box.invertY()
        self.show_ranges(box, (box.left, box.right), (box.top, box.bottom))

    def draw(self, boxes: Floats, shares: Floats, ink: str, strongest: int = STRONGEST) -> None:
        """Shade rows of (left, top, right, bottom), each by its cost as a share of the scale.

        One that is off the scale gets the strongest shade, and a solid bar along its top.
        """
        live, steps = self._panel.live, np.rint(np.minimum(shares, 1) * _STEPS)
        for step in sorted(set(steps.tolist())):
            left, top, right, bottom = boxes[steps == step].T
            self.bars(live, left, right, top, bottom, tint(ink, step / _STEPS, strongest))
        left, top, right, _ = boxes[shares > 1].T
        if len(left):
            self.bars(live, left, right, top, top + THICK, ink)


def pointer_target(box: Box, meaning: Meaning) -> Mark:
    """A mark that paints nothing, which gives one of the shaded boxes a meaning of its own.

    Add it to `canvas.shapes()`. Its item is in no scene, so hundreds of them cost Qt nothing.
    """
    mark = Mark(_blank_item(box))
    mark.meaning = meaning
    return mark


@lru_cache(maxsize=4096)
def _blank_item(box: Box) -> QGraphicsRectItem:
    item = QGraphicsRectItem(box.rect())
    item.setPen(Qt.PenStyle.NoPen)
    return item


def tint(ink: str, share: float, strongest: int = STRONGEST) -> str:
    """The shade of an ink for a cost that is this share of the scale."""
    return f"{ink}/{round(_FAINTEST + min(share, 1) * (strongest - _FAINTEST))}"


def draw_scale(
    canvas: Canvas,
    left: float,
    y: float,
    ink: str,
    ends: tuple[Wording, Wording],
    *,
    strongest: int = STRONGEST,
    height: float = SMALL,
) -> float:
    """Draw swatches from no cost to the top of the scale, between two labels. Returns the end."""
    first = canvas.label(ends[0], (left, y, "e"), "muted", SMALL)
    left = (first.right if first else left) + GAP
    for step in range(_SWATCHES):
        swatch = Box(left, y - height / 2, left + _SWATCH - 1, y + height / 2)
        canvas.box(swatch, tint(ink, step / (_SWATCHES - 1), strongest))
        left += _SWATCH
    last = canvas.label(ends[1], (left + GAP, y, "e"), "muted", SMALL)
    return last.right if last else left
