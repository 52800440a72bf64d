"""A language model's tokens as running text, each shaded by what it cost."""

from collections.abc import Iterator
from typing import NamedTuple

from coinbag.core.errors import translatable
from coinbag.core.numbers import format_cost
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.predictions.tokens import TokenText, is_wide, pieces_of
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Span, Text, elided, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import FORMULA, GAP, HAIRLINE, LARGE, LINE, SMALL, THICK, TITLE
from coinbag.gui.views.predictions import clicks, meanings
from coinbag.gui.views.predictions.text_rows import PITCH, TextRows
from coinbag.gui.views.predictions.wording import MODEL_INKS, MODEL_NAMES

_PITCH, _SHADE = 1.62, 1.34  # heights of a line and of its shading, in text sizes
_DARKEST = 58  # per cent; the letters keep their contrast
_SWATCHES, _SWATCH = 5, 20.0
_LEAD = 12  # tokens before a picked one that has to be brought into view
_LONGEST_WORD = 40  # pieces
_ROOMY = 500.0
_LARGEST = 36


class _Placed(NamedTuple):
    piece: TokenText
    text: Text
    left: float  # of its shading, which leaves out the space before a word
    right: float


class RunningText(TextRows):
    LAYER = Layer("tokens", translatable("Tokens as running text"))

    def applies(self, scene: PredictionsScene) -> bool:
        return scene.scored.form == "tokens" and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (740 if scene.compares else 900), 440

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("What surprised the model"), tr("Tokens"))

    def draw(self, scene: PredictionsScene) -> None:
        room = self.box.inset(top=self.title_band + GAP, bottom=PITCH + GAP)
        size, lines = _page(scene, room)
        if not lines:
            return
        shown = range(lines[0][0].piece.rows.start, lines[-1][-1].piece.rows.stop)
        paid = [[row.loss for row in model.rows_at(shown)] for model in scene.models]
        for number, line in enumerate(lines):
            y = room.top + (number + 0.5) * size * _PITCH
            for one in line:
                rows = one.piece.rows
                nats = [sum(each[row - shown.start] for row in rows) for each in paid]
                left, right = room.left + one.left, room.left + one.right
                box = Box(left + 0.5, y - size * _SHADE / 2, right - 0.5, y + size * _SHADE / 2)
                self._shade(scene, one.piece, box, nats)
            text = tuple(span for one in line for span in one.text)
            self.live.label(text, (room.left, y, "e"), size=size, name="tokens")
        top = min(room.top + len(lines) * size * _PITCH + 2 * GAP, self.box.bottom - PITCH)
        self._foot(scene, Box(room.left, top, room.right, top + PITCH), shown)

    def _shade(
        self, scene: PredictionsScene, piece: TokenText, box: Box, nats: list[float]
    ) -> None:
        group = Group("token", piece.rows[-1] + 1)
        with self.live.means(_meaning(scene, piece)):
            if scene.covered:
                self.live.box(box, "shelf", radius=THICK)
                return
            shares = [scene.in_unit(value) / scene.top for value in nats]
            outline = MODEL_INKS[0] if shares[0] > 1 else None  # off the scale
            self.live.box(box, _tint(MODEL_INKS[0], shares[0]), outline, HAIRLINE, radius=THICK)
            for share in shares[1:]:
                under = box._replace(top=box.bottom + 1, bottom=box.bottom + 1 + THICK)
                self.live.box(under, _tint(MODEL_INKS[1], share, 100))
            if (picked := scene.picked) and picked.number - 1 in piece.rows:
                self.live.box(box.grown(1), None, "ink", LINE, radius=THICK)
                group = picked
        self.live.grip(clicks.pick(scene, group, box))

    def _foot(self, scene: PredictionsScene, line: Box, shown: range) -> None:
        """The scale of the shading, and which tokens these are."""
        left, y, rows = line.left, line.centre[1], scene.scored.rows
        for who in range(0 if scene.covered else len(scene.models)):
            with self.live.means(Meaning("shading", MODEL_INKS[who], lambda *_: _shading(scene))):
                start = f"{MODEL_NAMES[who]}: 0" if scene.compares else "0"
                first = self.live.label(start, (left, y, "e"), "muted", SMALL)
                left = (first.right if first else left) + GAP
                for step in range(_SWATCHES):
                    half = THICK / 2 if who else SMALL / 2
                    tint = _tint(MODEL_INKS[who], step / (_SWATCHES - 1), 100 if who else _DARKEST)
                    self.live.box(Box(left, y - half, left + _SWATCH - 1, y + half), tint)
                    left += _SWATCH
                end = f"{format_cost(scene.top, 1, trim=True)} {unit_name(scene.unit)}"
                last = self.live.label(end, (left + GAP, y, "e"), "muted", SMALL)
                left = (last.right if last else left) + 4 * GAP
            if line.width < _ROOMY:
                break
        if len(shown) < rows:
            here = scene.replace(skip=shown.start, pick="")
            rest = self.pager(here, line._replace(left=left), len(shown), shown.stop < rows)
            ends = {"first": f"{shown.start + 1:,}", "last": f"{shown.stop:,}", "rows": f"{rows:,}"}
            words, spot = tr("{first}–{last} of {rows}").format(**ends), (rest.right, y, "w")
            self.live.label(words, spot, "muted", SMALL, within=rest, name="span")


