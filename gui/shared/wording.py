"""Phrases that several views write: a cost with its unit, and where their rows came from."""

from coinbag.core.scenes.base import Scene
from coinbag.gui.language import tr, unit_name


def cost_text(scene: Scene, nats: float, places: int = 3) -> str:
    """A cost in the scene's unit, such as "2.918 bits"; under the cover, "? bits"."""
    return f"{scene.shown_cost(nats, places, unit='nats')} {unit_name(scene.unit)}"


def source_line(name: str, rows: int, sampled_from: int, skipped: int, *notes: str) -> str:
    """A file's name, which of its rows are not on show, and any further notes, on one line."""
    parts = [name]
    if sampled_from:
        sample = tr("a random sample of {rows} of its {all} rows")
        parts.append(sample.format(rows=f"{rows:,}", all=f"{sampled_from:,}"))
    if skipped:
        parts.append(tr("rows skipped for a missing value: {rows}", rows=f"{skipped:,}"))
    return "  ·  ".join(filter(None, (*parts, *notes)))
