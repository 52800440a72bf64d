"""A language model's tokens as text shaded by cost, and one token's alternatives."""

import numpy as np

from coinbag.core.alternatives import Expectation
from coinbag.core.errors import translatable
from coinbag.core.numbers import format_cost
from coinbag.core.predictions.listing import Group
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.tokens import TokenText, piece_at
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, Wording, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.tokens.alternatives import Alternatives
from coinbag.gui.shared.tokens.names import visible
from coinbag.gui.shared.tokens.shading import Shading, draw_scale, pointer_target
from coinbag.gui.theme import GAP, LINE, SMALL, THICK
from coinbag.gui.views.predictions import meanings
from coinbag.gui.views.predictions.clicks import pick
from coinbag.gui.views.predictions.text_rows import PITCH, TextRows
from coinbag.gui.views.predictions.token_layout import LINE_PITCH, ROOMY, page_of
from coinbag.gui.views.predictions.wording import MODEL_INKS, MODEL_NAMES

_SHADE = 1.34  # the height of a token's shade, in text sizes
_CONTEXT = 3  # tokens that the title of the alternatives quotes


class RunningText(TextRows):
    """The first model's cost is a token's shade, and a rival's is a line beneath it."""

    LAYER = Layer("tokens", translatable("Tokens as running text"))

    def __init__(self) -> None:
        super().__init__()
        self._shading = Shading(self)

    def applies(self, scene: PredictionsScene) -> bool:
        return scene.scored.form == "tokens" and super().applies(scene)

    def size(self, scene: PredictionsScene) -> tuple[float, float]:
        return (740 if scene.compares else 900), (300 if _has_alternatives(scene) else 440)

    def draw_still(self, scene: PredictionsScene) -> None:
        self.draw_title(tr("What surprised the model"), tr("Tokens"))
        self._shading.fit()

    def draw(self, scene: PredictionsScene) -> None:
        room = self.box.inset(top=self.title_band + GAP, bottom=PITCH + GAP)
        size, lines = page_of(scene, room)
        if not lines:
            return
        placed: list[tuple[TokenText, Box]] = []
        for number, line in enumerate(lines):
            y, reach = room.top + (number + 0.5) * size * LINE_PITCH, size * _SHADE / 2
            for one in line:
                left, right = room.left + one.left + 0.5, room.left + one.right - 0.5
                placed.append((one.piece, Box(left, y - reach, right, y + reach)))
            text = tuple(span for one in line for span in one.text)
            self.live.label(text, (room.left, y, "e"), size=size, name="tokens")
        shown = range(placed[0][0].rows.start, placed[-1][0].rows.stop)
        self._shade(scene, placed, shown)
        for piece, box in placed:
            self._make_pickable(scene, piece, box)
        top = min(room.top + len(lines) * size * LINE_PITCH + 2 * GAP, self.box.bottom - PITCH)
        foot = Box(room.left, top, room.right, top + PITCH)
        self._draw_pager(scene, foot._replace(left=self._draw_scales(scene, foot)), shown)

    def _shade(
        self, scene: PredictionsScene, placed: list[tuple[TokenText, Box]], shown: range
    ) -> None:
        boxes = np.array([box for _, box in placed])
        for model, own in enumerate(scene.models):
            losses = dict(zip(shown, (row.loss for row in own.rows_at(shown)), strict=True))
            costs = [scene.in_unit(sum(map(losses.__getitem__, piece.rows))) for piece, _ in placed]
            shares = np.array(costs) / scene.top
            with self.live.result():
                if model:
                    beneath = boxes[:, [0, 3, 2, 3]] + (0, 1, 0, 1 + THICK)
                    self._shading.draw(beneath, shares, MODEL_INKS[1], strongest=100)
                else:
                    self._shading.draw(boxes, shares, MODEL_INKS[0])

    def _make_pickable(self, scene: PredictionsScene, piece: TokenText, box: Box) -> None:
        group = Group("token", piece.rows[-1] + 1)
        meaning = _meaning(scene, piece)
        self.live.shapes().append(pointer_target(box, meaning))
        with self.live.means(meaning):
            if scene.pick and (picked := scene.picked) and picked.number - 1 in piece.rows:
                self.live.box(box.grown(1), None, "ink", LINE, radius=THICK)
                group = picked
        self.live.grip(pick(scene, group, box))

    def _draw_scales(self, scene: PredictionsScene, line: Box) -> float:
        """Draw the legend of each model's shades, as far as there is room. Returns its end."""
        left, y = line.left, line.centre[1]
        end = f"{format_cost(scene.top, 1, trim=True)} {unit_name(scene.unit)}"
        for model in range(len(scene.models) if line.width >= ROOMY else 1):
            ink, ends = (
                MODEL_INKS[model],
                (f"{MODEL_NAMES[model]}: 0" if scene.compares else "0", end),
            )
            with self.live.result(Meaning("shading", ink, lambda *_: _shading_tip(scene))):
                if model:
                    left = draw_scale(self.live, left, y, ink, ends, strongest=100, height=THICK)
                else:
                    left = draw_scale(self.live, left, y, ink, ends)
            left += 4 * GAP
        return left

    def _draw_pager(self, scene: PredictionsScene, line: Box, shown: range) -> None:
        """Say which tokens these are, if they are not all."""
        rows = scene.scored.rows
        if len(shown) < rows:
            here = scene.replace(skip=shown.start, pick="")
            rest = self.pager(here, line, len(shown), shown.stop < rows)
            ends = {"first": f"{shown.start + 1:,}", "last": f"{shown.stop:,}", "rows": f"{rows:,}"}
            words = tr("{first}–{last} of {rows}").format(**ends)
            spot = rest.right, line.centre[1], "w"
            self.live.label(words, spot, "muted", SMALL, within=rest, name="span")


