"""The parts of the cost curves that can be shown and hidden."""

from typing import cast

from coinbag.core.curves import CurvesScene
from coinbag.core.errors import translatable
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.panel import Layer, S


class _Keyed(Layer):
    """A layer that is on whenever the scene's field of the same name is not at its default."""

    def on(self, scene: Scene) -> bool:
        return getattr(scene, self.key, None) not in (None, "probability")

    def switched(self, scene: S, on: bool) -> S:
        if not isinstance(scene, CurvesScene) or on == self.on(scene):
            return scene
        match self.key:
            case "pinned":
                changed = scene.pinning() if on else scene.replace(pinned=None)
            case "rival":
                changed = scene.against("squared" if on else None)
            case _:
                changed = scene.replace(axis="logit" if on else "probability")
        return cast(S, changed)


OUTCOME_CURVES = (
    Layer("cost-if-1", translatable("Cost if y = 1")),
    Layer("cost-if-0", translatable("Cost if y = 0")),
)
AVERAGE = Layer("average", translatable("Average cost"))
PINNED = _Keyed("pinned", translatable("Earlier state, to compare"), at_first=False)
RIVAL = _Keyed("rival", translatable("Rival loss, such as squared error"), at_first=False)
LOGIT_AXIS = _Keyed("axis", translatable("Logit axis"), at_first=False)
