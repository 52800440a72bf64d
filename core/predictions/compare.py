"""Two models on the same rows: how much better one is, and whether the rows can tell."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.polynomial.legendre import leggauss
from numpy.typing import NDArray

from coinbag.core.errors import InputError, Message, translatable
from coinbag.core.measures import Floats
from coinbag.core.predictions.score import COSTLIEST, largest, losses_of
from coinbag.core.predictions.table import Table

CONFIDENCE = 0.95
Verdict: TypeAlias = Literal["first", "rival", "unclear", "same", "infinite", "few", "tempered"]

# Templates, with the names of the two models.
VERDICTS: dict[Verdict, str] = {
    "first": translatable("{first} is better than {rival}, by more than luck would explain."),
    "rival": translatable("{rival} is better than {first}, by more than luck would explain."),
    "unclear": translatable("These rows can't tell {first} and {rival} apart."),
    "same": translatable("{first} and {rival} cost the same in every row."),
    "infinite": translatable(
        "A certain, wrong prediction costs ∞, so the difference has no interval."
    ),
    "few": translatable("There are too few rows for an interval."),
    "tempered": translatable("So many rows are compared at temperature 1 only."),
}

_ROUNDING = 1e-12  # of a loss: a difference that arithmetic alone can make
_NODES = 48
_NEWTON_STEPS = 30


class Gap(NamedTuple):
    """A row in which the models differ."""

    row: int  # its index in the tables
    line: int  # in the first model's file
    loss: float
    rival_loss: float


class Comparison(NamedTuple):
    """Two models' mean losses, in nats. A difference is the first one's minus the rival's."""

    loss: float
    rival_loss: float
    difference: float | None  # None where both losses are infinite
    interval: tuple[float, float] | None  # where there is none, the verdict says why
    verdict: Verdict
    widest: tuple[Gap, ...]  # the rows that weigh most in the difference, either way

    def scaled(self, factor: float) -> "Comparison":
        """The comparison with its losses per row turned into losses per some other unit."""
        return self._replace(
            loss=self.loss * factor,
            rival_loss=self.rival_loss * factor,
            difference=self.difference and self.difference * factor,
            interval=self.interval and (self.interval[0] * factor, self.interval[1] * factor),
        )


def comparison_of(
    table: Table, rival: Table, temperature: float = 1, clip: float | None = None
) -> Comparison:
    """Both losses and the paired t interval of their difference, for rows that are the same.

    A weight says how much a row matters, not how many rows it stands for: the variance is that of
    a weighted mean, and the rows count as (Σw)² / Σw².
    """
    mine, theirs = (losses_of(model, temperature, clip) for model in (table, rival))
    weights = shares_of(table)
    mine[weights == 0] = theirs[weights == 0] = 0.0
    loss, rival_loss = (float((weights * losses).sum()) for losses in (mine, theirs))
    gaps = gaps_between(mine, theirs)
    parts = weights * gaps
    widest = tuple(
        Gap(int(row), int(table.lines[row]), float(mine[row]), float(theirs[row]))
        for row in largest(np.abs(parts), COSTLIEST)
        if parts[row]
    )
    if math.isinf(loss + rival_loss):
        difference = None if loss == rival_loss else loss - rival_loss
        return Comparison(loss, rival_loss, difference, None, "infinite", widest)
    mean, rows = float(parts.sum()), 1 / float(np.square(weights).sum())
    if rows < 2 - _ROUNDING:
        return Comparison(loss, rival_loss, mean, None, "few" if widest else "same", widest)
    misses = parts - weights * mean
    scale = float(np.abs(misses).max()) or 1.0  # squares must not overflow
    error = scale * math.sqrt(np.square(misses / scale).sum() * rows / (rows - 1))
    reach = t_quantile(rows - 1) * error
    verdict: Verdict = "first" if mean < -reach else "rival" if mean > reach else "unclear"
    interval = mean - reach, mean + reach
    return Comparison(loss, rival_loss, mean, interval, verdict if widest else "same", widest)


def shares_of(table: Table) -> Floats:
    """Each row's share of the whole weight."""
    weights = np.ones(table.rows) if table.weights is None else table.weights / table.weights.max()
    return np.asarray(weights / weights.sum())


def gaps_between(mine: Floats, theirs: Floats) -> Floats:
    """The differences of losses. Those that are equal but for rounding, or both ∞, give 0."""
    with np.errstate(invalid="ignore"):
        gaps = mine - theirs
        return np.where(np.abs(gaps) > _ROUNDING * np.minimum(mine, theirs), gaps, 0.0)


@lru_cache(maxsize=16)
def t_quantile(freedom: float) -> float:
    """How many standard errors Student's t reaches each way, for 1 or more degrees of freedom.

    With t = √ν tan θ the density is cos^(ν - 1) θ, which is integrated and solved for θ.

    >>> round(t_quantile(1), 3), round(t_quantile(9), 3), round(t_quantile(1e6), 3)
    (12.706, 2.262, 1.96)
    """
    nodes, heights = leggauss(_NODES)
    half = math.exp(math.lgamma(freedom / 2) - math.lgamma(freedom / 2 + 0.5)) * math.pi**0.5 / 2
    angle = 0.0
    for _ in range(_NEWTON_STEPS):
        area = angle / 2 * float(heights @ np.cos(angle / 2 * (nodes + 1)) ** (freedom - 1))
        step = (CONFIDENCE * half - area) / math.cos(angle) ** (freedom - 1)
        angle += step
        if step < angle * _ROUNDING:
            break
    return math.sqrt(freedom) * math.tan(angle)


