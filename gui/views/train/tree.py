"""The decision tree, and its cross entropy against the place of the selected threshold."""

from collections.abc import Hashable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from coinbag.core.errors import translatable
from coinbag.core.train.decision_tree import Leaf, fitted_tree, questions
from coinbag.core.train.scene import TrainScene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Grip
from coinbag.gui.figure.meaning import Meaning, said
from coinbag.gui.figure.obstacles import beside
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.text import Text, Wording, bold, phrase, plain
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.branches import Branches
from coinbag.gui.theme import BODY, GAP, HAIRLINE, LINE, MARKER, SMALL, THICK
from coinbag.gui.views.train import meanings
from coinbag.gui.views.train.bases import FeaturePlot, TrainPanel
from coinbag.gui.views.train.meanings import label_ink

_MOST_STEPS = 200  # of the curve
_ARC_CORNERS = 48


class Questions(TrainPanel):
    """The decision tree, in which each leaf is a pie of the rows that reach it."""

    LAYER = Layer("tree", translatable("The decision tree"))
    SIZE = (400, 430)
    MINOR = True
    MODELS = ("tree",)

    def draw_still(self, scene: TrainScene) -> None:
        self._room = self.draw_title(tr("The decision tree")).inset(top=GAP)

    def draw(self, scene: TrainScene) -> None:
        live, (tree, forks) = self.live, questions(scene.splits)
        branches = Branches(tree, self._room, lines=3)
        branches.draw_lines(live, lambda place: meanings.threshold(scene, forks[place[:-1]]))
        for fork, place in forks.items():
            with live.means(meanings.threshold(scene, place)):
                outline = "ink" if place == scene.selected_split else "edge"
                branches.draw_question(live, fork, _asked(scene, place), outline)
            select, hand = partial(_selecting, scene, place), Qt.CursorShape.PointingHandCursor
            name = tr("Select this threshold")
            live.grip(Grip(branches.boxes[fork], name, select, cursor=hand, key="threshold"))
        for path, place in tree.leaves.items():
            leaf = scene.tree.leaves[place]
            with live.means(meanings.leaf(scene, place)):
                self._draw_pie(branches.boxes[path], leaf)
                counts = bold(f"{leaf.rows - leaf.ones:,}", label_ink(0)) + plain(" + ", "muted")
                counts += bold(f"{leaf.ones:,}", label_ink(1))
                lines: list[list[Wording]] = [[counts, f"{leaf.rows:,}"]]
                if leaf.rows:
                    share = plain(meanings.chance(leaf.assumed), "assumed")
                    lines.append([phrase("$p̂$ = ") + share, share])
                    lines.append(
                        [meanings.cost(scene, leaf.nats), meanings.number(scene, leaf.nats)]
                    )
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
    """The cross entropy for every place of the selected threshold, and the gain of its own."""

    LAYER = Layer("places", translatable("Where to ask"))
    SIZE = (360, 430)
    MINOR = True
    MODELS = ("tree",)
    IS_RESULT = True

    def setting(self, scene: TrainScene) -> Hashable:
        return super().setting(scene), fitted_tree(scene.rows, ()).nats

    def draw_still(self, scene: TrainScene) -> None:
        nothing = fitted_tree(scene.rows, ()).nats
        self.set_feature_frame(scene, (0, 1.12 * scene.in_unit(nothing or 0.5)))
        self.draw_title(tr("Where to ask"))
        self.draw_y_axis(tr("cross entropy, in {unit}", unit=unit_name(scene.unit)))
        self.draw_feature_axis(scene)
        (low, high), level = self.ranges[0], scene.in_unit(nothing)
        text = phrase(tr("asking nothing: {cost}"), cost=meanings.number(scene, nothing))
        with self.still.result(said("nothing", "muted", text)):
            self.line(self.still, (low, level), (high, level), "muted", LINE, dotted=True)
            self.still.label(text, (self.frame.right, self.y(level) - 3, "nw"), "muted", SMALL)

    def draw_cover(self, scene: TrainScene) -> None:
        super().draw_cover(scene)
        self._grip_threshold(scene)

    def draw(self, scene: TrainScene) -> None:
        live, candidates = self.live, scene.candidates
        self._grip_threshold(scene)
        if (best := candidates.best) is None:
            return
        values, nats = candidates.steps(_MOST_STEPS)
        with live.means(Meaning("places", "assumed", partial(self._about, scene))):
            costs = nats * scene.in_unit(1.0)
            self.plot(live, self.scaled(values), costs, "assumed", 0.75 * THICK)
        x, y = self.scaled(best), float(costs.min())
        text = phrase(tr("The best place: {value}"), value=bold(meanings.measure(scene.rows, best)))
        with live.means(meaning := said("best place", "truth", text)):
            self.scatter(live, x, y, MARKER + 1, "truth", symbol="+")
        if scene.splits:
            self._draw_gain(scene)
        with live.means(meaning):
            spots = beside(self.x(x), self.y(y), "s se sw e w", MARKER + 3)
            live.label(bold(tr("lowest")), spots, "truth", SMALL, within=self.frame)

    def _grip_threshold(self, scene: TrainScene) -> None:
        def move(x: float, y: float) -> TrainScene:
            return scene.with_split(scene.selected_split, self.value_under(scene, x))

        self.live.grip(Grip(self.frame, tr("threshold"), move, key="threshold"))

    def _draw_gain(self, scene: TrainScene) -> None:
        live = self.live
        value = self.scaled(float(np.clip(scene.splits[scene.selected_split], *scene.axis)))
        cost, nothing = scene.in_unit(scene.nats), scene.in_unit(scene.nats + scene.gain)
        x, y, top = self.x(value), self.y(cost), self.y(nothing)
        gain = bold(meanings.cost(scene, scene.gain))
        words = tr("The information gain, what the questions save on asking nothing: {gain}")
        text = phrase(words, gain=gain)
        with live.means(meaning := said("gain", "ink", text)):
            self.line(live, (value, nothing), (value, cost), "ink", LINE)
        with live.means(meanings.threshold(scene, scene.selected_split)):
            self.point(value, cost, "ink")
            spots = [
                s for gap in (MARKER + GAP, 4 * MARKER) for s in beside(x, y, "e w sw se s", gap)
            ]
            live.label(
                bold(meanings.number(scene, scene.nats)),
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
            value=meanings.measure(scene.rows, value),
            cost=bold(meanings.cost(scene, scene.with_split(scene.selected_split, value).nats)),
        )


def _asked(scene: TrainScene, index: int) -> list[Wording]:
    """A threshold's question, from long to short. "Yes" leads left, to the lower values."""
    value, short = meanings.threshold_value(scene, index), scene.format_threshold(index, 4)
    whole = f"{meanings.feature_name(scene.rows)} ≤ {value}?"
    return [whole, f"≤ {value}?", f"≤ {scene.format_threshold(index)}", f"≤ {short}"]


def _selecting(scene: TrainScene, place: int, *_: float) -> TrainScene:
    return scene.replace(split=place + 1)
