"""The text, with each character or token shaded by what it cost."""

from collections.abc import Hashable
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsView

from coinbag.core.cost import chance_costing
from coinbag.core.errors import translatable
from coinbag.core.language.scene import LanguageScene
from coinbag.core.measures import Floats
from coinbag.core.numbers import format_cost, format_probability
from coinbag.core.scenes.base import COVER
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.labels import Label
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.panel import Layer, Panel
from coinbag.gui.figure.text import LINE_HEIGHT, Span, Text, Wording, advance, bold, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.tokens.names import alone, name_of, visible
from coinbag.gui.shared.tokens.shading import (
    SCALE_WIDTH,
    STRONGEST,
    Shading,
    draw_scale,
    pointer_target,
    tint,
)
from coinbag.gui.store import Store
from coinbag.gui.theme import BODY, GAP, LINE, SMALL, THICK, TITLE
from coinbag.gui.views.language.bag import BAG
from coinbag.gui.views.language.cells import Cells, cells_of
from coinbag.gui.views.language.entry import TextEntry
from coinbag.gui.views.language.wording import character_key, cost_words, ink_of, model_name

TEXT = Layer("text", translatable("The text"))
_SHORT, _MEDIUM = 130, 400  # characters: a longer text asks for a higher panel
_DESCRIBED = 300  # characters
_SEAM = 0.6  # on each side of a shaded box


class _Page(NamedTuple):
    """What is drawn of a page of the text, whatever the costs."""

    letters: list[Label]
    boxes: list[Box]  # of the pieces, or of their parts where one runs over two lines
    edges: Floats  # the same, as rows
    pieces: list[int]  # the index of each box's piece
    lengths: Floats  # of each box's piece, in characters


