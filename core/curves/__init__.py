"""Two outcomes: the scene of the Curves view, and the points of its curves."""

from coinbag.core.curves.scene import CurvesScene

__all__ = ["CurvesScene"]
