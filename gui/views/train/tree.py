"""The decision tree, and its cross entropy against the place of the chosen threshold."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from coinbag.core.errors import translatable
from coinbag.core.train.decision_tree import Leaf, fitted_tree, questions
from coinbag.core.train.formats import format_value
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip, beside
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, Wording, bold, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.branches import Branches
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LINE, MARKER, SMALL, THICK
from coinbag.gui.views.train import words
from coinbag.gui.views.train.axes import FeaturePlot, TrainPanel
from coinbag.gui.views.train.marks import cross
from coinbag.gui.views.train.words import label_ink

_MOST_STEPS = 200  # of the curve
_ARC_CORNERS = 48


class Questions(TrainPanel):
    """Each leaf is a pie of the rows that reach it."""

    LAYER = Layer("tree", translatable("The decision tree"))
    SIZE = (400, 430)
    MINOR = True
    MODELS = ("tree",)

    def draw_still(self, scene: TrainScene) -> None:
        self._room = self.draw_title(tr("The decision tree")).inset(top=GAP)

    def draw(self, scene: TrainScene) -> None:
        live, (tree, forks) = self.live, questions(scene.splits)
        branches = Branches(tree, self._room, lines=3, yes_right=True)
        branches.draw_lines(live, lambda place: words.threshold(scene, forks[place[:-1]]))
        for fork, place in forks.items():
            with live.means(words.threshold(scene, place)):
                outline = "ink" if place == scene.selected_split else "edge"
                branches.draw_question(live, fork, _asked(scene, scene.splits[place]), outline)
            choose, hand = partial(_choosing, scene, place), Qt.CursorShape.PointingHandCursor
            live.grip(Grip(branches.boxes[fork], tr("Choose this threshold"), choose, None, hand))
        for path, place in tree.leaves.items():
            leaf = scene.tree.leaves[place]
            with live.means(words.leaf(scene, place)):
                self._draw_pie(branches.boxes[path], leaf)
                counts = bold(f"{leaf.rows - leaf.ones:,}", label_ink(0)) + plain(" + ", "muted")
                counts += bold(f"{leaf.ones:,}", label_ink(1))
                lines: list[list[Wording]] = [[counts, f"{leaf.rows:,}"]]
                if leaf.rows:
                    share = plain(words.chance(leaf.assumed), "assumed")
                    lines.append([phrase("$p̂$ = ") + share, share])
                    lines.append([words.cost(scene, leaf.nats), words.number(scene, leaf.nats)])
                branches.label_leaf(live, path, *lines, name="leaf")
        branches.draw_answers(live)

    def _draw_pie(self, box: Box, leaf: Leaf) -> None:
        (x, y), radius = box.centre, box.width / 2
        if not leaf.rows:
            self.live.disc(x, y, radius, "ground", "axis", HAIRLINE)
            return
        self.live.disc(x, y, radius, label_ink(int(leaf.ones == leaf.rows)))
        if 0 < leaf.ones < leaf.rows:
            angles = np.linspace(0, 2 * np.pi * leaf.assumed, _ARC_CORNERS)
            arc = zip(x + radius * np.sin(angles), y - radius * np.cos(angles), strict=True)
            self.live.polygon([(x, y), *arc], label_ink(1), "ring")


class Places(FeaturePlot):
    LAYER = Layer("places", translatable("Where to ask"))
    SIZE = (360, 430)
    MINOR = True
    MODELS = ("tree",)

    def draw_still(self, scene: TrainScene) -> None:
        nothing = fitted_tree(scene.rows, ()).nats
        top = scene.in_unit(nothing or 0.5)
        self.set_frame((0, 1), (0, 1.12 * top))
        self.draw_title(tr("Where to ask"))
        self.draw_y_axis(tr("cross entropy, in {unit}", unit=unit_name(scene.unit)))
        self.draw_feature_axis(scene)
        if not scene.covered:
            frame, y = self.frame, self.y(scene.in_unit(nothing))
            text = phrase(tr("asking nothing: {cost}"), cost=words.number(scene, nothing))
            with self.still.means(said("nothing", "muted", text)):
                self.still.line(frame.left, y, frame.right, y, "muted", LINE, dotted=True)
                self.still.label(text, (frame.right, y - 3, "nw"), "muted", SMALL)

    def draw(self, scene: TrainScene) -> None:
        live, frame = self.live, self.frame

        def move(x: float, y: float) -> TrainScene:
            return scene.with_split(scene.selected_split, self.value_under(scene, x))

        live.grip(Grip(frame, tr("threshold"), move))
        if scene.covered:
            self.cover()
            return
        candidates = scene.candidates
        if candidates.best is None:
            return
        values, nats = candidates.steps(_MOST_STEPS)
        with live.means(Meaning("places", "assumed", partial(self._about, scene))):
            ys = self.down(nats * scene.in_unit(1.0))
            live.curve(self.along(scene, values), ys, "assumed", 0.75 * THICK)
        lowest = float(candidates.nats.min())
        best = self.x(scene.share_on_axis(candidates.best)), self.y(scene.in_unit(lowest))
        text = phrase(
            tr("The best place: {value}"), value=bold(words.measure(scene.rows, candidates.best))
        )
        with live.means(meaning := said("best place", "truth", text)):
            cross(live, *best, "truth")
        if scene.splits:
            self._draw_gain(scene)
        with live.means(meaning):
            spots = beside(*best, "s se sw e w", MARKER + 3)
            live.label(bold(tr("lowest")), spots, "truth", SMALL, within=frame)

    def _draw_gain(self, scene: TrainScene) -> None:
        live = self.live
        x = self.x(scene.share_of("threshold"))
        y = self.y(scene.in_unit(scene.nats))
        top = self.y(scene.in_unit(scene.nats + scene.gain))
        gain = bold(words.cost(scene, scene.gain))
        text = phrase(tr("The gain, what the questions save on asking nothing: {gain}"), gain=gain)
        with live.means(meaning := said("gain", "ink", text)):
            live.line(x, top, x, y, "ink", LINE)
        with live.means(words.threshold(scene, scene.selected_split)):
            live.marker(x, y, "ink")
            spots = [
                s for gap in (MARKER + GAP, 4 * MARKER) for s in beside(x, y, "e w sw se s", gap)
            ]
            live.label(
                bold(words.number(scene, scene.nats)),
                spots,
                "ink",
                BODY,
                within=self.frame,
                name="loss",
            )
        if y - top > 2 * SMALL:
            with live.means(meaning):
                spots = beside(x, top + SMALL, "e w") + beside(x, (top + y) / 2, "e w")
                live.label(tr("gain"), spots, "ink", SMALL, minor=True)

    def _about(self, scene: TrainScene, x: float, y: float) -> Text:
        value = self.value_under(scene, x)
        return phrase(
            tr("With this threshold at {value}, the cross entropy is {cost}."),
            value=words.measure(scene.rows, value),
            cost=bold(words.cost(scene, scene.with_split(scene.selected_split, value).nats)),
        )


def _asked(scene: TrainScene, split: float) -> list[Wording]:
    value = words.measure(scene.rows, split)
    wordings: list[Wording] = [
        f"> {value}?",
        f"> {format_value(split)}",
        f"> {format_value(split, 4)}",
    ]
    if scene.rows.unit == "g":
        return [tr("heavier than {value}?", value=value), *wordings]
    return [f"{words.feature_name(scene.rows)} > {value}?", *wordings]


def _choosing(scene: TrainScene, place: int, *_: float) -> TrainScene:
    return scene.replace(split=place + 1)
