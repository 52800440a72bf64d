"""What the Overfit view calls its classes and features."""

from coinbag.core.overfit.scene import OverfitScene
from coinbag.gui.language import tr


def class_names(scene: OverfitScene) -> tuple[str, ...]:
    """The penguins' species in the current language, or a user's classes as they were given."""
    return scene.table.classes if scene.table else tuple(map(tr, scene.rows.classes))


def feature_names(scene: OverfitScene) -> tuple[str, ...]:
    """The names of the features across and up: translated for the penguins, else as given."""
    features = scene.rows.origin.features
    return features if scene.table else tuple(map(tr, features))
