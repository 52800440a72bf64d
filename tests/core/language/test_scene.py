"""The scene of the Language view: its texts, its neural results and its place in files."""

import math

import pytest

from coinbag.core.errors import InputError
from coinbag.core.language.corpus import MOST_SAVED_BYTES, Corpus
from coinbag.core.language.neural import NeuralResult, result_in
from coinbag.core.language.scene import CORPUS_READER, PENGUIN, LanguageScene
from coinbag.core.lessons.file import read_lesson, write_lesson
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.opening import Opening
from coinbag.core.replies import Reply, Token, write_reply
from coinbag.core.scenes.readers import Request
from coinbag.core.scenes.slow import done_within

SEA = Reply(
    "a/tiny",
    (
        Token(b"to", -1.0, (("at", -0.5), ("to", -1.0))),
        Token(" 海".encode()[:2], -2.0, ((" \\xe6", -2.0), (" it", -3.0))),
        Token("海".encode()[1:], -0.5),
    ),
)


def reopened(scene, **options):
    return read_lesson(write_lesson(Lesson((Step(scene),)), **options).encode())


def corpus_in(path, content):
    path.write_bytes(content)
    return Opening(Request(path, CORPUS_READER)).read().content


def test_the_opening_text_carries_distilgpt2s_known_result():
    scene = LanguageScene(model="neural", unit="nats")
    facts = scene.facts()
    assert (facts["tokens"], facts["characters"], facts["token_loss"]) == ("19", "74", "3.133")
    assert (facts["total_bits"], facts["packed_bytes"]) == ("85.9", "11")
    assert scene.ladder[-1].loss / math.log(2) == pytest.approx(1.1604, abs=1e-4)
    assert float(facts["token_perplexity"]) == pytest.approx(math.exp(3.13275), abs=0.01)


def test_the_live_numbers_are_means_over_the_characters():
    facts = LanguageScene(corpus="abracadabra", text="cadabra", context=1).facts()
    assert (facts["loss"], facts["uniform_loss"], facts["perplexity"]) == ("1.203", "2.322", "2.30")


def test_tokens_that_split_a_character_are_one_piece():
    scene = LanguageScene().with_neural(result_in(write_reply(SEA)))
    assert (scene.text, scene.starts, scene.costs.tolist()) == ("to 海", [0, 2], [1.0, 2.5])
    came, _, others = scene.expectation
    assert came == (" 海", pytest.approx(math.exp(-2.5)))
    assert others == [(" it", pytest.approx(math.exp(-3)))]
    assert scene.facts()["tokens"] == "3"


def test_a_changed_text_never_shows_the_old_result():
    scene = LanguageScene().with_neural(NeuralResult.from_reply(SEA))
    for changed in (scene.replace(text="to"), *map(scene.with_text, ("to 海!", PENGUIN[1:]))):
        assert changed.neural_result is None
        assert changed.ladder[-1].model == "counts"
        assert changed.rung_index == 3
    assert "neural" not in scene.with_text("to").to_keys()


def test_a_result_is_saved_with_the_scene():
    scene = LanguageScene().with_neural(NeuralResult.from_reply(SEA))
    assert reopened(scene, rows=False).lesson.steps[0].scene == scene


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply("m", (Token(b"a", None), Token(b"b", -1.0))), "no log-probability"),
        (Reply("m", (Token(b"a" * 5001, -1.0),)), "up to 5,000"),
        (Reply("m", (Token(b"a\r\n", -1.0),)), "line feeds"),
        (Reply("m", (Token(b"\xe6", -1.0),)), "whole characters"),
    ],
)
def test_a_reply_that_cannot_stand_on_the_ladder_is_refused(reply, cause):
    with pytest.raises(InputError, match=cause):
        result_in(write_reply(reply))


def test_a_text_is_normalised_however_it_arrives():
    typed = "e\u0301\r\nx"
    scenes = (
        LanguageScene.from_keys({"text": typed}),
        LanguageScene().with_text(typed),
        LanguageScene().with_flags({"text": typed}),
    )
    assert {scene.text for scene in scenes} == {"é\nx"}


@pytest.mark.parametrize(
    "keys",
    [
        {"context": 7},
        {"smoothing": 11},
        {"corpus": ""},
        {"text": "a" * 5001},
        {"text": "ab", "picked": 3},
        {"neural": {"model": "m", "tokens": ["a", "b"], "logprobs": [-1]}},
        {"neural": {"model": "m", "tokens": ["a"], "logprobs": [1]}},
    ],
)
def test_wrong_keys_are_refused(keys):
    with pytest.raises(InputError):
        LanguageScene.from_keys(keys)


def test_an_empty_text_has_no_loss_to_report():
    assert LanguageScene(text="").facts()["loss"] == "–"


@pytest.mark.parametrize(
    "content", ["café\nau lait", "\ufeffcafé\r\nau lait\r\n", "cafe\u0301\rau lait\n\n"]
)
def test_a_corpus_reads_alike_however_it_was_saved(tmp_path, content):
    assert corpus_in(tmp_path / "a.txt", content.encode()).text == "café\nau lait"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" \n", "no text"), (b"\x89PNG\0", "not UTF-8"), (b"a" * 10_000_001, "10 MB")],
    ids=["empty", "binary", "outsized"],
)
def test_a_file_that_is_no_corpus_is_refused(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        corpus_in(tmp_path / "a.txt", content)


def test_a_loaded_corpus_is_in_a_lesson_but_in_a_picture_only_if_asked():
    scene = LanguageScene().learning_from(Corpus("my private diary", "diary.txt"))
    again = reopened(scene).lesson.steps[0].scene
    assert (again.table.text, again.table.name) == ("my private diary", "diary.txt")
    assert again.facts() == scene.facts()
    assert "diary" not in write_lesson(Lesson((Step(scene),)), rows=False)
    assert reopened(scene, rows=False).rows_left_out


def test_a_long_corpus_key_counts_as_loaded():
    scene = LanguageScene.from_keys({"corpus": "secret " * 1000})
    assert "secret" not in write_lesson(Lesson((Step(scene),)), rows=False)


def test_a_corpus_is_saved_up_to_its_limit():
    fitting = LanguageScene(table=Corpus('ab\n"' * (MOST_SAVED_BYTES // 4)))
    assert reopened(fitting).lesson.steps[0].scene.table.text == fitting.table.text
    with pytest.raises(InputError, match="up to 1,000 KB, but this one has 1,001"):
        reopened(LanguageScene(table=Corpus(fitting.table.text + "a")))


def test_a_large_corpus_is_never_counted_during_a_frame():
    scene = LanguageScene(table=Corpus("abc " * 10_000))
    assert not done_within(60, scene.prepare)
    scene.prepare()
    assert done_within(60, scene.prepare)
    assert not done_within(60, scene.replace(smoothing=2).prepare)


def test_the_smoothing_slider_reaches_zero_and_its_default():
    scene = LanguageScene()
    assert [scene.swept("smoothing", share).smoothing for share in (0, 2 / 3, 1)] == [0, 1, 10]
    assert scene.share_of("smoothing") == pytest.approx(2 / 3)
