"""The scene of a step that shows one of the lecturer's own slides."""

from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Self

from msgspec import Meta

from coinbag.core.errors import InputError
from coinbag.core.scenes.base import Scene

SUFFIXES = (".pdf", ".png", ".jpg", ".jpeg")


class PictureScene(Scene, frozen=True, kw_only=True, tag="picture"):
    """A page of a file. The file is not opened until the step is drawn."""

    # a PDF, PNG or JPEG, in the lesson's folder or below it
    file: Annotated[str, Meta(max_length=255)] = ""
    page: Annotated[int, Meta(ge=1, le=100_000)] = 1  # of a PDF
    folder: str = ""  # where the lesson lies; it is no key, so a lesson cannot point elsewhere

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        if "folder" in keys:
            raise InputError("There is no key “{key}”.", key="folder")
        if not keys.get("file"):
            raise InputError("The key “{key}” is missing.", key="file")
        return super().from_keys(keys)

    def to_keys(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_keys().items() if key != "folder"}

    def facts(self) -> dict[str, str]:
        return {}

    def located(self) -> Path:
        """The file to read, with links followed. This is the only way from a step to its file.

        Raises an InputError unless it is a PDF, PNG or JPEG in the lesson's folder or below it.
        """
        written = PureWindowsPath(self.file)  # takes either slash, and knows drives and servers
        outside = InputError(
            "{file} is outside the lesson's folder. Put the file in that folder.", file=self.file
        )
        missing = InputError("{file} is missing from the lesson's folder.", file=self.file)
        if written.anchor or ".." in written.parts:
            raise outside
        if written.suffix.lower() not in SUFFIXES:
            raise InputError("{file} is no PDF, PNG or JPEG.", file=self.file)
        if not self.folder:
            raise missing
        try:
            folder = Path(self.folder).resolve(strict=True)
            path = folder.joinpath(*written.parts).resolve(strict=True)
        except (OSError, RuntimeError, ValueError):  # also a loop of links, or a null in the name
            raise missing from None
        if not path.is_relative_to(folder):
            raise outside
        if not path.is_file():
            raise missing
        return path
