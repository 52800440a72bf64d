"""Copies of unsaved lessons, which outlive a crash."""

import json
import os
import time
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile

from coinbag.core.lessons.lesson import Lesson
from coinbag.gui.saving import save


class Recovery:
    """Each window locks its own copy, so a copy with no living lock is an orphan of a crash.

    Beside a copy lies the list of the folders that hold its slides, which a lesson cannot name.
    """

    def __init__(self, folder: Path, *others: Path) -> None:
        """Copies are made in the first folder, and looked for in all."""
        self._folder, self._folders = folder, {folder, *others}
        self._own = folder / f"{time.time_ns()}-{os.getpid()}.toml"
        self._locks: dict[Path, QLockFile] = {}
        self.orphan: Path | None = None

    def keep(self, lesson: Lesson | None) -> None:
        """Make the copy hold this lesson, or remove it."""
        if lesson is None:
            self._remove(self._own)
            return
        from coinbag.core.lessons.attachments import folders_of
        from coinbag.core.lessons.file import write_lesson

        QDir().mkpath(str(self._folder))
        self._lock(self._own)
        if folders := folders_of(lesson):
            save(self._own.with_suffix(".json"), json.dumps(folders).encode())
        save(self._own, write_lesson(lesson).encode())

    def read_orphan(self) -> Lesson:
        """The lesson in the copy that `claim_orphan` found."""
        from coinbag.core.lessons.attachments import with_folders
        from coinbag.core.lessons.file import load_lesson

        assert self.orphan
        lesson, listed = load_lesson(self.orphan).lesson, self.orphan.with_suffix(".json")
        return with_folders(lesson, json.loads(listed.read_bytes()) if listed.exists() else [])

    def claim_orphan(self) -> bool:
        """Take charge of the newest copy that a crash left, if there is one."""
        found = (copy for folder in self._folders for copy in folder.glob("*.toml"))
        copies = sorted(found, key=lambda copy: copy.name, reverse=True)
        self.orphan = next(
            (copy for copy in copies if copy != self._own and self._lock(copy)), None
        )
        return self.orphan is not None

    def drop_orphan(self) -> None:
        if self.orphan:
            self._remove(self.orphan)
            self.orphan = None

    def release(self) -> None:
        """Remove this window's copy, on a clean exit. An unanswered orphan is offered again."""
        self._remove(self._own)
        while self._locks:
            self._locks.popitem()[1].unlock()

    def _lock(self, copy: Path) -> bool:
        if copy not in self._locks:
            lock = QLockFile(f"{copy}.lock")
            lock.setStaleLockTime(0)  # only its owner's death makes a lock stale
            if lock.tryLock(0):
                self._locks[copy] = lock
        return copy in self._locks

    def _remove(self, copy: Path) -> None:
        if copy in self._locks:
            copy.unlink(missing_ok=True)
            copy.with_suffix(".json").unlink(missing_ok=True)
            self._locks.pop(copy).unlock()
