import math
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import entropy

from coinbag.core import InputError, best_tree
from coinbag.core.trees import checked_tree

weights = st.lists(st.integers(0, 30), min_size=1, max_size=8).filter(any)


@cache
def fewest_questions(counts):
    """Try every first question, and so on down: the total over all the coins."""
    if len(counts) == 1:
        return 0
    places = range(len(counts))
    return sum(counts) + min(
        fewest_questions(tuple(counts[i] for i in yes))
        + fewest_questions(tuple(counts[i] for i in places if i not in yes))
        for size in range(1, len(counts) // 2 + 1)
        for yes in combinations(places, size)
    )


@settings(derandomize=True, deadline=None, max_examples=150)
@given(weights)
def test_no_tree_beats_the_best_tree(counts):
    p = [count / sum(counts) for count in counts]
    tree = best_tree(p)
    best = fewest_questions(tuple(sorted(filter(None, counts)))) / sum(counts)
    assert tree.mean_questions(p) == pytest.approx(best)
    assert entropy(p, base=2) - 1e-12 <= best < entropy(p, base=2) + 1
    assert sum(tree.assumed) == 1
    assert checked_tree(tree.answers) == tree


@pytest.mark.parametrize(
    ("p", "depths", "mean"),
    [
        ([1 / 4] * 4, (2, 2, 2, 2), 2),
        ([1 / 2, 1 / 4, 1 / 8, 1 / 8], (1, 2, 3, 3), 1.75),
        ([1], (0,), 0),
        ([1, 0, 0], (0, math.inf, math.inf), 0),
        ([3 / 4, 1 / 4, 0], (1, 1, math.inf), 1),
        ([1 / 6, 1 / 6, 1 / 3, 1 / 3], (2, 2, 2, 2), 2),
        ([Fraction(1, 3)] * 3, (1, 2, 2), 5 / 3),
    ],
)
def test_known_bags_get_their_known_trees(p, depths, mean):
    assert best_tree(p).depths == depths
    assert best_tree(p).mean_questions(p) == pytest.approx(mean)


def test_the_even_tree_halves_the_colours_twice():
    tree = best_tree([1 / 4] * 4)
    assert [tree.question(fork) for fork in tree.forks] == [(0, 1), (0,), (2,)]


def test_rounding_noise_does_not_break_a_tie_another_way():
    noise = 1e-16
    assert best_tree([1 / 3 - noise, 1 / 3, 1 / 3 + noise]) == best_tree([1 / 3] * 3)
    assert best_tree([0.2 - noise, 0.2, 0.2, 0.4 + noise]).depths == (2, 2, 2, 2)


def test_a_colour_that_is_ruled_out_but_comes_is_never_found():
    assert best_tree([1, 0]).mean_questions([0.5, 0.5]) == math.inf


def test_whole_questions_are_not_the_cross_entropy():
    assert best_tree([0.99, 0.01]).mean_questions([0.5, 0.5]) == 1


@pytest.mark.parametrize(
    ("p", "cause"), [([2, 2, 4, 4], "between 0 and 1"), ([0.2, 0.6], "sums"), ([[1, 0]], "one bag")]
)
def test_what_is_no_bag_is_refused(p, cause):
    with pytest.raises(ValueError, match=cause):
        best_tree(p)


def test_a_tree_is_scored_on_as_many_colours_as_it_has():
    with pytest.raises(InputError, match="3 outcomes"):
        best_tree([0.5, 0.5]).mean_questions([0.5, 0.25, 0.25])


@pytest.mark.parametrize(
    "answers",
    [("y", "y"), ("y", "ny", "never"), ("", "y", "n"), ("never", "never"), ("yes", "no")],
)
def test_answers_that_make_no_tree_are_refused(answers):
    with pytest.raises(InputError):
        checked_tree(answers)
