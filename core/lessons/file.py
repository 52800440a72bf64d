"""Lessons as TOML files."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta

from coinbag.core.bag.scene import BagScene
from coinbag.core.curves import CurvesScene
from coinbag.core.errors import InputError
from coinbag.core.lessons.lesson import LONGEST_CAPTION, MOST_STEPS, Lesson, Step
from coinbag.core.lessons.toml_text import toml_text
from coinbag.core.numbers import parse_probability
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.records import converted
from coinbag.core.scenes.base import Scene, Value
from coinbag.core.scenes.learning import at_step
from coinbag.core.scenes.pair import PairScene

FORMAT = 1
MOST_BYTES = 2_000_000
MOST_ROWS = 10_000  # in all of a lesson's tables

Layers: TypeAlias = Callable[[str], Collection[str]]  # the keys of a view's layers
_Words: TypeAlias = Annotated[str, Meta(max_length=LONGEST_CAPTION)]

_SCENES: dict[str, type[Scene]] = {
    str(kind.__struct_config__.tag): kind for kind in (CurvesScene, BagScene, PredictionsScene)
}
_PROBABILITIES = {"truth", "assumed", "start", "labels", "predictions", "rival"}
_BARE_FRACTION = re.compile(r"^\w+ *= *[\[\d., ]{0,200}\d(/\d| ?%)", re.MULTILINE)
_KEYWORDS = {"view", "unit", "show", "hide", "palette"}
_STEP_HEADER = re.compile(r"^[ \t]*\[\[[ \t]*step[ \t]*\]\]", re.MULTILINE | re.IGNORECASE)


class LessonFile(NamedTuple):
    lesson: Lesson
    rows_left_out: bool  # it showed a table, but does not carry it


class _File(Value, frozen=True):
    format: Literal[1]
    title: _Words = ""
    rows_left_out: bool = False
    step: tuple[dict[str, Any], ...] = ()
    table: tuple[dict[str, Any], ...] = ()


class _Captions(Value, frozen=True):
    caption: _Words = ""
    question: _Words = ""
    reveal: bool = True


def write_lesson(lesson: Lesson, *, rows: bool = True) -> str:
    """The lesson as TOML. Steps share their tables; without `rows`, they lose them."""
    tables = list(
        dict.fromkeys(
            s.scene.loaded_table for s in lesson.steps if isinstance(s.scene.loaded_table, Table)
        )
    )
    if rows:
        _check_rows(sum(table.rows for table in tables))
    steps = []
    for scene, caption, question, reveal in lesson.steps:
        fields = msgspec.to_builtins(scene, enc_hook=lambda table: tables.index(table) + 1)
        fields |= {key: sorted(fields[key]) for key in ("show", "hide") if key in fields}
        if not rows:
            fields.pop("table", None)
        if isinstance(scene, CurvesScene | BagScene) and scene.learning:
            fields["assumed"] = scene.assumed  # left out, it would be worked out from the run
        if question:
            fields["covered"] = scene.covered
        steps.append(msgspec.to_builtins(_Captions(caption, question, reveal)) | fields)
    head = msgspec.to_builtins(_File(1, lesson.title, bool(tables) and not rows))
    text = toml_text(head, step=steps, table=[table.to_builtins() for table in tables if rows])
    _check_size(len(text.encode()))
    return text


def load_lesson(path: Path, layers: Layers | None = None) -> LessonFile:
    """The lesson in a file, or an InputError that names the file, the place and the cause."""
    content = read_bytes(path, MOST_BYTES)
    try:
        return read_lesson(content, layers)
    except InputError as error:
        raise InputError("{file}: {cause}", file=path.name, cause=error) from None


def read_bytes(path: Path, most: int) -> bytes:
    """A file's content, or its first `most` + 1 bytes if it is longer."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise InputError("Cannot read {path}: {cause}.", path=path, cause=error.strerror) from None


