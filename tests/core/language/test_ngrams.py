"""The counted models, against known values and against the formula written out plainly."""

import math
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coinbag.core.language.scene import LanguageScene

INF = math.inf


def chance(corpus, size, alpha, before, character):
    """The formula, by searching the corpus, in exact fractions."""
    shorter = chance(corpus, size, alpha, before[1:], character) if before else Fraction(1, size)
    reach = len(before)
    after = [corpus[at] for at in range(reach, len(corpus)) if corpus[at - reach : at] == before]
    if not after:
        return shorter
    return (after.count(character) + alpha * shorter) / (len(after) + alpha)


def plain_loss(corpus, size, smoothing, context, text):
    befores = (text[max(at - context, 0) : at] for at in range(len(text)))
    chances = [chance(corpus, size, smoothing, *pair) for pair in zip(befores, text, strict=True)]
    return sum(-math.log(p) if p else INF for p in chances) / len(text)


@pytest.mark.parametrize(
    ("text", "smoothing", "bits"),
    [
        ("cadabra", 1, [2.321928, 2.165447, 1.203351, 0.777771]),
        ("cadabra", 0, [2.321928, 2.178605, 0.922776, 0.494205]),
        ("barb!", 1, [2.584963, 2.958822, 4.374185, 4.374185]),
        ("barb!", 0, [2.584963, INF, INF, INF]),
    ],
)
def test_the_known_values_of_abracadabra(text, smoothing, bits):
    scene = LanguageScene(corpus="abracadabra", text=text, smoothing=smoothing)
    assert [scene.in_unit(rung.loss) for rung in scene.ladder[:4]] == pytest.approx(bits, abs=1e-6)


@settings(max_examples=40)
@given(
    st.text("ab海\n", min_size=1, max_size=24),
    st.text("ab海😀", min_size=1, max_size=10),
    st.sampled_from([0, Fraction(1, 4), 10]),
)
def test_every_loss_and_bag_follows_the_formula(corpus, text, smoothing):
    scene = LanguageScene(corpus=corpus, text=text, smoothing=float(smoothing))
    size = len(set(corpus + text))
    for context, rung in enumerate(scene.ladder[1:8]):
        assert rung.loss == pytest.approx(
            plain_loss(corpus, size, smoothing, context, text), abs=1e-12
        )
        own = plain_loss(corpus, size, smoothing, context, corpus)
        assert rung.training_loss == pytest.approx(own, abs=1e-12)
        expected, before = scene.replace(context=context).expectation, text[-1 - context : -1]
        bag = {each.text: each.chance for each in (expected.came, *expected.others)}
        plain = {c: float(chance(corpus, size, smoothing, before, c)) for c in set(corpus + text)}
        assert bag == pytest.approx(plain)


def test_an_alphabet_too_large_to_pack_seven_characters_into_a_word():
    letters = "".join(chr(0x4E00 + at * at % 1499) for at in range(1500))
    corpus, text = letters + letters[100:200], letters[95:110]
    size = len(set(corpus))
    assert size**7 > 2**63
    rung = LanguageScene(corpus=corpus, text=text).ladder[7]
    assert rung.loss == pytest.approx(plain_loss(corpus, size, 1, 6, text))


def test_a_tiny_smoothing_is_dear_but_not_infinite():
    scene = LanguageScene(corpus="a" * 9, text="aaaaaab", context=6, smoothing=1e-200)
    # The chance is 1/2 × α/9 × α/8 × … × α/3.
    assert scene.costs[-1] == pytest.approx(7 * 200 * math.log(10) + math.log(math.factorial(9)))


def test_certainty_costs_exactly_nothing():
    facts = LanguageScene(corpus="aaaa", text="aa", smoothing=0).facts()
    assert (facts["loss"], facts["training_loss"], facts["uniform_loss"]) == ("0", "0", "0")


def test_a_model_writes_by_its_chances_and_its_seed():
    scene = LanguageScene(corpus="aaab", text="a", context=0, smoothing=0)

    def share_of_b(**changes):
        lines = [scene.replace(seed=seed, **changes).writing for seed in range(20)]
        return Counter("".join(lines))["b"] / sum(map(len, lines))

    assert scene.writing == scene.replace(picked=1).writing != scene.replace(seed=2).writing
    assert share_of_b() == pytest.approx(1 / 4, abs=0.04)
    assert share_of_b(temperature=0.5) == pytest.approx(1 / 10, abs=0.03)  # 3² to 1²
    assert share_of_b(model="uniform") == pytest.approx(1 / 2, abs=0.04)


def test_with_no_smoothing_a_long_context_can_only_recite():
    scene = LanguageScene(context=6, smoothing=0)
    written, corpus = scene.writing, scene.training_text.text
    assert all(written[at : at + 7] in corpus for at in range(len(written) - 6))
