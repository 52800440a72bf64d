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


@pytest.mark.parametrize("view", VIEWS)
def test_every_layer_and_live_number_is_documented(app, view):
    text = "".join(page.read_text("utf-8") for page in PAGES)
    keys = [f"`{layer.key}`" for layer in view_named(view).layers]
    facts = [f"{{{name}}}" for name in view_named(view).scene().facts() if name[-1].isalpha()]
    assert [name for name in keys + facts if name not in text] == []


@pages_with("](")
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_one_command_remakes_every_picture(tmp_path):
    output_of(sys.executable, ROOT / "docs" / "pictures.py", tmp_path, env=NO_DISPLAY)
    kept = sorted(path.name for path in (ROOT / "docs" / "pictures").iterdir())
    assert sorted(path.name for path in tmp_path.iterdir()) == kept