def read_lesson(content: bytes, layers: Layers | None = None) -> LessonFile:
    """The lesson in a file's content. Given `layers`, it may name only those."""
    _check_size(len(content))
    try:
        text = TextIOWrapper(BytesIO(content), "utf-8-sig").read()
        raw = _in_lower_case(msgspec.toml.decode(text))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError("Line {line} is not UTF-8. Save the file as UTF-8.", line=line) from None
    except InputError:
        raise
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        if fraction := _BARE_FRACTION.search(text):
            raise InputError(
                'Line {line}: write a fraction or a percentage in quotes, as in "1/4".',
                line=text.count("\n", 0, fraction.end()) + 1,
            ) from None
        raise InputError("This is not valid TOML: {cause}.", cause=str(error)[:200]) from None
    _check_format(raw.get("format"))
    file = converted(raw, _File)
    if not 1 <= len(file.step) <= MOST_STEPS:
        raise InputError(
            "A lesson has 1 to {most} steps, each under [[step]], but this has {count}.",
            most=MOST_STEPS,
            count=len(file.step),
        )
    tables = [_table(number, fields) for number, fields in enumerate(file.table, 1)]
    _check_rows(sum(table.rows for table in tables))
    lines = [text.count("\n", 0, header.start()) + 1 for header in _STEP_HEADER.finditer(text)]
    steps = []
    for number, fields in enumerate(file.step, 1):
        try:
            steps.append(_step(fields, tables, layers))
        except InputError as error:
            if len(lines) != len(file.step):
                raise InputError("Step {number}: {cause}", number=number, cause=error) from None
            line = lines[number - 1]
            raise InputError(
                "Step {number}, from line {line}: {cause}", number=number, line=line, cause=error
            ) from None
    return LessonFile(Lesson(tuple(steps), file.title), file.rows_left_out)


def _table(number: int, fields: dict[str, Any]) -> Table:
    try:
        return Table.from_builtins(fields)
    except InputError as error:
        raise InputError("Table {number}: {cause}", number=number, cause=error) from None


def _step(fields: dict[str, Any], tables: list[Table], layers: Layers | None) -> Step:
    words = converted(
        {key: fields.pop(key) for key in _Captions.__struct_fields__ if key in fields}, _Captions
    )
    view = fields.setdefault("view", "curves")
    if not isinstance(view, str) or view not in _SCENES:
        raise InputError(
            "There is no view “{view}”. Choose from: {views}.", view=view, views=", ".join(_SCENES)
        )
    fields.setdefault("covered", bool(words.question))

    def table_numbered(_kind: type, number: object) -> Table:
        if type(number) is not int or not 1 <= number <= len(tables):
            raise InputError("The file has no [[table]] number {number}.", number=number)
        return tables[number - 1]

    if view == "curves" and isinstance(fields.get("truth", fields.get("assumed")), list):
        raise InputError('A list of probabilities needs the line: view = "bag"')
    scene = converted(_with_numbers(fields), _SCENES[view], table_numbered)
    known = layers(view) if layers else scene.show | scene.hide
    if unknown := sorted((scene.show | scene.hide).difference(known)):
        raise InputError(
            "There is no layer “{layer}”. Choose from: {layers}.",
            layer=unknown[0],
            layers=", ".join(known),
        )
    if isinstance(scene, PairScene) and scene.learning and "assumed" not in fields:
        scene = at_step(scene, scene.learning.step)
    return Step(scene, words.caption, words.question, words.reveal)


def _in_lower_case(value: Any, key: str = "") -> Any:
    """Keys and keywords may be written in any letter case."""
    if isinstance(value, dict):
        keys = [name.lower() for name in value]
        if twice := [name for name, count in Counter(keys).items() if count > 1]:
            raise InputError("The key “{key}” is given twice.", key=twice[0][:60])
        return {k: _in_lower_case(item, k) for k, item in zip(keys, value.values(), strict=True)}
    if isinstance(value, list):
        return [_in_lower_case(item, key) for item in value]
    return value.lower() if isinstance(value, str) and key in _KEYWORDS else value


def _with_numbers(value: Any, key: str = "", depth: int = 0) -> Any:
    """Probabilities written as "1/4" or "25%" become numbers."""
    if depth > 3:
        return value
    if isinstance(value, dict):
        return {name: _with_numbers(item, name, depth + 1) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_numbers(item, key, depth + 1) for item in value]
    if isinstance(value, str) and key in _PROBABILITIES:
        try:
            return parse_probability(value)
        except InputError as error:
            raise InputError("in “{key}”, {cause}", key=key, cause=error) from None
    return value


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise InputError(
            "This is format {version}, from a newer coinbag. Upgrade coinbag to open it.",
            version=version,
        )
    if type(version) is not int or version != FORMAT:
        raise InputError("A lesson opens with the line: format = {version}", version=FORMAT)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError("A lesson holds up to {most} MB.", most=MOST_BYTES // 10**6)


def _check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise InputError(
            "A lesson or a picture carries up to {most} rows, but this one shows {rows}.",
            most=f"{MOST_ROWS:,}",
            rows=f"{rows:,}",
        )
