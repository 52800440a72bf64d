"""Print the log loss of the predictions in a table, or compare two models on the same rows.

A table is CSV, TSV, JSON, JSON Lines, xlsx, Parquet, or a language model server's reply. Where its
names and values allow more than one reading, each is listed with its command. Whatever was left
out, merged or assumed is said with the result. A COLUMN is a name, or a number counted from 1.
"""

import argparse
import io
import math
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from coinbag.core.cost import convert
from coinbag.core.errors import InputError
from coinbag.core.numbers import format_accuracy
from coinbag.core.predictions.compare import VERDICTS, Verdict, comparison_of
from coinbag.core.predictions.score import CostlyRow, Score, score_of
from coinbag.core.predictions.table import Table
from coinbag.core.predictions.texts import is_retokenized, text_comparison
from coinbag.core.predictions.tokens import has_own_spaces, text_cost, text_of
from coinbag.core.scenes.base import Scene
from coinbag.core.scenes.readers import PredictionsReader, reader_for
from coinbag.core.tables.choice import quoted
from coinbag.gui.cli.garbage import gc_paused
from coinbag.gui.cli.output import percentage, print_json, print_table, six_digits
from coinbag.gui.cli.reading import add_table_arguments, content_in, models_in, sentences, tell
from coinbag.gui.start import uninterrupted

if TYPE_CHECKING:
    from coinbag.core.tables.read import Found

__all__ = ["add_arguments", "add_table_arguments", "run", "scene_from"]

S = TypeVar("S", bound=Scene)
_MOST_CLASSES_SHOWN = 20
_TEXT_KEYS = ("total_bits", "characters", "bytes", "bits_per_character", "bits_per_byte")
_SCALES = {"logit": " (logits)", "log": " (log-probabilities)", "loss": " (losses in nats)"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="the table of predictions")
    add("rival_file", type=Path, nargs="?", metavar="RIVAL_FILE", help="a second model's table")
    add_table_arguments(parser, features=False)
    add("--losses", type=Path, metavar="OUT", help="write each row's loss to a CSV file")
    add("--json", action="store_true", help="print JSON, at full precision")


def scene_from(path: Path, args: argparse.Namespace, scene: S, rival_file: Path | None = None) -> S:
    """The scene that shows a file, read as the flags of `add_table_arguments` say."""
    reader = reader_for(scene.READERS, Path(path)) or scene.READERS[0]
    if not (isinstance(reader, PredictionsReader) and reader.compare):
        if rival_file or args.rival:
            raise InputError("The {view} view takes no --{flag}.", view=scene.view, flag="rival")
        shown: S = reader.show(scene, content_in(Path(path), args, reader))
        return shown
    models = models_in(Path(path), args, rival_file)
    tell("note", sentences(*(model.assumptions for model in models)))
    first, rival = models[0].rows, models[1].rows if models[1:] else None
    compared: S = reader.compare(scene, first, rival, args.clip)
    return compared


def run(args: argparse.Namespace) -> None:
    with gc_paused():
        models = models_in(args.file, args, args.rival_file)
    table, rival = models[0].rows, models[1].rows if models[1:] else None
    score, assumed = score_of(table, clip=args.clip), sentences(*(m.assumptions for m in models))
    if args.losses:
        _save_losses(table, rival, args)
    if args.json:
        values = _for_programs(table, score, args.clip) | _of_each_model(models, args.clip)
        values["warnings"] = [said for model in models for said in sentences(model.warnings)]
        values["assumptions"] = assumed
        print_json(values | (_compared(table, rival, args.clip) if rival else {}))
    else:
        shown = _choices(table, args.clip) | _results(table, score, args.clip)
        if rival:
            shown["predictions"] = _model(table, rival)
            shown |= _verdict(table, rival, args.clip)
        print_table(shown | ({"assumed": "\n".join(assumed)} if assumed else {}))


def _save_losses(table: Table, rival: Table | None, args: argparse.Namespace) -> None:
    from coinbag.core.predictions.scene import PredictionsScene
    from coinbag.core.tables.write import write_losses
    from coinbag.gui.saving import save

    read = filter(None, (args.file, args.rival_file, args.labels_from))
    if args.losses.exists() and any(map(args.losses.samefile, read)):
        raise InputError("--losses would overwrite {path}, which is being read.", path=args.losses)
    if args.losses.suffix.lower() in (".xlsx", ".parquet", ".gz", ".jsonl", ".tsv"):
        raise InputError("--losses writes CSV. End the name in .csv.")
    write_losses(PredictionsScene().with_rows(table, rival, args.clip), content := io.BytesIO())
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


def _of_each_model(models: "list[Found[Table]]", clip: float | None) -> dict[str, object]:
    """Every line that was left out, and the cost of a text. The rival's keys start with rival_."""
    values: dict[str, object] = {}
    for whose, model in zip(("", "rival_"), models, strict=False):
        found: dict[str, object] = {
            "skipped_lines": list(map(int, model.skipped)),
            "ignored_lines": list(map(int, model.ignored)),
        }
        if model.rows.form == "tokens":
            cost = text_cost(model.rows, clip) if _has_a_text(model.rows) else None
            found |= {key: cost and getattr(cost, key) for key in _TEXT_KEYS}
        values |= {whose + key: value for key, value in found.items()}
    return values


