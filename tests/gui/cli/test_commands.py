import json
import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image
from programs import NO_DISPLAY, coinbag, need, output_of

from coinbag.assets import ASSETS
from coinbag.core.lessons.embedded import load_embedded
from coinbag.gui.cli import main

linux = pytest.mark.skipif(sys.platform != "linux", reason="the advice is for Linux")


def test_measure_prints_json(capsys):
    assert (
        main(["measure", "--true", "1/2,1/4,1/8,1/8", "--assumed", "25%,25%,25%,25%", "--json"])
        == 0
    )
    expected = {"unit": "bits", "entropy": 1.75, "cross_entropy": 2, "kl_divergence": 0.25}
    assert json.loads(capsys.readouterr().out) == pytest.approx(expected)


def test_infinity_is_a_string_in_json(capsys):
    main(["measure", "--true", "0.5", "--assumed", "1", "--unit", "nats", "--json"])
    assert json.loads(capsys.readouterr().out)["cross_entropy"] == "inf"


def test_measure_loads_no_qt():
    code = (
        "import sys; from coinbag.gui.cli import main;"
        "main(['measure', '--true', '.5', '--assumed', '.5']); print('PySide6' in sys.modules)"
    )
    assert output_of(sys.executable, "-c", code).endswith("False\n")


def test_export_needs_no_display(tmp_path):
    done = coinbag("export", tmp_path / "a.png", "--true", "0.9", "--size", "800x600")
    assert (done.returncode, done.stderr) == (0, "")
    assert Image.open(tmp_path / "a.png").size == (800, 600)


def test_a_picture_can_be_exported_again_with_changes(app, tmp_path):
    first, second = str(tmp_path / "a.svg"), tmp_path / "b.png"
    assert main(["export", first, "--true", "1/2,1/4,1/4", "--hide", "bars"]) == 0
    assert (
        main(["export", str(second), "--from", first, "--assumed", "0.1,0.1,0.8", "--unit", "nats"])
        == 0
    )
    scene = load_embedded(second).lesson.steps[0].scene
    assert (scene.view, scene.p, scene.q) == ("bag", (0.5, 0.25, 0.25), (0.1, 0.1, 0.8))
    assert (scene.unit, scene.hide) == ("nats", {"bars"})


def test_a_picture_carries_a_users_rows_only_when_asked(app, tmp_path):
    table, out = tmp_path / "rows.csv", tmp_path / "a.svg"
    table.write_text("label,p\n1,0.87654321\n0,0.25\n")
    main(["export", str(out), "--from", str(table)])
    assert "0.87654321" not in out.read_text("utf-8")
    main(["export", str(out), "--view", "predictions", "--from", str(table), "--with-rows"])
    assert load_embedded(out).lesson.steps[0].scene.table.rows == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("measure --true 0.2,0.6 --assumed 0.5", "--true sums to 0.8"),
        ("measure --true 0.5 --assumed 0.5,0.25,0.25", "has 2 outcomes"),
        ("export a.jpg", "End its name with"),
        ("export nowhere/a.png", "no folder nowhere"),
        ("export a.png --size 10x10", "between 64 and 10000 px"),
        ("export a.png --view curves --true 0.5,0.25,0.25", "Curves shows 2 outcomes"),
        ("export a.png --view predictions --true 0.5", "takes no --true"),
        ("export a.png --show pie", "no layer “pie”"),
        ("export a.png --film truth", "with .gif"),
        ("export a.gif --view curves --film temperature", "cannot film"),
        ("export a.png --ceiling 99", "between 1 and 24"),
        ("export a.png --from missing.toml", "Cannot read missing.toml"),
        ("export a.png --from lesson --step 99", "no step 99"),
        ("export a.png --symbols p", "two symbols"),
        ("export a.png --from lesson --worksheet", "A worksheet is a PDF"),
        ("export a.pdf --from lesson --answers --size 85x60mm", "needs paper"),
        ("export a.png --rival-from b.csv", "need a table"),
        ("export a.png --view softmax --logits", "need a table"),
        ("export a.png --from lesson --clip 0.01", "need a table"),
        ("export a.png --view softmax --from rows.csv", "softmax view opens no such file"),
        ("missing.csv", "no file missing.csv"),
    ],
)
def test_bad_input_names_the_cause_with_status_2(app, capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@linux
def test_a_full_disk_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "a.png"
    path.write_text("old")
    code = (
        "import resource, sys; from coinbag.gui.cli import main;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)); sys.stderr = sys.stdout;"
        "print(main(['export', sys.argv[1]]))"
    )
    said = output_of(sys.executable, "-B", "-c", code, path)
    assert "Cannot write" in said
    assert said.endswith("2\n")
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("a.png", "old")]


@linux
@pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "nonesuch"}])
def test_with_no_display_it_says_what_to_do(environment):
    done = coinbag(**environment)
    assert done.returncode == 2
    assert "desktop session" in done.stderr or "apt install" in done.stderr