class ShadedText(Panel[LanguageScene]):
    """The panel with the text, a page at a time. Covered, it is unshaded, and ends at the pick."""

    LAYER = TEXT
    SUBTITLED = True

    def __init__(self) -> None:
        super().__init__()
        self._shading = Shading(self)
        self._scene = LanguageScene()
        self._meanings: dict[int, Meaning] = {}
        self.cells: Cells | None = None  # as last drawn, for the entry
        self.page = range(0)
        self.typable = False  # whether an entry over it takes the keyboard

    def attach(self, figure: QGraphicsView, store: Store) -> None:
        TextEntry(figure, store, self)

    def size(self, scene: LanguageScene) -> tuple[float, float]:
        length = len(scene.text)
        return 1180, 190 if length <= _SHORT else 250 if length <= _MEDIUM else 340

    def setting(self, scene: LanguageScene) -> Hashable:
        return ink_of(scene)

    def draw_still(self, scene: LanguageScene) -> None:
        self._shading.fit()
        self._meanings = {}
        top = f"{format_cost(scene.top, 1, trim=True)} {unit_name(scene.unit)}"
        width = SCALE_WIDTH + width_of(plain("0" + top), SMALL) + 1
        title = width_of(self.own_title or bold(_title(scene)), TITLE)
        if self.titled and title + 2 * GAP + width < self.box.width:
            tip = tr(
                "The stronger the shade, the more a character cost. A bar on top is off the scale."
            )
            with self.still.result(said("shading", ink_of(scene), tip)):
                left, y = self.box.right - width, self.box.top + SMALL
                draw_scale(self.still, left, y, ink_of(scene), ("0", top))

    def draw(self, scene: LanguageScene) -> None:
        self._scene, picked = scene, scene.picked_span
        room = self.box.inset(LINE, self.title_band + 2 * GAP, LINE)
        # Under the cover the start is laid out alone: a line's end could give the next word away.
        hides = scene.covered and picked.stop < len(scene.text)
        text = scene.text[: picked.stop] + COVER if hides else scene.text
        tokens = scene.neural_on_show is not None
        cells = cells_of(scene.text, room, tokens)
        cells = self.cells = Cells(text, room, cells.size, tokens) if hides else cells
        self.page = cells.page_with(picked.stop if hides else scene.picked_index)
        self._draw_pager(scene, cells, len(text))
        self._draw_headings(scene)
        whole = tr("The text: {text}", text=visible(text[:_DESCRIBED]))
        corner = Box.around(room.left, room.top, 0)  # a mark for the figure's description alone
        self.live.shapes().append(pointer_target(corner, said("text", "ink", whole)))
        if not text:
            self.live.label(tr("Type something here."), (room.left + GAP, room.top, "se"), "muted")
        starts = tuple(scene.starts) if tokens else None
        if starts and hides:
            starts = (*(start for start in starts if start < picked.stop), picked.stop)
        page = _page(cells, text, self.page, starts)
        self._draw_page(scene, page)
        if tokens and cells.has_room_for_numbers:
            self._draw_token_costs(scene, page)
        if BAG.on(scene) or (scene.picked and not hides):
            self._draw_pick(scene, cells)
        for box in cells.boxes(_within(range(picked.stop, len(text)), self.page)) if hides else ():
            self.live.box(box.inset(left=LINE), tint(ink_of(scene), 0.5))  # the one to guess
        name, cursor = tr("Pick a character"), Qt.CursorShape.IBeamCursor
        self.live.grip(Grip(room, name, partial(self._picking, scene), None, cursor, "picked"))

    def _draw_headings(self, scene: LanguageScene) -> None:
        model = model_name(scene)
        subtitles: list[Wording] = [tr("to {model}", model=model)]
        if scene.neural_on_show:
            longer = tr("to {model}; a token's shade is its cost spread over its characters")
            subtitles.insert(0, longer.format(model=model))
        elif self.typable:
            subtitles.insert(0, tr("to {model}; click the text to type your own", model=model))
        self.draw_title(_title(scene), subtitles=subtitles, live=True)

    def _draw_page(self, scene: LanguageScene, page: _Page) -> None:
        live, ink = self.live, ink_of(scene)
        live.labels += page.letters  # a grid needs no placing
        if scene.covered:
            left, top, right, bottom = page.edges.T
            self._shading.bars(live, left, right, top, bottom, "shelf")
            return
        starts = scene.starts
        meanings = [self._meaning(starts[piece], ink) for piece in page.pieces]
        live.shapes().extend(map(pointer_target, page.boxes, meanings))
        shares = scene.costs[page.pieces] / page.lengths * (scene.in_unit(1.0) / scene.top)
        self._shading.draw(page.edges, shares, ink)
        if scene.neural_on_show:  # a cheap token has too faint a shade to show where it ends
            left, _, right, bottom = page.edges.T
            self._shading.bars(live, left, right, bottom - LINE, bottom, f"{ink}/{STRONGEST}")

    def _draw_token_costs(self, scene: LanguageScene, page: _Page) -> None:
        """Write each token's cost beneath it. One that runs over two lines has it on the second."""
        costs, starts, ink = scene.costs, scene.starts, ink_of(scene)
        for piece, box in dict(zip(page.pieces, page.boxes, strict=True)).items():
            with self.live.result(self._meaning(starts[piece], ink)):
                cost = bold(scene.shown_cost(float(costs[piece]), 1, unit="nats"))
                spot = box.centre[0], box.bottom + LINE, "s"
                self.live.label(cost, spot, ink, SMALL, name="token cost")

    def _draw_pick(self, scene: LanguageScene, cells: Cells) -> None:
        """Frame the picked piece, and underline the context that chose a counted model's bag."""
        for box in cells.boxes(_within(scene.picked_span, self.page)):
            self.live.box(box, None, "ink", LINE)
        if BAG.on(scene) and not scene.neural_on_show:
            tip = tr("The context: what the model looks back at, to guess the picked character")
            with self.live.means(said("context", "ink", tip)):
                for box in cells.boxes(_within(scene.context_span, self.page)):
                    top = box.bottom + cells.size / 10
                    self.live.box(box._replace(top=top, bottom=top + THICK * 0.75), "ink")

    def _draw_pager(self, scene: LanguageScene, cells: Cells, count: int) -> None:
        """Say which characters are on show, and on screen give arrows that turn the page."""
        page, live = self.page, self.live
        if len(page) == count or not self.titled:
            return
        ends = {"first": f"{page.start + 1:,}", "last": f"{page.stop:,}", "rows": f"{count:,}"}
        words, right = tr("{first}–{last} of {rows}").format(**ends), self.box.right
        y = self.box.top + self.title_band - SMALL * LINE_HEIGHT / 2
        turns = ("›", tr("Next page"), page.stop), ("‹", tr("Previous page"), page.start - 1)
        for sign, name, index in turns if live.on_screen else ():
            ink = "ink" if 0 <= index < count else "edge"
            box = Box(right - BODY * 1.5, y - BODY / 2, right, y + BODY / 2)
            live.label(plain(sign, bold=True), (*box.centre, "c"), ink, SMALL)
            move = partial(lambda to, *_: scene.picking(to), index)
            live.grip(Grip(box, name, move, None, Qt.CursorShape.PointingHandCursor, "picked"))
            right = box.left
        live.label(words, (right, y, "w"), "muted", SMALL, name="span")

    def _picking(self, scene: LanguageScene, x: float, y: float) -> LanguageScene:
        assert self.cells
        return scene.picking(self.cells.index_at(x, self.cells.line_at(y, self.page)))

    def _meaning(self, start: int, ink: str) -> Meaning:
        if start not in self._meanings:
            self._meanings[start] = Meaning(character_key(start), ink, partial(self._tip, start))
        return self._meanings[start]

    def _tip(self, start: int, *_: float) -> str:
        scene = self._scene
        piece = scene.piece_at(start)
        cost = float(scene.costs[piece])
        return tr(
            "“{name}” costs {cost}: the model gave it a chance of {chance}.",
            name=name_of(scene.text[start : scene.span_of(piece).stop]),
            cost=cost_words(scene, cost),
            chance=format_probability(chance_costing(cost, "nats")),
        )


