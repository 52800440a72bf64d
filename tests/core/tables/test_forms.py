"""Known predictions in every form, among decoys; and damaged files of every kind."""

import gzip
import io
import json
import random
from contextlib import suppress

import numpy as np
import polars as pl
import pytest
import xlsxwriter

from coinbag.core import InputError
from coinbag.core.predictions.score import score_of
from coinbag.core.tables.choice import Choice
from coinbag.core.tables.features import read_features
from coinbag.core.tables.read import read_table

ROWS = SEEDS = 40
SCALES = {"prob": lambda p: p, "logprob": np.log, "logit": lambda p: np.log(p / (1 - p))}
FORMS = ("event", "classes", "numbered", "list", "guess", "happened")


def written(form, rng):
    """The columns of a file, and its true loss."""

    def name(*usual):
        return rng.choice([*usual, "".join(rng.choice(list("bcdfgkmqvxz"), 4))])

    count = 2 if form in ("event", "guess") else rng.integers(2, 5)
    chances = rng.dirichlet(np.full(count, 0.8), ROWS) * 0.96 + 0.04 / count
    truth = np.array([rng.choice(count, p=row) for row in chances])
    given, guess = chances[np.arange(ROWS), truth], chances.argmax(1)
    animals = np.array(["ant", "cat", "dog", "fox"][:count])
    classes = animals if form != "numbered" and rng.random() < 0.5 else np.arange(count)
    scale = rng.choice(list(SCALES))
    each = np.log(chances) + rng.normal(size=(ROWS, 1)) if scale == "logit" else None
    each = SCALES[scale](chances) if each is None else each
    parts = [{name("label", "y", "target"): classes[truth]}]
    if form == "guess" or (form != "happened" and rng.random() < 0.5):
        parts.append({name("predicted", "guess"): classes[guess]})
    if form == "happened":
        parts = [{"token": [name() for _ in given]}, {name(scale): SCALES[scale](given)}]
    elif form in ("event", "guess"):
        lone = chances[:, 1] if form == "event" else chances.max(1)
        parts.append({name(scale): SCALES[scale](lone)})
    elif form == "list":
        parts.append({name(scale): [str(row) for row in each.tolist()]})
    else:
        heads, prefix = animals if form == "numbered" else classes, rng.choice(["", f"{scale}_"])
        parts.append({f"{prefix}{head}": each[:, n] for n, head in enumerate(heads)})
    decoys = [
        rng.integers(2, size=ROWS),
        rng.random(ROWS),
        rng.normal(size=ROWS),
        rng.integers(18, 90, ROWS),
        rng.choice(["red", "blue"], ROWS),
        np.arange(ROWS),
    ]
    parts += [{name(): decoy} for decoy in decoys if rng.random() < 0.3]
    columns = {key: cells for n in rng.permutation(len(parts)) for key, cells in parts[n].items()}
    return pl.DataFrame(columns), -np.log(given).mean()


@pytest.mark.parametrize("form", FORMS)
def test_the_outcome_is_the_right_loss_or_a_question(form):
    settled = 0
    for seed in range(SEEDS):
        frame, loss = written(form, np.random.default_rng([seed, FORMS.index(form)]))
        data = frame.write_csv().encode()
        with suppress(InputError):
            assert score_of(read_table(data)).loss == pytest.approx(loss), data[:300]
            settled += 1
    assert settled >= (0 if form == "numbered" else SEEDS / 8)


def files():
    frame = pl.DataFrame({"id": ["a", "b", "c"], "y": [1, 0, 1], "p": [0.8, 0.4, 0.7]})
    lists = frame.with_columns(p=pl.concat_list(1 - pl.col("p"), "p"))
    parquet, workbook = io.BytesIO(), io.BytesIO()
    lists.write_parquet(parquet)
    with xlsxwriter.Workbook(workbook) as book:
        frame.write_excel(book)
    text = frame.write_csv(quote_style="non_numeric").encode()
    tokens = [
        {"token": " a", "logprob": log, "top_logprobs": [{"token": "b", "logprob": -2}]}
        for log in np.log([0.8, 0.6, 0.7]).tolist()
    ]
    return {
        "csv": text,
        "gzip": gzip.compress(text, mtime=0),
        "jsonl": lists.write_ndjson().encode(),
        "reply": json.dumps({"choices": [{"logprobs": {"content": tokens}}]}).encode(),
        "parquet": parquet.getvalue(),
        "xlsx": workbook.getvalue(),
    }


@pytest.mark.parametrize("kind", files())
def test_a_damaged_file_gives_a_result_or_a_clear_error(kind):
    whole, rng = files()[kind], random.Random(kind)
    assert score_of(read_table(whole)).loss == pytest.approx(-np.log([0.8, 0.6, 0.7]).mean())
    scraps = [b"", b'"', b",", b"\n", b"[", b"}", b"\xff", b"\0", b"-", b"9e999", b" ", b"null"]
    for _ in range(SEEDS):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 1, 1, 5, 9999])] = rng.choice(scraps)
        choice = rng.choice([Choice(), Choice(scale="logit"), Choice(no_labels=True)])
        with suppress(InputError):
            assert score_of(read_table(bytes(data), choice)).loss >= 0
        with suppress(InputError):
            assert np.isfinite(read_features(bytes(data)).x).all()
