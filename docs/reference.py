"""Remake reference.md from the code that defines lesson files and the views' commands.

    python docs/reference.py [FILE]

A key's type, limits and default are those of its field, and its meaning is the comment beside the
field or just above it. Live numbers are described in the docstring of a scene's `facts`, and keys
that are no fields in that of `from_keys`, on lines of the form `name, name: meaning`.
"""

import ast
import inspect
import json
import re
import sys
from functools import cache
from itertools import takewhile
from pathlib import Path

import msgspec
from msgspec import inspect as kinds
from PySide6.QtWidgets import QMenu

from coinbag.core.lessons.file import _FileKeys, _StepKeys
from coinbag.core.lessons.lesson import LONGEST, LONGEST_ITEM
from coinbag.core.records import Value, fields_of
from coinbag.core.scenes.base import Scene
from coinbag.core.views import PICTURE, TEXT, VIEWS, scene_type
from coinbag.gui.catalogue import title_of, view_named
from coinbag.gui.start import application
from coinbag.gui.store import Store

PAGE = Path(__file__).with_suffix(".md")
INTRODUCTION = """\
# Reference

Every key, layer, slider, film and live number of a [lesson file](lessons.md#writing-one-by-hand),
and each view's shortcuts. A step's keys are also keywords of [`draw`](exporting.md#from-python).
This page is made from the code by `python docs/reference.py`.

Keys may be in any letter case, and a number from 0 to 1 may be text such as `"1/4"` or `"25%"`.
`goal.number` stands for `goal = { number = … }`. A default holds for a step that leaves the key
out, and never changes; the view itself may open on other values. A layer that is on shows only
where the scene has something for it, and a shortcut works only where its command applies."""
KEY_COLUMNS = "key", "holds", "default", "meaning"
NOT_KEYS = {"folder"}  # fields that no file can set
NOT_ITEMISED = {"origin"}  # records that only the app writes
LONGEST_DEFAULT = 40
NO_LIMIT = 1e100  # a bound so large only keeps arithmetic finite