def _title(scene: LanguageScene) -> str:
    return tr("What each token costs") if scene.neural_on_show else tr("What each character costs")


def _within(span: range, page: range) -> range:
    return range(max(span.start, page.start), min(span.stop, page.stop))


@lru_cache(maxsize=4)
def _page(cells: Cells, text: str, page: range, starts: tuple[int, ...] | None) -> _Page:
    """A page's letters and boxes. A piece is a token, given their `starts`, or a character."""
    letters: list[Label] = []
    boxes: list[Box] = []
    for line in range(cells.line_of(page.start), cells.line_of(page.stop - 1) + 1):
        span, top = cells.line(line), cells.top_of(line)
        own = slice(span.start, span.stop)
        edges = tuple(cells.lefts[own]), tuple(cells.rights[own])
        line_letters, line_boxes = _line(text[own], *edges, top, cells.height, cells.size)
        letters += line_letters
        boxes += line_boxes
    pieces, lengths = list(page), [1] * len(page)
    if starts:
        spans_of = [range(*ends) for ends in pairwise((*starts, len(text)))]
        parts = [
            (at, box)
            for at, span in enumerate(spans_of)
            for box in cells.boxes(_within(span, page))
        ]
        boxes = [box.inset(left=3 * _SEAM, right=3 * _SEAM) for _, box in parts]
        pieces, lengths = [at for at, _ in parts], [len(spans_of[at]) for at, _ in parts]
    return _Page(letters, boxes, np.array(boxes).reshape(-1, 4), pieces, np.array(lengths, float))


@lru_cache(maxsize=64)
def _line(
    characters: str,
    lefts: tuple[float, ...],
    rights: tuple[float, ...],
    top: float,
    height: float,
    size: int,
) -> tuple[list[Label], list[Box]]:
    """One line's letters, and its characters' boxes. A keystroke leaves most lines as they were."""
    letters, boxes, letter_height = [], [], size * LINE_HEIGHT
    y = top + (height - letter_height) / 2
    for character, left, right in zip(characters, lefts, rights, strict=True):
        boxes.append(Box(left + _SEAM, top, right - _SEAM, top + height))
        if character != " ":
            spans, width = _letter(character, size)
            x = (left + right - width) / 2
            box = Box(x, y, x + width, y + letter_height)
            letters.append(Label(box, spans, size, "ink", "text", None))
    return letters, boxes


@lru_cache(maxsize=4096)
def _letter(character: str, size: int) -> tuple[Text, float]:
    """A character as it is drawn, which may be a sign that stands for it, and its width."""
    shown = alone(character)
    return (Span(shown),), advance(shown, "sans", size)
