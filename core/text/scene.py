"""The scene of a step that has a heading and a caption, and no figure."""

from coinbag.core.scenes.base import Scene


class TextScene(Scene, frozen=True, kw_only=True, tag="text"):
    def facts(self) -> dict[str, str]:
        return {}
