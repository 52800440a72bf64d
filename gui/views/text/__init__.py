"""The view of a lesson step that is only words. It has no tab."""

from coinbag.core.errors import translatable

TITLE = translatable("Text")
QUESTION = translatable("A heading and large text, for a definition or a summary")
