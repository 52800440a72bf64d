import re

import pytest
from PIL import Image
from programs import need, output_of

from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.file import read_lesson, read_step
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.lessons.worksheet import key_of, students_copy
from coinbag.core.sizes import PAPERS, Size
from coinbag.core.views import VIEWS
from coinbag.gui.catalogue import view_named
from coinbag.gui.cli import main
from coinbag.gui.documents import read_document
from coinbag.gui.export.job import Job
from coinbag.gui.export.renderer import Look, Renderer, bitmap

pytestmark = pytest.mark.usefixtures("app")
LESSON = r"""
format = 2
title = "Rain <b>& sun"

[[step]]
view = "text"
heading = "Entropy"
caption = 'It is $\sum p \log \frac{1}{p}$, the floor.'
notes = "SECRET"

[[step]]
question = "What does {assumed} cost, if not {entropy}?"
caption = "ANSWER: {cross_entropy}."
notes = "SECRET"
truth = 0.8
assumed = 0.4

[[step]]
heading = "DISCUSSION"
caption = "The lowest cost is at the truth."
truth = 0.6

[[step]]
view = "bag"
caption = "A bag to look at."

[[step]]
caption = "AGAIN: {entropy}."
truth = 0.8

[[step]]
question = "And the other way round?"
covered = false
truth = 0.4
assumed = 0.8

[[step]]
view = "text"
caption = "SUMMARY"
worksheet = false
"""
# By hand: H(0.8), H(0.8, 0.4) and their difference; then the same for 0.4 and 0.8.
RESULTS = ("0.722", "1.205", "0.483", "0.971", "1.522", "0.551")


def exported(folder, name, *flags):
    (folder / "a.toml").write_text(LESSON, "utf-8")
    assert main(["export", str(folder / name), "--from", str(folder / "a.toml"), *flags]) == 0
    return folder / name


def words_in(path):
    need("pdftotext", "pdfinfo")
    return output_of("pdftotext", "-layout", path, "-") + output_of("pdfinfo", path)


def test_the_students_copy_has_the_questions_and_no_answer(tmp_path):
    text = words_in(exported(tmp_path, "a.pdf", "--worksheet"))
    for shown in (
        "Rain <b>& sun",
        "Name:",
        "Entropy",
        "the floor",
        "A bag to look at",
        "(A4)",
    ):
        assert shown in text
    assert re.search(r"1\. +What does 0\.40? cost, if not \?\?.*2\. +And the other", text, re.S)
    assert re.search(r"Rain <b>& sun +1 ?/ ?2.*2 ?/ ?2", text, re.S)
    kept_back = (*RESULTS, "ANSWER", "DISCUSSION", "AGAIN", "SUMMARY", "SECRET")
    assert [words for words in kept_back if words in text] == []


def test_the_key_has_every_step_and_answer_but_no_notes(tmp_path):
    text = words_in(exported(tmp_path, "a.pdf", "--worksheet", "--answers", "--size", "letter"))
    wanted = (*RESULTS, "ANSWER: 1.205", "DISCUSSION", "SUMMARY", "Answer key", "(letter)")
    assert [words for words in wanted if words not in text] == []
    assert re.search(r"2\. +And the other", text)
    assert "SECRET" not in text


def test_slides_have_headings_and_neither_they_nor_pictures_have_notes(tmp_path):
    text = words_in(exported(tmp_path, "a.pdf"))
    assert re.search(r"What does.*→ ANSWER: 1\.205\.\s+2\s+DISCUSSION", text, re.S)
    assert "SECRET" not in text
    assert "SECRET" not in exported(tmp_path, "a.svg", "--step", "2").read_text("utf-8")
    stamp = Image.open(exported(tmp_path, "a.png", "--step", "2")).info["coinbag"]
    assert "ANSWER" in stamp
    assert "SECRET" not in stamp


def test_a_later_question_does_not_print_the_tree_that_an_earlier_one_asks_for():
    lopsided, even = [0.5, 0.25, 0.25], [0.25, 0.25, 0.5]
    steps = (
        read_step({"view": "bag", "question": "Which?", "truth": truth, "assumed": assumed})
        for truth, assumed in ((lopsided, even), (even, lopsided))
    )
    first, second = students_copy(Lesson(tuple(steps)))
    assert (first.scene.hide, second.scene.hide) == (set(), {"assumed-tree"})


