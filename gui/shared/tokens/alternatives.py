"""A panel of bars: what a language model expected at one place, and what came."""

from typing import ClassVar

from coinbag.core.alternatives import Expectation
from coinbag.core.numbers import format_probability
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import said
from coinbag.gui.figure.panel import S
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import LINE_HEIGHT, Text, Wording, bold, elided, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.shared.tokens.names import name_of
from coinbag.gui.shared.wording import cost_text
from coinbag.gui.theme import BODY, GAP, SMALL

_MOST_ROWS = 6  # with that of the others
_TALLEST_ROW = 46.0
_THICKNESS = 0.7  # of a bar, in rows
_VALUE_ROOM = 56.0  # to the right of a bar of chance 1
PALE = 38  # per cent of the ink, for bars that are not the chosen one


class Alternatives(Plot[S]):
    """The chances of the likeliest characters or tokens, from 0 to 1, with the one that came.

    A subclass gives its `LAYER`, its `headings` and the `expectation`.
    """

    SUBTITLED = True
    IS_RESULT = True
    SIZE = (440, 340)
    NAME_ROOM: ClassVar[float] = 104.0  # to the left of the bars

    def expectation(self, scene: S) -> Expectation | None:
        """What to show, or None for no bars."""
        raise NotImplementedError

    def headings(self, scene: S) -> tuple[list[Wording], list[Wording]]:
        """The titles and the subtitles, each from the best to the shortest."""
        raise NotImplementedError

    def ink(self, scene: S) -> str:
        """The ink of the model."""
        return "assumed"

    def came_key(self, scene: S) -> str:
        """The key of what came, so that it lights together with its place in the text."""
        return "came"

    def draw_still(self, scene: S) -> None:
        least = width_of(plain(tr("others")), BODY) + 3 * GAP
        names = max(min(self.NAME_ROOM, self.box.width / 3), least)
        frame = self.box.inset(names, self.title_band + GAP, _VALUE_ROOM, GAP)
        self._rows = max(min(int(frame.height / (SMALL * LINE_HEIGHT + 1)), _MOST_ROWS), 2)
        frame = frame._replace(bottom=min(frame.bottom, frame.top + self._rows * _TALLEST_ROW))
        self.set_frame((0, 1), (-self._rows, 0), frame=frame)

    def draw_cover(self, scene: S) -> None:
        self._draw_headings(scene)
        super().draw_cover(scene)

    def draw(self, scene: S) -> None:
        self._draw_headings(scene)
        if expected := self.expectation(scene):
            listed, rest = expected.listed(self._rows - 1)
            for row, each in enumerate(listed):
                cost = expected.cost if each is expected.came else None
                self._draw_row(scene, row, name_of(each.text), each.chance, cost)
            if rest:
                self._draw_row(scene, len(listed), None, rest, None)

    def _draw_headings(self, scene: S) -> None:
        titles, subtitles = self.headings(scene)
        self.draw_title(*titles, subtitles=subtitles, live=True)

    def _draw_row(
        self, scene: S, row: int, name: str | None, chance: float, cost: float | None
    ) -> None:
        """One bar. With no name it is that of all the others, and with a cost, of what came."""
        ink, middle, shown = self.ink(scene), -row - 0.5, _two_digits(chance)
        values = {"name": name, "chance": shown}
        notes: list[Text] = []  # for what came, from the best to the shortest
        if cost is not None:
            values["cost"] = cost_text(scene, cost, 2)
            tip = tr("“{name}” came. The model gave it {chance}, and so pays {cost}.", **values)
            notes = [bold(tr("came: {cost}", **values)), bold(f"({values['cost']})")]
        elif name is None:
            tip = tr("All the others together had a chance of {chance}.", **values)
        else:
            tip = tr("The model gave “{name}” a chance of {chance}.", **values)
        came = cost is not None
        size = BODY if self.frame.height / self._rows > BODY * LINE_HEIGHT + 1 else SMALL
        key = self.came_key(scene) if came else f"alternative {row}"
        with self.live.means(said(key, ink, tip)):
            low, high = middle - _THICKNESS / 2, middle + _THICKNESS / 2
            bar = self.bar(0, chance, low, high, ink if came else f"{ink}/{PALE}")
            y, room = self.y(middle), self.frame.left - 2 * GAP - self.box.left
            words = elided(plain(name or tr("others"), bold=came), size, room)
            spot = self.frame.left - 2 * GAP, y, "w"
            self.live.label(words, spot, "ink" if came else "muted", size)
            if not came:
                self.live.label(shown, (bar.right + GAP, y, "e"), "muted", SMALL)
            elif number := self.live.label(bold(shown), (bar.right + GAP, y, "e"), ink, size):
                self._draw_note(notes, bar, number, ink, size)

    def _draw_note(self, notes: list[Text], bar: Box, number: Box, ink: str, size: int) -> None:
        """Write the cost of what came after its chance, or inside its bar if that is too long."""
        after, y = number.right + 2 * GAP, number.centre[1]
        for note in notes:
            if (width := width_of(note, size)) < self.box.right - after:
                self.live.label(note, (after, y, "e"), ink, size, name="came")
                return
            if width < bar.width - 2 * GAP:
                self.live.label(note, (bar.right - GAP, y, "w"), "ground", size, name="came")
                return


def _two_digits(chance: float) -> str:
    return f"{chance:.2f}" if 0.02 <= chance < 0.995 else format_probability(chance)
