import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageSequence
from programs import need, output_of
from PySide6.QtCore import QSizeF

from coinbag.core import InputError
from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.embedded import load_embedded
from coinbag.core.lessons.file import write_lesson
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.sizes import Size
from coinbag.core.views import VIEWS
from coinbag.gui.catalogue import view_named
from coinbag.gui.export.job import Job
from coinbag.gui.export.renderer import Look, Renderer
from coinbag.gui.theme import DARK, THEMES

pytestmark = pytest.mark.usefixtures("app")
SIZE = Size(1280, 720)
STEP = Step(CurvesScene())


def export(path, *steps, motion=None, **look):
    list(Job(path, Lesson(steps or (STEP,)), Look(**{"size": SIZE} | look), motion).run())
    return path


def rendered(path):
    """The picture in a file, by a renderer other than Qt's."""
    out = path.with_name(f"{path.suffix[1:]}-rendered.png")
    if path.suffix == ".svg":
        need("rsvg-convert")
        output_of("rsvg-convert", path, "-o", out)
    elif path.suffix == ".pdf":
        need("pdftoppm")
        output_of("pdftoppm", "-png", "-singlefile", "-r", "96", path, out.with_suffix(""))
    return Image.open(path if path.suffix == ".png" else out).convert("RGB")


def difference(first, second):
    """The share of pixels that differ by more than antialiasing explains."""
    a, b = (np.asarray(image.filter(ImageFilter.BoxBlur(2)), int) for image in (first, second))
    return (np.abs(a - b).max(-1) > 64).mean()


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("suffix", ["svg", "pdf"])
def test_vector_files_look_like_the_png_and_hold_no_bitmaps(tmp_path, view, suffix):
    step = Step(view_named(view).scene(), "硬币 and p̂")
    png, vector = (export(tmp_path / f"a.{s}", step, theme=DARK) for s in ("png", suffix))
    assert difference(rendered(png), rendered(vector)) < 0.001
    assert not re.search(rb"<image|/Subtype\s*/Image", vector.read_bytes())


def test_the_png_looks_like_the_screen_after_a_drag(window, tmp_path):
    window.drag("true probability", through=(0, 1), to=0.3)
    window.main.screen().grabWindow(window.main.winId()).copy(
        window.figure.rect().translated(
            window.figure.mapTo(window.main, window.figure.rect().topLeft())
        )
    ).save(str(tmp_path / "screen.png"))
    size = Size(*QSizeF(window.figure.size()).toTuple())
    png = export(tmp_path / "a.png", window.store.shown, size=size)
    assert difference(rendered(png), rendered(tmp_path / "screen.png")) < 0.0005


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf"])
def test_the_hat_survives(tmp_path, suffix):
    hidden = frozenset(layer.key for layer in view_named("curves").layers)
    picture = rendered(
        export(
            tmp_path / f"a.{suffix}",
            Step(CurvesScene(hide=hidden - {"caption"}), "p̂"),
            size=Size(3840, 2160),
        )
    )
    inked_rows = np.flatnonzero((np.asarray(picture).min(-1) < 128).any(1))
    assert np.count_nonzero(np.diff(inked_rows) > 1) == 1  # a hat, a gap, and a p


@pytest.mark.parametrize("view", VIEWS)
def test_a_papers_column_keeps_its_text_at_7_points(tmp_path, view):
    need("pdftohtml", "pdfinfo")
    path = export(tmp_path / "a.pdf", Step(view_named(view).scene()), size=Size(85, 60, "mm"))
    xml = output_of("pdftohtml", "-xml", "-stdout", "-zoom", "10", "-noroundcoord", path)
    zoom = float(re.search(r'<page[^>]* width="([\d.]+)"', xml)[1]) / 241
    assert min(map(float, re.findall(r'<fontspec[^>]* size="([\d.]+)"', xml))) / zoom >= 7
    assert "241 x 170 pts" in output_of("pdfinfo", path)


def test_millimetres_reach_the_png_and_the_svg(tmp_path):
    size = Size(85, 60, "mm")
    picture = Image.open(export(tmp_path / "a.png", size=size))
    assert picture.width / picture.info["dpi"][0] * 25.4 == pytest.approx(85, abs=0.05)
    assert ElementTree.parse(export(tmp_path / "a.svg", size=size)).getroot().get("width") == "85mm"


def test_a_transparent_ground(tmp_path):
    picture = Image.open(export(tmp_path / "a.png", transparent=True))
    assert picture.getchannel("A").getextrema() == (0, 255)
    assert picture.getpixel((2, 2))[3] == 0


def test_one_panel_alone_even_if_it_is_off():
    with Renderer(Look(panel="arch")) as renderer:
        assert [panel.LAYER.key for panel in renderer.draw(STEP).panels] == ["arch"]