def _has_a_text(table: Table) -> bool:
    """Whether the rows are tokens that spell some text, and all count the same."""
    return table.form == "tokens" and table.weights is None and bool(text_of(table))


def _compared(table: Table, rival: Table, clip: float | None) -> dict[str, object]:
    score = score_of(rival, clip=clip)
    values: dict[str, object] = {
        "rival_prob": rival.origin.predictions,
        "rival_rows": rival.rows,
        "rival_log_loss_nats": score.loss,
        "rival_log_loss_bits": convert(score.loss, "nats", "bits"),
        "rival_accuracy": score.accuracy if rival.labelled else None,
    }
    if is_retokenized(table, rival):
        texts = text_comparison(table, rival, clip)
        return values | {
            "difference_nats": None,
            "difference_interval_nats": None,
            "difference_bits_per_character": texts.difference,
            "difference_interval_bits_per_character": texts.interval,
            "verdict": texts.verdict,
            "most_different": [],
        }
    comparison = comparison_of(table, rival, clip=clip)
    return values | {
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
    """The lines that say how the table was read."""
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
    return shown


def _columns(table: Table) -> str:
    origin = table.origin
    columns = ", ".join(map(quoted, origin.predictions))
    columns += " (percentages)" if origin.percentages else _SCALES.get(origin.scale, "")
    if origin.guess:
        return f"{columns}, of the guess in {quoted(origin.guess)}"
    return columns if table.labelled or origin.scale == "loss" else f"{columns}, of what happened"


def _results(table: Table, score: Score, clip: float | None) -> dict[str, str]:
    shown = {"log loss": _in_both_units(score.loss) + " per token" * (table.form == "tokens")}
    if table.labelled:
        shown["base-rate guess"] = _in_both_units(score.base_rate_loss)
        shown["accuracy"] = percentage(score.accuracy)
    shown["perplexity"] = six_digits(score.perplexity)
    if _has_a_text(table):
        cost = text_cost(table, clip)
        spaces = "" if has_own_spaces(table) else ", with a space between words"
        shown["text"] = f"{cost.characters:,} characters, {cost.bytes:,} bytes{spaces}"
        shown["total"] = _total(table, clip)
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


def _total(table: Table, clip: float | None) -> str:
    cost = text_cost(table, clip)
    each = six_digits(cost.bits_per_character), six_digits(cost.bits_per_byte)
    return f"{six_digits(cost.total_bits)} bits: {each[0]} per character, {each[1]} per byte"


def _verdict(table: Table, rival: Table, clip: float | None) -> dict[str, str]:
    """The rival's results, the difference, and which model is better."""
    score = score_of(rival, clip=clip)
    shown = {"rival": _model(rival, table), "rival's log loss": _in_both_units(score.loss)}
    if rival.labelled:
        shown["rival's accuracy"] = percentage(score.accuracy)
    if _has_a_text(rival):
        shown["rival's total"] = _total(rival, clip)
    if is_retokenized(table, rival):
        texts, unit = text_comparison(table, rival, clip), "bits per character"
        shown["tokenizers"] = (
            f"differ ({table.rows:,} and {rival.rows:,} tokens), so losses per token don't compare"
        )
        if texts.difference is not None:
            shown["difference"] = f"{six_digits(texts.difference)} {unit} (first minus rival)"
        return shown | _conclusion(texts.interval, unit, texts.verdict)
    comparison = comparison_of(table, rival, clip=clip)
    if comparison.difference is not None:
        shown["difference"] = _in_both_units(comparison.difference) + " (first minus rival)"
    shown |= _conclusion(comparison.interval, "nats", comparison.verdict)
    for gap in comparison.widest[:1]:
        losses = f"{six_digits(gap.loss)} against {six_digits(gap.rival_loss)} nats"
        shown["most different"] = f"{_row(table, gap.row)}: {losses}"
    return shown


def _conclusion(
    interval: tuple[float, float] | None, unit: str, verdict: Verdict
) -> dict[str, str]:
    words = VERDICTS[verdict].format(first="the first model", rival="the rival")
    shown = {"verdict": words[0].upper() + words[1:]}
    if interval:
        return {"95% interval": " to ".join(map(six_digits, interval)) + f" {unit}, paired"} | shown
    return shown


def _costly(table: Table, row: CostlyRow) -> str:
    outcome = f" on {quoted(table.classes[row.outcome])}" * table.labelled
    share = format_accuracy(row.share)
    return f"{_row(table, row.row)}: {row.chance:.3g}{outcome}, {share} of the loss"


def _row(table: Table, row: int) -> str:
    name = quoted(table.name_of(row))
    return f"line {table.lines[row]}" + f" ({name})" * bool(name)


def _lines(first: tuple[int, ...], count: int) -> str:
    numbers = ", ".join([*map(str, first), *["..."] * (count > len(first))])
    return f"line {numbers}" if count == 1 else f"lines {numbers}"


def _in_both_units(nats: float) -> str:
    return f"{six_digits(nats)} nats, {six_digits(convert(nats, 'nats', 'bits'))} bits"
