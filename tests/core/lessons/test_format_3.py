"""Choices, goals and pictures in lesson files, and which format a lesson is saved in."""

import math
import tomllib
from pathlib import Path

import pytest

from coinbag.core import InputError
from coinbag.core.curves import CurvesScene
from coinbag.core.lessons import format_2
from coinbag.core.lessons.file import load_lesson, read_lesson, write_lesson
from coinbag.core.lessons.goal import Goal
from coinbag.core.lessons.lesson import Lesson, Step

DATA = Path(__file__).parents[2] / "data"


def read(keys):
    return read_lesson(f"format = 3\n[[step]]\n{keys}".encode())


def format_of(lesson):
    return tomllib.loads(write_lesson(lesson))["format"]


def test_choices_make_it_format_3():
    assert format_of(read("choices = ['a', 'b']\nright = 1").lesson) == 3


@pytest.mark.parametrize(
    "name",
    ["format-1", "format-2", "lesson-0.1", "lesson-format-2-first", "lesson-format-2-second"],
)
def test_a_lesson_with_nothing_new_stays_in_format_2(name):
    file = load_lesson(DATA / f"{name}.toml")
    assert (file.mistake, format_of(file.lesson)) == (None, 2)


@pytest.mark.parametrize(
    "new",
    [
        {"view": "softmax"},
        {"gamma": 2},
        {"learning": {"momentum": 0.9}},
        {"show": ["spiral"]},
        {"sliders": ["play"]},
        {"caption": "{variance}"},
        {"heading": r"$\val{variance}$"},
    ],
)
def test_whatever_a_view_gains_later_is_beyond_format_2(new):
    assert format_2.holds([{"view": "curves", "caption": r"$\frac{a}{b}$ {entropy}"}], [])
    assert not format_2.holds([{"view": "curves"} | new], [])


def test_a_students_choice_is_never_written():
    step = read("choices = ['a', 'b']\nright = 1").lesson.steps[0]
    assert write_lesson(Lesson((step._replace(picked=2),))) == write_lesson(Lesson((step,)))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("choices = ['a']\nright = 1", "2 to 6 answers, but here it has 1"),
        ("choices = ['a', 'b']", "right choice, from 1 to 2"),
        ("choices = ['a', 'b']\nright = 0", "right choice, from 1 to 2"),
        ("choices = ['a', 'b']\nright = 'B'", "in “right”, “B” is not a whole number"),
        ("choices = [1, 2]\nright = 1", "in “choices”, “1” is not text in quotes"),
        ("right = 1", "here it has 0"),
        ("choices = ['a', 'b']\nright = 1\nfeedback = ['x']", "each of the 2 choices"),
        (f"choices = ['a', '{'b' * 151}']\nright = 1", "in “choices”, the length must be ≤ 150"),
        ("goal = { number = 'entropy' }", "one bound"),
        ("goal = { number = 'entropy', at_most = 1, at_least = 0 }", "one bound"),
        ("goal = { number = 'entropy', at_most = nan }", "in “at_most”"),
        ("goal = { at_most = 1 }", "“number” is missing"),
        ("picked = 1", "no key “picked”"),
        ("view = 'picture'", "“file” is missing"),
        ("view = 'picture'\nfile = 'a.png'\nfolder = '/etc'", "no key “folder”"),
    ],
)
def test_a_slip_is_refused_with_its_cause(keys, cause):
    with pytest.raises(InputError, match=cause):
        read(keys)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("goal = { number = 'kl', at_most = 1 }", "line 3, in “goal”: “kl” is no live number"),
        ("view = 'train'\ngoal = { number = 'accuracy', at_least = 90 }", "0.9 for 90%"),
        ("right = 1\nchoices = ['a', ' ']", "line 4, in “choices”: Choice B has no words."),
        ("right = 1\nchoices = ['$a', 'b']", "line 4, in “choices”: A formula needs a $"),
    ],
)
def test_a_mistake_that_the_editor_can_mend_is_named(keys, cause):
    assert cause in str(read(keys).mistake)


def test_a_goal_is_judged_in_the_unit_that_it_was_written_in():
    scene = CurvesScene(truth=0.7, assumed=0.4)  # KL is 0.265 bits, or 0.184 nats
    for shown in (scene, scene.replace(unit="nats")):
        assert not Goal("kl_divergence", 0.2, unit="bits").is_reached(shown)
        assert Goal("kl_divergence", 0.2, unit="nats").is_reached(shown)
        assert Goal("assumed", 0.4, at_most=False).is_reached(shown)
    assert not Goal("cross_entropy", 1e9).is_reached(scene.replace(assumed=0))
    step = Step(scene.replace(unit="nats"), goal=Goal("entropy", 1.0, unit="bits"))
    written = tomllib.loads(write_lesson(Lesson((step,))))["step"][0]["goal"]
    assert written == {"number": "entropy", "at_most": pytest.approx(math.log(2))}


def test_a_goal_has_a_unit_just_if_its_number_changes_with_the_unit():
    names, changing = set(), set()
    for step in load_lesson(DATA / "format-3.toml").lesson.steps:
        bits, nats = (step.scene.replace(unit=unit).facts() for unit in ("bits", "nats"))
        names |= {name for name in bits if bits[name] != "–"}
        changing |= {name for name in bits if bits[name] != nats[name]}
    changing.discard("rival_average")  # of all the rivals, only the focal loss has a unit
    assert {name for name in names if Goal(name, 0).is_cost} == changing
