"""The ladder: what the text costs a character under every model, beside the training loss."""

from collections.abc import Hashable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from coinbag.core.errors import translatable
from coinbag.core.language.counts import LONGEST_CONTEXT
from coinbag.core.language.scene import LanguageScene, Rung
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.panel import TITLE_BAND, Layer
from coinbag.gui.figure.plot import FOOT, Y_LABELS, Plot
from coinbag.gui.figure.text import LINE_HEIGHT, Wording, bold, elided, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.tokens.alternatives import PALE
from coinbag.gui.theme import GAP, LINE, MARKER, SMALL, THICK, TITLE
from coinbag.gui.views.language.wording import cost_words, counted_name, neural_name

TRAINING = Layer("training", translatable("Training loss"))
NEURAL = Layer("neural", translatable("Neural model"))

# Across, a counted model stands at its context, with the other two a little apart.
_UNIFORM_X, _NEURAL_X = -1.25, LONGEST_CONTEXT + 1.6
_PLACES = (_UNIFORM_X, *range(LONGEST_CONTEXT + 1), _NEURAL_X)
_HALF = 0.32  # of a bar's width
_HEADROOM = 35.0  # for an arrow and a number that is off the scale
_DOT = THICK + 0.5


class Ladder(Plot[LanguageScene]):
    """A bar for each model's loss on the text. A click or a drag across them chooses the model."""

    LAYER = Layer("ladder", translatable("Ladder of models"))
    PARTS = (TRAINING, NEURAL)
    SUBTITLED = True
    IS_RESULT = True
    SIZE = (720, 340)

    def setting(self, scene: LanguageScene) -> Hashable:
        return neural_name(scene), scene.neural_result is None

    def draw_still(self, scene: LanguageScene) -> None:
        right = _NEURAL_X + 0.8 if self._has_neural(scene) else LONGEST_CONTEXT + 0.6
        above = max(self.title_band, SMALL * LINE_HEIGHT * TRAINING.on(scene)) + _HEADROOM
        frame = self.box.inset(Y_LABELS * 0.75, above, 0, FOOT + 2 * GAP)
        self.set_frame((_UNIFORM_X - 0.65, right), (0, scene.top), frame=frame)
        unit = unit_name(scene.unit)
        if TRAINING.on(scene):
            self._draw_key()
        self.draw_title(tr("Better models pay less"))
        if self.titled:  # the subtitle shares its line with the key
            subtitles: list[Wording] = [
                tr("{unit} a character, for your text", unit=unit),
                tr("{unit} a character", unit=unit),
                unit,
            ]
            spot = self.box.left, self.box.top + TITLE_BAND, "se"
            self.still.label(subtitles, spot, "muted", SMALL)
        self.draw_y_axis("")
        self._draw_names(scene)

    def draw_cover(self, scene: LanguageScene) -> None:
        self._add_grips(scene)
        super().draw_cover(scene)

    def draw(self, scene: LanguageScene) -> None:
        self._add_grips(scene)
        if not scene.text:
            return
        rungs, chosen = scene.ladder[: len(_PLACES) - (not NEURAL.on(scene))], scene.rung_index
        places, tops = np.array(_PLACES[: len(rungs)]), []
        heights = [min(scene.in_unit(rung.loss), scene.top) for rung in rungs]
        # The grid would show through the pale bars.
        self.bars(self.live, places - _HALF, places + _HALF, 0, heights, "ring")
        for index, rung in enumerate(rungs):
            x, ink = _PLACES[index], _ink(rung)
            with self.live.means(_meaning(scene, rung, index == chosen)):
                fill = ink if index == chosen else f"{ink}/{PALE}"
                tops.append(self.bar(x - _HALF, x + _HALF, 0, scene.in_unit(rung.loss), fill).top)
        if TRAINING.on(scene):
            self._draw_training(scene, rungs[1 : LONGEST_CONTEXT + 2])
        for index in sorted(range(len(rungs)), key=lambda index: index != chosen):
            with self.live.means(_meaning(scene, rungs[index], index == chosen)):
                self._draw_value(scene, rungs[index], _PLACES[index], tops[index], index == chosen)

    def _has_neural(self, scene: LanguageScene) -> bool:
        """On screen, a neural model's place waits for it. A picture has no use for an empty one."""
        return NEURAL.on(scene) and (self.still.on_screen or scene.neural_result is not None)

    def _draw_key(self) -> None:
        y = self.box.top + max(self.title_band, SMALL * LINE_HEIGHT) - SMALL * LINE_HEIGHT / 2 - 2
        room = self.box._replace(left=self.box.centre[0])
        wordings: list[Wording] = [tr("training loss: the same, for its training text")]
        with self.still.result(said("training", "ink", _training_tip())):
            spot = self.box.right, y, "w"
            key = self.still.label(
                [*wordings, tr("training loss")], spot, "ink", SMALL, within=room
            )
            if key:
                self.still.disc(key.left - 2 * GAP, y, _DOT, "ink")
                self.still.reserve(key._replace(left=key.left - 4 * GAP))

    def _draw_names(self, scene: LanguageScene) -> None:
        still, step = self.still, self.x(1.0) - self.x(0.0)
        for context in range(LONGEST_CONTEXT + 1):
            still.label(str(context), self.foot(self.x(float(context))), "muted", SMALL)
        names = [(_UNIFORM_X, tr("knows\nnothing").split("\n"))]
        if self._has_neural(scene):
            name = [neural_name(scene)] if scene.neural_result else tr("neural\nmodel").split("\n")
            names.append((_NEURAL_X, name))
        for x, lines in names:
            for line, words in enumerate(lines):
                text = plain(words)
                if width_of(text, SMALL) > 2 * step and len(lines) == 1:
                    line, text = 1, elided(text, SMALL, 4 * step)
                still.label(text, self.foot(self.x(x), line), "muted", SMALL)
        titles: list[Wording] = [tr("context: characters that it looks back"), tr("context")]
        still.label(titles, self.foot(self.x(LONGEST_CONTEXT / 2), 1), "muted", SMALL)
        if self._has_neural(scene) and not scene.neural_result:
            tip = tr("No neural model has read this text yet. Run Neural Model does that.")
            with still.means(said("neural", "rival", tip)):
                spot = self.x(_NEURAL_X), self.frame.bottom - GAP, "n"
                still.label(tr("not run"), spot, "muted", SMALL, name="not run")

    def _draw_training(self, scene: LanguageScene, rungs: list[Rung]) -> None:
        xs = np.arange(len(rungs), dtype=float)
        ys = np.array([scene.in_unit(rung.training_loss or 0.0) for rung in rungs])
        on_scale = ys <= scene.top

        def words(x: float, y: float) -> str:
            rung = rungs[int(np.clip(round(self.value_at(x, y)[0]), 0, LONGEST_CONTEXT))]
            cost = cost_words(scene, rung.training_loss or 0.0)
            own = tr(
                "Training loss of {model}: {cost}.", model=counted_name(rung.context), cost=cost
            )
            return own + "\n" + _training_tip()

        with self.live.means(Meaning("training", "ink", words)):
            self.plot(self.live, xs[on_scale], ys[on_scale], "ink", LINE)
            self.scatter(self.live, xs[on_scale], ys[on_scale], _DOT, "ink")
        for x, y in zip(xs[on_scale].tolist(), ys[on_scale].tolist(), strict=True):
            self.live.reserve(Box.around(self.x(x), self.y(y), _DOT - LINE))

    def _draw_value(
        self, scene: LanguageScene, rung: Rung, place: float, top: float, chosen: bool
    ) -> None:
        """Write a bar's number above it, clear of the training loss's line if it can be."""
        x, ink, loss = self.x(float(place)), _ink(rung), scene.in_unit(rung.loss)
        if self.off_scale(loss):
            self.live.arrow(x, top, ink)
            top -= 1.5 * MARKER
        step = self.x(1.0) - self.x(0.0)
        roomy = step > 2.5 * SMALL
        if roomy or chosen or rung.model != "counts":
            spots = [(x, top - lift, "n") for lift in range(0, 36, 5)]
            size = TITLE if chosen and roomy and not self.off_scale(loss) else SMALL
            name = "loss" if chosen else f"loss {rung.model if rung.context is None else place}"
            text = bold(scene.shown_cost(loss, 2))
            if loss >= 10 and width_of(text, size) > step - GAP:  # it would crowd its neighbours
                text = bold(scene.shown_cost(loss, 1))
            self.live.label(text, spots, ink, size, name=name)

    def _add_grips(self, scene: LanguageScene) -> None:
        def choose(first: int, last: int, x: float, y: float) -> LanguageScene:
            across = self.value_at(x, y)[0]
            indices = range(first, last + 1)
            return scene.at_rung(min(indices, key=lambda index: abs(_PLACES[index] - across)))

        frame, hand = self.frame.inset(bottom=-FOOT / 2), Qt.CursorShape.PointingHandCursor
        counted = Box(self.x(-0.5), frame.top, self.x(LONGEST_CONTEXT + 0.5), frame.bottom)
        move = partial(choose, 1, LONGEST_CONTEXT + 1)
        self.live.grip(Grip(counted, tr("Choose a model"), move, None, hand, "context"))
        move = partial(choose, 0, LONGEST_CONTEXT + 1 + NEURAL.on(scene))
        self.live.grip(Grip(frame, tr("Choose a model"), move, None, hand, "model"))


def _ink(rung: Rung) -> str:
    return "rival" if rung.model == "neural" else "assumed"


def _training_tip() -> str:
    return tr("Where the training loss lies far below the bar, the model has only memorised.")


def _meaning(scene: LanguageScene, rung: Rung, chosen: bool) -> Meaning:
    def words(*_: float) -> str:
        model = neural_name(scene) if rung.model == "neural" else counted_name(rung.context)
        cost = cost_words(scene, rung.loss)
        return tr("Your text costs {cost} a character to {model}.", cost=cost, model=model)

    key = f"model {rung.model if rung.context is None else rung.context}"
    return Meaning(key, _ink(rung), words, ("loss", "context", "smoothing") if chosen else ())
