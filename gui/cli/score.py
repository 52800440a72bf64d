"""Print the log loss of the predictions in a table, or compare two models on the same rows.

A table is CSV, TSV, JSON Lines, xlsx or Parquet. Where its names and values allow more than one
reading, each is listed with its command. A COLUMN is a name, or a number counted from 1.
"""

import argparse
import io
import math
from pathlib import Path
from typing import TypeVar

from coinbag.core.cost import convert
from coinbag.core.errors import InputError
from coinbag.core.predictions.compare import VERDICTS, Comparison, comparison_of
from coinbag.core.predictions.scene import format_share
from coinbag.core.predictions.score import CostlyRow, Score, score_of
from coinbag.core.predictions.table import Table
from coinbag.core.scenes.base import Scene
from coinbag.core.tables.choice import quoted
from coinbag.gui.cli.collector import uncollected
from coinbag.gui.cli.output import percentage, print_json, print_table, six_digits
from coinbag.gui.cli.reading import add_table_arguments, features_in, models_in
from coinbag.gui.start import uninterrupted

__all__ = ["add_arguments", "add_table_arguments", "run", "scene_from"]

S = TypeVar("S", bound=Scene)
_MOST_CLASSES_SHOWN = 20
_SCALES = {"logit": " (logits)", "log": " (log-probabilities)"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="the table of predictions")
    add("rival_file", type=Path, nargs="?", metavar="RIVAL_FILE", help="a second model's table")
    add_table_arguments(parser, features=False)
    add("--losses", type=Path, metavar="OUT", help="write each row's loss to a CSV file")
    add("--json", action="store_true", help="print JSON, at full precision")


def scene_from(path: Path, args: argparse.Namespace, scene: S, rival_file: Path | None = None) -> S:
    """The scene that shows a file, read as the flags of `add_table_arguments` say."""
    if scene.ROWS == "feature":
        if rival_file or args.rival:
            raise InputError("The {view} view takes no --{flag}.", view=scene.view, flag="rival")
        return scene.with_rows(features_in(Path(path), args))
    first, *rivals = (model.table for model in models_in(Path(path), args, rival_file))
    return scene.with_rows(first, rivals[0] if rivals else None, args.clip)


def run(args: argparse.Namespace) -> None:
    with uncollected():
        models = models_in(args.file, args, args.rival_file)
    table, rival = models[0].table, models[1].table if models[1:] else None
    score = score_of(table, clip=args.clip)
    comparison = rival and comparison_of(table, rival, clip=args.clip)
    if args.losses:
        _save_losses(table, rival, args)
    if args.json:
        values = _for_programs(table, score, args.clip)
        values["warnings"] = [str(warning) for model in models for warning in model.warnings]
        if rival and comparison:
            values |= _compared(table, rival, comparison, args.clip)
        print_json(values)
    else:
        shown = _choices(table, args.clip) | _results(table, score)
        if rival and comparison:
            shown["predictions"] = _model(table, rival)
            shown |= _verdict(table, rival, comparison, args.clip)
        print_table(shown)


def _save_losses(table: Table, rival: Table | None, args: argparse.Namespace) -> None:
    from coinbag.core.tables.write import write_losses
    from coinbag.gui.saving import save

    read = filter(None, (args.file, args.rival_file, args.labels_from))
    if args.losses.exists() and any(map(args.losses.samefile, read)):
        raise InputError("--losses would overwrite {path}, which is being read.", path=args.losses)
    if args.losses.suffix.lower() in (".xlsx", ".parquet", ".gz", ".jsonl", ".tsv"):
        raise InputError("--losses writes CSV. End the name in .csv.")
    write_losses(table, 1.0, args.clip, content := io.BytesIO(), rival)
    with uninterrupted():
        save(args.losses, content.getvalue())


def _for_programs(table: Table, score: Score, clip: float | None) -> dict[str, object]:
    origin = table.origin
    infinite = [row.line for row in score.costliest if math.isinf(row.loss)]
    values = {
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
        "logits": origin.scale == "logit",
        "scale": origin.scale,
        "guess": origin.guess or None,
        "ignored": origin.ignored,
        "clip": clip,
        "infinite_rows": score.infinite,
        "first_infinite_lines": infinite,
        "first_skipped_lines": origin.first_skipped,
        "class_losses_nats": dict(zip(table.classes, score.class_losses, strict=True)),
        "costliest": [
            {
                "line": row.line,
                "name": table.name_of(row.row) or None,
                "label": table.classes[row.outcome] if table.labelled else None,
                "probability": row.chance,
                "loss_nats": row.loss,
                "share": row.share,
            }
            for row in score.costliest
        ],
    }
    of_labels = "base_rate_nats base_rate_bits accuracy label classes positive class_losses_nats"
    return values | dict.fromkeys([] if table.labelled else of_labels.split())


