"""The examples of Overfit: a run that overfits, its three cures, and one that diverges."""

from coinbag.core.errors import translatable
from coinbag.core.overfit.scene import OverfitScene

_OVERFITTED = OverfitScene.opening()

EXAMPLES = {
    translatable("Trained Too Long"): _OVERFITTED,
    translatable("Before Training"): _OVERFITTED.replace(step=0, ceiling=2.0),
    translatable("Early Stopping"): _OVERFITTED.replace(step=54),
    translatable("Smoothed Labels"): _OVERFITTED.replace(smoothing=0.05),
    translatable("More Rows"): _OVERFITTED.replace(training_rows=171),
    translatable("Too High a Learning Rate"): _OVERFITTED.replace(
        training_rows=171, rate=100.0, ceiling=2.0
    ),
}
