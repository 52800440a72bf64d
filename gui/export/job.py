"""An export from start to finish, for the dialog and the command line alike."""

from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple, cast

from coinbag.core import InputError
from coinbag.core.lessons.attachments import first_unreadable
from coinbag.core.lessons.file import write_lesson
from coinbag.core.lessons.films import Frame, film_of_lesson, film_of_motion
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.lessons.notation import USUAL
from coinbag.gui.export import formats
from coinbag.gui.export.paper import Worksheet
from coinbag.gui.export.picture import STILLS, check_format
from coinbag.gui.export.renderer import Look, Page, Renderer
from coinbag.gui.language import symbols_in_use, tr_lesson, using_symbols
from coinbag.gui.saving import check_folder, save
from coinbag.gui.start import uninterrupted

PICTURES = (".png", ".svg")  # one page to a file, which carries its scene
FILMS = (".gif",)
SUFFIXES = (*STILLS, *FILMS)


class Job(NamedTuple):
    """What to export, and where: the suffix picks the format. One scene is a one-step lesson."""

    path: Path
    lesson: Lesson
    look: Look
    motion: str | None = None  # for a film of the first step
    rows: bool = False  # whether a picture carries the user's rows or corpus
    handout: bool = False  # whether even a lone step shows its question and its answer
    worksheet: bool = False
    answers: bool = False  # makes the worksheet its key

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def paths(self) -> list[Path]:
        """The files that the job writes: a lesson's pictures are numbered."""
        count = len(self.lesson.steps)
        if count == 1 or self.suffix not in PICTURES:
            return [self.path]
        digits = max(2, len(str(count)))
        return [self.path.with_stem(f"{self.path.stem}-{n:0{digits}}") for n in range(1, count + 1)]

    def unreadable_slide(self) -> InputError | None:
        """The fault of the first picture step whose file does not open. The export goes on."""
        error = first_unreadable(self.lesson)
        if error and len(self.lesson.steps) == 1:  # a lone step has lost its number in the lesson
            return cast(InputError, error.values["cause"])
        return error

    def run(self) -> Generator[float, None, None]:
        """Export, yielding the share that is done. No file is touched until all are ready."""
        self._check()
        contents: list[bytes] = []
        with Renderer(self.look) as renderer:
            yield from self._encode(renderer, contents)
        with uninterrupted():
            for path, content in zip(self.paths, contents, strict=True):
                save(path, content)

    def content(self, renderer: Renderer) -> bytes:
        """The bytes of the job's first file, drawn by the caller's renderer. Nothing is written."""
        contents: list[bytes] = []
        list(self._encode(renderer, contents))
        return contents[0]

    def _encode(self, renderer: Renderer, contents: list[bytes]) -> Generator[float, None, None]:
        """Append each file's bytes to `contents`, and yield the share that is done."""
        symbols = self.lesson.symbols or symbols_in_use()
        stored = None if symbols == USUAL else symbols
        with using_symbols(symbols):
            if self.suffix == ".gif":
                contents.append((yield from formats.gif(renderer, self._film())))
            elif self.suffix == ".pdf":
                title = tr_lesson(self.lesson.title)
                contents.append(
                    (yield from formats.pdf(self.pages(renderer), self.look.size, title))
                )
            else:
                encode = formats.png if self.suffix == ".png" else formats.svg
                for step, page in zip(self.lesson.steps, self.slides(), strict=True):
                    scene = page.scene if self.rows else page.scene.with_data_as_tables()
                    carried = Lesson(
                        (step._replace(scene=scene, notes="", picked=None),), symbols=stored
                    )
                    contents.append(encode(renderer, page, write_lesson(carried, rows=self.rows)))
                    yield len(contents) / len(self.lesson.steps)

    def pages(self, renderer: Renderer) -> list[Page]:
        """The pages of a PDF, or the pictures of a PNG or SVG export."""
        if self.worksheet:
            return Worksheet(renderer, self.lesson, answers=self.answers).pages()
        slides = self.slides()
        numbered = self.suffix == ".pdf" and len(slides) > 1
        return [
            renderer.page(slide, str(number) if numbered else "")
            for number, slide in enumerate(slides, 1)
        ]

    def slides(self) -> list[Step]:
        """The steps to draw: a single scene as it is, and a lesson's with their answers."""
        steps = self.lesson.steps
        if len(steps) == 1 and not (self.handout and steps[0].asks):
            return list(steps)
        return [_slide(step) for step in steps]

    def _film(self) -> list[Frame]:
        first = self.lesson.steps[0]
        if self.motion or len(self.lesson.steps) == 1:
            return film_of_motion(first, self.motion)
        return film_of_lesson(self.lesson)

    def _check(self) -> None:
        check_format(self.path, SUFFIXES)
        if self.worksheet and self.suffix != ".pdf":
            raise InputError("A worksheet is a PDF. End its name with .pdf.")
        if self.motion and self.suffix != ".gif":
            raise InputError("A film is a GIF. End its name with .gif.")
        if self.look.transparent and self.suffix == ".gif":
            raise InputError("A GIF cannot have smooth edges on a transparent ground.")
        check_folder(self.path)


def _slide(step: Step) -> Step:
    """The step revealed, with its question above its answer."""
    question = tr_lesson(step.question)
    words = tr_lesson(step.caption) if step.reveal or not question else ""
    if question and words:
        words = f"{question}\n{'' if words.startswith('$$') else '→ '}{words}"
    slide = Step(step.revealed.scene, words or question, heading=step.heading, goal=step.goal)
    return slide._replace(choices=step.choices, right=step.right)
