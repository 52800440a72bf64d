"""Selects a table's rows, a group or a token at a time, and scrolls through their list."""

from coinbag.core.predictions.listing import MOST_LISTED, Group
from coinbag.core.predictions.scene import PredictionsScene


def groups_of(scene: PredictionsScene) -> list[Group]:
    """The groups that can be selected, in the order in which the keyboard visits them."""
    if scene.few_rows:
        return [Group("row", row + 1) for row in range(scene.scored.rows)]
    groups = []
    if scene.scored.labelled:
        shares = scene.score.class_shares
        groups += [Group("class", number) for number, share in enumerate(shares, 1) if share]
    for index, model in enumerate(scene.models if scene.shows_reliability else ()):
        bins = model.summary.spread.reliability
        groups += [Group("rival bin" if index else "bin", one.number) for one in bins]
    curves = () if scene.compares else scene.summary.spread.curves
    return groups + [Group("disc", disc.number) for curve in curves for disc in curve]


def is_selected(scene: PredictionsScene, index: int) -> bool:
    """Whether a row is selected, by itscene or with its class."""
    if (picked := scene.picked) and picked.kind == "class":
        return scene.scored.truth_at(index)[picked.number - 1] > 0
    return picked == Group("row", index + 1)


def picking(scene: PredictionsScene, group: Group | None) -> PredictionsScene:
    """The scene with a group selected, or with none if that group was selected already."""
    pick = "" if group in (None, scene.picked) else str(group)
    return scene.replace(pick=pick, skip=scene.skip if scene.scored.form == "tokens" else 0)


def picking_next(scene: PredictionsScene, step: int) -> PredictionsScene:
    """The scene with the next (1) or the previous (-1) group or token picked."""
    now = scene.picked
    if scene.scored.form == "tokens":
        number = now.number + step if now and now.kind == "token" else scene.skip + 1
        return scene.replace(pick=str(Group("token", min(max(number, 1), scene.scored.rows))))
    ring = [None, *groups_of(scene)]
    return picking(scene, ring[((ring.index(now) if now in ring else 0) + step) % len(ring)])


def scrolled(scene: PredictionsScene, rows: int) -> PredictionsScene:
    """The scene with its list, or its text, so many rows further on."""
    tokens = scene.scored.form == "tokens"
    last = (scene.scored.rows if tokens else min(scene.listing.rows, MOST_LISTED)) - 1
    skip = max(min(scene.skip + rows, last), 0)
    return scene.replace(skip=skip, pick="" if tokens else scene.pick)
