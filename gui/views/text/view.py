"""A text step needs no panels and no controls: every figure can show a step's words."""

from coinbag.core.text.scene import TextScene
from coinbag.gui.shared.view import View
from coinbag.gui.widgets.controls import Controls


class NoControls(Controls[TextScene]):
    def show_scene(self, scene: TextScene) -> None:
        pass


VIEW = View(scene=TextScene, panels=(), controls=NoControls, sliders=NoControls, examples={})