@pytest.mark.parametrize("suffix", ["png", "svg"])
def test_a_picture_carries_its_scene_and_its_caption_stays_text(tmp_path, suffix):
    step = Step(CurvesScene(truth=1 / 3, unit="nats"), '</desc><script>&amp; "硬币"\x07]]>')
    path = export(tmp_path / f"a.{suffix}", step)
    assert load_embedded(path).lesson == Lesson((step,))
    if suffix == "svg":
        assert not [e for e in ElementTree.parse(path).iter() if "script" in e.tag]


def test_an_svg_describes_its_figure_in_words(tmp_path):
    step = Step(CurvesScene(truth=0.5, assumed=0.25), "<b>a & b</b>")
    root = ElementTree.parse(export(tmp_path / "a.svg", step)).getroot()
    assert root.findtext("{*}title").startswith("What does it cost to assume")
    assert "1.208" in root.findtext("{*}desc")  # (2 + log₂(4/3)) / 2
    assert "<b>a & b</b>" in root.findtext("{*}desc")


def test_a_png_with_more_than_a_mebibyte_of_scene_opens(tmp_path):
    rows = np.random.default_rng(1).dirichlet(np.ones(8), 7000)
    table = Table(tuple("abcdefgh"), np.arange(7000.0) % 8, rows, np.arange(1, 7001))
    lesson, path = Lesson((Step(PredictionsScene(table=table)),)), tmp_path / "a.png"
    assert len(write_lesson(lesson)) > 2**20
    list(Job(path, lesson, Look(SIZE), rows=True).run())
    assert (load_embedded(path).lesson.steps[0].scene.table.predicted == rows).all()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.svg", b"<svg/>", "no scene"), ("a.png", b"\x89PNG", "damaged")],
)
def test_a_foreign_picture_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_embedded(tmp_path / name)


def test_a_lesson_has_a_page_or_a_numbered_picture_per_step(tmp_path):
    need("pdftotext")
    steps = (
        Step(CurvesScene(covered=True), "It costs {cross_entropy}."),
        Step(CurvesScene(), "Two"),
    )
    first, second, _ = output_of("pdftotext", export(tmp_path / "a.pdf", *steps), "-").split("\f")
    assert "It costs 1.146." in first
    assert "Two" in second
    export(tmp_path / "a.png", *steps)
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["a-01.png", "a-02.png"]


def test_a_films_frames_show_the_sweep(tmp_path):
    size = Size(640, 360)
    film = Image.open(export(tmp_path / "a.gif", motion="truth", size=size))
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(film)]
    assert (len(frames), film.info["loop"]) == (100, 0)
    for index, truth in ((0, 0.7), (15, 1.0), (40, 0.5), (65, 0.0)):
        still = export(tmp_path / "a.png", Step(CurvesScene(truth=truth)), size=size)
        assert difference(frames[index], rendered(still)) == 0
    assert frames[0].getpixel((1, 1)) == (255, 255, 255)


@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_a_film_keeps_its_ground_and_the_hue_of_faint_shades(tmp_path, theme):
    step = Step(view_named("language").scene.opening())
    look = {"size": Size(640, 360), "theme": theme, "panel": "text"}
    film = Image.open(export(tmp_path / "a.gif", step, step, **look)).convert("RGB")
    still = rendered(export(tmp_path / "a.png", step, **look))
    frame, wanted = (np.asarray(image, int).reshape(-1, 3) for image in (film, still))
    assert frame[0].tolist() == wanted[0].tolist()
    colours, first, areas = np.unique(wanted, axis=0, return_index=True, return_counts=True)
    fills = areas > 300
    assert fills.sum() > 5
    redness = [[1], [-1], [0]]  # red less green, which is about 0 for a grey
    assert np.abs((frame[first[fills]] - colours[fills]) @ redness).max() <= 8


def test_a_failed_export_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "a.png"
    path.write_text("old")
    with pytest.raises(InputError, match="no panel “pie”"):
        export(path, panel="pie")
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("a.png", "old")]


@pytest.mark.parametrize("suffix", ["png", "svg"])
@pytest.mark.parametrize("forbidden", ["\ufffe", "\uffff", "".join(map(chr, range(32)))])
def test_characters_that_xml_forbids_leave_a_valid_picture(tmp_path, suffix, forbidden):
    text = f"C:\\ a{forbidden}b"
    step = Step(CurvesScene(titles={"bars": text}), text, heading=text)
    path = export(tmp_path / f"a.{suffix}", step, size=Size(640, 360))
    assert load_embedded(path).lesson == Lesson((step,))
    if suffix == "svg":
        assert ElementTree.parse(path).findtext("{*}title").startswith("C:\\ a")
