"""What the validation loss and accuracy have done so far, for titles that must be true."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from coinbag.core.overfit.descent import LOSS_TOLERANCE, History
from coinbag.core.overfit.scores import row_scores

_TURNED = 1.1  # the validation loss over its lowest, from which it has clearly turned up
_HOLDS = 0.02  # an accuracy that moves by no more than this holds
_FALLING = 1.01  # its value at half the steps over its value now, from which it is still falling

LossTrend: TypeAlias = Literal[
    "untrained",
    "lowest",  # of the whole run, which goes on
    "diverging",
    "turned",  # it fell, and has clearly risen since
    "rising",  # it never fell, and has clearly risen
    "falling",
    "level",  # near its lowest so far
]


class Trend(NamedTuple):
    """The validation rows' scores now, against those at the step with their lowest loss so far."""

    loss: LossTrend
    accuracy: Literal["holds", "rose", "fell"]
    more_right: int  # how many more rows are right; negative for fewer
    surer: bool  # whether the predicted class gets a higher probability, on average


@lru_cache(maxsize=4)
def trend_of(history: History, step: int) -> Trend:
    """How a run has gone, up to a step."""
    now, then = row_scores(history, step), row_scores(history, history.best_step(step))
    validation = history.recipe.split.validation
    more_right = then.mistakes - now.mistakes
    moved = more_right / len(validation)
    return Trend(
        _loss_trend(history, step),
        "holds" if abs(moved) <= _HOLDS else "rose" if moved > 0 else "fell",
        more_right,
        bool((now.confidences - then.confidences)[validation].mean() > 0),
    )


def _loss_trend(history: History, step: int) -> LossTrend:
    losses, best = history.validation_loss, history.best_step(step)
    last = len(losses) - 1
    if not step:
        return "untrained"
    if step == history.best_step(last) < last:
        return "lowest"
    if history.diverges(step):
        return "diverging"
    if losses[step] > _TURNED * losses[best]:
        return "turned" if best else "rising"
    is_lowest_yet = losses[step] <= losses[best] + LOSS_TOLERANCE
    return "falling" if is_lowest_yet and losses[step // 2] > _FALLING * losses[step] else "level"
