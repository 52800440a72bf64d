"""A lecturer's own slides: a PDF's pages, or pictures, as steps."""

import subprocess
import sys

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QFileDialog

from coinbag.core.lessons.file import load_lesson
from coinbag.core.lessons.lesson import Step
from coinbag.core.picture import pages
from coinbag.core.picture.scene import PictureScene
from coinbag.core.sizes import Size
from coinbag.gui.export.job import Job
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.lessons.recovery import Recovery


def write_pdf(path, count=10, trailer=""):
    """Page n is grey n/20, with a black bar on its left tenth: a vector edge, to be kept sharp."""
    kids = " ".join(f"{3 + 2 * page} 0 R" for page in range(count))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {count}/Kids[{kids}]>>"]
    for page in range(count):
        drawing = f"{(page + 1) / 20 + 0.4} g 0 0 160 90 re f 0 g 0 0 16 90 re f"
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 160 90]/Contents {4 + 2 * page} 0 R>>"
        )
        objects.append(f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream")
    body = "".join(f"{number} 0 obj{text}\nendobj\n" for number, text in enumerate(objects, 1))
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF\n")
    return path


def page_on(image):
    """The number of the page that a picture shows."""
    return round((image.pixelColor(image.rect().center()).redF() - 0.4) * 20)


def lesson_of(window, folder, file, page=1):
    picture = f"[[step]]\nview = 'picture'\nfile = '{file}'\npage = {page}\n"
    (folder / "a.toml").write_text(f"format = 3\n{picture}[[step]]\ncaption = 'Live'", "utf-8")
    window.main.files.open(folder / "a.toml")
    window.settle()


def test_ten_pages_with_three_live_steps_are_saved_given_and_exported(
    window, tmp_path, monkeypatch
):
    deck = write_pdf(tmp_path / "beamer" / "week 1.pdf")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(deck)], ""))
    window.choose("Motion")
    window.choose("Insert Slides…")
    assert window.main.workspace.editor.steps.item(9).text() == "10. week 1.pdf, page 10"
    for index in (7, 4, 1):
        window.main.controller.go_to(index)
        window.click("Curves")
        window.click("Add Step")
    (tmp_path / "course").mkdir()
    assert window.main.files.save_to(tmp_path / "course" / "a.toml")
    deck.unlink()
    assert not window.main.files.unsaved
    window.press("Esc", "Ctrl+Home", "F5")
    seen = []
    for _ in range(13):
        seen.append(page_on(window.figure.grab().toImage()) * (window.scene.view == "picture"))
        window.press("PgDown")
    assert seen == [1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10]

    lesson = load_lesson(tmp_path / "course" / "a.toml").lesson
    list(Job(tmp_path / "out.pdf", lesson._replace(steps=lesson.steps[2:4]), Look()).run())
    exported = Step(PictureScene(file="out.pdf", page=2, folder=str(tmp_path)))
    with Renderer(Look(Size(640, 360))) as renderer:
        assert page_on(renderer.image(exported)) == 3


def test_a_page_fills_a_4k_screen_with_its_edges_sharp(app, tmp_path):
    (scene,) = pages.scenes_for(write_pdf(tmp_path / "a.pdf", 1))
    with Renderer(Look(Size(3840, 2160))) as renderer:
        image = renderer.image(Step(scene))
    greys = [image.pixelColor(x, 0).red() for x in (0, 382, 386, 3839)]
    assert greys == pytest.approx([0, 0, 115, 115], abs=1)