def _tint(ink: str, share: float, darkest: int = _DARKEST) -> str:
    return f"{ink}/{round(2 + min(share, 1) * (darkest - 2))}"


def _shading(scene: PredictionsScene) -> str:
    words = tr("The stronger the shade, the more a token cost. An outline is off the scale.")
    return words + " " + tr("The line beneath is for B.") if scene.compares else words


def _meaning(scene: PredictionsScene, piece: TokenText) -> Meaning:
    def words(*_: float) -> Text:
        said: Text = ()
        for row in piece.rows:
            said += plain("\n" * bool(said)) + meanings.row_words(scene, row)
        return said

    keys = [meanings.row_key(row) for row in piece.rows]
    return Meaning(keys[-1], MODEL_INKS[0], words, tuple(keys[:-1]))


def _page(scene: PredictionsScene, room: Box) -> tuple[int, list[list[_Placed]]]:
    """A short text is set large. A long one is set from `skip` on, or around the picked token."""
    table, start = scene.scored, min(scene.skip, scene.scored.rows - 1)
    for size in (_LARGEST, FORMULA, LARGE, TITLE) if room.width > _ROOMY else (TITLE, SMALL):
        lines = _lines(table, 0, size, room)
        if not lines or lines[-1][-1].piece.rows.stop == table.rows:
            return size, lines
    lines = _lines(table, start, size, room)
    if (picked := scene.picked) and not start < picked.number <= lines[-1][-1].piece.rows.stop:
        lead = min(_LEAD, len(lines) - 1)  # so that it shows even if each token has a line
        lines = _lines(table, max(picked.number - 1 - lead, 0), size, room)
    return size, lines


def _lines(table: Table, start: int, size: int, room: Box) -> list[list[_Placed]]:
    """As many lines as fit. They break between words, and within one only if they must."""
    lines: list[list[_Placed]] = []
    most, x, ended = int(room.height / (size * _PITCH)), 0.0, True
    for word in _words(table, start):
        widths = [width_of(_text(piece.letters), size) for piece in word]
        ended = ended or x + sum(widths) > room.width >= sum(widths)
        for piece, width in zip(word, widths, strict=True):
            letters = piece.letters
            if ended or x + width > room.width:
                if len(lines) >= most:
                    return lines
                lines.append([])
                x = 0.0
                if letters[:1] == " " and letters[1:2].strip():
                    letters = letters[1:]
            text = elided(_text(letters), size, room.width - x)
            spaced = letters[:1] == " " and bool(letters.strip())
            gap = width_of(_text(" "), size) - 2 if spaced else 0.0
            lines[-1].append(_Placed(piece, text, x + gap, x + width_of(text, size)))
            x, ended = lines[-1][-1].right, "\n" in letters
    return lines


def _words(table: Table, start: int) -> Iterator[list[TokenText]]:
    word: list[TokenText] = []
    parts = (
        whole._replace(letters=letters)
        for whole in pieces_of(table, start)
        for letters in whole.letters.splitlines(keepends=True) or [""]
    )
    for piece in parts:
        letters, before = piece.letters, word[-1].letters if word else ""
        starts = letters[:1] == " " or (is_wide(letters) and letters[0].isalnum())
        if word and (starts or before[-1:].isspace() or len(word) == _LONGEST_WORD):
            yield word
            word = []
        word.append(piece)
    yield word


def _text(letters: str) -> Text:
    """A token with no letters still has room to be pointed at."""
    ink = None if letters.strip() else "muted"
    return (Span(letters.replace("\n", "↵") or " ", "sans", ink),)
