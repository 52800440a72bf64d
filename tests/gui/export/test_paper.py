"""What is painted on a worksheet's page, besides its words."""

import numpy as np
import pytest

from coinbag.core.lessons.file import read_step
from coinbag.core.lessons.lesson import Lesson
from coinbag.core.sizes import PAPERS
from coinbag.gui.export.job import Job
from coinbag.gui.export.renderer import Look, Renderer, bitmap

pytestmark = pytest.mark.usefixtures("app")

PER_MM = 4
QUESTION = {"view": "text", "question": "Why?", "caption": "Because."}
REMARK = {"view": "text", "caption": "A remark."}


def ink_of(*steps, answers=False):
    """Where the first page of A4 is not white, by row and column."""
    lesson = Lesson(tuple(read_step(dict(keys)) for keys in steps))
    job = Job("a.pdf", lesson, Look(PAPERS["A4"]), worksheet=True, answers=answers)
    with Renderer(job.look) as renderer:
        image = bitmap(job.pages(renderer)[0], (210 * PER_MM, 297 * PER_MM))
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).min(-1) < 245


def rules_in(ink):
    """How far down each line lies that runs unbroken across the text, in millimetres."""
    ruled = ink[:, 30 * PER_MM : 190 * PER_MM].all(1)
    return np.flatnonzero(ruled[1:] & ~ruled[:-1]) / PER_MM


def test_a_question_has_lines_far_enough_apart_for_handwriting():
    rules = rules_in(ink_of(QUESTION))
    assert len(rules) >= 2
    assert np.diff(rules) == pytest.approx(8, abs=1)


def test_a_full_page_still_leaves_two_lines_for_each_question():
    assert len(rules_in(ink_of(*[QUESTION] * 6))) >= 12


@pytest.mark.parametrize(("step", "answers"), [(QUESTION, True), (REMARK, False)])
def test_where_nothing_is_to_be_written_there_are_no_lines(step, answers):
    assert len(rules_in(ink_of(step, answers=answers))) == 0


@pytest.mark.parametrize("answers", [False, True])
def test_nothing_lies_in_the_margin_that_a_printer_cannot_reach(answers):
    wordy = {"question": "Which costs more? " * 20, "caption": "This one does. " * 20}
    ink, edge = ink_of(wordy, wordy | {"view": "bag"}, wordy, answers=answers), 8 * PER_MM
    assert ink.sum() == ink[edge:-edge, edge:-edge].sum() > 0