@linux
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-cursor.so.0"])
def test_with_a_system_library_broken_it_says_what_to_install(tmp_path, library):
    (tmp_path / library).touch()
    done = coinbag(LD_LIBRARY_PATH=str(tmp_path), QT_QPA_PLATFORM="xcb")
    assert done.returncode == 2
    assert "sudo apt install" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_write_that_runs_out_of_room_names_the_cause_and_keeps_the_old_file(tmp_path):
    need("sh")
    (tmp_path / "a.png").write_text("old")
    command = ["sh", "-c", 'ulimit -f 8; exec "$0" -m coinbag.gui export a.png', sys.executable]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=NO_DISPLAY)
    assert (done.returncode, (tmp_path / "a.png").read_text()) == (2, "old")
    assert "too large" in done.stderr


@pytest.mark.parametrize(
    ("place", "status", "sizes"),
    [("figure.painting.advance", 130, []), ("export.job.save", 0, [(640, 360)] * 2)],
)
def test_ctrl_c_ends_an_export_with_no_file_or_with_all(tmp_path, place, status, sizes):
    (tmp_path / "a.toml").write_text("format = 1\n[[step]]\n[[step]]\n")
    module, _, name = f"coinbag.gui.{place}".rpartition(".")
    code = (
        f"import signal, sys, {module} as module; from coinbag.gui.cli import main;"
        f"signal.signal(signal.SIGINT, signal.default_int_handler); call = module.{name};"
        f"module.{name} = lambda *a: (signal.raise_signal(signal.SIGINT), call(*a));"
        "sys.exit(main('export a.png --from a.toml --size 640x360'.split()))"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (status, b"")
    assert [Image.open(path).size for path in tmp_path.glob("*.png*")] == sizes


@pytest.mark.parametrize("words", ["measure --true 0.5 --assumed 0.5", "export --help"])
def test_a_reader_that_has_left_gets_no_traceback(words):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "coinbag.gui", *words.split()]
    done = subprocess.run(
        command, stdout=writer, stderr=subprocess.PIPE, env=NO_DISPLAY | {"PYTHONUNBUFFERED": ""}
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("flags", "warning"), [("", "Step 2: b.pdf"), ("--step 2", "b.pdf"), ("--step 1", "")]
)
def test_a_missing_slide_is_named_if_it_is_exported(app, capsys, tmp_path, flags, warning):
    lesson, out = tmp_path / "a.toml", tmp_path / "a.pdf"
    lesson.write_text('format = 3\n[[step]]\n[[step]]\nview = "picture"\nfile = "b.pdf"')
    assert main(["export", str(out), "--from", str(lesson), *flags.split()]) == 0
    said = capsys.readouterr().err
    assert said.startswith(f"coinbag: warning: {warning} is missing") if warning else not said
    assert out.exists()


def test_a_film_picks_the_view_that_has_it(app, tmp_path):
    assert main(["export", str(tmp_path / "a.gif"), "--film", "race", "--size", "160x90"]) == 0
    assert Image.open(tmp_path / "a.gif").n_frames > 20


def test_symbols_hold_in_the_picture_and_for_that_export_alone(app, tmp_path):
    for name, flags in (("q.svg", ["--symbols", "p,q"]), ("usual.svg", [])):
        assert main(["export", str(tmp_path / name), *flags]) == 0
    assert "p̂" not in (tmp_path / "q.svg").read_text("utf-8")
    assert "p̂" in (tmp_path / "usual.svg").read_text("utf-8")
    assert load_embedded(tmp_path / "q.svg").lesson.symbols == ("p", "q")


def test_a_rival_file_and_a_feature_reach_their_views(app, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text("label,p\n1,0.5\n0,0.5\n1,0.5\n")
    (tmp_path / "b.csv").write_text("label,p\n1,0.25\n0,0.75\n1,0.25\n")
    (tmp_path / "c.csv").write_text("label,mass,age\n1,31,2\n0,12,3\n1,25,5\n0,27,4\n")
    assert main(["export", "a.svg", "--from", "a.csv", "--rival-from", "b.csv"]) == 0
    assert {"1.000", "2.000"} <= set(
        re.findall(r"\d\.\d+", ElementTree.parse("a.svg").findtext("{*}desc"))
    )
    assert main(["export", "c.svg", "--from", "c.csv", "--feature", "mass", "--with-rows"]) == 0
    scene = load_embedded(tmp_path / "c.svg").lesson.steps[0].scene
    assert (scene.view, list(scene.table.x)) == ("train", [31, 12, 25, 27])


def test_a_picture_is_the_same_wherever_the_fonts_lie(tmp_path):
    fonts = shutil.copytree(ASSETS / "fonts", tmp_path / "我的 café" / "fonts")
    code = (
        "import pathlib, sys, coinbag.gui.fonts as fonts; from coinbag.gui.cli import main;"
        "fonts.ASSETS = pathlib.Path(sys.argv[1]); main('export b.png --size 640x360'.split())"
    )
    output_of(sys.executable, "-c", code, fonts.parent, cwd=tmp_path)
    coinbag("export", "a.png", "--size", "640x360", cwd=tmp_path)
    assert Image.open(tmp_path / "a.png").tobytes() == Image.open(tmp_path / "b.png").tobytes()
