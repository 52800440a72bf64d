"""A text step needs no panels and no controls: every figure can show a step's words."""

from coinbag.core.text.scene import TextScene
from coinbag.gui.shared.view import View
from coinbag.gui.widgets.shelf import Shelf

VIEW = View(scene=TextScene, panels=(), controls=Shelf, examples={})
