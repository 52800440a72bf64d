"""The tips and highlights for a truth and an assumption, shared by every panel that shows one."""

from coinbag.core.scenes.pair import PairScene, Side
from coinbag.gui.figure.meaning import Meaning
from coinbag.gui.figure.text import Text, bold, phrase
from coinbag.gui.language import tr, unit_name
from coinbag.gui.shared.panels.wording import outcome_names, terms
from coinbag.gui.theme import outcome_ink


def in_unit(scene: PairScene, value: float) -> Text:
    """A cost with its unit, as bold text."""
    return bold(f"{scene.shown_cost(value)} {unit_name(scene.unit)}")


def outcome_key(index: int) -> str:
    """The key that every mark of one outcome shares."""
    return f"outcome {index}"


def entropy(scene: PairScene) -> Meaning:
    """The meaning of a mark that shows the entropy."""

    def words(*_: float) -> Text:
        template = tr("Entropy $H(p)$, the least possible cost: {value}")
        return phrase(template, value=in_unit(scene, scene.cost.entropy))

    return Meaning("entropy", "truth", words, ("truth",))


def floor(scene: PairScene) -> Meaning:
    """The meaning of the entropy as the lower part of the cross entropy's bar."""

    def words(*_: float) -> Text:
        return phrase(
            tr("Of the cross entropy of {total}, the entropy is {value}."),
            total=in_unit(scene, scene.cost.cross_entropy),
            value=in_unit(scene, scene.cost.entropy),
        )

    return Meaning("entropy", "truth", words, ("truth", "cross entropy"))


def cross_entropy(scene: PairScene, *also: str) -> Meaning:
    """The meaning of a mark that shows the cross entropy; the keys in `also` light it too."""

    def words(*_: float) -> Text:
        template = tr("Cross entropy $H(p, p̂)$, your average cost: {value}")
        return phrase(template, value=in_unit(scene, scene.cost.cross_entropy))

    return Meaning("cross entropy", "ink", words, also)


def excess(scene: PairScene) -> Meaning:
    """The meaning of a mark that shows the KL divergence."""

    def words(*_: float) -> Text:
        template = tr("KL divergence, the waste of a wrong assumption: {value}")
        return phrase(template, value=in_unit(scene, scene.cost.excess))

    return Meaning("excess", "assumed", words, ("cross entropy", "assumed"))


def outcome(scene: PairScene, index: int, *also: str) -> Meaning:
    """The meaning of a mark that shows an outcome's cost, and its term of the cross entropy."""

    def words(*_: float) -> Text:
        return phrase(
            tr("{outcome} costs {cost}. It has true chance {chance}, and so adds {term}."),
            outcome=bold(outcome_names(scene)[index], ink),
            cost=in_unit(scene, scene.cost.surprisals[index]),
            chance=bold(scene.format_probability(scene.p[index]), "truth"),
            term=bold(f"{terms(scene)[index]} {unit_name(scene.unit)}"),
        )

    ink = outcome_ink(scene.colours[index])
    return Meaning(outcome_key(index), ink, words, also)


def probability(scene: PairScene, side: Side, index: int = 0) -> Meaning:
    """The meaning of a mark that shows an outcome's true or assumed probability."""

    def words(*_: float) -> Text:
        shares = scene.p if side == "truth" else scene.q
        return phrase(
            tr("True probability $p$ of {outcome}: {value}")
            if side == "truth"
            else tr("Assumed probability $p̂$ of {outcome}: {value}"),
            outcome=outcome_names(scene)[index],
            value=bold(scene.format_probability(shares[index]), side),
        )

    return Meaning(side, side, words, (f"{side} {index}",))


def pinned(earlier: PairScene) -> Meaning:
    """The meaning of a mark that shows the state that was pinned for comparison."""

    def words(*_: float) -> Text:
        template = tr("Before: entropy {entropy}, cross entropy {cross}, KL {excess}")
        costs = (in_unit(earlier, cost) for cost in earlier.cost[:3])
        return phrase(template, **dict(zip(("entropy", "cross", "excess"), costs, strict=True)))

    return Meaning("pinned", "muted", words)
