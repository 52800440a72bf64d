"""A question tree's places on the page, and how its questions and coins are drawn there."""

import math

from coinbag.core.lessons.lesson import COVER
from coinbag.core.scenes.base import between
from coinbag.core.trees import NEVER, NO, YES, Tree
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, phrase, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LARGE, SMALL, TITLE
from coinbag.gui.views.bag.coins import Coins

ROW = SMALL * LINE_HEIGHT
_LARGEST_COIN = 46.0
_LONGEST_DROP = 170.0  # from one level to the next
_WIDEST_COLUMN = 220.0
# The sizes of a question and of the words around it, after the drop and column that they need.
_TEXT_SIZES = ((110, 130, LARGE, TITLE), (80, 110, TITLE, BODY), (55, 86, BODY, SMALL))
_BRANCH_WIDTH = 1.8


class Branches:
    """Each colour has a column, and each question asked goes one level down."""

    def __init__(self, tree: Tree, room: Box, levels: int, beneath: float = 0.0) -> None:
        """The tree lies in the middle of the room, unless it must rise to keep `beneath` free."""
        self.tree = tree
        self.lost = [colour for colour, path in enumerate(tree.answers) if path == NEVER]
        self.column = min(room.width / len(tree.answers), _WIDEST_COLUMN)
        left = room.centre[0] - self.column * (len(tree.answers) - 1) / 2
        order = (*tree.leaves.values(), *self.lost)
        self.columns = {colour: left + place * self.column for place, colour in enumerate(order)}
        height = room.height - beneath
        self.radius = max(min(_LARGEST_COIN, self.column * 0.42, height / (1.5 * levels + 8.5)), 1)
        above = max(self.radius, ROW * 0.75)
        self.drop = max(min((height - above - self.radius - ROW) / levels, _LONGEST_DROP), 1)
        self._large, self.size = next(
            (s[2:] for s in _TEXT_SIZES if self.drop > s[0] and self.column > s[1]), (SMALL, SMALL)
        )
        below = self.radius + self.size * LINE_HEIGHT
        self.drop = max(min(self.drop, (height - above - below) / levels), 1)
        spare = max(height - above - levels * self.drop - below, 0)
        self.top = top = room.top + above + min(spare, (spare + beneath) / 2)
        self.bottom = top + max(1, *map(len, tree.leaves)) * self.drop + below
        self.points = {
            path: (self.columns[colour], top + len(path) * self.drop)
            for path, colour in tree.leaves.items()
        }
        if not tree.forks and not beneath:  # a lone coin stands above the middle of the others
            self.points[""] = (room.centre[0], top)
            self.columns |= {colour: self.columns[colour] - self.column / 2 for colour in self.lost}
        for fork in reversed(tree.forks):
            x = (self.points[fork + YES][0] + self.points[fork + NO][0]) / 2
            self.points[fork] = (x, top + len(fork) * self.drop)
        self.boxes: dict[str, Box] = {}  # of each question and leaf, once drawn

    def point_of(self, colour: int) -> tuple[float, float]:
        """Where a colour's coin lies."""
        path = self.tree.answers[colour]
        return (self.columns[colour], self.top + self.drop) if path == NEVER else self.points[path]

    def route(self, colour: int) -> list[tuple[float, float]]:
        """The corners on a coin's way from the first question to its leaf."""
        path, corners = self.tree.answers[colour], [self.points[""]]
        for depth in range(0 if path == NEVER else len(path)):
            x, y = self.points[path[: depth + 1]]
            corners += [(x, corners[-1][1]), (x, y)]
        return corners

    def along(self, colour: int, share: float) -> tuple[float, float]:
        """Where a coin is when it has gone a share of its way."""
        corners = self.route(colour)
        if len(corners) == 1:
            corners.append(self.point_of(colour))
        leg = min(int(share * (len(corners) - 1)), len(corners) - 2)
        (x0, y0), (x1, y1), part = corners[leg], corners[leg + 1], share * (len(corners) - 1) - leg
        return between(x0, x1, part), between(y0, y1, part)

    def nearest(self, x: float, y: float) -> str:
        """The question or leaf that is nearest to a point."""
        return min(self.points, key=lambda place: math.dist(self.points[place], (x, y)))

    def draw_lines(self, canvas: Canvas) -> None:
        for fork in self.tree.forks:
            y = self.points[fork][1]
            (left, below), (right, _) = self.points[fork + YES], self.points[fork + NO]
            half = _BRANCH_WIDTH / 2
            canvas.line(left - half, y, right + half, y, "axis", _BRANCH_WIDTH)
            for x in (left, right):
                canvas.line(x, y, x, below, "axis", _BRANCH_WIDTH)

    def draw_nodes(self, canvas: Canvas, coins: Coins, *, covered: bool) -> None:
        for path, colour in self.tree.leaves.items():
            canvas.disc(*self.points[path], self.radius - 1, "ring")
            self.boxes[path] = coins.draw(canvas, colour, *self.points[path], self.radius)
            canvas.reserve(self.boxes[path])
        for fork in self.tree.forks:
            self._draw_question(canvas, coins, fork)
        for path, colour in self.tree.leaves.items():
            x, y = self.points[path]
            wordings = self._count(COVER if covered else str(len(path)))
            canvas.label(
                wordings, (x, y + self.radius + 1, "s"), size=self.size, name=coins.names[colour]
            )
        for fork in self.tree.forks:
            self._draw_answers(canvas, fork)

    def draw_lost(self, canvas: Canvas, coins: Coins, words: str) -> None:
        """The colours that no question leads to, with words on why."""
        if self.lost:
            boxes = [
                coins.draw(canvas, c, *self.point_of(c), self.radius, faded=True) for c in self.lost
            ]
            spare = self.column / 2 - self.radius
            below = Box(
                boxes[0].left - spare,
                boxes[0].bottom + 1,
                boxes[-1].right + spare,
                boxes[0].bottom + 1 + 3 * ROW,
            )
            if all(width_of(plain(word), self.size) <= below.width for word in words.split()):
                canvas.paragraph(words, below, "muted", self.size, side="n", name="lost")
            else:
                canvas.label(words, (below.right, self.top, "w"), "muted", SMALL, name="lost")

    def _count(self, number: str) -> Wording:
        """Only the number is bold, so that neighbours don't read as one line."""
        several, count = tr("{count} questions"), plain(number, bold=True)
        widest = phrase(several, count=plain("0", bold=True))
        if self.tree.forks and width_of(widest, self.size) > self.column - GAP:
            return count
        return phrase(tr("{count} question") if number == "1" else several, count=count)

    def _draw_question(self, canvas: Canvas, coins: Coins, fork: str) -> None:
        x, y = self.points[fork]
        columns = [self.columns[colour] for colour in self.tree.under(fork)]
        reach = min(x - min(columns), max(columns) - x) + self.column / 2 - GAP
        wordings = coins.questions(self.tree.question(fork))
        size = self._large
        text = next((w for w in wordings if width_of(w, size) / 2 < reach), wordings[-1])
        box = canvas.box_of(text, (x, y, "c"), size).inset(-GAP, -1.5, -GAP, -1.5)
        canvas.box(box, "ground", "axis", HAIRLINE, radius=GAP)
        canvas.label(text, (x, y, "c"), size=size, name="question")
        canvas.reserve(box)
        self.boxes[fork] = box

    def _draw_answers(self, canvas: Canvas, fork: str) -> None:
        """Yes and no stand beside their branches; in a cramped tree, only at the first question."""
        for answer, words, side, way in ((YES, tr("yes"), "w", -1), (NO, tr("no"), "e", 1)):
            x, y = self.points[fork + answer][0] + way * GAP, self.points[fork][1]
            if self.drop > 2.6 * ROW and self.column > 3 * SMALL:
                y += self.drop * 0.45
                spots = [(x, y, side), (x - 2 * way * GAP, y, "e" if side == "w" else "w")]
                canvas.label(words, spots, "muted", self.size, minor=True)
            elif not fork:
                x = way * max(way * x, way * self.points[""][0] + self.boxes[""].width / 2 + GAP)
                canvas.label(words, (x, y, side), "muted", SMALL, minor=True)
