"""The promise that a reading is never silent, as properties of seeded random files."""

import math
import random
from typing import NamedTuple

import pytest

from coinbag.core import InputError
from coinbag.core.predictions.compare import comparison_of
from coinbag.core.predictions.score import score_of
from coinbag.core.tables.choice import Choice, ChoiceError
from coinbag.core.tables.read import Reader
from coinbag.core.tables.rival import read_both

FORMS = ("event", "classes", "one-hot", "soft", "list", "tokens", "losses")
SEEDS = range(6)
ANIMALS, FRUIT = ("ant", "bee", "cat"), ("plum", "fig", "kiwi")


class File(NamedTuple):
    """Its rows have ids in the column "id", unless that is dropped."""

    rows: list[dict]
    losses: list[float]  # the true loss of each row
    labels: list[str]  # the columns that say what happened,
    predictions: list[str]  # and those that predict it

    def text(self, columns=None):
        columns = columns or list(self.rows[0])
        lines = [columns, *([str(row[name]) for name in columns] for row in self.rows)]
        return "\n".join(map(",".join, lines)).encode()


def made(form, seed, classes=ANIMALS, model=0, count=9):
    """A file in one of the forms. Other models of one seed have the same labels."""
    truths, rng = random.Random(seed), random.Random(f"{seed} {model}")
    classes = classes[: 2 if form == "event" else 3]
    rows, losses = [], []
    for n in range(count):
        true = n if n < len(classes) else int(truths.random() < 0.3)
        weights = [rng.uniform(0.2, 1) + 0.3 * (k == true) for k in range(len(classes))]
        chances = [weight / sum(weights) for weight in weights]
        shares = [(k == true) * 0.7 + 0.1 if form == "soft" else int(k == true) for k in range(3)]
        losses.append(-sum(s * math.log(p) for s, p in zip(shares, chances, strict=False)))
        label = {"label": classes[true]}
        predicted = {f"prob_{name}": p for name, p in zip(classes, chances, strict=True)}
        if form == "event":
            predicted = {f"prob_{classes[1]}": chances[1]}
        elif form in ("one-hot", "soft"):
            label = {f"true_{name}": share for name, share in zip(classes, shares, strict=True)}
        elif form == "list":
            label, predicted = {"label": true}, {"probs": f"[{' '.join(map(str, chances))}]"}
        elif form in ("tokens", "losses"):
            label = {"token": classes[true] + "s" * n}
            predicted = {"logprob": -losses[-1]} if form == "tokens" else {"loss": losses[-1]}
        rows.append({"id": f"r{n}", **label, **predicted, "age": 20 + 7 * n % 11})
    return File(rows, losses, list(label), list(predicted))


def damaged(file, rng, count):
    """The indices of some rows that have now lost a value, or become padding."""
    places = sorted(rng.sample(range(3, len(file.rows)), count))
    for row in (file.rows[place] for place in places):
        kind = rng.choice(["prediction", "all", "padding"])
        if kind == "padding" and not file.labels[1:]:
            row[file.labels[0]] = "<pad>"
        elif kind == "all":
            row.update(dict.fromkeys(file.labels + file.predictions, ""))
        else:
            row[rng.choice(file.predictions)] = rng.choice(["", "NA", "nan"])
    return places


def mean(values):
    return pytest.approx(math.fsum(values) / len(values))


PADDING = Choice(ignore=("<pad>",))
each_file = pytest.mark.parametrize("form", FORMS)


@each_file
def test_rows_scored_and_rows_reported_are_the_rows_of_the_file(form):
    for seed in SEEDS:
        rng, files = random.Random(seed), [made(form, seed, model=model) for model in (0, 1)]
        (lost,) = {tuple(damaged(file, random.Random(seed), seed % 4)) for file in files}
        columns = rng.sample(list(files[0].rows[0]), len(files[0].rows[0]))
        models = read_both(*(Reader(file.text(columns)) for file in files), PADDING)
        for file, found in zip(files, models, strict=True):
            reported = sorted([*found.skipped, *found.ignored])
            assert reported == [place + 2 for place in lost]
            assert sorted([*found.rows.lines, *reported]) == [*range(2, len(file.rows) + 2)]
            kept = [loss for place, loss in enumerate(file.losses) if place not in lost]
            assert score_of(found.rows).loss == mean(kept)
            counts = [int(said.values.get("rows", 0)) for said in found.assumptions]
            assert sum(counts) == len(lost)