def test_an_author_can_keep_a_step_on_the_students_copy():
    lesson = read_lesson(LESSON.replace('"DISCUSSION"', '"Hint"\nworksheet = true').encode()).lesson
    assert [entry.heading for entry in students_copy(lesson)] == ["Entropy", "", "Hint", "", ""]


def test_the_students_copy_keeps_the_first_lessons_definitions_with_their_numbers_covered(tmp_path):
    assert main(["export", str(tmp_path / "a.pdf"), "--from", "lesson", "--worksheet"]) == 0
    text = words_in(tmp_path / "a.pdf")
    assert re.search(r"Entropy: the least.*Cross entropy: what your.*Log loss: cross", text, re.S)
    assert text.count("= ? bits") == 2
    but_for_choices = re.sub(r"(?m)^ *\([A-F]\) .*", "", text)
    assert not re.search(r"1\.75|2\.625|2 bits|Try it", but_for_choices)


@pytest.mark.parametrize("name", BUILT_IN)
def test_both_copies_of_a_built_in_lesson_number_its_questions_alike(name):
    lesson = read_document(BUILT_IN[name].path).lesson
    questions = [step.question for step in lesson.steps if step.question]
    for copy in (students_copy, key_of):
        numbered = [(entry.number, entry.words) for entry in copy(lesson) if entry.number]
        assert numbered == list(enumerate(questions, 1))


@pytest.mark.parametrize("view", VIEWS)
def test_no_panel_of_any_example_prints_a_covered_number(tmp_path, view):
    view, path = view_named(view), tmp_path / "a.pdf"
    for example in (view.scene(), *view.examples.values()):
        scene = example.replace(hide=frozenset(), show={layer.key for layer in view.layers})
        lesson = Lesson((Step(scene, question="Which?"),))
        list(Job(path, lesson, Look(Size(420, 297, "mm")), worksheet=True).run())
        facts = {fact for name, fact in scene.facts().items() if name not in scene.GIVEN}
        telling = {fact for fact in facts if re.fullmatch(r"\d+\.\d\d[1-46-9]", fact)}
        assert telling.isdisjoint(re.findall(r"[\d.]+", words_in(path)))


def first_page(keys, panel, *, answers):
    lesson = Lesson((read_step(keys | {"question": "Which?", "hide": ["titles"]}),))
    job = Job("a.pdf", lesson, Look(PAPERS["A4"], panel=panel), worksheet=True, answers=answers)
    with Renderer(job.look) as renderer:
        return bitmap(job.pages(renderer)[0], (630, 891))


@pytest.mark.parametrize(
    ("panel", "one", "other"),
    [
        ("bars", {"truth": 0.5, "assumed": 0.5}, {"truth": 0.9, "assumed": 0.2}),
        ("bars", {"view": "bag"}, {"view": "bag", "assumed": [0.1, 0.1, 0.1, 0.7]}),
        ("bars", {"view": "predictions"}, {"view": "predictions", "predictions": [0.1, 0.2, 0.9]}),
    ],
)
def test_scenes_with_different_answers_look_alike_until_the_key(panel, one, other):
    assert first_page(one, panel, answers=False) == first_page(other, panel, answers=False)
    assert first_page(one, panel, answers=True) != first_page(other, panel, answers=True)


def test_the_dialog_offers_both_copies_of_an_open_lesson(window, qtbot, tmp_path):
    (tmp_path / "a.toml").write_text(LESSON, "utf-8")
    window.main.files.open(tmp_path / "a.toml")
    dialog = window.main.export()
    dialog.theme.setCurrentText("Dark")
    dialog.what.setCurrentText("Worksheet")
    assert (dialog.paper.isVisible(), dialog.sizes.isVisible()) == (True, False)
    assert dialog.preview.pixmap().toImage().pixelColor(1, 1).name() == "#ffffff"
    assert "left out" in dialog.status.text()
    dialog.what.setCurrentText("Worksheet with its answers")
    dialog.paper.setCurrentText("Letter")
    with qtbot.waitSignal(dialog.exported):
        dialog.export_to(tmp_path / "a.pdf")
    assert re.search(r"ANSWER: 1\.205.*\(letter\)", words_in(tmp_path / "a.pdf"), re.S)
