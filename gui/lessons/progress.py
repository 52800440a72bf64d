"""Where each lesson was left, and the answers given in it. Both stay on this machine."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QSettings

from coinbag.core.lessons.answers import Answer, digest
from coinbag.gui.store import Document


@dataclass(eq=False)
class BuiltInDocument(Document):
    """A built-in lesson has no file to be saved to, and so it is known by its name."""

    name: str = ""


def built_in_name(document: Document | None) -> str:
    """The name of the built-in lesson that is open, or "" for any other."""
    return document.name if isinstance(document, BuiltInDocument) and not document.path else ""


class Progress:
    """A settings file with a section for each lesson. One that was never saved has none."""

    def __init__(self, folder: Path) -> None:
        self._settings = QSettings(str(folder / "progress.ini"), QSettings.Format.IniFormat)
        self._unsaved: dict[Document, dict[str, Answer]] = {}

    def place(self, document: Document) -> int:
        """The index of the step at which a lesson was left."""
        with suppress(ValueError):
            return max(int(str(self._settings.value(f"{_section(document)}/step", 0))), 0)
        return 0

    def set_place(self, document: Document, index: int) -> None:
        if (section := _section(document)) and index != self.place(document):
            self._settings.setValue(f"{section}/step", index)

    def answers(self, document: Document) -> dict[str, Answer]:
        """The answers given in a lesson, by the keys of their questions."""
        if not (section := _section(document)):
            return self._unsaved.get(document, {})
        answers = {}
        for entry in str(self._settings.value(f"{section}/answers", "")).split():
            with suppress(ValueError):  # the file may have been edited by hand
                key, choice, confidence = entry.split(":")
                if int(choice) >= 1 and 0 < float(confidence) < 1:
                    answers[key] = Answer(int(choice), float(confidence))
        return answers

    def set_answers(self, document: Document, answers: dict[str, Answer]) -> None:
        if not (section := _section(document)):
            self._unsaved[document] = answers
            return
        entries = (f"{key}:{choice}:{sure!r}" for key, (choice, sure) in answers.items())
        self._settings.setValue(f"{section}/answers", " ".join(entries))
        self._settings.sync()

    def shut_down(self) -> None:
        self._settings.sync()


def _section(document: Document) -> str:
    name = str(document.path.absolute()) if document.path else built_in_name(document)
    return name and digest(name)
