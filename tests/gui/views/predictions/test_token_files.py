"""A language model's tokens: the cost of the whole text, and two tokenizers side by side."""

import math

import numpy as np
import pytest
from driver import shown, text_faults
from painted import Picture

from coinbag.core import InputError
from coinbag.core.lessons.file import read_lesson, write_lesson
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table

pytestmark = pytest.mark.usefixtures("app")


def tokens(bits, **keys):
    lines = np.arange(2, len(bits) + 2)
    chances = 0.5 ** np.array([*bits.values()])
    return Table.unlabelled(chances, lines, names=[*bits], tokens=True, **keys)


# "the café ok": 11 characters and 12 bytes, at 22 bits and at 33.
WORDS = PredictionsScene().showing(tokens({"the": 4, " café": 12, " ok": 6}))
PARTS = tokens({"th": 3, "e": 2, " ca": 10, "fé": 10, " ok": 8})


def test_a_text_s_cost_is_given_in_all_and_by_character_and_byte():
    figure = Picture(WORDS).figure
    names = "total_bits", "bits_per_character", "bits_per_byte"
    assert [shown(figure, name) for name in names] == ["22.0", "2.000", "1.833"]


def test_two_tokenizers_compare_per_character():
    both = WORDS.against(PARTS)
    figure = Picture(both).figure
    assert shown(figure, "loss").startswith("2.000 bits")
    assert shown(figure, "rival loss").startswith("3.000 bits")
    assert shown(figure, "difference").startswith("A − B = −1.000 bits")
    assert shown(figure, "rival_total_bits") == "33.0"
    assert text_faults(figure) == []
    assert both.against(None) == WORDS
    again = read_lesson(write_lesson(Lesson((Step(both),))).encode()).lesson.steps[0].scene
    assert again.facts() == both.facts()


def test_a_clip_holds_each_token_and_not_each_shared_piece():
    facts = WORDS.against(PARTS).replace(clip=2**-9).facts()
    assert facts["rival_loss"] == facts["rival_bits_per_character"] == f"{31 / 11:.3f}"
    assert facts["loss"] == f"{19 / 11:.3f}"


def test_two_different_texts_are_refused_where_they_part():
    with pytest.raises(InputError, match="from character 5 on"):
        WORDS.against(tokens({"the": math.pi, " bar": 1}))
