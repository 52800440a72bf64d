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
    opened = file.open(QIODevice.OpenModeFlag.WriteOnly)
    if not (opened and file.write(content) == len(content) and file.flush() and file.commit()):
        raise InputError("Cannot write {path}: {cause}.", path=path, cause=file.errorString())