def test_pictures_come_in_the_order_of_their_numbers_upright_and_on_white(window, tmp_path):
    Image.new("RGBA", (160, 90)).save(tmp_path / "Slide10.png")
    photo, turned = Image.new("RGB", (160, 90), "blue"), Image.Exif()
    ImageDraw.Draw(photo).rectangle((0, 0, 80, 90), "red")
    turned[0x0112] = 6  # its left is its top
    photo.save(tmp_path / "Slide2.JPG", exif=turned)
    window.main.set_theme("dark")
    window.main.files.insert_slides([tmp_path / "Slide10.png", tmp_path / "Slide2.JPG"])
    window.settle()
    image = window.figure.grab().toImage()
    assert image.pixelColor(image.width() // 2, 10).red() > 240
    assert image.pixelColor(image.width() // 2, image.height() - 10).blue() > 240
    window.press("PgDown")
    assert window.figure.grab().toImage().pixelColor(image.rect().center()).name() == "#ffffff"


LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"


@pytest.mark.parametrize(
    ("file", "make", "cause"),
    [
        ("a.pdf", lambda path: None, "a.pdf is missing"),
        ("a.pdf", lambda path: path.mkdir(), "a.pdf is missing"),
        ("a.pdf", lambda path: path.touch(), "a.pdf is damaged"),
        ("a.pdf", lambda path: write_pdf(path, 1), "no page 2: its last is page 1"),
        ("a.pdf", lambda path: write_pdf(path, 2, LOCK), "locked with a password"),
        ("a.pdf", lambda path: path.write_bytes(bytes(100_001)), "too large"),
        ("a.png", lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n"), "a.png is damaged"),
        ("a.png", lambda path: Image.new("1", (9000, 6000)).save(path), "50 million pixels"),
        ("a.pptx", lambda path: path.touch(), "no PDF, PNG or JPEG"),
    ],
)
def test_a_bad_file_says_so_on_its_step_and_the_rest_works(
    window, tmp_path, monkeypatch, file, make, cause
):
    monkeypatch.setattr(pages, "MOST_BYTES", 100_000)
    make(tmp_path / file)
    lesson_of(window, tmp_path, file, page=2)
    assert cause in window.shown("problem")
    window.press("PgDown")
    assert window.shown("caption") == "Live"


def test_a_bad_file_is_not_inserted(window, tmp_path):
    window.main.files.insert_slides([write_pdf(tmp_path / "a.pdf", 2, LOCK)])
    assert "locked" in window.main.notice.words
    window.main.files.insert_slides([write_pdf(tmp_path / "b.pdf", 201)])
    assert (window.main.notice.words, window.store.state.lesson) == (
        "A lesson holds up to 200 steps.",
        None,
    )


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("file", ["../b.pdf", "..\\b.pdf", "{}/b.pdf", "link.pdf", "up/b.pdf"])
def test_no_file_outside_the_lessons_folder_is_shown_or_taken_along(window, tmp_path, file):
    outside, folder, copy = write_pdf(tmp_path / "b.pdf"), tmp_path / "in", tmp_path / "copy"
    for made in (folder, copy):
        made.mkdir()
    (folder / "link.pdf").symlink_to(outside)
    (folder / "up").symlink_to(tmp_path)
    lesson_of(window, folder, file.format(tmp_path))
    assert "outside the lesson's folder" in window.shown("problem")
    window.main.files.save_to(copy / "a.toml")
    assert [path.name for path in copy.iterdir()] == ["a.toml"]


def test_save_as_keeps_a_subfolder_and_overwrites_no_other_file(window, tmp_path):
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    write_pdf(tmp_path / "old" / "decks" / "a.pdf", 3)
    other = write_pdf(tmp_path / "new" / "decks" / "a.pdf", 1).read_bytes()
    lesson_of(window, tmp_path / "old", "decks/a.pdf", page=3)
    for name in ("b.toml", "c.toml"):
        window.main.files.save_to(tmp_path / "new" / name)
        scene = load_lesson(tmp_path / "new" / name).lesson.steps[0].scene
        assert scene.file == "decks/a-2.pdf"
    assert (tmp_path / "new" / "decks" / "a.pdf").read_bytes() == other
    assert page_on(window.figure.grab().toImage()) == 3


def test_a_replaced_file_shows_its_new_pages(window, tmp_path):
    write_pdf(tmp_path / "a.pdf", 1)
    lesson_of(window, tmp_path, "a.pdf", page=2)
    write_pdf(tmp_path / "a.pdf", 2)
    window.press("PgDown", "PgUp")
    assert page_on(window.figure.grab().toImage()) == 2


def test_unsaved_slides_are_found_again_after_a_crash(window, tmp_path):
    window.main.files.insert_slides([write_pdf(tmp_path / "deck" / "a.pdf", 2)])
    crashed, later = Recovery(tmp_path / "kept"), Recovery(tmp_path / "kept")
    crashed.keep(window.store.state.lesson)
    crashed._locks.popitem()[1].unlock()
    assert later.claim_orphan()
    assert later.read_orphan() == window.store.state.lesson
    later.drop_orphan()
    assert list((tmp_path / "kept").iterdir()) == []


def test_the_window_starts_without_the_pdf_library():
    code = "import sys, coinbag.gui.window.main; sys.exit('pypdfium2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_bad_file_is_named_on_opening_and_before_a_talk_reaches_it(window, tmp_path):
    write_pdf(tmp_path / "a.pdf", 2)
    steps = (f"[[step]]\nview = 'picture'\nfile = 'a.pdf'\npage = {page}\n" for page in (1, 2, 3))
    (tmp_path / "a.toml").write_text("format = 3\n" + "".join(steps))
    window.main.files.open(tmp_path / "a.toml")
    assert window.main.notice.words == "Step 3: a.pdf has no page 3: its last is page 2."
    (tmp_path / "a.pdf").unlink()
    window.press("F5")
    assert window.main.notice.words == "Step 1: a.pdf is missing from the lesson's folder."


@pytest.mark.parametrize("names", [["a.jpg"], ["a.png", "b.png"]])
def test_dropped_pictures_become_slides(window, tmp_path, names):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in names])
    for name in names:
        Image.new("RGB", (16, 9)).save(tmp_path / name)
    window.main.files.take(dropped)
    assert [step.scene.file for step in window.main.controller.steps] == names
