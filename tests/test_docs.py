"""Every example in the docs and the docstrings runs, and gives what it says."""

import doctest
import importlib
import linecache
import pkgutil
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import shiboken6
from driver import shown, text_faults
from programs import NO_DISPLAY, coinbag, output_of
from PySide6.QtCore import QSizeF

from coinbag import core
from coinbag.core.curves import CurvesScene
from coinbag.core.lessons.lesson import Step
from coinbag.core.views import VIEWS
from coinbag.gui.catalogue import view_named
from coinbag.gui.documents import read_document
from coinbag.gui.figure.figure import Figure
from coinbag.gui.theme import LIGHT

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = ROOT / "docs" / "reference.md"
MODULES = [module.name for module in pkgutil.walk_packages(core.__path__, "coinbag.core.")]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(words):
    pages = [page for page in PAGES if words in page.read_text("utf-8")]
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


def test_the_docstrings_examples():
    found = (doctest.DocTestFinder().find(importlib.import_module(name)) for name in MODULES)
    docstrings = [docstring for module in found for docstring in module if docstring.examples]
    linecache.clearcache()  # or each run checks every cached file, which takes minutes under Wine
    assert docstrings
    assert [d.name for d in docstrings if doctest.DocTestRunner(verbose=False).run(d).failed] == []


@pages_with(">>> ")
def test_the_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pages_with("```console")
def test_the_commands(page, tmp_path):
    shutil.copytree(ROOT / "assets" / "examples", tmp_path / "assets" / "examples")
    for example in "".join(blocks(page, "console")).split("$ coinbag ")[1:]:
        words, _, printed = example.partition("\n")
        done = coinbag(*shlex.split(words), cwd=tmp_path)
        assert (done.returncode, done.stdout, done.stderr) == (0, printed, ""), words


@pages_with("```toml")
def test_the_lessons(page, app, tmp_path):
    for text in blocks(page, "toml"):
        (tmp_path / "a.toml").write_text(text, "utf-8")
        assert len(read_document(tmp_path / "a.toml").lesson.steps) == text.count("[[step]]")


def test_the_example_panel_draws(app):
    names = {}
    exec(blocks(ROOT / "docs" / "architecture.md", "python")[0], names)
    figure = Figure([*view_named("curves").panels, names["Excess"]], LIGHT)
    figure.set_picture(QSizeF(1280, 720), 0)
    figure.draw(Step(CurvesScene(truth=1.0, assumed=0.25, show=frozenset({"excess"}))))
    assert (shown(figure, "excess"), text_faults(figure)) == ("2.000", [])
    shiboken6.delete(figure)


def test_the_reference_is_up_to_date(tmp_path):
    output_of(sys.executable, ROOT / "docs" / "reference.py", tmp_path / "a.md", env=NO_DISPLAY)
    made = (tmp_path / "a.md").read_text("utf-8")
    assert REFERENCE.read_text("utf-8") == made, "Run: python docs/reference.py"


@pytest.mark.parametrize("view", VIEWS)
def test_the_reference_lists_just_the_live_numbers_that_there_are(app, view):
    scenes = list(view_named(view).examples.values())
    if view == "predictions":
        scenes += [scene.against(scene.table) for scene in scenes if scene.text_costs]
    facts = {re.sub(r"\d+$", "N", name) for scene in scenes for name in scene.facts()}
    section = REFERENCE.read_text("utf-8").split(f"\n## {view.title()}\n")[1].split("\n## ")[0]
    assert set(re.findall(r"`\{(\w+)\}`", section)) == facts


@pages_with("](")
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    readme, *pages = (page.read_text("utf-8") for page in PAGES)
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
    shown_pictures = re.findall(r"pictures/([\w.]+)\)", readme + "".join(pages))
    assert set(shown_pictures) == {path.name for path in (ROOT / "docs" / "pictures").iterdir()}


def test_one_command_remakes_every_picture(tmp_path):
    output_of(sys.executable, ROOT / "docs" / "pictures.py", tmp_path, env=NO_DISPLAY)
    kept = sorted(path.name for path in (ROOT / "docs" / "pictures").iterdir())
    assert sorted(path.name for path in tmp_path.iterdir()) == kept
