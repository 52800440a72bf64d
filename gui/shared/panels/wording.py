"""Formulas and names that several panels write about a truth and an assumption."""

from coinbag.core.cost import Unit
from coinbag.core.scenes.pair import PairScene
from coinbag.gui.figure.text import Text, maths
from coinbag.gui.language import tr, tr_lesson


def log_of(unit: Unit) -> str:
    """The logarithm that gives this unit, as source for `maths`."""
    return "log_2" if unit == "bits" else "ln"


def cost_formula(unit: Unit, ink: str | None = None, *, opposite: bool = False) -> Text:
    """The formula -log p̂ as text, or -log(1 - p̂) for the opposite outcome."""
    return maths(f"−{log_of(unit)}(1 − p̂)" if opposite else f"−{log_of(unit)} p̂", ink)


def outcome_names(scene: PairScene) -> tuple[str, ...]:
    """The outcomes' names in the current language.

    A name that the scene gives stays as it is, unless a built-in lesson has the very same one.
    """
    return tuple(tr_lesson(name) if name in scene.names else tr(name) for name in scene.outcomes)


def terms(scene: PairScene) -> list[str]:
    """Each outcome's part of the cross entropy, or "?" for each under the cover."""
    return [scene.result(term) for term in scene.shown_terms()]
