"""Print the log loss of the predictions in a CSV, TSV, xlsx or Parquet file.

The file has a column of labels, and one column of probabilities or one for each class. Columns
are chosen for you where that is unambiguous. A COLUMN is a name, or a number counted from 1.
"""

import argparse
import math
from pathlib import Path
from typing import TypeVar

from coinbag.core.cost import convert
from coinbag.core.errors import InputError
from coinbag.core.predictions.checks import check_clip
from coinbag.core.predictions.scene import PredictionsScene, format_share
from coinbag.core.predictions.score import CostlyRow, Score, score_of
from coinbag.core.predictions.table import Table
from coinbag.core.scenes.base import Scene
from coinbag.core.tables.choice import Choice, ChoiceError, Question, quoted
from coinbag.gui.cli.collector import uncollected
from coinbag.gui.cli.output import print_json, print_table, six_digits

S = TypeVar("S", bound=Scene)
_FLAGS: dict[Question, str] = {
    "label": "--label COLUMN",
    "predictions": "--prob COLUMN",
    "positive": "--positive VALUE",
    "weight": "--weight COLUMN",
    "logits": "--logits",
    "encoding": "--encoding NAME",
    "sheet": "--sheet NAME",
}
_MOST_CLASSES_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the table of predictions")
    add_table_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, at full precision")


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    """The flags that say how a table of predictions is read."""
    add = parser.add_argument_group("reading a table of predictions").add_argument
    add("--label", metavar="COLUMN", help="the column that says what happened")
    add(
        "--prob",
        metavar="COLUMN",
        nargs="+",
        action="extend",
        help="the column of probabilities, or one for each class",
    )
    add("--positive", metavar="VALUE", help="the label that a single column is the probability of")
    add("--weight", metavar="COLUMN", help="the column of weights; default: none")
    add("--logits", action="store_true", help="the predictions are logits")
    add("--clip", type=float, metavar="EPS", help="hold probabilities between EPS and 1 - EPS")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--encoding", metavar="NAME", help="the encoding of a text file, such as gbk")


def scene_from(path: Path, args: argparse.Namespace, scene: S) -> S:
    """The scene that shows a file, read as the flags of `add_table_arguments` say."""
    from coinbag.core.tables.read import read_table  # polars is slow to import

    check_clip(args.clip)
    choice = Choice(
        label=args.label,
        predictions=tuple(args.prob or ()),
        positive=args.positive,
        weight=args.weight,
        logits=args.logits,
        encoding=args.encoding,
        sheet=args.sheet,
    )
    try:
        return scene.with_rows(read_table(Path(path), choice), clip=args.clip)
    except ChoiceError as error:
        raise InputError("{cause} Use {flag}.", cause=error, flag=_FLAGS[error.question]) from None


def run(args: argparse.Namespace) -> None:
    with uncollected():
        table = scene_from(args.file, args, PredictionsScene()).scored
    score = score_of(table, clip=args.clip)
    if args.json:
        print_json(_for_programs(table, score, args.clip))
    else:
        print_table(_choices(table, args.clip) | _results(table, score))


def _for_programs(table: Table, score: Score, clip: float | None) -> dict[str, object]:
    origin = table.origin
    infinite = [row.line for row in score.costliest if math.isinf(row.loss)]
    return {
        "rows": table.rows,
        "skipped": origin.skipped,
        "log_loss_nats": score.loss,
        "log_loss_bits": convert(score.loss, "nats", "bits"),
        "base_rate_nats": score.base_rate_loss,
        "base_rate_bits": convert(score.base_rate_loss, "nats", "bits"),
        "accuracy": score.accuracy,
        "perplexity": score.perplexity,
        "label": origin.label,
        "prob": origin.predictions,
        "classes": table.classes,
        "positive": table.classes[1] if table.binary else None,
        "weight": origin.weight or None,
        "percentages": origin.percentages,
        "logits": table.logits,
        "clip": clip,
        "infinite_rows": score.infinite,
        "first_infinite_lines": infinite,
        "first_skipped_lines": origin.first_skipped,
    }


def _choices(table: Table, clip: float | None) -> dict[str, str]:
    origin = table.origin
    columns = ", ".join(map(quoted, origin.predictions))
    kind = " (logits)" if table.logits else " (percentages)" if origin.percentages else ""
    shown = {"labels": quoted(origin.label), "predictions": columns + kind}
    if table.binary:
        shown["positive"] = quoted(table.classes[1])
    if origin.weight:
        shown["weights"] = quoted(origin.weight)
    elif origin.unused_weight:
        shown["weights"] = f"none; --weight would use {quoted(origin.unused_weight)}"
    if clip is not None:
        shown["clip"] = f"probabilities are held between {clip:g} and 1 - {clip:g}"
    shown["rows"] = f"{table.rows:,}"
    if origin.skipped:
        lines = _lines(origin.first_skipped, origin.skipped)
        shown["skipped"] = f"{origin.skipped:,} with no label or no prediction: {lines}"
    return shown


def _results(table: Table, score: Score) -> dict[str, str]:
    shown = {
        "log loss": _in_both_units(score.loss),
        "base-rate guess": _in_both_units(score.base_rate_loss),
        "accuracy": f"{score.accuracy:.2%}",
        "perplexity": six_digits(score.perplexity),
    }
    for name, loss in list(zip(table.classes, score.class_losses, strict=True))[
        :_MOST_CLASSES_SHOWN
    ]:
        if loss is not None:
            shown[f"loss on {quoted(name)}"] = _in_both_units(loss)
    if score.infinite:
        infinite = tuple(row.line for row in score.costliest if math.isinf(row.loss))
        lines = _lines(infinite, score.infinite)
        shown["certain and wrong"] = f"{lines}; --clip 1e-15 would give a finite loss"
    elif score.costliest:
        shown["costliest"] = _costly(table, score.costliest[0])
    return shown


def _costly(table: Table, row: CostlyRow) -> str:
    given = f"{row.chance:.3g} on {quoted(table.classes[row.outcome])}"
    return f"line {row.line}: {given}, {format_share(row.share)} of the loss"


def _lines(first: tuple[int, ...], count: int) -> str:
    numbers = ", ".join([*map(str, first), *["..."] * (count > len(first))])
    return f"line {numbers}" if count == 1 else f"lines {numbers}"


def _in_both_units(nats: float) -> str:
    return f"{six_digits(nats)} nats, {six_digits(convert(nats, 'nats', 'bits'))} bits"
