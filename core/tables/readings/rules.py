"""What a rule for reading a table is, and how a list of them is tried."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

C = TypeVar("C")  # the clues that a rule weighs
R = TypeVar("R")  # its answer


class Rule(NamedTuple, Generic[C, R]):
    """A function whose name and docstring state a rule, with a small file that needs it.

    The function gives an answer, raises a question or a refusal, or gives nothing if the rule does
    not apply. A test checks that the example is read otherwise when the rule is taken away.
    """

    apply: Callable[[C], R | None]
    example: str  # with " / " between its lines
    flags: dict[str, Any]  # the fields of the `Choice` that the example is read with


def rule(example: str, **flags: Any) -> Callable[[Callable[[C], R | None]], Rule[C, R]]:
    """Make a function into a rule."""
    return lambda apply: Rule(apply, example, flags)


def first_answer(rules: Sequence[Rule[C, R]], clues: C) -> R | None:
    """The answer of the first of the rules that applies, if any does."""
    return next(filter(None, (each.apply(clues) for each in rules)), None)
