"""Reading and writing lessons as TOML files."""

import tomllib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from io import BytesIO, TextIOWrapper
from itertools import repeat
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeAlias

import msgspec
import rtoml
from msgspec import Meta
from msgspec.inspect import CustomType, UnionType

from coinbag.core.errors import InputError
from coinbag.core.lessons import diagnosis, format_2
from coinbag.core.lessons.attachments import with_folders
from coinbag.core.lessons.goal import Goal, GoalKeys
from coinbag.core.lessons.lesson import (
    FEWEST_CHOICES,
    LONGEST,
    LONGEST_ITEM,
    MOST_CHOICES,
    MOST_STEPS,
    SHOWN,
    Lesson,
    Step,
    live_numbers,
)
from coinbag.core.lessons.markup import escaped, length_of
from coinbag.core.lessons.notation import USUAL, Symbols
from coinbag.core.records import Value, converted, fields_of
from coinbag.core.scenes.loaded import LoadedTable
from coinbag.core.views import VIEWS, scene_type

FORMAT = 3  # the newest
MOST_BYTES = 2_000_000
MOST_ROWS = 10_000  # in all of a lesson's tables

Layers: TypeAlias = Callable[[str], Collection[str]]  # the keys of a view's layers

_KEYWORDS = {"view", "show", "hide", "sliders"}


class LessonFile(NamedTuple):
    """A lesson as it was read, with what the user should be told about it."""

    lesson: Lesson
    rows_left_out: bool  # whether a step showed a table that the file does not carry
    mistake: InputError | None = None  # the first in the steps' words; the editor can mend it


class _FileKeys(Value, frozen=True):
    """The keys at the top level of a lesson file."""

    format: int  # 1, 2 or 3
    title: Annotated[str, Meta(max_length=LONGEST["caption"])] = ""  # the lesson's name
    # of the truth and the assumption, such as `["p", "q"]`; by default the reader's own
    symbols: tuple[str, ...] | None = None
    rows_left_out: bool = False  # set in a picture that showed a table, but does not carry it
    step: tuple[dict[str, Any], ...] = ()  # the steps, each under `[[step]]`
    table: tuple[dict[str, Any], ...] = ()  # data for the steps to point to, each under `[[table]]`


class _StepKeys(Value, frozen=True):
    """The keys that a step has beside its scene's."""

    heading: str = ""  # the words above the figure
    question: str = ""  # stands in for the caption until the results are revealed
    caption: str = ""  # the words beneath the figure
    notes: str = ""  # for the lecturer; no slide, picture or worksheet holds them
    # false leaves the question open; the next step with the same heading answers it
    reveal: bool = True
    # the sliders and tools on show, by default all. A tool that `show` opens comes with any slider
    sliders: tuple[str, ...] | None = None
    # false keeps the step off the students' worksheet; true keeps it on, covered if it has a goal
    worksheet: bool | None = None
    choices: tuple[str, ...] = ()  # two to six answers to the question
    right: int | None = None  # the number of the right choice, from 1
    feedback: tuple[str, ...] = ()  # a text for each choice, which may be empty
    # a bound to bring a live number within, as that is shown; it appears once the step is revealed
    goal: GoalKeys | None = None

    def check(self) -> None:
        texts = [(key, getattr(self, key)) for key in LONGEST]
        texts += [(key, text) for key in LONGEST_ITEM for text in getattr(self, key)]
        for key, text in texts:
            if length_of(text) > (most := (LONGEST | LONGEST_ITEM)[key]):
                raise InputError(
                    "in “{key}”, the length must be {limit}.", key=key, limit=f"≤ {most}"
                )
        if self.choices or self.feedback or self.right is not None:
            self._check_choices()

    def _check_choices(self) -> None:
        count = len(self.choices)
        if not FEWEST_CHOICES <= count <= MOST_CHOICES:
            raise InputError(
                "“choices” lists {fewest} to {most} answers, but here it has {count}.",
                fewest=FEWEST_CHOICES,
                most=MOST_CHOICES,
                count=count,
            )
        if self.right is None or not 1 <= self.right <= count:
            raise InputError(
                "“right” must give the number of the right choice, from 1 to {count}.", count=count
            )
        if len(self.feedback) not in (0, count):
            raise InputError(
                "“feedback” needs a text for each of the {count} choices, but it has {given}.",
                count=count,
                given=len(self.feedback),
            )


def write_lesson(lesson: Lesson, *, rows: bool = True) -> str:
    """The lesson as TOML, in format 2 if that can hold it.

    A table that several steps show is written once. Without `rows`, tables are left out.
    """
    tables = list(dict.fromkeys(table for step in lesson.steps for table in step.scene.tables))
    if rows:
        _check_rows(tables)
    steps = []
    for step in lesson.steps:
        scene = step.scene
        own = {key: getattr(step, key) for key in _StepKeys.__struct_fields__}
        if step.sliders is not None:
            own["sliders"] = [slider for slider in scene.SLIDERS if slider in step.sliders]
        if step.goal:
            own["goal"] = step.goal.to_keys(scene.unit)
        keys = msgspec.to_builtins(_StepKeys(**own)) | {"view": scene.view}
        for key, value in scene.to_keys().items():
            if not isinstance(value, LoadedTable):
                keys[key] = msgspec.to_builtins(value, order="deterministic")
            elif rows:
                keys[key] = tables.index(value) + 1
        steps.append(keys | {"covered": scene.covered} if step.asks else keys)
    carried = tuple(table.to_builtins() for table in tables if rows)
    left_out = bool(tables) and not rows
    version = 2 if format_2.holds(steps, carried) else FORMAT
    file = _FileKeys(version, lesson.title, lesson.symbols, left_out, tuple(steps), carried)
    text = rtoml.dumps(msgspec.to_builtins(file))
    _check_size(len(text.encode()))
    return text


