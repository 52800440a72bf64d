"""The flags that say how a table is read, and the commands that answer a question about it."""

import argparse
import re
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coinbag.core.errors import InputError, Message
from coinbag.core.predictions.checks import check_clip
from coinbag.core.scenes.readers import FileReader, Request
from coinbag.core.tables.choice import SCALES, Assumption, Choice, ChoiceError, sentence_of

if TYPE_CHECKING:
    from coinbag.core.predictions.table import Table
    from coinbag.core.tables.read import Found

# For each field of a `Choice`: its flag, what follows the flag, and the help.
_FLAGS = {
    "label": ("--label", "COLUMN", "the column that says what happened"),
    "label_columns": (
        "--label-columns",
        "COLUMN ...",
        "a one-hot or soft label, with a column for each class",
    ),
    "no_labels": ("--no-labels", "", "a prediction is the probability given to what happened"),
    "features": ("--feature", "COLUMN", "a numeric column to train on; twice for two"),
    "predictions": ("--prob", "COLUMN ...", "the column of predictions, or one for each class"),
    "scale": ("--scale", "SCALE", "what a prediction is: " + ", ".join(SCALES)),
    "positive": ("--positive", "VALUE", "the label that a single column is the probability of"),
    "guess": ("--guess", "COLUMN", "the model's guess; the prediction is the confidence in it"),
    "classes": (
        "--classes",
        "LABEL ...",
        "the label of each prediction column, or place in a list",
    ),
    "ignore": ("--ignore", "LABEL", "leave out the rows with this label or token, such as padding"),
    "weight": ("--weight", "COLUMN", "the column of weights; default: none"),
    "rival": ("--rival", "COLUMN ...", "the predictions of a second model"),
    "rival_scale": ("--rival-scale", "SCALE", "the second model's scale, where it differs"),
    "labels_from": ("--labels-from", "FILE", "a second file that holds the labels"),
    "id": ("--id", "COLUMN", "the column that names the rows, and joins the two files"),
    "sheet": ("--sheet", "NAME", "the sheet of a workbook"),
    "encoding": ("--encoding", "NAME", "the encoding of a text file, such as big5"),
    "separator": ("--separator", "CHAR", "what parts the cells of a text file, such as ; or tab"),
    "decimal": ("--decimal", "MARK", "the decimal mark, . or , where 3,750 could be read two ways"),
}
_REPEATED = ("ignore", "features")
_VALUES: dict[str, list[str]] = {"SCALE": list(SCALES), "MARK": [".", ","]}
# What answers a question that lists no readings, where that is more than the question's own flag.
_HINTS = {
    "no_labels": "--label COLUMN or --labels-from FILE; or --no-labels, if a prediction is the "
    "probability that was given to what happened"
}


class _StoreOnce(argparse.Action):
    """Stores a flag's value, and refuses a different one, which would undo it in silence."""

    def __call__(self, parser: Any, args: Any, values: Any, flag: str | None = None) -> None:
        value, before = self.const or values, getattr(args, self.dest)
        if before not in (None, value):
            raise argparse.ArgumentError(self, f"takes one value, but got {before} and {value}")
        setattr(args, self.dest, value)


def add_table_arguments(parser: argparse.ArgumentParser, *, features: bool = True) -> None:
    add = parser.add_argument_group("reading a table").add_argument
    for field, (flag, follows, words) in _FLAGS.items():
        if not follows:
            add(flag, dest=field, action="store_true", help=words)
        elif follows.endswith("..."):
            add(flag, dest=field, metavar=follows[:-4], nargs="+", action="extend", help=words)
        elif features or field != "features":
            action: Any = "append" if field in _REPEATED else _StoreOnce
            choices = _VALUES.get(follows)
            add(flag, dest=field, metavar=follows, action=action, choices=choices, help=words)
    add(
        "--logits", dest="scale", action=_StoreOnce, nargs=0, const="logit", help="as --scale logit"
    )
    clipping = "hold probabilities between EPS and 1 - EPS"
    add("--clip", action=_StoreOnce, type=float, metavar="EPS", help=clipping)
    parser.set_defaults(parser=parser)


def models_in(
    path: Path, args: argparse.Namespace, rival: Path | None = None
) -> list["Found[Table]"]:
    """A file's model, and its rival if there is one. Warnings go to standard error."""
    from coinbag.core.tables.cells.source import check_options_apply  # polars is slow to import
    from coinbag.core.tables.read import Reader
    from coinbag.core.tables.rival import read_both

    check_clip(args.clip)
    choice = _choice(args)
    both = rival or choice.rival
    if choice.features:
        raise InputError("--feature is for a view that trains a model.")
    if choice.rival_scale and not both:
        raise InputError("--rival-scale needs a rival: a second file, or --rival.")
    with _answered_by_commands(args):
        reader = Reader(path)
        other = Reader(rival) if rival else reader
        models = list(read_both(reader, other, choice)) if both else [reader.read(choice)]
        check_options_apply(choice, reader.source, other.source)
    tell("warning", sentences(*(model.warnings for model in models)))
    return models


