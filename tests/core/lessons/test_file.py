import json
import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from coinbag.core import InputError
from coinbag.core.curves.scene import CurvesScene, Pin
from coinbag.core.lessons.embedded import load_embedded, svg_with_lesson
from coinbag.core.lessons.file import load_lesson, read_lesson, write_lesson
from coinbag.core.lessons.lesson import Lesson, Step, live_numbers
from coinbag.core.lessons.markup import readable
from coinbag.core.lessons.notation import USUAL, Symbols
from coinbag.core.scenes.learning import Run

FORMAT_1 = Path(__file__).parents[2] / "data" / "format-1.toml"


def filled_in(words, scene, unit):
    return readable(words, live_numbers(scene, unit), USUAL)


def read(text):
    return read_lesson(text.encode()).lesson


def test_a_file_of_format_1_opens_whole():
    lesson = load_lesson(FORMAT_1).lesson
    first, learning, bag, predictions, loaded = lesson.steps
    assert lesson.title == "Format 1"
    assert first == Step(
        CurvesScene(
            truth=0.8,
            assumed=0.99,
            unit="nats",
            ceiling=8,
            show=frozenset({"arch"}),
            hide=frozenset({"areas", "cost-if-0"}),
            pinned=Pin(0.8, 0.5),
            covered=True,
        ),
        "It costs {cross_entropy} {unit}.",
        "What does it cost?",
    )
    assert learning.scene.learning == Run((0.1, 0.9), seed=3, rate=0.5, step=20)
    assert bag.caption == "硬币 & <b>coins</b>"
    assert (bag.scene.outcomes, bag.scene.locked) == (("sun", "blue", "snow"), {0})
    assert (bag.scene.cost.cross_entropy, bag.scene.seed, bag.scene.drawn) == (1.75, 7, 100)
    scene = predictions.scene
    assert (scene.labels, scene.predictions, scene.rival) == (
        (1, 0, 0.5),
        (0.9, 0.2, 0.6),
        (0.5,) * 3,
    )
    assert (scene.temperature, scene.clip) == (2, 0.001)
    assert loaded.scene.score.loss == pytest.approx(0.2899092476)


def test_a_lesson_comes_back_as_it_was_saved():
    lesson = load_lesson(FORMAT_1).lesson
    text = write_lesson(lesson)
    assert text.startswith("format = 2\n")
    assert read(text).steps[:-1] == lesson.steps[:-1]
    assert write_lesson(read(text)) == text


def test_steps_share_one_copy_of_their_rows_and_can_leave_them_out():
    lesson = Lesson(load_lesson(FORMAT_1).lesson.steps[-1:] * 2)
    first, second = read(write_lesson(lesson)).steps
    assert first.scene.table is second.scene.table
    without = write_lesson(lesson, rows=False)
    assert "rain" not in without
    assert read_lesson(without.encode()).rows_left_out


@given(st.text(max_size=60), st.text(max_size=20))
def test_any_caption_survives_saving(caption, question):
    lesson = Lesson((Step(CurvesScene(), caption, question),))
    assert read(write_lesson(lesson)) == lesson


def test_a_file_saved_on_windows_reads_the_same():
    text = 'format = 1\n[[step]]\ncaption = """two\nlines"""\n'
    assert read("\ufeff" + text.replace("\n", "\r\n")) == read(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "opens with the line: format = 3"),
        ("format = 4\nnew = true", "format 4, from a newer coinbag"),
        ("format = 1", "1 to 200 steps"),
        ("format = 1\n" + "[[step]]\n" * 201, "this has 201"),
        ("format = 1\n[[step]\n", "line 2, column 7"),
        ("format = 1\n[[step]]\n\n[[step]]\ntruth = 7", "Step 2, from line 4: in “truth”"),
        ("format = 1\n[[step]]\ntruth = nan", "in “truth”"),
        ("format = 1\n[[step]]\nassumed = '1/0'", "in “assumed”, 1/0 divides by zero"),
        ("format = 1\n[[step]]\ntruht = 0.5", "no key “truht”"),
        ("format = 1\n[[step]]\nview = 'urn'", "no view “urn”"),
        ("format = 1\n[[step]]\nview = 'bag'\ntruth = [0.5, 0.1, 0.1, 0.1]", "sums to 0.8"),
        ("format = 1\n[[step]]\nlearning = {start = [0.5]}", "2 outcomes|sums to"),
        ("format = 1\n[[step]]\nview = 'predictions'\ntable = 1", "number 1"),
        (f"format = 1\n[[step]]\ncaption = '{'x' * 601}'", "in “caption”"),
        ("format = 1\n#" + "x" * 2_000_000, "up to 2 MB"),
        ("format = 1\n[[step]]\ntruth = 1/4", "Line 3: write a fraction or a percentage in quotes"),
        ("format = 1\n[[step]]\ntruth = [0.5, 0.5]", 'needs the line: view = "bag"'),
        ("format = 1\n[[step]]\nunit = 'dits'", "in “unit”, “dits” is not one of: bits, nats"),
        (
            "format = 1\n[[step]]\nceiling = 99",
            "in “ceiling”, “99” is not a number between 1 and 24",
        ),
        (
            "format = 1\n[[step]]\nhide = 'bars'",
            "in “hide”, “bars” is not a list in square brackets",
        ),
        (
            "format = 1\n[[step]]\nview = 'predictions'\ntable = 1\n[[table]]\nlabels = [1]",
            "Table 1: The key “classes” is missing",
        ),
        ("format = 2\nsymbols = ['q', 'q']\n[[step]]", "different symbols"),
        ("format = 2\nsymbols = ['q']\n[[step]]", "two symbols"),
        ("format = 2\nsymbols = ['p', 'guess']\n[[step]]", "“guess” is no symbol"),
        ("format = 2\n[[step]]\nsliders = ['volume']", "no slider “volume”"),
        ("format = 2\n[[step]]\ncaption = “Hi”", "Line 3 has a curly quote"),
        ("format =\u00a02", "Line 1 has a curly quote or a special space"),
        ("format = 1\nx = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_file_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


VALUES = [
    "0",
    "-1",
    "1",
    "2",
    "0.5",
    "1e400",
    "nan",
    "9" * 30,
    "true",
    "''",
    "'1/3'",
    "[]",
    "[[]]",
    "[0]",
    "[1, 0]",
    "['a']",
    "[0.5, 0.5]",
    "{}",
    "{a = 1}",
    "1979-05-27",
]
LINES = FORMAT_1.read_text("utf-8").splitlines()


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(st.integers(0, len(LINES) - 1), st.sampled_from([*VALUES, None])), max_size=2
    )
)
def test_a_damaged_file_gives_a_lesson_that_works_or_a_clear_error(damage):
    lines = list(LINES)
    for index, value in damage:
        lines[index] = f"{lines[index].partition('=')[0]}= {value}" if value else ""
    try:
        outcome = all(step.scene.facts() for step in read("\n".join(lines)).steps)
    except InputError as error:
        outcome = str(error)
    assert outcome


