"""Servers' replies, and the file that `coinbag tokens` writes."""

import json

import pytest

from coinbag.core.errors import InputError
from coinbag.core.replies import Reply, Sample, Token, read_reply, write_reply


def reply_with(**logprobs):
    return json.dumps({"model": "m", "choices": [{"logprobs": logprobs}]}, indent=2).encode()


def test_a_chat_reply_keeps_its_bytes_and_sorts_its_alternatives():
    tops = [{"token": "b", "logprob": -2}, {"token": "a", "logprob": -1, "bytes": None}]
    entry = {"token": "bytes:\\xe6", "bytes": [230], "logprob": -3, "top_logprobs": tops}
    assert read_reply(reply_with(content=[entry])) == Reply(
        "m", (Token(b"\xe6", -3, (("a", -1), ("b", -2))),)
    )


def test_an_older_reply_may_leave_its_first_token_unscored():
    content = reply_with(
        tokens=["A", " b"], token_logprobs=[None, -2], top_logprobs=[None, {" c": -1}]
    )
    assert read_reply(content).tokens == (Token(b"A", None), Token(b" b", -2, ((" c", -1),)))


def test_what_is_written_is_read_back():
    tokens = Token(b"\xe6\xb5", -1.5, (("海", -0.5),)), Token(b"\xb7", -0.25)
    reply = Reply("m", tokens, (Sample("Hello", 1.0),))
    assert read_reply(write_reply(reply)) == reply


@pytest.mark.parametrize("content", [b"", b"token,logprob\na,-1", b"[1]", b'{"a": 1}', b"\xff\x00"])
def test_other_files_are_no_replies(content):
    assert read_reply(content) is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"choices": [{"logprobs": null}]}', "no log-probabilities"),
        (reply_with(tokens=["a", "b"], token_logprobs=[-1]), "2 tokens, but 1"),
        (reply_with(content=[{"token": "a", "logprob": 0.5}]), "0.5 is no log-probability"),
        (reply_with(content=[{"token": "a"}]), "logprob"),
    ],
)
def test_a_damaged_reply_names_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_reply(content)
