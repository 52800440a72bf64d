"""The words beneath the Overfit view's panels: what the run has done, and its rows' source."""

from collections.abc import Hashable, Iterable

from coinbag.core.numbers import format_accuracy
from coinbag.core.overfit.scene import OverfitScene
from coinbag.core.overfit.trend import Trend
from coinbag.gui.figure.prose import Sentence, SourceLine
from coinbag.gui.figure.text import Wording
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.wording import source_line
from coinbag.gui.theme import GAP
from coinbag.gui.views.overfit.wording import class_names, feature_names


class TrendSentence(Sentence[OverfitScene]):
    """Says what is wrong with the sample, if anything, and then how the run has gone."""

    def setting(self, scene: OverfitScene) -> Hashable:
        return scene.split

    def height(self, scene: OverfitScene, width: float) -> float:
        return super().height(scene, width) + 3 * GAP  # which parts it from the axes' titles

    def words(self, scene: OverfitScene) -> Wording:
        return " ".join([*_flaws(scene), _filled(_template(scene.trend, scene), scene)])

    def question(self, scene: OverfitScene) -> Wording:
        question = tr(
            "The model trains on {training_rows} rows. "
            "What will its loss on the other {validation_rows} do?"
        )
        return " ".join([*_flaws(scene), _filled(question, scene)])

    def longest(self, scene: OverfitScene) -> Iterable[Wording]:
        end = scene.at_step(scene.last_step)
        trends = Trend("turned", "holds", 1, True), Trend("diverging", "holds", 0, True)
        return [" ".join([*_flaws(scene), _filled(_template(t, end), end)]) for t in trends]


class Source(SourceLine[OverfitScene]):
    """Names a user's file, and says which of its rows are not on show."""

    def setting(self, scene: OverfitScene) -> Hashable:
        return scene.rows

    def words(self, scene: OverfitScene) -> Wording:
        origin = scene.rows.origin
        return source_line(origin.source, scene.rows.rows, origin.sampled_from, origin.skipped)


def _flaws(scene: OverfitScene) -> list[str]:
    """A sentence for any classes that the training rows lack, and for each constant feature."""
    split, sentences = scene.split, []
    if missing := [class_names(scene)[index] for index in split.missing_classes]:
        template = tr("No training row is {classes}, so the model learns to rule that out.")
        sentences.append(template.format(classes=tr(" or ").join(missing)))
    for name, varies in zip(feature_names(scene), split.varies, strict=True):
        if not varies:
            template = tr("“{feature}” is the same in every training row, so the model ignores it.")
            sentences.append(template.format(feature=name))
    return sentences


def _template(trend: Trend, scene: OverfitScene) -> str:
    """The sentence that is true of a trend, with fields for the scene's live numbers."""
    if trend.loss == "untrained":
        return tr(
            "Before training, every class gets the same probability, "
            "so every row costs {validation_loss} {unit}."
        )
    if trend.loss == "diverging":
        return tr(
            "At the learning rate {rate}, a step overshoots and the training loss rises. "
            "The run needs a lower rate."
        )
    if trend.loss == "lowest":
        return tr(
            "No step of this run has a lower validation loss than step {step}, "
            "so early stopping keeps this model."
        )
    if trend.loss == "falling":
        return tr(
            "At step {step}, the validation loss is the lowest so far, "
            "and the validation accuracy is {validation_accuracy}."
        )
    if trend.loss == "level":
        return tr(
            "At step {step}, the validation loss is within 10% of its lowest, "
            "and the validation accuracy is {validation_accuracy}."
        )
    if not (trend.surer and scene.scores.mistakes > 1 and trend.accuracy != "rose"):
        return tr(
            "Since step {best_step} the validation loss has risen to {validation_loss} {unit}, "
            "and the validation accuracy is {validation_accuracy}."
        )
    if trend.more_right > 0:
        return tr(
            "Since step {best_step} the model has grown surer, and hardly more right: "
            "{mistakes} mistakes now make {share} of the validation loss."
        )
    return tr(
        "Since step {best_step} the model has grown surer, and no more right: "
        "{mistakes} mistakes now make {share} of the validation loss."
    )


def _filled(template: str, scene: OverfitScene) -> str:
    share = format_accuracy(scene.scores.mistakes_share)
    return template.format(**scene.facts(), share=share, unit=unit_name(scene.unit))
