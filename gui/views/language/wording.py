"""The names and inks of the models, which all of the view's panels use."""

from coinbag.core.language.scene import LanguageScene
from coinbag.gui.language import tr
from coinbag.gui.shared.wording import cost_text


def ink_of(scene: LanguageScene) -> str:
    """The ink of the model on show. A neural model is the counted ones' rival."""
    return "rival" if scene.neural_on_show else "assumed"


def cost_words(scene: LanguageScene, nats: float) -> str:
    """A cost with its unit, to the two places that this view shows, such as "2.92 bits"."""
    return cost_text(scene, nats, 2)


def counted_name(context: int | None) -> str:
    """A counted model, to stand inside a sentence."""
    if context is None:
        return tr("a model that knows nothing")
    if context == 0:
        return tr("a model that knows only how common each character is")
    if context == 1:
        return tr("a model that looks 1 character back")
    return tr("a model that looks {count} characters back", count=context)


def neural_name(scene: LanguageScene) -> str:
    """The name of the neural model that has read the text, or a general one if none has."""
    result = scene.neural_result
    return (result and result.title) or tr("neural model")


def model_name(scene: LanguageScene) -> str:
    """The model on show, to stand inside a sentence."""
    return neural_name(scene) if scene.neural_on_show else counted_name(scene.counted_context)


def character_key(index: int) -> str:
    """The key of the piece that starts at a character, in the text and in its bag."""
    return f"character {index}"
