"""`coinbag export` for what the views declare: their flags, their files and a lesson's slides."""

import pytest
from PIL import Image
from programs import need, output_of

from coinbag.assets import ASSETS
from coinbag.core.lessons.embedded import load_embedded
from coinbag.gui import draw
from coinbag.gui.cli import main

PENGUINS = ASSETS / "examples" / "penguins.csv"
SECRET = "my diary says that the coin was blue"


@pytest.fixture(autouse=True)
def folder(app, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(*words):
    return main(["export", *map(str, words), "--size", "640x360"])


@pytest.mark.parametrize(
    ("words", "view", "keys"),
    [
        (["--scores", "-1,2,3", "--temperature", "2"], "softmax", {"logits": (-1, 2, 3)}),
        (["--training-rows", "20", "--steps", "50"], "overfit", {"training_rows": 20, "step": 50}),
        (["--text", "a coin", "--context", "1"], "language", {"text": "a coin", "context": 1}),
        (["--view", "language", "--smoothing", "2"], "language", {"smoothing": 2}),
        (["--steps", "3"], "train", {"step": 3, "hide": set()}),
    ],
)
def test_flags_pick_their_view_and_set_its_scene(tmp_path, words, view, keys):
    assert export("a.svg", *words) == 0
    scene = load_embedded(tmp_path / "a.svg").lesson.steps[0].scene
    assert (scene.view, {key: getattr(scene, key) for key in keys}) == (view, keys)


def test_two_features_go_to_overfit(tmp_path):
    features = "--feature", "bill_length_mm", "--feature", "body_mass_g"
    assert export("a.svg", "--from", PENGUINS, *features, "--label", "species", "--steps", 5) == 0
    assert load_embedded(tmp_path / "a.svg").lesson.steps[0].scene.view == "overfit"


@pytest.mark.parametrize("source", ["diary.txt", "lesson.toml"])
def test_a_corpus_is_in_a_picture_only_if_asked(tmp_path, capsys, source):
    (tmp_path / "diary.txt").write_text(SECRET)
    step = f'view = "language"\ncorpus = "{SECRET}"'
    (tmp_path / "lesson.toml").write_text(f"format = 3\n[[step]]\n{step}")
    for name, flags in (("a.svg", []), ("b.svg", ["--with-rows"])):
        assert export(name, "--view", "language", "--from", source, *flags) == 0
        assert (SECRET in (tmp_path / name).read_text("utf-8")) == bool(flags)
    assert (export("c.png", "--from", "a.svg"), export("c.png", "--from", "b.svg")) == (2, 0)
    assert "without its data" in capsys.readouterr().err


def test_draw_keeps_a_corpus_out_of_its_picture(tmp_path):
    draw(view="language", text="a coin", corpus=SECRET, size="640x360").save("a.svg")
    assert SECRET not in (tmp_path / "a.svg").read_text("utf-8")


def test_a_lecturers_own_slide_reaches_every_format(tmp_path):
    need("pdftoppm")
    Image.new("RGB", (320, 180), "#ff0000").save("slide.png")
    steps = '[[step]]\nview = "picture"\nfile = "slide.png"\n[[step]]\ntruth = 0.5'
    (tmp_path / "a.toml").write_text(f"format = 3\n{steps}")
    assert [export(f"a.{suffix}", "--from", "a.toml") for suffix in ("png", "pdf", "gif")] == [
        0
    ] * 3
    output_of("pdftoppm", "-png", "-singlefile", "-r", "96", "a.pdf", "page")
    for name in ("a-01.png", "page.png", "a.gif"):
        red, green, blue = Image.open(name).convert("RGB").getpixel((320, 180))
        assert (name, red > 250, green < 5, blue < 5) == (name, True, True, True)


def test_latex_brackets_in_a_lesson_are_exported_as_typed_with_a_warning(tmp_path, capsys):
    (tmp_path / "a.toml").write_text("format = 2\n[[step]]\ncaption = '\\(x\\)'")
    assert export("a.svg", "--from", "a.toml") == 0
    assert "warning: a.toml: Step 1, line 3" in capsys.readouterr().err
