"""The app as a user gets it: installed outside the checkout, in a real window."""

import json
import os
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest
from desktop import Desktop, eventually
from programs import NO_DISPLAY, need, output_of

from coinbag.assets import ASSETS
from coinbag.core.lessons.file import load_lesson

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these use X11 and Linux's paths")


def install(folder, source):
    """coinbag alone, in a new environment that borrows the libraries of this one."""
    output_of(sys.executable, "-m", "venv", "--without-pip", folder)
    python = folder / "bin" / "python"
    output_of(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", source)
    site = next(folder.glob("lib/*/site-packages"))
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin" / "coinbag"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source") / "coinbag"
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    )
    return copy


@pytest.fixture(scope="module")
def installed(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output_of(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, source)
    return install(folder / "venv", next(folder.glob("*.whl")))


@pytest.fixture
def desktop(request, tmp_path):
    need("Xvfb", "xdotool", "openbox")
    desktop = Desktop(request.getfixturevalue("installed"), tmp_path)
    yield desktop
    desktop.close()


def test_the_wheel_holds_every_module_and_asset_under_one_name(installed):
    site = next(installed.parents[1].glob("lib/*/site-packages"))
    kinds = ("core/**/*.py", "gui/**/*.py", "assets/*/*.*")
    wanted = [path.relative_to(ROOT) for kind in kinds for path in ROOT.glob(kind)]
    missing = [
        p for p in wanted if p.suffix not in (".ts", ".pyc") and not (site / "coinbag" / p).exists()
    ]
    assert missing == []
    assert not (site / "core").exists()


def test_it_installs_from_a_git_url_and_exports(source, tmp_path):
    need("git")
    git = ("git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com")
    for words in (("init",), ("add", "."), ("commit", "-m", "test")):
        output_of(*git, *words)
    command = install(tmp_path / "venv", f"git+{source.as_uri()}")
    output_of(
        command, "export", "a.pdf", "--from", "lesson", "--lang", "zh", cwd=tmp_path, env=NO_DISPLAY
    )
    assert b"NotoSansCJK" in (tmp_path / "a.pdf").read_bytes()
    printed = output_of(
        command, "measure", "--true", "1/2", "--assumed", "1/2", "--json", cwd=tmp_path
    )
    assert json.loads(printed)["entropy"] == 1


def test_dragging_and_typing_in_a_real_window(desktop):
    desktop.start()
    desktop.point(300, -26)
    desktop.xdotool("mousedown", 1)
    desktop.point(1200, -26)
    desktop.xdotool("mouseup", 1)
    desktop.enter("t1/4")
    desktop.keys("t", "ctrl+e")  # X11's text boxes would keep this key for themselves
    eventually(lambda: desktop.title() == "Export")
    desktop.keys("Escape")
    eventually(lambda: desktop.title() == "coinbag")
    assert desktop.save_as("scene.toml") == [{"view": "curves", "truth": 0.25, "assumed": 1.0}]
    assert desktop.quit() == ("", 0)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_built_in_lesson_is_presented_by_keyboard_alone(desktop, language):
    steps = load_lesson(ASSETS / "lessons" / "cross-entropy.toml").lesson.steps
    place = max(place for place, step in enumerate(steps[:-1]) if step.scene.view != "text")
    desktop.env["LANGUAGE"] = language
    desktop.start()
    desktop.keys("ctrl+t")
    title = eventually(lambda: "–" in desktop.title() and desktop.title())
    assert ("交叉熵" in title) == (language == "zh_CN")
    desktop.keys("F5")
    eventually(lambda: desktop.title() == "coinbag")
    desktop.keys(*["Next"] * 2 * len(steps), *["Prior"] * (len(steps) - 1 - place), "Escape")
    eventually(lambda: desktop.title() == title)
    desktop.keys("ctrl+w")
    eventually(lambda: desktop.title() == "coinbag")
    desktop.save_as("step.toml")
    saved = load_lesson(desktop.folder / "step.toml").lesson.steps[0].scene
    assert saved.facts() == steps[place].scene.replace(unit=saved.unit).facts()
    assert desktop.quit() == ("", 0)


def test_unsaved_work_is_offered_again_after_a_crash(desktop):
    desktop.start()
    desktop.keys("ctrl+n")
    desktop.xdotool("type", "--delay", 40, "my words")
    copies = desktop.folder / "coinbag" / "unsaved"
    eventually(lambda: any("my words" in copy.read_text() for copy in copies.glob("*.toml")))
    desktop.app.kill()
    desktop.app.wait()
    eventually(lambda: not desktop.title())
    desktop.start()
    desktop.keys("alt+r")
    eventually(lambda: desktop.title().startswith("•"))
    assert desktop.save_as("restored.toml")[0]["caption"] == "my words"
    assert desktop.quit() == ("", 0)
    assert os.listdir(copies) == []


def test_closing_during_a_load_or_a_learning_run_exits_cleanly(desktop):
    (desktop.folder / "rows.csv").write_text("label,p\n" + "1,0.25\n0,0.5\n" * 4_000_000)
    desktop.start("rows.csv")
    assert desktop.quit() == ("", 0)
    desktop.start()
    desktop.keys("g")
    assert desktop.quit() == ("", 0)