def content_in(path: Path, args: argparse.Namespace, reader: FileReader) -> Any:
    """What a view's reader takes from a file. Warnings and assumptions go to standard error."""
    from coinbag.core.opening import Opening
    from coinbag.core.tables.cells.source import check_options_apply

    opening = Opening(Request(path, reader, choice := _choice(args)))
    if args.clip is not None or (not opening.has_columns and choice != Choice()):
        raise InputError("This view reads no predictions, so it takes none of their flags.")
    with _answered_by_commands(args):
        opened = opening.read()
        if opening.has_columns:
            check_options_apply(choice, opening.table.source)
    tell("warning", sentences(opened.warnings))
    tell("note", sentences(opened.notes))
    return opened.content


def sentences(first: Iterable[Message], rivals: Iterable[Message] = ()) -> list[str]:
    """The messages about one or two models in English, each with any flag that overrules it."""
    said = [f"{message}{_overruling(message)}" for message in first]
    return said + [f"The rival: {message}{_overruling(message, rival=True)}" for message in rivals]


def tell(kind: str, said: Iterable[str]) -> None:
    """Print warnings or notes to standard error."""
    for sentence in said:
        print(f"coinbag: {kind}: {sentence}", file=sys.stderr)


def _overruling(message: Message, *, rival: bool = False) -> str:
    if not isinstance(message, Assumption):
        return ""
    field = "rival" if rival and message.field == "predictions" else message.field
    flag, value = _FLAGS[field][0], message.value
    words = [f"{flag}={value}"] if value.startswith("-") else [flag, value]
    return f" To overrule that: {command_line(words)}"


def _choice(args: argparse.Namespace) -> Choice:
    if sum(map(bool, (args.label, args.label_columns, args.no_labels))) > 1:
        raise InputError("Give only one of --label, --label-columns and --no-labels.")
    return Choice(**{f: value for f in _FLAGS if (value := getattr(args, f, None)) is not None})


@contextmanager
def _answered_by_commands(args: argparse.Namespace) -> Iterator[None]:
    """Turn a question about a table into a refusal that lists a command for each reading."""
    try:
        yield
    except MemoryError:
        raise InputError("There is not enough memory for this table.") from None
    except ChoiceError as error:
        if not error.answers:
            flag = " ".join(_FLAGS[error.question][:2]).removesuffix(" ...")
            flag = _HINTS.get(error.question, flag)
            raise InputError("{cause} Use {flag}.", cause=error, flag=flag) from None
        lines = "".join(
            f"\n\n  {sentence_of(reading)}\n    {command_line(_words(args, reading))}"
            for reading in error.answers
        )
        raise InputError("{cause}{readings}", cause=error, readings=lines) from None


def _words(args: argparse.Namespace, reading: Choice) -> Iterator[str]:
    """The command as it was given, with a reading in place of the flags for the table."""
    yield from args.parser.prog.split()
    values = vars(args) | {field: getattr(reading, field) for field in _FLAGS}
    for action in sorted(args.parser._actions, key=lambda action: bool(action.option_strings)):
        value = values.pop(action.dest, None)
        if value in (None, action.default, ()):
            continue
        items = list(map(str, value if isinstance(value, list | tuple) else [value]))
        if not action.option_strings:
            yield f"./{items[0]}" if items[0].startswith("-") else items[0]
        elif (action.dest, value) == ("scale", "logit"):
            yield "--logits"
        elif value is True:
            yield action.option_strings[0]
        elif any(re.match(r"-(?!\d+$)", item) for item in items):  # it would pass for a flag
            yield from (f"{action.option_strings[0]}={item}" for item in items)
        else:
            for group in [items] if action.nargs == "+" else zip(items):
                yield from (action.option_strings[0], *group)


def command_line(words: Iterable[str], *, windows: bool = sys.platform == "win32") -> str:
    """Words as they are typed into this system's shell, with nothing that a terminal would obey."""
    line = " ".join(map(_for_windows if windows else shlex.quote, words))
    return "".join(letter if letter.isprintable() or letter == "\t" else "?" for letter in line)


def _for_windows(word: str) -> str:
    """A word in quotes that suit cmd and PowerShell; single ones where PowerShell expands."""
    if re.fullmatch(r"(--)?\w[\w.:\\/-]*|-\d+", word):
        return word
    if re.search(r"[$`“”]", word):
        return "'" + re.sub("(['‘’])", r"\1\1", word) + "'"
    return '"' + re.sub(r"(\\+)$", r"\1\1", word).replace('"', '""') + '"'
