"""Pieces of text that several panels write."""

from coinbag.core.cost import Unit
from coinbag.core.guess import GuessScene
from coinbag.core.lesson import COVER
from coinbag.gui.figure.text import Text, maths


def log_of(unit: Unit) -> str:
    """The logarithm that gives this unit, as source for `maths`."""
    return "log_2" if unit == "bits" else "ln"


def cost_formula(unit: Unit, ink: str | None = None, *, opposite: bool = False) -> Text:
    """-log p̂, or -log(1 - p̂) for the opposite outcome."""
    return maths(f"−{log_of(unit)}(1 − p̂)" if opposite else f"−{log_of(unit)} p̂", ink)


def result(scene: GuessScene, value: float, places: int = 3) -> str:
    """A cost, unless results are covered."""
    return COVER if scene.covered else scene.format_cost(value, places)
