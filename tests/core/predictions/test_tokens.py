import numpy as np
import pytest

from coinbag.core.predictions.table import Table
from coinbag.core.predictions.tokens import piece_at, pieces_of


def table(tokens):
    rows = len(tokens)
    return Table.unlabelled(np.full(rows, 0.5), np.arange(rows), names=tokens, tokens=True)


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        (["The", " coin", "\n", "is"], "The coin\nis"),
        (["The", "Ġco", "in", "ĊĊ", "ĠcafÃ©"], "The coin\n\n café"),
        (["▁The", "▁co", "in", "<0x0A>", "<0xE4>", "<0xBD>", "<0xA0>"], " The coin\n你"),
        (["the", "co", "##in", ",", "(", "blue", ")"], "the coin, (blue)"),
        (["The", "coin", "is", "blue"], "The coin is blue"),
        (["交叉", "熵", "，", "好"], "交叉熵，好"),
        (["ä½ł", "å¥", "½"], "你好"),
        (["café", "olé"], "café olé"),
        (["a", " \x1b[0m", "\t", None], "a ·[0m→"),
    ],
)
def test_tokens_spell_their_text(tokens, text):
    pieces = list(pieces_of(table(tokens)))
    assert "".join(piece.letters for piece in pieces) == text
    assert [row for piece in pieces for row in piece.rows] == list(range(len(tokens)))


def test_the_parts_of_a_letter_are_one_piece():
    assert piece_at(table(["ä½ł", "å¥", "½"]), 2) == ("好", range(1, 3))
