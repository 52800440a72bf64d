"""Writing a file so that a failure leaves the old one whole."""

import os
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from coinbag.core import InputError


def check_folder(path: Path) -> None:
    """Refuse a path whose folder is missing."""
    if not os.path.isdir(path.parent):
        raise InputError(
            "Cannot write {path}: there is no folder {folder}.", path=path, folder=path.parent
        )


def save(path: Path, content: bytes) -> None:
    """Replace the file all at once, or raise an InputError that names the cause."""
    check_folder(path)
    file = QSaveFile(str(path))
    rest = memoryview(content)
    if file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered):
        # A short write names no cause; the one after it does.
        while rest and (written := file.write(rest.tobytes())) > 0:
            rest = rest[written:]
        if not rest and file.commit():
            return
    raise InputError("Cannot write {path}: {cause}.", path=path, cause=file.errorString())
