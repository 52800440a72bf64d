"""Question trees: strategies for finding an outcome with yes/no questions."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from coinbag.core.cost import Distribution
from coinbag.core.errors import InputError
from coinbag.core.measures import as_distribution, check_outcomes_match, weighted_terms

YES, NO = "y", "n"
NEVER = "never"  # in place of answers: the strategy has ruled this outcome out

# Weights this close are a tie, so that rounding noise cannot reshape a tree during a drag.
_TIE = 1e-11


@dataclass(frozen=True)
class Tree:
    """A question tree, as the answers that lead to each outcome.

    A place in the tree is the answers so far: "" is the first question, "ny" a no and then a yes.

    >>> tree = Tree(("y", "ny", "nn", "never"))
    >>> tree.depths, tree.assumed
    ((1, 2, 2, inf), (0.5, 0.25, 0.25, 0.0))
    """

    answers: tuple[str, ...]

    @cached_property
    def depths(self) -> tuple[float, ...]:
        """How many questions find each outcome: a whole number, or infinity if none do."""
        return tuple(math.inf if path == NEVER else len(path) for path in self.answers)

    @cached_property
    def assumed(self) -> Distribution:
        """The assumption that the tree stands for: p̂ = 2^-depth."""
        return tuple(2.0**-depth for depth in self.depths)

    @cached_property
    def leaves(self) -> dict[str, int]:
        """The outcome found at each leaf, with every yes before its no."""
        found = ((path, outcome) for outcome, path in enumerate(self.answers) if path != NEVER)
        return dict(sorted(found, reverse=True))

    @cached_property
    def lost(self) -> tuple[int, ...]:
        """The outcomes that no answers lead to."""
        return tuple(outcome for outcome, path in enumerate(self.answers) if path == NEVER)

    @cached_property
    def forks(self) -> tuple[str, ...]:
        """The places where a question is asked, each before those that follow it."""
        return tuple(dict.fromkeys(path[:end] for path in self.leaves for end in range(len(path))))

    def under(self, place: str) -> tuple[int, ...]:
        """The outcomes that are still possible at a place."""
        return self._under.get(place, ())

    @cached_property
    def _under(self) -> dict[str, tuple[int, ...]]:
        return {
            place: tuple(sorted(o for path, o in self.leaves.items() if path.startswith(place)))
            for place in (*self.forks, *self.leaves)
        }

    def question(self, fork: str) -> tuple[int, ...]:
        """The outcomes that a fork asks about: "is it one of these?"."""
        return self.under(fork + YES)

    def mean_questions(self, p: ArrayLike) -> float:
        """How many questions the tree asks on average when the truth is p: Σ p · depth.

        >>> best_tree([1 / 2, 1 / 4, 1 / 8, 1 / 8]).mean_questions([1 / 4] * 4)
        2.25
        """
        truth = _one_distribution(p)
        check_outcomes_match(len(truth), len(self.answers))
        return math.fsum(weighted_terms(np.array(truth), np.array(self.depths, dtype=np.float64)))


def best_tree(p: ArrayLike) -> Tree:
    """The tree that asks the fewest questions on average when the truth is p (Huffman's).

    Its mean is the entropy in bits where every p is a power of 1/2, and otherwise less than one
    question more. An outcome of probability 0 is never found: its depth is infinite. Among equally
    good trees it is the shallowest, and earlier outcomes come first.

    >>> bag = [1 / 2, 1 / 4, 1 / 8, 1 / 8]
    >>> tree = best_tree(bag)
    >>> tree.depths, tree.mean_questions(bag)
    ((1, 2, 3, 3), 1.75)
    """
    return tree_for(_one_distribution(p))


@lru_cache(maxsize=64)
def tree_for(p: Distribution) -> Tree:
    """The best tree for a distribution that has been checked already."""
    depths = _best_depths(p)
    answers = [NEVER] * len(p)
    # The depths alone fix the questions, so that a tree changes only when a count does.
    path = ""
    for outcome in sorted(depths, key=lambda outcome: (depths[outcome], outcome)):
        answers[outcome] = path = path.ljust(depths[outcome], YES)
        path = path.rstrip(NO)[:-1] + NO
    return Tree(tuple(answers))


def checked_tree(answers: Sequence[str]) -> Tree:
    """The tree with these answers, or an error that says why they make none."""
    tree = Tree(tuple(answers))
    paths = [path for path in answers if path != NEVER]
    for path in paths:
        if path.strip(YES + NO) or len(path) >= len(answers):
            raise InputError(
                "“{answers}” leads to no colour. Write the answers as y and n, such as “ny”, "
                "or write “never”.",
                answers=path[:20],
            )
    places = {fork + answer for fork in tree.forks for answer in (YES, NO)} | {""}
    if sorted(places) != sorted([*tree.forks, *paths]):
        raise InputError(
            "The strategy is no tree: every yes and every no must lead to one colour or "
            "to one further question."
        )
    return tree


def _one_distribution(p: ArrayLike) -> Distribution:
    array = as_distribution(p, "p")
    if array.ndim > 1:
        raise InputError("p has the shape {shape}, but a tree is for one bag.", shape=array.shape)
    return tuple(array.tolist())


def _best_depths(p: Distribution) -> dict[int, int]:
    """Join the two rarest groups until one is left; an outcome's depth is how often it joined."""
    singles = deque((p[outcome], outcome) for outcome in _rarest_first(p))
    groups: deque[tuple[float, int]] = deque()
    joins: list[list[int]] = []
    while len(singles) + len(groups) > 1:
        pair = []
        for _ in range(2):
            single = singles and (not groups or singles[0][0] <= groups[0][0] * (1 + _TIE))
            pair.append((singles if single else groups).popleft())
        groups.append((pair[0][0] + pair[1][0], len(p) + len(joins)))
        joins.append([node for _, node in pair])
    depths = {(singles or groups)[0][1]: 0}
    for group, members in reversed(list(enumerate(joins, len(p)))):
        depths |= dict.fromkeys(members, depths.pop(group) + 1)
    return depths


def _rarest_first(p: Distribution) -> list[int]:
    """The possible outcomes in rising order of probability; of a near tie, the later first."""
    level: dict[int, float] = {}
    last = 0.0
    for outcome in sorted(range(len(p)), key=p.__getitem__):
        if p[outcome] > 0:
            level[outcome] = last = p[outcome] if p[outcome] > last * (1 + _TIE) else last
    return sorted(level, key=lambda outcome: (level[outcome], -outcome))
