"""A figure: a view's panels, laid out on a page that scales as a whole."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmapCache, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from coinbag.core.lessons.lesson import Step
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.box import Box, Edges
from coinbag.gui.figure.canvas import Conditions
from coinbag.gui.figure.caption import step_strips
from coinbag.gui.figure.labels import Label, paint_labels
from coinbag.gui.figure.layout import PAGE_AREA, SizeHint, arrange, page_scale, stacked, thinned
from coinbag.gui.figure.meaning import Mark, Meaning
from coinbag.gui.figure.panel import Panel, Strip
from coinbag.gui.figure.plot_items import Screen
from coinbag.gui.figure.text import as_text, spoken
from coinbag.gui.figure.vectors import is_plotted, paint_directly, paint_item, paint_scene
from coinbag.gui.language import symbols_in_use, tr
from coinbag.gui.theme import Theme

_MARGIN = 0.018  # of the page's width
_GUTTER = 0.03
_STRIP_GAP = 4.0
_LEVEL = 0.01  # rounding may part the edges of two panels in one row by this much
_LEAST_ROOM = 330.0  # for the panels above the strips, before a minor strip gives way
_SPARE_AREA = 1.3  # a page's area over its panels', for margins, gutters and strips
_MOST_DESCRIBED = 16  # sentences that one panel adds to the description
_ITEM_CACHE_KB = 64_000  # for live items at rest; at 4K, one curve fills the usual limit
_GRID = 8  # pixels, and a power of two
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


class Figure(pg.GraphicsView):  # type: ignore[misc]
    """Draws a scene in a theme at a size, on screen or through any painter.

    The panels' plots are view boxes in its scene. What holds still during a drag is painted as
    the view's background, which Qt caches: a second scene for the page, and the plots' still items.
    """

    ON_SCREEN = False

    def __init__(
        self,
        panels: Sequence[type[Panel[Any]]],
        theme: Theme,
        *,
        least_text: float = 0.0,
        area: float = PAGE_AREA,
    ) -> None:
        self._shown: Step | None = None
        super().__init__(background=None)
        QPixmapCache.setCacheLimit(_ITEM_CACHE_KB)
        self.setRenderHints(_SMOOTH)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._backdrop = QGraphicsScene(self)
        self._backdrop.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._own, self._strips = [panel() for panel in panels], step_strips()
        self._all = [*self._own, *self._strips]
        for panel in self._all:
            panel.alone = len(panels) == 1
            self.scene().addItem(panel.item)
            self._backdrop.addItem(panel.backdrop)
        self.theme = theme
        self._least_text = least_text
        self._area = area
        self._size = QSizeF(self.size())
        self._setting: Hashable = None
        self._conditions = Conditions()
        self.panels: list[Panel[Any]] = []  # those on show
        self.page = Box(0, 0, 1, 1)
        self.zoom = 1.0  # the size of a page unit

    def draw(self, step: Step) -> None:
        """Show a scene and its caption. The page is laid out anew only if it has to be."""
        self._shown, scene = step, step.scene
        for strip in self._strips:
            strip.tell(step)
        panels = [panel for panel in self._all if panel.applies(scene)]
        setting = (
            (
                self._size.toTuple(),
                self.devicePixelRatioF(),
                self.theme,
                self._least_text,
                step.words_for(scene),
                step.heading,
            ),
            symbols_in_use(),
            (scene.unit, scene.ceiling, scene.show, scene.hide, scene.covered, scene.titles),
            tuple((panel, panel.size(scene), panel.setting(scene)) for panel in panels),
        )
        anew = setting != self._setting or any(strip.outgrown() for strip in self._strips)
        if anew:
            self._setting = setting
            self._lay_out(scene, panels)
        changed: list[Edges] = []
        for panel in self.panels:
            panel.live.start(panel.box, self._conditions)
            (panel.draw_cover if scene.covered and panel.IS_RESULT else panel.draw)(scene)
            changed += panel.live.finish()
        if not anew:  # a new layout repaints all, and the old marks may lie far off its axes
            self.repaint_places(changed)

    def repaint_places(self, places: Iterable[Edges]) -> None:
        """Have the screen paint these boxes of the page again."""
        update, zoom = self.viewport().update, self.zoom
        for left, top, right, bottom in places if self.ON_SCREEN else ():
            # Each is widened to a grid, since a region is the slower the more edges it has.
            x, y = int(left * zoom) - 2, int(top * zoom - 2) & -_GRID
            update(x, y, int(right * zoom) + 3 - x, (int(bottom * zoom + 2) | _GRID - 1) + 1 - y)

    def redraw(self) -> None:
        """Draw the step on show again."""
        if self._shown is not None:
            self.draw(self._shown)

    def set_theme(self, theme: Theme) -> None:
        """Switch to another theme, and draw again."""
        self.theme = theme
        self.redraw()

    def set_picture(self, size: QSizeF, least_text: float) -> None:
        """Set the size of the picture and of its smallest text, both in any one unit."""
        self._size, self._least_text = size, least_text
        self.redraw()

    def panels_for(self, scene: Scene) -> list[Panel[Any]]:
        """The panels that have something to show for a scene, hidden or not."""
        return [p for p in self._own if p.applies(p.LAYER.switched(scene, True))]

    def labels(self) -> list[Label]:
        """Every label on show."""
        return [label for p in self.panels for label in p.still.labels + p.live.labels]

    def description(self) -> str:
        """The figure in words: what each panel is, what its marks stand for, and all its prose."""
        said: dict[str, None] = {}
        for panel in self.panels:
            if isinstance(panel, Strip):
                lines = (label.text for label in panel.still.labels + panel.live.labels)
                said[" ".join(map(spoken, lines))] = None
                continue
            said[tr(panel.LAYER.title)] = None
            keys, most = set(), len(said) + _MOST_DESCRIBED
            for meaning in filter(None, (mark.meaning for mark in panel.live.marks())):
                if meaning.key not in keys and not meaning.varies_over(panel.box):
                    keys.add(meaning.key)
                    said[spoken(as_text(meaning.words(*panel.box.centre)))] = None
                if len(said) == most:
                    break
        return "\n".join(filter(None, said))

    def shapes(self) -> list[Mark]:
        """Every shape on show, from the lowest to the topmost in each panel."""
        return [mark for p in self.panels for mark in p.still.shapes() + p.live.shapes()]

    def marks(self) -> list[Mark | Label]:
        """Every shape and label on show."""
        return [*self.shapes(), *self.labels()]

    def meaning_within(self, box: Box) -> Meaning | None:
        """The meaning of the topmost mark that touches a box of the page."""
        for label in reversed(self.labels()):
            if label.meaning and box.hits_any([label.box]):
                return label.meaning
        touched = (mark for mark in reversed(self.shapes()) if mark.meaning and mark.touches(box))
        return next((mark.meaning for mark in touched), None)

    def paint_on(self, painter: QPainter, target: QRectF, *, transparent: bool = False) -> None:
        """Paint the whole figure, uncached, so that vector formats get no bitmaps."""
        if not transparent:
            painter.fillRect(target, self.theme.colour("ground"))
        painter.save()
        painter.translate(target.topLeft())
        painter.scale(target.width() / self.page.width, target.height() / self.page.height)
        self._paint_still(painter, cached=False)
        paint_scene(painter, self.scene(), self.page.rect(), self._pixels)
        paint_labels(painter, self._live_labels(), self.theme, cached=False)
        painter.restore()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, self.theme.colour("ground"))
        self._paint_still(painter, cached=True)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_labels(painter, self._live_labels(), self.theme, cached=True)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if event is not None:
            self.set_picture(QSizeF(self.size()), self._least_text)

    def _paint_still(self, painter: QPainter, *, cached: bool) -> None:
        """Paint all that holds still during a drag, into the screen's cache or for an export."""
        painter.setRenderHints(_SMOOTH)
        self._backdrop.render(painter, self.page.rect(), self.page.rect())
        marks = (mark for panel in self.panels for mark in panel.still.shapes())
        for item in (mark.item for mark in marks if is_plotted(mark.item)):
            if cached:
                paint_directly(painter, item, self.viewport())
            else:
                paint_item(painter, item, self._pixels)
        labels = [label for panel in self.panels for label in panel.still.labels]
        paint_labels(painter, labels, self.theme, cached=cached)

    def _live_labels(self) -> list[Label]:
        return [label for panel in self.panels for label in panel.live.labels]

    @property
    def _pixels(self) -> float:
        """What a page unit is in the pixels that pyqtgraph's pens and symbols are sized in."""
        return self.zoom if self.ON_SCREEN else 1

    def _lay_out(self, scene: Scene, panels: list[Panel[Any]]) -> None:
        boxes = self._boxes(scene, panels)
        self.panels = list(boxes)
        self._conditions = Conditions(self.theme, scene.covered)
        if self.ON_SCREEN:
            screen = Screen(self.zoom, self.devicePixelRatioF())
            self._conditions = self._conditions._replace(screen=screen)
        for panel in self._all:
            panel.item.setVisible(panel in boxes)
            panel.backdrop.setVisible(panel in boxes)
        before = None
        for panel, box in boxes.items():
            level = before and math.dist(before.box[1::2], box[1::2]) < _LEVEL
            panel.box, panel.neighbour = box, before if level else None
            panel.others, before = [other for other in boxes if other is not panel], panel
            panel.entitle(scene)
        for panel, box in boxes.items():
            panel.still.start(box, self._conditions)
            panel.draw_still(scene)
            panel.still.finish()
        self.resetCachedContent()
        self.viewport().update()

    def _boxes(self, scene: Scene, panels: list[Panel[Any]]) -> dict[Panel[Any], Box]:
        """Size the page, and share it out among the panels that fit, in the order of reading."""
        plots = [panel for panel in panels if not isinstance(panel, Strip)]
        hints = [SizeHint(*p.size(scene), p.STACKS, p.gives_way(scene)) for p in plots]
        self._size_page(max(self._area, _SPARE_AREA * sum(w.width * w.height for w in hints)))
        if len(panels) == 1 and panels[0].BLEEDS:
            return {panels[0]: self.page}
        kept = thinned(hints, self.page.width * self.page.height)
        margin = _MARGIN * self.page.width
        room = self.page.inset(margin, margin * 0.6, margin, margin * 0.6)

        strips = {p: p.height(scene, room.width) for p in panels if isinstance(p, Strip)}
        if kept and room.height - sum(strips.values()) < _LEAST_ROOM:
            strips = {strip: height for strip, height in strips.items() if not strip.MINOR}
        above = {strip: height for strip, height in strips.items() if strip.ON_TOP}
        below = {strip: height for strip, height in strips.items() if not strip.ON_TOP}
        spare = room.height - sum(strips.values()) - _STRIP_GAP * len(strips)
        if not kept:  # words alone stand in the middle of the page
            room, spare = room.inset(top=max(spare, 0) / 2), 0
        rows = stacked(room, [*above.values(), spare, *below.values()], _STRIP_GAP)
        at = len(above)
        rows[at : at + 1] = arrange([*kept.values()], rows[at], _GUTTER * self.page.width)
        return dict(zip([*above, *(plots[place] for place in kept), *below], rows, strict=True))

    def _size_page(self, area: float) -> None:
        width, height = max(self._size.width(), 1), max(self._size.height(), 1)
        self.zoom = page_scale(width, height, area, self._least_text)
        self.page = Box(0, 0, width / self.zoom, height / self.zoom)
        self.setSceneRect(self.page.inset(right=1 / self.zoom, bottom=1 / self.zoom).rect())
        self.setTransform(QTransform.fromScale(self.zoom, self.zoom))
