import math
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coinbag.core import InputError
from coinbag.core.numbers import (
    format_cost,
    format_probability,
    format_terms,
    parse_distribution,
    parse_probability,
)
from coinbag.core.sizes import Size, parse_size
from coinbag.core.stepping import stepped


@pytest.mark.parametrize(
    "text",
    ["0.25", ".25", "0,25", "1/4", " 1 / 4 ", "25%", "25 %", "2.5E-1", "¼", "０．２５", "0。25"],
)
def test_a_quarter_can_be_typed_in_many_ways(text):
    assert parse_probability(text) == 0.25


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a number"),
        ("nan", "not a number"),
        ("1/0", "zero"),
        ("25", "between 0 and 1"),
        ("−0.1", "between"),
        ("1e-999", "too small"),
        ("1e999", "too large"),
        ("1" * 500, "not a number"),
    ],
)
def test_an_impossible_probability_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_probability(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.7", (0.7, 0.3)),
        ("0,7", (0.7, 0.3)),
        ("0,1", (0, 1)),
        ("1,0", (1, 0)),
        ("0,5;0,25;0,25", (0.5, 0.25, 0.25)),
        ("[0.5, 0.5]", (0.5, 0.5)),
        ("1/2 1/4 25 %", (0.5, 0.25, 0.25)),
    ],
)
def test_lists_of_probabilities(text, expected):
    assert parse_distribution(text, "p") == expected


@given(st.one_of(st.text(), st.text("0123456789.,/%e-+; x×mcin", max_size=14)))
def test_any_text_gives_a_result_or_a_clear_error(text):
    for parse in (lambda: parse_distribution(text, "p"), lambda: parse_size(text)[:2]):
        try:
            outcome = min(parse()) >= 0
        except InputError as error:
            outcome = str(error).endswith(".")
        assert outcome


@given(st.floats(0, 1), st.booleans())
def test_a_probability_on_show_reads_back_close_by_and_never_as_a_false_certainty(value, fractions):
    back = parse_probability(format_probability(value, fractions=fractions))
    assert back == pytest.approx(value, abs=5.1e-4)
    assert (back in (0, 1)) == (value in (0, 1))


@given(st.floats(1e-300, 1e9), st.integers(2, 3))
def test_a_cost_that_is_not_zero_never_shows_as_zero(value, places):
    assert float(format_cost(value, places)) > 0


def test_stepping_visits_every_power_of_ten_on_its_way_to_certainty():
    visited = [0.97]
    for _ in range(8):
        visited.append(stepped(visited[-1], 1))
    assert visited == [0.97, 0.98, 0.99, 0.999, 0.9999, 0.99999, 0.999999, 1, 1]


def test_sizes():
    assert parse_size("1920x1080") == Size(1920, 1080, "px")
    assert parse_size("85mm X 60MM") == Size(85, 60, "mm")
    assert parse_size("2x1in").pixels == (1200, 600)
    for text in ("85mmx60px", "big", "0x0", "99999x99999"):
        with pytest.raises(InputError, match="size"):
            parse_size(text)


@given(st.lists(st.floats(0.001, 3), min_size=2, max_size=8), st.sampled_from([2, 3]))
def test_terms_add_up_as_they_are_shown(terms, places):
    terms = [term + 0.01 for term in terms]
    shown = [Decimal(text) for text in format_terms(terms, places)]
    assert sum(shown) == Decimal(f"{math.fsum(terms):.{places}f}")
    assert [float(term) for term in shown] == pytest.approx(terms, abs=1.001 * 10**-places)


def test_tidy_terms_are_fractions_and_no_term_is_rounded_to_0():
    assert format_terms([1.0, 0.375, 0.0], fractions=True) == ["1", "3/8", "0"]
    assert format_terms([1e-20, 1.0], fractions=True) == ["1e-20", "1.000"]
    assert format_terms([0.5, math.inf]) == ["0.500", "∞"]
