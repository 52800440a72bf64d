"""The parts of the cost curves that can be shown and hidden."""

from collections.abc import Callable
from typing import cast

from coinbag.core.curves import CurvesScene
from coinbag.core.errors import translatable
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.panel import Layer, S


class _FieldLayer(Layer):
    """A layer that is stored in the scene's field of the same name, and not in `show` or `hide`."""

    def on(self, scene: Scene) -> bool:
        return getattr(scene, self.key, None) not in (None, "probability")

    def switched(self, scene: S, on: bool) -> S:
        if not isinstance(scene, CurvesScene) or on == self.on(scene):
            return scene
        return cast(S, _SWITCHES[self.key](scene, on))


_SWITCHES: dict[str, Callable[[CurvesScene, bool], CurvesScene]] = {
    "pinned": lambda scene, on: scene.pinning() if on else scene.replace(pinned=None),
    "rival": lambda scene, on: scene.against("squared" if on else None),
    "axis": lambda scene, on: scene.replace(axis="logit" if on else "probability"),
}

OUTCOME_CURVES = (
    Layer("cost-if-1", translatable("Cost if y = 1")),
    Layer("cost-if-0", translatable("Cost if y = 0")),
)
AVERAGE = Layer("average", translatable("Average cost"))
PINNED = _FieldLayer("pinned", translatable("Earlier state, to compare"), at_first=False)
RIVAL = _FieldLayer("rival", translatable("Rival loss, such as squared error"), at_first=False)
LOGIT_AXIS = _FieldLayer("axis", translatable("Logit axis"), at_first=False)