class TokenAlternatives(Alternatives[PredictionsScene]):
    """What the model expected at the selected token, or else at the costliest."""

    LAYER = Layer("alternatives", translatable("A token's alternatives"))
    STACKS = MINOR = True
    SIZE = (440, 230)

    def applies(self, scene: PredictionsScene) -> bool:
        return _has_alternatives(scene) and super().applies(scene)

    def expectation(self, scene: PredictionsScene) -> Expectation | None:
        return scene.expectation_at(scene.current_row)

    def came_key(self, scene: PredictionsScene) -> str:
        return meanings.row_key(scene.current_row)

    def headings(self, scene: PredictionsScene) -> tuple[list[Wording], list[Wording]]:
        row, short = scene.current_row, tr("Alternatives")
        pieces = dict.fromkeys(
            piece_at(scene.scored, n) for n in range(max(row - _CONTEXT, 0), row)
        )
        before = "…" * (row > _CONTEXT) + visible("".join(p.letters for p in pieces).lstrip())
        title = tr("After “{context}”", context=before) if row else tr("At the start")
        subtitle = tr("what the model expected next")
        return [title, short], [f"{MODEL_NAMES[0]}: {subtitle}" if scene.compares else subtitle]


def _has_alternatives(scene: PredictionsScene) -> bool:
    return scene.scored.form == "tokens" and scene.scored.alternatives is not None


def _shading_tip(scene: PredictionsScene) -> str:
    words = tr("The stronger the shade, the more a token cost. A bar on top is off the scale.")
    return words + " " + tr("The line beneath is for B.") if scene.compares else words


def _meaning(scene: PredictionsScene, piece: TokenText) -> Meaning:
    def words(*_: float) -> Text:
        said: Text = ()
        for row in piece.rows:
            said += plain("\n" * bool(said)) + meanings.row_words(scene, row)
        return said

    keys = [meanings.row_key(row) for row in piece.rows]
    return Meaning(keys[-1], MODEL_INKS[0], words, tuple(keys[:-1]))
