"""The view of a lesson step that shows one of the lecturer's own slides. It has no tab."""

from coinbag.core.errors import translatable

TITLE = translatable("Slide")
QUESTION = translatable("A page of your own PDF, or a picture")
