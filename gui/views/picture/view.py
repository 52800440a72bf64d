"""A picture step has one panel, and no controls."""

from coinbag.core.picture.scene import PictureScene
from coinbag.gui.shared.view import View
from coinbag.gui.views.picture.slide import Slide
from coinbag.gui.widgets.shelf import Shelf

VIEW = View(scene=PictureScene, panels=(Slide,), controls=Shelf, examples={})
