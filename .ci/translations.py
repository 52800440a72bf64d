"""Bring the Chinese catalogue up to date with the source, and compile it.

python .ci/translations.py           add new strings to the .ts file, drop unused ones, compile
python .ci/translations.py --check   change nothing; fail if a string lacks a sound translation
"""

import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import PySide6

ROOT = Path(__file__).parents[1]
CATALOGUE = ROOT / "assets" / "translations" / "coinbag_zh_CN.ts"
# Saved copies of earlier releases' lessons still show in Chinese.
RELEASED_LESSONS = sorted((ROOT / "tests" / "data").glob("lesson-*.toml"))
MARKERS = "tr+=translatable,tr+=InputError,tr+=Message"
STEP_WORDS = ("heading", "question", "caption", "notes")
STEP_LISTS = ("choices", "feedback", "names")
FORMULA = re.compile(r"\$\$?[^$]+\$\$?")


def qt_tool(name, *arguments):
    tool = Path(PySide6.__file__).parent / name
    subprocess.run([tool, "-silent", *arguments], check=True, stderr=subprocess.DEVNULL)


def wanted(folder):
    """The English of each context. lupdate files strings by class, but `tr` has one context."""
    sources = sorted(path for part in ("core", "gui") for path in (ROOT / part).rglob("*.py"))
    found = Path(folder, "found.ts")
    qt_tool("lupdate", "-tr-function-alias", MARKERS, *sources, "-ts", found)
    words = []
    for path in (*sorted((ROOT / "assets" / "lessons").glob("*.toml")), *RELEASED_LESSONS):
        lesson = tomllib.loads(path.read_text("utf-8"))
        words.append(lesson["title"])
        for step in lesson["step"]:
            words += [step[key] for key in STEP_WORDS if key in step]
            words += step.get("titles", {}).values()
            words += filter(has_words, (text for key in STEP_LISTS for text in step.get(key, ())))
    interface = {source.text for source in ElementTree.parse(found).iter("source")}
    return {"coinbag": sorted(interface), "lesson": list(dict.fromkeys(words))}


def has_words(text):
    """A choice such as "1.75" is the same in every language."""
    return any(map(str.isalpha, FORMULA.sub("", text)))


def translated():
    if not CATALOGUE.exists():
        return {}
    return {
        (context.findtext("name"), message.findtext("source")): message.findtext("translation")
        for context in ElementTree.parse(CATALOGUE).iter("context")
        for message in context.iter("message")
    }


def write(contexts, known):
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    for name, sources in contexts.items():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for source in sources:
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = source
            chinese = known.get((name, source))
            state = {} if chinese else {"type": "unfinished"}
            ElementTree.SubElement(message, "translation", state).text = chinese
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    CATALOGUE.write_text(head + ElementTree.tostring(root, "unicode") + "\n", "utf-8")


def fields(text):
    in_formulas = re.findall(r"\\val(\{\w+\})", text)
    return {*in_formulas, *re.findall(r"\{\w+\}", FORMULA.sub("", text))}


def faults(contexts, known):
    for name, sources in contexts.items():
        for source in sources:
            chinese = known.get((name, source))
            if not chinese:
                yield f"untranslated: {source!r}"
            elif fields(chinese) != fields(source) or chinese.count("$") % 2:
                yield f"fields differ: {source!r}"


def main():
    with tempfile.TemporaryDirectory() as folder:
        contexts, known, compiled = wanted(folder), translated(), CATALOGUE.with_suffix(".qm")
        problems = list(faults(contexts, known))
        if "--check" in sys.argv:
            fresh = Path(folder, "fresh.qm")
            qt_tool("lrelease", CATALOGUE, "-qm", fresh)
            unused = len(known) > sum(map(len, contexts.values()))
            if unused or fresh.read_bytes() != compiled.read_bytes():
                problems.append("the catalogue is out of date: run .ci/translations.py")
        else:
            write(contexts, known)
            qt_tool("lrelease", CATALOGUE, "-qm", compiled)
    print(*problems, sep="\n", end="\n" * bool(problems))
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
