"""All that format 2 of lesson files can say. These lists never change.

A lesson is saved in format 2 while it keeps to them, so that a release which knows no later format
still opens it. Any other view, key, layer, slider or live number makes it format 3.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from coinbag.core.lessons.lesson import SHOWN
from coinbag.core.lessons.markup import pieces

_STEP_KEYS = (
    "view heading question caption notes reveal sliders worksheet "
    "unit ceiling show hide covered titles"
)
_PAIR_KEYS = "truth assumed names learning learning.start learning.seed learning.rate learning.step"
_PAIR_NUMBERS = "truth assumed entropy cross_entropy kl_divergence"
_TABLE_KEYS = (
    "classes labels predicted lines weights logits names form origin origin.name origin.label "
    "origin.predictions origin.weight origin.unused_weight origin.percentages origin.skipped "
    "origin.first_skipped origin.ignored origin.names origin.scale origin.guess "
    "origin.labels_from x y feature source sampled_from skipped"
)


class _Vocabulary(NamedTuple):
    """A view's words, separated by spaces. A key inside another is written outer.inner."""

    keys: str = ""
    layers: str = ""
    sliders: str = ""
    numbers: str = ""


_VIEWS = {
    "text": _Vocabulary(),
    "curves": _Vocabulary(
        f"{_PAIR_KEYS} pinned pinned.truth pinned.assumed rival axis",
        "curves cost-if-1 cost-if-0 average pinned rival axis arch learning chain areas bars "
        "formula sentence",
        "truth assumed",
        f"{_PAIR_NUMBERS} logit rival_best rival_average",
    ),
    "bag": _Vocabulary(
        f"{_PAIR_KEYS} strategy palette locked true_bag true_bag.coins true_bag.before assumed_bag "
        "assumed_bag.coins assumed_bag.before counts seed drawn falling game game.scores "
        "game.asked",
        "true-bag true-tree assumed-bag assumed-tree build play draws blocks learning chain areas "
        "bars formula",
        "truth assumed",
        f"{_PAIR_NUMBERS} best_questions questions block_1 block_2 block_3 block_4 block_5 block_6 "
        "block_7 block_8 block_9 block_10 block_11 block_12 best_sample_mean sample_mean drawn",
    ),
    "predictions": _Vocabulary(
        "labels predictions rival temperature clip table rival_table pick skip",
        "rows curves bars tokens reliability counts score difference classes costliest "
        "differences steps sentence source",
        "temperature",
        "rows loss total_loss likelihood base_rate_loss accuracy perplexity typical temperature "
        "rival_loss rival_accuracy rival_typical rival_perplexity difference difference_low "
        "difference_high",
    ),
    "train": _Vocabulary(
        "penguins table edits edits.row edits.x edits.y row slope intercept rate step best rival "
        "model splits split x y feature classes source sampled_from skipped",
        "fit misses row costs race push hills landscape places tree formula sentence source",
        "slope intercept step threshold",
        "loss accuracy slope intercept rival_loss rival_accuracy rival_slope gain threshold rows "
        "step rate",
    ),
}


def holds(steps: Iterable[Mapping[str, Any]], tables: Sequence[Mapping[str, Any]]) -> bool:
    """Whether format 2 can hold these steps and tables, given as their keys in a file."""
    table_keys = {key for table in tables for key in _keys_of(table)}
    scales = {table.get("origin", {}).get("scale", "log") for table in tables}
    known = table_keys <= set(_TABLE_KEYS.split()) and scales <= {"probability", "logit", "log"}
    return known and all(map(_holds_step, steps))


def live_names(view: str) -> set[str]:
    """The names of the live numbers that a view has in formats 1 and 2."""
    return {"unit", *_VIEWS.get(view, _Vocabulary()).numbers.split()}


def _holds_step(step: Mapping[str, Any]) -> bool:
    if (known := _VIEWS.get(step["view"])) is None:
        return False
    layers = {*step.get("show", ()), *step.get("hide", ()), *step.get("titles", ())}
    numbers = {name for key in SHOWN for name in _numbers_in(step.get(key, ""))}
    return (
        set(_keys_of(step)) <= {*_STEP_KEYS.split(), *known.keys.split()}
        and layers <= {"titles", "caption", *known.layers.split()}
        and set(step.get("sliders", ())) <= set(known.sliders.split())
        and numbers <= live_names(step["view"])
    )


def _keys_of(keys: Mapping[str, Any]) -> Iterator[str]:
    for key, value in keys.items():
        yield key
        for inner in value if isinstance(value, list | tuple) else (value,):
            if isinstance(inner, Mapping) and key != "titles":
                yield from (f"{key}.{name}" for name in _keys_of(inner))


def _numbers_in(words: str) -> Iterator[str]:
    for piece in pieces(words):
        if piece.kind == "number":
            yield piece.text
        elif piece.kind != "prose":
            yield from re.findall(r"\\val\s*\{(\w+)\}", piece.text)
