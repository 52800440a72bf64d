"""The scene of the Curves view: a true and an assumed probability of one of two outcomes."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar, Self

import numpy as np

from coinbag.core.cost import Distribution, cost_of
from coinbag.core.curves.averages import Axis, average_loss, cut_at, lowest_between
from coinbag.core.errors import InputError, translatable
from coinbag.core.losses import Loss, Rival, logit, sigmoid
from coinbag.core.measures import Floats
from coinbag.core.numbers import complement, parse_number
from coinbag.core.records import Value
from coinbag.core.scenes.base import Probability, Scene, between
from coinbag.core.scenes.learning import format_signed
from coinbag.core.scenes.pair import PairScene

_GLIDE_PLACES = 3
_LABELS = "y = 1", "y = 0"
_CEILING, _RIVALS_CEILING = 3.0, 1.5
_LARGEST_LOGIT = 20  # past it, a float so near 1 would lose digits of the cost
_STRETCHES = {
    (0.0, 0.5): translatable("any value below 0.5"),
    (0.5, 1.0): translatable("any value above 0.5"),
    (0.0, 1.0): translatable("any value"),
}


class Pin(Value, frozen=True):
    """An earlier state, kept on show to compare with."""

    truth: Probability  # the earlier p
    assumed: Probability  # the earlier p̂


class CurvesScene(PairScene, frozen=True, kw_only=True, tag="curves"):
    """The true and the assumed chance that y = 1."""

    SLIDERS: ClassVar[Mapping[str, str]] = {
        **PairScene.SLIDERS,
        "rival": translatable("the rival loss's buttons"),
    }
    GIVEN: ClassVar[frozenset[str]] = PairScene.GIVEN | {"logit"}

    truth: Probability = 0.7  # p, the true probability that y = 1
    assumed: Probability = 0.4  # p̂, the assumed probability that y = 1
    pinned: Pin | None = None  # an earlier state, to compare with
    rival: Rival | None = None  # another loss, drawn over the log loss
    axis: Axis = "probability"  # what the costs are plotted against

    def check(self) -> None:
        super().check()
        if len(self.names) not in (0, 2):
            raise InputError("Curves takes two names: that of y = 1, then that of y = 0.")
        if self.names and len(set(map(str.casefold, self.outcomes))) == 1:
            raise InputError("The two outcomes need different names.")

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        if isinstance(keys.get("truth", keys.get("assumed")), list):
            raise InputError('A list of probabilities needs the line: view = "bag"')
        if keys.get("rival") is False or str(keys.get("rival")).lower() == "none":
            keys = {**keys, "rival": None}  # as Train spells it
        scene = super().from_keys(keys)
        if scene.show & {"rival", "axis"}:
            raise InputError('These are keys of their own: rival = "squared", axis = "logit"')
        return scene

    @property
    def p(self) -> Distribution:
        return self.truth, complement(self.truth)

    @property
    def q(self) -> Distribution:
        return self.assumed, complement(self.assumed)

    @property
    def outcomes(self) -> tuple[str, ...]:
        names = self.names
        return (names[0] or _LABELS[0], names[1] or _LABELS[1]) if names else _LABELS

    @property
    def logit(self) -> float:
        """The logit of the assumed probability, ln(p̂ / (1 - p̂))."""
        return float(logit(self.assumed))

    def entropy_at(self, truth: float) -> float:
        """The entropy, in the scene's unit, if the true probability were this one."""
        both = truth, complement(truth)
        return cost_of(both, both, self.unit).entropy

    def loss_at(self, loss: Loss, truth: float, assumed: float) -> float:
        """The average loss of assuming a probability, when the true one is `truth`."""
        return float(average_loss(loss, truth, logit(assumed), self.unit)[0])

    @property
    def rival_best(self) -> str:
        """The p̂ at which the rival's average is lowest: a number, or translatable words."""
        stretch = lowest_between(self.rival or "log", self.truth)
        return _STRETCHES.get(stretch) or self.format_probability(stretch[0])

    def facts(self) -> dict[str, str]:
        """The live numbers of Curves.

        logit: the logit of p̂
        rival_average: with a rival loss, its average at p̂
        rival_best: the p̂ at which that average is lowest, or words for a whole stretch
        """
        facts = super().facts() | {"logit": format_signed(self.logit, 2)}
        if self.rival:
            average = self.format_cost(self.loss_at(self.rival, self.truth, self.assumed))
            facts |= {"rival_best": self.rival_best, "rival_average": average}
        return facts

    @property
    def earlier(self) -> Self | None:
        pin = self.pinned
        return self.replace(truth=pin.truth, assumed=pin.assumed, pinned=None) if pin else None

    def comparing(self, p: Distribution, q: Distribution) -> Self:
        if len(p) != 2:
            raise InputError(
                "Curves shows 2 outcomes, not {count}. The Bag view takes up to 8.", count=len(p)
            )
        return self.moved("truth", p[0]).assuming(q)

    def assuming(self, q: Distribution) -> Self:
        return self.moved("assumed", q[0])

    def moved(self, slider: str, value: float) -> Self:
        """The scene with one slider moved, which ends any learning run."""
        return self.replace(**{slider: value}, learning=None)

    def matched(self) -> Self:
        """The scene whose assumed probability equals the true one."""
        return self.moved("assumed", self.truth)

    def swapped(self) -> Self:
        """The scene with the truth and the assumption exchanged."""
        return self.moved("assumed", self.truth).moved("truth", self.assumed)

    def pinning(self) -> Self:
        """The scene with its present state pinned, to compare later ones with."""
        return self.replace(pinned=Pin(self.truth, self.assumed))

    def renamed(self, outcome: int, name: str) -> Self:
        """The scene with another name for an outcome; an empty one gives it back its own."""
        names, name = list(self.names or ("", "")), " ".join(name.split())
        names[outcome] = "" if name == _LABELS[outcome] else name
        return self.replace(names=names if any(names) else ())

    def against(self, rival: Rival | None) -> Self:
        """The scene with another rival loss. Rivals are low, so they halve the usual range."""
        old, new = (_RIVALS_CEILING if loss else _CEILING for loss in (self.rival, rival))
        return self.replace(rival=rival, ceiling=new if self.ceiling == old else self.ceiling)

    def seen_like(self, other: Scene) -> Self:
        scene = super().seen_like(other)
        if not isinstance(other, CurvesScene):
            return scene
        return scene.against(self.rival or other.rival).replace(axis=other.axis)

    def swept(self, slider: str, share: float) -> Self:
        return self.moved(slider, round(share, 2))

    def glided_from(self, start: Scene, share: float) -> Self:
        if not isinstance(start, CurvesScene) or share >= 1:
            return self
        return self.replace(
            truth=round(between(start.truth, self.truth, share), _GLIDE_PLACES),
            assumed=round(between(start.assumed, self.assumed, share), _GLIDE_PLACES),
            learning=None,
        )


def tangent(scene: CurvesScene) -> tuple[Floats, Floats]:
    """The entropy's tangent at p̂, cut at the top of the axis. Its ends are the two costs."""
    if_1, if_0 = scene.cost.surprisals
    ends = np.minimum([if_0, if_1], 1e12)  # an infinite cost stands the line upright
    return cut_at(np.array([0.0, 1.0]), ends, scene.top)


def parse_logit(text: str) -> float:
    """The probability that a typed logit stands for.

    >>> [round(parse_logit(text), 3) for text in ("0", "−3.89", "∞", "-inf")]
    [0.5, 0.02, 1.0, 0.0]
    """
    word = text.strip().lower().replace("−", "-").replace("∞", "inf")
    z = float(word) if word in ("inf", "+inf", "-inf") else parse_number(text)
    if _LARGEST_LOGIT < abs(z) < math.inf:
        raise InputError(
            "Type a logit between −{most} and {most}, or inf for certainty.", most=_LARGEST_LOGIT
        )
    return float(sigmoid(z))
