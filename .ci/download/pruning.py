"""What PyInstaller would collect, but coinbag never loads."""

import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

_UNUSED_MODULES = [
    *("tkinter", "sqlite3", "ssl", "_hashlib", "readline", "curses", "pydoc_data"),
    *(f"PIL.{name}" for name in ("_avif", "_webp", "_imagingcms", "_imagingft", "_imagingtk")),
    *(f"PySide6.Qt{name}" for name in ("Network", "DBus", "UiTools", "Qml", "Quick", "Test")),
]
_USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\.|(lib)?qsvg|(lib)?qxdgdesktopportal"
    r"|compose|ibus|libxdg-shell|wayland-decoration-client"
)
_USED_TRANSLATIONS = ("qtbase_zh_CN.qm",)
_UNUSED_FILES = re.compile(
    r"\.(pyi|pyx|pxd)$|^pyqtgraph/icons/peegee"
    r"|/direct_url\.json$"  # which names the builder's folder
    r"|^(api-ms-win-|ucrtbase)"  # Qt needs Windows 10, which always loads its own
)


def unused_modules(packages):
    """The modules to leave out: a library would bring in any optional one that is installed."""
    kept = {"coinbag", *packages}
    tops = [top for top, owners in packages_distributions().items() if kept.isdisjoint(owners)]
    return [*_UNUSED_MODULES, *(top for top in tops if top.isidentifier() and top != "coinbag")]


def pruned(entries):
    """PyInstaller's (name, source, kind) entries, less the unused and what only those link to."""
    entries = [entry for entry in entries if _is_used(Path(entry[0]).as_posix())]
    if sys.platform == "darwin":  # a framework is a web of links, and stays whole
        return entries
    libraries = {
        Path(name).name.lower(): source for name, source, kind in entries if kind == "BINARY"
    }
    waiting = [source for name, source, kind in entries if _is_loaded_by_name(name, kind)]
    reached = set(waiting)
    while waiting:
        linked = {libraries.get(Path(name).name.lower()) for name, _ in get_imports(waiting.pop())}
        waiting += linked - reached - {None}
        reached |= linked
    names = {Path(source).name.lower() for source in reached if source}
    names |= {name for name, source in libraries.items() if source in reached}
    # Each library finds its neighbours without the links, which some unzippers would break.
    return [
        (name, source, kind)
        for name, source, kind in entries
        if kind != "SYMLINK" and (kind != "BINARY" or Path(name).name.lower() in names)
    ]


def _is_used(name):
    if name.startswith("PySide6/") and "/plugins/" in name:
        return bool(_USED_PLUGINS.search(name))
    if name.startswith("PySide6/") and "/translations/" in name:
        return name.endswith(_USED_TRANSLATIONS)
    return not _UNUSED_FILES.search(name)


def _is_loaded_by_name(name, kind):
    """Whether a program opens this library itself, so that nothing need link to it."""
    path = Path(name)
    named = "plugins" in path.parts or re.search("python3|pdfium", path.name.lower())
    return kind == "EXTENSION" or (kind == "BINARY" and bool(named))
