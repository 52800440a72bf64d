"""What the validation loss and accuracy have done so far, for titles that must be true."""

from typing import Literal, NamedTuple

from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.overfit.scores import row_scores

_TURNED = 1.1  # the validation loss over its lowest, from which it has clearly turned up
_HOLDS = 0.02  # an accuracy that moves by no more than this holds
_FALLING = 1.01  # its value at half the steps over its value now, from which it is still falling


class Trend(NamedTuple):
    """The validation rows' scores now, against those at the step with their lowest loss."""

    loss: Literal["untrained", "diverging", "falling", "level", "turned"]
    accuracy: Literal["holds", "rose", "fell"]
    more_right: int  # how many more rows are right; negative for fewer
    surer: bool  # whether the predicted class gets a higher probability, on average


def trend_of(scene: OverfitScene) -> Trend:
    """How a scene's run has gone, up to its step."""
    history, step, best = scene.history, scene.step, scene.best_step
    now, then = scene.scores, row_scores(history, best)
    more_right, losses = then.mistakes - now.mistakes, history.validation_loss
    validation = scene.split.validation
    moved = more_right / len(validation)
    trend = Trend(
        "level",
        "holds" if abs(moved) <= _HOLDS else "rose" if moved > 0 else "fell",
        more_right,
        bool((now.confidences - then.confidences)[validation].mean() > 0),
    )
    if not step:
        return trend._replace(loss="untrained")
    if history.diverges(step):
        return trend._replace(loss="diverging")
    if losses[step] > _TURNED * losses[best]:
        return trend._replace(loss="turned")
    if losses[step // 2] > _FALLING * losses[step] and best == step:
        return trend._replace(loss="falling")
    return trend