def matched(table: Table, rival: Table) -> Table:
    """The rival with the table's positive class, or an InputError if its rows are others."""
    table.derived(check_same_rows, rival)
    flipped = table.binary and class_places(table, rival) == [1, 0]
    return rival.derived(Table.mirrored) if flipped else rival


def check_same_rows(table: Table, rival: Table) -> None:
    """Refuse models that were not scored on the same rows, naming the first that differs."""
    if table.labelled != rival.labelled:
        raise InputError("One model's rows have labels and the other's have none.")
    _check_same_gaps(table, rival)
    rows = min(table.rows, rival.rows)
    row, what, text_of = min(
        (_other_name(table, rival, rows), Message("the name"), Table.name_of),
        (_other_label(table, rival, rows), Message("the label"), _label_of),
        (_other_weight(table, rival, rows), Message("the weight"), _weight_of),
        key=lambda difference: difference[0],
    )
    if row < rows:
        raise InputError(
            "The rows differ, first at row {row}: line {line} has {what} “{one}”, "
            "but the rival's line {rival_line} has “{other}”.",
            row=row + 1,
            line=int(table.lines[row]),
            rival_line=int(rival.lines[row]),
            what=what,
            one=text_of(table, row)[:60],
            other=text_of(rival, row)[:60],
        )
    if table.rows != rival.rows:
        raise InputError(
            "The rows differ, first at row {row}: one model has {rows} rows, the rival {other}.",
            row=rows + 1,
            rows=f"{table.rows:,}",
            other=f"{rival.rows:,}",
        )


def class_places(table: Table, rival: Table) -> list[int]:
    """The index in the table of each of the rival's classes; -1 for one that it lacks."""
    place_of = {name: place for place, name in enumerate(table.classes)}
    places = [place_of.get(name, -1) for name in rival.classes]
    if table.binary and rival.binary and places == [-1, -1]:
        return [0, 1]  # such as "no" and "yes" for 0 and 1
    return places


def _check_same_gaps(table: Table, rival: Table) -> None:
    """Refuse models that left out different rows, unless ids or tokens pair those that remain."""
    if table.left_out is None or rival.left_out is None:
        return
    mine, theirs = table.left_out, rival.left_out
    mine, theirs = mine[mine < table.rows], theirs[theirs < rival.rows]  # later ones shift nothing
    if np.array_equal(mine, theirs) or _are_paired_by_name(table, rival):
        return
    shared = min(len(mine), len(theirs))
    first = _first(mine[:shared] != theirs[:shared])
    rows = [gaps[first] if first < len(gaps) else math.inf for gaps in (mine, theirs)]
    if rows[0] < rows[1]:
        raise InputError(
            "The rows differ: before line {line}, the first model lacks a row that the rival has. "
            "Leave out the same rows of both.",
            line=int(table.lines[mine[first]]),
        )
    raise InputError(
        "The rows differ: before its line {line}, the rival lacks a row that the first model has. "
        "Leave out the same rows of both.",
        line=int(rival.lines[theirs[first]]),
    )


def _have_like_names(table: Table, rival: Table) -> bool:
    """Whether both have names that must agree: from columns of one name, or tokens."""
    if table.names is None or rival.names is None:
        return False
    return table.origin.names == rival.origin.names or table.form == rival.form == "tokens"


def _are_paired_by_name(table: Table, rival: Table) -> bool:
    if table.names is None or not _have_like_names(table, rival):
        return False
    return table.form == "tokens" or len(set(table.names)) == table.rows


def _other_label(table: Table, rival: Table, rows: int) -> int:
    """The first row whose labels differ, or `rows` if none does."""
    places, labels = class_places(table, rival), rival.labels[:rows]
    if rival.binary and sorted(places) == [0, 1]:
        theirs = 1 - labels if places[0] else labels
    else:
        theirs = np.where(labels % 1, -1, np.array(places)[labels.astype(np.intp)])
    if table.truth is None and rival.truth is None:
        return _first(np.abs(table.labels[:rows] - theirs) > _ROUNDING)
    if table.truth is None or rival.truth is None or sorted(places) != [*range(len(table.classes))]:
        return 0
    return _first(np.abs(table.truth[:rows, places] - rival.truth[:rows]).max(1) > _ROUNDING)


def _other_weight(table: Table, rival: Table, rows: int) -> int:
    if table.weights is None and rival.weights is None:
        return rows
    one, other = (np.ones(rows) if t.weights is None else t.weights[:rows] for t in (table, rival))
    return _first(~np.isclose(one, other, rtol=1e-6, atol=0))


def _other_name(table: Table, rival: Table, rows: int) -> int:
    """The first row whose names differ, or `rows` if none does."""
    if table.names is None or rival.names is None or not _have_like_names(table, rival):
        return rows
    if np.asarray(table.names[:rows] == rival.names[:rows]).all():
        return rows
    return next((row for row in range(rows) if table.name_of(row) != rival.name_of(row)), rows)


def _first(differing: NDArray[np.bool_]) -> int:
    """The first row that differs; one past the last, if none does."""
    return int(np.append(differing, True).argmax())


def _label_of(table: Table, row: int) -> str:
    if table.truth is not None:
        return ", ".join(f"{share:g}" for share in table.truth[row])
    label = table.labels[row]
    return f"{label:g}" if label % 1 else table.classes[int(label)]


def _weight_of(table: Table, row: int) -> str:
    return "1" if table.weights is None else f"{table.weights[row]:.8g}"
