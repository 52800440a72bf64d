"""Servers' replies, and what the text of a token file costs."""

import json
import math

import pytest

from coinbag.core import InputError
from coinbag.core.predictions.score import score_of
from coinbag.core.predictions.table import Table
from coinbag.core.predictions.texts import is_retokenized, on_shared_pieces, text_comparison
from coinbag.core.predictions.tokens import letters_of, pieces_of, text_cost, text_of
from coinbag.core.tables.choice import Choice
from coinbag.core.tables.read import Reader, read_table
from coinbag.core.tables.rival import read_both


def reply(tokens, logs, indent=None, choices=1):
    """OpenAI's shape. Each token has the alternatives " x" and " y"."""
    others = [{"token": " y", "logprob": -3.0}, {"token": " x", "logprob": -0.5}]
    content = [
        {"token": "?", "bytes": list(token), "logprob": log, "top_logprobs": others}
        if isinstance(token, bytes)
        else {"token": token, "logprob": log, "top_logprobs": others}
        for token, log in zip(tokens, logs, strict=True)
    ]
    whole = {"model": "tiny", "choices": [{"logprobs": {"content": content}}] * choices}
    return json.dumps(whole, indent=indent).encode()


def tokens_file(tokens):
    return ("token,logprob\n" + "".join(f'"{token}",-1\n' for token in tokens)).encode()


@pytest.mark.parametrize("indent", [None, 2])
def test_a_reply_gives_its_tokens_and_their_alternatives(indent):
    found = Reader(reply(["un", "like", "ly"], [-1, -2, -6], indent)).read(Choice())
    table = found.rows
    assert (score_of(table).loss, text_of(table)) == (pytest.approx(3), "unlikely")
    assert table.alternatives_of(1) == ((" x", -0.5), (" y", -3))
    assert (table.origin.model, found.assumptions, found.warnings) == ("tiny", (), ())


def test_alternatives_are_saved_with_the_table():
    saved = read_table(reply(["a", "b"], [-1, -2])).to_builtins()
    again = Table.from_builtins(json.loads(json.dumps(saved)))
    assert (again.alternatives_of(1), text_of(again)) == (((" x", -0.5), (" y", -3)), "ab")


def test_the_older_shape_names_its_unscored_first_token():
    logprobs = {
        "tokens": ["The", " coin", " is"],
        "token_logprobs": [None, -2, -4],
        "top_logprobs": [None, {" a": -1}, {" b": -2}],
    }
    found = Reader(json.dumps({"choices": [{"logprobs": logprobs}]}).encode()).read(Choice())
    assert (score_of(found.rows).loss, text_of(found.rows)) == (pytest.approx(3), " coin is")
    assert found.rows.alternatives_of(0) == ((" a", -1),)
    assert "1 (line 1)" in str(*found.assumptions)


def test_a_reply_with_several_choices_says_which_is_read():
    (said,) = Reader(reply(["a"], [-1], choices=3)).read(Choice()).assumptions
    assert str(said) == "The reply has 3 choices, and the first is read."


def test_a_placeholder_for_a_log_probability_is_pointed_out():
    (warning,) = Reader(reply(["a", "b"], [-1, -9999.0])).read(Choice()).warnings
    assert "Line 2 has the log-probability -9999" in str(warning)


def test_tokens_that_split_a_character_count_it_once():
    sea = "海".encode()
    table = read_table(reply(["a", sea[:2], sea[2:]], [-1, -2, -3]))
    cost = text_cost(table)
    assert cost == (pytest.approx(6 / math.log(2)), 2, 4)
    assert (cost.bits_per_character, cost.bits_per_byte) == pytest.approx((4.328085, 2.164043))
    assert [piece.letters for piece in pieces_of(table)] == ["a", "海"]


@pytest.mark.parametrize(
    "tokens",
    [
        ["The", "ĠcafÃ©", "Ġis", "<|endoftext|>"],
        ["<s>", "▁The", "▁caf", "<0xC3>", "<0xA9>", "▁is"],
        ["[CLS]", "The", "caf", "##é", "is"],
        ["The", " café", " is"],
    ],
)
def test_every_tokenizers_spelling_gives_the_same_text(tokens):
    table = read_table(tokens_file(tokens))
    assert (text_of(table), text_cost(table)[1:]) == ("The café is", (11, 12))


def test_an_alternative_is_spelt_as_the_tables_tokens_are():
    assert letters_of(read_table(tokens_file(["The", "Ġsea"])), "ĠcafÃ©") == " café"


def test_two_tokenizers_are_compared_on_the_pieces_that_both_end():
    first = reply(["A", " pen", "guin", " walks"], [-1, -2, -3, -4])
    rival = reply(["A", " penguin", " wa", "lks"], [-2, -4, -1, -6])
    tables = [found.rows for found in read_both(Reader(first), Reader(rival), Choice())]
    assert is_retokenized(*tables)
    pieces = on_shared_pieces(*tables)
    assert [list(table.names) for table in pieces] == [["A", " penguin", " walks"]] * 2
    assert pieces[1].predicted == pytest.approx([math.exp(-2), math.exp(-4), math.exp(-7)])
    assert text_comparison(*tables).difference == pytest.approx((10 - 13) / math.log(2) / 15)


def test_two_texts_are_refused_where_they_part():
    files = reply(["A", " pen"], [-1, -2]), reply(["A", " p", "in"], [-1, -2, -3])
    with pytest.raises(InputError, match="character 4 on: “en” against “in”"):
        read_both(*map(Reader, files), Choice())


HI = json.dumps({"choices": [{"logprobs": {"content": [{"token": "Hi", "logprob": -1.5}]}}]})


@pytest.mark.parametrize("text", [f"```json\n{HI}\n```", f"// from the server\n{HI}"])
def test_a_reply_may_be_copied_with_its_fence_or_a_comment(text):
    assert score_of(Reader(text.encode()).read(Choice()).rows).loss == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{HI}\n{HI}", "several replies"),
        ('{"choices": [{"message": {"content": "Hi"}}]}', "Ask the server for “logprobs”"),
    ],
)
def test_a_reply_that_cannot_be_scored_is_told_why(text, cause):
    with pytest.raises(InputError, match=cause):
        Reader(text.encode()).read(Choice())


def test_a_multiple_choice_question_is_no_reply():
    row = {"choices": ["a", "b"], "label": 1, "logprobs": [math.log(0.25), math.log(0.75)]}
    found = Reader(json.dumps(row).encode()).read(Choice())
    assert score_of(found.rows).loss == pytest.approx(-math.log(0.75))