def load_lesson(path: Path, layers: Layers | None = None) -> LessonFile:
    """The lesson in a file, or an InputError that names the file, the place and the cause."""
    content = read_bytes(path, MOST_BYTES)
    try:
        file = read_lesson(content, layers)
    except InputError as error:
        raise InputError("{file}: {cause}", file=path.name, cause=error) from None
    return file._replace(lesson=with_folders(file.lesson, repeat(str(path.absolute().parent))))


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
        raw = _in_lower_case(tomllib.loads(text))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError("Line {line} is not UTF-8. Save the file as UTF-8.", line=line) from None
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise diagnosis.not_toml(text, str(error)) from None
    _check_format(raw.get("format"))
    file = converted(raw, _FileKeys)
    if not 1 <= len(file.step) <= MOST_STEPS:
        raise InputError(
            "A lesson has 1 to {most} steps, each under [[step]], but this has {count}.",
            most=MOST_STEPS,
            count=len(file.step),
        )
    tables = _Tables(file.table)
    steps = []
    for number, fields in enumerate(file.step, 1):
        try:
            step = read_step(_with_tables(fields, tables), layers)
            steps.append(_from_format_1(step) if file.format == 1 else step)
        except InputError as error:
            raise diagnosis.in_step(error, text, number, len(file.step)) from None
    symbols = USUAL if file.format == 1 else None
    if file.symbols is not None:
        try:
            symbols = Symbols.typed(*file.symbols)
        except InputError as error:
            raise InputError("in “{key}”, {cause}", key="symbols", cause=error) from None
    mistake = next(diagnosis.mistakes_in(steps, text), None)
    return LessonFile(Lesson(tuple(steps), file.title, symbols), file.rows_left_out, mistake)


def _from_format_1(step: Step) -> Step:
    """Format 1 has no formulas and no escapes: all but its live numbers is shown as typed."""
    names = live_numbers(step.scene, "") if "{" in step.caption + step.question else {}
    live = format_2.live_names(step.scene.view).intersection(names)
    return step._replace(**{key: escaped(getattr(step, key), live) for key in SHOWN})  # type: ignore[arg-type]


class _Tables:
    """A file's [[table]]s. Each is read once, as the kind that the first step to show it holds."""

    def __init__(self, written: Sequence[dict[str, Any]]) -> None:
        self._written = written
        self._read: dict[int, LoadedTable] = {}

    def numbered(self, number: object, kind: type[LoadedTable]) -> LoadedTable:
        if type(number) is not int or not 1 <= number <= len(self._written):
            raise InputError("The file has no [[table]] number {number}.", number=number)
        if number not in self._read:
            try:
                self._read[number] = kind.from_builtins(self._written[number - 1])
            except InputError as error:
                raise InputError("Table {number}: {cause}", number=number, cause=error) from None
            _check_rows(self._read.values())
        return self._read[number]


def read_step(keys: dict[str, Any], layers: Layers | None = None) -> Step:
    """The step that some keys describe. Given `layers`, it may name only those."""
    keys = dict(keys)
    own = {key: keys.pop(key) for key in _StepKeys.__struct_fields__ if key in keys}
    words = converted(own, _StepKeys)
    kind = scene_type(str(keys.pop("view", VIEWS[0])))
    scene = kind.from_keys({"covered": bool(words.question or words.choices)} | keys)
    if layers:
        check_layers(scene.show | scene.hide | set(scene.titles), layers(scene.view))
    if unknown := sorted(set(words.sliders or ()).difference(scene.SLIDERS)):
        raise InputError(
            "There is no slider “{slider}”. This view has: {sliders}.",
            slider=unknown[0][:60],
            sliders=", ".join(scene.SLIDERS) or "–",
        )
    sliders = None if words.sliders is None else frozenset(words.sliders)
    goal = words.goal and Goal.from_keys(words.goal, scene.unit)
    fields: dict[str, Any] = {"sliders": sliders, "goal": goal}
    return Step(scene, **msgspec.structs.asdict(words) | fields)


def check_layers(named: Collection[str], known: Collection[str]) -> None:
    """Refuse the name of a layer that the view does not have."""
    if unknown := sorted(set(named).difference(known)):
        raise InputError(
            "There is no layer “{layer}”. Choose from: {layers}.",
            layer=unknown[0],
            layers=", ".join(known),
        )


def _with_tables(keys: dict[str, Any], tables: _Tables) -> dict[str, Any]:
    """A step's keys, with each table in the place of its number."""
    for name, field in fields_of(scene_type(str(keys.get("view", VIEWS[0])))).items():
        kind = field.type.types[0] if isinstance(field.type, UnionType) else field.type
        if name in keys and isinstance(kind, CustomType) and issubclass(kind.cls, LoadedTable):
            keys[name] = tables.numbered(keys[name], kind.cls)
    return keys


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


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise InputError(
            "This is format {version}, from a newer coinbag. Upgrade coinbag to open it.",
            version=version,
        )
    if type(version) is not int or version < 1:
        raise InputError("A lesson opens with the line: format = {version}", version=FORMAT)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError("A lesson holds up to {most} MB.", most=MOST_BYTES // 10**6)


def _check_rows(tables: Iterable[LoadedTable]) -> None:
    if (rows := sum(table.rows for table in tables)) > MOST_ROWS:
        raise InputError(
            "A lesson or a picture carries up to {most} rows, but this one shows {rows}.",
            most=f"{MOST_ROWS:,}",
            rows=f"{rows:,}",
        )
