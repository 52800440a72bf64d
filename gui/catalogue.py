"""The views by name. Each is imported only when it is first shown."""

from importlib import import_module

from coinbag.gui.shared.view import View


def title_of(view: str) -> tuple[str, str]:
    """A view's translatable title, and the question that it answers."""
    folder = import_module(f"coinbag.gui.views.{view}")
    return folder.TITLE, folder.QUESTION


def view_named(name: str) -> View:
    """The declaration of a view: its scene type, panels, controls and examples."""
    view: View = import_module(f"coinbag.gui.views.{name}.view").VIEW
    return view


def layer_keys(view: str) -> list[str]:
    """The keys by which a lesson file shows and hides a view's layers."""
    return [layer.key for layer in view_named(view).layers]
