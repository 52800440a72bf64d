"""How the numbers between a logit and its loss are written."""

from coinbag.core.numbers import format_cost
from coinbag.core.softmax.stages import Stages

_NEARLY_1 = 0.9999


def format_logit(value: float) -> str:
    """A logit to one place, or to two or three if it has them.

    >>> [format_logit(z) for z in (1, -0.5, 1.746284, 1001.25, -0.0001)]
    ['1.0', '−0.5', '1.746', '1001.25', '0.0']
    """
    text = f"{round(value, 3) + 0.0:.3f}".rstrip("0").replace("-", "−")
    return text + "0" * text.endswith(".")


def format_share(value: float) -> str:
    """A share that softmax gives, which is never quite 0 or 1 even where a float rounds it so.

    >>> [format_share(q) for q in (0.253716, 0.5, 3.1e-5, 0.0, 1.0)]
    ['0.254', '0.500', '3.1e-5', '≈ 0', '≈ 1']
    """
    if value == 0 or value > _NEARLY_1:
        return f"≈ {round(value)}"
    return format_cost(value, 3 if value < 0.999 else 4)


def format_truth(value: float) -> str:
    """A share of the truth, in no more places than it has, so that a hard label is 1 or 0.

    >>> [format_truth(p) for p in (1, 0.7, 14 / 15)]
    ['1', '0.7', '0.933']
    """
    return format_cost(value, trim=True)


def format_gradient(value: float) -> str:
    """A gradient, with its sign.

    >>> [format_gradient(g) for g in (-0.746284, 0.0566, 0)]
    ['−0.746', '+0.057', '0']
    """
    return ("+" if value > 0 else "−" if value else "") + format_cost(abs(value))


def format_exponentials(stages: Stages) -> tuple[list[str], str]:
    """Each exponential, and their sum. Each is rounded by itself, so that e is always 2.718."""
    places = 3 if stages.total < 100 else 2
    terms = [format_cost(term, places) if term else "≈ 0" for term in stages.exponentials]
    return terms, format_cost(stages.total, places)
