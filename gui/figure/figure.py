"""A figure: a view's panels, laid out on a page that scales as a whole."""

from collections.abc import Hashable, Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from coinbag.core.lessons.lesson import Step
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Label
from coinbag.gui.figure.caption import Caption, caption_of
from coinbag.gui.figure.layout import PAGE_AREA, SizeHint, arrange, page_scale, thinned
from coinbag.gui.figure.meaning import Mark, Meaning
from coinbag.gui.figure.panel import CAPTIONS, TITLES, Panel, Strip
from coinbag.gui.theme import Theme

_MARGIN = 0.018  # of the page's width
_GUTTER = 0.03
_STRIP_GAP = 4.0
_LEAST_ROOM = 330.0  # for the panels above the strips, before a minor strip gives way
_SPARE_AREA = 1.3  # a page's area over its panels', for margins, gutters and strips
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


class Figure(pg.GraphicsView):  # type: ignore[misc]
    """Draws a scene in a theme at a size, on screen or through any painter.

    What holds still is in a scene of its own, which Qt caches as the view's background.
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
        self.setRenderHints(_SMOOTH)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._backdrop = QGraphicsScene(self)
        self._backdrop.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._caption = Caption()
        self._all = [*(panel() for panel in panels), self._caption]
        for panel in self._all:
            self.scene().addItem(panel.item)
            self._backdrop.addItem(panel.backdrop)
        self._theme = theme
        self._least_text = least_text
        self._area = area
        self._size = QSizeF(self.size())
        self._setting: Hashable = None
        self.panels: list[Panel[Any]] = []  # those on show
        self.page = Box(0, 0, 1, 1)
        self.zoom = 1.0  # the size of a page unit

    def draw(self, step: Step) -> None:
        """Show a scene and its caption. The page is laid out anew only if it has to be."""
        self._shown, scene = step, step.scene
        self._caption.words = caption_of(step) if CAPTIONS.on(scene) else ""
        panels = [panel for panel in self._all if panel.applies(scene)]
        setting = (
            (self._size.toTuple(), self._theme, self._least_text, step.words_for(scene)),
            (scene.unit, scene.ceiling, scene.show, scene.hide, scene.covered),
            tuple((panel, panel.size(scene), panel.setting(scene)) for panel in panels),
        )
        if setting != self._setting or self._caption.outgrown():
            self._setting = setting
            self._lay_out(scene, panels)
        for panel in self.panels:
            panel.live.start(panel.box, self._theme, quick=self.ON_SCREEN)
            panel.draw(scene)
            panel.live.finish()

    def redraw(self) -> None:
        if self._shown is not None:
            self.draw(self._shown)

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self.redraw()

    def set_picture(self, size: QSizeF, least_text: float) -> None:
        """Set the size of the picture and of its smallest text, both in any one unit."""
        self._size, self._least_text = size, least_text
        self.redraw()

    def panels_for(self, scene: Scene) -> list[Panel[Any]]:
        """The panels that have something to show for a scene, hidden or not."""
        return [p for p in self._all[:-1] if p.applies(p.LAYER.switched(scene, True))]

    def labels(self) -> list[Label]:
        """Every line of text on show."""
        return [label for p in self.panels for label in p.still.labels + p.live.labels]

    def marks(self) -> list[Mark]:
        """Every mark on show."""
        return [mark for p in self.panels for mark in p.still.marks() + p.live.marks()]

    def meaning_within(self, box: Box) -> Meaning | None:
        """What the topmost mark that touches a box stands for."""
        meanings = {mark.item: mark.meaning for mark in self.marks()}
        touched = (*self.scene().items(box.rect()), *self._backdrop.items(box.rect()))
        return next(filter(None, map(meanings.get, touched)), None)

    def paint_on(self, painter: QPainter, target: QRectF, *, transparent: bool = False) -> None:
        """Paint the whole figure, uncached, so that vector formats get no bitmaps."""
        painter.setRenderHints(_SMOOTH)
        if not transparent:
            painter.fillRect(target, self._theme.colour("ground"))
        for scene in (self._backdrop, self.scene()):
            scene.render(painter, target, self.page.rect(), Qt.AspectRatioMode.IgnoreAspectRatio)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, self._theme.colour("ground"))
        painter.setRenderHints(_SMOOTH)
        self._backdrop.render(painter, self.page.rect(), self.page.rect())

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if event is not None:
            self.set_picture(QSizeF(self.size()), self._least_text)

    def _lay_out(self, scene: Scene, panels: list[Panel[Any]]) -> None:
        plots = [panel for panel in panels if not isinstance(panel, Strip)]
        hints = [SizeHint(*p.size(scene), p.STACKS, p.gives_way(scene)) for p in plots]
        self._size_page(max(self._area, _SPARE_AREA * sum(w.width * w.height for w in hints)))
        kept = thinned(hints, self.page.width * self.page.height)
        plots, hints = [plots[place] for place in kept], list(kept.values())
        margin = _MARGIN * self.page.width
        room = self.page.inset(margin, margin * 0.6, margin, margin * 0.6)

        strips = {p: p.height(scene, room.width) for p in panels if isinstance(p, Strip)}
        if plots and room.height - sum(strips.values()) < _LEAST_ROOM:
            strips = {strip: height for strip, height in strips.items() if not strip.MINOR}
        needed = sum(strips.values()) + _STRIP_GAP * len(strips)
        top = room.bottom - needed if plots else max(room.top, room.centre[1] - needed / 2)
        boxes = arrange(hints, room._replace(bottom=top), _GUTTER * self.page.width)
        for height in strips.values():
            top += _STRIP_GAP
            boxes.append(Box(room.left, top, room.right, min(top + height, room.bottom)))
            top += height

        self.panels = [*plots, *strips]
        for panel in self._all:
            panel.item.setVisible(panel in self.panels)
            panel.backdrop.setVisible(panel in self.panels)
        before = None
        for panel, box in zip(self.panels, boxes, strict=True):
            level = before and (before.box.top, before.box.bottom) == (box.top, box.bottom)
            panel.box, panel.neighbour = box, before if level else None
            panel.titled = TITLES.on(scene)
            panel.still.start(box, self._theme)
            panel.draw_still(scene)
            panel.still.finish()
            before = panel
        self.resetCachedContent()
        self.viewport().update()

    def _size_page(self, area: float) -> None:
        width, height = max(self._size.width(), 1), max(self._size.height(), 1)
        self.zoom = page_scale(width, height, area, self._least_text)
        self.page = Box(0, 0, width / self.zoom, height / self.zoom)
        self.setSceneRect(self.page.inset(right=1 / self.zoom, bottom=1 / self.zoom).rect())
        self.setTransform(QTransform.fromScale(self.zoom, self.zoom))