def test_a_caption_keeps_covered_results_back_and_leaves_other_braces_alone():
    words = "{truth}: {entropy} {unit} {0} {x.y} {"
    assert filled_in(words, CurvesScene(), "bits") == "0.70: 0.881 bits {0} {x.y} {"
    assert filled_in(words, CurvesScene(covered=True), "bits") == "0.70: ? bits {0} {x.y} {"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_letter_case_and_line_ends_make_no_difference(line_end):
    clean = "format = 1\n[[step]]\nview = 'bag'\nunit = 'nats'\nhide = ['bars']\ncaption = 'Hi'"
    typed = "Format = 1\n[[Step]]\nView = 'Bag'\nunit = 'NATS'\nhide = ['Bars']\nCaption = 'Hi'"
    assert read_lesson(typed.replace("\n", line_end).encode()) == read_lesson(clean.encode())


def test_a_key_in_two_spellings_is_refused():
    with pytest.raises(InputError, match="“truth” is given twice"):
        read_lesson(b"format = 1\n[[step]]\ntruth = 0.1\nTruth = 0.2")


def test_a_saved_lesson_can_be_extended_by_hand():
    saved = write_lesson(Lesson((Step(CurvesScene(truth=0.5)),)))
    assert [step.scene.truth for step in read(saved + "\n[[step]]\ntruth = 1").steps] == [0.5, 1]


@given(st.lists(st.sampled_from([*"$\\{} x", "{truth}", "{loss}", r"\frac"])).map("".join))
@example("$" * 400)
@example("\\" * 391 + "{truth}")
@example(r"$5 or $6, \$7, C:\new\{truth} {perplexity} $\frac{1}{2}$")
def test_a_caption_of_format_1_shows_what_it_always_did_even_once_saved_again(caption):
    old = read_lesson(f"format = 1\n[[step]]\ncaption = {json.dumps(caption[:400])}".encode())
    saved = read_lesson(write_lesson(old.lesson).encode())
    assert saved == old
    assert old.mistake is None
    step = saved.lesson.steps[0]
    assert filled_in(step.caption, step.scene, "") == re.sub(r"\{truth\}", "0.70", caption[:400])


def test_a_picture_of_format_1_keeps_its_dollar_signs_and_its_symbols(tmp_path):
    stamp = "format = 1\n[[step]]\ncaption = '$1 < $2'"
    (tmp_path / "old.svg").write_bytes(svg_with_lesson(b"<svg></svg>", stamp))
    lesson = load_embedded(tmp_path / "old.svg").lesson
    assert filled_in(lesson.steps[0].caption, CurvesScene(), "") == "$1 < $2"
    assert lesson.symbols == ("p", "p̂")


def test_a_lesson_carries_its_symbols_headings_notes_and_sliders():
    lesson = read(
        "format = 2\nsymbols = ['y', 'ŷ']\n[[step]]\nheading = 'H'\nnotes = 'N'\nsliders = []"
    )
    step = Step(CurvesScene(), heading="H", notes="N", sliders=frozenset())
    assert lesson == Lesson((step,), symbols=Symbols("y", "y\u0302"))
    assert read(write_lesson(lesson)) == lesson
