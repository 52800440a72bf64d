"""The base of the three panels that have a level bar for each class, in rows that line up."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt

from coinbag.core.softmax.scene import SoftmaxScene
from coinbag.gui.figure.axes import Range
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import LINE_HEIGHT, Text, bold, elided, keyed, width_of
from coinbag.gui.language import tr
from coinbag.gui.theme import BODY, GAP, LINE, SMALL, TITLE, outcome_ink
from coinbag.gui.views.softmax import meanings

UNDER_FRAME = SMALL * LINE_HEIGHT + GAP + 4  # one line of text
_RADIO = 11.0  # the radius of the button that makes a class true
_BAR_SHARE, _THICKEST_BAR = 0.4, 44.0  # of a row's height, and in page units
_ROOMY_ROW = 70.0  # the height of a row with room for words above and beneath its bar
_TWO_LINE_ROW = 56.0  # and of one with room for "true" above its name
_NAMES_SHARE = 0.36  # of the panel's width, at most


class ClassBars(Plot[SoftmaxScene]):
    """Row `index` lies at the height `-index`. The first such panel in a line names the classes."""

    SUBTITLED = True

    def setting(self, scene: SoftmaxScene) -> Hashable:
        return scene.classes, scene.names

    def has_roomy_rows(self, scene: SoftmaxScene) -> bool:
        """Whether each row has room for words above and beneath its bar."""
        return self._rows_box().height >= _ROOMY_ROW * scene.classes

    def set_rows(self, scene: SoftmaxScene, x_range: Range, right: float) -> None:
        """Place the frame, with `right` page units beside it for numbers, and write the names."""
        rows = self._rows_box().inset(right=right)
        self.row_height = rows.height / scene.classes
        self.roomy = self.has_roomy_rows(scene)
        self.text_size = BODY if self.row_height > 2 * BODY else SMALL
        self.half_bar = min(_BAR_SHARE, _THICKEST_BAR / max(self.row_height, 1)) / 2  # in rows
        self._radio = min(_RADIO, 0.35 * self.row_height)
        size, start = TITLE if self.roomy else self.text_size, 2 * self._radio + 2 * GAP
        names = [] if isinstance(self.neighbour, ClassBars) else self._names(scene, size)
        indent = start + max(width_of(name, size) for name in names) + 3 * GAP if names else 0
        self._named = rows._replace(right=rows.left + indent - 2 * GAP) if names else None
        self.show_ranges(rows.inset(left=indent + 2), x_range, (0.5 - scene.classes, 0.5))
        for index, name in enumerate(names):
            spot = self.box.left + start, self.y(-index), "e"
            self.still.label(name, spot, outcome_ink(index), size, name=f"name {index}")

    def draw(self, scene: SoftmaxScene) -> None:
        scene = scene.visible
        self.draw_bars(scene)
        if self._named:
            self._draw_radios(scene, self._named)

    def draw_bars(self, scene: SoftmaxScene) -> None:
        """Draw the panel's own marks, for as much of the scene as is visible."""
        raise NotImplementedError

    def draw_bar(self, index: int, start: float, end: float, ink: str) -> None:
        """Draw one class's bar between two values."""
        low, high = sorted((start, end))
        self.bars(self.live, low, high, -index - self.half_bar, -index + self.half_bar, ink)

    def row_box(self, index: int, across: Box) -> Box:
        """The part of a box that lies in a class's row."""
        return across._replace(top=self.y(0.5 - index), bottom=self.y(-0.5 - index))

    def _rows_box(self) -> Box:
        return self.box.inset(top=self.title_band + GAP, bottom=UNDER_FRAME)

    def _names(self, scene: SoftmaxScene, size: int) -> list[Text]:
        room = _NAMES_SHARE * self.box.width
        return [
            keyed(elided(bold(meanings.class_name(scene, at)), size, room), meanings.class_key(at))
            for at in range(scene.classes)
        ]

    def _draw_radios(self, scene: SoftmaxScene, column: Box) -> None:
        """Draw a button before each name, whose filled area is the class's share of the truth."""
        live, x = self.live, self.box.left + self._radio + LINE
        for index, share in enumerate(scene.label):
            y = self.y(-index)
            with live.means(meanings.truth(scene, index)):
                live.disc(x, y, self._radio, None, "truth" if share else "axis", LINE / 1.5)
                if share:
                    live.disc(x, y, self._radio * share**0.5, "truth")
                if share == 1 and self.row_height >= _TWO_LINE_ROW:
                    live.label(tr("true"), (x, y - TITLE * LINE_HEIGHT / 2, "n"), "truth", SMALL)
            name, click = tr("Make this class true"), partial(_made_true, scene, index)
            hand = Qt.CursorShape.PointingHandCursor
            live.grip(Grip(self.row_box(index, column), name, click, cursor=hand, key="truth"))


def _made_true(scene: SoftmaxScene, index: int, *_: float) -> SoftmaxScene:
    return scene.with_true_class(index)