def _compared(
    table: Table, rival: Table, comparison: Comparison, clip: float | None
) -> dict[str, object]:
    return {
        "rival_prob": rival.origin.predictions,
        "rival_log_loss_nats": comparison.rival_loss,
        "rival_log_loss_bits": convert(comparison.rival_loss, "nats", "bits"),
        "rival_accuracy": score_of(rival, clip=clip).accuracy if rival.labelled else None,
        "difference_nats": comparison.difference,
        "difference_interval_nats": comparison.interval,
        "verdict": comparison.verdict,
        "most_different": [
            {
                "line": gap.line,
                "name": table.name_of(gap.row) or None,
                "loss_nats": gap.loss,
                "rival_loss_nats": gap.rival_loss,
            }
            for gap in comparison.widest
        ],
    }


def _choices(table: Table, clip: float | None) -> dict[str, str]:
    origin = table.origin
    labels = quoted(origin.label) + f", in {quoted(origin.labels_from)}" * bool(origin.labels_from)
    shown = {"labels": labels if table.labelled else "none", "predictions": _columns(table)}
    if table.binary and table.labelled:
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
    if origin.ignored:
        shown["ignored"] = f"{origin.ignored:,}"
    return shown


def _columns(table: Table) -> str:
    origin = table.origin
    columns = ", ".join(map(quoted, origin.predictions))
    columns += " (percentages)" if origin.percentages else _SCALES.get(origin.scale, "")
    if origin.guess:
        return f"{columns}, of the guess in {quoted(origin.guess)}"
    return columns if table.labelled else f"{columns}, of what happened"


def _results(table: Table, score: Score) -> dict[str, str]:
    shown = {"log loss": _in_both_units(score.loss) + " per token" * (table.form == "tokens")}
    if table.labelled:
        shown["base-rate guess"] = _in_both_units(score.base_rate_loss)
        shown["accuracy"] = percentage(score.accuracy)
    shown["perplexity"] = six_digits(score.perplexity)
    classes = list(zip(table.classes, score.class_losses, strict=True)) * table.labelled
    for name, loss in classes[:_MOST_CLASSES_SHOWN]:
        if loss is not None:
            shown[f"loss on {quoted(name)}"] = _in_both_units(loss)
    if score.infinite:
        infinite = tuple(row.line for row in score.costliest if math.isinf(row.loss))
        lines = _lines(infinite, score.infinite)
        shown["certain and wrong"] = f"{lines}; --clip 1e-15 would give a finite loss"
    elif score.costliest:
        shown["costliest"] = _costly(table, score.costliest[0])
    return shown


def _model(table: Table, other: Table) -> str:
    """One of two models, by its columns, and by its file if that tells them apart."""
    name = table.origin.name
    return _columns(table) + f", in {quoted(name)}" * (name != other.origin.name)


def _verdict(
    table: Table, rival: Table, comparison: Comparison, clip: float | None
) -> dict[str, str]:
    shown = {
        "rival": _model(rival, table),
        "rival's log loss": _in_both_units(comparison.rival_loss),
    }
    if rival.labelled:
        shown["rival's accuracy"] = percentage(score_of(rival, clip=clip).accuracy)
    if comparison.difference is not None:
        shown["difference"] = _in_both_units(comparison.difference) + " (first minus rival)"
    if comparison.interval:
        shown["95% interval"] = " to ".join(map(six_digits, comparison.interval)) + " nats, paired"
    verdict = VERDICTS[comparison.verdict].format(first="the first model", rival="the rival")
    shown["verdict"] = verdict[0].upper() + verdict[1:]
    for gap in comparison.widest[:1]:
        losses = f"{six_digits(gap.loss)} against {six_digits(gap.rival_loss)} nats"
        shown["most different"] = f"{_row(table, gap.row)}: {losses}"
    return shown


def _costly(table: Table, row: CostlyRow) -> str:
    outcome = f" on {quoted(table.classes[row.outcome])}" * table.labelled
    share = format_share(row.share)
    return f"{_row(table, row.row)}: {row.chance:.3g}{outcome}, {share} of the loss"


def _row(table: Table, row: int) -> str:
    name = quoted(table.name_of(row))
    return f"line {table.lines[row]}" + f" ({name})" * bool(name)


def _lines(first: tuple[int, ...], count: int) -> str:
    numbers = ", ".join([*map(str, first), *["..."] * (count > len(first))])
    return f"line {numbers}" if count == 1 else f"lines {numbers}"


def _in_both_units(nats: float) -> str:
    return f"{six_digits(nats)} nats, {six_digits(convert(nats, 'nats', 'bits'))} bits"
