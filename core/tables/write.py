"""Writes each row's loss as a table."""

from typing import IO

import numpy as np
import polars as pl

from coinbag.core.cost import NATS_PER
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.score import losses_of


def write_losses(scene: PredictionsScene, file: IO[bytes]) -> None:
    """Write a CSV with each row's line in its source, name, label, and loss in nats and bits."""
    table, nats = scene.scored, losses_of(scene.scored, *scene.scoring)
    columns: dict[str, object] = {"line": table.lines}
    texts = pl.Series(table.classes)
    if table.names is not None:
        names = pl.Series(table.names, dtype=pl.String)
        columns["token" if table.form == "tokens" else "name"] = _inert(names)
        texts = pl.concat([texts, names])
    if table.labelled:
        labels = _inert(pl.Series(table.classes)).gather(table.labels.astype(np.intp))
        if (soft := pl.Series(table.labels % 1 != 0)).any():
            labels = pl.Series(table.labels).cast(pl.String).zip_with(soft, labels)
        columns["label"] = labels
        if table.truth is not None:  # a list of shares, as a file of soft labels has it
            shares = pl.Series(table.truth).cast(pl.List(pl.String))
            columns["label"] = "[" + shares.list.join(", ") + "]"
    columns |= {
        "likelihood": np.exp(-nats),
        "loss_nats": nats,
        "loss_bits": nats / NATS_PER["bits"],
    }
    for rival in scene.models[1:]:
        theirs = losses_of(rival.scored, *scene.scoring)
        columns |= {"rival_loss_nats": theirs, "rival_loss_bits": theirs / NATS_PER["bits"]}
    if table.weights is not None:
        columns["weight"] = table.weights
    # The mark makes Excel read the text as UTF-8.
    pl.DataFrame(columns).write_csv(file, include_bom=texts.str.contains(r"[^\x00-\x7f]").any())


def _inert(texts: pl.Series) -> pl.Series:
    """Text that a spreadsheet will not run as a formula."""
    formula = texts.str.contains(r"^\s*[-=+@]|^[\t\r]") & ~texts.str.contains(r"^[-+]\d+\.?\d*$")
    return ("'" + texts).zip_with(formula.fill_null(False), texts)
