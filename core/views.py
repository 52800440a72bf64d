"""The one list of the views. Each has a folder here, and one in `gui/views`."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module

from coinbag.core.errors import InputError
from coinbag.core.scenes.base import Scene
from coinbag.core.scenes.readers import Source, reader_for

VIEWS = ("curves", "bag", "predictions", "train", "softmax", "overfit", "language")
TEXT = "text"  # a lesson's step of words alone, which has no tab
PICTURE = "picture"  # a lesson's step that shows a page of a file, likewise


@cache
def scene_type(view: str) -> type[Scene]:
    """The type of scene that a view shows."""
    if view not in (known := (*VIEWS, TEXT, PICTURE)):
        raise InputError(
            "There is no view “{view}”. Choose from: {views}.", view=view, views=", ".join(known)
        )
    kind: type[Scene] = getattr(import_module(f"coinbag.core.{view}.scene"), f"{view.title()}Scene")
    return kind


def view_for_rows(preferred: str = VIEWS[0], source: Source | None = None) -> str:
    """Where a file opens: in the preferred view if that reads it, or in the first that does."""
    return next(v for v in (preferred, *VIEWS) if reader_for(scene_type(v).READERS, source))


def view_for_flags(flags: Mapping[str, str]) -> str:
    """The first view that knows some flags of `coinbag export`.

    If it can't show their values, a later view with just the same flags is tried, as the Bag is
    for three outcomes. Where none can, the last one tried is the one to say why.
    """
    first = next((v for v in VIEWS if flags.keys() <= scene_type(v).FLAGS.keys()), VIEWS[-1])
    for view in (v for v in VIEWS if scene_type(v).FLAGS == scene_type(first).FLAGS):
        with suppress(InputError):
            return scene_type(view)().with_flags(flags).view
    return view