@each_file
@pytest.mark.parametrize("with_ids", [False, True])
def test_a_comparison_pairs_only_the_same_lines_or_ids(form, with_ids):
    for seed in SEEDS:
        files = [made(form, seed, model=model, count=6) for model in (0, 1)]
        lost = [
            damaged(file, random.Random(seed + seed % 2 * n), 1) for n, file in enumerate(files)
        ]
        columns = [name for name in files[0].rows[0] if with_ids or name != "id"]
        readers = [Reader(file.text(columns)) for file in files]
        if lost[0] != lost[1]:
            with pytest.raises(InputError, match="differ"):
                read_both(*readers, PADDING)
            continue
        first, rival = read_both(*readers, PADDING)
        gaps = [a - b for a, b in zip(files[0].losses, files[1].losses, strict=True)]
        del gaps[lost[0][0]]
        assert comparison_of(first.rows, rival.rows).difference == mean(gaps)


def flags_for(file):
    names = [*file.rows[0], "none"]
    yield from ({field: name} for field in ("label", "guess", "weight", "id") for name in names)
    yield from ({"predictions": (name,)} for name in names)
    yield from ({"scale": scale} for scale in ("probability", "percent", "logit", "log", "loss"))
    yield from ({"positive": name} for name in (*ANIMALS, "1", "none"))
    yield from ({"ignore": (name,)} for name in ("ant", "0"))
    yield from ({"classes": names} for names in (ANIMALS[::-1], ANIMALS[1::-1], ("2", "1", "0")))
    yield from ({"no_labels": True}, {"label_columns": tuple(file.labels)}, {"decimal": ","})


def described(found):
    """What a result says that it used, in the terms of a choice."""
    table, origin = found.rows, found.rows.origin
    return {
        "label": origin.label,
        "label_columns": tuple(origin.label.split(", ")),
        "no_labels": not table.labelled,
        "predictions": origin.predictions,
        "scale": "percent" if origin.percentages else origin.scale,
        "positive": table.classes[1] if table.binary and table.labelled else None,
        "classes": table.classes,
        "guess": origin.guess,
        "weight": origin.weight,
        "id": origin.names,
    }


@each_file
def test_a_flag_changes_the_result_or_agrees_with_it_or_is_refused(form):
    file = made(form, 0)
    reader = Reader(file.text())
    plain = reader.read(Choice())
    for flag in flags_for(file):
        ((field, value),) = flag.items()
        try:
            found = reader.read(Choice(**flag))
        except InputError:
            continue
        changed = score_of(found.rows).loss != pytest.approx(score_of(plain.rows).loss)
        said = field == "ignore" and "No row is labelled" in str(found.assumptions[0])
        assert changed or said or described(found).get(field) == value, flag


@each_file
def test_renaming_classes_or_reordering_columns_changes_nothing(form):
    for seed in SEEDS:
        for classes in (ANIMALS, FRUIT, ("A", "B", "C") if form != "event" else FRUIT[::-1]):
            file = made(form, seed, classes)
            columns = random.Random(f"{seed}{classes}").sample(
                list(file.rows[0]), len(file.rows[0])
            )
            found = Reader(file.text(columns)).read(Choice())
            assert (score_of(found.rows).loss, found.assumptions) == (mean(file.losses), ())


def loss_named_by(reading, file):
    """The loss of a reading of one prediction a row, worked out from the file's cells alone."""
    (column,), losses = reading.predictions, []
    for row in file.rows:
        if str(row.get(reading.label or "label")) in reading.ignore:
            continue
        value = row[column]
        chance = {
            "probability": lambda x: x,
            "percent": lambda x: x / 100,
            "logit": lambda x: 1 / (1 + math.exp(-x)),
            "log": math.exp,
            "loss": lambda x: math.exp(-x),
        }[reading.scale](value)
        event = str(row[reading.guess]) if reading.guess else reading.positive
        happened = reading.no_labels or str(row[reading.label]) == event
        losses.append(-math.log(chance if happened else 1 - chance))
    return mean(losses)


def test_every_reading_on_offer_gives_the_loss_that_it_names():
    asked = 0
    for seed in range(40):
        rng = random.Random(seed)
        kinds = {
            "won": [0, 1],
            "pet": ["cat", "dog"],
            "pred": [0, 1],
            "label": [0, 1, 1, 0, -100],
            "old": [0.15, 0.3, 0.65, 0.9],
            "score": [0.55, 0.7, 0.95],
            "z": [-2.5, -0.5, 1.5],
            "logp": [-2.5, -0.5, -0.1],
            "loss": [0.25, 1.5],
        }
        names = rng.sample(list(kinds)[:4], 2) + rng.sample(list(kinds)[4:], rng.randint(1, 2))
        file = File(
            [{name: rng.choice(kinds[name]) for name in names} for _ in range(8)], [], [], []
        )
        reader = Reader(file.text())
        try:
            reader.read(Choice())
        except ChoiceError as question:
            for reading in (each for each in question.answers if not each.predictions[1:]):
                asked += 1
                assert score_of(reader.read(reading).rows).loss == loss_named_by(reading, file)
        except InputError:
            continue
    assert asked > 40
