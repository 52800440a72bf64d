"""Save a figure, a lesson or a film. No display is needed.

OUT ends in .png, .svg, .pdf or .gif. From a lesson, a PDF has a page per step, PNG and SVG
pictures are numbered, and a GIF plays every step; --worksheet makes a PDF for students to fill in.
"""

import argparse
import re
import sys
from pathlib import Path

from coinbag.core import InputError
from coinbag.core.cost import NATS_PER
from coinbag.core.lessons.built_in import BUILT_IN
from coinbag.core.lessons.lesson import Lesson, Step
from coinbag.core.lessons.notation import Symbols
from coinbag.core.numbers import parse_number
from coinbag.core.scenes.base import Scene
from coinbag.core.scenes.readers import FeatureReader
from coinbag.core.sizes import parse_size
from coinbag.core.views import VIEWS, scene_type, view_for_flags, view_for_rows
from coinbag.gui.cli.reading import add_table_arguments, tell
from coinbag.gui.cli.score import scene_from
from coinbag.gui.start import application

# The window opens these views on fewer panels. Scripts get the whole figure, from the defaults.
_WHOLE_FIGURE_VIEWS = ("bag", "train")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # Before Python 3.14, argparse takes a list such as -1,2 for a flag.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    parser.add_argument("out", type=Path, metavar="OUT", help="the file to write")
    what = parser.add_argument_group("what to show").add_argument
    what("--view", choices=VIEWS, help="default: the first that can show what is given")
    for flag in _view_flags():
        what(f"--{flag}", dest=f"view_{flag}", metavar=flag.upper(), help=_help_on(flag))
    what(
        "--from",
        dest="source",
        type=Path,
        metavar="FILE",
        help=f"a lesson, an exported picture, or a file to load; built in: {', '.join(BUILT_IN)}",
    )
    what(
        "--rival-from", type=Path, metavar="FILE", help="a second model's table, for the same rows"
    )
    what("--step", type=int, metavar="N", help="only this step of the lesson, from 1")
    what("--panel", metavar="LAYER", help="only this panel")
    what("--show", nargs="+", default=[], metavar="LAYER", help="switch these layers on")
    what("--hide", nargs="+", default=[], metavar="LAYER", help="switch these layers off")
    what("--ceiling", metavar="BITS", help="the top of the cost axis, from 1 to 24")
    what("--unit", choices=NATS_PER, help="default: bits, or the file's own")
    films = dict.fromkeys(film for view in VIEWS for film in scene_type(view).FILMS)
    what("--film", choices=films, metavar="MOTION", help=_help_on_films())
    what("--worksheet", action="store_true", help="the lesson's questions, with room to write")
    what("--answers", action="store_true", help="the worksheet's key")
    how = parser.add_argument_group("how it looks").add_argument
    how("--size", help="1920x1080 (the default), 85x60mm, A4 (a worksheet's default) or Letter")
    how("--theme", choices=("light", "dark", "contrast"), default="light")
    how("--transparent", action="store_true", help="leave the ground unpainted")
    how("--lang", choices=("en", "zh"), default="en")
    how("--symbols", metavar="P,Q", help="of the truth and the assumption, such as p,q or y,y^")
    how("--with-rows", action="store_true", help="put loaded rows or a corpus inside a PNG or SVG")
    add_table_arguments(parser)


def run(args: argparse.Namespace) -> None:
    worksheet = args.worksheet or args.answers
    size = parse_size(args.size or ("A4" if worksheet else "1920x1080"))
    symbols = None if args.symbols is None else Symbols.typed(*args.symbols.split(","))
    application(display=False)
    from coinbag.gui.export.job import Job
    from coinbag.gui.export.renderer import Look
    from coinbag.gui.language import use_language
    from coinbag.gui.theme import THEMES

    use_language(args.lang)
    lesson = _source(args)
    steps = tuple(
        step._replace(scene=_adjusted(step.scene, args)) for step in _chosen(lesson, args)
    )
    look = Look(size, THEMES[args.theme], args.transparent, args.panel)
    handout = bool(args.source) and args.source.suffix.lower() == ".toml" and args.step is None
    lesson = lesson._replace(steps=steps, symbols=symbols or lesson.symbols)
    job = Job(args.out, lesson, look, args.film, args.with_rows, handout)
    job = job._replace(worksheet=worksheet, answers=args.answers)
    if unreadable := job.unreadable_slide():
        tell("warning", [str(unreadable)])
    watched = sys.stderr.isatty()
    for share in job.run():
        if watched:
            print(f"{share:4.0%}" if share < 1 else "    ", end="\r", file=sys.stderr)


