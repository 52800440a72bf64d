"""A tree of yes/no questions on the page: its places, branches and questions."""

import math
from collections.abc import Callable, Iterable

from coinbag.core.trees import NEVER, NO, YES, Tree
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, as_text, width_of
from coinbag.gui.language import tr
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LARGE, SMALL, TITLE

ROW = SMALL * LINE_HEIGHT
_LARGEST_LEAF = 46.0  # radius
_LONGEST_DROP = 170.0  # from one level to the next
_WIDEST_COLUMN = 220.0
# The sizes of a question and of the words around it, after the drop and column that they need.
_TEXT_SIZES = ((110, 130, LARGE, TITLE), (80, 110, TITLE, BODY), (55, 86, BODY, SMALL))
_BRANCH_WIDTH = 1.8


class Branches:
    """A tree's layout: a column for each outcome, a level for each question, yes to the left.

    A place is the answers that lead to it, as in `Tree`. Draw the questions, the lines, the
    leaves and the answers, in that order. A leaf is the caller's, and fills its box in `boxes`.
    """

    def __init__(
        self,
        tree: Tree,
        room: Box,
        levels: int = 0,
        beneath: float = 0.0,
        *,
        lines: int = 1,
    ) -> None:
        """The tree lies in the middle of the room, unless it must rise to keep `beneath` free.

        It is scaled as if it had at least so many `levels`, and `lines` of text under each leaf.
        """
        self.tree = tree
        self.column = min(room.width / len(tree.answers), _WIDEST_COLUMN)
        left = room.centre[0] - self.column * (len(tree.answers) - 1) / 2
        order = (*tree.leaves.values(), *tree.lost)
        self.columns = {outcome: left + at * self.column for at, outcome in enumerate(order)}
        depth = max(1, *map(len, tree.leaves))
        levels, height = max(levels, depth), room.height - beneath
        self.radius = max(min(_LARGEST_LEAF, self.column * 0.42, height / (1.5 * levels + 8.5)), 1)
        above = max(self.radius, ROW * 0.75)
        drop = min((height - above - self.radius - lines * ROW) / levels, _LONGEST_DROP)
        self._large, self.size = next(
            (s[2:] for s in _TEXT_SIZES if drop > s[0] and self.column > s[1]), (SMALL, SMALL)
        )
        below = self.radius + lines * self.size * LINE_HEIGHT
        self.drop = max(min(drop, (height - above - below) / levels), 1)
        spare = max(height - above - levels * self.drop - below, 0)
        self.top = top = room.top + above + min(spare, (spare + beneath) / 2)
        self.bottom = top + depth * self.drop + below
        self.points = {
            path: (self.columns[outcome], top + len(path) * self.drop)
            for path, outcome in tree.leaves.items()
        }
        if not tree.forks and not beneath:  # a lone leaf stands above the middle of the lost
            self.points[""] = (room.centre[0], top)
            self.columns |= {lost: self.columns[lost] - self.column / 2 for lost in tree.lost}
        for fork in reversed(tree.forks):
            x = (self.points[fork + YES][0] + self.points[fork + NO][0]) / 2
            self.points[fork] = (x, top + len(fork) * self.drop)
        # The box of each leaf, and of each question once it is drawn.
        self.boxes = {path: Box.around(*self.points[path], self.radius) for path in tree.leaves}

    def point_of(self, outcome: int) -> tuple[float, float]:
        """Where an outcome's leaf lies, or the outcome itself if no answers lead to it."""
        path = self.tree.answers[outcome]
        return (self.columns[outcome], self.top + self.drop) if path == NEVER else self.points[path]

    def nearest(self, x: float, y: float) -> str:
        """The question or leaf that is nearest to a point."""
        return min(self.points, key=lambda place: math.dist(self.points[place], (x, y)))

    def draw_lines(self, canvas: Canvas, meaning: Callable[[str], Meaning | None]) -> None:
        """Draw the branches, each with the meaning of the place that it leads to."""
        for place in filter(None, self.points):
            with canvas.means(meaning(place)):
                self.draw_branch(canvas, place)

    def draw_branch(
        self, canvas: Canvas, place: str, ink: str = "axis", width: float = _BRANCH_WIDTH
    ) -> None:
        """Draw the branch to a place, up to the boxes of the leaves and questions so far."""
        (fork, top), (x, y) = self.points[place[:-1]], self.points[place]
        start = self.boxes.get(place[:-1], Box.around(fork, top, 0))
        if start.left <= x <= start.right:
            top = start.bottom
        else:
            edge = start.left if x < fork else start.right
            canvas.line(edge, top, x + math.copysign(width / 2, x - fork), top, ink, width)
        end = self.boxes[place].top if place in self.boxes else y
        canvas.line(x, top, x, max(end, top), ink, width)

    def draw_question(
        self, canvas: Canvas, fork: str, wordings: Iterable[Wording], outline: str = "axis"
    ) -> None:
        """Draw a fork's question, in the first wording that is no wider than its leaves."""
        x, y = self.points[fork]
        columns = [self.columns[outcome] for outcome in self.tree.under(fork)]
        reach = min(x - min(columns), max(columns) - x) + self.column / 2 - GAP
        size = self._large
        for text in map(as_text, wordings):
            if width_of(text, size) / 2 < reach:
                break
        box = canvas.box_of(text, (x, y, "c"), size).inset(-GAP, -1.5, -GAP, -1.5)
        self.boxes[fork] = box
        canvas.box(box, "ring", outline, HAIRLINE, radius=GAP)
        canvas.label(text, (x, y, "c"), size=size, name="question")
        canvas.reserve(box)

    def label_leaf(
        self, canvas: Canvas, path: str, *lines: Wording | list[Wording], name: str = ""
    ) -> None:
        """Lines of text under a leaf. A list of wordings runs from the best to the shortest."""
        x, y = self.points[path]
        canvas.reserve(self.boxes[path])
        for line, words in enumerate(lines):
            *longer, shortest = map(as_text, words if isinstance(words, list) else [words])
            fits = (text for text in longer if width_of(text, self.size) <= self.column - GAP)
            spot = (x, y + self.radius + 1 + line * self.size * LINE_HEIGHT, "s")
            canvas.label([*fits, shortest], spot, size=self.size, name=name)

    def draw_answers(self, canvas: Canvas) -> None:
        """Write yes and no beside their branches; in a cramped tree, only at the first fork."""
        for fork in self.tree.forks:
            middle, top = self.points[fork]
            for answer, words in ((YES, tr("yes")), (NO, tr("no"))):
                x = self.points[fork + answer][0]
                out, back, gap = ("w", "e", -GAP) if x < middle else ("e", "w", GAP)
                if self.drop > 2.6 * ROW and self.column > 3 * SMALL:
                    y = top + self.drop * 0.45
                    spots = [(x + gap, y, out), (x - gap, y, back)]
                    canvas.label(words, spots, "muted", self.size, minor=True)
                elif not fork:
                    x = min(x, self.boxes[""].left) if gap < 0 else max(x, self.boxes[""].right)
                    spots = [(x + gap, top, out), (x + gap, top + ROW * 1.2, out)]
                    spots.append((self.points[answer][0] - gap, top + ROW * 1.2, back))
                    canvas.label(words, spots, "muted", SMALL, minor=True)
