"""Writes each row's loss as a table."""

from typing import IO

import numpy as np
import polars as pl

from coinbag.core.cost import NATS_PER
from coinbag.core.predictions.score import losses_of
from coinbag.core.predictions.table import Table
from coinbag.core.tables.words import number_in

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def write_losses(table: Table, temperature: float, clip: float | None, file: IO[bytes]) -> None:
    """CSV with each row's line in its source, its label, and its loss in nats and in bits."""
    nats = losses_of(table, temperature, clip)
    names = pl.Series([_inert(name) for name in table.classes])
    labels = names.gather(table.labels.astype(np.intp))
    soft = pl.Series(table.labels % 1 != 0)
    if soft.any():
        labels = pl.Series(table.labels).cast(pl.String).zip_with(soft, labels)
    columns = {"line": table.lines, "label": labels, "likelihood": np.exp(-nats)}
    columns |= {"loss_nats": nats, "loss_bits": nats / NATS_PER["bits"]}
    if table.weights is not None:
        columns["weight"] = table.weights
    # The mark makes Excel read class names as UTF-8.
    pl.DataFrame(columns).write_csv(file, include_bom=not "".join(table.classes).isascii())


def _inert(name: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{name}" if name.startswith(_FORMULA_SIGNS) and number_in(name) is None else name