def _source(args: argparse.Namespace) -> Lesson:
    """The lesson that --from names; a table, or no file at all, makes a lesson of one step."""
    from coinbag.gui.documents import read_document

    if args.source is None:
        _refuse_table_flags(args)
        return Lesson((Step(_first_scene(args.view or _view_for(args))),))
    built_in = BUILT_IN.get(str(args.source))
    reading = read_document(built_in.path if built_in else args.source, mending=True)
    if reading is None:
        view = view_for_rows(args.view or _view_for(args), args.source)
        if args.view not in (None, view):
            raise InputError("The {view} view opens no such file.", view=args.view)
        return Lesson((Step(scene_from(args.source, args, _first_scene(view), args.rival_from)),))
    _refuse_table_flags(args)
    if reading.mistake and args.source.suffix.lower() == ".toml":
        error = InputError("{file}: {cause}", file=args.source.name, cause=reading.mistake)
        if not all(found.hint for step in reading.lesson.steps for _, found in step.mistakes()):
            raise error
        tell("warning", [str(error)])
    if reading.rows_left_out:
        raise InputError(
            "This picture was exported without its data. Open the table or the text to see it."
        )
    return reading.lesson


def _refuse_table_flags(args: argparse.Namespace) -> None:
    """Where no table is read, a flag for reading one would be ignored in silence."""
    add_table_arguments(parser := argparse.ArgumentParser())
    unset = vars(parser.parse_args([])) | {"parser": args.parser, "rival_from": None}
    if any(getattr(args, name) != value for name, value in unset.items()):
        raise InputError(
            "--rival-from and the flags for reading need a table. Give it with --from."
        )


def _first_scene(view: str) -> Scene:
    """The scene that the flags and any loaded file then change."""
    return scene_type(view)() if view in _WHOLE_FIGURE_VIEWS else scene_type(view).opening()


def _view_for(args: argparse.Namespace) -> str:
    """The first view that can show what is given, or that has the film or feature asked for."""
    given = _given(args)
    first = view_for_flags(given)
    features = len(args.features or ())

    def fits(view: str) -> bool:
        kind = scene_type(view)
        learns = any(isinstance(r, FeatureReader) and r.features == features for r in kind.READERS)
        return args.film in (None, *kind.FILMS) and (learns or not features)

    knowing = [view for view in VIEWS if given.keys() <= scene_type(view).FLAGS.keys()]
    return next(filter(fits, (first, *knowing, *VIEWS)), first)


def _chosen(lesson: Lesson, args: argparse.Namespace) -> tuple[Step, ...]:
    """The steps to export: all of them, or the one that --step names."""
    steps = lesson.steps
    if args.step is not None:
        if not 1 <= args.step <= len(steps):
            raise InputError(
                "There is no step {step}: the last is {last}.", step=args.step, last=len(steps)
            )
        steps = (steps[args.step - 1].revealed,)
    if len(steps) > 1 and (args.film or args.panel or _given(args)):
        raise InputError(
            "A view's own flags, --panel and --film need one scene. Pick it with --step."
        )
    if args.view and (other := next((s for s in steps if s.scene.view != args.view), None)):
        raise InputError(
            "The file shows the {found} view, not {view}.", found=other.scene.view, view=args.view
        )
    return steps


def _adjusted(scene: Scene, args: argparse.Namespace) -> Scene:
    """The scene as the view's own flags, the layers' and the axis's set it."""
    from coinbag.core.lessons.file import check_layers
    from coinbag.gui.catalogue import view_named

    given, view = _given(args), view_named(scene.view)
    if foreign := [flag for flag in given if flag not in scene.FLAGS]:
        raise InputError("The {view} view takes no --{flag}.", view=scene.view, flag=foreign[0])
    scene = scene.with_flags(given)
    layers = {layer.key: layer for layer in view.layers}
    others = {panel.LAYER.key for panel in view.panels} - {args.panel}
    for words, on in ((args.show, True), (args.hide, False)):
        keys = [key for word in words for key in word.split(",")]
        keys = keys if view.panels else [key for key in keys if key in layers]  # a text step
        check_layers(keys, layers)
        if on and args.panel and others.intersection(keys):
            raise InputError("--panel shows one panel alone. For several, use --hide instead.")
        for key in keys:
            scene = layers[key].switched(scene, on)
    ceiling = scene.ceiling if args.ceiling is None else parse_number(args.ceiling)
    return scene.replace(unit=args.unit or scene.unit, ceiling=ceiling)


def _view_flags() -> list[str]:
    """The flags that the views declare. Several views may share one."""
    return list(dict.fromkeys(flag for view in VIEWS for flag in scene_type(view).FLAGS))


def _help_on(flag: str) -> str:
    """What a flag means, in each of the views that take it."""
    views: dict[str, list[str]] = {}
    for view in VIEWS:
        if words := scene_type(view).FLAGS.get(flag):
            views.setdefault(words, []).append(view)
    said = "; ".join(f"{words} [{', '.join(names)}]" for words, names in views.items())
    return said.replace("%", "%%")  # argparse formats its help with %


def _help_on_films() -> str:
    """The motions that each view can film."""
    films = {view: ", ".join(scene_type(view).FILMS) for view in VIEWS}
    listed = "; ".join(f"{motions} [{view}]" for view, motions in films.items() if motions)
    return f"what moves in a GIF: {listed}"


def _given(args: argparse.Namespace) -> dict[str, str]:
    """The views' flags that are on the command line, with their text."""
    texts = {flag: getattr(args, f"view_{flag}") for flag in _view_flags()}
    return {flag: text for flag, text in texts.items() if text is not None}
