import tomllib
from math import log2
from pathlib import Path

import pytest

from coinbag.core.lessons.file import load_lesson, read_lesson, write_lesson
from coinbag.core.lessons.lesson import live_numbers
from coinbag.core.lessons.markup import readable
from coinbag.core.records import fields_of

FORMAT_2 = Path(__file__).parents[2] / "data" / "format-2.toml"
WRITTEN = tomllib.loads(FORMAT_2.read_text("utf-8"))


@pytest.fixture(scope="module")
def file():
    return load_lesson(FORMAT_2)


def test_its_words_mean_what_they_say(file):
    lesson, (text, curves, learning, *_) = file.lesson, file.lesson.steps
    assert (lesson.title, lesson.symbols) == ("Format 2", ("p", "q_θ"))
    assert (file.rows_left_out, file.mistake) == (True, None)
    said = [
        readable(s.caption, live_numbers(s.scene, "nats"), lesson.symbols) for s in (text, curves)
    ]
    assert said[0].startswith("It costs $5, {so} they say:\n−∑ᵢ pᵢ log q_θ")
    assert said[1] == "H = 0.693 nats; the rival is lowest at 1."
    assert (text.notes, text.worksheet, text.sliders) == ("Costs $5 and {more}.", False, None)
    assert (curves.reveal, curves.worksheet, curves.sliders) == (False, True, {"assumed"})
    assert learning.sliders == set()


def test_its_scenes_have_their_numbers(file):
    *_, bag, ruled_out, _, _, animals, days, tokens, _, tree, trial = (
        step.scene for step in file.lesson.steps
    )
    assert (bag.cost.cross_entropy, ruled_out.cost.cross_entropy) == (1.75, float("inf"))
    assert animals.facts()["loss"] == "1.500"
    assert days.facts()["loss"] == f"{-(2 * log2(0.8) + 2 * log2(0.5)) / 4:.3f}"
    assert days.facts()["rival_loss"] == "1.000"
    assert tokens.facts()["loss"] == "2.000"
    assert tree.facts()["gain"] == "1.000"
    assert trial.facts()["loss"] == "1.000"


def test_every_key_of_a_scene_arrives_with_its_value(file):
    for step, written in zip(file.lesson.steps, WRITTEN["step"], strict=True):
        for key, value in written.items():
            if key in fields_of(type(step.scene)) and type(value) in (bool, int, float):
                assert "table" in key or getattr(step.scene, key) == value, key


def test_saving_it_loses_nothing(file):
    saved = write_lesson(file.lesson)
    again = read_lesson(saved.encode()).lesson
    assert write_lesson(again) == saved
    for before, after in zip(file.lesson.steps, again.steps, strict=True):
        assert after.scene.facts() == before.scene.facts()
        assert before.scene.tables or after == before
    assert WRITTEN["table"][0] in tomllib.loads(saved)["table"]
