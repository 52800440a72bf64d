"""A step's caption as it is shown: in the current language, with the scene's numbers."""

from coinbag.core.lessons.lesson import Step, filled_in
from coinbag.gui.language import tr_lesson, unit_name


def caption_of(step: Step) -> str:
    words = tr_lesson(step.words_for(step.scene))
    return filled_in(words, step.scene, unit_name(step.scene.unit))