def page():
    """The whole text of reference.md."""
    views = (*VIEWS, TEXT, PICTURE)
    view_key = ("`view`", one_of(views), literal(views[0]), "which of the sections below applies")
    shared_layers = [layer_row(layer, None, Scene) for layer in view_named(TEXT).layers]
    parts = [
        INTRODUCTION,
        " · ".join(f"[{title}](#{title.lower()})" for title in map(str.title, views)),
        "## The file",
        table(KEY_COLUMNS, key_rows(_FileKeys)),
        "## Every step",
        table(KEY_COLUMNS, [view_key, *key_rows(_StepKeys), *key_rows(Scene)]),
        table(("layer", "starts", "shows"), shared_layers),
        "In any view, the live number `{unit}` is the name of the unit.",
        *(part for view in VIEWS for part in view_section(view)),
        "## Text",
        "A step of words alone has no keys of its own.",
        "## Picture",
        table(KEY_COLUMNS, key_rows(scene_type(PICTURE), beyond=Scene)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def view_section(name):
    view, kind = view_named(name), scene_type(name)
    yield f"## {name.title()}"
    yield f"[{title_of(name)[1]}]({name}.md)"
    other_keys = [(names, "", "", words) for names, words in described(kind, "from_keys")]
    other_rows = [(quoted(names), *rest) for names, *rest in other_keys]
    yield table(KEY_COLUMNS, [*key_rows(kind, beyond=Scene), *other_rows])
    if field := fields_of(kind).get("table"):
        rows = [row for row in other_rows if row[0] == quoted(["x", "y"])]
        rows += key_rows(table_record(field.type.types[0].cls))
        yield table(("key of a `[[table]]`", *KEY_COLUMNS[1:]), rows)
    layers = [
        layer_row(layer, panel.LAYER, kind)
        for panel in view.panels
        for layer in (panel.LAYER, *panel.PARTS)
    ]
    yield table(("layer", "starts", "shows"), layers)
    numbers = [(quoted(names, "{%s}"), words) for names, words in described(kind, "facts")]
    yield table(("live number", "is"), numbers)
    yield f"A question covers all but {quoted(sorted(kind.GIVEN), '{%s}')}."
    words = [("in `sliders`", f'"{key}"', title) for key, title in kind.SLIDERS.items()]
    words += [("film", f"--film {key}", t.removeprefix("Film: ")) for key, t in kind.FILMS.items()]
    words += [("export flag", f"--{flag}", meaning) for flag, meaning in kind.FLAGS.items()]
    yield table(("use", "name", "is"), [(use, f"`{key}`", title) for use, key, title in words])
    store = Store()
    store.open_view(name)
    shelf = view.controls(store)
    yield table(("shortcut", "command", "does"), shortcut_rows(shelf.commands))


def shortcut_rows(commands, menu_title=None):
    for command in commands:
        if menu := QMenu.menuInAction(command):
            yield from shortcut_rows(menu.actions(), menu.title())
        elif keys := command.shortcuts():
            path = " → ".join(dict.fromkeys(filter(None, (menu_title, command.text()))))
            yield ", ".join(key.toString() for key in keys), path, command.statusTip()


def layer_row(layer, panel_layer, kind):
    if layer.at_first:
        starts = "on"
    else:
        starts = "off" if layer.key in layer.switched(kind(), True).show else "by its own key"
    part = "" if panel_layer in (None, layer) else f" (part of `{panel_layer.key}`)"
    return f"`{layer.key}`", starts, layer.title + part


def key_rows(record, beyond=None, prefix=""):
    """A row for each key of a record, and of those inside it, unless `beyond` has the same key."""
    inherited = fields_of(beyond) if beyond else {}
    for name, field in fields_of(record).items():
        if name in NOT_KEYS or field == inherited.get(name):
            continue
        holds = type_in_words(field.type)
        if record is _StepKeys and (most := (LONGEST | LONGEST_ITEM).get(name)):
            holds += f" of up to {most:,} characters"
        meaning = "as in every step" if name in inherited else meaning_of(record, name)
        yield f"`{prefix}{name}`", holds, default_in_words(field), meaning
        if (inner := record_within(field.type)) and name not in NOT_ITEMISED:
            yield from key_rows(inner, prefix=f"{prefix}{name}.")


def record_within(kind):
    """The record type that a field holds, alone or in lists, if it holds one."""
    match kind:
        case kinds.StructType():
            return kind.cls
        case kinds.UnionType():
            return record_within(kind.types[0])
        case kinds.CollectionType():
            return record_within(kind.item_type)
    return None


def table_record(table_type):
    """The record against which a kind of table checks the keys of its [[table]]."""
    module, names = sys.modules[table_type.__module__], table_type.from_builtins.__code__.co_names
    used = (getattr(module, name, None) for name in names)
    return next(kind for kind in used if isinstance(kind, type) and issubclass(kind, Value))


def type_in_words(kind):
    match kind:
        case kinds.UnionType():
            kept = (one for one in kind.types if not isinstance(one, kinds.NoneType))
            return ", or ".join(map(type_in_words, kept))
        case kinds.FloatType():
            return "number" + bounds_in_words(kind)
        case kinds.IntType():
            return "integer" + bounds_in_words(kind)
        case kinds.StrType():
            return "text" + (f" of up to {kind.max_length:,} characters" if kind.max_length else "")
        case kinds.BoolType():
            return "`true` or `false`"
        case kinds.LiteralType():
            return one_of(kind.values)
        case kinds.CollectionType():
            return f"list{length_in_words(kind)}: {type_in_words(kind.item_type)}"
        case kinds.DictType(value_type=kinds.StrType()):
            return f"keys: {type_in_words(kind.value_type)}"
        case kinds.StructType() | kinds.DictType():
            return "keys"
        case kinds.CustomType():
            return "the number of a `[[table]]`, from 1"
    raise TypeError(f"The reference has no words for {kind}.")


def bounds_in_words(kind):
    limits = {"≥": kind.ge, ">": kind.gt, "≤": kind.le, "<": kind.lt}
    said = {
        sign: f"{bound:,.15g}".replace("-", "−")
        for sign, bound in limits.items()
        if bound is not None and abs(bound) < NO_LIMIT
    }
    if said.keys() == {"≥", "≤"}:
        return f" from {said['≥']} to {said['≤']}"
    return " and".join(f" {sign} {bound}" for sign, bound in said.items())


def length_in_words(kind):
    least, most = kind.min_length, kind.max_length
    if least and most:
        return f" of {least}" if least == most else f" of {least} to {most:,}"
    return f" of up to {most:,}" if most else f" of {least} or more" if least else ""


def default_in_words(field):
    if field.required:
        return "required"
    value = msgspec.to_builtins(field.default)
    if value is None or (not value and not isinstance(value, int | float)):
        return ""
    if isinstance(value, str) and len(value) > LONGEST_DEFAULT:
        value = value[:LONGEST_DEFAULT] + "…"
    return literal(value)


def meaning_of(record, name):
    """The comment on a field, from the nearest class that has one."""
    for base in record.__mro__:
        if issubclass(base, Value) and (words := field_comments(base).get(name)):
            return words
    raise ValueError(f"Say what {record.__name__}.{name} means, in a comment beside the field.")


@cache
def field_comments(record):
    """The comment beside or just above each field that a class itself declares."""
    source = inspect.getsource(record)
    lines, comments = source.splitlines(), {}
    for node in ast.parse(source).body[0].body:
        if isinstance(node, ast.AnnAssign):
            before = map(str.strip, reversed(lines[: node.lineno - 1]))
            above = list(takewhile(lambda line: line.startswith("#"), before))[::-1]
            beside = lines[node.end_lineno - 1].encode()[node.end_col_offset :].decode()
            comments[node.target.id] = " ".join(c.lstrip("# ") for c in (*above, beside)).strip()
    return comments


def described(kind, method):
    """The names and the meaning on each such line of a method's docstring, base classes first."""
    entries = []
    for base in reversed(kind.__mro__):
        if method in vars(base):
            text = re.sub(r"\n +", " ", inspect.cleandoc(getattr(base, method).__doc__ or ""))
            found = re.findall(r"^(\w+(?:, \w+)*): (.+)", text, re.MULTILINE)
            entries += [(names.split(", "), words) for names, words in found]
    return entries


def literal(value):
    return "`" + re.sub(r"(?<=\d)\.0\b", "", json.dumps(value, ensure_ascii=False)) + "`"


def one_of(values):
    *others, last = map(literal, values)
    return f"{', '.join(others)} or {last}"


def quoted(names, form="%s"):
    return ", ".join(f"`{form % name}`" for name in names)


def table(columns, rows):
    lines = ["| " + " | ".join(row) + " |" for row in (columns, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(columns), *lines[1:]])


if __name__ == "__main__":
    application(display=False)
    Path(sys.argv[1] if len(sys.argv) > 1 else PAGE).write_text(page(), "utf-8", newline="\n")
